regions:
  front: {name: Front Line, line: f}
  own_lines: {name: Own Lines, side: friendly}

ranges:
  touch:
    name: Touch
    ways:
      own_lines: {side: friendly}
      front_to_front: {from: front, to: front}
  short:
    name: Short
    ways:
      own_lines: {side: friendly}
      from_front: {from: front}
      to_front: {to: front}
  long:
    name: Long

# The Front Line is the lowest row of each picture.
areas:
  circle:
    name: Circle
    picture:
      - X X
      - O X
    rulings:
      picture: >-
        The sheet counts an area in Battlers. We make every area a set of slots, so gaps in it are wasted. It is aimed
        at a slot on any player's side, and only that slot's Line need be in range.
  cone:
    name: Cone
    picture:
      - X X X
      - . O .
    placed_in: front
    overhang: clipped
    rulings:
      overhang: A Cone is cut off at the edge of the Battlefield.
  line:
    name: Line
    picture:
      - O X X X
