"""What must hold between the board and the rules and templates that speak of it."""

from collections.abc import Iterator
from itertools import chain

from rulewright.board.grids import grid
from rulewright.board.maps import MapError, place_in
from rulewright.board.tilings import LINKED
from rulewright.board.topology import Board
from rulewright.language.core.definition import Definition
from rulewright.language.core.node import Node
from rulewright.language.rules import Rules
from rulewright.language.setup.boards import BoardRules, Mapped, place_of_entry
from rulewright.language.setup.templates import Template
from rulewright.language.surveys import survey
from rulewright.language.vocabulary.reaches import MOST_WAYS, Reach, Way
from rulewright.language.vocabulary.regions import Region
from rulewright.language.vocabulary.shapes import Shape
from rulewright.language.words.board_steps import Push
from rulewright.language.words.ground import CoverOf
from rulewright.machine.core import layout
from rulewright.packs.problems import Problems, quoted, suggest
from rulewright.packs.tree import Map


def check_board(rules: Rules, problems: Problems) -> None:
    """The board's own walls must fit it at every size, and its terrain and owners at the largest."""
    smallest = {name: one.default if one.is_flag else one.limits.low for name, one in rules.options.items()}
    try:
        rules.board.laid_out(smallest, rules.teams.at_most)
        _check_land(rules.board, rules.board.laid_out(_highest_options(rules), rules.teams.at_most), rules, problems)
    except MapError as error:
        _report(error, rules.catalogue.ids("game")["board"].data, problems)
    _check_paths(rules, problems)
    tiling = rules.board.tiling
    if not tiling.has_diagonals or rules.board.lines:
        lines = ", ".join(f"`{line}`" for line in tiling.directions)
        for found in survey(rules, _meaningless_in, rules.board).values():
            for node, word in found:
                fix = f"Its lines are {lines}." if lines and word.startswith("`line") else "Use `range` or a region."
                sort = "lines" if rules.board.lines else tiling.plural
                problems.error("misplaced", node.at, f"{word} has no meaning on a board of {sort}", fix)


def _highest_options(rules: Rules) -> dict[str, int | bool]:
    return {name: one.default if one.is_flag else one.limits.high for name, one in rules.options.items()}


def _meaningless_in(definition: Definition, board: BoardRules) -> list[tuple[Node, str]]:
    return [(node, word) for node in definition.every(Node) for word in _meaningless(node, board)]


def _meaningless(node: Node, board: BoardRules) -> Iterator[str]:
    tiling = board.tiling
    if tiling is LINKED or board.lines:
        yield from ["sight"] * (isinstance(node, CoverOf) or (isinstance(node, Way) and node.in_sight))
    if isinstance(node, Way) and not tiling.has_diagonals:
        yield from (f"`line: {line}`" for line in node.line if line not in tiling.directions)
        yield from ["`leap`"] * bool(node.leap) + ["`counting`"] * (node.counting != "any_step")
    elif isinstance(node, Push) and node.direction and node.direction not in tiling.directions:
        yield f"`direction: {node.direction}`"
    elif tiling is LINKED and (isinstance(node, Shape) or (isinstance(node, Region) and (node.rows or node.far_rows))):
        yield "a shape" if isinstance(node, Shape) else "a row"


def _check_paths(rules: Rules, problems: Problems) -> None:
    """A path that no terrain names could enter none of those that give a cost for each way of moving."""
    if len(rules.named_ways) > MOST_WAYS:
        message = f"terrain may name at most {MOST_WAYS} ways of moving"
        problems.error("too-large", rules.reaches[rules.named_ways[-1]].at, message, "Let some use `counts_as`.")
    priced = [one.cost for one in rules.terrains.values() if not isinstance(one.cost, int)]
    named = list(dict.fromkeys(way for costs in priced for way in costs))
    for way in chain.from_iterable(survey(rules, _ways_in).values()) if named else ():
        own = way.id if isinstance(way, Reach) else ""
        if way.path and not way.path.ignores_terrain and way.path.way(own) not in named:
            fix = f"Add `counts_as: {named[0]}` or `ignores_terrain: true`, or name its reach in each terrain's `cost`."
            problems.error("missing-key", way.path.at, "no terrain says what it costs for this path", fix)


def _ways_in(definition: Definition) -> list[Way]:
    return definition.every(Way)


def _check_land(mapped: Mapped, board: Board, rules: Rules, problems: Problems) -> None:
    data = rules.catalogue.ids(mapped.role)[mapped.id].data
    for key, cells in (("terrain", mapped.terrain), ("owners", mapped.owners)):
        for cell in cells:
            if cell not in board.index:
                problems.error("bad-map", data.place(key), f"the board has no cell {quoted(cell)}", "Name another.")
    for cell, team in mapped.owners.items():
        if team > rules.teams.at_most:
            message = f"{cell} is owned by team {team}, and the game takes {rules.teams.allowed} teams"
            problems.error("bad-map", data.place("owners"), message, "Give it to a team that plays.")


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
    _check_land(template, board, rules, problems)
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
                message = f"{quoted(mark)}, in {place_in(len(picture), row, column)}, {what} where the map has no cell"
                problems.error("bad-map", place_of_entry(data, "picture", row), message, "Move the piece.")
    for piece in template.pieces.values():
        if piece.cell.strip().lower() not in board.index:
            problems.error("bad-map", piece.at, f"the board has no cell {quoted(piece.cell)}", "Move the piece.")
        if fault := piece.loadout.fault(rules):
            problems.error("bad-army", piece.at, fault[1])
    return None if problems.failed else board


def largest_board(rules: Rules) -> Board:
    board = rules.board.laid_out(_highest_options(rules), layout.MOST_TEAMS)
    sizes = [(len(one.map[0]), len(one.map)) for one in rules.templates.values() if one.map]
    if not sizes or rules.board.lines or rules.board.spaces:
        return board
    return grid(board.tiling, *map(max, zip(board.size, *sizes, strict=True)))


def check_regions(rules: Rules, problems: Problems) -> None:
    board = largest_board(rules)
    for region in rules.regions.values():
        if region.line and region.line not in rules.board.lines:
            message = f"the board has no line {quoted(region.line)}"
            problems.error("unknown-name", region.at, message, suggest(region.line, rules.board.lines))
        for first, last, at in region.cells:
            for name in sorted({first, last} - board.index.keys()):
                fix = f"Its cells run from {board.cells[0].name} to {board.cells[-1].name}."
                problems.error("off-board", at, f"the board has no cell {quoted(name)}", fix)
