from pathlib import Path

import pytest
from tests.authoring.helpers import run

from rulewright_tools.refactoring.project import Project
from rulewright_tools.refactoring.renaming import rename_edits

RULES = """\
kinds: {units: {is: piece}}
game:
  board: {columns: 3}
  pieces: {abilities: [move, burn]}
  flow:
    do:
      - take_turns:
          - draw: 1   # a card a turn
          - act: [deed]
          - upkeep: turns
          - check_endings: turn_end
zones: {deck: {cards: [omen]}, hand: {}}
terms: {omen: {}}
ability_types: {deed: {ends_turn: true}}
stats:
  life: {is: pool, vital: true}
  range: {default: 1}
abilities:
  move:   # move one cell
    type: deed
    choose: {to: {cells: empty, within: {range: 1}}}
    do: [{move: self, to: to}]
  burn:
    type: deed
    notes: "Gives {{statuses.burn}}, up to {{ units.imp.stats.range }} times."
    choose: {target: {pieces: enemy}}
    do:
      - {give: &fire "burn", who: target}
      - {give: *fire, who: self}
      - {lose: {life: {roll: d2, named: burn}}, who: target}
      - {lose: {life: self.range}, who: target}
statuses:
  burn: {each_turn: [{lose: {life: 1}}]}
units:
  spare: {abstract: true, abilities: [burn], stats: {range: 4}}
  imp: {letter: I, stats: {life: 9, range: 2}, rulings: {stats.range: Ours.}}
  big_imp: {extends: imp, letter: B}
endings: {rout: {lose_if: {none: {pieces: friendly}}}}
templates: {duel: {picture: [..i, ..., I..]}}
chapters: {story: {text: story.md}}
"""
SCENARIOS = """\
scenarios:
  - name: An imp burns
    pieces:
      imp: {class: imp, team: 1, at: a1, range: 3}
      burn: {class: big_imp, team: 2, at: c3}
    steps:
      - {piece: imp, do: burn, target: burn, rolls: {burn: 1}}
      - expect: {pieces: {burn: {statuses: [burn], life: 5}}}
  - name: An imp moves
    template: duel
    steps:
      - {refuse: {piece: imp_1a, do: move, to: c1}, because: for Move}
"""


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pack.yaml").write_text("id: imps\n")
    Path("rules.yaml").write_text(RULES)
    Path("tests.yaml").write_text(SCENARIOS)
    Path("story.md").write_text("An [imp](units.imp) has {{units.imp.stats.life}}, and a {{units.big_imp}} too.\n")


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    ("old", "in_rules", "in_scenarios"),
    [
        ("abilities.move", ["[zed, burn]", "  zed:   # move"], ["do: zed", "for Zed"]),
        ("abilities.burn", ["[move, zed]", "  zed:\n", "abilities: [zed]"], ["do: zed"]),
        ("statuses.burn", ["statuses.zed}}", '&fire "zed"', "  zed: {each"], ["statuses: [zed]"]),
        ("stats.range", ["  zed: {d", "stats.zed }}", "self.zed", "{zed: 4}", "zed: 2", "{stats.zed:"], ["zed: 3"]),
        ("units.imp", ["units.zed.stats", "  zed: {letter", "extends: zed"], ["class: zed", "zed_1a"]),
        ("kinds.units", ["{zed: {is", "{{ zed.imp", "\nzed:\n"], []),
        ("zones.deck", ["{zed: {cards", "# a card a turn\n            from: zed\n"], []),
    ],
)
def test_only_the_uses_change(old, in_rules, in_scenarios):
    assert run("rename", ".", old, "zed").exit_code == 0
    for name, wanted in (("rules.yaml", in_rules), ("tests.yaml", in_scenarios)):
        text = Path(name).read_text()
        assert [piece for piece in wanted if piece not in text] == []
        assert text.lower().count("zed") == len(wanted)
    assert "2 passed" in run("test", ".").stdout


def test_a_rename_and_its_reverse_leave_every_byte():
    Path("rules.yaml").write_bytes(RULES.replace("\n", "\r\n").encode("utf-16"))
    before = files()
    run("rename", ".", "units.imp", "épéiste")
    assert "[imp](units.épéiste) has {{units.épéiste.stats.life}}" in Path("story.md").read_text("utf-8")
    run("rename", ".", "units.épéiste", "imp")
    assert files() == before


def test_a_mod_that_is_named_follows():
    Path("mod").mkdir()
    Path("mod/pack.yaml").write_text("id: more\nrequires: [..]\n")
    Path("mod/more.yaml").write_text("patch: {units: {imp: {stats: {life: {plus: 1}}}}}\n")
    for old, new in (("units.imp", "elf"), ("stats.life", "hits")):
        assert run("rename", ".", "--mod", "mod", old, new).exit_code == 0
    assert Path("mod/more.yaml").read_text() == "patch: {units: {elf: {stats: {hits: {plus: 1}}}}}\n"


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (". units.imp big_imp", "already"),
        (". units.imp a.b", "Try `a_b`"),
        (". units.imp 2d6", "read as a value"),
        (". units.impp elf", "`imp`"),
        (". imp elf", "`units.imp`"),
        (". game.board field", "fixed names"),
        (". stats.life team", "already means"),
        ("battleboardz classes.archer bowman", "--like battleboardz"),
        (". units.imp elf --dry-run", "would be units.elf"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(arguments, told):
    before = files()
    assert told in run("rename", *arguments.split()).output
    assert files() == before


def test_a_file_that_is_emptied_in_an_editor_is_not_read_from_the_disk():
    path = Path("more.yaml").resolve()
    path.write_text("patch: {units: {imp: {stats: {life: {plus: 1}}}}}\n")
    assert path not in {edit.path for edit in rename_edits(Project(".", overlay={path: ""}), "units", "imp", "elf")}
