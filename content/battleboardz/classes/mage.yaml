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
    icon: "M5.8 16.5L10 4.5Q11.5 1.2 15 1.2L20 4.8L15.3 4.8L18.2 16.5Q12 18.2 5.8 16.5ZM4.8 17.5Q12 20 19.2 17.5L23.2 19.8Q12 25.8 0.8 19.8ZM12.3 8.2L11.5 10.8L8.9 11.6L11.5 12.4L12.3 15L13.1 12.4L15.7 11.6L13.1 10.8Z"
