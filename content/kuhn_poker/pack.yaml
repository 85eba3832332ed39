id: kuhn_poker
name: Kuhn poker
description: Harold Kuhn's poker of three cards and one bet, from 1950. Whoever is ahead after one hand wins.
version: "1.0"
format: 1
example: true
authors: [Harold W. Kuhn]
credits:
  - Kuhn poker is Harold W. Kuhn's game. The wording is the Rulewright project's own.
book:
  verbs: [bet, pass]
