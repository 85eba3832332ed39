"""Allies, one player alone, six teams, and sides that a script plays."""

import random

import pytest
from tests.language.flow.test_piece_loops import CALL, END, everyone, own
from tests.language.flow.test_team_actions import RALLY
from tests.language.sandbox import Table, game, names, offered, problem, text_of
from tests.play.helpers import played

from rulewright import Action, RulesError
from rulewright.bots.batch import Runner, Trial
from rulewright.bots.choosing import choose
from rulewright.play.saves import read_save, write_save

FOUR = {"me": "golem 1 c3", "foe": "scout 2 d3", "mate": "scout 3 b3", "far": "golem 4 e5"}


def teams(fields):
    return f"patch: {{game: {{teams: {{{fields}}}}}}}"


PAIRS = teams("sides: {north: {teams: [1, 3]}, south: {}}")
HUM = "abilities: {hum: {type: quick, of: team}}"
EACH_ALONE = "patch: {endings: {rout: {lose_if: {none: {pieces: own}}}}}"
ALONE = teams("at_least: 1, sides: {party: {}}")


@pytest.mark.parametrize(
    ("selector", "wanted"),
    [
        ("{pieces: friendly}", "me mate"),
        ("{pieces: own}", "me"),
        ("{pieces: ally}", "mate"),
        ("{pieces: enemy}", "foe far"),
        ("{pieces: enemy, inside: all}", "foe far"),
        ("{pieces: friendly, inside: all}", "me mate"),
        ("{cells: any, holding: enemy}", "d3 e5"),
        ("{cells: any, within: {range: 1, onto: [enemy]}}", "d3"),
        ("{cells: any, within: {range: 1, onto: [friendly]}}", "b3"),
        ("{pieces: any, where: {on_side: south, who: pick}}", "foe far"),
    ],
)
def test_friendly_and_enemy_follow_the_sides(selector, wanted):
    assert offered(selector, PAIRS, "regions: {all: {rows: 1-5}}", pieces=FOUR) == names(wanted)


def test_so_do_choices_of_a_team():
    assert offered("{teams: enemy}", PAIRS, pieces=FOUR) == {2, 4}
    assert offered("{teams: friendly}", PAIRS, pieces=FOUR) == {1, 3}


def test_allies_win_together_even_one_that_is_out():
    table = Table(PAIRS, EACH_ALONE, pieces=FOUR).poke("mate", 30).poke("foe", 30).rest()
    assert (table.match.out, table.match.result, table.match.team) == ((2, 3), None, 4)
    result = table.rest().poke("far", 30).match.result
    assert (result.winner, result.winners, result.verdict) == (1, (1, 3), "Teams 1 and 3 (North) win")


def test_two_allies_who_win_at_once_do_not_draw():
    ending = "endings: {first: {win_if: {all: [{on_side: south}, {check: turn, is: 2}]}}}"
    assert Table(PAIRS, ending, pieces=FOUR).rest(2).match.result.winners == (2, 4)


def test_a_player_alone_wins_only_by_an_ending_and_a_loss_is_no_draw():
    goal = "endings: {survive: {win_if: {check: turn, is: 3}}}"
    assert Table(ALONE, goal, pieces={"me": "golem 1 c3"}).rest(3).match.result.winner == 1
    match = Table(ALONE, goal, pieces={"me": "golem 1 c3"}).poke("me", 30).match
    assert (match.result.winner, match.result.lost, match.log()[-1].text) == (None, True, "The game is lost (Rout).")


def test_allies_with_no_enemy_do_not_win_by_outlasting_each_other():
    table = Table(ALONE, EACH_ALONE, pieces={"me": "golem 1 c3", "mate": "scout 2 a1"}).poke("mate", 30).rest()
    assert (table.match.result, table.poke("me", 30).match.result.lost) == (None, True)


def test_six_teams_play_in_order():
    table = Table(
        teams("at_most: 6"),
        pieces={f"p{n}": f"scout {n} {cell}" for n, cell in enumerate(["a1", "b1", "c1", "d1", "e1", "a2"], 1)},
    )
    assert [table.rest().match.team for _ in range(6)] == [2, 3, 4, 5, 6, 1]
    for number in range(1, 6):
        table.poke(f"p{number}", 30, "p6") if table.match.team == 6 else table.rest(5).poke(f"p{number}", 30, "p6")
    assert table.match.result.winner == 6


HUNT = """
abilities:
  step: {type: quick, once_per: turn, choose: {to: {cells: empty, within: near}}, do: [{move: self, to: to}]}
  bite:
    type: slow
    choose: {prey: {pieces: enemy, within: self.grasp}}
    do: [{lose: {life: {roll: d2, named: bite}}, who: prey}]
patch:
  game:
    pieces: {abilities: {add: [step, bite]}}
    teams:
      sides:
        heroes: {}
        beasts:
          teams: last
          script:
            - {use: bite, prefer: [{least: prey.life}]}
            - {use: step, toward: {pieces: enemy}}
"""


def trail(table, piece, turns):
    cells = []
    for _ in range(turns):
        table.match.apply(Action("me", "rest"))
        cells.append(table.at(piece))
    return " ".join(cells)


def test_a_script_closes_in_and_attacks_and_nobody_is_asked():
    table = Table(HUNT, pieces={"me": "golem 1 a1", "wolf": "scout 2 d4"})
    assert (trail(table, "wolf", 3), table.match.team, len(table.match.history)) == ("c3 b2 b2", 1, 3)
    assert [event.text for event in table.match.log() if event.subject == "bite" and event.kind == "action"] == [
        "wolf uses Bite on me."
    ] * 2


def test_it_picks_by_its_preferences_and_then_the_oldest():
    pieces = {"me": "golem 1 b1", "pal": "scout 1 c1", "twin": "scout 1 a1", "wolf": "scout 2 b2"}
    table = Table(HUNT, pieces=pieces).do("rest", rolls={"bite": 2})
    assert table.each("life") == [20, 8, 10, 10]


def test_it_goes_round_a_wall_though_that_first_leads_away():
    wall = {f"wall_{cell}": f"golem 2 {cell}" for cell in ("a3", "b3", "c3", "d3")}
    only_wolves = (
        "patch: {game: {flow: {do: [{take_turns: [{act: [quick, slow], by: {class: scout}}, {check_endings: t}]}]}}}"
    )
    table = Table(HUNT, only_wolves, pieces={"me": "scout 1 a1", "wolf": "scout 2 a4", **wall})
    assert trail(table, "wolf", 8) == "b4 c4 d4 e3 d2 c1 b1 b1"


def test_until_stops_it_as_soon_as_it_is_near_enough():
    rules = HUNT.replace(
        "toward: {pieces: enemy}", "toward: {pieces: enemy}, until: {exists: {pieces: enemy, within: {range: 3}}}"
    )
    assert trail(Table(rules, pieces={"me": "golem 1 a1", "wolf": "scout 2 e5"}), "wolf", 2) == "d4 d4"


def test_a_scripted_win_ends_the_game():
    result = (
        Table(HUNT, pieces={"me": "golem 1 a1 life=1", "wolf": "scout 2 b2"}).do("rest", rolls={"bite": 1}).match.result
    )
    assert (result.winner, result.verdict) == (2, "Team 2 (Beasts) wins")


LAIR = """
templates:
  lair:
    legend: {"2": {class: golem, team: 2}, "3": {class: golem, team: 3}, w: {class: scout, team: 4}}
    picture: [w...w, ....., ....., ....., G.2.3]
"""


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_template_serves_fewer_allies_and_saves_and_batches_agree(count, tmp_path):
    rules = game(HUNT, LAIR)
    match = rules.start(teams=count, seed=count)
    assert sorted(piece.team for piece in match.pieces.values()) == [*range(1, count), count, count]
    write_save(tmp_path / "game.json", played(match, 30))
    assert read_save(tmp_path / "game.json").match().pieces == match.pieces
    runner = Runner(Trial(rules, match.position, ("random",) * count, 1, 400))
    assert runner.match(0).result.winner == runner.tallied(0)[0].result


def test_a_bot_does_not_strike_its_ally():
    match = Table(PAIRS, pieces=FOUR | {"mate": "scout 3 b3 life=1"}).match
    assert choose(match).choices["target"] in ("foe", "far")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("sides: {a: {teams: [1, 5]}}", "names team 5, and the game has at most 4"),
        ("sides: {a: {teams: 2}, b: {teams: last}}", "in a game of 2, team 2 is on both"),
        ("sides: {a: {}, b: {}}", "only one side can take the teams that are left"),
        ("sides: {a: {script: [{use: rest}]}}", "scripts play every team"),
        ("sides: {a: {teams: 2, script: [{use: poke, toward: {pieces: enemy}}]}}", "`toward` is for a move"),
        ("sides: {a: {teams: 2, script: [{use: poke, prefer: [{least: prey.life}]}]}}", "`prey` does not name"),
    ],
)
def test_mistakes_are_named(fields, message):
    assert message in problem(teams(fields)).message


def test_the_book_gives_the_script():
    text = text_of("game", "teams", HUNT)
    assert "The Beasts side follows this script" in text
    assert "Use Step to head for the nearest enemy" in text


def test_a_script_that_never_stops_is_named_and_the_match_is_as_it_was():
    table = Table(teams("sides: {wind: {teams: 2, script: [{use: hum}]}}"), HUM)
    with pytest.raises(RulesError, match="the script of team 2 took 2,000 actions in a row"):
        table.do("rest")
    assert (table.match.turn, table.match.history) == (1, [])


@pytest.mark.parametrize("flow", [own(), everyone(), everyone("lowest_first: self.life")])
@pytest.mark.parametrize("sides", [PAIRS, HUNT])
def test_listing_sampling_and_refusing_agree(flow, sides):
    rng, match = random.Random(1), Table(flow, sides, END, CALL, RALLY, pieces=FOUR).match
    values = {"piece": list(match.pieces), "cell": list(match.board.index), "number": [1, 2]}
    for _ in range(40):
        if match.result is not None:
            break
        legal = match.legal_actions()
        assert match.team not in match.scripted
        assert choose(match, "random") in legal
        assert {(one.piece, one.ability) for one in match.offers() if not one.why_not} == {
            (a.piece, a.do) for a in legal
        }
        for ability in match.game.rules.abilities.values():
            choices = {key: rng.choice(values[one.type]) for key, one in ability.choose.items()}
            action = Action(None if ability.is_teams else rng.choice(values["piece"]), ability.id, choices)
            assert (match.why_not(action) is None) == (action in legal)
        ability = rng.choice(sorted({action.do for action in legal}))
        match.apply(next(action for action in legal if action.do == ability))


def test_winners_are_called_by_the_plural_that_the_book_uses():
    teams = game("patch: {game: {teams: {sides: {north: {teams: [1, 3]}}}}}").rules.teams
    assert teams.verdict(1, 3, ("clansman",)) == "Clansmen 1 and 3 (North) win"
