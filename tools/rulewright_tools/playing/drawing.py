"""Draws a match as text. Colour is only ever a second cue: case, numbers and brackets say the same."""

from collections.abc import Callable, Iterable
from itertools import groupby, zip_longest
from textwrap import wrap

import click
from rich.cells import cell_len

from rulewright.api.board import Board
from rulewright.api.play import Held, Match, PieceView
from rulewright_tools.cli.output import safe
from rulewright_tools.presenting import counter

_TEAM_COLOURS = ("cyan", "yellow", "magenta", "green", "red", "blue")
_WIDEST_BESIDE_ROSTER = 40
_MOST_CARDS = 10  # in a face-up zone; of more, only the top few are named
_NARROWEST_COLUMN = 4


def draw(match: Match) -> None:
    """Prints the board, the pieces and whose turn it is."""
    standing = [piece for piece in match.pieces.values() if not piece.removed]
    board = _board(match, standing) if match.board.cells else []
    roster = _roster(match, standing)
    width = max(map(_width, board), default=0)
    if roster and width <= _WIDEST_BESIDE_ROSTER:
        rows = [f"{_padded(left, width)}   {right}" for left, right in zip_longest(board, roster, fillvalue="")]
    else:
        rows = [*board, *([""] if roster else []), *roster]
    shared = [safe(line)] if (line := statuses_text(match, match.statuses)) else []
    heading = click.style(safe(headline(match)), bold=True)
    click.echo(
        "\n".join(
            row.rstrip()
            for row in [
                "",
                *rows,
                *[""] * bool(rows),
                *_land(match),
                *shared,
                *_team_stats(match),
                *_zones(match),
                heading,
            ]
        )
    )


def headline(match: Match) -> str:
    rules = match.game.rules
    if result := match.result:
        return f"{result.verdict}: {result.reason}."
    name, count = counter(match)
    parts = [f"{name} {count}"] if count else []
    parts += [f"{rules.endings[ending].name} in {left}" for ending, left in match.countdowns.items()]
    piece = f", with {match.actor}" if match.actor and match.waiting else ""
    return ". ".join([*parts, f"{team_name(match, match.team)} to play{piece}."])


def team_name(match: Match, team: int) -> str:
    return match.game.rules.words.team_called(team) if team else "The game"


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
    """A capital for team 1 and lower case for team 2; with more teams or terrain, the letter and the team's number."""
    definition = match.game.rules.pieces[piece.piece_class]
    letter = (definition.letter or definition.name or piece.piece_class)[0]
    if match.position.teams > 2 or match.game.rules.terrains or letter.upper() == letter.lower():
        return f"{letter.upper()}{piece.team}"
    return letter.upper() if piece.team == 1 else letter.lower()


def _board(match: Match, standing: list[PieceView]) -> list[str]:
    """Brackets show the cells under an area's status."""
    drawing, statuses = match.board.drawing, match.game.rules.statuses
    covered = {cell for held in match.statuses if held.at for cell in match.area(statuses[held.status].shape, held.at)}
    texts = {
        cell: _coloured(one.name if match.board.has_sides else _mark(match, one), one.team)
        for one in standing
        for cell in one.cells
    }
    letters = {cell: safe(match.game.rules.terrains[name].letter) for cell, name in match.terrain.items()}
    if letters:
        texts = {at: letters.get(at, ".") + texts.get(at, "") for at in drawing.centres}
    width = max(map(_width, [".", *texts.values()]))
    margin = max([2, *map(len, drawing.labels_beside)])
    first = min(tile.x for tile in drawing.tiles)
    # An even stride lets a row sit half a cell to the right
    stride = width + 2 + (width % 2) * (not drawing.is_chequered)
    if (
        not drawing.has_captions
        and len({tile.y for tile in drawing.tiles}) > match.board.size[1] > 0
        and not match.board.has_sides
    ):
        stride = min(stride, max(_NARROWEST_COLUMN, width + 1))  # a line holds only every other column

    def line(label: str, placed: Iterable[tuple[float, str]]) -> str:
        text = f"{label:>{margin}} "
        for x, part in sorted(placed):
            text = _padded(text, margin + 1 + round((x - first) / drawing.pitch * stride)) + part
        return text

    def cell(name: str) -> str:
        return ("[{}]" if name in covered else " {} ").format(_padded(texts.get(name, "."), width))

    if drawing.has_captions:
        return _spaces(match.board, cell)
    labels, lines = {y: text for text, y in drawing.labels_beside.items()}, list[str]()
    for _, side in groupby(sorted(drawing.tiles, key=lambda tile: tile.y), key=lambda tile: tile.side):
        for y, level in groupby(side, key=lambda tile: tile.y):
            lines.append(line(labels.get(y, ""), [(tile.x, cell(tile.name)) for tile in level]))
        lines.append("")
    lines[-1] = line("", [(x, f" {text}") for text, x in drawing.labels_below.items()])
    walls = ", ".join("/".join(wall) for wall in drawing.walls)
    return lines + wrap(walls and f"Walls: {walls}", max(_WIDEST_BESIDE_ROSTER, _width(lines[-1])))


def _land(match: Match) -> list[str]:
    """What the letters on the board stand for, and who owns what."""
    present, owners = set(match.terrain.values()), match.owners
    lines = [", ".join(f"{one.letter} {one.name}" for one in match.game.rules.terrains.values() if one.id in present)]
    for team in sorted(set(owners.values())):
        lines.append(f"{team_name(match, team)} owns {', '.join(cell for cell in owners if owners[cell] == team)}")
    return [safe(line) for line in lines if line]


def _spaces(board: Board, text_of: Callable[[str], str]) -> list[str]:
    """A line for each, with those that it is linked to."""
    names = [safe(cell.name) for cell in board.cells]
    width = max(map(_width, names))
    return [
        f"{_padded(name, width)} {text_of(cell.name)} to {', '.join(names[other] for other in near) or 'nowhere'}"
        for cell, name, near in zip(board.cells, names, board.neighbours, strict=True)
    ]


def _roster(match: Match, standing: list[PieceView]) -> list[str]:
    """Leaves out pieces of which there is nothing to say but where they stand."""
    notes = {piece.name: _condition(match, piece) for piece in standing}
    width = max((_width(safe(piece.name)) for piece in standing), default=0)
    return [
        f"{piece.at or '?':<3} {_padded(_coloured(piece.name, piece.team), width)}  {safe(notes[piece.name])}"
        for piece in sorted(standing, key=lambda piece: -piece.team)
        if notes[piece.name] or not piece.at
    ]


def _condition(match: Match, piece: PieceView) -> str:
    stats = match.game.rules.stats
    parts = [
        f"{stats[key].heading} {piece.stats[key]}/{most}"
        for key, most in piece.maxima.items()
        if not stats[key].allowance
    ]
    if piece.name == match.actor:
        parts += [f"{stats[key].heading} {piece.stats[key]}" for key in piece.maxima if stats[key].allowance]
    return "  ".join(filter(None, [*parts, statuses_text(match, piece.statuses)]))


def _zones(match: Match) -> list[str]:
    """A line for the shared zones, and one for each team's."""
    rules, lines = match.game.rules, dict[int | None, list[str]]()
    for zone, team, cards in match.zones:
        runs = [(card, len(list(run))) for card, run in groupby(cards)]
        names = [(rules.cards[card].name if card else "?") + f" x{count}" * (count > 1) for card, count in runs]
        names = names if len(names) <= _MOST_CARDS or rules.zones[zone].seen_by != "everyone" else [*names[:3], "..."]
        known = f" ({', '.join(names)})" if any(cards) else ""
        lines.setdefault(team, []).append(f"{rules.zones[zone].name} {len(cards)}{known}")
    return [safe((f"{team_name(match, team)}: " if team else "") + "; ".join(own)) for team, own in lines.items()]


def _team_stats(match: Match) -> list[str]:
    stats = match.game.rules.stats
    return [
        safe(
            f"{team_name(match, team)}: {', '.join(f'{stats[key].heading} {value}' for key, value in figures.items())}"
        )
        for team in (0, *match.order)
        if (figures := match.team_stats(team))
    ]
