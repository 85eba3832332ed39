"""What a JSON Schema allows at one place in a file."""

from collections.abc import Iterator

from rulewright.api.data import Map, Seq, Value
from rulewright.api.data import Path as Steps
from rulewright.api.language import Schema


class Shapes:
    """The parts of a schema that apply to one value."""

    def __init__(self, root: Schema, value: Value, parts: list[Schema] | None = None) -> None:
        self._root, self.value = root, value
        self._parts = [root] if parts is None else parts

    def at(self, steps: Steps) -> "Shapes":
        shapes = self
        for step in steps:
            shapes = shapes._inner(step)
        return shapes

    def holding(self, value: Value) -> "Shapes":
        """The same place, with another value in it."""
        return Shapes(self._root, value, self._parts)

    def keys(self) -> dict[str, str]:
        """Each with its meaning."""
        keys = (key for part in self._flat() for key in part.get("properties", ()))
        return {key: self._inner(key).meaning for key in keys}

    def words(self) -> dict[str, str]:
        """The scalars that are listed for it, each with its meaning if it has one."""
        words: dict[str, str] = {}
        for part in self._flat():
            listed = [word for word in part.get("enum") or part.get("examples") or () if isinstance(word, str)]
            words |= dict(zip(listed, part.get("enumDescriptions") or [""] * len(listed), strict=True))
            if part.get("type") in ("boolean", ["boolean", "string"]):
                words |= {"true": "", "false": ""}
        return words

    @property
    def meaning(self) -> str:
        parts = (*self._parts, *self._flat())
        return next((str(part["description"]) for part in parts if "description" in part), "")

    def word_started_by(self, key: str) -> Schema | None:
        """The schema of the word whose verb this key is."""
        words = (part for part in self._flat() if "examples" in part and "description" in part)
        return next((word for word in words if key in word.get("required", ()) and _verb(word) == key), None)

    def _inner(self, step: str | int) -> "Shapes":
        value: Value = None
        if isinstance(step, int):
            inner = [part.get("items") for part in self._flat()]
            value = self.value[step] if isinstance(self.value, Seq) and step < len(self.value) else None
        else:
            inner = [part.get("properties", {}).get(step, part.get("additionalProperties")) for part in self._flat()]
            value = self.value.get(step) if isinstance(self.value, Map) else None
        return Shapes(self._root, value, [part for part in inner if isinstance(part, dict)])

    def _flat(self) -> Iterator[Schema]:
        waiting = self._parts[::-1]
        while waiting:
            part = waiting.pop()
            yield part
            waiting += reversed(part.get("anyOf", ()))
            if "$ref" in part:
                waiting.append(self._target(part))
            if "if" in part:
                waiting.append(part.get("then" if self._holds(part["if"]) else "else", {}))

    def _holds(self, test: Schema) -> bool:
        """For the few keywords that our schemas have under `if`."""
        if "$ref" in test:
            return self._holds(self._target(test))
        own_type = "object" if isinstance(self.value, Map) else "array" if isinstance(self.value, Seq) else "string"
        return (
            test.get("type", own_type) == own_type
            and all(isinstance(self.value, Map) and key in self.value for key in test.get("required", ()))
            and any(map(self._holds, test["anyOf"]) if "anyOf" in test else [True])
        )

    def _target(self, part: Schema) -> Schema:
        target: Schema = self._root["$defs"][part["$ref"].rpartition("/")[2]]
        return target


def _verb(word: Schema) -> str:
    example = word["examples"][0]
    return str(next(iter(example))) if isinstance(example, dict) else ""
