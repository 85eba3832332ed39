"""The objects of Tabletop Simulator's save format: kb.tabletopsimulator.com/custom-content/save-file-format.

Lengths are about inches. Seen from the first seat, x runs to the right and z away.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

Thing = dict[str, Any]

TABLE_TOP = 1.0
UPRIGHT = 180
"""The turn about y at which a picture reads from the first seat."""
TILE_WIDTH = 2  # at a scale of 1
SQUARE, ROUNDED = 0, 3
PLAIN_DICE = (4, 6, 8, 10, 12, 20)


class Card(NamedTuple):
    name: str
    text: str
    number: int
    """Its sheet's number times 100, plus its place on the sheet from 0."""
    sheet: Thing


def thing(kind: str, name: str = "", text: str = "", scale: float = 1, **more: object) -> Thing:
    transform = {"posX": 0, "posY": TABLE_TOP + 0.5, "posZ": 0, "rotX": 0, "rotY": UPRIGHT, "rotZ": 0}
    return {
        "Name": kind,
        "Transform": transform | {"scaleX": scale, "scaleY": 1, "scaleZ": scale},
        "Nickname": as_text(name),
        "Description": as_text(text),
        "ColorDiffuse": tint("#ffffff"),
        "Locked": False,
        **more,
    }


def as_text(text: str) -> str:
    """The program reads square brackets as markup."""
    return text.replace("[", "(").replace("]", ")")


def placed(one: Thing, x: float, z: float, **more: float) -> Thing:
    one["Transform"] |= {"posX": round(x, 3), "posZ": round(z, 3), **more}
    return one


def tint(colour: str) -> Thing:
    return {key: round(channel / 255, 3) for key, channel in zip("rgb", bytes.fromhex(colour[1:]), strict=True)}


def tile(name: str, text: str, picture: str, width: float, colour: str, shape: int = ROUNDED) -> Thing:
    """Its picture must be square."""
    form = {"Type": shape, "Thickness": 0.2, "Stackable": False, "Stretch": True}
    image = {"ImageURL": picture, "ImageSecondaryURL": "", "WidthScale": 0, "CustomTile": form}
    return thing("Custom_Tile", name, text, round(width / TILE_WIDTH, 4), CustomImage=image, ColorDiffuse=tint(colour))


def card(one: Card) -> Thing:
    sheets = {str(one.number // 100): one.sheet}
    return thing("Card", one.name, one.text, CardID=one.number, CustomDeck=sheets, Hands=True, HideWhenFaceDown=True)


def pile(name: str, cards: Sequence[Card]) -> Thing:
    """The first card is on top when it lies face down. The program has no deck of one card."""
    if len(cards) == 1:
        return card(cards[0])
    sheets = {str(one.number // 100): one.sheet for one in cards}
    numbers = [one.number for one in cards]
    return thing("Deck", name, DeckIDs=numbers, CustomDeck=sheets, ContainedObjects=list(map(card, cards)))


def bag(name: str, contents: Sequence[Thing], colour: str, endless: bool = False) -> Thing:
    kind, size = ("Infinite_Bag", 0.8) if endless else ("Bag", 1)
    return thing(kind, name, scale=size, ContainedObjects=list(contents), ColorDiffuse=tint(colour))


def pictured_die(name: str, text: str, picture: str) -> Thing:
    """With six faces."""
    image = {"ImageURL": picture, "ImageSecondaryURL": "", "WidthScale": 0, "CustomDice": {"Type": 1}}
    return thing("Custom_Dice", name, text, CustomImage=image)


def label(text: str, x: float, z: float, turn: float = 0) -> Thing:
    written = {"Text": as_text(text).replace("<", "‹"), "colorstate": tint("#ffffff"), "fontSize": 32}
    return placed(thing("3DText", Text=written, Locked=True), x, z, posY=TABLE_TOP, rotX=90, rotY=turn)


def hand(colour: str, x: float, z: float, width: float, turn: float) -> Thing:
    zone = thing("HandTrigger", FogColor=colour, Locked=True)
    return placed(zone, x, z, posY=4, rotY=turn, scaleX=width, scaleY=6, scaleZ=4)


def with_contents(things: Sequence[Thing]) -> Iterator[Thing]:
    for one in things:
        yield one
        yield from with_contents(one.get("ContainedObjects", ()))
