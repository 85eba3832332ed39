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
    icon: icons/statuses/double_dmg.svg

  focus_energy:
    name: Focus Energy
    tags: [positive]
    values: {duration: 1}
    lasts: {turns: duration}
    forbid:
      targeting_by: [anything]
    icon: icons/statuses/focus_energy.svg

  protect:
    name: Protect
    tags: [positive]
    values: {duration: 1}
    lasts: {turns: duration}
    forbid:
      targeting_by: [attack]
    rulings:
      forbid: The arrow spells are Magic, so they can target a piece under Protect.
    icon: icons/statuses/protect.svg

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
    icon: icons/statuses/confuse.svg

  poison:
    name: Poison
    tags: [negative]
    values: {damage: 1}
    each_turn:
      - lose: {hp: damage}
    rulings:
      again: A status that a piece already has is not added a second time, and goes on as it was.
    icon: icons/statuses/poison.svg

  anti_magic:
    name: Anti-Magic
    tags: [negative]
    held_by: board
    values: {duration: 3}
    lasts: {turns: duration}
    forbid:
      using: [spell]
    icon: icons/statuses/anti_magic.svg

  black_box:
    name: Black Box
    held_by: area
    shape: box
    forbid:
      entering: true
      leaving: true
    rulings:
      forbid: The Box stops only moves. Attacks and spells cross its edge.
    icon: icons/statuses/black_box.svg

  defending:
    name: Defending
    adjective: true
    forbid:
      acting: true
    rulings:
      until: Nothing ends Defending early, not even Cleanse or Telekinesis.
    icon: icons/statuses/defend.svg
