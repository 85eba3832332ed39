chapters:
  overview: {name: The Game, order: 10, text: book/overview.md}
  playing: {name: Playing, order: 30, shows: [flow, cards]}
  winning: {name: Winning, order: 40, shows: [endings]}
  examples: {name: Examples, order: 50, shows: [examples]}
  credits: {name: Credits, order: 60, shows: [credits]}
