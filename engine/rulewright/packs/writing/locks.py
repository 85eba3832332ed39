"""One writer at a time for each pack or folder, across threads and processes."""

import hashlib
import os
import threading
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from rulewright.packs.problems import RulewrightError, short_path
from rulewright.packs.sources import Sources
from rulewright.packs.writing.journal import roll_back

PATIENCE_SECONDS = 120


class _Held(threading.local):
    def __init__(self) -> None:
        self.keys: set[str] = set()


_held = _Held()


def locked(folder: Path) -> AbstractContextManager[None]:
    """Hold this from reading files until they are written. It may be nested, and covers the whole of a pack."""
    return lock_home(home_of(folder))


def home_of(folder: Path, new_packs: Collection[Path] = ()) -> Path:
    """The real folder whose lock and journal cover this one: the pack that it is in, or else itself."""
    real, disk = Path(os.path.realpath(folder)), Sources()
    return next((one for one in (real, *real.parents) if one in new_packs or disk.manifest_in(one)), real)


@contextmanager
def lock_home(home: Path) -> Iterator[None]:
    """Whoever takes the lock first undoes what a killed writer left half done."""
    # The user is in the key because one user may not open another's lock file. Many disks ignore case.
    key = hashlib.sha256(os.fsencode(f"{os.path.expanduser('~')}\n{home}".lower())).hexdigest()[:24]  # noqa: PTH111
    if key in _held.keys:
        yield
        return
    # Slow to import, and most commands only read.
    import tempfile

    from filelock import FileLock, Timeout

    lock = FileLock(Path(tempfile.gettempdir(), f"rulewright-{key}.lock"))
    try:
        lock.acquire(timeout=PATIENCE_SECONDS)
    except Timeout:
        message = f"another Rulewright is still writing in {short_path(str(home))}. Let it finish, and try again."
        raise RulewrightError(message) from None
    try:
        _held.keys.add(key)
        roll_back(home)
        yield
    finally:
        _held.keys.discard(key)
        lock.release()
