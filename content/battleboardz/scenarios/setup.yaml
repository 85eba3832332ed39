# Setting up
scenarios:
  - name: Quick setup picks the template for the board, the mode and the number of pieces
    options: {board: 6, king_mode: true}
    team: 2
    steps:
      - quick_setup: {pieces: 8}
      - expect:
          turn: 1
          team: 2
          cells:
            c1: {class: king, team: 1}
            d6: {class: king, team: 2}
            b2: {class: knight, team: 1}
            e5: {class: knight, team: 2}
            d1: empty

  - name: Quick setup has only 6, 8, 10 or 12 pieces a team
    options: {board: 5}
    steps:
      - refuse: {quick_setup: {pieces: 7}}
        because: there are templates for 6, 8, 10, 12
      - quick_setup: {pieces: 12}
      - expect: {cells: {b3: {class: warrior, team: 1}, c3: empty, d3: {class: warrior, team: 2}}}

  - name: Teams place in turn on any empty square, the starting team first
    options: {board: 5}
    team: 2
    steps:
      - custom_setup: {counts: [{archer: 1, mage: 1}, {knight: 2}], same_total: true}
      - expect: {team: 2, legal: 25}
      - place: {class: knight, at: a1}
      - expect: {team: 1, legal: 48}  # either class on 24 squares
      - refuse: {place: {class: archer, at: a1}}
        because: already taken
      - refuse: {place: {class: knight, at: c3}}
        because: team 1 has no Knight left
      - place: {class: archer, at: c3}
      - place: {class: knight, at: e5}
      - refuse: {place: {class: archer, at: b4}}
        because: team 1 has no Archer left
      - place: {class: mage, at: b4}
      - expect:
          turn: 1
          team: 2
          cells:
            a1: {class: knight, team: 2}
            e5: {class: knight, team: 2}
            c3: {class: archer, team: 1}
            b4: {class: mage, team: 1}

  - name: The larger team places the rest of its pieces one after another
    options: {board: 5}
    steps:
      - custom_setup: {totals: [1, 3], counts: [{knight: 1}, {warrior: 3}]}
      - place: {class: knight, at: c1}
      - place: {class: warrior, at: b5}
      - expect: {team: 2}
      - place: {class: warrior, at: c5}
      - place: {class: warrior, at: d5}
      - expect: {team: 1, cells: {d5: {team: 2}}}

  - name: Top and bottom symmetry mirrors each piece across the middle row, which is barred
    options: {board: 5}
    steps:
      - custom_setup:
          counts: [{archer: 1, mage: 1}, {archer: 1, mage: 1}]
          same_total: true
          same_classes: true
          symmetry: top_bottom
      - expect: {legal: 40}
      - refuse: {place: {class: archer, at: a3}}
        because: mirrors to itself
      - place: {class: archer, at: b1}
      - expect: {team: 2, legal: 18}
      - refuse: {place: {class: mage, at: b5}}
        because: already taken
      - place: {class: mage, at: e4}
      - expect:
          cells:
            b1: {class: archer, team: 1}
            b5: {class: archer, team: 2}
            e4: {class: mage, team: 2}
            e2: {class: mage, team: 1}

  - name: Left and right symmetry mirrors each piece across the middle column, which is barred
    options: {board: 7}
    steps:
      - custom_setup: {counts: [{knight: 1}, {knight: 1}], same_total: true, same_classes: true, symmetry: left_right}
      - refuse: {place: {class: knight, at: d2}}
        because: mirrors to itself
      - place: {class: knight, at: b2}
      - expect: {cells: {b2: {class: knight, team: 1}, f2: {class: knight, team: 2}}}

  - name: Diagonal symmetry turns each piece half round, and bars only the centre
    options: {board: 5}
    steps:
      - custom_setup: {counts: [{knight: 1}, {knight: 1}], same_total: true, same_classes: true, symmetry: diagonal}
      - expect: {legal: 24}
      - refuse: {place: {class: knight, at: c3}}
        because: mirrors to itself
      - place: {class: knight, at: b1}
      - expect: {cells: {b1: {class: knight, team: 1}, d5: {class: knight, team: 2}}}

  - name: On the medium board no square mirrors to itself
    options: {board: 6}
    steps:
      - custom_setup: {counts: [{mage: 18}, {mage: 18}], same_total: true, same_classes: true, symmetry: top_bottom}
      - expect: {legal: 36}

  - name: The same classes need the same total, and symmetry needs the same classes
    steps:
      - refuse: {custom_setup: {counts: [{mage: 1}, {mage: 1}], same_classes: true}}
        because: need the same total
      - refuse: {custom_setup: {counts: [{mage: 1}, {mage: 1}], same_total: true, symmetry: diagonal}}
        because: symmetry needs the same number of each class

  - name: Teams that agreed to be alike must be so
    steps:
      - refuse: {custom_setup: {counts: [{mage: 2}, {mage: 3}], same_total: true}}
        because: team 1 has 2 and team 2 has 3
      - refuse: {custom_setup: {counts: [{mage: 2}, {mage: 1, archer: 1}], same_total: true, same_classes: true}}
        because: Mage is 2 for team 1 and 1 for team 2

  - name: A team's counts add up to its total, which is at least one
    steps:
      - refuse: {custom_setup: {totals: [3, 3], counts: [{mage: 2, archer: 2}, {mage: 3}]}}
        because: 1 too many
      - refuse: {custom_setup: {totals: [3, 3], counts: [{mage: 3}, {mage: 1}]}}
        because: 2 too few
      - refuse: {custom_setup: {counts: [{mage: 3}, {mage: 0}]}}
        because: team 2 needs at least one piece
      - refuse: {custom_setup: {counts: [{mage: 3, archer: -1}, {mage: 2}]}}
        because: below 0

  - name: King Mode has exactly one King a team
    options: {king_mode: true}
    steps:
      - refuse: {custom_setup: {counts: [{king: 1}, {mage: 1}]}}
        because: team 2 must have exactly 1
      - refuse: {custom_setup: {counts: [{king: 2}, {king: 1}]}}
        because: team 1 must have exactly 1
      - custom_setup: {counts: [{king: 1}, {king: 1, mage: 1}]}

  - name: Outside King Mode there is no King
    options: {king_mode: false}
    steps:
      - refuse: {custom_setup: {counts: [{king: 1}, {king: 1}]}}
        because: team 1 must have no

  - name: Counts that do not fit on the board are refused
    options: {board: 5}
    steps:
      - refuse: {custom_setup: {counts: [{mage: 13}, {mage: 13}]}}
        because: the board has room for 25
      - refuse:
          custom_setup: {counts: [{mage: 11}, {mage: 11}], same_total: true, same_classes: true, symmetry: left_right}
        because: room for 20, as this symmetry bars 5
      - custom_setup: {counts: [{mage: 13}, {mage: 12}]}
      - custom_setup: {counts: [{mage: 12}, {mage: 12}], same_total: true, same_classes: true, symmetry: diagonal}
