"""The kit, card images and a Tabletop Simulator game, as the Rulebook page offers them."""

from collections.abc import Mapping

from rulewright.api.errors import Problems
from rulewright.api.play import Game
from rulewright_tools.book.formats.fonts import theme_with
from rulewright_tools.book.kit.card_format import BACKS, USUAL_SIZE, CardFormat, card_size
from rulewright_tools.book.kit.cards import write_cards
from rulewright_tools.book.writing.author import Author
from rulewright_tools.studio.refusals import Refusal

_TTS_FOLDERS = {"json": "Saves", "pdf": "Mods/PDF"}
_TTS_HELP = b"""Copy the folders Saves and Mods into Tabletop Simulator's own folder, beside those of the same names.
On Windows that is Documents/My Games/Tabletop Simulator. Then choose Games, and Save & Load.
To play online, upload the pictures from within the program: Modding, Cloud Manager, Upload All.
"""


def asked_format(query: Mapping[str, str]) -> CardFormat:
    if (backs := query.get("backs", BACKS[0])) not in BACKS:
        raise Refusal(f"`backs` is one of {', '.join(BACKS)}.")
    return CardFormat(card_size(query.get("size") or USUAL_SIZE), backs, query.get("colour") == "low")


def card_files(game: Game, look: CardFormat) -> dict[str, bytes]:
    from rulewright_tools.publishing.card_images import card_images

    author = Author(game, Problems())
    return card_images(author.front, write_cards(author), theme_with(author.front.fonts), look)


def table_files(game: Game, look: CardFormat) -> dict[str, bytes]:
    """Where a download will lie is not known, so its files go where the program finds them by name alone."""
    from rulewright_tools.publishing.tts.saved_game import saved_game

    files = saved_game(game, "", look=look)
    placed = {
        f"{_TTS_FOLDERS.get(name.rpartition('.')[2], 'Mods/Images')}/{name}": data for name, data in files.items()
    }
    return {"README.txt": _TTS_HELP, **placed}


EXPORTS = {"card-images.zip": card_files, "tabletop-simulator.zip": table_files}
