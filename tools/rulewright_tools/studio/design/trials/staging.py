"""Finds a position in which an ability can be used, and a use of it that shows what it does."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from math import dist
from random import Random
from statistics import fmean
from typing import NamedTuple

from rulewright.api.errors import RulewrightError
from rulewright.api.language import EachPiece
from rulewright.api.play import Action, Game, Match, Offer, Placement, Position, fixed_prices
from rulewright.api.rules import Ability, PieceClass
from rulewright_tools.book.writing.odds import first_enemy
from rulewright_tools.studio.design.trials.needs import with_needs_met
from rulewright_tools.studio.play.naming import Naming

USER = "the_user"  # No piece is named by a plain word, which would be taken for it in a refusal.
_MOST_USES = 400  # listed of one ability
_USES_COMPARED = 8
_CELLS_TRIED = 14
_STEPS_TO_WAIT = 8  # for the decision at which an ability is offered
_STEPS_OF_A_GAME = 150


class TrialClasses(NamedTuple):
    user: PieceClass | None
    other: PieceClass | None
    """The class of the pieces around the user."""
    enemy_at: str = ""
    is_chosen: bool = False
    """The designer picked the user, so no other will do."""


class Stage(NamedTuple):
    match: Match | None
    uses: list[Action]
    why_not: str = ""


def team_names(match: Match) -> list[str]:
    return [match.game.rules.words.team_called(team) for team in range(1, match.position.teams + 1)]


def naming_of(match: Match) -> Naming:
    return Naming(match.game.rules, match.pieces, team_names(match))


def fielded(game: Game) -> list[PieceClass]:
    return [piece for piece in game.rules.pieces.values() if not piece.slot]


def has(game: Game, piece: PieceClass, ability: Ability) -> bool:
    """Whether the class has it, or can be set up with it."""
    listed = ability.ref in (*piece.abilities, *game.rules.every_piece.abilities)
    return listed or ability.is_teams or bool(_list_for(game, ability) or _card_for(game, piece, ability))


def _list_for(game: Game, ability: Ability) -> str:
    return next((one.id for one in game.rules.lists_offering(ability) if one.usable), "")


def _card_for(game: Game, piece: PieceClass, ability: Ability) -> tuple[str, ...]:
    cards = [one.id for one in game.rules.pieces.values() if one.slot in piece.slots and ability.ref in one.abilities]
    return tuple(cards[:1])


def stage(game: Game, ability: Ability, classes: TrialClasses, seed: int) -> Stage:
    """A few pieces set out for the purpose or, failing that, a moment from a game of random moves."""
    why_not = ""
    plain = list(_positions(game, ability, classes))
    for position in chain(plain, (with_needs_met(game, ability, one) for one in plain)):
        try:
            found = _waited_until_offered(game.start_from(_provided(game, ability, position), seed), ability)
        except RulewrightError:
            continue
        if found.uses:
            return found
        why_not = why_not or found.why_not
    try:
        match = game.start_from(_provided(game, ability, game.position()), seed)
        found = _played_until_usable(match, ability, classes.user if classes.is_chosen else None)
    except RulewrightError:
        return Stage(None, [], why_not)
    return found if found.uses else Stage(None, [], why_not or found.why_not)


def _positions(game: Game, ability: Ability, classes: TrialClasses) -> Iterator[Position]:
    rules = game.rules
    if classes.user is None or classes.other is None or not rules.has_board:
        return
    teams = rules.teams.at_least
    board = game.board(teams=teams)
    enemy = first_enemy(rules)
    own, theirs = ([number for number, cell in enumerate(board.cells) if cell.owner != team] for team in (enemy, 1))
    spots = [(tile.x, tile.y) for tile in board.drawing.tiles]
    middle = [fmean(axis) for axis in zip(*(spots[number] for number in theirs), strict=True)]
    start = min(own, key=lambda number: dist(spots[number], middle))

    def nearest(cells: list[int], *taken: str) -> list[str]:
        ordered = sorted(cells, key=lambda number: (round(dist(spots[start], spots[number]), 3), -number))
        return [name for number in ordered if number != start and (name := board.cells[number].name) not in taken]

    is_built_in = ability.is_teams or ability.ref in (*classes.user.abilities, *rules.every_piece.abilities)
    cards = () if is_built_in else _card_for(game, classes.user, ability)
    lists = {} if is_built_in or cards else {_list_for(game, ability): (ability.id,)}
    user = Placement(USER, classes.user.id, 1, board.cells[start].name, lists=lists, cards=cards)
    places = nearest(theirs)
    for place in [*[classes.enemy_at] * (classes.enemy_at in places), *places[:_CELLS_TRIED]]:
        pieces = [user, Placement("first_enemy", classes.other.id, enemy, place)]
        pieces += [Placement("first_ally", classes.other.id, 1, at) for at in nearest(own, place)[:3][-1:]]
        further = nearest(theirs, *(one.at for one in pieces))
        pieces += [Placement("second_enemy", classes.user.id, enemy, at) for at in further[:8][-1:]]
        acted = tuple(one.name for one in pieces[1:]) if rules.flow.played(EachPiece) else ()
        order = tuple(range(1, teams + 1))
        yield Position(
            tuple(_wounded(game, one) for one in pieces), teams=teams, order=order, acted=acted, opening=False
        )


def _provided(game: Game, ability: Ability, position: Position) -> Position:
    """The first team can pay for the ability and, if it is a card, holds it."""
    rules = game.rules
    funds = {
        name: price
        for name, price in fixed_prices(ability).items()
        if rules.stats[name].of == "team" and isinstance(start := rules.stats[name].default or 0, int) and start < price
    }
    zones = position.zones
    if zone := ability.source_zone:
        zones = {0 if rules.zones[zone.id].of == "game" else 1: {zone.id: [ability.id]}}
    return replace(
        position, team_stats={**position.team_stats, 1: {**position.team_stats.get(1, {}), **funds}}, zones=zones
    )


def _wounded(game: Game, piece: Placement) -> Placement:
    """Friends start hurt, so that healing has something to show."""
    vital = [name for name, stat in game.rules.stats.items() if stat.vital and piece.team == 1]
    given = game.rules.pieces[piece.piece_class].stats
    full = {name: given.get(name, game.rules.stats[name].default) for name in vital}
    return replace(
        piece, stats={name: most - most // 3 for name, most in full.items() if isinstance(most, int) and most > 2}
    )


def _waited_until_offered(match: Match, ability: Ability) -> Stage:
    """The game is moved on, by the simplest actions, until the user is offered the ability."""
    random, abilities = Random(0), match.game.rules.abilities
    for _ in range(_STEPS_TO_WAIT):
        if match.result is not None:
            break
        offers = match.offers()
        if wanted := [one for one in offers if one.ability == ability.id and one.piece in (USER, None)]:
            return _staged(match, wanted[0])
        usable = (one for one in offers if one.why_not is None)
        simplest = min(usable, key=lambda one: (one.piece not in (None, USER), len(abilities[one.ability].choose)))
        match.apply(_any_use(match, simplest, random))
    return Stage(None, [])


def _played_until_usable(match: Match, ability: Ability, user: PieceClass | None) -> Stage:
    """At random. With a `user`, only a piece of that class will do."""
    random, why_not = Random(0), ""
    for _ in range(_STEPS_OF_A_GAME):
        if match.result is not None:
            break
        offers = match.offers()
        for offer in (one for one in offers if one.ability == ability.id):
            if user and offer.piece and match.piece(offer.piece).piece_class != user.id:
                continue
            if offer.why_not is None:
                return _staged(match, offer)
            why_not = why_not or _staged(match, offer).why_not
        match.apply(_any_use(match, random.choice([one for one in offers if one.why_not is None]), random))
    return Stage(None, [], why_not)


def _staged(match: Match, offer: Offer) -> Stage:
    if offer.why_not:
        return Stage(None, [], naming_of(match).sentence(offer.why_not))
    return Stage(match, list(islice(_completions(match, Action(offer.piece, offer.ability)), _MOST_USES)))


def _any_use(match: Match, offer: Offer, random: Random) -> Action:
    action = Action(offer.piece, offer.ability)
    while question := match.options(action):
        action = Action(action.piece, action.do, {**action.choices, question.name: random.choice(question.values)})
    return action


def _completions(match: Match, start: Action) -> Iterator[Action]:
    question = match.options(start)
    if question is None:
        yield start
        return
    for value in question.values:
        yield from _completions(match, Action(start.piece, start.do, {**start.choices, question.name: value}))


def cells_of(match: Match, action: Action) -> list[str]:
    """Where each of its choices is, in order."""
    choices = match.game.rules.abilities[action.do].choose
    chosen = ((choices[name].type, str(value)) for name, value in action.choices.items() if value is not None)
    cells = (
        match.piece(value).at if sort == "piece" else value
        for sort, value in chosen
        if sort in ("piece", "cell", "area")
    )
    return [cell for cell in cells if cell]


def most_telling(match: Match, uses: list[Action]) -> Action:
    """One that does the most good to friends and harm to enemies, among a few that are spread over them all."""

    def worth(action: Action) -> tuple[float, int]:
        pieces = match.odds(action).pieces
        side = {name: 1 if name in match.pieces and match.piece(name).team == match.team else -1 for name in pieces}
        good = sum(side[name] * float(one.mean) for name, odds in pieces.items() for one in odds.stats.values())
        return good, len(pieces.keys() - {action.piece})

    return max(uses[:: 1 + len(uses) // _USES_COMPARED], key=worth)
