actions:
  lead:
    name: Lead
    type: lead
    do:
      - give: leading
    icon: icons/actions/lead.svg

  move:
    name: Move
    type: move_action
    choose:
      to: {cells: empty, inside: own_lines}
    do:
      - move: self
        to: to
    icon: icons/actions/move.svg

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
    icon: icons/actions/switch.svg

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
    icon: icons/actions/swap.svg

  pass:
    name: Pass
    type: pass
    cost: {turns: 1}
    icon: icons/actions/pass.svg

  wait:
    name: Wait
    type: pass
    icon: icons/actions/wait.svg
