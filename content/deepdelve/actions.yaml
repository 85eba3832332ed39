ability_types:
  stride: {once_per: turn}
  deed: {ends_turn: true}
  reaction: {}

procedures:
  attack:
    performer: attacker
    values: {parried: 2}
    inputs:
      defender: {type: piece}
    do:
      - {roll: bone, dice: self.might, named: attack, as: {skulls: skull, stars: star}}
      - gain: {nerve: stars}
      - let: {shields: {roll: bone, dice: defender.guard, counting: shield, named: defence}}
      - let: {wounds: {of: skulls, minus: shields}}
      - if: {check: wounds, at_least: 1}
        then:
          - ask: defender
            answers:
              - ward
              - use: parry
                then:
                  - {lose: {vigour: {of: wounds, minus: parried, at_least: 0}}, who: defender}
            or: pass
            otherwise: [{lose: {vigour: wounds}, who: defender}]

actions:
  move:
    type: stride
    icon: M3 10h11V5l8 7-8 7v-5H3Z
    choose:
      to: {cells: empty, within: walking}
    cost: {moves: {cost_to: to, by: walking}}
    do:
      - ask: {pieces: enemy, within: arms_length}
        answers:
          - use: swipe
            then: [{lose: {vigour: {roll: bone, counting: skull, named: swipe}}}]
        or: pass
      - if: {check: self.vigour, at_least: 1}
        then: [{move: self, to: to}]
  strike:
    type: deed
    icon: M21 3v4L11 17l2 2-1.5 1.5-2.5-2.5-4 4-3-3 4-4-2.5-2.5L5 11l2 2L17 3Z
    choose:
      target: {pieces: enemy, within: arms_length}
    do: [{run: attack, with: {defender: target}}]
  shoot:
    type: deed
    icon: M22 2l-2 9-2.7-2.7L7 18.6V22H4v-2H2v-3h3.4L15.7 6.7 13 4Z
    choose:
      target: {pieces: enemy, within: bowshot}
    do: [{run: attack, with: {defender: target}}]
  blast:
    type: deed
    icon: M12 1l2.5 7L22 6l-5 6 5 6-7.5-2L12 23l-2.5-7L2 18l5-6-5-6 7.5 2Z
    cost: {nerve: 2}
    choose:
      target: {pieces: enemy, within: bowshot}
    do:
      - {lose: {vigour: 2}, who: {pieces: enemy, within: {range: 0-1, in_sight: true}, from: target}}
  mend:
    type: deed
    icon: M9 3h6v6h6v6h-6v6H9v-6H3V9h6Z
    cost: {nerve: 1}
    choose:
      target: {pieces: friendly, within: {range: 0-2, in_sight: true}, lacking: vigour}
    do: [{gain: {vigour: 3}, who: target}]
  breathe:
    type: deed
    icon: M12 1q1 6 6 10a7.5 7.5 0 1 1-12 1q1 2 3 2-1-7 3-13Z
    cooldown: {rounds: 1}
    choose:
      target: {pieces: enemy, within: {range: 1-4, in_sight: true}}
    do:
      - for_each: {pieces: enemy, within: {range: 0-1, in_sight: true}, from: target}
        as: victim
        do: [{run: attack, with: {defender: victim}}]
  parry:
    type: reaction
    icon: M12 2l9 3q0 13-9 17Q3 18 3 5Z
    flavor: You see the dice before you choose.
    cost: {nerve: 1}
  swipe:
    type: reaction
    icon: M4 20Q6 6 18 3 9 9 4 20ZM9 21q2-10 12-13-7 5-12 13Z
    flavor: A parting blow, at an enemy that moves away from your side.
    once_per: turn
  wait: {type: deed}
  pass:
    type: reaction
    of: team
