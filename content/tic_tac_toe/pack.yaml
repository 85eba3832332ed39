id: tic_tac_toe
name: Tic-tac-toe
version: "1.0"
example: true
description: Three in a row on nine squares. The smallest game that there is to copy.
credits:
  - Tic-tac-toe is a traditional game. The icons and the wording are the Rulewright project's own.
book:
  colours: {main: "#2f4858", accent: "#f6ae2d", teams: ["#c8452f", "#1f6fb5"]}
