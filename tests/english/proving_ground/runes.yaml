runes:
  spark:
    values: {life: 2}
    cooldown: {turns: 2}
    choose:
      target:
        pieces: enemy
        within: self.grasp
        uses: energy
        lacking: life
        where: {check: target.energy, at_most: self.armour}
    do:
      - {lose: {energy: {roll: self.might, named: drain}}, who: target, leave: 1, as: drained}
      - {gain: {life: {of: drained, times: 1/2, round: up, at_most: 3}}, as: healed}
      - {set: {armour: {of: target.max.life, minus: [healed, 4], plus: 1, at_least: 1}}, as: fixed}
      - {give: barrier, stacks: fixed, lasts: {own_turns: 2}}

  barter:
    type: quick
    values: {life: 0}
    exclusive: true
    once_per: game
    ends_turn: {in_force: fog}
    requires: {any: [{not: option.giants}, {all: [spare, {check: offer.life, at_least: 1}]}]}
    choose:
      offer: {abilities: scrolls, called: offering}
      spare: {pieces: ally, optional: true, targets: false, prompt: a friend}
      helper: {pieces: friendly, has: dashes, pays: {dashes: 1}, class: [soldier], except: [self]}
      amount: {number: 1, up_to: self.missing.life}
      size: {one_of: [1, 2], up_to: helper.armour}
    cost: {score: {of: amount, times: 2}}
    do:
      - {learn: offer, into: vault}
      - {forget: shove, who: helper}
      - {gain: {life: paid.score}, who: spare}
      - {learn: spark, who: helper}
      - {swap: self, with: helper, forced: true}
      - {push: helper, toward: self, distance: size, forced: true}
      - {push: {pieces: enemy, inside: wells}, direction: backward}

  storm:
    type: slow
    values: {life: 1}
    choose:
      zone: {areas: blast, within: hop, holding: enemy, inside: far_end}
      eye: {cells: any, within: {range: 1, line: sideways}, from: zone, holding: friendly, under: fog, inside: home}
    cost: {life: {cost_to: eye, by: diamond, from: zone}}
    affects: {pieces: other, inside: zone, under_tagged: harmful, for_at_least: 2, and_self: true}
    steps:
      effect:
        - {clear: barrier, stacks: 2}
    do:
      - for_each: affected
        as: victim
        do:
          - {lose: {life: {distance_to: victim, from: eye}}, who: victim}
          - if: {piece: victim, is: enemy, tagged: huge, except: {under: stunned, uses: energy}}
            then: [{become: soldier, who: victim}]
            otherwise: [{give: rooted, who: victim, lasts: {rounds: 3}}]
          - for_each: {statuses: victim, tagged: harmful}
            as: ill
            do: [{gain: {life: ill.depth}}, {clear: ill, who: victim}]
      - {include: effect}
      - {clear: fog, at: eye}
      - {give: banner}
      - {give: night, lasts: {turns: {stacks: barrier}}}
      - {run: harden, with: {ward: self, element: stone, spot: eye}}

  gamble:
    values: {life: 3}
    choose:
      target: {pieces: other, within: hop, except: {tagged: huge}}
      place: {cells: empty, within: nearby, from: target}
    do:
      - let: {surge: {roll: d6, named: surge}, pool: {total: armour, over: {pieces: friendly, under: stunned}}}
      - test: 2-12
        named: aim
        plus: [surge, {stacks: barrier, who: target}]
        at_least: pool
        then: [{move: target, to: place, forced: true}]
        otherwise: [{summon: golem, at: place, as: servant, then: [{refill: [life], who: servant}]}]
      - {chance: 30, named: luck, then: [end_turn], otherwise: [{remove: target}]}
      - run: duel
        with: {rival: target, stake: surge, fair: false}
        outcomes:
          won: [{repeat: surge, as: time, do: [{gain: {score: time}}]}]
      - chain: target
        as: link
        jumps: 2
        to: {pieces: enemy, within: nearby, from: link, where: {piece: it, lacking: life}}
        do: [{lose: {life: 3}, who: link}]
      - for_each: {teams: enemy}
        do:
          - if: {count: {pieces: friendly}, at_least: 2, at_most: 4}
            then: [{lose: {score: 1}}]
      - if: {every_team: {exists: {cells: empty, inside: home}}}
        then: [{gain: {life: {of: {count: {pieces: ally}}, times: self.armour}}}]
      - if: {leads_in: you.score, or_tied: true}
        then: [{gain: {life: 1}}]
      - repeat: 3
        until: {check: surge, more_than: self.armour, less_than: 6}
        do: [{gain: {armour: 1}, who: {pieces: ally, least: it.life}}, {lose: {armour: 1}, who: {pieces: any, most: it.luck}}]
      - if: {check: surge, is: 6}
        then: [{if: {count: {statuses: self, tagged: harmful}, is: 2}, then: [{clear: {tagged: harmful}}]}]

statuses:
  barrier: {absorbs: life, again: stack, most_stacks: 9, modify_loss: {energy: {times: 1/2, at_most: 2}}}
  cornered: {while: {check: self.life, less_than: 5}, forbid: {moving: true}}
  rooted:
    again: restart
    lasts: {turns: 2}
    forbid: {moving: true, targeting_by: [shove]}
    until: [{when: loses.life}, {when: duel.won, role: target}]
  asleep: {adjective: true, forbid: {acting: true}, each_round: [{clear: this}]}
  fog:
    held_by: area
    shape: bar
    forbid: {entering: true, leaving: true}
    modify: {grasp: {becomes: diamond}, luck: {minus: 5, at_least: 10}}
  banner:
    held_by: team
    modify: {life: {plus: 5}, might: {times: self.armour}}
    triggers: [{when: gained, do: [{give: asleep}]}]
    each_round: [{gain: {life: 1}, who: {pieces: ally, within: {line: forward}, as_seen_by: self, in_order: true}}]
  night: {held_by: board, modify: {armour: {becomes: 0}}}
  captain:
    aura: {pieces: ally, within: nearby}
    modify: {armour: {plus: 2}}
  thorny:
    triggers:
      - {when: loses.life, if: {piece: other, is: enemy}, do: [{lose: {life: {of: amount, times: 1/4}}, who: other}]}
      - {when: defeats, do: [{give: captain}]}
      - {when: defeated, do: [{give: stunned, who: other}]}
      - {when: uses.quick, do: [{gain: {armour: 1}}]}
      - {when: duel.lost, do: [{give: stunned, who: other}]}
