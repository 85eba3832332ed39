factions:
  union:
    name: North American Union
    flavor: Nobody in the Union fights alone. Somebody is always calling the shot.
    notes: >-
      The Union's mechanic is Marks. Its rifles leave a target Marked for the rest of the round, and every Mark makes
      the next wound deeper. Pick one enemy, and let the whole team fire on it.
    colour: "#2b5d9b"
    icon: icons/union/union.svg

minions:
  trooper:
    faction: union
    flavor: Counts rounds, counts heads, and counts on the next trooper.
    stats: {up: 10, body_atk: 2, body_def: 4, mind_def: 4, soul_def: 2}
    abilities: [carbine]
    icon: icons/union/trooper.svg
  spotter_drone:
    faction: union
    flavor: By the time you hear it, you are on somebody's map.
    stats: {up: 7, body_def: 6, mind_atk: 3, mind_def: 4, soul_def: 6}
    abilities: [tracer]
    icon: icons/union/spotter_drone.svg
  field_medic:
    faction: union
    flavor: Has heard every last word, and allowed very few of them.
    stats: {up: 9, body_def: 3, mind_def: 6, soul_def: 4}
    abilities: [carbine, field_dressing]
    icon: icons/union/field_medic.svg
  marksman:
    faction: union
    flavor: Waits for the others to finish pointing.
    stats: {up: 11, body_atk: 3, body_def: 3, body_boost: 1, mind_def: 5, soul_def: 2}
    abilities: [long_rifle]
    icon: icons/union/volley.svg
  siege_crawler:
    faction: union
    flavor: Slow to arrive and slower to leave.
    stats: {up: 20, body_atk: 4, body_def: 7, body_boost: 1, mind_atk: 3, mind_def: 5, soul_def: 6}
    abilities: [autocannon]
    icon: icons/union/siege_crawler.svg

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
