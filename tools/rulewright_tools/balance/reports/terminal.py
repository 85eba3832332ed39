"""Prints a report in a terminal."""

import textwrap

from rulewright_tools.balance.reports.document import Report, Section
from rulewright_tools.cli.output import safe, say

_WIDTH = 110


def print_report(report: Report) -> None:
    say(report.title, bold=True)
    say(textwrap.fill(report.conditions, _WIDTH))
    for section in report.sections:
        say()
        say(section.title, colour="cyan", bold=True)
        if section.lead:
            say(textwrap.fill(section.lead, _WIDTH))
        _print_points(section)
        if section.rows:
            _print_table([section.columns, *(row.cells for row in section.rows)])
        if section.note:
            say(textwrap.fill(section.note, _WIDTH))


def _print_points(section: Section) -> None:
    for number, point in enumerate(section.points, 1):
        mark = f"  {number}. " if section.is_numbered else "  - "
        say(textwrap.fill(point.text, _WIDTH, initial_indent=mark, subsequent_indent=" " * len(mark)))
        if point.watch:
            say(" " * len(mark) + point.watch)


def _print_table(rows: list[list[str]]) -> None:
    from rich.cells import cell_len

    rows = [[safe(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for number, (name, *cells) in enumerate(rows):
        padded = (" " * (width - cell_len(cell)) + cell for cell, width in zip(cells, widths[1:], strict=True))
        say("  " + "   ".join([name + " " * (widths[0] - cell_len(name)), *padded]), bold=not number)
