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
    icon: icons/classes/knight.svg
