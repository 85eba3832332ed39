chapters:
  overview: {name: The Game, order: 10, text: book/overview.md}
  setup: {name: Setup, order: 20, shows: [setup, templates]}
  playing: {name: Playing, order: 30, shows: [flow, pieces, abilities]}
  winning: {name: Winning, order: 40, shows: [endings]}
  examples: {name: Examples, order: 50, shows: [examples]}
  credits: {name: Credits, order: 60, shows: [credits]}
