"""What must hold between the board and the rules and templates that speak of it."""

from collections.abc import Iterator

from rulewright.board.maps import MapError, place_in
from rulewright.board.tilings import LINKED
from rulewright.board.topology import Board
from rulewright.language.core.node import Node
from rulewright.language.rules import Rules
from rulewright.language.setup.boards import place_of_entry
from rulewright.language.setup.templates import Template
from rulewright.language.vocabulary.reaches import Way
from rulewright.language.vocabulary.regions import Region
from rulewright.language.vocabulary.shapes import Shape
from rulewright.language.words.board_steps import Push
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.tree import Map


def check_board(rules: Rules, problems: Problems) -> None:
    """The board's own walls must fit it at every size."""
    smallest = {name: one.default if one.is_flag else one.limits.low for name, one in rules.options.items()}
    try:
        rules.board.laid_out(smallest, rules.teams.at_most)
    except MapError as error:
        _report(error, rules.catalogue.ids("game")["board"].data, problems)
    tiling = rules.board.tiling
    if not tiling.has_diagonals:
        lines = ", ".join(f"`{line}`" for line in tiling.directions)
        for node in (one for definition in rules for one in definition.walk() if isinstance(one, Node)):
            for word in _meaningless(node, rules):
                fix = f"Its lines are {lines}." if lines else "Use `range`, which counts links, or name the spaces."
                problems.error("misplaced", node.at, f"{word} has no meaning on a board of {tiling.plural}", fix)


def _meaningless(node: Node, rules: Rules) -> Iterator[str]:
    tiling = rules.board.tiling
    if isinstance(node, Way):
        yield from (f"`line: {line}`" for line in node.line if line not in tiling.directions)
        yield from ["`leap`"] * bool(node.leap) + ["`counting`"] * (node.counting != "any_step")
    elif isinstance(node, Push) and node.direction and node.direction not in tiling.directions:
        yield f"`direction: {node.direction}`"
    elif tiling is LINKED and (isinstance(node, Shape) or (isinstance(node, Region) and (node.rows or node.far_rows))):
        yield "a shape" if isinstance(node, Shape) else "a row"


def _report(error: MapError, data: Map, problems: Problems) -> None:
    problems.error("bad-map", place_of_entry(data, error.key, error.entry), error.message, error.fix)


def checked_board(template: Template, rules: Rules, problems: Problems) -> Board | None:
    """The template's board, if its map, its walls and the pieces that it draws or lists all fit together."""
    data = rules.catalogue.ids("template")[template.id].data
    try:
        board = template.board(rules)
    except MapError as error:
        _report(error, data, problems)
        return None
    picture = template.picture
    if picture and board.tiling is LINKED:
        problems.error("bad-map", data.place("picture"), "a board of spaces has no picture", "List its `pieces`.")
        return None
    if picture and template.map and (size := (len(picture[0]), len(picture))) != board.size:
        message = f"the picture is {size[0]} by {size[1]}, and the map is {board.size[0]} by {board.size[1]}"
        problems.error("bad-map", data.place("picture"), message, "Draw them the same size, or list its `pieces`.")
        return None
    if picture and (board.has_sides or (len(picture[0]), len(picture)) != board.size):
        return board
    for row, marks in enumerate(picture):
        for column, mark in enumerate(marks):
            if mark not in template.symbols:
                continue
            cell = board.pictured(row, column)
            if cell is None or (template.mirror and not board.mirrored(cell, template.mirror)):
                what = "is" if cell is None else "is mirrored to"
                message = f"{quoted(mark)}, in {place_in(picture, row, column)}, {what} where the map has no cell"
                problems.error("bad-map", place_of_entry(data, "picture", row), message, "Move the piece.")
    for piece in template.pieces.values():
        if piece.cell.strip().lower() not in board.index:
            problems.error("bad-map", piece.at, f"the board has no cell {quoted(piece.cell)}", "Move the piece.")
        if fault := piece.loadout.fault(rules):
            problems.error("bad-army", piece.at, fault[1])
    return None if problems.failed else board
