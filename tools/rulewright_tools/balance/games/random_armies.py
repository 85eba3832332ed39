"""Games between armies that are drawn at random, from which the worth of each thing in them can be fitted."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement

from rulewright.bots.appraisal import Appraisal
from rulewright.bots.batch import Runner, Trial, start_of
from rulewright.language.core.names import Ref
from rulewright.play.game import Match
from rulewright.play.match import Opening
from rulewright.play.setup.position import Placement, Position
from rulewright.play.setup.staging import check_loadout, roots_of
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.games.jobs import SAMPLED_GAMES, Play, Sums, add_sample
from rulewright_tools.balance.games.sides import Sides

EMPTIED = 1 / 8  # without gaps in the ranks, only differences between classes could be seen
PRACTICE_POSITIONS = 48
COHORTS = 3
COHORT_EFFORT = 0.4
FIRST_ITEM = 3  # a game's terms are its result, a constant, who started, then the items


class Muster:
    """Fills the places of a trial's position with classes drawn at random. Pieces that a quota asks for, that a side
    cannot lose, or that a script plays stay as they are."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.sides = trial, Sides(trial)
        if len(self.sides.all) > 2:
            raise LabError("strength is fitted from games of two teams. Choose a template that has two.")
        rules, opening = trial.game.rules, trial.game.openings(trial.position, trial.roots)[0]
        assembly = opening.name_table.assembly
        self._fixed = {assembly.ids["piece"][index] for index in Appraisal(assembly, opening.state).crucial}
        self._fixed |= {
            name
            for name, one in rules.pieces.items()
            for quota in rules.setup.quotas.values()
            if quota.tagged in one.tags
        }
        self.classes = [name for name, one in rules.pieces.items() if one.fielded and name not in self._barred()]
        if not self.classes or not any(map(self.is_free, trial.position.pieces)):
            raise LabError("strength needs a start with a class that a team may field freely, and this has none")

    def _barred(self) -> set[str]:
        """With the classes that only scripts field."""
        rules, fielded = self.trial.game.rules, {True: set[str](), False: set[str]()}
        for piece in self.trial.position.pieces:
            fielded[self.sides.of[piece.team] in self.sides.played].add(piece.piece_class)
        for army in rules.armies.values():
            fielded[army.id not in rules.scripted_armies].update(one.class_.id for one in army.pieces.values())
        return self._fixed | (fielded[False] - fielded[True])

    def is_free(self, piece: Placement) -> bool:
        return piece.piece_class not in self._fixed and self.sides.of[piece.team] in self.sides.played

    @cached_property
    def builds(self) -> dict[str, list[Placement]]:
        """Each class as the game's armies equip it, or else bare."""
        builds: dict[str, list[Placement]] = {name: [] for name in self.classes}
        for army in self.trial.game.rules.armies.values():
            for member in army.pieces.values():
                name, cards, lists, stats = member.loadout
                held = {key: tuple(abilities) for key, abilities in lists.items()}
                builds.get(name, []).append(Placement(name, name, 1, "", stats, held, tuple(cards)))
        return {name: found or [Placement(name, name, 1, "")] for name, found in builds.items()}

    @cached_property
    def items(self) -> list[Ref]:
        """What is counted."""
        return [Ref("piece", name) for name in self.classes]

    def items_in(self, piece: Placement) -> Iterator[Ref]:
        yield Ref("piece", piece.piece_class)

    @cached_property
    def roots(self) -> frozenset[Ref]:
        rules = self.trial.game.rules
        equipment = (check_loadout(build, rules) for builds in self.builds.values() for build in builds)
        return roots_of(self.trial.position, rules).union(self.items, *equipment)

    def drawn(self, seed: object) -> Position:
        draw, pieces, manned = random.Random(str(seed)), [], set()
        # A stream of its own, so that the same classes are drawn whichever armies a mod adds.
        outfitter = random.Random(f"{seed} builds")
        for piece in self.trial.position.pieces:
            if not self.is_free(piece):
                pieces.append(piece)
            elif draw.random() >= EMPTIED or piece.team not in manned:
                build = outfitter.choice(self.builds[self.classes[int(draw.random() * len(self.classes))]])
                pieces.append(replace(build, name=piece.name, team=piece.team, at=piece.at))
            manned.add(piece.team)
        return replace(self.trial.position, pieces=tuple(pieces))

    def cohorts(self, count: int = COHORTS) -> list[Trial]:
        """Sets of bots that each learn apart, on such armies. They disagree by the noise of learning."""
        trial = replace(self.trial, roots=self.roots, learnt=None)
        if not (trial.thinks and trial.training.effort):
            return [trial]
        positions = tuple(self.drawn(f"practice {number}") for number in range(PRACTICE_POSITIONS))
        training = replace(
            trial.training, effort=max(1, int(trial.training.effort * COHORT_EFFORT)), positions=positions
        )
        return [replace(trial, training=replace(training, seed=training.seed * count + one)) for one in range(count)]


@dataclass(frozen=True)
class RandomArmies:
    """Its sums are the products of each game's terms, under the number of the cohort that played it. A term is from
    the side of team 1: its result, or how many more of an item it has."""

    muster: Muster
    cohorts: tuple[Trial, ...]

    def _opening(self, number: int) -> Opening:
        trial = self.cohorts[0]
        openings = trial.game.openings(self.muster.drawn(f"{trial.seed} {number}"), trial.roots)
        return openings[number // len(self.cohorts) % len(openings)]

    def match(self, number: int) -> Match:
        """Counting from 1."""
        return Runner(self.cohorts[(number - 1) % len(self.cohorts)]).match(number - 1, self._opening(number - 1))

    def prepare(self) -> Play:
        muster, runners = self.muster, [Runner(trial) for trial in self.cohorts]
        columns = {item: column for column, item in enumerate(muster.items, FIRST_ITEM)}
        signs = {0: 0} | {team: 1 if side == 1 else -1 for team, side in muster.sides.of.items()}

        def play(numbers: range) -> Sums:
            sums: Sums = Counter()
            for number in numbers:
                cohort, opening = number % len(runners), self._opening(number)
                outcome = runners[cohort].outcome_from(start_of(opening), number)
                result = round(2 * muster.sides.score(1, outcome.result) - 1)
                terms = Counter({0: result, 1: 1, 2: signs[outcome.starter]})
                for piece in filter(muster.is_free, opening.position.pieces):
                    for item in filter(columns.__contains__, muster.items_in(piece)):
                        terms[columns[item]] += signs[piece.team]
                for first, second in combinations_with_replacement(sorted(filter(terms.get, terms)), 2):
                    sums[cohort, first, second] += terms[first] * terms[second]
                if number < SAMPLED_GAMES:
                    edge = {
                        (*item, "more"): terms[column] * result for item, column in columns.items() if terms[column]
                    }
                    add_sample(sums, number, outcome, edge)  # how many more the winner had
            return sums

        return play
