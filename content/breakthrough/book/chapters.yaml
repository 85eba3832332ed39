chapters:
  overview:
    name: Learn to Play
    order: 0
    text: book/overview.md
    shows: [learn_to_play]
  setup:
    name: Setup
    order: 20
    shows: [setup, templates]
  turn:
    name: Playing
    order: 30
    shows: [flow, ability_types, classes, abilities, reaches, conventions]
  winning:
    name: Winning
    order: 90
    shows: [endings, regions]
  examples:
    name: Examples
    order: 120
    shows: [examples]
  credits:
    name: Credits
    order: 170
    shows: [credits]
