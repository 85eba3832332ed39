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
    icon: icons/training/pinned.svg
  beam:
    extends: [damaging, target]
    faction: training
    values: {up: 2, range: long, aspect: mind, mag: 3, per_boost: 2}
    icon: icons/training/whisperer.svg
  burst:
    extends: [damaging, area]
    faction: training
    values: {up: 3, range: long, area: circle, mag: 2}
    icon: icons/training/flux_spawn.svg
  spray:
    extends: [damaging, area]
    faction: training
    values: {up: 2, range: touch, area: cone, mag: 1}
    icon: icons/training/hot_blooded.svg
  sweep:
    extends: [damaging, area]
    faction: training
    values: {up: 3, range: short, area: line, mag: 1, roll: false}
    icon: icons/training/war_hound.svg
  ignite:
    extends: [bane, target]
    faction: training
    values: {up: 2, range: short, gives: burning}
    icon: icons/training/zealous.svg
  snare:
    extends: [bane, target]
    faction: training
    values: {up: 1, range: short, gives: snared}
    icon: icons/training/lamed.svg
  sap:
    extends: [bane, target]
    faction: training
    values: {up: 1, range: short, aspect: soul, gives: sapped}
    icon: icons/training/pass.svg
  bolster:
    extends: [aid, ally]
    faction: training
    values: {up: 1, range: touch, gives: bolstered}
    icon: icons/training/directed.svg
  mend:
    extends: [restoring, ally]
    faction: training
    values: {up: 2, range: touch, mag: 3}
    icon: icons/training/serene.svg
  brace:
    extends: [aid, self]
    faction: training
    type: free
    values: {up: 1, gives: braced}
    icon: icons/training/aegis.svg
  volley:
    extends: [damaging, target, joint]
    faction: training
    values: {up: 2, range: long, mag: 6}
    icon: icons/training/volley.svg

statuses:
  burning:
    extends: condition
    faction: training
    values: {overcome: 12, damage: 1}
    each_round:
      - lose: {up: damage}
    icon: icons/training/zealous.svg
  snared:
    extends: condition
    faction: training
    values: {overcome: 14}
    forbid: {moving: true}
    icon: icons/training/lamed.svg
  sapped:
    extends: drain
    faction: training
    values: {rounds: 2, penalty: 2}
    modify:
      body_def: {minus: penalty}
    icon: icons/training/pass.svg
  bolstered:
    extends: aid
    faction: training
    values: {rounds: 2, bonus: 2}
    modify:
      body_atk: {plus: bonus}
    icon: icons/training/directed.svg
  braced:
    extends: aid
    faction: training
    values: {rounds: 1, bonus: 1}
    modify:
      body_def: {plus: bonus}
    icon: icons/training/aegis.svg
