patch:
  weapons:
    bow:
      unobstructed: true
      rulings: {unobstructed: "House rule: any piece in the way stops an arrow."}
