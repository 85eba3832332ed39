"""Stats, cards, options, templates and armies."""

import pytest
from tests.language.sandbox import Table, after, game

from rulewright import Placement, SetupError

CARDS = """
patch:
  pieces: {scout: {slots: [hat, boots]}}
  stats: {life: {also_counts: [kit, tally]}}
  game: {setup: {budget: life}}
lists: {kit: {}}
abilities:
  hum: {type: quick, values: {life: 3}}
  birthright: {type: quick, exclusive: true, values: {life: 0}}
pieces:
  cap: {slot: hat, stats: {life: 2, aim: -10, might: 1-2}, abilities: [birthright], starts_with: [shiny]}
  hood: {slot: hat}
  clogs: {slot: boots, stats: {aim: 5}}
"""
ARMIES = """
armies:
  pair: {pieces: {big: {class: golem, at: a1, armour: 3}, small: {class: scout, at: b2}}}
  lone: {pieces: {small: {class: scout, at: a1}}}
templates:
  meeting: {armies: [pair, lone]}
"""


def lineup(match):
    return {(piece.piece_class, piece.team, piece.at) for piece in match.pieces.values()}


def test_cards_lists_and_other_stats_add_to_a_piece():
    me = Placement("me", "scout", 1, "c3", {"tally": 4}, {"kit": ("hum",)}, ("cap", "clogs"))
    table = Table(CARDS, me=me)
    assert [table.stat(stat) for stat in ("life", "aim", "might")] == [19, 45, (2, 8)]
    assert (table.users("birthright"), table.users("hum"), table.held()) == ({"me"}, {"me"}, {"shiny": 1})
    assert table.match.game.worth(me) == 19


@pytest.mark.parametrize(
    ("piece_class", "extras", "reason"),
    [
        ("scout", {"cards": ("cap", "hood")}, "already filled"),
        ("golem", {"cards": ("cap",)}, "no slot for it"),
        ("cap", {}, "cannot stand alone"),
        ("scout", {"lists": {"kit": ("birthright",)}}, "only built in"),
        ("scout", {"lists": {"kit": ("hum", "hum")}}, "twice"),
    ],
)
def test_a_piece_cannot_be_built_against_the_rules(piece_class, extras, reason):
    with pytest.raises(SetupError, match=reason):
        Table(CARDS, me=Placement("me", piece_class, 1, "c3", **extras))


def test_a_piece_falls_when_any_vital_pool_that_it_has_runs_out():
    table = after("{lose: {energy: 9}, who: {pieces: enemy}}", "patch: {stats: {energy: {vital: true}}}")
    assert (table.at("foe"), table.at("far")) == ("d3", None)


def test_an_option_takes_only_its_own_values():
    yard = game("options: {pace: {choices: [1, 3], labels: [Slow, Fast], default: 1}}")
    assert yard.settle_options({"pace": 3, "foggy": "Yes"}) == {"size": 5, "foggy": True, "pace": 3}
    for options in ({"pace": 2}, {"size": 27}, {"foggy": 7}):
        with pytest.raises(SetupError):
            yard.settle_options(options)


@pytest.mark.parametrize(("mirror", "cell"), [("top_bottom", "a3"), ("left_right", "c1"), ("diagonal", "c3")])
def test_a_picture_is_mirrored_for_the_second_team(mirror, cell):
    yard = game(f"templates: {{small: {{options: {{size: 3}}, mirror: {mirror}, picture: [. . ., . . ., G . .]}}}}")
    assert lineup(yard.start()) == {("golem", 1, "a1"), ("golem", 2, cell)}


def test_a_picture_has_lower_case_for_team_two_and_a_legend_for_others():
    picture = "options: {size: 3}, picture: [g . x, . . ., S . .], legend: {x: {class: golem, team: 3}}"
    match = game(f"templates: {{small: {{{picture}}}}}").start()
    assert lineup(match) == {("scout", 1, "a1"), ("golem", 2, "a3"), ("golem", 3, "c3")}


def test_the_second_army_on_a_grid_is_turned_half_round():
    match = game(ARMIES).start()
    assert lineup(match) == {("golem", 1, "a1"), ("scout", 1, "b2"), ("scout", 2, "e5")}
    assert match.piece("big_1").stats["armour"] == 3


def test_the_setup_names_the_default_template():
    other = "templates: {rematch: {armies: [lone, lone]}}\npatch: {game: {setup: {template: rematch}}}"
    assert len(game(ARMIES, other).start().pieces) == 2


@pytest.mark.parametrize(("first", "starters"), [("team_1", {1}), ("random", {1, 2})])
def test_the_first_team_is_fixed_or_drawn(first, starters):
    yard = game(ARMIES, f"patch: {{game: {{teams: {{first: {first}}}}}}}")
    assert {yard.start(seed=seed).team for seed in range(12)} == starters


def test_a_game_takes_only_so_many_teams():
    with pytest.raises(SetupError, match="teams"):
        Table("patch: {game: {teams: {at_most: 2}}}", third="scout 3 a1")


def test_a_template_starts_a_pool_partly_empty_and_a_team_ahead():
    pieces = "{ann: {class: golem, team: 1, at: a1, life: 7, energy: 0}, bob: {class: golem, team: 2, at: b2}}"
    match = game(f"templates: {{late: {{pieces: {pieces}, team_stats: {{2: {{score: 4}}}}}}}}").start()
    ann = match.piece("ann")
    assert (ann.stats["life"], ann.maxima["life"], ann.stats["energy"]) == (7, 20, 0)
    assert (match.team_stats(1), match.team_stats(2)) == ({"score": 0}, {"score": 4})
