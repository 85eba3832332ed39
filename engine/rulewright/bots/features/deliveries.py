"""A first guess at where a piece should head in order to score, perhaps by way of a place where it gains a mark.

Play may never come to such a goal by chance, and then nothing could be learnt. So each kind of piece is tried on each
kind of cell, with each mark and with none, to see which of its actions score and which give a mark.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import fsum

from rulewright.bots.appraisal import MOST_KINDS, Appraisal
from rulewright.bots.features.geography import Geography
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.foresight import Foresight
from rulewright.machine.bots.shortlist import WALKS, Shortlist
from rulewright.machine.bots.value.valuation import verdict
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State

Mark = tuple[str, str]
"""`stat` or `status`, and its id."""

NO_MARK: Mark = ("", "")
JOURNEY_SHARE = 0.7  # of the points at its end, that a whole journey is worth
LARGEST_GAIN = 1.0


def give_mark(assembly: Assembly, state: State, piece: int, mark: Mark) -> None:
    (part, name), to = mark, assembly.lowering
    if part == "status":
        assembly.program.world.hold(state, piece, to.statuses[name], 1, 0, layout.TURNS)
    elif part == "stat":
        state.put(piece + to.stats[name].slot, min(1, to.stats[name].maximum(state, piece)))


class Deliveries:
    def __init__(
        self, assembly: Assembly, staged: State, appraisal: Appraisal, geography: Geography, marks: Sequence[Mark]
    ) -> None:
        self._assembly, self._staged, self._appraisal, self._geography = assembly, staged, appraisal, geography
        self._marks, self._program, self._world = marks, assembly.program, assembly.program.world
        self._kinds = [appraisal.kind_of(cell) for cell in range(self._world.size)]
        self.worths: dict[tuple[int, int, str], list[float]] = {}
        """For a class, a team and the id of a mark, what it is worth to stand on each cell."""
        if 1 < len(set(self._kinds)) <= MOST_KINDS and not self._world.board.depth:
            for (index, team), piece in appraisal.sample_pieces().items():
                with suppress(RulesError):  # the rules need not make sense of a piece that is put just anywhere
                    self.worths |= {(index, team, mark[1]): one for mark, one in self._worths(piece, team).items()}

    def _worths(self, piece: int, team: int) -> dict[Mark, list[float]]:
        dice, teams = Foresight(), list(range(1, self._world.teams + 1))
        dice.begin()
        dice.stop_forking()
        start = self._staged.clone(dice)
        self._program.begin(start, teams[team - 1 :] + teams[: team - 1], False)
        if start.get(layout.RESULT) or start.get(layout.DECIDER) != team or start.question is not None:
            return {}
        outcomes = {mark: list(self._outcomes(start, piece, mark)) for mark in (NO_MARK, *self._marks)}
        for mark, own in outcomes.items():
            sinks = self._cells({kind for kind, gain, _ in own if gain > 0})
            if sinks:
                sources = self._cells({kind for kind, _, gained in outcomes[NO_MARK] if gained == mark != NO_MARK})
                return self._journey(mark, min(LARGEST_GAIN, max(gain for _, gain, _ in own)), sources, sinks)
        return {}

    def _cells(self, kinds: set[object]) -> tuple[int, ...]:
        """Empty if they are too many to be a goal."""
        cells = tuple(cell for cell, kind in enumerate(self._kinds) if kind in kinds)
        return cells if len(cells) <= len(self._kinds) // 2 else ()

    def _journey(
        self, mark: Mark, gain: float, sources: tuple[int, ...], sinks: tuple[int, ...]
    ) -> dict[Mark, list[float]]:
        """A worth that rises with each step: to a source with no mark, and on to a sink with it. Later steps count
        for more, so that one piece finishes its journey before another begins."""
        back = self._steps_to(sinks)
        leg = min(back[cell] for cell in sources) if sources else max(back)
        out = [leg + 1 + steps for steps in self._steps_to(sources)] if sources else [leg + 1] * len(back)
        whole = max(out[cell] for cell in sinks)
        done = {one: [1 - far / whole for far in steps] for one, steps in ({NO_MARK: out} | {mark: back}).items()}
        return {
            one: [JOURNEY_SHARE * gain * (share + max(0, share) * share - 1) / 2 for share in shares]
            for one, shares in done.items()
        }

    def _steps_to(self, goals: tuple[int, ...]) -> list[float]:
        steps = self._geography.walks_to(goals)
        return [steps.get(cell, self._geography.span) for cell in range(self._world.size)]

    def _outcomes(self, start: State, piece: int, mark: Mark) -> Iterator[tuple[object, float, Mark]]:
        """For each action: the kind of cell where each ends, the points that it gains, and the mark after it."""
        world, team, touching = self._world, start.get(layout.DECIDER), self._assembly.board.neighbours
        free = [cell for cell in range(world.size) if not start.get(layout.CELLS + cell)]
        samples = {self._kinds[cell]: cell for cell in free if world.can_stand(start, piece, cell)}.values()
        actions, tried = Shortlist(self._appraisal.traits, start.dice.random), set()
        for cell in [
            one for sample in samples for one in (sample, *[near for near in touching[sample] if near in free][:1])
        ]:
            state = start.clone(start.dice)
            world.move(state, piece, cell)
            give_mark(self._assembly, state, piece, mark)
            state.forget_triggers()
            actions.list_for(state, self._program.act(state), piece, 0)
            for index in range(actions.count):
                ability, first = actions.ability(index), actions.buffer[index * layout.ACTION_WIDTH + layout.CHOICE]
                if any(choice.of_pieces for choice in self._program.abilities[ability].choices):
                    continue
                is_walk = self._appraisal.traits[ability] & WALKS and 0 <= first < world.size
                if (trial := (ability, self._kinds[first if is_walk else cell])) not in tried:
                    tried.add(trial)
                    after = state.clone(state.dice)
                    after.assumes_answers = True
                    actions.load(after, index)
                    if not self._program.refusal(after):
                        self._program.act(after).perform(after)
                        self._program.endings.check(after)
                        gain = self._points(after, team) - self._points(state, team)
                        yield self._kinds[after.get(piece + layout.AT)], gain, self._mark_of(after, piece)

    def _points(self, state: State, team: int) -> float:
        record, stats = self._world.team_record(team), self._assembly.lowering.stats
        points = fsum(
            rate.of(int(state.get(record + stats[name].slot))) for name, rate in self._appraisal.scores.items()
        )
        return points + LARGEST_GAIN * (verdict(state, team) > 0)

    def _mark_of(self, state: State, piece: int) -> Mark:
        to = self._assembly.lowering
        slots = [to.stats[name].slot if part == "stat" else to.statuses[name].slot for part, name in self._marks]
        return next(
            (mark for mark, slot in zip(self._marks, slots, strict=True) if state.get(piece + slot) > 0), NO_MARK
        )
