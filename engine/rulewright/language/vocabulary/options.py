"""What the players settle before a game."""

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import figure, series
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Span
from rulewright.language.core.node import part
from rulewright.language.core.readers import RAW, SPAN, TEXT, listed, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.packs import literals
from rulewright.packs.tree import Map


class Option(Definition):
    """A choice that the players make before the game: a number, or yes or no."""

    role = "option"

    raw_default: RawValue = part(
        RAW, "Its value if the players do not say: a number, `true` or `false`.", key="default"
    )
    choices: tuple[int, ...] = part(listed(whole()), "The numbers that may be chosen.", ())
    between: Span | None = part(SPAN, "The range from which it may be chosen, in place of `choices`.", None)
    labels: tuple[str, ...] = part(listed(TEXT), "A name for each of the `choices`.", ())
    default: int | bool

    def complete(self, data: Map, scope: Scope) -> None:
        flag = literals.flag(self.raw_default.value)
        self.default = whole().read(self.raw_default, scope) if flag is None else flag
        if self.settle(self.default) is None:
            scope.fail("out-of-range", self.raw_default.at, f"the default must be {self.allowed}")
        if self.labels and len(self.labels) != len(self.choices):
            scope.fail("out-of-range", data.place("labels"), "there must be one label for each of the `choices`")

    @property
    def is_flag(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def limits(self) -> Span:
        if self.choices:
            return Span(min(self.choices), max(self.choices))
        return self.between or Span(0, literals.LARGEST)

    @property
    def allowed(self) -> str:
        if self.is_flag:
            return "true or false"
        if self.choices:
            return "one of " + ", ".join(map(str, self.choices))
        return f"from {self.limits.low:,} to {self.limits.high:,}"

    def settle(self, value: object) -> int | bool | None:
        """A value as someone typed it, or None if it is not allowed."""
        if self.is_flag:
            return literals.flag(value)
        number = literals.whole(value)
        if number is None or (self.choices and number not in self.choices):
            return None
        return number if self.limits.low <= number <= self.limits.high else None

    def describe(self, voice: Voice) -> list[Statement]:
        if self.is_flag:
            return [Remark(f"on or off; it is {'on' if self.default else 'off'} unless the players agree otherwise")]
        labels = [f" ({literal(label)})" for label in self.labels] or [""] * len(self.choices)
        choices = series((f"{figure(one)}{label}" for one, label in zip(self.choices, labels, strict=True)), "or")
        choices = choices or (f"any number {self.allowed}" if self.between else "any number")
        return [Remark(f"{choices}; it is {figure(self.default)} unless the players agree otherwise")]
