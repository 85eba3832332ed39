# The rulebook, in teaching order. The Markdown files only introduce: every rule is written from the definitions.
chapters:
  overview:
    name: The Game
    order: 10
    text: book/overview.md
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
  winning:
    name: Winning
    order: 90
    shows: [endings, examples.ending]
  templates:
    name: Templates
    order: 110
    text: book/templates.md
    shows: [templates]
  examples:
    name: More Examples
    order: 120
    shows: [examples]
  rulings:
    name: Rulings
    order: 140
    text: book/rulings.md
    shows: [rulings]
  glossary:
    name: Glossary
    order: 150
    shows: [glossary]
  reference:
    name: Quick Reference
    order: 160
    shows: [reference]
  credits:
    name: Credits
    order: 170
    shows: [credits]
