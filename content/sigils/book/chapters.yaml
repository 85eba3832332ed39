chapters:
  overview: {name: Learn to Play, order: 0, text: book/overview.md, shows: [learn_to_play]}
  setup: {name: Setup, order: 20, shows: [setup, duels, zones, terrains, stats, scribes]}
  turn: {name: Your Turn, order: 30, shows: [flow, ability_types, actions, reaches, statuses, examples]}
  winning: {name: Winning, order: 40, shows: [endings]}
  cards: {name: The Cards, order: 50, shows: [factions]}
  decks: {name: Decks, order: 60, shows: [decks]}
  conventions: {name: Fine Points, order: 140, shows: [conventions]}
  reference: {name: Quick Reference, order: 160, shows: [reference]}
  credits: {name: Credits, order: 170, shows: [credits]}
