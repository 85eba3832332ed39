dice:
  omen: {faces: [sun, sun, [sun, moon], moon, blank, blank]}
  fate: {faces: [sun, moon, moon]}
procedures:
  augury:
    do:
      - {roll: omen, dice: 3, reroll: blank, named: omen, as: {suns: sun, moons: moon}}
      - gain: {armour: {roll: d6, dice: suns, counting: {at_least: 2, at_most: moons}, named: luck}}
