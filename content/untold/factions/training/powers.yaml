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
    icon: "M21.9 2.1L19.1 9.9L17.7 7.5L9.1 16.2L9.1 19.7L5.6 23.2L5.2 18.8L0.8 18.4L4.3 14.9L7.8 14.9L16.5 6.3L14.1 4.9Z"
  beam:
    extends: [damaging, target]
    faction: training
    values: {up: 2, range: long, aspect: mind, mag: 3, per_boost: 2}
    icon: "M0.5 12Q6.2 5 12 5Q17.8 5 23.5 12Q17.8 19 12 19Q6.2 19 0.5 12ZM7.2 12C7.2 14.7 9.3 16.8 12 16.8C14.7 16.8 16.8 14.7 16.8 12C16.8 9.3 14.7 7.2 12 7.2C9.3 7.2 7.2 9.3 7.2 12ZM9.3 12C9.3 10.5 10.5 9.3 12 9.3C13.5 9.3 14.7 10.5 14.7 12C14.7 13.5 13.5 14.7 12 14.7C10.5 14.7 9.3 13.5 9.3 12Z"
  burst:
    extends: [damaging, area]
    faction: training
    values: {up: 3, range: long, area: circle, mag: 2}
    icon: "M12 0.5L14 6L18.8 2.7L17.1 8.3L22.9 8.4L18.3 12L22.9 15.6L17.1 15.7L18.8 21.3L14 18L12 23.5L10 18L5.2 21.3L6.9 15.7L1.1 15.6L5.7 12L1.1 8.4L6.9 8.3L5.2 2.7L10 6Z"
  spray:
    extends: [damaging, area]
    faction: training
    values: {up: 2, range: touch, area: cone, mag: 1}
    icon: "M12 1.5Q19.5 10.5 19.5 15C19.5 19.1 16.1 22.5 12 22.5C7.9 22.5 4.5 19.1 4.5 15Q4.5 10.5 12 1.5Z"
  sweep:
    extends: [damaging, area]
    faction: training
    values: {up: 3, range: short, area: line, mag: 1, roll: false}
    icon: "M16 1.5Q14 14 7 22.5Q9 10 16 1.5ZM22 5Q20.5 15 14.5 22Q16 12 22 5ZM9.5 2Q8 11 2 18Q3.5 9 9.5 2Z"
  ignite:
    extends: [bane, target]
    faction: training
    values: {up: 2, range: short, gives: burning}
    icon: "M12.5 1Q13 5 17 8.5Q20 11.5 20 15Q19.5 22.5 12 22.8Q4.5 22.5 4 15.5Q4 11.5 7 8Q7.3 10.5 9 11.3Q8.3 5 12.5 1ZM12 12.5Q8.3 16 8.5 18Q9 20.7 12 20.7Q15 20.7 15.5 18Q15.7 16 12 12.5Z"
  snare:
    extends: [bane, target]
    faction: training
    values: {up: 1, range: short, gives: snared}
    icon: "M16.9 1.3L22.7 7.1L14 15.9L12.3 14.3L19.5 7.1L16.9 4.5L9.7 11.7L8.1 10ZM7.4 10.7L9.1 12.3L4.2 17.2L6.8 19.8L11.7 14.9L13.3 16.6L6.8 23.1L0.9 17.2ZM14.2 8.4L15.6 9.8L7.8 17.6L6.4 16.2Z"
  sap:
    extends: [bane, target]
    faction: training
    values: {up: 1, range: short, aspect: soul, gives: sapped}
    icon: "M12 22L4 13.5L9 13.5L9 2L15 2L15 13.5L20 13.5Z"
  bolster:
    extends: [aid, ally]
    faction: training
    values: {up: 1, range: touch, gives: bolstered}
    icon: "M12 2L20 10.5L15 10.5L15 22L9 22L9 10.5L4 10.5Z"
  mend:
    extends: [restoring, ally]
    faction: training
    values: {up: 2, range: touch, mag: 3}
    icon: "M12 21.8Q1.5 14.5 1.5 8.3C1.5 5.7 3.3 3.5 5.8 2.9C8.4 2.4 10.9 3.6 12 6C13.1 3.6 15.6 2.4 18.2 2.9C20.7 3.5 22.5 5.7 22.5 8.3Q22.5 14.5 12 21.8Z"
  brace:
    extends: [aid, self]
    faction: training
    type: free
    values: {up: 1, gives: braced}
    icon: "M12 1.5Q16 4.3 21 4.5L21 11Q21 18.5 12 22.8Q3 18.5 3 11L3 4.5Q8 4.3 12 1.5Z"
  volley:
    extends: [damaging, target, joint]
    faction: training
    values: {up: 2, range: long, mag: 6}
    icon: "M0.5 11L3.1 11C3.5 6.8 6.8 3.5 11 3.1L11 0.5L13 0.5L13 3.1C17.2 3.5 20.5 6.8 20.9 11L23.5 11L23.5 13L20.9 13C20.5 17.2 17.2 20.5 13 20.9L13 23.5L11 23.5L11 20.9C6.8 20.5 3.5 17.2 3.1 13L0.5 13ZM4.9 13C5.3 16.2 7.8 18.7 11 19.1L11 16.5L13 16.5L13 19.1C16.2 18.7 18.7 16.2 19.1 13L16.5 13L16.5 11L19.1 11C18.7 7.8 16.2 5.3 13 4.9L13 7.5L11 7.5L11 4.9C7.8 5.3 5.3 7.8 4.9 11L7.5 11L7.5 13ZM10 12C10 10.9 10.9 10 12 10C13.1 10 14 10.9 14 12C14 13.1 13.1 14 12 14C10.9 14 10 13.1 10 12Z"

statuses:
  burning:
    extends: condition
    faction: training
    values: {overcome: 12, damage: 1}
    each_round:
      - lose: {up: damage}
    icon: "M12.5 1Q13 5 17 8.5Q20 11.5 20 15Q19.5 22.5 12 22.8Q4.5 22.5 4 15.5Q4 11.5 7 8Q7.3 10.5 9 11.3Q8.3 5 12.5 1ZM12 12.5Q8.3 16 8.5 18Q9 20.7 12 20.7Q15 20.7 15.5 18Q15.7 16 12 12.5Z"
  snared:
    extends: condition
    faction: training
    values: {overcome: 14}
    forbid: {moving: true}
    icon: "M16.9 1.3L22.7 7.1L14 15.9L12.3 14.3L19.5 7.1L16.9 4.5L9.7 11.7L8.1 10ZM7.4 10.7L9.1 12.3L4.2 17.2L6.8 19.8L11.7 14.9L13.3 16.6L6.8 23.1L0.9 17.2ZM14.2 8.4L15.6 9.8L7.8 17.6L6.4 16.2Z"
  sapped:
    extends: drain
    faction: training
    values: {rounds: 2, penalty: 2}
    modify:
      body_def: {minus: penalty}
    icon: "M12 22L4 13.5L9 13.5L9 2L15 2L15 13.5L20 13.5Z"
  bolstered:
    extends: aid
    faction: training
    values: {rounds: 2, bonus: 2}
    modify:
      body_atk: {plus: bonus}
    icon: "M12 2L20 10.5L15 10.5L15 22L9 22L9 10.5L4 10.5Z"
  braced:
    extends: aid
    faction: training
    values: {rounds: 1, bonus: 1}
    modify:
      body_def: {plus: bonus}
    icon: "M12 1.5Q16 4.3 21 4.5L21 11Q21 18.5 12 22.8Q3 18.5 3 11L3 4.5Q8 4.3 12 1.5Z"
