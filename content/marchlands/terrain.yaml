terrains:
  grass:
    letter: g
    colour: "#a8c276"
    icon: M6 11l-1-3 1.7 2L7 7l.8 3L9.5 8 8.5 11ZM15 18l-1-3 1.7 2 .3-3 .8 3 1.7-2-1 3Z
    modify: {shelter: {plus: 40}}
    for: &riders_less
      mounted: {modify: {shelter: {minus: 10}}}
  forest:
    letter: f
    colour: "#5f9256"
    icon: M8 2l4 7h-2l3.5 6H9v3H7v-3H2.5L6 9H4ZM17.5 8l3.5 6h-1.5l3 5h-4v3h-2v-3h-4l3-5H14Z
    cost: {foot: 2, mounted: 3}
    blocks_sight: true
    modify: {shelter: {plus: 50}}
    for: *riders_less
  hills:
    letter: h
    colour: "#c4b072"
    icon: M1 14Q8 1 15 12l-1.3 1Q8 5 3 14ZM8 20q8-13 15 0h-2q-5.5-9-11 0Z
    cost: 2
    modify: {shelter: {plus: 60}}
    for:
      mounted: {modify: {shelter: {minus: 20}}}
  mountain:
    letter: m
    colour: "#9b9388"
    icon: M0 20L9 3l5 9 3-4 7 12ZM9 6l-2.5 5L8 10l1.2 2 1-2 1.5 1Z
    impassable: true
    blocks_sight: true
  ford:
    letter: w
    colour: "#93c4cf"
    icon: M3 8q2.2-2.5 4.5 0T12 8t4.5 0T21 8v1.3q-2.2 2.5-4.5 0t-4.5 0-4.5 0T3 9.3ZM3 16a2.5 1.5 0 1 0 0-.1ZM10 18a2 1.3 0 1 0 0-.1ZM16 15.5a2.5 1.5 0 1 0 0-.1Z
    cost: {foot: 3, mounted: 4}
    modify: {shelter: {plus: 20}}
  lake:
    letter: x
    colour: "#548bb8"
    icon: M3 9q2-2.5 4 0t4 0 4 0v1.2q-2-2.5-4 0t-4 0-4 0ZM9 16q2-2.5 4 0t4 0 4 0v1.2q-2-2.5-4 0t-4 0-4 0Z
    impassable: true
  bridge:
    letter: b
    colour: "#c9a778"
    icon: M1 9q11-5 22 0v9h-4q-1-6-7-6t-7 6H1Z
    modify: {shelter: {plus: 30}}
    for: *riders_less
  village:
    letter: v
    colour: "#e6cf94"
    icon: M12 3l4 3.5V4h2.5v4.7L22 12h-2.5v8H14v-6h-4v6H4.5v-8H2Z
    values: {healing: 8}
    modify: {shelter: {plus: 60}}
    for:
      mounted: {modify: {shelter: {minus: 20}}}
    each_own_turn: [{gain: {hp: healing}}]
    triggers:
      - {when: moves, do: [{claim: self}]}
  camp:
    letter: c
    colour: "#cdbfa6"
    icon: M11.5 3h1v3L22 20h-7l-3-7-3 7H2l9.5-14Z
    modify: {shelter: {plus: 50}}
    for: *riders_less
  keep:
    letter: k
    colour: "#b9aab4"
    icon: M4 3h3.5v3h2.7V3h3.6v3h2.7V3H20v6l-2 2v10h-4v-5q-2-3-4 0v5H6V11L4 9Z
    modify: {shelter: {plus: 60}}
    for:
      mounted: {modify: {shelter: {minus: 20}}}
