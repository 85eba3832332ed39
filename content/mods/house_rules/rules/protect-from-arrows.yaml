patch:
  statuses:
    protect:
      forbid: {targeting_by: {add: [arrow]}}  # the tag of both arrow spells
      rulings: {forbid: "House rule: Protect turns the arrow spells aside too."}
