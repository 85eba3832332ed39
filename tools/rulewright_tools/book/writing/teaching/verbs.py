"""How a story says that an ability is used: by its name as a verb, if the pack lists that under `book.verbs`."""

from rulewright.api.data import Map, follow
from rulewright.api.packs import entries
from rulewright.api.play import Game


class Verbs:
    """Each phrase is in its base form, as after `cannot`."""

    def __init__(self, game: Game) -> None:
        books = (follow(pack.data, ("book",)) for pack in game.content.packs)
        listed = (name for book in books if isinstance(book, Map) for _, _, name in entries(book, "verbs"))
        self.known = {"move", *map(str.casefold, listed)}
        self.turn = game.rules.words.turn[0]

    def doing(self, name: str) -> str:
        """The verb alone, or `use NAME`."""
        if name.casefold() == f"end {self.turn}".casefold():
            return f"end the {self.turn}"
        return self._or(name, f"use {name}")

    def doing_to(self, name: str) -> str:
        """What comes before its target."""
        return self._or(name, f"use {name} on")

    def going(self, name: str) -> str:
        """What comes before the cells of a move."""
        return self._or(name, f"use {name} to {'move' if name.casefold() == 'go' else 'go'}")

    def _or(self, name: str, phrase: str) -> str:
        return name.casefold() if name.casefold() in self.known else phrase
