"""A small game with a board, cards and a special die."""

from PIL import Image
from tests.packs.helpers import write_pack

RULES = """\
kinds:
  spells: {is: ability, type: spell}
game:
  board: {columns: 4}
  flow:
    opening:
      - each_team: [{draw: 2}]
    do:
      - take_turns:
          - act: [spell, order]
          - check_endings: turn_end
zones:
  deck: {seen_by: nobody, cards: {bolt: 3, hex: 1}}
  hand: {seen_by: owner}
  discard: {}
stats:
  life: {is: pool, vital: true}
  armour: {default: 0}
dice:
  omen: {faces: [0, 1, 3]}
ability_types:
  spell: {of: team, played_from: hand, goes_to: discard}
  order: {of: team}
procedures:
  wound:
    inputs: {victim: {type: piece}, harm: {type: number}}
    do: [{lose: {life: harm}, who: victim}]
statuses:
  cursed: {modify: {armour: {plus: -1}}}
  noted: {}
spells:
  missile:
    abstract: true
    choose:
      target: {pieces: enemy}
  bolt:
    extends: missile
    values: {harm: 2, heal: 1}
    do:
      - {run: wound, with: {victim: target, harm: harm}}
      - {gain: {life: heal}, who: {pieces: own}}
  hex:
    extends: missile
    flavor: It itches.
    do: [{give: cursed, who: target}, {give: noted, who: target}]
abilities:
  rest: {type: order, ends_turn: true}
pieces:
  mage: {letter: M, stats: {life: 8}}
  wolf: {letter: W, stats: {life: 2, armour: 1}}
endings:
  slain: {lose_if: {none: {pieces: friendly, class: mage}}}
templates:
  field:
    picture: [.wwm, ...., ...., MWW.]
  alley:
    picture: [...m, ...., ...., M...]
    walls: [b2/b3]
"""


def write_game(folder, *changes):
    return edit(write_pack(folder / "duel", rules=RULES), *changes)


def edit(pack, *changes):
    """Each change is a text of the rules, and what takes its place."""
    text = (pack / "rules.yaml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (pack / "rules.yaml").write_text(text)
    return pack


def paint(path, colour):
    Image.new("RGB", (300, 200), colour).save(path)
