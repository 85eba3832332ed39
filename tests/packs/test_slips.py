"""Nothing in a pack is ignored, applied twice or misread without a word."""

import shutil

import pytest
from tests.packs.helpers import load, load_cleanly, only, write_pack

import rulewright
from rulewright.packs.content import Content
from rulewright.packs.problems import ContentError
from rulewright.play.game import Game

PLUS = "patch:\n  classes:\n    warrior:\n      stats: {hp: {plus: 5}}\n"


@pytest.fixture
def mod(tmp_path):
    write_pack(tmp_path / "game", classes="classes: {warrior: {stats: {hp: 90}, do: [{rest: 1}], tags: [a]}}")
    return write_pack(tmp_path / "mod", "requires: [game]")


def put(mod, name, text):
    (mod / name).parent.mkdir(exist_ok=True)
    (mod / name).write_text(text, encoding="utf-8")


def hp(*packs):
    return load_cleanly(*packs).definitions["classes"]["warrior"]["stats"]["hp"]


@pytest.mark.parametrize(
    "text",
    [
        PLUS + "scenarios: []\n",
        "scenarios: []\n" + PLUS,
        "game:\n  board: {size: 9}\nscenarios: []\n",
        '{"scenarios": [], "classes": {"page": {"name": "Page"}}}',
    ],
)
def test_definitions_beside_scenarios_are_refused(mod, text):
    put(mod, "a.yaml", text)
    assert "`scenarios`" in only(load(mod)[1], "bad-layout").message


@pytest.mark.parametrize(
    "name",
    ["a - Copy.yaml", "a (1).yaml", "a copy.yml", "Copy of a.yaml", "a2.yaml", "old/a.yaml", "a.sync-conflict-1.yaml"],
)
@pytest.mark.parametrize("amount", ["5", "7"])
def test_a_copy_of_a_file_does_not_apply_again(mod, name, amount):
    put(mod, "a.yaml", PLUS)
    put(mod, name, PLUS.replace("5", amount))
    diagnostic = only(load(mod)[1], "applied-twice")
    assert diagnostic.place.file == str(mod / name)
    assert "a.yaml:4" in diagnostic.message


@pytest.mark.parametrize("text", [PLUS, "patch: {classes: {warrior: {do: {add: [{rest: 2}]}}}}"])
def test_the_same_change_twice_is_refused_whatever_the_names(mod, text):
    put(mod, "a.yaml", text)
    put(mod, "b.yaml", f"# another\n{text}")
    only(load(mod)[1], "applied-twice")


def test_different_changes_in_unrelated_files_add_up(mod):
    put(mod, "a.yaml", PLUS)
    put(mod, "all.yaml", PLUS.replace("5", "7"))
    assert hp(mod) == 102


def test_a_mod_named_twice_and_a_backup_apply_once(mod):
    for name in ("a.YAML", "a.YAML.bak", "a.YAML~", "._a.YAML"):
        put(mod, name, PLUS)
    assert hp(mod, mod, mod / "pack.yaml") == 95


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, PLUS) for name in ["a.yaml.txt", "a.yml.TXT", "a.yaml (1)", "a.txt", "a.ymal", "a", "more/pack.yaml"]),
        ("a.json", '{"classes": {"page": {"name": "Page"}}}'),
        ("tests.txt", "# mine\nscenarios:\n- name: One\n"),
    ],
)
def test_content_under_a_name_that_is_not_read_is_an_error(mod, name, text):
    put(mod, name, text)
    diagnostic = only(load(mod)[1], "unread-file")
    assert (diagnostic.severity, diagnostic.place.file) == ("error", str(mod / name))


def test_a_backup_of_no_file_is_a_warning(mod):
    put(mod, "a.yaml.bak", PLUS)
    assert only(load(mod)[1], "unread-file").severity == "warning"


def test_notes_and_results_are_left_alone(mod):
    put(mod, "notes.txt", "classes: add a page\npatch: the warrior\n")
    put(mod, "results.json", '{"classes": {"warrior": {"wins": 3}}, "games": 10}')
    put(mod, "LICENSE", "Free to use.")
    assert hp(mod) == 90


def test_a_copy_of_the_manifest_is_named_as_one(mod):
    shutil.copy(mod / "pack.yaml", mod / "pack - Copy.yaml")
    assert "copy of pack.yaml" in only(load(mod)[1], "bad-layout").message


def test_a_patch_in_the_manifest_is_sent_to_another_file(mod):
    write_pack(mod, f"requires: [game]\n{PLUS}")
    with pytest.raises(ContentError, match="another file"):
        load(mod)


@pytest.mark.parametrize("name", ["sent.tar", "sent", "sent.tar/mod"])
def test_an_archive_that_is_no_zip_file_is_named_as_one(mod, name):
    shutil.make_archive(mod.parent / "sent", "tar", mod.parent, "mod")
    with pytest.raises(ContentError, match="Unpack"):
        load(mod.parent / name)
    with pytest.raises(ContentError, match="Unpack"):
        load(write_pack(mod.parent / "needy", f"requires: [../{name}]"))


def test_a_mod_that_was_unzipped_one_folder_down_is_pointed_to(mod):
    shutil.copytree(mod, mod.parent / "sent" / "inner")
    with pytest.raises(ContentError, match=r"Name `.*inner`"):
        load(mod.parent / "sent")


def test_a_manifest_with_a_hidden_ending_is_pointed_to(mod):
    (mod / "pack.yaml").rename(mod / "pack.yaml.txt")
    with pytest.raises(ContentError, match=r"has `pack\.yaml\.txt`"):
        load(mod)


def patched(tmp_path, fields):
    text = f"patch:\n  classes:\n    warrior:\n      {fields}\n"
    return rulewright.load(write_pack(tmp_path / "mod", "requires: [battleboardz]", a=text))


@pytest.mark.parametrize("shape", ["stats:\n        hp: @", "stats:\n        hp:\n          plus: @"])
@pytest.mark.parametrize("typed", ["1.000", "'1.000'", "1,000", "1 000", "1_000", "1'000"])
def test_a_thousand_with_a_separator_is_refused_once_with_its_digits(tmp_path, shape, typed):
    with pytest.raises(ContentError) as raised:
        patched(tmp_path, shape.replace("@", typed))
    [diagnostic] = raised.value.diagnostics
    assert "`1000`" in diagnostic.fix


@pytest.mark.parametrize("typed", ["0.5", "1.125"])
def test_a_part_of_a_point_is_not_added_to_a_span_and_rounded_away(tmp_path, typed):
    with pytest.raises(ContentError, match="whole number"):
        patched(tmp_path, f"stats: {{attack_dmg: {{plus: {typed}}}}}")


def test_a_path_under_after_is_refused(mod):
    only(load(write_pack(mod, "requires: [game]\nafter: [../other]"))[1], "bad-requirement")


def test_a_credit_with_a_colon_is_told_to_use_quotes(mod):
    assert "quotes" in only(load(write_pack(mod, "requires: [game]\ncredits: ['Art': Bo]"))[1], "wrong-type").fix


@pytest.mark.parametrize("typed", ["Null", "NULL", "No", "True", "1.10", "1.000", "007", "1:30"])
def test_a_name_is_its_text_even_after_storing(tmp_path, typed):
    content = patched(tmp_path, f"name: {typed}").content
    for copy in (content, Content.from_data(content.to_data())):
        assert copy.definitions["classes"]["warrior"].text("name") == typed


@pytest.mark.parametrize("typed", ["null", "~"])
def test_a_name_that_means_nothing_needs_quotes(tmp_path, typed):
    with pytest.raises(ContentError, match=f'write `"{typed}"`'):
        patched(tmp_path, f"name: {typed}")


def test_stored_rules_keep_the_reading_that_they_were_played_by():
    data = rulewright.load("battleboardz").content.to_data()
    del data["revision"]
    data["definitions"]["classes"]["warrior"].update(name="2.500")
    data["definitions"]["classes"]["warrior"]["stats"]["hp"] = "70.000"
    warrior = Game(Content.from_data(data)).content.definitions["classes"]["warrior"]
    assert (warrior["name"], warrior["stats"]["hp"]) == ("2.500", "70")
