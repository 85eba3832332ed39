import pytest
from tests.language.sandbox import Table, after, names, offered, problem, text_of, trial

from rulewright.board.grids import Lines
from rulewright.language.vocabulary.regions import Block
from rulewright.packs.tree import NOWHERE

LINES = "patch: {game: {board: {columns: 3, lines: {f: Front, r: Rear}}}}\nregions: {front: {line: f}}"
ACROSS = {"third": "scout 3 b2", "fourth": "scout 4 d4"}
ON_LINES = {"me": "golem 1 1f2", "foe": "scout 2 2f2"}


def reached(reach, *files, **setup):
    return offered("{cells: any, within: tried}", f"reaches: {{tried: {{{reach}}}}}", *files, **setup)


@pytest.mark.parametrize(
    ("reach", "expected"),
    [
        ("range: 0", "c3"),
        ("range: 0-1, line: orthogonal", "c3 c2 c4 b3 d3"),
        ("range: 2, line: straight", "a1 c1 e1 a3 e3 a5 c5 e5"),
        ("line: diagonal", "a1 b2 d4 e5 a5 b4 d2 e1"),
        ("line: forward", "c4 c5"),
        ("line: backward", "c2 c1"),
        ("line: sideways", "a3 b3 d3 e3"),
        ("range: 1, line: forward_diagonal", "b4 d4"),
        ("range: 1, line: backward_diagonal", "b2 d2"),
        ("range: 2, counting: orthogonal_steps", "c1 c5 a3 e3 b2 b4 d2 d4"),
        ("leap: [2, 1]", "a2 a4 b1 b5 d1 d5 e2 e4"),
        ("line: forward, within: distant", "c5"),
        ("line: sideways, unobstructed: true", "b3 d3"),
        ("line: sideways, onto: empty", "a3 e3"),
        ("line: sideways, onto: friendly", "b3"),
        ("line: sideways, onto: [empty, enemy]", "a3 d3 e3"),
        ("ways: {up: {range: 1, line: forward}, down: {range: 2, line: backward}}", "c4 c1"),
    ],
)
def test_from_the_centre_a_reach_covers(reach, expected):
    assert reached(reach) == names(expected)


def test_the_second_team_faces_down_the_board():
    table = Table(*trial("choose: {pick: {cells: any, within: {line: forward}}}")).rest()
    assert table.offered("pick", piece="foe") == {"d2", "d1"}


@pytest.mark.parametrize(("me", "expected"), [("golem 1 a1", "a5"), ("golem 1 a2", "")])
def test_a_way_can_be_tied_to_the_regions_where_it_starts_and_ends(me, expected):
    regions = "regions: {home: {rows: 1}, goal: {far_rows: 1}}"
    assert reached("line: forward, from: home, to: goal", regions, me=me) == names(expected)


@pytest.mark.parametrize(
    ("region", "first", "second"),
    [("rows: 1-2", "12", "45"), ("far_rows: 1", "5", "1"), ("rows: 1-3, far_rows: 1-3", "3", "3")],
)
def test_a_regions_rows_are_counted_from_each_teams_own_edge(region, first, second):
    table = Table(*trial("choose: {pick: {cells: any, inside: band}}"), f"regions: {{band: {{{region}}}}}")
    assert {cell[1] for cell in table.offered("pick")} == set(first)
    assert {cell[1] for cell in table.rest().offered("pick", piece="foe")} == set(second)


def test_a_board_need_not_be_square():
    pieces = {"me": "golem 1 a1", "foe": "scout 2 c2"}
    found = offered("{cells: any}", "patch: {game: {board: {columns: 3, rows: 2}}}", pieces=pieces)
    assert found == names("a1 b1 c1 a2 b2 c2")


def test_the_largest_board_is_played_from_corner_to_corner():
    corners = {"pieces": {"me": "golem 1 a1", "foe": "scout 2 y25"}, "options": {"size": 26}}
    assert len(offered("{cells: empty}", **corners)) == 26 * 26 - 2
    assert len(reached("line: straight, unobstructed: true", **corners)) == 25 + 25 + 24
    table = after("{push: target, away_from: self, distance: 9}, {set: {tally: {distance_to: target}}}", **corners)
    assert (table.at("foe"), table.stat("tally")) == ("z26", 25)


@pytest.mark.parametrize(
    ("reach", "expected"),
    [
        ("side: friendly, onto: empty", "1f1 1f3 1r1 1r2 1r3"),
        ("side: enemy, to: front", "2f1 2f2 2f3 3f1 3f2 3f3"),
        ("range: 1, line: orthogonal", "1f1 1f3 1r2"),
        ("line: backward", "1r2"),
    ],
)
def test_on_a_board_of_lines_a_reach_covers(reach, expected):
    assert reached(reach, LINES, pieces=ON_LINES, third="scout 3 3r1") == names(expected)


def test_a_region_of_lines_can_belong_to_a_side():
    region = "regions: {their_rear: {line: r, side: enemy}}"
    assert offered("{cells: any, inside: their_rear}", LINES, region, pieces=ON_LINES) == names("2r1 2r2 2r3")


def test_an_area_on_lines_stays_on_one_teams_side():
    shape = "shapes: {file: {picture: [X, O]}}"
    assert offered("{areas: file}", LINES, shape, pieces=ON_LINES) == names("1f1 1f2 1f3 2f1 2f2 2f3")


def test_a_push_on_lines_stops_at_the_front():
    table = after("{push: self, direction: forward, distance: 5}", LINES, pieces=ON_LINES, me="golem 1 1r1")
    assert table.at("me") == "1f1"


def test_the_third_and_fourth_teams_face_across_the_board():
    table = Table(*trial("choose: {pick: {cells: any, within: {range: 1, line: forward}}}"), **ACROSS).rest(2)
    assert [table.offered("pick", piece="third"), table.rest().offered("pick", piece="fourth")] == [{"c2"}, {"c4"}]


@pytest.mark.parametrize(("mine", "theirs"), [(1, 2), (2, 1), (1, 3), (3, 1)])
@pytest.mark.parametrize(("way", "start", "end", "distance"), [("away_from", "f", "r", 2), ("toward", "r", "f", 3)])
def test_any_two_sides_of_a_board_of_lines_meet_front_to_front(mine, theirs, way, start, end, distance):
    third = 6 - mine - theirs
    pieces = {
        "me": f"golem {mine} {mine}r2",
        "foe": f"scout {theirs} {theirs}{start}2",
        "far": f"scout {third} {third}f1",
    }
    steps = f"{{gain: {{tally: {{distance_to: target}}}}}}, {{push: target, {way}: self}}"
    table = after(steps, LINES, pieces=pieces, order=(mine, theirs, third))
    assert (table.stat("tally"), table.at("foe")) == (distance, f"{theirs}{end}2")


@pytest.mark.parametrize("cells", ["[a1-b2, e1]", "[B2 - A1, E1]", "[a2 to b1, e1]", "[a1..b2, e1-e1]"])
def test_a_region_can_be_given_by_two_corners(cells):
    assert offered("{cells: any, inside: pen}", f"regions: {{pen: {{cells: {cells}}}}}") == names("a1 b1 a2 b2 e1")


def test_a_block_is_cut_off_by_a_smaller_board_and_is_told_by_its_corners():
    region = "regions: {pen: {cells: [d5-k10, a1]}}"
    assert offered("{cells: any, inside: pen}", region) == names("d5 e5 a1")
    assert text_of("region", "pen", region) == "Every square in the block from d5 to k10 or at a1."


def test_a_block_on_lines_runs_over_teams_lines_and_columns():
    board = Lines(3, ("vanguard", "rear"), 2)
    block = Block("2vanguard2", "2rear3", NOWHERE)
    held = {cell.name for cell in board.cells if block.holds(cell.name, board)}
    assert held == names("2vanguard2 2vanguard3 2rear2 2rear3")


@pytest.mark.parametrize(("cells", "corner"), [("a1-c27", "c27"), ("a1-", ""), ("a1-b2-c3", "b2-c3")])
def test_a_corner_must_be_a_cell(cells, corner):
    assert problem(f"regions: {{pen: {{cells: {cells}}}}}").message == f"the board has no cell `{corner}`"
