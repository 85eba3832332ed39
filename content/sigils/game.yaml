kinds:
  scribes: {is: piece, name: Scribe}
  creatures: {is: piece, name: Creature}
  actions: {is: ability, name: Action}
  spells: {is: ability, name: Spell, type: spell}
  counterspells: {is: ability, name: Counterspell, type: counter}
  duels: {is: template, name: Duel}

game:
  words: {piece: figure, team: player}
  board: {columns: 5}
  pieces: {abilities: [move, strike]}
  setup: {template: ember_and_tide}
  flow:
    opening:
      - each_team: [{draw: 4}]
    do:
      - rounds:
          - take_turns:
              - phase: inking
              - check_endings: turn_start
              - act: [spell, command]
                anytime: [order, rite]
              - {clear: dazed, who: {pieces: own}}
              - check_endings: turn_end
            once: true
          - check_endings: round_end

phases:
  inking:
    values: {most_ink: 6, fatigue: 2}
    do:
      - set: {ink: {of: round, plus: 1, at_most: most_ink}}
      - gain: {ink: {count: {pieces: own, terrain: sigil}}}
      - draw: 1
        otherwise: [{lose: {life: fatigue}, who: {pieces: own, class: scribe}}]

zones:
  deck: {seen_by: nobody, built: {size: 20-30, copies: 2}}
  hand: {seen_by: owner, limit: 7, overflow: discard}
  discard: {name: Discard Pile}

stats:
  life: {is: pool, vital: true}
  might: {default: 1, notes: The Life that a figure's blows take.}
  price: {default: 0, notes: The Ink that it costs to summon.}
  ink: {plural: Ink, of: team, notes: It pays for cards. What you leave unspent can pay for a counterspell in the other player's turn.}

terrains:
  vellum: {letter: v, colour: "#a79c86", icon: M6 16h12v.6H6Z}
  sigil:
    letter: s
    colour: "#d9b866"
    icon: M12 1l11 11-11 11L1 12ZM12 5l-7 7 7 7 7-7ZM12 9l3 3-3 3-3-3Z
    notes: Each of your figures on a Sigil gives you 1 more Ink as your turn begins.

reaches:
  adjacent: {name: Adjacent, adjective: true, range: 1}

scribes:
  scribe:
    letter: S
    icon: M22 2Q9 2 6 16l-3 6h2l2-4q6 0 9-5h-3l5-3q3-3 4-8Z
    flavor: What is written stands up and walks.
    stats: {life: 20}
    abilities: [summon]

statuses:
  dazed:
    icon: M3 4h9v2l-5 6h5v2H3v-2l5-6H3ZM14 12h7v2l-4 4h4v2h-7v-2l4-4h-4Z
    tags: [negative]
    notes: It wears off when its player's turn ends.
    forbid: {acting: true}
  warded:
    icon: M12 2l9 3q0 13-9 17Q3 18 3 5Z
    tags: [positive]
    absorbs: life
    again: stack

endings:
  blotted_out:
    lose_if: {none: {pieces: own, class: scribe}}
  last_page:
    values: {last_round: 40}
    only_at: round_end
    draw_if: {check: round, at_least: last_round}

duels:
  ember_and_tide:
    name: Ember and Tide
    decks: [ember_deck, tide_deck]
    map: [v v v v v, v v v v v, s v s v s, v v v v v, v v v v v]
    picture: [..s.., ....., ....., ....., ..S..]
