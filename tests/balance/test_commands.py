import json
import re

import pytest
from click.testing import CliRunner
from tests.balance.helpers import brawl, mod, toss
from tests.browser import assert_no_serious_findings

from rulewright import load
from rulewright.play.saves import read_save
from rulewright_tools.cli.main import cli

ODDS = "abilities.toss.values.odds"


def invoke(*arguments):
    return CliRunner().invoke(cli, [*map(str, arguments), "--jobs", "1"])


def test_json_has_the_counts_and_the_first_bot_is_team_1(tmp_path):
    data = json.loads(invoke("sim", brawl(tmp_path), "--games", 30, "--bots", "random,greedy", "--json").stdout)
    assert data["bots"] == ["random", "greedy"]
    assert data["games"] == sum(data["wins"].values()) + data["draws"] + data["unfinished"] == 30
    assert data["wins"]["2"] > 2 * data["wins"]["1"]
    assert data["actions"] == pytest.approx(30 * data["turns"]["mean"]["value"])


def test_a_run_can_start_from_a_scenario(tmp_path):
    scenario = tmp_path / "start.yaml"
    scenario.write_text(
        "scenarios:\n  - name: Uneven\n    steps: []\n    pieces:\n"
        "      weak: {class: ox, team: 1, at: a1, life: 1}\n      strong: {class: ox, team: 2, at: c3}\n"
    )
    data = json.loads(invoke("sim", brawl(tmp_path), "--from", scenario, "--games", 20, "--json").stdout)
    assert data["wins"]["2"] >= 17


def test_one_game_can_be_saved(tmp_path):
    pack = brawl(tmp_path)
    listed = json.loads(invoke("sim", pack, "--games", 4, "--json").stdout)["first_games"][3]
    assert invoke("sim", pack, "--save", 4, tmp_path / "game.json").exit_code == 0
    match = read_save(tmp_path / "game.json").match()
    assert (match.result.winner, match.turn) == (listed["winner"], listed["turns"])


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--bots", "gredy"], 2, "Did you mean `greedy`"),
        (["--bots", "random:5"], 2, "only `search` takes a budget"),
        (["--bots", "random,greedy,search"], 1, "has 2 teams"),
        (["--games", "0"], 2, "--games"),
        (["--template", "pears"], 1, "`pairs`"),
        (["--swap", "ox"], 2, "CLASS=CLASS"),
        (["--swap", "ox=fix"], 1, "`fox`"),
        (["--swap", "yak=ox"], 1, "team 1 has no `yak`"),
        (["--one-team"], 2, "needs --against"),
        (["--template", "trio", "--strength"], 1, "two teams"),
    ],
)
def test_a_mistake_is_named(tmp_path, arguments, status, words):
    result = invoke("sim", brawl(tmp_path), *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def test_the_report_is_one_accessible_page_with_charts_in_which_names_stay_text(tmp_path, chromium):
    base, report = brawl(tmp_path), tmp_path / "report.html"
    changed = mod(base, "patch: {classes: {ox: {name: '<b>Ox</b> {{ 7*7 }}', stats: {life: 9}}}}")
    result = invoke("sim", base, "--against", changed, "--strength", "--matchups", "--games", 24, "--report", report)
    page, fetched = chromium.new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(report.as_uri())
    for text in (result.stdout, page.inner_text("main")):
        assert "<b>Ox</b> {{ 7*7 }}" in text
        assert "between greedy bots" in text
    assert page.locator("svg circle").count() > 10
    assert [url for url in fetched if not url.startswith("data:")] == [report.as_uri()]
    assert_no_serious_findings(page)
    page.close()


def test_tune_finds_a_known_value_confirms_it_on_fresh_seeds_and_writes_a_mod(tmp_path):
    pack, folder = toss(tmp_path), tmp_path / "fair toss"
    for target, expected in (("win=50", 50), ("starter=70%", 70)):
        result = invoke("tune", pack, "--vary", f"{ODDS}=10..90:20", "--target", target, "-o", folder, "--json")
        data = json.loads(result.stdout)
        assert data["winner"]["values"] == {ODDS: expected}
        assert data["winner"]["seed"] not in {row["seed"] for row in data["survey"] + data["finalists"]}
        assert load(folder).rules.abilities["toss"].values == {"odds": expected}


def test_tune_says_when_the_target_is_out_of_reach(tmp_path):
    result = invoke("tune", toss(tmp_path), "--vary", f"{ODDS}=5,10", "--games", 30, "-o", tmp_path / "out")
    assert "Not confirmed" in result.stdout


def test_tune_says_when_the_best_value_is_the_present_one(tmp_path):
    fair = mod(toss(tmp_path), "patch: {abilities: {toss: {values: {odds: 50}}}}")
    for values, is_present in (("5,50", True), ("5,51", False)):
        result = invoke("tune", fair, "--vary", f"{ODDS}={values}", "--games", 30, "-o", tmp_path / "out")
        assert ("changes nothing" in result.stderr) == is_present


def test_tune_can_aim_at_an_average_strength(tmp_path):
    arguments = ["--vary", "classes.ox.stats.life=6,24", "--target", "strength:ox", "--games", 25, "--json"]
    data = json.loads(invoke("tune", brawl(tmp_path), *arguments, "-o", tmp_path / "out").stdout)
    assert data["winner"]["values"] == {"classes.ox.stats.life": 6}


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        (f"{ODDS}=9..1", "not a range"),
        (f"{ODDS}=1..999999999:1", "combinations"),
        ("abilities.toss.values.ods=1,2", "`odds`"),
        ("abilities.toss.values=1,2", "several values"),
        ("toss.odds=1,2", f"Did you mean `{ODDS}`?"),
        ("odds=1,2", "KIND.ID.FIELD"),
        (f"{ODDS}=often", "does not load with"),
    ],
)
def test_tune_names_a_mistake_and_writes_nothing(tmp_path, vary, words):
    result = invoke("tune", toss(tmp_path), "--vary", vary, "-o", tmp_path / "out")
    assert words in result.stderr
    assert result.exit_code
    assert not (tmp_path / "out").exists()


def test_tune_never_writes_over_a_pack_that_it_did_not_make(tmp_path):
    pack = toss(tmp_path)
    theirs = mod(pack, "")
    before = (theirs / "pack.yaml").read_text()
    assert "Name a new folder" in invoke("tune", pack, "--vary", f"{ODDS}=1,2", "-o", theirs).stderr
    assert (theirs / "pack.yaml").read_text() == before


def test_tune_reads_a_percentage_as_a_share(tmp_path):
    halved = "patch: {abilities: {toss: {values: {share: 10%}, do: {1: {chance: {of: 100, times: share}}}}}}"
    vary, folder = "abilities.toss.values.share=20%,50%", tmp_path / "out"
    data = json.loads(invoke("tune", mod(toss(tmp_path), halved), "--vary", vary, "-o", folder, "--json").stdout)
    assert data["confirmed"]
    assert load(folder).rules.abilities["toss"].values["share"] == "50%"


def test_sim_and_tune_use_the_game_s_own_words(tmp_path):
    base = mod(brawl(tmp_path), "game: {words: {team: herd, piece: beast, turn: [go, goes]}}", "worded")
    changed, report = mod(base, "patch: {classes: {ox: {stats: {life: 9}}}}"), tmp_path / "report.html"
    options = ["--one-team", "--swap", "fox=ox", "--games", 24]
    printed = invoke("sim", base, "--against", changed, "--strength", "--matchups", "--report", report, *options).stdout
    printed += invoke("tune", base, "--vary", "classes.ox.stats.life=6", "-o", tmp_path / "out", *options).stdout
    for text in (printed, report.read_text(encoding="utf-8").partition("<body>")[2]):
        assert {"Herd", "beast", "goes"} <= set(text.split())
        assert not re.search(r"\b(team|piece|turn)s?\b", text, re.IGNORECASE)


def test_tune_shows_a_value_at_which_no_game_is_decided(tmp_path):
    arguments = ["--vary", "abilities.hit.values.odds=0,90", "--games", 6, "--max-turns", 30, "-o", tmp_path / "out"]
    printed = invoke("tune", brawl(tmp_path), *arguments).stdout
    assert re.search(r"\n  0 +undecided", printed)
    assert "odds = 0, no game was decided" in printed


def test_tune_confirms_nothing_from_a_handful_of_games(tmp_path):
    arguments = ["--vary", f"{ODDS}=50", "--games", 2, "-o", tmp_path / "out", "--json"]
    data = json.loads(invoke("tune", toss(tmp_path), *arguments).stdout)
    assert data["winner"]["estimate"]["low"] < 0.5 < data["winner"]["estimate"]["high"]
    assert not data["confirmed"]
    assert data["findings"][0]["text"].startswith("Not confirmed")


@pytest.mark.parametrize(("pack", "matters"), [("deepdelve", False), ("tic_tac_toe", True)])
def test_who_starts_is_reported_only_where_players_compete(pack, matters):
    report = invoke("sim", pack, "--bots", "random", "--games", 4, "--jobs", 1).output
    assert "Draws" in report
    assert ("The starter wins" in report) == matters
