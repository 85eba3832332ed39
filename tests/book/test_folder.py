import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.packs.writing import changes as module
from rulewright_tools.book.folder import RECORD, FolderError, write_book


def listing(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


builds = st.dictionaries(st.sampled_from(["a.html", "b.html", "images/c.png", "x/y/z"]), st.binary(max_size=1))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(builds, min_size=1, max_size=4))
def test_after_any_builds_the_folder_holds_the_last_book_and_the_users_own_files(tmp_path_factory, books):
    folder = tmp_path_factory.mktemp("book")
    (folder / "images").mkdir()
    own = {"CNAME": b"mine", "images/photo.png": b"mine"}
    for name, data in own.items():
        (folder / name).write_bytes(data)
    for book in books:
        write_book(book, folder)
    assert listing(folder) == books[-1] | own


def test_a_file_that_no_book_wrote_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("my site")
    with pytest.raises(FolderError, match=r"index\.html is not part of an earlier book"):
        write_book({"a.html": b"a", "index.html": b"book"}, tmp_path)
    assert listing(tmp_path) == {"index.html": b"my site"}


def test_a_page_edited_by_hand_is_neither_replaced_nor_removed(tmp_path):
    write_book({"a.html": b"a"}, tmp_path)
    (tmp_path / "a.html").write_text("edited")
    with pytest.raises(FolderError, match="edited after the last build"):
        write_book({"a.html": b"new"}, tmp_path)
    write_book({}, tmp_path)
    assert listing(tmp_path) == {"a.html": b"edited"}


def test_a_build_that_was_cut_short_changes_nothing_and_can_be_run_again(tmp_path, monkeypatch):
    write_book({"a.html": b"1", "b.html": b"1"}, tmp_path)
    write = module.put

    def write_until_b(path, data):
        if path.name == "b.html":
            raise KeyboardInterrupt
        write(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(module, "put", write_until_b)
        write_book({"a.html": b"2", "c.html": b"2", "b.html": b"2"}, tmp_path)
    assert listing(tmp_path) == {"a.html": b"1", "b.html": b"1"}
    write_book({"a.html": b"3", "b.html": b"3"}, tmp_path)
    assert listing(tmp_path) == {"a.html": b"3", "b.html": b"3"}


def test_nothing_outside_the_folder_is_written_or_removed(tmp_path):
    folder = tmp_path / "book"
    write_book({"a.html": b"a"}, folder)
    (tmp_path / "a.html").write_bytes(b"a")
    (folder / RECORD).write_text((folder / RECORD).read_text().replace("a.html", "../a.html"))
    write_book({}, folder)
    (folder / "static").symlink_to(tmp_path)
    with pytest.raises(FolderError):
        write_book({"static/book.css": b""}, folder)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.html", "book"]


@pytest.mark.parametrize("record", ["{", "[1]", json.dumps({"format": 2, "files": {}}), '{"format": 1, "files": 3}'])
def test_a_damaged_record_is_named(tmp_path, record):
    (tmp_path / RECORD).write_text(record)
    with pytest.raises(FolderError, match="damaged"):
        write_book({}, tmp_path)
