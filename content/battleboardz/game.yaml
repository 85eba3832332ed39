kinds:
  classes: {is: piece, name: Class}
  actions: {is: ability, name: Action}
  spells: {is: ability, name: Spell, type: spell}
  movements: {is: reach, name: Move Method, plural: Move Methods}
  weapons: {is: reach, name: Weapon}

game:
  board:
    columns: option.board
  teams:
    at_least: 2
    first: random
  pieces:
    abilities: [move, attack, defend]
  flow:
    do:
      - take_turns:
          - phase: action
          - phase: turn_end
  setup:
    template: 7x7_10
    placing:
      symmetries: [top_bottom, left_right, diagonal]
    quotas:
      kings: {tagged: king, exactly: 1, when: option.king_mode}
    rulings:
      template: The instructions print no templates, so all of them are ours. A King counts toward a template's pieces.
      placing: A piece may be placed on any empty square. Diagonal symmetry is a half turn of the board.

options:
  board:
    name: Board Size
    choices: [5, 6, 7]
    labels: [Small, Medium, Large]
    default: 7
  king_mode:
    name: King Mode
    default: false

stats:
  hp:
    name: HP
    flavor: Health.
    is: pool
    vital: true
    rulings:
      all: All arithmetic is on whole numbers, and fractions round down.
  mp: {name: MP, is: pool, optional: true, flavor: The fuel of spells.}
  attack_dmg: {name: Attack Dmg, is: span}
  def: {name: Def, default: 0, flavor: Armour.}
  hit: {name: Hit, is: percent, flavor: Aim.}
  block: {name: Block, is: percent, default: 0, flavor: Shield work.}
  moves: {name: Move, plural: Moves, is: pool, allowance: true, default: 1}
  attacks: {name: Attack, plural: Attacks, is: pool, allowance: true, default: 1}
  longest_defend: {name: Longest Defend, default: 9}
  movement: {name: Move Method, is: reach, default: foot}
  weapon: {name: Weapon, is: reach}
