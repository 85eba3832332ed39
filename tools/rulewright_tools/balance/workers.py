"""Shares jobs out among processes, or the workers of a Dask cluster."""

import atexit
import gc
import io
import math
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack
from functools import lru_cache
from itertools import islice, takewhile
from types import TracebackType
from typing import Any, Self

from rulewright.api.bots import Trial
from rulewright.api.errors import RulewrightError
from rulewright.api.play import Game
from rulewright.api.progress import watcher, watching
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.games.jobs import Job, Play, Sums
from rulewright_tools.balance.interrupts import interrupts_deferred

BATCH_SECONDS = 0.2
PAUSE_SECONDS = 0.002  # between batches played here, for the threads that feed the other workers
LARGEST_BATCH = 20_000
CONNECT_SECONDS = 10
MOST_ON_WINDOWS = 61  # a pool cannot wait on more processes there
MOST_TOGETHER = 4  # jobs that are kept ready to play

Progress = Callable[[int, int], None]
"""Is told how many games are done, and of how many."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Cancelled(Exception):
    """Breaks off learning."""


class Lab:
    """Use it in a `with`. After Ctrl-C, or once `cancel` returns true, `stopped` is set and every run returns what it
    has: always a job's first games, with none missing between."""

    def __init__(
        self,
        jobs: int | None = None,
        cluster: str | None = None,
        progress: Progress | None = None,
        cancel: Callable[[], bool] | None = None,
        patience: float = 1.5,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        """Work that would take under `patience` seconds is done here, sooner than wait for processes to start."""
        self._workers, self._cluster, self._patience = jobs or cores(), cluster, patience
        if sys.platform == "win32":
            self._workers = min(self._workers, MOST_ON_WINDOWS)
        self.clock = clock
        self._progress, self._cancel = progress, cancel
        self._executor: Executor | None = None
        self._closing = ExitStack()
        self._pack_game = lru_cache(maxsize=8)(pickle.dumps)
        self._size, self._batch_seconds = 1, BATCH_SECONDS
        self._done = self._expected = 0
        self.stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self._closing.close()

    def expect(self, games: int) -> None:
        """Announce games that are to come, so that progress runs once from none to all."""
        self._expected += games

    def teach(self, trials: Sequence[Trial]) -> list[Trial]:
        """The trials, with what their bots need to know. Once the lab is stopped, they come back as they were."""
        taught, told, ahead = list(trials), watcher.get(), list[Future[None]]()

        def watch(share: float, effort: int) -> None:
            if self._is_stopped():
                raise _Cancelled
            # Only now is it known that the cache lacks something. The others' learning arrives through that cache.
            if not share and not ahead and self._workers > 1 and not self._cluster:
                for trial in reversed(trials[index + 1 :]):
                    with interrupts_deferred():
                        ahead.append(self._pool().submit(_learn, trial))
            told(share, effort)

        try:
            with watching(watch):
                for index, trial in enumerate(trials):
                    taught[index] = trial.taught()
        except (KeyboardInterrupt, _Cancelled):
            self.stopped = True
        finally:
            for future in ahead:
                future.cancel()
        return taught

    def run(self, jobs: Sequence[Job], games: int, seconds: float = math.inf) -> list[Sums]:
        """A few jobs advance side by side, so that a stop leaves each with about as many games. After `seconds`, no
        more games are begun."""
        totals: list[Sums] = [Counter() for _ in jobs]
        self._expected = max(self._expected, self._done + len(jobs) * games)
        self._size, self._batch_seconds = 1, min(BATCH_SECONDS, seconds / 10)
        deadline = self.clock() + seconds
        batches = takewhile(lambda _: self.clock() < deadline, self._batches(len(jobs), games))
        try:
            for index, numbers, sums in self._results(jobs, batches):
                # One assignment, so that Ctrl-C cannot leave a batch half counted
                merged = totals[index].copy()
                merged.update(sums)
                totals[index] = merged
                self._done += len(numbers)
                if self._progress:
                    self._progress(self._done, self._expected)
        except KeyboardInterrupt:
            self.stopped = True
        return totals

    def _batches(self, jobs: int, games: int) -> Iterator[tuple[int, range]]:
        for first in range(0, jobs, MOST_TOGETHER):
            start = 0
            while start < games:
                # At most doubling what is done, so that no job runs far ahead of those beside it
                size = min(self._size, max(1, start)) if jobs > 1 else self._size
                # Smaller toward the end, so that the workers finish together
                numbers = range(start, start + min(size, 1 + (games - start - 1) // (4 * self._workers)))
                for index in range(first, min(jobs, first + MOST_TOGETHER)):
                    yield index, numbers
                start = numbers.stop

    def _is_stopped(self) -> bool:
        self.stopped = self.stopped or bool(self._cancel and self._cancel())
        return self.stopped

    def _pace(self, games: int, seconds: float) -> None:
        fitting = int(games * self._batch_seconds / max(seconds, 1e-6))
        self._size = max(1, min(fitting, 8 * self._size, LARGEST_BATCH))

    def _results(self, jobs: Sequence[Job], batches: Iterator[tuple[int, range]]) -> Iterator[tuple[int, range, Sums]]:
        prepare = lru_cache(maxsize=MOST_TOGETHER)(lambda index: jobs[index].prepare())
        while not self._is_stopped() and not self._cluster and self._executor is None:
            if (batch := next(batches, None)) is None:
                return
            sums, seconds = _timed(prepare(batch[0]), batch[1])
            self._pace(len(batch[1]), seconds)
            yield *batch, sums
            is_telling = seconds > min(self._batch_seconds / 8, self._patience)
            if is_telling and self._workers > 1 and seconds / len(batch[1]) * self._left > self._patience:
                break
        if not self.stopped:
            yield from self._from_workers(jobs, batches, prepare)

    @property
    def _left(self) -> int:
        return self._expected - self._done

    @property
    def _joins_in(self) -> bool:
        """Whether this process is one of the workers. A server's thread must leave it free to answer."""
        return not self._cluster and threading.current_thread() is threading.main_thread()

    @property
    def _others(self) -> int:
        return self._workers - self._joins_in

    def _from_workers(
        self, jobs: Sequence[Job], batches: Iterator[tuple[int, range]], prepare: Callable[[int], Play]
    ) -> Iterator[tuple[int, range, Sums]]:
        executor = self._pool()
        pack = lru_cache(maxsize=MOST_TOGETHER)(lambda index: self._packed(jobs[index]))
        waiting: deque[tuple[int, range, Future[tuple[Sums, float]]]] = deque()
        try:
            while not self._is_stopped():
                unfinished = sum(not future.done() for _, _, future in waiting)
                for batch in islice(batches, max(0, 3 * self._others - unfinished)):
                    # Submitting is what starts a worker.
                    with interrupts_deferred():
                        waiting.append((*batch, executor.submit(_work, pack(batch[0]), batch[1])))
                if not waiting:
                    return
                if wait([waiting[0][2]], PAUSE_SECONDS if self._joins_in else BATCH_SECONDS).done:
                    index, numbers, future = waiting.popleft()
                    sums, seconds = future.result()
                    self._pace(len(numbers), seconds)
                    yield index, numbers, sums
                elif self._joins_in and (own := next(batches, None)):
                    waiting.append((*own, _played_here(prepare(own[0]), own[1])))
        except RulewrightError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise LabError(f"a worker failed, so there is no result. Run it again. ({cause})") from error
        finally:
            for _, _, future in waiting:
                future.cancel()

    def _pool(self) -> Executor:
        self._executor = self._executor or (self._connect() if self._cluster else self._start_processes())
        return self._executor

    def _start_processes(self) -> Executor:
        with interrupts_deferred():
            pool = ProcessPoolExecutor(self._others, multiprocessing.get_context("spawn"), _settle_in)
            self._closing.callback(pool.shutdown, cancel_futures=True)
        return pool

    def _connect(self) -> Executor:
        try:
            from distributed import Client
        except ImportError:
            raise LabError("--cluster needs Dask. Install it with: pip install 'rulewright[cluster]'") from None
        try:
            client: Any = self._closing.enter_context(Client(self._cluster, timeout=CONNECT_SECONDS))  # type: ignore[no-untyped-call]
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise LabError(f"there is no Dask scheduler with workers at {self._cluster}: {error}") from None
        self._workers = sum(client.nthreads().values())
        executor: Executor = client.get_executor(pure=False)
        return executor

    def _packed(self, job: Job) -> bytes:
        """A game is packed apart, so that a worker reads its rules once however many jobs use them."""
        pack_game = self._pack_game

        class Packer(pickle.Pickler):
            def persistent_id(self, value: object) -> bytes | None:
                return pack_game(value) if isinstance(value, Game) else None

        Packer(buffer := io.BytesIO()).dump(job)
        return buffer.getvalue()


class _Bench(threading.local):
    """What one worker thread has unpacked. Programs and bots are not to be shared between threads."""

    def __init__(self) -> None:
        self.game = lru_cache(maxsize=4)(pickle.loads)
        self.play = lru_cache(maxsize=MOST_TOGETHER)(self._unpack)

    def _unpack(self, packed: bytes) -> Play:
        game = self.game

        class Unpacker(pickle.Unpickler):
            def persistent_load(self, data: bytes) -> object:
                return game(data)

        job: Job = Unpacker(io.BytesIO(packed)).load()
        return job.prepare()


_BENCH = _Bench()


def _work(packed: bytes, numbers: range) -> tuple[Sums, float]:
    return _timed(_BENCH.play(packed), numbers)


def _learn(trial: Trial) -> None:
    trial.taught()


def _played_here(play: Play, numbers: range) -> Future[tuple[Sums, float]]:
    """An error waits its turn as a worker's does, so that the one reported is always that of the earliest game."""
    future: Future[tuple[Sums, float]] = Future()
    try:
        future.set_result(_timed(play, numbers))
    except RulewrightError as error:
        future.set_exception(error)
    return future


def _timed(play: Play, numbers: range) -> tuple[Sums, float]:
    began = time.perf_counter()
    return play(numbers), time.perf_counter() - began


def _settle_in() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    atexit.register(gc.freeze)  # or the parent would wait while it took its games apart
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
