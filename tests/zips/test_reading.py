"""A zipped pack reads as its folder does, or is refused with the cause."""

import random
import shutil
import stat
import struct
import unicodedata
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest
from tests.packs.helpers import load, load_cleanly, only, write_pack
from tests.zips.helpers import MOD, write_zip

import rulewright
from rulewright.packs import limits
from rulewright.packs.finding import shipped_packs
from rulewright.packs.zips.unpacking import BadZip, unpack

SPELLINGS = {
    "no top folder": lambda name: name,
    "a top folder": lambda name: f"sent-main/{name}",
    "two top folders": lambda name: f"mods/sent/{name}",
    "a dot": lambda name: f"./{name}",
    "backslashes": lambda name: f"sent/{name}".replace("/", "\\"),
    "accents in two parts": lambda name: unicodedata.normalize("NFD", name),
}


def hit_points(*packs):
    return load_cleanly(*packs).definitions["classes"]["paladin"]["stats"]["hp"]


def refusal(path):
    with pytest.raises(rulewright.ContentError) as raised:
        load(path)
    return str(raised.value)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_zip_is_read_however_it_was_made(tmp_path, spelling):
    path = write_zip(tmp_path / "Sent (1).ZIP", spelt=SPELLINGS[spelling])
    with ZipFile(path, "a") as archive:
        for clutter in ("__MACOSX/pack.yaml", "__MACOSX/sent/._pack.yaml", SPELLINGS[spelling]("._a.yaml")):
            archive.writestr(clutter, b"\0\5\x16\7")
        archive.writestr(SPELLINGS[spelling]("rules/"), "")
    assert hit_points(path) == hit_points("battleboardz", path) == 123
    assert load_cleanly(path).place("classes", "paladin").file == str(path / "rules/héros.yaml")


@pytest.mark.parametrize("name", ["battleboardz", "necromancer"])
def test_a_shipped_pack_is_the_same_zipped(tmp_path, name):
    path = shutil.make_archive(tmp_path / "copy", "zip", shipped_packs()[name])
    assert rulewright.load(path).to_data() == rulewright.load(name).to_data()


@pytest.mark.parametrize("entry", ["sent", "../sent.zip", "../sent", "{id: sent, path: ../sent.zip}"])
def test_a_pack_may_require_a_zipped_one(tmp_path, entry):
    write_zip(tmp_path / "sent.zip")
    assert hit_points(write_pack(tmp_path / "mine", f"requires: [{entry}]")) == 123
    assert hit_points(write_zip(tmp_path / "b.zip", {"b/pack.yaml": f"id: b\nrequires: [{entry}]"})) == 123


def test_a_new_copy_is_read_again(tmp_path):
    assert hit_points(write_zip(tmp_path / "a.zip")) == 123
    assert hit_points(write_zip(tmp_path / "a.zip", {k: text.replace("123", "9") for k, text in MOD.items()})) == 9


def test_slips_in_names_are_told_as_in_a_folder(tmp_path):
    inner = {"old/pack.yaml": "id: old", "old/a.yaml": "{"}
    path = write_zip(tmp_path / "a.zip", {**MOD, **inner, "more.yaml.txt": "classes: {}"})
    assert only(load(path)[1], "unread-file").place.file == str(path / "more.yaml.txt")


@pytest.mark.parametrize("name", ["../a.yaml", "a/../../a.yaml", "..\\a.yaml", "/a.yaml", "C:\\a.yaml", "C:a.yaml"])
def test_a_name_that_leads_outside_is_refused(tmp_path, name):
    assert "leads outside" in refusal(write_zip(tmp_path / "a.zip", {**MOD, name: ""}))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.txt": ""}, "holds no pack.yaml"),
        ({"a/pack.yaml": "", "b/pack.yaml": ""}, "several packs"),
        ({**MOD, "./pack.yaml": ""}, "twice"),
        ({**MOD, "a.yaml": b" " * (limits.ZIP_FREE_BYTES + 1)}, "would unpack to"),
        ({**MOD, **{f"{number}{'a' * 60_000}": "" for number in range(80)}}, "too many files"),
    ],
)
def test_a_zip_that_is_no_one_pack_of_a_fair_size_is_refused(tmp_path, files, cause):
    assert cause in refusal(write_zip(tmp_path / "a.zip", files))


def test_a_link_is_refused(tmp_path):
    link = ZipInfo("a.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "a link" in refusal(write_zip(tmp_path / "a.zip", {**MOD, link: "../b.yaml"}))


def test_compression_that_cannot_be_bounded_is_refused(tmp_path):
    assert "unusual way" in refusal(write_zip(tmp_path / "a.zip", compression=ZIP_BZIP2))


@pytest.mark.parametrize(("offset", "value", "cause"), [(24, 2**31, "64 MB"), (24, 5, "damaged"), (8, 1, "password")])
def test_what_the_list_of_files_claims_is_checked(tmp_path, offset, value, cause):
    path = write_zip(tmp_path / "a.zip")
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\1\2") + offset, value)
    path.write_bytes(data)
    assert cause in refusal(path)


def test_damage_anywhere_is_refused_or_changes_no_text(tmp_path):
    whole, chance, refused = write_zip(tmp_path / "a.zip").read_bytes(), random.Random(1), 0
    for _ in range(1500):
        data = bytearray(whole[: chance.choice([len(whole)] * 9 + [chance.randrange(1, len(whole))])])
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert set(unpack("a.zip", BytesIO(data)).values()) <= {text.encode() for text in MOD.values()}
        except BadZip:
            refused += 1
    assert refused > 300
