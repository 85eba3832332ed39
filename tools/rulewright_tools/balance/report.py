"""A study as one page of HTML, in the rulebook's style."""

from importlib.resources import files
from math import ceil, floor, log10
from typing import NamedTuple

import jinja2

from rulewright.packs.problems import Problems
from rulewright.play.game import Game
from rulewright_tools.balance.sections import Section, Words, conditions, sections, title
from rulewright_tools.balance.summary import Data
from rulewright_tools.book.formats.theme import load_theme
from rulewright_tools.book.formats.web import embedded_styles
from rulewright_tools.book.writing.front import write_front
from rulewright_tools.book.writing.shelf import Shelf


class Axis(NamedTuple):
    low: float
    high: float
    in_percent: bool

    def place(self, value: float) -> str:
        return f"{100 * max(0, value - self.low) / (self.high - self.low):.2f}%"

    def label(self, value: float) -> str:
        return f"{100 * value:g}%" if self.in_percent else f"{value:,g}"


def _axis(section: Section) -> Axis | None:
    """From one round number to another, taking in every interval."""
    ends = [end for row in section.rows if row.plotted for end in (row.plotted["low"], row.plotted["high"])]
    if not ends:
        return None
    low, high = min(section.line, *ends), max(section.line, *ends)
    low = low if section.in_percent else max(0, low)  # a count's interval may dip below nothing
    step = 10 ** floor(log10(high - low or 1)) / 2
    return Axis(floor(low / step) * step, max(ceil(high / step), floor(low / step) + 1) * step, section.in_percent)


def report_html(data: Data, game: Game) -> str:
    """`game` lends its colours."""
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    page = environment.from_string(
        files("rulewright_tools.balance").joinpath("report.html").read_text(encoding="utf-8")
    )
    return page.render(
        title=title(data),
        turns=Words.of(data).turn.plural,
        conditions=conditions(data),
        sections=[(section, _axis(section)) for section in sections(data)],
        shades=write_front(Shelf(game), Problems()).colours.shades(),
        styles=embedded_styles(load_theme()),
    )
