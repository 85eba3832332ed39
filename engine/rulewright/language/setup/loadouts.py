"""What a piece may carry, and what that makes it worth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulewright.language.core.lookup import Definitions
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.setup.game import EveryPiece
from rulewright.language.vocabulary.groups import AbilityList
from rulewright.language.vocabulary.stats import Stat
from rulewright.packs import literals
from rulewright.packs.problems import quoted


class Loadout(NamedTuple):
    """A class, with what was added to it. Every id in it is known to exist."""

    piece_class: str
    cards: Sequence[str]
    lists: Mapping[str, Sequence[str]]
    stats: Mapping[str, int]

    def fault(self, rules: Definitions) -> tuple[str, str] | None:
        """The key at fault and why, if the rules do not allow this."""
        base = rules.of(PieceClass)[self.piece_class]
        if base.slot:
            return "class", f"{base.name} is a card that is added to a piece, and cannot stand alone"
        free = list(base.slots)
        for card in map(rules.of(PieceClass).__getitem__, self.cards):
            if card.slot not in free:
                why = "that slot is already filled" if card.slot in base.slots else "it has no slot for it"
                return "cards", f"{base.name} cannot take {card.name}: {why}"
            free.remove(card.slot)
        held = {ref.id for ref in rules.part(EveryPiece).abilities}
        held |= {ref.id for name in (self.piece_class, *self.cards) for ref in rules.of(PieceClass)[name].abilities}
        for key, abilities in self.lists.items():
            place = rules.of(AbilityList)[key]
            for ability in map(rules.of(Ability).__getitem__, abilities):
                if not place.can_hold(ability.kind):
                    return key, f"{quoted(key)} holds {quoted(place.holds)}, and {ability.name} is not one of those"
                if ability.exclusive:
                    return key, f"{ability.name} comes only built in, and cannot be put in {quoted(key)}"
                if ability.id in held:
                    return key, f"the piece would hold {ability.name} twice"
                held.add(ability.id)
        return None

    def start(self, stat: Stat, rules: Definitions) -> int:
        """The value of a number, or the maximum of a pool, as the game starts."""
        if stat.is_ != "pool" and stat.id in self.stats:
            return self.stats[stat.id]
        parts = [rules.of(PieceClass)[self.piece_class].stats.get(stat.id, stat.default)]
        parts += [rules.of(PieceClass)[card].stats.get(stat.id) for card in self.cards]
        total = sum(value for value in parts if isinstance(value, int))
        for name in stat.also_counts:
            if name in rules.of(AbilityList):
                prices = (rules.of(Ability)[ability].values.get(stat.id) for ability in self.lists.get(name, ()))
                total += sum(literals.whole(price) or 0 for price in prices)
            else:
                total += self.start(rules.of(Stat)[name], rules)
        return total
