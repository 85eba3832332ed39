factions:
  churl:
    name: Churl Confederation
    flavor: A hundred clans, agreed on one thing.
    notes: >-
      The Churls' mechanic is Fury. A Hot-Blooded Churl gains Fury whenever it is wounded, and Fury is Body Boost.
      Their enemies do best to finish one Churl before they start on the next.
    colour: "#9a4a1c"
    icon: "M8.5 16.5L9.3 16.5Q9.1 15.9 8.8 15.4Q6 15.6 4 14.5Q1.8 13.4 0.7 10.8L2.3 10.2Q3.2 12.1 4.8 13Q6 13.7 7.8 13.7Q7 12.6 5.9 11.8L5.8 11.8L5.8 11.7Q2.4 8.3 3.5 1.8L5.5 2.2Q4.6 7.6 7.2 10.2Q7.3 10.4 7.5 10.5Q9 7.7 8.5 4.6L10.1 4.4Q10.8 8.2 8.7 11.7Q10.6 13.7 11.4 16.5L12.6 16.5Q13.4 13.7 15.3 11.7Q13.2 8.2 13.9 4.4L15.5 4.6Q15 7.7 16.5 10.5Q16.7 10.4 16.8 10.2Q19.4 7.6 18.5 2.2L20.5 1.8Q21.6 8.3 18.2 11.7L18.2 11.8L18.1 11.8Q17 12.6 16.2 13.7Q18 13.7 19.2 13Q20.8 12.1 21.7 10.2L23.3 10.8Q22.2 13.4 20 14.5Q18 15.6 15.2 15.4Q14.9 15.9 14.7 16.5L15.5 16.5L13.3 23L10.7 23Z"

minions:
  raider:
    faction: churl
    flavor: First over the wall, whichever side the gate is on.
    stats: {up: 11, body_atk: 3, body_def: 3, mind_def: 2, soul_def: 3}
    abilities: [hatchet]
    starts_with: [hot_blooded]
    icon: "M11 1.5L13 1.5L13 5.5Q17 5.5 19.5 2Q24 8.5 19.5 15Q17 11 13 11L13 22.5L11 22.5L11 11Q7 11 4.5 15Q0 8.5 4.5 2Q7 5.5 11 5.5Z"
  harpooner:
    faction: churl
    flavor: Prefers to have the enemy brought to her.
    stats: {up: 10, body_atk: 2, body_def: 4, mind_def: 2, soul_def: 2}
    abilities: [javelin]
    starts_with: [hot_blooded]
    icon: "M14 1.5L17 1.5L17 15.5Q16.5 22.5 10.5 22.5Q4.5 22.5 4 15.5L4 9.5L9.5 15L7 15Q7 19.5 10.5 19.5Q14 19.5 14 15Z"
  war_hound:
    faction: churl
    flavor: Answers to no name, and to one whistle.
    stats: {up: 7, body_atk: 1, body_def: 4, mind_def: 2, soul_def: 2}
    abilities: [maul]
    icon: "M16 1.5Q14 14 7 22.5Q9 10 16 1.5ZM22 5Q20.5 15 14.5 22Q16 12 22 5ZM9.5 2Q8 11 2 18Q3.5 9 9.5 2Z"
  bone_singer:
    faction: churl
    flavor: Remembers every ancestor, and what each is owed.
    stats: {up: 10, body_def: 3, mind_def: 4, soul_atk: 3, soul_def: 5, soul_boost: 1}
    abilities: [dirge]
    icon: "M15 6.5Q13.5 2 17 1.8Q19.3 1.8 19.3 4.7Q22.2 4.7 22.2 7Q22 10.5 17.5 9L9 17.5Q10.5 22 7 22.2Q4.7 22.2 4.7 19.3Q1.8 19.3 1.8 17Q2 13.5 6.5 15Z"
  antlered_chief:
    faction: churl
    flavor: Holds office until somebody takes the hat.
    stats: {up: 19, body_atk: 2, body_def: 3, mind_def: 3, soul_def: 1}
    abilities: [hatchet]
    starts_with: [hot_blooded]
    icon: "M8.5 16.5L9.3 16.5Q9.1 15.9 8.8 15.4Q6 15.6 4 14.5Q1.8 13.4 0.7 10.8L2.3 10.2Q3.2 12.1 4.8 13Q6 13.7 7.8 13.7Q7 12.6 5.9 11.8L5.8 11.8L5.8 11.7Q2.4 8.3 3.5 1.8L5.5 2.2Q4.6 7.6 7.2 10.2Q7.3 10.4 7.5 10.5Q9 7.7 8.5 4.6L10.1 4.4Q10.8 8.2 8.7 11.7Q10.6 13.7 11.4 16.5L12.6 16.5Q13.4 13.7 15.3 11.7Q13.2 8.2 13.9 4.4L15.5 4.6Q15 7.7 16.5 10.5Q16.7 10.4 16.8 10.2Q19.4 7.6 18.5 2.2L20.5 1.8Q21.6 8.3 18.2 11.7L18.2 11.8L18.1 11.8Q17 12.6 16.2 13.7Q18 13.7 19.2 13Q20.8 12.1 21.7 10.2L23.3 10.8Q22.2 13.4 20 14.5Q18 15.6 15.2 15.4Q14.9 15.9 14.7 16.5L15.5 16.5L13.3 23L10.7 23Z"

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
