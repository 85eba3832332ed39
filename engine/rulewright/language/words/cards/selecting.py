"""Words that pick out cards, test one, or add up their values."""

from collections.abc import Callable

from rulewright.english.nouns import Description, Trait
from rulewright.english.quantities import Quantity
from rulewright.english.wording import series, spoken
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import (
    AMOUNT,
    CONDITION,
    SELECTOR,
    Amount,
    Condition,
    Loop,
    Selector,
    selector_of,
)
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import FLAG, NAME, Reader, listed, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.cards import CARD_ROLES, card_named, card_value, check_card_value, read_card
from rulewright.language.words.cards.places import CARD_NOUN, OWNER, WHOSE_MEANING, ZONE, Owner, Pile
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import cards, control, selectors
from rulewright.machine.nodes.cards import Copies, Faces
from rulewright.packs.tree import Map


def _read_sort(raw: RawValue, scope: Scope) -> Ref:
    catalogue = scope.catalogue
    if card_named(raw.text, catalogue):
        return read_card(raw, scope)
    kinds = {entry.kind for role in CARD_ROLES for entry in catalogue.ids(role).values()}
    tags = {tag for role in CARD_ROLES for tag in catalogue.tags(role)}
    if raw.text not in kinds | tags:
        ids = (name for role in CARD_ROLES for name in catalogue.ids(role))
        scope.unknown(raw, "card, tag or kind", [*sorted(kinds | tags), *ids])
    return Ref("kind", raw.text) if raw.text in kinds else scope.mention(Ref("tag", raw.text), raw.at)


class CardTest(Node):
    is_: tuple[Ref, ...] = part(
        listed(Reader(NAME.schema, _read_sort)), "One of these: cards, tags, or kinds that cards are listed under.", ()
    )

    def lower_sorts(self, to: Lowering) -> cards.Among:
        def passes(card: Ref) -> bool:
            tags = to.catalogue.tags(card.role)
            kind = Ref("kind", to.catalogue.ids(card.role)[card.id].kind)
            return any(
                one in (card, kind) or (one.role == "tag" and card.id in tags.get(one.id, ())) for one in self.is_
            )

        return cards.Among([int(passes(card)) for card in to.cards])

    def describe_sorts(self, voice: Voice) -> str:
        def word(sort: Ref) -> str:
            if sort.role == "kind":
                return voice.kind(sort.id).singular
            return spoken(sort.id) if sort.role == "tag" else voice.link(sort)

        return series(map(word, self.is_), "or")


@SELECTOR.word
class Cards(CardTest, Selector):
    """The cards in a zone, top first. A path such as `it.price` reads a card's `values`, or a class's `stats`, and is
    0 for a card that has neither. As a choice, it offers each different card once, and only those that you know."""

    verb = "cards"
    example = "{cards: hand, whose: enemy, top: 2}"
    type = "card"

    cards: Ref = part(ZONE, "The zone.")
    whose: Owner | None = part(OWNER, f"Whose: {WHOSE_MEANING}", None)
    top: Amount | None = part(AMOUNT, "Only so many from the top.", None)
    search: bool = part(FLAG, "In `choose`: you look through them, and so may choose one that you did not know.", False)
    pile: Pile
    you: Variable | None = None

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        self.member.type = "card"
        return super().scope_for(name, scope, failed)

    def complete(self, data: Map, scope: Scope) -> None:
        self.pile = Pile.alone(self.cards, self.whose, self.at, scope)
        if self.member.origin == "choice":
            self.you = scope.given("you", "team", self.at)
        elif self.search:
            scope.fail("misplaced", data.key_place("search"), "`search` belongs on a choice", "Delete it.")
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts(reads=(self.pile.contents,))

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
        place = f"in {self.pile.describe(voice)}"
        if self.top is not None:
            count = self.top.describe(voice)
            place = f"{'on top' if str(count) == '1' else f'among the top {count.grouped}'} of {place[3:]}"
        sorts = [Trait.being(sort, before=sort)] if (sort := self.describe_sorts(voice)) else []
        return Description(CARD_NOUN, (*sorts, Trait.placed(place + " (search it)" * self.search)))

    def describe_all(self, voice: Voice) -> str:
        if self.top is None or self.is_ or self.where:
            return f"all the {self.describe_fully(voice).many}"
        count = self.top.describe(voice)
        return f"the top {'card' if str(count) == '1' else count.count_of(CARD_NOUN)} of {self.pile.describe(voice)}"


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
        return cards.CardIs(to.held[self.card], self.lower_sorts(to))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        sort = Description(CARD_NOUN, (Trait.being("", before=self.describe_sorts(voice)),))
        return voice.the(self.card).does("be", f"{'' if holds else 'not '}{sort.one}")


@AMOUNT.word
class SumOf(Amount):
    """The sum of one value over some cards."""

    verb = "sum_of"
    example = "{sum_of: price, over: {cards: hand}}"

    sum_of: str = part(NAME, "The name of the value.")
    over: Selector = part(selector_of("card"), "The cards.")

    def complete(self, data: Map, scope: Scope) -> None:
        check_card_value(self.sum_of, RawValue(data, "sum_of", self.sum_of), scope)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        numbers = [card_value(card, self.sum_of, to.catalogue) or 0 for card in to.cards]
        return cards.SumOf(self.over.lower(to), numbers)

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(f"the total {voice.usage.label(self.sum_of)} of the {self.over.describe_fully(voice).many}")
