"""Pieces that cover several cells."""

from random import Random

import pytest
from tests.board.helpers import MOOR
from tests.english.helpers import blemishes
from tests.language.sandbox import placed

import rulewright
from rulewright import Action, Position, SetupError
from rulewright.packs.tree import NOWHERE, from_plain
from rulewright.play.placing import Placing, Plan
from rulewright.play.scenarios import Scenario, ScenarioFailure, run_scenario
from rulewright_tools.playing.describing import about
from rulewright_tools.playing.drafting import Draft

RULES = """
shapes:
  block: {picture: [XX, OX]}
pieces:
  ogre: {letter: O, shape: block, abilities: [shuffle, club, spawn, shrink]}
statuses:
  mire: {held_by: area, shape: block, modify: {dodge: {plus: 7}}}
abilities:
  shuffle:
    type: quick
    choose: {to: {cells: empty, within: {range: 1}}}
    do: [{move: self, to: to}]
  club:
    type: slow
    choose: {target: {pieces: enemy, within: {range: 1}}}
    do: [{lose: {hp: {of: 8, plus: {distance_to: target}}}, who: target}]
  spawn:
    type: slow
    choose: {at: {cells: empty, within: {range: 1}}}
    do: [{summon: ogre, at: at}]
  shrink: {type: slow, do: [{become: walker}]}
  swell: {type: slow, do: [{become: ogre}]}
  shove:
    type: slow
    choose: {target: {pieces: other, within: {range: 1}}}
    do: [{push: target, away_from: self, distance: 3}]
  trade:
    type: slow
    choose: {target: {pieces: other}}
    do: [{swap: self, with: target}]
  blast:
    type: slow
    choose: {place: {areas: block}}
    do: [{lose: {hp: 10}, who: {pieces: any, inside: place}}, {give: mire, at: place}]
patch:
  game:
    board: {grid: GRID}
    setup: {placing: {}}
    pieces: {abilities: {add: [swell, shove, trade, blast]}}
  templates: {vale: {remove: true}}
templates:
  lair: {map: [ggg, ggg], pieces: {a: {class: ogre, team: 1, at: a1}, b: {class: walker, team: 2, at: c1}}}
"""
OPEN = ["ggggg"] * 4


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    def load(grid):
        folder = tmp_path_factory.mktemp(grid)
        (folder / "pack.yaml").write_text(f"id: ogres\nrequires: ['{MOOR}']")
        straight = "\n    dash: {choose: {to: {within: {line: orthogonal}}}}" * (grid == "squares")
        rules = RULES.replace("GRID", grid).replace(
            "patch:", f"patch:\n  abilities:{straight}" if straight else "patch:"
        )
        (folder / "rules.yaml").write_text(rules)
        return rulewright.load(folder)

    return {grid: load(grid) for grid in ("squares", "hexes")}


@pytest.fixture
def start(games):
    def start(rows=OPEN, walls=(), grid="squares", **pieces):
        position = Position(tuple(placed(*one) for one in pieces.items()), first=1, map=rows, walls=walls)
        return games[grid].start_from(position, seed=1)

    return start


def choices(match, ability):
    return {
        value
        for one in match.legal_actions()
        if (one.piece, one.do) == ("me", ability)
        for value in one.choices.values()
    }


def test_it_steps_onto_its_own_cells_and_only_where_all_of_it_has_room(start):
    match = start(me="ogre 1 b2", foe="walker 2 d4")
    assert match.piece("me").cells == ("b2", "c2", "b3", "c3")
    assert choices(match, "shuffle") == {"a1", "b1", "c1", "a2", "c2", "a3", "b3"}
    assert match.why_not(Action("me", "shuffle", {"to": "c3"})) == "There is no room for me at c3."


@pytest.mark.parametrize(("third", "reached"), [("ggxggg", set()), ("gggggg", {"b1", "c1", "d1", "e1"})])
def test_its_path_needs_a_gap_as_wide_as_itself(start, third, reached):
    match = start(["_____g", "______", third, "gggggg"], me="ogre 1 a1", foe="walker 2 f4")
    assert choices(match, "move") == reached


def test_each_step_costs_the_dearest_terrain_that_it_enters(start):
    match = start(["_____g", "______", "ggfggg", "gggggg"], me="ogre 1 a1", foe="walker 2 f4")
    match.apply(Action("me", "move", {"to": "c1"}))
    assert match.piece("me").stats["moves"] == 5 - 2 - 1


def test_it_reaches_and_is_reached_from_any_of_its_cells(start):
    match = start(me="ogre 1 a1", foe="ogre 2 c3", far="walker 2 e1")
    assert choices(match, "club") == {"foe"}
    match.apply(Action("me", "club", {"target": "foe"}))
    assert match.piece("foe").stats["hp"] == 20 - 8 - 1


@pytest.mark.parametrize("place", ["c3", "d2"])
def test_an_area_over_any_of_it_affects_it_once(start, place):
    match = start(me="walker 1 a1", foe="ogre 2 c3")
    match.apply(Action("me", "blast", {"place": place}))
    assert (match.piece("foe").stats["hp"], match.piece("foe").stats["dodge"]) == (10, 7)


def test_it_is_pushed_as_far_as_it_fits_and_swaps_with_nothing(start):
    match = start(me="walker 1 a1", foe="ogre 2 b1", pal="walker 1 e2")
    assert choices(match, "trade") == {"pal"}
    match.apply(Action("me", "shove", {"target": "foe"}))
    assert match.piece("foe").at == "c1"


@pytest.mark.parametrize(("foe", "grown"), [("b2", "walker"), ("c2", "ogre")])
def test_a_piece_grows_only_if_it_has_room(start, foe, grown):
    match = start(me="walker 1 a1", foe=f"walker 2 {foe}")
    match.apply(Action("me", "swell"))
    assert match.piece("me").piece_class == grown


@pytest.mark.parametrize(
    ("rows", "walls", "at", "said"),
    [
        (OPEN, (), "e1", "no room at e1"),
        (OPEN, ("a2/b2",), "a1", "no room at a1"),
        (["ggggg", "ggggg", "gxggg", "ggggg"], (), "a1", r"cannot enter Lake.*row 3 from the top, column 2"),
    ],
)
def test_a_position_in_which_it_cannot_stand_is_refused(start, rows, walls, at, said):
    with pytest.raises(SetupError, match=said):
        start(rows, walls, me=f"ogre 1 {at}", foe="walker 2 e4")


@pytest.mark.parametrize("grid", ["squares", "hexes"])
@pytest.mark.parametrize("seed", range(3))
def test_in_any_play_each_piece_keeps_its_shape_and_its_cells_to_itself(start, grid, seed):
    random = Random(seed)
    rows = ["gggggg", "ggfggg", "ggggxg", "gggggg", "gggggg"]
    match = start(rows, ("c4/d4",), grid, me="ogre 1 a1", pal="bird 1 f1", foe="ogre 2 e4", other="walker 2 a5")
    for _ in range(40):
        if match.result:
            break
        actions = match.legal_actions()
        ability = random.choice(sorted({one.do for one in actions}))
        match.apply(random.choice([one for one in actions if one.do == ability]))
        standing = [piece for piece in match.pieces.values() if not piece.removed]
        cells = [cell for piece in standing for cell in piece.cells]
        assert len(set(cells)) == len(cells) == sum(4 if one.piece_class == "ogre" else 1 for one in standing)
        free = {
            one.choices["to"]
            for one in match.legal_actions()
            if one.do == "move" and len(match.piece(one.piece).cells) == 1
        }
        assert not free & set(cells)


def test_its_english_is_clean(games):
    game = games["squares"]
    assert [fault for definition in game.rules for fault in blemishes(game.rulebook.text(definition))] == []


def test_a_scenario_finds_it_on_each_of_its_cells(games):
    def expect(cells):
        written = from_plain({"name": "lair", "template": "lair", "steps": [{"expect": {"cells": cells}}]})
        run_scenario(games["squares"], Scenario("lair", NOWHERE, written))

    expect({"b2": {"class": "ogre"}, "c2": "empty"})
    with pytest.raises(ScenarioFailure, match="b2: expected empty, got team 1's ogre"):
        expect({"b2": "empty"})


def test_the_terminal_knows_it_by_any_of_its_cells(games):
    match = games["squares"].start("lair", seed=1, first=1)
    assert Draft.begin(match).answer("b2").piece == "a"
    assert about(match, "b2") == about(match, "a")


def test_a_custom_setup_places_it_only_where_it_fits(games):
    placing = Placing(games["squares"], Plan(counts={1: {"ogre": 1}, 2: {"ogre": 1}}, first=1))
    assert placing.why_not("ogre", "c1") == "there is no room for Ogre at c1"
    placing.place("ogre", "b1")
    assert placing.open_cells() == ["a1", "a2"]
    assert placing.why_not("ogre", "a1") == "there is no room for Ogre at a1"
