spells:
  focus_energy:
    name: Focus Energy
    cost: {mp: 0}
    values: {hp_kept: 1, team_size: 3}
    do:
      - gain: {mp: self.missing.mp}
        as: gained
      - lose: {hp: gained}
        leave: hp_kept
      - if: {count: {pieces: friendly}, at_least: team_size}
        then:
          - give: focus_energy
    icon: "M0 12L3.7 10C4.5 6.9 6.9 4.5 10 3.7L12 0L14 3.7C17.1 4.5 19.5 6.9 20.3 10L24 12L20.3 14C19.5 17.1 17.1 19.5 14 20.3L12 24L10 20.3C6.9 19.5 4.5 17.1 3.7 14ZM5.3 12C5.3 15.7 8.3 18.7 12 18.7C15.7 18.7 18.7 15.7 18.7 12C18.7 8.3 15.7 5.3 12 5.3C8.3 5.3 5.3 8.3 5.3 12ZM12 6.4L13.6 10.4L17.6 12L13.6 13.6L12 17.6L10.4 13.6L6.4 12L10.4 10.4Z"

  xfer_energy:
    name: X-Fer Energy
    values: {mp_per_point: 1}
    choose:
      target: {pieces: other, uses: mp}
      amount: {number: 1, up_to: target.missing.mp}
    cost:
      mp: {of: amount, times: mp_per_point}
    do:
      - gain: {mp: amount}
        who: target
    rulings:
      choose: The target may be of either team, and cannot be sent more MP than it is missing.
    icon: "M2.5 5.4L15 5.4L15 1.8L22 7L15 12.2L15 8.6L2.5 8.6ZM21.5 18.6L9 18.6L9 22.2L2 17L9 11.8L9 15.4L21.5 15.4Z"

  life_leech:
    name: Life Leech
    values: {mp_per_hp: 2}
    choose:
      target: {pieces: other}
      amount: {number: 1, up_to: target.hp}
    cost:
      mp: {of: amount, times: mp_per_hp}
    do:
      - lose: {hp: amount}
        who: target
      - gain: {hp: amount}
    icon: "M12 19.3Q2 12.4 2 6.5C2 4 3.7 1.9 6.1 1.4C8.5 0.8 11 2.1 12 4.3C13 2.1 15.5 0.8 17.9 1.4C20.3 1.9 22 4 22 6.5Q22 12.4 12 19.3ZM19 17.1Q21.2 19.9 21.2 21.2C21.2 22.4 20.2 23.4 19 23.4C17.8 23.4 16.8 22.4 16.8 21.2Q16.8 19.9 19 17.1ZM6 7.5L8 14.3L10 7.5ZM18 7.5L14 7.5L16 14.3Z"

  black_box:
    name: Black Box
    values: {mp_per_turn: 5}
    requires: {not: {in_force: black_box}}
    choose:
      at: {areas: box}
      turns: {number: 1}
    cost:
      mp: {of: turns, times: mp_per_turn}
    do:
      - give: black_box
        at: at
        lasts: {turns: turns}
    icon: "M2.4 7.4L11.3 12.3L11.3 22.8L2.4 17.9ZM21.6 7.4L21.6 17.9L12.7 22.8L12.7 12.3ZM12 1.3L21 6.2L12 11.1L3 6.2Z"

  anti_magic:
    name: Anti-Magic
    cost: {mp: 20}
    do:
      - give: anti_magic
    icon: "M1 12C1 5.9 5.9 1 12 1C18.1 1 23 5.9 23 12C23 18.1 18.1 23 12 23C5.9 23 1 18.1 1 12ZM6.4 18.8C8 20.1 9.9 20.8 12 20.8C16.9 20.8 20.8 16.9 20.8 12C20.8 9.9 20.1 8 18.8 6.4ZM3.2 12C3.2 14.1 3.9 16 5.2 17.6L17.6 5.2C16 3.9 14.1 3.2 12 3.2C7.1 3.2 3.2 7.1 3.2 12ZM10.4 16.1L16.1 10.4L19.8 12L14.3 14.3L12 19.8ZM12 4.2L13.6 7.9L7.9 13.6L4.2 12L9.7 9.7Z"

  confuse:
    name: Confuse
    cost: {mp: 30}
    values: {share: 1/10, least_damage: 1}
    choose:
      target: {pieces: enemy}
    do:
      - lose:
          hp: {of: target.hp, times: share, at_least: least_damage}
        who: target
      - give: confuse
        who: target
    rulings:
      do: The HP is lost for good, and does not come back when Confuse ends.
    icon: "M11.4 13Q11.4 12.5 11.6 11.9Q11.8 11.4 12.2 11.1Q12.6 10.7 13.1 10.5Q13.6 10.2 14.2 10.2Q14.7 10.2 15.3 10.5Q15.8 10.7 16.1 11.1Q16.5 11.4 16.7 11.9Q17 12.5 17 13Q17 14 16.6 15Q16.2 15.9 15.5 16.6Q14.8 17.2 13.9 17.6Q13 18 12 18Q11 18 10 17.6Q9.1 17.2 8.4 16.6Q7.8 15.9 7.4 15Q7 14 7 13Q7 11.6 7.6 10.2Q8.1 8.9 9.1 7.9Q10.1 6.9 11.4 6.4Q12.7 5.8 14.2 5.8Q15.6 5.8 17 6.4Q18.3 6.9 19.3 7.9Q20.3 8.9 20.8 10.2Q21.4 11.6 21.4 13Q21.4 15 20.6 16.7Q19.9 18.4 18.6 19.7Q17.3 21.1 15.6 21.8Q13.8 22.5 11.9 22.5Q9.9 22.5 8.2 21.8Q6.5 21.1 5.2 19.7Q3.8 18.4 3.1 16.7Q2.4 15 2.4 13Q2.4 10.7 3.3 8.5Q4.2 6.4 5.8 4.8Q7.4 3.2 9.5 2.3Q11.6 1.4 14 1.4L14 3.6Q12.1 3.6 10.3 4.4Q8.6 5.1 7.3 6.4Q6 7.7 5.3 9.4Q4.6 11.1 4.6 13Q4.6 14.5 5.1 15.9Q5.7 17.2 6.7 18.2Q7.7 19.2 9 19.7Q10.4 20.3 11.9 20.3Q13.4 20.3 14.7 19.7Q16 19.2 17 18.2Q18 17.2 18.6 15.9Q19.2 14.5 19.2 13Q19.2 12 18.8 11.1Q18.4 10.2 17.7 9.5Q17 8.8 16.1 8.4Q15.2 8 14.2 8Q13.2 8 12.2 8.4Q11.3 8.8 10.7 9.5Q10 10.2 9.6 11.1Q9.2 12 9.2 13Q9.2 13.6 9.4 14.1Q9.6 14.6 10 15Q10.4 15.4 10.9 15.6Q11.4 15.8 12 15.8Q12.5 15.8 13.1 15.6Q13.6 15.4 13.9 15Q14.3 14.6 14.5 14.1Q14.8 13.6 14.8 13Q14.8 12.8 14.6 12.6Q14.4 12.4 14.2 12.4Q13.9 12.4 13.8 12.6Q13.6 12.8 13.6 13Z"

  telekinesis:
    name: Telekinesis
    cost: {mp: 50}
    choose:
      target: {pieces: any, except: {tagged: king}}
      to: {cells: empty}
    do:
      - move: target
        to: to
    icon: "M8.4 12C8.4 10 10 8.4 12 8.4C14 8.4 15.6 10 15.6 12C15.6 14 14 15.6 12 15.6C10 15.6 8.4 14 8.4 12ZM12 0.5L16 5L13.1 5L13.1 7L10.9 7L10.9 5L8 5ZM0.5 12L5 8L5 10.9L7 10.9L7 13.1L5 13.1L5 16ZM23.5 12L19 16L19 13.1L17 13.1L17 10.9L19 10.9L19 8ZM12 23.5L8 19L10.9 19L10.9 17L13.1 17L13.1 19L16 19Z"

  mind_drain:
    name: Mind Drain
    values: {least_cost: 1, mp_left: 0}
    cost:
      mp: {of: self.mp, at_least: least_cost}
    choose:
      target: {pieces: enemy, uses: mp}
    do:
      - set: {mp: mp_left}
        who: target
    rulings:
      choose: A magic-user whose MP is already spent may still be the target.
    icon: "M8 22.5L8 17.5Q3.5 14.5 3.5 9.5Q4 1.5 12 1.5Q19 1.8 19.5 9L22 13.5L19.6 14.3L19.6 17Q19.5 19 15.5 19L15.5 22.5ZM11.3 4.5Q7.7 8.8 7.7 10.9C7.7 12.9 9.3 14.5 11.3 14.5C13.3 14.5 14.9 12.9 14.9 10.9Q14.9 8.8 11.3 4.5Z"
