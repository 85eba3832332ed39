"""Writes a game's whole book, or a mod's supplement, as a document."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from rulewright.api.errors import Problems
from rulewright.api.play import Game
from rulewright.api.rules import Component, Definition, Faction, PieceClass
from rulewright_tools.book.document import Block, Book, Chapter, Entries, Entry, Heading, Paragraph, Run, count_words
from rulewright_tools.book.writing import back_matter, general_rules
from rulewright_tools.book.writing.entries import TOLD_AS_PASSAGES, EntryWriter
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.front import first_game, write_front
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.odds import TARGETS_A_TABLE, OddsTables
from rulewright_tools.book.writing.outline import PRIMER, Item, Plan, outline
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.teaching.examples import Examples
from rulewright_tools.book.writing.teaching.primer import Primer
from rulewright_tools.comments import without_comments

SECTION_TITLES = {
    "keywords": "Keywords",
    "conventions": "Ground rules",
    "odds": "Odds",
    "examples": "Examples",
    "rulings": "Rulings",
    "glossary": "Glossary",
    "reference": "Quick reference",
    "credits": "Credits",
}
MOST_IN_A_TABLE = 30


class Author:
    def __init__(self, game: Game, problems: Problems) -> None:
        self.game, self.problems = game, problems
        self.game_index = GameIndex(game)
        self.illustrator = Illustrator(self.game_index)
        self.prose = Prose(self.game_index, problems, self.illustrator.draw)
        self.writer = EntryWriter(self.game_index, self.illustrator, self.prose)
        self.examples = Examples(self.game_index, self.illustrator, self.prose, problems)
        self.odds_tables = OddsTables(self.game_index)
        self.front = write_front(self.game_index, problems)

    def plans(self) -> list[Plan]:
        return outline(self.game_index, self.problems)

    def book(self, extra_chapters: Sequence[Chapter] = ()) -> Book:
        """Extra chapters follow the rules, and come before the quick reference and the credits."""
        chapters = self.chapters(self.plans(), [pack.id for pack in self.game.content.packs])
        return Book(self.front, _merged(chapters, extra_chapters, max(len(chapters) - 2, 0)))

    def supplement(self, mods: Sequence[str], extra_chapters: Sequence[Chapter] = ()) -> Book:
        """Only what some packs add or change."""
        content = self.game.content

        def touched(item: Item) -> bool:
            if isinstance(item, str):
                return item.partition(".")[0] in ("examples", "keywords", "credits")
            if item.id not in content.definitions.get(item.kind, ()):
                return False
            changers = {change.pack for change in content.history(item.kind, item.id)}
            return not changers.isdisjoint(mods) or content.owner(item.kind, item.id) in mods

        plans = [
            replace(
                plan,
                items=list(filter(touched, plan.items)),
                source=plan.source if plan.source and touched(plan.source) else None,
            )
            for plan in self.plans()
        ]
        packs = [content.pack(name) for name in mods]
        front = replace(
            self.front,
            title=" and ".join(pack.name for pack in packs),
            subtitle=f"A supplement for {content.game.name}",
            edition=" · ".join(f"Version {pack.version}" for pack in packs if pack.version),
            authors=list(dict.fromkeys(author for pack in packs for author in pack.authors)),
            description=" ".join(without_comments(pack.description) for pack in packs).strip(),
            icons=[self.game_index.icon(piece) for piece in self.game_index.fielded if touched(piece)]
            or self.front.icons,
        )
        return Book(front, _merged(self.chapters(plans, mods), extra_chapters, 0))

    def entry_with_odds(self, definition: Definition) -> Entry:
        entry = self.writer.entry(definition)
        if isinstance(definition, PieceClass) and definition.fielded:
            entry.blocks = [
                *entry.blocks,
                *self.odds_tables.section([definition], self.game_index.fielded[:TARGETS_A_TABLE]),
            ]
        return entry

    def chapters(self, plans: Sequence[Plan], packs: Sequence[str]) -> list[Chapter]:
        items = [item for plan in plans for item in plan.items]
        self.writer.gathers_rulings = "rulings" in items
        told = {PRIMER, *(self.game_index.phases_in_flow if self.game.rules.flow in items else ())}
        chapters = []
        keyed: set[str] = set()
        for plan in plans:
            blocks: list[Block] = []
            if plan.source:
                blocks += [*self.writer.body(plan.source), *self.prose.chapter(plan.source)]
            if is_primer := PRIMER in plan.items:
                blocks += Primer(self.writer, first_game(self.game_index, self.problems)).write(count_words(blocks))
            groups = [list(group) for _, group in groupby((one for one in plan.items if one not in told), _sort_of)]
            headed = len(groups) > 1 or _has_headings(blocks)
            for group in groups:
                title, body = self._group(group, items, packs)
                if isinstance(faction := group[0], Faction) and len(group) == 1 and faction.name == plan.title:
                    body = [Entries([replace(self.writer.entry(faction), headline=self._roster(faction, plan))])]
                body = [_without_label(block, plan.title) for block in body]
                if body and title and headed and title.casefold() != plan.title.casefold():
                    blocks.append(Heading(title))
                    body = [replace(one, level=2) if isinstance(one, Heading) else one for one in body]
                    self._drop_kinds(body)
                key = [line for line in self.illustrator.key(body) if line not in keyed]
                keyed.update(key)
                blocks += [Paragraph([Run("In the diagrams: ", bold=True), Run(" ".join(key))], "small")] if key else []
                blocks += body
            if blocks or (plan.source and not plan.source.shows):
                chapters.append(Chapter(plan.id, plan.title, blocks, plan.items == ["reference"], is_primer))
        return chapters

    def _drop_kinds(self, blocks: Sequence[Block]) -> None:
        """Under the heading Powers, an entry need not say that it is one, unless something else has its name."""
        for entry in (entry for block in blocks if isinstance(block, Entries) for entry in block.entries):
            if self._namesakes[entry.name] <= 1:
                entry.kind, _, entry.label = entry.label.partition(" · ")

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(one.name for one in self.game.rules)

    def _roster(self, faction: Faction, plan: Plan) -> str:
        """How many it has of each kind."""
        members = (one for one in plan.items if isinstance(one, Component) and one.faction == faction.ref)
        return self.game_index.counted(Counter(one.kind for one in members))

    def _group(
        self, group: Sequence[Item], everything: Sequence[Item], packs: Sequence[str]
    ) -> tuple[str, list[Block]]:
        """A heading, and what goes under it."""
        first = group[0]
        if isinstance(first, str):
            blocks = [block for name in group for block in self._section(str(name), everything, packs)]
            return SECTION_TITLES[first.partition(".")[0]], blocks
        definitions = [item for item in group if isinstance(item, Definition)]
        kind = self.game.rules.kinds.get(first.kind)
        blocks = self.writer.body(kind) if kind else []
        pieces = [one for one in definitions if isinstance(one, PieceClass)]
        if (
            2 < len(pieces) <= MOST_IN_A_TABLE
            and any(piece.stats for piece in pieces)
            and not self.game_index.faction_of(first)
        ):
            blocks.append(self.writer.stats.table(pieces))
        title = "" if first.role in (*TOLD_AS_PASSAGES, "faction") else self.game_index.kind_plural(first.kind)
        return title, blocks + self.writer.present(definitions)

    def _section(self, name: str, everything: Sequence[Item], packs: Sequence[str]) -> list[Block]:
        definitions = [item for item in everything if isinstance(item, Definition)]
        match name:
            case "conventions":
                return general_rules.conventions(self.game)
            case "keywords":
                return general_rules.keywords(self.game)
            case "odds":
                return self.odds_tables.section(self.odds_tables.listed, self.odds_tables.listed)
            case "rulings":
                return back_matter.rulings(self.writer, definitions)
            case "glossary":
                return back_matter.glossary(self.writer, definitions)
            case "reference":
                return back_matter.reference(self.writer, definitions)
            case "credits":
                return back_matter.credits(self.game.content.packs)
        apart = {item for item in everything if isinstance(item, str)}
        scenarios = [
            scenario
            for (pack, file), found in self.examples.by_file.items()
            if pack in packs and name == (f"examples.{file}" if f"examples.{file}" in apart else "examples")
            for scenario in found
        ]
        entries = self.examples.entries(scenarios)
        return [Entries(entries)] if entries else []


def _sort_of(item: Item) -> str:
    return f"section {item.partition('.')[0]}" if isinstance(item, str) else item.kind


def _without_label(block: Block, title: str) -> Block:
    """An entry need not name the faction whose chapter it is in."""
    if not isinstance(block, Entries):
        return block
    return replace(block, entries=[replace(one, label=one.label.removesuffix(f" · {title}")) for one in block.entries])


def _has_headings(blocks: Sequence[Block]) -> bool:
    return any(isinstance(block, Heading) for block in blocks)


def _merged(own: Sequence[Chapter], extra: Sequence[Chapter], at: int) -> list[Chapter]:
    """All the chapters, each with an id of its own, and with an anchor on every heading."""
    taken = {chapter.id for chapter in own}
    renamed = [replace(chapter, id=f"{chapter.id}.extra") if chapter.id in taken else chapter for chapter in extra]
    return [replace(one, blocks=list(_anchored(one))) for one in (*own[:at], *renamed, *own[at:])]


def _anchored(chapter: Chapter) -> Iterator[Block]:
    taken: set[str] = set()
    for index, block in enumerate(chapter.blocks):
        if isinstance(block, Heading) and not block.anchor:
            name = "-".join(re.findall(r"\w+", block.text.lower()))
            name += f".{index}" if name in taken or not name else ""
            taken.add(name)
            block = replace(block, anchor=f"{chapter.anchor}.{name}")
        yield block
