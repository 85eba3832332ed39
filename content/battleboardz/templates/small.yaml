# A picture shows team 1, top row first; team 2 is the same, turned half round.
# A Archer, D Dark Mage, K King, M Mage, N Knight, W Warrior.
templates:
  5x5_6:
    name: Small board, 6 pieces
    options: {board: 5, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - . . . . .
      - . W N W .
      - . M A D .

  5x5_8:
    name: Small board, 8 pieces
    options: {board: 5, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - . . . . .
      - W W . W N
      - A M . D A

  5x5_10:
    name: Small board, 10 pieces
    options: {board: 5, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - . . . . .
      - N W W W N
      - A M A D A

  5x5_12:
    name: Small board, 12 pieces
    options: {board: 5, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - W W . . .
      - N N W W N
      - A M A D A

  5x5_6_king:
    name: Small board, 6 pieces, King Mode
    options: {board: 5, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - . . . . .
      - . W A N .
      - . M K D .

  5x5_8_king:
    name: Small board, 8 pieces, King Mode
    options: {board: 5, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - . . . . .
      - . W N W .
      - A M K D A

  5x5_10_king:
    name: Small board, 10 pieces, King Mode
    options: {board: 5, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - . . . . .
      - N W W N N
      - A M K D A

  5x5_12_king:
    name: Small board, 12 pieces, King Mode
    options: {board: 5, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - W W . . .
      - N N W W N
      - A M K D A
