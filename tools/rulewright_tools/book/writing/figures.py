"""Diagrams of the rules. The cells in each come from the engine that plays them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rulewright.api.board import SQUARES, Board, Box, Cell, grid
from rulewright.api.english import Noun, capitalised, indefinite
from rulewright.api.language import Aim, Areas, Cells, CostTo, Distance, Lowering, StatOf
from rulewright.api.play import Land, Match, Placement, cells_covered, deploy, land_of
from rulewright.api.rules import (
    Ability,
    Army,
    Definition,
    PieceClass,
    Reach,
    Ref,
    Region,
    Shape,
    Stat,
    Status,
    Template,
    Terrain,
    Way,
    lower_reach,
)
from rulewright_tools.book.document import Block, Figure, Run, Runs, walk
from rulewright_tools.book.drawing.board import Diagram, Mark, Token
from rulewright_tools.book.drawing.icons import Icon
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.land import patches_of

ANY_PIECE = Icon("M12 2a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9M4 21q0-8.5 8-8.5t8 8.5Z")
LEAST_SHOWN = 2  # cells on each side of a piece


def on_board(board: Board, alt: str, tokens: Iterable[Token] = (), marks: Iterable[Mark] = ()) -> Diagram:
    return Diagram(board.drawing, alt, tuple(tokens), tuple(marks))


def _part_of(whole: Diagram, box: Box) -> Diagram:
    """A window on a board. It could be anywhere, so it has no labels."""
    return replace(whole, drawing=whole.drawing.part(box, labelled=False))


class Illustrator:
    def __init__(self, game_index: GameIndex) -> None:
        self.game_index, self.game, self.rules = game_index, game_index.game, game_index.rules
        self.board = self.game.board(teams=self.rules.teams.at_least)
        self._drawn: dict[tuple[Way, Icon, bool, int | None], list[tuple[Cell, Diagram]]] = {}
        self._ways: dict[str, Way] = {}
        """The first that reads so, which is drawn for all that do."""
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
                return self._shape(self.rules.shapes[shape.id], [self.game_index.link(shape)])
            case Terrain():
                swatch = grid(self.board.tiling if self.board.tiling.edges else SQUARES, 1, 1).drawing
                patches = patches_of(self.game, Land({"a1": definition.id}, {}))
                return [Figure(Diagram(swatch.part(swatch.box, labelled=False), definition.name, patches=patches))]
            case Region():
                return [self._region(definition)]
            case Template() if self.rules.has_board:
                position = self.game.position(definition.id)
                board = self.game.board_of(position)
                return [Figure(self.position(board, position.pieces, land=land_of(self.rules, board, position)))]
            case Army():
                return self._army(definition)
        if definition is self.rules.board and self.rules.has_board:
            return [Figure(self.empty(self.board, f"The empty {self.rules.words.board[0]}"))]
        return []

    def key(self, blocks: Sequence[Block]) -> list[str]:
        """A sentence for each sort of mark in some blocks' diagrams."""
        pictures = {id(part.picture): part.picture for part in walk(blocks) if isinstance(part, Figure)}.values()
        marks = {mark for picture in pictures if isinstance(picture, Diagram) for mark in picture.marks}
        styles = {mark.style for mark in marks}
        cell, piece = self.rules.words.cell[0], self.rules.words.piece[0]
        sentences = {
            f"A dot marks each {cell} that can be reached.": "move" in styles,
            "Its number is the cost.": any(mark.style == "move" and mark.text for mark in marks),
            f"Cross-hairs mark each {cell} that can be aimed at.": "target" in styles,
            f"With a dashed edge, no {piece} may stand in between.": any(mark.dashed for mark in marks),
            f"An area is orange, with cross-hairs on the {cell} that it is aimed at.": "aim" in styles,
            f"Yellow is where {indefinite(piece)} stood before, with a cross if it was removed.": "changed" in styles,
        }
        return [sentence for sentence, needed in sentences.items() if needed]

    def position(
        self,
        board: Board,
        pieces: Iterable[Placement],
        notes: Mapping[str, str] | None = None,
        marks: Iterable[Mark] = (),
        land: Land | None = None,
    ) -> Diagram:
        """`notes` are short texts to print on pieces, by the piece's name."""
        tokens, said = [], []
        for piece in pieces:
            piece_class, note = self.rules.pieces[piece.piece_class], (notes or {}).get(piece.name, "")
            covers = cells_covered(self.rules, board, piece.piece_class, piece.at)
            icon = self.game_index.icon(piece_class) if self._needs_icons else Icon()
            tokens.append(Token(piece.at, icon, piece.team, note, covers))
            said.append(f"{piece_class.name} of {self.rules.words.team[0]} {piece.team} on {piece.at}")
        patches = patches_of(self.game, land or land_of(self.rules, board))
        return Diagram(board.drawing, "; ".join(said) or "No pieces", tuple(tokens), tuple(marks), patches)

    def match(self, match: Match, caption: str, earlier: Match | None = None) -> Figure:
        """How it stands, with the cells that pieces have left since `earlier`."""
        board, now, vital = match.board, match.pieces, self.game_index.vital
        standing = [Placement(one.name, one.piece_class, one.team, one.at) for one in now.values() if one.at]
        notes = {name: str(one.stats.get(vital.id, "")) for name, one in now.items()} if vital else {}
        areas = [match.area(self.rules.statuses[held.status].shape, held.at) for held in match.statuses if held.at]
        marks = [Mark(cell, "area") for area in areas for cell in area]
        for name, was in earlier.pieces.items() if earlier else ():
            if was.at and (was.at != now[name].at):
                marks.append(Mark(was.at, "changed", "×" * now[name].removed))
        caption += f", with {vital.heading}" if vital and earlier is None else ""
        return Figure(self.position(board, standing, notes, marks, Land(match.terrain, match.owners)), [Run(caption)])

    def empty(self, board: Board, alt: str) -> Diagram:
        return replace(self.position(board, ()), alt=alt)

    @cached_property
    def _lowering(self) -> Lowering:
        geometry = [*self.rules.regions.values(), *self.rules.shapes.values()]
        return self.game.assembly(teams=self.rules.teams.at_least, roots=[one.ref for one in geometry]).lowering

    @cached_property
    def _starts(self) -> list[Cell]:
        return [self.board.cells[number] for number in self.board.middles()]

    @cached_property
    def _movement_aims(self) -> list[Ref | StatOf | Way]:
        """What abilities use to choose a cell, as against a piece or an area."""
        choices = (choice for ability in self.rules.abilities.values() for choice in ability.choose.values())
        return [choice.within.reach for choice in choices if isinstance(choice, Cells) and choice.within]

    @cached_property
    def _needs_icons(self) -> bool:
        """Pieces that are all alike, and never act, are plain counters."""
        acts = self.rules.every_piece.abilities or any(one.abilities for one in self.rules.pieces.values())
        return len(self.rules.pieces) > 1 or bool(acts)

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
            if isinstance(reach, Ref) and reach.role == "reach" and not piece.slot:
                pool = self._paid_from.get(stat)
                budget = piece.stats.get(pool.id, pool.default or 0) if pool else None
                assert budget is None or isinstance(budget, int)
                caption = [Run(f"{stat.name}: "), self.game_index.link(reach)]
                moving = stat in self._movement_stats
                figures += self._reach(
                    self.rules.reaches[reach.id], self.game_index.icon(piece), caption, moving, budget
                )
        return figures

    def _ability(self, ability: Ability) -> list[Figure]:
        """Named reaches are drawn under their own names, and are not repeated on every card."""
        figures = []
        for choice in ability.choose.values():
            if isinstance(choice, Areas):
                figures += self._shape(self.rules.shapes[choice.areas.id], [self.game_index.link(choice.areas)])
        cut_short = _aims_cut_short(ability)
        for aim in ability.find(Aim):
            if isinstance(aim.reach, Way) and aim.start.origin == "self" and aim not in cut_short:
                moving = aim.reach in self._movement_aims
                said = aim.reach.describe_way(self.game_index.game.rulebook.voice(), Noun("point", "points"))
                alike = self._ways.setdefault(said, aim.reach)
                figures += self._reach(alike, ANY_PIECE, [], moving)[: 1 if self.board.has_sides else None]
        return list({figure.picture: figure for figure in figures}.values())

    def _reach(self, way: Way, icon: Icon, caption: Runs, moving: bool, budget: int | None = None) -> list[Figure]:
        """Many classes share a reach, so each diagram is drawn once."""
        if (way, icon, moving, budget) not in self._drawn:
            self._drawn[way, icon, moving, budget] = self._reach_diagrams(way, icon, moving, budget)
        figures = []
        for start, diagram in self._drawn[way, icon, moving, budget]:
            line = self.rules.board.lines[start.line] if self.board.has_sides else ""
            origin = [Run(f"{', f' if caption else 'F'}rom the {line}")] if line else []
            figures.append(Figure(diagram, [*caption, *origin]))
        return figures

    def _reach_diagrams(self, way: Way, icon: Icon, moving: bool, budget: int | None) -> list[tuple[Cell, Diagram]]:
        """A path has no diagram, since where it leads depends on the map."""
        diagrams = []
        for start in self._starts if way.path is None else ():
            covered = self._cover(way, start)
            priced = moving and (budget is not None or len({cost for _, cost, _ in covered}) > 1)
            reached = [
                (self.board.cells[index], cost, blockable)
                for index, cost, blockable in covered
                if budget is None or cost <= budget
            ]
            marks = [
                Mark(cell.name, "move" if moving else "target", str(cost) if priced else "", blockable)
                for cell, cost, blockable in reached
                if cell != start
            ]
            token = Token(start.name, icon, 1)
            alt = _listing(f"In reach of {start.name}", [cell for cell, _, _ in reached])
            diagram = on_board(self.board, alt, [token], marks)
            if not self.board.has_sides:
                x, y = centre = self.board.drawing.centres[start.name]
                box = Box.around([centre, *(self.board.drawing.centres[mark.cell] for mark in marks)])
                far = max(LEAST_SHOWN, x - box.left, box.right - x, y - box.top, box.bottom - y)
                diagram = _part_of(diagram, Box.around([centre], (far, far)))
            diagrams.append((start, diagram))
        return diagrams

    def _cover(self, way: Way, start: Cell) -> list[tuple[int, int, bool]]:
        if (way, start) not in self._covered:
            self._covered[way, start] = lower_reach(way, self._lowering).covered(self.board.index[start.name], 1)
        return self._covered[way, start]

    def _shape(self, shape: Shape, caption: Runs) -> list[Figure]:
        lowered, cells = self._lowering.shapes[shape.id], self.board.cells
        middle = self.board.middles()[0]

        def merit(index: int) -> tuple[int, bool, int]:
            return (
                len(lowered.covers[index].cells),
                cells[index].owner == 2,
                -self.board.tables.half_steps(index, middle),
            )

        anchor = max(list(lowered.anchors.by_team[1].cells), key=merit, default=None)
        if anchor is None:
            return []
        covered = [cells[index] for index in lowered.covers[anchor].cells]
        marks = [Mark(cell.name, "area") for cell in covered]
        marks.append(Mark(cells[anchor].name, "aim"))
        whole = on_board(self.board, _listing(f"Aimed at {cells[anchor].name}", covered), marks=marks)
        if self.board.has_sides:
            return [Figure(replace(whole, drawing=whole.drawing.side(cells[anchor].owner or 1)), caption)]
        return [
            Figure(_part_of(whole, Box.around((whole.drawing.centres[one.cell] for one in marks), (1, 1))), caption)
        ]

    def _region(self, region: Region) -> Figure:
        first, second = (list(self._lowering.regions[region.id].by_team[team].cells) for team in (1, 2))
        cells = [self.board.cells[index] for index in first]
        marks = [Mark(cell.name, "area") for cell in cells]
        caption = [Run(f"For {self.rules.words.team[0]} 1")] if first != second else []
        return Figure(on_board(self.board, _listing(region.name, cells), marks=marks), caption)

    def _army(self, army: Army) -> list[Figure]:
        """On the smallest board that holds it, which need not be the usual one."""
        for board in [self.board, *self._sizes]:
            if all(board.deployed(member.cell, 1) for member in army.pieces.values()):
                whole = self.position(board, deploy(army, 1, board))
                return [Figure(replace(whole, drawing=board.drawing.side(1)) if board.has_sides else whole)]
        return []

    @cached_property
    def _sizes(self) -> list[Board]:
        """Each size of board that one option or a template can give, smallest first."""
        rules = self.rules
        choices: list[Mapping[str, object]] = [{}, *(template.options for template in rules.templates.values())]
        for option in rules.options.values():
            choices += [{option.id: value} for value in option.choices or (option.between or ())[:2]]
        return sorted({self.game.board(options, rules.teams.at_least) for options in choices}, key=lambda one: one.size)

    def boards(self) -> list[Diagram]:
        """Empty: each size of board, and each template's own map."""
        rules, name = self.rules, capitalised(self.rules.words.board[0])
        own = [one for one in rules.templates.values() if one.map or one.walls or one.terrain]
        usual = self._sizes if rules.board.columns or rules.board.map or not own else []
        named = [(f"{name}, {board.size[0]} × {board.size[1]}", self.empty(board, "")) for board in usual]
        for template in own:
            board = template.board(rules)
            land = Land(land_of(rules, board, self.game.position(template.id)).terrain, {})
            named.append((template.name, replace(self.position(board, (), land=land), alt="")))
        titles = {diagram: title for title, diagram in reversed(named)}
        return [replace(diagram, alt=title) for diagram, title in reversed(titles.items())]


def _aims_cut_short(ability: Ability) -> set[Aim]:
    """Those whose choice also tests a distance. A diagram of one would show cells that are too far."""
    return {
        aim
        for choice in ability.choose.values()
        if any(test and test.find(Distance) for test in (choice.where, ability.requires))
        for aim in choice.find(Aim)
    }


def _listing(lead: str, cells: Iterable[Cell]) -> str:
    return f"{lead}: {' '.join(cell.name for cell in cells) or 'nothing'}"
