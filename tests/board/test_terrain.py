"""Terrain, paths, sight and owners, on the Moor."""

from itertools import combinations
from random import Random

import pytest
from tests.board.helpers import MOOR
from tests.english.helpers import blemishes
from tests.language.sandbox import Table, after, names, offered, placed, problem, trial
from tests.play.helpers import played, shipped

from rulewright import Action, Position, SetupError
from rulewright.play.saves import parse_save, save_text

COSTS = {
    "walker": {"g": 1, "f": 2, "h": 2, "b": 1},
    "rider": {"g": 1, "f": 3, "b": 1},
    "bird": dict.fromkeys("gfhbx", 1),
}
COSTS["sneak"] = COSTS["walker"]
ROCK = "terrains: {rock: {letter: r, impassable: true, blocks_sight: true}}"


def moor(rows, ground=None, **pieces):
    position = Position(tuple(placed(*one) for one in pieces.items()), first=1, map=rows, **(ground or {}))
    return shipped(MOOR).start_from(position, seed=1)


def choices(match, ability, piece="me"):
    return {
        next(iter(one.choices.values())) for one in match.legal_actions() if (one.piece, one.do) == (piece, ability)
    }


def move(to, piece="me"):
    return Action(piece, "move", {"to": to})


def every_walk(match, sort, moves):
    """The least cost to each cell, by trying every walk that can be paid for."""
    board, costs = match.board, COSTS[sort]
    teams = {board.index[piece.at]: piece.team for piece in match.pieces.values()}
    start = board.index[match.piece("me").at]
    best = {start: 0}

    def go_on(cell, spent):
        for near in board.neighbours[cell]:
            total = spent + costs.get(board.letters[near], 99)
            if total <= moves and total < best.get(near, 99):
                best[near] = total
                in_zone = sort != "sneak" and any(teams.get(one) == 2 for one in board.neighbours[near])
                if sort == "bird" or not (in_zone or teams.get(near) == 2 or board.letters[near] == "b"):
                    go_on(near, total)

    go_on(start, 0)
    return {board.cells[cell].name: cost for cell, cost in best.items() if cell not in teams}


@pytest.mark.parametrize("seed", range(24))
def test_a_move_reaches_what_some_walk_can_and_pays_for_the_cheapest(seed):
    random, sort = Random(seed), list(COSTS)[seed % 4]
    rows = ["".join(random.choices("ggggffhbx", k=7)) for _ in range(6)]
    grass = [f"{'abcdefg'[x]}{6 - y}" for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "g"]
    specs = zip(("me", "pal", "foe", "far"), (1, 1, 2, 2), random.sample(grass, 4), strict=True)
    match = moor(rows, {"walls": ["c3/c4", "d3/e3"]}, **{name: f"{sort} {team} {at}" for name, team, at in specs})
    expected = every_walk(match, sort, 5)
    assert choices(match, "move") == set(expected)
    for cell, cost in expected.items():
        path, moved = match.path(move(cell)), match.clone()
        assert path[-1] == cell
        assert sum(COSTS[sort][match.board.letters[match.board.index[one]]] for one in path) == cost
        moved.apply(move(cell))
        assert choices(moved, "move") == set(every_walk(moved, sort, 5 - cost))


def test_each_cell_entered_takes_effect_even_under_an_ally():
    match = moor(["g t t g _ g"], me="walker 1 a1", pal="walker 1 b1", foe="walker 2 f1")
    assert match.odds(move("d1")).pieces["me"].stats["hp"].chances == {-6: 1}
    match.apply(move("d1"))
    assert (match.piece("me").stats["hp"], match.piece("pal").stats["hp"]) == (14, 20)
    assert set(match.terrain.values()) == {"grass"}
    told = " ".join(event.text for event in match.log())
    assert "loses 3 HP from Thorns" in told
    assert "The terrain at c1 is now Grass." in told


@pytest.mark.parametrize(
    ("rows", "path"), [(["g t g _ g", "g g g _ _"], "b1 c1"), (["g g g _ g", "g t g _ _"], "b2 c1")]
)
def test_of_two_cheapest_paths_the_one_that_sets_nothing_off_is_taken(rows, path):
    assert moor(rows, me="walker 1 a1", foe="walker 2 e2").path(move("c1")) == path.split()


def test_terrain_changes_stats_by_the_way_of_moving_and_forbids_by_class():
    match = moor(["f f f g"], me="rider 1 a1", pal="sneak 1 b1", bird="bird 1 c1", foe="walker 2 d1")
    assert [piece.stats["dodge"] for piece in match.pieces.values()] == [40, 50, 50, 0]
    assert match.why_not(Action("me", "shoot", {"target": "foe"})) == "me cannot use Shoot while on Forest."


def test_a_village_is_claimed_by_stopping_and_then_pays_and_heals():
    match = moor(["g v v _ g"], {"owners": {"c1": 2}}, me="walker 1 a1 hp=10", foe="walker 2 e1")
    match.apply(move("c1"))
    assert match.owners == {"c1": 1}
    match.apply(Action("me", "rest"))
    assert (match.team_stats(1), match.team_stats(2), match.piece("me").stats["hp"]) == ({"gold": 1}, {"gold": 0}, 10)
    match.apply(Action("foe", "rest"))
    assert match.piece("me").stats["hp"] == 14
    match.apply(Action("me", "yield"))
    assert match.owners == {}


def test_changing_terrain_changes_paths_and_sight_at_once():
    match = moor(["g", "g", "g", "f", "g"], me="rider 1 a1 moves=2", foe="walker 2 a5")
    assert (choices(match, "move"), choices(match, "shoot")) == (set(), set())
    match.apply(Action("me", "fell", {"trees": "a2"}))
    assert (choices(match, "move"), choices(match, "shoot")) == (names("a2 a3"), {"foe"})


@pytest.mark.parametrize(("column", "loss"), [("ggg", 5), ("ghg", 4), ("fhg", 3), ("ggf", 5)])
def test_cover_is_the_best_at_the_target_or_before_it(column, loss):
    match = moor(list(column), me="walker 1 a1", foe="walker 2 a3")
    assert match.odds(Action("me", "shoot", {"target": "foe"})).pieces["foe"].stats["hp"].chances == {-loss: 1}


def test_sight_is_symmetric():
    random = Random(3)
    rows = ["".join(random.choices("gggf", k=8)) for _ in range(8)]
    match = moor(rows, {"walls": ["c3/c4", "e5/f5"]}, me="walker 1 a1", foe="walker 2 h8")
    sees = match.assembly.lowering.ground.sees
    both = {
        (sees(match.state.data, a, b, True), sees(match.state.data, b, a, True)) for a, b in combinations(range(64), 2)
    }
    assert both == {(True, True), (False, False)}


def test_sight_that_is_remembered_follows_the_terrain():
    random = Random(4)
    match = moor(["".join(random.choices("gggf", k=12)) for _ in range(12)], me="walker 1 a1", foe="walker 2 l12")
    state, ground = match.clone().state, match.assembly.lowering.ground
    terrains, answers = [ground.terrain(state.data, cell) for cell in range(144)], set()
    pairs = [random.sample(range(144), 2) for _ in range(300)]
    for _ in range(6):
        # The only pieces are in corners, so they are never in the way, and minding them only skips the memory
        answers |= {(ground.sees(state.data, *pair, False), ground.sees(state.data, *pair, True)) for pair in pairs}
        for cell in random.sample(range(144), 10):
            ground.change(state, cell, random.choice(terrains), 0)
    assert answers == {(True, True), (False, False)}


def test_neither_a_path_nor_sight_slips_between_two_squares_that_meet_at_a_corner():
    rocks = "patch: {game: {board: {terrain: {a2: rock, b1: rock}}}}"
    pieces = {"me": "golem 1 a1", "foe": "scout 2 e5"}
    assert offered("{cells: any, within: {range: 1-4, in_sight: true}}", ROCK, rocks, pieces=pieces) == names("a2 b1")
    assert not Table(ROCK, rocks, *trial("choose: {pick: {cells: any, within: {path: {}}}}"), pieces=pieces).users(
        "trial"
    )


def test_a_path_with_a_limit_goes_round_pieces_by_its_own_steps():
    assert offered("{cells: empty, within: {line: orthogonal, path: {up_to: 2}}}") == names("c1 c2 c4 c5 b2 d2 b4 d4")


def test_nothing_is_moved_pushed_or_summoned_onto_ground_that_it_cannot_enter():
    files = ROCK, "patch: {game: {board: {terrain: {e3: rock}}}}"
    assert Table(*files).refusal("walk", to="e3") == "me cannot enter Rock."
    assert "e3" not in {one.choices.get("to") for one in Table(*files).match.legal_actions() if one.do == "walk"}
    assert after("{push: target, away_from: self, forced: true}", *files).at("foe") == "d3"
    summon = "{for_each: {cells: empty, terrain: rock}, as: spot, do: [{summon: scout, at: spot}]}"
    assert len(after(summon, *files).match.pieces) == 4


def test_a_piece_on_ground_that_it_cannot_enter_is_an_error_at_its_row_and_column():
    assert moor(["g x", "g g"], me="bird 1 b2", foe="walker 2 a1").piece("me").at == "b2"
    with pytest.raises(
        SetupError, match=r"cannot enter Hills, and stands on it in row 1 from the top, column 2 \(b2\)"
    ):
        moor(["g h", "g g"], me="rider 1 b2", foe="walker 2 a1")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("terrains: {a: {letter: a}, b: {letter: a}}", "already the letter of `a`"),
        ("terrains: {a: {letter: ab}}", "one character"),
        ("terrains: {a: {letter: a, cost: {near: 1}}}", "not a way of moving"),
        ("reaches: {far: {range: 1-3, path: {}}}", "the length of one step"),
        ("{reaches: {b: {path: {}}, c: {path: {}}}, terrains: {a: {letter: a, cost: {b: 1}}}}", "no terrain says"),
        ("patch: {game: {board: {owners: {z99: 1}}}}", "no cell `z99`"),
    ],
)
def test_a_mistake_in_terrain_is_reported(rules, said):
    assert said in problem(rules).message


def test_a_saved_game_has_its_terrain_and_owners():
    match = played(shipped(MOOR).start(seed=4), 40)
    again = parse_save(save_text(match)).match()
    assert (again.terrain, again.owners) == (match.terrain, match.owners)
    assert again.position.owners == {"d1": 1, "f5": 2}


def test_its_english_is_clean():
    game = shipped(MOOR)
    assert [fault for definition in game.rules for fault in blemishes(game.rulebook.text(definition))] == []
