factions:
  fleet:
    name: The Drowned Fleet
    flavor: They went down with the ship, and brought the sea back with them.
    notes: >-
      The Fleet's mechanic is Flooding. A flooded slot wounds whoever stands in it when the round ends, unless that
      Battler is one of the Drowned. Enemies must spend their Move Actions to stay dry.
    colour: "#22657f"
    icon: icons/fleet.svg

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
    icon: icons/deckhand.svg
  powder_monkey:
    extends: sailor
    flavor: The powder is wet. It does not seem to matter.
    stats: {up: 8, body_atk: 2, body_def: 2}
    abilities: [flintlock]
    icon: icons/powder_monkey.svg
  siren:
    extends: sailor
    flavor: The reason for the wreck, and now one of the crew.
    stats: {up: 9, mind_atk: 4, mind_def: 2, soul_def: 1}
    abilities: [lure]
    icon: icons/siren.svg
  tide_caller:
    extends: sailor
    flavor: Keeps the moon's timetable in her head.
    stats: {up: 10, body_atk: 2, soul_atk: 3, soul_def: 3}
    abilities: [flintlock, high_tide]
    icon: icons/tide_caller.svg
  barnacled_captain:
    extends: sailor
    flavor: Has not left his post in a century, and could not.
    stats: {up: 17, body_atk: 4, body_def: 3, body_boost: 1}
    abilities: [boat_hook]
    icon: icons/fleet.svg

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
