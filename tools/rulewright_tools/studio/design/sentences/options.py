"""An option of a sentence's menu. Every one has been read, and is labelled by its English."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from rulewright.api.data import Path, Plain
from rulewright.api.editing import value_at
from rulewright.api.language import Schema
from rulewright_tools.studio.design.sentences.fitting import Fitted
from rulewright_tools.studio.design.sentences.labels import name_of
from rulewright_tools.studio.design.sentences.reading import Fields
from rulewright_tools.studio.design.sentences.rule import Rule
from rulewright_tools.studio.design.sentences.shapes import family_of, shapes_of
from rulewright_tools.studio.design.sentences.values import changed, everything, is_inside
from rulewright_tools.studio.design.sentences.wording import Label, joined, phrase_at, what_is_new, words_of

_TRIED_FOR_A_FIELD = 12


class Option(NamedTuple):
    label: Label
    value: Fields
    """The whole definition, as it would be."""
    title: str = ""
    help: str = ""


def plain_label(text: str) -> Label:
    return Label("", text, "")


def worded(rule: Rule, found: Iterable[Fitted], steps: Path) -> Iterator[Option]:
    """Those that read differently from the rule and from each other, and the names that its text leaves out."""
    seen = set()
    for value, reading in found:
        words, new = words_of(reading, rule.rules), value_at(value, steps)
        if words is None:
            continue
        label = what_is_new(rule.words, words)
        if is_name(rule, steps) and not isinstance(new, dict):
            name = name_of(rule, Rule(rule.reader, value).meant(steps))
            # A name can change words far from it, and a label of those may stop short of the name.
            if len(steps) == 1 or not label or (name in joined(words) and name not in "".join(label)):
                label = plain_label(name)
        elif (
            label
            and isinstance(new, dict)
            and stands_alone(rule, steps)
            and (phrase := phrase_at(reading, steps, rule.rules))
        ):
            label = plain_label(phrase)
        if label and label not in seen:
            seen.add(label)
            yield Option(label, value)


def stands_alone(rule: Rule, steps: Path) -> bool:
    """A selection is worded by the test or the count that it is in."""
    is_inner = family_of(rule.schema(steps[:-1])) in ("amount", "condition")
    return not (is_inner and family_of(rule.schema(steps)) == "selector")


def is_name(rule: Rule, steps: Path) -> bool:
    return steps[0] == "tags" or takes_names(rule.schema(steps))


def takes_names(schema: Schema) -> bool:
    return any("x-names" in shape.schema for shape in shapes_of(schema))


def ways_to_start(rule: Rule, steps: Path, seeds: Iterable[Plain], most: int, is_all_new: bool = False) -> list[Option]:
    """With `is_all_new`, the seeds keep nothing of what is at the steps now."""
    fitted = (rule.fitter.fitted(changed(rule.value, steps, seed), steps) for seed in islice(seeds, _TRIED_FOR_A_FIELD))
    found = (_with_usual_numbers(rule, one, steps if is_all_new else None) for one in fitted if one)
    return list(islice(worded(rule, found, steps), most))


def _with_usual_numbers(rule: Rule, fitted: Fitted, fresh: Path | None) -> Fitted:
    """An example's numbers may be far too large or small for this game."""
    value = fitted.value
    for steps, item in everything(fitted.value):
        is_new = type(item) is int and (rule.at(steps) is None or (fresh is not None and is_inside(steps, fresh)))
        if is_new and steps[-1] in rule.rules.stats and (usual := rule.fitter.usual.number(steps)):
            value = changed(value, steps, usual)
    reading = fitted.reading if value is fitted.value else rule.reader.read(value)
    return fitted if reading.faults else Fitted(value, reading)
