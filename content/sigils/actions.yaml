ability_types:
  order: {once_per: turn}
  rite: {}
  command: {of: team, ends_turn: true}
  spell:
    of: team
    played_from: hand
    goes_to: discard
    beforehand:
      - for_each: {teams: enemy}
        do:
          - if: {check: you.ink, at_least: 2}
            then: [{ask: you, answers: [counter], or: allow}]
  counter:
    name: Counterspell
    of: team
    played_from: hand
    goes_to: discard
  reply: {of: team}

actions:
  move:
    type: order
    icon: M3 10h11V5l8 7-8 7v-5H3Z
    choose:
      to: {cells: empty, within: adjacent}
    do: [{move: self, to: to}]
  strike:
    type: order
    icon: M21 3v4L11 17l2 2-1.5 1.5-2.5-2.5-4 4-3-3 4-4-2.5-2.5L5 11l2 2L17 3Z
    choose:
      target: {pieces: enemy, within: adjacent}
    do:
      - {lose: {life: self.might}, who: target}
  shoot:
    type: order
    icon: M22 2l-2 9-2.7-2.7L7 18.6V22H4v-2H2v-3h3.4L15.7 6.7 13 4Z
    choose:
      target: {pieces: enemy, within: {range: 2}}
    do:
      - {lose: {life: 1}, who: target}
  summon:
    type: rite
    icon: M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3Z
    choose:
      creature: {cards: hand, is: creatures}
      place: {cells: empty, within: adjacent}
    cost: {ink: creature.price}
    do:
      - {put: creature, into: discard}
      - summon: creature
        at: place
        as: newcomer
        then:
          - if: {not: {piece: newcomer, tagged: swift}}
            then: [{give: dazed, who: newcomer}]
  end_turn: {type: command}
  allow:
    type: reply
    notes: Use it to let a spell happen.
