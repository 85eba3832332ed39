game:
  words: {piece: disc, team: player}
  board: {columns: 8}
  flow:
    do:
      - take_turns:
          - {act: [move], must: [place]}
          - check_endings: turn_end

ability_types:
  move: {of: team, ends_turn: true}

pieces:
  disc:
    letter: D
    icon: "M1 12A11 11 0 1 1 23 12A11 11 0 1 1 1 12Z"

abilities:
  place:
    type: move
    choose:
      at: {cells: empty, where: {exists: {flanked: {pieces: enemy}, from: at}}}
    do:
      - summon: disc
        at: at
      - convert: {flanked: {pieces: enemy}, from: at}
  pass: {type: move}

endings:
  most_discs:
    win_if:
      all: [{leads_in: {count: {pieces: friendly}}}, {every_team: {not: {can_use: place}}}]
  level:
    draw_if:
      all: [{check: {count: {pieces: friendly}}, is: {count: {pieces: enemy}}}, {every_team: {not: {can_use: place}}}]

templates:
  standard:
    picture: [........, ........, ........, ...Dd..., ...dD..., ........, ........, ........]
