"""Amounts as sums of terms, so that a text can say them in fewer words than they were written in."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Sum(Generic[T]):
    """A whole number, and some multiples of amounts that are not taken apart."""

    number: int = 0
    terms: tuple[tuple[int, T], ...] = ()

    def __add__(self, other: "Sum[T]") -> "Sum[T]":
        return Sum(self.number + other.number, self.terms + other.terms)

    def __mul__(self, factor: int) -> "Sum[T]":
        return Sum(self.number * factor, tuple((times * factor, term) for times, term in self.terms))

    def with_sign(self, sign: int) -> tuple[tuple[int, T], ...]:
        """The terms that are added, for 1; or those that are taken away, for -1."""
        return tuple((times * sign, term) for times, term in self.terms if times * sign > 0)
