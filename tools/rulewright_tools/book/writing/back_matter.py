"""The sections that gather from the whole game: rulings, glossary, quick reference and credits."""

from collections.abc import Sequence

from rulewright.language.core.definition import Component, Definition
from rulewright.language.definitions.abilities import Ability
from rulewright.packs.content import Manifest
from rulewright_tools.book.document import Block, Heading, Paragraph, Run, Term, Terms
from rulewright_tools.book.writing.entries import Editor
from rulewright_tools.book.writing.shelf import anchor_of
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
# A quick reference is one page, so a long list is left to its own chapter.
MOST_IN_REFERENCE = 24


def rulings(editor: Editor, definitions: Sequence[Definition]) -> list[Block]:
    ruled = ((one, editor.rulings(one)) for one in definitions)
    terms = [Term(Run(editor.title(one), anchor_of(one)), blocks) for one, blocks in ruled if blocks]
    return [Terms(terms)] if terms else []


def glossary(editor: Editor, definitions: Sequence[Definition]) -> list[Block]:
    listed = sorted((one for one in definitions if one.role in IN_GLOSSARY), key=lambda one: one.name.casefold())
    terms = []
    for definition in listed:
        kind = Run(f"{editor.shelf.kind_name(definition.kind)}. ", italic=True)
        rule = editor.rule(definition)
        lead = rule[0].runs if rule and isinstance(rule[0], Paragraph) else ()
        terms.append(Term(editor.shelf.link(definition), [Paragraph([kind, *lead]), *rule[bool(lead) :]]))
    return [Terms(terms)] if terms else []


def reference(editor: Editor, definitions: Sequence[Definition]) -> list[Block]:
    rules, shelf = editor.rules, editor.shelf
    blocks: list[Block] = []
    if 1 < len(shelf.fielded) <= MOST_IN_REFERENCE // 2 and editor.stats_shown:
        blocks.append(editor.stat_table(shelf.fielded))
    blocks += [
        Heading(editor.title(rules.flow)),
        *editor.rule(rules.flow),
        _summaries(editor, list(rules.phases.values())),
    ]
    for role in ("ability", "procedure", "die", "piece", "reach", "shape", "status", "ending"):
        general = [one for one in definitions if one.role == role and _is_basic(editor, one)]
        by_kind: dict[str, list[Definition]] = {}
        for definition in general:
            by_kind.setdefault(definition.kind, []).append(definition)
        for kind, alike in by_kind.items():
            if len(alike) <= MOST_IN_REFERENCE:
                blocks += [Heading(shelf.kind_plural(kind)), _summaries(editor, alike)]
    return blocks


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


def _is_basic(editor: Editor, definition: Definition) -> bool:
    """A game with factions or a budget is played from cards, so its reference leaves out what is on them."""
    rules = editor.rules
    on_cards = bool(rules.factions or rules.setup.budget) and isinstance(definition, Component)
    return not on_cards or any(rules[ref].kind == definition.kind for ref in rules.every_piece.abilities)


def _summaries(editor: Editor, definitions: Sequence[Definition]) -> Terms:
    terms = []
    for definition in definitions:
        cost = editor.cost(definition) if isinstance(definition, Ability) else ""
        name = f"{definition.name} ({cost})" if cost else definition.name
        terms.append(Term(Run(name, anchor_of(definition)), editor.rule(definition)))
    return Terms(terms)
