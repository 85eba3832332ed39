"""Tables to look a number up in."""

import pytest
from tests.language.sandbox import after, problem, text_of, trial

from rulewright import Placement

TABLES = """
terms: {fire: {}, frost: {}}
pieces:
  axe: {slot: weapon, tags: [chopping]}
  knight: {slots: [weapon]}
tables:
  matchups:
    rows:
      chopping: {scout: 7}
      golem: {scout: 2, golem: 1}
      knight: {scout: 5}
    default: 3
  resistance:
    rows:
      fire: {golem: 50%, scout: 150%}
  steps:
    rows: {"-1": 9, 0-2: 1, 3: 4, 5+: 6}
procedures:
  burn:
    inputs: {sort: {type: term}}
    do: [{gain: {tally: {look_up: resistance, row: sort, column: self}}}]
"""


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("{look_up: matchups, row: self, column: target}", 2),
        ("{look_up: matchups, row: self, column: self}", 1),
        ("{look_up: matchups, row: target, column: self}", 3),
        ("{look_up: matchups, row: knight, column: golem}", 3),
        ("{of: 5, times: {look_up: resistance, row: fire, column: target}}", 7),
        ("{of: 5, times: {look_up: resistance, row: fire, column: self}, round: up}", 3),
        ("{of: 5, times: {look_up: resistance, row: frost, column: self}}", 5),
        *((f"{{look_up: steps, row: {key}}}", value) for key, value in {-1: 9, 2: 1, 3: 4, 4: 0, 900: 6}.items()),
        ("{look_up: steps, row: {of: self.tally, plus: 3}}", 4),
    ],
)
def test_a_number_is_looked_up(amount, expected):
    assert after(f"{{gain: {{tally: {amount}}}}}", TABLES).stat("tally") == expected


def test_a_term_that_is_passed_in_picks_its_row():
    assert after("{run: burn, with: {sort: fire}}", TABLES).stat("tally") == 50


@pytest.mark.parametrize(("cards", "expected"), [((), 5), (("axe",), 7)])
def test_a_piece_takes_the_first_heading_that_fits_it_or_its_cards(cards, expected):
    steps = "{gain: {tally: {look_up: matchups, row: self, column: target}}}"
    assert after(steps, TABLES, me=Placement("me", "knight", 1, "c3", cards=cards)).stat("tally") == expected


def test_a_patch_changes_one_entry():
    patch = "patch: {tables: {matchups: {rows: {golem: {scout: {plus: 10}}}}}}"
    assert after("{gain: {tally: {look_up: matchups, row: self, column: target}}}", TABLES, patch).stat("tally") == 12


def test_the_text_gives_every_entry():
    assert "Fire gives 50% for Golem, 150% for Scout" in text_of("table", "resistance", TABLES)


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("{golem: {scoot: 1}}", "`scoot` is no number, tag"),
        ("{golem: {scout: 1}, scout: 2}", "all with columns"),
        ("{}", "needs rows"),
        ("{1-3: 1, 3+: 2}", "overlap"),
        ("{5-2: 1}", "no range"),
        ("{golem: 50%, scout: 2}", "table of percentages"),
        ("{golem: lots}", "not a whole number"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(rows, told):
    assert told in problem(f"tables: {{odd: {{rows: {rows}}}}}").message


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("matchups, row: self", "has columns"),
        ("steps, row: 1, column: self", "has no columns"),
        ("resistance, row: self, column: fire", "no row of `resistance` is headed by the id or tag of any piece"),
        ("resistance, row: fier, column: self", "called `fier`"),
        ("matchups, row: 3, column: self", "this is a number"),
    ],
)
def test_a_look_up_that_makes_no_sense_is_refused(keys, told):
    assert told in problem(*trial(f"do: [{{gain: {{tally: {{look_up: {keys}}}}}}}]"), TABLES).message
