factions:
  ember:
    flavor: Written fast, in red, and never blotted.
    colour: "#a8432a"
    icon: M12 1q1 6 6 10a7.5 7.5 0 1 1-12 1q1 2 3 2-1-7 3-13Z

decks:
  ember_deck:
    name: Ember Deck
    faction: ember
    cards:
      {cinder_imp: 2, ash_hound: 2, slinger: 2, powder_beetle: 2, forge_guard: 2, salamander: 1, drake: 1,
       spark: 2, fireball: 2, wildfire: 1, temper: 2, rally: 1, stoke: 1, blood_ink: 1, backlash: 2}

creatures:
  cinder_imp:
    faction: ember
    letter: I
    icon: M3 2l6 5h6l6-5-1 10q0 9-8 10-8-1-8-10ZM7 12l4 3H7ZM17 12l-4 3h4Z
    flavor: A slip of the pen, with teeth.
    stats: {price: 1, life: 2, might: 2}
  ash_hound:
    faction: ember
    letter: H
    icon: M1 9l4-2 1-4 3 5h10l4-4-2 7v10h-3v-6h-8v6H7v-9H2Z
    tags: [swift]
    notes: It is swift, so it can act in the turn in which it is summoned.
    stats: {price: 2, life: 2, might: 2}
  slinger:
    faction: ember
    letter: L
    icon: M4 3h3l5 8 5-8h3l-6.5 11v8h-3v-8ZM12 2a2 2 0 1 0 .1 0Z
    stats: {price: 2, life: 2, might: 1}
    abilities: [shoot]
  powder_beetle:
    faction: ember
    letter: B
    icon: M9 5a3 3 0 0 1 6 0ZM11.5 7v15Q5 21 5 14t6.5-7ZM12.5 7v15Q19 21 19 14t-6.5-7Z
    stats: {price: 2, life: 2, might: 1}
    starts_with: [volatile]
  forge_guard:
    faction: ember
    letter: G
    icon: M1 6h22q-1 5-7 6v4l3 4H6l3-4v-4Q3 11 1 6Z
    flavor: It has been hit by experts.
    stats: {price: 3, life: 4, might: 2}
  salamander:
    faction: ember
    letter: A
    icon: M15 2q6 0 4 5l-3 2 4 3-2 1-4-2-2 4 3 3-2 2-3-3q-4 6-9 2 5 0 6-5l-4-2 1-2 4 1 3-4-3-2 1-2 3 2Z
    stats: {price: 4, life: 4, might: 3}
  drake:
    faction: ember
    letter: D
    icon: M1 4q7 0 10 7l2-6 3-3v3l6 3-5 2q2 11-9 12 5-3 3-7-3-2-6 0 1-6-4-11Z
    flavor: It takes a whole page, and most of the margin.
    stats: {price: 6, life: 7, might: 5}

statuses:
  volatile:
    faction: ember
    adjective: true
    icon: M11 7a7.5 7.5 0 1 0 .1 0ZM14 7l3-4 4-1 .5 1.5-3.5 1-2.5 3.5Z
    values: {damage: 2}
    triggers:
      - when: defeated
        do: [{lose: {life: damage}, who: {pieces: enemy, within: adjacent}}]

spells:
  spark:
    faction: ember
    icon: M14 1L4 14h6l-1 9 11-14h-7Z
    values: {damage: 2}
    cost: {ink: 1}
    choose:
      target: {pieces: enemy}
    do: [{lose: {life: damage}, who: target}]
  fireball:
    extends: spark
    icon: M23 1l-5 9 4-1-6 10A8 8 0 1 1 5 8l10-6-1 4ZM9 11a4 4 0 1 0 .1 0Z
    values: {damage: 4}
    cost: {ink: 4}
  wildfire:
    faction: ember
    icon: M2 22Q0 14 5 8l2 6q0-8 5-13 5 5 5 13l2-6q5 6 3 14Z
    flavor: It does not read the names.
    values: {damage: 3}
    cost: {ink: 4}
    do: [{lose: {life: damage}, who: {pieces: any, except: {class: scribe}}}]
  temper:
    faction: ember
    icon: M9 2l9 5-3 5-3-2-6 12-3-2 6-11-3-2Z
    cost: {ink: 2}
    choose:
      target: {pieces: own, except: {class: scribe}}
    do: [{grow: {might: 2, life: 1}, who: target}]
  rally:
    faction: ember
    icon: M4 2h2v1h15l-4 5 4 5H6v9H4Z
    cost: {ink: 2}
    do: [{grow: {might: 1}, who: {pieces: own}}]
  stoke:
    faction: ember
    icon: M9 2h6v4l5 4v12H4V10l5-4ZM11 11v3H8v2h3v3h2v-3h3v-2h-3v-3Z
    do: [{gain: {ink: 2}}]
  blood_ink:
    faction: ember
    icon: M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14Z
    flavor: There is always a little more.
    cost: {ink: 1}
    do:
      - {lose: {life: 2}, who: {pieces: own, class: scribe}}
      - draw: 2

counterspells:
  backlash:
    faction: ember
    icon: M9 2v4h6a7.5 7.5 0 0 1 0 15H6v-4h9a3.5 3.5 0 0 0 0-7H9v4L2 8Z
    cost: {ink: 3}
    do:
      - {lose: {life: 1}, who: {pieces: enemy, class: scribe}}
      - cancel
