"""What the text of one definition needs to know about the rest of the game. Each fact is worked out once."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, cached_property
from itertools import chain
from typing import Any, TypeVar, cast

from rulewright.board.maps import NO_CELL
from rulewright.caching import cached_on_owner
from rulewright.english.clauses import Statement
from rulewright.english.layout import lay_out
from rulewright.english.marks import literal
from rulewright.english.nouns import Noun
from rulewright.english.text import passages
from rulewright.english.wording import is_state, spoken
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import NO_FACTS, Convention, Facts, Moment
from rulewright.language.core.names import Ref
from rulewright.language.core.node import Node
from rulewright.language.core.voice import ABILITY, Voice
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.statuses import Status
from rulewright.language.definitions.usable import Usable
from rulewright.language.flow.acting import Act
from rulewright.language.flow.questions import Ask
from rulewright.language.flow.schedule import FlowWord, Sequence, words_played
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.amounts import CostTo
from rulewright.language.words.comparisons import Check
from rulewright.language.words.control import Chance, Test
from rulewright.language.words.durations import Duration
from rulewright.language.words.effects import Assign, Change
from rulewright.language.words.formulas import Formula
from rulewright.language.words.paths import CardValue, Lookup, Number, StatOf, TerrainValue
from rulewright.language.words.procedures import Run

T = TypeVar("T")
_TYPED = ("ability", "kind")  # the roles that name a type only to have it
_MOST_UNLABELLED = 8  # abilities of one type, which its own text can list


@cache
def _finder(wanted: type) -> Callable[[Definition], list[Any]]:
    """The same function each time, since a survey is remembered by its question."""
    return lambda definition: definition.every(wanted)


@cached_on_owner
def _own_facts(definition: Definition) -> list[Facts]:
    return [facts for node in definition.every(Node) if (facts := node.facts()) is not NO_FACTS]


@cache
def _gatherer(sort: str) -> Callable[[Definition], list[Any]]:
    return lambda definition: [one for facts in _own_facts(definition) for one in getattr(facts, sort)]


class Usage:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.budget = rules.setup.budget.id if rules.setup.budget else ""
        self.tiling = rules.board.tiling
        self.lines, self.most_teams, self.summed_stats = rules.board.lines, rules.teams.at_most, rules.summed_stats
        self.has_allies = rules.teams.has_allies

    def word_for(self, thing: str) -> tuple[str, ...]:
        forms: tuple[str, ...] = getattr(self.rules.words, thing)
        return forms

    def unit(self, stat: str) -> Noun:
        named = self.rules.stats[stat]
        return Noun(named.singular, named.heading)

    def kind_noun(self, kind: str) -> Noun:
        declared = self.rules.kinds.get(kind)
        if declared is None or kind not in self.rules.catalogue.ids("kind"):
            return Noun(spoken(declared.is_), spoken(kind)) if declared else ABILITY
        return Noun(literal(declared.name), literal(declared.plural))

    def status(self, name: str) -> Status:
        return self.rules.statuses[name]

    @cached_on_owner
    def every(self, wanted: type[T]) -> list[T]:
        by_class: dict[type, list[T]] = defaultdict(list)
        for one in chain.from_iterable(survey(self.rules, _finder(cast(type, wanted))).values()):
            by_class[type(one)].append(one)
        return list(chain.from_iterable(by_class.values()))

    @cached_property
    def facts(self) -> Facts:
        """Of the whole game."""
        return Facts.sum(chain.from_iterable(survey(self.rules, _own_facts).values()))

    def _gathered(self, sort: str) -> set[Any]:
        """One field of `facts`, which is much quicker to have than all of them."""
        return set[Any]().union(*survey(self.rules, _gatherer(sort)).values())

    @cached_property
    def conventions(self) -> set[Convention]:
        return self._gathered("conventions")

    @cached_property
    def users(self) -> dict[Ref, list[Ref]]:
        """The definitions that name each one."""
        found: dict[Ref, dict[Ref, None]] = defaultdict(dict)
        for source, target, _, _ in self.rules.mentions:
            found[target][source] = None
        return {target: list(sources) for target, sources in found.items()}

    @cached_property
    def _words_naming(self) -> dict[Ref, set[str]]:
        found: dict[Ref, set[str]] = defaultdict(set)
        for _, target, word, _ in self.rules.mentions:
            found[target].add(word)
        return found

    def _uses(self, ref: Ref, wanted: type[T]) -> list[T]:
        """In the definitions that name it."""
        return [one for user in self.users.get(ref, ()) for one in self.rules[user].every(wanted)]

    # Values that other definitions read

    @cached_property
    def _read_values(self) -> dict[Ref, set[str]]:
        read: dict[Ref, set[str]] = defaultdict(set)
        for role, ids, keys in {(one.variable.type, one.variable.about, one.keys) for one in self.every(Lookup)}:
            for name in cast(tuple[str, ...], ids):
                read[Ref(role, name)].add(keys[0])
        for card in self.rules.cards.values():
            read[card.ref].update((one.key for one in self.every(CardValue)), self.facts.card_values)
        for terrain in self.rules.terrains.values():
            read[terrain.ref] |= {one.key for one in self.every(TerrainValue)}
        for stat in self.rules.stats.values():
            for held in (self.rules.lists[name] for name in stat.also_counts if name in self.rules.lists):
                for ability in self.rules.abilities.values():
                    if held.can_hold(ability.kind):
                        read[ability.ref].add(stat.id)
        return read

    def values_read(self, ref: Ref) -> list[str]:
        return [key for key in self.rules[ref].values if key in self._read_values.get(ref, ())]

    @cached_property
    def _values_by_key(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = defaultdict(set)
        for definition in self.rules:
            for key in definition.values if definition.role == "term" else self.values_read(definition.ref):
                found[key].add(str(definition.values[key]))
        return found

    def label(self, key: str) -> str:
        """What to call a named value: the kind of the terms that it names, or what the stats that it names share."""
        rules, values = self.rules, sorted(self._values_by_key.get(key, ()))
        if values and all(value in rules.terms for value in values):
            return literal(rules.kinds[rules.terms[values[0]].kind].name)
        if len(values) > 1 and all(value in rules.stats for value in values):
            first, *others = (rules.stats[value].name.split() for value in values)
            if common := [word for word in first if all(word in other for other in others)]:
                return literal(" ".join(common))
        return literal(rules.stats[key].name) if key in rules.stats else spoken(key).title()

    # Statuses

    @cached_property
    def _readers(self) -> dict[Ref, dict[Ref, None]]:
        found: dict[Ref, dict[Ref, None]] = defaultdict(dict)
        for source, target, word, _ in self.rules.mentions:
            if source != target and word not in ("give", "clear", "starts_with"):
                found[target][source] = None
        return found

    def readers(self, status: Ref) -> list[Ref]:
        """The definitions that ask about it, by name or by a tag."""
        names = [status, *(Ref("tag", tag) for tag in self.status(status.id).tags)]
        return list({source: None for name in names for source in self._readers.get(name, ())})

    @cached_property
    def stacked(self) -> set[str]:
        """The statuses that can come to have several stacks."""
        rules = self.rules
        found = {name for name, status in rules.statuses.items() if status.again == "stack"}
        found |= {one.status.id for piece in rules.pieces.values() for one in piece.starts_with if one.stacks > 1}
        return found | self._gathered("stacks")

    @cached_property
    def retimed(self) -> set[str]:
        """The statuses that some step gives for a time of its own."""
        return self._gathered("retimes")

    # Reaches and the board

    @cached_property
    def priced_reaches(self) -> dict[str, str]:
        """The reaches whose cost some rule reads, each with the stat that it is paid in, if there is just one."""
        rules = self.rules
        paid_in = {id(price): stat for one in rules.abilities.values() for stat, price in one.cost.items()}
        units: dict[str, set[str]] = defaultdict(set)
        for price in self.every(CostTo):
            for name in price.by.ids(self):
                units[name].add(paid_in.get(id(price), ""))
        return {name: min(paid) if len(paid) == 1 else "" for name, paid in units.items()}

    @cached_property
    def reaches_by_stat(self) -> dict[str, set[str]]:
        """Each reach that a stat can come to name."""
        rules, found = self.rules, defaultdict[str, set[str]](set)
        for stat, value in (
            *rules.stat_values,
            *((name, change.becomes) for _, own in rules.standing for name, change in own.modify.items()),
        ):
            if isinstance(value, Ref) and value.role == "reach":
                found[stat].add(value.id)
        return found

    @cached_property
    def is_open_grid(self) -> bool:
        """Whether every straight line runs on unbroken, and every piece stands on one cell."""
        has_gaps = any(NO_CELL in row for one in (self.rules.board, *self.rules.templates.values()) for row in one.map)
        return bool(self.tiling.directions) and not (self.lines or has_gaps or "large pieces" in self.conventions)

    # Stats

    def _starting_values(self, stat: Stat) -> list[object]:
        given = (stats.get(stat.id, 0) for one in self.rules.templates.values() for stats in one.team_stats.values())
        return [stat.default or 0, *given]

    @cached_on_owner
    def is_yes_or_no(self, stat: str) -> bool:
        """Whether it is named as a state, starts at 0, and is only ever set to 0 or 1 and asked which it is."""
        named = self.rules.stats[stat]
        if named.is_ != "number" or named.of == "game" or not is_state(named.name) or named.at_most == 0:
            return False
        if any(self._starting_values(named)) or not self._words_naming[named.ref] <= {"set", "check"}:
            return False
        sets = [one for one in self._uses(named.ref, Assign) if stat in one.amounts]
        values = [one.amounts[stat] for one in sets if not one.result]
        tests = (one for one in self._uses(named.ref, Check) if one.figures and one.admits(0) != one.admits(1))
        reads = {one for one in self._uses(named.ref, StatOf) if named in one.candidates}
        is_set_plainly = all(isinstance(one, Number) and one.number in (0, 1) for one in values)
        return is_set_plainly and len(values) == len(sets) and reads <= {one.check for one in tests}

    def highest(self, stat: str) -> int | None:
        """For a team's stat that nothing adds to: what it starts at."""
        named = self.rules.stats[stat]
        changes = [one for one in self._uses(named.ref, Change) if stat in one.amounts]
        taken = [one.amounts[stat] for one in changes if one.direction == "down"]
        taken += [one.cost[stat] for one in self._uses(named.ref, Usable) if stat in one.cost]
        only_falls = all(one.direction == "down" for one in changes)
        only_falls = only_falls and all(isinstance(one, Number) and one.number >= 0 for one in taken)
        starts = [one for one in self._starting_values(named) if isinstance(one, int)]
        return max(starts) if named.of == "team" and only_falls and not named.at_least else None

    @cached_property
    def class_stats(self) -> set[str]:
        """The stats for which some class has a figure of its own."""
        return {stat for one in self.rules.pieces.values() for stat in one.stats}

    def really_reads(self, user: Ref, stat: Ref) -> bool:
        """False if every mention of the stat is in a term that comes to nothing, as one with a rate of 0 does."""

        def mentions(node: Node) -> set[int]:
            return {id(one) for one in node.find(StatOf) if one.stat is self.rules[stat]}

        definition = self.rules[user]
        idle = {one for formula in definition.find(Formula) if formula.is_nothing for one in mentions(formula)}
        return not idle or bool(mentions(definition) - idle)

    # Procedures

    def names_outcomes(self, procedure: Ref) -> bool:
        """Whether some rule waits for how it ends, or a roll passes or fails to decide that."""
        steps = self.rules.procedures[procedure.id]
        is_awaited = any(one.outcomes for one in self._uses(procedure, Run) if one.run.ref == procedure)
        return is_awaited or bool(self._words_naming[procedure] - {"run"} or steps.find(Test) or steps.find(Chance))

    # The flow

    @cached_property
    def acts_twice(self) -> bool:
        """Whether one turn can have a second `act`."""
        turns = (words_played(word.body) for word in self.every(FlowWord) if word.makes_turns)
        return any(sum(isinstance(word, Act) for word in turn) > 1 for turn in turns)

    @cached_property
    def acts_once(self) -> bool:
        """Whether a turn is a single `act`, so that to end the one is to end the other."""
        return len(self.every(Act)) == 1 and "piece by piece" not in self.conventions and not self.every(Ask)

    @cached_property
    def turns_alternate(self) -> bool:
        """Whether two teams are sure to take one turn each, by turns, and to act in no turn but their own."""
        words, teams = self.every(FlowWord), self.rules.teams
        is_plain = sum(word.makes_turns for word in words) == 1 and not any(word.makes_rounds for word in words)
        upsets = {"turns of pieces", "changing order", "rolled order", "questions"} & self.conventions
        is_fixed = not upsets and all(write.part != "turn" for write in self.facts.writes)
        return teams.at_least == teams.at_most == 2 and is_plain and is_fixed

    @cached_on_owner
    def counts_down(self, unit: str) -> bool:
        """Whether any status lasts a number of `turns`, or of `rounds`."""
        return any((one.unit == "rounds") == (unit == "rounds") for one in self.every(Duration))

    @cached_property
    def whole_steps(self) -> set[Ref]:
        """The abilities that are allowed only where the order of play calls for exactly one action."""
        single, others = set[Ref](), set[Ref]()
        for act in self.every(Act):
            allowed = [one for one in self.rules.abilities.values() if one.is_among(act.facts().allows)]
            is_single = all(one.always_ends_turn for one in allowed)
            (single if is_single else others).update(one.ref for one in allowed)
        return single - others

    @cached_property
    def upkeep_times(self) -> dict[str, str]:
        """Whether the statuses work at the `start` or the `end` of `turns`, and of `rounds`."""
        times = {}
        for loop in (word for word in self.every(FlowWord) if word.makes_turns or word.makes_rounds):
            unit = "turns" if loop.makes_turns else "rounds"
            order = [word for word in words_played(loop.body) if isinstance(word, FlowWord)]
            places = [index for index, word in enumerate(order) if Moment("upkeep", unit) in word.facts().marks]
            acts = [index for index, word in enumerate(order) if word.is_decision]
            if len(places) == 1 and acts and not acts[0] < places[0] < acts[-1]:
                times[unit] = "start" if places[0] < acts[0] else "end"
        return times

    @cached_property
    def stoppers(self) -> set[Ref | None]:
        """The abilities by which a team with no piece to act with ends its turn."""
        return {word.stop for word in self.every(FlowWord)}

    @cached_property
    def phases_in_place(self) -> set[Ref]:
        """Those that are played from one place only, and so are told there, unless an author's `text` is involved."""
        plays = Counter(ref for word in self.every(FlowWord) if word.stands_for for ref in word.facts().gives)
        worded = [one for one in (self.rules.flow, *self.rules.phases.values()) if one.text]
        apart = {*(one.ref for one in worded), *(ref for one in worded for ref in one.all_facts().gives)}
        return {phase for phase, count in plays.items() if count == 1} - apart

    def told_under(self, ref: Ref) -> Ref:
        """The definition whose text has its rules."""
        return self.rules.flow.ref if ref in self.phases_in_place else ref

    def endings_checked(self, moment: str) -> list[Ref]:
        return [one.ref for one in self.rules.endings.values() if one.only_at in ("", moment)]

    def phases_checking(self, moment: str) -> list[Ref]:
        phases = self.rules.phases.values()
        return [phase.ref for phase in phases if Moment("check_endings", moment) in phase.all_facts().marks]

    def is_end_of_round(self, moment: str) -> bool:
        """Whether the endings are checked under that name only as a round's last step."""
        words, check = self.every(FlowWord), Moment("check_endings", moment)
        last = {word for loop in words if loop.makes_rounds for word in _last_words(loop.body)}
        return all(word in last for word in words if check in word.facts().marks)

    def working(self, unit: str) -> list[str]:
        """The statuses that do something in each of the `turns` or `rounds`, in the order in which they do it."""
        if unit == "rounds":
            return sorted({name for name, block in self.rules.standing if block.each_round.all})
        return sorted({name for name, block in self.rules.standing if block.each_turn.all or block.each_own_turn.all})

    def terrains_among(self, working: list[str]) -> list[Ref]:
        return [one.ref for one in self.rules.terrains.values() if any(name in working for name, _ in one.standing)]

    # Questions

    def _asks_for(self, used: Ability) -> list[Ask]:
        return [ask for ask in self.every(Ask) if used.is_among(ask.usable)]

    def askers(self, ability: Ref) -> tuple[list[Ref], bool]:
        """The rules that ask for it, unless it can be used unasked too. With whether it only ever declines."""
        used = self.rules.abilities[ability.id]
        asks = self._asks_for(used)
        if not asks or any(used.is_among(word.facts().allows) for word in self.every(FlowWord)):
            return [], False
        return list(dict.fromkeys(ask.owner for ask in asks)), all(ask.or_ is used for ask in asks)

    def describe_answering(self, ability: Ref) -> list[Statement]:
        """What using it does, if the one rule that asks for it says so."""
        used = self.rules.abilities[ability.id]
        asks = self._asks_for(used)
        if len(asks) != 1 or asks[0].owner.role not in ("ability", "procedure"):
            return []
        voice = Voice(self.rules, self)
        self.rules[asks[0].owner].describe(voice)  # which settles what its names are called
        return asks[0].describe_effect(voice, used)

    @cached_property
    def answers_are_answered(self) -> bool:
        answers = {ref for ask in self.every(Ask) for ref in self.abilities_among(ask.usable)}
        rules = (one for ref in answers for used in [self.rules.abilities[ref.id]] for one in (used, used.type))
        return any("questions" in one.all_facts().conventions for one in rules)

    # Abilities

    @cached_property
    def team_abilities(self) -> set[Ref]:
        return {one.ref for one in self.rules.team_abilities}

    def cell_name(self, cell: str) -> str:
        return self.rules.board.name_of(cell)

    @cached_on_owner
    def abilities_among(self, refs: tuple[Ref, ...]) -> list[Ref]:
        return [one.ref for one in self.rules.abilities.values() if one.is_among(refs)]

    @cached_property
    def _named_types(self) -> set[Ref]:
        mentions = (one for one in self.rules.mentions if one.target.role == "ability_type")
        named = {one.target for one in mentions if one.word != "act" and (one.word or one.source.role not in _TYPED)}
        flow = (one.describe(Voice(self.rules, self)) for one in (self.rules.flow, *self.rules.phases.values()))
        linked = {run.target for text in map(lay_out, flow) for runs in passages(text) for run in runs}
        members = Counter(one.type.ref for one in self.rules.abilities.values())
        named |= {ref for ref, count in members.items() if count > _MOST_UNLABELLED}
        return named | {one.ref for one in self.rules.ability_types.values() if f"{one.kind}.{one.id}" in linked}

    def is_named(self, ability_type: Ref) -> bool:
        """Whether some rule speaks of the type, so that a player needs to know which abilities have it."""
        return ability_type in self._named_types

    @property
    def pieces_act(self) -> bool:
        """Whether any ability is a piece's, and not the team's own."""
        return len(self.rules.team_abilities) < len(self.rules.abilities)

    @cached_property
    def ability_names(self) -> set[str]:
        return {ability.name for ability in self.rules.abilities.values()}


def _last_words(sequence: Sequence) -> list[Node]:
    """Its last step or, if that plays a phase, the last step of that."""
    last = sequence.all[-1:]
    named = last[0].stands_for if last and isinstance(last[0], FlowWord) else None
    return _last_words(named) if named else list(last)


@cached_on_owner
def usage_of(rules: Rules) -> Usage:
    return Usage(rules)
