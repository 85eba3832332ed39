"""Gathers the dice and arithmetic behind one line of the log."""

from collections.abc import Callable
from fractions import Fraction
from typing import assert_never

from rulewright.english.wording import looks_plural, series, spoken, without_s
from rulewright.play.explain import happenings as h


def roll_named(name: str) -> str:
    return f"The {spoken(name)}{'' if name.endswith('roll') else ' roll'}"


class Arithmetic:
    """All that has been heard since the last thing happened."""

    def __init__(self) -> None:
        self.terms: list[str] = []
        self.rolls: list[h.Rolled] = []
        self.least = 0
        """What the terms come to, at the lowest: it is rounded down at every step."""

    def roll(self, roll: h.Rolled) -> None:
        self.rolls += [] if roll.is_fixed else [roll]
        self.least = roll.value
        self.terms.append(str(roll.value) if roll.is_fixed else f"rolled {roll.value}")

    def hear(self, term: h.Term) -> None:
        match term.how:
            case "start":
                self.least, text = term.number, str(term.number)
            case "plus":
                self.least, text = self.least + term.number, f"{term.number:+}" if term.number else ""
            case "times":
                self.least, text = self.least * term.number // term.divisor, f"x{Fraction(term.number, term.divisor)}"
                text = "" if term.number == term.divisor else f"x{term.number}%" if term.divisor == 100 else text
            case "least" | "most":
                self.least, text = term.number, f"at {term.how} {term.number}"
            case _:
                assert_never(term.how)
        is_one = text == "1" and looks_plural(term.label) and not term.label.startswith("for ")
        self.terms += [f"{text} {without_s(term.label) if is_one else term.label}".strip()] if text else []

    def explaining(self, amount: int, shortfall: str) -> tuple[str, ...]:
        """Nothing, if the amount speaks for itself. `shortfall` says why it can be less than the terms come to."""
        if self.terms and amount < self.least:
            return (*self.terms, shortfall)
        return () if len(self.terms) == 1 and self.terms[0].split()[0] == str(amount) else tuple(self.terms)


def _counted(number: int, label: str) -> str:
    """`1 skull` or `2 skulls`; a label that is no plural noun goes first, as in `total 7`."""
    if not looks_plural(label):
        return f"{label} {number}".strip()
    return f"{number} {without_s(label) if number == 1 else label}"


class DicePool:
    """A roll that is being told die by die."""

    def __init__(self, name: str, shown: Callable[[int], str]) -> None:
        self.name, self.shown = name, shown
        self.dice: list[str] = []
        self.scores: list[h.Scored] = []

    def add(self, face: h.Face) -> None:
        if face.why == "first":
            self.dice.append(self.shown(face.value))
        else:
            self.dice[-1] += f" {'rerolled to' if face.why == 'reroll' else 'then'} {self.shown(face.value)}"

    def __str__(self) -> str:
        dice, bonus = ", ".join(self.dice) or "no dice", self.scores[0].bonus
        scores = series(_counted(one.value, one.label) for one in self.scores)
        verb = "gives" if self.scores[0].label else "is"
        return f"{roll_named(self.name)} {verb} {scores} ({dice}{f'; {bonus:+}' if bonus else ''})."
