chapters:
  overview: {name: Learn to Play, order: 0, text: book/overview.md, shows: [learn_to_play]}
  setup: {name: Setup, order: 20, shows: [setup, stats, dungeons]}
  turn: {name: Rounds and Turns, order: 30, shows: [flow, ability_types, statuses]}
  fighting: {name: Moving and Fighting, order: 40, shows: [actions, procedures, dice, reaches, terrains, examples]}
  figures: {name: Heroes and Monsters, order: 50, shows: [heroes, monsters, shapes]}
  treasure: {name: Treasure, order: 60, shows: [zones, treasures]}
  winning: {name: Winning, order: 70, shows: [endings]}
  conventions: {name: Fine Points, order: 140, shows: [conventions]}
  reference: {name: Quick Reference, order: 160, shows: [reference]}
  credits: {name: Credits, order: 170, shows: [credits]}
