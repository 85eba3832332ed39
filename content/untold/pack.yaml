id: untold
name: "Untold: Battle"
version: "1.0"
format: 1
description: Two to four players line up Minions and characters, and take turns with their Powers until one side is left.
authors: [Wandering Men Studios]
credits:
  - Untold is Wandering Men Studios' game. These rules follow its Battle rules sheet.
  - The sheet has no cards and no combat arithmetic. Every card here, the arithmetic, the rulings and the wording are the Rulewright project's own.
book:
  verbs: [jab, lead, pass, wait]
  first_game: training
  colours: {main: "#5a2328", accent: "#e0a84a"}
