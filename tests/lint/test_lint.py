import pytest
from tests.packs.helpers import write_pack

from rulewright import load
from rulewright.lint import lint
from rulewright.packs.problems import Problems


def heal(fields):
    return f"patch: {{spells: {{heal: {{{fields}}}}}}}"


@pytest.fixture
def linted(tmp_path):
    def run(text, game="battleboardz"):
        problems = Problems()
        lint(load(write_pack(tmp_path / "mod", f"requires: [{game}]", rules=text)), problems)
        return [(found.code, found.message) for found in problems.diagnostics]

    return run


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("statuses: {idle: {each_turn: [{give: idle}]}}", "unused", "nothing gives `idle`"),
        ("spells: {idle: {}}", "unused", "no piece has `idle`"),
        ("procedures: {idle: {do: []}}", "unused", "nothing runs `idle`"),
        (heal("choose: {target: {pieces: ally}}"), "unused", "uses the choice `target`"),
        ("phases: {idle: {do: []}}", "unused", "never plays `idle`"),
        ("classes: {a: {extends: knight, values: {defend_hpp: 9}}}", "unused-value", "`defend_hpp`"),
        ("classes: {a: {extends: knight, rulings: {stat.hp: Why.}}}", "stray-ruling", "`stat`"),
        ("classes: {a: {extends: knight, abilities: [heal]}}", "unaffordable", "has none"),
        ("patch: {spells: {heal: {cost: {mp: 101}}}}", "unaffordable", "at most 100"),
        ("ability_types: {odd: {}}\npatch: {spells: {heal: {type: odd}}}", "never-usable", "`heal`"),
        ("endings: {a: {win_if: {exists: {pieces: friendly}}}}", "ends-at-once", "`a` is true from the start,"),
        ("endings: {a: {draw_if: {check: turn, at_most: 60}}}", "ends-at-once", "`a` is true from the start,"),
        ("endings: {a: {lose_if: {check: {count: {pieces: friendly}}, at_most: 6}}}", "ends-at-once", "start of `"),
        (
            "endings: {at_once: {draw_if: true}}\npatch: {game: {flow: {opening: [{check_endings: a}]}}}",
            "cannot-start",
            "over",
        ),
    ],
)
def test_what_can_have_no_effect_is_pointed_out(linted, text, code, words):
    ((found, message),) = linted(text)
    assert found == code
    assert words in message


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("patch: {spells: {heal: {cost: {mp: 100}}}}", "battleboardz"),
        ("patch: {spells: {heal: {cost: {mp: 101}}}, statuses: {protect: {modify: {mp: {plus: 9}}}}}", "battleboardz"),
        ("patch: {spells: {heal: {cost: {mp: 101}}, fireball: {do: {add: [{grow: {mp: 1}}]}}}}", "battleboardz"),
        ("patch: {classes: {mage: {abilities: []}}}", "battleboardz"),
        ("classes: {a: {extends: knight, while: {remove: true}}}", "battleboardz"),
        ("endings: {a: {draw_if: {check: turn, at_most: 60}, countdown: 9}}", "battleboardz"),
        ("endings: {a: {lose_if: {check: turn, at_most: 0}}}", "untold"),
        ("powers: {for_sale: {extends: dart}}", "untold"),
    ],
)
def test_what_a_mod_may_well_mean_is_left_alone(linted, text, game):
    assert linted(text, game) == []


def test_an_ability_that_cannot_be_bought_needs_a_piece(linted):
    assert linted("powers: {heirloom: {extends: dart, exclusive: true}}", "untold") == [
        ("unused", "no piece has `heirloom`")
    ]


def statuses(*triggers):
    names = [f"s{index}" for index in range(len(triggers))]
    defined = ", ".join(f"{name}: {{triggers: [{{{trigger}}}]}}" for name, trigger in zip(names, triggers, strict=True))
    return f"statuses: {{{defined}}}\nclasses: {{a: {{extends: knight, starts_with: {names}}}}}"


@pytest.mark.parametrize(
    ("triggers", "chain"),
    [
        (
            ["when: loses.hp, do: [{gain: {hp: 1}}]", "when: gains.hp, do: [{lose: {hp: 1}}]"],
            "s0 (loses.hp) -> s1 (gains.hp)",
        ),
        (
            ["when: gained, do: [{clear: this}, {give: s1}]", "when: gained, do: [{clear: this}, {give: s0}]"],
            "s1 (gained)",
        ),
        (["when: gains.def, do: [{gain: {def: 1}}]"], "s0 (gains.def) -> s0"),
    ],
)
def test_triggers_that_never_end_are_named(linted, triggers, chain):
    ((code, message),) = linted(statuses(*triggers))
    assert code == "trigger-loop"
    assert chain in message


@pytest.mark.parametrize(
    "triggers",
    [
        ["when: loses.hp, do: [{lose: {hp: 1}, who: other}]", "when: gains.hp, do: [{gain: {hp: 1}}]"],
        ["when: loses.hp, do: [{gain: {hp: 1}}, {clear: this}]", "when: gains.hp, do: [{lose: {hp: 1}}]"],
        ["when: loses.hp, if: {check: amount, is: 5}, do: [{gain: {hp: 1}}]", "when: gains.hp, do: [{lose: {hp: 1}}]"],
        ["when: gained, do: [{give: s1}]", "when: gained, do: [{give: s0}]"],
        ["when: strike.hit, role: target, do: [{run: strike, with: {target: other}}]"],
    ],
)
def test_triggers_that_run_out_are_left_alone(linted, triggers):
    assert linted(statuses(*triggers)) == []


ONE_TURN = "{take_turns: [{act: [move, attack, defend]}, {check_endings: a}]"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("patch: {game: {flow: {do: {add: [{gain: {}, who: {pieces: any}}]}}}}", "the steps after it never happen"),
        (f"patch: {{game: {{flow: {{do: [{{rounds: [{ONE_TURN}}}]}}]}}}}}}", "the first round never ends"),
        ("patch: {statuses: {poison: {lasts: {rounds: 2}}}}", "no `count_down: rounds`"),
        ("patch: {statuses: {poison: {each_round: [{lose: {hp: 1}}]}}}", "no `upkeep: rounds`"),
        ("patch: {spells: {heal: {cooldown: {rounds: 1}}}}", "only once a game"),
        ("patch: {spells: {heal: {cooldown: {rounds: 0}}}}", "only once a game"),
        ("patch: {spells: {heal: {once_per: round}}}", "only once a game"),
        (
            "patch: {game: {flow: {do: [{rounds: [{each_team: [{phase: action}, {phase: turn_end}]}]}]}}}\n"
            "statuses: {brief: {lasts: {turns: 1}}}",
            "the flow has no turns",
        ),
    ],
)
def test_what_waits_for_a_moment_that_never_comes_is_pointed_out(linted, text, words):
    assert any(code == "never-reached" and words in message for code, message in linted(text))


def test_a_round_of_one_turn_each_comes_to_its_end(linted):
    loop = "{take_turns: [{phase: action}, {phase: turn_end}], once: true}"
    flow = f"patch: {{game: {{flow: {{do: [{{rounds: [{loop}, {{upkeep: rounds}}]}}]}}}}}}"
    assert "never-reached" not in dict(linted(flow))


def test_points_of_a_percentage_may_be_written_with_its_sign(linted):
    assert not linted("patch: {statuses: {poison: {modify: {hit: {minus: 10%}}}}}")


def test_a_choice_that_only_guides_the_next_is_used(linted):
    choices = "via: {pieces: ally}, target: {pieces: any, within: adjacent, from: via}"
    assert not linted(heal(f"choose: {{{choices}}}, do: {{1: {{who: target}}}}"))
