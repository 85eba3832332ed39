"""The deck builder. A list from the page is held to the same checks as one in a pack."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.api.data import Plain
from rulewright.api.play import Game, Position, SetupError, deck_faults, deck_limits, usual_deck
from rulewright.api.rules import Deck
from rulewright_tools.studio.play.cards import faces_json
from rulewright_tools.studio.play.naming import as_sentence
from rulewright_tools.studio.refusals import Json


def stock_json(game: Game) -> Json | None:
    """All that a deck can be made of, and its limits. None if the game has no deck lists."""
    rules = game.rules
    limits = deck_limits(rules)
    if limits is None or not rules.decks:
        return None
    return {
        "cards": list(faces_json(game, rules.cards).values()),
        "least": limits.size.low,
        "most": limits.size.high,
        "copies": limits.copies,
        "usual": usual_deck(rules, limits),
    }


def deck_json(deck: Deck) -> Json:
    return {"name": deck.name, "cards": {card.id: count for card, count in deck.cards.items()}}


def faults_of(game: Game, cards: Mapping[str, int]) -> list[str]:
    return [as_sentence(f"the deck {fault.rstrip('.')}") for fault in deck_faults(game.rules, cards)]


def with_decks(position: Position, lists: list[Mapping[str, int] | None]) -> Position:
    """A team with no list keeps the one that the position gives it. Starting the game checks them."""
    chosen = {team: _listed(cards) for team, cards in enumerate(lists, 1) if cards is not None}
    return replace(position, decks={**position.decks, **chosen})


def deck_definition(game: Game, cards: Mapping[str, int]) -> dict[str, Plain]:
    """As a pack would write it. Raises `SetupError` if it breaks a rule."""
    if faults := faults_of(game, cards):
        raise SetupError(faults[0])
    return {"cards": {**_listed(cards)}}


def _listed(cards: Mapping[str, int]) -> dict[str, int]:
    return {card: count for card, count in cards.items() if count}
