import json
from itertools import permutations
from random import Random

import pytest
from tests.packs.helpers import load, load_cleanly, only, write_pack

from rulewright.packs import limits
from rulewright.packs.content import Content
from rulewright.packs.problems import ContentError

RULES = """
    units:
      scout:
        name: Scout
        stats: {hp: 100, mp: 40, dmg: 15-35, hit: 80%, share: 3/4}
        skills: [run, hide]
        modify: {hp: {plus: 2}}
        steps:
          - pick: one
          - take_turns: all
            turn: [{refill: hp}, {act: any}]
        rulings: {all: Whole., stats.hp: Life., steps: Flow.}
      ranger:
        extends: scout
        name: Ranger
        stats: {mp: {plus: 10}}
        skills: {add: [track]}
"""


@pytest.fixture
def base(tmp_path):
    return write_pack(tmp_path / "base", rules=RULES)


@pytest.fixture
def mod(base):
    def make(name, change, manifest="requires: [base]", unit="scout"):
        return write_pack(base.parent / name, manifest, changes=f"patch:\n  units:\n    {unit}: {change}\n")

    return make


def scout(*packs):
    return load_cleanly(*packs).definitions["units"]["scout"]


def test_a_definition_follows_its_base_and_the_patches_to_it(mod):
    ranger = load_cleanly(mod("a", "{stats: {hp: 7, mp: 1}, skills: {add: swim}}")).definitions["units"]["ranger"]
    assert (ranger["name"], ranger["stats"]["hp"], ranger["stats"]["mp"]) == ("Ranger", 7, 11)
    assert ranger["skills"] == ["run", "hide", "swim", "track"]
    assert ranger.keys().isdisjoint({"extends", "rulings"})
    assert ranger["stats"].place("hp").file.endswith("changes.yaml")


def test_the_later_of_two_bases_wins_and_abstract_ones_are_not_listed(tmp_path):
    rules = "u: {a: {abstract: yes, s: {x: 1, y: 1}}, b: {abstract: true, s: {y: 2}}, c: {extends: [a, b]}}"
    assert load_cleanly(write_pack(tmp_path / "p", rules=rules)).definitions == {"u": {"c": {"s": {"x": 1, "y": 2}}}}


def test_a_patch_can_change_a_base(mod):
    rebased = mod("a", "{extends: giant}", unit="ranger")
    (rebased / "giant.yaml").write_text("units: {giant: {stats: {mp: 1}}}")
    assert load_cleanly(rebased).definitions["units"]["ranger"]["stats"] == {"mp": 11}


@pytest.mark.parametrize(
    ("field", "change", "result"),
    [
        ("hp", "5", 5),
        ("hp", "{set: 5}", 5),
        ("hp", "{plus: 5}", 105),
        ("hp", "{minus: '5'}", 95),
        ("hp", "{times: 2/3}", 66),
        ("hp", "{times: 110%}", 110),
        ("hp", "{times: 2, plus: 5}", 210),
        ("hp", "{roll: d6}", {"roll": "d6"}),
        ("hp", "{remove: true}", None),
        ("dmg", "{plus: 5}", "20-40"),
        ("dmg", "{times: 1.5}", "22-52"),
        ("hit", "{plus: 5%}", "85%"),
        ("share", "{times: 1/2}", "3/8"),
    ],
)
def test_a_number_is_set_or_worked_out(mod, field, change, result):
    assert scout(mod("a", f"{{stats: {{{field}: {change}}}}}"))["stats"].get(field) == result


@pytest.mark.parametrize(
    ("field", "change", "result"),
    [
        ("skills", "[swim]", ["swim"]),
        ("skills", "{add: [swim, run]}", ["run", "hide", "swim"]),
        ("skills", "{add: swim, remove: run}", ["hide", "swim"]),
        ("skills", "{add: [swim], before: hide}", ["run", "swim", "hide"]),
        ("skills", "{add: [swim], after: 1}", ["run", "swim", "hide"]),
        ("skills", "{1: {remove: true}, 2: sneak}", ["sneak"]),
        ("tags", "{add: [new]}", ["new"]),
        ("modify", "{hp: {plus: 3}, mp: {times: 2}}", {"hp": {"plus": 3}, "mp": {"times": 2}}),
        ("modify", "{hp: {plus: {plus: 3}}}", {"hp": {"plus": 5}}),
        ("modify", "{set: {mp: 1}}", {"mp": 1}),
        ("modify", "{remove: [hp], mp: 1}", {"mp": 1}),
    ],
)
def test_lists_and_mappings_are_changed_in_part_or_whole(mod, field, change, result):
    assert scout(mod("a", f"{{{field}: {change}}}"))[field] == result


def test_a_step_is_added_deep_inside_a_flow(mod):
    steps = scout(mod("a", "{steps: {2: {turn: {add: [{gain: 1}], before: act}}}}"))["steps"]
    assert steps == [{"pick": "one"}, {"take_turns": "all", "turn": [{"refill": "hp"}, {"gain": 1}, {"act": "any"}]}]


@pytest.mark.parametrize(
    ("change", "code", "hint"),
    [
        ("{stats: {hp: {plus: 10%}}}", "bad-operation", "`times: 1.1`"),
        ("{stats: {hp: {plus: lots}}}", "bad-operation", "such as 5"),
        ("{stats: {hp: {times: 999999}}}", "bad-operation", "smaller"),
        ("{stats: {hp: {add: 5}}}", "bad-operation", "`plus`"),
        ("{stats: {dmg: {minus: 20}}}", "bad-operation", "by less"),
        ("{name: {plus: 1}}", "bad-operation", "in full"),
        ("{skills: {plus: [swim]}}", "bad-operation", "`add`"),
        ("{skills: {3: swim}}", "bad-operation", "`add`"),
        ("{skills: {add: swim, before: hid}}", "bad-operation", "`hide`"),
        ("{skills: {remove: [hid]}}", "nothing-to-remove", "`hide`"),
        ("{stats: {xp: {remove: true}}}", "nothing-to-remove", "spelling"),
    ],
)
def test_an_operation_that_cannot_apply_is_an_error_at_the_patch(mod, change, code, hint):
    content, diagnostics = load(mod("a", change))
    assert hint in only(diagnostics, code).fix
    assert diagnostics[0].place.file.endswith("changes.yaml")
    assert content.broken == {("units", "scout"), ("units", "ranger")}


def test_an_addition_follows_a_change_to_the_base(base, mod):
    stronger = mod("a", "{stats: {hp: {plus: 5}}}")
    write_pack(base, rules=RULES.replace("hp: 100", "hp: 110"))
    assert scout(stronger)["stats"]["hp"] == 115


def test_a_clash_names_both_mods_and_lines_and_spares_other_fields(base, mod):
    mods = [mod("a", "{stats: {hp: 1}}"), mod("b", "{stats: {hp: 2}}"), mod("c", "{stats: {mp: 3}}")]
    outcomes = [load(base, *order) for order in permutations(mods)]
    content, diagnostics = outcomes[0]
    clash = only(diagnostics, "clash")
    assert all(words in clash.message for words in ("units.scout.stats.hp", "`a`", "`b`", "a/changes.yaml:3:"))
    assert clash.place.file.endswith("b/changes.yaml")
    assert content.definitions["units"]["scout"]["stats"]["mp"] == 3
    assert all(other == diagnostics for _, other in outcomes)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("{remove: true}", "{name: X}"),
        ("{stats: {hp: {remove: true}}}", "{stats: {hp: {plus: 1}}}"),
        ("{stats: {set: {mp: 1}}}", "{stats: {hp: 2}}"),
        ("{stats: {hp: {roll: d6}}}", "{stats: {hp: {plus: 1}}}"),
        ("{skills: {add: run}}", "{skills: {remove: run}}"),
        ("{skills: [a]}", "{skills: {1: b}}"),
        ("{steps: {1: {pick: two}}}", "{steps: {1: {pick: three}}}"),
    ],
)
def test_changes_that_cannot_both_hold_clash(base, mod, first, second):
    only(load(base, mod("a", first), mod("b", second))[1], "clash")
    only(load(base, mod("a", second), mod("b", first))[1], "clash")


def test_mods_that_agree_do_not_clash(base, mod):
    one, other = (mod(name, f"{{stats: {{hp: {hp}}}, skills: {{remove: run}}}}") for name, hp in [("a", 9), ("b", 9.0)])
    assert scout(base, one, other)["skills"] == ["hide"]


@pytest.mark.parametrize("manifest", ["requires: [base]\nafter: [z, absent]", "requires: [z]"])
def test_the_later_mod_wins(base, mod, manifest):
    assert scout(base, mod("a", "{stats: {hp: 1}}", manifest), mod("z", "{stats: {hp: 2}}"))["stats"]["hp"] == 1


def test_a_third_mod_after_both_settles_a_clash(mod):
    mod("a", "{stats: {hp: 1}}"), mod("b", "{stats: {hp: 2}}")
    assert scout(mod("peace", "{stats: {hp: 3}}", "requires: [a, b]"))["stats"]["hp"] == 3


def test_unordered_mods_set_then_add_then_multiply_and_round_once(base, mod):
    changes = {"a": "{times: 1/2}", "b": "{plus: 2}", "c": "9", "d": "{times: 2}"}
    mods = [mod(name, f"{{stats: {{hp: {change}}}, skills: {{add: {name}}}}}") for name, change in changes.items()]
    merged = scout(base, *reversed(mods))
    assert (merged["stats"]["hp"], merged["skills"][2:]) == (11, ["a", "b", "c", "d"])


def test_ordered_mods_apply_in_their_order(mod):
    mod("z", "{stats: {hp: {times: 2}}}")
    assert scout(mod("a", "{stats: {hp: {plus: 1}}}", "requires: [z]"))["stats"]["hp"] == 201


@pytest.mark.parametrize("seed", range(25))
def test_random_mods_give_one_outcome_in_any_order(base, mod, seed):
    random = Random(seed)
    numbers = ["5", "{plus: 3}", "{times: 3/2}", "{minus: 1}", "{remove: true}", "{roll: 2}"]
    lists = ["[x]", "{add: y}", "{remove: run}", "{1: z}", "{add: w, before: 1}"]
    mods = [
        mod(
            name,
            f"{{stats: {{hp: {random.choice(numbers)}}}, skills: {random.choice(lists)}}}",
            f"requires: [base]\nafter: {random.sample('cab'[:index], random.randint(0, index))}",
        )
        for index, name in enumerate("cab")
    ]
    outcomes = [load(*order) for order in permutations(mods)]
    assert len({(json.dumps(content.definitions), tuple(diagnostics)) for content, diagnostics in outcomes}) == 1


def test_a_removed_definition_is_gone_but_its_heirs_stay(mod):
    assert list(load_cleanly(mod("a", "{remove: true}")).definitions["units"]) == ["ranger"]


def test_a_patch_to_what_is_gone_is_an_error_at_the_patch(mod):
    dropped = only(load(mod("a", "{name: X}", unit="scuot"))[1], "unknown-name")
    assert (dropped.place[1:], dropped.fix) == ((3, 5), "Did you mean `scout`?")
    mod("b", "{remove: true}")
    assert "`b` removes it" in only(load(mod("c", "{name: X}", "requires: [b]"))[1], "unknown-name").message


def test_removing_what_a_patch_already_took_from_the_base_is_no_error(base, mod):
    mods = mod("a", "{skills: {remove: run}}"), mod("b", "{skills: {remove: run}}", unit="ranger")
    assert load_cleanly(base, *mods).definitions["units"]["ranger"]["skills"] == ["hide", "track"]


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ("{name: Spy}", {"all": "Whole.", "stats.hp": "Life.", "steps": "Flow."}),
        ("{stats: {hp: 100}}", {"all": "Whole.", "stats.hp": "Life.", "steps": "Flow."}),
        ("{stats: {mp: 1}}", {"stats.hp": "Life.", "steps": "Flow."}),
        ("{stats: {set: {mp: 1}}}", {"steps": "Flow."}),
        ("{steps: {1: {pick: two}}}", {"stats.hp": "Life."}),
        ("{stats: {hp: 1}, rulings: {stats.hp: Frail.}}", {"stats.hp": "Frail.", "steps": "Flow."}),
        ("{stats: {hp: 1}, steps: []}", None),
    ],
)
def test_a_patch_withdraws_the_rulings_on_what_it_changes(mod, change, kept):
    assert scout(mod("a", change)).get("rulings") == kept


def test_a_restated_ruling_goes_when_another_mod_changes_the_field_too(base, mod):
    mods = mod("a", "{stats: {hp: 1}, rulings: {stats.hp: Frail.}}"), mod("b", "{stats: {hp: {plus: 9}}}")
    assert "stats.hp" not in scout(base, *mods)["rulings"]


def test_history_tells_who_set_a_value_and_what_it_replaced(mod):
    mod("a", "{stats: {mp: 1}}")
    content = load_cleanly(mod("b", "{stats: {mp: 2}}", "requires: [a]"))
    history = content.history("units", "ranger", ["stats", "mp"])
    assert [(change.pack, change.operation, change.value, change.via, change.place.line) for change in history] == [
        ("base", "set", 40, "scout", 5),
        ("a", "set", 1, "scout", 3),
        ("b", "set", 2, "scout", 3),
        ("base", "plus", 12, "", 16),
    ]


def test_an_unknown_base_gets_a_suggestion_and_no_follow_on_error(tmp_path):
    content, diagnostics = load(
        write_pack(tmp_path / "p", rules="u: {knight: {}, a: {extends: knigt}, b: {extends: a}}")
    )
    assert only(diagnostics, "unknown-name").fix == "Did you mean `knight`?"
    assert content.broken == {("u", "a"), ("u", "b")}


def test_a_cycle_of_bases_is_printed(tmp_path):
    _, diagnostics = load(write_pack(tmp_path / "p", rules="u: {a: {extends: b}, b: {extends: a}}"))
    assert "a -> b -> a" in only(diagnostics, "extends-cycle").message


@pytest.mark.parametrize("order", [1, -1])
def test_an_endless_chain_of_bases_is_refused(tmp_path, order):
    chain = ["  u0: {}", *(f"  u{n}: {{extends: u{n - 1}}}" for n in range(1, 1500))][::order]
    _, diagnostics = load(write_pack(tmp_path / "p", rules="\n".join(["u:", *chain])))
    assert {diagnostic.code for diagnostic in diagnostics} == {"extends-limit"}


def test_inheriting_past_the_limit_is_refused_once(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "INHERITED_VALUES", 100)
    rules = "\n".join(["u:", "  big: {x: [1, 2, 3]}", *(f"  u{n}: {{extends: big}}" for n in range(99))])
    only(load(write_pack(tmp_path / "p", rules=rules))[1], "extends-limit")


def test_content_survives_json(mod):
    folder = mod("a", "{name: 007}", "requires: [base]\nversion: 1.10")
    (folder / "more.yaml").write_text("units: {spy: {extends: scout}}")
    content = load_cleanly(folder)
    copy = Content.from_data(json.loads(json.dumps(content.to_data())))
    assert copy.to_data() == content.to_data()
    assert (copy.owner("units", "scout"), copy.owner("units", "spy")) == ("base", "a")
    assert (copy.definitions["units"]["scout"].text("name"), copy.game.id, copy.main.version) == ("007", "base", "1.10")


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"packs": [7]},
        {"main": []},
        {"definitions": {"u": {"a": 1}}},
        {"definitions": json.loads("[" * 500 + "]" * 500)},
    ],
)
def test_damaged_stored_content_is_refused(base, damage):
    with pytest.raises(ContentError):
        Content.from_data(load_cleanly(base).to_data() | damage)


@pytest.mark.parametrize(("typed", "left"), [("true", None), ("Yes", None), ('"true"', None), ("on", ["off"])])
def test_remove_takes_a_field_away_however_true_is_typed_but_on_is_an_entry(tmp_path, typed, left):
    text = f"lamps: {{plain: {{states: [on, off]}}, odd: {{extends: plain, states: {{remove: {typed}}}}}}}"
    assert load_cleanly(write_pack(tmp_path / "game", own=text)).definitions["lamps"]["odd"].get("states") == left
