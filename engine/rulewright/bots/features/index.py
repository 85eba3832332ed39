"""Names and numbers the features of one game: of its classes, stats, statuses, cells, regions and patterns."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from rulewright.bots.appraisal import Appraisal
from rulewright.bots.features.base import GUESS, Feature, Features, Name, PartFeatures, Weights, guessed, of_place
from rulewright.bots.features.cards import CardFeatures
from rulewright.bots.features.claims import claim_worths
from rulewright.bots.features.errands import ErrandFeatures
from rulewright.bots.features.geography import Geography
from rulewright.bots.features.holdings import Holdings
from rulewright.bots.features.majorities import MajorityFeatures
from rulewright.bots.features.mirrors import reflections
from rulewright.bots.features.patterns import MOST_CELLS, Neighbours, features_of
from rulewright.bots.features.stops import Mark
from rulewright.bots.goals import Goals
from rulewright.bots.status_worths import HORIZON, StatusWorths
from rulewright.bots.training import Mirror, Pattern
from rulewright.caching import cached_on_owner
from rulewright.language.core.facts import Facts
from rulewright.language.core.node import Node
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.statuses import Status
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.value import placement, valuation
from rulewright.machine.bots.value.spacing import FARTHEST, Spacing
from rulewright.machine.bots.value.terms import UNIT_SHIFT, Terms
from rulewright.machine.core.layout import LEFT_MASK, LEFT_SHIFT
from rulewright.machine.core.state import State
from rulewright.machine.model.standing import ON_AREA

UNIT = 1 << int(UNIT_SHIFT)
LARGEST_AMOUNT = 64
MOST_MARKS = 3  # that make a piece another sort of thing
MOST_LOADED = 6  # marks that are followed along an errand
UNCLAIMED = 0.4  # the share of a cell's worth that draws on a piece that could claim it, before distance
EXPOSURE = 0.3  # in pieces, before distance: to have an enemy near one that its team cannot lose
THREAT_RANGE = 6  # the distance up to which enemies are taken to threaten each other
MOVER_SPREAD = 0.4  # the spread of what a feature is worth to whoever has just acted, beside that of whose it is


class Thing(NamedTuple):
    """A piece, an area with a status, or a cell that is owned or has notable terrain."""

    team: int
    kind: str
    """Its class, status or terrain."""
    mark: str
    class_index: int
    """-1 for an area or a cell."""


class FeatureIndex:
    """Names and numbers the features of one program, as its terms are met."""

    def __init__(
        self, assembly: Assembly, staged: State, patterns: tuple[Pattern, ...] = (), mirror: Mirror | None = None
    ) -> None:
        self.assembly = assembly
        self.appraisal, self._geography = Appraisal(assembly, staged), Geography(assembly, staged)
        self.goals = dict(Goals(assembly, self.appraisal).found())
        self._status_worths = StatusWorths(assembly, self.appraisal).found()
        self._world, self._ids = assembly.program.world, assembly.ids
        self._mirror, self._reflections = mirror, reflections(self._world.board, mirror) if mirror else []
        self._spacing = Spacing(self._world.board)
        self._parts: list[PartFeatures] = [features_of(one, assembly, self._geography) for one in patterns]
        if not patterns and self.appraisal.is_placing and self._world.size <= MOST_CELLS:
            self._parts.append(Neighbours(assembly, self._geography))
        errands = ErrandFeatures(assembly, staged, self.appraisal, self._geography, self._loads[:MOST_LOADED])
        self._holdings = Holdings(assembly, self.appraisal, self._status_worths, errands.deeds)
        self.has_errands = errands.length > 0
        if self.has_errands:
            self._parts.append(errands)
        if (majorities := MajorityFeatures(assembly)).length:
            self._parts.append(majorities)
        if assembly.rules.zones:
            self._parts.append(CardFeatures(assembly))
        self.features: list[Feature] = []
        self._numbers: dict[Name, int] = {}
        self.described = 0
        self.rivals = max(1, len({self._world.sides.first_of(team + 1) for team in range(self._world.teams)}) - 1)

    def valuation_for(self, team: int, weights: Weights) -> valuation.Valuation:
        to, numbered = self.assembly.lowering, list[int]()

        def describe(key: tuple[int, ...], index: int) -> list[int]:
            parts = self._describe(team, key, index)
            if len(numbered) < len(self.features):
                numbered.extend(weights.get(one.name, 0) for one in self.features[len(numbered) :])
            return parts

        marks = [
            (to.stats[name].slot, 0) if part == "stat" else (to.statuses[name].slot, LEFT_MASK << LEFT_SHIFT)
            for part, name in self.marks
        ]
        classes, stats = len(self._ids["piece"]), [to.stats[name] for name in self._stats]
        terms = Terms(describe, numbered)
        places = placement.Placement(self._world, terms, self._spacing, classes, marks, self._dull_ground)
        rules = [to.under[name] for name in self._ids["status"] if self._is_on_pieces(name)]
        scores, counters = (
            [to.stats[name] for name in rates if self._is_written("stat", name)]
            for rates in (self.appraisal.scores, self.appraisal.counters(team))
        )
        made = valuation.Valuation(places, team, classes, stats, scores, counters, rules)
        for number, one in enumerate(self._parts):
            made.add_part(one.part(terms, terms.add_block((valuation.PART, number), one.length)))
        made.add_leanings(len(self._ids["ability"]))
        return made

    def leaning(self, ability: int, stage: int) -> int:
        """The number of the feature by which a bot favours an ability at some stage of the game."""
        return self._numbered([Feature(("leaning", self._ids["ability"][ability], stage), 1, 0)])[0]

    def _describe(self, viewer: int, key: tuple[int, ...], index: int) -> list[int]:
        if key[0] == valuation.LEANING:
            return [self.leaning(key[1], index), UNIT]
        if key[0] == placement.PLACE and (piece := self._thing(key[1])).class_index >= 0:
            return self._as_seen(viewer, piece.team, self._place(piece, index))
        if key[0] != placement.PAIR:
            return self._numbered(self._features(viewer, key, index))
        one, other = self._thing(key[1]), self._thing(key[2])
        steps, across, up = (index, 0, 0) if index <= FARTHEST else self._spacing.offsets[index - FARTHEST - 1]
        parts = self._as_seen(viewer, one.team, self._near(one, other, steps))
        parts += self._as_seen(viewer, other.team, self._near(other, one, steps))
        if steps <= THREAT_RANGE and one.class_index >= 0 and other.class_index >= 0:
            parts += self._beside(viewer, one.team, one.kind, other.team, steps, across, up)
            parts += self._beside(viewer, other.team, other.kind, one.team, steps, -across, -up)
        return parts

    def _numbered(self, features: Iterable[Feature]) -> list[int]:
        parts: list[int] = []
        for feature in features:
            if amount := round(max(-LARGEST_AMOUNT, min(feature.amount, LARGEST_AMOUNT)) * UNIT):
                number = self._numbers.setdefault(feature.name, len(self.features))
                if number == len(self.features):
                    self.features.append(feature)
                parts += (number, amount)
        self.described += len(parts)
        return parts

    # What is worth watching

    @cached_property
    def _definitions(self) -> list[Node]:
        rules = self.assembly.rules
        roots: list[Node] = [rules.flow, *rules.phases.values(), *rules.ability_types.values(), *rules.endings.values()]
        for role, definitions in (("ability", rules.abilities), ("status", rules.statuses), ("piece", rules.pieces)):
            roots += [definitions[name] for name in self._ids[role]]
        return roots + [rules.reaches[name] for name in self._ids["reach"]]

    @cached_property
    def facts(self) -> Facts:
        return Facts.sum(one.all_facts() for one in self._definitions)

    @property
    def is_luckless(self) -> bool:
        return not self.facts.rolls and self.assembly.program.secrets is None

    def _is_written(self, part: str, name: str) -> bool:
        is_paid = part == "stat" and name in self._paid
        return is_paid or any(write.part == part and write.id in ("", name) for write in self.facts.writes)

    @cached_property
    def _paid(self) -> set[str]:
        abilities = map(self.assembly.rules.abilities.__getitem__, self._ids["ability"])
        return {stat for one in abilities for stat in (*one.cost, *one.type.cost)}

    @cached_property
    def _stats(self) -> list[str]:
        """The pieces' stats that can change. An allowance is there to be spent, so it is not one."""
        stats = self.assembly.rules.stats
        numbers = [name for name, one in stats.items() if one.of == "piece" and one.is_ in ("number", "percent")]
        return [*self.appraisal.pools, *(name for name in numbers if self._is_written("stat", name))]

    @cached_property
    def _dull_ground(self) -> list[int]:
        is_changed = any(write.part in ("terrain", "owner") for write in self.facts.writes)
        return self._geography.dull_ground() if is_changed and self._world.ground.slot else []

    @cached_property
    def claims(self) -> dict[str, float]:
        """What it is worth to own a cell, by the kind of thing that it is."""
        is_asked = self._dull_ground and all(
            any(one.part == "owner" for one in own) for own in (self.facts.reads, self.facts.writes)
        )
        worths = claim_worths(self.assembly, self.appraisal, self._geography) if is_asked else {}
        return {f"{terrain} ground": worth for terrain, worth in worths.items()}

    def _is_on_pieces(self, name: str) -> bool:
        status = self.assembly.rules.statuses[name]
        return status.held_by == "piece" or bool(status.shape) or (name in self._status_worths and not _is_spot(status))

    @cached_property
    def marks(self) -> list[Mark]:
        """Those that it either has or lacks, so far as the worth of its place goes."""
        found = [(part, name) for part, name in self._loads if part == "status" or self.appraisal.starts_empty(name)]
        return found[:MOST_MARKS]

    @cached_property
    def _loads(self) -> list[Mark]:
        """What a piece may gain and keep, and rules ask about, such as a load: it may then want to be elsewhere."""
        rules = self.assembly.rules
        statuses = [(name, rules.statuses[name]) for name in self._ids["status"]]
        found = [("status", name) for name, one in statuses if one.held_by == "piece" and not one.lasts]
        for name in self._stats:
            stat = rules.stats[name]
            if not stat.vital and (stat.is_ != "pool" or self.appraisal.starts_empty(name)):
                found.append(("stat", name))
        asked = [read for one in self._definitions if not isinstance(one, Ability) for read in one.all_facts().reads]
        for ability in map(rules.abilities.__getitem__, self._ids["ability"]):
            facts = ability.all_facts()
            asked += [one for one in (*facts.reads, *facts.writes) if one.whose == ability.self_ and one.change != "up"]
        read: set[tuple[str, str]] = {(access.part, access.id) for access in asked}
        return [one for one in found if one in read and self._is_written(*one)]

    @cached_property
    def _landmarks(self) -> set[int]:
        """The classes that cannot walk, where others can, and those that a team cannot lose."""
        walkers = self.appraisal.walkers
        return self.appraisal.crucial | {
            index for index in range(len(self._ids["piece"])) if walkers and index not in walkers
        }

    @cached_on_owner
    def _thing(self, sort: int) -> Thing:
        per_class, classes = len(self.marks) + 1, self._ids["piece"]
        areas = [name for name, one in self.assembly.lowering.statuses.items() if one.held_by == ON_AREA]
        areas += [f"{name} ground" for name in self._geography.terrains] if self._dull_ground else []
        team, rest = divmod(sort, len(classes) * per_class + len(areas))
        index, mark = divmod(rest, per_class)
        if index >= len(classes):
            return Thing(team, areas[rest - len(classes) * per_class], "", -1)
        return Thing(team, classes[index], self.marks[mark - 1][1] if mark else "", index)

    # Each term's features

    def _features(self, viewer: int, key: tuple[int, ...], index: int) -> Features:
        family, *about = key
        if family == valuation.CLOCK:
            yield Feature(("seat", viewer), 1, 1)
            yield Feature(("stage", index // 2, viewer), 1, 0.3)
        elif family == valuation.PART:
            for team, feature in self._parts[about[0]].features(index):
                yield from self._sided(viewer, team, [feature], True)
        elif family == placement.PLACE:
            thing = self._thing(about[0])
            ring = Feature(("ring", self._geography.ring(index)[0], thing.kind), 1, 0.1)
            yield from self._sided(viewer, thing.team, of_place([ring]), False)
        elif family == placement.COUNT:
            thing = self._thing(about[0])
            yield from self._sided(viewer, thing.team, self._count(thing, index), True)
        elif family == valuation.SCORE and not about[0]:
            yield from self._holdings.counter(viewer, about[1], index)
        else:
            yield from self._sided(viewer, about[0], self._holdings.features(family, about, index), True)

    def _is_ours(self, viewer: int, team: int) -> bool:
        return bool(self._world.sides.friends[viewer] >> team & 1)

    def _sign(self, viewer: int, team: int) -> float:
        """What is good for a team is as bad for its enemies together."""
        return 1 if self._is_ours(viewer, team) else -1 / self.rivals

    def _as_seen(self, viewer: int, team: int, parts: list[int]) -> list[int]:
        """Of features that are numbered already, and so need not be made again for each viewer."""
        seen, sign = list(parts), self._sign(viewer, team)
        seen[1::2] = [int(sign * amount) for amount in parts[1::2]]
        self.described += len(parts) // 16
        return seen

    def _sided(self, viewer: int, team: int, features: Iterable[Feature], with_mover: bool) -> Features:
        sign = self._sign(viewer, team)
        for feature in features:
            name, amount, spread = feature[:3]
            if not team:
                yield Feature((*name, "for", viewer), amount, spread / 2, is_of_place=feature.is_of_place)
                continue
            yield Feature(name, sign * amount, *feature[2:])
            if with_mover and spread >= 0.3 and name != GUESS:
                yield Feature((*name, "mover"), abs(sign) * amount, spread * MOVER_SPREAD)

    def _count(self, thing: Thing, stage: int) -> Features:
        if thing.class_index >= 0:
            yield from guessed(("piece",), self.appraisal.body * self.appraisal.shares[thing.class_index])
        elif thing.team:
            yield from guessed(("claim",), self.claims.get(thing.kind, 0))
        yield Feature(("count", thing.kind), 1, 0.5, True)
        yield Feature(("count", thing.kind, "stage", stage // 2), 1, 0.1)
        if thing.mark:
            yield Feature(("count", thing.mark), 1, 0.5, True)

    def _place(self, piece: Thing, cell: int) -> list[int]:
        """What a piece's own team makes of where it stands."""
        goal = self.goals.get((piece.class_index, piece.team))
        parts = self._numbered(guessed(("goal",), goal[cell] if goal else 0))
        subjects = [("any", 1.0), (piece.kind, 0.6)]
        if self.marks:
            subjects.append((f"with {piece.mark}" if piece.mark else "unmarked", 1.0))
        for subject, spread in subjects:
            parts += self._standing(piece.team, subject, spread, cell)
        return parts

    @cached_on_owner
    def _standing(self, team: int, subject: str, spread: float, cell: int) -> list[int]:
        return self._numbered(of_place(self._whereabouts(team, subject, spread, cell)))

    def _whereabouts(self, team: int, subject: str, spread: float, cell: int) -> Features:
        (ring, centre), advance = self._geography.ring(cell), self._geography.advance(team, cell)
        seat, own_cell = (1, self._reflections[cell]) if self._mirror and team == 2 else (team, cell)
        yield Feature(("centre", subject), centre, 0.4 * spread, True)
        yield Feature(("forward", subject), advance, 0.4 * spread, True)
        yield Feature(("rank", round(advance * 4), subject), 1, 0.1 * spread)
        yield Feature(("ring", ring, subject), 1, 0.15 * spread * spread)
        yield Feature(("cell", own_cell, seat, subject), 1, 0.08 * spread * spread)
        if terrain := self._geography.terrain(cell):
            yield Feature(("terrain", terrain, subject), 1, 0.15 * spread)
        for region, steps, pull in self._geography.regions(team, cell):
            yield Feature(("inside", region, subject), not steps, 0.4 * spread, True)
            yield Feature(("near", region, subject), 1 / (1 + steps), 0.4 * spread)
            yield Feature(("toward", region, subject), -steps / self._geography.span, 0.8 * spread, True)
            yield Feature(("toward", region, subject, seat), -steps / self._geography.span, 0.3 * spread)
            yield Feature(("pull", region, subject), pull, 0.3 * spread)

    @cached_on_owner
    def _near(self, piece: Thing, other: Thing, steps: int) -> list[int]:
        """What a piece's own team makes of its having another thing at some distance."""
        if piece.class_index < 0:
            return []
        side = "ally" if self._is_ours(piece.team, other.team) else "enemy" if other.team else "neutral"
        near, guesses, crucial = 1 / (1 + steps), list[Feature](), self.appraisal.crucial
        if other.class_index < 0:
            subjects = ["any", piece.kind, *([f"with {piece.mark}"] if self.marks else [])]
            features = [Feature(("near", side, other.kind, subject), near, 0.3, True) for subject in subjects]
            features.append(Feature(("on", side, other.kind), not steps, 0.3))
            if side != "ally" and other.kind in self._geography.rare_grounds and piece.class_index not in crucial:
                guesses += guessed(("unclaimed",), UNCLAIMED * self.claims.get(other.kind, 0) * near)
            guess = self._status_worths.get(other.kind)
            if not steps and guess and _is_spot(self.assembly.rules.statuses[other.kind]):
                worth = (guess.lasting[piece.class_index] + guess.ticking[piece.class_index]) * HORIZON
                guesses += guessed(("status", other.kind), worth)
        else:
            features = [Feature(("near", side, piece.kind, other.kind), near, 0.1)]
            features.append(Feature(("near", side, piece.kind), near, 0.15, True))
            if side == "enemy" and piece.class_index in crucial & self.appraisal.walkers:
                is_threat = other.class_index in self.appraisal.walkers - crucial
                guesses += guessed(("exposure",), -EXPOSURE * near * is_threat)
            if other.class_index in self._landmarks:  # these draw a piece from afar
                subjects = [piece.kind, *[f"with {piece.mark}"] * bool(piece.mark)]
                toward = -steps / self._geography.span
                features += [Feature(("toward", side, one, other.kind), toward, 0.4, True) for one in subjects]
            if piece.mark:
                features.append(Feature(("near", side, "with", piece.mark, other.kind), near, 0.25, True))
        return self._numbered([*of_place(features), *guesses])

    @cached_on_owner
    def _beside(self, viewer: int, team: int, kind: str, other_team: int, steps: int, *offset: int) -> list[int]:
        """What a piece makes of another close by. Who is to act matters here, so each side has features of its own."""
        whose = "ours" if self._is_ours(viewer, team) else "theirs"
        where = tuple(sorted(map(abs, offset))) if any(offset) else (steps,)
        seat = team
        if self._mirror and team == 2:
            seat, offset = 1, (offset[0] * self._mirror.across, offset[1] * self._mirror.up)
        if not self._is_ours(team, other_team):
            features = [Feature(("facing", *where, whose, kind), 1, 0.06)]
            if whose == "ours":
                features.append(Feature(("facing", *where), 1, 0.1))
                features.append(Feature(("facing", seat, "offset", *offset), any(offset), 0.06))
            return self._numbered(of_place(features))
        if not any(offset):
            return []
        line = max(offset, (-offset[0], -offset[1]))
        sided = [Feature(("shape", *where), 1 / 2, 0.1), Feature(("offset", seat, *line), 1 / 2, 0.08)]
        return self._numbered(
            of_place([*self._sided(viewer, team, sided, False), Feature(("shape", *where, whose), 1 / 2, 0.05)])
        )


def _is_spot(status: Status) -> bool:
    """Whether it lies on one cell, and bears only on what stands there."""
    return status.held_by == "area" and not status.shape and not status.aura
