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
    icon: icons/classes/king.svg
