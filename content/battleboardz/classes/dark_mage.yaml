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
    icon: "M12 0.8Q19.5 5.5 19.8 13.5Q19.8 16 18.5 17.8Q21.5 19.5 22 22.8L2 22.8Q2.5 19.5 5.5 17.8Q4.2 16 4.2 13.5Q4.5 5.5 12 0.8ZM12 6.5Q7 9 6.7 13.5Q7 17.5 12 20.5Q17 17.5 17.3 13.5Q17 9 12 6.5ZM8.2 12L11.3 13.6Q10.5 15 9.3 14.6Q8.2 14.1 8.2 12ZM15.8 12Q15.8 14.1 14.7 14.6Q13.5 15 12.7 13.6Z"
