# A picture shows team 1, top row first; team 2 is the same, turned half round.
# A Archer, D Dark Mage, K King, M Mage, N Knight, W Warrior.
templates:
  7x7_6:
    name: Large board, 6 pieces
    options: {board: 7, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . W N W . .
      - . . M D D . .

  7x7_8:
    name: Large board, 8 pieces
    options: {board: 7, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . N W . W N .
      - A . M . D . D

  7x7_10:
    name: Large board, 10 pieces
    options: {board: 7, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . W . W . W .
      - A N M W D N D

  7x7_12:
    name: Large board, 12 pieces
    options: {board: 7, king_mode: false}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . W W N W W .
      - A N M A D N A

  7x7_6_king:
    name: Large board, 6 pieces, King Mode
    options: {board: 7, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . W A N . .
      - . . D K D . .

  7x7_8_king:
    name: Large board, 8 pieces, King Mode
    options: {board: 7, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . W A W . .
      - A . M K N . A

  7x7_10_king:
    name: Large board, 10 pieces, King Mode
    options: {board: 7, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . W A N . .
      - A N A K D N A

  7x7_12_king:
    name: Large board, 12 pieces, King Mode
    options: {board: 7, king_mode: true}
    mirror: diagonal
    picture:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . W W N W W .
      - A N M K N N A
