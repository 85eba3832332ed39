"""A game as it was at a git revision."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

import rulewright
from rulewright.api.errors import ContentError, RulewrightError, quoted
from rulewright.api.files import MANIFEST_NAMES
from rulewright.api.packs import Sources, packs_of, shipped_packs
from rulewright_tools.checking import checked_game

_LINK, _SUBMODULE = "120000", "160000"
# Reading a revision must write nothing in the repository, and start none of its hooks.
_SETTINGS = ("core.splitIndex=false", "core.sparseCheckout=false", "core.fsmonitor=", f"core.hooksPath={os.devnull}")


def load_version(name: str, mods: Sequence[str] = ()) -> rulewright.Game:
    """`name` is a pack, or `FOLDER@REVISION` for a pack in a git repository."""
    with opened_version(name, mods) as game:
        return game


@contextmanager
def opened_version(name: str, mods: Sequence[str] = ()) -> Iterator[rulewright.Game]:
    """As `load_version`, while its pictures and other files can still be read."""
    marks = (index for index, character in enumerate(name) if character == "@" and Path(name[:index]).is_dir())
    mark = next(marks, None)
    if mark is None or os.path.lexists(name):
        yield checked_game(name, mods)
        return
    folder, revision = Path(name[:mark]).resolve(), name[mark + 1 :]
    top = (folder / _git(folder, name, "rev-parse", "--show-cdup").strip()).resolve()
    outside = _required_outside(folder, top)
    shared = Path(os.path.commonpath([top, *outside]))
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve() / "files"
        checkout, pack = root / top.relative_to(shared), root / folder.relative_to(shared)
        for required in outside:
            shutil.copytree(
                required,
                root / required.relative_to(shared),
                symlinks=True,
                ignore=lambda parent, names: [each for each in names if each == ".git" or Path(parent, each) == top],
                dirs_exist_ok=True,
            )
        _check_out(top, name, revision, checkout, root.with_name("index"))
        if not Sources().manifest_in(pack):
            raise RulewrightError(
                f"{name[:mark] or '.'} has no pack.yaml at {quoted(revision)}. Name another revision."
            )
        try:
            game = checked_game(pack, mods)
        except ContentError as error:
            problems = str(error).replace(f"{checkout}{os.sep}", f"{revision}:").replace(str(root), str(shared))
            raise RulewrightError(f"{name} cannot be read:\n{problems}") from None
        yield game


def _required_outside(folder: Path, top: Path) -> list[Path]:
    """The packs that the working copy finds by a relative path, and of which the repository has no history."""
    try:
        folders = [pack.folder for pack in packs_of(folder)]
    except ContentError:
        return []  # the revision may be sound though the working copy is not
    own = [each for each in folders if each not in shipped_packs().values()]
    return [each for each in own if each.anchor == top.anchor and not each.is_relative_to(top)]


def _check_out(top: Path, name: str, revision: str, into: Path, index: Path, *, in_pack: bool = False) -> None:
    """Writes every pack, since a mod may require one beside it. `git archive` would drop and rewrite files."""
    tree = _git(top, name, "rev-parse", "--verify", "--end-of-options", revision).strip()
    _git(top, name, "read-tree", "--no-recurse-submodules", tree, index=index)
    entries = [line.split("\t", 1) for line in _git(top, name, "ls-files", "-z", "-s", index=index).split("\0")[:-1]]
    packs = {path.parent for _, file in entries if (path := PurePosixPath(file)).name.lower() in MANIFEST_NAMES}
    wanted, submodules = [], []
    for facts, file in entries:
        mode, commit, _ = facts.split()
        needed = in_pack or not packs.isdisjoint(PurePosixPath(file).parents)
        if mode == _SUBMODULE:
            submodules.append((file, commit, needed))
        elif needed or mode == _LINK:
            wanted.append(f"{file}\0")
    into.mkdir(parents=True, exist_ok=True)
    _git(top, name, f"--work-tree={into}", "checkout-index", "-z", "--stdin", index=index, given="".join(wanted))
    for file, commit, needed in submodules:
        if (top / file / ".git").exists() and (needed or Sources().manifest_in(top / file)):
            _check_out(top / file, name, commit, into / file, index, in_pack=needed)


def _git(folder: Path, name: str, *arguments: str, index: Path | None = None, given: str = "") -> str:
    command = ["git", *(word for setting in _SETTINGS for word in ("-c", setting)), *arguments]
    environment = os.environ | {"GIT_INDEX_FILE": str(index)} if index else None
    try:
        done = subprocess.run(command, cwd=folder, env=environment, input=os.fsencode(given), capture_output=True)
    except FileNotFoundError:
        raise RulewrightError(f"reading {quoted(name)} needs git, which is not installed.") from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        reason = reason.replace("Needed a single revision", "there is no such revision. `git log` lists them.")
        raise RulewrightError(f"git cannot read {quoted(name)}: {reason}")
    return os.fsdecode(done.stdout)
