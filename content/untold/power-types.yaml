# What every Power shares. A card extends one type (damaging, bane, aid or restoring), then one way
# of aiming (target, ally, area, ally_area or self), perhaps `joint`, and gives its own `values`.
powers:
  power:
    abstract: true
    values: {up: 0, aspect: body, roll: true}
    do:
      - for_each: affected
        as: battler
        do:
          - if: roll
            then:
              - run: attack_roll
                with: {target: battler, aspect: aspect}
                outcomes:
                  hit: [{include: effect}]
            otherwise: [{include: effect}]

  # Values: mag and per_boost.
  damaging:
    abstract: true
    extends: power
    tags: [damaging]
    values: {per_boost: 0}
    steps:
      effect:
        - lose:
            up:
              of: mag
              plus: {of: self.aspect.boost, times: per_boost}
          who: battler

  # Value: gives, which is a Condition or a Drain.
  bane:
    abstract: true
    extends: power
    tags: [bane]
    steps:
      effect:
        - give: gives
          who: battler

  # Value: gives.
  aid:
    abstract: true
    extends: bane
    tags: [aid]
    values: {roll: false}

  # Value: mag.
  restoring:
    abstract: true
    extends: aid
    steps:
      effect:
        - gain: {up: mag}
          who: battler

  # Value: range.
  target:
    abstract: true
    choose:
      target: {pieces: other, within: range}
    affects: target

  # Value: range.
  ally:
    abstract: true
    extends: target
    choose:
      target: {pieces: ally}

  # Values: range and area.
  area:
    abstract: true
    choose:
      at: {areas: area, within: range, holding: any}
    affects: {pieces: any, inside: at}

  # Values: range and area.
  ally_area:
    abstract: true
    extends: area
    affects: {pieces: ally}

  self:
    abstract: true
    affects: self

  joint:
    abstract: true
    choose:
      with: {pieces: ally, pays: {turns: 1}, targets: false, called: partner}

statuses:
  # Values: overcome, and aspect if it is not Body.
  condition:
    abstract: true
    tags: [condition]
    values: {aspect: body}
    triggers:
      - when: gained
        do:
          - run: overcome
            with: {battler: self, bane: this}

  # Value: rounds.
  drain:
    abstract: true
    tags: [drain]
    lasts: {rounds: rounds}
    again: restart

  aid:
    abstract: true
    extends: drain
    tags: [aid]

procedures:
  attack_roll:
    name: Attack Roll
    performer: attacker
    inputs:
      target: {type: piece}
      aspect: {type: term, kind: aspects, name: Aspect}
    outcomes: [hit, miss]
    values: {die: d20, base_target: 10}
    do:
      - test: die
        named: attack
        plus: self.aspect.atk
        at_least: {of: base_target, plus: target.aspect.def}
        then: [{finish: hit}]
      - finish: miss
    rulings:
      all: >-
        The sheet gives no combat arithmetic, so this roll is ours, and so is the way Boost adds to damage. An area
        affects everyone in it, its user too, each with a roll of its own.

  overcome:
    name: Overcome Roll
    inputs:
      battler: {type: piece}
      bane: {type: status, tagged: condition, name: Condition}
    outcomes: [success, failure]
    values: {die: d20}
    do:
      - test: die
        named: overcome
        plus: battler.bane.aspect.def
        at_least: bane.overcome
        then:
          - clear: bane
            who: battler
          - finish: success
      - finish: failure
    rulings:
      all: This roll is ours. Trying costs nothing, so a Battler always tries. A Drain cannot be Overcome.
