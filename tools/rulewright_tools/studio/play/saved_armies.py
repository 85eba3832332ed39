"""Armies from the team builder are kept with the user's other edits, and offered again from there."""

from contextlib import suppress

from rulewright.language.templates import Army
from rulewright.packs.editing.editor import Edit, RejectedEditError
from rulewright.packs.editing.layers import definition_of
from rulewright.packs.manifest import id_from
from rulewright.packs.problems import RulewrightError, short_path
from rulewright.play.game import Game
from rulewright_tools.studio.design.desk import Desk, working_desk
from rulewright_tools.studio.play.armies import army_definition, army_json, can_be_fielded
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.workspace import workspace


def ready_armies(game: Game) -> list[Json]:
    """The game's own, then those that were saved for it, even if their mod was not chosen."""
    ready = [army_json(army) for army in game.rules.armies.values()]
    # A broken mod that was not chosen must not stop a game.
    with suppress(RulewrightError):
        saved = (army_json(army) for name, army in Desk().game.rules.armies.items() if name not in game.rules.armies)
        ready += [{**army, "saved": True} for army in saved if can_be_fielded(game, army)]
    return ready


def save_army(game: Game, asked: Json) -> Json:
    """An army of the edited pack that has the same name is replaced only when `replace` says so."""
    wanted = army_definition(game, asked["army"], asked["total"])
    with workspace().lock:
        desk = working_desk()
        content, armies, name = desk.game.content, desk.game.rules.armies, id_from(asked["army"]["name"])
        while name in armies and content.owner(armies[name].kind, name) != desk.editor.pack:
            name = f"my_{name}"
        if name in armies and not asked["replace"]:
            return {"taken": armies[name].name}
        kinds = [kind.id for kind in desk.game.rules.kinds.values() if kind.is_ == Army.role]
        kind = armies[name].kind if name in armies else next((army.kind for army in armies.values()), kinds[0])
        try:
            edit = Edit(kind, name, (), {**(definition_of(content, kind, name) or {}), **wanted})
            desk.commit(desk.editor.propose([edit]))
        except RejectedEditError as error:
            reason = next(found.message for found in error.diagnostics if found.severity == "error")
            raise Refusal(f"It cannot be saved in {short_path(str(desk.folder))}: {reason}.") from None
        return {"file": short_path(desk.game.content.place(kind, name).file)}
