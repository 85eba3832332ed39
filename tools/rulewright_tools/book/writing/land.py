"""How terrain and owners look, in the book and in the studio."""

from itertools import cycle

from rulewright.api.files import cached_on_owner
from rulewright.api.play import Game, Land
from rulewright_tools.book.drawing.board import Patch
from rulewright_tools.book.drawing.icons import Icon
from rulewright_tools.book.writing.gallery import gallery_of

_USUAL_COLOURS = ("#a9c47f", "#5e8f5a", "#c2a36b", "#8fbfd6", "#4f7fae", "#9a9a94", "#d9c58a", "#b9795b", "#a58fbf")


@cached_on_owner
def terrain_looks(game: Game) -> dict[str, tuple[str, Icon]]:
    """Each terrain's colour and icon. One with no icon shows its letter, so that colour is never the only cue."""
    looks = {}
    for terrain, usual in zip(game.rules.terrains.values(), cycle(_USUAL_COLOURS)):
        drawing = gallery_of(game).drawing(terrain)
        looks[terrain.id] = (terrain.colour or usual, Icon(drawing, "" if drawing else terrain.letter))
    return looks


def patches_of(game: Game, land: Land) -> tuple[Patch, ...]:
    looks = terrain_looks(game)
    plain = ("", None)
    drawn = ((cell, looks.get(land.terrain.get(cell, ""), plain)) for cell in {**land.terrain, **land.owners})
    return tuple(Patch(cell, colour, icon, land.owners.get(cell, 0)) for cell, (colour, icon) in drawn)
