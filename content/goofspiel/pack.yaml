id: goofspiel
name: Goofspiel
version: "1.0"
example: true
description: Secret bids for four prizes. The smallest game with simultaneous choices that there is to copy.
credits:
  - Goofspiel is credited to Merrill Flood. The wording is the Rulewright project's own.
