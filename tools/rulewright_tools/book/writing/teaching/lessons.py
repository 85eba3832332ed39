"""The rules that Learn to play explains: as many as fit, each with all that it leans on."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from rulewright.api.english import capitalised, indefinite, series, titled
from rulewright.api.language import Signal
from rulewright.api.rules import Ability, Definition, PieceClass, Ref, Stat, Status, tables
from rulewright_tools.book.document import (
    Block,
    Heading,
    Paragraph,
    Part,
    Run,
    Term,
    Terms,
    count_words,
    led_by,
    listed,
    targets,
    walk,
    words,
)
from rulewright_tools.book.writing.entries import EntryWriter
from rulewright_tools.book.writing.game_index import anchor_of
from rulewright_tools.book.writing.general_rules import conventions_by_topic
from rulewright_tools.book.writing.teaching.table_setting import OTHERS_ARE_ZERO, TableSetting

LONGEST_LESSON = 1_000
PASSING_RULE = 20
TRIVIAL_RULE = 12
MOST_TAUGHT_SINGLY = 12
SHORT_RULE = 60
MOST_NAMED = 8
MOST_LABELLED = 3
SMALL_TABLE = 40  # entries
_NOT_TAUGHT = (
    "stat",
    "option",
    "piece",
    "ability",
    "ability_type",
    "phase",
    "ending",
    "game",
    "list",
    "faction",
)
_IN_THE_SET_UP = ("piece", "terrain", "template", "deck", "option", "game")
_GROUND_RULES = ("Distance", "Facing", "Paths", "Sight", "Acting", "Scripts", "Durations")
_LEANED_ON = {"sight": "Sight", "scripts": "Scripts"}
"""The ground rules without which a rule that needs them cannot be followed."""


def length_of(parts: Iterable[Part]) -> int:
    return count_words(parts, figures=False)


class Lessons:
    """Lengths are in words."""

    def __init__(self, writer: EntryWriter, setting: TableSetting | None) -> None:
        self.writer, self.game_index, self.rules, self.setting = writer, writer.game_index, writer.rules, setting
        self.taught: dict[str, Term] = {}
        self.only_in_short: set[str] = set()
        """The ids of abilities that are taught without the rules that they lean on, if at all."""
        self._linked: set[str] = set()
        """What the goal and the order of play link to."""
        self._mentioned: list[str] = []
        """What all that comes before the lessons links to."""
        self._summary = cache(self._summarise)
        self.in_play = setting.in_play if setting else set[Ref]()
        self.ground_rules = conventions_by_topic(self.game_index.game, self.in_play)
        if setting and (scripts := self.ground_rules.get("Scripts")) and isinstance(last := scripts[-1], Paragraph):
            scripts[-1] = Paragraph([*last.runs, *setting.scripted_order()])

    def know(self, blocks: Sequence[Block]) -> None:
        """Takes what the other sections say, so that none of their terms goes unexplained."""
        self._mentioned = list(targets(blocks))

    def _summarise(self, definition: Definition) -> Term:
        term = self.writer.summary(definition, self.in_play)
        holders = self.setting.starting_with(definition) if self.setting else []
        if not holders:
            return term
        return replace(
            term, blocks=led_by(Run(f"The {series(holders)} start{'s' * (not holders[1:])} with this. "), term.blocks)
        )

    @property
    def size(self) -> int:
        return length_of([*self.blocks(), *self.roster()])

    @property
    def unexplained(self) -> set[str]:
        """The ids of the abilities in play that are left to the reference, wholly or in part."""
        return {one.id for one in self._abilities() if anchor_of(one) not in self.taught} | self.only_in_short

    def length(self, definition: Definition) -> int:
        return length_of(self._summary(definition).blocks)

    def syllabus(
        self,
        used: Sequence[Ability],
        offered: Container[str],
        attacks: Container[str],
        goal: Iterable[str],
        turn: Iterable[str],
    ) -> tuple[list[list[Term]], list[list[Term]]]:
        """The lessons that the goal and the commonest actions need, and then the rest, most useful first."""
        goal, turn = list(goal), list(turn)
        self._linked = {*goal, *turn}
        others: dict[str, list[Definition]] = {}
        for ability in sorted(self._abilities(), key=lambda one: one.id not in offered):
            others.setdefault(ability.kind, []).append(ability)
        basic = [self.rules[ref] for ref in self.rules.every_piece.abilities]
        special = sorted((one for one in used if one not in basic and not _only_passes(one)), key=self.length)
        short = [one for one in sorted(basic, key=self.length) if self.length(one) <= SHORT_RULE]
        passes = [one for one in self._abilities() if _only_passes(one) and self.length(one) <= PASSING_RULE]
        first = [
            *passes[:2],
            *self._named(goal),
            *self._decisive(),
            *(one for one in used if one in basic and one.id not in attacks),
            *special[:1],
            *(one for one in self._abilities() if special and _only_difference(*map(self._summary, (special[0], one)))),
            *(one for one in used if one in basic),
            *(one for one in short if isinstance(one, Ability) and one.may_end_turn),
        ]
        steps = sorted(self._named(turn), key=self.length)
        classes = [one for one in self._classes() if not one.text and self.length(one)]
        first += [one for one in classes if one.shape]
        met = {one.type for one in (*used, *short) if isinstance(one, Ability)}
        types = [[self._summary(one)] for one in self._types(turn) if one not in met]
        alone = [*short, *(one for one in steps if one.role != "status"), *special[1:], *basic]
        kinds = [
            some for alike in others.values() for some in ([alike] if len(alike) > MOST_TAUGHT_SINGLY else zip(alike))
        ]
        ground = [[term] for term in map(self._ground_rule, _GROUND_RULES) if term]
        further = [
            *(self._lesson([one]) for one in alone),
            *types,
            *ground[:1],
            *(self._lesson([one]) for one in classes),
            *map(self._lesson, sorted(kinds, key=len)),
            *ground[1:],
        ]
        further += [[term] for term in self._scores()]
        scripts = [[term] for term in self._leaned_on_rules(self.rules.teams)]
        return [*(self._lesson([one]) for one in first), *scripts], further

    def teach(self, lessons: Iterable[Sequence[Term]], room: int) -> None:
        """Takes each lesson that fits."""
        for lesson in lessons:
            before = dict(self.taught)
            self.taught |= {term.name.target or term.name.text: term for term in lesson}
            if len(self.taught) > len(before) and self.size > room:
                self.taught = before

    def teach_in_short(self, attacks: Container[str], room: int) -> None:
        """An attack that every piece has is too central to leave out. If all that it leans on does not fit, it comes
        alone, and its links lead to the rest."""
        basic = [self.rules[ref] for ref in self.rules.every_piece.abilities if ref.id in attacks]
        self.teach((self._lesson([one]) for one in basic), room)
        left = [one for one in basic if anchor_of(one) not in self.taught]
        self.teach(([self._summary(one)] for one in left), room)
        self.only_in_short = {one.id for one in left}

    def roster(self) -> list[Block]:
        return self.setting.roster(self._stats_read(self.taught.values())) if self.setting else []

    def blocks(self) -> list[Block]:
        is_ability = {key: isinstance(self.game_index.at(key), Ability) for key in self.taught}
        actions = _by_likeness([term for key, term in self.taught.items() if is_ability[key]])
        meanings = _joined_if_alike(term for key, term in self.taught.items() if term.blocks and not is_ability[key])
        if vital := self.game_index.vital:
            piece = self.rules.words.piece[0]
            removal = f"{capitalised(indefinite(piece))}'s health. At 0, the {piece} is removed."
            meanings.insert(0, Term(Run(vital.heading, anchor_of(vital)), [Paragraph([Run(removal)])]))
        return [
            *section("What you can do", [*[Terms(actions)] * bool(actions), *self._left_out()]),
            *section("What the words mean", [*[Terms(meanings)] * bool(meanings), *self._to_look_up()]),
        ]

    def _stats_read(self, terms: Iterable[Term]) -> set[str]:
        """As anchors. A cost reads its stat, and a term stands for several."""
        read = {*self._linked, *targets(terms)}
        read.update(anchor_of(self.rules.stats[name]) for one in self._abilities() for name in one.cost)
        for anchor in (term.name.target for term in terms):
            if definition := self.game_index.at(anchor):
                facts = definition.all_facts().reads
                costs = [*definition.cost, *definition.type.cost] if isinstance(definition, Ability) else []
                names = [*costs, *(one.id for one in facts if one.part == "stat" and one.id)]
                read.update(anchor_of(self.rules.stats[name]) for name in names)
        return read

    def _classes(self) -> list[PieceClass]:
        names = dict.fromkeys(piece.piece_class for piece in (self.setting.pieces if self.setting else ()))
        return [self.rules.pieces[name] for name in names][:MOST_NAMED]

    def _types(self, anchors: Iterable[str]) -> list[Definition]:
        """The types of ability among these, but for any that just share an ability's name."""
        named = (one for anchor in anchors if (one := self.game_index.at(anchor)) and one.role == "ability_type")
        return [one for one in named if one.name not in self.writer.rulebook.usage.ability_names]

    def _decisive(self) -> list[Definition]:
        """The statuses that pieces start with and that can remove others, as one for a leader's fall does."""
        held = (one.status for piece in (self.setting.pieces if self.setting else ()) for one in piece.statuses)
        statuses = (self.rules.statuses[name] for name in dict.fromkeys(held))
        return [status for status in statuses if Signal("defeated") in status.all_facts().emits]

    def _named(self, anchors: Iterable[str]) -> list[Definition]:
        return [one for anchor in anchors if (one := self.game_index.at(anchor)) and self._is_taught(one)]

    def _abilities(self) -> list[Ability]:
        pieces = self.setting.pieces if self.setting else []
        held = [self.rules.abilities[name] for piece in pieces for name in piece.abilities]
        stoppers = [self.rules.abilities[ref.id] for ref in self.writer.rulebook.usage.stoppers if ref]
        return list(dict.fromkeys([*held, *self.rules.team_abilities, *sorted(stoppers, key=lambda one: one.id)]))

    def _is_taught(self, definition: Definition) -> bool:
        is_told_in_place = definition.role == "phase" and definition.ref in self.writer.rulebook.usage.phases_in_place
        if isinstance(definition, Status) and definition.marker:
            return False
        if isinstance(definition, tables.Table):
            return len(definition.rows) * len(definition.columns) <= SMALL_TABLE
        return definition.role not in _NOT_TAUGHT or (definition.role == "phase" and not is_told_in_place)

    def _lesson(self, definitions: Sequence[Definition]) -> list[Term]:
        """Their rules, and all the rules that those lean on. It stops once it is too long to be of use."""
        queue, terms, length = list(definitions), [], 0
        for definition in queue:
            term = self._summary(definition)
            terms += [term, *self._tags(definition, term), *self._leaned_on_rules(definition)]
            if (length := length + length_of([term])) > LONGEST_LESSON:
                break
            queue += [one for one in dict.fromkeys(self._leaned_on(definition, term)) if one not in queue]
        return terms

    def _tags(self, definition: Definition, term: Term) -> Iterator[Term]:
        """The labels that its rule goes by, which have no rule of their own."""
        for tag in (ref for ref in dict.fromkeys(self.game_index.named_by(definition.ref)) if ref.role == "tag"):
            if tag.id.replace("_", " ") in words(term.blocks).lower():
                holders = (self.rules[ref] for ref in sorted(self.in_play, key=self.rules.order.__getitem__))
                links = [self.game_index.link(one) for one in holders if tag.id in getattr(one, "tags", ())]
                if links and [one.text for one in links] != [titled(tag.id)]:
                    lead = "A label on some cards, such as "
                    yield Term(Run(titled(tag.id)), [Paragraph([Run(lead), *listed(links[:MOST_LABELLED]), Run(".")])])

    def _leaned_on_rules(self, definition: Definition) -> list[Term]:
        needed = definition.all_facts().conventions
        topics = (topic for name, topic in _LEANED_ON.items() if name in needed and topic in self.ground_rules)
        return [Term(Run(topic), self.ground_rules[topic]) for topic in topics]

    def _leaned_on(self, definition: Definition, term: Term) -> Iterator[Definition]:
        anchors = list(targets(term.blocks))
        yield from (one for one in self._named(anchors) if one.role != "terrain")
        yield from self.setting.named_by_stats(set(anchors)) if self.setting else ()
        if isinstance(definition, Ability) and self.rules.kinds[definition.kind].type == definition.type.ref:
            yield definition.type

    def _scores(self) -> Iterator[Term]:
        """The stats that no piece starts with, where the author has said what they stand for."""
        pieces = self.setting.pieces if self.setting else []
        for stat in self.rules.stats.values():
            if not any(piece.stats.get(stat.id) for piece in pieces) and (
                note := self.writer.prose.remark(stat, "notes")
            ):
                yield Term(self.game_index.link(stat), [Paragraph(note)])

    def _ground_rule(self, topic: str) -> Term | None:
        rule = self.ground_rules.get(topic, [])
        return Term(Run(topic), rule) if length_of(rule) > TRIVIAL_RULE or (rule and topic == "Facing") else None

    def _to_look_up(self) -> list[Block]:
        """Every term that the chapter uses and does not explain."""
        used = dict.fromkeys([*self._mentioned, *targets(self.taught.values())])
        rest = (one for anchor in used if anchor not in self.taught and (one := self.game_index.at(anchor)))
        roster, abilities = words(self.roster()), self._abilities()
        untaught = [one for one in abilities if anchor_of(one) not in self.taught]
        told = [one for one in abilities if len(untaught) <= MOST_NAMED or anchor_of(one) in self.taught]
        known = {*told, *(one.type for one in told if anchor_of(one) in self.taught or one.name == one.type.name)}
        links = {
            one.name: self.game_index.link(one) for one in rest if not (one in known or self._is_shown(one, roster))
        }
        return [Paragraph([Run("See the reference for "), *listed([*links.values()]), Run(".")])] * bool(links)

    def _is_shown(self, definition: Definition, roster: str) -> bool:
        """Whether it is on the table, in the set-up or in the order of play."""
        if isinstance(definition, Stat):
            is_listed = re.search(rf"\b{re.escape(definition.heading)}\b", roster) or OTHERS_ARE_ZERO in roster
            return bool(is_listed) or definition.is_ == "pool" or definition.of != "piece"
        return definition.role in _IN_THE_SET_UP or definition.ref in self.writer.rulebook.usage.phases_in_place

    def _left_out(self) -> list[Block]:
        rest = [one for one in self._abilities() if anchor_of(one) not in self.taught]
        if len(rest) > MOST_NAMED:
            firsts = {one.kind: one for one in reversed(rest)}.values()
            links = [Run(self.game_index.kind_plural(one.kind), anchor_of(one)) for one in firsts]
        else:
            links = [self.game_index.link(one) for one in rest]
        kinds = {one.kind for one in self._abilities() if anchor_of(one) in self.taught}
        lead = "The cards and the reference explain "
        if len(rest) > MOST_NAMED:
            lead += "the other " if kinds & {one.kind for one in rest} else "the "
        return [Paragraph([Run(lead), *listed(links[:MOST_NAMED]), Run(".")])] * bool(rest)


def _joined_if_alike(terms: Iterable[Term]) -> list[Term]:
    """Terms that mean the same share one line."""
    alike: dict[str, list[Term]] = {}
    for term in terms:
        alike.setdefault(words(term.blocks), []).append(term)
    return [
        replace(first, name=replace(first.name, text=", ".join(one.name.text for one in (first, *others))))
        for first, *others in alike.values()
    ]


def _by_likeness(terms: Sequence[Term]) -> list[Term]:
    """Long rules that differ from an earlier one in just one name follow it, in one line."""
    families: list[list[Term]] = []
    for term in terms:
        is_long = length_of(term.blocks) > PASSING_RULE
        family = next((one for one in families if is_long and _only_difference(one[0], term)), None)
        if family:
            family.append(term)
        else:
            families.append([term])
    told = []
    for model, *others in families:
        told.append(model)
        if others:
            swaps = [swap for one in others if (swap := _only_difference(model, one))]
            lead = Run("The same, but with ")
            name = replace(others[0].name, text=", ".join(one.name.text for one in others))
            told.append(Term(name, [Paragraph([lead, *listed(swaps), Run(" respectively" * (len(swaps) > 1) + ".")])]))
    return told


def _only_difference(model: Term, term: Term) -> Run | None:
    """The link of `term` that stands where `model` has another."""
    first, second = (
        [run for one in walk(it.blocks) if isinstance(one, Paragraph) for run in one.runs] for it in (model, term)
    )
    differing = [(old, new) for old, new in zip(first, second, strict=False) if old != new]
    is_one_name = len(first) == len(second) and len(differing) == 1 and all(run.target for run in differing[0])
    return differing[0][1] if is_one_name else None


def _only_passes(ability: Ability) -> bool:
    ending = ability.turn_ending
    return bool(ending and ending.verdict) and not (ability.choose or ability.do.all)


def section(title: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []
