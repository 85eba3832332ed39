"""What a story calls the pieces: by their class, and by their cell where two are alike."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulewright.api.english import capitalised, titled
from rulewright.api.play import PieceView, Position, spoken_name
from rulewright.api.rules import Rules


def with_marked_names(position: Position) -> tuple[Position, dict[str, str]]:
    """Renames each piece to something that no other word of the log can be, and gives the new names by the old."""
    names = {piece.name: f"#{number}#" for number, piece in enumerate(position.pieces)}
    pieces = tuple(replace(piece, name=names[piece.name]) for piece in position.pieces)
    return replace(position, pieces=pieces, acted=tuple(names[name] for name in position.acted)), names


class PieceNames:
    def __init__(self, rules: Rules, pieces: Mapping[str, PieceView]) -> None:
        self.rules = rules
        self.pieces = {spoken_name(name): piece for name, piece in pieces.items()}
        self.on_board = Counter(piece.piece_class for piece in pieces.values() if not piece.removed)
        longest_first = sorted(self.pieces, key=len, reverse=True)
        self._names = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def named(self, sentences: Sequence[str]) -> list[str]:
        """A piece that has a twin is known by its cell: at first, or throughout if the twin takes part too."""
        taking_part = {name for sentence in sentences for name in self._names.findall(sentence)}
        alike = Counter(self.pieces[name].piece_class for name in taking_part)
        met: set[str] = set()
        moved: dict[str, str] = {}

        def call(found: re.Match[str]) -> str:
            piece, rest = self.pieces[found[0]], found.string[found.end() :]
            has_twin = (alike if found[0] in met else self.on_board)[piece.piece_class] > 1
            is_placed = re.match(rf"'s| appears| then |( on|[^,#]* from) {re.escape(piece.at or '')}\b", rest)
            is_placed = is_placed or re.match(r" moves from ", rest)
            met.add(found[0])
            place = f" at {moved.get(found[0], piece.at)}" if has_twin and piece.at and not is_placed else ""
            if move := re.match(rf"[^,#]* from {re.escape(piece.at or '?')} to (\w+)", rest):
                moved[found[0]] = move[1]
            article = "a new" if rest.startswith(" appears") else "the"
            article = capitalised(article) if found.string.endswith(". ", 0, found.start()) else article
            return f"{article} {self.rules.pieces[piece.piece_class].name}{place}"

        def set_off(found: re.Match[str]) -> str:
            """`the piece at a2 moves to a3`."""
            piece = self.pieces.get(found[1])
            if not piece or self.on_board[piece.piece_class] < 2 or found[1] in met or " then " in found[2]:
                return found[0]
            met.add(found[1])
            moved[found[1]] = found[4]
            return f"the {self.rules.pieces[piece.piece_class].name} at {found[3]}{found[2]} to {found[4]}"

        moving = re.compile(rf"^({self._names.pattern})( [^,#]*?) from (\w+) to (\w+)")
        called = (self._names.sub(call, moving.sub(set_off, sentence)) for sentence in sentences)
        return [capitalised(self._with_spaces_named(sentence)) for sentence in called]

    def _with_spaces_named(self, sentence: str) -> str:
        """The log calls a space by its id, which is what a player types."""
        spaces = self.rules.board.spaces

        def name(found: re.Match[str]) -> str:
            return f"{found[1]}{spaces[found[2]].name or titled(found[2])}" if found[2] in spaces else found[0]

        return re.sub(r"(\b(?:at|on|to|from) )(\w+)", name, sentence) if spaces else sentence
