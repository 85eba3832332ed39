"""How much of something."""

from dataclasses import dataclass

from rulewright.english.nouns import Noun

_OPEN = (" times ", " divided by ", " multiplied by ", ", halved", ", doubled", "the total of ")


@dataclass(frozen=True)
class Quantity:
    head: str
    is_figure: bool = False
    """It can stand straight before a unit, as `5`, `d6` and `X` can."""
    terms: str = ""
    """What is added to the head and taken from it."""
    note: str = ""
    """Its rounding and limits."""
    each: str = ""
    """It counts these, at `rate` apiece."""
    rate: str = "1"
    unit: Noun | None = None
    """The unit that the head itself names, as `half its life` does."""
    clock: str = ""
    """It is the number of the present one of these: `round`."""
    since: tuple[Noun, str] | None = None
    """It is how many of these have passed since something happened."""

    def __str__(self) -> str:
        return f"{self.head}{self.terms}{self._note}"

    @property
    def _note(self) -> str:
        return f" ({self.note})" if self.note else ""

    @property
    def is_simple(self) -> bool:
        return self.is_figure and not self.terms and not self.note

    @property
    def grouped(self) -> str:
        """As one term of a longer sum."""
        is_open = self.terms or any(words in self.head for words in _OPEN)
        return f"({self})" if is_open else str(self)

    @property
    def _goes_before_unit(self) -> bool:
        """As in `10 points plus its level`. A sum that starts with a letter is not split so."""
        return self.is_figure and not (self.terms.startswith(" ") and self.head.isalpha())

    def of(self, unit: Noun) -> str:
        if self._goes_before_unit:
            return f"{unit.counted(self.head)}{self.terms}{self._note}"
        if self.each:
            return f"{unit.counted(self.rate)} for each {self.each}{self._note}"
        return str(self) if unit == self.unit else f"{unit.plural} equal to {self}"

    def count_of(self, things: Noun) -> str:
        """As `of`, for things that are counted and not measured."""
        return self.of(things) if self._goes_before_unit or self.each else f"a number of {self.of(things)}"
