"""Diagrams of the rules. The cells in each come from the engine that plays them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from rulewright.language.core.definition import Definition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.definitions.statuses import Status
from rulewright.language.setup.templates import Army, Template
from rulewright.language.vocabulary.board import Board, Cell
from rulewright.language.vocabulary.reaches import Reach, Way, lower_reach
from rulewright.language.vocabulary.regions import Region
from rulewright.language.vocabulary.shapes import Shape
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.aims import Aim
from rulewright.language.words.amounts import CostTo
from rulewright.language.words.paths import StatOf
from rulewright.language.words.selectors import Areas, Cells
from rulewright.play.setup.lineup import deploy
from rulewright.play.setup.position import Placement
from rulewright_tools.book.document import Block, Figure, Run, Runs, walk
from rulewright_tools.book.drawing.board import Diagram, Mark, Token
from rulewright_tools.book.drawing.icons import Icon
from rulewright_tools.book.writing.shelf import Shelf

ANY_PIECE = Icon("M12 2a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9M4 21q0-8.5 8-8.5t8 8.5Z")
LEAST_SHOWN = 2  # cells on each side of a piece


def spot(board: Board, cell: Cell) -> tuple[int, int]:
    """A cell's column and row in a diagram. On lines, team 1 is at the bottom, and the other teams face it."""
    if not board.lines or cell.owner != 1:
        return cell.column, board.rows - 1 - cell.row
    return cell.column, board.rows - len(board.lines) + cell.row


def on_board(board: Board, alt: str, tokens: Iterable[Token] = (), marks: Iterable[Mark] = ()) -> Diagram:
    rows = sorted(board.cells[:: board.columns], key=lambda cell: spot(board, cell)[1])
    if board.lines:
        columns = tuple(str(column + 1) for column in range(board.columns))
        labels, owners = tuple(f"{cell.owner}{cell.line}" for cell in rows), tuple(cell.owner or 0 for cell in rows)
    else:
        columns = tuple(cell.name[0] for cell in board.cells[: board.columns])
        labels, owners = tuple(cell.name[1:] for cell in rows), ()
    return Diagram(columns, labels, alt, tuple(tokens), tuple(marks), owners)


def _part_of(whole: Diagram, columns: range, rows: range) -> Diagram:
    """A window on a board. On a grid it could be anywhere, so it has no labels."""
    tokens = tuple(one._replace(column=one.column - columns.start, row=one.row - rows.start) for one in whole.tokens)
    marks = tuple(one._replace(column=one.column - columns.start, row=one.row - rows.start) for one in whole.marks)
    labels = whole.rows[rows.start : rows.stop] if whole.owners else ("",) * len(rows)
    return Diagram(("",) * len(columns), labels, whole.alt, tokens, marks, whole.owners[rows.start : rows.stop])


class Illustrator:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf, self.game, self.rules = shelf, shelf.game, shelf.rules
        self.board = self.game.board(teams=self.rules.teams.at_least)
        self._covered: dict[tuple[Way, Cell], list[tuple[int, int, bool]]] = {}

    def draw(self, definition: Definition) -> Sequence[Figure]:
        match definition:
            case PieceClass():
                return self._piece(definition)
            case Ability():
                return self._ability(definition)
            case Reach():
                return self._reach(definition, ANY_PIECE, [], definition in self._movements)
            case Shape():
                return self._shape(definition, [])
            case Status(shape=Ref() as shape):
                return self._shape(self.rules.shapes[shape.id], [self.shelf.link(shape)])
            case Region():
                return [self._region(definition)]
            case Template() if self.rules.has_board:
                position = self.game.position(definition.id)
                return [Figure(self.position(self.game.board(position.options, position.teams), position.pieces))]
            case Army():
                return self._army(definition)
        if definition is self.rules.board and self.rules.has_board:
            return [Figure(on_board(self.board, f"The empty {self.rules.words.board[0]}"))]
        return []

    def key(self, blocks: Sequence[Block]) -> list[str]:
        """A sentence for each sort of mark in some blocks' diagrams."""
        pictures = {part.picture for part in walk(blocks) if isinstance(part, Figure)}
        marks = {mark for picture in pictures if isinstance(picture, Diagram) for mark in picture.marks}
        styles = {mark.style for mark in marks}
        cell, piece = self.rules.words.cell[0], self.rules.words.piece[0]
        sentences = {
            f"A dot marks each {cell} that can be reached.": "move" in styles,
            "Its number is the cost.": any(mark.style == "move" and mark.text for mark in marks),
            f"Cross-hairs mark each {cell} that can be aimed at.": "target" in styles,
            f"With a dashed edge, no {piece} may stand in between.": any(mark.dashed for mark in marks),
            f"An area is orange, with cross-hairs on the {cell} that it is aimed at.": "aim" in styles,
            f"Yellow is where a {piece} stood before, with a cross if it was removed.": "changed" in styles,
        }
        return [sentence for sentence, needed in sentences.items() if needed]

    def position(
        self,
        board: Board,
        pieces: Iterable[Placement],
        notes: Mapping[str, str] | None = None,
        marks: Iterable[Mark] = (),
    ) -> Diagram:
        """`notes` are short texts to print on pieces, by the piece's name."""
        tokens, said = [], []
        for piece in pieces:
            piece_class, note = self.rules.pieces[piece.piece_class], (notes or {}).get(piece.name, "")
            place = spot(board, board.cells[board.index[piece.at]])
            tokens.append(Token(*place, self.shelf.icon(piece_class), piece.team, note))
            said.append(f"{piece_class.name} of {self.rules.words.team[0]} {piece.team} on {piece.at}")
        return on_board(board, "; ".join(said) or "No pieces", tokens, marks)

    @cached_property
    def _lowering(self) -> Lowering:
        geometry = [*self.rules.regions.values(), *self.rules.shapes.values()]
        return self.game.assembly(teams=self.rules.teams.at_least, roots=[one.ref for one in geometry]).lowering

    @cached_property
    def _starts(self) -> list[Cell]:
        """The middle of a grid, or of each of team 1's lines."""
        rows = range(len(self.board.lines)) or [(self.board.rows - 1) // 2]
        return [self.board.cell_at((self.board.columns - 1) // 2, row) for row in rows]

    @cached_property
    def _movement_aims(self) -> list[Ref | StatOf | Way]:
        """What abilities use to choose a cell, as against a piece or an area."""
        choices = (choice for ability in self.rules.abilities.values() for choice in ability.choose.values())
        return [choice.within.reach for choice in choices if isinstance(choice, Cells) and choice.within]

    @cached_property
    def _movement_stats(self) -> set[Stat]:
        return {aim.stat for aim in self._movement_aims if isinstance(aim, StatOf) and isinstance(aim.stat, Stat)}

    @cached_property
    def _movements(self) -> set[Definition]:
        held = (
            piece.stats.get(stat.id, stat.default)
            for stat in self._movement_stats
            for piece in self.rules.pieces.values()
        )
        return {self.rules[one] for one in (*self._movement_aims, *held) if isinstance(one, Ref)}

    @cached_property
    def _paid_from(self) -> dict[object, Stat]:
        """For each stat that names a reach, the pool that every piece pays its costs from."""
        shared = (self.rules.abilities[ref.id] for ref in self.rules.every_piece.abilities)
        return {
            price.by.reach.stat: self.rules.stats[pool]
            for ability in shared
            for pool, price in ability.cost.items()
            if isinstance(price, CostTo) and isinstance(price.by.reach, StatOf)
        }

    def _piece(self, piece: PieceClass) -> list[Figure]:
        figures = []
        for stat in self.rules.stats.values():
            reach = piece.stats.get(stat.id, stat.default)
            if isinstance(reach, Ref) and not piece.slot:
                pool = self._paid_from.get(stat)
                budget = piece.stats.get(pool.id, pool.default or 0) if pool else None
                assert budget is None or isinstance(budget, int)
                caption = [Run(f"{stat.name}: "), self.shelf.link(reach)]
                moving = stat in self._movement_stats
                figures += self._reach(self.rules.reaches[reach.id], self.shelf.icon(piece), caption, moving, budget)
        return figures

    def _ability(self, ability: Ability) -> list[Figure]:
        """Named reaches are drawn under their own names, and are not repeated on every card."""
        figures = []
        for choice in ability.choose.values():
            if isinstance(choice, Areas):
                figures += self._shape(self.rules.shapes[choice.areas.id], [self.shelf.link(choice.areas)])
        for aim in ability.find(Aim):
            if isinstance(aim.reach, Way) and aim.start.origin == "self":
                moving = aim.reach in self._movement_aims
                figures += self._reach(aim.reach, ANY_PIECE, [], moving)[: 1 if self.board.lines else None]
        return list({figure.picture: figure for figure in figures}.values())

    def _reach(self, way: Way, icon: Icon, caption: Runs, moving: bool, budget: int | None = None) -> list[Figure]:
        figures = []
        for start in self._starts:
            covered = self._cover(way, start)
            priced = moving and (budget is not None or len({cost for _, cost, _ in covered}) > 1)
            reached = [
                (self.board.cells[index], cost, blockable)
                for index, cost, blockable in covered
                if budget is None or cost <= budget
            ]
            marks = [
                Mark(*spot(self.board, cell), "move" if moving else "target", str(cost) if priced else "", blockable)
                for cell, cost, blockable in reached
                if cell != start
            ]
            token = Token(*spot(self.board, start), icon, 1)
            alt = _listing(f"In reach of {start.name}", [cell for cell, _, _ in reached])
            diagram, words = on_board(self.board, alt, [token], marks), list(caption)
            if self.board.lines:
                words.append(Run(f"{', f' if caption else 'F'}rom the {dict(self.board.lines)[start.line]}"))
            else:
                far = max(
                    [LEAST_SHOWN, *(max(abs(mark.column - token.column), abs(mark.row - token.row)) for mark in marks)]
                )
                columns = range(max(0, token.column - far), min(self.board.columns, token.column + far + 1))
                diagram = _part_of(
                    diagram, columns, range(max(0, token.row - far), min(self.board.rows, token.row + far + 1))
                )
            figures.append(Figure(diagram, words))
        return figures

    def _cover(self, way: Way, start: Cell) -> list[tuple[int, int, bool]]:
        if (way, start) not in self._covered:
            self._covered[way, start] = lower_reach(way, self._lowering).covered(self.board.index[start.name], 1)
        return self._covered[way, start]

    def _shape(self, shape: Shape, caption: Runs) -> list[Figure]:
        lowered, cells = self._lowering.shapes[shape.id], self.board.cells
        middle = self._starts[0]

        def merit(index: int) -> tuple[int, bool, int]:
            cell = cells[index]
            return (
                len(lowered.covers[index].cells),
                cell.owner == 2,
                -abs(cell.column - middle.column) - abs(cell.row - middle.row),
            )

        anchor = max(list(lowered.anchors.by_team[1].cells), key=merit, default=None)
        if anchor is None:
            return []
        covered = [cells[index] for index in lowered.covers[anchor].cells]
        marks = [Mark(*spot(self.board, cell), "area") for cell in covered]
        marks.append(Mark(*spot(self.board, cells[anchor]), "aim"))
        whole = on_board(self.board, _listing(f"Aimed at {cells[anchor].name}", covered), marks=marks)
        if self.board.lines:
            return [Figure(self._side(whole, cells[anchor].owner or 1), caption)]
        columns, rows = [mark.column for mark in marks], [mark.row for mark in marks]
        across = range(max(0, min(columns) - 1), min(self.board.columns, max(columns) + 2))
        return [
            Figure(_part_of(whole, across, range(max(0, min(rows) - 1), min(self.board.rows, max(rows) + 2))), caption)
        ]

    def _region(self, region: Region) -> Figure:
        first, second = (list(self._lowering.regions[region.id].by_team[team].cells) for team in (1, 2))
        cells = [self.board.cells[index] for index in first]
        marks = [Mark(*spot(self.board, cell), "area") for cell in cells]
        caption = [Run(f"For {self.rules.words.team[0]} 1")] if first != second else []
        return Figure(on_board(self.board, _listing(region.name, cells), marks=marks), caption)

    def _army(self, army: Army) -> list[Figure]:
        """On the smallest board that holds it, which need not be the usual one."""
        for board in [self.board, *self.boards()]:
            if all(board.deployed(member.cell, 1) for member in army.pieces.values()):
                whole = self.position(board, deploy(army, 1, board))
                return [Figure(self._side(whole, 1) if board.lines else whole)]
        return []

    def _side(self, whole: Diagram, team: int) -> Diagram:
        first = whole.owners.index(team)
        return _part_of(whole, range(len(whole.columns)), range(first, first + whole.owners.count(team)))

    def boards(self) -> list[Board]:
        """Each size of board that one option or a template can give."""
        choices: list[Mapping[str, object]] = [{}, *(template.options for template in self.rules.templates.values())]
        for option in self.rules.options.values():
            choices += [{option.id: value} for value in option.choices or (option.between or ())[:2]]
        boards = {self.game.board(options, self.rules.teams.at_least) for options in choices}
        return sorted(boards, key=lambda board: (board.columns, board.rows))


def _listing(lead: str, cells: Iterable[Cell]) -> str:
    return f"{lead}: {' '.join(cell.name for cell in cells) or 'nothing'}"
