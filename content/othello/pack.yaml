id: othello
name: Othello
version: "1.0"
example: true
description: Trap your opponent's discs between your own, and turn them over.
credits:
  - Othello is Goro Hasegawa's form of Reversi, and its name is MegaHouse's trade mark. The icons and the wording are the Rulewright project's own.
book:
  verbs: [pass]
  colours: {main: "#1c5e3a", accent: "#e8e2cf", teams: ["#23262b", "#e9e4d4"]}
