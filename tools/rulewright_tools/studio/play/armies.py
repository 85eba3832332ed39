"""The team builder. An army from the page is held to the same checks as one in a pack."""

from collections import Counter
from collections.abc import Mapping

from rulewright.api.data import NOWHERE, Plain, whole
from rulewright.api.errors import Problems
from rulewright.api.play import Game, Placement, Position, SetupError, deck_list, deploy, known
from rulewright.api.rules import Army, Component, Member, Ref, Rules, check_army
from rulewright_tools.studio.play.naming import as_sentence
from rulewright_tools.studio.play.scene import definition_json, layout_json
from rulewright_tools.studio.refusals import Json


def stock_json(game: Game) -> Json:
    """All that an army can be made of."""
    rules, budget = game.rules, game.rules.setup.budget
    counted = budget.also_counts if budget else ()

    def item(definition: Component, price: object) -> Json:
        group = (
            rules.factions[definition.faction.id].name if definition.faction else rules.kinds[definition.kind].plural
        )
        return {**definition_json(game, definition), "price": whole(price) if budget else None, "group": group}

    priced = budget.id if budget else ""
    pieces = [(piece, item(piece, piece.stats.get(priced))) for piece in rules.pieces.values()]
    return {
        "budget": budget and budget.name,
        "upTo": rules.setup.spend == "up_to",
        "classes": [{**shown, "slots": piece.slots} for piece, shown in pieces if piece.fielded],
        "cards": [{**shown, "slot": piece.slot} for piece, shown in pieces if piece.slot],
        "lists": [
            {
                "id": held.id,
                "name": held.name,
                "items": [
                    item(ability, ability.values.get(priced))
                    for ability in rules.abilities.values()
                    if held in rules.lists_offering(ability)
                ],
            }
            for held in rules.lists.values()
        ],
        "stats": [{"id": name, "name": rules.stats[name].name} for name in counted if name not in rules.lists],
    }


def army_json(army: Army, rules: Rules) -> Json:
    pieces = []
    for member in army.pieces.values():
        piece_class, cards, lists, stats = member.loadout
        pieces.append({"class": piece_class, "at": member.cell, "cards": cards, "lists": lists, "stats": stats})
    deck = deck_list(rules, army.deck.id) if army.deck else None
    return {"name": army.name, "total": army.total, "pieces": pieces, "deck": deck}


def _army(data: Json, total: int | None, rules: Rules) -> Army:
    def refs(role: str, names: list[str]) -> tuple[Ref, ...]:
        return tuple(Ref(role, known(name, rules.catalogue.ids(role), role)) for name in names)

    members, seen = {}, Counter[str]()
    for piece in data["pieces"]:
        seen[piece["class"]] += 1
        members[f"{piece['class']}_{seen[piece['class']]}"] = Member(
            NOWHERE,
            class_=refs("piece", [piece["class"]])[0],
            cell=piece["at"],
            cards=refs("piece", piece["cards"]),
            lists={known(key, rules.lists, "list"): refs("ability", held) for key, held in piece["lists"].items()},
            stats={known(key, rules.stats, "stat"): value for key, value in piece["stats"].items()},
        )
    return Army(NOWHERE, id="", name=data["name"], total=total, pieces=members)


def _faults(army: Army, rules: Rules, options: Mapping[str, int | bool], is_scripted: bool = False) -> list[str]:
    problems = Problems()
    check_army(army, rules, problems, options, is_scripted)
    return [as_sentence(problem.message) for problem in problems.diagnostics]


def armies_json(game: Game, asked: Json) -> Json:
    """Each army's worth and faults, with the cells that it may stand on and what it calls them."""
    rules, board = game.rules, game.board(asked["options"], asked["teams"])
    own_names = list(filter(None, map(board.army_name, board.cells)))
    options, scripted = game.settle_options(asked["options"]), rules.teams.scripted(asked["teams"])
    reports, pieces, worth = [], list[Placement](), dict[str, int]()
    for team, data in enumerate(asked["armies"][: asked["teams"]], 1):
        army = _army(data, asked["total"], rules)
        faults, budget = _faults(army, rules, options, team in scripted), rules.setup.budget
        prices = [member.loadout.start(budget, rules) if budget else 0 for member in army.pieces.values()]
        # One at a time, so that a piece which is off this board does not hide the others.
        for (name, member), price in zip(army.pieces.items(), prices, strict=True):
            try:
                pieces += deploy(Army(NOWHERE, id="", name=army.name, pieces={name: member}), team, board)
                worth[pieces[-1].name] = price
            except SetupError as error:
                faults.insert(0, f"{error}.")
        cells = {cell: name for name in own_names if (cell := board.deployed(name, team))}
        reports.append({"prices": prices, "faults": faults, "cells": cells})
    return {"reports": reports, "scene": layout_json(game, board, pieces, worth)}


def position_of(game: Game, asked: Json, first: int | None) -> Position:
    fielded = [_army(data, asked.get("total"), game.rules) for data in asked["armies"]]
    options, scripted = game.settle_options(asked["options"]), game.rules.teams.scripted(len(fielded))
    for team, army in enumerate(fielded, 1):
        if faults := _faults(army, game.rules, options, team in scripted):
            raise SetupError(faults[0])
    board = game.board(asked["options"], len(fielded))
    pieces = tuple(piece for team, army in enumerate(fielded, 1) for piece in deploy(army, team, board))
    return Position(pieces, asked["options"], len(fielded), first)


def army_definition(game: Game, data: Json, total: int | None) -> dict[str, Plain]:
    """As a pack would write it. Raises `SetupError` if it breaks a rule."""
    army = _army(data, total, game.rules)
    if faults := _faults(army, game.rules, {}):
        raise SetupError(faults[0])
    pieces: dict[str, Plain] = {}
    for key, piece in zip(army.pieces, data["pieces"], strict=True):
        given: dict[str, Plain] = {"class": piece["class"], "at": piece["at"], "cards": piece["cards"]}
        pieces[key] = {field: value for field, value in (given | piece["lists"] | piece["stats"]).items() if value}
    return {**({"total": total} if total else {}), "pieces": pieces}


def can_be_fielded(game: Game, data: Json) -> bool:
    """Whether this game has everything that the army is made of."""
    try:
        _army(data, None, game.rules)
    except SetupError:
        return False
    return True
