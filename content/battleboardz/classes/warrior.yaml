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
    icon: icons/classes/warrior.svg
