"""Zones, and the cards in them. Any ability, class or term can be a card."""

from collections.abc import Mapping

from rulewright.english.clauses import Points, Remark, Statement
from rulewright.english.wording import figure, series
from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.definition import Component, Definition
from rulewright.language.core.facts import Facts
from rulewright.language.core.names import Ref, Span
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import FLAG, NAME, SPAN, Reader, by_type, one_of, read_each, ref, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.model.piles import MOST_CARDS
from rulewright.packs import literals
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

CARD_ROLES = ("ability", "piece", "term")
"""A card's id is looked for in this order."""
SEEN_BY = one_of("everyone", "owner", "allies", "nobody")


def card_named(name: str, catalogue: Catalogue) -> Ref | None:
    return next((Ref(role, name) for role in CARD_ROLES if name in catalogue.ids(role)), None)


def read_card(raw: RawValue, scope: Scope) -> Ref:
    card = card_named(raw.text, scope.catalogue) or card_named(scope.substituted(raw).text, scope.catalogue)
    if card is None:
        scope.unknown(raw, "card", [name for role in CARD_ROLES for name in scope.catalogue.ids(role)])
    scope.catalogue.needs.cards |= {card}
    return scope.mention(card, raw.at)


def card_value(card: Ref, key: str, catalogue: Catalogue) -> int | None:
    """A number under its `values`, or for a class under its `stats`."""
    found, stats = catalogue.value(card, (key,)), catalogue.peek(card, "stats")
    if found is None and card.role == "piece" and key in catalogue.ids("stat"):
        found = stats[key] if isinstance(stats, Map) and key in stats else catalogue.peek(Ref("stat", key), "default")
        found = catalogue.value(card, (str(found),)) or found
    return literals.whole(found)


def check_card_value(key: str, raw: RawValue, scope: Scope) -> None:
    catalogue = scope.catalogue
    cards = [Ref(role, name) for role in CARD_ROLES for name in catalogue.ids(role)]
    if all(card_value(card, key, catalogue) is None for card in cards):
        values = (catalogue.peek(card, "values") for card in cards)
        known = {name for one in values if isinstance(one, Map) for name in one}
        scope.unknown(RawValue(Map(raw.at), "", key), "number under a card's `values`", sorted(known))


def _read_list(raw: RawValue, scope: Scope) -> Mapping[Ref, int]:
    def read_one(entry: RawValue) -> tuple[Ref, int]:
        if isinstance(raw.value, Map):
            return read_card(entry.raw_key(), scope), whole(0, MOST_CARDS).read(entry, scope)
        return read_card(entry, scope), 1

    copies: dict[Ref, int] = {}
    for card, count in read_each(raw.entries(), read_one):
        copies[card] = copies.get(card, 0) + count
    return copies


CARD = Reader({**NAME.schema, "x-expects": "a card's id"}, read_card)
_COUNTED = {"type": "object", "additionalProperties": whole().schema, "x-expects": "cards, each with its copies"}
CARD_LIST = Reader(by_type("array", {"type": "array", "items": CARD.schema}, _COUNTED), _read_list)


_MOST_IN_A_SENTENCE = 8


def describe_list(lead: str, cards: Mapping[Ref, int], voice: Voice) -> list[Statement]:
    held, lead = {card: count for card, count in cards.items() if count}, f"{lead} {cards_counted(sum(cards.values()))}"
    if set(held.values()) == {1} and len(held) <= _MOST_IN_A_SENTENCE:
        return [Remark(f"{lead}: {voice.links(list(held))}")]
    each = [f"{figure(count)} \N{MULTIPLICATION SIGN} {voice.link(card)}" for card, count in held.items()]
    return [Points(lead, [[Remark(one)] for one in each])] if len(each) > 3 else [Remark(f"{lead}: {series(each)}")]


def cards_counted(count: int) -> str:
    return f"{figure(count)} card{'s' * (count != 1)}"


def describe_viewers(seen_by: str, voice: Voice) -> str:
    team = voice.team.singular
    owners = {"owner": "only its owner", "allies": f"only its owner and that {team}'s allies"}
    return owners.get(seen_by, seen_by)


class DeckRules(Node):
    """What each team's deck list must keep to."""

    size: Span = part(SPAN, "How many cards it has, such as `30` or `40-60`.", Span(1, MOST_CARDS))
    copies: int | None = part(whole(1), "The most copies of one card.", None)
    default: Ref | None = part(ref("deck"), "The list of a team that brings none; the first, if left out.", None)

    def breaches(self, copies: Mapping[str, int]) -> list[str]:
        """What is wrong with a list, in words. `copies` is by each card's name."""
        total = sum(copies.values())
        found = [f"has {cards_counted(total)}, and needs {self.size}"] * (not self.size.low <= total <= self.size.high)
        over = ((name, count) for name, count in copies.items() if self.copies and count > self.copies)
        return found + [f"has {count} copies of {name}, and may have {self.copies}" for name, count in over]

    def describe(self, voice: Voice) -> str:
        size = "any number of" if self.size.high == MOST_CARDS else str(self.size)
        copies = f", with at most {figure(self.copies)} of any one" if self.copies else ""
        usual = f"; the usual one is {voice.link(self.default)}" if self.default else ""
        return f"it starts with a list that its {voice.team.singular} brings, of {size} cards{copies}{usual}"


class Zone(Definition):
    """A place for cards, which lie in order: a deck, a hand, a discard pile or a market. These are not the `cards`
    that are added to a piece."""

    role = "zone"

    of: str = part(one_of("team", "game"), "Whether each team has its own, or all share one.", "team")
    seen_by: str = part(SEEN_BY, "Who sees which cards are in it. Everyone sees how many.", "everyone")
    cards: Mapping[Ref, int] = part(CARD_LIST, "What it starts with: abilities, classes or terms, with copies.", {})
    built: DeckRules | None = part(nested(DeckRules, "deck_rules"), "It starts with each team's deck list.", None)
    shuffled: bool = part(FLAG, "Whether it starts shuffled. Left out: yes, if it is seen by `nobody`.", None)
    limit: int | None = part(whole(1), "The most cards that it holds. One more stays where it was.", None)
    overflow: Ref | None = part(ref("zone"), "Where a card past the `limit` goes instead.", None)
    refill_from: Ref | None = part(ref("zone"), "What is shuffled into it when a draw finds it empty.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.shuffled = self.seen_by == "nobody" if self.shuffled is None else self.shuffled
        if self.of == "game" and (self.seen_by in ("owner", "allies") or self.built):
            key = "built" if self.built else "seen_by"
            scope.fail("misplaced", data.place(key), "a shared zone has no owner", "Write `of: team`.")
        if self.built and self.cards:
            scope.fail("misplaced", data.key_place("cards"), "a `built` zone's cards are listed under `decks`")
        if self.overflow and self.limit is None:
            scope.fail("missing-key", data.key_place("overflow"), "nothing overflows with no `limit`", "Add one.")
        if self.limit is not None and sum(self.cards.values()) > self.limit:
            scope.fail("out-of-range", data.place("cards"), f"that is more than its `limit` of {self.limit}")
        for key, other in (("overflow", self.overflow), ("refill_from", self.refill_from)):
            if other == self.ref:
                scope.fail("circular", data.place(key), f"`{key}` must be another zone")
            if other and self.of == "game" and scope.catalogue.peek(other, "of") != "game":
                message = f"{quoted(self.id)} is shared, so nothing says whose {quoted(other.id)} is meant"
                scope.fail("wrong-type", data.place(key), message, f"Make {quoted(other.id)} `of: game` too.")

    def facts(self) -> Facts:
        return Facts(gives=tuple(card for card in self.cards if card.role == "piece"))

    def describe(self, voice: Voice) -> list[Statement]:
        whose = "there is just one, which is shared" if self.of == "game" else f"each {voice.team.singular} has one"
        seen = {"everyone": "its cards lie face up", "nobody": "its cards lie face down, and nobody may look at them"}
        remarks = [whose, seen.get(self.seen_by) or f"{describe_viewers(self.seen_by, voice)} may see its cards"]
        remarks += ["anyone may count them"] * (self.seen_by != "everyone")
        if self.limit is not None:
            spare = f"goes to the {voice.link(self.overflow)}" if self.overflow else "stays where it was"
            remarks.append(f"it holds at most {cards_counted(self.limit)}: one that does not fit {spare}")
        if self.refill_from:
            remarks.append(
                f"to draw from it when it is empty, first shuffle the {voice.link(self.refill_from)} into it"
            )
        remarks += [self.built.describe(voice)] if self.built else []
        remarks += ["shuffle it before the game"] * bool(self.shuffled and (self.cards or self.built))
        return [*map(Remark, remarks), *(describe_list("it starts with", self.cards, voice) if self.cards else [])]


class Deck(Component):
    """A deck list, which a team brings for the zone that is `built`."""

    role = "deck"

    cards: Mapping[Ref, int] = part(CARD_LIST, "Its cards: abilities, classes or terms, with the copies of each.")

    def complete(self, data: Map, scope: Scope) -> None:
        built = [name for name, entry in scope.catalogue.ids("zone").items() if "built" in entry.data]
        if len(built) != 1:
            message = f"a deck list needs one zone that is `built`, and there are {len(built)}"
            scope.fail("misplaced", self.at, message, "Give the zone that it fills `built: {size: 30}`.")
        zone = scope.catalogue.read(Ref("zone", built[0]))
        assert isinstance(zone, Zone) and zone.built
        for breach in zone.built.breaches({quoted(card.id): count for card, count in self.cards.items()}):
            scope.fail("out-of-range", data.place("cards"), f"{quoted(self.id)} {breach}", "Change its `cards`.")

    def describe(self, voice: Voice) -> list[Statement]:
        return describe_list("it has", self.cards, voice)
