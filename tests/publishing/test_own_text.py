"""An author's `text` is printed, and cannot drift from its rule."""

import pytest
from tests.authoring.helpers import run
from tests.packs.helpers import write_pack
from tests.publishing.helpers import edit, write_game

import rulewright
from rulewright.packs.content import Content
from rulewright.play.game import Game
from rulewright_tools.book.publishing import definition_html

TEXT = "    text: Zap an enemy for {{spells.bolt.values.harm}}, and feel better.\n"


@pytest.fixture
def pack(tmp_path):
    made = write_game(tmp_path, ("  bolt:\n", "  bolt:\n" + TEXT))
    assert "[unapproved-text]" in run("check", made).output
    assert run("approve", made).exit_code == 0
    return made


def shown(pack, path="spells.bolt"):
    result = run("show", pack, path)
    assert result.exit_code == 0, result.output
    return result.output.rpartition("\n\n")[2]


@pytest.mark.parametrize(
    "change",
    [
        ("harm: 2", "harm: 5"),
        ("heal: 1", "heal: '1'"),
        ("values: {harm: 2, heal: 1}", "values: {heal: 1, harm: 2}\n    name: Spark\n    flavor: Ouch."),
        ("plus: -1", "plus: -2"),
        ("feel better", "feel well"),
    ],
)
def test_what_it_shows_live_and_what_is_not_its_rule_may_change(pack, change):
    harm = 5 if "harm: 5" in change else 2
    assert f"Zap an enemy for {harm}," in shown(edit(pack, change))
    assert f"Zap an enemy for {harm}," in definition_html(rulewright.load(pack), "spells", "bolt")


@pytest.mark.parametrize(
    "change",
    [
        ("heal: 1", "heal: 2"),
        ("target: {pieces: enemy}", "target: {pieces: friendly}"),
        ("lose: {life: harm}", "gain: {life: harm}"),
        (", goes_to: discard", ", goes_to: deck"),
    ],
)
def test_any_other_change_fails_with_both_wordings_until_it_is_approved(pack, change):
    result = run("check", edit(pack, change))
    assert (result.exit_code, "[stale-text]" in result.output) == (1, True)
    assert "Zap an enemy for 2" in result.output
    assert "Target " in result.output
    run("approve", pack, "--dry-run")
    assert run("check", pack).exit_code == 1
    run("approve", pack)
    assert "Zap" in shown(pack)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("patch: {spells: {bolt: {values: {harm: 7}}}}", "Zap an enemy for 7"),
        ("patch: {spells: {bolt: {values: {heal: 7}}}}", "Target an enemy"),
        ("patch: {spells: {missile: {choose: {target: {pieces: friendly}}}}}", "Target "),
        ("patch: {procedures: {wound: {do: {set: [{lose: {life: 1}, who: victim}]}}}}", "Target an enemy"),
    ],
)
def test_a_mod_keeps_the_text_only_if_the_text_follows_it(pack, rules, expected):
    assert expected in shown(write_pack(pack.parent / "mod", "requires: [../duel]", rules=rules))


def test_it_is_not_inherited(pack):
    mod = write_pack(pack.parent / "mod", "requires: [../duel]", rules="spells: {jolt: {extends: bolt}}")
    assert "Zap" not in shown(mod, "spells.jolt")


def test_a_mods_text_fails_when_its_game_changes(pack):
    mod = write_pack(pack.parent / "mod", "requires: [../duel]", rules="patch: {spells: {hex: {text: Curse a foe.}}}")
    run("approve", mod)
    assert "Curse a foe." in shown(mod, "spells.hex")
    edit(pack, ("plus: -1", "plus: -2"))
    assert "`statuses.cursed` changed" in run("check", mod).output


def test_a_rename_keeps_it_approved(pack):
    for old, new in (("procedures.wound", "injure"), ("spells.bolt", "zap")):
        assert run("rename", pack, old, new).exit_code == 0
    assert "Zap an enemy for 2" in shown(pack, "spells.zap")


def test_stored_rules_open_with_the_generated_wording(pack):
    stored = Game(Content.from_data(rulewright.load(pack).content.to_data()))
    assert "Target an enemy" in definition_html(stored, "spells", "bolt")


@pytest.mark.parametrize("damage", ["", "[]", '{"format": 2, "texts": {}}', '{"format": 1, "texts": {"a": 1}}'])
def test_a_record_that_cannot_be_read_is_named_and_kept(pack, damage):
    (pack / "approved.lock").write_text(damage)
    result = run("approve", pack)
    assert (result.exit_code, "approved.lock" in result.output) == (1, True)
    assert (pack / "approved.lock").read_text() == damage


def test_lines_become_paragraphs_and_lists_and_comments_stay_private(pack):
    edit(
        pack,
        (
            TEXT,
            "    text: |\n      Zap for\n      {{spells.bolt.values.harm}}:\n      - one <!-- no -->\n      - two\n",
        ),
    )
    assert shown(pack) == "Bolt\nZap for 2:\n- one\n- two\n"
