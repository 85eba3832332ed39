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
    icon: "M1.4 5.6Q3.9 6.7 6.7 6Q11.7 4.9 15.1 7.8L17.4 5.4L15.5 4.2L21.9 2.1L19.8 8.5L18.6 6.6L16.2 8.9Q19.1 12.3 18 17.3Q17.3 20.1 18.4 22.6L17.1 23Q16.8 22.6 16.6 22.1L7.1 18.1L6.9 18.2L6.9 20.5L4.5 22.9L4.2 19.8L1.1 19.5L3.5 17.1L5.8 17.1L5.9 16.9L1.9 7.4Q1.4 7.2 1 6.9ZM16 20.9Q15.4 19 15.7 17.1Q16.3 13.4 14.2 10.9L7.8 17.4ZM13.1 9.8Q10.6 7.7 6.9 8.3Q5 8.6 3.1 8L6.6 16.2Z"
