"""What the Edit view shows."""

from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, Response, jsonify

from rulewright.language.text import schema
from rulewright.packs import literals
from rulewright.packs.content import Content
from rulewright.packs.editing.layers import definition_of, layer_of
from rulewright.packs.problems import quoted, short_path
from rulewright.packs.shape import shipped_schema
from rulewright.packs.tree import Map, Value, follow, scalar_text, to_plain
from rulewright_tools.book.publishing import definition_html
from rulewright_tools.diff.formats import as_markdown
from rulewright_tools.diff.naming import GROUPS, Names
from rulewright_tools.sheets.table import WORKED_OUT, tabled_kinds
from rulewright_tools.sheets.workbook import workbook_bytes
from rulewright_tools.studio.book import book_address
from rulewright_tools.studio.design.canvas import canvas_json
from rulewright_tools.studio.design.cell_names import cell_names
from rulewright_tools.studio.design.desk import Desk, Drawer, WorkingDesk, changes_to, sent, table_in
from rulewright_tools.studio.design.file_keys import file_key
from rulewright_tools.studio.design.presentation.wording import wording_json
from rulewright_tools.studio.design.problems import problems_of
from rulewright_tools.studio.play.scene import team_colours
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.workspace import requested, workspace

routes = Blueprint("design_reading", __name__, url_prefix="/api/design")
_LONGEST_SHOWN = 24


@routes.get("/revision")
def revision() -> Json:
    return {"revision": workspace().load(requested()).revision}


@routes.get("/standing")
def standing() -> Json:
    """Whether the game that is played and read is older than the files."""
    try:
        drawer = Drawer(as_chosen=True)
    except Refusal:  # A saved game can be played without its packs.
        return {}
    return {**drawer.status(), "errors": len(problems_of(drawer.loaded)), "playable": drawer.loaded.game is not None}


@routes.get("/schema")
def definitions_schema() -> Response:
    return jsonify(shipped_schema(schema.FILE))


@routes.get("/overview")
def current_overview() -> Json:
    drawer = Drawer()
    return overview_of(WorkingDesk()) if drawer.loaded.working else {**_state_of(drawer), "kinds": []}


@routes.get("/table/<kind>")
def table(kind: str) -> Json:
    desk = WorkingDesk()
    if kind not in desk.game.content.definitions:
        return {"columns": [], "rows": []}
    found, names = table_in(desk.game, kind), cell_names(desk.game, kind)
    before = desk.unedited.content.definitions.get(kind, {})
    columns = [column for column in found.columns if column.steps not in (("flavor",), ("notes",))]
    rows = []
    for row in found.rows:
        cells = {}
        for column, value in row.values.items():
            cell: Json = {
                "text": names.shown(value, column),
                "inherited": column in row.inherited,
                "formula": value == WORKED_OUT,
            }
            old = follow(before.get(row.id), column.steps)
            if row.id in before and old != follow(desk.game.content.definitions[kind][row.id], column.steps):
                cell["was"] = names.shown(to_plain(old), column)
            cells[column.header] = cell
        rows.append({"id": row.id, "cells": cells})
    return {
        "columns": [
            {"key": c.header, "label": c.label, "holds": c.holds, "choices": [*names.of(c).values()] or c.choices}
            for c in columns
        ],
        "rows": rows,
    }


@routes.get("/definition/<kind>/<name>")
def definition(kind: str, name: str) -> Response:
    return jsonify(definition_json(WorkingDesk(), kind, name))


@routes.post("/canvas")
def canvas() -> Json:
    return canvas_json(WorkingDesk().game, sent("columns", int), sent("rows", int), sent("pieces", dict))


@routes.get("/changes")
def changes() -> Json:
    desk = Desk()
    notes = changes_to(desk.game, desk.unedited)
    listed = [{**note.to_data(), "section": note.section, "detail": note.detail} for note in notes]
    return {"notes": listed, "isOwnGame": desk.has_own_pack and len(desk.game.content.packs) == 1}


@routes.get("/what-changed.md")
def changes_as_markdown() -> Response:
    desk = Desk()
    return Response(as_markdown(changes_to(desk.game, desk.unedited)) + "\n", mimetype="text/markdown")


@routes.get("/definitions.xlsx")
def workbook() -> Response:
    game = WorkingDesk().game
    tables = [table_in(game, kind) for kind in tabled_kinds(game)]
    return Response(workbook_bytes(tables), mimetype="application/octet-stream")


def _state_of(drawer: Drawer) -> Json:
    return {
        **drawer.status(),
        "folder": short_path(str(drawer.folder)),
        "exists": drawer.has_own_pack,
        "editable": drawer.loaded.working is not None,
        "errors": [problem.to_data(drawer.loaded.packs) for problem in problems_of(drawer.loaded)],
        "playable": drawer.loaded.game is not None,
        "problems": [
            {**diagnostic.to_data(), "key": file_key(drawer.loaded.packs, Path(diagnostic.place.file))}
            for diagnostic in drawer.loaded.diagnostics
        ],
    }


def overview_of(desk: WorkingDesk) -> Json:
    content, names = desk.game.content, Names(desk.game)
    used_roles = {names.role(kind) for kind, found in content.definitions.items() if found}
    # A standard kind that the game has replaced by kinds of its own is not offered.
    kinds = [
        kind
        for kind in {**content.definitions, **names.roles}
        if content.entries.get(kind) or kind in desk.game.rules.kinds or names.role(kind) not in used_roles
    ]
    return {
        **_state_of(desk),
        "game": content.game.name,
        "colours": team_colours(desk.game),
        "kinds": [
            {
                "id": kind,
                "role": names.role(kind),
                "name": names.singular(kind),
                "plural": names.plural(kind),
                "names": {name: names.definition(kind, name) for name in content.definitions.get(kind, {})},
                "bases": [name for name, entry in content.entries.get(kind, {}).items() if entry.abstract],
            }
            for kind in sorted(kinds, key=names.rank)
        ],
        "stats": {name: data.text("is") or "number" for name, data in _of_role(names, "stat")},
        "letters": {
            name: data.text("letter")
            for name, data in _of_role(names, "piece")
            if "slot" not in data and literals.flag(data.get("fielded")) is not False
        },
    }


def _of_role(names: Names, role: str) -> list[tuple[str, Map]]:
    kinds = names.content.definitions.items()
    return [definition for kind, found in kinds if names.role(kind) == role for definition in found.items()]


def definition_json(desk: WorkingDesk, kind: str, name: str) -> Json:
    content = desk.game.content
    value = definition_of(content, kind, name)
    if value is None:
        raise Refusal(f"There is no {quoted(name)} in {quoted(kind)}.", HTTPStatus.NOT_FOUND, "unknown-name")
    layer = layer_of(content, desk.editor.pack, kind, name)
    place = layer.said.place if layer.said else content.place(kind, name)
    good = desk.loaded.game
    is_live = good and name in good.content.definitions.get(kind, {}) and kind != "kinds"
    return {
        "value": value,
        "beneath": layer.beneath,
        "html": definition_html(good, kind, name, base=book_address(desk.selection)) if good and is_live else "",
        "wording": wording_json(desk, kind, name),
        "outdated": bool(desk.loaded.now.errors),
        "origins": _origins(content, Names(desk.game), kind, name),
        "file": file_key(content.packs, Path(place.file)),
        "line": place.line,
    }


def _brief(value: Value) -> str:
    text = scalar_text(value)
    return text if len(text) <= _LONGEST_SHOWN else ""


def _origins(content: Content, names: Names, kind: str, name: str) -> list[Json]:
    """Each field's history, oldest change first."""
    fields: list[tuple[str, ...]] = []
    for key, value in (content.entries[kind][name].merged or Map()).items():
        fields += [(key, inner) for inner in value] if key in GROUPS and isinstance(value, Map) else [(key,)]
    return [
        {
            "field": names.field(steps),
            "changes": [
                {
                    "operation": change.operation,
                    "operand": _brief(change.operand),
                    "via": change.via and names.definition(kind, change.via),
                    "file": file_key(content.packs, Path(change.place.file)),
                    "line": change.place.line,
                }
                for change in content.history(kind, name, steps)
            ],
        }
        for steps in fields
    ]
