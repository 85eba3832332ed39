"""A copied class needs a letter of its own, or the pictures that use its original's could mean either."""

from string import ascii_uppercase

import rulewright
from rulewright.api.data import Plain
from rulewright_tools.naming import Names


class Letters:
    def __init__(self, game: rulewright.Game) -> None:
        self._names = Names(game)
        self._pieces = game.rules.pieces
        self._taken = {piece.letter.upper() for piece in self._pieces.values() if piece.letter}

    def given_to(self, kind: str, name: str, definition: dict[str, Plain]) -> dict[str, Plain]:
        """The new definition, with a free letter in place of a taken one that it has or would inherit."""
        base = self._pieces.get(str(definition.get("extends")))
        inherited = base.letter if base else ""
        letter = str(definition.get("letter", inherited)).upper()
        if self._names.role(kind) != "piece" or not letter:
            return definition
        free = free_letter(letter, name, self._taken)
        if not free:
            others = {key: value for key, value in definition.items() if key != "letter"}
            return {**others, "letter": {"remove": True}} if inherited else others
        return {**definition, "letter": free}


def free_letter(wanted: str, name: str, taken: set[str]) -> str:
    """It joins those taken. Empty once all of them are."""
    candidates = (wanted, *filter(ascii_uppercase.__contains__, name.upper()), *ascii_uppercase)
    taken.add(free := next((candidate for candidate in candidates if candidate not in taken), ""))
    return free
