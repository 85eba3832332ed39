actions:
  move:
    name: Move
    type: move
    choose:
      to: {cells: empty, within: self.movement}
    cost:
      moves: {cost_to: to, by: self.movement}
    do:
      - move: self
        to: to
    icon: icons/actions/move.svg

  attack:
    name: Attack
    type: attack
    choose:
      target: {pieces: enemy, within: self.weapon}
    cost: {attacks: 1}
    do:
      - run: strike
        with: {target: target}
    icon: icons/actions/attack.svg

  defend:
    name: Defend
    type: defend
    choose:
      turns:
        one_of: [1, 3, 5, 7, 9]
        up_to: self.longest_defend
        where:  # a long Defend needs an ally that will be free on the team's next turn
          any:
            - {check: turns, is: 1}
            - exists:
                pieces: ally
                except: {under: defending, for_at_least: 3}
    do:
      - give: defending
        lasts: {turns: turns}
    icon: icons/actions/defend.svg

procedures:
  strike:
    name: Strike
    performer: attacker
    inputs:
      target: {type: piece}
      sure: {type: flag, name: unerring, default: false}
    outcomes: [miss, blocked, hit]
    values: {least_damage: 0}
    do:
      - if: {not: sure}
        then:
          - chance: self.hit
            named: hit
            otherwise: [{finish: miss}]
          - chance: target.block
            named: block
            then: [{finish: blocked}]
      - lose:
          hp:
            of: {roll: self.attack_dmg, named: damage}
            minus: target.def
            at_least: least_damage
        who: target
      - finish: hit
    rulings:
      do: The instructions give no formula. We roll to hit, then to block, then for damage, and take Def off that.
      values.least_damage: Def can stop all of a Strike's damage, and the Strike still hits.
