aspect_cards:
  brawny:
    slot: body
    flavor: Lifts the cart while others look for the jack.
    stats: {up: 4, body_atk: 2, body_boost: 2}
    icon: "M12 1.5L21.5 9.5L21.5 14L12 6.3L2.5 14L2.5 9.5ZM12 9.8L21.5 17.8L21.5 22.3L12 14.6L2.5 22.3L2.5 17.8Z"
  nimble:
    slot: body
    flavor: Was standing there a moment ago.
    stats: {up: 3, body_atk: 1, body_def: 3}
    icon: "M14.1 6L13.5 12L20 15.3Q22 16.5 22 19L4.5 19Q4 15.5 6 12.5L5.7 6ZM4.5 20L22 20L22 22.2L4.5 22.2ZM5.5 2L14.5 2L14.2 5L5.6 5Z"
  tactician:
    slot: mind
    flavor: Has already fought this Battle twice, on a napkin.
    stats: {up: 3, mind_atk: 2, mind_def: 2}
    abilities: [call_the_shot]
    icon: "M6.5 2.5L21.5 2.5L17.5 8L21.5 13.5L6.5 13.5ZM3.5 1.5L5.5 1.5L5.5 22.5L3.5 22.5Z"
  psychic:
    slot: mind
    flavor: Finishes your sentences, and sometimes starts them.
    stats: {up: 4, mind_atk: 3, mind_boost: 2}
    abilities: [mind_spike]
    icon: "M8 22.5L8 17.5Q3.5 14.5 3.5 9.5Q4 1.5 12 1.5Q19 1.8 19.5 9L22 13.5L19.6 14.3L19.6 17Q19.5 19 15.5 19L15.5 22.5ZM11.3 4.5Q7.7 8.8 7.7 10.9C7.7 12.9 9.3 14.5 11.3 14.5C13.3 14.5 14.9 12.9 14.9 10.9Q14.9 8.8 11.3 4.5Z"
  zealous:
    slot: soul
    flavor: Burns at both ends, and is glad to.
    stats: {up: 3, soul_atk: 2, soul_boost: 2}
    icon: "M12.5 1Q13 5 17 8.5Q20 11.5 20 15Q19.5 22.5 12 22.8Q4.5 22.5 4 15.5Q4 11.5 7 8Q7.3 10.5 9 11.3Q8.3 5 12.5 1ZM12 12.5Q8.3 16 8.5 18Q9 20.7 12 20.7Q15 20.7 15.5 18Q15.7 16 12 12.5Z"
  serene:
    slot: soul
    flavor: The calm is catching.
    stats: {up: 2, mind_def: 1, soul_def: 3}
    abilities: [soothe]
    icon: "M12 21.8Q1.5 14.5 1.5 8.3C1.5 5.7 3.3 3.5 5.8 2.9C8.4 2.4 10.9 3.6 12 6C13.1 3.6 15.6 2.4 18.2 2.9C20.7 3.5 22.5 5.7 22.5 8.3Q22.5 14.5 12 21.8Z"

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
    icon: "M12 2L20 10.5L15 10.5L15 22L9 22L9 10.5L4 10.5Z"
