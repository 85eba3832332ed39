"""A game as it was at a git revision."""

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path

import rulewright
from rulewright.packs.files import path_inside, write_atomically
from rulewright.packs.problems import ContentError, RulewrightError, quoted


def load_version(name: str, mods: Sequence[str] = ()) -> rulewright.Game:
    """`name` is a pack, or `FOLDER@REVISION` for a pack in a git repository."""
    marks = (index for index, character in enumerate(name) if character == "@" and Path(name[:index]).is_dir())
    mark = next(marks, None)
    if mark is None or Path(name).exists():
        return rulewright.load(name, mods)
    folder, revision = Path(name[:mark]), name[mark + 1 :]
    top = _git(folder, name, "rev-parse", "--show-cdup").decode().strip()
    inside = folder.resolve().relative_to((folder / top).resolve())
    # The whole repository's YAML, since a mod may require a pack beside it.
    archive = _git(folder / top, name, "archive", "--end-of-options", revision, ":(glob,icase)**/*.y*ml")
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        root = Path(scratch).resolve()
        for member in files:
            path = path_inside(root, member.name)
            if member.isfile() and path and (file := files.extractfile(member)):
                write_atomically(path, file.read())
        try:
            return rulewright.load(root / inside, mods)
        except ContentError as error:
            raise RulewrightError(
                f"{name} cannot be read:\n" + str(error).replace(f"{root}/", f"{revision}:")
            ) from None


def _git(folder: Path, name: str, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except FileNotFoundError:
        raise RulewrightError(f"reading {quoted(name)} needs git, which is not installed.") from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise RulewrightError(f"git cannot read {quoted(name)}: {reason}")
    return done.stdout
