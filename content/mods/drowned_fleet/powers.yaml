powers:
  boat_hook:
    extends: [damaging, target]
    faction: fleet
    exclusive: true
    values: {range: touch, mag: 3, per_boost: 1}
  flintlock:
    extends: [damaging, target]
    faction: fleet
    exclusive: true
    values: {range: short, mag: 2, per_boost: 1}
  lure:
    extends: [damaging, target]
    faction: fleet
    exclusive: true
    notes: "[Anyone who hears it will walk toward the nearest water.]"
    values: {range: long, aspect: mind, mag: 2}
  # This one does nothing to a Battler directly, so it has steps of its own and extends no type.
  high_tide:
    faction: fleet
    type: free
    exclusive: true
    values: {up: 0}
    choose:
      at: {cells: any, within: short, holding: enemy}
    do:
      - give: flooded
        at: at
  # An ordinary card, with one more step for each Battler that it hits.
  breaker:
    extends: [damaging, area]
    faction: fleet
    values: {up: 3, range: touch, area: line, mag: 1}
    steps:
      effect:
        add:
          - give: flooded
            at: battler
  broadside:
    extends: [damaging, area, joint]
    faction: fleet
    values: {up: 3, range: short, area: line, mag: 4}
  undertow:
    extends: [bane, target]
    faction: fleet
    values: {up: 2, range: long, aspect: soul, gives: floundering}
  grog:
    extends: [restoring, ally]
    faction: fleet
    values: {up: 1, range: touch, mag: 3}

statuses:
  flooded:
    faction: fleet
    held_by: area
    values: {rounds: 2, damage: 1}
    lasts: {rounds: rounds}
    again: restart
    each_round:
      - if: {piece: self, except: {tagged: drowned}}
        then:
          - lose: {up: damage}
    icon: icons/siren.svg
  floundering:
    extends: condition
    faction: fleet
    adjective: true
    values: {overcome: 16, aspect: soul}
    forbid: {moving: true}
    icon: icons/floundering.svg
