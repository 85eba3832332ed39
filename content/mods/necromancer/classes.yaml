classes:
  necromancer:
    # It teleports, carries a Staff and Defends as the Dark Mage does.
    extends: dark_mage
    name: Necromancer
    flavor: Never short of volunteers.
    letter: E
    stats: {hp: 70, mp: 90}
    abilities: [raise_skeleton, grave_curse, corrode]
    icon: icons/necromancer.svg

  skeleton:
    name: Skeleton
    flavor: Has done this before, and remembers most of it.
    letter: S
    fielded: false  # it can only be summoned
    stats:
      hp: 30
      attack_dmg: 10-20
      hit: 75
      moves: 2
      weapon: sword
    icon: icons/skeleton.svg

templates:
  7x7_necromancers:
    name: Large board, with Necromancers
    options: {board: 7, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . N W . W N .
      - . A M . E A .
