id: battleboardz
name: BattleBoardz
version: "1.0"
format: 1
description: Two teams of archers, knights, warriors and mages fight it out on a small square board.
authors: [Steve Kanellopoulos]
credits:
  - BattleBoardz is Steve Kanellopoulos's game. These rules follow BattleBoardz Legacy 1.03b.
  - The rulings, the templates, the icons and the wording are the Rulewright project's own.
book:
  verbs: [attack, defend]
  first_game: 5x5_6
  edition: Legacy 1.03b
