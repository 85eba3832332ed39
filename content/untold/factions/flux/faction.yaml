factions:
  flux:
    name: Flux Horrors
    flavor: Cut one down, and count again.
    notes: >-
      The Horrors' mechanic is Spawning. An Unstable Horror leaves a Flux Spawn in its slot when it falls, and some
      can Bud more while they live. Each Spawn is another Turn a round, so the Horrors win long fights.
    colour: "#6d3a8c"
    icon: "M5 22.5Q3.5 16 9.5 12.5Q15 9.5 14.3 6.5Q13.5 4 11 4.8Q10.4 5.1 10.2 5.5Q9.7 6.4 10.6 8Q8.1 7.4 7.5 6Q7.1 5.1 7.5 3.8Q9 0.6 13.5 1.2Q19.5 2.5 19.3 8.5Q19 12.5 15.5 16Q13 19 16.5 22.5ZM8.7 20C8.7 20.7 9.3 21.3 10 21.3C10.7 21.3 11.3 20.7 11.3 20C11.3 19.3 10.7 18.7 10 18.7C9.3 18.7 8.7 19.3 8.7 20ZM9.7 16.2C9.7 16.9 10.3 17.5 11 17.5C11.7 17.5 12.3 16.9 12.3 16.2C12.3 15.5 11.7 14.9 11 14.9C10.3 14.9 9.7 15.5 9.7 16.2ZM13.2 12.6C13.2 13.2 13.7 13.7 14.3 13.7C14.9 13.7 15.4 13.2 15.4 12.6C15.4 12 14.9 11.5 14.3 11.5C13.7 11.5 13.2 12 13.2 12.6ZM15.7 8C15.7 8.5 16.1 8.9 16.6 8.9C17.1 8.9 17.5 8.5 17.5 8C17.5 7.5 17.1 7.1 16.6 7.1C16.1 7.1 15.7 7.5 15.7 8Z"

minions:
  lasher:
    faction: flux
    flavor: Mostly arm.
    stats: {up: 10, body_atk: 2, body_def: 3, mind_def: 2, soul_def: 2}
    abilities: [lash]
    starts_with: [unstable]
    icon: "M5 22.5Q3.5 16 9.5 12.5Q15 9.5 14.3 6.5Q13.5 4 11 4.8Q10.4 5.1 10.2 5.5Q9.7 6.4 10.6 8Q8.1 7.4 7.5 6Q7.1 5.1 7.5 3.8Q9 0.6 13.5 1.2Q19.5 2.5 19.3 8.5Q19 12.5 15.5 16Q13 19 16.5 22.5ZM8.7 20C8.7 20.7 9.3 21.3 10 21.3C10.7 21.3 11.3 20.7 11.3 20C11.3 19.3 10.7 18.7 10 18.7C9.3 18.7 8.7 19.3 8.7 20ZM9.7 16.2C9.7 16.9 10.3 17.5 11 17.5C11.7 17.5 12.3 16.9 12.3 16.2C12.3 15.5 11.7 14.9 11 14.9C10.3 14.9 9.7 15.5 9.7 16.2ZM13.2 12.6C13.2 13.2 13.7 13.7 14.3 13.7C14.9 13.7 15.4 13.2 15.4 12.6C15.4 12 14.9 11.5 14.3 11.5C13.7 11.5 13.2 12 13.2 12.6ZM15.7 8C15.7 8.5 16.1 8.9 16.6 8.9C17.1 8.9 17.5 8.5 17.5 8C17.5 7.5 17.1 7.1 16.6 7.1C16.1 7.1 15.7 7.5 15.7 8Z"
  whisperer:
    faction: flux
    flavor: It knows your name, and says it from the inside.
    stats: {up: 9, body_def: 3, mind_atk: 2, mind_def: 5, soul_def: 2}
    abilities: [whisper]
    icon: "M0.5 12Q6.2 5 12 5Q17.8 5 23.5 12Q17.8 19 12 19Q6.2 19 0.5 12ZM7.2 12C7.2 14.7 9.3 16.8 12 16.8C14.7 16.8 16.8 14.7 16.8 12C16.8 9.3 14.7 7.2 12 7.2C9.3 7.2 7.2 9.3 7.2 12ZM9.3 12C9.3 10.5 10.5 9.3 12 9.3C13.5 9.3 14.7 10.5 14.7 12C14.7 13.5 13.5 14.7 12 14.7C10.5 14.7 9.3 13.5 9.3 12Z"
  bile_sac:
    faction: flux
    flavor: Best dealt with from a distance, and upwind.
    stats: {up: 8, body_atk: 1, body_def: 3, mind_def: 2, soul_atk: 1, soul_def: 2}
    abilities: [spit]
    starts_with: [unstable]
    icon: "M12 1.5Q19.5 10.5 19.5 15C19.5 19.1 16.1 22.5 12 22.5C7.9 22.5 4.5 19.1 4.5 15Q4.5 10.5 12 1.5Z"
  gaping_maw:
    faction: flux
    flavor: Nobody has found the rest of it.
    stats: {up: 16, body_atk: 3, body_def: 4, body_boost: 1, mind_def: 2, soul_def: 2}
    abilities: [devour]
    starts_with: [unstable]
    icon: "M1 11Q2 2 12 2Q22 2 23 11L20 7.5L17.5 12L14.8 7L12 12L9.2 7L6.5 12L4 7.5ZM1 13L4 12.5L6.5 17L9.2 12.5L12 17L14.8 12.5L17.5 17L20 12.5L23 13Q22 22 12 22Q2 22 1 13Z"
  brood_mother:
    faction: flux
    flavor: Loves all her children, and cannot tell them from herself.
    stats: {up: 18, body_def: 6, mind_atk: 3, mind_def: 2, soul_atk: 5, soul_def: 5, soul_boost: 1}
    abilities: [whisper, bud]
    starts_with: [unstable]
    icon: "M12 1.5Q20 4.5 20 14.5Q19.5 22.5 12 22.5Q4.5 22.5 4 14.5Q4 4.5 12 1.5ZM6 12L6 14L9 16.5L12 13.5L15 16.5L18 14L18 12L15 14.3L12 11.3L9 14.3Z"
  flux_spawn:
    faction: flux
    flavor: Born hungry, a moment ago.
    fielded: false
    stats: {up: 2}
    abilities: [spit]
    icon: "M12 0.5L14 6L18.8 2.7L17.1 8.3L22.9 8.4L18.3 12L22.9 15.6L17.1 15.7L18.8 21.3L14 18L12 23.5L10 18L5.2 21.3L6.9 15.7L1.1 15.6L5.7 12L1.1 8.4L6.9 8.3L5.2 2.7L10 6Z"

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
