powers:
  hatchet:
    extends: [damaging, target]
    faction: churl
    exclusive: true
    values: {range: touch, mag: 3, per_boost: 1}
  javelin:
    extends: [damaging, target]
    faction: churl
    exclusive: true
    values: {range: short, mag: 3, per_boost: 1}
  maul:
    extends: [damaging, target]
    faction: churl
    exclusive: true
    notes: "[The hound can follow whatever it has bitten across any country.]"
    values: {range: touch, mag: 3}
  dirge:
    extends: [damaging, target]
    faction: churl
    exclusive: true
    values: {range: long, aspect: soul, mag: 2, per_boost: 1}
  rampage:
    extends: [damaging, area]
    faction: churl
    flavor: It is over quickly, and nobody remembers it well.
    values: {up: 3, range: touch, area: line, mag: 1, per_boost: 2}
    do:
      add:
        - clear: fury
  stampede:
    extends: [damaging, area, joint]
    faction: churl
    values: {up: 3, range: touch, area: cone, mag: 4, per_boost: 1}
  blood_oath:
    faction: churl
    type: free
    flavor: Sworn on the palm, with the edge.
    values: {up: 2, blood: 1, least_up: 4}
    requires: {check: self.up, at_least: least_up}
    do:
      - lose: {up: blood}
      - give: fury
  drag_down:
    extends: [damaging, target]
    faction: churl
    values: {up: 1, range: long, mag: 2, per_boost: 1}
    steps:
      effect:
        add:
          - push: battler
            direction: forward
  hamstring:
    extends: [bane, target]
    faction: churl
    values: {up: 1, range: touch, gives: lamed}
  war_drums:
    extends: [aid, ally_area]
    faction: churl
    type: free
    notes: "[Any Churl within a valley's length can read the beat as speech.]"
    values: {up: 3, range: short, area: line, gives: roused}

statuses:
  hot_blooded:
    name: Hot-Blooded
    faction: churl
    adjective: true
    triggers:
      - when: loses.up
        do:
          - give: fury
    icon: "M12 1.5Q19.5 10.5 19.5 15C19.5 19.1 16.1 22.5 12 22.5C7.9 22.5 4.5 19.1 4.5 15Q4.5 10.5 12 1.5Z"
  fury:
    faction: churl
    values: {bonus: 1}
    again: stack
    most_stacks: 3
    modify:
      body_boost: {plus: bonus}
    icon: "M12.5 1Q13 5 17 8.5Q20 11.5 20 15Q19.5 22.5 12 22.8Q4.5 22.5 4 15.5Q4 11.5 7 8Q7.3 10.5 9 11.3Q8.3 5 12.5 1ZM12 12.5Q8.3 16 8.5 18Q9 20.7 12 20.7Q15 20.7 15.5 18Q15.7 16 12 12.5Z"
  lamed:
    extends: condition
    faction: churl
    values: {overcome: 17, penalty: 3}
    forbid: {moving: true}
    modify:
      body_def: {minus: penalty}
    icon: "M16.9 1.3L22.7 7.1L14 15.9L12.3 14.3L19.5 7.1L16.9 4.5L9.7 11.7L8.1 10ZM7.4 10.7L9.1 12.3L4.2 17.2L6.8 19.8L11.7 14.9L13.3 16.6L6.8 23.1L0.9 17.2ZM14.2 8.4L15.6 9.8L7.8 17.6L6.4 16.2Z"
  roused:
    extends: aid
    faction: churl
    values: {rounds: 1, bonus: 1}
    modify:
      body_atk: {plus: bonus}
    icon: "M12 2L20 10.5L15 10.5L15 22L9 22L9 10.5L4 10.5Z"
