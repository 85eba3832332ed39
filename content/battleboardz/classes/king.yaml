classes:
  king:
    name: King
    flavor: The whole war, under a single crown.
    letter: K
    tags: [king]
    stats:
      hp: 250
      attack_dmg: 1-50
      def: 10
      hit: 60
      block: 25
      moves: 1
      attacks: 1
      movement: royal
      weapon: scepter
      longest_defend: 1
    values:
      defend_hp: 10
      defend_def_times: 2
      defend_block: 25
    while:
      defending:
        modify:
          def: {times: defend_def_times}
          block: {plus: defend_block}
        each_turn:
          - gain: {hp: defend_hp}
    icon: "M4.3 18L2.7 8C1.7 8 1 7.2 1 6.3C1 5.4 1.8 4.6 2.7 4.6C3.6 4.6 4.4 5.4 4.4 6.3C4.4 7 4 7.6 3.4 7.8L8 12L11.5 5.3C10.7 5.1 10.1 4.4 10.1 3.5C10.1 2.5 11 1.6 12 1.6C13 1.6 13.9 2.5 13.9 3.5C13.9 4.4 13.3 5.1 12.5 5.3L16 12L20.6 7.8C20 7.6 19.6 7 19.6 6.3C19.6 5.4 20.4 4.6 21.3 4.6C22.2 4.6 23 5.4 23 6.3C23 7.2 22.3 8 21.3 8L19.7 18ZM4.3 19.2L19.7 19.2L19.7 21.8L4.3 21.8ZM12 11.8L10.3 14.2L12 16.6L13.7 14.2Z"
