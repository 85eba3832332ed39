terrains:
  floor: {letter: f, colour: "#8d8794", icon: M5 17h5v1H5ZM14 7h4v1h-4Z}
  rubble:
    letter: r
    colour: "#7f7670"
    icon: M3 20l3-6 5 1 1 5ZM13 20l1-7 5-2 3 9ZM7 11l3-5 4 3-2 4Z
    cost: 2
  pillar:
    letter: p
    colour: "#57515e"
    icon: M5 2h14v3h-3v14h3v3H5v-3h3V5H5Z
    impassable: true
    blocks_sight: true
  chest:
    letter: c
    colour: "#d9b866"
    icon: M3 11q0-6 5-6h8q5 0 5 6ZM3 12.5h7V15h4v-2.5h7V20H3Z
    triggers:
      - when: enters
        if: {on_side: party}
        do:
          - {draw: 1, from: hoard, into: pack}
          - {change_terrain: here, to: floor}

dungeons:
  wyrms_hall:
    name: The Wyrm's Hall
    flavor: Two doors lead to the Wyrm, and each has its keepers.
    notes: Monsters sleep until they see a hero. The Wyrm is too large for the doors, but its breath is not.
    map:
      - c f f f f f f f f c
      - f f p f f f f f f f
      - f f f f f r f f f f
      - r f f c f f f f f f
      - f f f f c c f f f f
      - f f f r f f f p f f
      - f f f f f f f f f r
      - f f f f f r f f f c
    walls: [e1/f1, e3/f3, e4/f4, a4/a5, c4/c5, d4/d5, e4/e5, f4/f5, g4/g5, h4/h5, j4/j5, d5/e5, d6/e6, d8/e8]
    pieces:
      knight: {class: knight, team: 1, at: c2}
      ranger: {class: ranger, team: 2, at: b1}
      sorcerer: {class: sorcerer, team: 3, at: a1}
      friar: {class: friar, team: 4, at: a2}
      grey_rat: {class: rat, team: 5, at: g1}
      black_rat: {class: rat, team: 5, at: d6}
      old_bones: {class: skeleton, team: 5, at: i3}
      dry_bones: {class: skeleton, team: 5, at: c8}
      snitch: {class: goblin, team: 5, at: j3}
      skulk: {class: goblin, team: 5, at: a7}
      wyrm: {class: wyrm, team: 5, at: h7}
