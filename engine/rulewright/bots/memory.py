"""Keeps what has been learnt, in this process and on disk, by the content of the rules."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from rulewright.bots.players import UNTRAINED, without
from rulewright.bots.training import Learnt, Mirror, Pattern, Training
from rulewright.bots.watching import watcher
from rulewright.caching import cached_on_owner
from rulewright.packs.files import write_atomically
from rulewright.play.game import Game
from rulewright.play.setup.position import Position
from rulewright.play.setup.staging import roots_of

FORMAT = 1
MOST_FILES = 2_000
_TABLES = ("weights", "thresholds")


def learn(game: Game, position: Position, training: Training | None = None) -> Learnt:
    """What `greedy` and `search` know of a game from a starting position. The same arguments always give the same."""
    training = training or Training()
    if not training.effort:
        return UNTRAINED
    positions = [
        replace(without(one, training.forbidden), first=None, options=game.settle_options(one.options))
        for one in training.positions or [position]
    ]
    asked = [_engine(), _content(game), training.seed, training.effort, training.forbidden, *map(asdict, positions)]
    key, known = _digest(json.dumps(asked, default=str).encode()), _known(game)
    if key not in known:
        path = folder() / f"{key}.txt"
        with _locked(path):
            known[key] = _read(path) or _write(path, _learn_afresh(game, positions, training))
    return known[key]


def folder() -> Path:
    if home := os.environ.get("RULEWRIGHT_HOME"):
        return Path(home) / "learnt"
    from platformdirs import user_cache_path

    return user_cache_path("rulewright", appauthor=False) / "learnt"


def _learn_afresh(game: Game, positions: list[Position], training: Training) -> Learnt:
    from rulewright.bots.learning import Learner  # it needs numpy, which is slow to import

    roots = frozenset(ref for position in positions for ref in roots_of(position, game.rules))
    openings = [opening for position in positions for opening in game.openings(position, roots)]
    progress = watcher.get()
    progress(0, training.effort)
    learnt = Learner(openings, training).run(lambda share: progress(min(max(share, 0.001), 0.999), training.effort))
    progress(1, training.effort)
    return learnt


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=16).hexdigest()


@cache
def _engine() -> str:
    """Any change to the engine may change what is learnt."""
    return _digest(b"".join(path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py"))))


@cached_on_owner
def _content(game: Game) -> str:
    return _digest(json.dumps(game.to_data()["definitions"]).encode())


@cached_on_owner
def _known(game: Game) -> dict[str, Learnt]:
    return {}


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Processes that need the same thing wait for the first. Where nothing can be written, each learns for itself."""
    from filelock import FileLock

    with ExitStack() as stack:
        with suppress(OSError):
            if not path.exists():
                stack.enter_context(FileLock(path.with_name(f"{path.name[:2]}.lock")))
        yield


def _read(path: Path) -> Learnt | None:
    """None if it is missing or damaged."""
    with suppress(OSError, ValueError):
        check, _, body = path.read_bytes().partition(b"\n")
        if check == _heading(body):
            data = json.loads(body)
            data["patterns"] = tuple(Pattern(*one)._replace(ends=tuple(one[-1])) for one in data["patterns"])
            data["gambles"], data["mirror"] = tuple(data["gambles"]), data["mirror"] and Mirror(*data["mirror"])
            return Learnt(**data | {table: {tuple(name): number for name, number in data[table]} for table in _TABLES})
    return None


def _heading(body: bytes) -> bytes:
    return f"rulewright learnt {FORMAT} {_digest(body)}".encode()


def _write(path: Path, learnt: Learnt) -> Learnt:
    body = json.dumps(vars(learnt) | {table: list(getattr(learnt, table).items()) for table in _TABLES}).encode()
    with suppress(OSError):
        write_atomically(path, _heading(body) + b"\n" + body)
        kept = list(path.parent.glob(f"{'[0-9a-f]' * 32}{path.suffix}"))
        if len(kept) > MOST_FILES:
            for old in sorted(kept, key=lambda one: one.stat().st_mtime)[: -MOST_FILES // 2]:
                if _read(old):
                    old.unlink()
    return learnt
