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
    icon: icons/europa/bastion.svg
  aegis:
    faction: europa
    absorbs: up
    again: stack
    most_stacks: 4
    icon: icons/europa/aegis.svg
  pinned:
    extends: condition
    faction: europa
    values: {overcome: 15}
    forbid:
      moving: true
      using: [damaging]
    icon: icons/europa/pinned.svg
