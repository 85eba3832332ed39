powers:
  arc_blade:
    extends: [damaging, target]
    faction: europa
    exclusive: true
    notes: "[Drawn, it lights a hall as well as a torch does.]"
    values: {range: touch, mag: 3, per_boost: 1}
  coil_bolt:
    extends: [damaging, target]
    faction: europa
    exclusive: true
    values: {range: long, mag: 3}
  discharge:
    extends: [damaging, target]
    faction: europa
    exclusive: true
    values: {range: short, aspect: mind, mag: 1, per_boost: 1}
  shield_bash:
    extends: [damaging, target]
    faction: europa
    values: {up: 2, range: touch, mag: 2, per_boost: 1, charge: 2}
    steps:
      effect:
        add:
          - give: aegis
            stacks: charge
  lance_charge:
    extends: [damaging, target, joint]
    faction: europa
    flavor: It takes one to aim the knight.
    values: {up: 3, range: short, mag: 7, per_boost: 2}
  judgement:
    extends: [damaging, area]
    faction: europa
    notes: "[Those whom it passes over are widely taken to be innocent.]"
    values: {up: 4, range: short, area: cone, aspect: soul, mag: 3}
  pinning_bolt:
    extends: [bane, target]
    faction: europa
    values: {up: 1, range: long, gives: pinned}
  project_aegis:
    extends: [aid, ally]
    faction: europa
    type: free
    values: {up: 3, range: short, gives: aegis}
  rally:
    extends: [restoring, ally_area]
    faction: europa
    flavor: The banner is still up. So, then, are you.
    values: {up: 1, range: touch, area: line, mag: 2}

statuses:
  shield_wall:
    faction: europa
    values: {charge: 1}
    each_round:
      - if: {exists: {pieces: ally, within: {range: 1, line: sideways}}}
        then:
          - give: aegis
            stacks: charge
    icon: "M4.5 2L8 2L8 4.5L10.3 4.5L10.3 2L13.7 2L13.7 4.5L16 4.5L16 2L19.5 2L19.5 7.5L17.5 9.5L18.5 22L14.5 22L14.5 17Q12 13 9.5 17L9.5 22L5.5 22L6.5 9.5L4.5 7.5Z"
  aegis:
    faction: europa
    absorbs: up
    again: stack
    most_stacks: 4
    icon: "M12 1.5Q16 4.3 21 4.5L21 11Q21 18.5 12 22.8Q3 18.5 3 11L3 4.5Q8 4.3 12 1.5Z"
  pinned:
    extends: condition
    faction: europa
    values: {overcome: 15}
    forbid:
      moving: true
      using: [damaging]
    icon: "M21.9 2.1L19.1 9.9L17.7 7.5L9.1 16.2L9.1 19.7L5.6 23.2L5.2 18.8L0.8 18.4L4.3 14.9L7.8 14.9L16.5 6.3L14.1 4.9Z"
