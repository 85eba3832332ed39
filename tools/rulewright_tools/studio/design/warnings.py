"""The warnings of `check` about one definition, each at its field and with its fixes."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import NamedTuple

from flask import Blueprint, Response, jsonify

from rulewright.api.data import Map, Path, Place, Seq, key_place, value_place, walk
from rulewright.api.editing import Edit, definition_of, value_at
from rulewright.api.english import capitalised
from rulewright.api.errors import Diagnostic, Problems
from rulewright.api.files import cached_on_owner
from rulewright.api.play import Game, fixed_prices, lint
from rulewright.api.rules import Ability, PieceClass, Rules
from rulewright_tools.diff.naming import Names
from rulewright_tools.studio.design.fixes.advice import Fix
from rulewright_tools.studio.design.problems import in_words
from rulewright_tools.studio.design.reading import overview_of
from rulewright_tools.studio.loading.open_game import EditedGame, exclusively, sent
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_warnings", __name__, url_prefix="/api/design")
_MOST_FIXES = 40
_COPIES = 2


class Caution(NamedTuple):
    steps: Path
    text: str
    fixes: list[Fix]


@cached_on_owner
def _all_warnings(game: Game) -> list[Diagnostic]:
    problems = Problems()
    lint(game, problems)
    return [found for found in (*game.warnings, *problems.diagnostics) if found.severity == "warning"]


def cautions_about(game: Game, kind: str, name: str) -> list[Caution]:
    data = game.content.definitions.get(kind, {}).get(name)
    if data is None:
        return []
    places: dict[Place, Path] = {game.content.place(kind, name): ()}
    for steps, value in walk(data):
        if isinstance(value, Map | Seq):
            places.setdefault(value.at, steps)
            for key, spot in value.spots.items() if isinstance(value, Map) else enumerate(value.spots):
                places[key_place(spot)] = places[value_place(spot)] = (*steps, key)
    own = {(found.place, found.message): found for found in _all_warnings(game) if found.place in places}
    # A line that several definitions inherit has a warning for each, which names it.
    others = game.content.definitions[kind].keys() - {name}
    named = [found for found in own.values() if f"`{name}`" in found.message or not _names_any(found, others)]
    return [_caution(game, kind, name, places[found.place], found) for found in named]


def _names_any(found: Diagnostic, ids: set[str]) -> bool:
    return bool(ids.intersection(found.message.split("`")[1::2]))


def _caution(game: Game, kind: str, name: str, steps: Path, found: Diagnostic) -> Caution:
    names, role = Names(game), Names(game).role(kind)
    text, fixes = in_words(capitalised(found.message), names, None) + ".", list[Fix]()
    if found.code == "unaffordable":
        fixes = list(_price_fixes(game, game.rules.pieces[name], steps))
    elif found.code == "unused" and role == "ability" and not steps:
        fixes = _ways_into_play(game.rules, game.rules.abilities[name])
    elif found.code == "unused" and role == "status":
        text += " In any ability, add the effect “Give a status” and pick this one."
        fixes = _starting_with(game, name) if game.rules.statuses[name].held_by == "piece" else []
    elif found.code == "unused" and steps[:1] == ("choose",):
        text = "No effect uses this choice. Press the words that say who is affected and pick it, or remove it."
        fixes = [Fix("Remove the choice", [Edit(kind, name, steps[:2], None)])]
    elif found.code == "unused-value":
        fixes = [Fix("Remove it", [Edit(kind, name, steps, None)])]
    else:
        text = f"{text} {in_words(found.fix, names, None)}".strip()
    return Caution(steps, text, fixes)


def _ways_into_play(rules: Rules, ability: Ability) -> list[Fix]:
    name = ability.id
    if ability.played_from or ability.type.played_from:
        holders = [one for one in rules if one.role in ("zone", "deck") and rules.catalogue.peek(one.ref, "cards")]
        edits = {one.name: Edit(one.kind, one.id, ("cards", name), _COPIES) for one in holders[:_MOST_FIXES]}
        return [Fix(f"Put {_COPIES} in {holder}", [edit]) for holder, edit in edits.items()]
    fixes = [
        Fix(f"Give it to {piece.name}", [giving(piece, name)]) for piece in list(rules.pieces.values())[:_MOST_FIXES]
    ]
    if shared := [ref.id for ref in rules.every_piece.abilities]:
        edit = Edit("game", rules.every_piece.id, ("abilities",), [*shared, name])
        fixes.append(Fix(f"Give it to every {rules.words.piece[0]}", [edit]))
    return fixes


def _starting_with(game: Game, status: str) -> list[Fix]:
    fixes = []
    for piece in list(game.rules.pieces.values())[:_MOST_FIXES]:
        held = value_at(definition_of(game.content, piece.kind, piece.id), ("starts_with",)) or []
        edit = Edit(piece.kind, piece.id, ("starts_with",), [*(held if isinstance(held, list) else [held]), status])
        fixes.append(Fix(f"{piece.name} starts with it", [edit]))
    return fixes


def giving(piece: PieceClass, ability: str) -> Edit:
    """Adds an ability to those of a class."""
    return Edit(
        piece.kind, piece.id, ("abilities",), [*(ref.id for ref in piece.abilities if ref.id != ability), ability]
    )


def _price_fixes(game: Game, piece: PieceClass, steps: Path) -> Iterator[Fix]:
    rules, fields = game.rules, definition_of(game.content, piece.kind, piece.id)
    ability = rules.abilities.get(str(value_at(fields, steps)))
    if ability is None:
        return
    for pool, price in fixed_prices(ability).items():
        most = piece.stats.get(pool, rules.stats[pool].default or 0)
        if isinstance(most, int) and most < price:
            held = [other.stats.get(pool) for other in rules.pieces.values()]
            enough = min((one for one in held if isinstance(one, int) and one >= price), default=price)
            edit = Edit(piece.kind, piece.id, ("stats", pool), enough)
            yield Fix(f"Give {piece.name} {enough} {rules.stats[pool].name}", [edit])
    yield Fix(f"Take {ability.name} away", [Edit(piece.kind, piece.id, steps, None)])


def _cautions(opened: EditedGame, kind: str, name: str) -> list[Caution]:
    """None while there are errors, which come first."""
    game = opened.loaded.now.game
    return cautions_about(game, kind, name) if game else []


@routes.get("/warnings/<kind>/<name>")
def warnings(kind: str, name: str) -> Json:
    cautions = _cautions(EditedGame(), kind, name)
    return {"warnings": [{**one._asdict(), "fixes": [fix.label for fix in one.fixes]} for one in cautions]}


@routes.post("/fix-warning")
def fix_warning() -> Response:
    kind, name, text, label = (sent(key, str) for key in ("kind", "id", "text", "label"))
    with exclusively():
        opened = EditedGame()
        offered = (fix for one in _cautions(opened, kind, name) if one.text == text for fix in one.fixes)
        fix = next((fix for fix in offered if fix.label == label), None)
        if fix is None:
            raise Refusal("The game has changed, and that fix no longer applies.", HTTPStatus.CONFLICT, "stale")
        opened.commit(opened.editor.propose(fix.edits, even_if_unsound=True))
        return jsonify(overview=overview_of(opened))
