id: connect_four
name: Connect Four
version: "1.0"
example: true
description: Drop discs into an upright grid, and line up four.
credits:
  - Connect Four is Howard Wexler and Ned Strongin's game, and its name is Hasbro's trade mark. The icons and the wording are the Rulewright project's own.
book:
  colours: {main: "#1d4e9e", accent: "#f2c230", teams: ["#d2302c", "#d9a400"]}
