"""Limits on how many pieces of some sort a team starts with."""

from collections.abc import Iterator, Mapping

from rulewright.english.wording import figure, series
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import FLAG, NAME, Reader, tag, whole
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.vocabulary.options import Option
from rulewright.language.words.paths import option_named
from rulewright.language.words.piece_tests import tagged_pieces
from rulewright.packs.tree import Map


class Quota(Node):
    """How many pieces of some sort each team starts with. It holds for armies and for a custom set-up."""

    tagged: str = part(tag("piece"), "The tag of those pieces, or of cards that they carry. Left out: all pieces.", "")
    exactly: int | None = part(whole(), "How many.", None)
    at_least: int | None = part(whole(), "The fewest.", None)
    at_most: int | None = part(whole(), "The most.", None)
    per_class: bool = part(FLAG, "With `at_most`: each class, or card, is counted by itself.", False)
    when: Option | None = part(
        Reader(NAME.schema, lambda raw, scope: option_named(raw, scope, flag=True)),
        "An option, as `option.NAME`. When it is off, a team has none of them.",
        None,
    )

    def complete(self, data: Map, scope: Scope) -> None:
        if (self.exactly is None) == (self.at_least is None and self.at_most is None):
            fix = "Give `exactly`, or else `at_least`, `at_most` or both."
            scope.fail("missing-key", self.at, "a quota needs one way to say how many", fix)
        if self.at_most is not None and self.at_most < (self.at_least or 0):
            scope.fail("out-of-range", data.place("at_most"), "`at_most` is less than `at_least`")
        if self.per_class and (self.at_most is None or self.at_least is not None):
            scope.fail("misplaced", data.key_place("per_class"), "`per_class` goes with `at_most` alone")
        if self.when and not self.tagged:
            scope.fail("missing-key", self.at, "with the option off, a team could have no piece", "Add `tagged`.")

    def covers(self, piece: PieceClass) -> bool:
        return self.tagged in piece.tags if self.tagged else not piece.slot

    def bounds(self, is_on: bool) -> tuple[int, int | None]:
        """The fewest and the most, with its option on or off."""
        if self.when and not is_on:
            return 0, 0
        return (self.at_least or 0, self.at_most) if self.exactly is None else (self.exactly, self.exactly)

    def breaches(
        self, counts: Mapping[str, int], classes: Mapping[str, PieceClass], options: Mapping[str, int | bool]
    ) -> Iterator[str]:
        """How some numbers of each class and card break it, as what follows a team's name. It is not tested if it
        depends on an option that `options` lacks."""
        if self.when and self.when.id not in options:
            return
        is_on = self.when is None or bool(options[self.when.id])
        (least, most), mode = (
            self.bounds(is_on),
            f" {'with' if is_on else 'without'} {self.when.name}" if self.when else "",
        )
        covered = [piece for piece in classes.values() if self.covers(piece) and (piece.fielded or piece.id in counts)]
        for group in [[piece] for piece in covered] if self.per_class else [covered]:
            actual = sum(counts.get(piece.id, 0) for piece in group)
            if actual < least or (most is not None and actual > most):
                names = series((piece.name for piece in group), "or") if self.tagged or self.per_class else "in all"
                yield f"must have {_amount(least, most)} {names or self.tagged}{mode}, and it has {actual}"

    def describe(self, voice: Voice) -> str:
        pieces, team = tagged_pieces((self.tagged,), voice) if self.tagged else voice.piece, voice.team.singular
        least, most = self.bounds(True)
        rule = f"each {team} starts with {_amount(least, most)} {pieces[(most if most is not None else least) != 1]}"
        rule += " of any one class" * self.per_class
        return f"with {voice.link(self.when.ref)} on, {rule}; with it off, none" if self.when else rule


def _amount(least: int, most: int | None) -> str:
    if most is None:
        return f"at least {figure(least)}"
    if least == most:
        return f"exactly {figure(most)}" if most else "no"
    return f"{figure(least)} to {figure(most)}" if least else f"at most {figure(most)}"
