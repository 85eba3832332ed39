# A character is a Race, with at most one Aspect Card in each of its slots.
races:
  race:
    abstract: true
    slots: [body, mind, soul]

  human:
    extends: race
    flavor: Good at nothing in particular, and everywhere.
    stats: {up: 10, body_atk: 1, mind_atk: 1, soul_atk: 1, soul_def: 1}
    abilities: [sidearm]
    icon: icons/characters/human.svg
  automaton:
    extends: race
    flavor: Built for a job that ended long ago.
    stats: {up: 13, body_atk: 1, body_def: 2, mind_def: 2}
    abilities: [piston_fist]
    icon: icons/characters/automaton.svg
  changeling:
    extends: race
    flavor: Went into the Flux as somebody else.
    stats: {up: 8, body_def: 1, soul_atk: 3, soul_def: 2}
    abilities: [hex]
    icon: icons/characters/changeling.svg

powers:
  sidearm:
    extends: [damaging, target]
    exclusive: true
    values: {range: short, mag: 2, per_boost: 1}
  piston_fist:
    extends: [damaging, target]
    exclusive: true
    notes: "[It can hold up a falling gate for as long as anyone needs.]"
    values: {range: touch, mag: 3, per_boost: 1}
  hex:
    extends: [damaging, target]
    exclusive: true
    values: {range: long, aspect: soul, mag: 2, per_boost: 1}
