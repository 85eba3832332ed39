id: steel_balance
name: Steel Balance
version: "1.0"
format: 1
description: Changes numbers only, to make fighters tougher and long-range magic dearer.
authors: [The Rulewright project]
requires: [battleboardz]
