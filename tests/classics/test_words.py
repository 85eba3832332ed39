"""The words for abstract games, against plain Python on random positions, and in what they say."""

import random
from itertools import product
from textwrap import dedent

import pytest
from tests.packs.helpers import write_pack

import rulewright
from rulewright import Action, IllegalAction, Placement, Position
from rulewright.english.text import plain
from rulewright.packs.problems import ContentError

GAME = """
game:
  board: {board}
  flow: {{do: [{{take_turns: [{{act: [move]}}, {{check_endings: turn_end}}]}}]}}
pieces: {{stone: {{}}}}
ability_types: {{move: {{of: team, ends_turn: true}}}}
endings: {{dusk: {{draw_if: {{check: turn, at_least: 50}}}}}}
abilities:
  wait: {{type: move}}
  trial: {{type: move, choose: {{at: {{cells: any}}}}, do: [{{summon: stone, at: at}}], {rule}}}
"""
AXES = ((1, 0), (0, 1), (1, 1), (1, -1))


def load(folder, rule, board="{columns: 5}"):
    write_pack(folder / "trial", "name: Trial", rules=dedent(GAME).format(board=board, rule=rule))
    return rulewright.load(folder / "trial")


def name(cell):
    return f"{'abcdefghi'[cell[0]]}{cell[1] + 1}"


def start(game, teams):
    pieces = tuple(Placement(f"on_{cell}", "stone", team, cell) for cell, team in teams.items())
    return game.start_from(Position(pieces, order=(1, 2)), seed=1)


def allowed(game, teams):
    return {action.choices["at"] for action in start(game, teams).legal_actions() if action.do == "trial"}


def run(board, cell, step, team):
    cells = []
    while board.get(cell := (cell[0] + step[0], cell[1] + step[1])) == team:
        cells.append(cell)
    return cells, cell


def row_lengths(board, cell):
    if board.get(cell) != 1:
        return []
    return [1 + len(run(board, cell, (x, y), 1)[0]) + len(run(board, cell, (-x, -y), 1)[0]) for x, y in AXES]


def flanks(board, cell):
    runs = (run(board, cell, (x * way, y * way), 2) for (x, y), way in product(AXES, (1, -1)))
    return sum(len(cells) for cells, end in runs if board.get(end) == 1)


def group(board, cell):
    found = [cell] * (board.get(cell) == 1)
    for x, y in found:
        near = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        found += [one for one in near if board.get(one) == 1 and one not in found]
    return found


RULES = {
    "requires: {in_a_row: 3, through: at}": lambda board, at: max(row_lengths(board, at), default=0) >= 3,
    "requires: {in_a_row: 2, through: at, exactly: true}": lambda board, at: 2 in row_lengths(board, at),
    "requires_after: {in_a_row: 4}": lambda board, at: any(
        length >= 4 for cell in [at, *board] for length in row_lengths({at: 1} | board, cell)
    ),
    "requires: {count: {flanked: {pieces: enemy}, from: at}, at_least: 2}": lambda board, at: flanks(board, at) >= 2,
    "requires: {exists: {flanked: {pieces: enemy}, from: at}}": lambda board, at: flanks(board, at) > 0,
    "requires: {count: {group_of: at, among: {pieces: own}, line: orthogonal}, is: 2}": lambda board, at: (
        len(group(board, at)) == 2
    ),
}


@pytest.mark.parametrize("side", [5, 9], ids=["in one integer", "too large for that"])
@pytest.mark.parametrize("rule", RULES)
def test_a_pattern_is_found_where_plain_python_finds_it(tmp_path, rule, side):
    game, chooser = load(tmp_path, rule, f"{{columns: {side}}}"), random.Random(side)
    cells, answers = list(product(range(side), repeat=2)), set()
    for _ in range(6):
        board = {cell: chooser.choice((1, 2)) for cell in chooser.sample(cells, len(cells) // 2)}
        wanted = {name(cell) for cell in cells if RULES[rule](board, cell)}
        assert allowed(game, {name(cell): team for cell, team in board.items()}) == wanted
        answers |= {name(cell) in wanted for cell in cells}
    assert answers == {True, False}


def test_links_make_a_line_only_where_they_are_drawn_straight(tmp_path):
    spaces = "{a: {at: [0, 0], links: [b]}, b: {at: [1, 0], links: [c, d]}, c: {at: [4, 0]}, d: {at: [1, 2]}}"
    game = load(tmp_path, "requires_after: {in_a_row: 3}", f"{{spaces: {spaces}}}")
    assert allowed(game, {"a": 1, "b": 1}) == {"c"}


def test_pieces_are_connected_only_if_all_are_in_one_group(tmp_path):
    game = load(tmp_path, "requires_after: {connected: {pieces: friendly}}")
    assert allowed(game, {"a1": 1, "c1": 1, "b1": 2}) == {"b2"}


def test_an_ability_that_requires_itself_is_stopped_with_the_cause(tmp_path):
    with pytest.raises(rulewright.RulewrightError, match="require itself"):
        allowed(load(tmp_path, "requires: {can_use: trial}"), {"a1": 1})


def test_what_would_follow_a_roll_cannot_be_required(tmp_path):
    rolling = "{type: move, do: [{chance: 50, named: luck, then: [end_turn]}], requires_after: {in_a_row: 2}}"
    with pytest.raises(ContentError, match="rolls dice"):
        load(tmp_path, f"name: Trial}}\n  gamble: {rolling[:-1]}")


@pytest.mark.parametrize(
    ("inner", "called"), [("", "that enemy"), ("as: rival, ", "the rival")], ids=["unnamed", "named"]
)
def test_two_candidates_have_two_names(tmp_path, inner, called):
    near = "{check: {distance_to: leader, from: WHO}, is: {distance_to: at, from: WHO}}"
    near = near.replace("WHO", "rival" if inner else "it")
    rule = f"{{exists: {{pieces: enemy, as: leader, where: {{exists: {{pieces: enemy, {inner}where: {near}}}}}}}}}"
    game = load(tmp_path, f"requires: {rule}")
    text = plain(game.rulebook.text(game.rules.abilities["trial"]))
    assert "the leader" in text
    assert called in text


def test_nested_loops_over_one_sort_have_two_names(tmp_path):
    inner = "{for_each: {cells: empty}, as: near, do: [{remove: {pieces: any, between: [far, near]}}]}"
    rule = f"name: Trial}}\n  sweep: {{type: move, do: [{{for_each: {{cells: any}}, as: far, do: [{inner}]}}]"
    game = load(tmp_path, rule)
    assert "between that square and that other square" in plain(game.rulebook.text(game.rules.abilities["sweep"]))


@pytest.mark.parametrize(
    ("pack", "pieces", "action", "reason"),
    [
        ("othello", None, Action(None, "pass", {}), "You must use Place, since you can."),
        ("connect_four", None, Action(None, "drop", {"at": "d2"}), "the lowest such slot in its column"),
        (
            "chess",
            [("white", "king", 1, "e1"), ("guard", "rook", 2, "d8"), ("black", "king", 2, "e8")],
            Action("white", "move", {"to": "d1"}),
            "allowed only if, afterwards, you have no King within the Attack range of an enemy",
        ),
    ],
)
def test_a_refusal_gives_the_rule(pack, pieces, action, reason):
    game = rulewright.load(pack)
    match = (
        game.start_from(Position(tuple(Placement(*one) for one in pieces)), seed=1) if pieces else game.start(seed=1)
    )
    with pytest.raises(IllegalAction, match=reason):
        match.apply(action)
