"""Dice with faces of a game's own."""

from collections import Counter
from functools import cached_property

from rulewright.english.clauses import Remark, Statement
from rulewright.english.wording import figure, indefinite, plural_of, series, spoken
from rulewright.language.core.definition import ICON, Definition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.node import part
from rulewright.language.core.readers import MOST_FACES, NAME, Reader, in_range, keyed, listed
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.core import scoring
from rulewright.packs import literals
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

BLANK = "blank"
MISSES = "misses"
MOST_SYMBOLS = 20  # on one face

Face = int | tuple[str, ...]
"""A number, or the symbols on it."""


def _read_face(raw: RawValue, scope: Scope) -> Face:
    number = literals.whole(raw.value)
    if number is not None:
        return in_range(number, raw, scope)
    for symbol in raw.entries():
        if not symbol.text.replace("-", "_").isidentifier() or symbol.text == MISSES:
            fix = "Write one word, such as `star`. For several symbols on a face, write `[star, star]`."
            scope.fail("wrong-type", symbol.at, f"{quoted(symbol.text)} cannot be the name of a symbol", fix)
    if len(raw.entries()) > MOST_SYMBOLS:
        scope.fail("out-of-range", raw.at, f"a face has at most {MOST_SYMBOLS} symbols", "Use a number instead.")
    return tuple(symbol.text for symbol in raw.entries() if symbol.text != BLANK)


def face_name(face: Face) -> str:
    return figure(face) if isinstance(face, int) else " + ".join(map(spoken, face)) or BLANK


def _describe_symbols(face: Face) -> str:
    if isinstance(face, int):
        return figure(face)
    counts = Counter(map(spoken, face)).items()
    shown = (indefinite(name) if count == 1 else f"{count} {plural_of(name)}" for name, count in counts)
    return series(shown) or "nothing"


class Die(Definition):
    """A die with faces of its own: numbers, which are added up or counted, or symbols, which are counted."""

    role = "die"

    faces: tuple[Face, ...] = part(
        listed(Reader(listed(NAME).schema, _read_face), least=2),
        "Each face: a number, a symbol, a list of symbols, or `blank`. List a face as often as the die has it.",
    )
    icons: dict[str, str] = part(keyed(ICON), "A picture for each symbol, given as an `icon` is.", {})

    def complete(self, data: Map, scope: Scope) -> None:
        if literals.dice(self.id):
            scope.fail("name-taken", self.at, f"{quoted(self.id)} already means an ordinary die", "Pick another id.")
        if not 2 <= len(self.faces) <= MOST_FACES:
            message = f"a die has 2 to {MOST_FACES} faces"
            scope.fail("out-of-range", data.place("faces"), message, "List them, as in `[star, star, blank]`.")
        if self.symbols and any(isinstance(face, int) for face in self.faces):
            fix = "Write a number as that many of a symbol, as in `[pip, pip, star]`."
            scope.fail("wrong-type", data.place("faces"), "a die has numbers or symbols, and not both", fix)
        for raw in RawValue(data, "icons", data["icons"]).entries() if self.icons else ():
            if raw.key not in self.symbols:
                scope.unknown(raw.raw_key(), f"symbol of {quoted(self.id)}", self.symbols)

    @cached_property
    def symbols(self) -> list[str]:
        return list(dict.fromkeys(one for face in self.faces if isinstance(face, tuple) for one in face))

    @property
    def numbers(self) -> list[int]:
        """What a save calls each face: its number or, on a die with symbols, its place from 1."""
        if self.symbols:
            return list(range(1, len(self.faces) + 1))
        return [face if isinstance(face, int) else 0 for face in self.faces]

    def shown(self, number: int) -> str:
        return face_name(self.faces[number - 1] if self.symbols else number)

    def lower(self, to: Lowering) -> scoring.Die:
        names = {
            "+".join(sorted(face)) or BLANK: number
            for face, number in zip(self.faces, self.numbers, strict=True)
            if isinstance(face, tuple)
        }
        return scoring.Die(to.in_play["die"][self.id], self.numbers, names)

    def describe(self, voice: Voice) -> list[Statement]:
        if self.symbols:
            alike = Counter(map(_describe_symbols, self.faces))
            faces = series(f"{count} {'shows' if count == 1 else 'show'} {name}" for name, count in alike.items())
            return [Remark(f"of its {len(self.faces)} faces, {faces}")]
        return [Remark(f"its {len(self.faces)} faces show {series(map(face_name, self.faces))}")]
