"""Armies from the team builder are kept with the user's other edits, and offered again from there."""

import unicodedata
from contextlib import suppress
from itertools import count

from rulewright.language.setup.templates import Army
from rulewright.packs.editing.editor import Edit, RejectedEditError
from rulewright.packs.editing.layers import definition_of
from rulewright.packs.manifest import id_from
from rulewright.packs.problems import Problems, RulewrightError, short_path
from rulewright.play.game import Game
from rulewright_tools.studio.design.desk import WorkingDesk, exclusively
from rulewright_tools.studio.edits import edits_folders
from rulewright_tools.studio.play.armies import army_definition, army_json, can_be_fielded
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.workspace import Selection, workspace


def ready_armies(game: Game) -> list[Json]:
    """The game's own, then those that were saved for it, whichever mods were chosen then or now."""
    rules = game.rules
    ready = [{**army_json(army), "scripted": army.id in rules.scripted_armies} for army in rules.armies.values()]
    catalogue, content = workspace().rescan(), game.content
    unused = edits_folders(catalogue).keys() - {pack.folder for pack in content.packs}
    for key, found in catalogue.packs.items():
        if found.manifest.folder in unused and content.game.folder in found.needed_folders(Problems()):
            # A broken mod that was not chosen must not stop a game.
            with suppress(RulewrightError):
                edited = workspace().game(Selection(key))
                saved = map(army_json, _armies_of(edited, found.manifest.id))
                ready += [{**army, "saved": True} for army in saved if can_be_fielded(game, army)]
    return ready


def save_army(game: Game, asked: Json) -> Json:
    """An army of the edited pack that has the same name is replaced only when `replace` says so."""
    title = " ".join(unicodedata.normalize("NFC", asked["army"]["name"]).split())
    if not any(map(str.isalnum, title)):
        return {"unnamed": True}
    wanted = army_definition(game, {**asked["army"], "name": title}, asked["total"])
    with exclusively():
        desk = WorkingDesk()
        content, armies = desk.game.content, desk.game.rules.armies
        own = _armies_of(desk.game, desk.editor.pack)
        namesake = next((army for army in own if army.name.casefold() == title.casefold()), None)
        if namesake and not asked["replace"]:
            return {"taken": namesake.name}
        kinds = [kind.id for kind in desk.game.rules.kinds.values() if kind.is_ == Army.role]
        kind = namesake.kind if namesake else next((army.kind for army in armies.values()), kinds[0])
        name = namesake.id if namesake else _free_id(desk.game, title)
        try:
            edit = Edit(kind, name, (), {**(definition_of(content, kind, name) or {}), **wanted})
            desk.commit(desk.editor.propose([edit]))
        except RejectedEditError as error:
            reason = next(found.message for found in error.diagnostics if found.severity == "error")
            raise Refusal(f"It cannot be saved in {short_path(str(desk.folder))}: {reason}.") from None
        return {"file": short_path(desk.game.content.place(kind, name).file)}


def _armies_of(game: Game, pack: str) -> list[Army]:
    return [army for name, army in game.rules.armies.items() if game.content.owner(army.kind, name) == pack]


def _free_id(game: Game, title: str) -> str:
    taken = {name for entries in game.content.entries.values() for name in entries}
    candidates = (id_from("my " * times + title) for times in range(2))
    numbered = (id_from(f"my {number} {title}") for number in count(2))
    return next(name for names in (candidates, numbered) for name in names if name not in taken)
