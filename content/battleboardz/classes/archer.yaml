classes:
  archer:
    name: Archer
    flavor: Deadly at a distance, and awkward up close.
    letter: A
    stats:
      hp: 90
      mp: 40
      attack_dmg: 15-35
      def: 1
      hit: 90
      block: 0
      moves: 2
      attacks: 1
      movement: foot
      weapon: bow
    abilities: [magic_arrow, poison_arrow]
    values:
      defend_hp: 5
      defend_mp: 5
      defend_def_times: 2
    while:
      defending:
        modify:
          def: {times: defend_def_times}
        each_turn:
          - gain: {hp: defend_hp, mp: defend_mp}
    icon: icons/classes/archer.svg
