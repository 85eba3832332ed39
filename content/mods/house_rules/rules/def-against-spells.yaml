# A number picks one step of a list, and `set` replaces just the amount in it.
patch:
  spells:
    fireball:
      do: {1: {otherwise: {1: {lose: {hp: {set: {of: {roll: damage, named: damage}, minus: target.def}}}}}}}
      rulings: {do: "House rule: Def reduces this damage."}
    lightning:
      do: {1: {lose: {hp: {set: {of: {roll: damage, named: damage}, minus: target.def}}}}}
      rulings: {do: "House rule: Def reduces this damage."}
