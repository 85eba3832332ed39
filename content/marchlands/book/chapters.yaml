chapters:
  overview: {name: Learn to Play, order: 0, text: book/overview.md, shows: [learn_to_play]}
  setup: {name: Setup, order: 20, shows: [setup, stats]}
  turn: {name: Rounds and Turns, order: 30, shows: [flow, ability_types, actions.stand_down]}
  ground:
    name: The Ground
    order: 35
    text: book/ground.md
    shows: [actions.move, reaches, terrains, examples.moving]
  fighting:
    name: Fighting
    order: 40
    text: book/fighting.md
    shows: [actions, procedures, tables, keywords, examples.fighting]
  winning: {name: Winning, order: 50, shows: [endings, statuses, examples]}
  maps: {name: Maps, order: 110, shows: [maps]}
  conventions: {name: Fine Points, order: 140, shows: [conventions]}
  reference: {name: Quick Reference, order: 160, shows: [reference]}
  credits: {name: Credits, order: 170, shows: [credits]}
