spells:
  heal_target:
    name: Heal Target
    values: {least_mp: 1}
    requires: {check: self.mp, at_least: least_mp}
    choose:
      target: {pieces: any, lacking: hp}
    cost:
      mp: {of: target.missing.hp, at_most: self.mp}
    do:
      - gain: {hp: paid.mp}
        who: target
    rulings:
      choose: The caster may heal itself, and even an enemy.
    icon: "M0.5 11L2.8 11C3.2 6.7 6.7 3.2 11 2.8L11 0.5L13 0.5L13 2.8C17.3 3.2 20.8 6.7 21.2 11L23.5 11L23.5 13L21.2 13C20.8 17.3 17.3 20.8 13 21.2L13 23.5L11 23.5L11 21.2C6.7 20.8 3.2 17.3 2.8 13L0.5 13ZM4.5 12C4.5 16.1 7.9 19.5 12 19.5C16.1 19.5 19.5 16.1 19.5 12C19.5 7.9 16.1 4.5 12 4.5C7.9 4.5 4.5 7.9 4.5 12ZM7 10.3L10.3 10.3L10.3 7L13.7 7L13.7 10.3L17 10.3L17 13.7L13.7 13.7L13.7 17L10.3 17L10.3 13.7L7 13.7Z"

  heal:
    name: Heal
    cost: {mp: 20}
    values: {healing: 50}
    do:
      - gain: {hp: healing}
    icon: "M12 21.8Q1.5 14.5 1.5 8.3C1.5 5.7 3.3 3.5 5.8 2.9C8.4 2.4 10.9 3.6 12 6C13.1 3.6 15.6 2.4 18.2 2.9C20.7 3.5 22.5 5.7 22.5 8.3Q22.5 14.5 12 21.8ZM7.7 10.6L7.7 13.4L10.6 13.4L10.6 16.3L13.4 16.3L13.4 13.4L16.3 13.4L16.3 10.6L13.4 10.6L13.4 7.7L10.6 7.7L10.6 10.6Z"

  fireball:
    name: Fireball
    cost: {mp: 20}
    values: {damage: 25-50}
    choose:
      target: {pieces: enemy, within: {within: inline, unobstructed: true}}
    do:
      - chance: target.block
        named: block
        otherwise:
          - lose:
              hp: {roll: damage, named: damage}
            who: target
    rulings:
      do: Def does not reduce this damage. It works only against a Strike.
    icon: "M12.5 1Q13 5 17 8.5Q20 11.5 20 15Q19.5 22.5 12 22.8Q4.5 22.5 4 15.5Q4 11.5 7 8Q7.3 10.5 9 11.3Q8.3 5 12.5 1ZM12 12.5Q8.3 16 8.5 18Q9 20.7 12 20.7Q15 20.7 15.5 18Q15.7 16 12 12.5Z"

  cleanse:
    name: Cleanse
    cost: {mp: 20}
    values: {healing_each: 5}
    choose:
      target: {pieces: any}
    do:
      - gain:
          hp:
            of: {count: {statuses: target, tagged: negative}}
            times: healing_each
        who: target
      - clear: {tagged: [positive, negative]}
        who: target
    icon: "M10 4.2L12.1 11.4L19.3 13.5L12.1 15.6L10 22.8L7.9 15.6L0.7 13.5L7.9 11.4ZM19 0.8L19.9 4L23.2 5L19.9 6L19 9.2L18.1 6L14.8 5L18.1 4ZM19.5 16.3L20.2 18.6L22.5 19.3L20.2 20L19.5 22.3L18.8 20L16.5 19.3L18.8 18.6Z"

  protect:
    name: Protect
    cost: {mp: 25}
    values: {healing: 5}
    do:
      - for_each: {pieces: ally, within: adjacent, and_self: true}
        as: friend
        do:
          - gain: {hp: healing}
            who: friend
          - give: protect
            who: friend
    icon: "M12 1.5Q16 4.3 21 4.5L21 11Q21 18.5 12 22.8Q3 18.5 3 11L3 4.5Q8 4.3 12 1.5ZM7.2 10.2L7.2 13.2L10.5 13.2L10.5 16.5L13.5 16.5L13.5 13.2L16.8 13.2L16.8 10.2L13.5 10.2L13.5 6.9L10.5 6.9L10.5 10.2Z"

  double_dmg:
    name: Double Dmg
    cost: {mp: 30}
    choose:
      target: {pieces: ally}
    do:
      - give: double_dmg
        who: target
    rulings:
      choose: The caster is not its own ally, and cannot be the target.
    icon: "M12 1.5L21.5 9.5L21.5 14L12 6.3L2.5 14L2.5 9.5ZM12 9.8L21.5 17.8L21.5 22.3L12 14.6L2.5 22.3L2.5 17.8Z"

  lightning:
    name: Lightning
    cost: {mp: 40}
    values: {damage: 25-65}
    choose:
      target: {pieces: enemy}
    do:
      - lose:
          hp: {roll: damage, named: damage}
        who: target
    rulings:
      do: Def does not reduce this damage. It works only against a Strike.
    icon: "M10 1L18 1L13.8 8.8L19.5 8.8L7 23.3L10 13L5 13Z"

  earthquake:
    name: Earthquake
    cost: {mp: 50}
    values: {share: 1/4, least_damage: 1}
    do:
      - for_each: {pieces: any}
        as: victim
        do:
          - lose:
              hp: {of: victim.hp, times: share, at_least: least_damage}
            who: victim
    rulings:
      do: It has no target, so it shakes the caster too, and pieces that cannot be targeted.
    icon: "M1.5 21.5L1.5 11L7 9L8.9 9.4L8.8 13.6L12.2 16.8L11.7 21.5ZM12.4 21.5L15.3 16L12.6 13L14 9.4L17 8.5L22.5 11L22.5 21.5ZM4 6.5L4.5 3.5L7.5 4L7 6.8ZM11 4.5L12 1.3L14.6 3L13.5 5.3ZM17.5 6L18.5 3.5L20.8 5L19.8 7Z"
