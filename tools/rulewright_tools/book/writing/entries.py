"""How each definition appears: as a framed entry, a passage under a heading, or a line of a list of terms."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from rulewright.api.english import Attention, lay_out
from rulewright.api.rules import Ability, Army, Component, Definition, Faction, PieceClass, Ref, Stat, tables
from rulewright_tools.book.document import (
    Aside,
    Block,
    Entries,
    Entry,
    Fact,
    Figures,
    Heading,
    Paragraph,
    Run,
    Runs,
    Table,
    Term,
    Terms,
    joined,
    targets,
    words,
)
from rulewright_tools.book.drawing.colours import Colours
from rulewright_tools.book.writing.cross_references import CrossReferences
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.game_index import GameIndex, anchor_of, tag_label
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.rule_text import as_blocks, as_runs
from rulewright_tools.book.writing.stat_blocks import StatBlocks
from rulewright_tools.book.writing.wording.approvals import approvals_of, text_for_players
from rulewright_tools.comments import without_comments

LISTED_AS_TERMS = ("stat", "option", "list", "term", "ability_type", "ending")
TOLD_AS_PASSAGES = ("game", "phase")
FEWEST_UNDER_ONE_LEAD = 3
MOST_COLUMNS = 8


class EntryWriter:
    def __init__(self, game_index: GameIndex, illustrator: Illustrator, prose: Prose) -> None:
        self.game_index, self.illustrator, self.prose = game_index, illustrator, prose
        self.rules, self.rulebook = game_index.rules, game_index.game.rulebook
        self.stats = StatBlocks(game_index)
        self._cross_references = CrossReferences(game_index, self._is_named_step)
        self.gathers_rulings = False
        """A chapter has them all, so none is printed beside its rule."""
        self.uses_keywords = True

    def present(self, definitions: Sequence[Definition]) -> list[Block]:
        """Definitions of one role, in the form that suits it."""
        role = definitions[0].role
        if role == "stat":
            return self._stat_terms(definitions)
        if role in LISTED_AS_TERMS:
            return [Terms([*map(self._term, definitions)])]
        if role in TOLD_AS_PASSAGES:
            return [block for one in definitions for block in self._passage(one)]
        by_holder = [(holders, list(alike)) for holders, alike in groupby(definitions, self.game_index.holders)]
        if 1 < len(by_holder) <= len(definitions) / 3 and all(len(holders) == 1 for holders, _ in by_holder):
            return [block for (holder,), alike in by_holder for block in (Heading(holder.name), *self.present(alike))]
        if role == "template":
            smallest_first = sorted(definitions, key=lambda one: len(self.rules.templates[one.id].picture))
            return [Entries([self.entry(one) for one in smallest_first], min(len(definitions), 3))]
        entries = [self.entry(one) for one in definitions]
        wide = role in ("procedure", "table", "faction", "army") or any(len(entry.figures) > 1 for entry in entries)
        return [Entries(entries, 1 if wide or len(entries) == 1 else 2)]

    def _term(self, definition: Definition) -> Term:
        kind = self.game_index.kind_name(definition.kind)
        name = definition.heading if isinstance(definition, Stat) else definition.name
        return Term(Run(name), _run_in(self.body(definition)), anchor_of(definition), kind)

    def _stat_terms(self, stats: Sequence[Definition]) -> list[Block]:
        """If the teams have several numbers, one line says whose they are."""
        team = self.rules.words.team[0]
        told = f"A number that each {team} keeps."
        terms = [self._term(stat) for stat in stats]
        of_teams = [term for term in terms if told in words(term.blocks)]
        if len(of_teams) < FEWEST_UNDER_ONE_LEAD:
            return [Terms(terms)]
        others = [term for term in terms if told not in words(term.blocks)]
        shorter = [replace(term, blocks=_without(told, term.blocks)) for term in of_teams]
        return [*[Terms(others)] * bool(others), Paragraph([Run(f"Each {team} keeps these numbers:")]), Terms(shorter)]

    def entry(self, definition: Definition, *, with_body: bool = True) -> Entry:
        faction = self.game_index.faction_of(definition)
        entry = Entry(
            anchor_of(definition),
            self.game_index.title(definition),
            self._label(definition),
            blocks=self.body(definition) if with_body else [],
            figures=self.illustrator.draw(definition),
            indexed=definition.role != "template",
            colour=Colours(faction.colour).shades()["main"] if faction and faction.colour else "",
        )
        if isinstance(definition, Component | Faction) and not isinstance(definition, Army):
            entry.icon, entry.art = self.game_index.icon(definition), self.game_index.gallery.art(definition)
        if isinstance(definition, Ability):
            entry.badge = self.cost(definition)
            valued = self.game_index.valued(definition)
            linked = set(targets(entry.blocks if with_body else self.body(definition))) if valued else set()
            entry.facts = [
                Fact(Run(self.game_index.kind_name(one.kind)), [self.game_index.link(one)])
                for one in valued
                if anchor_of(one) not in linked
            ]
        if isinstance(definition, PieceClass):
            entry.facts = self.stats.facts(definition)
        return entry

    def cost(self, ability: Ability) -> str:
        """What it costs to use or, in a game with a budget, to own."""
        budget = self.rules.setup.budget
        price = ability.values.get(budget.id) if budget else None
        return " · ".join(
            filter(None, [f"{price} {budget.name}" if budget and price else "", self.rulebook.cost(ability)])
        )

    def body(self, definition: Definition) -> list[Block]:
        flavor, advice = (self.prose.remark(definition, key) for key in ("flavor", "notes"))
        phases = self.game_index.phases_in_flow if definition is self.rules.flow else []
        advised = [Paragraph(advice)] if advice else []
        rule, rulings = self.rule(definition, brief=True), self.rulings(definition)
        if advice and isinstance(definition, Stat) and rule and isinstance(rule[0], Paragraph):
            rule, advised = [Paragraph([*advice, Run(" "), *rule[0].runs]), *rule[1:]], []  # it says what the stat is
        for phase in phases:
            name = Run(f"{phase.name}: ", bold=True)
            remarks = (runs for key in ("flavor", "notes") if (runs := self.prose.remark(phase, key)))
            advised += [Paragraph([*[name] * self._is_named_step(phase), *runs]) for runs in remarks]
            rulings += [Paragraph([name, *ruling.runs]) for ruling in self.rulings(phase)]
        notes = [Aside("Note" if len(advised) == 1 else "Notes", advised)] if advised else []
        ruled = [Aside("Ruling" if len(rulings) == 1 else "Rulings", rulings)]
        ruled = ruled if rulings and not self.gathers_rulings else []
        opening = [Paragraph(flavor, "flavor")] if flavor else []
        return [*opening, *rule, *self._cross_references.lines(definition), *notes, *ruled]

    def summary(self, definition: Definition, first_game: Set[Ref] = frozenset()) -> Term:
        """Its rule alone, under a link to its entry. With `first_game`, only as much as that game needs."""
        cost = self.rulebook.cost(definition, first_game) if isinstance(definition, Ability) else ""
        name = f"{definition.name} ({cost})" if cost else definition.name
        if first_game and not definition.text and not isinstance(definition, tables.Table):
            rule = as_blocks(self.rulebook.lesson(definition, first_game), {anchor_of(definition)})
        else:
            rule = self.rule(definition)
        return Term(Run(name, anchor_of(definition)), rule)

    def rule(self, definition: Definition, brief: bool = False) -> list[Block]:
        """What it does in play, and nothing else. A `brief` one uses keywords, and omits the cost on its badge."""
        if definition.role in ("kind", "chapter"):
            return []
        if isinstance(definition, tables.Table):
            return self._look_up_table(definition)
        text = text_for_players(self.game_index.game, definition, brief, self.uses_keywords)
        blocks = as_blocks(text, {anchor_of(definition)})
        if isinstance(definition, PieceClass):
            by_kind: dict[str, list[Definition]] = {}
            for ref in definition.abilities:
                by_kind.setdefault(self.rules[ref].kind, []).append(self.rules[ref])
            for kind, abilities in by_kind.items():
                links = joined(map(self.game_index.link, abilities))
                blocks.append(Paragraph([Run(f"{self.game_index.kind_plural(kind)}: ", bold=True), *links, Run(".")]))
        for label, detail in definition.details.items() if isinstance(definition, Component) else ():
            blocks.append(Paragraph([Run(f"{label}: ", bold=True), Run(" ".join(without_comments(detail).split()))]))
        return blocks

    def _look_up_table(self, table: tables.Table) -> list[Block]:
        """A wide one is cut into several."""
        voice, blocks = self.rulebook.voice(), list[Block]()

        def heading(name: str) -> Runs:
            return as_runs(Attention().read(table.describe_heading(voice, name)), set()) if name else [Run(table.name)]

        for start in range(0, len(table.columns), MOST_COLUMNS):
            columns = table.columns[start : start + MOST_COLUMNS]
            rows = [
                [heading(row), *([Run(table.describe_entry(table.entry(row, column)))] for column in columns)]
                for row in table.rows
            ]
            blocks.append(Table([[], *map(heading, columns)], rows, centred=True))
        approvals = approvals_of(self.game_index.game)
        use = approvals.wording(table) if approvals.is_in_force(table) else lay_out(table.describe_use(voice))
        return [*blocks, *as_blocks(use, set())]

    def rulings(self, definition: Definition) -> list[Paragraph]:
        remarks = (self.prose.remark(definition, "rulings", key) for key in definition.rulings)
        return [Paragraph(runs) for runs in remarks if runs]

    def _is_named_step(self, phase: Definition) -> bool:
        """Whether the order of play has a step with its name."""
        return f"{phase.name}:" in self._order_of_play

    @cached_property
    def _order_of_play(self) -> str:
        return words(self.rule(self.rules.flow, brief=True))

    def _passage(self, definition: Definition) -> Iterator[Block]:
        if body := self.body(definition):
            also = self.game_index.phases_in_flow if definition is self.rules.flow else ()
            yield Heading(
                self.game_index.title(definition), 1, anchor_of(definition), {anchor_of(one): one.name for one in also}
            )
            yield from body
            if figures := self.illustrator.draw(definition):
                yield Figures(figures)

    def _label(self, definition: Definition) -> str:
        if definition.role == "template":
            return ""
        parts = [self.game_index.kind_name(definition.kind)]
        if isinstance(definition, Component):
            parts += [tag_label(tag) for tag in definition.tags if tag != definition.id]
            holders = self.game_index.holders(definition)
            if definition.faction or len(holders) == 1:
                parts.append((self.rules[definition.faction] if definition.faction else holders[0]).name)
        return " · ".join(parts)


def _run_in(blocks: list[Block]) -> list[Block]:
    """A term's line of flavour shares a paragraph with its rule."""
    match blocks:
        case [Paragraph(flavor, "flavor"), Paragraph(rule, "body"), *rest]:
            return [Paragraph([*(replace(run, italic=True) for run in flavor), Run(" "), *rule]), *rest]
    return blocks


def _without(sentence: str, blocks: Sequence[Block]) -> list[Block]:
    """The rule of a team's stat, less one sentence."""
    first, *rest = blocks
    assert isinstance(first, Paragraph)
    runs = [replace(run, text=re.sub(f"{re.escape(sentence)} ?", "", run.text)) for run in first.runs]
    return [Paragraph([run for run in runs if run.text] or [Run("Starts at 0.")]), *rest]
