"""What the Edit view shows."""

from pathlib import Path

from flask import Blueprint, Response, jsonify

from rulewright.api.data import Map, Value, follow, literals, scalar_text, to_plain
from rulewright.api.editing import layer_of
from rulewright.api.errors import short_path
from rulewright.api.language import schema
from rulewright.api.packs import Content, shipped_schema
from rulewright_tools.book.publishing import definition_html
from rulewright_tools.diff.formats import as_markdown
from rulewright_tools.naming import GROUPS, Names
from rulewright_tools.sheets.table import WORKED_OUT, tabled_kinds
from rulewright_tools.sheets.workbook import workbook_bytes
from rulewright_tools.studio.book import book_address
from rulewright_tools.studio.design.canvas import canvas_json, template_json
from rulewright_tools.studio.design.cell_names import cell_names
from rulewright_tools.studio.design.file_keys import file_key
from rulewright_tools.studio.design.firsts import roles_without_a_place
from rulewright_tools.studio.design.fixes.boards import size_options
from rulewright_tools.studio.design.problems import problems_of
from rulewright_tools.studio.design.sentences.shapes import entries
from rulewright_tools.studio.design.wording import wording_json
from rulewright_tools.studio.loading.open_game import EditedGame, OpenFiles, OpenGame, changes_to, sent, table_in
from rulewright_tools.studio.loading.workspace import requested, workspace
from rulewright_tools.studio.play.naming import title_of
from rulewright_tools.studio.play.scene import team_colours
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.typed_values import stat_default

routes = Blueprint("design_reading", __name__, url_prefix="/api/design")
_LONGEST_SHOWN = 24


@routes.get("/revision")
def revision() -> Json:
    return {"revision": workspace().load(requested()).revision}


@routes.get("/standing")
def standing() -> Json:
    """Whether the game that is played and read is older than the files."""
    try:
        open_files = OpenFiles(as_chosen=True)
    except Refusal:  # A saved game can be played without its packs.
        return {}
    return {
        **open_files.status(),
        "errors": len(problems_of(open_files.loaded)),
        "playable": open_files.loaded.game is not None,
        "title": title_of(open_files.loaded.packs),
    }


@routes.get("/schema")
def definitions_schema() -> Response:
    return jsonify(shipped_schema(schema.FILE))


@routes.get("/overview")
def current_overview() -> Json:
    open_files = OpenFiles()
    return overview_of(EditedGame()) if open_files.loaded.working else {**_state_of(open_files), "kinds": []}


@routes.get("/table/<kind>")
def table(kind: str) -> Json:
    opened = EditedGame()
    if kind not in opened.game.content.definitions:
        return {"columns": [], "rows": []}
    found, names = table_in(opened.game, kind), cell_names(opened.game, kind)
    before = opened.unedited.content.definitions.get(kind, {})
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
            if row.id in before and old != follow(opened.game.content.definitions[kind][row.id], column.steps):
                cell["was"] = names.shown(to_plain(old), column)
            cells[column.header] = cell
        defaults = {
            column.header: names.shown(to_plain(default[0]), column)
            for column in columns
            if column.is_stat and (default := stat_default(opened.game.content, kind, row.id, column.steps))
        }
        rows.append({"id": row.id, "cells": cells, "defaults": defaults})
    return {
        "columns": [
            {"key": c.header, "label": c.label, "holds": c.holds, "choices": [*names.of(c).values()] or c.choices}
            for c in columns
        ],
        "rows": rows,
    }


@routes.get("/definition/<kind>/<name>")
def definition(kind: str, name: str) -> Response:
    return jsonify(form_json(EditedGame(), kind, name))


@routes.post("/canvas")
def canvas() -> Json:
    return canvas_json(EditedGame().game, sent("columns", int), sent("rows", int), sent("pieces", dict))


@routes.get("/changes")
def changes() -> Json:
    opened = OpenGame()
    notes = changes_to(opened.game, opened.unedited)
    listed = [{**note.to_data(), "section": note.section, "detail": note.detail} for note in notes]
    return {"notes": listed, "isOwnGame": opened.has_own_pack and len(opened.game.content.packs) == 1}


@routes.get("/what-changed.md")
def changes_as_markdown() -> Response:
    opened = OpenGame()
    return Response(as_markdown(changes_to(opened.game, opened.unedited)) + "\n", mimetype="text/markdown")


@routes.get("/definitions.xlsx")
def workbook() -> Response:
    game = EditedGame().game
    tables = [table_in(game, kind) for kind in tabled_kinds(game)]
    return Response(workbook_bytes(tables), mimetype="application/octet-stream")


def _state_of(open_files: OpenFiles) -> Json:
    return {
        **open_files.status(),
        "folder": short_path(str(open_files.folder)),
        "exists": open_files.has_own_pack,
        "editable": open_files.loaded.working is not None,
        "errors": [problem.to_data(open_files.loaded.packs) for problem in problems_of(open_files.loaded)],
        "playable": open_files.loaded.game is not None,
        "problems": [
            {**diagnostic.to_data(), "key": file_key(open_files.loaded.packs, Path(diagnostic.place.file))}
            for diagnostic in open_files.loaded.diagnostics
        ],
    }


def overview_of(opened: EditedGame) -> Json:
    content, names = opened.game.content, Names(opened.game)
    used_roles = {names.role(kind) for kind, found in content.definitions.items() if found}
    # A standard kind that the game has replaced by kinds of its own is not offered.
    kinds = [
        kind
        for kind in {**content.definitions, **names.roles}
        if content.entries.get(kind) or kind in content.entries.get("kinds", {}) or names.role(kind) not in used_roles
    ]
    barred = roles_without_a_place(opened.game)
    kinds = [kind for kind in kinds if names.role(kind) not in barred or content.entries.get(kind)]
    return {
        **_state_of(opened),
        "game": content.game.name,
        "settings": {
            name: entries()[f"game.{name}"].get("description", "")
            for name in content.definitions.get("game", {})
            if f"game.{name}" in entries()
        },
        "colours": team_colours(opened.game),
        "sizeOptions": size_options(opened.game.rules),
        "kinds": [
            {
                "id": kind,
                "role": names.role(kind),
                "name": names.singular(kind),
                "plural": names.plural(kind),
                "about": entries().get(names.role(kind), {}).get("description", ""),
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


def form_json(opened: EditedGame, kind: str, name: str) -> Json:
    content, value = opened.game.content, opened.fields_of(kind, name)
    layer = layer_of(content, opened.editor.pack, kind, name)
    place = layer.said.place if layer.said else content.place(kind, name)
    good = opened.loaded.game
    is_live = good and name in good.content.definitions.get(kind, {}) and kind != "kinds"
    return {
        "value": value,
        "beneath": layer.beneath,
        "html": definition_html(good, kind, name, base=book_address(opened.selection)) if good and is_live else "",
        "wording": wording_json(opened, kind, name),
        **template_json(opened.game.rules, kind, name),
        "outdated": bool(opened.loaded.now.errors),
        "origins": _origins(content, Names(opened.game), kind, name),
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
