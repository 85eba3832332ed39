"""Words that pick out cards, test one, or add up their values."""

from collections.abc import Callable
from copy import copy
from functools import reduce

from rulewright.english.nouns import Description, Trait
from rulewright.english.quantities import Quantity
from rulewright.english.wording import indefinite, series, spoken
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import AMOUNT, CONDITION, Amount, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import FLAG, NAME, Reader, listed, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Loop, Selector, all_of, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.cards import CARD_ROLES, card_named, card_value, check_card_value, read_card
from rulewright.language.words.cards.places import CARD_NOUN, OWNERS, WHOSE_MEANING, ZONE, Owner, Pile
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, cards, conditions, control, filters, selectors
from rulewright.machine.nodes.cards import Copies, Faces
from rulewright.packs.tree import Map


def _read_sort(raw: RawValue, scope: Scope) -> Ref | Variable:
    catalogue = scope.catalogue
    kinds = {entry.kind for role in CARD_ROLES for entry in catalogue.ids(role).values()}
    tags = {tag for role in CARD_ROLES for tag in catalogue.tags(role)}
    for one in (raw, scope.substituted(raw)):
        if card_named(one.text, catalogue):
            return read_card(one, scope)
        if one.text in kinds | tags:
            return Ref("kind", one.text) if one.text in kinds else scope.mention(Ref("tag", one.text), one.at)
    if raw.text not in scope.names:
        ids = (name for role in CARD_ROLES for name in catalogue.ids(role))
        scope.unknown(raw, "card, tag or kind", [*sorted(kinds | tags), *ids])
    return scope.variable(raw, "card", "term")


class CardTest(Node):
    is_: tuple[Ref | Variable, ...] = part(
        listed(Reader(NAME.schema, _read_sort)),
        "One of these: cards, tags, kinds that cards are listed under, or names that stand for a card or a term.",
        (),
    )

    def lower_sorts(self, to: Lowering) -> selectors.Filter:
        names = [one for one in self.is_ if isinstance(one, Variable)]
        sorts = {*self.is_, *(Ref("term", str(to.known[one])) for one in names if one.type == "term")}

        def passes(card: Ref) -> bool:
            tags = (Ref("tag", tag) for tag, ids in to.catalogue.tags(card.role).items() if card.id in ids)
            return not sorts.isdisjoint([card, Ref("kind", to.catalogue.ids(card.role)[card.id].kind), *tags])

        among = cards.Among([int(passes(card)) for card in to.cards])
        unlike = all_of([filters.Differs(to.held[one]) for one in names if one.type == "card"])
        if unlike is None:
            return among
        is_a_card = cards.Among([1] * len(to.cards))  # and not an optional choice that was left out
        return filters.Both(is_a_card, filters.Fails(filters.Both(filters.Fails(among), unlike)))

    def describe_sorts(self, voice: Voice) -> list[Trait]:
        def word(sort: Ref) -> str:
            if sort.role == "kind":
                return voice.kind(sort.id).singular
            return spoken(sort.id) if sort.role == "tag" else voice.link(sort)

        sorts = series((word(one) for one in self.is_ if isinstance(one, Ref)), "or")
        names = series((voice.the(one).text for one in self.is_ if isinstance(one, Variable)), "or")
        if not names:
            return [Trait.being(indefinite(f"{sorts} {CARD_NOUN.singular}"), before=sorts)] if sorts else []
        return [Trait.being(series(filter(None, [sorts and indefinite(sorts), f"the same as {names}"]), "or"))]


@SELECTOR.word
class Cards(CardTest, Selector):
    """The cards in a zone, top first. A path such as `it.price` reads a card's `values`, or a class's `stats`, and is
    0 for a card that has neither. As a choice, it offers each different card once, and only those that you know."""

    verb = "cards"
    example = "{cards: hand, whose: enemy, top: 2}"
    type = "card"

    cards: tuple[Ref, ...] = part(
        listed(ZONE, least=1), "The zone. To count, add up, put or show cards, it may be a list of zones."
    )
    whose: Owner | None = part(
        OWNERS, f"Whose: {WHOSE_MEANING} Where a list of zones would do, `any` is all teams'.", None
    )
    top: Amount | None = part(AMOUNT, "Only so many from the top.", None)
    search: bool = part(FLAG, "In `choose`: you look through them, and so may choose one that you did not know.", False)
    piles: tuple[Pile, ...]
    you: Variable | None = None

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        self.member.type = "card"
        return super().scope_for(name, scope, failed)

    def complete(self, data: Map, scope: Scope) -> None:
        self.piles = tuple(Pile.alone(zone, self.whose, self.at, scope) for zone in dict.fromkeys(self.cards))
        for key in sorted(data.keys() & {"top", "most", "least"}):
            self.need_one_zone(f"a card that is picked by `{key}`", "Name just one.", scope)
        if self.member.origin == "choice":
            self.need_one_zone(
                "a card that is chosen", "Write an ability for each zone, or choose the team first.", scope
            )
            self.you = scope.given("you", "team", self.at)
        elif self.search:
            scope.fail("misplaced", data.key_place("search"), "`search` belongs on a choice", "Delete it.")
        super().complete(data, scope)

    def need_one_zone(self, what: str, fix: str, scope: Scope) -> None:
        if len(self.piles) > 1 or self.piles[0].is_every_teams:
            scope.fail("misplaced", self.at, f"{what} must come from one zone of one team", fix)

    @property
    def pile(self) -> Pile:
        """Where it is known to have just one."""
        (pile,) = self.piles
        return pile

    def each_pile(self, to: Lowering) -> "list[Cards]":
        teams = range(1, to.teams + 1) if self.piles[0].is_every_teams else [0]
        piles = [pile.of_team(team) for team in teams for pile in self.piles]
        parts = [copy(self) for _ in piles]
        for one, pile in zip(parts, piles, strict=True):
            one.piles = (pile,)
        return parts

    def facts(self) -> Facts:
        return Facts(reads=tuple(pile.contents for pile in self.piles))

    def lower_count(self, to: Lowering) -> state.Amount:
        return _sum([amounts.Count(one.lower(to)) for one in self.each_pile(to)])

    def lower_exists(self, to: Lowering, wanted: bool) -> state.Condition:
        return conditions.between(self.lower_count(to), *((1, layout.LARGEST) if wanted else (0, 0)))

    def lower_copies(self, to: Lowering, tested: bool = True) -> Copies:
        test = self.lower_test(to, [self.lower_sorts(to)] if self.is_ else []) if tested else None
        return Copies(self.pile.lower(to), self.top.lower(to) if self.top else None, test)

    def lower(self, to: Lowering) -> selectors.Selector:
        if self.you is None:
            return self.lower_copies(to)
        test = self.lower_test(to, [self.lower_sorts(to)] if self.is_ else [])
        return Faces(self.lower_copies(to, tested=False), len(to.cards), to.held[self.you], self.search, test)

    def lower_each(self, to: Lowering, loop: Loop, body: Callable[[int], state.Step]) -> state.Step:
        selector, register = self.lower(to), to.bind(loop.member)
        with to.block() as block:
            return control.ForEach(selector, block, layout.AS_FOUND, register, body(register))

    def loop_facts(self, in_order: bool) -> Facts:
        return NO_FACTS

    def describe(self, voice: Voice) -> Description:
        place = f"in {series((pile.describe(voice) for pile in self.piles), 'or')}"
        if self.top is not None:
            count = self.top.describe(voice)
            place = f"{'on top' if str(count) == '1' else f'among the top {count.grouped}'} of {place[3:]}"
        return Description(CARD_NOUN, (*self.describe_sorts(voice), Trait.placed(place + " (search it)" * self.search)))

    def describe_all(self, voice: Voice) -> str:
        if self.top is None or self.is_ or self.where or self.rank:
            return f"all the {self.describe_fully(voice).many}"
        count = self.top.describe(voice)
        return f"the top {'card' if str(count) == '1' else count.count_of(CARD_NOUN)} of {self.pile.describe(voice)}"


def _read_cards(raw: RawValue, scope: Scope) -> Cards:
    found = selector_of("card").read(raw, scope)
    assert isinstance(found, Cards)  # cards that are only named can stand nowhere but in a choice
    return found


CARDS = Reader(SELECTOR.schema, _read_cards)


def _sum(terms: list[state.Amount]) -> state.Amount:
    return reduce(lambda total, term: amounts.Sum(total, term, 1, None), terms)


@CONDITION.word
class CardIs(CardTest, Condition):
    """Tests the card that a name stands for."""

    verb = "card"
    example = "{card: spare, is: [trinket, shove]}"

    card: Variable = part(variable("card"), "The card.")

    def complete(self, data: Map, scope: Scope) -> None:
        if not self.is_:
            scope.fail("missing-key", self.at, "this tests nothing", "Add `is`.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.Passes(to.held[self.card], self.lower_sorts(to))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        (sort,) = self.describe_sorts(voice)
        return voice.the(self.card).does(*(sort.holds if holds else sort.fails))


@AMOUNT.word
class SumOf(Amount):
    """The sum of one value over some cards."""

    verb = "sum_of"
    example = "{sum_of: price, over: {cards: hand}}"

    sum_of: str = part(NAME, "The name of the value.")
    over: Cards = part(CARDS, "The cards.")

    def complete(self, data: Map, scope: Scope) -> None:
        check_card_value(self.sum_of, RawValue(data, "sum_of", self.sum_of), scope)

    def facts(self) -> Facts:
        return Facts(card_values=(self.sum_of,))

    def lower(self, to: Lowering) -> state.Amount:
        numbers = [card_value(card, self.sum_of, to.catalogue) or 0 for card in to.cards]
        return _sum([cards.SumOf(one.lower(to), numbers) for one in self.over.each_pile(to)])

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(f"the total {voice.usage.label(self.sum_of)} of the {self.over.describe_fully(voice).many}")
