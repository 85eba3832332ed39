id: sigils
name: Sigils
version: "1.0"
format: 1
description: A duel of cards on a small board. Summon creatures, hold the sigils for ink, and keep a counterspell up your sleeve.
authors: [The Rulewright project]
credits:
  - The game, its drawings and its wording are the Rulewright project's own.
book:
  verbs: [shoot, strike]
  colours: {main: "#27324f", accent: "#d9a441"}
