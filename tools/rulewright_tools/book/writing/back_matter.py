"""The sections that gather from the whole game: rulings, glossary, quick reference and credits."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulewright.api.packs import Manifest
from rulewright.api.rules import Component, Definition
from rulewright_tools.book.document import Block, Heading, Paragraph, Run, Table, Term, Terms, count_words
from rulewright_tools.book.writing.entries import EntryWriter
from rulewright_tools.book.writing.game_index import anchor_of
from rulewright_tools.comments import without_comments

IN_GLOSSARY = (
    "stat",
    "option",
    "list",
    "term",
    "ability_type",
    "procedure",
    "status",
    "reach",
    "shape",
    "region",
    "terrain",
    "ending",
)
MOST_IN_TABLE = 12
MOST_TABLES = 2
WORDS_A_ROW = 5  # the room that a row of a table takes, beyond that of its own words
WORDS_ON_THE_SHEET = 900
"""As many as fit one page in type that can be read at arm's length."""


def rulings(writer: EntryWriter, definitions: Sequence[Definition]) -> list[Block]:
    ruled = ((one, writer.rulings(one)) for one in definitions)
    terms = [Term(Run(writer.game_index.title(one), anchor_of(one)), blocks) for one, blocks in ruled if blocks]
    return [Terms(terms)] if terms else []


def glossary(writer: EntryWriter, definitions: Sequence[Definition]) -> list[Block]:
    listed = sorted((one for one in definitions if one.role in IN_GLOSSARY), key=lambda one: one.name.casefold())
    terms = []
    for definition in listed:
        kind = Run(f"{writer.game_index.kind_name(definition.kind)}. ", italic=True)
        rule = writer.rule(definition)
        lead = rule[0].runs if rule and isinstance(rule[0], Paragraph) else ()
        terms.append(Term(writer.game_index.link(definition), [Paragraph([kind, *lead]), *rule[bool(lead) :]]))
    return [Terms(terms)] if terms else []


def reference(writer: EntryWriter, definitions: Sequence[Definition]) -> list[Block]:
    """What is needed most often comes first, and each kind is there whole or not at all."""
    rules, game_index = writer.rules, writer.game_index
    phases = [one for one in rules.phases.values() if one.ref not in writer.rulebook.usage.phases_in_place]
    flow = [
        Heading(game_index.title(rules.flow)),
        *writer.rule(rules.flow),
        *[_summaries(writer, phases)] * bool(phases),
    ]
    blocks: list[Block] = []

    def add(section: Sequence[Block]) -> None:
        rows = sum(len(one.rows) + 1 for one in (*blocks, *section) if isinstance(one, Table))
        fits = count_words([*blocks, *section]) + WORDS_A_ROW * rows <= WORDS_ON_THE_SHEET
        blocks.extend(section if fits else ())

    def add_kinds(wanted: Iterable[Definition]) -> None:
        by_kind: dict[str, list[Definition]] = {}
        for definition in wanted:
            by_kind.setdefault(definition.kind, []).append(definition)
        for kind, alike in by_kind.items():
            if len(alike) <= WORDS_ON_THE_SHEET // 20:
                add([Heading(game_index.kind_plural(kind)), _summaries(writer, alike)])

    def with_roles(*roles: str) -> list[Definition]:
        return [one for role in roles for one in definitions if one.role == role and _is_basic(writer, one)]

    shared = {rules[ref].kind for ref in rules.every_piece.abilities}
    common = [one for one in with_roles("ability") if one.kind in shared or not shared]
    add(flow)
    add_kinds([*with_roles("ending"), *common, *with_roles("procedure", "die")])
    for table in with_roles("table")[:MOST_TABLES]:
        add(_named_table(writer, table))
    if 1 < len(game_index.fielded) <= MOST_IN_TABLE and writer.stats.shown:
        add([writer.stats.table(game_index.fielded)])
    add_kinds(one for one in with_roles("terrain", "reach", "status", "shape") if writer.rule(one))
    add_kinds(one for one in with_roles("ability") if shared and one.kind not in shared)
    return sorted(blocks, key=lambda block: not isinstance(block, Table))


def credits(packs: Sequence[Manifest]) -> list[Block]:
    blocks: list[Block] = []
    for pack in packs:
        by = f", by {', '.join(pack.authors)}." if pack.authors else "."
        version = f" This is version {pack.version} of the rules pack." if pack.version else ""
        blocks.append(Paragraph([Run(pack.name, bold=True), Run(by + version)]))
        blocks += [Paragraph([Run(line)]) for line in map(without_comments, pack.credits) if line]
        blocks += [Paragraph([Run(f"Licence: {pack.licence}")])] if pack.licence else []
    made = "Rulewright wrote this book from the same files that it plays. The type is Alegreya, by Huerta Tipográfica."
    return [*blocks, Paragraph([Run(made)], "small")]


def _is_basic(writer: EntryWriter, definition: Definition) -> bool:
    """A game with factions or a budget is played from cards, so its reference leaves out what is on them."""
    rules = writer.rules
    on_cards = (
        bool(rules.factions or rules.setup.budget)
        and isinstance(definition, Component)
        and definition.role != "terrain"
    )
    return not on_cards or any(rules[ref].kind == definition.kind for ref in rules.every_piece.abilities)


def _named_table(writer: EntryWriter, table: Definition) -> list[Block]:
    """Tables go to the top of the sheet, so each has its name in its corner, and again over what is said of it."""
    rule, name = writer.rule(table), writer.game_index.link(table)
    grids = [replace(one, header=[[Run(table.name)], *one.header[1:]]) for one in rule if isinstance(one, Table)]
    return [*grids, Terms([Term(name, [one for one in rule if not isinstance(one, Table)])])]


def _summaries(writer: EntryWriter, definitions: Sequence[Definition]) -> Terms:
    return Terms([writer.summary(definition) for definition in definitions])
