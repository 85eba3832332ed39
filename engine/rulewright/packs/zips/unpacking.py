"""Reads a zip file from a stranger into memory, or refuses it."""

import io
import stat
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath, PureWindowsPath
from typing import IO, TYPE_CHECKING

from rulewright.packs import limits
from rulewright.packs.files import MANIFEST_NAMES
from rulewright.packs.problems import RulewrightError, quoted

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo


_CLUTTER = frozenset(("__MACOSX", ".git"))
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ZIP_AGAIN = "Zip the pack's folder again, with your file manager."
_UNZIP = "If you trust it, unzip it and name its folder."


class BadZip(RulewrightError):
    """`holds_pack`: it is meant as a pack, and is not just some other zip file."""

    def __init__(self, name: str, fault: str, fix: str, *, holds_pack: bool = True) -> None:
        self.cause, self.fix, self.holds_pack = f"{quoted(name)} {fault}", fix, holds_pack
        super().__init__(f"{self.cause}. {fix}")


def unpack(name: str, file: IO[bytes]) -> dict[str, bytes]:
    """The pack's files, by their paths from its pack.yaml. Raises `BadZip` before unpacking anything, if it can."""
    # Slow to import, and most packs are folders.
    import zipfile
    import zlib

    size, holds_pack = file.seek(0, io.SEEK_END), False
    try:
        _check_listing_size(name, file, size)
        with zipfile.ZipFile(file) as archive:
            members = _members(name, archive)
            holds_pack = True
            _check_sizes(name, members, size)
            return {path: _member_bytes(name, archive, member) for path, member in members.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError):
        fix = "Download or copy it again."
        raise BadZip(name, "is damaged, or is not a zip file", fix, holds_pack=holds_pack) from None


def _check_listing_size(name: str, file: IO[bytes], size: int) -> None:
    """`zipfile` reads the whole list of files at once, so its length is taken from the closing record first."""
    file.seek(max(0, size - 2**16 - 100))
    tail = file.read()
    end, wide_end = tail.rfind(b"PK\5\6"), tail.rfind(b"PK\6\6")
    field = tail[wide_end + 40 : wide_end + 48] if 0 <= wide_end == end - 76 else tail[end + 12 : end + 16]
    if end >= 0 and size >= int.from_bytes(field, "little") > limits.ZIP_LISTING_BYTES:
        raise BadZip(name, "lists too many files for a pack", _UNZIP, holds_pack=False)


def _members(name: str, archive: "ZipFile") -> "dict[str, ZipInfo]":
    listed = [(_path_of(member), member) for member in archive.infolist()]
    listed = [(path, member) for path, member in listed if _CLUTTER.isdisjoint(path.parts)]
    top = _top_folder(name, [path for path, _ in listed])
    members: dict[str, ZipInfo] = {}
    for path, member in listed:
        if ".." in path.parts or PureWindowsPath(path).anchor:
            raise BadZip(name, f"holds {quoted(path)}, a name that leads outside it", _ZIP_AGAIN)
        if stat.S_ISLNK(member.external_attr >> 16):
            fix = "Put a copy of what it leads to in its place, and zip the folder again."
            raise BadZip(name, f"holds a link, {quoted(path)}", fix)
        is_wanted = path.is_relative_to(top) and not member.filename.endswith(("/", "\\"))
        if is_wanted and members.setdefault(path.relative_to(top).as_posix(), member) is not member:
            raise BadZip(name, f"holds {quoted(path)} twice", _ZIP_AGAIN)
    return members


def _path_of(member: "ZipInfo") -> PurePosixPath:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # Some programs write UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(composed(name).replace("\\", "/"))


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _top_folder(name: str, paths: list[PurePosixPath]) -> PurePosixPath:
    folders = {path.parent for path in paths if path.name in MANIFEST_NAMES}
    depth = min((len(folder.parts) for folder in folders), default=0)
    tops = sorted(folder for folder in folders if len(folder.parts) == depth)
    if not tops:
        raise BadZip(name, "holds no pack.yaml", "Zip the folder that holds pack.yaml.", holds_pack=False)
    if len(tops) > 1:
        fault = f"holds several packs, such as {quoted(tops[0])} and {quoted(tops[1])}"
        raise BadZip(name, fault, "Unzip it, or zip each pack by itself.")
    return tops[0]


def _check_sizes(name: str, members: "Mapping[str, ZipInfo]", size: int) -> None:
    for path, member in members.items():
        if member.file_size > limits.FILE_BYTES:
            fault = f"holds {quoted(path)}, which is larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB"
            raise BadZip(name, fault, "Use a smaller file, or split it.")
    total = sum(member.file_size for member in members.values())
    most = min(limits.ZIP_BYTES, max(limits.ZIP_FREE_BYTES, size * limits.ZIP_RATIO))
    if total > most:
        fault = f"would unpack to {total / limits.MEGABYTE:,.1f} MB, and its limit is {most // limits.MEGABYTE} MB"
        raise BadZip(name, fault, _UNZIP)


def _member_bytes(name: str, archive: "ZipFile", member: "ZipInfo") -> bytes:
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    if member.flag_bits & _ENCRYPTED:
        raise BadZip(name, "needs a password", "Unzip it, and name its folder.")
    # Only with these two does `zipfile` stop at the size that was asked for.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZip(name, "is compressed in an unusual way", _ZIP_AGAIN)
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
