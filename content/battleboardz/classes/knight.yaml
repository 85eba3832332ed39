classes:
  knight:
    name: Knight
    flavor: Over the front rank, and lance first.
    letter: N
    stats:
      hp: 120
      attack_dmg: 20-40
      def: 5
      hit: 80
      block: 10
      moves: 2
      attacks: 1
      movement: horse
      weapon: lance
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
    icon: "M7 19Q7 15.5 11.5 11.8Q10 11.2 8.2 12.2L5.8 14Q3.3 14 2.8 11.6L7.3 5.2L7.6 1.2L10.3 3.3L11.6 1.2L12.8 3.4Q20.8 5 20.2 19ZM5 20L21.5 20L21.5 22.8L5 22.8ZM13.8 5.5L13.4 6.1Q17.2 8.4 17.3 16.5L18.1 16.5Q18 8 13.8 5.5ZM8 7.3C8 7.8 8.4 8.2 8.9 8.2C9.4 8.2 9.8 7.8 9.8 7.3C9.8 6.8 9.4 6.3 8.9 6.3C8.4 6.3 8 6.8 8 7.3Z"
