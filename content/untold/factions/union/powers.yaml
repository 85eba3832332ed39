powers:
  # A Damaging Power that then leaves a Mark.
  marking:
    abstract: true
    extends: damaging
    steps:
      effect:
        add:
          - give: marked
            who: battler

  carbine:
    extends: [marking, target]
    faction: union
    exclusive: true
    values: {range: short, mag: 2, per_boost: 1}
  tracer:
    extends: [marking, target]
    faction: union
    exclusive: true
    values: {range: long, aspect: mind, mag: 1}
  long_rifle:
    extends: [damaging, target]
    faction: union
    exclusive: true
    notes: "[Out of combat, the scope doubles as a spyglass.]"
    values: {range: long, mag: 2, per_boost: 1}
  autocannon:
    extends: [marking, area]
    faction: union
    exclusive: true
    values: {range: short, area: line, mag: 2, per_boost: 1}
  paint_target:
    extends: [bane, target]
    faction: union
    type: free
    flavor: A small red dot, and a short future.
    values: {up: 2, range: long, aspect: mind, gives: marked}
  frag_grenade:
    extends: [damaging, area]
    faction: union
    notes: "[It also opens any door that is not a vault's.]"
    values: {up: 3, range: short, area: circle, mag: 2}
  flashbang:
    extends: [bane, area]
    faction: union
    values: {up: 2, range: short, area: cone, aspect: mind, gives: dazzled}
  shredder_round:
    extends: [bane, target]
    faction: union
    values: {up: 2, range: long, gives: breached}
  airstrike:
    extends: [damaging, area, joint]
    faction: union
    flavor: One reads out the numbers. The other checks them twice.
    values: {up: 4, range: long, area: line, mag: 4}
  field_dressing:
    extends: [restoring, ally]
    faction: union
    values: {up: 2, range: touch, mag: 4}
  smoke_screen:
    extends: [aid, ally_area]
    faction: union
    notes: "[The cloud can be seen from a day's march away.]"
    values: {up: 2, range: short, area: circle, gives: concealed}

statuses:
  marked:
    extends: drain
    faction: union
    values: {rounds: 1, extra_damage: 1}
    again: stack
    most_stacks: 2
    modify_loss:
      up: {plus: extra_damage}
    icon: icons/union/volley.svg
  dazzled:
    extends: condition
    faction: union
    values: {overcome: 14, aspect: mind, penalty: 4}
    modify:
      body_atk: {minus: penalty}
      body_def: {minus: penalty}
    icon: icons/union/whisperer.svg
  breached:
    extends: drain
    faction: union
    values: {rounds: 3, penalty: 4}
    modify:
      body_def: {minus: penalty}
    icon: icons/union/pass.svg
  concealed:
    extends: aid
    faction: union
    values: {rounds: 2, bonus: 4}
    modify:
      body_def: {plus: bonus}
    icon: icons/union/concealed.svg
