"""What each piece can expect to do to each other, found by the engine playing out every roll."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm
from typing import NamedTuple

from rulewright.api.board import Cell
from rulewright.api.errors import RulewrightError
from rulewright.api.language import EachPiece
from rulewright.api.play import Action, Match, Placement, Position
from rulewright.api.rules import Ability, PieceClass, Ref, Rules
from rulewright_tools.book.document import Block, Paragraph, Run, Runs, Table
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.presenting import percent

# The table grows as the square of the pieces, so a large game gets only its first corner.
MOST_PIECES = 30
SAMPLE_OF_PIECES = 8
TARGETS_A_TABLE = 8
CELLS_TRIED = 24


class Blow(NamedTuple):
    chance: Fraction
    """That the target loses anything."""
    loss: Fraction
    exact: bool

    def __str__(self) -> str:
        tenths = int(self.loss * 10 + Fraction(1, 2))  # a float would round some halves up and others down
        return f"{'' if self.exact else '≈'}{tenths / 10:.1f}"


class Attack(NamedTuple):
    piece: PieceClass
    ability: Ability
    start: Cell
    end: Cell


def first_enemy(rules: Rules) -> int:
    """Of team 1, in a match of the fewest teams."""
    teams = rules.teams.at_least
    return next((team for team in range(2, teams + 1) if team not in rules.teams.allies(1, teams)), 2)


class OddsTables:
    def __init__(self, game_index: GameIndex) -> None:
        self.game_index, self.game, self.rules = game_index, game_index.game, game_index.rules
        self.vital = game_index.vital
        self.board = self.game.board(teams=self.rules.teams.at_least)
        self._duel = lru_cache(maxsize=CELLS_TRIED * TARGETS_A_TABLE)(self._set_up)
        """Odds leave a match as it was, so one serves all of a piece's abilities."""

    @cached_property
    def listed(self) -> list[PieceClass]:
        pieces = self.game_index.fielded
        return pieces if len(pieces) <= MOST_PIECES else pieces[:SAMPLE_OF_PIECES]

    def section(self, attackers: Sequence[PieceClass], targets: Sequence[PieceClass]) -> list[Block]:
        if self.vital is None or not targets:
            return []
        roots = frozenset(piece.ref for piece in (*attackers, *targets))
        attacks = [attack for piece in attackers for attack in self._attacks(piece, targets[0], roots)]
        if not attacks:
            return []
        piece = self.rules.words.piece[0]
        key = (
            "Each row is one use of an ability, and each column its target: unhurt, with no status, and as near as can"
            f" be. The bold figure gives the {self.vital.heading} that the target loses on average, misses included. In"
            " brackets is the chance that it loses any."
        )
        if len(targets) < len(self.game_index.fielded):
            key += f" There are too many for every {piece} to be shown, so these are the first {len(targets)}."
        blocks: list[Block] = [Paragraph([Run(key)], "small")]
        tables = -(-len(targets) // TARGETS_A_TABLE)
        for index in range(tables):
            some = targets[index * len(targets) // tables : (index + 1) * len(targets) // tables]
            is_known = index > 0 and len({attack.piece for attack in attacks}) == len(attacks)
            rows = [
                [self._name(attack)[: 1 if is_known else None], *(self._figures(attack, one, roots) for one in some)]
                for attack in attacks
            ]
            blocks.append(Table([[], *([self.game_index.link(target)] for target in some)], rows, centred=True))
        return blocks

    def _name(self, attack: Attack) -> Runs:
        return [self.game_index.link(attack.piece), Run(": "), self.game_index.link(attack.ability)]

    def _figures(self, attack: Attack, target: PieceClass, roots: frozenset[Ref]) -> Runs:
        blow = self._blow(attack, target, roots)
        if blow is None:
            return [Run("–")]
        return [Run(str(blow), bold=True), Run(f" ({percent(blow.chance, 1)})")]

    def _attacks(self, piece: PieceClass, target: PieceClass, roots: frozenset[Ref]) -> Iterator[Attack]:
        """Its abilities that choose one piece and can hurt it, each with a place from which it is legal."""
        for ref in dict.fromkeys((*self.rules.every_piece.abilities, *piece.abilities)):
            ability = self.rules.abilities[ref.id]
            if [choice.type for choice in ability.choose.values()] in (["piece"], ["area"]):
                for start, end in self._places:
                    if blow := self._blow(attack := Attack(piece, ability, start, end), target, roots):
                        if blow.chance:
                            yield attack
                        break

    @cached_property
    def _places(self) -> list[tuple[Cell, Cell]]:
        start, tables = self.board.cells[0], self.board.tables
        others = [number for number, cell in enumerate(self.board.cells) if number and cell.owner != 1]
        nearest = sorted(others, key=lambda number: tables.half_steps(0, number))
        return [(start, self.board.cells[number]) for number in nearest[:CELLS_TRIED]]

    def _blow(self, attack: Attack, target: PieceClass, roots: frozenset[Ref]) -> Blow | None:
        """None if the rules do not allow it."""
        assert self.vital is not None
        ((name, choice),) = attack.ability.choose.items()
        action = Action("user", attack.ability.id, {name: "target" if choice.type == "piece" else attack.end.name})
        try:
            odds = self._duel(attack.piece, target, attack.start, attack.end, roots).odds(action)
        except RulewrightError:
            return None
        spread = odds.pieces["target"].stats.get(self.vital.id) if "target" in odds.pieces else None
        losses = [(-change, chance) for change, chance in (spread.chances if spread else {}).items() if change < 0]
        ways = lcm(*(chance.denominator for _, chance in losses))  # adding fractions one by one is slow
        counts = [(loss, chance.numerator * (ways // chance.denominator)) for loss, chance in losses]
        hits, total = sum(count for _, count in counts), sum(loss * count for loss, count in counts)
        return Blow(Fraction(hits, ways), Fraction(total, ways), odds.exact)

    def _set_up(self, user: PieceClass, target: PieceClass, start: Cell, end: Cell, roots: frozenset[Ref]) -> Match:
        teams = self.rules.teams.at_least
        enemy = first_enemy(self.rules)
        pair = (Placement("user", user.id, 1, start.name), Placement("target", target.id, enemy, end.name))
        acted = ("target",) if self.rules.flow.played(EachPiece) else ()  # or a faster target would go first
        position = Position(pair, teams=teams, order=tuple(range(1, teams + 1)), acted=acted)
        return self.game.start_from(position, 0, roots)
