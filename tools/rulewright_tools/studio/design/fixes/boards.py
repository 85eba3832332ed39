"""Fixes for pictures and regions that no longer fit the board."""

from collections.abc import Sequence
from statistics import mean

from rulewright.api.board import SQUARES, Board, grid
from rulewright.api.data import Plain, to_plain
from rulewright.api.editing import Edit
from rulewright.api.english import series
from rulewright.api.language import OptionValue
from rulewright.api.rules import Region, Rules, Template, largest_board
from rulewright_tools.studio.design.fixes.advice import Advice, Fix

_EMPTY = "."


def size_advice(template: Template, board: Board, rules: Rules) -> Advice:
    picture = template.picture
    columns, rows = len(picture[0]), len(picture)
    wide, high = board.size
    face_up_and_down = _face_up_and_down(template)
    drawn = _resized(picture, high, between=face_up_and_down)
    drawn = _transposed(_resized(_transposed(drawn), wide, between=not face_up_and_down))
    grows, shrinks = wide >= columns and high >= rows, wide <= columns and high <= rows
    label = f"{'Grow' if grows else 'Shrink' if shrinks else 'Redraw'} it to {wide} by {high}"
    if lost := (_marks(picture) - _marks(drawn)) * (2 if template.mirror else 1):
        label += f", leaving out {lost} that would not fit"
    was = to_plain(rules.catalogue.peek(template.ref, "picture"))
    fixes = [Fix(label, [Edit(template.kind, template.id, ("picture",), written_like(was, drawn))])]
    if own_size := _sized_by_options(template, rules):
        fixes.insert(0 if lost else 1, own_size)
    elif not any(size_options(rules)):
        edits = [Edit("game", "board", ("columns",), columns)]
        edits += [Edit("game", "board", ("rows",), rows)] if rules.board.rows or rows != columns else []
        fixes.append(Fix(f"Make the board {columns} by {rows}", edits))
    text = f"{template.name} is drawn {columns} by {rows}, but the board is {wide} by {high}."
    return Advice("pictures", text, fixes)


def lines_of(picture: Plain) -> list[str]:
    return list(map(str, picture)) if isinstance(picture, list) else str(picture).splitlines()


def written_like(picture: Plain, rows: Sequence[str]) -> Plain:
    """The rows as a list or as one text, and with or without spaces, as the picture is."""
    lines = [(" " if any(" " in row.strip() for row in lines_of(picture)) else "").join(row) for row in rows]
    return [*lines] if isinstance(picture, list) else "\n".join(lines) + "\n"


def region_advice(region: Region, rules: Rules) -> Advice:
    board = largest_board(rules)
    blocks = [dict.fromkeys(_nearest(name, board) for name in block[:2]) for block in region.cells]
    cells = list(dict.fromkeys("-".join(corners) for corners in blocks))
    edit = Edit(region.kind, region.id, ("cells",), [*cells])
    fits = all(name in board.index for corners in blocks for name in corners)
    off = dict.fromkeys(name for block in region.cells for name in block[:2] if name not in board.index)
    text = f"{region.name} reaches off the board, to {series(off)}."
    return Advice("regions", text, [Fix("Move those cells to the edge", [edit])] if fits else [])


def _nearest(name: str, board: Board) -> str:
    def distance(other: str) -> int:
        return sum(abs(a - b) for a, b in zip(board.coordinates(name), board.coordinates(other), strict=True))

    try:
        return min(board.index, key=distance)
    except ValueError:  # It is no cell of any board.
        return name


def size_options(rules: Rules) -> list[str | None]:
    """The options that set the board's columns and its rows, where any does."""
    extents = (rules.board.columns, rules.board.rows or rules.board.columns)
    return [extent.option.id if isinstance(extent, OptionValue) else None for extent in extents]


def _sized_by_options(template: Template, rules: Rules) -> Fix | None:
    """Where options set the board's size, the template can ask for the size that it is drawn at."""
    size = (len(template.picture[0]), len(template.picture))
    wanted = {name: cells for name, cells in zip(size_options(rules), size, strict=True) if name}
    if any(rules.options[name].settle(cells) is None for name, cells in wanted.items()):
        return None
    board = template_board(template, rules, wanted)
    if board.size != size:
        return None
    label = series(f"{rules.options[name].name} {cells}" for name, cells in wanted.items())
    edits = [Edit(template.kind, template.id, ("options", name), cells) for name, cells in wanted.items()]
    return Fix(f"Play it with {label}", edits)


def template_board(template: Template, rules: Rules, changed: dict[str, int] | None = None) -> Board:
    defaults = {name: option.default for name, option in rules.options.items()}
    return rules.board.laid_out(
        {**defaults, **template.options, **(changed or {})}, max(2, len(template.armies)), template.map
    )


def _face_up_and_down(template: Template) -> bool:
    """Whether the first two teams are further apart in rows than in columns."""
    board = grid(SQUARES, len(template.picture[0]), len(template.picture))
    placed = [(team, board.coordinates(cell)) for _, team, cell in template.pictured(board)]
    if not {1, 2} <= {team for team, _ in placed}:
        return True

    def apart(axis: int) -> float:
        first, second = (mean(at[axis] for team, at in placed if team == wanted) for wanted in (1, 2))
        return abs(first - second)

    return apart(1) >= apart(0)


def _resized(picture: Sequence[str], count: int, *, between: bool) -> list[str]:
    """Rows come and go `between` the teams, so that each keeps its edge, or else evenly at both edges."""
    rows, blank = list(picture), _EMPTY * len(picture[0])
    if (extra := count - len(rows)) >= 0:
        if between:
            at = len(rows) // 2
            return rows[:at] + [blank] * extra + rows[at:]
        return [blank] * (extra - extra // 2) + rows + [blank] * (extra // 2)
    for removed in range(-extra):
        empty = [index for index, row in enumerate(rows) if row == blank]
        edges = (0, len(rows) - 1) if removed % 2 else (len(rows) - 1, 0)
        if between:
            del rows[min(empty or range(len(rows)), key=lambda index: abs(2 * index + 1 - len(rows)))]
        else:
            del rows[min((*edges, *empty), key=lambda index: _marks([rows[index]]))]
    return rows


def _transposed(rows: Sequence[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=True)]


def _marks(rows: Sequence[str]) -> int:
    return sum(mark != _EMPTY for row in rows for mark in row)
