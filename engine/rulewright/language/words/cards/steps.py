"""Steps that move, shuffle and show cards."""

from rulewright.english.clauses import Clause, Statement, branch
from rulewright.english.nouns import YOU
from rulewright.english.wording import indefinite
from rulewright.language.core.facts import Facts, Signal
from rulewright.language.core.families import AMOUNT, NO_STEPS, STEP, STEPS, Amount, Step, Steps
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, RAW, Reader, one_of
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.cards import CARD, read_card
from rulewright.language.words.cards.places import CARD_NOUN, OWNER, WHOSE_MEANING, ZONE, Owner, Pile
from rulewright.language.words.cards.selecting import CARDS, Cards
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, cards, control
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


def _read_some(raw: RawValue, scope: Scope) -> Cards | Variable:
    if isinstance(raw.value, Map):
        return CARDS.read(raw, scope)
    named = scope.variable(raw, "card")
    if not isinstance(named.about, Cards | Pile):
        message = f"nothing says which zone {quoted(raw.text)} is in"
        scope.fail("wrong-type", raw.at, message, "Select it, as in `{cards: hand, top: 1}`.")
    return named


SOME_CARDS = Reader(SELECTOR.schema, _read_some)
_SOME_MEANING = "The name of a card that was chosen, drawn or visited; or a selector of cards."


def _piles_of(some: Cards | Variable) -> tuple[Pile, ...]:
    found = some.about if isinstance(some, Variable) else some
    assert isinstance(found, Cards | Pile)
    return found.piles if isinstance(found, Cards) else (found,)


def _describe_some(some: Cards | Variable, voice: Voice) -> str:
    return some.describe_all(voice) if isinstance(some, Cards) else f"{voice.the(some)}{' (if any)' * some.optional}"


def _arriving(pile: Pile, *others: Pile) -> Facts:
    return Facts(writes=tuple(one.written for one in (pile, *others)), emits=(Signal("receives", pile.zone.id),))


@STEP.word
class Shuffle(Step):
    """Shuffles a zone. Whoever cannot see into it no longer knows where any card in it is."""

    verb = "shuffle"
    example = "{shuffle: deck}"

    shuffle: Ref = part(ZONE, "The zone.")
    whose: Owner | None = part(OWNER, f"Whose: {WHOSE_MEANING}", None)
    pile: Pile

    def complete(self, data: Map, scope: Scope) -> None:
        self.pile = Pile.alone(self.shuffle, self.whose, self.at, scope)

    def facts(self) -> Facts:
        return Facts(writes=(self.pile.written,))

    def lower(self, to: Lowering) -> state.Step:
        return cards.Shuffle(to.piles, self.pile.lower(to))

    def describe(self, voice: Voice) -> list[Statement]:
        return [Clause(None, "shuffle", self.pile.describe(voice))]


@STEP.word
class Draw(Step):
    """Moves cards, one at a time, from the top of one zone to the top of another. An empty zone is first refilled, if
    it has `refill_from`. If it is still empty, no card is drawn, and `otherwise` happens."""

    verb = "draw"
    example = "{draw: 2, from: deck, into: hand, otherwise: [{lose: {life: 1}}]}"

    draw: Amount = part(AMOUNT, "How many.")
    from_: Ref = part(ZONE, "The zone to take from; `deck` if left out.", None)
    into: Ref = part(ZONE, "The zone to put them in; `hand` if left out.", None)
    whose: Owner | None = part(OWNER, f"Whose zones: {WHOSE_MEANING}", None)
    to: Owner | None = part(OWNER, "Whose zone they go into, if that is another team's.", None)
    at_random: bool = part(FLAG, "Each is taken from anywhere in the zone, by chance.", False)
    as_: RawValue | None = part(RAW, "A name for each card, for `then`.", None)
    then: Steps = part(STEPS, "What happens after each card is drawn.", NO_STEPS)
    otherwise: Steps = part(STEPS, "What happens for each card that the zone lacks.", NO_STEPS)
    card: Variable | None = None
    source: Pile
    target: Pile

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name == "then" and self.as_ is not None:
            scope = scope.inner()
            self.card = scope.declare(self.as_, "unknown" if failed else "card", "result")
            self.card.about = None if failed else self._target(scope)
        return scope

    def _target(self, scope: Scope) -> Pile:
        return Pile.of(self.into or Pile.usual("into", self.at, scope), self.to or self.whose, self.at, scope)

    def complete(self, data: Map, scope: Scope) -> None:
        self.source = Pile.of(self.from_ or Pile.usual("from", self.at, scope), self.whose, self.at, scope)
        self.target = self._target(scope)

    def facts(self) -> Facts:
        tested = (self.source.contents,) if self.card or self.otherwise.all else ()
        return Facts.sum([_arriving(self.target, self.source), Facts(reads=tested, tests=(tested,) * bool(tested))])

    def lower(self, to: Lowering) -> state.Step:
        source, target, result = self.source.lower(to), self.target.lower(to), to.bind(self.card)
        then, otherwise = self.then.lower(to), self.otherwise.lower(to)
        return cards.Draw(to.piles, self.draw.lower(to), source, target, self.at_random, result, then, otherwise)

    def describe(self, voice: Voice) -> list[Statement]:
        count, source = self.draw.describe(voice), self.source.describe(voice)
        is_one, way = str(count) == "1", " at random" * self.at_random
        drawn = "a card" if is_one else count.count_of(CARD_NOUN)
        voice.call(self.card, "that card")
        then = self.then.describe(voice)
        lacking = "if there was none to draw" if is_one else "for each of those cards that was not there to draw"
        rest, drawer = f"{drawn}{way} from {source} into {self.target.describe(voice)}", None
        if voice.you != YOU and self.target.describe(voice).startswith(voice.you.possessive):
            rest, drawer = rest.replace(voice.you.possessive, "their"), voice.you
        return [
            Clause(drawer, "draw", rest),
            *branch("if you drew one" if is_one else "for each card drawn", then),
            *branch(lacking, self.otherwise.describe(voice)),
        ]


class IntoZone(Step):
    into: Ref = part(ZONE, "The zone.")
    to: Owner | None = part(OWNER, f"Whose zone: {WHOSE_MEANING}", None)
    place: str = part(one_of("top", "bottom"), "Where in the zone.", "top", "at")
    target: Pile

    def describe_target(self, voice: Voice) -> str:
        is_stack = voice.rules.catalogue.peek(self.target.zone, "seen_by") == "nobody"
        where = "at the bottom of" if self.place == "bottom" else "on top of" if is_stack else "in"
        if self.target.is_every_teams:
            return f"{where} their own {voice.team.singular}'s {voice.link(self.target.zone)}"
        return f"{where} {self.target.describe(voice)}"


@STEP.word
class Put(IntoZone):
    """Moves cards to a zone, as in discarding, buying or stealing. Several keep their order."""

    verb = "put"
    example = "{put: {cards: hand}, into: discard}"

    put: Cards | Variable = part(SOME_CARDS, _SOME_MEANING)
    to: Owner | None = part(OWNER, "Whose zone. Left out: that of the team whose cards they are, or else yours.", None)
    openly: bool = part(FLAG, "Every team sees the cards as they go.", False)

    def complete(self, data: Map, scope: Scope) -> None:
        owner = self.to or next((pile.owner for pile in _piles_of(self.put) if pile.owner), None)
        self.target = Pile.of(self.into, owner, self.at, scope)

    def facts(self) -> Facts:
        return _arriving(self.target, *_piles_of(self.put))

    def lower(self, to: Lowering) -> state.Step:
        target, to_bottom = self.target.lower(to), self.place == "bottom"
        shown = to.piles.everyone if self.openly else 0
        if isinstance(self.put, Cards):
            each = [
                (one.lower_copies(to), self.target.of_team(one.pile.team).lower(to)) for one in self.put.each_pile(to)
            ]
            return control.sequence([cards.PutAll(to.piles, *piles, to_bottom, shown) for piles in each])
        face = amounts.Register(to.held[self.put])
        return cards.PutOne(to.piles, face, _piles_of(self.put)[0].lower(to), target, to_bottom, shown)

    def describe(self, voice: Voice) -> list[Statement]:
        shown = ", for all to see" * self.openly
        return [Clause(None, "put", f"{_describe_some(self.put, voice)} {self.describe_target(voice)}{shown}")]


def _read_new(raw: RawValue, scope: Scope) -> Ref | Variable:
    return scope.variable(raw, "card") if raw.text in scope.names else read_card(raw, scope)


@STEP.word
class Create(IntoZone):
    """Puts a new copy of a card in a zone. Everyone sees which."""

    verb = "create"
    example = "{create: shove, into: discard, to: enemy}"

    create: Ref | Variable = part(Reader(CARD.schema, _read_new), "A card's id, or a name that stands for a card.")

    def complete(self, data: Map, scope: Scope) -> None:
        self.target = Pile.of(self.into, self.to, self.at, scope)
        scope.catalogue.needs.creates_cards = True

    def facts(self) -> Facts:
        return Facts.sum([_arriving(self.target), Facts(gives=(self.create,) if isinstance(self.create, Ref) else ())])

    def lower(self, to: Lowering) -> state.Step:
        new = self.create
        face = amounts.Constant(to.cards.index(new)) if isinstance(new, Ref) else amounts.Register(to.held[new])
        return cards.Create(to.piles, face, self.target.lower(to), self.place == "bottom")

    def describe(self, voice: Voice) -> list[Statement]:
        new = self.create
        card = indefinite(f"new {voice.link(new)} card") if isinstance(new, Ref) else f"a copy of {voice.the(new)}"
        return [Clause(None, "put", f"{card} {self.describe_target(voice)}")]


class Showing(Step):
    shown: Cards | Variable

    def facts(self) -> Facts:
        return Facts(writes=tuple(pile.written for pile in _piles_of(self.shown)))

    def lower_for(self, to: Lowering, viewer: int) -> state.Step:
        if isinstance(self.shown, Cards):
            each = [one.lower_copies(to) for one in self.shown.each_pile(to)]
            return control.sequence([cards.Show(to.piles, copies, None, viewer) for copies in each])
        copies = cards.Copies(_piles_of(self.shown)[0].lower(to), None, None)
        return cards.Show(to.piles, copies, amounts.Register(to.held[self.shown]), viewer)


@STEP.word
class Look(Showing):
    """Your team looks at cards. It knows them until they are shuffled, or one is secretly picked from among them."""

    verb = "look_at"
    example = "{look_at: {cards: deck, top: 3}}"

    shown: Cards | Variable = part(SOME_CARDS, _SOME_MEANING, key="look_at")
    you: Variable

    def complete(self, data: Map, scope: Scope) -> None:
        self.you = scope.given("you", "team", self.at)

    def lower(self, to: Lowering) -> state.Step:
        return self.lower_for(to, to.held[self.you])

    def describe(self, voice: Voice) -> list[Statement]:
        viewer = None if voice.is_home(self.you) else voice.the(self.you)
        return [Clause(viewer, "look", f"at {_describe_some(self.shown, voice)}")]


@STEP.word
class Reveal(Showing):
    """As `look_at`, for every team."""

    verb = "reveal"
    example = "{reveal: {cards: hand, whose: enemy}}"

    shown: Cards | Variable = part(SOME_CARDS, _SOME_MEANING, key="reveal")

    def lower(self, to: Lowering) -> state.Step:
        return self.lower_for(to, layout.NOTHING)

    def describe(self, voice: Voice) -> list[Statement]:
        return [Clause(None, "reveal", _describe_some(self.shown, voice))]
