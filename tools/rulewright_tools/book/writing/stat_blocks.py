"""The stats of classes: as the boxes of an entry, and as a table."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from rulewright.api.english import capitalised
from rulewright.api.rules import PieceClass, Stat
from rulewright_tools.book.document import Fact, Run, Table
from rulewright_tools.book.writing.game_index import GameIndex, anchor_of
from rulewright_tools.book.writing.rule_text import as_runs


class StatBlocks:
    def __init__(self, game_index: GameIndex) -> None:
        self.game_index, self.rules = game_index, game_index.rules
        self._facts: dict[object, Fact] = {}

    def facts(self, piece: PieceClass) -> list[Fact]:
        usual = self._usually_given if not piece.slot else set()
        return [self.fact(piece, stat) for stat in self.shown if stat.id in piece.stats or stat in usual]

    def table(self, pieces: Sequence[PieceClass]) -> Table:
        stats = [stat for stat in self.shown if any(stat.id in piece.stats for piece in pieces)]
        kinds = {self.game_index.kind_name(piece.kind) for piece in pieces}
        header = [
            [Run(kinds.pop() if len(kinds) == 1 else capitalised(self.rules.words.piece[0]))],
            *([heading_of(stat)] for stat in stats),
        ]
        rows = [[[self.game_index.link(piece)], *(self.fact(piece, stat).value for stat in stats)] for piece in pieces]
        return Table(header, rows, centred=True)

    def fact(self, piece: PieceClass, stat: Stat) -> Fact:
        key = (stat.id, piece.stats.get(stat.id), bool(piece.slot))
        if key not in self._facts:
            self._facts[key] = Fact(
                heading_of(stat), as_runs(self.game_index.game.rulebook.stat(piece, stat.id), set())
            )
        return self._facts[key]

    @cached_property
    def shown(self) -> list[Stat]:
        """A stat that no piece gives is the same for all, and is stated once, where it is defined."""
        given = {name for piece in self.rules.pieces.values() for name in piece.stats}
        return [stat for stat in self.rules.stats.values() if stat.id in given]

    @cached_property
    def _usually_given(self) -> set[Stat]:
        """Readers look for these on every piece, so a default is printed too."""
        pieces = self.game_index.fielded
        defaulted = (stat for stat in self.shown if stat.default is not None)
        given = Counter(name for piece in pieces for name in piece.stats)
        return {stat for stat in defaulted if stat.default or given[stat.id] > 0.75 * len(pieces)}


def heading_of(stat: Stat) -> Run:
    return Run(stat.heading, anchor_of(stat))
