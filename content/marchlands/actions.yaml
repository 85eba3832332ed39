ability_types:
  order: {name: Order}
  command: {name: Command, of: team, ends_turn: true}

actions:
  move:
    type: order
    icon: M3 10h10V5l8 7-8 7v-5H3Z
    once_per: turn
    choose:
      to: {cells: empty, within: self.gait}
    cost: {moves: {cost_to: to, by: self.gait}}
    do: [{move: self, to: to}]

  attack:
    type: order
    icon: M21 3v4l-9 9 2 2-1.5 1.5L10 17l-4 4-3-3 4-4-2.5-2.5L6 10l2 2 9-9Z
    cost: {attacks: 1}
    text: >-
      Target an enemy 1 step away. The two take turns to make a {{procedures.strike}} at each other, attacker first,
      until each has made as many as its Strikes. Each then gains 1 XP, and the attacker is left with no Moves. Counts as
      an {{ability_types.order}}.
    choose:
      target: {pieces: enemy, within: {range: 1}}
    do:
      - repeat: {of: self.strikes, at_least: target.strikes}
        as: bout
        do:
          - if: {check: self.strikes, at_least: bout}
            then: [{run: strike, with: {striker: self, victim: target}}]
          - if: {check: target.strikes, at_least: bout}
            then: [{run: strike, with: {striker: target, victim: self}}]
      - gain: {xp: 1}
      - {gain: {xp: 1}, who: target}
      - set: {moves: 0}

  shoot:
    type: order
    icon: M21 3l-1.5 7-2-2-9 9v3L6 22l-.7-3.3L2 18l2-2.5h3l9-9-2-2Z
    notes: The target does not strike back.
    cost: {attacks: 1}
    choose:
      target: {pieces: enemy, within: {range: 2-3, in_sight: true}}
    do:
      - repeat: self.strikes
        do: [{run: strike, with: {striker: self, victim: target}}]
      - gain: {xp: 1}
      - set: {moves: 0}

  stand_down:
    name: End Turn
    type: command
    icon: M5 2h2v2h13l-4 5 4 5H7v8H5Z

procedures:
  strike:
    values: {glory: 4}
    inputs:
      striker: {type: piece}
      victim: {type: piece}
    do:
      - if: {all: [{piece: striker, has: hp}, {piece: victim, has: hp}]}
        then:
          - chance: {of: 100, minus: victim.shelter}
            named: hit
            then:
              - lose: {hp: {of: striker.damage, times: {look_up: resistances, row: striker, column: victim}}}
                who: victim
              - if: {check: victim.hp, at_most: 0}
                then: [{gain: {xp: glory}, who: striker}]

tables:
  resistances:
    notes: The row is the striker's weapon, and the column is what the victim wears.
    rows:
      blade: {plate: 70%, hide: 80%}
      pierce: {plate: 90%, robes: 120%}
      impact: {plate: 120%}
      fire: {plate: 120%, hide: 130%, robes: 60%}

musters:
  muster:
    abstract: true
    type: order
    values: {others: 11}
    requires:
      all:
        - {piece: self, terrain: keep}
        - {count: {pieces: own}, at_most: others}
    cost: {gold: price}
    choose:
      at: {cells: empty, terrain: camp, within: {range: 1}}
    do:
      - {summon: unit, at: at, as: recruit, then: [{set: {moves: 0, attacks: 0}, who: recruit}]}
  muster_pikeman: {extends: muster, faction: crown, values: {unit: pikeman, price: 14}}
  muster_archer: {extends: muster, faction: crown, values: {unit: archer, price: 14}}
  muster_outrider: {extends: muster, faction: crown, values: {unit: outrider, price: 17}}
  muster_scout: {extends: muster, faction: clans, values: {unit: scout, price: 13}}
  muster_witch: {extends: muster, faction: clans, values: {unit: witch, price: 16}}
  muster_wolf_rider: {extends: muster, faction: clans, values: {unit: wolf_rider, price: 16}}
  muster_troll: {extends: muster, faction: clans, values: {unit: troll, price: 18}}
