"""A report as one page of HTML, in the rulebook's style."""

from base64 import b64encode
from importlib.resources import files
from math import ceil, floor, log10
from typing import NamedTuple

import jinja2

from rulewright.api.errors import Problems
from rulewright.api.play import Game
from rulewright_tools.balance.findings.finding import Words
from rulewright_tools.balance.reports.document import Report, Section
from rulewright_tools.book.formats.theme import load_theme
from rulewright_tools.book.formats.web import embedded_styles
from rulewright_tools.book.writing.front import write_front
from rulewright_tools.book.writing.game_index import GameIndex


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


def _data_address(text: str) -> str:
    return f"data:application/json;base64,{b64encode(text.encode()).decode()}"


def report_html(report: Report, game: Game, with_buttons: bool = False) -> str:
    """`game` lends its colours. The buttons that watch a finding work only where the studio holds the page."""
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    page = environment.from_string(files(__package__).joinpath("page.html").read_text(encoding="utf-8"))
    return page.render(
        title=report.title,
        turns=Words.in_game(game).turn.plural,
        conditions=report.conditions,
        sections=[(section, _axis(section)) for section in report.sections],
        with_buttons=with_buttons,
        data_address=_data_address,
        shades=write_front(GameIndex(game), Problems()).colours.shades(),
        styles=embedded_styles(load_theme()),
    )
