powers:
  lash:
    extends: [damaging, target]
    faction: flux
    exclusive: true
    values: {range: touch, mag: 3, per_boost: 1}
  spit:
    extends: [damaging, target]
    faction: flux
    exclusive: true
    values: {range: short, mag: 2}
  whisper:
    extends: [damaging, target]
    faction: flux
    exclusive: true
    notes: "[The target dreams of the Horror every night for a week.]"
    values: {range: long, aspect: mind, mag: 2, per_boost: 1}
  devour:
    extends: [damaging, target]
    faction: flux
    exclusive: true
    values: {range: touch, mag: 3, per_boost: 1, healing: 1}
    steps:
      effect:
        add:
          - gain: {up: healing}
  bud:
    faction: flux
    type: free
    exclusive: true
    flavor: A little of herself, set aside for later.
    values: {up: 0, flesh: 2, least_up: 6}
    requires: {check: self.up, at_least: least_up}
    choose:
      to: {cells: empty, within: {range: 1, line: orthogonal}}
    do:
      - lose: {up: flesh}
      - summon: flux_spawn
        at: to
  acid_spray:
    extends: [damaging, area]
    faction: flux
    notes: "[Given an hour, it eats through a steel plate.]"
    values: {up: 2, range: touch, area: cone, mag: 2}
  flux_storm:
    extends: [damaging, area]
    faction: flux
    flavor: For a moment, everything is something else.
    values: {up: 4, range: long, area: circle, aspect: soul, mag: 1, per_boost: 1}
  unravel:
    extends: [bane, target]
    faction: flux
    values: {up: 2, range: long, aspect: mind, gives: unravelling}
  wither:
    extends: [bane, area]
    faction: flux
    values: {up: 1, range: short, area: line, aspect: soul, gives: withered}
  reknit:
    extends: [restoring, self]
    faction: flux
    type: free
    values: {up: 2, mag: 1}

statuses:
  unstable:
    faction: flux
    adjective: true
    triggers:
      - when: defeated
        do:
          - summon: flux_spawn
            at: self
    icon: icons/flux/flux_spawn.svg
  unravelling:
    extends: condition
    faction: flux
    adjective: true
    values: {overcome: 16, aspect: mind, damage: 2}
    each_round:
      - lose: {up: damage}
    icon: icons/flux/unravelling.svg
  withered:
    extends: drain
    faction: flux
    values: {rounds: 2, penalty: 2}
    modify:
      body_atk: {minus: penalty}
      body_def: {minus: penalty}
    icon: icons/flux/withered.svg
