spells:
  focus_energy:
    name: Focus Energy
    cost: {mp: 0}
    values: {hp_kept: 1, team_size: 3}
    do:
      - gain: {mp: self.missing.mp}
        as: gained
      - lose: {hp: gained}
        leave: hp_kept
      - if: {count: {pieces: friendly}, at_least: team_size}
        then:
          - give: focus_energy
    icon: icons/spells/focus_energy.svg

  xfer_energy:
    name: X-Fer Energy
    values: {mp_per_point: 1}
    choose:
      target: {pieces: other, uses: mp}
      amount: {number: 1, up_to: target.missing.mp}
    cost:
      mp: {of: amount, times: mp_per_point}
    do:
      - gain: {mp: amount}
        who: target
    rulings:
      choose: The target may be of either team, and cannot be sent more MP than it is missing.
    icon: icons/spells/xfer_energy.svg

  life_leech:
    name: Life Leech
    values: {mp_per_hp: 2}
    text: >-
      Target another piece, friend or foe, and drain X of its HP: at least 1, and at most all that it has. The caster
      pays {{spells.life_leech.values.mp_per_hp}} MP for each, and regains X HP.
    choose:
      target: {pieces: other}
      amount: {number: 1, up_to: target.hp}
    cost:
      mp: {of: amount, times: mp_per_hp}
    do:
      - lose: {hp: amount}
        who: target
      - gain: {hp: amount}
    icon: icons/spells/life_leech.svg

  black_box:
    name: Black Box
    values: {mp_per_turn: 5}
    requires: {not: {in_force: black_box}}
    choose:
      at: {areas: box}
      turns: {number: 1}
    cost:
      mp: {of: turns, times: mp_per_turn}
    do:
      - give: black_box
        at: at
        lasts: {turns: turns}
    icon: icons/spells/black_box.svg

  anti_magic:
    name: Anti-Magic
    cost: {mp: 20}
    do:
      - give: anti_magic
    icon: icons/spells/anti_magic.svg

  confuse:
    name: Confuse
    cost: {mp: 30}
    values: {share: 1/10, least_damage: 1}
    choose:
      target: {pieces: enemy}
    do:
      - lose:
          hp: {of: target.hp, times: share, at_least: least_damage}
        who: target
      - give: confuse
        who: target
    rulings:
      do: The HP is lost for good, and does not come back when Confuse ends.
    icon: icons/spells/confuse.svg

  telekinesis:
    name: Telekinesis
    cost: {mp: 50}
    choose:
      target: {pieces: any, except: {tagged: king}}
      to: {cells: empty}
    do:
      - move: target
        to: to
    icon: icons/spells/telekinesis.svg

  mind_drain:
    name: Mind Drain
    values: {least_cost: 1, mp_left: 0}
    cost:
      mp: {of: self.mp, at_least: least_cost}
    choose:
      target: {pieces: enemy, uses: mp}
    do:
      - set: {mp: mp_left}
        who: target
    rulings:
      choose: A magic-user whose MP is already spent may still be the target.
    icon: icons/spells/mind_drain.svg
