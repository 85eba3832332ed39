"""A copied class needs a letter of its own, or the pictures that use its original's could mean either."""

from string import ascii_uppercase

import rulewright
from rulewright.packs.tree import Plain
from rulewright_tools.diff.naming import Names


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
        candidates = (letter, *filter(ascii_uppercase.__contains__, name.upper()), *ascii_uppercase)
        free = next((candidate for candidate in candidates if candidate not in self._taken), None)
        if free is None:
            others = {key: value for key, value in definition.items() if key != "letter"}
            return {**others, "letter": {"remove": True}} if inherited else others
        self._taken.add(free)
        return {**definition, "letter": free}
