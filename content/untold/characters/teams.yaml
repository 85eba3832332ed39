teams:
  free_company:
    flavor: A captain, and whoever would take her coin.
    total: 60
    pieces:
      vesna: {class: human, cards: [brawny, tactician], at: r3}
      pip: {class: squire, at: f3}
      wim: {class: squire, at: f2}
      fang: {class: war_hound, at: f4}
      sigrun: {class: harpooner, at: r1}
      diaz: {class: trooper, at: r5}
  wanderers:
    name: The Wanderers
    flavor: They met in a tavern, as one does.
    total: 100
    pieces:
      tin: {class: automaton, cards: [brawny, serene], at: f3, powers: [acid_spray, hamstring], reserve: [reknit], spare: 2}
      vesna: {class: human, cards: [nimble, psychic], at: f2, powers: [paint_target]}
      moth: {class: changeling, cards: [nimble, tactician, zealous], at: r3, powers: [unravel, wither, hamstring]}
      aude: {class: knight_errant, at: f4, powers: [shield_bash]}
      hale: {class: marksman, at: r1, reserve: [shredder_round], spare: 1}
      doc: {class: field_medic, at: r5}
