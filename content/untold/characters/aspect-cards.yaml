aspect_cards:
  brawny:
    slot: body
    flavor: Lifts the cart while others look for the jack.
    stats: {up: 4, body_atk: 2, body_boost: 2}
    icon: icons/characters/brawny.svg
  nimble:
    slot: body
    flavor: Was standing there a moment ago.
    stats: {up: 3, body_atk: 1, body_def: 3}
    icon: icons/characters/move.svg
  tactician:
    slot: mind
    flavor: Has already fought this Battle twice, on a napkin.
    stats: {up: 3, mind_atk: 2, mind_def: 2}
    abilities: [call_the_shot]
    icon: icons/characters/lead.svg
  psychic:
    slot: mind
    flavor: Finishes your sentences, and sometimes starts them.
    stats: {up: 4, mind_atk: 3, mind_boost: 2}
    abilities: [mind_spike]
    icon: icons/characters/psychic.svg
  zealous:
    slot: soul
    flavor: Burns at both ends, and is glad to.
    stats: {up: 3, soul_atk: 2, soul_boost: 2}
    icon: icons/characters/zealous.svg
  serene:
    slot: soul
    flavor: The calm is catching.
    stats: {up: 2, mind_def: 1, soul_def: 3}
    abilities: [soothe]
    icon: icons/characters/serene.svg

powers:
  call_the_shot:
    name: Call the Shot
    extends: [aid, ally]
    type: free
    exclusive: true
    values: {range: short, gives: directed}
  mind_spike:
    extends: [damaging, target]
    exclusive: true
    notes: "[The user also learns what the target was about to say.]"
    values: {range: long, aspect: mind, mag: 2, per_boost: 1}
  soothe:
    extends: [restoring, ally]
    exclusive: true
    values: {range: touch, mag: 4}

statuses:
  directed:
    extends: aid
    values: {rounds: 1, bonus: 2}
    modify:
      body_atk: {plus: bonus}
      mind_atk: {plus: bonus}
      soul_atk: {plus: bonus}
    icon: icons/characters/directed.svg
