"""Hexes, spaces, maps and walls, as rules and positions use them."""

import pytest
from tests.board.helpers import MOOR
from tests.language.sandbox import Table, after, game, names, offered, placed, problem, text_of, trial

import rulewright
from rulewright import Position, SetupError
from rulewright.play.saves import read_save, write_save
from rulewright_tools.diff.notes import patch_notes

HEXES = "patch: {game: {board: {grid: hexes}}}"
SPACES = """
patch:
  game:
    board: {set: {spaces: {mill: {links: ford}, ford: {links: [keep]}, keep: {name: The Keep}, isle: {}}}}
"""
PAIR = (placed("me", "golem 1 a1"), placed("foe", "scout 2 c1"))


def board(fields):
    return f"patch: {{game: {{board: {{{fields}}}}}}}"


def template(fields):
    return f"templates:\n  field:\n    {fields}"


@pytest.mark.parametrize(
    ("way", "cells"),
    [
        ("range: 1", "c2 c4 b3 b4 d3 d4"),
        ("range: 2, line: straight", "c1 c5 a2 a4 e2 e4"),
        ("line: forward", "c4 c5"),
        ("range: 1, line: forward_diagonal", "b4 d4"),
        ("line: straight, unobstructed: true", "c1 c2 c4 c5 b3 b4 a4 d3 d4 e4"),
    ],
)
def test_ways_on_hexes(way, cells):
    assert offered(f"{{cells: any, within: {{{way}}}}}", HEXES) == names(cells)


def test_a_word_that_hexes_have_no_use_for_is_an_error():
    found = problem(HEXES, "reaches: {odd: {line: diagonal}}")
    assert found.message == "`line: diagonal` has no meaning on a board of hexes"


def test_a_push_on_hexes_keeps_its_direction():
    assert after("{push: target, away_from: self}", HEXES).at("foe") == "e2"


def test_a_shape_keeps_its_shape_in_odd_and_even_columns():
    shape = "shapes: {pair: {picture: OX}}"
    match = Table(HEXES, shape, *trial("choose: {pick: {areas: pair}}")).match
    pair = match.game.rules.shapes["pair"].ref
    assert (set(match.area(pair, "a2")), set(match.area(pair, "b2"))) == (names("a2 b2"), names("b2 c1"))
    assert "it covers a1 and b1" in text_of("shape", "pair", HEXES, shape)


def test_a_wall_stops_a_slide_and_a_clear_line():
    walls = board("walls: [c3/c4], columns: 5")
    assert offered(
        "{cells: any, within: {line: forward, unobstructed: true}}",
        walls,
        pieces={"me": "golem 1 c1", "foe": "scout 2 a1"},
    ) == names("c2 c3")
    assert (
        after("{push: target, direction: backward, distance: 3}", walls, foe="scout 2 c2", me="golem 1 a1").at("foe")
        == "c3"
    )


def test_a_positions_map_sets_the_size_and_outline_and_is_saved(tmp_path):
    match = game().start_from(Position(PAIR, first=1, map=["_ . _", ". . ."], walls=["a1/b1"]), seed=1)
    assert [cell.name for cell in match.board.cells] == ["a1", "b1", "c1", "b2"]
    write_save(tmp_path / "game.json", match)
    again = read_save(tmp_path / "game.json").match()
    assert (again.board.cells, again.board.walls) == (match.board.cells, (("a1", "b1"),))


@pytest.mark.parametrize(
    ("ground", "said"),
    [
        ({"map": [". . .", ". .", ". . ."]}, "row 2 from the top has 2 columns"),
        ({"map": [". . .", ". q ."]}, "`q`, in row 2 from the top, column 2 \\(b1\\)"),
        ({"map": ["." * 65]}, "at most 64"),
        ({"map": ["_ _"]}, "no cells"),
        ({"map": [["."]]}, "list of rows"),
        ({"walls": ["a1/c1"]}, "share no edge"),
        ({"walls": ["a1/a9"]}, "no cell `a9`"),
        ({"walls": ["a1"]}, "not a wall"),
    ],
)
def test_a_bad_map_is_refused(ground, said):
    with pytest.raises(SetupError, match=said):
        game().start_from(Position(PAIR, **ground))


def test_templates_of_one_game_have_maps_of_their_own():
    played = game(
        "templates: {wide: {map: ['. . . . . . .'], picture: ['G . . . . . s']},"
        " bent: {map: ['. _', '. .'], "
        "pieces: {a: {class: golem, team: 1, at: a2}, b: {class: scout, team: 2, at: B1}}}}",
        "regions: {east: {cells: g1}}",
    )
    assert played.start("wide").board.size == (7, 1)
    assert {name: piece.at for name, piece in played.start("bent").pieces.items()} == {"a": "a2", "b": "b1"}


def test_a_piece_drawn_where_there_is_no_cell_is_an_error_at_its_row():
    found = problem(template("map: ['. .', '. _']\n    picture:\n      - G .\n      - . s"))
    assert (found.place.line, found.message) == (
        6,
        "`s`, in row 2 from the top, column 2 (b1), is where the map has no cell",
    )


def test_range_and_pushes_follow_links():
    pieces = {"me": "golem 1 mill", "foe": "scout 2 ford"}
    assert offered("{cells: any, within: {range: 1-9}}", SPACES, pieces=pieces) == names("ford keep")
    assert after("{push: target, away_from: self, distance: 3}", SPACES, pieces=pieces).at("foe") == "keep"
    assert "Ford is linked to Mill and The Keep" in text_of("game", "board", SPACES)


def test_patch_notes_name_the_cells_of_a_map_that_changed_and_ignore_its_spacing(tmp_path):
    (tmp_path / "pack.yaml").write_text(f"id: flood\nrequires: ['{MOOR}']")
    rows = "[_gffgv_, ggftggh, gvg_xxg, hgxbgfg, _ggggg_]"
    patch = f"patch:\n  templates: {{vale: {{map: {rows}}}}}\n  terrains: {{hills: {{cost: {{mounted: 4}}}}}}"
    (tmp_path / "rules.yaml").write_text(patch)
    notes = [note.text for note in patch_notes(rulewright.load(MOOR), rulewright.load(tmp_path))]
    assert "Vale: Grass → Lake at c2" in notes
    assert any("it cannot be entered by Mounted" in note and "4 Moves by Mounted" in note for note in notes)
