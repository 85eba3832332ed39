import random

import pytest
from tests.packs.helpers import write_pack
from tests.play.helpers import shipped

from rulewright import SetupError, load
from rulewright.play.placing import Placing, Plan, quick_template, template_sizes

ARMY = {"archer": 2, "knight": 3, "mage": 1}


def symmetric(symmetry, board=5):
    return Plan({"board": board}, {1: ARMY, 2: ARMY}, same_total=True, same_classes=True, symmetry=symmetry, first=2)


@pytest.mark.parametrize("king_mode", [False, True])
@pytest.mark.parametrize("board", [5, 6, 7])
def test_every_quick_setup_has_a_template_with_the_same_pieces_turned_half_round(board, king_mode):
    game, options = shipped("battleboardz"), {"board": board, "king_mode": king_mode}
    assert list(template_sizes(game, options)) == [6, 8, 10, 12]
    for size in (6, 8, 10, 12):
        template = quick_template(game, options, size)
        assert template == f"{board}x{board}_{size}{'_king' * king_mode}"
        pieces = game.position(template).pieces
        cells = [cell.name for cell in game.board(options).cells]
        turned = dict(zip(cells, reversed(cells), strict=True))
        ours = {(piece.piece_class, turned[piece.at]) for piece in pieces if piece.team == 1}
        assert ours == {(piece.piece_class, piece.at) for piece in pieces if piece.team == 2}
        assert len(ours) == size
        assert sum(piece.piece_class == "king" for piece in pieces) == 2 * king_mode


@pytest.mark.parametrize("symmetry", ["none", "top_bottom", "left_right", "diagonal"])
@pytest.mark.parametrize("board", [5, 6, 7])
def test_placing_on_any_open_cell_always_ends_in_a_position_that_starts(symmetry, board):
    game, rng = shipped("battleboardz"), random.Random(board)
    placing = Placing(game, symmetric(symmetry, board))
    while placing.team:
        piece_class, cells = rng.choice(list(placing.remaining[placing.team])), placing.open_cells()
        assert cells == [cell for cell in placing.board.index if placing.why_not(piece_class, cell) is None]
        placing.place(piece_class, rng.choice(cells))
    match = game.start_from(placing.position())
    assert (match.team, len(match.pieces)) == (2, 12)
    assert placing.why_not("mage", "a1") == "every piece has been placed"


def test_undo_takes_back_a_piece_and_its_twin():
    placing = Placing(shipped("battleboardz"), symmetric("diagonal"))
    placing.place("mage", "a1")
    assert {(piece.team, piece.at) for piece in placing.pieces} == {(2, "a1"), (1, placing.mirror("a1"))}
    placing.undo()
    placing.undo()
    assert (placing.pieces, placing.team, placing.remaining) == ((), 2, {1: ARMY, 2: ARMY})


def test_there_is_no_position_until_every_piece_is_placed():
    with pytest.raises(SetupError, match="team 2 still has pieces"):
        Placing(shipped("battleboardz"), symmetric("none")).position()


def test_the_starting_team_is_drawn_unless_it_is_given():
    plan = Plan(counts={1: ARMY, 2: ARMY})
    assert {Placing(shipped("battleboardz"), plan).team for _ in range(60)} == {1, 2}


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        (Plan(counts={1: ARMY}), "takes 2 teams"),
        (Plan(counts={1: ARMY, 3: ARMY}), "numbered from 1"),
        (Plan(counts={1: ARMY, 2: ARMY}, first=3), "no team 3"),
        (Plan(counts={1: ARMY, 2: {"knigt": 1}}), "Did you mean `knight`"),
        (Plan({"board": 9}, {1: ARMY, 2: ARMY}), "one of 5, 6, 7"),
        (symmetric("diagnal"), "Did you mean `diagonal`"),
    ],
)
def test_a_plan_that_makes_no_sense_is_refused(plan, reason):
    with pytest.raises(SetupError, match=reason):
        Placing(shipped("battleboardz"), plan)


def test_a_game_has_custom_setup_only_if_it_says_so():
    with pytest.raises(SetupError, match="no custom setup"):
        Placing(shipped("breakthrough"), Plan(counts={1: {"pawn": 1}, 2: {"pawn": 1}}))


def test_on_a_board_of_lines_each_team_places_on_its_own_side(tmp_path):
    mod = write_pack(tmp_path / "free", "requires: [untold]", setup="patch: {game: {setup: {placing: {}}}}")
    game = load(mod)
    placing = Placing(game, Plan(counts={team: {"recruit": 1} for team in (1, 2, 3)}))
    assert placing.why_not("recruit", "2f1") == "2f1 belongs to team 2"
    assert {cell[0] for cell in placing.open_cells()} == {"1"}
    with pytest.raises(SetupError, match="its side has room for 10"):
        Placing(game, Plan(counts={1: {"recruit": 11}, 2: {"recruit": 1}}))
