"""Runs steps under every fall of the dice at once. Falls that lead to the same position are merged after each step, so
twenty rolls cost twenty steps of a few branches each, and not a million plays.

Only the steps that `Branching.run` knows are looked into. Any other is played whole, once for each way in which its
dice can fall, which is slower and just as right."""

from collections.abc import Callable
from math import gcd
from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.dice import EveryRoll, TooManyWays
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import MOST_STEPS
from rulewright.machine.core.notes import Note
from rulewright.machine.core.state import Amount, Journal, State, Step
from rulewright.machine.decisions.questions import Cancellable
from rulewright.machine.model.world import World
from rulewright.machine.nodes import amounts, control
from rulewright.machine.nodes.selectors import gather

MOST_BRANCHES: Final = 5_000  # that one step leads to
MOST_PLAYS: Final = 100_000  # of single steps

Trigger = tuple[int, int, int, int, int]
Branch = tuple[tuple[int, ...], tuple[int, ...], tuple[Trigger, ...], int]
"""How the position and the registers differ from the start, the waiting triggers, and a summary of what happened."""
Branches = dict[Branch, tuple[int, int]]
"""Each with its chance, as a numerator and a denominator."""
Summarise = Callable[[int, tuple[Note, ...]], int]
"""Gives the number of a summary, from an earlier one and what has happened since."""


class Effects(Journal):
    """Hears what happens, and not the rolls and arithmetic behind it."""

    def note(self, state: State, kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        if int(kind) not in notes.WORKINGS:
            super().note(state, kind, first, second, third, label)


class _Measure(Step):
    def __init__(self, amount: Amount) -> None:
        self.amount: Final = amount

    def run(self, state: State) -> i64:
        return max(0, self.amount.value(state))


class _Gather(Step):
    def __init__(self, loop: control.ForEach) -> None:
        self.loop: Final = loop

    def run(self, state: State) -> i64:
        return gather(state, self.loop.selector, self.loop.block, self.loop.order)


class _TakeStock(Step):
    def __init__(self, world: World) -> None:
        self.world: Final = world

    def run(self, state: State) -> i64:
        self.world.take_stock(state)
        return 0


class _NextTrigger(_TakeStock):
    """Takes triggers off the queue until one is to run, and returns its listener's number plus 1; or else 0."""

    def run(self, state: State) -> i64:
        while state.triggers:
            trigger = state.triggers.pop(0)
            if self.world.begin_trigger(state, trigger) is not None:
                return trigger[0] + 1
        return 0


class Branching:
    """`state` is where all branches start, and is then worked in. `last_uses` gives, for some steps, the registers
    that nothing reads afterwards."""

    def __init__(self, state: State, summarise: Summarise, last_uses: dict[Step, list[int]]) -> None:
        self.state: Final = state
        self.summarise: Final = summarise
        self.last_uses: Final = last_uses
        self.dice: Final = EveryRoll()
        self.effects: Final = Effects()
        self.start: Final = state.clone(self.dice)
        self.plays = 0
        state.dice = self.dice
        state.watch(self.effects)

    def summaries(self, body: Step, world: World, summary: int) -> list[tuple[int, int, int]]:
        """Each way in which an ability can end, as a summary and its chance. May raise TooManyWays."""
        first: Branch = ((len(self.start.data),), (), tuple(self.state.triggers), summary)
        unsettled: Branches = {}
        settled: Branches = {}
        self._run_to_end(body, {first: (1, 1)}, unsettled)
        while unsettled:
            waiting = self._play(_NextTrigger(world), self._play(_TakeStock(world), unsettled)[0])
            _merge(settled, waiting.pop(0, {}))
            unsettled = {}
            for number, branches in waiting.items():
                steps = world.listeners[number - 1].body
                assert steps is not None
                self._run_to_end(steps, branches, unsettled)
        return [(branch[3], chance[0], chance[1]) for branch, chance in settled.items()]

    def _run_to_end(self, step: Step, branches: Branches, ended: Branches) -> None:
        for some in self.run(step, branches).values():
            _merge(ended, some)

    def run(self, step: Step, branches: Branches) -> dict[int, Branches]:
        """The branches afterwards, by what the step returned."""
        after = self._run(step, branches) if branches else {}
        unread = self.last_uses.get(step)
        if unread is None:
            return after
        return {outcome: _without(unread, some) for outcome, some in after.items()}

    def _run(self, step: Step, branches: Branches) -> dict[int, Branches]:
        after: dict[int, Branches] = {}
        yes, no = control.Finish(1), control.Finish(0)
        if type(step) is control.Sequence:
            for inner in step.steps:
                branches = self._go_on(inner, branches, after)
            after[0] = branches
        elif type(step) is control.If:
            tested = self._play(control.If(step.condition, yes, no), branches)
            self._follow(tested, [step.otherwise, step.then], after)
        elif type(step) is control.Test:
            test = control.Test(step.name, step.low, step.high, step.dice, step.needed, step.rolls_under, yes, no)
            self._follow(self._play(test, branches), [step.otherwise, step.then], after)
        elif type(step) is control.Call:
            self._follow(self.run(step.body, branches), [no, *[inner for inner in step.after]], after)
        elif type(step) is control.Repeat:
            self._repeat(step, branches, after)
        elif type(step) is control.ForEach:
            self._for_each(step, branches, after)
        elif type(step) is Cancellable:
            after[0] = {}
            self._run_to_end(step.body, branches, after[0])
        elif type(step) is control.Finish:
            after[int(step.outcome)] = branches
        else:
            return self._play(step, branches)
        return after

    def _go_on(self, step: Step, branches: Branches, finished: dict[int, Branches]) -> Branches:
        """The branches that go on after the step. The others are added to `finished`."""
        going_on: Branches = {}
        for outcome, some in self.run(step, branches).items():
            if outcome:
                _merge(finished.setdefault(outcome, {}), some)
            else:
                going_on = some
        return going_on

    def _follow(self, chosen: dict[int, Branches], steps: list[Step], after: dict[int, Branches]) -> None:
        for index, branches in chosen.items():
            step = control.Finish(index) if index == control.CANCELLED else steps[index]
            _merge(after.setdefault(0, {}), self._go_on(step, branches, after))

    def _repeat(self, step: control.Repeat, branches: Branches, after: dict[int, Branches]) -> None:
        """A branch joins the others when as many repeats are left as it needs."""
        by_times = self._play(_Measure(step.times), branches)
        left, going_on = max(by_times), by_times[max(by_times)]
        while left:
            self._count_play()
            left -= 1
            going_on = self._go_on(step.body, going_on, after)
            _merge(going_on, by_times.get(left, {}))
        after[0] = going_on

    def _for_each(self, step: control.ForEach, branches: Branches, after: dict[int, Branches]) -> None:
        for end, gathered in self._play(_Gather(step), branches).items():
            going_on = gathered
            for slot in range(int(step.block), end):
                going_on = self._go_on(control.Store(step.register, amounts.Register(slot)), going_on, after)
                going_on = self._go_on(step.body, going_on, after)
            _merge(after.setdefault(0, {}), going_on)

    def _count_play(self) -> None:
        self.plays += 1
        if self.plays > MOST_PLAYS:
            raise TooManyWays

    def _play(self, step: Step, branches: Branches) -> dict[int, Branches]:
        after: dict[int, Branches] = {}
        state, dice, heard = self.state, self.dice, self.effects.notes
        for branch, chance in branches.items():
            more = True
            while more:
                self._count_play()
                self._load(branch)
                heard.clear()
                alike = after.setdefault(int(step.run(state)), {})
                summary = self.summarise(branch[3], tuple(heard)) if heard else branch[3]
                data = (len(state.data), *_differences(state.data, self.start.data))
                registers = tuple(_differences(state.registers, self.start.registers))
                reached = (data, registers, tuple(state.triggers), summary)
                _add(alike, reached, chance[0] * dice.ways, chance[1] * dice.out_of)
                more = dice.advance()
        return after

    def _load(self, branch: Branch) -> None:
        state, data = self.state, branch[0]
        state.restore(self.start)
        if data[0] > len(state.data):
            state.lengthen(data[0])
        for index in range(1, len(data), 2):
            state.data[data[index]] = data[index + 1]
        registers, changed = state.registers, branch[1]
        state.put_back(self.start.registers)
        for index in range(0, len(changed), 2):
            registers[changed[index]] = changed[index + 1]
        state.triggers.extend(branch[2])
        state.triggered = len(branch[2]) > 0
        state.fuel = MOST_STEPS


def _differences(values: vec[i64], start: vec[i64]) -> list[int]:
    """Each place where they differ, followed by its value."""
    found: list[int] = []
    known: i64 = len(start)
    slot: i64 = 0
    for value in values:
        if value != start[slot] if slot < known else value != 0:
            found.append(slot)
            found.append(value)
        slot += 1  # noqa: SIM113 (enumerate would box it)
    return found


def _add(branches: Branches, branch: Branch, ways: int, out_of: int) -> None:
    known = branches.get(branch)
    if known is None:
        if len(branches) >= MOST_BRANCHES:
            raise TooManyWays
        branches[branch] = (ways, out_of)
    else:
        common = gcd(known[1], out_of)
        branches[branch] = (known[0] * (out_of // common) + ways * (known[1] // common), known[1] // common * out_of)


def _merge(branches: Branches, others: Branches) -> None:
    for branch, chance in others.items():
        _add(branches, branch, chance[0], chance[1])


def _without(registers: list[int], branches: Branches) -> Branches:
    merged: Branches = {}
    for branch, chance in branches.items():
        held = branch[1]
        kept = tuple([held[index] for index in range(len(held)) if held[index - index % 2] not in registers])
        _add(merged, (branch[0], kept, branch[2], branch[3]), chance[0], chance[1])
    return merged
