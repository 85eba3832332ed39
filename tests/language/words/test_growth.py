"""Stats below 0, lasting growth, promotion and plurals."""

import pytest
from tests.language.sandbox import Table, after, game, problem, text_of, trial

from rulewright import Action
from rulewright.english.text import plain
from rulewright.play.setup.position import SetupError

MOOD = "stats: {mood: {default: 0, at_least: -5}, debt: {of: team, at_least: -9}}"
VETERAN = """
pieces: {veteran: {stats: {life: 30, armour: 4, might: 2-7}}}
patch: {pieces: {golem: {promotes_to: veteran}}}
"""


@pytest.mark.parametrize(
    ("steps", "mood"),
    [
        ("{lose: {mood: 3}}", -3),
        ("{lose: {mood: 30}}", -5),
        ("{lose: {mood: 3}, leave: 0}", 0),
        ("{lose: {mood: 3}}, {gain: {mood: 1}}", -2),
        ("{set: {mood: -4}}", -4),
        ("{set: {mood: -40}}", -5),
        ("{give: gloomy}", -2),
        ("{lose: {mood: 4}}, {give: gloomy}", -5),
    ],
)
def test_a_stat_goes_down_to_its_own_floor(steps, mood):
    assert after(steps, MOOD, "statuses: {gloomy: {modify: {mood: {minus: 2}}}}").stat("mood") == mood


def test_other_stats_keep_their_floor_of_0_and_the_book_says_which():
    table = after("{lose: {armour: 99}}, {lose: {debt: 4}}", MOOD)
    assert (table.stat("armour"), table.match.team_stats(1)["debt"]) == (0, -4)
    assert "No stat goes below 0, except Mood and Debt" in plain(table.match.game.rulebook.conventions())
    assert "as low as −5" in text_of("stat", "mood", MOOD)


def test_a_class_or_a_position_may_start_below_0_but_not_below_the_floor():
    assert Table(MOOD, "patch: {pieces: {golem: {stats: {mood: -2}}}}").stat("mood") == -2
    assert Table(MOOD, me="golem 1 c3 mood=-5").stat("mood") == -5
    assert "from -5" in problem(MOOD, "patch: {pieces: {golem: {stats: {mood: -6}}}}").message
    with pytest.raises(SetupError, match="from -5"):
        Table(MOOD, me="golem 1 c3 mood=-6")
    assert "only a number" in problem("stats: {fuel: {is: pool, default: 1, at_least: -1}}").message


def test_a_cost_is_never_paid_on_credit_and_a_cost_of_0_is_always_paid():
    table = Table(*trial("choose: {n: {number: 0, up_to: 1}}, cost: {mood: n}"), MOOD, me="golem 1 c3 mood=-1")
    assert table.offered("n") == {0}


def test_growth_raises_a_maximum_a_number_and_a_span():
    before, table = Table().match.piece("me"), after("{lose: {life: 4}}, {grow: {life: 3, armour: 2, might: 1}}")
    me = table.match.piece("me")
    assert (me.maxima["life"], me.stats["life"]) == (before.maxima["life"] + 3, before.stats["life"] - 1)
    assert me.stats["armour"] == before.stats["armour"] + 2
    assert me.stats["might"] == tuple(end + 1 for end in before.stats["might"])
    assert "me grows by 3 maximum Life." in map(str, table.match.log())


def test_growth_has_odds_and_stops_at_the_limit():
    table = Table(*trial("do: [{grow: {vigour: 9}}]"), "stats: {vigour: {is: pool, default: 4, at_most: 6}}")
    assert table.match.odds(Action("me", "trial")).pieces["me"].stats["vigour"].chances == {2: 1}
    assert table.do().match.piece("me").maxima["vigour"] == 6


@pytest.mark.parametrize("change", ["promote: self", "become: veteran"])
def test_a_new_class_keeps_only_the_growth_that_it_is_told_to(change):
    grown = "{grow: {life: 3, armour: 2, might: 1, tally: 7}}, {lose: {life: 5}}"
    me = after(f"{grown}, {{{change}, keep: [life, armour, might]}}", VETERAN).match.piece("me")
    assert (me.piece_class, me.maxima["life"]) == ("veteran", 33)
    assert [me.stats[key] for key in ("life", "armour", "might", "tally")] == [28, 6, (3, 8), 0]


def test_a_new_class_that_lacks_a_vital_pool_is_left_none_of_it():
    hulls = "stats: {hull: {is: pool, vital: true, optional: true}}", "pieces: {boat: {stats: {hull: 4}}}"
    steps = "{become: golem, who: target}, {gain: {tally: {total: hull, over: {pieces: any}}}}"
    assert after(steps, *hulls, foe="boat 2 d3", far="boat 2 e5").stat("tally") == 4


def test_a_piece_with_no_promotion_stays_as_it_is():
    table = after("{gain: {tally: 2}, who: target}, {promote: {pieces: friendly}}", VETERAN, target="pal")
    assert [table.match.piece(name).piece_class for name in ("me", "pal")] == ["veteran", "scout"]
    assert table.stat("tally", "pal") == 2
    assert "becomes a Veteran" in text_of("piece", "golem", VETERAN)


def test_a_class_has_its_own_plural():
    wolves = "{check: {count: {pieces: any, class: wolf}}, at_least: 2}"
    played = game(*trial(f"do: [{{if: {wolves}, then: [end_turn]}}]"), "pieces: {wolf: {plural: Wolves}}")
    assert "Wolves" in plain(played.rulebook.text(played.rules.abilities["trial"]))
