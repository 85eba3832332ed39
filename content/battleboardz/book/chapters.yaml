# The rulebook, in teaching order. The Markdown files only introduce: every rule is written from the definitions.
chapters:
  overview:
    name: Learn to Play
    order: 0
    text: book/overview.md
    shows: [learn_to_play]
  setup:
    name: Setup
    order: 20
    text: book/setup.md
    shows: [setup]
  turn:
    name: A Turn
    order: 30
    shows: [flow, ability_types]
  actions:
    name: Actions
    order: 35
    shows: [actions, movements, examples.moving, examples.defending, examples.turns]
  combat:
    name: Combat
    order: 40
    text: book/combat.md
    shows: [stats, procedures, weapons, reaches, examples.attacking]
  conventions:
    name: Ground Rules
    order: 45
    shows: [conventions]
  winning:
    name: Winning
    order: 50
    shows: [endings, examples.ending]
  classes:
    name: Classes
    order: 60
    text: book/classes.md
    shows: [classes, odds]
  spells:
    name: Spells
    order: 70
    shows: [spells, shapes, examples.archer-spells, examples.dark-mage-spells, examples.mage-spells]
  statuses:
    name: Statuses
    order: 80
    shows: [statuses, examples.statuses]
  templates:
    name: Templates
    order: 110
    text: book/templates.md
    shows: [templates]
  examples:
    name: More Examples
    order: 120
    shows: [examples]
  reference:
    name: Quick Reference
    order: 160
    shows: [reference]
  credits:
    name: Credits
    order: 170
    shows: [credits]
