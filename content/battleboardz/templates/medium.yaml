# A picture shows team 1, top row first; team 2 is the same, turned half round.
# A Archer, D Dark Mage, K King, M Mage, N Knight, W Warrior.
templates:
  6x6_6:
    name: Medium board, 6 pieces
    options: {board: 6, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . W N . .
      - W M . . D D

  6x6_8:
    name: Medium board, 8 pieces
    options: {board: 6, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . N W A N .
      - A . M D . A

  6x6_10:
    name: Medium board, 10 pieces
    options: {board: 6, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . W W W W .
      - A N M D N N

  6x6_12:
    name: Medium board, 12 pieces
    options: {board: 6, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - N W W W W N
      - A N M D N A

  6x6_6_king:
    name: Medium board, 6 pieces, King Mode
    options: {board: 6, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . W N . .
      - . M K A D .

  6x6_8_king:
    name: Medium board, 8 pieces, King Mode
    options: {board: 6, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . N W W . .
      - A M K . D A

  6x6_10_king:
    name: Medium board, 10 pieces, King Mode
    options: {board: 6, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . W W W W .
      - A A K N D A

  6x6_12_king:
    name: Medium board, 12 pieces, King Mode
    options: {board: 6, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - . . . . . .
      - N W W W W N
      - A M K N D A
