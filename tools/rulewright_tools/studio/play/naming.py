"""What the page calls games, pieces and teams, in place of the names by which the engine knows them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase

from rulewright.api.english import capitalised
from rulewright.api.packs import Manifest
from rulewright.api.play import PieceView, spoken_name
from rulewright.api.rules import Rules
from rulewright_tools.studio.refusals import Json


def title_of(packs: Iterable[Manifest]) -> str:
    return " + ".join(pack.name for pack in packs)


def as_sentence(message: str) -> str:
    """A cell's name keeps its case, even at the start."""
    return f"{message if message[1:2].isdigit() else capitalised(message)}."


class Naming:
    """A piece goes by its class, with a letter when its team has had several."""

    def __init__(self, rules: Rules, pieces: Mapping[str, PieceView], team_names: Sequence[str]) -> None:
        alike: dict[tuple[str, int], list[str]] = defaultdict(list)
        for name, piece in pieces.items():
            alike[piece.piece_class, piece.team].append(name)
        self.letters = {
            name: (ascii_uppercase[index] if len(names) <= len(ascii_uppercase) else str(index + 1)) * (len(names) > 1)
            for names in alike.values()
            for index, name in enumerate(names)
        }
        self.labels = {
            name: f"{rules.pieces[piece.piece_class].name} {self.letters[name]}".strip()
            for name, piece in pieces.items()
        }
        self._runs = {name: {"text": self.labels[name], "team": piece.team} for name, piece in pieces.items()}
        self._runs |= {spoken_name(name): self._runs[name] for name in pieces}
        for team, name in enumerate(team_names, 1):
            for noun in ("team", rules.words.team[0]):
                for spelling in (noun, capitalised(noun)):
                    self._runs[f"{spelling} {team}"] = {"text": name, "team": team}
        longest_first = sorted(self._runs, key=len, reverse=True)
        self._names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")

    def runs(self, text: str) -> list[str | Json]:
        """A sentence of the engine's, in which each piece and team is a run that says whose it is."""
        return [self._runs[part] if index % 2 else part for index, part in enumerate(self._names.split(text)) if part]

    def sentence(self, text: str) -> str:
        return self._names.sub(lambda found: str(self._runs[found[0]]["text"]), text)
