"""Ids that follow their names, and deleting what is in use."""

from contextlib import suppress
from pathlib import Path

from flask import Blueprint, Response, jsonify

from rulewright.api.data import follow, scalar_text
from rulewright.api.editing import Edit, is_installed, without_patch
from rulewright.api.errors import Problems, RulewrightError
from rulewright.api.files import parse_yaml
from rulewright_tools.naming import Names
from rulewright_tools.refactoring.forgetting import forgetting_edits
from rulewright_tools.refactoring.project import SHEET_RECORD, Project
from rulewright_tools.refactoring.renaming import file_changes, rename_changes, rename_edits
from rulewright_tools.refactoring.uses import Use, uses_of
from rulewright_tools.sheets.own.rows import Ids
from rulewright_tools.studio.design.fixing import fix_group
from rulewright_tools.studio.design.reading import overview_of
from rulewright_tools.studio.loading.open_game import EditedGame, editing, sent
from rulewright_tools.studio.refusals import Json

routes = Blueprint("design_refactoring", __name__, url_prefix="/api/design")


def follow_name(opened: EditedGame, kind: str, name: str) -> str:
    """Gives a definition of the edited pack the id of its new name, if it can be had. Answers with its id."""
    content, names = opened.game.content, Names(opened.game)
    if kind in ("game", "kinds") or content.pack(content.owner(kind, name)).folder != opened.folder:
        return name
    peers = (
        one for other, entries in content.entries.items() if names.role(other) == names.role(kind) for one in entries
    )
    wanted = Ids(set(peers) - {name}).new(names.definition(kind, name), names.role(kind))
    if wanted == name:
        return name
    try:
        # A mod that is switched off names it too.
        projects = [_project(opened), *_other_mods(opened)]
        changes = {
            change.path: change
            for project in reversed(projects)
            for change in rename_changes(project, rename_edits(project, kind, name, wanted))
        }
    except RulewrightError:
        return name
    opened.write([*changes.values()], with_last=True)
    opened.baselines.note_rename(opened.folder, (kind, name, wanted))
    return wanted


@routes.get("/uses/<kind>/<name>")
def uses(kind: str, name: str) -> Json:
    """None can be told while the game has errors."""
    opened = EditedGame()
    with opened.workspace.lock, suppress(RulewrightError):
        project = _project(opened)
        found = (use for use in uses_of(project, kind, name) if use.path.name != SHEET_RECORD)
        users = {user["title"]: user for use in found if (user := _user(project, use))["path"] != [kind, name]}
        return {"uses": [*_pictures(project, kind, name), *users.values()]}
    return {"uses": []}


@routes.post("/delete-with-uses")
def delete_with_uses() -> Response:
    """One step of Undo. What cannot simply be removed is left as a problem, with its fixes."""
    kind, name = sent("kind", str), sent("id", str)
    with editing() as opened:
        project, shown = _project(opened), Names(opened.game).definition(kind, name)
        own = [use for use in uses_of(project, kind, name) if use.path.is_relative_to(opened.folder)]
        changes = file_changes(project, list(forgetting_edits(project, own)))
        opened.write(changes)
        proposal = opened.editor.propose([Edit(kind, name, (), None)], even_if_unsound=True)
        opened.commit(proposal, with_last=bool(changes))
        fix_group(opened, f"uses of {shown}", with_last=True)
        return jsonify(overview=overview_of(opened))


def _project(opened: EditedGame, *more: Path) -> Project:
    game, *mods = (pack.folder for pack in opened.game.content.packs)
    return Project(game, [*mods, *more], cache=opened.workspace.files)


def _other_mods(opened: EditedGame) -> list[Project]:
    loaded, projects = {pack.folder for pack in opened.game.content.packs}, []
    for found in opened.workspace.packs().values():
        folder = found.manifest.folder
        if folder not in loaded and not is_installed(folder) and opened.folder in found.needed_folders(Problems()):
            with suppress(RulewrightError):
                projects.append(Project(folder, cache=opened.workspace.files))
    return projects


def _user(project: Project, use: Use) -> Json:
    """The definition, scenario or text that holds the use."""
    names = Names(project.game)
    steps = [str(step) for step in without_patch(use.steps)]
    if use.path in project.scenario_files and steps:
        file = parse_yaml(project.texts[use.path], "", Problems())
        title = scalar_text(follow(file, ("scenarios", str(int(steps[1]) + 1), "name")))
        return {"title": f"Scenario › {title}", "path": []}
    if len(steps) > 1 and steps[0] in project.content.entries:
        return {"title": f"{names.plural(steps[0])} › {names.definition(*steps[:2])}", "path": steps[:2]}
    return {"title": f"The text of {use.path.name}", "path": []}


def _pictures(project: Project, kind: str, name: str) -> list[Json]:
    """A picture uses a class by its letter."""
    names, ref = Names(project.game), project.ref(kind, name)
    return [
        {"title": f"{names.plural(one.kind)} › {one.name}", "path": [one.kind, one.id]}
        for one in project.rules.templates.values()
        if any(symbol.class_ == ref and mark not in one.legend for mark, symbol in one.symbols.items())
    ]
