"""Each of the machine's notes is decoded as itself, and a word can tell of its own step."""

from fractions import Fraction

import pytest
from tests.english.helpers import proving_ground
from tests.language.sandbox import Table, trial

from rulewright import Action
from rulewright.language.core.reports import Report
from rulewright.language.words.board_steps import Swap
from rulewright.machine.core import notes
from rulewright.machine.nodes import amounts
from rulewright.play.explain.happenings import decoded

FLAGS = {
    "PASSED",
    "ROLLS_UNDER",
    "CERTAIN",
    "TOTALLED",
    "FIRST_ROLL",
    "REROLL",
    "EXTRA_ROLL",
    "WORKINGS",
    "FIRST_REPORT",
}
KINDS = {name: kind for name, kind in vars(notes).items() if name.isupper() and name not in FLAGS}


def test_each_kind_of_note_has_its_own_number_and_is_decoded():
    assert len(set(KINDS.values())) == len(KINDS)
    assembly = proving_ground().start("card_table").assembly
    heard = [(kind, 0 if kind >= notes.CARD_MOVED else -1, 0, 0, "") for kind in KINDS.values()]
    assert len(decoded(heard, assembly)) == len(KINDS)


@pytest.mark.parametrize("kind", [max(KINDS.values()) + 1, notes.FIRST_REPORT + 10_000])
def test_an_unknown_note_is_never_told_as_something_else(kind):
    with pytest.raises(ValueError, match=f"kind {kind}"):
        decoded([(kind, 182, 0, 0, "")], Table().match.assembly)


@pytest.mark.skipif(not amounts.__file__.endswith(".py"), reason="a compiled node cannot be extended in Python")
def test_a_word_gets_a_line_and_odds_from_its_report_alone(monkeypatch):
    from rulewright.machine.core.state import Step

    class Salute(Step):
        def __init__(self, kind, piece):
            self.kind, self.piece = kind, piece

        def run(self, state):
            state.note(self.kind, state.registers[self.piece], 0, 2, "")
            return 0

    report = Report("saluted", ("holder", "cell", "number"), "{} salutes {} {} times.".format)
    monkeypatch.setattr(Swap, "lower", lambda word, to: Salute(to.report(report), to.held[word.swap]))
    table = Table(*trial("do: [{test: d6, named: nerve, at_least: 5, then: [{swap: self, with: self}]}]"))
    assert table.match.odds(Action("me", "trial")).events == {"me salutes a1 2 times.": Fraction(1, 3)}
    told = table.do(rolls={"nerve": 6}).match.log()[-1]
    assert (told.kind, told.text, told.piece, told.cell, told.amount) == (
        "saluted",
        "me salutes a1 2 times.",
        "me",
        "a1",
        2,
    )
