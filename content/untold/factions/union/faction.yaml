factions:
  union:
    name: North American Union
    flavor: Nobody in the Union fights alone. Somebody is always calling the shot.
    notes: >-
      The Union's mechanic is Marks. Its rifles leave a target Marked for the rest of the round, and every Mark makes
      the next wound deeper. Pick one enemy, and let the whole team fire on it.
    colour: "#2b5d9b"
    icon: "M12 1.3L14.8 8.9L22.9 9.2L16.6 14.3L18.8 22.1L12 17.6L5.2 22.1L7.4 14.3L1.1 9.2L9.2 8.9Z"

minions:
  trooper:
    faction: union
    flavor: Counts rounds, counts heads, and counts on the next trooper.
    stats: {up: 10, body_atk: 2, body_def: 4, mind_def: 4, soul_def: 2}
    abilities: [carbine]
    icon: "M12 2Q20 2.5 20.5 11L23 13.5L1 13.5L3.5 11Q4 2.5 12 2ZM12 4.5L11 7.2L8.2 7.3L10.4 9L9.6 11.7L12 10.1L14.4 11.7L13.6 9L15.8 7.3L13 7.2ZM5.5 15L18.5 15Q18 22 12 22.5Q6 22 5.5 15Z"
  spotter_drone:
    faction: union
    flavor: By the time you hear it, you are on somebody's map.
    stats: {up: 7, body_def: 6, mind_atk: 3, mind_def: 4, soul_def: 6}
    abilities: [tracer]
    icon: "M1 5L10 5L10 6.8L6.5 6.8L6.5 10L17.5 10L17.5 6.8L14 6.8L14 5L23 5L23 6.8L19.5 6.8L19.5 12.5L16.5 12.5L15.5 15.5L18.5 20L16.3 20L13.8 16.5L10.2 16.5L7.7 20L5.5 20L8.5 15.5L7.5 12.5L4.5 12.5L4.5 6.8L1 6.8Z"
  field_medic:
    faction: union
    flavor: Has heard every last word, and allowed very few of them.
    stats: {up: 9, body_def: 3, mind_def: 6, soul_def: 4}
    abilities: [carbine, field_dressing]
    icon: "M8.5 2L15.5 2L15.5 8.5L22 8.5L22 15.5L15.5 15.5L15.5 22L8.5 22L8.5 15.5L2 15.5L2 8.5L8.5 8.5Z"
  marksman:
    faction: union
    flavor: Waits for the others to finish pointing.
    stats: {up: 11, body_atk: 3, body_def: 3, body_boost: 1, mind_def: 5, soul_def: 2}
    abilities: [long_rifle]
    icon: "M0.5 11L3.1 11C3.5 6.8 6.8 3.5 11 3.1L11 0.5L13 0.5L13 3.1C17.2 3.5 20.5 6.8 20.9 11L23.5 11L23.5 13L20.9 13C20.5 17.2 17.2 20.5 13 20.9L13 23.5L11 23.5L11 20.9C6.8 20.5 3.5 17.2 3.1 13L0.5 13ZM4.9 13C5.3 16.2 7.8 18.7 11 19.1L11 16.5L13 16.5L13 19.1C16.2 18.7 18.7 16.2 19.1 13L16.5 13L16.5 11L19.1 11C18.7 7.8 16.2 5.3 13 4.9L13 7.5L11 7.5L11 4.9C7.8 5.3 5.3 7.8 4.9 11L7.5 11L7.5 13ZM10 12C10 10.9 10.9 10 12 10C13.1 10 14 10.9 14 12C14 13.1 13.1 14 12 14C10.9 14 10 13.1 10 12Z"
  siege_crawler:
    faction: union
    flavor: Slow to arrive and slower to leave.
    stats: {up: 20, body_atk: 4, body_def: 7, body_boost: 1, mind_atk: 3, mind_def: 5, soul_def: 6}
    abilities: [autocannon]
    icon: "M7 7L15 7L16 8.5L23 8.5L23 10.3L16.5 10.3L17 12.5L5.5 12.5ZM1 13.5L23 13.5L20 20.5L4 20.5ZM5 16L5 18L7 18L7 16ZM11 16L11 18L13 18L13 16ZM17 16L17 18L19 18L19 16Z"

teams:
  union_patrol:
    name: Union Patrol
    faction: union
    total: 60
    pieces:
      diaz: {class: trooper, at: f2, powers: [frag_grenade]}
      okafor: {class: trooper, at: f3, powers: [flashbang]}
      doc: {class: field_medic, at: r2, reserve: [smoke_screen], spare: 2}
      gnat: {class: spotter_drone, at: r4, powers: [paint_target]}
      hale: {class: marksman, at: r3, powers: [shredder_round], reserve: [airstrike], spare: 2}
  union_company:
    name: Union Company
    faction: union
    total: 100
    pieces:
      mule: {class: siege_crawler, at: f3, powers: [airstrike]}
      diaz: {class: trooper, at: f2, powers: [frag_grenade]}
      okafor: {class: trooper, at: f4, powers: [flashbang, smoke_screen]}
      doc: {class: field_medic, at: r1, reserve: [smoke_screen], spare: 2}
      gnat: {class: spotter_drone, at: r5, powers: [paint_target]}
      hale: {class: marksman, at: r2, powers: [shredder_round], spare: 1}
      reyes: {class: marksman, at: r4, reserve: [airstrike], spare: 4}
