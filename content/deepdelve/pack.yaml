id: deepdelve
name: Deepdelve
version: "1.0"
format: 1
description: A dungeon crawl for one to four allies. Loot the halls and slay the Wyrm before the torches burn out.
authors: [The Rulewright project]
credits:
  - The game, its drawings and its wording are the Rulewright project's own.
book:
  verbs: [parry, shoot, strike, wait]
  colours: {main: "#3b2f45", accent: "#e0a040"}
