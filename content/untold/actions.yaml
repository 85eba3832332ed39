actions:
  lead:
    name: Lead
    type: lead
    do:
      - give: leading
    icon: "M6.5 2.5L21.5 2.5L17.5 8L21.5 13.5L6.5 13.5ZM3.5 1.5L5.5 1.5L5.5 22.5L3.5 22.5Z"

  move:
    name: Move
    type: move_action
    choose:
      to: {cells: empty, inside: own_lines}
    do:
      - move: self
        to: to
    icon: "M14.1 6L13.5 12L20 15.3Q22 16.5 22 19L4.5 19Q4 15.5 6 12.5L5.7 6ZM4.5 20L22 20L22 22.2L4.5 22.2ZM5.5 2L14.5 2L14.2 5L5.6 5Z"

  switch:
    name: Switch
    type: move_action
    choose:
      with: {pieces: ally, within: {range: 1, line: orthogonal}, targets: false}
    do:
      - swap: self
        with: with
      - set: {move_actions: 0}
        who: with
    rulings:
      choose: An adjacent Battler is the ally beside, in front or behind. It need not have a Move Action left.
    icon: "M2.5 5.4L15 5.4L15 1.8L22 7L15 12.2L15 8.6L2.5 8.6ZM21.5 18.6L9 18.6L9 22.2L2 17L9 11.8L9 15.4L21.5 15.4Z"

  swap:
    name: Swap
    type: swap
    choose:
      in: {abilities: reserve, called: incoming Power}
      out: {abilities: powers, optional: true, called: outgoing Power}
    requires:
      check: {of: self.spare, plus: out.up}
      at_least: in.up
    do:
      - learn: in
        into: powers
      - learn: out
        into: reserve
      - gain: {spare: out.up}
      - lose: {spare: in.up}
    rulings:
      all: The sheet names Swapping and does not explain it, so this rule is ours. A Swap never changes a Battler's UP.
    icon: "M1 9.8L4.3 9.8C4.5 9.2 4.7 8.6 5 8.1L2.7 5.8L5.8 2.7L8.1 5C8.6 4.7 9.2 4.5 9.8 4.3L9.8 1L14.2 1L14.2 4.3C14.8 4.5 15.4 4.7 15.9 5L18.2 2.7L21.3 5.8L19 8.1C19.3 8.6 19.5 9.2 19.7 9.8L23 9.8L23 14.2L19.7 14.2C19.5 14.8 19.3 15.4 19 15.9L21.3 18.2L18.2 21.3L15.9 19C15.4 19.3 14.8 19.5 14.2 19.7L14.2 23L9.8 23L9.8 19.7C9.2 19.5 8.6 19.3 8.1 19L5.8 21.3L2.7 18.2L5 15.9C4.7 15.4 4.5 14.8 4.3 14.2L1 14.2ZM8.4 12C8.4 14 10 15.6 12 15.6C14 15.6 15.6 14 15.6 12C15.6 10 14 8.4 12 8.4C10 8.4 8.4 10 8.4 12Z"

  pass:
    name: Pass
    type: pass
    cost: {turns: 1}
    icon: "M12 22L4 13.5L9 13.5L9 2L15 2L15 13.5L20 13.5Z"

  wait:
    name: Wait
    type: pass
    icon: "M6 4.6L18 4.6Q18 9.5 13.3 12Q18 14.5 18 19.4L6 19.4Q6 14.5 10.7 12Q6 9.5 6 4.6ZM4.5 1.5L19.5 1.5L19.5 3.7L4.5 3.7ZM4.5 20.3L19.5 20.3L19.5 22.5L4.5 22.5Z"
