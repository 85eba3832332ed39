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
    icon: icons/churl/hot_blooded.svg
  fury:
    faction: churl
    values: {bonus: 1}
    again: stack
    most_stacks: 3
    modify:
      body_boost: {plus: bonus}
    icon: icons/churl/zealous.svg
  lamed:
    extends: condition
    faction: churl
    values: {overcome: 17, penalty: 3}
    forbid: {moving: true}
    modify:
      body_def: {minus: penalty}
    icon: icons/churl/lamed.svg
  roused:
    extends: aid
    faction: churl
    values: {rounds: 1, bonus: 1}
    modify:
      body_atk: {plus: bonus}
    icon: icons/churl/directed.svg
