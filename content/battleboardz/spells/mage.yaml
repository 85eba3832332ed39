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
    icon: icons/spells/heal_target.svg

  heal:
    name: Heal
    cost: {mp: 20}
    values: {healing: 50}
    do:
      - gain: {hp: healing}
    icon: icons/spells/heal.svg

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
      do: Def does not reduce this damage, since Def counts only against a Strike.
    icon: icons/spells/fireball.svg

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
    icon: icons/spells/cleanse.svg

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
    icon: icons/spells/protect.svg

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
    icon: icons/spells/double_dmg.svg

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
      do: Def does not reduce this damage, since Def counts only against a Strike.
    icon: icons/spells/lightning.svg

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
    icon: icons/spells/earthquake.svg
