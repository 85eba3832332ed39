actions:
  lead:
    name: Lead
    type: lead
    do:
      - give: leading

  move:
    name: Move
    type: move_action
    choose:
      to: {cells: empty, inside: own_lines}
    do:
      - move: self
        to: to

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

  swap:
    name: Swap
    type: swap
    choose:
      in: {abilities: reserve}
      out: {abilities: powers, optional: true}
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

  pass:
    name: Pass
    type: pass
    cost: {turns: 1}

  wait:
    name: Wait
    type: pass
