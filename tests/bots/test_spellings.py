"""Two spellings of one rule must give the same conventions in the book, the same warnings and the same play."""

from string import Template

import pytest
from tests.packs.helpers import write_pack

from rulewright import load
from rulewright.bots.batch import Runner, Trial
from rulewright.bots.training import Training
from rulewright.language.text.conventions import conventions
from rulewright.lint.loading import examine
from rulewright.packs.content import load_content
from rulewright.packs.problems import Problems
from rulewright.play.bots import choose
from rulewright.play.setup.position import Placement, Position

GAME = Template("""
game:
  board: {columns: 5}
  flow: {do: [{take_turns: [{refill: [moves], who: {pieces: friendly}}, {act: [deed]}, {check_endings: turn_end}]}]}
stats:
  life: {is: pool, vital: true, default: 6}
  moves: {is: pool, allowance: true, default: 1}
statuses:
  dazed: {lasts: {turns: 1}}
ability_types:
  deed: {}
abilities:
  step: {type: deed, cost: {moves: 1}, choose: {to: $to}, do: [$step]}
  shoot: {type: deed, ends_turn: true, choose: {target: $target}, do: [$shot]}
  blast: {type: deed, ends_turn: true, do: [$blast]}
pieces:
  archer: {letter: A, abilities: [step, shoot, blast]}
endings:
  rout: {lose_if: {none: {pieces: friendly}}}
templates:
  pairs: {picture: [. a . a ., . . . . ., . . . . ., . . . . ., . A . A .]}
$more
""")
SHOT = "{chance: 70, named: aim, then: [{lose: {life: 3}, who: target}, {give: dazed, who: target}]}"
NEAR = "{pieces: enemy, within: {range: 1}}"
USUAL = {
    "to": "{cells: empty, within: {range: 1}}",
    "step": "{move: self, to: to}",
    "target": "{pieces: enemy, within: {range: 2-3}}",
    "shot": SHOT,
    "blast": f"{{lose: {{life: 2}}, who: {NEAR}}}",
    "more": "",
}
OTHERS = {
    "a target's range under where": {"target": "{pieces: enemy, where: {piece: target, within: {range: 2-3}}}"},
    "a move's range under where": {"to": "{cells: empty, where: {piece: self, within: {range: 1}, from: to}}"},
    "an area's range under where": {
        "blast": "{lose: {life: 2}, who: {pieces: enemy, where: {piece: it, within: {range: 1}}}}"
    },
    "for_each in place of who": {"blast": f"{{for_each: {NEAR}, as: foe, do: [{{lose: {{life: 2}}, who: foe}}]}}"},
    "a shot through a procedure": {
        "shot": "{run: aim, with: {target: target}}",
        "more": f"procedures: {{aim: {{inputs: {{target: {{type: piece}}}}, do: [{SHOT}]}}}}",
    },
    "an area through a procedure": {
        "blast": "{run: burst}",
        "more": f"procedures: {{burst: {{do: [{USUAL['blast']}]}}}}",
    },
    "a move through a procedure": {
        "step": "{run: go, with: {to: to}}",
        "more": "procedures: {go: {inputs: {to: {type: cell}}, do: [{move: self, to: to}]}}",
    },
}


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEWRIGHT_HOME", str(tmp_path_factory.mktemp("home")))
        yield write_pack(tmp_path_factory.mktemp("usual") / "archers", game=GAME.substitute(USUAL))


@pytest.fixture(params=OTHERS)
def other(request, tmp_path):
    return write_pack(tmp_path / "archers", game=GAME.substitute(USUAL | OTHERS[request.param]))


def stated(pack):
    game = load(pack)
    return [repr(statement) for statement in conventions(game.rulebook.voice(), game.rules)]


def warned(pack):
    problems = Problems()
    examine(load_content(pack, [], problems), problems)
    return [one.code for one in problems.diagnostics]


def played(pack, bot, effort):
    game = load(pack)
    runner = Runner(Trial(game, game.position(), (bot, bot), 1, 12, training=Training(effort=effort)))
    return [runner.match(number).history for number in range(2)]


def test_the_book_states_the_same_conventions(usual, other):
    assert any("Several at once" in line for line in stated(usual))
    assert stated(other) == stated(usual)


def test_lint_warns_of_the_same(usual, other):
    """Nothing counts down the status that the shot gives."""
    assert warned(other) == warned(usual) == ["never-reached"]


def test_a_question_needs_the_same_conventions_through_a_procedure(tmp_path):
    ask = "{ask: target, answers: [step]}"
    more = f"procedures: {{warn: {{inputs: {{target: {{type: piece}}}}, do: [{ask}]}}}}"
    spellings = {"shot": ask}, {"shot": "{run: warn, with: {target: target}}", "more": more}
    direct, called = (
        stated(write_pack(tmp_path / name, game=GAME.substitute(USUAL | spelling)))
        for name, spelling in zip(("direct", "called"), spellings, strict=True)
    )
    assert any("that an answer defeats" in line for line in direct)
    assert called == direct


@pytest.mark.parametrize(("bot", "effort"), [("greedy", 0), ("search:100", 0), ("greedy", 1)])
def test_bots_play_the_same_games(usual, other, bot, effort):
    assert played(other, bot, effort) == played(usual, bot, effort)


def test_greedy_steps_back_to_shoot(usual, other):
    pieces = Placement("ours", "archer", 1, "c3"), Placement("theirs", "archer", 2, "c4", {"life": 3})
    match = load(other).start_from(Position(pieces, first=1), seed=1)
    match.apply(choose(match))
    assert choose(match).do == "shoot"
