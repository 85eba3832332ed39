"""What an action may do, found by playing it under every fall of the dice."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from rulewright.machine.core import layout, notes
from rulewright.machine.core.dice import Dice, EveryRoll, Random
from rulewright.machine.core.state import Journal, State
from rulewright.play.explain.events import Note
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


def _play(state: State, numbers: list[int], name_table: NameTable, dice: Dice) -> list[Note]:
    program, trial, journal = name_table.assembly.program, state.clone(dice), Journal()
    trial.load(numbers)
    program.refusal(trial)
    trial.watch(journal)
    program.abilities[numbers[layout.ABILITY]].perform(trial, program.world)
    return journal.notes


def _every_way(state: State, numbers: list[int], name_table: NameTable) -> Iterator[tuple[list[Note], Fraction]]:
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
    ids = name_table.assembly.ids
    changes: dict[tuple[int, int], dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    chances: dict[tuple[int, int, str], Fraction] = defaultdict(Fraction)
    for heard, chance in ways:
        for key, change in _changes(heard, state, name_table).items():
            changes[key][change] += chance
        for event in _events(heard, name_table):
            chances[event] += chance
    pieces = {}
    for record in dict.fromkeys([*(key[0] for key in changes), *(key[1] for key in chances)]):
        if record in name_table.names:
            stats = {ids["stat"][stat]: _spread(found) for (who, stat), found in changes.items() if who == record}
            given = {
                name: chance for (kind, who, name), chance in chances.items() if (kind, who) == (notes.GIVEN, record)
            }
            pieces[name_table.names[record]] = PieceOdds(
                stats, given, chances.get((notes.REMOVED, record, ""), Fraction())
            )
    payers = (numbers[layout.SELF], name_table.assembly.program.world.team_record(state.get(layout.DECIDER)))
    cost: dict[str, int] = defaultdict(int)
    for kind, payer, stat, amount, _ in ways[0][0]:
        if kind == notes.PAID and payer in payers:
            cost[ids["stat"][stat]] += amount
    outcomes = {name: chance for (kind, _, name), chance in chances.items() if kind == notes.FINISHED}
    return Odds(dict(cost), pieces, outcomes, exact)


def _changes(heard: list[Note], state: State, name_table: NameTable) -> dict[tuple[int, int], int]:
    stats = name_table.assembly.program.world.stats
    changes: dict[tuple[int, int], int] = defaultdict(int)
    paid: dict[tuple[int, int], int] = defaultdict(int)
    for kind, record, stat, amount, _ in heard:
        if kind == notes.PAID:
            paid[record, stat] += amount
        elif kind in (notes.GAINED, notes.LOST):
            changes[record, stat] += amount if kind == notes.GAINED else -amount
        elif kind == notes.ASSIGNED and record in name_table.names:
            changes[record, stat] = amount - stats[stat].held(state, record) + paid[record, stat]
    return changes


def _events(heard: list[Note], name_table: NameTable) -> dict[tuple[int, int, str], None]:
    """Each thing that happened, once."""
    events: dict[tuple[int, int, str], None] = {}
    for kind, record, status, _, label in heard:
        if kind == notes.GIVEN:
            events[kind, record, name_table.assembly.ids["status"][status]] = None
        elif kind in (notes.REMOVED, notes.FINISHED):
            events[kind, record if kind == notes.REMOVED else 0, label] = None
    return events


def _spread(found: dict[int, Fraction]) -> Spread:
    chances = dict(found)
    if untouched := 1 - sum(found.values()):
        chances[0] = chances.get(0, Fraction()) + untouched
    mean = sum((change * chance for change, chance in chances.items()), Fraction())
    return Spread(min(chances), max(chances), mean, dict(sorted(chances.items())))
