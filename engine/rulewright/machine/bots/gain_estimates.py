"""What actions on pieces were found to gain earlier in a game, so that a poor one need not be tried every turn."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.gain_cache import GainCache
from rulewright.machine.bots.shortlist import Shortlist
from rulewright.machine.core.layout import ACTION_WIDTH, CHOICE, CLASS, END, NOTHING, PIECES, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros
from rulewright.machine.decisions.program import Program

KEY_MASK: Final[i64] = 0xFFF_FFFF_FFF


class GainEstimates(GainCache):
    """One holds while nothing changes about the action's pieces but their cells, no piece comes or goes, and no team's
    record changes."""

    def __init__(self, program: Program) -> None:
        super().__init__()
        self.program: Final = program
        self.world: Final = program.world
        self.marks = zeros(0)  # by record: a number that stands for what is in it
        self.end: i64 = 0  # of the records that were there to be looked at
        self.shared: i64 = 0

    def look_at(self, state: State) -> None:
        world, data = self.world, state.data
        if len(self.marks) < len(data):
            self.marks = zeros(2 * len(data))
        self.end, self.shared = data[END], data[PIECES]
        for team in range(world.teams + 1):
            self.shared = self._mixed(state, world.team_record(team), self.shared)
        for slot in range(world.roster(0), world.roster(0) + data[PIECES]):
            self.marks[data[slot]] = self._mixed(state, data[slot], 0)

    def _mixed(self, state: State, record: i64, mark: i64) -> i64:
        data = state.data
        for slot in range(record + CLASS, record + self.world.stride):
            mark = (mark * 33 + (data[slot] & KEY_MASK)) & KEY_MASK
        return mark

    def _mark(self, piece: i64) -> i64:
        return self.marks[piece] if piece < self.end else ZERO

    def key_of(self, actions: Shortlist, index: i64, key: i64) -> i64:
        """Given the action's own key. It is 0 for an action that chooses no piece."""
        choices = self.program.abilities[actions.ability(index)].choices
        is_on_piece = False
        for level in range(len(choices)):
            piece = actions.buffer[index * ACTION_WIDTH + CHOICE + level]
            if choices[level].of_pieces and piece != NOTHING:
                is_on_piece = True
                key = (key * 8_191 + self._mark(piece)) & KEY_MASK
        return (key * 8_191 + self._mark(actions.piece(index)) * 31 + self.shared) & KEY_MASK if is_on_piece else ZERO
