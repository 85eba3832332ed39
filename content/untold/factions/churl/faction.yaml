factions:
  churl:
    name: Churl Confederation
    flavor: A hundred clans, agreed on one thing.
    notes: >-
      The Churls' mechanic is Fury. A Hot-Blooded Churl gains Fury whenever it is wounded, and Fury is Body Boost.
      Their enemies do best to finish one Churl before they start on the next.
    colour: "#9a4a1c"
    icon: icons/churl/churl.svg

minions:
  raider:
    faction: churl
    flavor: First over the wall, whichever side the gate is on.
    stats: {up: 11, body_atk: 3, body_def: 3, mind_def: 2, soul_def: 3}
    abilities: [hatchet]
    starts_with: [hot_blooded]
    icon: icons/churl/raider.svg
  harpooner:
    faction: churl
    flavor: Prefers to have the enemy brought to her.
    stats: {up: 10, body_atk: 2, body_def: 4, mind_def: 2, soul_def: 2}
    abilities: [javelin]
    starts_with: [hot_blooded]
    icon: icons/churl/harpooner.svg
  war_hound:
    faction: churl
    flavor: Answers to no name, and to one whistle.
    stats: {up: 7, body_atk: 1, body_def: 4, mind_def: 2, soul_def: 2}
    abilities: [maul]
    icon: icons/churl/war_hound.svg
  bone_singer:
    faction: churl
    flavor: Remembers every ancestor, and what each is owed.
    stats: {up: 10, body_def: 3, mind_def: 4, soul_atk: 3, soul_def: 5, soul_boost: 1}
    abilities: [dirge]
    icon: icons/churl/bone_singer.svg
  antlered_chief:
    faction: churl
    flavor: Holds office until somebody takes the hat.
    stats: {up: 19, body_atk: 2, body_def: 3, mind_def: 3, soul_def: 1}
    abilities: [hatchet]
    starts_with: [hot_blooded]
    icon: icons/churl/churl.svg

teams:
  churl_raid:
    name: Churl Raid
    faction: churl
    total: 60
    pieces:
      brakka: {class: raider, at: f2, powers: [rampage]}
      orm: {class: raider, at: f4, powers: [hamstring], spare: 1}
      fang: {class: war_hound, at: f3, powers: [hamstring]}
      sigrun: {class: harpooner, at: r2, powers: [drag_down]}
      yew: {class: bone_singer, at: r4, powers: [war_drums], reserve: [stampede], spare: 1}
  churl_horde:
    name: Churl Horde
    faction: churl
    total: 100
    pieces:
      hrodgar: {class: antlered_chief, at: f3, powers: [stampede, blood_oath]}
      brakka: {class: raider, at: f2, powers: [war_drums]}
      orm: {class: raider, at: f4, powers: [blood_oath]}
      fang: {class: war_hound, at: f1, powers: [hamstring]}
      sigrun: {class: harpooner, at: r2, powers: [drag_down]}
      tove: {class: harpooner, at: r5, powers: [drag_down, blood_oath], reserve: [rampage], spare: 3}
      yew: {class: bone_singer, at: r4, powers: [war_drums], reserve: [stampede], spare: 1}
