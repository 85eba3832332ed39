chapters:
  overview: {name: Learn to Play, order: 0, text: book/overview.md, shows: [learn_to_play]}
  setup: {name: Setup, order: 20, shows: [setup, templates]}
  playing: {name: Playing, order: 30, shows: [flow, pieces, stats, abilities, ability_types, reaches, statuses]}
  winning: {name: Winning, order: 40, shows: [endings, regions]}
  examples: {name: Examples, order: 50, shows: [examples]}
  credits: {name: Credits, order: 60, shows: [credits]}
