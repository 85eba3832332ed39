"""The picture files that definitions name under `art` and `icon`."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from rulewright.api.data import Map, Place
from rulewright.api.errors import Problems
from rulewright.api.files import cached_on_owner, file_bytes
from rulewright.api.packs import Content, names_a_file, pack_file, path_data_in
from rulewright.api.play import Game
from rulewright.api.rules import Definition, Die, Pictured, survey
from rulewright_tools.book.document import Image
from rulewright_tools.book.writing.images import read_image


class Gallery:
    """Each file is read once. One that cannot be used counts as no picture: `check_pictures` reports it."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._images: dict[tuple[Path, str], Image | None] = {}
        self._drawings: dict[tuple[Path, str], str] = {}

    def art(self, definition: Definition) -> Image | None:
        if not isinstance(definition, Pictured) or not definition.art:
            return None
        return self._image(definition.art, self._written(definition).place("art"))

    def drawing(self, definition: Pictured) -> str:
        """As `Icon.path` takes it: from its `icon`, or else from its `art`."""
        key = "icon" if definition.icon else "art"
        return self._drawing(getattr(definition, key), self._written(definition), key)

    def symbol(self, die: Die, symbol: str) -> str:
        icons = self._written(die).get("icons")
        return self._drawing(die.icons.get(symbol, ""), icons, symbol) if isinstance(icons, Map) else ""

    def _written(self, definition: Definition) -> Map:
        return self.content.definitions.get(definition.kind, {}).get(definition.id, definition.written)

    def _image(self, name: str, place: Place) -> Image | None:
        key = (self.content.pack_at(place).folder, name)
        if key not in self._images:
            self._images[key] = read_image(*key, "", place, Problems())
        return self._images[key]

    def _drawing(self, given: str, holder: Map, field: str) -> str:
        if not names_a_file(given):
            return given
        place = holder.place(field)
        key = (self.content.pack_at(place).folder, given)
        if key not in self._drawings:
            file = pack_file(*key, place, Problems())
            drawing = path_data_in(file_bytes(file)) if file else ""
            if file and not drawing and (image := self._image(given, place)):
                from rulewright_tools.book.pictures.medallions import medallion_address

                drawing = medallion_address(image.cleaned())
            self._drawings[key] = drawing
        return self._drawings[key]


@cached_on_owner
def gallery_of(game: Game) -> Gallery:
    return Gallery(game.content)


def check_pictures(game: Game, problems: Problems) -> None:
    sound: set[tuple[Path, str]] = set()
    for name, place in dict.fromkeys(chain.from_iterable(survey(game.rules, _files_named).values())):
        folder, reported = game.content.pack_at(place).folder, problems.reported
        if (folder, name) in sound:
            continue
        # A simple drawing needs no trial, which would be slow.
        if (file := pack_file(folder, name, place, problems)) and not path_data_in(file_bytes(file)):
            read_image(folder, name, "", place, problems)
        if problems.reported == reported:
            sound.add((folder, name))


def _files_named(definition: Definition) -> list[tuple[str, Place]]:
    icons = definition.written.get("icons")
    return [*_among(definition.written, "icon", "art"), *(_among(icons, *icons) if isinstance(icons, Map) else ())]


def _among(holder: Map, *keys: str) -> Iterator[tuple[str, Place]]:
    return ((holder.text(key), holder.place(key)) for key in keys if key in holder and names_a_file(holder.text(key)))
