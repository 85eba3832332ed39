"""A starter mod for any game: what it can build on there, and the fullest form of it that works."""

from collections.abc import Iterator
from pathlib import Path

from rulewright.api.errors import Problems, RulewrightError
from rulewright.api.language import Act, usage_of
from rulewright.api.play import Game, Match, Placement, Position
from rulewright.api.rules import Loadout, PieceClass, Stat
from rulewright.api.scenarios import read_scenarios, run_scenario
from rulewright_tools.authoring.starting import rendered
from rulewright_tools.checking import checked_game
from rulewright_tools.sheets.letters import free_letter

BONUS = 10  # what the new class adds to its model's vital pool


Facts = dict[str, object]
"""What the starter's templates fill in."""


def starter_mod(game: Game, folder: Path, manifest: Facts) -> dict[str, str]:
    """Its files. A game's rules can get in the way of any part, so each form is checked and tested first."""
    for facts in _forms(game, str(manifest["id"])):
        if _works(folder.resolve(), texts := rendered("mod", manifest | facts)):
            break
    return texts


def _works(folder: Path, texts: dict[str, str]) -> bool:
    overlay = {folder / name: text for name, text in texts.items()}
    try:
        game = checked_game(folder, overlay=overlay)
        for path in game.content.scenario_files.get(game.content.main.id, ()):
            file = read_scenarios(path, Problems(), overlay[path])
            for scenario in file.scenarios if file else ():
                run_scenario(game, scenario)
    except RulewrightError:
        return False
    return True


def _forms(game: Game, mod: str) -> Iterator[Facts]:
    """The fullest first. The last only shows how to patch."""
    try:
        champion = _champion_facts(game, mod)
    except RulewrightError:
        champion = None
    if champion:
        yield champion | {"tries_ability": bool(champion["ability"])}
        yield champion | {"tries_ability": False}
        yield champion | {"tries_ability": False, "ability": None}
    rules = game.rules
    plain: Facts = {"model": next(iter(rules.abilities.values())), "pool": None, "has_champion": False}
    yield plain | {"has_start": True, "first_template": next(iter(rules.templates), None)}
    yield plain | {"has_start": False}


def _champion_facts(game: Game, mod: str) -> Facts | None:
    """None if there is no duel to try a new class in. Its ids start with the mod's, so that two starters can mix."""
    rules, start = game.rules, game.position()
    # A game would be lost at once with a newcomer in the place of a class that an ending looks for.
    needed = {one.target for one in rules.mentions if one.source.role == "ending"}
    classes = (rules.pieces[piece.piece_class] for piece in start.pieces)
    model = max((one for one in classes if one.ref not in needed), key=lambda one: len(one.abilities), default=None)
    if (
        model is None
        or not {1, 2} <= {piece.team for piece in start.pieces}
        or rules.teams.has_allies
        or rules.teams.scripted(start.teams)
    ):
        return None
    own, other = (next(piece for piece in start.pieces if piece.team == team) for team in (1, 2))
    duel = Position(
        (Placement("a", model.id, 1, own.at), Placement("b", model.id, 2, other.at)),
        start.options,
        order=(1, 2),
        map=start.map,
        walls=start.walls,
    )
    match = game.start_from(duel, seed=0)
    pool = next((stat for stat in rules.stats.values() if stat.vital and stat.id in match.piece("a").stats), None)
    defaults = game.settle_options()
    return {
        "model": model,
        "has_champion": True,
        "letter": free_letter("C", "champion", set(rules.catalogue.letters)),
        "pool": pool,
        "bonus": BONUS,
        "full": match.piece("a").stats[pool.id] if pool else 0,
        "held": [one.status for one in match.piece("b").statuses if not rules.statuses[one.status].marker],
        "ability": _ability_facts(game, match) if pool else None,
        "template": _template_facts(game, model, f"{mod}_champion"),
        "duel": _duel_facts(game, match, pool, start) if rules.armies else None,
        "options": {key: value for key, value in start.options.items() if value != defaults[key]},
        "ground": {key: list(rows) for key, rows in (("map", start.map), ("walls", start.walls)) if rows},
        "cells": (own.at, other.at),
        "has_budget": rules.setup.budget is not None,
        "has_opening": bool(rules.flow.opening.all),
    }


def _ability_facts(game: Game, match: Match) -> Facts | None:
    """The kind and type for a new ability that the first team can use at once, in a game that has such a type."""
    rules = game.rules
    usable = [rules.abilities[offer.ability] for offer in match.offers() if offer.piece and not offer.why_not]
    acts = [ref for act in rules.flow.played(Act) for ref in act.act]
    declared = [(kind.id, rules.ability_types[kind.type.id]) for kind in rules.kinds.values() if kind.type]
    for kind, sort in (*declared, *((one.kind, one.type) for one in usable)):
        if sort.ref in acts and sort.ends_turn is not None:
            # An ability of a kind that teams can buy must have the values that other rules read, such as a price.
            peers = list(rules.by_kind.get(kind, {}).values())[:1]
            prices = [key for peer in peers for key in usage_of(rules).values_read(peer.ref)]
            return {"kind": kind, "type": sort.id, "prices": prices}
    return None


def _duel_facts(game: Game, match: Match, pool: Stat | None, start: Position) -> Facts | None:
    """An army of the new class alone, for a game whose templates are made of armies."""
    rules, board = game.rules, match.board
    budget, front = rules.setup.budget, rules.setup.one_in
    cells = [
        name
        for index, cell in enumerate(board.cells)
        if (name := board.army_name(cell)) and (front is None or rules.regions[front.id].holds(board, index, 1))
    ]
    if not cells or rules.teams.at_least > 2:
        return None
    unsure = match.terrain.keys() - {piece.at for piece in start.pieces} | {None}  # it may be unable to stand there
    cells.sort(key=lambda name: any(board.deployed(name, team) in unsure for team in (1, 2)))
    total = None if budget is None else Loadout(match.piece("a").piece_class, (), {}, {}).start(budget, rules)
    return {
        "kind": next(iter(rules.armies.values())).kind,
        "at": cells[0],
        "total": total and total + BONUS * (budget is pool),
    }


def _template_facts(game: Game, model: PieceClass, newcomer: str) -> Facts | None:
    """A template to extend, and the legend or named pieces that put the new class in the place of its model."""
    rules = game.rules
    preferred = [rules.templates[rules.setup.template.id]] if rules.setup.template else []
    for template in (*preferred, *rules.templates.values()):
        marks = {mark: symbol for mark, symbol in template.symbols.items() if symbol.class_ == model.ref}
        if marks:
            legend = {mark: {"class": newcomer, "team": symbol.team} for mark, symbol in marks.items()}
            return {"kind": template.kind, "id": template.id, "field": "legend", "changes": legend}
        if named := {name: {"class": newcomer} for name, one in template.pieces.items() if one.class_ == model.ref}:
            return {"kind": template.kind, "id": template.id, "field": "pieces", "changes": named}
    return None
