"""A report as titled lists and tables, which the terminal and the page both print."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright_tools.balance.figures.intervals import Estimate
from rulewright_tools.balance.figures.summary import Data


class Row(NamedTuple):
    cells: list[str]
    plotted: Estimate | None = None
    """What a chart shows beside it."""


class Point(NamedTuple):
    text: str
    watch: str = ""
    """How to see a game that shows it."""
    log: Sequence[str] = ()
    """That game, line by line."""
    save: str = ""
    """That game, as a saved file holds it."""


@dataclass(frozen=True)
class Section:
    title: str
    lead: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    note: str = ""
    charted: str = ""
    """What the chart shows, if there is one."""
    line: float = 0
    """A value that the chart marks, such as an even chance."""
    in_percent: bool = True
    histogram: list[Data] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)
    is_numbered: bool = False


class Report(NamedTuple):
    title: str
    conditions: str
    """What its figures rest on."""
    sections: list[Section]


def opening(
    data: Data, otherwise: str, point: Callable[[Data], Point], note: str = "", compared: Sequence[str] = ()
) -> Iterator[Section]:
    """How every report begins. `otherwise` is said where nothing was found."""
    points = list(map(point, data["findings"]))
    yield Section("Findings", "" if points else otherwise, points=points, is_numbered=True, note=note * bool(points))
    if compared:
        yield Section("What was compared", points=list(map(Point, compared)))
    if data["unseen"]:
        yield Section("What these games could not see", points=list(map(Point, data["unseen"])))


def figure(value: float, sign: str = "") -> str:
    return f"{value:{sign},.{0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2}f}"


def percent(estimate: Estimate, sign: str = "") -> str:
    value, low, high = (f"{100 * part:{sign}.1f}" for part in (estimate["value"], estimate["low"], estimate["high"]))
    return f"{value}% ({low} to {high})"


def give_or_take(estimate: Estimate, sign: str = "") -> str:
    margin = max(estimate["high"] - estimate["value"], estimate["value"] - estimate["low"])
    return figure(estimate["value"], sign) + (f" ± {figure(margin)}" if margin > 1e-9 else "")


def title(data: Data) -> str:
    return f"{' + '.join(pack['name'] for pack in data['packs'])}: {data['start']}"


def players(bots: Sequence[str]) -> str:
    return f"{bots[0]} bots" if len(set(bots)) == 1 else f"the bots {', '.join(bots[:-1])} and {bots[-1]}"
