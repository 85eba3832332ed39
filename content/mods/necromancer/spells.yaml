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
    icon: "M15 6.5Q13.5 2 17 1.8Q19.3 1.8 19.3 4.7Q22.2 4.7 22.2 7Q22 10.5 17.5 9L9 17.5Q10.5 22 7 22.2Q4.7 22.2 4.7 19.3Q1.8 19.3 1.8 17Q2 13.5 6.5 15Z"

  grave_curse:
    name: Grave Curse
    cost: {mp: 35}
    choose:
      target: {pieces: enemy, except: {under: grave_curse}}
    do:
      - give: grave_curse
        who: target
    icon: "M6 4.6L18 4.6Q18 9.5 13.3 12Q18 14.5 18 19.4L6 19.4Q6 14.5 10.7 12Q6 9.5 6 4.6ZM4.5 1.5L19.5 1.5L19.5 3.7L4.5 3.7ZM4.5 20.3L19.5 20.3L19.5 22.5L4.5 22.5Z"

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
    icon: "M12 1.5Q19.5 10.5 19.5 15C19.5 19.1 16.1 22.5 12 22.5C7.9 22.5 4.5 19.1 4.5 15Q4.5 10.5 12 1.5Z"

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
    icon: "M6 4.6L18 4.6Q18 9.5 13.3 12Q18 14.5 18 19.4L6 19.4Q6 14.5 10.7 12Q6 9.5 6 4.6ZM4.5 1.5L19.5 1.5L19.5 3.7L4.5 3.7ZM4.5 20.3L19.5 20.3L19.5 22.5L4.5 22.5Z"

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
    icon: "M12 1.5Q19.5 10.5 19.5 15C19.5 19.1 16.1 22.5 12 22.5C7.9 22.5 4.5 19.1 4.5 15Q4.5 10.5 12 1.5Z"
