"""Whatever mix of words passes `check` must play, save, give odds and a log, print and export. For a longer hunt,
set RULEWRIGHT_MIXES to a range of seeds, such as `100-900`."""

import json
import os
import random
from contextlib import suppress

import pytest
from click.testing import CliRunner
from tests.english.helpers import blemishes
from tests.machine.helpers import stray_bits, stray_counts
from tests.mixed.generator import mixed_game
from tests.play.helpers import any_action, seen

from rulewright import RulesError
from rulewright.bots.batch import Runner, Trial
from rulewright.packs.problems import Problems
from rulewright.play.bots import choose
from rulewright.play.explain import odds
from rulewright.play.saves import parse_save, save_text
from rulewright.play.scenarios import read_scenarios, run_scenario, scenario_text
from rulewright_tools.book.writing.author import Author
from rulewright_tools.cli.main import cli

FIRST, LAST = map(int, os.environ.get("RULEWRIGHT_MIXES", "2-10").split("-"))


def check_moment(match, action):
    legal = match.legal_actions()
    assert len(set(legal)) == len(legal) == match.count_legal()
    assert match.why_not(action) is None
    visible = {name for name, piece in match.view(match.team).pieces.items() if piece.at}
    assert {one for one in action.choices.values() if one in match.pieces} <= visible
    standing = [piece for piece in match.pieces.values() if not piece.removed]
    cells = [cell for piece in standing for cell in piece.cells]
    assert len(set(cells)) == len(cells)
    assert stray_bits(match) == stray_counts(match) == []
    assert all(0 <= piece.stats[stat] <= most for piece in standing for stat, most in piece.maxima.items())


def check_odds(match, action):
    """What then happens must be among what the odds allow."""
    before, told, after = seen(match), match.odds(action), match.clone()
    assert seen(match) == before
    assert all(sum(stat.chances.values()) == 1 for piece in told.pieces.values() for stat in piece.stats.values())
    after.apply(action)
    if not told.exact or told.assumes or match.asked or after.asked or after.result or after.turn != match.turn:
        return
    for name, piece in match.pieces.items():
        foreseen, now = told.pieces.get(name), after.piece(name)
        if now.removed:
            assert piece.removed or foreseen.removed
        elif now.piece_class == piece.piece_class:
            for stat in {"life", "energy", "armour"} & piece.base.keys():
                change = now.base[stat] - piece.base[stat] + told.cost.get(stat, 0) * (name == action.piece)
                assert change in (foreseen.stats[stat].chances if foreseen and stat in foreseen.stats else [0]), stat


def play(match, rng):
    for step in range(14):
        if match.result is not None:
            return
        action = any_action(match, rng)
        check_moment(match, action)
        if step % 7 == 2 or action.do == "second":
            check_odds(match, action)
        if step == 5:
            match.offers()
            action = choose(match)
        match.apply(action)


def check_match(game, seed, folder):
    match = game.start(seed=seed)
    play(match, random.Random(seed))
    assert all(event.text for event in match.log())
    reopened = parse_save(save_text(match)).match()
    assert (seen(reopened), reopened.zones, reopened.log()) == (seen(match), match.zones, match.log())
    path = folder / "played.txt"
    path.write_text(scenario_text(match, "As played", start=len(match.history) // 2), encoding="utf-8")
    run_scenario(game, read_scenarios(path, Problems()).scenarios[0])
    view = match.view(1)
    assert all(event.text for event in view.log())
    assert match.resample(1, seed).view(1).key == view.key


def check_lab(game, seed):
    """A game between bots is the same when it is only played, when it is counted, and when it is watched."""
    position = game.position()
    runner = Runner(Trial(game, position, ("random",) * position.teams, seed, 4))
    (outcome,), match = runner.outcomes(range(1)), runner.match(0)
    assert runner.tallied(0)[0] == outcome
    assert (match.result is not None, len(match.history)) == (bool(outcome[0]), outcome[-1])


def check_text(game):
    texts = [game.rulebook.conventions(), *map(game.rulebook.text, game.rules)]
    assert [fault for text in texts for fault in blemishes(text)] == []


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_a_game_that_passes_check_plays_saves_and_prints(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(odds, "SAMPLES", 20)
    game = mixed_game(seed, tmp_path / "mixed")
    with suppress(RulesError):  # rules that run past a limit are refused with the cause, as they should be
        check_match(game, seed, tmp_path)
        check_lab(game, seed)
    check_text(game)
    assert Author(game, Problems()).book().chapters


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1, 9))
def test_it_also_goes_to_a_sheet_to_paper_and_to_a_virtual_table(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(odds, "SAMPLES", 20)
    monkeypatch.chdir(tmp_path)
    game = mixed_game(seed, tmp_path / "mixed")
    written = {path: path.read_bytes() for path in (tmp_path / "mixed").iterdir()}
    for command in (
        "sheet export ./mixed -o numbers.xlsx",
        "sheet import ./mixed numbers.xlsx --overwrite",
        "book ./mixed -o book --cards",
        "export cards ./mixed -o cards --only first,soldier",
        "export tts ./mixed -o tts",  # which holds the book's PDF
    ):
        result = CliRunner().invoke(cli, command.split())
        assert result.exit_code == 0, (command, result.output)
    assert {path: path.read_bytes() for path in written} == written
    assert len(list((tmp_path / "cards").glob("*-face.png"))) == 2
    table = json.loads((tmp_path / "tts/mixed.json").read_text(encoding="utf-8"))
    names = " ".join(thing["Nickname"] for thing in table["ObjectStates"])
    assert all(game.rules.pieces[piece.piece_class].name in names for piece in game.position().pieces)
