# `plus`, `minus` and `times` combine with other mods' changes. A plain value replaces the game's.
patch:
  classes:
    warrior:
      stats:
        hp: {plus: 15}
        attack_dmg: {plus: 3}
    knight:
      stats: {hit: 85}
      values: {defend_hp: 8}
  spells:
    lightning:
      cost: {mp: {times: 5/4}}
    fireball:
      values: {damage: 20-45}
    magic_arrow:
      cost: {mp: {plus: 5}}
  statuses:
    poison:
      values: {damage: 2}
