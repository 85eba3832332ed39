id: hex
name: Hex
version: "1.0"
example: true
description: Join your two sides of the board with a chain of stones. It cannot end in a draw.
credits:
  - Hex was invented by Piet Hein, and again by John Nash. The icons and the wording are the Rulewright project's own.
book:
  colours: {main: "#3b2f63", accent: "#7fd1c7", teams: ["#c8452f", "#1f6fb5"]}
