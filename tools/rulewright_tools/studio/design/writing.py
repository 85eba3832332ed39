"""Changes made in the Edit view's tables and forms."""

from http import HTTPStatus

from flask import Blueprint, Response, jsonify

from rulewright.api.data import Map, Plain, from_plain, to_plain
from rulewright.api.editing import Edit, RejectedEditError, definition_of, same
from rulewright.api.files import StaleEditError
from rulewright_tools.sheets.cells import CellError, cell_text, meaning
from rulewright_tools.sheets.letters import Letters
from rulewright_tools.sheets.table import Column, value_in
from rulewright_tools.studio.design.cell_names import cell_names
from rulewright_tools.studio.design.fixing import fix_group, fix_one
from rulewright_tools.studio.design.problems import problems_of
from rulewright_tools.studio.design.reading import form_json, overview_of
from rulewright_tools.studio.design.refactoring import follow_name
from rulewright_tools.studio.loading.open_game import EditedGame, OpenFiles, editing, exclusively, sent, table_in
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_writing", __name__, url_prefix="/api/design")

_STALE = "That was changed elsewhere in the meantime, so your change was not saved."


@routes.errorhandler(RejectedEditError)
def rejected(error: RejectedEditError) -> Json:
    """No failure of the request: half-built definitions are an ordinary part of editing."""
    problems = zip(error.diagnostics, error.steps, strict=True)
    return {"rejected": [{**found.to_data(), "steps": steps} for found, steps in problems if found.severity == "error"]}


@routes.errorhandler(CellError)
def unreadable(error: CellError) -> Json:
    return {"rejected": [{"message": str(error), "steps": []}]}


@routes.errorhandler(StaleEditError)
def stale(error: StaleEditError) -> tuple[Response, int]:
    return jsonify(error=str(error), code="stale"), HTTPStatus.CONFLICT


@routes.post("/cell")
def set_cell() -> Response:
    kind, name, header = sent("kind", str), sent("id", str), sent("column", str)
    with editing() as opened:
        column, current = cell_at(opened, kind, name, header)
        names = cell_names(opened.game, kind)
        value = names.read(sent("text", str), column, current)
        if meaning(value, column) != meaning(current, column):
            if sent("was", str) not in (names.shown(current, column), cell_text(current)):
                raise Refusal(_STALE, HTTPStatus.CONFLICT, "clash", current=names.shown(current, column))
            opened.commit(opened.editor.propose([Edit(kind, name, column.steps, value)]))
        return _saved(opened, kind, name, text=names.shown(value_in(opened.game, kind, name, column), column))


def cell_at(opened: EditedGame, kind: str, name: str, header: str) -> tuple[Column, Plain]:
    table = table_in(opened.game, kind) if kind in opened.game.content.definitions else None
    column = next((column for column in table.columns if column.header == header), None) if table else None
    row = next((row for row in table.rows if row.id == name), None) if table else None
    if column is None or row is None:
        raise Refusal(f"Its {'column' if row else 'row'} has been removed.", HTTPStatus.CONFLICT, "gone")
    return column, row.values.get(column)


@routes.post("/definition")
def set_definition() -> Response:
    """`was` is the definition as the page last saw it, and null for a new one. A `value` of null removes it."""
    kind, name = sent("kind", str), sent("id", str)
    was, value = _sent_definition("was"), _sent_definition("value")
    with editing() as opened:
        if not same(current := definition_of(opened.game.content, kind, name), was):
            raise Refusal(_STALE, HTTPStatus.CONFLICT, "clash", current=current)
        if was is None and value is not None:
            value = Letters(opened.game).given_to(kind, name, value)
            current = _copied_fields(opened, kind, value)
        opened.commit(opened.editor.propose([Edit(kind, name, (), _numbers_in_order_of(current, value))]))
        if was and value and was.get("name") != value.get("name"):
            name = follow_name(opened, kind, name)
        return _saved(opened, kind, name, id=name)


@routes.post("/fix")
def apply_fix() -> Response:
    """Applies the fix that has this label to the problem that has this key."""
    key, label = sent("key", str), sent("label", str)
    with editing() as opened:
        offered = (fix for problem in problems_of(opened.loaded) if problem.key == key for fix in problem.fixes)
        fix_one(opened, offered, label)
        return jsonify(overview=overview_of(opened))


@routes.post("/fix-all")
def apply_fixes() -> Response:
    """As one step of Undo."""
    group = sent("group", str)
    with editing() as opened:
        fix_group(opened, group)
        return jsonify(overview=overview_of(opened))


@routes.post("/start-afresh")
def start_afresh() -> Json:
    """From now on, "What changed" compares one's own game with what it is now."""
    with editing() as opened:
        opened.refuse_if_wrong()
        opened.baselines.forget(opened.folder)
        return {}


@routes.post("/<any(undo, redo):direction>")
def step(direction: str) -> Json:
    with exclusively():
        open_files = OpenFiles()
        done, undone = open_files.history.done, open_files.history.undone
        open_files.step(*((done, undone) if direction == "undo" else (undone, done)))
        return {}


def _sent_definition(name: str) -> dict[str, Plain] | None:
    data = to_plain(from_plain(sent(name, object)))
    if data is not None and not isinstance(data, dict):
        raise Refusal(f"`{name}` must be a definition.")
    return data


def _copied_fields(opened: EditedGame, kind: str, value: dict[str, Plain]) -> dict[str, Plain]:
    """Those of a new definition that another of its kind has too, as they are written there."""
    others = opened.game.content.definitions.get(kind, {}).values()
    held = ((key, to_plain(other[key])) for key in value for other in others if isinstance(other.get(key), Map))
    return {key: item for key, item in held if same(item, value[key])}


def _numbers_in_order_of(current: Plain, wanted: Plain) -> Plain:
    """JavaScript sorts the keys that are numbers and puts them first, so the page cannot keep their order."""
    if isinstance(current, list) and isinstance(wanted, list):
        return [*map(_numbers_in_order_of, current, wanted), *wanted[len(current) :]]
    if not isinstance(current, dict) or not isinstance(wanted, dict):
        return wanted
    is_shuffled = [key for key in current if key in wanted] != [key for key in wanted if key in current]
    keys = current | wanted if is_shuffled and any(map(str.isdigit, wanted)) else wanted
    return {key: _numbers_in_order_of(current.get(key), wanted[key]) for key in keys if key in wanted}


def _saved(opened: EditedGame, kind: str, name: str, **more: str) -> Response:
    exists = definition_of(opened.game.content, kind, name) is not None
    return jsonify(overview=overview_of(opened), definition=form_json(opened, kind, name) if exists else None, **more)
