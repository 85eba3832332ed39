maps:
  harrow_ford:
    flavor: One river, one good bridge, and two lords who each hold a deed to it.
    notes: The best map for a first game. The fords are slow and have little cover, so cross where the enemy is not.
    map:
      - m m h f f g g x g g f f h m
      - m h f g v g g x g v g c g f
      - h f g g g f g w g g c k c g
      - f g v g h g g x f g g c g v
      - g g f g g g w b g h g g f g
      - g f g g h g b w g g g f g g
      - v g c g g f x g g h g v g f
      - g c k c g g w g f g g g f h
      - f g c g v g x g g v g f h m
      - m h f f g g x g g f f h m m
    pieces:
      aldric: {class: captain, team: 1, at: c3}
      pikeman_1: {class: pikeman, team: 1, at: e4}
      outrider_1: {class: outrider, team: 1, at: d5}
      morag: {class: clan_captain, team: 2, at: l8}
      troll_2: {class: troll, team: 2, at: j7}
      scout_2: {class: scout, team: 2, at: k6}

  blackmere:
    flavor: The island villages pay well, and are hard to leave in a hurry.
    notes: The lake splits the war in two. Hold one shore with a few, and win on the other.
    map:
      - _ _ m h f f g g v g f f h m _ _
      - _ m h g c g g f g g g g f h m _
      - f g g c k c g g g h g v g f h m
      - f v g g c g f w x w g g g g v h
      - h g g f g g w x x x b g f g g f
      - g g v g h g x x v b x w g h g g
      - g g h g w x b v x x g h g v g g
      - f g g f g b x x x w g g f g g h
      - h v g g g g w x w f g c g g v f
      - m h f g v g h g g g c k c g g f
      - _ m h f g g g g f g g c g h m _
      - _ _ m h f f g v g g f f h m _ _
    pieces:
      morag: {class: clan_captain, team: 1, at: l3}
      troll_1: {class: troll, team: 1, at: j3}
      wolf_rider_1: {class: wolf_rider, team: 1, at: m5}
      aldric: {class: captain, team: 2, at: e10}
      pikeman_2: {class: pikeman, team: 2, at: g10}
      outrider_2: {class: outrider, team: 2, at: d8}

  four_banners:
    flavor: The old king left four heirs, and no will.
    notes: For four, each against all. Whoever attacks first shows their back to someone.
    map:
      - m h f g g f h m m m h f g g f g h m
      - h g c g v g f h v h f g g v g c g h
      - f c k c g g g g g g g g f g c k c f
      - g g c g g h g f g f g h g g g c g g
      - g v g f g g g g w g g g g g f g v g
      - f g g g g v g w x b g f v g g g g f
      - x x w b x g f g v g h g g w b x x x
      - x x x b w g g h g v g f g x b w x x
      - f g g g g v f g b x w g v g g g g f
      - g v g f g g g g g w g g g g f g v g
      - g g c g g g h g f g f g h g g c g g
      - f c k c g f g g g g g g g g c k c f
      - h g c g v g g f h v h f g v g c g h
      - m h g f g g f h m m m h f g g f h m
    pieces:
      # The Clans play first, or their Scouts would take villages that nobody has time to take back
      morag: {class: clan_captain, team: 1, at: c12}
      fergus: {class: clan_captain, team: 2, at: p3}
      isolde: {class: captain, team: 3, at: p12}
      aldric: {class: captain, team: 4, at: c3}
