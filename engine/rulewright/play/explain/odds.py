"""What an action may do, found by playing it under every fall of the dice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import repeat
from typing import NamedTuple

from rulewright.machine.core import layout
from rulewright.machine.core.dice import Dice, EveryRoll, Random, TooManyWays
from rulewright.machine.core.notes import Note
from rulewright.machine.core.state import State
from rulewright.machine.decisions.branching import Branching, Effects
from rulewright.machine.decisions.interrupting import Interruptions
from rulewright.play.explain import happenings as h
from rulewright.play.explain.asked import asked_in
from rulewright.play.explain.guessing import guesses, hangs_on_secrets, sees_stat
from rulewright.play.explain.narrator import Narrator
from rulewright.play.name_table import NameTable

FEW_WAYS = 100  # up to this many, playing each from the start is quicker than merging branches
SAMPLES = 1_000  # plays, where there are too many ways to count


class Spread(NamedTuple):
    """A change in a stat: the least, the most and the mean. A loss is negative."""

    low: int
    high: int
    mean: Fraction
    chances: Mapping[int, Fraction]


@dataclass(frozen=True)
class PieceOdds:
    stats: Mapping[str, Spread]
    statuses: Mapping[str, Fraction]
    """The chance that it is given each."""
    removed: Fraction


@dataclass(frozen=True)
class Odds:
    """Of the action and the triggers that it sets off, and not of the turn's end that may follow."""

    cost: Mapping[str, int]
    """What the piece and its team pay."""
    pieces: Mapping[str, PieceOdds]
    """Those that it may affect. Costs are left out."""
    outcomes: Mapping[str, Fraction]
    """The chance of each `procedure.outcome`, at least once."""
    exact: bool
    events: Mapping[str, Fraction] = field(default_factory=dict)
    """The chance of anything else that may happen, by its sentence in the log."""
    teams: Mapping[int, Mapping[str, Spread]] = field(default_factory=dict)
    """The change in each stat of a team that it may affect. Costs are left out."""
    assumes: tuple[str, ...] = ()
    """A sentence for what is taken to be the answer to each question that it may raise."""


class _Way(NamedTuple):
    """What one fall of the dice comes to."""

    cost: dict[tuple[int, str], int]
    changes: dict[tuple[int, str], int]
    events: dict[tuple[str, int, str], None]
    """Each thing that happened, once: its sort, the piece, and its name."""


class _Trials:
    """Plays one action again and again. Equal ways share a number, which is their place in `ways`."""

    def __init__(self, state: State, numbers: list[int], name_table: NameTable) -> None:
        self.state, self.numbers, self.name_table = state, numbers, name_table
        self.program = name_table.assembly.program
        self.ability = self.program.abilities[numbers[layout.ABILITY]]
        self.trial = state
        self.ways = [_Way({}, {}, {})]
        self._numbered: dict[object, int] = {}
        self._followed: dict[tuple[int, tuple[Note, ...]], int] = {}

    def _start(self, dice: Dice) -> Effects:
        self.trial = self.state.clone(dice)
        self.trial.load(self.numbers)
        self.program.refusal(self.trial)
        self.trial.watch(effects := Effects())
        return effects

    def _play(self, dice: Dice) -> int:
        effects = self._start(dice)
        performer = self.program.act(self.trial).performer
        if self.trial.question is not None and isinstance(performer, Interruptions):
            performer.try_answer(self.trial)
        else:
            self.ability.perform(self.trial, self.program.world)
        return self._followed_by(0, tuple(effects.notes))

    def one_by_one(self) -> list[tuple[int, Fraction]]:
        dice, found = EveryRoll(), []
        is_answer = self.state.question is not None  # which has no steps of its own to merge branches in
        for _ in range(SAMPLES if is_answer else FEW_WAYS):
            found.append((self._play(dice), Fraction(dice.ways, dice.out_of)))
            if not dice.advance():
                return found
        if is_answer:
            raise TooManyWays
        return self._merged()

    def _merged(self) -> list[tuple[int, Fraction]]:
        effects = self._start(EveryRoll())
        self.ability.begin(self.trial, self.program.world)
        paid = self._followed_by(0, tuple(effects.notes))
        branching = Branching(self.trial, self._followed_by, self.name_table.assembly.lowering.last_uses)
        ends = branching.summaries(self.ability.body, self.program.world, paid)
        return [(way, Fraction(ways, out_of)) for way, ways, out_of in ends]

    def sampled(self, states: Iterable[State]) -> list[tuple[int, Fraction]]:
        """One play from each of the states in which the action is legal."""
        dice, found = Dice(Random(1, 1)), Counter[int]()
        for state in states:
            self.state = state
            state.load(self.numbers)
            if not self.program.refusal(state):
                self._followed.clear()  # what a `set` comes to depends on the state
                found[self._play(dice)] += 1
        return [(way, Fraction(times, found.total())) for way, times in found.items()] or [(0, Fraction(1))]

    def _followed_by(self, earlier: int, heard: tuple[Note, ...]) -> int:
        if (earlier, heard) not in self._followed:
            cost, changes, events = self.ways[earlier]
            way = _Way(dict(cost), dict(changes), dict(events))
            for one in h.decoded(heard, self.name_table.assembly):
                self._add(one, way)
            key = (frozenset(way.cost.items()), frozenset(way.changes.items()), frozenset(way.events))
            number = self._followed[earlier, heard] = self._numbered.setdefault(key, len(self.ways))
            if number == len(self.ways):
                self.ways.append(way)
        return self._followed[earlier, heard]

    def _add(self, one: h.Happening, way: _Way) -> None:
        match one:
            case h.Changed("paid", holder, stat, amount):
                way.cost[holder, stat] = way.cost.get((holder, stat), 0) + amount
            case h.Changed("gained" | "refilled" | "lost" as how, holder, stat, amount):
                way.changes[holder, stat] = way.changes.get((holder, stat), 0) + (-amount if how == "lost" else amount)
            case h.Changed("set", holder, stat, value) if holder < self.name_table.end:
                before = self.name_table.assembly.lowering.stats[stat].held(self.state, holder)
                way.changes[holder, stat] = value - before + way.cost.get((holder, stat), 0)
            case h.StatusGiven(holder, status):
                way.events["status", holder, status] = None
            case h.Removed(piece):
                way.events["removed", piece, ""] = None
            case h.Finished(outcome=outcome):
                way.events["outcome", 0, outcome] = None
            case h.Reported(report) if report.kind != "sealed" and not self._is_secret(one):
                way.events["assumed" if report.kind == "assumed" else "report", 0, self._sentence(one)] = None
            case h.Became():
                way.events["report", 0, self._sentence(one)] = None

    def _is_secret(self, told: h.Reported) -> bool:
        stat, viewer = told.report.stat, self.state.get(layout.DECIDER)
        holder = told.numbers[told.report.roles.index("holder")] if stat else 0
        return bool(stat) and not sees_stat(self.trial, self.name_table.assembly, viewer, holder, stat)

    def _sentence(self, one: h.Happening) -> str:
        return str(Narrator(self.name_table.grown(self.trial), self.trial, 0, None).event(one))


def odds_of(state: State, numbers: list[int], name_table: NameTable) -> Odds:
    """The action must be legal."""
    assembly, viewer = name_table.assembly, state.get(layout.DECIDER)
    ability, asked = assembly.ids["ability"][numbers[layout.ABILITY]], asked_in(state, name_table)
    is_blind = hangs_on_secrets(state, assembly, ability, asked.ability if asked else None)
    trials = _Trials(next(guesses(state, assembly, viewer, 1)), numbers, name_table)
    try:
        found = trials.sampled(guesses(state, assembly, viewer, SAMPLES)) if is_blind else trials.one_by_one()
        exact = not is_blind
    except TooManyWays:
        found, exact = trials.sampled(repeat(trials.state, SAMPLES)), False
    ways = [(trials.ways[number], chance) for number, chance in found]
    changes: dict[tuple[int, str], dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    chances: dict[tuple[str, int, str], Fraction] = defaultdict(Fraction)
    for way, chance in ways:
        for key, change in way.changes.items():
            if key[0] >= name_table.end or sees_stat(state, assembly, viewer, *key):
                changes[key][change] += chance
        for event in way.events:
            chances[event] += chance

    def chances_of(sort: str, record: int = 0) -> dict[str, Fraction]:
        return {key[2]: chance for key, chance in chances.items() if key[:2] == (sort, record)}

    def spreads_of(record: int) -> dict[str, Spread]:
        return {stat: _spread(found) for (holder, stat), found in changes.items() if holder == record}

    pieces = {
        name_table.names[record]: PieceOdds(
            spreads_of(record),
            chances_of("status", record),
            chances.get(("removed", record, ""), Fraction()),
        )
        for record in dict.fromkeys([*(key[0] for key in changes), *(key[1] for key in chances)])
        if record in name_table.names
    }
    payers = (numbers[layout.SELF], name_table.assembly.program.world.team_record(state.get(layout.DECIDER)))
    cost = {stat: amount for (payer, stat), amount in ways[0][0].cost.items() if payer in payers}
    world = name_table.assembly.program.world
    teams = {team: stats for team in range(world.teams + 1) if (stats := spreads_of(world.team_record(team)))}
    return Odds(cost, pieces, chances_of("outcome"), exact, chances_of("report"), teams, tuple(chances_of("assumed")))


def _spread(found: dict[int, Fraction]) -> Spread:
    chances = dict(found)
    if untouched := 1 - sum(found.values()):
        chances[0] = chances.get(0, Fraction()) + untouched
    mean = sum((change * chance for change, chance in chances.items()), Fraction())
    return Spread(min(chances), max(chances), mean, dict(sorted(chances.items())))
