"""Cards and the zones that they lie in, as the page draws them."""

from collections.abc import Iterable

from rulewright.api.english import plain, words
from rulewright.api.files import cached_on_owner
from rulewright.api.language import Cards
from rulewright.api.play import Action, Game, Match, Offer
from rulewright.api.rules import Ability, Component, Definition, PieceClass
from rulewright_tools.book.writing.game_index import tag_label
from rulewright_tools.book.writing.wording.approvals import text_for_players
from rulewright_tools.comments import without_comments
from rulewright_tools.studio.play.scene import definition_json, index_of
from rulewright_tools.studio.refusals import Json


def faces_json(game: Game, cards: Iterable[str | None]) -> Json:
    """By id. Only the cards that are named, so that a reply says nothing of the others."""
    return {card: face_json(game, game.rules.cards[card]) for card in cards if card}


@cached_on_owner
def face_json(game: Game, card: Definition) -> Json:
    game_index = index_of(game)
    faction = game_index.faction_of(card)
    return {
        **definition_json(game, card),
        "sort": game_index.kind_name(card.kind),
        "group": faction.name if faction else game_index.kind_plural(card.kind),
        "cost": game.rulebook.cost(card) if isinstance(card, Ability) else "",
        "figures": _figures(game, card),
        "text": _text(game, card),
    }


def _figures(game: Game, card: Definition) -> list[Json]:
    """The stats that a class gives for itself."""
    if not isinstance(card, PieceClass):
        return []
    return [
        {"name": game.rules.stats[stat].heading, "value": words(game.rulebook.stat(card, stat))} for stat in card.stats
    ]


def _text(game: Game, card: Definition) -> str:
    lines = [plain(text_for_players(game, card))]
    if isinstance(card, PieceClass):
        labels = [*map(tag_label, card.tags), *(game.rules[one].name for one in card.abilities)]
        lines += [f"{label}." for label in labels]
    if isinstance(card, Component):
        lines += [f"{label}: {without_comments(detail)}" for label, detail in card.details.items()]
    return " ".join(filter(None, lines))


def zones_json(match: Match) -> list[Json]:
    """A card that the viewer does not know is null."""
    game = match.game
    return [
        {
            **definition_json(game, game.rules.zones[zone]),
            "team": team,
            "cards": cards,
            "spread": zone in _spread(game),
            "used": zone in _used(game),
        }
        for zone, team, cards in match.zones
    ]


@cached_on_owner
def _used(game: Game) -> set[str]:
    """The zones that cards are played or picked from."""
    zones = (_played_from(ability) or _picked_from(ability) for ability in game.rules.abilities.values())
    return set(filter(None, zones))


@cached_on_owner
def _spread(game: Game) -> set[str]:
    """The zones whose cards are laid out side by side: hands, and open zones that are used."""
    return {
        name
        for name, zone in game.rules.zones.items()
        if zone.seen_by in ("owner", "allies") or (zone.seen_by == "everyone" and name in _used(game))
    }


def _played_from(ability: Ability) -> str | None:
    zone = ability.source_zone
    return zone.id if zone else None


def _picked_from(ability: Ability) -> str | None:
    """The zone of its first choice, if that is a card of the user's own, or a shared one."""
    first = next(iter(ability.choose.values()), None)
    return first.pile.zone.id if isinstance(first, Cards) and not first.search and not first.whose else None


def card_use_json(match: Match, offer: Offer) -> Json:
    """How a press on a card begins an offer: it `plays` that card from a zone, or `picks` one as its first choice."""
    ability, spread = match.game.rules.abilities[offer.ability], _spread(match.game)
    if (zone := _played_from(ability)) in spread:
        return {"plays": zone}
    if (zone := _picked_from(ability)) in spread:
        question = None if offer.why_not else match.options(Action(offer.piece, offer.ability))
        allowed = list(question.values) if question else []
        return {"picks": {"zone": zone, "choice": next(iter(ability.choose)), "cards": allowed}}
    return {}
