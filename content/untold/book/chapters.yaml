# The rulebook, in teaching order. The Markdown files only introduce: every rule is written from the definitions.
# Each other faction gets a chapter by itself, at order 85.
chapters:
  overview:
    name: Learn to Play
    order: 0
    text: book/overview.md
    shows: [learn_to_play]
  battlers:
    name: Battlers
    order: 15
    text: book/battlers.md
    shows: [stats, aspects, lists]
  setup:
    name: Setup
    order: 20
    text: book/setup.md
    shows: [setup, regions]
  turn:
    name: Rounds and Turns
    order: 30
    shows: [flow, ability_types, statuses.leading, examples.turns, examples.battlefield]
  actions:
    name: Actions
    order: 35
    shows: [actions, examples.moving]
  combat:
    name: Using Powers
    order: 40
    text: book/powers.md
    shows: [ranges, areas, procedures, keywords, examples.powers, examples.areas]
  conventions:
    name: Ground Rules
    order: 45
    shows: [conventions]
  winning:
    name: Winning
    order: 50
    shows: [endings]
  training:
    name: Training
    order: 80
    shows: [factions.training]
  characters:
    name: Characters
    order: 90
    text: book/characters.md
    shows: [races, aspect_cards, minions, powers, statuses, teams]
  templates:
    name: Ready Battles
    order: 110
    text: book/templates.md
    shows: [templates]
  examples:
    name: More Examples
    order: 120
    shows: [examples]
  odds:
    name: Odds
    order: 130
    shows: [odds]
  reference:
    name: Quick Reference
    order: 160
    shows: [reference]
  credits:
    name: Credits
    order: 170
    shows: [credits]
