"""What is offered when a part of a sentence is pressed."""

from collections.abc import Iterable, Iterator

from rulewright.api.data import Path, Plain
from rulewright.api.editing import value_at
from rulewright.api.language import Schema
from rulewright_tools.studio.design.sentences.fitting import Fitted
from rulewright_tools.studio.design.sentences.ideas import ideas_for
from rulewright_tools.studio.design.sentences.labels import effect_rank, effect_title, field_rank, field_title, name_of
from rulewright_tools.studio.design.sentences.options import (
    Option,
    is_name,
    plain_label,
    stands_alone,
    takes_names,
    ways_to_start,
    worded,
)
from rulewright_tools.studio.design.sentences.reading import Fields
from rulewright_tools.studio.design.sentences.rule import NOT_IN_SENTENCES, Part, Rule
from rulewright_tools.studio.design.sentences.seeds import is_figure
from rulewright_tools.studio.design.sentences.shapes import Shape, expected, family_of, holds_steps, shape_of, shapes_of
from rulewright_tools.studio.design.sentences.values import BLANK, changed, with_key
from rulewright_tools.studio.design.sentences.wording import joined, shortened

_WAYS_TO_START = 6  # offered for a field of the definition itself
_ASKED_ELSEWHERE = ("choose", "as", "stats", "letter")
_LOWER_BOUNDS, _UPPER_BOUNDS = {"at_least", "more_than"}, {"at_most", "less_than"}
_BOUNDS = {"is", *_LOWER_BOUNDS, *_UPPER_BOUNDS}
_PLAIN_SELECTIONS = ("pieces", "cells", "cards", "teams")
_KEPT_OF_A_SELECTION = ("within", "from")


def alternatives(rule: Rule, part: Part) -> list[Option]:
    """What else could stand in a part's place."""
    steps, now, schema = part.steps, rule.meant(part.steps), rule.schema(part.steps)
    if not steps or (not part.is_key and (family_of(schema) == "step" or not _is_replaceable(rule, steps))):
        return []
    found = rule.alternatives(part)
    if isinstance(now, dict) and family_of(schema) == "selector" and not part.is_key:
        kept = {key: now[key] for key in _KEPT_OF_A_SELECTION if key in now}
        seeds = rule.seeds.of(schema, steps)
        seeds = seeds if stands_alone(rule, steps) else _worth_counting(rule, steps, seeds)
        found = rule.replaced(
            steps, ({**one, **kept} if isinstance(one, dict) and "within" in one else one for one in seeds)
        )
    if steps[-1] == "check" and not part.is_key:  # Two fixed numbers make no test.
        found = (one for one in found if not is_figure(value_at(one.value, steps)))
    options = list(worded(rule, found, steps))
    if options or part.is_key or isinstance(now, dict):
        return options
    # The text does not show this field, as with a flag for bots.
    return [
        Option(plain_label(name_of(rule, value_at(one.value, steps))), one.value) for one in rule.alternatives(part)
    ]


def _worth_counting(rule: Rule, steps: Path, seeds: Iterable[Plain]) -> Iterator[Plain]:
    """Of the selections that a test could look for: any of the present sort, and one of each other plain sort."""
    own, seen = rule.shape(steps), set[str]()
    for seed in seeds:
        shape = shape_of(rule.schema(steps), seed)
        if shape and (shape == own or (shape.verb in _PLAIN_SELECTIONS and shape.verb not in seen)):
            seen.add(shape.verb)
            yield seed


def rival_fields(rule: Rule, steps: Path) -> list[Option]:
    """A word with one of its fields given under another key that rules the first out, as a push becomes a pull."""
    shape, now = rule.shape(steps), rule.at(steps)
    if shape is None or not isinstance(now, dict) or (steps and shape.type != "word"):
        return []
    found = []
    for old in (key for key in now if not shape.needs(key) and (steps or family_of(shape.inner(key)) == "condition")):
        for new in (key for key in shape.fields if key not in now and _are_alike(shape.inner(key), shape.inner(old))):
            value = changed(rule.value, steps, with_key(now, old, new))
            both = changed(rule.value, (*steps, new), now[old])
            is_rival = {old, new} <= _bounds_of(shape) or rule.reader.read(both).faults
            if is_rival and not (reading := rule.reader.read(value)).faults:
                found.append(Fitted(value, reading))
    return list(worded(rule, found, steps or ("",)))


def _bounds_of(shape: Shape) -> set[str]:
    """The keys by which a comparison says how much. A rule seldom has two, unless they are the ends of a range."""
    return _BOUNDS if shape.fields.keys() >= _BOUNDS else set()


def _other_end(rule: Rule, steps: Path, comparison: Fields) -> list[Option]:
    """Makes a range of a comparison that has one plain bound."""
    bounds = comparison.keys() & _BOUNDS
    number = comparison[min(bounds)] if len(bounds) == 1 else None
    if not isinstance(number, int) or number < 1 or "is" in bounds:
        return []
    key, seed = ("at_most", 2 * number) if bounds <= _LOWER_BOUNDS else ("at_least", number // 2)
    return [one._replace(title=field_title(key)) for one in ways_to_start(rule, (*steps, key), [seed], 1)]


def _are_alike(one: Schema, other: Schema) -> bool:
    return (family_of(one), expected(one)) == (family_of(other), expected(other))


def _is_replaceable(rule: Rule, steps: Path) -> bool:
    """A list, or a record of unrelated fields, is changed through what it holds."""
    shape = rule.shape(steps)
    if shape and shape.type == "record":
        return "if" in rule.schema(steps) or steps[-1] in ("lasts", "cooldown") or "x-keys" in rule.schema(steps[:-1])
    return shape is not None and shape.type not in ("list", "dictionary")


def typed(rule: Rule, part: Part, text: str) -> list[Option]:
    """What a typed figure, or text, may mean in a part's place."""
    steps, now = part.steps, rule.meant(part.steps)
    is_text = is_free_text(rule, steps)
    text = text.strip() if is_text else "".join(text.split()).replace("–", "-").removesuffix("%")
    if part.is_key or not text or not (is_text or is_figure(text)):
        return []
    seeds: Iterable[Plain] = [text] if is_text else rule.seeds.typed(rule.schema(steps), steps, text, now)
    found = list(rule.replaced(steps, seeds, in_full=False))
    return list(worded(rule, found, steps)) or [Option(plain_label(text), one.value) for one in found[:1]]


def is_free_text(rule: Rule, steps: Path) -> bool:
    return steps[-1:] == ("named",) or expected(rule.schema(steps)) == "text"


def additions(rule: Rule, steps: Path) -> list[Option]:
    """The details that a mapping or a list could gain."""
    shape, now = rule.shape(steps), rule.at(steps)
    if shape is None or holds_steps(shape.schema):
        return []
    if isinstance(now, list) and is_name(rule, (*steps, len(now))):
        return _each_name(rule, (*steps, len(now)), now)
    if isinstance(now, list):
        return ways_to_start(rule, (*steps, len(now)), rule.seeds.of(shape.inner(0), steps), _WAYS_TO_START)
    if not isinstance(now, dict):
        return []
    if "x-keys" in shape.schema:
        return ways_to_start(rule, (*steps, BLANK), rule.seeds.of(shape.inner(BLANK), (*steps, BLANK)), 1)
    bounds = _bounds_of(shape)
    keys = sorted(
        (key for key in shape.fields if key not in (*NOT_IN_SENTENCES, *_ASKED_ELSEWHERE, *bounds)), key=field_rank
    )
    by_field = [
        [
            option._replace(title=field_title(key), help=shape.fields[key].get("description", ""))
            for option in for_field(rule, (*steps, key))
        ]
        for key in keys
    ]
    by_field += [_other_end(rule, steps, now)] if bounds else []
    # One of each field comes first, since the list is cut short.
    return [*(found[0] for found in by_field if found), *(option for found in by_field for option in found[1:])]


def for_field(rule: Rule, steps: Path) -> list[Option]:
    """The ways to start a field, or to add to one of the definition's own."""
    is_own = len(steps) == 1
    if rule.at(steps) is not None:
        return additions(rule, steps) if is_own or steps[-1] in ("modify", "triggers") else []
    schema = rule.schema(steps)
    if is_own and any(takes_names(shape.inner(0)) for shape in shapes_of(schema) if shape.type == "list"):
        return _each_name(rule, (*steps, 0), [])
    is_plain = holds_steps(schema) or family_of(schema) in ("amount", "selector") or steps == ("cost",)
    is_open = (is_own and not is_plain) or "enum" in schema
    seeds = (seed for seed in rule.seeds.of(schema, steps) if not _is_compound(seed))
    return ways_to_start(rule, steps, seeds, _WAYS_TO_START if is_open else 1)


def _each_name(rule: Rule, steps: Path, held: list[Plain]) -> list[Option]:
    """A list of names with one more."""
    found = rule.replaced(steps, rule.seeds.of(rule.schema(steps), steps) if held else [BLANK])
    names = ((value_at(one.value, steps), one.value) for one in found)
    return [Option(plain_label(name_of(rule, name)), value) for name, value in names if name not in held]


def _is_compound(seed: Plain) -> bool:
    """Conditions are joined one at a time, from the menu of the first."""
    return isinstance(seed, dict) and bool({"all", "any", "not", "every_team"} & seed.keys())


def ideas(rule: Rule) -> list[Option]:
    """The usual rules for a definition of this role that it could gain, each under its heading."""
    options: list[Option] = []
    for heading, fields in ideas_for(rule.rules, rule.reader.ref.role):
        value = dict(rule.value)
        for key, item in fields.items():
            held = value.get(key)
            value[key] = [*held, *item] if isinstance(held, list) and isinstance(item, list) else held or item
        # An aura moves all of a status's rules to other pieces, so it is no mere addition.
        is_clash = any(value[key] is rule.value.get(key) for key in fields) or ("aura" in fields and bool(rule.words))
        if not is_clash and not (reading := rule.reader.read(value)).faults:
            options += (one._replace(title=heading) for one in worded(rule, [Fitted(value, reading)], ("",)))
    return options


def whole_text(rule: Rule, value: Fields) -> str:
    return shortened(joined(Rule(rule.reader, value).words))


def wrappings(rule: Rule, steps: Path) -> list[Option]:
    """The part put inside a word of its own family: a step under a chance, or an amount in a sum."""
    schema, now = rule.schema(steps), rule.at(steps)
    family, own, options = family_of(schema), rule.shape(steps), []
    shapes = shapes_of(schema) if family in ("step", "amount", "condition") else []
    for shape in sorted(shapes, key=lambda one: effect_rank(one.verb)):
        if shape.type != "word" or (shape == own and family != "step"):
            continue
        example, inner = rule.seeds.example(shape), shape.inner(shape.verb)
        seeds: list[Plain] = []
        if family == "step":
            bodies = [key for key in example if holds_steps(shape.fields[key]) and "as" not in example]
            seeds = [{**example, key: [now]} for key in bodies[:1]]
        elif family_of(inner) == family:
            terms = [key for key in shape.fields if key != shape.verb and shape in shapes_of(shape.inner(key))]
            seeds = [{shape.verb: now, key: 2} for key in terms] or [{shape.verb: now}]
        elif family_of(inner.get("items", {})) == family:
            others = [other for other in rule.seeds.of(schema, steps) if isinstance(other, dict)]
            seeds = [{shape.verb: [now, other]} for other in others[:1]]
        title = effect_title(shape.verb) if family == "step" else ""
        options += [option._replace(title=title) for option in ways_to_start(rule, steps, seeds, _WAYS_TO_START)]
    return options


def moves(rule: Rule, steps: Path) -> list[Option]:
    """Removing a part, and moving a step among its neighbours."""
    options, items, index = [], rule.at(steps[:-1]), steps[-1] if steps else ""
    if isinstance(items, list) and isinstance(index, int) and holds_steps(rule.schema(steps[:-1])):
        for label, other in (("Earlier", index - 1), ("Later", index + 1)):
            if 0 <= other < len(items):
                value = changed(changed(rule.value, steps, items[other]), (*steps[:-1], other), items[index])
                options += [] if rule.reader.read(value).faults else [Option(plain_label(label), value)]
    removed = rule.without(steps)
    return [*options, *([Option(plain_label("Remove"), removed.value)] if removed else [])]
