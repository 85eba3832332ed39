patch:
  procedures:
    strike:
      values: {least_damage: 1}
      rulings: {values.least_damage: "House rule: a Strike that hits always wounds."}
