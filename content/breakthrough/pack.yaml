id: breakthrough
name: Breakthrough
version: "1.0"
format: 1
description: An abstract race of pawns, with no dice. Get one through to the far side first.
authors: [Dan Troyka]
credits:
  - Breakthrough is Dan Troyka's game. The icons and the wording are the Rulewright project's own.
book:
  verbs: [advance]
  colours: {main: "#23503f", accent: "#d9b45a"}
