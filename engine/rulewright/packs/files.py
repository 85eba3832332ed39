"""Writing files safely, and keeping content inside its own folder."""

import os
import shutil
import uuid
from pathlib import Path, PurePath

MANIFEST_NAMES = ("pack.yaml", "pack.yml")


def write_atomically(path: Path, data: str | bytes, draft_name: str = "") -> None:
    """Replaces the file whole or not at all, making its folders. Text is written as UTF-8, line ends as given."""
    data = data.encode() if isinstance(data, str) else data
    if is_device(path):
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(draft_name or f".{uuid.uuid4().hex}.tmp")
    try:
        draft.unlink(missing_ok=True)
        draft.write_bytes(data)
        if path.is_file():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def is_device(path: Path) -> bool:
    """A device or a pipe is there to be written to, never read first or replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def path_inside(folder: Path, name: str | Path) -> Path | None:
    """The real path of `name`, read from `folder`; None if `..`, an absolute path or a link takes it outside."""
    if "\0" in str(name) or is_on_other_host(folder, name):
        return None
    path = Path(os.path.realpath(folder / name))
    return path if path.is_relative_to(os.path.realpath(folder)) else None


def is_on_other_host(folder: PurePath, name: str | PurePath) -> bool:
    """Whether a name leads to a network share that `folder` is not on. Windows logs in to a share to look at it."""
    drive = (folder / name).drive
    return drive.startswith("\\") and drive.lower() != folder.drive.lower()


def path_from(folder: Path, target: Path) -> str:
    """The path to write in a file of `folder`: relative, unless `target` is on another drive."""
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:
        return target.as_posix()
