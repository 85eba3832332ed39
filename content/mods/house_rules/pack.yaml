id: house_rules
name: House Rules
version: "1.0"
format: 1
description: Plays six of the rulings the other way, one to a file.
authors: [The Rulewright project]
requires: [battleboardz]
