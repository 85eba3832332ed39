"""What every selector has: its tests and rank, how a step visits what it finds, and its English."""

import re
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from rulewright.english.clauses import Remark, Statement, for_each
from rulewright.english.marks import NEW_TOPIC, in_full, mentions_of, split_last_link, unkeyed, visible
from rulewright.english.nouns import Description, Referent, Trait, traits_in
from rulewright.english.wording import indefinite, looks_plural, plural_of, spoken
from rulewright.language.core.facts import NO_FACTS, Convention, Facts
from rulewright.language.core.families import AMOUNT, CONDITION, Amount, Condition, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Type, Variable
from rulewright.language.core.node import Family, Word, part
from rulewright.language.core.readers import FLAG, RAW, TEXT, Reader, keyed
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, conditions, control, filters, selectors
from rulewright.machine.nodes.selectors import Filter
from rulewright.packs.tree import Map

_NO_NOUN = re.compile("each|this|that|other|near|next|first|second|last|mine|ours|theirs|here|there|from|left|right")


class Loop(NamedTuple):
    """What a step does to each of several things."""

    facts: Facts
    member: Variable | None
    """What it calls the one being visited, if not the selector's own `member`."""
    in_order: bool


class Selector(Word):
    """Under `choose`, a selector says what may be chosen."""

    read_last = ("where", "most", "least", "pays")
    type: Type = "unknown"
    member: Variable
    """What `where` calls the candidate: the choice's own name, or `it`."""

    where: Condition | None = part(CONDITION, "A test of each candidate, which is `it` or has the choice's name.", None)
    most: Amount | None = part(AMOUNT, "Of those that pass, only those for which this is highest, with any ties.", None)
    least: Amount | None = part(AMOUNT, "The same for the lowest, as in `it.life` or `{distance_to: it}`.", None)
    as_: RawValue | None = part(RAW, "A name for the candidate, in place of `it`. Rule text uses it too.", None)
    optional: bool = part(FLAG, "In `choose`: the player may leave this choice out.", False)
    targets: bool = part(FLAG, "In `choose`: whether choosing a piece counts as targeting it.", True)
    pays: Mapping[str, Amount] = part(keyed(AMOUNT, "stat"), "In `choose`: what the chosen piece must pay.", {})
    secret: bool = part(FLAG, "In `choose`: the other teams are not told what was chosen.", False)
    called: str = part(TEXT, "In `choose`: what rule text calls the thing chosen, such as `partner`.", "")
    prompt: str = part(TEXT, "In `choose`: what to call this choice when asking for it.", "")
    in_order: bool = part(
        FLAG, "A step takes them one at a time, and each finds the position as the one before left it.", False
    )
    to_beat: state.Amount | None = None
    """On the copy that looks for a better candidate: the rank of the one being tested."""

    @property
    def rank(self) -> Amount | None:
        return self.most or self.least

    def fill(self, data: Map, scope: Scope) -> None:
        self.member = scope.choice or Variable("it", self.type, "member")
        if scope.choice is None:
            for key in sorted(data.keys() & {"optional", "targets", "pays", "secret", "called", "prompt"}):
                scope.fail(
                    "misplaced", data.key_place(key), f"`{key}` belongs on a choice, under `choose`", "Delete it."
                )
        elif "in_order" in data:
            scope.fail("misplaced", data.key_place("in_order"), "a choice is of one thing, in no order", "Delete it.")
        elif "as" in data:
            scope.fail("misplaced", data.key_place("as"), "a choice has its own name already", "Delete `as`.")
        if "as" in data:
            self.member = scope.inner().declare(RawValue(data, "as", data["as"]), self.type, "member")
        inner = without_dice(scope)
        inner.choice = None
        super().fill(data, inner)
        if self.most and self.least:
            scope.fail("misplaced", data.key_place("least"), "give `most` or `least`, and not both", "Delete one.")
        if self.rank and self.type in ("number", "status"):
            scope.fail("misplaced", self.rank.at, f"a {self.type} cannot be ranked", "Delete this key.")
        if self.rank and self.member not in self.rank.variables():
            fix = f"Use the candidate, which is `{self.member.name}` here."
            scope.fail("misplaced", self.rank.at, "this amount is the same for every candidate", fix)

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name not in self.read_last:
            return scope
        if failed:
            return None
        self.annotate(self.member)
        inner = scope.inner()
        inner.names[self.member.name] = self.member
        return inner

    def complete(self, data: Map, scope: Scope) -> None:
        self.annotate(self.member)

    def annotate(self, variable: Variable) -> None:
        """Record on a variable what is known of anything that this selects."""
        variable.type = self.type
        variable.about = self

    def lower(self, to: Lowering) -> selectors.Selector:
        raise NotImplementedError

    def lower_test(self, to: Lowering, tests: list[Filter]) -> Filter | None:
        """The tests, then `where`, and then the rank."""
        if self.where is None and self.rank is None:
            return all_of(tests)
        register = to.held[self.member] if self.member.origin == "choice" else to.bind(self.member)
        lowered = [(one, one.lower(to)) for one in (self.where.conjuncts() if self.where else ())]
        rest: list[state.Condition] = []
        for word, condition in lowered:
            if not rest and isinstance(condition, conditions.Passes) and word.only_tests(self.member):
                tests = [*tests, condition.test]  # which may then take many candidates at once
            else:
                rest.append(condition)
        rest += [self._lower_rank(self.rank.lower(to), to)] if self.rank else []
        return all_of([*tests, filters.Where(register, conditions.join(rest, True))] if rest else tests)

    def _lower_rank(self, rank: state.Amount, to: Lowering) -> state.Condition:
        if self.to_beat is not None:
            higher, lower = (rank, self.to_beat) if self.most else (self.to_beat, rank)
            return conditions.Between(amounts.Sum(higher, lower, -1, None), 1, 2 * layout.LARGEST_AMOUNT)
        rivals, register = copy(self), to.held[self.member]
        rivals.to_beat = rank
        to.bind(self.member)
        is_unbeaten = rivals.lower_exists(to, False)
        to.bind(self.member, register)
        return is_unbeaten

    def lower_count(self, to: Lowering) -> state.Amount:
        return amounts.Count(self.lower(to))

    def lower_exists(self, to: Lowering, wanted: bool) -> state.Condition:
        return conditions.counted(self.lower(to), *((1, layout.LARGEST) if wanted else (0, 0)))

    @property
    def sole(self) -> Variable | None:
        """The name of the one thing that it selects, if it is just that."""
        return None

    def all_facts(self, but: object = None) -> Facts:
        facts = super().all_facts(but)
        if self.rank:  # it reads every candidate, whichever is chosen
            return Facts.sum([facts] * (self.member.origin == "choice") + [facts.renamed({self.member: None})])
        return facts.renamed({self.member: None}) if self.where and self.member.origin == "member" else facts

    def loop_facts(self, in_order: bool) -> Facts:
        """What the book must explain of a step that does something to each of these."""
        several: dict[str, Convention] = {
            "piece": "several pieces",
            "cell": "several cells",
            "area": "several cells",
            "team": "several teams",
            "status": "several statuses",
        }
        if self.sole is not None:
            return NO_FACTS
        if self.type in ("team", "status"):
            return Facts(conventions=(several[self.type],))
        return Facts(conventions=(several[self.type], "in order" if in_order else "all at once"))

    def lower_each(self, to: Lowering, loop: Loop, body: Callable[[int], state.Step]) -> state.Step:
        """A step that runs the body for each member. The body is given the member's register."""
        selector, register = self.lower(to), to.bind(loop.member)
        interferes = not loop.in_order and to.interference.interferes(loop.facts, {loop.member or self.member})
        order = layout.AS_FOUND
        if self.type == "piece":
            order = layout.BY_CELL if loop.in_order else to.piece_order(loop.facts, interferes)
        with to.block() as block:
            return (control.ForAll if interferes else control.ForEach)(selector, block, order, register, body(register))

    def describe(self, voice: Voice) -> Description:
        """The sort of thing that it finds, leaving `where` aside."""
        raise NotImplementedError

    def plainer(self, voice: Voice) -> "Selector":
        """One that always finds the same things, and is easier to say."""
        return self

    def describe_fully(self, voice: Voice) -> Description:
        sort = self.plainer(voice)._describe_tested(voice)
        sort = replace(sort, counting=self.describe_extra(voice) or sort.counting)
        if self.rank is None:
            return sort
        with voice.visiting(sort.name, self.rank.variables() - {self.member}) as text:
            best = self.describe_rank(voice, voice.call(self.member, voice.new_referent(text)))
        return replace(sort, proviso=f"{sort.proviso} (and of those, any {best})" if sort.proviso else best)

    def describe_apart(self, voice: Voice) -> tuple[Description, str]:
        """As `describe_fully`, with `describe_extra` left for the caller to say."""
        sort, extra = self.describe_fully(voice), self.describe_extra(voice)
        return replace(sort, counting="") if extra else sort, extra

    def describe_rank(self, voice: Voice, it: Referent) -> str:
        """As what follows a noun."""
        assert self.rank is not None
        if (other := self.rank.measured_from(self.member)) is not None:
            return f"{'furthest from' if self.most else 'nearest to'} {voice.the(other).text}{NEW_TOPIC}"
        measure, end = str(self.rank.describe(voice)), "highest" if self.most else "lowest"
        if measure.startswith(it.possessive) and len(mentions_of(it.key, measure)) <= 1:
            measure = measure.removeprefix(it.possessive)
            lead, name = split_last_link(measure)
            if lead.isspace() and looks_plural(visible(name)):
                end = "most" if self.most else "fewest"
            return f"with the {end}{measure}"
        return f"for which {in_full(it.key, measure)} is {end}"

    def _describe_tested(self, voice: Voice) -> Description:
        if self.where is None or self.where.verdict:
            return self.describe(voice)
        if trait := self.where.as_trait(voice, self.member):
            return self.describe(voice).having(trait)
        with voice.naming_origins():
            sort = self.describe(voice)
        name = f"the {spoken(self.as_.text)}" if self.as_ else ""
        with voice.visiting(sort.name, self.where.variables() - {self.member}, name) as text:
            it = voice.call(self.member, voice.new_referent(text))
            parts = self.where.describe_parts(voice)
            test = parts[0] if len(parts) == 1 else self.where.describe(voice)
        if traits := traits_in(parts, it):
            return sort.having(*traits)
        if test.startswith(("there is ", "there are ")) and len(parts) == 1 and not name and it.text in visible(test):
            return replace(sort, proviso=f"with {test.split(' ', 2)[2]}")
        if test.startswith(it.possessive) and len(mentions_of(it.key, test)) == 1:
            return replace(sort, proviso=f"whose{test.removeprefix(it.possessive)}")
        either = test.split(f" or {it.subject} ")
        if len(either) == len(mentions_of(it.key, test)) > 1 and test.startswith(f"{it.subject} is "):
            return sort.having(Trait.being(" or that ".join(either).removeprefix(f"{it.subject} is ")))
        aimed, _, reach = unkeyed(test).partition(f" is in reach of {unkeyed(it.possessive)} ")
        if reach and split_last_link(reach) == ("", reach) and _is_one_name(f"{aimed} {reach}", it):
            return replace(sort, proviso=f"whose {reach} reaches {aimed}{NEW_TOPIC}")
        label = name if name == it.text and visible(sort.noun.singular).lower() != name[4:] else sort.label
        if len(mentions_of(it.key, test)) > 1 or not test.startswith(it.subject):
            test = in_full(it.key, test)  # among other things, `it` could be any of them
        return replace(sort, label=label, proviso=f"{it.introduced('for which')} {test}")

    def describe_only(self, voice: Voice, holds: bool = True) -> tuple[Referent, str] | None:
        """If it can find just one thing, which has a name: that name, and the clause that says that it is found."""
        return None

    def referent(self, voice: Voice) -> Referent | None:
        """What to call the thing that it finds, if there can be only one and it needs no description."""
        return None

    def describe_each(
        self,
        voice: Voice,
        variable: Variable | None,
        body: Callable[[Referent], list[Statement]],
        in_order: bool = False,
    ) -> list[Statement]:
        """Says the body of each member. The body is given what to call the member."""
        if only := self.referent(voice):
            return body(voice.call(variable, only))
        sort, extra = self.describe_apart(voice)
        role = _role(variable, sort)
        with voice.visiting(sort.name, self.variables() - {self.member, variable}, sort.label, role) as text:
            member = voice.call(variable, voice.new_person(text) if self.type == "team" else text)
            statements = for_each(sort, member, body(member), visible(extra), text == role != sort.label)
        is_ordered = statements and (in_order or self.in_order)
        return [*statements, *[Remark(f"take the {visible(sort.noun.plural)} one at a time", True)] * bool(is_ordered)]

    @property
    def named_sorts(self) -> tuple[Ref, ...]:
        """The classes or terrains that it keeps to, if any."""
        return ()

    def describe_extra(self, voice: Voice) -> str:
        """Anything that it finds beside what `describe` says."""
        return ""

    def describe_presence(self, voice: Voice, number: str, plural: bool = False) -> str:
        """Says how many it finds. `number` is `no`, `at least 3` or the like; empty, it means one or more."""
        if number in ("", "exactly 1", "no") and (only_one := self.describe_only(voice, number != "no")):
            return only_one[1]
        owner, sort = self.describe_owned(voice)
        if self.type == "cell" and number in ("", "no") and (clause := _of_one_cell(sort, not number)):
            return clause
        is_plain = owner is None and not (number or sort.proviso or sort.owner or sort.counting)
        if is_plain and len(sort.traits) == 1 and (only := sort.traits[0].holds).verb == "have":
            return f"any {replace(sort, traits=()).phrase()} {only.said(False)}{NEW_TOPIC}"
        plural = sort.is_bare if number == "no" else plural
        things = (f"{number} {sort.phrase(plural)}" if number else sort.one) + NEW_TOPIC
        if owner is None:
            return f"there {'are' if plural else 'is'} {things}"
        return owner.does("have", things + " left" * (number == "no" and sort.is_bare and self.type == "piece"))

    def describe_owned(self, voice: Voice) -> tuple[Referent | None, Description]:
        """Who has the things that it finds, if anyone does, and what is then left to say of them."""
        return None, self.describe_fully(voice)


def _role(variable: Variable | None, sort: Description) -> str:
    """The author's name for the one being visited, if it says more than its noun."""
    name = spoken(variable.name).strip() if variable else ""
    is_word = re.fullmatch("[a-z ]{4,}", name) and name != sort.name.lower() and not _NO_NOUN.fullmatch(name)
    return f"the {name}" if is_word else ""


def _is_one_name(words: str, it: Referent) -> bool:
    """With no clause of their own, and no mention of it."""
    return not re.search(f",| (?:and|or|is|are|has|have) |{re.escape(visible(it.text))}", visible(words))


def _of_one_cell(sort: Description, holds: bool) -> str:
    """`that square is empty`, in place of `there is an empty square on that square`."""
    places = {trait: name for trait in sort.traits if (name := _only_cell(trait.after, sort.name))}
    others = [trait for trait in sort.traits if trait not in places]
    if len(places) != 1 or len(others) != 1 or sort.proviso:
        return ""
    return f"{places.popitem()[1]} {(others[0].holds if holds else others[0].fails).said(False)}"


def _only_cell(where: str, cell: str) -> str:
    if where.startswith(("on that ", "on the first ", "on the second ")) and where.endswith(cell):
        return where.removeprefix("on ")
    found = re.fullmatch(r"in the same place as (.+)", visible(where))
    return "" if found is None else found[1] if found[1].endswith(cell) else f"{found[1]}'s {cell}"


def all_of(tests: list[Filter]) -> Filter | None:
    rest = all_of(tests[1:]) if tests else None
    return filters.Both(tests[0], rest) if rest else tests[0] if tests else None


SELECTOR = Family[Selector]("selector", "a selection", "A name, or a word that picks out several things.", ["string"])


def selector_of(*kinds: Type) -> Reader[Selector]:
    def read(raw: RawValue, scope: Scope) -> Selector:
        selector = SELECTOR.read(raw, scope)
        if selector.type not in kinds:
            wanted, found = " or ".join(map(plural_of, kinds)), indefinite(selector.type)
            scope.fail("wrong-type", raw.at, f"this must select {wanted}, and it selects {found}")
        return selector

    return Reader(SELECTOR.schema, read)
