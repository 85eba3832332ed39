spells:
  magic_arrow:
    name: Magic Arrow
    tags: [arrow]
    cost: {mp: 10}
    choose:
      target: {pieces: enemy}
    do:
      - run: strike
        with: {target: target, sure: true}
    rulings:
      choose: The arrow seeks any enemy on the board, even an adjacent one.
      do: It does the Archer's own Attack Dmg.
    icon: icons/spells/magic_arrow.svg

  poison_arrow:
    name: Poison Arrow
    tags: [arrow]
    cost: {mp: 20}
    choose:
      target: {pieces: enemy, within: self.weapon}
    do:
      - run: strike
        with: {target: target}
        outcomes:
          hit:
            - give: poison
              who: target
    icon: icons/spells/poison_arrow.svg
