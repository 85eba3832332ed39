import pickle
from dataclasses import replace
from math import inf

import pytest
from tests.balance.helpers import brawl, mod

from rulewright import load
from rulewright.bots import learning, memory
from rulewright.bots.batch import Runner, Trial
from rulewright.bots.memory import learn
from rulewright.bots.training import Forbidden, Training, TrainingError
from rulewright.bots.watching import watching
from rulewright.language.core.names import Ref

LITTLE = Training(effort=1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(learning, "CHOOSING_GAMES", inf)  # or so little practice might lose to the first guesses


def learnt_from(pack, training=LITTLE):
    """What is learnt, and the shares that were reported meanwhile."""
    game, shares = load(pack), []
    with watching(lambda share, _effort: shares.append(share)):
        return vars(learn(game, game.position(), training)), shares


def test_learning_is_reported_and_kept_and_the_same_without_what_was_kept(tmp_path):
    pack = brawl(tmp_path)
    first, shares = learnt_from(pack)
    assert (shares[0], shares[-1], shares) == (0, 1, sorted(shares))
    assert len(first["weights"]) > 10
    assert learnt_from(pack) == (first, [])
    (kept,) = memory.folder().glob("*.txt")
    kept.write_bytes(kept.read_bytes().replace(b"1", b"2"))
    assert learnt_from(pack) == (first, shares)


def test_learning_goes_on_where_nothing_can_be_kept(tmp_path):
    (tmp_path / "home").write_text("in the way")
    assert learnt_from(brawl(tmp_path))[0]["games"] > 0


def test_an_edit_or_another_seed_is_learnt_afresh(tmp_path):
    pack = brawl(tmp_path)
    first, _ = learnt_from(pack)
    edited, _ = learnt_from(mod(pack, "patch: {classes: {ox: {stats: {life: 20}}}}"))
    reseeded, _ = learnt_from(pack, replace(LITTLE, seed=1))
    assert edited["weights"] != first["weights"] != reseeded["weights"]


def test_a_trial_carries_what_was_learnt_to_another_process(tmp_path):
    game = load(brawl(tmp_path))
    trial = Trial(game, game.position(), ("greedy", "greedy"), 1, 50, training=LITTLE)
    sent = pickle.loads(pickle.dumps(trial.taught()))
    with watching(lambda *_: pytest.fail("it was learnt again")):
        (kept,) = memory.folder().glob("*.txt")
        kept.unlink()
        assert Runner(sent).outcomes(range(9)) == Runner(trial).outcomes(range(9))


def played(game, *forbidden):
    training = Training(effort=0, forbidden=forbidden)
    return Runner(Trial(game, game.position("5x5_6"), ("greedy", "greedy"), 1, 14, training=training)).match(0)


def test_a_team_keeps_from_what_is_forbidden_to_it():
    game = load("battleboardz")
    match = played(game, Forbidden(1, Ref("ability", "attack")), Forbidden(2, Ref("piece", "dark_mage")))
    assert {match.piece(action.piece).team for action in match.history if action.do == "attack"} == {2}
    assert {piece.team for piece in match.pieces.values() if piece.piece_class == "dark_mage"} == {1}


@pytest.mark.parametrize("given", ["lots", "-1", "10001"])
def test_a_bad_effort_is_refused(monkeypatch, given):
    monkeypatch.setenv("RULEWRIGHT_EFFORT", given)
    with pytest.raises(TrainingError, match="RULEWRIGHT_EFFORT"):
        Training()
