"""Actions that a team takes with no piece, and games that start with no piece or have no board."""

from collections import Counter
from fractions import Fraction
from textwrap import dedent

import pytest
from tests.authoring.helpers import run
from tests.language.sandbox import Table, game, problem, text_of

from rulewright import Action, MalformedAction, load
from rulewright.bots.choosing import choose
from rulewright.english.text import plain
from rulewright.packs.problems import ContentError
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.games.one_team import for_one_team

RALLY = """
abilities:
  rally:
    type: quick
    of: team
    once_per: turn
    cost: {score: 2}
    choose: {target: {pieces: friendly}}
    do: [{gain: {armour: 1}, who: target}]
  tithe: {type: quick, of: team, once_per: game, do: [{gain: {score: 5}}]}
"""
MARKS = """
game:
  board: {columns: 2}
  flow: {do: [{take_turns: [{act: [move]}, {check_endings: turn_end}]}]}
ability_types: {move: {of: team, ends_turn: true}}
abilities: {place: {type: move, choose: {at: {cells: empty}}, do: [{summon: mark, at: at}]}}
pieces: {mark: {letter: X}}
endings: {full: {draw_if: {none: {cells: empty}}}}
"""
RACE = """
game:
  teams: {at_most: 3}
  flow: {do: [{take_turns: [{act: [move]}, {check_endings: turn_end}]}]}
stats: {score: {of: team}}
ability_types: {move: {of: team, ends_turn: true}}
abilities:
  add: {type: move, choose: {amount: {number: 1, up_to: 3}}, do: [{gain: {score: amount}}]}
  gamble: {type: move, do: [{gain: {score: {roll: d6, named: luck}}}]}
endings: {ten: {win_if: {check: you.score, at_least: 10}}}
"""


def whole_game(folder, *files):
    (folder / "pack.yaml").write_text("id: trial")
    for index, text in enumerate(files):
        (folder / f"rules{index}.yaml").write_text(dedent(text))
    return load(folder)


def test_a_team_pays_with_its_own_stats_and_is_committed_to_no_piece():
    table = Table(RALLY)
    assert table.refusal("rally", None, target="pal") == "Rally would cost 2 Score, and your team has none."
    armour = table.do("tithe", None).stat("armour", "pal")
    assert table.offered("target", "rally", None) == {"me", "pal"}
    assert table.match.odds(Action(None, "rally", {"target": "pal"})).cost == {"score": 2}
    table.do("rally", None, target="pal")
    assert (table.scores(), table.stat("armour", "pal"), table.match.actor) == ([3, 0], armour + 1, None)
    assert table.users("rest") == {"me", "pal"}


def test_each_team_has_its_own_limits():
    table = Table(RALLY).do("tithe", None).do("rally", None, target="me")
    assert table.refusal("rally", None, target="me") == "Each team may use Rally once per turn."
    assert table.rest().users("tithe") == {None}
    assert (table.rest().users("tithe"), table.users("rally")) == (set(), {None})


def test_no_piece_can_take_it():
    with pytest.raises(MalformedAction, match="Tithe is an action of the team itself"):
        Table(RALLY).do("tithe", "me")


@pytest.mark.parametrize(("holder", "banned"), [("team", True), ("board", True), ("area", False)])
def test_a_status_of_the_team_or_the_board_can_forbid_it(holder, banned):
    at = ", at: place" * (holder == "area")
    table = Table(
        RALLY,
        f"statuses: {{hush: {{held_by: {holder}, forbid: {{using: [tithe]}}}}}}",
        f"abilities: {{spoil: {{type: quick, of: team, choose: {{place: {{cells: any}}}}, do: [{{give: hush{at}}}]}}}}",
    ).do("spoil", None, place="a1")
    assert ("cannot use Tithe while" in (table.refusal("tithe", None) or "")) == banned


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("abilities: {a: {type: quick, of: team, do: [{gain: {life: 1}}]}}", "this needs `self`"),
        ("abilities: {a: {type: quick, of: team, cost: {life: 1}}}", "only with its own stats"),
        (
            "{ability_types: {t: {afterwards: [{gain: {life: 1}}]}}, abilities: {a: {type: t, of: team}}}",
            "its type `t` needs a piece",
        ),
        (
            "{abilities: {a: {type: quick, of: team}}, patch: {game: {pieces: {abilities: {add: [a]}}}}}",
            "so no piece can have it",
        ),
    ],
)
def test_what_needs_a_piece_is_refused(rules, message):
    assert message in problem(rules).message


def test_its_text_speaks_of_no_piece():
    assert "Each team may use this once per turn" in text_of("ability", "rally", RALLY)
    assert "you may use Rally or Tithe, with no" in text_of("game", "flow", RALLY)


@pytest.mark.parametrize("template", ["{}", "templates: {bare: {}}", "templates: {bare: {picture: [. ., . .]}}"])
def test_a_board_may_start_empty(tmp_path, template):
    match = whole_game(tmp_path, MARKS, template).start()
    assert match.legal_actions() == [Action(None, "place", {"at": cell}) for cell in ("a1", "b1", "a2", "b2")]
    while not match.result:
        match.apply(choose(match))
    assert [piece.team for piece in match.pieces.values()] == [1, 2, 1, 2]


@pytest.mark.parametrize("bot", ["random", "greedy", "search:200"])
def test_a_game_needs_no_board(tmp_path, bot):
    race = whole_game(tmp_path, RACE)
    match = race.start(seed=1, teams=3)
    while not match.result:
        match.apply(choose(match, bot))
    assert match.team_stats(match.result.winner)["score"] >= 10
    assert "1. Use Add or Gamble." in plain(race.rulebook.text(race.rules.flow))


@pytest.mark.parametrize("extra", ["pieces: {mark: {}}", "endings: {full: {draw_if: {none: {cells: empty}}}}"])
def test_pieces_and_cells_need_a_board(tmp_path, extra):
    with pytest.raises(ContentError, match="the game has no `board`"):
        whole_game(tmp_path, RACE, extra)


def test_the_random_bot_weighs_the_teams_actions_as_it_does_the_pieces():
    match = Table(RALLY).do("tithe", None).match
    legal, draws = match.legal_actions(), 3_000
    taken = Counter(choose(match, "random", seed) for seed in range(draws))
    assert taken.keys() <= set(legal)
    assert taken[Action(None, "rally", {"target": "me"})] == pytest.approx(draws / len(legal), rel=0.5)


def test_the_odds_give_the_change_in_a_teams_stats(tmp_path):
    spread = whole_game(tmp_path, RACE).start().odds(Action(None, "gamble")).teams[1]["score"]
    assert spread.chances == dict.fromkeys(range(1, 7), Fraction(1, 6))


@pytest.mark.parametrize("rules", [MARKS, RACE])
def test_a_scenario_needs_no_position_and_a_mod_can_be_started(tmp_path, rules):
    whole_game(tmp_path, rules, "scenarios: [{name: Opening, steps: [{expect: {legal: 4}}]}]")
    assert run("test", tmp_path).output.endswith("1 passed, 0 failed\n")
    assert run("new", "mod", tmp_path / "mine", "--for", tmp_path).exit_code == 0
    assert run("check", tmp_path / "mine", "--strict").exit_code == 0


def test_a_change_to_it_cannot_be_given_to_one_team():
    plain_game, modded = game(RALLY), game(RALLY.replace("score: 5", "score: 6"))
    start = Table(RALLY).match.position
    with pytest.raises(LabError, match="changes Tithe, which all teams share"):
        for_one_team(plain_game, modded, start, start)
