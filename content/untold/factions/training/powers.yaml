powers:
  jab:
    extends: [damaging, target]
    faction: training
    exclusive: true
    values: {range: touch, mag: 2, per_boost: 1}
  dart:
    extends: [damaging, target]
    faction: training
    values: {up: 1, range: short, mag: 2}
  beam:
    extends: [damaging, target]
    faction: training
    values: {up: 2, range: long, aspect: mind, mag: 3, per_boost: 2}
  burst:
    extends: [damaging, area]
    faction: training
    values: {up: 3, range: long, area: circle, mag: 2}
  spray:
    extends: [damaging, area]
    faction: training
    values: {up: 2, range: touch, area: cone, mag: 1}
  sweep:
    extends: [damaging, area]
    faction: training
    values: {up: 3, range: short, area: line, mag: 1, roll: false}
  ignite:
    extends: [bane, target]
    faction: training
    values: {up: 2, range: short, gives: burning}
  snare:
    extends: [bane, target]
    faction: training
    values: {up: 1, range: short, gives: snared}
  sap:
    extends: [bane, target]
    faction: training
    values: {up: 1, range: short, aspect: soul, gives: sapped}
  bolster:
    extends: [aid, ally]
    faction: training
    values: {up: 1, range: touch, gives: bolstered}
  mend:
    extends: [restoring, ally]
    faction: training
    values: {up: 2, range: touch, mag: 3}
  brace:
    extends: [aid, self]
    faction: training
    type: free
    values: {up: 1, gives: braced}
  volley:
    extends: [damaging, target, joint]
    faction: training
    values: {up: 2, range: long, mag: 6}

statuses:
  burning:
    extends: condition
    faction: training
    values: {overcome: 12, damage: 1}
    each_round:
      - lose: {up: damage}
  snared:
    extends: condition
    faction: training
    values: {overcome: 14}
    forbid: {moving: true}
  sapped:
    extends: drain
    faction: training
    values: {rounds: 2, penalty: 2}
    modify:
      body_def: {minus: penalty}
  bolstered:
    extends: aid
    faction: training
    values: {rounds: 2, bonus: 2}
    modify:
      body_atk: {plus: bonus}
  braced:
    extends: aid
    faction: training
    values: {rounds: 1, bonus: 1}
    modify:
      body_def: {plus: bonus}
