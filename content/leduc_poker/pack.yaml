id: leduc_poker
name: Leduc poker
description: >-
  Hold'em with six cards and two rounds of betting, by Finnegan Southey and others, from 2005. Whoever is ahead after
  one hand wins.
version: "1.0"
format: 1
example: true
credits:
  - Leduc hold'em comes from "Bayes' Bluff", by Southey and others. The wording is the Rulewright project's own.
book:
  verbs: [call, fold, raise]
