factions:
  europa:
    name: Novus Europa
    flavor: Old vows, and new engines to keep them with.
    notes: >-
      Europa's mechanic is the Aegis, a field that takes wounds in its bearer's place. Knights in the Shield Wall
      renew it every round while they stand beside an ally, so keep the line closed, and beware of areas.
    colour: "#1f6f63"
    icon: "M6.5 2.5L21.5 2.5L17.5 8L21.5 13.5L6.5 13.5ZM3.5 1.5L5.5 1.5L5.5 22.5L3.5 22.5Z"

minions:
  squire:
    faction: europa
    flavor: Carries the spare batteries, and hopes to be noticed.
    stats: {up: 8, body_def: 3, mind_def: 2, soul_def: 4}
    abilities: [arc_blade]
    starts_with: [shield_wall]
    icon: "M21.7 2.3L20.7 6.2L11 15.9L12 16.9L13 15.9L12.8 15.7L15.7 12.8L15.9 13L17.9 11L19.3 12.4L16.6 15.1L19.3 17.8C19.9 17.7 20.5 17.9 20.9 18.3C21.7 19 21.7 20.2 20.9 20.9C20.2 21.7 19 21.7 18.3 20.9C17.9 20.5 17.7 19.9 17.8 19.3L15.1 16.6L12.4 19.3L12 18.9L11.6 19.3L8.9 16.6L6.2 19.3C6.3 19.9 6.1 20.5 5.7 20.9C5 21.7 3.8 21.7 3.1 20.9C2.3 20.2 2.3 19 3.1 18.3C3.5 17.9 4.1 17.7 4.7 17.8L7.4 15.1L4.7 12.4L6.1 11L8.1 13L17.8 3.3ZM2.3 2.3L6.2 3.3L11.2 8.3L8.3 11.2L3.3 6.2Z"
  knight_errant:
    faction: europa
    flavor: The armour is an heirloom. The reactor is not.
    stats: {up: 13, body_atk: 1, body_def: 4, body_boost: 1, mind_def: 2, soul_def: 5}
    abilities: [arc_blade]
    starts_with: [shield_wall]
    icon: "M12 1.5Q20 2 20 11L20 19L14 22.5L14 13.5L17.5 12L17.5 9.8L13 11L13 15L11 15L11 11L6.5 9.8L6.5 12L10 13.5L10 22.5L4 19L4 11Q4 2 12 1.5Z"
  arbalester:
    faction: europa
    flavor: Winds, prays, looses.
    stats: {up: 9, body_atk: 2, body_def: 2, mind_def: 3, soul_def: 4}
    abilities: [coil_bolt]
    icon: "M1.4 5.6Q3.9 6.7 6.7 6Q11.7 4.9 15.1 7.8L17.4 5.4L15.5 4.2L21.9 2.1L19.8 8.5L18.6 6.6L16.2 8.9Q19.1 12.3 18 17.3Q17.3 20.1 18.4 22.6L17.1 23Q16.8 22.6 16.6 22.1L7.1 18.1L6.9 18.2L6.9 20.5L4.5 22.9L4.2 19.8L1.1 19.5L3.5 17.1L5.8 17.1L5.9 16.9L1.9 7.4Q1.4 7.2 1 6.9ZM16 20.9Q15.4 19 15.7 17.1Q16.3 13.4 14.2 10.9L7.8 17.4ZM13.1 9.8Q10.6 7.7 6.9 8.3Q5 8.6 3.1 8L6.6 16.2Z"
  artificer:
    faction: europa
    flavor: Holds that any miracle can be serviced.
    stats: {up: 9, body_def: 2, mind_atk: 2, mind_def: 5, mind_boost: 1, soul_def: 4}
    abilities: [discharge]
    icon: "M1 9.8L4.3 9.8C4.5 9.2 4.7 8.6 5 8.1L2.7 5.8L5.8 2.7L8.1 5C8.6 4.7 9.2 4.5 9.8 4.3L9.8 1L14.2 1L14.2 4.3C14.8 4.5 15.4 4.7 15.9 5L18.2 2.7L21.3 5.8L19 8.1C19.3 8.6 19.5 9.2 19.7 9.8L23 9.8L23 14.2L19.7 14.2C19.5 14.8 19.3 15.4 19 15.9L21.3 18.2L18.2 21.3L15.9 19C15.4 19.3 14.8 19.5 14.2 19.7L14.2 23L9.8 23L9.8 19.7C9.2 19.5 8.6 19.3 8.1 19L5.8 21.3L2.7 18.2L5 15.9C4.7 15.4 4.5 14.8 4.3 14.2L1 14.2ZM8.4 12C8.4 14 10 15.6 12 15.6C14 15.6 15.6 14 15.6 12C15.6 10 14 8.4 12 8.4C10 8.4 8.4 10 8.4 12Z"
  bastion:
    faction: europa
    flavor: A keep that goes to the siege.
    stats: {up: 20, body_atk: 2, body_def: 6, body_boost: 2, soul_atk: 2, soul_def: 1}
    abilities: [arc_blade]
    starts_with: [shield_wall]
    icon: "M4.5 2L8 2L8 4.5L10.3 4.5L10.3 2L13.7 2L13.7 4.5L16 4.5L16 2L19.5 2L19.5 7.5L17.5 9.5L18.5 22L14.5 22L14.5 17Q12 13 9.5 17L9.5 22L5.5 22L6.5 9.5L4.5 7.5Z"

teams:
  europa_lance:
    name: Europan Lance
    faction: europa
    total: 60
    pieces:
      aude: {class: knight_errant, at: f3, powers: [shield_bash]}
      pip: {class: squire, at: f2, powers: [rally]}
      wim: {class: squire, at: f4, reserve: [lance_charge], spare: 3}
      ilse: {class: arbalester, at: r2, powers: [pinning_bolt], reserve: [judgement], spare: 3}
      benedek: {class: artificer, at: r4, powers: [project_aegis]}
  europa_host:
    name: Europan Host
    faction: europa
    total: 100
    pieces:
      gatehouse: {class: bastion, at: f3, powers: [judgement]}
      aude: {class: knight_errant, at: f2, powers: [shield_bash]}
      roland: {class: knight_errant, at: f4, powers: [lance_charge]}
      pip: {class: squire, at: f1, powers: [rally]}
      ilse: {class: arbalester, at: r2, powers: [pinning_bolt], reserve: [project_aegis], spare: 2}
      marek: {class: arbalester, at: r5, reserve: [pinning_bolt], spare: 3}
      benedek: {class: artificer, at: r4, powers: [project_aegis]}
