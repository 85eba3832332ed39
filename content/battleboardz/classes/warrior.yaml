classes:
  warrior:
    name: Warrior
    flavor: Slow to arrive, and hard to be rid of.
    letter: W
    stats:
      hp: 100
      attack_dmg: 10-25
      def: 2
      hit: 75
      block: 20
      moves: 1
      attacks: 2
      movement: foot
      weapon: sword
    values:
      defend_hp: 5
      defend_def_times: 2
      defend_block: 10
    while:
      defending:
        modify:
          def: {times: defend_def_times}
          block: {plus: defend_block}
        each_turn:
          - gain: {hp: defend_hp}
    icon: "M21.7 2.3L20.7 6.2L11 15.9L12 16.9L13 15.9L12.8 15.7L15.7 12.8L15.9 13L17.9 11L19.3 12.4L16.6 15.1L19.3 17.8C19.9 17.7 20.5 17.9 20.9 18.3C21.7 19 21.7 20.2 20.9 20.9C20.2 21.7 19 21.7 18.3 20.9C17.9 20.5 17.7 19.9 17.8 19.3L15.1 16.6L12.4 19.3L12 18.9L11.6 19.3L8.9 16.6L6.2 19.3C6.3 19.9 6.1 20.5 5.7 20.9C5 21.7 3.8 21.7 3.1 20.9C2.3 20.2 2.3 19 3.1 18.3C3.5 17.9 4.1 17.7 4.7 17.8L7.4 15.1L4.7 12.4L6.1 11L8.1 13L17.8 3.3ZM2.3 2.3L6.2 3.3L11.2 8.3L8.3 11.2L3.3 6.2Z"
