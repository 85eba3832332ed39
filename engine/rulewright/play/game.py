"""A loaded game: its rules, and the ways to start a match of it."""

import operator
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from rulewright.board.topology import Board
from rulewright.language.core.names import Ref
from rulewright.language.lowering.assembly import Assembly, assemble
from rulewright.language.lowering.cards import room_for, spare_room
from rulewright.language.reading import read_rules
from rulewright.language.text.rulebook import Rulebook, rulebook_of
from rulewright.machine.core.dice import Random
from rulewright.machine.core.dice import random_for as random_for
from rulewright.machine.decisions.match_core import Stepper
from rulewright.packs.content import Content
from rulewright.packs.problems import ContentError, Problems
from rulewright.play.action import Action
from rulewright.play.match import MatchInPlay
from rulewright.play.name_table import first_table
from rulewright.play.opening import Opening
from rulewright.play.secrets.resampling import Resampler
from rulewright.play.secrets.view import Memory, View, recalled
from rulewright.play.setup import staging
from rulewright.play.setup.dealing import starting_cards
from rulewright.play.setup.ground import as_rows, board_for
from rulewright.play.setup.lineup import line_up
from rulewright.play.setup.position import Placement, Position
from rulewright.play.views import checked_team


class Redeal(NamedTuple):
    """What `resample` has put in the place of a match's seed."""

    seed: int
    rolls: dict[str, list[int]]
    """Those of the start of the game."""


class Match(MatchInPlay):
    """One game in progress. Made by `Game.start`."""

    __slots__ = ("_memories", "game", "redeal")

    def __init__(self, game: "Game", opening: Opening, seed: int, random: Random, redeal: Redeal | None = None) -> None:
        self.game, self.redeal = game, redeal
        self._memories: dict[int, Memory] = {}
        MatchInPlay.__init__(self, opening, seed, random, redeal.rolls if redeal else None)

    def _copy_with(self, stepper: Stepper, taken: list[Action]) -> Self:
        other = super()._copy_with(stepper, taken)
        other.game, other.redeal, other._memories = self.game, self.redeal, self._memories.copy()
        return other

    def view(self, team: int) -> View:
        """What a team sees and remembers. The match's own `pieces`, `zones` and `log` keep no secret."""
        return View(self, checked_team(team, 1, self.position.teams), self._memories)

    def resample(self, team: int, seed: int) -> "Match":
        """A match that the team cannot tell from this one, in which all that it has not seen, and the dice to come,
        are dealt again."""
        team, seed = checked_team(team, 1, self.position.teams), operator.index(seed)
        memory = recalled(self, team, self._memories)
        past = Resampler(self.opening, memory, seed, lambda one: self.game.openings(one, frozenset())[0]).past()
        other = self.game.restart(past.opening, self.seed, Redeal(seed, past.opening_rolls))
        for action, rolls in past.actions:
            other.apply(action, rolls)
        return other


class Game:
    """Rules that have been read and checked. It never changes, so any number of matches and threads can share one."""

    def __init__(self, content: Content, problems: Problems | None = None) -> None:
        """`problems` are those met in loading the content."""
        problems = problems or Problems()
        rules = read_rules(content, problems)
        if rules is None:
            raise ContentError(problems.diagnostics)
        self.content, self.rules, self.warnings = content, rules, problems.diagnostics
        self._assemble = lru_cache(maxsize=64)(
            lambda board, options, teams, roots, cards: assemble(rules, board, dict(options), teams, roots, cards)
        )
        self._plain_openings = lru_cache(maxsize=64)(
            lambda template, first: self.openings(self.position(template, first=first), frozenset())
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.to_data(),)

    def to_data(self) -> dict[str, Any]:
        """Its content as JSON's types. What a letter means depends on files that are left out, so legends say it."""
        data = self.content.to_data()
        for template in self.rules.templates.values():
            for mark, symbol in template.symbols.items():
                if len(self.rules.catalogue.letters.get(mark.upper(), ())) > 1:
                    legend = data["definitions"][template.kind][template.id].setdefault("legend", {})
                    legend[mark] = {"class": symbol.class_.id, "team": symbol.team}
        return data

    @property
    def rulebook(self) -> Rulebook:
        """Its rules in English."""
        return rulebook_of(self.rules)

    def settle_options(self, options: Mapping[str, object] | None = None) -> dict[str, int | bool]:
        """Every option's value: as given, or its default."""
        return staging.settle_options(options or {}, self.rules)

    def board(self, options: Mapping[str, object] | None = None, teams: int = 2) -> Board:
        return self.rules.board.laid_out(self.settle_options(options), teams)

    def board_of(self, position: Position) -> Board:
        """With the position's map and walls. Raises `SetupError` if they do not fit."""
        return board_for(
            self.rules, self.settle_options(position.options), position.teams, position.map, position.walls
        )

    def assembly(
        self,
        options: Mapping[str, object] | None = None,
        teams: int = 2,
        roots: Iterable[Ref] = (),
        board: Board | None = None,
        cards: int = 0,
    ) -> Assembly:
        """The program for some options and teams. It holds `roots`, and all that they and the flow can lead to."""
        settled, teams = tuple(self.settle_options(options).items()), staging.check_teams(teams, self.rules)
        room = cards if cards > room_for(self.rules, teams, 0) - spare_room(self.rules) else 0
        return self._assemble(board or self.board(options, teams), settled, teams, frozenset(roots), room)

    def assembly_for(self, position: Position, roots: frozenset[Ref]) -> Assembly:
        teams, roots = staging.check_teams(position.teams, self.rules), staging.roots_of(position, self.rules) | roots
        cards = sum(map(len, starting_cards(position, self.rules).values()))
        return self.assembly(position.options, teams, roots, self.board_of(position), cards)

    def worth(self, piece: Placement) -> int:
        """What a piece counts toward an army's total; 0 in a game with no budget. Raises `SetupError` for a bad one."""
        staging.check_loadout(piece, self.rules)
        budget = self.rules.setup.budget
        return staging.loadout_of(piece).start(budget, self.rules) if budget else 0

    def position(
        self,
        template: str | None = None,
        options: Mapping[str, object] | None = None,
        teams: Sequence[str] | int | None = None,
        first: int | None = None,
    ) -> Position:
        """`teams` is an army's id for each team, or how many teams the template should have."""
        return line_up(self.rules, template, options or {}, teams, first)

    def start(
        self,
        template: str | None = None,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        teams: Sequence[str] | int | None = None,
        first: int | None = None,
    ) -> Match:
        """A match from a template, played on to its first decision. Raises `SetupError` for a bad one."""
        if options or teams:
            return self.start_from(self.position(template, options, teams, first), seed)
        return self._start(self._plain_openings(template, first), seed)

    def start_from(self, position: Position, seed: int | None = None, roots: Iterable[Ref] = ()) -> Match:
        """With no seed, one is drawn. Matches that are given the same `roots` can share one program."""
        return self._start(self.openings(position, frozenset(roots)), seed)

    def openings(self, position: Position, roots: frozenset[Ref]) -> list[Opening]:
        """One for each team that may start."""
        assembly = self.assembly_for(position, roots)
        staging.check_order(position)
        state, names = staging.stage(position, assembly)
        name_table, seats = first_table(assembly, names, state), list(range(1, position.teams + 1))
        settled = position.order[0] if position.order else position.first
        firsts = [settled] if settled else seats if self.rules.teams.first == "random" else [1]
        ground: dict[str, Any] = {"map": as_rows(position.map), "walls": as_rows(position.walls)}
        return [
            Opening(
                replace(position, options=dict(assembly.lowering.options), first=first, **ground),
                state,
                name_table,
                list(position.order) or seats[first - 1 :] + seats[: first - 1],
            )
            for first in firsts
        ]

    def restart(self, opening: Opening, seed: int, redeal: Redeal | None) -> Match:
        """The start of a match that may have been resampled."""
        return Match(self, opening, seed, random_for("redealt", redeal.seed) if redeal else random_for(seed), redeal)

    def _start(self, openings: list[Opening], seed: int | None) -> Match:
        seed = secrets.randbits(32) if seed is None else operator.index(seed)  # a save holds only a plain integer
        opening = openings[random_for(seed, "first").below(len(openings)) if len(openings) > 1 else 0]
        return Match(self, opening, seed, random_for(seed))


def _restored(data: object) -> Game:
    return Game(Content.from_data(data))
