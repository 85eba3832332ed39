"""What the deciding team may do, asked before it acts."""

from typing import NamedTuple

from rulewright.language.core.selecting import Selector
from rulewright.machine.board.geometry import cell_in
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.decisions import acting
from rulewright.play.action import Action, Choice, IllegalAction
from rulewright.play.explain.guessing import guesses
from rulewright.play.explain.refusals import explain, explain_no_choice
from rulewright.play.name_table import NameTable


class Offer(NamedTuple):
    piece: str | None
    ability: str
    why_not: str | None


class Question(NamedTuple):
    """An action's next choice, with each value that can lead to a legal action. None leaves an optional one out."""

    name: str
    choice: Selector
    values: list[Choice]


def allowed(action: Action, state: State, name_table: NameTable, *, whole: bool) -> list[int]:
    """Its numbers, which are left in the registers. Raises `IllegalAction` if it is refused."""
    numbers = name_table.numbers(action, whole)
    state.load(numbers)
    if refusal := name_table.assembly.program.partial_refusal(state, len(numbers) - layout.CHOICE):
        raise IllegalAction(explain(refusal, action, numbers, state, name_table))
    return numbers


def offers_in(state: State, name_table: NameTable) -> list[Offer]:
    """The game must not be over."""
    program, ids, team = name_table.assembly.program, name_table.assembly.ids["ability"], state.get(layout.DECIDER)
    act = program.act(state)
    starts = [
        Action(name, ids[ability])
        for name, record in name_table.records.items()
        if state.get(record + layout.TEAM) == team and state.get(record + layout.PRESENT)
        for ability in program.world.loadout(state, record).abilities
        if act.modes[ability] != acting.BARRED
    ]
    starts += [Action(None, ids[ability.index]) for ability in act.team_abilities]
    if act.stop is not None and act.may_stop(state):
        starts.append(Action(None, ids[act.stop.index]))
    return [Offer(start.piece, start.do, _why_not_begin(start, state, name_table)) for start in starts]


def _why_not_begin(start: Action, state: State, name_table: NameTable) -> str | None:
    assembly = name_table.assembly
    try:
        numbers = allowed(start, state, name_table, whole=False)
    except IllegalAction as refusal:
        return str(refusal)
    if assembly.program.abilities[numbers[layout.ABILITY]].can_finish(state, 0):
        return None
    guess = next(guesses(state, assembly, state.get(layout.DECIDER), 1)) if assembly.program.secrets else state
    return explain_no_choice(start, guess, name_table)


def next_choice(action_so_far: Action, state: State, name_table: NameTable) -> Question | None:
    assembly, numbers = name_table.assembly, allowed(action_so_far, state, name_table, whole=False)
    level, choices = len(numbers) - layout.CHOICE, assembly.rules.abilities[action_so_far.do].choose
    if level == len(choices):
        return None
    name, choice = list(choices.items())[level]
    values = assembly.program.abilities[numbers[layout.ABILITY]].options(state, level)
    return Question(name, choice, [name_table.value(choice, number) for number in values])


def path_of(action: Action, state: State, name_table: NameTable, *, with_start: bool) -> list[str]:
    assembly, numbers = name_table.assembly, allowed(action, state, name_table, whole=True)
    secrets, team = assembly.program.secrets, state.get(layout.DECIDER)
    if secrets and secrets.unseen_pieces(state, team):  # a way round a piece would show where it is
        state = next(guesses(state, assembly, team, 1))
        state.load(numbers)
        if assembly.program.refusal(state):
            return []
    for walk in filter(None, map(assembly.lowering.walks.get, assembly.rules.abilities[action.do].do.all)):
        if walk.aim.reach(state).path is not None:
            cells = [cell_in(state, ~walk.piece)] * with_start + walk.route(state, cell_in(state, walk.cell_ref))
            return [assembly.board.cells[cell].name for cell in cells]
    return []
