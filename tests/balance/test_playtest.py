import json
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner
from tests.balance.helpers import brawl, mod, toss
from tests.browser import assert_no_serious_findings

from rulewright import load
from rulewright.play.saves import read_save
from rulewright_tools.balance.playtest import bench, line_ups
from rulewright_tools.balance.playtest.session import playtest
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab
from rulewright_tools.cli.main import cli

FOR_FOXES = "patch: {classes: {fox: {abilities: {add: [trick]}}}}\nability_types: {free: {}}\n"
FOR_FOXES += "stats: {coins: {of: team}}\n"
FREE_FLOW = "patch: {game: {flow: {do: {1: {take_turns: {1: {act: [deed, free]}}}}}}}"


@pytest.fixture(autouse=True)
def few_games(monkeypatch, tmp_path):
    """The games end at these counts and not by the clock, so a busy machine gives the same findings."""
    monkeypatch.setattr(bench, "USUAL_GAMES", 60)
    monkeypatch.setattr(bench, "TACTIC_GAMES", 24)
    monkeypatch.setattr(bench, "RANDOM_ARMY_GAMES", 10)
    monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path / "home"))


def playtested(pack):
    with Lab(jobs=1) as lab:
        return playtest(Study(load(pack), max_turns=40), lab, seconds=10_000)


def with_trick(folder, trick):
    base = mod(mod(brawl(folder), f"{FOR_FOXES}abilities: {{trick: {trick}}}", "tricky"), FREE_FLOW)
    data, replays = playtested(base)
    about_it = [pair for pair in zip(data["findings"], replays, strict=True) if "abilities.trick" in pair[0]["about"]]
    return {finding["kind"]: (finding["text"], match) for finding, match in about_it}


def test_too_many_classes_are_sampled_and_the_report_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(line_ups, "MOST_CLASSES", 2)
    data, _ = playtested(mod(brawl(tmp_path), "classes: {cub: {extends: fox}, kit: {extends: fox}}"))
    assert any(line.startswith("A dominant class was sought among 2 of the ") for line in data["unseen"])


def test_a_sound_game_has_no_finding(tmp_path):
    data, _ = playtested(
        mod(
            brawl(tmp_path),
            "patch: {abilities: {hit: {values: {odds: 40}}},"
            " classes: {ox: {stats: {life: 3}}, fox: {stats: {life: 3}}}}",
        )
    )
    assert [finding["text"] for finding in data["findings"]] == []
    assert {"a forced win", "stalling", "a dominant opening"} <= set(data["looked_for"])


def test_a_free_loop_is_found_and_its_replay_repeats_it(tmp_path, monkeypatch):
    monkeypatch.setattr(bench, "USUAL_GAMES", 2)
    text, match = with_trick(tmp_path, "{type: free, do: [{gain: {coins: 1}}]}")["loop"]
    assert "without end, gaining Coins" in text
    assert [action.do for action in match.history[-200:]] == ["trick"] * 200


def test_a_long_turn_that_is_paid_for_is_no_loop(tmp_path, monkeypatch):
    monkeypatch.setattr(bench, "TACTIC_GAMES", 1)
    rich = mod(
        brawl(tmp_path),
        FOR_FOXES.replace("team}", "team, default: 260}") + "abilities: {trick: {type: free, cost: {coins: 1}}}",
        "rich",
    )
    assert "loop" not in [finding["kind"] for finding in playtested(mod(rich, FREE_FLOW)).data["findings"]]


def test_an_ability_that_decides_the_game_is_found(tmp_path):
    text, match = with_trick(
        tmp_path, "{type: deed, choose: {target: {pieces: enemy}}, do: [{lose: {life: 6}, who: target}]}"
    )["ability"]
    assert text.startswith("Trick decides the game")
    assert "trick" in {action.do for action in match.history}


def test_a_choice_that_only_hurts_is_found(tmp_path):
    assert with_trick(tmp_path, "{type: deed, do: [{lose: {life: 3}}]}")["unused"][0].startswith("No bot finds Trick")


def test_a_choice_that_nobody_can_pay_for_is_found(tmp_path):
    assert "unusable" in with_trick(tmp_path, "{type: deed, cost: {coins: 1}, do: [{gain: {life: 3}}]}")


def test_stalling_and_an_ending_that_never_comes_are_found(tmp_path):
    change = """
    stats: {calm: {of: team}}
    patch: {abilities: {dawdle: {do: [{gain: {calm: 1}}]}}}
    endings:
      serene: {win_if: {check: you.calm, at_least: 4}}
      swarm: {win_if: {count: {pieces: friendly}, at_least: 3}}
    """
    findings = playtested(mod(brawl(tmp_path), change)).data["findings"]
    assert {("stalling", "abilities.dawdle"), ("ending", "endings.swarm")} <= {
        (one["kind"], one["about"][0]) for one in findings
    }


@pytest.mark.parametrize(("momentum", "is_found"), [(80, True), (0, False)])
def test_a_lead_that_is_never_lost_is_found(tmp_path, monkeypatch, momentum, is_found):
    monkeypatch.setattr(bench, "USUAL_GAMES", 120)
    race = f"""
    stats: {{laps: {{of: team}}}}
    patch:
      abilities:
        toss:
          do:
            set:
              - chance: {{of: odds, plus: {{of: you.laps, times: {momentum}}}}}
                named: coin
                then: [{{gain: {{laps: 1}}}}]
    endings:
      home: {{win_if: {{check: you.laps, at_least: 4}}}}
    """
    findings = playtested(mod(toss(tmp_path), race)).data["findings"]
    assert (("lead", ["stats.laps"]) in [(one["kind"], one["about"]) for one in findings]) == is_found
    assert "stalling" not in [one["kind"] for one in findings]


def test_a_win_that_needs_luck_is_not_called_forced(tmp_path):
    lucky = (
        "patch: {abilities: {hit: {values: {odds: 99}}}, classes: {ox: {stats: {life: 1}}, fox: {stats: {life: 1}}}}"
    )
    kinds = [finding["kind"] for finding in playtested(mod(brawl(tmp_path), lucky)).data["findings"]]
    assert "starter" in kinds
    assert "forced_win" not in kinds


def test_with_no_time_it_says_what_it_could_not_look_for(tmp_path):
    with Lab(jobs=1, clock=count().__next__) as lab:
        data, _ = playtest(Study(load(brawl(tmp_path))), lab, seconds=1)
    assert data["findings"] == []
    assert data["unseen"][0].startswith("There was too little time")


def test_the_command_proves_a_forced_win_in_json_a_replay_and_a_page(tmp_path, chromium):
    pack, report = (
        mod(
            tmp_path / "tic_tac_toe", "patch: {endings: {three_in_a_row: {name: '<i>Two</i>', win_if: {in_a_row: 2}}}}"
        ),
        tmp_path / "report.html",
    )
    (pack / "pack.yaml").write_text("id: change\nrequires: [tic_tac_toe]")
    result = CliRunner().invoke(
        cli, ["playtest", str(pack), "--seconds", "999", "--jobs", "1", "--json", "--report", str(report)]
    )
    first = json.loads(result.stdout)["findings"][0]
    assert first["text"].startswith("Player 1 has a forced win, by <i>Two</i>: it wins within 3 turns")
    assert CliRunner().invoke(cli, ["show", str(pack), first["about"][0]]).exit_code == 0
    match = read_save(Path(first["replay"])).match()
    assert (match.result.winner, len(match.history)) == (1, 3)
    page = chromium.new_page()
    page.goto(report.as_uri())
    assert first["text"] in page.inner_text("main")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the replay").first.click()
    assert read_save(download.value.path()).match().history == match.history
    assert_no_serious_findings(page)
    page.close()


def test_of_two_armies_only_the_stronger_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(bench, "RANDOM_ARMY_GAMES", 80)
    armies = """
patch: {game: {setup: {budget: price}}}
stats: {price: {default: 1}}
classes: {bull: {extends: ox, letter: B, stats: {life: 30}}}
armies:
  herd: {total: 1, pieces: {one: {class: bull, at: a1}}}
  den: {total: 1, pieces: {one: {class: fox, at: a1}}}
"""
    data, _ = playtested(mod(brawl(tmp_path), armies))
    named = [(one["kind"], one["about"]) for one in data["findings"] if one["kind"].endswith("army")]
    assert named == [("strong_army", ["armies.herd"])]
