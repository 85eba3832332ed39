"""Which tokens a game has, and how many of each."""

from collections import Counter
from collections.abc import Container, Iterator
from functools import cached_property

from rulewright.api.english import Attention, words
from rulewright.api.language import Access, Step
from rulewright.api.play import Position, copies_needed
from rulewright.api.rules import Definition, Die, Face, PieceClass, face_name
from rulewright_tools.book.document import Tokens
from rulewright_tools.book.drawing.icons import Icon, initials
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.game_index import anchor_of
from rulewright_tools.book.writing.land import terrain_looks

LEAST_TOKENS = 2
LATE_TOKENS = 4  # of a class that enters play later
AREA_TOKENS = 4
STATUS_TOKENS = (4, 24)  # the fewest and the most
GROUND_TOKENS = (8, 30)
MOST_LAID = 200
SETS_OF_FACES = 6  # to stick on blank dice


class TokenMaker:
    def __init__(self, author: Author, held: Container[str] | None = None) -> None:
        """`held` are the anchors to keep to."""
        self.game, self.rules, self.game_index, self.held = author.game, author.game.rules, author.game_index, held
        self.cells = len(author.illustrator.board.cells)

    @cached_property
    def are_lettered(self) -> bool:
        """Pieces of one class must be told apart if anything about them is written down."""
        return any(stat.is_ == "pool" and stat.of != "team" for stat in self.rules.stats.values())

    def pieces(self) -> Iterator[Tokens]:
        classes = [one for one in self.rules.pieces.values() if not one.slot and self._is_held(one)]
        last = self.rules.teams.at_most
        for team in range(1, last + 1) if self.rules.has_board else ():
            for piece in (one for one in classes if self._can_field(team == last, one)):
                count = max(self._most_fielded[piece.id], LEAST_TOKENS)
                yield Tokens(piece.name, self.game_index.icon(piece), team, count, lettered=self.are_lettered)

    def statuses(self) -> Iterator[Tokens]:
        on_table = max((len(position.pieces) for position in self._positions), default=0)
        counts = {"board": 1, "team": self.rules.teams.at_most, "area": AREA_TOKENS}
        for status in filter(self._is_held, self.rules.statuses.values()):
            count = counts.get(status.held_by, _within(on_table, *STATUS_TOKENS))
            yield Tokens(status.name, self.game_index.icon(status), 0, count)

    def dice(self) -> Iterator[Tokens]:
        for die in filter(self._is_held, self.rules.dice.values()):
            for face, count in Counter(die.faces).items():
                yield self.face(die, face, count * SETS_OF_FACES)

    def face(self, die: Die, face: Face, count: int = 1) -> Tokens:
        icon = Icon(letters=face_name(face) if isinstance(face, int) else " ")
        if isinstance(face, tuple) and face:
            first, *others = face
            more = f"×{len(face)}" if set(others) == {first} else "".join(f"+{initials(one)}" for one in others)
            drawing = self.game_index.gallery.symbol(die, first)
            icon = Icon(drawing, more) if drawing else Icon(letters=initials(first)[: 1 if others else 2] + more[:2])
        return Tokens(f"{die.name}: {words(Attention().read(face_name(face)))}", icon, 0, count, is_face=True)

    def ground(self) -> Iterator[Tokens]:
        """To mark who owns a cell, and the terrain that a rule has given it."""
        rules, count = self.rules, _within(self.cells // 4, *GROUND_TOKENS)
        usage = self.game.rulebook.usage
        if Access("owner", change="set") in usage.facts.writes:
            for team in range(1, rules.teams.at_most + 1):
                yield Tokens("Owner", Icon(letters=str(team)), team, count)
        steps = (step.facts() for step in usage.every(Step))
        changes = (facts for facts in steps if facts.writes == (Access("terrain", change="set"),))
        for ref in dict.fromkeys(facts.gives[0] if facts.gives else None for facts in changes):
            icon = terrain_looks(self.game)[ref.id][1] if ref else Icon(letters=" ")
            yield Tokens(rules.terrains[ref.id].name if ref else "Plain", icon, 0, count)

    def _is_held(self, definition: Definition) -> bool:
        return self.held is None or anchor_of(definition) in self.held

    def _can_field(self, is_last_team: bool, piece: PieceClass) -> bool:
        """Against a script, a class that only one side ever starts with is only that side's."""
        sides = self._sides.get(piece.id) if self.rules.teams.keeps_last else None
        return not sides or is_last_team in sides

    @cached_property
    def _positions(self) -> list[Position]:
        return [self.game.position(template) for template in self.rules.templates]

    @cached_property
    def _sides(self) -> dict[str, set[bool]]:
        """For each class, whether it starts on the last team, on another, or on both."""
        sides: dict[str, set[bool]] = {}
        for position in self._positions:
            for piece in position.pieces:
                sides.setdefault(piece.piece_class, set()).add(piece.team == position.teams)
        return sides

    @cached_property
    def _most_fielded(self) -> Counter[str]:
        """For each class, the most that one team has in any template or army, or is likely to get."""
        rules, most = self.rules, Counter[str]()
        for army in rules.armies.values():
            most |= Counter(member.class_.id for member in army.pieces.values())
        for position in self._positions:
            for team in range(1, position.teams + 1):
                most |= Counter(piece.piece_class for piece in position.pieces if piece.team == team)
        given = (ref for one in rules if one.role not in ("template", "army") for ref in one.all_facts().gives)
        late = {ref.id for ref in (*given, *copies_needed(rules)) if ref.role == "piece"}
        most |= Counter({name: max(LATE_TOKENS, *most.values(), 0) for name in late})
        if not self.are_lettered:
            # Pieces that a team lays turn by turn can come to fill the board.
            laying = (facts for ability in rules.team_abilities if (facts := ability.all_facts()).adds_pieces)
            laid = {ref.id for facts in laying for ref in facts.gives if ref.role == "piece"}
            most |= Counter({name: min(self.cells // len(laid), MOST_LAID) for name in laid})
        return most


def _within(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))
