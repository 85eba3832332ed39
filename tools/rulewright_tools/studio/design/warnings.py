"""The warnings of `check` about one definition, each at its field and with its fixes."""

import re
from collections.abc import Iterator

from flask import Blueprint, Response, jsonify

from rulewright.api.data import Map, Path, Place, Seq, key_place, spots_in, value_place, walk
from rulewright.api.editing import Edit, definition_of, value_at
from rulewright.api.english import capitalised
from rulewright.api.errors import Diagnostic, Problems
from rulewright.api.files import cached_on_owner
from rulewright.api.play import Game, fixed_prices, lint
from rulewright.api.rules import PieceClass
from rulewright_tools.naming import Names
from rulewright_tools.studio.design.fixes import into_play
from rulewright_tools.studio.design.fixes.advice import Fix
from rulewright_tools.studio.design.fixing import fix_one
from rulewright_tools.studio.design.hints import Caution, hints_about
from rulewright_tools.studio.design.problems import in_words
from rulewright_tools.studio.design.reading import overview_of
from rulewright_tools.studio.loading.open_game import EditedGame, editing, sent
from rulewright_tools.studio.refusals import Json

routes = Blueprint("design_warnings", __name__, url_prefix="/api/design")
_LACKED_STEP = re.compile(r"the flow has no `(upkeep|count_down): (turns|rounds)`")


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
    places |= {value.at: steps for steps, value in walk(data) if isinstance(value, Map | Seq)}
    places |= {place: steps for steps, spot in spots_in(data) for place in (key_place(spot), value_place(spot))}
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
        fixes = into_play.for_ability(game.rules, game.rules.abilities[name])
    elif found.code == "unused" and role == "status":
        text += " In any ability, add the effect “Give a status” and pick this one."
        fixes = into_play.for_status(game, name) if game.rules.statuses[name].held_by == "piece" else []
    elif found.code == "unused" and role == "phase":
        text, fixes = f"{names.definition(kind, name)} is not in the order of play.", [*into_play.for_phase(game, name)]
    elif found.code == "unused" and role == "piece" and not steps:
        fixes = into_play.for_card(game.rules, game.rules.pieces[name])
    elif found.code == "unused" and steps[:1] == ("choose",):
        text = "No effect uses this choice. Press the words that say who is affected and pick it, or remove it."
        fixes = [Fix("Remove the choice", [Edit(kind, name, steps[:2], None)])]
    elif (lacked := _LACKED_STEP.search(found.message)) and (fixes := into_play.for_timing(game, *lacked.groups())):
        text = f"{capitalised(found.message[: lacked.start()])}the order of play has no moment for that."
    elif found.code == "unused-value":
        fixes = [Fix("Remove it", [Edit(kind, name, steps, None)])]
    else:
        text = f"{text} {in_words(found.fix, names, None)}".strip()
    return Caution(steps, text, fixes)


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


def _about_holders(game: Game, kind: str, name: str) -> Iterator[Caution]:
    """That a class can never pay for an ability is told beside the ability too."""
    if Names(game).role(kind) == "ability" and any(found.code == "unaffordable" for found in _all_warnings(game)):
        for piece in (one for one in game.rules.pieces.values() if name in (ref.id for ref in one.abilities)):
            fields = definition_of(game.content, piece.kind, piece.id)
            for caution in cautions_about(game, piece.kind, piece.id):
                if caution.steps[:1] == ("abilities",) and value_at(fields, caution.steps) == name:
                    yield caution._replace(steps=())


def _cautions(opened: EditedGame, kind: str, name: str) -> list[Caution]:
    """None while there are errors, which come first."""
    game = opened.loaded.now.game
    if game is None:
        return []
    return [*cautions_about(game, kind, name), *_about_holders(game, kind, name), *hints_about(game, kind, name)]


@routes.get("/warnings/<kind>/<name>")
def warnings(kind: str, name: str) -> Json:
    cautions = _cautions(EditedGame(), kind, name)
    return {"warnings": [{**one._asdict(), "fixes": [fix.label for fix in one.fixes]} for one in cautions]}


@routes.post("/fix-warning")
def fix_warning() -> Response:
    kind, name, text, label = (sent(key, str) for key in ("kind", "id", "text", "label"))
    with editing() as opened:
        offered = (fix for one in _cautions(opened, kind, name) if one.text == text for fix in one.fixes)
        fix_one(opened, offered, label)
        return jsonify(overview=overview_of(opened))
