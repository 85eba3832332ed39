"""Tests of a cell's terrain and owner, and steps that change them."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.ground import OWNER_BITS, Ground
from rulewright.machine.board.places import PlacedCells
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import NOTHING, ZERO
from rulewright.machine.core.state import Amount, Effect, State
from rulewright.machine.model.footing import Footing
from rulewright.machine.nodes.selectors import Filter


class _Land(CellSet):
    """The cells of some terrains, while the ground has that digest."""

    def __init__(self, cells: list[int], digest: i64) -> None:
        super().__init__(cells)
        self.digest: Final = digest


class OfTerrain(Filter):
    def __init__(self, ground: Ground, wanted: list[int]) -> None:
        self.ground: Final = ground
        self.wanted: Final = vec[i64](wanted)
        self.known: _Land | None = None

    def passes(self, state: State, value: i64) -> bool:
        return self.wanted[self.ground.terrain(state.data, value)] != 0

    def narrows(self) -> bool:
        return True

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        digest, known = self.ground.digest(state.data), self.known
        if known is None or known.digest != digest:
            known = self.known = _Land(
                [cell for cell in range(self.ground.board.size) if self.passes(state, cell)], digest
            )
        return cells & known.word(word)


class OwnedBy(Filter):
    """`owners` has, for each team that may ask, a bit for each owner that passes."""

    def __init__(self, ground: Ground, owners: list[int], you: i64) -> None:
        self.ground: Final = ground
        self.owners: Final = vec[i64](owners)
        self.you: Final = you

    def passes(self, state: State, value: i64) -> bool:
        return self.owners[state.registers[self.you]] >> self.ground.owner(state.data, value) & 1 != 0


class MovesBy(Filter):
    def __init__(self, footing: Footing, way: i64) -> None:
        self.footing: Final = footing
        self.way: Final = way

    def passes(self, state: State, value: i64) -> bool:
        return self.footing.ways(state, value) & self.way != 0


class Cover(Amount):
    def __init__(self, ground: Ground, start: i64, end: i64) -> None:
        self.ground: Final = ground
        self.start: Final = start
        self.end: Final = end

    def value(self, state: State) -> i64:
        return self.ground.cover_from(state.data, cell_in(state, self.start), cell_in(state, self.end))


class ChangeGround(Effect):
    """Gives some cells a terrain or, if that is NOTHING, the team in a register as their owner: nobody, if that is
    NOTHING too. Each change is told by a note of the kind `told`."""

    def __init__(self, ground: Ground, place: PlacedCells, terrain: i64, you: i64, told: i64) -> None:
        self.ground: Final = ground
        self.place: Final = place
        self.terrain: Final = terrain
        self.you: Final = you
        self.told: Final = told

    def measure(self, state: State) -> i64:
        return cell_in(state, self.place.key)

    def apply(self, state: State, measured: i64) -> i64:
        ground = self.ground
        for cell in self.place.sets[measured].cells:
            terrain, owner = self.terrain, ground.owner(state.data, cell)
            if terrain == NOTHING:
                terrain = ground.terrain(state.data, cell)
                owner = ZERO if self.you == NOTHING else state.registers[self.you]
            if state.get(ground.slot + cell) != terrain << OWNER_BITS | owner:
                ground.change(state, cell, terrain, owner)
                if state.watched:
                    state.note(self.told, cell, owner, 0, "")
        return 0


class TerrainNumber(Amount):
    """`numbers` has one for each terrain, with the plain cell first."""

    def __init__(self, ground: Ground, cell_ref: i64, numbers: list[int]) -> None:
        self.ground: Final = ground
        self.cell_ref: Final = cell_ref
        self.numbers: Final = vec[i64](numbers)

    def value(self, state: State) -> i64:
        return self.numbers[self.ground.terrain(state.data, cell_in(state, self.cell_ref))]
