id: chess
name: Chess
version: "1.0"
example: true
description: The whole game, with castling, en passant, promotion and the draws.
credits:
  - Chess is a traditional game. As in OpenSpiel, a draw comes at once, and need not be claimed. The icons and the wording are the Rulewright project's own.
book:
  verbs: [advance, capture]
  colours: {main: "#3d2b1f", accent: "#d9b98a", teams: ["#e9e4d4", "#23262b"]}
