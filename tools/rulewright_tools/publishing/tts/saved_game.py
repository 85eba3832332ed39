"""The saved game itself."""

import json
from pathlib import Path

from rulewright.api.errors import Problems
from rulewright.api.play import Game, Match, Position, SetupError
from rulewright_tools.book.formats.fonts import theme_with
from rulewright_tools.book.formats.pdf.book import book_pdf
from rulewright_tools.book.formats.pdf.kit import Warn
from rulewright_tools.book.formats.pdf.pngs import renderer_for
from rulewright_tools.book.kit.card_format import CardFormat
from rulewright_tools.book.kit.contents import whole_kit
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.front import first_game
from rulewright_tools.publishing.tts.objects import TABLE_TOP, Thing, as_text, thing, with_contents
from rulewright_tools.publishing.tts.pictures import Pictures
from rulewright_tools.publishing.tts.table import SEAT_COLOURS, VirtualTable

_SHUFFLE_ONCE = """\
-- Shuffles the decks when the game is first loaded, and not after it has been saved.
function onLoad(state)
  if state == "shuffled" then return end
  for _, guid in ipairs({%s}) do
    local deck = getObjectFromGUID(guid)
    if deck then deck.shuffle() end
  end
end

function onSave()
  return "shuffled"
end
"""


def saved_game(
    game: Game,
    base: str,
    template: str | None = None,
    templates: Path | None = None,
    look: CardFormat | None = None,
    warn: Warn | None = None,
) -> dict[str, bytes]:
    """The save and its files, by name. `base` goes before each file's name, to make its address."""
    author = Author(game, Problems())
    match = _start(author, template)
    theme, kit = theme_with(author.front.fonts, templates), whole_kit(author, author.front)
    with renderer_for(kit, theme, look or CardFormat(), warn) as renderer:
        pictures = Pictures(renderer, base)
        pdf = {"PDFUrl": pictures.add("rulebook", "pdf", book_pdf(author.book(), theme)), "PDFPage": 0}
        table = VirtualTable(author, match, pictures, kit.cards)
        things = table.lay_out(thing("Custom_PDF", "Rulebook", scale=2, CustomPDF=pdf))
    for number, one in enumerate(with_contents(things), 1):
        one["GUID"] = f"{0xA00000 + number:06x}"
    shuffled = ", ".join(f'"{deck["GUID"]}"' for deck in table.to_shuffle)
    save: Thing = {
        "SaveName": as_text(author.front.title),
        "GameMode": as_text(author.front.title),
        "Date": "",
        "VersionNumber": "v13.2.2",
        "Gravity": 0.5,
        "PlayArea": 0.5,
        "Table": "Table_RPG",
        "Sky": "Sky_Museum",
        "Note": as_text(_note(table)),
        "Rules": "",
        "LuaScript": _SHUFFLE_ONCE % shuffled if shuffled else "",
        "LuaScriptState": "",
        "XmlUI": "",
        "SnapPoints": [{"Position": {"x": x, "y": TABLE_TOP, "z": z}} for x, z in table.snap_points],
        "ObjectStates": things,
    }
    return {f"{game.content.main.id}.json": json.dumps(save, indent=1).encode(), **pictures.files}


def _start(author: Author, template: str | None) -> Match:
    game = author.game
    try:
        position = game.position(template or first_game(author.game_index, author.problems))
    except SetupError:
        if template:
            raise
        position = Position((), teams=game.rules.teams.at_least)  # the players bring their own pieces
    return game.start_from(position, 1).as_set_out()


def _note(table: VirtualTable) -> str:
    """Who sits where. The cards are left for the players to deal, so that no two games start alike."""
    rules, teams = table.rules, range(1, table.match.position.teams + 1)
    seats = (f"{rules.words.team_called(team)}: {colour}" for team, colour in zip(teams, SEAT_COLOURS, strict=False))
    dealing = ["The decks are shuffled. Deal as the rulebook says."] * bool(table.to_shuffle)
    return "\n".join([*seats, *dealing])
