statuses:
  double_dmg:
    name: Double Dmg
    tags: [positive]
    values: {multiplier: 2}
    modify:
      attack_dmg: {times: multiplier}
    until:
      - {when: strike.hit, role: actor}
      - {when: strike.blocked, role: actor}
    icon: "M12 1.5L21.5 9.5L21.5 14L12 6.3L2.5 14L2.5 9.5ZM12 9.8L21.5 17.8L21.5 22.3L12 14.6L2.5 22.3L2.5 17.8Z"

  focus_energy:
    name: Focus Energy
    tags: [positive]
    values: {duration: 1}
    lasts: {turns: duration}
    forbid:
      targeting_by: [anything]
    icon: "M0 12L3.7 10C4.5 6.9 6.9 4.5 10 3.7L12 0L14 3.7C17.1 4.5 19.5 6.9 20.3 10L24 12L20.3 14C19.5 17.1 17.1 19.5 14 20.3L12 24L10 20.3C6.9 19.5 4.5 17.1 3.7 14ZM5.3 12C5.3 15.7 8.3 18.7 12 18.7C15.7 18.7 18.7 15.7 18.7 12C18.7 8.3 15.7 5.3 12 5.3C8.3 5.3 5.3 8.3 5.3 12ZM12 6.4L13.6 10.4L17.6 12L13.6 13.6L12 17.6L10.4 13.6L6.4 12L10.4 10.4Z"

  protect:
    name: Protect
    tags: [positive]
    values: {duration: 1}
    lasts: {turns: duration}
    forbid:
      targeting_by: [attack]
    rulings:
      forbid: The arrow spells are Magic, so they can target a piece under Protect.
    icon: "M12 1.5Q16 4.3 21 4.5L21 11Q21 18.5 12 22.8Q3 18.5 3 11L3 4.5Q8 4.3 12 1.5ZM7.2 10.2L7.2 13.2L10.5 13.2L10.5 16.5L13.5 16.5L13.5 13.2L16.8 13.2L16.8 10.2L13.5 10.2L13.5 6.9L10.5 6.9L10.5 10.2Z"

  confuse:
    name: Confuse
    tags: [negative]
    values: {hit_share: 3/4, block_share: 1/2}
    modify:
      hit: {times: hit_share}
      block: {times: block_share}
    until:
      - {when: strike.hit, role: actor}
      - {when: strike.blocked, role: target}
    rulings:
      modify: Bonuses that add, such as the Block of a Defending piece, apply before Confuse scales the total.
    icon: "M11.4 13Q11.4 12.5 11.6 11.9Q11.8 11.4 12.2 11.1Q12.6 10.7 13.1 10.5Q13.6 10.2 14.2 10.2Q14.7 10.2 15.3 10.5Q15.8 10.7 16.1 11.1Q16.5 11.4 16.7 11.9Q17 12.5 17 13Q17 14 16.6 15Q16.2 15.9 15.5 16.6Q14.8 17.2 13.9 17.6Q13 18 12 18Q11 18 10 17.6Q9.1 17.2 8.4 16.6Q7.8 15.9 7.4 15Q7 14 7 13Q7 11.6 7.6 10.2Q8.1 8.9 9.1 7.9Q10.1 6.9 11.4 6.4Q12.7 5.8 14.2 5.8Q15.6 5.8 17 6.4Q18.3 6.9 19.3 7.9Q20.3 8.9 20.8 10.2Q21.4 11.6 21.4 13Q21.4 15 20.6 16.7Q19.9 18.4 18.6 19.7Q17.3 21.1 15.6 21.8Q13.8 22.5 11.9 22.5Q9.9 22.5 8.2 21.8Q6.5 21.1 5.2 19.7Q3.8 18.4 3.1 16.7Q2.4 15 2.4 13Q2.4 10.7 3.3 8.5Q4.2 6.4 5.8 4.8Q7.4 3.2 9.5 2.3Q11.6 1.4 14 1.4L14 3.6Q12.1 3.6 10.3 4.4Q8.6 5.1 7.3 6.4Q6 7.7 5.3 9.4Q4.6 11.1 4.6 13Q4.6 14.5 5.1 15.9Q5.7 17.2 6.7 18.2Q7.7 19.2 9 19.7Q10.4 20.3 11.9 20.3Q13.4 20.3 14.7 19.7Q16 19.2 17 18.2Q18 17.2 18.6 15.9Q19.2 14.5 19.2 13Q19.2 12 18.8 11.1Q18.4 10.2 17.7 9.5Q17 8.8 16.1 8.4Q15.2 8 14.2 8Q13.2 8 12.2 8.4Q11.3 8.8 10.7 9.5Q10 10.2 9.6 11.1Q9.2 12 9.2 13Q9.2 13.6 9.4 14.1Q9.6 14.6 10 15Q10.4 15.4 10.9 15.6Q11.4 15.8 12 15.8Q12.5 15.8 13.1 15.6Q13.6 15.4 13.9 15Q14.3 14.6 14.5 14.1Q14.8 13.6 14.8 13Q14.8 12.8 14.6 12.6Q14.4 12.4 14.2 12.4Q13.9 12.4 13.8 12.6Q13.6 12.8 13.6 13Z"

  poison:
    name: Poison
    tags: [negative]
    values: {damage: 1}
    each_turn:
      - lose: {hp: damage}
    rulings:
      again: A status that a piece already has is not added a second time, and goes on as it was.
    icon: "M12 2Q21 2 21 11Q21 15.5 17 17L17 22L14.3 22L14.3 19L13.2 19L13.2 22L10.8 22L10.8 19L9.7 19L9.7 22L7 22L7 17Q3 15.5 3 11Q3 2 12 2ZM5.9 11.3C5.9 12.6 7 13.7 8.3 13.7C9.6 13.7 10.7 12.6 10.7 11.3C10.7 10 9.6 8.9 8.3 8.9C7 8.9 5.9 10 5.9 11.3ZM13.3 11.3C13.3 12.6 14.4 13.7 15.7 13.7C17 13.7 18.1 12.6 18.1 11.3C18.1 10 17 8.9 15.7 8.9C14.4 8.9 13.3 10 13.3 11.3ZM12 13.6L10.6 16.5L13.4 16.5Z"

  anti_magic:
    name: Anti-Magic
    tags: [negative]
    held_by: board
    values: {duration: 3}
    lasts: {turns: duration}
    forbid:
      using: [spell]
    icon: "M1 12C1 5.9 5.9 1 12 1C18.1 1 23 5.9 23 12C23 18.1 18.1 23 12 23C5.9 23 1 18.1 1 12ZM6.4 18.8C8 20.1 9.9 20.8 12 20.8C16.9 20.8 20.8 16.9 20.8 12C20.8 9.9 20.1 8 18.8 6.4ZM3.2 12C3.2 14.1 3.9 16 5.2 17.6L17.6 5.2C16 3.9 14.1 3.2 12 3.2C7.1 3.2 3.2 7.1 3.2 12ZM10.4 16.1L16.1 10.4L19.8 12L14.3 14.3L12 19.8ZM12 4.2L13.6 7.9L7.9 13.6L4.2 12L9.7 9.7Z"

  black_box:
    name: Black Box
    held_by: area
    shape: box
    forbid:
      entering: true
      leaving: true
    rulings:
      forbid: The Box stops only moves. Attacks and spells cross its edge.
    icon: "M2.4 7.4L11.3 12.3L11.3 22.8L2.4 17.9ZM21.6 7.4L21.6 17.9L12.7 22.8L12.7 12.3ZM12 1.3L21 6.2L12 11.1L3 6.2Z"

  defending:
    name: Defending
    adjective: true
    forbid:
      acting: true
    rulings:
      until: Nothing ends Defending early, not even Cleanse or Telekinesis.
    icon: "M12 1.5Q16 4.3 21 4.5L21 11Q21 18.5 12 22.8Q3 18.5 3 11L3 4.5Q8 4.3 12 1.5ZM12 4.3L12 20.2Q18.7 16.9 18.7 11L18.7 6.6Q15.2 6.1 12 4.3Z"
