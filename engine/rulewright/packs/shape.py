"""Checks a value against a JSON Schema, and says what is wrong in the author's words."""

import json
import sys
import traceback
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib.resources import files
from itertools import islice
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from rulewright.packs.operations import ARITHMETIC
from rulewright.packs.problems import Diagnostic, Problems, closest, quoted, reworded, suggest
from rulewright.packs.tree import NOWHERE, Map, Path, Place, Seq, Value

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_MOST_UNKNOWN_KEYS = 50  # reported in one mapping
_SPARE_FRAMES = 150
_KNOWN_WORD = "a known word"
_TYPE_WORDS = {
    "object": "a mapping of `key: value` lines",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "nothing",
}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "minItems": "must list at least {}",
    "maxItems": "may list at most {}",
    "minProperties": "must hold at least {}",
    "maxProperties": "may hold at most {}",
    "minLength": "is too short: the fewest characters allowed is {}",
    "maxLength": "is too long: the most characters allowed is {}",
    "uniqueItems": "lists something twice",
}


def shipped_schema(name: str) -> dict[str, Any]:
    """A file of `schemas/`, such as `pack.schema.json`."""
    schema: dict[str, Any] = json.loads(files("rulewright.schemas").joinpath(name).read_bytes())
    return schema


class ShapeChecker:
    """Validates against the entries of a schema's `$defs`.

    A fast validator screens every value; the slower one, whose errors say more, sees only those that fail.
    """

    def __init__(self, schema: Mapping[str, Any]) -> None:
        entries = schema["$defs"]
        self._schema = {"$defs": entries, "properties": {name: {"$ref": f"#/$defs/{name}"} for name in entries}}
        self._screen = jsonschema_rs.Draft202012Validator(self._schema)

    @cached_property
    def _explainer(self) -> "Validator":
        from jsonschema import Draft202012Validator, validators

        def follow_ref(*arguments: Any) -> Any:
            # jsonschema's compiled maps panic if the stack runs out inside them, so this gives up a little sooner.
            if sum(1 for _ in traceback.walk_stack(None)) > sys.getrecursionlimit() - _SPARE_FRAMES:
                raise RecursionError
            return Draft202012Validator.VALIDATORS["$ref"](*arguments)

        extend: Any = validators.extend
        explainer: Validator = extend(Draft202012Validator, {"$ref": follow_ref})(self._schema)
        return explainer

    def fits(self, name: str, value: Value) -> bool:
        """As `check`, without the time that it takes to say why not."""
        return self._screen.is_valid({name: value})

    def check(self, name: str, value: Value, problems: Problems, at: Place = NOWHERE) -> bool:
        """Whether the value has the shape `name`. `at` is its place, if it is a scalar and so has none."""
        if name not in self._schema["$defs"]:
            raise KeyError(name)
        if self.fits(name, value):
            return True
        root = _Spot(value, value.at if isinstance(value, Map | Seq) else at)
        found = _without_echoes(self._errors(name, root))
        problems.add(*found)
        if not found:
            message = "this has a mistake, in a part that is nested too deeply to say where"
            problems.error("too-deep", root.place, message, "Move the inner part to a definition of its own.")
        return False

    def faults(self, name: str, value: Value) -> list[Path]:
        """Where the value does not have the shape `name`."""
        return [tuple(error.absolute_path)[1:] for _, error in self._errors(name, _Spot(value, NOWHERE))]

    def _errors(self, name: str, root: "_Spot") -> "list[tuple[_Spot, ValidationError]]":
        wrapped: Any = {name: root.value}
        try:
            errors = list(self._explainer.iter_errors(wrapped))
        except RecursionError:
            return []
        return [(root.follow(list(error.absolute_path)[1:]), error) for error in errors]


class _Spot:
    """A value, with how a message names it and points at it."""

    def __init__(
        self, value: Value, place: Place, label: str = "this", key_place: Place | None = None, text: str = ""
    ) -> None:
        self.value, self.place, self.label, self.text = value, place, label, text
        self.key_place = key_place or place

    def follow(self, path: list[Any]) -> "_Spot":
        spot = self
        for step in path:
            holder = spot.value
            if isinstance(holder, Map):
                spot = _Spot(holder[step], holder.place(step), quoted(step), holder.key_place(step), holder.text(step))
            elif isinstance(holder, Seq):
                spot = _Spot(holder[step], holder.place(step), f"this entry of {spot.label}", text=holder.text(step))
        return spot


def _without_echoes(errors: "list[tuple[_Spot, ValidationError]]") -> list[Diagnostic]:
    """One problem a place; and a key that is there, only misspelt, is not also missing."""
    found: dict[Place, Diagnostic] = {}
    meant: set[tuple[int, str | None]] = set()
    for spot, error in errors:
        for key, unused in _unknown_keys(spot.value, error):
            assert isinstance(spot.value, Map)
            meant.add((id(spot.value), closest(key, unused)))
            found.setdefault(spot.value.key_place(key), _unknown_key(spot.value, key, unused))
    for spot, error in errors:
        if error.validator not in ("additionalProperties", "required", "dependentRequired"):
            diagnostic = _explain(spot, error)
            found.setdefault(diagnostic.place, diagnostic)
    missing = [
        _missing_key(spot, key, _keywords(error))
        for spot, error in errors
        for key in _absent_keys(spot.value, error)
        if (id(spot.value), key) not in meant
    ]
    return [*found.values(), *missing]


def _keywords(error: "ValidationError") -> Mapping[str, Any]:
    return error.schema if isinstance(error.schema, Mapping) else {}


def _unknown_keys(value: Value, error: "ValidationError") -> Iterator[tuple[str, list[str]]]:
    """Each, with the known keys that are still free."""
    if isinstance(value, Map) and error.validator == "additionalProperties":
        known = _keywords(error).get("properties", {})
        unused = [name for name in known if name not in value]
        yield from islice(((key, unused) for key in value if key not in known), _MOST_UNKNOWN_KEYS)


def _absent_keys(value: Value, error: "ValidationError") -> Iterator[str]:
    rule: Any = error.validator_value
    if isinstance(value, Map) and error.validator == "required":
        yield from (key for key in rule if key not in value)
    elif isinstance(value, Map) and error.validator == "dependentRequired":
        yield from (key for given, keys in rule.items() if given in value for key in keys if key not in value)


def _unknown_key(mapping: Map, key: str, unused: list[str]) -> Diagnostic:
    fix = suggest(key, unused) or "No other key can go here. Move it to where it belongs, or delete it."
    if closest(key, unused) is None:
        inner = {name: holder for holder, item in mapping.items() if isinstance(item, Map) for name in item}
        if likely := closest(key, (name for name, holder in inner.items() if holder != key)):
            fix = f"Did you mean `{likely}`, under `{inner[likely]}`?"
        elif likely := closest(key, mapping.keys() - {key}):
            fix = f"Did you mean `{likely}`? That is given already."
    return Diagnostic("error", "unknown-key", mapping.key_place(key), f"{quoted(key)} is not a key here", fix)


def _missing_key(spot: _Spot, key: str, keywords: Mapping[str, Any]) -> Diagnostic:
    entry = keywords.get("properties", {}).get(key)
    meaning = entry.get("description", "") if isinstance(entry, dict) else ""
    fix = f"Add `{key}: ...`. {meaning}".strip()
    return Diagnostic("error", "missing-key", spot.key_place, f"{spot.label} needs `{key}`", fix)


def _explain(spot: _Spot, error: "ValidationError") -> Diagnostic:
    keywords, value = _keywords(error), spot.value
    if isinstance(value, Map) and "propertyNames" in error.relative_schema_path and isinstance(error.instance, str):
        key = error.instance
        if "enum" in keywords:
            return _unknown_key(value, key, keywords["enum"])
        message = f"{quoted(key)} cannot be a key here"
        return Diagnostic("error", "unknown-key", value.key_place(key), message, f"Use {expected(keywords)}.")
    if "x-verbs" in keywords and value and isinstance(value, Map | str):
        return _unknown_word(spot, value, keywords)
    if error.validator in _BOUNDS:
        message = f"{spot.label} {_BOUNDS[str(error.validator)].format(error.validator_value)}"
        return Diagnostic("error", "out-of-range", spot.place, message)
    return _wrong_value(spot, keywords)


def _unknown_word(spot: _Spot, value: Map | str, keywords: Mapping[str, Any]) -> Diagnostic:
    verbs, wanted = keywords["x-verbs"], expected(keywords)
    word = next(iter(value)) if isinstance(value, Map) else value
    place = value.key_place(word) if isinstance(value, Map) else spot.place
    if word in verbs and isinstance(value, Map):
        return Diagnostic("error", "wrong-type", place, f"{quoted(word)} takes no value", f"Write just `{word}`.")
    if word in verbs:
        return Diagnostic("error", "wrong-type", place, f"{quoted(word)} needs a value", f"Write `{word}: ...`.")
    if isinstance(value, Map) and value.keys() <= ARITHMETIC:
        return _wrong_value(spot, keywords)
    likely, fix = closest(word, verbs), suggest(word, verbs)
    if likely is None and "x-advice" in keywords:
        fix = f"{fix} {keywords['x-advice']}"
    elif likely and (likely in keywords.get("x-bare", ())) == isinstance(value, Map):
        # Changing the word alone would leave another error
        fix = f"{fix} It takes no value." if isinstance(value, Map) else f"{fix} Write `{likely}: ...`."
    return Diagnostic("error", "unknown-word", place, f"{quoted(word)} does not start {wanted}", fix)


def _wrong_value(spot: _Spot, keywords: Mapping[str, Any]) -> Diagnostic:
    value, wanted = spot.value, expected(keywords)
    if value is None:
        fix = f"Give it {wanted}, or delete the line."
        if spot.text:
            fix = f'YAML reads `{spot.text}` as nothing. For the text, write `"{spot.text}"`, in quotes.'
        return Diagnostic("error", "missing-value", spot.key_place, f"{spot.label} has no value", fix)
    if isinstance(value, Map) and value and value.keys() <= ARITHMETIC:
        message = f"{spot.label} has no value yet for `{next(iter(value))}` to change"
        return Diagnostic("error", "bad-operation", spot.place, message, "Write the value itself.")
    fix = ""
    if isinstance(value, str):
        if choices := [choice for choice in keywords.get("enum", ()) if isinstance(choice, str)]:
            fix = suggest(value, choices)
            if closest(value, choices) and wanted == _KNOWN_WORD:
                fix = reworded(fix, f"{fix} {suggest('', choices)}")
        elif keywords.get("type") == "array":
            fix = f"Write a list in brackets: {quoted(f'[{value}]')}."
        elif keywords.get("type") == "object" and ":" in value:
            fix = "Put a space after each colon."
    if keywords.get("type") == "object" and not isinstance(value, Map | Seq):
        fix = fix or _how_to_key(_spelled(value), keywords)
    elif keywords.get("type") == "object" and isinstance(value, Seq):
        fix = f"Give each key a value, with no `-` or `[ ]`. {suggest('', keywords.get('properties', ()))}".rstrip()
    elif keywords.get("type") == "array" and isinstance(value, Map):
        fix = "Start each entry with `- `."
    elif isinstance(value, Seq) and ("x-names" in keywords or "enum" in keywords):
        fix = "Give just one, with no `-` or `[ ]`."
    elif wanted.startswith("a name that stands for") and isinstance(value, Map):
        fix = "Give it a name first: under `choose` if the player picks it, or else with `for_each` and `as`."
    elif wanted == "a selection" and isinstance(value, Seq):
        fix = "Write a step for each."
    elif wanted == "text" and isinstance(value, Map):
        fix = "Put text that holds a colon in quotes."
    return Diagnostic("error", "wrong-type", spot.place, f"{spot.label} must be {wanted}, not {given(value)}", fix)


def given(value: Value) -> str:
    """What a message calls a value of the wrong type."""
    return "a mapping" if isinstance(value, Map) else "a list" if isinstance(value, Seq) else quoted(_spelled(value))


def _how_to_key(value: str, keywords: Mapping[str, Any]) -> str:
    """The fix for a lone value where a mapping belongs."""
    if role := keywords.get("x-keys"):
        return f"Say which {role} it is for, as in {quoted(f'{{{role.upper()}: {value}}}')}."
    keys = suggest("", keywords.get("properties", ()))
    return keys and f"Put a key before it, as in {quoted(f'{{KEY: {value}}}')}. {keys}"


def _spelled(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def expected(keywords: Mapping[str, Any]) -> str:
    if "x-expects" in keywords:
        return str(keywords["x-expects"])
    if choices := keywords.get("enum", [keywords["const"]] if "const" in keywords else []):
        return " or ".join(f"`{_spelled(choice)}`" for choice in choices) if len(choices) <= 4 else _KNOWN_WORD
    types = keywords.get("type", [])
    return " or ".join(_TYPE_WORDS[name] for name in ([types] if isinstance(types, str) else types)) or "something else"
