"""The question that a match is waiting on."""

from dataclasses import dataclass

from rulewright.machine.core.state import State
from rulewright.machine.decisions.questions import Question
from rulewright.play.explain.happenings import Reported
from rulewright.play.explain.narrator import Narrator
from rulewright.play.name_table import NameTable


@dataclass(frozen=True)
class Asked:
    team: int
    piece: str | None
    """The piece that is asked; None if the team is."""
    by: str | None
    """The piece whose ability or status asks, if any."""
    secret: bool
    """Whether the answer stays hidden until the others have chosen too."""
    text: str
    ability: str | None = None
    """The ability that is being answered, if one asks."""


def asked_in(state: State, name_table: NameTable) -> Asked | None:
    question = state.question
    if not isinstance(question, Question):
        return None
    ask, names = question.ask, name_table.names
    numbers = (question.team, question.piece, question.asker)
    told = Reported(name_table.assembly.lowering.reports[ask.wording.asked], numbers)
    text = str(Narrator(name_table, state, 0, None).event(told))
    return Asked(
        question.team, names.get(question.piece), names.get(numbers[2]), ask.together, text, told.report.ability
    )
