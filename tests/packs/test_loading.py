import os

import pytest
from tests.packs.helpers import load, load_cleanly, only, write_pack

from rulewright.packs.content import FileCache
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import ContentError


@pytest.fixture
def base(tmp_path):
    return write_pack(tmp_path / "my packs" / "base", "version: 1.10", rules="units: {scout: {hp: 1}}")


def refusal(code, *packs):
    with pytest.raises(ContentError) as raised:
        load(*packs)
    return only(raised.value.diagnostics, code)


def test_every_shipped_pack_merges_and_is_named_after_its_folder():
    assert [load_cleanly(name).main.id for name in shipped_packs()] == list(shipped_packs())


def test_files_are_found_at_any_depth_but_not_in_hidden_folders_or_other_packs(base):
    for name, text in {
        "a/b/deep.yml": "units: {deep: {}}",
        "LOUD.YAML": "units: {loud: {}}",
        "empty.yaml": "",
        "section.yaml": "units:",
        "notes.txt": "{",
        ".git/hidden.yaml": "{",
        "._resource_fork.yaml": "{",
        "inner/pack.yaml": "id: inner",
        "inner/rules.yaml": "{",
        "tests.yaml": "game: base\nscenarios: []",
        "generated.yaml": '{"scenarios": []}',
    }.items():
        (base / name).parent.mkdir(parents=True, exist_ok=True)
        (base / name).write_text(text)
    content = load_cleanly(base / "pack.yaml")
    assert content.definitions == {"units": {"deep": {}, "loud": {}, "scout": {"hp": 1}}}
    assert content.scenario_files == {"base": [base / "generated.yaml", base / "tests.yaml"]}


def test_a_manifest_is_read_as_typed(tmp_path):
    manifest = "name: 007\nversion: 1.10\nformat: '1'\nauthors: Ann\nlicense: MIT\nrequires:\nbook: {edition: 2}"
    pack = load_cleanly(write_pack(tmp_path / "p", manifest)).main
    assert (pack.name, pack.version, pack.authors, pack.licence) == ("007", "1.10", ("Ann",), "MIT")


def test_one_id_in_two_files_names_both_and_points_to_patch(base):
    (base / "z.yaml").write_text("units:\n  scout: {}")
    diagnostic = only(load(base)[1], "duplicate-id")
    assert (diagnostic.place.file, diagnostic.place.line) == (str(base / "z.yaml"), 2)
    assert "rules.yaml:1:9" in diagnostic.message
    assert "`patch:`" in diagnostic.fix


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("- a", "bad-layout"),
        ("units: [a]", "bad-layout"),
        ("units:\n  a:\n  name: A\n  hp: 5", "bad-layout"),
        ("units: {a: 5}", "bad-layout"),
        ("patch: {units: {scout: 5}}", "bad-layout"),
        ("patch: {unit: {scout: {hp: 2}}}", "unknown-kind"),
        ("units: {Dark Mage: {}}", "bad-id"),
        ("units: {a: {extends: {b: 1}}}", "wrong-type"),
        ("units: {a: {remove: true}}", "bad-operation"),
    ],
)
def test_a_file_of_the_wrong_layout_gives_one_error(base, text, code):
    (base / "more.yaml").write_text(text)
    only(load(base)[1], code)


def test_an_unreadable_file_does_not_make_its_names_unknown(base):
    write_pack(base, broken="units: {giant: {", heir="units: {a: {extends: giant}}\npatch: {units: {giant: {hp: 1}}}")
    content, diagnostics = load(base)
    only(diagnostics, "yaml-syntax")
    assert content.incomplete


@pytest.mark.parametrize("link", ["link.yaml", "folder"])
def test_a_link_that_leaves_the_pack_is_refused_unread(base, tmp_path, link):
    outside = write_pack(tmp_path / "outside", private="units: {private: {}}")
    (base / link).symlink_to(outside if link == "folder" else outside / "private.yaml")
    content, diagnostics = load(base)
    only(diagnostics, "outside-pack")
    assert "private" not in content.definitions["units"]


def test_links_inside_the_pack_add_nothing_and_never_loop(base):
    (base / "again.yaml").symlink_to("rules.yaml")
    (base / "loop").symlink_to(".")
    assert list(load_cleanly(base).definitions["units"]) == ["scout"]


def test_a_pipe_is_not_waited_on(base):
    os.mkfifo(base / "pipe.yaml")
    only(load(base)[1], "unreadable-file")


@pytest.mark.parametrize(
    "requires",
    [
        "base",
        "[base]",
        "[../base]",
        "['base >=1.9, <2']",
        "[base 1]",
        "[{id: base, version: 1.10}]",
        "[{path: ../base}]",
    ],
)
def test_a_mod_brings_in_what_it_requires(base, requires):
    content = load_cleanly(write_pack(base.parent / "mod", f"requires: {requires}"))
    assert (content.game.id, content.main.id) == ("base", "mod")


def test_a_pack_that_one_mod_locates_serves_the_others(base, tmp_path):
    named = write_pack(tmp_path / "named", "requires: [base]")
    located = write_pack(tmp_path / "located", "requires: [../my packs/base]")
    assert [pack.id for pack in load_cleanly(named, located, named).packs] == ["base", "located", "named"]


@pytest.mark.parametrize("versions", ["1.1", "'>=2'"])
def test_a_version_outside_the_range_is_an_error(base, versions):
    mod = write_pack(base.parent / "mod", f"requires: [{{id: base, version: {versions}}}]")
    assert "`1.10`" in only(load(mod)[1], "wrong-version").message


@pytest.mark.parametrize(
    ("manifest", "code"),
    [
        ("requires: [missing]", "unknown-pack"),
        ("requires: [../missing]", "unknown-pack"),
        ("requires: [{id: other, path: ../base}]", "bad-requirement"),
        ("requires: [{version: 1}]", "bad-requirement"),
        ("require: [base]", "unknown-key"),
        ("requires: [base]\nafter: [mod]", "pack-cycle"),
        ("format: 2\nnew_key: 1", "unknown-format"),
        ("name: Another game", "two-games"),
    ],
)
def test_packs_that_make_no_one_game_are_refused(base, manifest, code):
    assert refusal(code, base, write_pack(base.parent / "mod", manifest)).place.file.endswith("mod/pack.yaml")


def test_a_misspelt_key_in_the_manifest_does_not_hide_other_problems(base):
    mod = write_pack(base.parent / "mod", "requires: base\nautors: Ann", rules="units: {a: {extends: b}}")
    assert [diagnostic.code for diagnostic in load(mod)[1]] == ["unknown-key", "unknown-name"]


def test_two_folders_with_one_id_are_refused(base, tmp_path):
    refusal("duplicate-pack", base, write_pack(tmp_path / "base"))


def test_a_folder_without_a_manifest_is_no_pack(tmp_path):
    assert "has no pack.yaml" in refusal("unknown-pack", tmp_path).message


def test_an_overlay_changes_adds_and_hides_files_without_writing(base):
    overlay = {base / "rules.yaml": None, base / "new" / "a.yaml": "units: {a: {}}", base / "pack.yaml": "id: draft"}
    content = load_cleanly(base, overlay=overlay)
    assert (content.main.id, content.definitions) == ("draft", {"units": {"a": {}}})
    assert list(load_cleanly(base).definitions["units"]) == ["scout"]


def test_a_cache_reuses_unchanged_files_and_repeats_their_problems(base):
    cache = FileCache()
    (base / "a.yaml").write_text("units:\n  a:\n    name: King #2")
    before, _ = load(base, cache=cache)
    (base / "rules.yaml").write_text("units: {scout: {hp: 2}}")
    after, diagnostics = load(base, cache=cache)
    assert after.definitions["units"]["a"] is before.definitions["units"]["a"]
    assert after.definitions["units"]["scout"] == {"hp": 2}
    only(diagnostics, "cut-at-hash")


def test_a_virtual_environment_inside_a_pack_is_no_part_of_it(tmp_path):
    game = write_pack(tmp_path / "game", own="classes: {knight: {hp: 1}}")
    (game / "venv/lib").mkdir(parents=True)
    (game / "venv/pyvenv.cfg").touch()
    (game / "venv/lib/settings.yaml").write_text("- some library's own")
    assert list(load_cleanly(game).definitions) == ["classes"]
