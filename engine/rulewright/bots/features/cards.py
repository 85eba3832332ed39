"""Features of the cards in zones."""

from collections.abc import Iterator

from rulewright.bots.doublings import doublings
from rulewright.bots.features.base import Feature, guessed
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.value.cards import LARGEST_SIZE, Cards
from rulewright.machine.bots.value.terms import Part, Terms

HELD_CARD = 0.05  # the first guess at a card in a zone that only its owner sees, in pieces


class CardFeatures:
    def __init__(self, assembly: Assembly) -> None:
        self._rules, self._to, self._names = assembly.rules, assembly.lowering, assembly.ids["card"]
        self._piles = {pile.index: (zone, pile.team) for zone, piles in self._to.zones.items() for pile in piles}
        self._width = int(LARGEST_SIZE) + 1 + len(self._names)
        self.length = len(self._piles) * self._width

    def part(self, terms: Terms, block: int) -> Part:
        return Cards(terms, block, self._to.piles, len(self._names))

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        pile, place = divmod(index, self._width)
        zone, team = self._piles[pile]
        if place <= LARGEST_SIZE:
            found = [
                Feature(("cards", zone), place / 4, 0.4, True),
                Feature(("cards", zone, "few"), doublings(place), 0.2),
            ]
            if self._rules.zones[zone].seen_by in ("owner", "allies") and team:
                found += guessed(("cards",), HELD_CARD * place)
        else:
            name = self._names[place - int(LARGEST_SIZE) - 1]
            found = [Feature(("card", name, zone), 1, 0.25), *[Feature(("card", name), 1, 0.29, True)] * bool(team)]
        return ((team, feature) for feature in found)
