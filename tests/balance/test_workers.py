import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pytest
from tests.balance.helpers import brawl, run
from tests.bots.scripts import GAMES

from rulewright import RulesError, load
from rulewright.bots.batch import Runner
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab


@dataclass(frozen=True)
class Dying:
    """Counts its games. The worker that first reaches game 5 dies."""

    mark: Path

    def prepare(self):
        def play(numbers):
            if 5 in numbers and not self.mark.exists():
                self.mark.touch()
                os._exit(1)
            return Counter({("game", number): 1 for number in numbers})

        return play


@dataclass(frozen=True)
class Faulty:
    """Every game from number 3 on runs past a limit."""

    def prepare(self):
        def play(numbers):
            if late := [number for number in numbers if number >= 3]:
                raise RulesError(f"game {late[0]} loops")
            return Counter(games=len(numbers))

        return play


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **options) as local:
        yield local.scheduler_address


def test_the_result_is_the_same_however_many_processes_play(tmp_path):
    game, fields = load(brawl(tmp_path)), {"games": 30, "strength": True, "bots": ("greedy", "random")}
    with Lab(jobs=2, patience=0) as lab:
        assert Study(game, **fields).run(lab) == run(game, **fields)
    assert run(game, **fields, seed=2)["turns"] != run(game, **fields)["turns"]


def test_a_pool_on_windows_has_no_more_processes_than_it_can_wait_on(monkeypatch):
    sizes = []

    def pool(size, *_):
        sizes.append(size)
        return ThreadPoolExecutor(2)

    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        lab = Lab(jobs=128, patience=0)
    monkeypatch.setattr("rulewright_tools.balance.workers.ProcessPoolExecutor", pool)
    with lab:
        lab.run([Faulty()], 3)
    assert 1 < sizes[0] <= 61


def test_a_stop_leaves_the_strengths_with_their_share_of_the_games(tmp_path):
    seen = []
    with Lab(jobs=1, progress=lambda done, _: seen.append(done), cancel=lambda: bool(seen) and seen[-1] > 400) as lab:
        data = Study(load(brawl(tmp_path)), games=1_000_000, strength=True, bots=("random",)).run(lab)
    assert data["stopped"]
    assert data["strength"]["classes"]
    assert data["games"] / 10 <= data["strength"]["games"] <= data["games"]


def test_a_game_does_not_depend_on_those_played_before_it():
    study = Study(load("untold"), bots=("random", "search:40"), max_turns=8)
    assert Runner(study.trial).outcomes(range(3))[2:] == Runner(study.trial).outcomes(range(2, 3))


def test_a_process_that_dies_gives_an_error_and_no_total(tmp_path):
    with Lab(jobs=2, patience=0) as lab, pytest.raises(LabError, match="a worker failed"):
        lab.run([Dying(tmp_path / "died")], 40)


@pytest.mark.parametrize("jobs", [1, 2, 3])
def test_the_error_is_that_of_the_first_game_to_fail_whichever_process_plays_it(jobs):
    with Lab(jobs=jobs, patience=0) as lab, pytest.raises(RulesError, match="game 3 loops"):
        lab.run([Faulty()], 400)


def test_a_cluster_gives_the_same_result_and_retries_after_a_death(tmp_path, cluster):
    game = load(brawl(tmp_path))
    with Lab(cluster=cluster) as lab:
        assert Study(game, games=30).run(lab) == run(game, games=30)
        [sums] = lab.run([Dying(tmp_path / "died")], 40)
    assert (tmp_path / "died").exists()
    assert sums == {("game", number): 1 for number in range(40)}


def test_bots_that_have_learnt_play_alike_here_in_processes_and_on_a_cluster(tmp_path, monkeypatch, cluster):
    monkeypatch.setenv("RULEWRIGHT_EFFORT", "1")
    pack, results = GAMES / "caravan", []  # in which the first guesses are soon bettered
    for number, where in enumerate(({"jobs": 1}, {"jobs": 2}, {"cluster": cluster})):
        monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path / f"home{number}"))
        with Lab(**where, patience=0) as lab:
            results.append(Study(load(pack), games=30).run(lab))
    monkeypatch.setenv("RULEWRIGHT_EFFORT", "0")
    assert results[0] == results[1] == results[2] != run(load(pack), games=30)


@pytest.mark.parametrize("way", ["cancel", "interrupt"])
def test_stopping_early_gives_the_first_games_and_says_so(tmp_path, way):
    game, seen = load(brawl(tmp_path)), []

    def progress(done, total):
        seen.append((done, total))
        if way == "interrupt" and done > 3:
            raise KeyboardInterrupt

    with Lab(jobs=1, progress=progress, cancel=lambda: way == "cancel" and len(seen) > 1) as lab:
        data = Study(game, games=100_000).run(lab)
    assert seen[-1] == (data["games"], 100_000)
    assert data == run(game, games=data["games"]) | {"stopped": True}
