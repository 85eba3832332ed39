dice:
  omen: {faces: [sun, sun, [sun, moon], moon, blank, blank]}
  fate: {faces: [sun, moon, moon]}
procedures:
  augury:
    do:
      - {roll: omen, dice: 3, reroll: blank, named: omen, as: {suns: sun, moons: moon}}
      - gain: {armour: {roll: d6, dice: suns, counting: {at_least: 2, at_most: moons}, named: luck}}
  levelling:
    do:
      - {promote: self, keep: [armour, life]}
      - gain: {armour: {look_up: odds, row: self.armour}}
      - gain: {armour: {look_up: matchups, row: self, column: huge}}
      - grow: {life: 2}
tables:
  matchups: {rows: {soldier: {huge: -1, soldier: 1}, huge: {soldier: 2}}, default: 1}
  odds: {rows: {1-2: 1, 3+: 2}}
stats:
  morale: {default: 0, at_least: -3}
pieces:
  wolf: {plural: Wolves, fielded: false, stats: {life: 5}, promotes_to: golem}
