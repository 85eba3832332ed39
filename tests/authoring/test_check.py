import json

import pytest
from tests.authoring.helpers import run
from tests.benchmarks.large_inputs import write_large_mod
from tests.packs.helpers import write_pack

from rulewright.packs import limits
from rulewright.packs.finding import shipped_packs


@pytest.fixture
def mod(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text: write_pack(tmp_path / "mod", "requires: [battleboardz]", rules=text)


def found(pack):
    result = run("check", pack, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ok"] else 1)
    return report["diagnostics"]


@pytest.mark.parametrize("pack", shipped_packs())
def test_every_shipped_pack_passes_strictly(pack):
    result = run("check", pack, "--strict")
    assert result.exit_code == 0, result.output


def test_a_problem_shows_its_place_line_caret_and_fix(mod):
    result = run("check", mod("classes:\n  paladin:\n    extends: knigt\n"))
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "mod/rules.yaml:3:14: error: there is no `knigt` in `classes` to extend [unknown-name]",
        "  3 |     extends: knigt",
        "    |              ^",
        "  fix: Did you mean `knight`?",
        "",
        "1 error, 0 warnings",
    ]


def test_every_problem_is_found_in_one_run_and_nothing_follows_from_them(mod):
    pack = mod("""\
        classes:
          paladin:
            extends: knight
            blok: 10
            stats: {hp: -5, attack_dmg: 35-15, def: 1e30, HP: 90}
          squire: {extends: paladin}
        spells:
          unused:
            choose: {target: {pieces: any}}
            do:
              - if: true
                then: [{lose: {hp: 1}, woh: target}]
              - give: poisen
              - gain: {hp: target.mp}
        """)
    assert [(one["line"], one["column"], one["code"], one["fix"][:36]) for one in found(pack)] == [
        (4, 5, "unknown-key", "Did you mean `block`, under `stats`?"),
        (5, 17, "out-of-range", ""),
        (5, 33, "out-of-range", "Write `15-35`."),
        (5, 45, "wrong-type", "Write one from 0 to 1,000,000, in di"),
        (5, 51, "unknown-name", "Did you mean `hp`?"),
        (12, 32, "unknown-key", "Did you mean `who`?"),
        (13, 15, "unknown-name", "Did you mean `poison`?"),
        (14, 20, "missing-pool", "Add `uses: mp` where `target` is cho"),
    ]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("clases: {a: {extends: knight}}", "unknown-kind", "`classes`"),
        ("patch: {classes: {archer: {hp: 100}}}", "unknown-key", "under `stats`"),
        ("patch: {classes: {knight: {stats: {mp: {plus: 5}}}}}", "bad-operation", "no value yet"),
        ("patch: {spells: {heal: {remove: true}}}", "unknown-name", "`mod` removes it at mod/rules.yaml:1"),
        ("patch: {game: {wrods: {piece: hero}}}", "unknown-key", "`words`"),
        ("spells: {a: {abstract: true}}\nclasses: {b: {extends: mage, abilities: [a]}}", "unknown-name", "abstract"),
        ("statuses: {a: {modify: {def: {plus: self.def}}}}", "circular", "def -> def"),
        ("templates: {a: {picture: [A a]}}", "off-board", "2 by 1"),
        ("scenarios: [{name: A, stpes: []}]", "unknown-key", "`steps`"),
        ("patch: {spells: {fireball: {values: {damge: 3}}}}", "unused-value", "`damage`"),
    ],
)
def test_one_mistake_is_one_error(mod, text, code, words):
    (problem,) = found(mod(text))
    assert (problem["severity"], problem["code"]) == ("error", code)
    assert words in problem["message"] + problem["fix"]


def test_warnings_fail_only_a_strict_check(mod):
    pack = mod("statuses: {idle: {}}")
    assert (run("check", pack).exit_code, run("check", pack, "--strict").exit_code) == (0, 1)


def test_contents_control_codes_never_reach_the_terminal(mod):
    result = run("check", mod('classes: {a: {extends: "\\e[2Jknight"}}  # \u202e'))
    assert "\\u001b[2J" in result.output
    assert "\u202e" not in result.output


def test_a_pack_that_does_not_exist_is_wrong_usage():
    result = run("check", "battleboards")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Did you mean `battleboardz`?" in result.stderr


def test_the_large_mod_for_timing_is_sound_and_of_the_size_asked_for(tmp_path):
    write_large_mod(tmp_path, 100)
    assert found(tmp_path) == []
    assert (
        sum(len(json.loads(run("show", tmp_path, kind, "--json").stdout)) for kind in ("classes", "spells")) == 24 + 75
    )


def nested(opening, core, closing, depth):
    return opening * depth + core + closing * depth


def chained_procedures(order):
    steps = [nested("[{repeat: 1, do: ", f"[{{run: p{n + 1}}}]" if n < 9 else "[]", "}]", 20) for n in range(10)]
    return "procedures:\n" + "".join([f"  p{n}: {{do: {do}}}\n" for n, do in enumerate(steps)][::order])


@pytest.mark.parametrize(
    "text",
    [
        f"spells: {{a: {{requires: {nested('{not: ', 'true', '}', 60)}}}}}",
        f"spells: {{a: {{requires: {nested('{not: ', '{misspelt: 1}', '}', 60)}}}}}",
        chained_procedures(1),
        chained_procedures(-1),
    ],
    ids=["words", "misspelt", "procedures", "procedures backwards"],
)
def test_rules_nested_past_the_limit_are_refused(mod, text):
    assert {problem["code"] for problem in found(mod(text))} == {"too-deep"}


def test_rules_nested_up_to_the_limit_pass_and_are_described(mod):
    steps = nested("[{if: option.king_mode, then: ", "[{gain: {hp: 7}, who: target}]", "}]", 28)
    pack = mod(f"patch: {{spells: {{cleanse: {{values: {{set: {{}}}}, do: {steps}}}}}}}")
    assert found(pack) == []
    assert "7 HP" in run("show", pack, "spells.cleanse").stdout


def test_checking_stops_after_very_many_problems(mod, monkeypatch):
    monkeypatch.setattr(limits, "ERRORS", 10)
    problems = found(mod("classes:\n" + "".join(f"  a{n}: {{extends: b}}\n" for n in range(99))))
    assert [problem["code"] for problem in problems] == ["unknown-name"] * 11 + ["too-many-problems"]


@pytest.mark.parametrize("text", ["classes: {a: {}}", "patch: {classes: {archer: {name: A}}}"])
def test_a_mod_that_forgets_its_game_is_told_so(tmp_path, text):
    assert any("`requires`" in problem["fix"] for problem in found(write_pack(tmp_path / "mod", "", rules=text)))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("spells: {a: {do: {give: poison}}}", "`[{give: poison}]`"),
        ("statuses: {a: {forbid: [moving]}}", "`{moving: true}`"),
    ],
)
def test_a_list_and_a_mapping_in_each_others_place_have_a_fix(mod, text, words):
    assert words in found(mod(text))[0]["fix"]
