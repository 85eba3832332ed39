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
    icon: "M8 22.5L8 17.5Q3.5 14.5 3.5 9.5Q4 1.5 12 1.5Q19 1.8 19.5 9L22 13.5L19.6 14.3L19.6 17Q19.5 19 15.5 19L15.5 22.5ZM11.3 4.7L10.1 6.3L8 6L8.3 8.1L6.7 9.3L8.3 10.5L8 12.6L10.1 12.3L11.3 13.9L12.5 12.3L14.6 12.6L14.3 10.5L15.9 9.3L14.3 8.1L14.6 6L12.5 6.3Z"
  automaton:
    extends: race
    flavor: Built for a job that ended long ago.
    stats: {up: 13, body_atk: 1, body_def: 2, mind_def: 2}
    abilities: [piston_fist]
    icon: "M2.4 7.4L11.3 12.3L11.3 22.8L2.4 17.9ZM21.6 7.4L21.6 17.9L12.7 22.8L12.7 12.3ZM12 1.3L21 6.2L12 11.1L3 6.2Z"
  changeling:
    extends: race
    flavor: Went into the Flux as somebody else.
    stats: {up: 8, body_def: 1, soul_atk: 3, soul_def: 2}
    abilities: [hex]
    icon: "M12 0.8Q19.5 5.5 19.8 13.5Q19.8 16 18.5 17.8Q21.5 19.5 22 22.8L2 22.8Q2.5 19.5 5.5 17.8Q4.2 16 4.2 13.5Q4.5 5.5 12 0.8ZM12 6.5Q7 9 6.7 13.5Q7 17.5 12 20.5Q17 17.5 17.3 13.5Q17 9 12 6.5ZM8.2 12L11.3 13.6Q10.5 15 9.3 14.6Q8.2 14.1 8.2 12ZM15.8 12Q15.8 14.1 14.7 14.6Q13.5 15 12.7 13.6Z"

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
