"""What happens to cards, and the sentence for each."""

from typing import NamedTuple, assert_never

from rulewright.caching import cached_on_owner
from rulewright.english.wording import capitalised, series
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import notes
from rulewright.machine.core.dice import PICKS
from rulewright.machine.model.piles import FACE, copy_number, known_to
from rulewright.play.explain.events import Event


class PileName(NamedTuple):
    zone: str
    team: int
    """0 for a shared one."""


class Copy(NamedTuple):
    card: str | None
    """None, for a team that does not know which it is."""
    number: int
    known_to: int
    """A bit for each team."""


class CardMoved(NamedTuple):
    copy: Copy
    source: PileName | None
    """None for a new card."""
    target: PileName | None
    """None if it leaves the game."""


class CardShown(NamedTuple):
    copy: Copy
    pile: PileName
    teams: tuple[int, ...]


class Shuffled(NamedTuple):
    """A `Picked` follows for each of its cards."""

    pile: PileName
    size: int


class Picked(NamedTuple):
    """A card is taken by chance. Saves keep these as they do rolls."""

    value: int
    copy: Copy
    name: str = PICKS


class Restocked(NamedTuple):
    pile: PileName
    source: PileName


class RanOut(NamedTuple):
    pile: PileName


OfCards = CardMoved | CardShown | Shuffled | Picked | Restocked | RanOut


@cached_on_owner
def _pile_names(assembly: Assembly) -> dict[int, PileName]:
    return {pile.index: PileName(zone, pile.team) for zone, piles in assembly.lowering.zones.items() for pile in piles}


def decode(kind: int, first: int, second: int, third: int, assembly: Assembly) -> OfCards:
    piles = _pile_names(assembly)

    def copy(card: int) -> Copy:
        return Copy(assembly.ids["card"][card & FACE], copy_number(card), known_to(card))

    match kind:
        case notes.CARD_MOVED:
            return CardMoved(copy(first), piles.get(second), piles.get(third))
        case notes.CARD_SHOWN:
            teams = tuple(team for team in range(1, assembly.lowering.teams + 1) if third >> team & 1)
            return CardShown(copy(first), piles[second], teams)
        case notes.SHUFFLED:
            return Shuffled(piles[first], second)
        case notes.PICKED:
            return Picked(first, copy(second))
        case notes.RESTOCKED:
            return Restocked(piles[first], piles[second])
    return RanOut(piles[first])


def card_event(one: OfCards, assembly: Assembly, step: int) -> Event | None:
    rules, team = assembly.rules, assembly.rules.words.team[0]

    def place(pile: PileName) -> str:
        name = rules.zones[pile.zone].name
        return f"{team} {pile.team}'s {name}" if pile.team else f"the {name}"

    def card(copy: Copy) -> str:
        return rules.cards[copy.card].name if copy.card else "a card"

    def event(kind: str, text: str, subject: str | None) -> Event:
        return Event(kind, f"{capitalised(text)}.", step, subject=subject)

    match one:
        case CardMoved(copy, source, target):
            way = f"from {place(source)} " if source else ""
            way += f"to {place(target)}" if target else "out of the game"
            return event("card", f"{card(copy)} {'goes' if source else 'is added'} {way}", copy.card)
        case CardShown(copy, pile, teams):
            viewers = series(f"{team} {number}" for number in teams)
            does = f"is shown to {viewers}" if len(teams) < assembly.lowering.teams else "is revealed"
            return event("shown", f"{card(copy)}, in {place(pile)}, {does}", copy.card)
        case Shuffled(pile):
            return event("shuffle", f"{place(pile)} is shuffled", pile.zone)
        case Restocked(pile, source):
            return event("refill", f"{place(pile)} is empty, and takes the cards of {place(source)}", pile.zone)
        case RanOut(pile):
            return event("empty", f"{place(pile)} has no card to draw", pile.zone)
        case Picked():
            return None
        case _:
            assert_never(one)
