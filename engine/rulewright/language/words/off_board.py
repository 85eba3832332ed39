"""Words that pick out what has no place on the board: numbers, abilities, teams or statuses."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from rulewright.english.clauses import Branch, Clause, Statement, branch
from rulewright.english.marks import visible
from rulewright.english.nouns import Description, Noun, Referent, Trait
from rulewright.english.wording import figure, series
from rulewright.language.core.facts import NO_FACTS, Access, Facts
from rulewright.language.core.families import AMOUNT, Amount
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import Reader, defined, listed, tag, variable, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Loop, Selector
from rulewright.language.core.voice import STATUS, Voice
from rulewright.language.vocabulary.cards import CARD, card_named
from rulewright.language.vocabulary.groups import AbilityList
from rulewright.language.words.piece_tests import PIECE_SIDES
from rulewright.machine.core import layout, state
from rulewright.machine.model.sides import team_bits
from rulewright.machine.nodes import amounts, conditions, control, filters, off_board, selectors
from rulewright.machine.nodes.order import Neighbour
from rulewright.machine.nodes.selectors import Filter
from rulewright.packs import literals
from rulewright.packs.tree import Map


def _lower_limit(choice: "Numbers | OneOf", to: Lowering) -> list[state.Amount]:
    if choice.up_to is None:
        return []
    to.upper_limits[choice.member] = choice.up_to.lower(to)
    return [to.upper_limits[choice.member]]


def _number(voice: Voice, member: Variable) -> Noun:
    return Noun(f"number {voice.letter_for(member)}", "numbers")


@SELECTOR.word
class Numbers(Selector):
    """A whole number, for a choice. It needs `up_to`, or a cost that grows with it."""

    verb = "number"
    example = "{number: 1, up_to: self.life}"
    type = "number"

    number: int = part(whole(), "The lowest.")
    up_to: Amount | None = part(AMOUNT, "The highest.", None)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower_affordable(self, to: Lowering, caps: list[state.Amount], up_to_is_free: bool) -> selectors.Selector:
        """`caps` are what the piece can pay for. `up_to_is_free` says that `up_to` needs no other choice."""

        def least(limits: list[state.Amount]) -> state.Amount:
            return reduce(lambda first, second: amounts.Limit(first, second, False, None), limits)

        own = _lower_limit(self, to)
        ceilings = caps + own if up_to_is_free else caps
        ceiling = least(ceilings) if ceilings else None
        return off_board.Numbers(self.number, least(caps + own), ceiling, self.lower_test(to, []))

    def describe(self, voice: Voice) -> Description:
        lowest = figure(self.number)
        span = f"from {lowest} to {self.up_to.describe(voice)}" if self.up_to else f"of {lowest} or more"
        return Description(_number(voice, self.member), (Trait.placed(span),))


@SELECTOR.word
class OneOf(Selector):
    """One of a few numbers, for a choice. Or one of a few cards, which the player just names: they need be in no zone,
    so terms can stand for suits or modes."""

    verb = "one_of"
    example = "{one_of: [1, 3, 5]}"
    type = "number"

    one_of: tuple[int, ...] = part(listed(whole(), least=1), "The numbers, or the ids of the cards.")
    up_to: Amount | None = part(AMOUNT, "The highest that may be chosen just now.", None)

    @classmethod
    def read(cls, data: Map, scope: Scope) -> Selector:  # type: ignore[override]
        entries = RawValue(data, "one_of", data["one_of"]).entries()
        if any(one.text not in scope.values and card_named(one.text, scope.catalogue) for one in entries):
            return NamedCard.read(data, scope)
        return super().read(data, scope)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> selectors.Selector:
        tests: list[Filter] = [filters.AtMost(limit) for limit in _lower_limit(self, to)]
        return off_board.Listed(list(dict.fromkeys(self.one_of)), self.lower_test(to, tests))

    def describe(self, voice: Voice) -> Description:
        numbers = self.describe_numbers() + (f", but no more than {self.up_to.describe(voice)}" if self.up_to else "")
        return Description(_number(voice, self.member), (Trait.being(numbers, after=f"({numbers})"),))

    def describe_numbers(self) -> str:
        return series(map(figure, dict.fromkeys(self.one_of)), "or")


class NamedCard(Selector):
    """The word `one_of`, when it lists cards."""

    verb = "one_of"
    type = "card"

    one_of: tuple[Ref, ...] = part(listed(CARD, least=1), "The cards.")

    def complete(self, data: Map, scope: Scope) -> None:
        if self.member.origin != "choice":
            fix = "To find them in a zone, write `{cards: ZONE, is: [...]}`."
            scope.fail("misplaced", self.at, "only a choice can name one of some cards", fix)
        if "up_to" in data:
            scope.fail("misplaced", data.key_place("up_to"), "`up_to` is for numbers", "Test the card under `where`.")
        super().complete(data, scope)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> selectors.Selector:
        return off_board.Listed(list(map(to.cards.index, dict.fromkeys(self.one_of))), self.lower_test(to, []))

    def describe(self, voice: Voice) -> Description:
        return Description(Noun("name", "names"), (Trait.placed(f"({voice.links(self.one_of, 'or')})"),))


@SELECTOR.word
class Abilities(Selector):
    """The abilities in one of the lists that `self` holds. A path such as `it.price` reads their `values`."""

    verb = "abilities"
    example = "{abilities: scrolls}"
    type = "ability"

    abilities: AbilityList = part(defined("list", AbilityList), "The list.")
    holder: Variable
    candidates: tuple[str, ...] = ()

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name in self.read_last and not failed:
            self._find_candidates(scope)
        return super().scope_for(name, scope, failed)

    def _find_candidates(self, scope: Scope) -> None:
        entries = scope.catalogue.ids("ability").items()
        self.candidates = tuple(name for name, entry in entries if self.abilities.can_hold(entry.kind))

    def complete(self, data: Map, scope: Scope) -> None:
        self.holder = scope.given("self", "piece", self.at)
        self._find_candidates(scope)
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts(reads=(Access("abilities", whose=self.holder),))

    def annotate(self, variable: Variable) -> None:
        variable.type, variable.about = "ability", self.candidates

    def lower(self, to: Lowering) -> selectors.Selector:
        place = to.in_play["list"][self.abilities.id]
        return off_board.HeldAbilities(to.world, to.held[self.holder], place, self.lower_test(to, []))

    def describe(self, voice: Voice) -> Description:
        held = f"in {voice.the(self.holder).possessive} {voice.link(self.abilities.ref)}"
        return Description(voice.kind(self.abilities.holds), (Trait.placed(held),))


_NEIGHBOURS = {"next": 1, "previous": -1}
_WHICH_TEAMS: Reader[str | int] = Reader(
    {
        "enum": ["any", "enemy", "friendly", *_NEIGHBOURS, *range(1, layout.MOST_TEAMS + 1)],
        "x-expects": f"a word such as `enemy`, or a team's number from 1 to {layout.MOST_TEAMS}",
    },
    lambda raw, scope: literals.whole(raw.value) or raw.text,
)


@SELECTOR.word
class Teams(Selector):
    """The teams still in the game, in turn order. Inside a `for_each` over teams, `you` is the team being visited."""

    verb = "teams"
    example = "{teams: enemy}"
    type = "team"

    teams: str | int = part(
        _WHICH_TEAMS,
        "Which. `friendly` is your own team and its allies. `next` plays after yours, and `previous` before it."
        " A number is that team, whatever the order of play.",
    )
    you: Variable

    def complete(self, data: Map, scope: Scope) -> None:
        self.you = scope.given("you", "team", self.at)
        super().complete(data, scope)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> selectors.Selector:
        side, you, tests = layout.ANY, to.held[self.you], list[Filter]()
        if isinstance(self.teams, int):
            each = to.new_registers()
            tests.append(filters.Where(each, conditions.AmongTeams(each, False, team_bits((self.teams,)))))
        elif self.teams in _NEIGHBOURS:
            tests.append(Neighbour(to.teams, you, _NEIGHBOURS[self.teams]))
        else:
            side = PIECE_SIDES[self.teams][0]
        return off_board.Teams(to.teams, side, you, self.lower_test(to, tests))

    def referent(self, voice: Voice) -> Referent | None:
        is_one = isinstance(self.teams, int) and self.where is None
        return voice.new_person(f"{voice.team.singular} {self.teams}") if is_one else None

    def describe_only(self, voice: Voice, holds: bool = True) -> tuple[Referent, str] | None:
        if not isinstance(self.teams, int):
            return None
        team = voice.call(self.member, voice.new_person(f"{voice.team.singular} {self.teams}"))
        tests = [self.where.describe(voice, holds)] if self.where else []
        if not tests or voice.usage.most_teams > 2:
            tests.append(team.does("be", "still in the game" if holds else "not in the game"))
        return team, (", and " if holds else ", or ").join(tests)

    def describe(self, voice: Voice) -> Description:
        if isinstance(self.teams, int):
            return Description(voice.team, (Trait.placed(f"numbered {self.teams}"),))
        if self.teams in _NEIGHBOURS:
            beside = f"just {'after' if self.teams == 'next' else 'before'} {voice.the(self.you)} in the order of play"
            return Description(voice.team, (Trait.placed(beside),))
        if self.teams == "friendly" or (self.teams == "enemy" and voice.usage.has_allies):
            return Description(voice.team, (Trait.being(self.teams, before=self.teams),))
        return Description(voice.team, other=self.teams == "enemy")

    def describe_each(
        self,
        voice: Voice,
        variable: Variable | None,
        body: Callable[[Referent], list[Statement]],
        in_order: bool = False,
    ) -> list[Statement]:
        """In a game for two, `each other player` is just one."""
        if self.where and (only_one := self.describe_only(voice)):
            return branch(f"if {only_one[1]}", body(voice.call(variable, only_one[0])))
        is_one = self.teams == "enemy" and voice.usage.most_teams == 2 and not voice.usage.has_allies
        trait = self.where.as_trait(voice, self.member) if self.where else None
        if not is_one or not voice.is_home(self.you) or self.rank or (self.where and not trait):
            return super().describe_each(voice, variable, body, in_order)
        other = f"the other {voice.team.singular}"
        said = body(voice.call(variable, voice.new_person(f"that {voice.team.singular}" if trait else other)))
        match said:
            case [Branch(lead, [Clause(subject=Referent() as who) as only]) as test] if (
                other in visible(lead) and who.text == other
            ):
                said = [replace(test, body=[replace(only, subject=Referent(f"that {voice.team.singular}"))])]
        return branch(f"if {other} {trait.holds.said(plural=False)}", said) if trait else said


@SELECTOR.word
class Statuses(Selector):
    """The statuses that a piece holds, oldest first, to count or visit. A path reads their `values`."""

    verb = "statuses"
    example = "{statuses: target, tagged: harmful}"
    type = "status"

    statuses: Variable = part(variable("piece"), "The piece.")
    tagged: tuple[str, ...] = part(listed(tag("status"), least=1), "Those with one of these tags.")
    candidates: tuple[str, ...] = ()

    def complete(self, data: Map, scope: Scope) -> None:
        if self.where is not None:
            scope.fail("misplaced", data.key_place("where"), "statuses are picked by tag alone", "Use `if` inside.")
        tags = scope.catalogue.tags("status")
        self.candidates = tuple(dict.fromkeys(name for wanted in self.tagged for name in tags[wanted]))
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts(reads=tuple(Access("status", name, self.statuses) for name in self.candidates))

    def annotate(self, variable: Variable) -> None:
        variable.type, variable.about = "status", self.candidates

    def lower_count(self, to: Lowering) -> state.Amount:
        held = [to.statuses[name] for name in to.tagged("status", self.tagged)]
        return amounts.StatusCount(to.held[self.statuses], held)

    def lower_exists(self, to: Lowering, wanted: bool) -> state.Condition:
        return conditions.Between(self.lower_count(to), *((1, layout.LARGEST) if wanted else (0, 0)))

    def lower_each(self, to: Lowering, loop: Loop, body: Callable[[int], state.Step]) -> state.Step:
        in_play, bodies = to.tagged("status", self.tagged), []
        for name in in_play:
            if loop.member is not None:
                to.known[loop.member] = name
            bodies.append(body(to.new_registers()))
        return control.ForEachStatus(to.held[self.statuses], [to.statuses[name] for name in in_play], bodies)

    def describe(self, voice: Voice) -> Description:
        return Description(voice.tagged(self.tagged, STATUS), (Trait.placed(f"on {voice.the(self.statuses)}"),))

    def describe_owned(self, voice: Voice) -> tuple[Referent | None, Description]:
        return voice.the(self.statuses), Description(voice.tagged(self.tagged, STATUS))
