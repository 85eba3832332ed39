"""Importing a spreadsheet in the Edit view: the one that the game was made from, or an export."""

from flask import Blueprint

from rulewright.api.editing import RejectedEditError
from rulewright.api.errors import RulewrightError
from rulewright_tools.diff.notes import patch_notes
from rulewright_tools.sheets.grid import Grid, SheetError
from rulewright_tools.sheets.importing import Import
from rulewright_tools.sheets.own.again import ImportAgain
from rulewright_tools.sheets.own.proposing import is_own_sheet, proposed
from rulewright_tools.sheets.own.record import Record, read_record
from rulewright_tools.studio.loading.open_game import EditedGame, editing, sent
from rulewright_tools.studio.refusals import Json
from rulewright_tools.studio.uploads import for_the_page, reading_json, sent_columns, sent_grids

routes = Blueprint("design_importing", __name__, url_prefix="/api/design")


@routes.errorhandler(SheetError)
def refused(error: RulewrightError) -> Json:
    return {"errors": for_the_page(str(error)).removesuffix("\nNothing was written.").split("\nerror: ")}


@routes.post("/sheet")
def import_sheet() -> Json:
    """Unless `write`, it only says what would change."""
    grids = sent_grids()
    with editing() as opened:
        opened.refuse_if_wrong()
        record = read_record(opened.game.content.game.folder)
        return _own(opened, record, grids) if record and is_own_sheet(grids, record) else _exported(opened, grids)


def _own(opened: EditedGame, record: Record, grids: list[Grid]) -> Json:
    game = opened.workspace.game(opened.selection)
    wanted = ImportAgain(game, record, grids, sent_columns(), overwrite=sent("overwrite", bool))
    answer = reading_json(wanted.reading, record.columns)
    if answer["errors"]:
        return answer
    changes, result = proposed(wanted, game, opened.workspace.files)
    if sent("write", bool):
        opened.write(changes)
        for rename in wanted.renames:
            opened.baselines.note_rename(game.content.game.folder, rename)
    return {**answer, "changes": [note.text for note in patch_notes(game, result)]}


def _exported(opened: EditedGame, grids: list[Grid]) -> Json:
    game = opened.workspace.game(opened.selection)
    wanted = Import(game, grids, overwrite=sent("overwrite", bool))
    try:
        proposal = opened.editor.propose(wanted.edits)
    except RejectedEditError as rejection:
        raise wanted.explained(rejection) from None
    result = proposal.result.game
    told = (
        [note.text for note in patch_notes(game, result)] if result else ["It leaves problems, which Edit will list."]
    )
    if sent("write", bool):
        opened.commit(proposal)
    return {"errors": [], "notes": wanted.report.notes, "changes": told}
