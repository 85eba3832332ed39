import json

from click.testing import CliRunner
from tests.balance.helpers import brawl, market, mod

from rulewright_tools.checking import checked_game
from rulewright_tools.cli.main import cli

BLESSINGS = """
lists: {bought: {}}
patch:
  stats:
    price: {is: pool, also_counts: [bought]}
    might: {is: pool, also_counts: [bought]}
  classes: {giant: {stats: {might: 3}}}
ability_types: {charm: {}}
abilities:
  relic: {type: charm, values: {price: 1, might: 6}}
  trinket: {type: charm, values: {price: 4, might: 0}}
"""


def prices(pack, folder, games=500):
    arguments = ["prices", pack, "-o", folder, "--games", games, "--bots", "random", "--jobs", 1, "--json"]
    return CliRunner().invoke(cli, [*map(str, arguments), "--replays", str(folder.with_name("replays"))])


def test_a_bargain_is_priced_at_its_worth_checked_and_written_as_a_mod_that_loads(tmp_path):
    data = json.loads(prices(market(tmp_path), tmp_path / "out").stdout)
    assert data["check"]["confirmed"]
    assert data["check"]["before"]["value"] > 0.8 > 0.68 > data["check"]["after"]["value"]
    assert data["findings"][1]["text"].startswith("The Giant is too cheap")
    rules = checked_game(tmp_path / "out").rules
    price = {name: one.stats["price"] for name, one in rules.pieces.items()}
    # With its luck, a Giant brings 10, an Ogre 8 and an Imp 4.
    assert 2 * price["imp"] <= price["giant"] <= 3 * price["imp"]
    assert price["imp"] < price["ogre"] <= price["giant"]
    assert rules.armies["horde"].total == rules.armies["titans"].total


def test_abilities_that_are_bought_are_priced_too(tmp_path):
    data = json.loads(prices(mod(market(tmp_path), BLESSINGS), tmp_path / "out").stdout)
    suggested = {row["path"]: row["suggested"] for row in data["prices"]}
    assert suggested["abilities.relic"] >= 4 > 2 > suggested["abilities.trinket"]
    assert checked_game(tmp_path / "out").rules.abilities["relic"].values["price"] == suggested["abilities.relic"]


def test_fair_prices_are_left_alone(tmp_path):
    result = prices(mod(market(tmp_path), "patch: {classes: {giant: {stats: {might: 3}}}}"), tmp_path / "out")
    data = json.loads(result.stdout)
    assert (data["findings"], [row["price"] == row["suggested"] for row in data["prices"]]) == ([], [True] * 4)
    assert not (tmp_path / "out").exists()


def test_a_game_with_no_budget_or_too_few_games_is_refused(tmp_path):
    assert "game.setup.budget" in prices(brawl(tmp_path), tmp_path / "out").stderr
    assert "Raise --games" in prices(market(tmp_path), tmp_path / "out", games=5).stderr
