"""Armies and decks from the builders are kept with the user's other edits, and offered again from there."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import TypeVar

from rulewright.api.data import Plain
from rulewright.api.editing import Edit, RejectedEditError, definition_of
from rulewright.api.errors import Problems, RulewrightError, short_path
from rulewright.api.packs import id_from
from rulewright.api.play import Game
from rulewright.api.rules import Army, Deck, Definition
from rulewright_tools.studio.edits import edits_folders
from rulewright_tools.studio.loading.open_game import editing
from rulewright_tools.studio.loading.workspace import Selection, workspace
from rulewright_tools.studio.play.armies import army_definition, army_json, can_be_fielded
from rulewright_tools.studio.play.decks import deck_definition, deck_json
from rulewright_tools.studio.refusals import Json, Refusal

_Saved = TypeVar("_Saved", bound=Definition)


def ready_armies(game: Game) -> list[Json]:
    """The game's own, then those that were saved for it, whichever mods were chosen then or now."""
    rules = game.rules
    ready = [{**army_json(army, rules), "scripted": army.id in rules.scripted_armies} for army in rules.armies.values()]
    for edited, pack in _with_unused_edits(game):
        saved = (army_json(army, edited.rules) for army in _owned(edited, pack, Army))
        ready += [{**army, "scripted": False, "saved": True} for army in saved if can_be_fielded(game, army)]
    return ready


def ready_decks(game: Game) -> list[Json]:
    """As `ready_armies`."""
    ready = [deck_json(deck) for deck in game.rules.decks.values()]
    for edited, pack in _with_unused_edits(game):
        saved = map(deck_json, _owned(edited, pack, Deck))
        ready += [{**deck, "saved": True} for deck in saved if deck["cards"].keys() <= game.rules.cards.keys()]
    return ready


def _with_unused_edits(game: Game) -> Iterator[tuple[Game, str]]:
    """The game under each mod of edits that is not ticked, with that mod's id."""
    catalogue, content = workspace().rescan(), game.content
    unused = edits_folders(catalogue).keys() - {pack.folder for pack in content.packs}
    for key, found in catalogue.packs.items():
        if found.manifest.folder in unused and content.game.folder in found.needed_folders(Problems()):
            # A broken mod that was not chosen must not stop a game.
            with suppress(RulewrightError):
                yield workspace().game(Selection(key)), found.manifest.id


def save_army(game: Game, asked: Json) -> Json:
    army, deck = asked["army"], asked.get("deck")
    wanted = army_definition(game, army, asked["total"])
    return _save(Army, army["name"], wanted, asked["replace"], deck_definition(game, deck["cards"]) if deck else None)


def save_deck(game: Game, asked: Json) -> Json:
    deck = asked["deck"]
    return _save(Deck, deck["name"], deck_definition(game, deck["cards"]), asked["replace"])


def _save(
    sort: type[Definition],
    typed_name: str,
    wanted: Mapping[str, Plain],
    replace: bool,
    deck: Mapping[str, Plain] | None = None,
) -> Json:
    """One of the edited pack's that has the same name is replaced only when `replace` says so. `deck` is an army's."""
    title = " ".join(unicodedata.normalize("NFC", typed_name).split())
    if not any(map(str.isalnum, title)):
        return {"unnamed": True}
    with editing() as opened:
        content = opened.game.content
        own = _owned(opened.game, opened.editor.pack, sort)
        namesake = next((one for one in own if one.name.casefold() == title.casefold()), None)
        if namesake and not replace:
            return {"taken": namesake.name}
        kind = namesake.kind if namesake else _usual_kind(opened.game, sort)
        name = namesake.id if namesake else _free_id(opened.game, title)
        fields, edits = {**(definition_of(content, kind, name) or {}), "name": title, **wanted}, list[Edit]()
        if deck:
            same = (one.id for one in opened.game.rules.decks.values() if deck_json(one)["cards"] == deck["cards"])
            if (deck_id := next(same, None)) is None:
                deck_id = _free_id(opened.game, f"{title} deck")
                edits.append(Edit(_usual_kind(opened.game, Deck), deck_id, (), {"name": f"{title}'s deck", **deck}))
            fields["deck"] = deck_id
        try:
            opened.commit(opened.editor.propose([*edits, Edit(kind, name, (), fields)]))
        except RejectedEditError as error:
            reason = next(found.message for found in error.diagnostics if found.severity == "error")
            raise Refusal(f"It cannot be saved in {short_path(str(opened.folder))}: {reason}.") from None
        return {"file": short_path(opened.game.content.place(kind, name).file)}


def _usual_kind(game: Game, sort: type[Definition]) -> str:
    kinds = [kind.id for kind in game.rules.kinds.values() if kind.is_ == sort.role]
    return next((one.kind for one in game.rules.of(sort).values()), kinds[0])


def _owned(game: Game, pack: str, sort: type[_Saved]) -> list[_Saved]:
    return [one for name, one in game.rules.of(sort).items() if game.content.owner(one.kind, name) == pack]


def _free_id(game: Game, title: str) -> str:
    taken = {name for entries in game.content.entries.values() for name in entries}
    candidates = (id_from("my " * times + title) for times in range(2))
    numbered = (id_from(f"my {number} {title}") for number in count(2))
    return next(name for names in (candidates, numbered) for name in names if name not in taken)
