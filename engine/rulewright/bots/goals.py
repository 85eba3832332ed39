"""Finds the cells where a piece wins or gains just by standing, or else where it can bring in others, or else where
what it must destroy lies. They draw it on, the more strongly the nearer it is."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf
from statistics import median

from rulewright.board.topology import Board
from rulewright.bots.appraisal import MOST_KINDS, Appraisal, Kind
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.value.valuation import PIECE, verdict
from rulewright.machine.core import layout
from rulewright.machine.core.state import State

GOAL = 60  # in percent of a typical piece
FEW = 1 / 8  # of the cells


def _steps_to(board: Board, goals: Sequence[int]) -> list[int]:
    """From each cell to the nearest goal, by way of neighbours. Where there is no way, one more than the longest."""
    steps, edge = dict.fromkeys(goals, 0), list(goals)
    for cell in edge:
        for other in board.neighbours[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                edge.append(other)
    return [steps.get(cell, steps[edge[-1]] + 1) for cell in range(len(board.cells))]


class Goals:
    def __init__(self, assembly: Assembly, appraisal: Appraisal) -> None:
        self._assembly, self._appraisal, self._world = assembly, appraisal, assembly.program.world
        self._rules, self._to, self._program = assembly.rules, assembly.lowering, assembly.program

    def found(self) -> Iterator[tuple[tuple[int, int], list[float]]]:
        """For a class and a team, what it is worth for such a piece to stand on each cell."""
        cells = range(self._world.size)
        free = [cell for cell in cells if not self._appraisal.start.get(layout.CELLS + cell)]
        if self._world.board.depth or not free:
            return
        kinds = [self._appraisal.kind_of(cell) for cell in cells]
        samples = {kinds[cell]: cell for cell in (*cells, *free)}
        tried = samples if 1 < len(samples) <= MOST_KINDS else {}
        for (index, team), (start, piece) in self._appraisal.samples.items():
            gains = {kind: self._standing_gain(start, piece, cell, free) for kind, cell in tried.items()}
            usual = median([gain for kind in kinds if (gain := gains.get(kind, 0)) > -inf] or [0])
            if goals := [cell for cell in cells if gains.get(kinds[cell], 0) > usual + 0.02]:
                worths = self._pull_to(goals)
                for cell in goals:
                    worths[cell] += min(gains[kinds[cell]] - usual, GOAL / 100)
                yield (index, team), worths
            elif index in self._appraisal.walkers and (posts := self._posts(start, piece, kinds, tried)):
                yield (
                    (index, team),
                    [pull + GOAL / 100 * (cell in posts) for cell, pull in enumerate(self._pull_to(posts))],
                )
            elif index in self._appraisal.walkers and (lairs := self._lairs(team)):
                yield (index, team), self._pull_to(lairs)

    def _pull_to(self, goals: list[int]) -> list[float]:
        away = _steps_to(self._assembly.board, goals)
        nearness = [1 - steps / max(1, *away) for steps in away]
        return [GOAL / 100 * near * near for near in nearness]

    def _posts(self, start: State, piece: int, kinds: list[Kind], samples: dict[Kind, int]) -> list[int]:
        """The cells from which a piece can bring in others, if they are few. One that strayed would never do so."""
        names, here = self._assembly.ids["ability"], int(start.get(piece + layout.AT))
        summoning = {
            one
            for one in self._world.loadout(start, piece).abilities
            if any(ref.role == "piece" for ref in self._rules.abilities[names[one]].all_facts().gives)
        }
        if not summoning or not samples:
            return []
        offers = self._appraisal.offers(start, piece, [*(samples | {kinds[here]: here}).values()])
        allowed = {kinds[cell] for cell, abilities in offers.items() if summoning.intersection(abilities)}
        posts = [cell for cell, kind in enumerate(kinds) if kind in allowed]
        return posts if len(posts) <= FEW * len(kinds) else []

    def _lairs(self, team: int) -> list[int]:
        """The cells of the pieces that an enemy cannot lose, and that will not come to the team."""
        start, appraisal, found = self._appraisal.start, self._appraisal, []
        for piece in appraisal.pieces if self._program.scripts[team] is None else ():
            index, owner = start.get(piece + layout.CLASS), start.get(piece + layout.TEAM)
            waits = index not in appraisal.walkers or self._program.scripts[owner] is not None
            if waits and index in appraisal.crucial and not self._world.sides.friends[team] >> owner & 1:
                found.append(int(start.get(piece + layout.AT)))
        return found

    def _standing_gain(self, start: State, piece: int, cell: int, free: list[int]) -> float:
        state, world, team = self._appraisal.copy(start), self._world, start.get(piece + layout.TEAM)
        if (other := state.get(layout.CELLS + cell)) not in (0, piece):
            world.move(state, other, min(free, key=lambda spare: world.board.distance(spare, cell)))
        # What a script's pieces do to this one depends on the cell, and not on its kind
        worth = self._appraisal.points if world.sides.scripted else self._appraisal.material
        before = worth(state, team)
        world.move(state, piece, cell)
        allowances = [self._to.stats[name].slot for name, stat in self._rules.stats.items() if stat.allowance]
        for _ in range(world.teams + 1):
            # So that a round in which each acts comes to an end
            for holder, field in product(self._appraisal.pieces, allowances):
                state.put(holder + field, 0)
            self._program.run_from(state, state.get(layout.PC) + 1)
        if world.ground.slot and state.get(world.ground.slot + cell) != start.get(world.ground.slot + cell):
            return -inf  # it has claimed the cell or used it up, and need not stay
        return int(verdict(state, team)) / int(PIECE) + worth(state, team) - before
