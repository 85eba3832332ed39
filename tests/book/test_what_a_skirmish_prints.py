"""A small game of a common sort, whose printed figures must be those that a player at a table needs."""

import pytest
from tests.packs.helpers import write_pack

from rulewright import load
from rulewright.packs.problems import Problems
from rulewright_tools.book.document import Table, plain, walk, words
from rulewright_tools.book.kit.contents import whole_kit
from rulewright_tools.book.writing.author import Author

SKIRMISH = """
game:
  board: {columns: 7}
  pieces: {abilities: [fire, jab]}
  flow:
    do:
      - rounds:
          - {take_turns: [{refill: [speed], who: {pieces: own}}, {act: [deed]}], once: true}
          - {lose: {heat: 1}, who: {pieces: any}}
          - check_endings: round_end
stats:
  hull: {is: pool, vital: true}
  speed: {is: pool, allowance: true}
  range: {default: 6}
  heat: {default: 0}
  might: {is: span, default: d3}
ability_types: {deed: {ends_turn: true, cost: {speed: 1}}}
abilities:
  fire:
    type: deed
    choose:
      target: {pieces: enemy, within: {in_sight: true}, where: {check: {distance_to: target}, at_most: self.range}}
    do: [{lose: {hull: {roll: self.might, named: blow}}, who: target}, {gain: {heat: 2}}]
  jab:
    type: deed
    choose:
      target: {pieces: enemy, within: {range: 1}, least: {distance_to: target}}
    do: [{lose: {hull: 1}, who: target}]
statuses:
  rally: {aura: {pieces: ally, within: {range: 1}}, modify: {range: {plus: 1}, speed: {plus: 5}}}
pieces:
  boss: {letter: B, stats: {hull: 9, speed: 2}, starts_with: [rally]}
  scout: {letter: S, stats: {hull: 7, speed: 4, range: 8}}
terrains:
  pump: {letter: p, cost: 2, triggers: [{when: moves, do: [{claim: self}]}]}
  oasis: {letter: o, cost: 2, triggers: [{when: moves, do: [{gain: {hull: 1}}]}]}
endings:
  watered: {win_if: {exists: {cells: any, terrain: pump, owned_by: you}}}
templates:
  yard:
    mirror: diagonal
    terrain: {d4: pump, a4: oasis}
    picture: [......., ......., ......., ......., ......., ......., ..BS...]
"""


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    return Author(load(write_pack(tmp_path_factory.mktemp("packs") / "skirmish", rules=SKIRMISH)), Problems())


@pytest.fixture(scope="module")
def primer(author):
    return author.book().chapters[0].blocks


def test_a_range_that_a_stat_cuts_short_is_not_drawn_as_the_whole_board(author):
    fire, jab = (author.illustrator.draw(author.game.rules.abilities[name]) for name in ("fire", "jab"))
    assert (len(fire), len(jab)) == (0, 1)


def test_the_first_games_table_has_the_figures_of_the_cards_and_not_those_under_an_aura(author, primer):
    assert author.game.start().piece("scout_1a").stats["range"] == 9
    table = next(part for part in walk(primer) if isinstance(part, Table))
    rows = [dict(zip(map(plain, table.header), map(plain, row), strict=True)) for row in table.rows]
    assert [(row["Range"], row["Speed"]) for row in rows if row["Piece"] == "Scout"] == [("8", "4")]
    assert "Rally, on the Boss, can change Speed and Range." in words(primer)


def test_dice_that_every_piece_has_are_given_for_the_first_game(primer):
    assert "Each has Might d3." in words(primer)


def test_the_first_round_tells_once_of_what_all_lose(primer):
    assert "each lose 1 Heat" in words(primer)
    assert "cannot lose" not in words(primer)


def test_a_terrain_that_wins_the_game_is_told_in_full_and_another_is_left_to_its_card(primer):
    assert "becomes the owner" in words(primer)
    assert "regains" not in words(primer)


def test_the_record_sheet_has_a_column_for_each_stat_that_changes(author):
    assert whole_kit(author, author.front).records == [["Piece", "Hull", "Heat"]]


@pytest.mark.parametrize(
    ("cells", "told"),
    [(["a7"], "The Scout on a7 starts"), (["a7", "b7"], "The Scout on a7 and the Scout on b7 each start")],
)
def test_the_set_up_tells_of_a_head_start_and_a_count_of_one_is_singular(tmp_path, cells, told):
    late = ", ".join(f"late_{cell}: {{class: scout, team: 2, at: {cell}, heat: 2}}" for cell in cells)
    rules = (
        SKIRMISH.replace("  heat: {default: 0}", "  heat: {default: 0}\n  gold: {of: team, default: 3}")
        .replace("take_turns: [", "take_turns: [{gain: {gold: {of: {count: {cells: any, terrain: pump}}, plus: 2}}}, ")
        .replace("    mirror:", "    team_stats: {2: {gold: 5}}\n    mirror:")
        .replace("    mirror:", f"    pieces: {{{late}}}\n    mirror:")
    )
    said = words(Author(load(write_pack(tmp_path / "skirmish", rules=rules)), Problems()).book().chapters[0].blocks)
    assert "Each team starts with 3 Gold, except that team 2 starts with 5 Gold." in said
    assert f"{told} with 2 Heat." in said
    assert "(1 Pump, plus 2)" in said


def test_the_set_up_is_silent_on_a_stat_that_is_counted_in_another():
    _, set_up = words(Author(load("untold"), Problems()).book().chapters[0].blocks).split("first game", 1)
    assert "Spare UP." not in set_up
