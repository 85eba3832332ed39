"""A first guess at what it is worth to own a cell, in a game whose rules ask who does."""

from collections.abc import Iterator
from contextlib import suppress

from rulewright.bots.appraisal import Appraisal
from rulewright.bots.features.geography import Geography
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.shortlist import WALKS, Shortlist
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State

ONE_CELL, ALL_CELLS = 0.4, 5  # in pieces, at most
MOST_TRIES = 12


def claim_worths(assembly: Assembly, appraisal: Appraisal, geography: Geography) -> dict[str, float]:
    """By terrain: those that a piece can claim from where it stands, or else all."""
    world, start, cells = assembly.program.world, appraisal.start, dict[str, list[int]]()
    for cell in range(world.size):
        cells.setdefault(geography.terrain(cell), []).append(cell)
    ours = [one for (_, team), one in appraisal.samples.items() if team == start.get(layout.DECIDER)]
    claimed = []
    for terrain, own in cells.items():
        free = [cell for cell in own if not start.get(layout.CELLS + cell) and not world.ground.owner(start.data, cell)]
        with suppress(RulesError):  # the rules need not make sense of a piece that is put just anywhere
            trials = (after for cell in free[:1] for one in ours for after in _after(assembly, appraisal, *one, cell))
            if any(world.ground.owner(after.data, free[0]) for after in trials):
                claimed.append(terrain)
    count = sum(len(cells[terrain]) for terrain in claimed or cells)
    return dict.fromkeys(claimed or cells, min(ONE_CELL, ALL_CELLS / count))


def _after(assembly: Assembly, appraisal: Appraisal, start: State, piece: int, cell: int) -> Iterator[State]:
    """A piece has come to a cell; then each thing that it may do there."""
    program, state = assembly.program, appraisal.copy(start)
    if not appraisal.is_deciding(state) or not program.world.can_stand(state, piece, cell):
        return
    state.assumes_answers = True
    program.world.move(state, piece, cell)
    program.world.settle(state)
    yield state
    actions = Shortlist(appraisal.traits, state.dice.random)
    actions.list_for(state, program.act(state), piece, 0)
    deeds = [index for index in range(actions.count) if not appraisal.traits[actions.ability(index)] & WALKS]
    for index in deeds[:MOST_TRIES]:
        if after := appraisal.tried(state, actions, index):
            yield after
