"""Edits under other writers, readers and kills."""

import base64
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from tests.packs.helpers import load_cleanly, write_pack

from rulewright.packs import content
from rulewright.packs.problems import RulewrightError
from rulewright.packs.writing import locks
from rulewright.packs.writing.changes import FileChange, write_all
from rulewright.packs.writing.guard import InTheWayError, write_guarded
from rulewright.packs.writing.journal import JOURNAL
from rulewright.packs.writing.locks import locked

# Dies as `kill -9` would, just before the given change to the disk.
KILLED = """
import os, sys
from pathlib import Path
from rulewright.packs.writing.guard import write_guarded

pack, left = Path(sys.argv[1]), [int(sys.argv[2])]

def watch(event, arguments):
    if event in ("os.rename", "os.remove") and str(arguments[0]).startswith(str(pack)) and os.path.exists(arguments[0]):
        left[0] -= 1
        if left[0] < 0:
            os._exit(9)

sys.addaudithook(watch)
files = {pack / f"{name}.yaml": f"things: {{{name}: {{size: 2}}}}" for name in ("a", "b", "c", "d")}
write_guarded(files | {pack / "e.yaml": None, pack / "more/f.yaml": "things: {f: {size: 2}}"}, lambda *_: "")
"""
COUNTING = """
import sys
from pathlib import Path
from rulewright.packs.writing.changes import FileChange, write_all
from rulewright.packs.writing.locks import locked

paths = [Path(sys.argv[1], name) for name in ("one", "inner/two")]
for _ in range(40):
    with locked(Path(sys.argv[1])):
        write_all([FileChange(path, path.read_bytes(), b"%d" % (int(path.read_bytes()) + 1)) for path in paths])
"""


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "game", **{name: f"things: {{{name}: {{size: 1}}}}" for name in "abcde"})


def sizes(*packs):
    return {name: thing["size"] for name, thing in load_cleanly(*packs).definitions["things"].items()}


def listing(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def killed(pack, step):
    return subprocess.run([sys.executable, "-c", KILLED, pack, str(step)], check=False).returncode


@pytest.mark.parametrize("step", range(8))
def test_a_write_of_six_files_that_is_killed_leaves_no_trace(pack, step):
    before = listing(pack)
    assert killed(pack, step) == 9
    assert sizes(pack) == dict.fromkeys("abcde", 1)
    with locked(pack):
        assert listing(pack) == before


def test_one_that_is_not_killed_is_whole(pack):
    assert (killed(pack, 8), sizes(pack), list(pack.rglob(".*"))) == (0, dict.fromkeys("abcdf", 2), [])


def test_a_required_pack_is_mended_too(pack):
    killed(pack, 3)
    assert sizes(write_pack(pack.parent / "mod", "requires: [game]")) == dict.fromkeys("abcde", 1)


def test_what_the_user_typed_after_a_kill_is_kept(pack):
    killed(pack, 3)
    (pack / "a.yaml").write_text("things: {a: {size: 7}}")
    assert sizes(pack) == dict.fromkeys("abcde", 1) | {"a": 7}


def test_two_processes_lose_no_edit(pack):
    write_guarded({pack / "one": "0", pack / "inner/two": "0"})
    writers = [subprocess.Popen([sys.executable, "-c", COUNTING, pack]) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert ((pack / "one").read_text(), (pack / "inner/two").read_text(), list(pack.rglob(".*"))) == ("80", "80", [])


def test_the_lock_covers_the_whole_pack_against_another_thread(pack, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE_SECONDS", 0)
    with locked(pack), locked(pack), ThreadPoolExecutor() as pool, pytest.raises(RulewrightError, match="writing"):
        pool.submit(write_guarded, {pack / "inner/new": "x"}).result()


def test_a_reader_that_an_edit_overtakes_reads_again(pack, monkeypatch):
    paths = [pack / "a.yaml", pack / "e.yaml"]
    edits = [[FileChange(path, path.read_bytes(), path.read_bytes().replace(b"1", b"2")) for path in paths]]
    read = content.Sources.read

    def overtaken(sources, path, problems):
        if path.name == "c.yaml" and edits:
            write_all(edits.pop())
        return read(sources, path, problems)

    monkeypatch.setattr(content.Sources, "read", overtaken)
    assert sizes(pack) == dict.fromkeys("bcd", 1) | dict.fromkeys("ae", 2)


@pytest.mark.parametrize("name", ["../outside", "link/outside", ".git/config"])
def test_a_journal_that_came_with_a_pack_reaches_nothing_else(pack, name):
    (pack / "link").symlink_to(pack.parent)
    files = [[name, base64.b64encode(b"planted").decode(), None]]
    (pack / JOURNAL).write_text(json.dumps({"format": 1, "files": files, "new_folders": []}))
    with pytest.raises(RulewrightError, match="damaged"):
        sizes(pack)
    assert not (pack / name).exists()


def test_one_file_in_the_way_stops_them_all(tmp_path):
    (tmp_path / "b").write_text("mine")
    with pytest.raises(InTheWayError, match="b already exists"):
        write_guarded({tmp_path / "a": "new", tmp_path / "b": "new"})
    assert listing(tmp_path) == {tmp_path / "b": b"mine"}
