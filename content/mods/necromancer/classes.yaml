classes:
  necromancer:
    # It teleports, carries a Staff and Defends as the Dark Mage does.
    extends: dark_mage
    name: Necromancer
    flavor: Never short of volunteers.
    letter: E
    stats: {hp: 70, mp: 90}
    abilities: [raise_skeleton, grave_curse, corrode]
    icon: "M12 2Q21 2 21 11Q21 15.5 17 17L17 22L14.3 22L14.3 19L13.2 19L13.2 22L10.8 22L10.8 19L9.7 19L9.7 22L7 22L7 17Q3 15.5 3 11Q3 2 12 2ZM5.9 11.3C5.9 12.6 7 13.7 8.3 13.7C9.6 13.7 10.7 12.6 10.7 11.3C10.7 10 9.6 8.9 8.3 8.9C7 8.9 5.9 10 5.9 11.3ZM13.3 11.3C13.3 12.6 14.4 13.7 15.7 13.7C17 13.7 18.1 12.6 18.1 11.3C18.1 10 17 8.9 15.7 8.9C14.4 8.9 13.3 10 13.3 11.3ZM12 13.6L10.6 16.5L13.4 16.5Z"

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
    icon: "M15 6.5Q13.5 2 17 1.8Q19.3 1.8 19.3 4.7Q22.2 4.7 22.2 7Q22 10.5 17.5 9L9 17.5Q10.5 22 7 22.2Q4.7 22.2 4.7 19.3Q1.8 19.3 1.8 17Q2 13.5 6.5 15Z"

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
