# These numbers stay fixed: the rulebook's examples and the scenarios use them.
factions:
  training:
    name: Training
    flavor: Blunted blades and padded coats, for learning the game.
    icon: "M21.9 2.1L20.9 6.1L11 16L13.1 18L11.6 19.5L8.8 16.7L6.1 19.5C6.2 20 6 20.7 5.6 21.1C4.8 21.9 3.6 21.9 2.9 21.1C2.1 20.4 2.1 19.2 2.9 18.4C3.3 18 4 17.8 4.5 17.9L7.3 15.2L4.5 12.4L6 10.9L8 13L17.9 3.1Z"

minions:
  recruit:
    name: Recruit
    faction: training
    stats: {up: 10}
    abilities: [jab]
    icon: "M3 22.5Q3 12.8 12 12.8Q21 12.8 21 22.5ZM7.3 6.5C7.3 3.9 9.4 1.8 12 1.8C14.6 1.8 16.7 3.9 16.7 6.5C16.7 9.1 14.6 11.2 12 11.2C9.4 11.2 7.3 9.1 7.3 6.5Z"

teams:
  training_squad:
    name: Training Squad
    faction: training
    total: 60
    pieces:
      ada: {class: recruit, at: f2, powers: [spray, brace], reserve: [dart], spare: 1}
      bo: {class: recruit, at: f3, powers: [ignite, snare], reserve: [sap], spare: 2}
      cy: {class: recruit, at: r2, powers: [beam, mend], reserve: [bolster], spare: 1}
      di: {class: recruit, at: r3, powers: [burst, volley], reserve: [sweep], spare: 1}

templates:
  training:
    name: Training Bout
    armies: [training_squad, training_squad]
