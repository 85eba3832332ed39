"""Draws a match as text. Colour is only ever a second cue: case, numbers and brackets say the same."""

from collections.abc import Iterable
from itertools import zip_longest

import click
from rich.cells import cell_len

from rulewright.english.wording import capitalised
from rulewright.play.game import Match
from rulewright.play.setup.position import Held
from rulewright.play.views import PieceView
from rulewright_tools.cli.output import safe
from rulewright_tools.presenting import counter

_TEAM_COLOURS = ("cyan", "yellow", "magenta", "green")
_WIDEST_BESIDE_ROSTER = 40


def draw(match: Match) -> None:
    """Prints the board, the pieces and whose turn it is."""
    standing = [piece for piece in match.pieces.values() if not piece.removed]
    board = (_lines if match.board.lines else _grid)(match, standing) if match.board.cells else []
    roster = _roster(match, standing)
    width = max(map(_width, board), default=0)
    if roster and width <= _WIDEST_BESIDE_ROSTER:
        rows = [f"{_padded(left, width)}   {right}" for left, right in zip_longest(board, roster, fillvalue="")]
    else:
        rows = [*board, *([""] if roster else []), *roster]
    shared = [safe(line)] if (line := statuses_text(match, match.statuses)) else []
    heading = click.style(safe(headline(match)), bold=True)
    click.echo(
        "\n".join(row.rstrip() for row in ["", *rows, *[""] * bool(rows), *shared, *_team_stats(match), heading])
    )


def headline(match: Match) -> str:
    rules = match.game.rules
    if result := match.result:
        verdict = "The game is a draw" if result.winner is None else f"{team_name(match, result.winner)} wins"
        return f"{verdict}: {result.reason}."
    name, count = counter(match)
    parts = [f"{name} {count}"] if count else []
    parts += [f"{rules.endings[ending].name} in {left}" for ending, left in match.countdowns.items()]
    return ". ".join([*parts, f"{team_name(match, match.team)} to play."])


def team_name(match: Match, team: int) -> str:
    return f"{capitalised(match.game.rules.words.team[0])} {team}"


def statuses_text(match: Match, statuses: Iterable[Held]) -> str:
    texts = []
    for held in statuses:
        status = match.game.rules.statuses[held.status]
        where = f" at {held.at}" if held.at else f" on {team_name(match, held.team)}" if held.team else ""
        stacks, left = f" x{held.stacks}" * (held.stacks > 1), f" ({held.lasts})" * bool(held.lasts)
        if not status.marker:
            texts.append(f"{status.name}{stacks}{where}{left}")
    return ", ".join(texts)


def _coloured(text: str, team: int) -> str:
    return click.style(safe(text), fg=_TEAM_COLOURS[(team - 1) % len(_TEAM_COLOURS)], bold=True)


def _width(text: str) -> int:
    return cell_len(click.unstyle(text))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _mark(match: Match, piece: PieceView) -> str:
    """A capital for team 1 and lower case for team 2; with more teams, the letter and the team's number."""
    definition = match.game.rules.pieces[piece.piece_class]
    letter = (definition.letter or definition.name or piece.piece_class)[0]
    if match.position.teams > 2 or letter.upper() == letter.lower():
        return f"{letter.upper()}{piece.team}"
    return letter.upper() if piece.team == 1 else letter.lower()


def _cell_texts(match: Match, texts: dict[str | None, str]) -> tuple[list[str], str]:
    """A text for each row of the board, and the columns' heading. Brackets show the cells under an area's status."""
    board, statuses = match.board, match.game.rules.statuses
    covered = {cell for held in match.statuses if held.at for cell in match.area(statuses[held.status].shape, held.at)}
    width = max(map(_width, [".", *texts.values()]))
    cells = [
        ("[{}]" if cell.name in covered else " {} ").format(_padded(texts.get(cell.name, "."), width))
        for cell in board.cells
    ]
    labels = (str(cell.column + 1) if board.lines else cell.name[0] for cell in board.cells[: board.columns])
    rows = ["".join(cells[row * board.columns : (row + 1) * board.columns]) for row in range(board.rows)]
    return rows, "".join(f" {label:<{width + 1}}" for label in labels)


def _grid(match: Match, standing: list[PieceView]) -> list[str]:
    rows, heading = _cell_texts(match, {piece.at: _coloured(_mark(match, piece), piece.team) for piece in standing})
    return [*reversed([f"{number:>2} {row}" for number, row in enumerate(rows, 1)]), f"   {heading}"]


def _lines(match: Match, standing: list[PieceView]) -> list[str]:
    """Team 1 is at the bottom, facing the others."""
    board, depth = match.board, len(match.board.lines)
    rows, heading = _cell_texts(match, {piece.at: _coloured(piece.name, piece.team) for piece in standing})
    labels = [f"{cell.owner}{cell.line}" for cell in board.cells[:: board.columns]]
    width = max(map(len, labels))
    labelled = [f"{label:<{width}} {row}" for label, row in zip(labels, rows, strict=True)]
    ours, *theirs = (labelled[start : start + depth] for start in range(0, board.rows, depth))
    return [*(row for side in reversed(theirs) for row in (*reversed(side), "")), *ours, f"{'':<{width}} {heading}"]


def _roster(match: Match, standing: list[PieceView]) -> list[str]:
    """Leaves out pieces of which there is nothing to say but where they stand."""
    notes = {piece.name: _condition(match, piece) for piece in standing}
    width = max((_width(safe(piece.name)) for piece in standing), default=0)
    return [
        f"{piece.at:<3} {_padded(_coloured(piece.name, piece.team), width)}  {safe(notes[piece.name])}"
        for piece in sorted(standing, key=lambda piece: -piece.team)
        if notes[piece.name]
    ]


def _condition(match: Match, piece: PieceView) -> str:
    stats = match.game.rules.stats
    parts = [
        f"{stats[key].name} {piece.stats[key]}/{most}" for key, most in piece.maxima.items() if not stats[key].allowance
    ]
    if piece.name == match.actor:
        parts += [f"{stats[key].name} {piece.stats[key]}" for key in piece.maxima if stats[key].allowance]
    return "  ".join(filter(None, [*parts, statuses_text(match, piece.statuses)]))


def _team_stats(match: Match) -> list[str]:
    stats = match.game.rules.stats
    return [
        safe(f"{team_name(match, team)}: {', '.join(f'{stats[key].name} {value}' for key, value in figures.items())}")
        for team in match.order
        if (figures := match.team_stats(team))
    ]
