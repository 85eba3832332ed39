"""Setting a game up: a template chosen by its size, or a custom setup in which the teams place pieces in turn."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulewright.packs.problems import quoted, suggest
from rulewright.play.game import Game
from rulewright.play.setup.ground import cells_covered, land_of
from rulewright.play.setup.lineup import named
from rulewright.play.setup.position import Placement, Position, SetupError
from rulewright.play.setup.staging import check_teams

NO_SYMMETRY = "none"


def template_sizes(game: Game, options: Mapping[str, Any]) -> dict[int, str]:
    """The templates that suit some options, by how many pieces team 1 has. Of two that tie, the first."""
    wanted = game.settle_options(options)
    sizes: dict[int, str] = {}
    for template in game.rules.templates.values():
        if all(wanted[key] == value for key, value in template.options.items()):
            sizes.setdefault(sum(piece.team == 1 for piece in game.position(template.id).pieces), template.id)
    return dict(sorted(sizes.items()))


def quick_template(game: Game, options: Mapping[str, Any], pieces: int) -> str:
    """The id of the template with these options and this many pieces a team. Raises `SetupError` if none has."""
    sizes = template_sizes(game, options)
    if pieces not in sizes:
        others = f"there are templates for {', '.join(map(str, sizes))}" if sizes else "none has these options"
        raise SetupError(f"no template has {pieces} pieces a team: {others}", key="pieces")
    return sizes[pieces]


@dataclass(frozen=True)
class Plan:
    """The answers that come before any piece is placed."""

    options: Mapping[str, Any] = field(default_factory=dict)
    counts: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    """For each team, from 1, how many of each class."""
    totals: Mapping[int, int] = field(default_factory=dict)
    """What a team's counts must add up to, if that was settled first."""
    same_total: bool = False
    same_classes: bool = False
    symmetry: str = NO_SYMMETRY
    first: int | None = None
    """The team that places first and then starts; None leaves it to the rules."""


class Placing:
    """A custom setup in progress. A plan or a placement that the rules refuse raises `SetupError`, with the reason."""

    def __init__(self, game: Game, plan: Plan) -> None:
        self.game, self.plan = game, plan
        self.options = game.settle_options(plan.options)
        self._teams = range(1, len(plan.counts) + 1)
        self._check_questions()
        self.board = game.board(self.options, check_teams(len(self._teams), game.rules))
        self._owners = {cell.name: cell.owner for cell in self.board.cells}
        terrains = {cell: game.rules.terrains[name] for cell, name in land_of(game.rules, self.board).terrain.items()}
        self._barred = {cell: one.name for cell, one in terrains.items() if one.bars_any(game.rules)}
        mirrored = () if plan.symmetry == NO_SYMMETRY else self._owners
        self._mirrors = {cell: self.board.mirrored(cell, plan.symmetry) or cell for cell in mirrored}
        self._check_counts()
        self._check_likeness()
        self._check_room()
        self.first = plan.first or (secrets.choice(self._teams) if game.rules.teams.first == "random" else 1)
        self._turns: list[list[tuple[str, int, str]]] = []

    @property
    def pieces(self) -> tuple[Placement, ...]:
        return named(piece for turn in self._turns for piece in turn)

    @property
    def remaining(self) -> dict[int, dict[str, int]]:
        """For each team, how many of each class it has yet to place."""
        left = {team: Counter(self.plan.counts[team]) for team in self._teams}
        for piece in self.pieces:
            left[piece.team][piece.piece_class] -= 1
        return {team: dict(+counts) for team, counts in left.items()}

    @property
    def team(self) -> int | None:
        """The team that places next; None when all have finished."""
        start = self._turns[-1][0][1] + 1 if self._turns else self.first
        remaining = self.remaining
        order = ((start - 1 + offset) % len(self._teams) + 1 for offset in range(len(self._teams)))
        return next((team for team in order if remaining[team]), None)

    def mirror(self, at: str) -> str | None:
        """Where the other team's piece goes when one is placed here."""
        return self._mirrors.get(at)

    def open_cells(self) -> list[str]:
        team, taken = self.team, self._taken()
        return [cell for cell in self._owners if team and not self._bar(cell, team, taken)]

    def why_not(self, piece_class: str, at: str) -> str | None:
        team = self.team
        if team is None:
            return "every piece has been placed"
        if piece_class not in self.remaining[team]:
            return f"team {team} has no {self._name(piece_class)} left to place"
        return self._bar(at, team, self._taken()) or self._lack_of_room(piece_class, team, at)

    def place(self, piece_class: str, at: str) -> None:
        """Places a piece for the team whose turn it is and, under a symmetry, its twin for the other."""
        if reason := self.why_not(piece_class, at):
            raise SetupError(reason)
        team = self.team
        assert team is not None
        self._turns.append(self._with_twin(piece_class, team, at))

    def undo(self) -> None:
        """Takes back the last placement, if there is one."""
        del self._turns[-1:]

    def position(self) -> Position:
        if team := self.team:
            raise SetupError(f"team {team} still has pieces to place")
        return Position(self.pieces, self.options, len(self._teams), self.first)

    def _with_twin(self, piece_class: str, team: int, at: str) -> list[tuple[str, int, str]]:
        twin = [(piece_class, 3 - team, self._mirrors[at])] if self._mirrors else []
        return [(piece_class, team, at), *twin]

    def _taken(self) -> set[str]:
        rules = self.game.rules
        return {cell for one in self.pieces for cell in cells_covered(rules, self.board, one.piece_class, one.at)}

    def _lack_of_room(self, piece_class: str, team: int, at: str) -> str | None:
        """Whether a large piece fits is found by setting the pieces out. A small one may be mirrored onto one."""
        classes = self.game.rules.pieces
        if not any(classes[name].shape for counts in self.plan.counts.values() for name in counts):
            return None
        pieces = named(one for turn in (*self._turns, self._with_twin(piece_class, team, at)) for one in turn)
        try:
            self.game.openings(Position(pieces, self.options, len(self._teams), self.first), frozenset())
        except SetupError:
            return f"there is no room for {self._name(piece_class)} at {at}"
        return None

    def _bar(self, at: str, team: int, taken: set[str]) -> str | None:
        if at not in self._owners:
            return f"{quoted(at)} is not on the board"
        if at in taken:
            return f"{at} is already taken"
        if self._mirrors.get(at) == at:
            return f"{at} mirrors to itself, so the other team's piece would have nowhere to go"
        for cell in {at, self._mirrors.get(at, at)} & self._barred.keys():
            return f"{cell} is {self._barred[cell]}, where not every piece can stand"
        if self._owners[at] and self._owners[at] != team:
            return f"{at} belongs to team {self._owners[at]}"
        return None

    def _name(self, piece_class: str) -> str:
        pieces = self.game.rules.pieces
        return pieces[piece_class].name if piece_class in pieces else quoted(piece_class)

    def _total(self, team: int) -> int:
        return sum(self.plan.counts[team].values())

    def _check_questions(self) -> None:
        plan, placing = self.plan, self.game.rules.setup.placing
        if placing is None:
            raise SetupError("this game has no custom setup")
        if set(plan.counts) != set(self._teams) or not set(plan.totals) <= set(self._teams):
            raise SetupError("every team needs its counts, with the teams numbered from 1", key="counts")
        if plan.first is not None and plan.first not in self._teams:
            raise SetupError(f"there is no team {plan.first} to start", key="first")
        symmetries = (NO_SYMMETRY, *placing.symmetries)
        if plan.symmetry not in symmetries:
            fix = suggest(plan.symmetry, symmetries)
            raise SetupError(f"this game has no symmetry {quoted(plan.symmetry)}. {fix}", key="symmetry")
        if plan.same_classes and not plan.same_total:
            raise SetupError("teams with the same number of each class need the same total", key="same_classes")
        if plan.symmetry != NO_SYMMETRY and not plan.same_classes:
            raise SetupError("symmetry needs the same number of each class on both teams", key="symmetry")
        if plan.symmetry != NO_SYMMETRY and len(self._teams) != 2:
            raise SetupError("symmetry needs exactly two teams", key="symmetry")

    def _check_counts(self) -> None:
        allowed = [name for name, piece in self.game.rules.pieces.items() if piece.fielded]
        for team, counts in self.plan.counts.items():
            for piece_class, count in counts.items():
                if piece_class not in allowed:
                    fix = suggest(piece_class, allowed)
                    raise SetupError(f"{self._name(piece_class)} cannot be placed. {fix}", key="counts")
                if count < 0:
                    raise SetupError(f"team {team}'s count of {self._name(piece_class)} is below 0", key="counts")
            total, wanted = self._total(team), self.plan.totals.get(team)
            if wanted is not None and total != wanted:
                gap = f"{abs(total - wanted)} too {'many' if total > wanted else 'few'}"
                raise SetupError(f"team {team}'s counts add up to {total}, not {wanted}: {gap}", key="counts")
            if not total:
                raise SetupError(f"team {team} needs at least one piece", key="counts")
            self._check_quotas(team, counts)

    def _check_quotas(self, team: int, counts: Mapping[str, int]) -> None:
        rules = self.game.rules
        for quota in () if team in rules.teams.scripted(len(self._teams)) else rules.setup.quotas.values():
            for breach in quota.breaches(counts, rules.pieces, self.options):
                raise SetupError(f"team {team} {breach}", key="counts")

    def _check_likeness(self) -> None:
        plan = self.plan
        for team in self._teams[1:]:
            if plan.same_total and self._total(team) != self._total(1):
                totals = f"team 1 has {self._total(1)} and team {team} has {self._total(team)}"
                raise SetupError(f"the teams must have the same total, but {totals}", key="same_total")
            for piece_class in (*plan.counts[1], *plan.counts[team]) if plan.same_classes else ():
                ours, theirs = plan.counts[1].get(piece_class, 0), plan.counts[team].get(piece_class, 0)
                if ours != theirs:
                    counts = f"{self._name(piece_class)} is {ours} for team 1 and {theirs} for team {team}"
                    message = f"the teams must have the same number of each class, but {counts}"
                    raise SetupError(message, key="same_classes")

    def _check_room(self) -> None:
        usable = [cell for cell in self._owners if self._mirrors.get(cell) != cell]
        total = sum(map(self._total, self._teams))
        if total > len(usable):
            barred = len(self._owners) - len(usable)
            why = f", as this symmetry bars {barred} of its {len(self._owners)} places" if barred else ""
            raise SetupError(f"{total} pieces do not fit: the board has room for {len(usable)}{why}", key="counts")
        for team in self._teams:
            room = sum(not self._bar(cell, team, set()) for cell in usable)
            if self._total(team) > room:
                message = f"team {team}'s {self._total(team)} pieces do not fit: its side has room for {room}"
                raise SetupError(message, key="counts")
