"""Plays a game's first round as a teacher would: plain actions, with a purpose, and the same on every run."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rulewright.api.errors import RulewrightError
from rulewright.api.language import Rounds, Signal
from rulewright.api.play import Action, Event, Match, PieceView
from rulewright.api.rules import Ability
from rulewright_tools.book.writing.game_index import GameIndex

MOST_ACTIONS = 40
MOST_LISTED = 50_000
"""Legal actions at one decision. With more, the round is left unfinished."""
MOST_PIECES_TRIED = 3
MOST_ABILITIES_TRIED = 10
MOST_FOES = 24


class Play(NamedTuple):
    action: Action
    reason: str
    before: Match
    after: Match

    @property
    def events(self) -> Sequence[Event]:
        return self.after.log()[len(self.before.log()) :]


class Teacher:
    """`difficulty` is the words that an ability takes to explain. Those `avoided` are a last resort."""

    def __init__(
        self, game_index: GameIndex, difficulty: Callable[[Ability], int], avoided: Container[str] = ()
    ) -> None:
        self.rules, self.vital, self.difficulty = game_index.rules, game_index.vital, difficulty
        self.avoided = avoided
        self.reinforced: set[int] = set()
        self.offered: set[str] = set()
        self.attacks = self.hits = 0
        """Only the first two attacks count as hits, since a long round is not told to its end."""
        self.shown: Counter[str] = Counter()

    def first_round(self, match: Match) -> tuple[list[Play], bool]:
        """With whether it got to the end. In a game without rounds, each team takes a turn."""
        plays: list[Play] = []
        has_rounds, start = bool(self.rules.flow.played(Rounds)), match
        last_turn = max(start.turn, 1) + start.position.teams - 1
        while match.result is None and (match.round <= max(start.round, 1) if has_rounds else match.turn <= last_turn):
            if len(plays) == MOST_ACTIONS or (play := self._best(match)) is None:
                return plays, False
            plays.append(play)
            self.shown[play.action.do] += 1
            self.attacks += self.is_harmful(self.rules.abilities[play.action.do])
            if len(play.after.name_table.records) > len(match.name_table.records):
                self.reinforced.add(match.team)
            self.hits += self.attacks <= 2 and any(event.kind in ("lost", "removed") for event in play.events)
            match = play.after
        return plays, True

    def _best(self, match: Match) -> Play | None:
        try:
            if match.count_legal() > MOST_LISTED:
                return None
            pieces = match.pieces
            tried = [self._tried(match, pieces, action) for action in self._candidates(match, pieces)]
        except RulewrightError:
            return None  # the rules broke a limit, which `sim` reports
        return max(tried, key=lambda one: one[0])[1] if tried else None

    def _candidates(self, match: Match, pieces: dict[str, PieceView]) -> Iterator[Action]:
        """For each piece and ability, the action that is aimed nearest to the enemy. Easy abilities come first."""
        cells, foes = match.board.index, self._foes(match, pieces)
        gaps = {cell: self._gap(match, cell, foes) for cell in cells}
        gaps |= {name: gaps[piece.at] for name, piece in pieces.items() if piece.at}
        best: dict[tuple[str | None, str], tuple[int, Action]] = {}
        for action in match.legal_actions():
            gap = sum(gaps.get(value, 0) for value in action.choices.values() if isinstance(value, str))
            if gap < best.get((action.piece, action.do), (gap + 1,))[0]:
                best[action.piece, action.do] = gap, action
        self.offered.update(ability for _, ability in best)
        ranked = sorted(best.values(), key=lambda one: (self._effort(one[1]), gaps.get(one[1].piece or "", 0)))
        each: Counter[str] = Counter()
        for _, action in ranked:
            each[action.do] += 1
            if each[action.do] <= MOST_PIECES_TRIED and list(each).index(action.do) < MOST_ABILITIES_TRIED:
                yield action

    def _effort(self, action: Action) -> int:
        ability = self.rules.abilities[action.do]
        is_known = self.shown[action.do] or ability.ref in self.rules.every_piece.abilities
        return 1_000 if action.do in self.avoided else 0 if is_known else self.difficulty(ability)

    def _tried(self, match: Match, pieces: dict[str, PieceView], action: Action) -> tuple[float, Play]:
        after = match.clone()
        after.apply(action)
        now, foes = after.pieces, self._foes(match, pieces)
        hurt = {name for name, piece in pieces.items() if self._life(now[name]) < self._life(piece)}
        friends_hurt = len(hurt - {foe.name for foe in foes})
        mover = pieces.get(action.piece or "")
        start, end = (mover.at, now[mover.name].at) if mover else (None, None)
        nearer = self._gap(match, start, foes) - self._gap(match, end, foes) if start and end and foes else 0
        if any(
            piece.at and now[name].at not in (piece.at, None) for name, piece in pieces.items() if piece is not mover
        ):
            nearer = min(nearer, -1)  # what one piece gains, another gives up
        aimed_at = [pieces[value] for value in action.choices.values() if isinstance(value, str) and value in pieces]
        merit = 3.0 * (len(hurt) > friends_hurt) - 9 * friends_hurt + (4 if nearer > 0 else -4 * bool(nearer))
        if aimed_at and self.is_harmful(self.rules.abilities[action.do]):
            merit += 6 if aimed_at[0] in foes else -20
        merit += (0 if match.team in self.reinforced else 20) * (len(now) > len(pieces)) - self._effort(action) / 6
        goes_on = after.result is None and (after.team, after.turn) == (match.team, match.turn)
        merit += 5 * (goes_on and nearer > 0 and not self.shown[action.do])
        merit -= 0.5 * self.shown[action.do] + (2 if goes_on and nearer <= 0 and not hurt else 0)
        reason = "to close in on the enemy" if nearer > 0 and self.is_fight and not self.shown[action.do] else ""
        return merit, Play(action, reason, match, after)

    @cached_property
    def is_fight(self) -> bool:
        """Whether nearing the enemy has a point, as it has not in a race."""
        abilities = self.rules.abilities.values()
        takes = (Signal("defeated") in one.do.all_facts().emits or self.is_harmful(one) for one in abilities)
        return any(takes)

    def is_harmful(self, ability: Ability) -> bool:
        losses = (write for write in ability.do.all_facts().writes if write.change == "down")
        return any(self.vital and write.id == self.vital.id and write.whose is not ability.self_ for write in losses)

    def _life(self, piece: PieceView) -> int:
        life = piece.stats.get(self.vital.id) if self.vital else None
        return 0 if piece.removed else life if isinstance(life, int) else 1

    def _foes(self, match: Match, pieces: dict[str, PieceView]) -> list[PieceView]:
        friends = self.rules.teams.allies(match.team, match.position.teams)
        return [piece for piece in pieces.values() if piece.at and piece.team not in friends]

    def _gap(self, match: Match, cell: str, foes: list[PieceView]) -> int:
        """To the nearest enemy or, if there is none, to the middle."""
        board = match.board
        if board.has_sides:
            place = board.cells[board.index[cell]]
            return list(self.rules.board.lines).index(place.line) + 2 * (place.owner == match.team)
        goals = [board.index[foe.at] for foe in foes[:MOST_FOES] if foe.at] or board.middles()[:1]
        return min((board.tables.half_steps(board.index[cell], goal) for goal in goals), default=0)
