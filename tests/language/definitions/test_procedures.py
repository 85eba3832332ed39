import pytest
from tests.language.sandbox import Table, after, problem, text_of, trial

CONTEST = """
procedures:
  contest:
    inputs:
      rival: {type: piece}
      stake: {type: number, default: 1}
      rigged: {type: flag, default: false}
    outcomes: [won, lost]
    do:
      - if: {any: [rigged, {check: self.life, at_least: {of: rival.life, plus: 1}}]}
        then:
          - gain: {tally: stake}
          - finish: won
      - gain: {tally: stake}
        who: rival
      - finish: lost
"""


@pytest.mark.parametrize(
    ("target", "inputs", "tallies", "status"),
    [
        ("foe", "", [1, 0, 0, 0], "shiny"),
        ("far", "", [0, 0, 0, 1], "muddy"),
        ("far", "stake: {of: self.energy, plus: 2}, rigged: true", [7, 0, 0, 0], "shiny"),
    ],
)
def test_a_procedure_takes_inputs_and_stops_at_its_outcome(target, inputs, tallies, status):
    outcomes = "{won: [{give: shiny}], lost: [{give: muddy}]}"
    table = after(f"{{run: contest, with: {{rival: target, {inputs}}}, outcomes: {outcomes}}}", CONTEST, target=target)
    assert (table.each("tally"), table.held()) == (tallies, {status: 1})


def test_finishing_inside_a_loop_ends_the_procedure_and_not_its_caller():
    rules = "procedures: {once: {outcomes: [done], do: [{repeat: 5, do: [{gain: {tally: 1}}, {finish: done}]}]}}"
    assert after("{repeat: 2, do: [{run: once}]}, {gain: {tally: 10}}", rules).stat("tally") == 12


def test_a_rolled_input_is_rolled_once():
    rules = "procedures: {twice: {inputs: {n: {type: number}}, do: [{gain: {tally: n}}, {gain: {tally: n}}]}}"
    table = after("{run: twice, with: {n: {roll: d6, named: luck}}}", rules, rolls={"luck": [2, 5]})
    assert table.stat("tally") == 4


def test_a_procedure_takes_a_status_a_term_a_cell_and_a_piece_with_a_pool():
    rules = """
    kinds: {elements: {is: term}}
    elements: {fire: {values: {guard: aim}}, water: {values: {guard: armour}}}
    procedures:
      ritual:
        inputs:
          dirt: {type: status, tagged: dirty}
          element: {type: term, kind: elements}
          place: {type: cell}
          donor: {type: piece, uses: energy}
        do:
          - clear: dirt
          - set: {tally: {of: self.element.guard, plus: donor.energy}}
          - move: self
            to: place
    """
    inputs = "{dirt: dusty, element: fire, place: cell, donor: self}"
    ahead = "{cells: any, within: {range: 2, line: forward}}"
    steps = f"{{for_each: {ahead}, as: cell, do: [{{run: ritual, with: {inputs}}}]}}"
    table = after(steps, rules, me="golem 1 c3 dusty muddy")
    assert (table.held(), table.stat("tally"), table.at("me")) == ({"muddy": 1}, 55, "c5")


@pytest.mark.parametrize(("role", "expected"), [("actor", [1, 0, 10, 0]), ("target", [11, 0, 0, 0])])
def test_a_status_waits_for_an_outcome_in_one_role(role, expected):
    trigger = f"{{when: contest.won, role: {role}, do: [{{gain: {{tally: 10}}, who: other}}]}}"
    rules = f"statuses: {{keen: {{triggers: [{trigger}]}}}}"
    pieces = {"me": "golem 1 c3 keen", "foe": "scout 2 d3 keen"}
    assert after("{run: contest, with: {rival: target}}", CONTEST, rules, **pieces).each("tally") == expected


@pytest.mark.parametrize("loop", ["for_each: {pieces: any}", "chain: self, as: one, jumps: 3, to: {pieces: any}"])
def test_finishing_stops_a_visit_part_way(loop):
    body = "[{gain: {tally: 1}}, {finish: done}]"
    rules = f"procedures: {{once: {{outcomes: [done], do: [{{{loop}, do: {body}}}]}}}}"
    assert after("{run: once, outcomes: {done: [{gain: {tally: 10}}]}}", rules).stat("tally") == 11


def test_a_visited_status_can_be_passed_to_a_procedure():
    rules = "procedures: {wash: {inputs: {dirt: {type: status, tagged: dirty}}, do: [{clear: dirt}]}}"
    steps = "{for_each: {statuses: self, tagged: dirty}, as: one, do: [{run: wash, with: {dirt: one}}]}"
    assert after(steps, rules, me="golem 1 c3 muddy shiny dusty").held() == {"shiny": 1}


HEXES = """
procedures:
  inflict:
    inputs: {victim: {type: piece}, hex: {type: status}}
    do: [{give: hex, who: victim, stacks: 2}]
  pass_on:
    inputs: {ill: {type: status}}
    do: [{run: inflict, with: {victim: self, hex: ill}}]
statuses: {fog: {held_by: board}}
"""


def test_a_procedure_gives_the_status_that_it_is_handed():
    table = after("{run: inflict, with: {victim: target, hex: dusty}}, {run: pass_on, with: {ill: muddy}}", HEXES)
    assert (table.held("foe"), table.held()) == ({"dusty": 2}, {"muddy": 2})
    assert text_of("procedure", "inflict", HEXES) == "The victim gains 2 stacks of the hex."
    given = {one.target.id for one in table.match.game.rules.mentions if one.word == "give"}
    assert given == {"dusty", "muddy"}


def test_a_status_that_a_procedure_will_give_must_be_a_pieces():
    assert "held by the board" in problem(HEXES, *trial("do: [{run: pass_on, with: {ill: fog}}]")).message


def test_statuses_that_are_visited_can_be_given_to_another_piece():
    spread = "{for_each: {statuses: self, tagged: dirty}, as: ill, do: [{give: ill, who: target}]}"
    assert after(spread, me="golem 1 c3 muddy shiny dusty").held("foe") == {"muddy": 1, "dusty": 1}


def test_an_outcome_that_is_a_verb_is_said_as_one():
    procedure = "procedures: {bluff: {outcomes: [stands, fails], do: [{finish: fails}]}}"
    files = (*trial("do: [{run: bluff, outcomes: {fails: [{gain: {tally: 1}}]}}]"), procedure)
    assert "If the Bluff fails, " in text_of("ability", "trial", *files)
    assert text_of("procedure", "bluff", *files) == "The Bluff fails."
    assert "The Bluff fails." in [event.text for event in Table(*files).do().match.log()]
