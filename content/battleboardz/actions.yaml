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
    icon: "M14.1 6L13.5 12L20 15.3Q22 16.5 22 19L4.5 19Q4 15.5 6 12.5L5.7 6ZM4.5 20L22 20L22 22.2L4.5 22.2ZM5.5 2L14.5 2L14.2 5L5.6 5Z"

  attack:
    name: Attack
    type: attack
    choose:
      target: {pieces: enemy, within: self.weapon}
    cost: {attacks: 1}
    do:
      - run: strike
        with: {target: target}
    icon: "M21.9 2.1L20.9 6.1L11 16L13.1 18L11.6 19.5L8.8 16.7L6.1 19.5C6.2 20 6 20.7 5.6 21.1C4.8 21.9 3.6 21.9 2.9 21.1C2.1 20.4 2.1 19.2 2.9 18.4C3.3 18 4 17.8 4.5 17.9L7.3 15.2L4.5 12.4L6 10.9L8 13L17.9 3.1Z"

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
    icon: "M12 1.5Q16 4.3 21 4.5L21 11Q21 18.5 12 22.8Q3 18.5 3 11L3 4.5Q8 4.3 12 1.5ZM12 4.3L12 20.2Q18.7 16.9 18.7 11L18.7 6.6Q15.2 6.1 12 4.3Z"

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
