"""How each definition appears: as a framed entry, a passage under a heading, or a line of a list of terms."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from rulewright.api.english import Attention, capitalised, lay_out, sentences
from rulewright.api.language import PlayPhase
from rulewright.api.rules import Ability, Army, Component, Definition, Faction, PieceClass, Ref, Stat, Status, tables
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
    led_by,
    targets,
    words,
)
from rulewright_tools.book.drawing.colours import Colours
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.game_index import GameIndex, anchor_of
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.rule_text import as_blocks, as_runs
from rulewright_tools.book.writing.wording.approvals import approvals_of, text_for_players
from rulewright_tools.comments import without_comments

LISTED_AS_TERMS = ("stat", "option", "list", "term", "ability_type", "ending")
TOLD_AS_PASSAGES = ("game", "phase")
FEWEST_UNDER_ONE_LEAD = 3
MOST_COLUMNS = 8
MOST_QUOTED = 25  # words
MOST_LINKS = 40
"""In one line such as "Given by". More would make the book grow faster than the game."""


class Editor:
    def __init__(self, game_index: GameIndex, illustrator: Illustrator, prose: Prose) -> None:
        self.game_index, self.illustrator, self.prose = game_index, illustrator, prose
        self.rules, self.rulebook = game_index.rules, game_index.game.rulebook
        self._facts: dict[object, Fact] = {}
        self.gathers_rulings = False
        """A chapter has them all, so none is printed beside its rule."""
        self.uses_keywords = True

    def present(self, definitions: Sequence[Definition]) -> list[Block]:
        """Definitions of one role, in the form that suits it."""
        role = definitions[0].role
        if role == "stat":
            return self._stats(definitions)
        if role in LISTED_AS_TERMS:
            return [Terms([*map(self._term, definitions)])]
        if role in TOLD_AS_PASSAGES:
            return [block for one in definitions for block in self._passage(one)]
        by_holder = [(holders, list(alike)) for holders, alike in groupby(definitions, self._holders)]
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
        return Term(_name_of(definition), _run_in(self.body(definition)), anchor_of(definition), kind)

    def _stats(self, stats: Sequence[Definition]) -> list[Block]:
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
            self.title(definition),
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
            usual = self._usually_given if not definition.slot else set()
            given = (stat for stat in self.stats_shown if stat.id in definition.stats or stat in usual)
            entry.facts = [self._fact(definition, stat) for stat in given]
        return entry

    def cost(self, ability: Ability) -> str:
        """What it costs to use or, in a game with a budget, to own."""
        budget = self.rules.setup.budget
        price = ability.values.get(budget.id) if budget else None
        return " · ".join(
            filter(None, [f"{price} {budget.name}" if budget and price else "", self.rulebook.cost(ability)])
        )

    def title(self, definition: Definition) -> str:
        """A part of `game` that its pack has not named is called by the game's own nouns."""
        if definition.role != "game" or "name" in self.game_index.game.content.definitions["game"].get(
            definition.id, ()
        ):
            return definition.name
        words = self.rules.words
        titles = {
            "board": f"The {words.board[0]}",
            "teams": "Who plays",
            "pieces": f"Every {words.piece[0]}",
            "flow": "Order of play",
            "setup": "Setting up",
            "words": "Words",
            "fog": "What you see",
        }
        return titles[definition.id]

    def body(self, definition: Definition) -> list[Block]:
        colour, advice = (self.prose.remark(definition, key) for key in ("flavor", "notes"))
        flavor = [Paragraph(colour, "flavor")] if colour else []
        phases = self.phases_in_flow if definition is self.rules.flow else []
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
        return [*flavor, *rule, *self._related(definition), *notes, *ruled]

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
        """What it does in play, and nothing else. A `brief` one uses keywords, and leaves its badge to speak."""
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

    def stat_table(self, pieces: Sequence[PieceClass]) -> Table:
        stats = [stat for stat in self.stats_shown if any(stat.id in piece.stats for piece in pieces)]
        kinds = {self.game_index.kind_name(piece.kind) for piece in pieces}
        header = [
            [Run(kinds.pop() if len(kinds) == 1 else capitalised(self.rules.words.piece[0]))],
            *([_heading_for(stat)] for stat in stats),
        ]
        rows = [[[self.game_index.link(piece)], *(self.stat(piece, stat) for stat in stats)] for piece in pieces]
        return Table(header, rows, centred=True)

    def stat(self, piece: PieceClass, stat: Stat) -> Runs:
        return self._fact(piece, stat).value

    def _fact(self, piece: PieceClass, stat: Stat) -> Fact:
        key = (stat.id, piece.stats.get(stat.id), bool(piece.slot))
        if key not in self._facts:
            self._facts[key] = Fact(_heading_for(stat), as_runs(self.rulebook.stat(piece, stat.id), set()))
        return self._facts[key]

    def conventions(self) -> list[Block]:
        terms = [
            Term(Run(topic), blocks, f"ground-rule-{number}")
            for number, (topic, blocks) in enumerate(self.topics().items())
        ]
        return [Terms(terms)]

    def keywords(self) -> list[Block]:
        terms = []
        for name, anchor, blanks, sample, meaning in self.rulebook.keywords.all:
            title = f"{name} ({', '.join(blanks)})" if blanks else name
            blocks = as_blocks(lay_out(meaning), set())
            lead = Run(f"For example, {name} ({sample}) means: ", italic=True)
            terms.append(Term(Run(title), led_by(lead, blocks) if sample else blocks, anchor))
        return [Terms(terms)] if terms else []

    def topics(self, first_game: Set[Ref] = frozenset()) -> dict[str, list[Block]]:
        """Each of the conventions opens with its heading."""
        topics: dict[str, list[Block]] = {}
        for block in as_blocks(self.rulebook.conventions(first_game), set()):
            if isinstance(block, Paragraph) and block.runs[0].bold:
                heading, first, *rest = block.runs
                topics[heading.text.rstrip(".")] = [Paragraph([replace(first, text=first.text.lstrip()), *rest])]
            else:
                topics[next(reversed(topics))].append(block)
        return topics

    @cached_property
    def phases_in_flow(self) -> list[Definition]:
        """Those whose steps the order of play gives. Their notes and rulings go with it."""
        flow, in_place = self.rules.flow, self.rulebook.usage.phases_in_place
        told, phases = [flow.opening, flow.do], list[Definition]()
        for sequence in told:
            for phase in (word.phase for word in sequence.find(PlayPhase) if word.phase.ref in in_place):
                told.append(phase.do)
                phases.append(phase)
        return phases

    def _is_named_step(self, phase: Definition) -> bool:
        """Whether the order of play has a step with its name."""
        return f"{phase.name}:" in self._order_of_play

    @cached_property
    def _order_of_play(self) -> str:
        return words(self.rule(self.rules.flow, brief=True))

    @cached_property
    def stats_shown(self) -> list[Stat]:
        """A stat that no piece gives is the same for all, and is stated once, where it is defined."""
        given = {name for piece in self.rules.pieces.values() for name in piece.stats}
        return [stat for stat in self.rules.stats.values() if stat.id in given]

    @cached_property
    def _usually_given(self) -> set[Stat]:
        """Readers look for these on every piece, so a default is printed too."""
        pieces = self.game_index.fielded
        defaulted = (stat for stat in self.stats_shown if stat.default is not None)
        given = Counter(name for piece in pieces for name in piece.stats)
        return {stat for stat in defaulted if stat.default or given[stat.id] > 0.75 * len(pieces)}

    def _passage(self, definition: Definition) -> Iterator[Block]:
        if body := self.body(definition):
            also = self.phases_in_flow if definition is self.rules.flow else ()
            yield Heading(self.title(definition), 1, anchor_of(definition), {anchor_of(one): one.name for one in also})
            yield from body
            if figures := self.illustrator.draw(definition):
                yield Figures(figures)

    def _label(self, definition: Definition) -> str:
        if definition.role == "template":
            return ""
        parts = [self.game_index.kind_name(definition.kind)]
        if isinstance(definition, Component):
            parts += [tag.replace("_", " ").capitalize() for tag in definition.tags if tag != definition.id]
            holders = self._holders(definition)
            if definition.faction or len(holders) == 1:
                parts.append((self.rules[definition.faction] if definition.faction else holders[0]).name)
        return " · ".join(parts)

    def _related(self, definition: Definition) -> Iterator[Block]:
        own = [definition.ref]
        if isinstance(definition, Status):
            tags = [Ref("tag", tag) for tag in definition.tags] if definition.held_by == "piece" else []
            yield from self._line("Starts on", self.game_index.naming(own, "starts_with"))
            yield from self._line("Given by", self.game_index.naming(own, "give"))
            yield from self._line(
                "Removed by", [one for one in self.game_index.naming(own + tags, "clear") if one is not definition]
            )
            yield from self._line("For what else it does, see", self.game_index.naming(own, "while"))
            yield from self._effects_of_marker(definition)
        elif isinstance(definition, Ability):
            holders = self._holders(definition)
            is_in_label = len(holders) == 1 and not definition.faction
            yield from self._line("Used by", [] if is_in_label else holders)
            for ref in definition.do.all_facts().gives if self._from_one_to_one else ():
                if ref in self._from_one_to_one:
                    yield from self._effects_of_marker(self.rules.statuses[ref.id])
        elif definition.role == "reach":
            yield from self._line("Used by", self.game_index.naming(own, "stats"))

    @cached_property
    def _from_one_to_one(self) -> set[Ref]:
        """The statuses that just one rule gives, and just one asks about."""
        read = (one.ref for one in self.rules.statuses.values() if len(self.rulebook.usage.readers(one.ref)) == 1)
        return {ref for ref in read if len(self.game_index.naming([ref], "give")) == 1}

    def _effects_of_marker(self, status: Status) -> Iterator[Block]:
        """A status with no rule of its own quotes the few sentences that ask about it."""
        readers = self.rulebook.usage.readers(status.ref)
        is_quoted = len(readers) == 1 and readers[0] != self.rules.flow.ref
        if is_quoted and not status.describe_effect(self.rulebook.voice()):
            told = sentences(text_for_players(self.game_index.game, reader := self.rules[readers[0]]))
            asking = [
                one for one in told if re.search(rf"\b(is|is not|under|has|have) {re.escape(status.name)}\b", one)
            ]
            if len(asking) == 1 and asking[0].endswith(".") and len(asking[0].split()) <= MOST_QUOTED:
                source = self.rules[self.rulebook.usage.told_under(reader.ref)]
                yield Paragraph(
                    [Run(capitalised(self._called(source)), anchor_of(source)), Run(f" says: “{asking[0]}”")]
                )

    def _called(self, definition: Definition) -> str:
        """Within a sentence."""
        title = self.title(definition)
        usual = {"Order of play": "the order of play", "Who plays": "the script", "What you see": "the rule"}
        return usual.get(title, title) if definition.role == "game" else title

    def _holders(self, definition: Definition) -> list[Definition]:
        return [one for one in self.game_index.naming([definition.ref], "abilities") if isinstance(one, PieceClass)]

    def _line(self, lead: str, definitions: Sequence[Definition]) -> Iterator[Block]:
        if definitions:
            steps = [one.name for one in definitions if one in self.phases_in_flow and self._is_named_step(one)]
            step = f"the {steps[0]} step of " if len(steps) == 1 else "a step of "
            definitions = [
                self.rules[ref] for ref in dict.fromkeys(self.rulebook.usage.told_under(one.ref) for one in definitions)
            ]
            names = Counter(one.name for one in definitions)
            links: list[Run] = []
            for one in definitions[:MOST_LINKS]:
                if links:
                    links.append(Run(", "))
                kind = f" ({self.game_index.kind_name(one.kind)})" * (names[one.name] > 1)
                links.append(Run(step * (one is self.rules.flow) + self._called(one) + kind, anchor_of(one)))
            more = f" and {len(definitions) - MOST_LINKS:,} more" if len(definitions) > MOST_LINKS else ""
            yield Paragraph([Run(f"{lead}: ", bold=True), *links, Run(f"{more}.")], "small")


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


def _name_of(definition: Definition) -> Run:
    """A stat goes by the name that heads its column."""
    return Run(definition.plural or definition.name if isinstance(definition, Stat) else definition.name)


def _heading_for(stat: Stat) -> Run:
    return Run(stat.heading, anchor_of(stat))
