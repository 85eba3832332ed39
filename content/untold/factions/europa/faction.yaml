factions:
  europa:
    name: Novus Europa
    flavor: Old vows, and new engines to keep them with.
    notes: >-
      Europa's mechanic is the Aegis, a field that takes wounds in its bearer's place. Knights in the Shield Wall
      renew it every round while they stand beside an ally, so keep the line closed, and beware of areas.
    colour: "#1f6f63"
    icon: icons/europa/lead.svg

minions:
  squire:
    faction: europa
    flavor: Carries the spare batteries, and hopes to be noticed.
    stats: {up: 8, body_def: 3, mind_def: 2, soul_def: 4}
    abilities: [arc_blade]
    starts_with: [shield_wall]
    icon: icons/europa/squire.svg
  knight_errant:
    faction: europa
    flavor: The armour is an heirloom. The reactor is not.
    stats: {up: 13, body_atk: 1, body_def: 4, body_boost: 1, mind_def: 2, soul_def: 5}
    abilities: [arc_blade]
    starts_with: [shield_wall]
    icon: icons/europa/knight_errant.svg
  arbalester:
    faction: europa
    flavor: Winds, prays, looses.
    stats: {up: 9, body_atk: 2, body_def: 2, mind_def: 3, soul_def: 4}
    abilities: [coil_bolt]
    icon: icons/europa/arbalester.svg
  artificer:
    faction: europa
    flavor: Holds that any miracle can be serviced.
    stats: {up: 9, body_def: 2, mind_atk: 2, mind_def: 5, mind_boost: 1, soul_def: 4}
    abilities: [discharge]
    icon: icons/europa/swap.svg
  bastion:
    faction: europa
    flavor: A keep that goes to the siege.
    stats: {up: 20, body_atk: 2, body_def: 6, body_boost: 2, soul_atk: 2, soul_def: 1}
    abilities: [arc_blade]
    starts_with: [shield_wall]
    icon: icons/europa/bastion.svg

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
  europa_levy:
    name: Europan Levy
    faction: europa
    # For a Battle of three or four, in which nobody spends blows on a whole Shield Wall
    total: 60
    pieces:
      pip: {class: squire, at: f3, powers: [shield_bash]}
      ilse: {class: arbalester, at: r1, powers: [pinning_bolt], spare: 3}
      gert: {class: arbalester, at: r3, powers: [pinning_bolt], spare: 3}
      benedek: {class: artificer, at: r4, powers: [project_aegis]}
      oda: {class: arbalester, at: r5, powers: [pinning_bolt], spare: 2}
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
