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
      picture: An area is a set of slots, so gaps in it are wasted.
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
