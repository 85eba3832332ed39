from dataclasses import replace

import pytest
from tests.balance.helpers import brawl, market, mod, run, toss

from rulewright import load
from rulewright.bots.memory import learn
from rulewright.bots.players import UNTRAINED
from rulewright_tools.balance.figures.comparing import compare
from rulewright_tools.balance.figures.summary import results
from rulewright_tools.balance.findings.finding import Evidence
from rulewright_tools.balance.findings.results import advantages
from rulewright_tools.balance.games.jobs import Pairs, Series, samples
from rulewright_tools.balance.reports.study import study_report
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab

WEAK_OX = "patch: {classes: {ox: {stats: {life: 1, power: 1-2}}}}"
OTHER_DICE = "patch: {abilities: {toss: {do: {set: [{chance: 50, named: idle, then: [{gain: {luck: 0}}]}, %s]}}}}"
TOSS = "{chance: odds, named: coin, then: [{remove: {pieces: enemy}}], otherwise: [{remove: self}]}"
LOADED = """
game: {flow: {do: [{take_turns: [{act: [toss]}, {check_endings: turn_end}]}]}}
stats: {luck: {of: team}}
ability_types: {toss: {of: team, ends_turn: true}}
abilities:
  good: {type: toss, do: [{chance: 80, named: coin, then: [{gain: {luck: 1}}]}]}
  poor: {type: toss, do: [{chance: 20, named: coin, then: [{gain: {luck: 1}}]}]}
endings:
  lucky: {win_if: {check: you.luck, is: 1}}
  unlucky: {lose_if: {check: you.luck, is: 0}, tested_for: current}
"""


def by_id(entries):
    return {entry["id"]: entry for entry in entries}


def against(base, change, **fields):
    return run(load(mod(base, change)), before=load(base), **fields)


def test_a_game_that_is_now_won_at_once_says_so_first(tmp_path):
    data = against(
        brawl(tmp_path),
        "endings: {nerve: {win_if: {count: {pieces: friendly}, at_least: 2}, tested_for: current}}",
        games=30,
    )
    first = data["findings"][0]
    assert first["text"].startswith("The game is now won in a few turns, mostly by Nerve")
    assert "endings.nerve" in first["about"]


@pytest.mark.parametrize("strength", [False, True])
def test_a_weakened_class_comes_first_with_the_edits_and_a_game_to_watch(tmp_path, strength):
    base = brawl(tmp_path)
    study = Study(load(mod(base, WEAK_OX)), load(base), games=200 if strength else 40, strength=strength)
    with Lab(jobs=1) as lab:
        data = study.run(lab)
    first = data["findings"][0]
    assert first["text"].startswith(f"The Ox got much weaker: one {'more ' * strength}Ox")
    assert first["about"] == ["classes.ox"]
    assert any(piece.piece_class == "ox" for piece in study.match(first["game"]).pieces.values())
    findings, compared, *_ = study_report(data).sections
    assert (findings.title, findings.points[0].text) == ("Findings", first["text"])
    assert [point.text for point in compared.points] == ["Ox: Life 6 → 1", "Ox: Power 1–4 → 1–2"]


def test_weakening_a_class_that_is_not_fielded_says_both_things(tmp_path):
    base = mod(brawl(tmp_path), "patch: {templates: {pairs: {picture: [f . f, . . ., F . F]}}}", "foxes")
    data = against(base, WEAK_OX, games=200, strength=True)
    assert data["findings"][0]["text"].startswith("The Ox got much weaker")
    assert data["findings"][0]["text"].endswith("does not field the Ox, so its own games show no change.")
    assert "These games did not field the Ox." in data["unseen"]


def test_a_game_against_itself_on_other_dice_seldom_shows_a_difference(tmp_path):
    base = mod(toss(tmp_path), "stats: {luck: {default: 0}}", "lucky")
    before, after = load(base), load(mod(base, OTHER_DICE % TOSS))
    runs = [run(after, before=before, games=40, seed=seed, bots=("random",)) for seed in range(100)]
    rows = [[row["verdict"] for row in data["against"]["changes"]] for data in runs]
    assert all("too close to call" in verdicts for verdicts in rows)
    assert (
        sum(bool(data["findings"] or {"higher", "lower"} & {*row}) for data, row in zip(runs, rows, strict=True)) <= 5
    )


def test_eight_classes_that_are_alike_seldom_seem_to_differ(tmp_path):
    alike = "patch:\n  classes: {giant: {stats: {might: 3}}, ogre: {stats: {might: 3, price: 4}}}"
    alike += "\n  game: {setup: {spend: up_to}}"
    more = "\nclasses: {" + ", ".join(f"imp_{letter}: {{extends: imp}}" for letter in "abcd") + "}"
    game = load(mod(market(tmp_path), alike + more))
    fits = [
        run(game, games=80, seed=seed, strength=True, bots=("random",))["strength"]["classes"] for seed in range(40)
    ]
    assert {len(classes) for classes in fits} == {8}
    assert sum(any(one["verdict"] != "too close to call" for one in classes) for classes in fits) <= 2


def test_what_comes_only_from_other_bots_is_no_change_of_the_rules(tmp_path):
    trial = Study(load(brawl(tmp_path)), games=30, max_turns=30).trial
    keen = learn(trial.game, trial.position)
    meek = replace(keen, weights={name: -weight for name, weight in keen.weights.items()})
    pairs = Pairs(replace(trial, learnt=keen), replace(trial, learnt=meek))
    rows = {row["figure"]: row for row in compare(pairs, pairs.prepare()(range(30)))["changes"]}
    assert rows["ability.dawdle.uses"]["after"] > rows["ability.dawdle.uses"]["before"] + 5
    assert not {"higher", "lower"} & {row["verdict"] for row in rows.values()}


def test_a_target_that_strikes_back_is_credited(tmp_path):
    riposte = "patch: {abilities: {hit: {do: {add: [{lose: {life: 1}}]}}}}"
    unarmed = """
    patch:
      classes: {fox: {abilities: [dawdle], stats: {life: 99}}}
      templates: {pairs: {picture: [f . ., . . ., O . .]}}
    """
    data = run(load(mod(mod(brawl(tmp_path), riposte, "riposte"), unarmed)), games=10, bots=("random",))
    ox, fox = (by_id(data["classes"])[name] for name in ("ox", "fox"))
    assert (fox["dealt"]["value"], fox["defeats"]["value"], ox["taken"]["value"]) == (6, 1, 6)


def test_strength_leaves_in_place_a_piece_whose_loss_ends_the_game(tmp_path):
    base = mod(
        brawl(tmp_path),
        "endings: {beheaded: {lose_if: {none: {pieces: friendly, class: ox}}}}\n"
        "classes: {yak: {extends: fox, letter: Y}}",
    )
    study = Study(load(base), games=30, strength=True)
    with Lab(jobs=1) as lab:
        assert set(by_id(study.run(lab)["strength"]["classes"])) == {"fox", "yak"}
    assert all(
        [one.piece_class for one in study.match(number).position.pieces].count("ox") == 2 for number in range(31, 41)
    )


def test_scores_endings_and_an_unequal_start_are_reported(tmp_path):
    data = run(load(market(tmp_path)), games=60)
    assert data["findings"][0]["text"].startswith("Team 2 (Titans) has the advantage")
    assert data["findings"][0]["about"] == ["armies.titans", "templates.meeting"]
    [tally] = data["scores"]
    assert [tally["teams"][team]["value"] for team in "12"] == pytest.approx([24, 36], abs=1)
    assert {"Scores", "How games ended"} <= {section.title for section in study_report(data).sections}


def test_games_in_which_nobody_scores_are_found(tmp_path):
    idle = "stats: {fame: {of: team}}\nendings: {famous: {win_if: {check: you.fame, at_least: 1}}}"
    data = run(load(mod(toss(tmp_path), idle)), games=40)
    assert "Most games end with no Fame for any team: 100 in 100." in [one["text"] for one in data["findings"]]
    assert "No game ended by Famous." in data["unseen"]


def test_a_swap_that_passes_the_total_is_said_first(tmp_path):
    first = run(load(market(tmp_path)), games=40, swaps={"imp": "ogre"})["findings"][0]
    assert first["text"].startswith("Team 1 is 12 Price over its total: it comes to 36, and its total is 24.")


def test_a_game_for_one_is_judged_by_how_often_it_is_won(tmp_path):
    alone = """
    patch:
      game: {teams: {at_least: 1, at_most: 1}}
      templates: {only: {picture: [. ., C .]}}
      abilities: {toss: {values: {odds: 0}}}
    """
    data = run(load(mod(toss(tmp_path), alone)), games=120)
    assert [one["text"] for one in data["findings"]] == ["The game is very hard: the bots win 0 games in 100."]


@pytest.mark.parametrize(("second_learning", "kinds"), [(1, ["seat"]), (-1, [])])
def test_a_seats_advantage_must_hold_for_bots_that_learnt_apart(tmp_path, monkeypatch, second_learning, kinds):
    """Team 1 starts and can toss a coin that is loaded for it, or one that is loaded against it."""
    (tmp_path / "pack.yaml").write_text("id: loaded")
    (tmp_path / "rules.yaml").write_text(LOADED)

    def learn_by_seed(_game, _position, training):
        sign = second_learning if training.seed else 1
        return replace(UNTRAINED, games=200, weights={("leaning", "good", stage): sign * 10**7 for stage in range(2)})

    monkeypatch.setenv("RULEWRIGHT_EFFORT", "1")
    monkeypatch.setattr("rulewright.bots.batch.learn", learn_by_seed)
    data = run(load(tmp_path), games=200)
    assert [one["kind"] for one in data["findings"]] == kinds
    assert any("learnt apart" in one for one in data["unseen"])
    assert ("look uneven" in data["unseen"][0]) == (not kinds)


@pytest.mark.parametrize(("practice", "is_said"), [(10, False), (1_000, True)])
def test_a_seats_lead_must_be_wider_where_the_bots_had_few_games(tmp_path, practice, is_said):
    """Team 2 wins seven games in ten."""
    game = load(toss(tmp_path))
    trial = Study(game, bots=("greedy", "greedy")).trial
    trial = replace(trial, learnt=replace(trial.taught().learnt, games=practice))
    with Lab(jobs=1) as lab:
        [sums] = lab.run([Series(trial, tallies=False)], 600)
    seen = Evidence(trial, results(trial, sums), samples(sums), ())
    assert any(one.kind == "seat" for one in advantages(seen, 0.03)) == is_said
