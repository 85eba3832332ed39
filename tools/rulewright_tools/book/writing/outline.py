"""Decides which chapter holds what, so that every definition is in exactly one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.api.data import Place
from rulewright.api.errors import Problems, quoted, suggest
from rulewright.api.packs import entries
from rulewright.api.rules import STANDARD_KINDS, Chapter, Definition
from rulewright_tools.book.writing.game_index import GameIndex

# Names for several definitions at once: parts of `game` by id, and whole roles.
GROUPS = {
    "setup": ("board", "teams", "option", "setup", "fog"),
    "flow": ("flow", "phase", "pieces", "words"),
}
PRIMER = "learn_to_play"
SECTIONS = (PRIMER, "keywords", "conventions", "odds", "examples", "rulings", "glossary", "reference", "credits")

# Where a pack's own chapters leave something out: order, id, title, and the roles and sections that go there.
USUAL_CHAPTERS = (
    (-1, PRIMER, "Learn to play", (PRIMER,)),
    (20, "setup", "Setup", (*GROUPS["setup"], "region", "terrain")),
    (25, "zones", "Where cards go", ("zone",)),
    (30, "turn", "Order of play", (*GROUPS["flow"], "ability_type")),
    (35, "winning", "Winning", ("ending",)),
    (
        40,
        "rules",
        "General rules",
        ("stat", "list", "term", "die", "table", "procedure", "reach", "shape", "keywords", "conventions"),
    ),
    (60, "", "", ("piece",)),
    (70, "", "", ("ability",)),
    (80, "", "", ("status",)),
    (110, "starting_positions", "Starting positions", ("template", "army", "deck")),
    (120, "examples", "Examples", ("examples",)),
    (130, "odds", "Odds", ("odds",)),
    (160, "reference", "Quick reference", ("reference",)),
    (170, "credits", "Credits", ("credits",)),
)
ALWAYS_PRINTED = (PRIMER, "keywords", "conventions", "credits")
FACTION_ORDER = 85
MEMBER_ROLES = ("piece", "ability", "status", "army")

Item = Definition | str
"""A definition, or the name of a generated section."""


@dataclass
class Plan:
    order: int
    id: str
    title: str
    items: list[Item] = field(default_factory=list)
    source: Chapter | None = None


def outline(game_index: GameIndex, problems: Problems) -> list[Plan]:
    return _Outliner(game_index, problems).plans()


def check_outline(game_index: GameIndex, problems: Problems) -> None:
    """Only what a chapter `shows` can be wrong."""
    outliner = _Outliner(game_index, problems)
    for chapter in game_index.rules.chapters.values():
        outliner.wishes(chapter)


class _Outliner:
    def __init__(self, game_index: GameIndex, problems: Problems) -> None:
        self.game_index, self.rules, self.problems = game_index, game_index.rules, problems
        files = (path for paths in game_index.game.content.scenario_files.values() for path in paths)
        self.sections = [*SECTIONS, *(f"examples.{path.stem}" for path in files)]
        self.placed: set[Item] = set()

    @cached_property
    def by_role(self) -> dict[str, list[Definition]]:
        found: dict[str, list[Definition]] = defaultdict(list)
        for definition in self.rules:
            found[definition.id if definition.role == "game" else definition.role].append(definition)
        return found

    @cached_property
    def members(self) -> dict[str, list[Definition]]:
        found: dict[str, list[Definition]] = defaultdict(list)
        for role in MEMBER_ROLES:
            for definition in self.by_role.get(role, ()):
                if faction := self.game_index.faction_of(definition):
                    found[faction.id].append(definition)
        return found

    def plans(self) -> list[Plan]:
        declared = [Plan(one.order, one.id, one.name, source=one) for one in self.rules.chapters.values()]
        wishes = [(plan, self.wishes(plan.source)) for plan in declared if plan.source]
        # What is asked for by id is placed first, then each faction with all that belongs to it, then whole kinds.
        granted = {id(wish): self._claim(wish) for _, asked in wishes for name, wish in asked if "." in name}
        factions = list(self._faction_chapters())
        for plan, asked in wishes:
            for _, wish in asked:
                plan.items += granted[id(wish)] if id(wish) in granted else self._claim(wish)
        for plan in declared:
            if self.rules.flow in plan.items:
                plan.items += self._claim(self.by_role.get("ability_type", ()))
        content = self.game_index.game.content
        in_charge = any(
            one.shows and content.owner(one.kind, one.id) == content.game.id for one in self.rules.chapters.values()
        )
        plans = [*declared, *factions, *self._usual_chapters(in_charge)]
        taken = set(self.rules.chapters)
        for plan in plans[len(declared) :]:
            while plan.id in taken:
                plan.id += "_"
            taken.add(plan.id)
        return sorted(plans, key=lambda plan: plan.order)

    def _claim(self, items: Iterable[Item]) -> list[Item]:
        fresh = [item for item in dict.fromkeys(items) if item not in self.placed]
        self.placed.update(fresh)
        return fresh

    def wishes(self, chapter: Chapter) -> list[tuple[str, list[Item]]]:
        data = self.game_index.game.content.definitions[chapter.kind][chapter.id]
        return [(name, self._named(name, place)) for _, place, name in entries(data, "shows")]

    def _named(self, name: str, place: Place) -> list[Item]:
        kind, _, single = name.partition(".")
        if name in GROUPS:
            return [one for role in GROUPS[name] for one in self.by_role.get(role, ())]
        if name in self.sections and name not in self.rules.kinds:
            return [name]
        kinds = self.rules.by_kind
        if kind not in ("kinds", "chapters"):
            if found := self.game_index.find(kind, single):
                return self._with_members(found)
            if single in self.game_index.game.content.entries.get(kind, ()):
                return []  # a mod has removed it
            if not single and (kind in kinds or kind in self.rules.kinds or kind in STANDARD_KINDS):
                return list(kinds.get(kind, {}).values())
        known = (
            [f"{kind}.{other}" for other in kinds[kind]]
            if single and kind in kinds
            else [*GROUPS, *self.sections, *kinds]
        )
        self.problems.error(
            "broken-link", place, f"{quoted(name)} is nothing that a chapter can show", suggest(name, known)
        )
        return []

    def _with_members(self, definition: Definition) -> list[Item]:
        return [definition, *(self.members.get(definition.id, ()) if definition.role == "faction" else ())]

    def _faction_chapters(self) -> Iterator[Plan]:
        for faction in self.rules.factions.values():
            if faction not in self.placed:
                yield Plan(FACTION_ORDER, faction.id, faction.name, self._claim(self._with_members(faction)))

    def _usual_chapters(self, pack_in_charge: bool) -> Iterator[Plan]:
        for order, name, title, wanted in USUAL_CHAPTERS:
            items: list[Item] = []
            for one in wanted:
                items += self.by_role.get(one, ())
                items += [one] if one in (ALWAYS_PRINTED if pack_in_charge else SECTIONS) else []
            if name:
                yield Plan(order, name, title, self._claim(items))
                continue
            by_kind: dict[str, list[Item]] = {}
            for item in self._claim(items):
                assert isinstance(item, Definition)
                by_kind.setdefault(item.kind, []).append(item)
            yield from (Plan(order, kind, self.game_index.kind_plural(kind), held) for kind, held in by_kind.items())
