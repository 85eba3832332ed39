id: checkers
name: Checkers
version: "1.0"
example: true
description: English draughts. Jumps are forced, and one piece may make many in a turn.
credits:
  - Checkers is a traditional game. The draw after 40 turns with no jump follows OpenSpiel. The icons and the wording are the Rulewright project's own.
book:
  verbs: [jump, step]
  colours: {main: "#6b1f1f", accent: "#e3b95a", teams: ["#23262b", "#c8352b"]}
