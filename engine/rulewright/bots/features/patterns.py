"""Features of pieces taken together: neighbours, rows, and chains between regions.

Rows and chains cost too much to watch in every game. They are watched where they tell winners from losers at the end
of random games, however the rules spell them.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product
from math import sqrt

from rulewright.bots.doublings import doublings
from rulewright.bots.features.base import Feature, PartFeatures, guessed
from rulewright.bots.features.geography import MOST_REGIONS, Geography
from rulewright.bots.training import Pattern
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.board.tables import Board
from rulewright.machine.bots.value.cell_groups import CellGroups
from rulewright.machine.bots.value.chains import CUT_OFF, Chain
from rulewright.machine.bots.value.terms import Part, Terms
from rulewright.machine.bots.value.valuation import verdict
from rulewright.machine.core import layout
from rulewright.machine.core.state import State

MOST_CELLS = 700
ROW_LENGTHS = range(3, 7)
FEWEST_ENDINGS = 4  # won, and as many lost
MOST_CHAINS = 3  # for a team


def rows_of(board: Board, length: int) -> list[list[int]]:
    steps = [(1, 0), (0, 1), (1, -1), *[(1, 1)] * (not board.is_hex)]
    starts = product(range(board.size), steps)
    rows = ([int(board.step(cell, across * far, up * far)) for far in range(length)] for cell, (across, up) in starts)
    return [row for row in rows if layout.NOTHING not in row]


def _teams_on(state: State, size: int) -> list[int]:
    return [state.get(state.get(layout.CELLS + cell) + layout.TEAM) for cell in range(size)]


def _region(assembly: Assembly, name: str, team: int) -> list[int]:
    return list(assembly.lowering.regions[name].by_team[team].cells)


def _sign(wins: list[bool], losses: list[bool]) -> int:
    """1 if nearly all winners have the pattern and few losers do, -1 for the reverse, and otherwise 0."""
    if min(len(wins), len(losses)) < FEWEST_ENDINGS:
        return 0
    won, lost = sum(wins) / len(wins), sum(losses) / len(losses)
    return 1 if won >= 0.9 and lost <= 0.4 else -1 if lost >= 0.9 and won <= 0.4 else 0


def find_patterns(assembly: Assembly, endings: Sequence[State]) -> tuple[Pattern, ...]:
    """`endings` are the last positions of some games."""
    board, teams = assembly.program.world.board, range(1, assembly.lowering.teams + 1)
    if board.size > MOST_CELLS:
        return ()
    cells = {state: _teams_on(state, board.size) for state in endings}

    def sign(has: Callable[[State, int], bool], among: Sequence[int]) -> int:
        judged = [(verdict(state, team), state, team) for state in endings for team in among]
        return _sign(*([has(state, team) for one, state, team in judged if one * way > 0] for way in (1, -1)))

    def has_row(rows: list[list[int]], state: State, team: int) -> bool:
        teams_on = cells[state]
        return any(teams_on[row[0]] == team and all(teams_on[cell] == team for cell in row) for row in rows)

    def is_joined(chain: Chain, state: State, _team: int) -> bool:
        return not chain.distance(state, 1)

    signs = {length: sign(partial(has_row, rows_of(board, length)), teams) for length in ROW_LENGTHS}
    found = [Pattern(way, length=length) for length, way in signs.items() if way][-1:]
    names, no_terms = list(assembly.lowering.regions)[:MOST_REGIONS], Terms(lambda _key, _index: [], [])
    for team in teams:
        chains = []
        for ends in combinations(names, 2):
            one, other = (_region(assembly, name, team) for name in ends)
            if len(set(one) & set(other)) <= 1:
                way = sign(partial(is_joined, Chain(no_terms, 0, board, team, one, other)), [team])
                chains += [Pattern(way, team=team, ends=ends)] * abs(way)
        found += chains[:MOST_CHAINS]
    return tuple(found)


def features_of(pattern: Pattern, assembly: Assembly, geography: Geography) -> PartFeatures:
    return Rows(pattern, assembly, geography) if pattern.length else Chains(pattern, assembly, geography)


class Rows:
    """A row counts while only one team has pieces in it: by how many or, with one cell to go, by which that is."""

    def __init__(self, pattern: Pattern, assembly: Assembly, geography: Geography) -> None:
        self._sign, self._full, self._geography = pattern.sign, pattern.length, geography
        self._board, self._teams = assembly.program.world.board, assembly.lowering.teams
        self._rows, self._width = rows_of(self._board, self._full), 2 * self._full * (self._teams + 1)
        self.length = len(self._rows) * self._width

    def _code(self, row: tuple[int, ...]) -> int:
        team, count = max(row), len(row) - row.count(0)
        if not team or row.count(team) < count or count == self._full:
            return 0
        return 2 * self._full * team + (self._full + row.index(0) if count == self._full - 1 else count)

    def part(self, terms: Terms, block: int) -> Part:
        codes = [self._code(row[::-1]) for row in product(range(self._teams + 1), repeat=self._full)]
        return CellGroups(terms, block, self._board.size, self._teams, self._rows, codes, self._width)

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        number, code = divmod(index, self._width)
        team, count = divmod(code, 2 * self._full)
        return ((team, feature) for feature in self._features(self._rows[number], team, count))

    def _features(self, row: list[int], team: int, count: int) -> Iterator[Feature]:
        xs, ys, missing = self._board.xs, self._board.ys, max(1, self._full - count)
        size = 1 / 4 ** (missing - 1)
        yield from guessed(("row", missing), self._sign * 0.3 * size)
        yield Feature(("row", missing), size, 0.3)
        yield Feature(("row", missing, "along", abs(xs[row[1]] - xs[row[0]]), abs(ys[row[1]] - ys[row[0]])), size, 0.2)
        if count >= self._full:
            gap = row[count - self._full]
            yield Feature(("gap", "line", ys[gap], team), 1, 0.3)
            yield Feature(("gap", "ring", self._geography.ring(gap)[0]), 1, 0.1)


class Chains:
    def __init__(self, pattern: Pattern, assembly: Assembly, geography: Geography) -> None:
        self._pattern, self._assembly, self._far = pattern, assembly, 2 * geography.span + 2
        self.length = 2 * (int(CUT_OFF) + 1)

    def part(self, terms: Terms, block: int) -> Part:
        team = self._pattern.team
        starts, ends = (_region(self._assembly, name, team) for name in self._pattern.ends)
        return Chain(terms, block, self._assembly.program.world.board, team, starts, ends)

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        kind, distance = divmod(index, int(CUT_OFF) + 1)
        distance = min(distance, self._far)
        found = [
            *guessed(("chain", kind), -self._pattern.sign * 0.25 * distance),
            Feature(("chain", kind, "root"), -sqrt(distance), 0.5),
            Feature(("chain", kind, "step", int(2 * doublings(distance))), 1, 0.3),
        ]
        return ((self._pattern.team, feature) for feature in found)


class Neighbours:
    """For a game whose pieces stay where they are put: what stands beside each, by where on the board the two are."""

    def __init__(self, assembly: Assembly, geography: Geography) -> None:
        self._teams, self._geography, touching = assembly.lowering.teams, geography, assembly.board.neighbours
        self._size, self._width = len(touching), (self._teams + 1) ** 2
        self._pairs = [[cell, other] for cell in range(self._size) for other in touching[cell] if other > cell]
        self.length = len(self._pairs) * self._width

    def part(self, terms: Terms, block: int) -> Part:
        return CellGroups(terms, block, self._size, self._teams, self._pairs, list(range(self._width)), self._width)

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        number, code = divmod(index, self._width)
        second, first = divmod(code, self._teams + 1)
        rings = [self._geography.ring(cell)[0] for cell in self._pairs[number]]
        for team, other, where in ((first, second, rings), (second, first, rings[::-1])):
            if team and other in (0, team):
                whose = "own" if other else "empty"
                yield team, Feature(("beside", whose), 1 / 8, 0.3)
                yield (
                    team,
                    Feature(("beside", whose, *(sorted(where) if other else where)), 1 / (1 + bool(other)), 0.15),
                )
