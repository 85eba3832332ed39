factions:
  fleet:
    name: The Drowned Fleet
    flavor: They went down with the ship, and brought the sea back with them.
    notes: >-
      The Fleet's mechanic is Flooding. A flooded slot wounds whoever stands in it when the round ends, unless that
      Battler is one of the Drowned. Enemies must spend their Move Actions to stay dry.
    colour: "#22657f"
    icon: "M10.7 2L13.3 2L13.3 6L17 6L17 8.3L13.3 8.3L13.3 19Q17.5 18.3 18.5 15.3L16.5 15L21.5 11L22 17L20.7 16Q18.5 21.5 12 22.5Q5.5 21.5 3.3 16L2 17L2.5 11L7.5 15L5.5 15.3Q6.5 18.3 10.7 19L10.7 8.3L7 8.3L7 6L10.7 6Z"

minions:
  sailor:
    abstract: true
    faction: fleet
    tags: [drowned]

  deckhand:
    extends: sailor
    flavor: Still owed a month's pay.
    stats: {up: 10, body_atk: 3, body_def: 1}
    abilities: [boat_hook]
    icon: "M14 1.5L17 1.5L17 15.5Q16.5 22.5 10.5 22.5Q4.5 22.5 4 15.5L4 9.5L9.5 15L7 15Q7 19.5 10.5 19.5Q14 19.5 14 15Z"
  powder_monkey:
    extends: sailor
    flavor: The powder is wet. It does not seem to matter.
    stats: {up: 8, body_atk: 2, body_def: 2}
    abilities: [flintlock]
    icon: "M12 0.5L14 6L18.8 2.7L17.1 8.3L22.9 8.4L18.3 12L22.9 15.6L17.1 15.7L18.8 21.3L14 18L12 23.5L10 18L5.2 21.3L6.9 15.7L1.1 15.6L5.7 12L1.1 8.4L6.9 8.3L5.2 2.7L10 6Z"
  siren:
    extends: sailor
    flavor: The reason for the wreck, and now one of the crew.
    stats: {up: 9, mind_atk: 4, mind_def: 2, soul_def: 1}
    abilities: [lure]
    icon: "M1 7Q6.5 1 12 6Q17.5 11 23 5L23 9.5Q17.5 15.5 12 10.5Q6.5 5.5 1 11.5ZM1 15.5Q6.5 9.5 12 14.5Q17.5 19.5 23 13.5L23 18Q17.5 24 12 19Q6.5 14 1 20Z"
  tide_caller:
    extends: sailor
    flavor: Keeps the moon's timetable in her head.
    stats: {up: 10, body_atk: 2, soul_atk: 3, soul_def: 3}
    abilities: [flintlock, high_tide]
    icon: "M12 1.5Q19.5 10.5 19.5 15C19.5 19.1 16.1 22.5 12 22.5C7.9 22.5 4.5 19.1 4.5 15Q4.5 10.5 12 1.5Z"
  barnacled_captain:
    extends: sailor
    flavor: Has not left his post in a century, and could not.
    stats: {up: 17, body_atk: 4, body_def: 3, body_boost: 1}
    abilities: [boat_hook]
    icon: "M10.7 2L13.3 2L13.3 6L17 6L17 8.3L13.3 8.3L13.3 19Q17.5 18.3 18.5 15.3L16.5 15L21.5 11L22 17L20.7 16Q18.5 21.5 12 22.5Q5.5 21.5 3.3 16L2 17L2.5 11L7.5 15L5.5 15.3Q6.5 18.3 10.7 19L10.7 8.3L7 8.3L7 6L10.7 6Z"

teams:
  fleet_landing:
    name: Landing Party
    faction: fleet
    total: 60
    pieces:
      vane: {class: barnacled_captain, at: f3}
      jory: {class: deckhand, at: f2}
      nip: {class: powder_monkey, at: f4, powers: [broadside]}
      lorelei: {class: siren, at: r2}
      maren: {class: tide_caller, at: r4, powers: [undertow], reserve: [grog], spare: 1}
  fleet_armada:
    name: Sunken Armada
    faction: fleet
    total: 100
    pieces:
      vane: {class: barnacled_captain, at: f3, powers: [breaker]}
      jory: {class: deckhand, at: f2, powers: [grog]}
      tam: {class: deckhand, at: f4, powers: [grog]}
      nip: {class: powder_monkey, at: f1, powers: [broadside]}
      tuck: {class: powder_monkey, at: r3, reserve: [broadside], spare: 3}
      lorelei: {class: siren, at: r2, powers: [undertow]}
      maren: {class: tide_caller, at: r4, powers: [undertow]}
      ysolde: {class: tide_caller, at: r5, reserve: [undertow], spare: 3}

templates:
  fleet_v_union:
    name: Drowned Fleet against Union
    armies: [fleet_landing, union_patrol]
  fleet_v_churl_large:
    name: Drowned Fleet against Churls, in Force
    armies: [fleet_armada, churl_horde]
