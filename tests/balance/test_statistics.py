import random
from math import comb

import pytest
from tests.balance.helpers import brawl, mod, run, toss

from rulewright import load
from rulewright_tools.balance.figures import intervals


def covers(estimate, truth):
    return estimate["low"] <= truth <= estimate["high"]


@pytest.mark.parametrize("truth", [0.03, 0.3, 0.5, 0.9])
@pytest.mark.parametrize("games", [40, 400])
def test_the_interval_of_a_rate_covers_it_about_95_times_in_100(truth, games):
    chances = (comb(games, wins) * truth**wins * (1 - truth) ** (games - wins) for wins in range(games + 1))
    coverage = sum(chance for wins, chance in enumerate(chances) if covers(intervals.rate(wins, games), truth))
    assert 0.93 <= coverage <= 0.975


def test_played_games_cover_a_known_rate_as_often_as_claimed(tmp_path):
    game = load(toss(tmp_path))
    runs = [run(game, games=50, seed=seed, bots=("random",)) for seed in range(200)]
    assert 0.91 <= sum(covers(data["rates"]["wins"]["1"], 0.3) for data in runs) / len(runs) <= 0.99


def test_the_intervals_of_means_and_of_paired_rates_cover_as_often_as_claimed():
    draw, means, pairs = random.Random(1), 0, 0
    for _ in range(2_000):
        rolls = [draw.randint(1, 6) for _ in range(12)]
        means += covers(intervals.mean(sum(rolls), sum(roll**2 for roll in rolls), 12), 3.5)
        changes = draw.choices([1, -1, 0], [0.2, 0.1, 0.7], k=60)
        pairs += covers(intervals.paired_rate(sum(changes), sum(map(abs, changes)), 60), 0.1)
    assert 1_860 <= means <= 1_940
    assert 1_860 <= pairs <= 1_940


def test_a_mod_that_changes_nothing_shows_no_difference(tmp_path):
    base = brawl(tmp_path)
    same = load(mod(base, "patch: {classes: {ox: {stats: {life: 6}}}}"))
    against = run(same, before=load(base), games=30, strength=True)["against"]
    assert against["verdict"].startswith("No change")
    assert len(against["changes"]) > 10
    assert {(one["verdict"], one["change"]["value"]) for one in against["changes"]} == {("no change", 0)}


def test_a_known_change_is_found_and_a_tiny_one_is_too_close_to_call(tmp_path):
    base = toss(tmp_path)

    def against(odds):
        changed = load(mod(base, f"patch: {{abilities: {{toss: {{values: {{odds: {odds}}}}}}}}}"))
        return run(changed, before=load(base), games=200)["against"]

    fair = against(50)
    assert fair["verdict"].startswith("Fairer between the sides")
    assert fair["changes"][0]["verdict"] == "higher"
    assert covers(fair["changes"][0]["change"], 0.2)
    assert against(10)["verdict"].startswith("Less fair")
    assert against(31)["verdict"].startswith(("Too close to call", "No change"))
    assert against(70)["verdict"] == "Team 1 wins more often."


def test_doubling_a_class_s_life_raises_its_strength(tmp_path):
    base = brawl(tmp_path)
    doubled = load(mod(base, "patch: {classes: {ox: {stats: {life: {times: 2}}}}}"))
    plain, changed = (run(game, games=250, strength=True)["strength"]["classes"] for game in (load(base), doubled))
    assert {one["verdict"] for one in plain} == {"too close to call"}
    assert [(one["id"], one["verdict"]) for one in changed] == [("ox", "above average"), ("fox", "below average")]
    assert changed[0]["strength"]["value"] > next(one for one in plain if one["id"] == "ox")["strength"]["value"]


def test_too_few_games_give_no_strength(tmp_path):
    assert run(load(brawl(tmp_path)), games=5, strength=True)["strength"]["classes"] == []
