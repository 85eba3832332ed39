"""No number is rounded early, or capped without a word."""

import random
from fractions import Fraction

import pytest
from tests.language.sandbox import Table, after, problem, text_of, trial

from rulewright import RulesError
from rulewright.packs.problems import Problems
from rulewright.play.scenarios import read_scenarios, run_scenario
from rulewright.play.scenarios.writing import scenario_text


def multiplied(start, factor, stacks):
    status = f"statuses: {{boost: {{again: stack, modify: {{tally: {{times: {factor}}}}}}}}}"
    return after(f"{{give: boost, stacks: {stacks}}}", status, me=f"golem 1 c3 tally={start}").stat("tally")


def test_stacked_factors_round_once():
    assert (multiplied(100, "110%", 8), multiplied(100, "99%", 50)) == (214, 60)
    rng = random.Random(1)
    for _ in range(20):
        start, factor, stacks = rng.randint(1, 10**6), Fraction(rng.randint(80, 120), 101), rng.randint(1, 120)
        assert multiplied(start, factor, stacks) == int(start * factor**stacks)


def test_many_stacks_are_all_given():
    assert after("{give: dusty, stacks: 20000}").held() == {"dusty": 20000}


def test_a_large_amount_is_exact_on_its_way_to_a_small_one():
    amount = "{of: {of: 1000000, times: 1000000}, times: 1/1000000}"
    assert after(f"{{set: {{tally: {amount}}}}}").stat("tally") == 10**6


@pytest.mark.parametrize(
    ("step", "fix"),
    [
        ("{gain: {tally: {of: 1000000, times: 2000}}}", "at_most"),
        ("{set: {tally: {of: 1000000, times: 2000}}}", "at_most"),
        ("{repeat: 2, do: [{give: dusty, stacks: 600000}]}", "most_stacks"),
        ("{give: muddy, lasts: {turns: {of: 9000, times: 2}}}", "at_most"),
        ("{lose: {life: {of: {of: {of: 1000000, times: 1000000}, times: 1000000}, times: 2}}}", "at_most"),
    ],
)
def test_a_number_past_a_limit_refuses_the_action(step, fix):
    table = Table(*trial(f"do: [{step}]"))
    with pytest.raises(RulesError, match=fix):
        table.do()
    assert (table.match.history, table.stat("tally"), table.held()) == ([], 0, {})


def test_a_stat_stops_at_its_own_limit_and_the_book_says_so():
    limit = "patch: {stats: {tally: {at_most: 9}}}"
    boost = "statuses: {boost: {modify: {tally: {plus: 50}}}}"
    for step in ("{gain: {tally: 50}}", "{set: {tally: 50}}", "{give: boost}"):
        assert after(step, limit, boost).stat("tally") == 9
    assert "No rule takes it above 9." in text_of("stat", "tally", limit)
    assert problem(limit, "patch: {pieces: {scout: {stats: {tally: 10}}}}").code == "out-of-range"


def test_a_scenario_is_written_of_a_stat_past_a_million(tmp_path):
    table = Table(*trial("do: [{gain: {tally: {of: 1000000, times: 3}}}]")).do().rest(2).do()
    (tmp_path / "big.yaml").write_text(scenario_text(table.match, "big", start=3), encoding="utf-8")
    (scenario,) = read_scenarios(tmp_path / "big.yaml", Problems()).scenarios
    assert scenario.checked()["pieces"]["me"]["tally"] == 3_000_000
    run_scenario(table.match.game, scenario)
