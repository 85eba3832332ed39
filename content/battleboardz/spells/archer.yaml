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
    icon: "M21.9 2.1L19.1 9.9L17.7 7.5L9.1 16.2L9.1 19.7L5.6 23.2L5.2 18.8L0.8 18.4L4.3 14.9L7.8 14.9L16.5 6.3L14.1 4.9ZM5.5 1.4L6.5 5L10.1 6L6.5 7L5.5 10.6L4.5 7L0.9 6L4.5 5ZM18.5 14.2L19.4 17.1L22.3 18L19.4 18.9L18.5 21.8L17.6 18.9L14.7 18L17.6 17.1Z"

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
    icon: "M20.4 1.6L17.8 9.1L16.4 6.8L8.2 15L8.2 18.3L4.9 21.7L4.6 17.4L0.3 17.1L3.7 13.8L7 13.8L15.2 5.6L12.9 4.2ZM18.5 12.2Q22.2 16.8 22.2 19C22.2 21.1 20.6 22.8 18.5 22.8C16.4 22.8 14.8 21.1 14.8 19Q14.8 16.8 18.5 12.2Z"
