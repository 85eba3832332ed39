# What the usual phrases of a card's text may mean. The studio offers a reading only if it knows every clause.
# `says` is a pattern, in which N is a number. The other words in capitals are those of ideas.yaml.

numbers: {a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}

phrases:
  - says: deals? N damage( to (the|an|your|each|target) (opponent|enemy player|player|enemy hero))?
    do: {lose: {SCORE: N}, who: {teams: enemy}}
  - says: (the |your |each )?opponent loses N (life|health|hp)
    do: {lose: {SCORE: N}, who: {teams: enemy}}
  - says: (you )?(gain|heal|restore|recover) N( life| health| hp)?
    do: {gain: {SCORE: N}}
  - says: (you )?(lose|take) N (life|health|hp|damage)
    do: {lose: {SCORE: N}}
  - says: draw N( cards?)?
    do: {draw: N}
  - says: (the |your |each )?opponent discards N( random)? cards?( at random)?
    do: {draw: N, from: hand, whose: enemy, into: discard, to: enemy, at_random: true}
  - says: return a card from your (discard pile|discard|graveyard) to your hand
    choose: {regained: {cards: discard}}
    do: {put: regained, into: hand}
  - says: deals? N damage to (an?|target|an enemy|target enemy) (creature|minion|unit)
    choose: {target: {pieces: enemy}}
    do: {lose: {LIFE: N}, who: target}
  - says: deals? N damage to (each|every|all) (enemy|enemies|enemy (creature|minion|unit)s?)
    do: {lose: {LIFE: N}, who: {pieces: enemy}}
  - says: deals? N damage to (each|every|all) (creature|minion|unit)s?
    do: {lose: {LIFE: N}, who: {pieces: any}}
  - says: destroy (an?|target|an enemy|target enemy) (creature|minion|unit)
    choose: {target: {pieces: enemy}}
    do: {remove: target}
