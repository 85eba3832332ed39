classes:
  mage:
    name: Mage
    flavor: Mends with the left hand and burns with the right.
    letter: M
    stats:
      hp: 80
      mp: 100
      attack_dmg: 1-15
      def: 0
      hit: 100
      block: 0
      moves: 1
      attacks: 1
      movement: teleport
      weapon: staff
    abilities:
      - heal_target
      - heal
      - fireball
      - cleanse
      - protect
      - double_dmg
      - lightning
      - earthquake
    values:
      defend_hp: 5
      defend_mp: 10
    while:
      defending:
        each_turn:
          - gain: {hp: defend_hp, mp: defend_mp}
    icon: icons/classes/mage.svg
