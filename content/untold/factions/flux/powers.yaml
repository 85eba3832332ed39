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
    icon: "M12 0.5L14 6L18.8 2.7L17.1 8.3L22.9 8.4L18.3 12L22.9 15.6L17.1 15.7L18.8 21.3L14 18L12 23.5L10 18L5.2 21.3L6.9 15.7L1.1 15.6L5.7 12L1.1 8.4L6.9 8.3L5.2 2.7L10 6Z"
  unravelling:
    extends: condition
    faction: flux
    adjective: true
    values: {overcome: 16, aspect: mind, damage: 2}
    each_round:
      - lose: {up: damage}
    icon: "M11.4 13Q11.4 12.5 11.6 11.9Q11.8 11.4 12.2 11.1Q12.6 10.7 13.1 10.5Q13.6 10.2 14.2 10.2Q14.7 10.2 15.3 10.5Q15.8 10.7 16.1 11.1Q16.5 11.4 16.7 11.9Q17 12.5 17 13Q17 14 16.6 15Q16.2 15.9 15.5 16.6Q14.8 17.2 13.9 17.6Q13 18 12 18Q11 18 10 17.6Q9.1 17.2 8.4 16.6Q7.8 15.9 7.4 15Q7 14 7 13Q7 11.6 7.6 10.2Q8.1 8.9 9.1 7.9Q10.1 6.9 11.4 6.4Q12.7 5.8 14.2 5.8Q15.6 5.8 17 6.4Q18.3 6.9 19.3 7.9Q20.3 8.9 20.8 10.2Q21.4 11.6 21.4 13Q21.4 15 20.6 16.7Q19.9 18.4 18.6 19.7Q17.3 21.1 15.6 21.8Q13.8 22.5 11.9 22.5Q9.9 22.5 8.2 21.8Q6.5 21.1 5.2 19.7Q3.8 18.4 3.1 16.7Q2.4 15 2.4 13Q2.4 10.7 3.3 8.5Q4.2 6.4 5.8 4.8Q7.4 3.2 9.5 2.3Q11.6 1.4 14 1.4L14 3.6Q12.1 3.6 10.3 4.4Q8.6 5.1 7.3 6.4Q6 7.7 5.3 9.4Q4.6 11.1 4.6 13Q4.6 14.5 5.1 15.9Q5.7 17.2 6.7 18.2Q7.7 19.2 9 19.7Q10.4 20.3 11.9 20.3Q13.4 20.3 14.7 19.7Q16 19.2 17 18.2Q18 17.2 18.6 15.9Q19.2 14.5 19.2 13Q19.2 12 18.8 11.1Q18.4 10.2 17.7 9.5Q17 8.8 16.1 8.4Q15.2 8 14.2 8Q13.2 8 12.2 8.4Q11.3 8.8 10.7 9.5Q10 10.2 9.6 11.1Q9.2 12 9.2 13Q9.2 13.6 9.4 14.1Q9.6 14.6 10 15Q10.4 15.4 10.9 15.6Q11.4 15.8 12 15.8Q12.5 15.8 13.1 15.6Q13.6 15.4 13.9 15Q14.3 14.6 14.5 14.1Q14.8 13.6 14.8 13Q14.8 12.8 14.6 12.6Q14.4 12.4 14.2 12.4Q13.9 12.4 13.8 12.6Q13.6 12.8 13.6 13Z"
  withered:
    extends: drain
    faction: flux
    values: {rounds: 2, penalty: 2}
    modify:
      body_atk: {minus: penalty}
      body_def: {minus: penalty}
    icon: "M12 2Q21 2 21 11Q21 15.5 17 17L17 22L14.3 22L14.3 19L13.2 19L13.2 22L10.8 22L10.8 19L9.7 19L9.7 22L7 22L7 17Q3 15.5 3 11Q3 2 12 2ZM5.9 11.3C5.9 12.6 7 13.7 8.3 13.7C9.6 13.7 10.7 12.6 10.7 11.3C10.7 10 9.6 8.9 8.3 8.9C7 8.9 5.9 10 5.9 11.3ZM13.3 11.3C13.3 12.6 14.4 13.7 15.7 13.7C17 13.7 18.1 12.6 18.1 11.3C18.1 10 17 8.9 15.7 8.9C14.4 8.9 13.3 10 13.3 11.3ZM12 13.6L10.6 16.5L13.4 16.5Z"
