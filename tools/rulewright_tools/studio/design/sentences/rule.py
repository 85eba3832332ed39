"""One definition as it is being edited: its fields, its words, and the other values that each field could have."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from rulewright.api.data import Path, Plain
from rulewright.api.editing import same, value_at
from rulewright.api.language import Schema
from rulewright.api.packs import NOT_RULES
from rulewright_tools.studio.design.sentences.fitting import Fitted, Fitter
from rulewright_tools.studio.design.sentences.reading import DefinitionReader, Fields
from rulewright_tools.studio.design.sentences.seeds import Seeds, is_figure
from rulewright_tools.studio.design.sentences.shapes import Shape, family_of, holds_steps, schema_at, shape_of
from rulewright_tools.studio.design.sentences.values import (
    BLANK,
    changed,
    everything,
    is_inside,
    named_values,
    texts_in,
    with_key,
)
from rulewright_tools.studio.design.sentences.wording import Word, words_of

NOT_IN_SENTENCES = {*NOT_RULES, "extends", "abstract", "values"}
_MOST_NAMES = 300  # offered for one blank


class Part(NamedTuple):
    steps: Path
    is_key: bool = False


class Rule:
    def __init__(self, reader: DefinitionReader, value: Fields) -> None:
        self.reading = reader.read(value)
        if self.reading.definition and reader.ref.id not in reader.rules.catalogue.ids(reader.ref.role):
            reader = reader.including(self.reading.definition)
        self.reader, self.rules, self.value = reader, reader.rules, value
        self.fitter = Fitter(reader)
        self.seeds = Seeds(self.fitter.usual, value, self.rules.catalogue.tags(reader.ref.role))

    @cached_property
    def words(self) -> list[Word]:
        return words_of(self.reading, self.rules) or []

    def at(self, steps: Path) -> Plain:
        return value_at(self.value, steps)

    def meant(self, steps: Path) -> Plain:
        """A field's value, or the named value that it refers to."""
        written = self.at(steps)
        is_name = isinstance(written, str) and steps[-1] != "named"
        return named_values(self.value).get(str(written), written) if is_name else written

    def schema(self, steps: Path) -> Schema:
        return schema_at(self.reader.schema, self.value, steps)

    def shape(self, steps: Path) -> Shape | None:
        return shape_of(self.schema(steps), self.at(steps))

    def is_optional(self, steps: Path) -> bool:
        holder = self.shape(steps[:-1])
        return bool(steps) and holder is not None and not holder.needs(steps[-1])

    def fields(self) -> Iterator[Path]:
        """Every field of the rule, parents first, and then the named figures that only other rules read."""
        yield from (steps for steps, _ in everything(self.value) if steps and steps[0] not in NOT_IN_SENTENCES)
        used = _names_used(self.value)
        yield from (
            ("values", key) for key, item in named_values(self.value).items() if key not in used and is_figure(item)
        )

    def parts(self) -> Iterator[Part]:
        for steps in self.fields():
            if "x-keys" in self.schema(steps[:-1]):
                yield Part(steps, is_key=True)
            yield Part(steps)

    def step_lists(self) -> list[Path]:
        return [
            steps for steps in self.fields() if isinstance(self.at(steps), list) and holds_steps(self.schema(steps))
        ]

    def without(self, steps: Path) -> Fitted | None:
        """Whatever the removal leaves empty goes too."""
        if not self.is_optional(steps):
            return None
        value = changed(self.value, steps, None)
        is_left_empty = len(steps) > 1 and not value_at(value, steps[:-1])
        return (is_left_empty and self.without(steps[:-1])) or self.fitter.fitted(value, steps)

    def alternatives(self, part: Part) -> Iterator[Fitted]:
        steps = part.steps
        if not part.is_key:
            schema = self.schema(steps)
            if family_of(schema) == "amount":
                yield from self._earlier_results(steps)
            yield from self.replaced(steps, self.seeds.of(schema, steps), in_full=family_of(schema) != "step")
        elif blanked := with_key(self.at(steps[:-1]), steps[-1], BLANK):
            for name_steps, value in self.each_name(changed(self.value, steps[:-1], blanked), (*steps[:-1], BLANK)):
                if name_steps != steps and (fitted := self.fitter.fitted(value, name_steps)):
                    yield fitted

    def _earlier_results(self, steps: Path) -> Iterator[Fitted]:
        """What an earlier step came to, such as the life that was really lost. That step is given a name for it."""
        for depth, place in enumerate(steps):
            for earlier in ((*steps[:depth], index) for index in range(place if isinstance(place, int) else 0)):
                shape = self.shape(earlier)
                if shape and "as" in shape.fields:
                    name = self.at((*earlier, "as")) or self.seeds.fresh("result")
                    value = changed(changed(self.value, (*earlier, "as"), name), steps, name)
                    if name != self.at(steps) and not (reading := self.reader.read(value)).faults:
                        yield Fitted(value, reading)

    def replaced(self, steps: Path, seeds: Iterable[Plain], in_full: bool = True) -> Iterator[Fitted]:
        """With `in_full`, a seed that is a blank gives one result for each name that fits."""
        for seed in seeds:
            value = changed(self.value, steps, seed)
            is_blank = in_full and isinstance(seed, str) and BLANK in seed
            for _, named in self.each_name(value, steps) if is_blank else [(steps, value)]:
                if not same(value_at(named, steps), self.meant(steps)) and (found := self.fitter.fitted(named, steps)):
                    yield self._kept_named(found, steps)

    def each_name(self, value: Fields, steps: Path) -> Iterator[tuple[Path, Fields]]:
        """The definition with each name in place of the blank at the steps."""
        faults = [fault for fault in self.reader.read(value).faults[:1] if is_inside(fault.steps, steps)]
        named = chain.from_iterable(self.fitter.replacements(value, fault) for fault in faults)
        for _, (place, other) in zip(range(_MOST_NAMES), named, strict=False):
            is_pattern = BLANK in str(value_at(other, place)) and isinstance(value_at(other, place), str)
            yield from self.each_name(other, place) if is_pattern and place == steps else [(place, other)]

    def _kept_named(self, fitted: Fitted, steps: Path) -> Fitted:
        """A field that refers to a named value goes on doing so, since tables and patches reach it by that name."""
        name, new = self.at(steps), value_at(fitted.value, steps)
        if self.meant(steps) == name or isinstance(new, dict | list) or is_figure(new) != is_figure(self.meant(steps)):
            return fitted
        value = changed(self.value, ("values", str(name)), new)
        reading = self.reader.read(value)
        return fitted if reading.faults else Fitted(value, reading)

    def tidied(self, value: Fields, inherited: Iterable[str] = ()) -> Fields:
        """Without the named values that only the part which has gone was using."""
        quoted = " ".join(str(value.get(key, "")) for key in ("notes", "text"))
        read_by_others = self.rules.stats.keys() | set(inherited)
        for name in (_names_used(self.value) - _names_used(value) - read_by_others) & named_values(value).keys():
            if f"values.{name}" not in quoted:
                value = changed(value, ("values", name), None)
        return changed(value, ("values",), None) if value.get("values") == {} else value


def _names_used(definition: Fields) -> set[str]:
    rules: Fields = {key: item for key, item in definition.items() if key not in NOT_IN_SENTENCES}
    return texts_in([item for steps, item in everything(rules) if steps[-1:] != ("named",) and isinstance(item, str)])
