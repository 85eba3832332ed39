factions:
  flux:
    name: Flux Horrors
    flavor: Cut one down, and count again.
    notes: >-
      The Horrors' mechanic is Spawning. An Unstable Horror leaves a Flux Spawn in its slot when it falls, and some
      can Bud more while they live. Each Spawn is another Turn a round, so the Horrors win long fights.
    colour: "#6d3a8c"
    icon: icons/flux/flux.svg

minions:
  lasher:
    faction: flux
    flavor: Mostly arm.
    stats: {up: 10, body_atk: 2, body_def: 3, mind_def: 2, soul_def: 2}
    abilities: [lash]
    starts_with: [unstable]
    icon: icons/flux/flux.svg
  whisperer:
    faction: flux
    flavor: It knows your name, and says it from the inside.
    stats: {up: 9, body_def: 3, mind_atk: 2, mind_def: 5, soul_def: 2}
    abilities: [whisper]
    icon: icons/flux/whisperer.svg
  bile_sac:
    faction: flux
    flavor: Best dealt with from a distance, and upwind.
    stats: {up: 8, body_atk: 1, body_def: 3, mind_def: 2, soul_atk: 1, soul_def: 2}
    abilities: [spit]
    starts_with: [unstable]
    icon: icons/flux/hot_blooded.svg
  gaping_maw:
    faction: flux
    flavor: Nobody has found the rest of it.
    stats: {up: 16, body_atk: 3, body_def: 4, body_boost: 1, mind_def: 2, soul_def: 2}
    abilities: [devour]
    starts_with: [unstable]
    icon: icons/flux/gaping_maw.svg
  brood_mother:
    faction: flux
    flavor: Loves all her children, and cannot tell them from herself.
    stats: {up: 18, body_def: 6, mind_atk: 3, mind_def: 2, soul_atk: 5, soul_def: 5, soul_boost: 1}
    abilities: [whisper, bud]
    starts_with: [unstable]
    icon: icons/flux/brood_mother.svg
  flux_spawn:
    faction: flux
    flavor: Born hungry, a moment ago.
    fielded: false
    stats: {up: 2}
    abilities: [spit]
    icon: icons/flux/flux_spawn.svg

teams:
  flux_outbreak:
    name: Flux Outbreak
    faction: flux
    total: 60
    pieces:
      gullet: {class: gaping_maw, at: f3, powers: [reknit]}
      coil: {class: lasher, at: f2, powers: [acid_spray]}
      knot: {class: lasher, at: f4, reserve: [acid_spray]}
      murmur: {class: whisperer, at: r2, powers: [unravel]}
      blister: {class: bile_sac, at: r4, powers: [wither]}
  flux_tide:
    name: Flux Tide
    faction: flux
    total: 100
    pieces:
      gullet: {class: gaping_maw, at: f3, powers: [reknit]}
      coil: {class: lasher, at: f2, powers: [acid_spray]}
      knot: {class: lasher, at: f4, reserve: [acid_spray], spare: 2}
      matron: {class: brood_mother, at: r3, powers: [flux_storm]}
      murmur: {class: whisperer, at: r1, powers: [unravel]}
      mutter: {class: whisperer, at: r5, reserve: [unravel], spare: 2}
      blister: {class: bile_sac, at: r4, powers: [wither], reserve: [acid_spray], spare: 5}
