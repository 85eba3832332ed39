"""The board, with the pieces on it and in their bags."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt
from statistics import fmean

from rulewright.api.board import column_name
from rulewright.api.play import Land, Match, PieceView
from rulewright_tools.book.document import Tokens
from rulewright_tools.book.drawing.board import CELL, FRAME, Diagram
from rulewright_tools.book.drawing.icons import Icon
from rulewright_tools.book.kit.tokens import TokenMaker
from rulewright_tools.book.writing.author import Author
from rulewright_tools.publishing.tts.objects import SQUARE, TABLE_TOP, TILE_WIDTH, Thing, as_text, bag, placed, tile
from rulewright_tools.publishing.tts.pictures import Pictures

WIDEST_BOARD = 24
WIDEST_CELL = 2.4
TOKEN_SHARE = 0.72  # of a cell


class BoardSetter:
    def __init__(self, author: Author, match: Match, pictures: Pictures, tokens: TokenMaker) -> None:
        self.author, self.match, self.pictures, self.tokens = author, match, pictures, tokens
        self.rules, self.colours = author.game.rules, author.front.colours
        self.diagram = author.illustrator.position(match.board, (), land=Land(match.terrain, {}))
        self.token_width = TOKEN_SHARE * _cell_width(self.diagram)

    def on_table(self) -> Iterator[Thing]:
        (board,) = self._boards([replace(self.diagram, alt=self.rules.words.board[0].capitalize())])
        yield placed(board, 0, 0, posY=TABLE_TOP) | {"Locked": True}
        pieces, seen = [piece for piece in self.match.pieces.values() if piece.at], Counter[tuple[str, int]]()
        lettered = []
        for piece in pieces:
            piece_class = self.rules.pieces[piece.piece_class]
            look = Tokens(piece_class.name, self.author.game_index.icon(piece_class), piece.team, 1)
            lettered.append((look, column_name(seen[look.name, look.team]).upper() * self.tokens.are_lettered))
            seen[look.name, look.team] += 1
        for piece, token in zip(pieces, self.tiles(lettered), strict=True):
            x, z = (fmean(axis) for axis in zip(*(_spot(self.diagram, cell) for cell in piece.cells), strict=True))
            size = token["Transform"]["scaleX"] * isqrt(len(piece.cells))
            yield placed(token, x, z, scaleX=size, scaleZ=size) | {"Description": self._sheet_of(piece)}
        owners = [(Tokens("Owner", Icon(letters=str(team)), team, 1), "") for team in self.match.owners.values()]
        for cell, token in zip(self.match.owners, self.tiles(owners, 0.4), strict=True):
            x, z = _spot(self.diagram, cell)
            yield placed(token, x - self.token_width / 2, z + self.token_width / 2, posY=TABLE_TOP + 1)

    def supplies(self) -> Iterator[Thing]:
        """For each team, an endless bag of each class that it can field. Then the other boards."""
        pieces = [one for one in self.tokens.pieces() if self._seat_of(one.team)]
        pieces = [replace(one, team=self._seat_of(one.team)) for one in pieces]
        tiles = self.tiles([(one, "") for one in pieces])
        for team in dict.fromkeys(one.team for one in pieces):
            colour = self.colours.team(team)
            own = [token for one, token in zip(pieces, tiles, strict=True) if one.team == team]
            bags = [bag(token["Nickname"], [token], colour, endless=True) for token in own]
            yield bags[0] if len(bags) == 1 else bag(self.rules.words.team_called(team), bags, colour)
        boards = self.author.illustrator.boards()
        if others := [one for one in boards if replace(one, alt=self.diagram.alt) != self.diagram]:
            yield bag(f"Other {self.author.game.rulebook.voice().board.plural}", self._boards(others), FRAME)

    def tiles(self, tokens: Sequence[tuple[Tokens, str]], share: float = 1) -> list[Thing]:
        different = {(token.name, token.icon, token.team, letter): (token, letter) for token, letter in tokens}
        address = dict(zip(different, self.pictures.tokens(list(different.values())), strict=True))
        return [
            tile(
                f"{token.name} {letter}".strip(),
                "",
                address[token.name, token.icon, token.team, letter],
                self.token_width * share,
                self.colours.team(token.team),
            )
            for token, letter in tokens
        ]

    def _seat_of(self, team: int) -> int:
        """The kit is for the most teams, and a script is always the last. 0 for a team that is not in this game."""
        teams, has_script = self.match.position.teams, self.rules.teams.keeps_last
        if has_script and team == self.rules.teams.at_most:
            return teams
        return team if team <= teams - has_script else 0

    def _boards(self, diagrams: Sequence[Diagram]) -> list[Thing]:
        boards = []
        for diagram, address in zip(diagrams, self.pictures.boards(diagrams), strict=True):
            width = _cell_width(diagram) * max(diagram.width, diagram.height) / CELL
            # These are in the tile's own frame, which is scaled, and turned half round.
            spots = (_spot(diagram, cell) for cell in diagram.drawing.centres)
            own = [[round(-length * TILE_WIDTH / width, 4) for length in spot] for spot in spots]
            snaps = [{"Position": {"x": x, "y": 0.2, "z": z}} for x, z in own]
            boards.append(tile(diagram.alt, "", address, width, FRAME, SQUARE) | {"AttachedSnapPoints": snaps})
        return boards

    def _sheet_of(self, piece: PieceView) -> str:
        """Its pools, for players to edit as they change, and what it carries."""
        rules = self.rules
        lines = [f"{rules.stats[pool].heading}: {piece.stats[pool]}/{most}" for pool, most in piece.maxima.items()]
        carried = [rules.pieces[card].name for card in piece.cards]
        carried += [rules.abilities[name].name for names in piece.lists.values() for name in names]
        carried += [rules.statuses[held.status].name for held in piece.statuses]
        return as_text("\n".join([*lines, *[", ".join(carried)] * bool(carried)]))


def _cell_width(diagram: Diagram) -> float:
    return min(WIDEST_CELL, WIDEST_BOARD * CELL / max(diagram.width, diagram.height))


def _spot(diagram: Diagram, cell: str) -> tuple[float, float]:
    """From the middle of the board."""
    (x, y), scale = diagram.centre(cell), _cell_width(diagram) / CELL
    return (x - diagram.width / 2) * scale, (diagram.height / 2 - y) * scale
