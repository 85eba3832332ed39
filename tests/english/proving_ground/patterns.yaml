abilities:
  form_up:
    type: action
    choose:
      spot: {first_from: top, among: {cells: empty}}
    requires_after:
      any:
        - {in_a_row: 3, among: {pieces: any}, through: self, exactly: true, line: orthogonal}
        - {connected: {pieces: friendly}, joins: [self, spot], line: diagonal}
        - {check: {turns_since: shove}, at_least: 2}
        - {can_use: shove, by: self}
    do:
      - {move: self, to: spot}
      - convert: {flanked: {pieces: enemy}, from: spot, by: [{pieces: ally}, {cells: empty, inside: wells}], length: 1-2}
      - gain: {armour: {count: {group_of: spot, among: {cells: empty}}}}
      - remove: {pieces: enemy, between: [self, spot], threatened_by: nearby, outside: home}
      - if: {any: [{cell: spot, is: empty}, {cell: spot, holding: ally, under: fog}]}
        then: [{gain: {armour: spot.terrain.height}}]
      - rotate: wells
        by: -1
      - go_round: wells
        from: spot
        count: self.armour
        as: stop
        skip: {exists: {pieces: any, in_line_with: [self, stop]}}
        do: [{gain: {armour: 1}}]
        at_end: [{move: self, to: stop}]
