"""Checks the cards that a position starts with, and lays them out."""

from collections import Counter
from collections.abc import Mapping

from rulewright.language.core.names import Ref
from rulewright.language.lowering.assembly import Assembly
from rulewright.language.rules import Rules
from rulewright.language.vocabulary.cards import DeckRules
from rulewright.machine.core.state import State
from rulewright.machine.model.piles import MOST_CARDS, UNSHUFFLED
from rulewright.packs.problems import quoted, suggest
from rulewright.play.setup.position import Position, SetupError, known


def deck_list(rules: Rules, name: str) -> dict[str, int]:
    deck = rules.decks[known(name, rules.decks, "deck", key="decks")]
    return {card.id: count for card, count in deck.cards.items()}


def deck_limits(rules: Rules) -> DeckRules | None:
    """Those of the zone that players build a deck for, if there is one."""
    return next((zone.built for zone in rules.zones.values() if zone.built), None)


def usual_deck(rules: Rules, limits: DeckRules) -> dict[str, int]:
    """The list of a team that brings none. The game must have a deck."""
    return deck_list(rules, limits.default.id if limits.default else next(iter(rules.decks)))


def deck_faults(rules: Rules, copies: Mapping[str, int]) -> list[str]:
    """All that is wrong with a deck list, each to follow `the deck`."""
    limits = deck_limits(rules)
    if limits is None:
        return ["has no place: no zone of this game is `built`"]
    if unknown := [name for name in copies if name not in rules.cards]:
        return [f"has {quoted(name)}, which is no card. {suggest(str(name), rules.cards)}".strip() for name in unknown]
    if any(type(count) is not int or not 0 <= count <= MOST_CARDS for count in copies.values()):
        return [f"must have a whole number of each card, from 0 to {MOST_CARDS:,}"]
    return limits.breaches({rules.cards[name].name: count for name, count in copies.items()})


def starting_cards(position: Position, rules: Rules) -> dict[tuple[str, int], list[str]]:
    """By zone and team, top first. A shared zone's team is 0."""
    seats = range(1, position.teams + 1)
    for team, copies in position.decks.items():
        faults = deck_faults(rules, copies) if team in seats else [f"is for no team: they are 1 to {position.teams}"]
        if faults:
            raise SetupError(f"team {team}'s deck {faults[0]}", key="decks")
    piles = {}
    for name, zone in rules.zones.items():
        listed = {card.id: count for card, count in zone.cards.items()}
        if zone.built and rules.decks:
            listed = usual_deck(rules, zone.built)
        for team in seats if zone.of == "team" else [0]:
            copies = position.decks.get(team, listed) if zone.built else listed
            piles[name, team] = [card for card, count in copies.items() for _ in range(count)]
    for team, stacked in position.zones.items():
        for name, cards in stacked.items():
            _check_stack(name, team, list(cards), position, rules)
            piles[name, team] = list(cards)
    if sum(map(len, piles.values())) > MOST_CARDS:
        raise SetupError(f"a game may start with at most {MOST_CARDS:,} cards", key="zones")
    return piles


def _check_stack(name: str, team: int, cards: list[str], position: Position, rules: Rules) -> None:
    zone = rules.zones[known(name, rules.zones, "zone", key="zones")]
    if team not in (range(1, position.teams + 1) if zone.of == "team" else [0]):
        whose = f"belongs to a team, from 1 to {position.teams}" if zone.of == "team" else "is shared, and has no team"
        raise SetupError(f"{zone.name} {whose}", key="zones")
    if zone.limit is not None and len(cards) > zone.limit:
        raise SetupError(f"{zone.name} holds at most {zone.limit} cards", key="zones")
    for card in cards:
        known(card, rules.cards, "card", key="zones")


def lot_of(name: str, team: int, position: Position, assembly: Assembly) -> int:
    """A stacked pile's cards are taken to have come from its team's deck, or else from the shared one."""
    zones = assembly.rules.zones
    if name in position.zones.get(team, {}) and not (zones[name].cards or zones[name].built):
        decks = [one for one in zones.values() if (one.cards or one.built) and (team or one.of == "game")]
        name = min(decks, key=lambda one: (one.of == "game", not one.shuffled)).id if decks else name
    return assembly.lowering.zones[name][team].index


def stage_cards(position: Position, state: State, assembly: Assembly) -> None:
    to, rules = assembly.lowering, assembly.rules
    piles = starting_cards(position, rules)
    if piles:
        to.piles.clear(state)
    for (name, team), cards in piles.items():
        pile, is_stacked = to.zones[name][team], name in position.zones.get(team, {})
        known_to = 0 if is_stacked or rules.zones[name].shuffled else to.piles.everyone
        lot = lot_of(name, team, position, assembly)
        for card in cards:
            to.piles.add(state, to.in_play["card"][card], pile, known_to, lot)
        if cards and rules.zones[name].shuffled and not is_stacked:
            top = state.get(pile.slot)
            state.put(top, state.get(top) | UNSHUFFLED)


def copies_needed(rules: Rules) -> Counter[Ref]:
    """Of each card, to play at a table with the most teams and any of the deck lists."""
    copies, built = Counter[Ref](), Counter[Ref]()
    for deck in rules.decks.values():
        built |= Counter(deck.cards)
    for zone in rules.zones.values():
        for _ in range(rules.teams.at_most if zone.of == "team" else 1):
            copies.update(built if zone.built else zone.cards)
    return copies
