"""What an action may do, found by playing it under every fall of the dice."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from rulewright.machine.core import layout
from rulewright.machine.core.dice import Dice, EveryRoll, Random
from rulewright.machine.core.state import Journal, State
from rulewright.play.explain import happenings as h
from rulewright.play.explain.narrator import Narrator
from rulewright.play.name_table import NameTable

MOST_WAYS = 3_000  # past this, the odds are estimated from SAMPLES plays
SAMPLES = 1_000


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


class _Way(NamedTuple):
    """What one fall of the dice comes to."""

    cost: dict[tuple[int, str], int]
    changes: dict[tuple[int, str], int]
    events: dict[tuple[str, int, str], None]
    """Each thing that happened, once: its sort, the piece, and its name."""


def _play(state: State, numbers: list[int], name_table: NameTable, dice: Dice) -> _Way:
    program, trial, journal = name_table.assembly.program, state.clone(dice), Journal()
    trial.load(numbers)
    program.refusal(trial)
    trial.watch(journal)
    program.abilities[numbers[layout.ABILITY]].perform(trial, program.world)
    way = _Way(defaultdict(int), defaultdict(int), {})
    for one in h.decoded(journal.notes, name_table.assembly):
        match one:
            case h.Changed("paid", holder, stat, amount):
                way.cost[holder, stat] += amount
            case h.Changed("gained" | "lost" as how, holder, stat, amount):
                way.changes[holder, stat] += amount if how == "gained" else -amount
            case h.Changed("set", holder, stat, value) if holder in name_table.names:
                before = name_table.assembly.lowering.stats[stat].held(state, holder)
                way.changes[holder, stat] = value - before + way.cost.get((holder, stat), 0)
            case h.StatusGiven(holder, status):
                way.events["status", holder, status] = None
            case h.Removed(piece):
                way.events["removed", piece, ""] = None
            case h.Finished(outcome=outcome):
                way.events["outcome", 0, outcome] = None
            case h.Reported():
                way.events["report", 0, str(Narrator(name_table.grown(trial), trial, 0, None).event(one))] = None
    return way


def _every_way(state: State, numbers: list[int], name_table: NameTable) -> Iterator[tuple[_Way, Fraction]]:
    dice = EveryRoll()
    while True:
        yield _play(state, numbers, name_table, dice), Fraction(dice.ways, dice.out_of)
        if not dice.advance():
            return


def odds_of(state: State, numbers: list[int], name_table: NameTable) -> Odds:
    """The action must be legal."""
    ways = list(islice(_every_way(state, numbers, name_table), MOST_WAYS + 1))
    exact = len(ways) <= MOST_WAYS
    if not exact:
        dice = Dice(Random(1, 1))
        ways = [(_play(state, numbers, name_table, dice), Fraction(1, SAMPLES)) for _ in range(SAMPLES)]
    changes: dict[tuple[int, str], dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    chances: dict[tuple[str, int, str], Fraction] = defaultdict(Fraction)
    for way, chance in ways:
        for key, change in way.changes.items():
            changes[key][change] += chance
        for event in way.events:
            chances[event] += chance

    def chances_of(sort: str, record: int = 0) -> dict[str, Fraction]:
        return {key[2]: chance for key, chance in chances.items() if key[:2] == (sort, record)}

    pieces = {
        name_table.names[record]: PieceOdds(
            {stat: _spread(found) for (holder, stat), found in changes.items() if holder == record},
            chances_of("status", record),
            chances.get(("removed", record, ""), Fraction()),
        )
        for record in dict.fromkeys([*(key[0] for key in changes), *(key[1] for key in chances)])
        if record in name_table.names
    }
    payers = (numbers[layout.SELF], name_table.assembly.program.world.team_record(state.get(layout.DECIDER)))
    cost = {stat: amount for (payer, stat), amount in ways[0][0].cost.items() if payer in payers}
    return Odds(cost, pieces, chances_of("outcome"), exact, chances_of("report"))


def _spread(found: dict[int, Fraction]) -> Spread:
    chances = dict(found)
    if untouched := 1 - sum(found.values()):
        chances[0] = chances.get(0, Fraction()) + untouched
    mean = sum((change * chance for change, chance in chances.items()), Fraction())
    return Spread(min(chances), max(chances), mean, dict(sorted(chances.items())))
