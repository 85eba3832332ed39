id: necromancer
name: Necromancer
version: "1.0"
format: 1
description: A new class that raises Skeletons, rots armour and lays a curse that outlives its victim.
authors: [The Rulewright project]
requires: [battleboardz]
