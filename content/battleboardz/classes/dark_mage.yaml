classes:
  dark_mage:
    name: Dark Mage
    flavor: Pays for power in blood, and not always its own.
    letter: D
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
      - focus_energy
      - xfer_energy
      - life_leech
      - black_box
      - anti_magic
      - confuse
      - telekinesis
      - mind_drain
    values:
      defend_hp: 5
      defend_mp: 10
    while:
      defending:
        each_turn:
          - gain: {hp: defend_hp, mp: defend_mp}
    icon: icons/classes/dark_mage.svg
