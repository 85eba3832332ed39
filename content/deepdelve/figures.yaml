heroes:
  knight:
    letter: K
    icon: M4 22V10a8 8 0 0 1 16 0v12h-6v-8h4v-3H6v3h4v8Z
    flavor: Stands in the doorway, so that you need not.
    stats: {vigour: 10, might: 4, guard: 2, nerve: 2}
    abilities: [parry]
  ranger:
    letter: R
    icon: M7 1q17 11 0 22V13H2v-2h5ZM8.5 5v6H13q-.5-3-4.5-6ZM8.5 13v6q4-3 4.5-6Z
    flavor: Would rather meet it from across the room.
    stats: {vigour: 8, might: 3, moves: 5, nerve: 2}
    abilities: [shoot, parry]
  sorcerer:
    letter: S
    icon: M13 1l5 16 5 2v2H1v-2l5-2Z
    flavor: Asks only that they stand close together.
    stats: {vigour: 7, might: 3, nerve: 4}
    abilities: [shoot, blast, parry]
  friar:
    letter: F
    icon: M12 2q6 1 6 9l3 8H3l3-8q0-8 6-9ZM10 20h4v2h-4Z
    flavor: Carries a bell, a bandage and a very heavy stick.
    stats: {vigour: 9, might: 3, nerve: 3}
    abilities: [mend, parry]

monsters:
  rat:
    letter: T
    icon: M1 17l5-5a3 3 0 1 1 4-2q9-3 10 5h3v4H5Z
    stats: {vigour: 1, might: 2, guard: 0, moves: 5}
  skeleton:
    letter: N
    icon: M12 2a9 9 0 0 1 5 16v4H7v-4a9 9 0 0 1 5-16ZM8 9a2 2 0 1 0 .1 0ZM16 9a2 2 0 1 0 .1 0Z
    stats: {vigour: 3, might: 3, moves: 3, nerve: 1}
    abilities: [parry]
  goblin:
    letter: G
    icon: M0 5l7 3q5-5 10 0l7-3-5 9q-1 7-7 7t-7-7Z
    stats: {vigour: 2, might: 2}
    abilities: [shoot]
  wyrm:
    letter: W
    icon: M2 11l7-4 1-5 3 4 4-4v5q6 4 5 15h-9q2-5-1-7l-7 2-1-2 5-2Z
    flavor: It came in through that door, once.
    notes: It gains {{phases.mustering.values.per_hero}} Vigour for each hero before the game begins.
    shape: bulk
    stats: {vigour: 3, might: 7, guard: 2, moves: 2}
    abilities: [breathe]

shapes:
  bulk: {picture: [XX, OX]}
