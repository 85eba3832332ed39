"""Finds the stops on a piece's errand: where it can take something up, change it, or score with it.

Play may never come to such a goal by chance, and then nothing could be learnt. So the piece is tried on each kind of
cell, first as it starts and then with each load that this turns up.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.bots.appraisal import MOST_KINDS, Appraisal
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.foresight import Foresight
from rulewright.machine.bots.shortlist import WALKS, Shortlist
from rulewright.machine.bots.value.errands import AREA, FIXTURE, FULLEST, GROUND
from rulewright.machine.bots.value.valuation import verdict
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.model.standing import ON_AREA

Mark = tuple[str, str]
"""`stat` or `status`, and its id."""
Load = tuple[int, ...]
"""How much a piece has of each mark."""
Sought = tuple[int, int, int]
"""A kind of thing on the board, its id and its team: see machine/bots/value/errands.py."""
Deeds = dict[tuple[int, str], float]
"""By class and stat: what a point is worth to the team of a piece on which loads are spent."""

WIN = 3  # in pieces, shared among the team's
DEED = 0.5  # in pieces: the worth of spending a load on a piece that stays put, such as a key on a door
MOST_LOADS = 24
MOST_DECISIONS = 12  # that are passed over, to find those of a team
TRIES = 3  # of one ability on one kind of cell


class Stop(NamedTuple):
    after: Load | None
    """None if the piece leaves the board, or wins."""
    gain: float
    is_walk: bool
    used_up: Sought | None
    """What it takes from the board. The stop is then wherever one of those is."""


Stops = dict[Load, dict[Stop, list[int]]]
"""For each load, starting with the piece's own: its stops, with their cells."""


def give_mark(assembly: Assembly, state: State, piece: int, mark: Mark, amount: int = 1) -> None:
    (part, name), to = mark, assembly.lowering
    if part == "status":
        assembly.program.world.clear(state, piece, to.statuses[name])
        if amount:
            assembly.program.world.hold(state, piece, to.statuses[name], amount, 0, layout.TURNS)
    else:
        state.put(piece + to.stats[name].slot, amount)


def mark_fields(assembly: Assembly, marks: Sequence[Mark]) -> list[tuple[int, int]]:
    """Each one's place in a piece's record, and its mask."""
    to = assembly.lowering
    return [
        (to.stats[name].slot, -1) if part == "stat" else (to.statuses[name].slot, int(layout.STACKS_MASK))
        for part, name in marks
    ]


class StopFinder:
    """Tries one team's pieces."""

    def __init__(
        self, assembly: Assembly, staged: State, appraisal: Appraisal, marks: Sequence[Mark], team: int
    ) -> None:
        self._assembly, self._appraisal, self._marks, self._team = assembly, appraisal, marks, team
        self._program, self._world = assembly.program, assembly.program.world
        self._fields = mark_fields(assembly, marks)
        self._win = max(1, WIN / max(1, int(staged.get(layout.PIECES + team))))
        self.decisions = self._decisions(staged)
        """A state for each of the team's decisions in the flow, such as one to move and one to act."""
        self._things = self._things_in(self.decisions[0]) if self.decisions else set()
        self._cells = self._cells_by_kind()
        for state in self.decisions if self._cells else ():
            self._make_room(state)
        self.deeds: Deeds = {}
        self.stride = 2
        """The longest walk that it has seen, in half steps."""

    def _decisions(self, staged: State) -> list[State]:
        dice, program, teams = Foresight(), self._program, list(range(1, self._world.teams + 1))
        for with_opening in (True, False):  # the opening may lay out what is to be fetched, or may wait for a choice
            dice.begin()
            dice.stop_forking()
            state = staged.clone(dice)
            program.begin(state, teams[self._team - 1 :] + teams[: self._team - 1], with_opening)
            if state.get(layout.PC) >= program.after_opening and not state.is_asking():
                break
        found: dict[int, State] = {}
        for _ in range(MOST_DECISIONS):
            if not self._appraisal.is_deciding(state):
                break
            if state.get(layout.DECIDER) == self._team:
                found.setdefault(state.get(layout.PC), state.clone(dice))
            program.run_from(state, state.get(layout.PC) + 1)
        return list(found.values())

    def _things_in(self, state: State) -> set[tuple[Sought, int]]:
        """The areas, and the pieces that stay put, each with its cell."""
        world, area, found = self._world, state.get(layout.FIRST_AREA), set[tuple[Sought, int]]()
        slots = [int(status.slot) for status in world.statuses if status.held_by == ON_AREA]
        while area:
            team, cell = state.get(area + layout.TEAM), state.get(area + layout.AT)
            found |= {((int(AREA), slot, team), cell) for slot in slots if state.get(area + slot)}
            area = state.get(area + layout.NEXT)
        for index in range(state.get(layout.PIECES)):
            piece = state.get(world.roster(0) + index)
            if not self._appraisal.can_walk(state, piece):
                kind = (int(FIXTURE), state.get(piece + layout.CLASS), state.get(piece + layout.TEAM))
                found.add((kind, state.get(piece + layout.AT)))
        return found

    def _cells_by_kind(self) -> list[list[int]]:
        """Cells are alike if what is on them is, and, unless that makes too many kinds, what is beside them."""
        cells, on = range(self._world.size), dict[int, frozenset[Sought]]()
        for thing, cell in self._things:
            on[cell] = on.get(cell, frozenset()) | {thing}
        own = [(self._appraisal.kind_of(cell), on.get(cell)) for cell in cells]
        beside = [frozenset(own[other] for other in (cell, *self._assembly.board.neighbours[cell])) for cell in cells]
        for kinds in (list(zip(own, beside, strict=True)), own):
            found: dict[object, list[int]] = {}
            for cell, kind in enumerate(kinds):
                found.setdefault(kind, []).append(cell)
            if 1 < len(found) <= MOST_KINDS:
                return list(found.values())
        return []

    def _make_room(self, state: State) -> None:
        """Other teams may start on every cell of a kind, as where each races to the other's end."""
        spare = [cell for cell in max(self._cells, key=len) if not state.get(layout.CELLS + cell)]
        for cells in self._cells:
            piece = state.get(layout.CELLS + cells[0])
            is_full = spare[1:] and all(state.get(layout.CELLS + cell) for cell in cells)
            walks = is_full and self._appraisal.can_walk(state, piece)
            if walks and self._world.can_stand(state, piece, spare[-1]):
                self._world.move(state, piece, spare.pop())
        state.forget_triggers()

    def walkers(self) -> list[int]:
        """One piece of each class that can walk."""
        if not self._cells or not self.decisions:
            return []
        start, roster = self.decisions[0], self._world.roster(self._team)
        pieces = (start.get(roster + index) for index in range(start.get(layout.PIECES + self._team)))
        walking = (piece for piece in pieces if self._appraisal.can_walk(start, piece))
        return list({start.get(piece + layout.CLASS): piece for piece in walking}.values())

    def like(self, sought: Sought) -> list[Sought]:
        """An area is the team's that laid it, often just by playing first. So teams count only if several have one."""
        kind, name, _ = sought
        owners = {thing[2] for thing, _ in self._things if thing[:2] == (kind, name)}
        is_anyones = kind == AREA and len(owners) <= 1
        return [(kind, name, team) for team in range(self._world.teams + 1)] if is_anyones else [sought]

    def stops(self, piece: int) -> Stops:
        """Empty if none scores. A mark that no stop gives may be had some other way, so each is tried as well."""
        first, found = self._load(self.decisions[0], piece), Stops()
        for seed in (first, *((*first[:place], 1, *first[place + 1 :]) for place in range(len(first)))):
            waiting = [seed]
            for load in waiting:
                if load not in found and len(found) < MOST_LOADS:
                    found[load] = self._stops_with(piece, load)
                    waiting += [stop.after for stop in found[load] if stop.after is not None]
            if any(stop.gain > 0 for load in waiting for stop in found.get(load, ())):
                return {load: found[load] for load in (first, *waiting) if load in found}
        return {}

    def _stops_with(self, piece: int, load: Load) -> dict[Stop, list[int]]:
        kind_of = {cell: kind for kind, cells in enumerate(self._cells) for cell in cells}
        kinds: dict[Stop, dict[int, None]] = {}
        for start in (one for one in self.decisions if one.get(piece + layout.PRESENT)):
            for before, after, is_walk in self._trials(start, piece, load, kind_of):
                cell = (after if is_walk else before).get(piece + layout.AT)
                if cell in kind_of and (stop := self._stop(before, after, piece, is_walk)):
                    kinds.setdefault(stop, {})[kind_of[cell]] = None
        found = {stop: [cell for kind in own for cell in self._cells[kind]] for stop, own in kinds.items()}
        return {stop: cells for stop, cells in found.items() if len(cells) <= len(kind_of) // 2 or _spends(load, stop)}

    def _trials(
        self, start: State, piece: int, load: Load, kind_of: dict[int, int]
    ) -> Iterator[tuple[State, State, bool]]:
        """The states before and after each action that is worth trying, and whether it is a walk."""
        world, program, traits = self._world, self._program, self._appraisal.traits
        actions, tries = Shortlist(traits, start.dice.random), dict[tuple[int, int], int]()
        fixed = {start.get(layout.CELLS + cell) for thing, cell in self._things if thing[0] == FIXTURE}
        for cell in self._samples(start, piece):
            state = start.clone(start.dice)
            world.move(state, piece, cell)
            for mark, amount in zip(self._marks, load, strict=True):
                give_mark(self._assembly, state, piece, mark, amount)
            state.forget_triggers()
            state.assumes_answers = True
            actions.list_for(state, program.act(state), piece, 0)
            for index in range(actions.count):
                ability, first = actions.ability(index), index * layout.ACTION_WIDTH + layout.CHOICE
                choices = program.abilities[ability].choices
                if any(one.of_pieces and actions.buffer[first + n] not in fixed for n, one in enumerate(choices)):
                    continue
                is_walk = bool(traits[ability] & WALKS) and actions.buffer[first] in kind_of
                end = actions.buffer[first] if is_walk else cell
                self.stride = max(self.stride, world.board.half_steps(cell, end))
                tries[ability, kind_of[end]] = count = tries.get((ability, kind_of[end]), 0) + 1
                if count <= (1 if is_walk else TRIES) and (after := self._appraisal.tried(state, actions, index)):
                    program.endings.check(after)
                    yield state, after, is_walk

    def _samples(self, start: State, piece: int) -> list[int]:
        """A free cell of each kind, and one from which to walk there."""
        world, found = self._world, list[int]()

        def first_free(cells: Sequence[int]) -> list[int]:
            free = (cell for cell in cells if start.get(layout.CELLS + cell) in (0, piece))
            return next(([cell] for cell in free if world.can_stand(start, piece, cell)), [])

        for cells in self._cells:
            for cell in first_free(cells):
                found += [cell, *first_free(self._assembly.board.neighbours[cell])]
        return list(dict.fromkeys(found))

    def _stop(self, before: State, after: State, piece: int, is_walk: bool) -> Stop | None:
        """What comes at the end of the turn counts only if it changes the load: the rest is no doing of the piece's."""
        load = self._load(before, piece)
        if self._marks and self._goes_on(after, piece) and self._load(after, piece) == load:
            later = after.clone(after.dice)
            later.assumes_answers = True
            self._program.run_from(later, later.get(layout.PC) + 1)
            if self._load(later, piece) != load or verdict(later, self._team) > 0:
                after = later
        gain, left = self._points(after) - self._points(before), self._load(after, piece)
        if gain <= 0 and any(now < was for was, now in zip(load, left, strict=True)):
            gain = DEED * self._note_deeds(before, after)
        if gain <= 0 and (left == load or not self._goes_on(after, piece)):
            return None
        return Stop(left if self._goes_on(after, piece) else None, gain, is_walk, self._used_up(before, after))

    def _note_deeds(self, before: State, after: State) -> bool:
        """Whether a stat of a piece that stays put has changed. Rules would not ask a load for that were it no use."""
        found = {}
        for (kind, class_index, team), cell in sorted(self._things):
            for name, stat in self._assembly.lowering.stats.items() if kind == FIXTURE else ():
                slot = before.get(layout.CELLS + cell) + stat.slot
                if self._assembly.rules.stats[name].of == "piece" and (change := after.get(slot) - before.get(slot)):
                    is_ours = self._world.sides.friends[self._team] >> team & 1
                    found[class_index, name] = (DEED if is_ours else -DEED) / int(change)
        self.deeds |= found
        return bool(found)

    def _goes_on(self, state: State, piece: int) -> bool:
        return bool(state.get(piece + layout.PRESENT)) and self._appraisal.is_deciding(state)

    def _used_up(self, before: State, after: State) -> Sought | None:
        if gone := self._things_in(before) - self._things_in(after):
            return min(gone)[0]
        slot = self._world.ground.slot
        grounds = ((before.get(slot + cell), after.get(slot + cell)) for cell in range(self._world.size if slot else 0))
        return next(((int(GROUND), was, 0) for was, now in grounds if was != now), None)

    def _points(self, state: State) -> float:
        return self._appraisal.points(state, self._team) + self._win * (verdict(state, self._team) > 0)

    def _load(self, state: State, piece: int) -> Load:
        return tuple(max(0, min(state.get(piece + slot) & mask, int(FULLEST))) for slot, mask in self._fields)


def _spends(load: Load, stop: Stop) -> bool:
    """Whether it turns a part of the load into something else. That is a stop even if it can be made anywhere."""
    changes = [now - was for was, now in zip(load, stop.after or (), strict=False)]
    return bool(changes) and min(changes) < 0 and (stop.gain > 0 or max(changes) > 0)
