"""One game at the studio: a match, who sits where, and the file that keeps it."""

from collections.abc import Mapping
from dataclasses import asdict
from http import HTTPStatus
from pathlib import Path

from rulewright.api.english import series
from rulewright.api.play import Action, Match, PieceView
from rulewright.api.saves import Seat, rewind, seating, write_save
from rulewright_tools.secrecy import seen_by, viewer_of
from rulewright_tools.studio.loading.workspace import Selection
from rulewright_tools.studio.play.naming import Naming, title_of
from rulewright_tools.studio.refusals import Json, Refusal

_BOOKMARK_EVERY = 25


class GameTable:
    def __init__(self, file: Path, match: Match, seats: list[Seat], origin: Selection | None, revision: int) -> None:
        self.id, self.file = file.stem, file
        self.match, self.seats = match, seats
        self.origin = origin
        """The packs that it was set up from, if this studio did that."""
        self.revision = revision
        """Rises with every change, so that a request which was meant for an earlier position is refused."""
        self._bookmarks = [rewind(match, 0)]
        self._deciders: dict[int, int] = {}

    @property
    def title(self) -> str:
        return title_of(self.match.game.content.packs)

    @property
    def length(self) -> int:
        return len(self.match.history)

    @property
    def bot(self) -> str | None:
        """The bot that is to decide, if one is."""
        return None if self.match.result else self.seats[self.match.team - 1].bot

    @property
    def people(self) -> list[int]:
        return [team for team, seat in enumerate(self.seats, 1) if not seat.bot and team not in self.match.scripted]

    @property
    def viewer(self) -> int | None:
        """The team whose view the page is given, for the replay too; None for everything."""
        waits = len(self.people) > 1 and self.bot and self.match.game.rules.has_secrets
        last = self.undo_step() if waits else None
        return viewer_of(self.match, self.people, None if last is None else self._decider(last))

    def replay_viewer(self, side: int) -> int | None:
        """For a replay of one team's view, or with 0 of everything. No secret is shown while it still matters."""
        if side > len(self.seats):
            raise Refusal(f"This game has sides 1 to {len(self.seats)}, and no side {side}.")
        if self.viewer not in (None, side):
            raise Refusal("The other views are shown once the game is over.")
        return side or None

    @property
    def shown(self) -> Match:
        return seen_by(self.match, self.viewer)

    def naming(self, pieces: Mapping[str, PieceView] | None = None) -> Naming:
        """Of the pieces as they are now, or of those given."""
        return Naming(self.match.game.rules, pieces or self.match.pieces, [seat.name for seat in self.seats])

    def at(self, step: int) -> Match:
        """A match of its own, as this one stood after some actions. Bookmarks keep that quick in a long game."""
        if not 0 <= step <= self.length:
            raise Refusal(f"This game has actions 0 to {self.length}, and no action {step}.")
        while len(self._bookmarks) <= step // _BOOKMARK_EVERY:
            bookmark = self._played_on(self._bookmarks[-1], len(self._bookmarks) * _BOOKMARK_EVERY)
            bookmark.log()
            self._bookmarks.append(bookmark)
        return self._played_on(self._bookmarks[step // _BOOKMARK_EVERY], step)

    def _played_on(self, earlier: Match, step: int) -> Match:
        match, taken = earlier.clone(), slice(len(earlier.history), step)
        for action, rolls in zip(self.match.history[taken], self.match.rolls()[taken], strict=True):
            match.apply(action, rolls)
        return match

    def expect(self, revision: int) -> None:
        if revision != self.revision:
            raise Refusal("The game has moved on since then, so nothing was done.", HTTPStatus.CONFLICT, "stale")

    def act(self, action: Action) -> None:
        after = self.match.clone()
        after.apply(action)
        self._deciders[self.length] = self.match.team
        self.become(after)
        if self.length == len(self._bookmarks) * _BOOKMARK_EVERY:
            self._bookmarks.append(after)

    def undo_step(self) -> int | None:
        """The step at which a person last decided. Bots' replies go back with it, or they would only be made again."""
        return next(
            (step for step in reversed(range(self.length)) if not self.seats[self._decider(step) - 1].bot), None
        )

    def _decider(self, step: int) -> int:
        """The team that decided then. An action's piece may have changed sides since."""
        if step not in self._deciders:
            self._deciders[step] = self.at(step).team
        return self._deciders[step]

    def undo(self) -> None:
        step = self.undo_step()
        if step is None:
            raise Refusal("There is nothing to undo.")
        self.become(self.at(step))
        del self._bookmarks[step // _BOOKMARK_EVERY + 1 :]

    def become(self, match: Match) -> None:
        """The file is written first, so a change that cannot be saved does not happen."""
        note = {
            "revision": self.revision + 1,
            **self.selection(),
            "title": self.title,
            "summary": self._summary(match),
            "over": match.result is not None,
        }
        try:
            write_save(self.file, match, {**self.seating(), "studio": note})
        except OSError as error:
            message = f"The game cannot be saved in {self.file.parent}: {error.strerror}."
            raise Refusal(
                f"{message} Set RULEWRIGHT_HOME to another folder.", HTTPStatus.INSUFFICIENT_STORAGE
            ) from None
        self.match, self.revision = match, self.revision + 1

    def selection(self) -> Json:
        return asdict(self.origin) if self.origin else {"pack": None, "mods": []}

    def seating(self) -> Json:
        return seating(self.seats)

    def _summary(self, match: Match) -> str:
        result, count = match.result, len(self.seats)
        sides = dict.fromkeys(match.game.rules.teams.allies(team, count) for team in range(1, count + 1))
        teams = " against ".join(series(self.seats[team - 1].name for team in side) for side in sides)
        if result is None:
            return f"{teams} · {match.game.rules.words.turn[0]} {max(match.turn, 1)}"
        winners = series(self.seats[team - 1].name for team in result.winners)
        return f"{teams} · {f'{winners} won' if winners else 'lost' if result.lost else 'a draw'}"
