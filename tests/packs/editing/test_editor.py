import codecs
import random

import pytest
from tests.packs.helpers import load_cleanly, write_pack

from rulewright.packs.content import FileCache
from rulewright.packs.editing import target
from rulewright.packs.editing.data import EditError, same
from rulewright.packs.editing.drafts import Drafts
from rulewright.packs.editing.editor import Edit, Editor, RejectedEditError
from rulewright.packs.editing.layers import definition_of
from rulewright.packs.editing.target import target_folder
from rulewright.packs.problems import ContentError
from rulewright.packs.writing import changes
from rulewright.packs.writing.changes import StaleEditError, write_all

CLASSES = """\
classes:
  knight:   # the base
    name: Knight
    stats: {hp: 100, mp: 10}
    abilities: [charge, guard]
  paladin:
    extends: knight
    stats:
      hp: {plus: 20}  # tougher
"""


def positive_hp(content, problems):
    for definition in content.definitions["classes"].values():
        if definition.get("stats", {}).get("hp", 1) < 1:
            problems.error("out-of-range", definition["stats"].place("hp"), "hp must be positive")
    return content


@pytest.fixture
def game(tmp_path):
    return write_pack(tmp_path / "game", classes=CLASSES)


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    folder = write_pack(tmp_path / "installed" / "game", classes=CLASSES)
    for module in ("rulewright.packs.finding", target.__name__):
        monkeypatch.setattr(f"{module}.shipped_packs", lambda: {"game": folder})
    return folder


def editor(*packs):
    content = load_cleanly(*packs)
    return Editor(content, target_folder(content.packs, packs[0].parent.parent), positive_hp)


def edit(packs, name, steps, value):
    editor(*packs).propose([Edit("classes", name, steps, value)]).write()


def test_a_value_is_changed_where_it_was_written(game):
    edit([game], "knight", ("stats", "hp"), 90)
    assert (game / "classes.yaml").read_text() == CLASSES.replace("100", "90")


def test_a_relative_value_stays_relative(game):
    edit([game], "paladin", ("stats", "hp"), 125)
    assert (game / "classes.yaml").read_text() == CLASSES.replace("20", "25")


def test_a_base_and_its_heir_can_be_edited_together(game):
    both = [Edit("classes", "paladin", ("stats", "hp"), 125), Edit("classes", "knight", ("stats", "hp"), 110)]
    editor(game).propose(both).write()
    assert (game / "classes.yaml").read_text() == CLASSES.replace("100", "110").replace("20", "15")


@pytest.mark.parametrize("seed", range(20))
def test_any_edits_along_a_line_of_heirs_hold_and_the_rest_follows(shipped, seed):
    write_pack(shipped, hero="classes: {hero: {extends: paladin, stats: {hp: {minus: 5}, mp: 20}}}")
    dice, fields = (
        random.Random(seed),
        [(name, stat) for name in ("knight", "paladin", "hero") for stat in ("hp", "mp")],
    )
    wanted = {field: dice.choice([11, 21, 101]) for field in dice.sample(fields, 4)}
    edits = [Edit("classes", name, ("stats", stat), value) for (name, stat), value in wanted.items()]
    classes = editor(shipped).propose(edits).result.definitions["classes"]
    assert {(name, stat): classes[name]["stats"][stat] for name, stat in wanted} == wanted
    assert classes["paladin"]["stats"]["mp"] == wanted.get(("paladin", "mp"), wanted.get(("knight", "mp"), 10))


def test_a_whole_definition_in_another_order_changes_only_what_differs(game):
    wanted = dict(reversed(definition_of(load_cleanly(game), "classes", "paladin").items()))
    edit([game], "paladin", (), {**wanted, "name": "Paladin"})
    assert (game / "classes.yaml").read_text() == CLASSES + "    name: Paladin\n"


def test_an_inherited_value_is_overridden_and_its_base_left_alone(game):
    edit([game], "paladin", ("stats", "mp"), 40)
    edit([game], "paladin", ("abilities",), ["charge", "heal"])
    added = "      mp: 40\n    abilities:\n      remove: [guard]\n      add: [heal]\n"
    assert (game / "classes.yaml").read_text() == CLASSES + added


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_the_encoding_and_line_ends_stay(game, mark, encoding):
    text = "# Épéiste 弓兵 😀\r\n" + CLASSES.replace("\n", "\r\n")
    (game / "classes.yaml").write_bytes(mark + text.encode(encoding))
    edit([game], "knight", ("stats", "hp"), 90)
    assert (game / "classes.yaml").read_bytes() == mark + text.replace("100", "90").encode(encoding)


def test_edits_to_a_shipped_pack_make_a_mod_and_going_back_empties_it(shipped, tmp_path):
    mod = tmp_path / "game-edits"
    edit([shipped], "knight", ("stats", "hp"), 90)
    assert (shipped / "classes.yaml").read_text() == CLASSES
    assert (mod / "changes.yaml").read_text() == "patch:\n  classes:\n    knight:\n      stats: {hp: 90}\n"
    assert load_cleanly(mod).definitions["classes"]["paladin"]["stats"]["hp"] == 110
    edit([shipped, mod], "knight", ("stats", "hp"), 100)
    assert (mod / "changes.yaml").read_text() == ""


def test_the_installation_cannot_be_named_as_the_place_to_write(shipped):
    with pytest.raises(EditError, match="installation"):
        target_folder(load_cleanly(shipped).packs, shipped, into=shipped / "mod")


def test_a_new_mod_does_not_take_over_a_folder_of_other_things(shipped, tmp_path):
    (tmp_path / "game-edits").mkdir()
    (tmp_path / "game-edits" / "diary.yaml").write_text("mine: 1")
    with pytest.raises(EditError, match="Move or rename"):
        edit([shipped], "knight", ("stats", "hp"), 90)


def test_any_edits_through_a_mod_give_exactly_the_wanted_definition(game, tmp_path):
    mod = write_pack(tmp_path / "mod", "requires: [game]")
    dice = random.Random(1)
    choices = [
        (("stats", "hp"), [1, 100, 120]),
        (("stats", "mp"), [None, 10, "1-5", {"times": 2}]),
        (("abilities",), [None, [], ["guard", "charge"], ["charge", "guard", "heal"], ["guard"]]),
        (("while", "resting"), [None, {"do": [{"gain": 1}]}, {"modify": {"hp": {"plus": 1}}}]),
    ]
    for _ in range(80):
        name, (steps, values) = dice.choice(["knight", "paladin"]), dice.choice(choices)
        value = dice.choice(values)
        try:
            edit([mod], name, steps, value)
        except RejectedEditError as error:
            assert name == "knight" and error.steps[0][:2] == ("classes", "paladin")
            continue
        result = definition_of(load_cleanly(mod), "classes", name)
        for step in steps:
            result = (result or {}).get(step)
        assert same(result, value)
    assert (game / "classes.yaml").read_text() == CLASSES


def test_a_new_definition_joins_its_siblings_or_gets_a_file(game, tmp_path):
    edit([game], "squire", (), {"extends": "knight", "name": "=Squire"})
    assert (game / "classes.yaml").read_text() == CLASSES + '  squire:\n    extends: knight\n    name: "=Squire"\n'
    mod = write_pack(tmp_path / "mod", "requires: [game]")
    edit([mod], "page", (), {"extends": "squire"})
    assert (mod / "classes" / "page.yaml").read_text() == "classes:\n  page:\n    extends: squire\n"
    edit([mod], "page", (), None)
    edit([mod], "paladin", (), None)
    assert list(load_cleanly(mod).definitions["classes"]) == ["knight", "squire"]


def test_an_id_cannot_lead_out_of_the_pack(game, tmp_path):
    with pytest.raises(ContentError, match="cannot be an id"):
        edit([game], "../../outside", (), {"extends": "knight"})
    with pytest.raises(EditError, match="outside the pack"):
        Drafts(game, FileCache()).data(game / ".." / "outside.yaml")


def test_an_edit_that_breaks_the_game_names_its_field_and_writes_nothing(game):
    with pytest.raises(RejectedEditError) as refusal:
        edit([game], "knight", ("stats", "hp"), -5)
    assert refusal.value.steps == [("classes", "knight", "stats", "hp")]
    assert (game / "classes.yaml").read_text() == CLASSES


def test_an_edit_that_a_later_mod_would_hide_is_refused(game, tmp_path):
    mod = write_pack(tmp_path / "mod", "requires: [game]", a="patch: {classes: {knight: {stats: {hp: 5}}}}")
    with pytest.raises(EditError, match=r"changed again at .*a\.yaml:1"):
        Editor(load_cleanly(mod), game, positive_hp).propose([Edit("classes", "knight", ("stats", "hp"), 7)])


def test_a_file_changed_since_loading_or_since_checking_is_not_overwritten(game):
    loaded = editor(game)
    proposal = loaded.propose([Edit("classes", "knight", ("stats", "hp"), 90)])
    theirs = CLASSES.replace("mp: 10", "mp: 11")
    (game / "classes.yaml").write_text(theirs)
    with pytest.raises(StaleEditError):
        proposal.write()
    with pytest.raises(StaleEditError):
        loaded.propose([Edit("classes", "knight", ("stats", "hp"), 90)])
    assert (game / "classes.yaml").read_text() == theirs


def test_when_one_file_cannot_be_written_the_others_are_put_back(game, monkeypatch):
    edits = [Edit("classes", "knight", ("stats", "hp"), 90), Edit("spells", "heal", (), {"name": "Heal"})]
    proposal = editor(game).propose(edits)
    write = changes.put

    def fill_the_disk(path, data):
        if path.name == "heal.yaml":
            raise OSError("no space left")
        write(path, data)

    monkeypatch.setattr(changes, "put", fill_the_disk)
    with pytest.raises(OSError, match="no space"):
        proposal.write()
    assert (game / "classes.yaml").read_text() == CLASSES


def test_reversed_changes_undo_an_edit(game):
    proposal = editor(game).propose([Edit("classes", "knight", ("name",), "K"), Edit("spells", "heal", (), {"a": 1})])
    proposal.write()
    write_all([change.reversed() for change in proposal.changes])
    assert sorted(path.name for path in game.rglob("*.yaml")) == ["classes.yaml", "pack.yaml"]
    assert (game / "classes.yaml").read_text() == CLASSES
