ability_types:
  chant:
    of: team
    beforehand: [{ask: {teams: enemy}, answers: [hush], or: waive, always: true}]

abilities:
  hush: {type: chant, do: [cancel]}
  waive: {type: slow, of: team}
  parley:
    type: action
    do:
      - ask: {pieces: enemy}
        as: envoy
        together: true
        up_to: 2
        prompt: Will you step aside?
        answers:
          - use: shove
            naming: {victim: target}
            if: {piece: victim, has: life}
            then: [{lose: {life: 1}, who: envoy}]
        otherwise: [{gain: {score: 1}}]
