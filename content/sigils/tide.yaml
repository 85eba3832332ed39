factions:
  tide:
    flavor: Written slowly, in blue, and it gets there in the end.
    colour: "#2b6693"
    icon: M1 20Q4 4 15 4q6 0 7 6-6-3-7 2t8 8Z

decks:
  tide_deck:
    name: Tide Deck
    faction: tide
    cards:
      {crab: 2, eel: 2, spitfish: 2, pearl_diver: 2, turtle: 2, shark: 1, kraken: 1,
       icicle: 2, freeze: 1, drown: 1, shell: 2, mend: 1, insight: 2, undertow: 1, unwrite: 2}

creatures:
  crab:
    faction: tide
    letter: C
    icon: M6 12Q0 9 3 3l2 4 2-4q3 4 1 8h8q-2-4 1-8l2 4 2-4q3 6-3 9l4 7-4-2q-6 5-12 0l-4 2Z
    flavor: It came in from the margin, sideways.
    stats: {price: 1, life: 3, might: 1}
  eel:
    faction: tide
    letter: E
    icon: M21 4q-1 3-6 3-6 0-2 3 10 7 0 11-6 2-11-2 14 1 8-4Q0 7 11 3q6-2 10 1Z
    stats: {price: 2, life: 3, might: 2}
  spitfish:
    faction: tide
    letter: F
    icon: M1 6l5 4q7-8 14 2-7 10-14 2l-5 4ZM15 10a1 1 0 1 0 .1 0ZM21 5a1.5 1.5 0 1 0 .1 0Z
    stats: {price: 2, life: 2, might: 1}
    abilities: [shoot]
  pearl_diver:
    faction: tide
    letter: P
    icon: M2 15h20q-2 7-10 7T2 15ZM12 7a3.5 3.5 0 1 0 .1 0ZM2 13Q1 2 15 2 7 6 2 13Z
    stats: {price: 2, life: 2, might: 2}
    starts_with: [laden]
  turtle:
    faction: tide
    letter: T
    icon: M2 16Q3 6 11 6q6 0 7 6l2-3q4 1 3 4l-5 3v3h-3v-3H7v3H4v-3Z
    flavor: A long sentence, with no way round it.
    stats: {price: 3, life: 6, might: 2}
  shark:
    faction: tide
    letter: R
    icon: M4 17Q7 4 19 3q-4 7-1 14ZM1 19h22v2H1Z
    tags: [swift]
    notes: It is swift, so it can act in the turn in which it is summoned.
    stats: {price: 4, life: 4, might: 3}
  kraken:
    faction: tide
    letter: K
    icon: M6 12V8a6 6 0 0 1 12 0v4q0 5 5 6-5 3-7-3l1 7q-4-1-5-7-1 6-5 7l1-7q-2 6-7 3 5-1 5-6Z
    flavor: Where did you think the ink came from?
    stats: {price: 6, life: 8, might: 4}

statuses:
  laden:
    faction: tide
    adjective: true
    icon: M12 4a8 8 0 1 0 .1 0ZM9 7a2 2 0 1 0 .1 0Z
    triggers:
      - when: defeated
        do: [{draw: 1}]

spells:
  icicle:
    faction: tide
    icon: M2 3h20l-3 11-3-7-4 16L8 7l-3 8Z
    values: {damage: 3}
    cost: {ink: 2}
    choose:
      target: {pieces: enemy}
    do: [{lose: {life: damage}, who: target}]
  freeze:
    faction: tide
    icon: M11 1h2v9l8-4.5 1 2-8 4.5 8 4.5-1 2-8-4.5v9h-2v-9l-8 4.5-1-2 8-4.5-8-4.5 1-2 8 4.5Z
    cost: {ink: 2}
    do: [{give: dazed, who: {pieces: enemy, except: {class: scribe}}}]
  drown:
    faction: tide
    icon: M1 3h22l-2 4H3ZM4 9h16l-2 4H6ZM8 15h8l-4 7Z
    cost: {ink: 4}
    choose:
      target: {pieces: enemy, except: {class: scribe}}
    do: [{remove: target}]
  shell:
    faction: tide
    icon: M9 19L1 10Q4 3 12 3t11 7l-8 9 2 3H7Z
    cost: {ink: 1}
    choose:
      target: {pieces: own}
    do: [{give: warded, who: target, stacks: 3}]
  mend:
    faction: tide
    icon: M9 3h6v6h6v6h-6v6H9v-6H3V9h6Z
    cost: {ink: 2}
    choose:
      target: {pieces: own, lacking: life}
    do: [{gain: {life: 4}, who: target}]
  insight:
    faction: tide
    icon: M1 12q11-13 22 0-11 13-22 0ZM12 8a4 4 0 1 0 .1 0Z
    cost: {ink: 3}
    do:
      - draw: 2
      - look_at: {cards: hand, whose: enemy}
  undertow:
    faction: tide
    icon: M1 7l6-5v3h14v4H7v3ZM23 17l-6 5v-3H3v-4h14v-3Z
    cost: {ink: 1}
    choose:
      target: {pieces: enemy, except: {class: scribe}}
    do:
      - {push: target, direction: backward, distance: 2}
      - {give: dazed, who: target}

counterspells:
  unwrite:
    faction: tide
    icon: M5 2l7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7-7-7Z
    flavor: On reflection, no.
    cost: {ink: 2}
    do: [cancel]
