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
    icon: "M0.5 11L3.1 11C3.5 6.8 6.8 3.5 11 3.1L11 0.5L13 0.5L13 3.1C17.2 3.5 20.5 6.8 20.9 11L23.5 11L23.5 13L20.9 13C20.5 17.2 17.2 20.5 13 20.9L13 23.5L11 23.5L11 20.9C6.8 20.5 3.5 17.2 3.1 13L0.5 13ZM4.9 13C5.3 16.2 7.8 18.7 11 19.1L11 16.5L13 16.5L13 19.1C16.2 18.7 18.7 16.2 19.1 13L16.5 13L16.5 11L19.1 11C18.7 7.8 16.2 5.3 13 4.9L13 7.5L11 7.5L11 4.9C7.8 5.3 5.3 7.8 4.9 11L7.5 11L7.5 13ZM10 12C10 10.9 10.9 10 12 10C13.1 10 14 10.9 14 12C14 13.1 13.1 14 12 14C10.9 14 10 13.1 10 12Z"
  dazzled:
    extends: condition
    faction: union
    values: {overcome: 14, aspect: mind, penalty: 4}
    modify:
      body_atk: {minus: penalty}
      body_def: {minus: penalty}
    icon: "M0.5 12Q6.2 5 12 5Q17.8 5 23.5 12Q17.8 19 12 19Q6.2 19 0.5 12ZM7.2 12C7.2 14.7 9.3 16.8 12 16.8C14.7 16.8 16.8 14.7 16.8 12C16.8 9.3 14.7 7.2 12 7.2C9.3 7.2 7.2 9.3 7.2 12ZM9.3 12C9.3 10.5 10.5 9.3 12 9.3C13.5 9.3 14.7 10.5 14.7 12C14.7 13.5 13.5 14.7 12 14.7C10.5 14.7 9.3 13.5 9.3 12Z"
  breached:
    extends: drain
    faction: union
    values: {rounds: 3, penalty: 4}
    modify:
      body_def: {minus: penalty}
    icon: "M12 22L4 13.5L9 13.5L9 2L15 2L15 13.5L20 13.5Z"
  concealed:
    extends: aid
    faction: union
    values: {rounds: 2, bonus: 4}
    modify:
      body_def: {plus: bonus}
    icon: "M1 7Q6.5 1 12 6Q17.5 11 23 5L23 9.5Q17.5 15.5 12 10.5Q6.5 5.5 1 11.5ZM1 15.5Q6.5 9.5 12 14.5Q17.5 19.5 23 13.5L23 18Q17.5 24 12 19Q6.5 14 1 20Z"
