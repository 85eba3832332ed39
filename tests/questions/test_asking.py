"""Questions in the middle of an effect."""

from fractions import Fraction

import pytest
from tests.language.sandbox import Table, after, problem, text_of, trial
from tests.questions.helpers import told

from rulewright import Action, RulesError
from rulewright.machine.core.dice import Dice
from rulewright.machine.decisions.resuming import Playback, Recording

ANSWERS = """
ability_types: {answer: {}}
abilities:
  waive: {type: answer, of: team}
  brace: {type: answer, do: [{gain: {tally: 1}}]}
  veto: {type: answer, do: [cancel]}
  flare: {type: answer, cost: {energy: 5}}
  echo: {type: answer, do: [{gain: {tally: 1}}, {ask: {pieces: enemy, class: golem}, answers: [echo]}]}
  twice: {type: answer, do: [{repeat: 2, do: [{ask: self, answers: [twice]}]}]}
patch: {pieces: {scout: {abilities: [brace, veto, flare]}, golem: {abilities: [brace, veto, flare, echo, twice]}}}
"""
HURT = "{lose: {life: 3}, who: target}"


def answer(table, ability, rolls=None):
    return table.do(ability, None if ability == "waive" else table.match.asked.piece, rolls)


def test_the_rest_of_the_effect_waits_for_the_answer_and_keeps_its_names():
    steps = "{let: {x: {roll: d6, named: x}}}, {ask: target, answers: [brace]}, {lose: {life: x}, who: target}"
    table = after(steps, ANSWERS, rolls={"x": 4})
    asked = table.match.asked
    assert (asked.team, asked.piece, asked.by, asked.text) == (2, "foe", "me", "foe must answer me's Trial.")
    assert (table.match.legal_actions(), table.stat("life", "foe")) == ([Action("foe", "brace")], 10)
    answer(table, "brace")
    assert (table.match.asked, table.match.team, table.match.actor, table.stat("life", "foe")) == (None, 1, "me", 6)
    assert told(table.match)[1:] == [
        "me uses Trial on foe.",
        "The x roll is 4.",
        "foe must answer me's Trial.",
        "foe uses Brace.",
        "foe gains 1 Tally.",
        "foe loses 4 Life.",
    ]


def test_teams_are_asked_from_the_asker_on_and_pieces_as_they_entered_play():
    table = Table(*trial("do: [{ask: {pieces: any}, answers: [brace]}]"), ANSWERS, third="scout 3 a1").rest()
    table.do(piece="far")
    order = []
    while table.match.asked:
        order.append(table.match.asked.piece)
        answer(table, "brace")
    assert order == ["foe", "far", "third", "me", "pal"]


@pytest.mark.parametrize("decline", ["", ", or: waive"])
def test_one_with_no_legal_answer_is_passed_over(decline):
    table = after(f"{{ask: target, answers: [flare]{decline}, otherwise: [{HURT}]}}", ANSWERS)
    assert (table.match.asked, table.stat("life", "foe")) == (None, 7)


def test_always_asks_one_that_can_only_decline():
    table = after("{ask: target, answers: [flare], or: waive, always: true}", ANSWERS)
    assert table.match.legal_actions() == [Action(None, "waive")]


def test_a_piece_that_has_fallen_is_not_asked():
    assert after("{lose: {life: 10}, who: target}, {ask: target, answers: [brace]}", ANSWERS).match.asked is None


def test_cancelling_leaves_a_procedure_and_a_loop_and_spares_afterwards():
    files = (
        ANSWERS,
        "procedures: {probe: {outcomes: [done], do: [{ask: {pieces: enemy}, answers: [veto]}, {finish: done}]}}",
        "patch: {ability_types: {quick: {afterwards: [{gain: {tally: 7}}]}}}",
    )
    table = answer(after(f"{{repeat: 2, do: [{{run: probe, outcomes: {{done: [{HURT}]}}}}]}}, {HURT}", *files), "veto")
    assert (table.match.asked, table.stat("life", "foe"), table.stat("tally")) == (None, 10, 7)
    assert "me's Trial is cancelled." in told(table.match)


def test_triggers_that_were_waiting_run_once_after_the_answer():
    thorny = "statuses: {thorny: {triggers: [{when: loses.life, do: [{lose: {life: 1}, who: other}]}]}}"
    table = after(f"{HURT}, {{ask: target, answers: [brace]}}", ANSWERS, thorny, foe="scout 2 d3 thorny")
    assert table.stat("life") == 20
    assert answer(table, "brace").stat("life") == 19


def test_a_status_asks_in_its_regular_work_for_each_piece():
    sore = """statuses: {sore: {each_turn: [{ask: self, answers: [brace], or: waive, otherwise: [{lose: {life: 1}}]},
        {lose: {life: 1}, who: {pieces: any, under: sore}}]}}"""
    table = Table(ANSWERS, sore, pal="scout 1 b3 sore", foe="scout 2 d3 sore").rest()
    assert table.match.asked.text == "pal may answer pal's Sore."
    answer(answer(table, "waive"), "brace")
    assert (table.each("life"), table.match.turn) == ([20, 7, 8, 20], 2)


def test_answers_that_loop_stop_at_twenty():
    table = after("{ask: target, answers: [echo]}", ANSWERS, target="far")
    while table.match.asked:
        table.match.apply(table.match.legal_actions()[0])
    assert table.each("tally") == [10, 0, 0, 10]


def test_questions_without_end_are_an_error():
    scripted = "patch: {game: {teams: {sides: {us: {}, them: {teams: last, script: [{use: twice}]}}}}}"
    table = Table(*trial("do: [{ask: {pieces: enemy}, answers: [twice]}]"), ANSWERS, scripted)
    with pytest.raises(RulesError, match="questions"):
        table.do()
    assert (table.match.asked, table.match.team, table.rest().match.turn) == (None, 1, 3)


def test_a_wrong_roll_with_an_answer_leaves_the_question_open():
    table = after("{ask: target, answers: [brace]}, {lose: {life: {roll: d6, named: x}}, who: target}", ANSWERS)
    with pytest.raises(Exception, match="outside its die"):
        answer(table, "brace", {"x": 9})
    assert answer(table, "brace", {"x": 2}).each("life") == [20, 10, 8, 20]


def test_odds_say_what_they_assume():
    def odds(more):
        steps = f"choose: {{target: {{pieces: any}}}}, do: [{{ask: target, answers: [brace, veto]{more}}}, {HURT}]"
        return Table(*trial(steps), ANSWERS).match.odds(Action("me", "trial", {"target": "foe"}))

    declined, forced = odds(", or: waive"), odds("")
    assert (declined.pieces["foe"].stats["life"].chances, declined.assumes) == (
        {-3: 1},
        ("foe does not answer Trial.",),
    )
    assert forced.pieces["foe"].stats["life"].chances == {-3: Fraction(1, 2), 0: Fraction(1, 2)}
    assert forced.assumes == ("foe is as likely to give one answer as another.",)


def test_the_odds_of_an_answer_take_in_the_rest_of_the_effect():
    steps = f"{HURT}, {{ask: target, answers: [brace, veto]}}, {{lose: {{life: {{roll: d2, named: x}}}}, who: target}}"
    match = after(steps, ANSWERS).match
    assert match.odds(Action("foe", "brace")).pieces["foe"].stats["life"].mean == Fraction(-3, 2)
    assert "foe" not in match.odds(Action("foe", "veto")).pieces


def test_many_rolls_beside_a_question_still_have_exact_odds():
    rolls = "{repeat: 8, do: [{lose: {life: {roll: d2, named: x}}, who: target}]}"
    steps = f"choose: {{target: {{pieces: any}}}}, do: [{{ask: target, answers: [brace, veto]}}, {rolls}]"
    odds = Table(*trial(steps), ANSWERS).match.odds(Action("me", "trial", {"target": "far"}))
    assert (odds.exact, odds.pieces["far"].stats["life"].mean) == (True, -6)


def test_refusals_say_who_is_to_answer_and_how():
    table = after("{ask: target, answers: [brace, {use: veto, if: {check: self.life, at_most: 1}}]}", ANSWERS)
    assert table.refusal("rest", "foe") == "Rest cannot be used now: foe must first answer, with Brace or Veto."
    assert table.refusal("brace", "far") == "It is for foe to answer, and far cannot."
    assert table.refusal("veto", "foe") == "Veto cannot be used as an answer this time."


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{ask: self, answers: [brace], or: veto}", "to decline is the team's own action"),
        ("{ask: {cells: any}, answers: [brace]}", "must select pieces or teams"),
        ("{ask: self, answers: [brase]}", "no ability, type or tag called `brase`"),
        ("{ask: self, answers: [{use: answer, naming: {x: to}, then: []}]}", "choices of one ability"),
        ("{ask: self, answers: [{use: walk, naming: {x: too}, then: []}]}", "no choice of `walk` called `too`"),
    ],
)
def test_a_slip_is_named(step, message):
    assert message in problem(*trial(f"do: [{step}]"), ANSWERS).message


def test_the_text_tells_who_may_answer_and_what_follows():
    answers = f"[veto, {{use: brace, then: [{HURT}]}}]"
    steps = f"[{{ask: target, answers: {answers}, or: waive, otherwise: [{{remove: target}}]}}]"
    text = text_of("ability", "trial", *trial(f"choose: {{target: {{pieces: any}}}}, do: {steps}"), ANSWERS)
    assert (
        "It may now use Veto or Brace. If the target uses Veto, nothing more happens."
        " If it uses Brace, it loses 3 Life. If it uses neither, remove it." in text
    )


@pytest.mark.parametrize("dice", [Recording, Playback])
def test_every_way_of_rolling_is_recorded(dice):
    assert {name for name in vars(Dice) if callable(getattr(Dice, name)) and name[0] != "_"} - {"copy"} <= vars(
        dice
    ).keys()
