"""A board and what stands on it, as the page draws it."""

from collections.abc import Iterable, Mapping

from rulewright.api.board import Board
from rulewright.api.files import cached_on_owner
from rulewright.api.play import (
    Game,
    Held,
    Land,
    Match,
    PieceView,
    Placement,
    Position,
    StatValue,
    cells_covered,
    land_of,
)
from rulewright.api.rules import Component, Definition
from rulewright_tools.book.drawing.colours import NIGHT, Colours, readable
from rulewright_tools.book.drawing.icons import Icon
from rulewright_tools.book.writing.front import book_colours
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.land import terrain_looks
from rulewright_tools.presenting import stat_text
from rulewright_tools.studio.play.naming import Naming
from rulewright_tools.studio.refusals import Json

_TONES = ("positive", "negative")


index_of = cached_on_owner(GameIndex)


def definition_json(game: Game, definition: Definition) -> Json:
    """Enough to draw it, and to ask for its entry in the rulebook."""
    icon = index_of(game).icon(definition) if isinstance(definition, Component) else Icon()
    return {
        "kind": definition.kind,
        "id": definition.id,
        "name": definition.name,
        "icon": icon.path,
        "letters": icon.letters,
    }


@cached_on_owner
def team_colours(game: Game) -> list[str | None]:
    """The pack's own, made light enough for a dark board. A team that it leaves alone has None."""
    chosen, usual = book_colours(game.content).teams, Colours().teams
    return [
        None if colour == default else readable(colour, on=NIGHT)
        for colour, default in zip(chosen, usual, strict=False)
    ]


def board_json(board: Board) -> Json:
    drawing, box = board.drawing, board.drawing.box
    return {
        "kind": "lines" if board.has_sides else "grid",
        "box": box._asdict(),
        "outline": drawing.outline,
        "chequered": drawing.is_chequered,
        "walls": drawing.wall_lines(),
        "links": drawing.link_lines(),
        "below": drawing.labels_below,
        "beside": drawing.labels_beside,
        "cells": [
            {"name": one.name, "x": one.x, "y": one.y, "shade": one.shade, "side": one.side, "caption": one.caption}
            for one in drawing.tiles
        ],
    }


def land_json(game: Game, land: Land) -> Json:
    looks = terrain_looks(game)
    terrains = {
        name: {"name": game.rules.terrains[name].name, "colour": colour, "icon": icon.path, "letter": icon.letters}
        for name, (colour, icon) in looks.items()
    }
    return {"terrains": terrains, "terrain": land.terrain, "owners": land.owners}


def layout_json(
    game: Game,
    board: Board,
    pieces: Iterable[Placement],
    worth: Mapping[str, int] = {},
    position: Position | None = None,
) -> Json:
    """A position that is not in play yet. `worth` is what some pieces count toward a budget."""
    rules, budget = game.rules, game.rules.setup.budget
    tokens = [
        {
            "name": piece.name,
            "label": rules.pieces[piece.piece_class].name,
            "class": definition_json(game, rules.pieces[piece.piece_class]),
            "team": piece.team,
            "at": piece.at,
            "cells": cells_covered(rules, board, piece.piece_class, piece.at),
            "bars": [{"name": budget.name, "value": value, "max": value}]
            if budget and (value := worth.get(piece.name))
            else [],
            "statuses": [],
        }
        for piece in pieces
    ]
    return {
        "board": board_json(board),
        "land": land_json(game, land_of(rules, board, position)),
        "pieces": tokens,
        "statuses": [],
        "colours": team_colours(game),
    }


def scene_json(match: Match, pieces: Mapping[str, PieceView], naming: Naming) -> Json:
    # The allowances without which the flow does not let a piece act.
    turns = {act.by.has.id for act in match.assembly.acts.values() if act.by and act.by.has}
    waiting = match.waiting
    # Where one team's pieces act one by one, the others' have no part in it, and are not spent.
    in_loop = {pieces[name].team for name in waiting} | {match.team} if waiting is not None else set()
    tokens = [
        {
            **_piece_json(match, piece),
            "label": naming.labels[name],
            "letter": naming.letters[name],
            "spent": (bool(turns) and not any(piece.stats.get(stat) for stat in turns))
            or (piece.team in in_loop and name not in (waiting or ())),
        }
        for name, piece in pieces.items()
        if piece.at
    ]
    statuses = [_status_json(match, held) for held in match.statuses]
    colours = team_colours(match.game)
    return {
        "board": board_json(match.board),
        "land": land_json(match.game, Land(match.terrain, match.owners)),
        "pieces": tokens,
        "statuses": statuses,
        "colours": colours,
    }


def _piece_json(match: Match, piece: PieceView) -> Json:
    rules = match.game.rules
    stats = [rules.stats[key] for key in piece.stats]
    pools = sorted((stat for stat in stats if stat.is_ == "pool"), key=lambda stat: not stat.vital)
    cards = [rules.pieces[card].name for card in piece.cards]
    lists = [(rules.lists[key].name, [rules.abilities[one].name for one in held]) for key, held in piece.lists.items()]
    return {
        "name": piece.name,
        "class": definition_json(match.game, rules.pieces[piece.piece_class]),
        "team": piece.team,
        "at": piece.at,
        "cells": piece.cells,
        "bars": [
            {"name": stat.heading, "value": piece.stats[stat.id], "max": piece.maxima[stat.id]}
            for stat in pools
            if not stat.allowance
        ],
        "allowances": [
            {"name": f"{stat.heading} Left", "value": piece.stats[stat.id]} for stat in pools if stat.allowance
        ],
        "stats": [
            {
                "name": stat.heading,
                "value": stat_text(match, piece, stat.id),
                "trend": _trend(piece.base[stat.id], piece.stats[stat.id]),
            }
            for stat in stats
            if stat.is_ != "pool"
        ],
        "lists": [{"name": name, "items": items} for name, items in [("Cards", cards), *lists] if items],
        "statuses": [_status_json(match, held) for held in piece.statuses],
    }


def _trend(base: StatValue, now: StatValue) -> str | None:
    before, after = (value[1] if isinstance(value, tuple) else value for value in (base, now))
    if isinstance(before, str) or isinstance(after, str) or before == after:
        return None
    return "up" if after > before else "down"


def _status_json(match: Match, held: Held) -> Json:
    status = match.game.rules.statuses[held.status]
    return {
        **definition_json(match.game, status),
        "tone": next((tone for tone in _TONES if tone in status.tags), None),
        "left": held.lasts,
        "stacks": held.stacks,
        "team": held.team if status.held_by == "team" else None,
        "cells": match.area(status.shape, held.at) if held.at else [],
    }
