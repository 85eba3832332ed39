spells:
  raise_skeleton:
    name: Raise Skeleton
    cost: {mp: 30}
    values: {most_before: 1}
    requires:
      count: {pieces: friendly, class: skeleton}
      at_most: most_before
    choose:
      place: {cells: empty, within: adjacent}
    do:
      - summon: skeleton
        at: place
    icon: icons/skeleton.svg

  grave_curse:
    name: Grave Curse
    cost: {mp: 35}
    choose:
      target: {pieces: enemy, except: {under: grave_curse}}
    do:
      - give: grave_curse
        who: target
    icon: icons/grave_curse.svg

  corrode:
    name: Corrode
    cost: {mp: 15}
    values: {damage: 20}
    choose:
      target: {pieces: enemy, within: inline}
    do:
      - lose: {hp: damage}
        who: target
      - give: rot
        who: target
    icon: icons/corrode.svg

statuses:
  grave_curse:
    name: Grave Curse
    tags: [negative]  # so Cleanse removes it
    values: {damage: 4}
    bot_value: -40  # its harm comes later than a bot looks
    each_own_turn:
      - lose: {hp: damage}
    triggers:
      # `self` is the fallen piece, so its allies are the ones who catch the curse.
      - when: defeated
        do:
          - give: grave_curse
            who: {pieces: ally, within: adjacent}
    icon: icons/grave_curse.svg

  rot:
    name: Rot
    tags: [negative]
    values: {def_lost: 2, block_lost: 5}
    again: stack
    most_stacks: 3
    # Each stack counts.
    modify:
      def: {minus: def_lost}
      block: {minus: block_lost}
    icon: icons/corrode.svg
