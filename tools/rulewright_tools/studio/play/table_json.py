"""Everything that the page shows of a game at one step."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from rulewright.api.bots import BOTS
from rulewright.api.english import capitalised, plain
from rulewright.api.files import cached_on_owner
from rulewright.api.language import RollForOrder
from rulewright.api.play import Event, Game, Match, Offer, PieceView, Result
from rulewright.api.rules import Definition, Ref
from rulewright_tools.book.writing.wording.approvals import text_for_players
from rulewright_tools.presenting import counter, offers_by_type, outcome_word
from rulewright_tools.secrecy import seen_by
from rulewright_tools.studio.play.cards import card_use_json, face_json, faces_json, zones_json
from rulewright_tools.studio.play.naming import Naming
from rulewright_tools.studio.play.scene import definition_json, index_of, scene_json
from rulewright_tools.studio.play.table import GameTable
from rulewright_tools.studio.refusals import Json

LOGGED_ACTIONS = 150


def table_json(table: GameTable, step: int | None = None, side: int | None = None) -> Json:
    """With a step, it is a moment of the replay, which offers no action and may be seen from another `side`."""
    viewer = table.viewer if side is None else table.replay_viewer(side)
    match = seen_by(table.match if step is None else table.at(step), viewer)
    rules, now, result = match.game.rules, len(match.history), match.result
    events = [event for event in seen_by(table.match, viewer).log() if now - LOGGED_ACTIONS < event.step <= now]
    offers = offers_by_type(match) if step is None and not table.bot else []
    pieces = match.pieces
    naming = table.naming(pieces)
    return {
        "id": table.id,
        "revision": table.revision,
        "title": table.title,
        **table.selection(),
        **table.seating(),
        "bots": list(BOTS),
        "step": now,
        "length": table.length,
        "undoable": any(not seat.bot for seat in table.seats) and table.undo_step() is not None,
        "scene": scene_json(match, pieces, naming),
        "team": match.team,
        "viewer": viewer,
        "hasSecrets": rules.has_secrets,
        "guarded": table.viewer is not None,
        "shared": table.viewer is not None and len(table.people) > 1 and rules.has_private_knowledge,
        "zones": zones_json(match),
        "cards": faces_json(match.game, (card for zone in match.zones for card in zone.cards)),
        "actor": match.actor,
        "asked": naming.sentence(asked.text) if (asked := match.asked) else None,
        "answering": _answering_json(match, events, naming),
        "order": match.order,
        "out": match.out,
        "scripted": match.scripted,
        "ranked": bool(rules.flow.played(RollForOrder)) and match.turn > 0,
        "counters": _counters(match),
        "result": _result_json(result, match.game) if result else None,
        "pieceNoun": rules.words.piece[0],
        "types": [
            {"id": one.id, "name": one.name, "hotkey": one.hotkey or None} for one in rules.ability_types.values()
        ],
        "abilities": {name: _ability_json(match.game, name) for name in {offer.ability for offer in offers}},
        "offers": [
            {**_offer_json(match.game, offer, pieces.get(offer.piece or ""), naming), **card_use_json(match, offer)}
            for offer in offers
        ],
        "last": _last_json(match, [event for event in events if event.step == now]),
        "log": [
            _log_json(number, list(told), match.scripted, naming)
            for number, told in groupby(events, lambda event: event.step)
        ],
    }


def _result_json(result: Result, game: Game) -> Json:
    ending = game.rules.endings[result.ending]
    rule = plain(text_for_players(game, ending))
    return {
        "winner": result.winner,
        "winners": result.winners,
        "lost": result.lost,
        "reason": result.reason,
        "rule": rule,
        "isLoss": ending.lose_if is not None,
        "entry": definition_json(game, ending),
    }


def _answering_json(match: Match, events: Sequence[Event], naming: Naming) -> Json | None:
    """The ability that a question is about, with what the viewer has been told since it was used."""
    asked = match.asked
    if not asked or not asked.ability:
        return None
    uses = [place for place, event in enumerate(events) if event.kind == "action" and event.subject == asked.ability]
    since = events[uses[-1] :] if uses else []
    return {
        "face": face_json(match.game, match.game.rules.abilities[asked.ability]),
        "lines": [naming.sentence(event.text) for event in since if event.kind in ("action", "roll", "outcome")],
    }


def _lost_turns(events: Sequence[Event], scripted: Sequence[int], naming: Naming) -> dict[int, int]:
    """Of one action's events: the place of each turn that was over before anyone acted in it, and whose it was."""
    marks = [(place, event) for place, event in enumerate(events) if event.kind in ("turn", "action")]
    lost: dict[int, int] = {}
    for (place, event), (_, following) in pairwise(marks):
        if event.kind == following.kind == "turn":
            team = next(run["team"] for run in naming.runs(event.text) if not isinstance(run, str))
            lost |= {} if team in scripted else {place: team}
    return lost


def _log_json(step: int, events: Sequence[Event], scripted: Sequence[int], naming: Naming) -> Json:
    """The start of a turn is told only if the turn is lost."""
    lost = _lost_turns(events, scripted, naming)
    texts = [
        f"{event.text} Nothing can be done, so it is lost." if place in lost else event.text
        for place, event in enumerate(events)
        if event.kind != "turn" or place in lost
    ]
    return {"step": step, "lines": [*map(naming.runs, texts)], "lostBy": list(dict.fromkeys(lost.values()))}


def _counters(match: Match) -> list[Json]:
    rules = match.game.rules
    name, count = counter(match)
    scores = [match.team_stats(team) for team in match.order]
    return [
        {"name": name, "value": max(count, 1)},
        *({"name": rules.stats[stat].heading, "value": value} for stat, value in match.team_stats(0).items()),
        *(
            {"name": rules.stats[stat].heading, "value": " : ".join(str(stats.get(stat, "?")) for stats in scores)}
            for stat in rules.stats
            if any(stat in stats for stats in scores)
        ),
        *({"name": rules.endings[name].name, "value": left, "urgent": True} for name, left in match.countdowns.items()),
    ]


@cached_on_owner
def _ability_json(game: Game, name: str) -> Json:
    ability = game.rules.abilities[name]
    # That an action uses up an allowance goes without saying on its button.
    priced = any(not game.rules.stats[stat].allowance for stat in (*ability.cost, *ability.type.cost))
    return {**definition_json(game, ability), "type": ability.type.id, "cost": game.rulebook.cost(ability) * priced}


def _offer_json(game: Game, offer: Offer, piece: PieceView | None, naming: Naming) -> Json:
    related = _own_rules(game, offer.ability, piece) if piece else []
    return {
        "piece": offer.piece,
        "do": offer.ability,
        "why": offer.why_not and naming.sentence(offer.why_not),
        "related": [{"kind": definition.kind, "id": definition.id} for definition in related],
    }


def _own_rules(game: Game, ability: str, piece: PieceView) -> list[Definition]:
    """Where an ability depends on the piece: the reaches and dice that it reads, and a class's rules for statuses."""
    rules = game.rules
    named, piece_class = index_of(game).named_by(Ref("ability", ability)), rules.pieces[piece.piece_class]
    read = ((rules.stats[stat].is_, value) for stat, value in piece.stats.items() if Ref("stat", stat) in named)
    has_own = any(Ref("status", status) in named for status in piece_class.while_)
    return [*(rules[Ref(sort, value)] for sort, value in read if isinstance(value, str)), *[piece_class] * has_own]


def _last_json(match: Match, events: Sequence[Event]) -> Json:
    """The latest action: who took it, the cells that it was aimed at, and the outcomes to show over pieces."""
    is_told = any(event.kind == "action" for event in events)  # a sealed answer is not
    if not (is_told and any(match.history[-1:])):
        return {"piece": None, "entry": None, "cells": [], "words": []}
    action = match.history[-1]
    ability = match.game.rules.abilities[action.do]
    fell_at = {event.piece: event.cell for event in events if event.kind == "removed"}
    chosen = [(choice.type, action.choices.get(name)) for name, choice in ability.choose.items()]
    cells = [
        match.piece(value).at or fell_at.get(value) if kind == "piece" else value
        for kind, value in [*chosen, ("piece", action.piece)]
        if kind in ("piece", "cell", "area") and isinstance(value, str)
    ]
    changed = {event.piece for event in events if event.kind in ("lost", "gained") and event.amount}
    words = [
        {"piece": event.piece, "text": capitalised(outcome_word(event.subject))}
        for event in events
        if event.kind == "outcome" and event.subject and event.piece not in changed
    ]
    return {
        "piece": action.piece,
        "entry": definition_json(match.game, ability),
        "cells": [*filter(None, cells)],
        "words": words,
    }
