"""Ways of drawing two sides at random, so that games between them show what each part of them is worth."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rulewright.api.bots import Appraisal, Trial
from rulewright.api.play import Opening, Placement, Position, SetupError, check_loadout, placement_of, roots_of
from rulewright.api.rules import Army, Ref
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.games.sides import Sides

EMPTIED = 1 / 8  # without gaps in the ranks, only differences between classes could be seen
PRACTICE_POSITIONS = 48
MOST_DRAWS = 100
COHORTS = 3
COHORT_EFFORT = 0.4


class Draw(NamedTuple):
    position: Position
    items: list[tuple[int, Ref]]
    """Each thing that was drawn, with the team that got it."""


class Muster(ABC):
    items: list[Ref]
    """All that can be drawn."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.sides = trial, Sides(trial)
        if len(self.sides.all) > 2:
            raise LabError("strength is fitted from games of two teams. Choose a template that has two.")

    @abstractmethod
    def drawn(self, seed: str) -> Draw: ...

    @abstractmethod
    def roots(self) -> frozenset[Ref]:
        """The definitions that any draw may name."""

    def staged(self, seed: str, roots: frozenset[Ref]) -> tuple[list[Opening], list[tuple[int, Ref]]]:
        """A draw's openings and items. One whose pieces do not fit their places is drawn again."""
        for attempt in range(MOST_DRAWS):
            position, items = self.drawn(seed + " again" * attempt)
            with suppress(SetupError):
                return self.trial.game.openings(position, roots), items
        raise LabError("classes that are drawn at random do not fit the places of this start. Choose another.")

    def cohorts(self, count: int = COHORTS) -> list[Trial]:
        """Sets of bots that each learn apart, from such draws. They disagree by the noise of learning."""
        trial = replace(self.trial, roots=self.roots(), learnt=None)
        if not trial.learns:
            return [trial]
        positions = tuple(
            self.staged(f"practice {number}", trial.roots)[0][0].position for number in range(PRACTICE_POSITIONS)
        )
        effort = max(1, int(trial.training.effort * COHORT_EFFORT))
        seeds = range(trial.training.seed * COHORTS, trial.training.seed * COHORTS + count)
        trainings = (replace(trial.training, seed=seed, effort=effort, positions=positions) for seed in seeds)
        return [replace(trial, training=training) for training in trainings]


class RandomClasses(Muster):
    """Fills the places of a trial's position with classes. Pieces that a quota asks for, that a side cannot lose, or
    that a script plays stay as they are."""

    def __init__(self, trial: Trial, most: int | None = None) -> None:
        """Of more than `most` classes it draws from a sample, which is always the same."""
        super().__init__(trial)
        rules, opening = trial.game.rules, trial.game.openings(trial.position, trial.roots)[0]
        assembly, tags = opening.name_table.assembly, {quota.tagged for quota in rules.setup.quotas.values()}
        self._fixed = {assembly.ids["piece"][index] for index in Appraisal(assembly, opening.state).crucial}
        self._fixed |= {name for name, one in rules.pieces.items() if tags.intersection(one.tags)}
        barred = self._fixed | self._only_scripted()
        self.classes = [name for name, one in rules.pieces.items() if one.fielded and name not in barred]
        if most and len(self.classes) > most:
            sample = set(random.Random(0).sample(self.classes, most))
            self.classes = [name for name in self.classes if name in sample]
        self.items = [Ref("piece", name) for name in self.classes]
        if not self.classes or not any(map(self.is_free, trial.position.pieces)):
            raise LabError("strength needs a start with a class that a team may field freely, and this has none")

    def _only_scripted(self) -> set[str]:
        rules, by_players = self.trial.game.rules, {True: set[str](), False: set[str]()}
        for piece in self.trial.position.pieces:
            by_players[self.sides.of[piece.team] in self.sides.played].add(piece.piece_class)
        for army in rules.armies.values():
            by_players[army.id not in rules.scripted_armies].update(one.class_.id for one in army.pieces.values())
        return by_players[False] - by_players[True]

    def is_free(self, piece: Placement) -> bool:
        return piece.piece_class not in self._fixed and self.sides.of[piece.team] in self.sides.played

    @cached_property
    def builds(self) -> dict[str, list[Placement]]:
        """Each class as the game's armies equip it, or else bare."""
        builds: dict[str, list[Placement]] = {name: [] for name in self.classes}
        for army in self.trial.game.rules.armies.values():
            for member in army.pieces.values():
                name = member.class_.id
                builds.get(name, []).append(placement_of(name, member, 1, ""))
        return {name: found or [Placement(name, name, 1, "")] for name, found in builds.items()}

    def roots(self) -> frozenset[Ref]:
        rules = self.trial.game.rules
        equipment = (check_loadout(build, rules) for builds in self.builds.values() for build in builds)
        return roots_of(self.trial.position, rules).union(self.items, *equipment)

    def drawn(self, seed: str) -> Draw:
        draw, pieces, items, manned = random.Random(seed), [], [], set()
        # A stream of its own, so that the same classes are drawn whichever armies a mod adds.
        outfitter = random.Random(f"{seed} builds")
        for piece in self.trial.position.pieces:
            if not self.is_free(piece):
                pieces.append(piece)
            elif draw.random() >= EMPTIED or piece.team not in manned:
                build = outfitter.choice(self.builds[self.classes[int(draw.random() * len(self.classes))]])
                pieces.append(replace(build, name=piece.name, team=piece.team, at=piece.at))
                items.append((piece.team, Ref("piece", build.piece_class)))
            manned.add(piece.team)
        return Draw(replace(self.trial.position, pieces=tuple(pieces)), items)


class RandomPairs(Muster):
    """One of some pairs of the game's armies, in either seating."""

    def __init__(self, trial: Trial, pairs: Sequence[tuple[Army, Army]]) -> None:
        self._draws = [
            Draw(trial.game.position(teams=(one.id, other.id)), [(1, one.ref), (2, other.ref)])
            for pair in pairs
            for one, other in (pair, pair[::-1])
        ]
        super().__init__(replace(trial, position=self._draws[0].position, bots=trial.bots[:1] * 2))
        self.items = list(dict.fromkeys(army.ref for pair in pairs for army in pair))

    def roots(self) -> frozenset[Ref]:
        return frozenset(ref for draw in self._draws for ref in roots_of(draw.position, self.trial.game.rules))

    def drawn(self, seed: str) -> Draw:
        return random.Random(seed).choice(self._draws)
