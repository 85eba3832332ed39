# These numbers stay fixed: the rulebook's examples and the scenarios use them.
factions:
  training:
    name: Training
    flavor: Blunted blades and padded coats, for learning the game.
    icon: icons/training/training.svg

minions:
  recruit:
    name: Recruit
    faction: training
    stats: {up: 10}
    abilities: [jab]
    icon: icons/training/recruit.svg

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
