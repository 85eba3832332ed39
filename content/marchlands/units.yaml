factions:
  crown:
    name: The Crown
    colour: "#33548c"
    icon: M3 6l5 5 4-7 4 7 5-5-2 13H5Z
    flavor: Drilled, paid and a long way from home. They hold a line, and their horse goes round the end of yours.
  clans:
    name: The Clans
    colour: "#7a3b26"
    icon: M12 2l6 8h-3l5 7h-6v5h-4v-5H4l5-7H6Z
    flavor: They were here before the border was. They know each path in the woods, and some of what lives there.

units:
  captain:
    faction: crown
    letter: C
    tags: [blade, plate]
    icon: M2 6l5.5 5L12 3l4.5 8L22 6l-2 11H4ZM4 18.5h16V21H4Z
    stats: {hp: 42, damage: 8, strikes: 3}
    abilities: [muster_pikeman, muster_archer, muster_outrider]
    starts_with: [liege]
    bot_value: 250
  pikeman:
    faction: crown
    letter: P
    plural: Pikemen
    tags: [pierce]
    icon: M12 1l3.5 7-2.3 2.5H16v2h-2.8V23h-2.4V12.5H8v-2h2.8L8.5 8Z
    flavor: A wall that can be told where to stand.
    stats: {hp: 31, damage: 6, strikes: 3}
    promotes_to: halberdier
  halberdier:
    faction: crown
    letter: H
    tags: [pierce, plate]
    icon: M11 0l1.5 4v2l3-.5L18 2q5 6.5 0 13l-2.5-4-3-.5V23h-3V10.5L3 8l6.5-2V4Z
    stats: {hp: 38, damage: 9, strikes: 3}
    fielded: false
  archer:
    faction: crown
    letter: A
    tags: [pierce]
    icon: M7 1q17 11 0 22V13H2v-2h5ZM8.5 5v6H13q-.5-3-4.5-6ZM8.5 13v6q4-3 4.5-6ZM16 11h2V8.5l5 3.5-5 3.5V13h-2Z
    flavor: Keep a pike between her and trouble.
    stats: {hp: 24, damage: 3, strikes: 3}
    abilities: [shoot]
  outrider:
    faction: crown
    letter: O
    tags: [blade]
    icon: M7 22q0-6 5-10l-5 2-3-1-1-3 6-6 1-3 2 2q10 2 8 19Z
    flavor: First to each village, and first to regret it.
    stats: {hp: 29, moves: 8, gait: mounted, damage: 6, strikes: 3}
    promotes_to: knight
  knight:
    faction: crown
    letter: K
    tags: [blade, plate]
    icon: M12 2q8 0 8 8v10l-8 3-8-3V10q0-8 8-8ZM6.5 10v2.5H11V19h2v-6.5h4.5V10Z
    stats: {hp: 38, moves: 8, gait: mounted, damage: 8, strikes: 3}
    fielded: false

  clan_captain:
    faction: clans
    letter: D
    tags: [impact, hide]
    icon: M2 2q1 6 5 7 5-4 10 0 4-1 5-7 2 9-3 12v7h-4v-5h-2v3h-2v-3H9v5H5v-7Q0 11 2 2Z
    stats: {hp: 42, damage: 10, strikes: 2}
    abilities: [muster_scout, muster_witch, muster_wolf_rider, muster_troll]
    starts_with: [liege]
    bot_value: 250
  scout:
    faction: clans
    letter: S
    tags: [blade]
    icon: M21 2q1 12-10 15H7.5L4 22l-1.5-1L14 8l-8 6Q6 4 21 2Z
    flavor: Slips between two pikes to get at the archer behind them.
    stats: {hp: 25, moves: 6, gait: skirmishing, damage: 4, strikes: 4}
    promotes_to: stalker
  stalker:
    faction: clans
    letter: L
    tags: [blade, hide]
    icon: M12 1q9 8 9 20l-9 2-9-2Q3 9 12 1ZM12 8q-5 4-5 8l5 4 5-4q0-4-5-8ZM9 14h2v1.5H9ZM13 14h2v1.5h-2Z
    stats: {hp: 32, moves: 7, gait: skirmishing, damage: 6, strikes: 4}
    fielded: false
  witch:
    name: Fen Witch
    plural: Fen Witches
    faction: clans
    letter: W
    tags: [fire, robes]
    icon: M12 1q1 5 5 8.5T19 18q-2 5-7 5t-7-5q-1.5-5 3-9 0 3 1.5 4Q8.5 6 12 1ZM12 14q-5 6 0 7 5-1 0-7Z
    flavor: Armour is an oven with a man in it.
    stats: {hp: 20, damage: 5, strikes: 2}
    abilities: [shoot]
  wolf_rider:
    faction: clans
    letter: R
    tags: [pierce]
    icon: M4 1l5 5h6l5-5 1 12-6 6-1 3h-4l-1-3-6-6ZM7 10l1 3h3ZM17 10l-4 3h3Z
    stats: {hp: 27, moves: 8, gait: mounted, damage: 5, strikes: 3}
  troll:
    faction: clans
    letter: T
    tags: [impact, hide]
    icon: M2 20l9-11 1-4-1-2 3 .5L17 1l1 2 4-1-1 4 2 1-2.5 3 .5 3-2-1-4 1-11 9Z
    flavor: Slow to arrive, and slower to leave.
    stats: {hp: 38, moves: 4, damage: 9, strikes: 2}
