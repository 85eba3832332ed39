"""Fits the schema of merged definitions to one pack's files, as they are written, for editors."""

import json
from typing import Any

from rulewright.api.data import Map
from rulewright.api.data import Path as Steps
from rulewright.api.language import Schema, schema
from rulewright.api.packs import Content, shipped_schema
from rulewright.api.rules import GAME_PARTS, roles_of_kinds

_SCALAR = {"type": ["string", "number", "boolean"]}
_ANY_VALUE = {
    "set": {"description": "Replaces the whole value."},
    "remove": {"description": "`true` deletes this altogether."},
}
_NUMBER_OPERATIONS = {
    "plus": {"description": "Adds to the value that it would otherwise have.", **_SCALAR},
    "minus": {"description": "Subtracts from the value that it would otherwise have.", **_SCALAR},
    "times": {"description": "Multiplies the value that it would otherwise have, rounding down.", **_SCALAR},
}
_PLACING = {
    "before": {"description": "With `add`: the entry to go before, by its name, one of its keys, or its number."},
    "after": {"description": "With `add`: the entry to go after, by its name, one of its keys, or its number."},
}


def pack_schema(content: Content, within: Steps | None = None) -> Schema:
    """Given a place in a file, it leaves out what is inside the sections that do not hold that place."""
    return _Fitter(content).whole(within)


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _mapping(properties: Schema, others: Schema | bool = False) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": others}


def _suggesting(ids: dict[str, str]) -> Schema:
    """Offers these ids and admits any other, since one may have been defined since the schema was written."""
    any_id = {"type": ["string", "integer"]}
    return {"anyOf": [{"enum": list(ids), "enumDescriptions": list(ids.values())}, any_id]} if ids else any_id


def _hints(definition: Map | None) -> Schema:
    """Offers a patch the names of the definition's own values."""
    values = definition.get("values") if definition else None
    if not isinstance(values, Map):
        return {}
    named = {name: {"description": f"It is now {values.text(name)}."} for name in values}
    return {"properties": {"values": {"properties": named}}}


class _Fitter:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.roles = roles_of_kinds(content)
        self.general: Schema = shipped_schema(schema.FILE)["$defs"]
        self.defs: Schema = {}
        self.shared: dict[str, str] = {}
        self.defs |= {name: self._fitted(entry) for name, entry in self.general.items()}

    def whole(self, within: Steps | None) -> Schema:
        kinds = [kind for kind, role in self.roles.items() if role in self.general]
        defined = {kind: self._section(kind, {}) for kind in kinds}
        patched = dict(defined)
        wanted = [kind for kind in kinds if within is None or kind in within[:2]]
        defined |= {kind: self._section(kind, _mapping({}, self._definition(kind))) for kind in wanted}
        if within is None or within[:1] == ("patch",):
            patched |= {kind: self._section(kind, self._patches(kind)) for kind in wanted}
        parts = {name: _ref(f"game.{name}") for name in GAME_PARTS}
        game = {"description": "The board, the teams, the order of play and the set-up."}
        defined["game"] = game | _mapping(parts)
        patched["game"] = game | _mapping({name: self._changed(part) for name, part in parts.items()})
        patch = {"description": "Changes to existing definitions: a kind, an id, then the fields.", **_mapping(patched)}
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": f"{self.content.main.name} definitions",
            **_mapping({**defined, "patch": patch}),
            "type": ["object", "null"],
            "$defs": self.defs,
        }

    def _section(self, kind: str, body: Schema) -> Schema:
        return {**body, "type": ["object", "null"], "description": self.general[self.roles[kind]]["description"]}

    def _definition(self, kind: str) -> Schema:
        """One that stands alone must be whole. One with a base, or that is only a base, may be any part."""
        role = self.roles[kind]
        whole, partial = (self._with_header(kind, shape) for shape in (self.defs[role], self._partial(self.defs[role])))
        self.defs[f"whole.{kind}"], self.defs[f"part.{kind}"] = whole, partial
        is_part = {"anyOf": [{"required": ["extends"]}, {"required": ["abstract"]}]}
        return {"if": is_part, "then": _ref(f"part.{kind}"), "else": _ref(f"whole.{kind}")}

    def _with_header(self, kind: str, shape: Schema) -> Schema:
        self.defs[f"bases.{kind}"] = _suggesting(dict.fromkeys(self.content.entries.get(kind, ()), ""))
        base = _ref(f"bases.{kind}")
        one_or_several = {"anyOf": [base, {"type": "array", "items": base}]}
        header = {
            "extends": {"description": "A definition that this one follows in all that it does not restate."}
            | one_or_several,
            "abstract": {"description": "It is only a base for others, and is not in the game.", **_SCALAR},
        }
        return {**shape, "properties": header | shape["properties"]}

    def _patches(self, kind: str) -> Schema:
        patch = self._shared(self._or_replaced(_ref(f"part.{kind}")))
        known = {name: patch | _hints(entry.merged) for name, entry in self.content.entries.get(kind, {}).items()}
        return _mapping(known, patch)

    def _of_role(self, role: str) -> dict[str, Map]:
        kinds = (live for kind, live in self.content.definitions.items() if self.roles.get(kind) == role)
        return {name: data for live in kinds for name, data in live.items()}

    def _names(self, role: str) -> Schema:
        if f"names.{role}" not in self.defs:
            self.defs[f"names.{role}"] = _suggesting(
                {name: data.text("name") for name, data in self._of_role(role).items()}
            )
        return _ref(f"names.{role}")

    def _fitted(self, general: Any) -> Any:
        """The same schema, with this pack's ids wherever it asks for one."""
        if not isinstance(general, dict):
            return general
        fitted = {key: self._fitted(value) for key, value in general.items() if not key.startswith("x-")}
        if "x-names" in general:
            return fitted | self._names(general["x-names"])
        if role := general.get("x-keys"):
            entry = fitted.pop("additionalProperties")
            keys = {name: self._keyed(role, name, data, entry) for name, data in self._of_role(role).items()}
            return fitted | self._shared(_mapping(keys, False if role == "stat" else entry))
        if "x-verbs" in general and "not" in general:
            words = {name.partition(".")[2]: entry for name, entry in self.general.items() if "." in name}
            verbs = {verb: {"description": words[verb]["description"]} for verb in general["x-verbs"] if verb in words}
            return _mapping(verbs) | {"minProperties": 1}
        return fitted

    def _keyed(self, role: str, name: str, data: Map, entry: Schema) -> Schema:
        title = data.text("name") or name
        if role != "stat":
            return entry | {"description": title}
        sort = data.text("is") or "number"
        names = self._names(sort) if sort in ("reach", "die") and "type" in entry else {}
        return entry | names | {"description": f"{title} (a {sort}). {data.text('notes')}".strip()}

    def _shared(self, shape: Schema) -> Schema:
        """A reference to the shape, which is then written only once."""
        name = self.shared.setdefault(json.dumps(shape), f"shared.{len(self.shared)}")
        self.defs[name] = shape
        return _ref(name)

    def _changed(self, field: Schema) -> Schema:
        """What may be written for a field that already has a value: a new value, a part of one, or an operation."""
        described = {"description": field["description"]} if "description" in field else {}
        shape = {key: value for key, value in field.items() if key != "description"}
        types = self._types(shape)
        if "object" in types:
            return described | self._shared(self._or_replaced(self._partial(shape)))
        operations = _mapping(_NUMBER_OPERATIONS | _ANY_VALUE)
        if "array" in types:
            listing = {
                "add": shape | {"description": "Entries to add to the list."},
                "remove": {"anyOf": [shape, {"const": True}], "description": "Entries to take from the list."},
            }
            operations = _mapping(_ANY_VALUE | listing | _PLACING) | {"patternProperties": {"^[0-9]+$": {}}}
        # The language server suggests values from under `anyOf`, and not from under `if`.
        return described | self._shared({"anyOf": [shape, self._shared(operations)]})

    def _or_replaced(self, shape: Schema) -> Schema:
        is_replaced = {"type": "object", "anyOf": [{"required": [key]} for key in _ANY_VALUE]}
        return {"if": self._shared(is_replaced), "then": self._shared({"properties": _ANY_VALUE}), "else": shape}

    def _partial(self, shape: Schema) -> Schema:
        """A mapping that merges into another needs no key, not even its verb. What is in a list must be whole."""
        partial = {key: value for key, value in shape.items() if key not in ("required", "minProperties")}
        if "$ref" in shape and "object" in self._types(shape):
            name = shape["$ref"].rpartition("/")[2]
            if f"partial.{name}" not in self.defs:
                self.defs[f"partial.{name}"] = {}
                self.defs[f"partial.{name}"] = self._partial(self.defs[name])
            partial |= _ref(f"partial.{name}")
        for branch in filter(shape.__contains__, ("then", "else")):
            partial[branch] = self._partial(shape[branch])
        if "minProperties" in shape:
            return partial | {"additionalProperties": True}
        if "properties" in shape:
            partial["properties"] = {key: self._changed(entry) for key, entry in shape["properties"].items()}
        if isinstance(shape.get("additionalProperties"), dict):
            partial["additionalProperties"] = self._changed(shape["additionalProperties"])
        return partial

    def _types(self, shape: Schema) -> set[str]:
        if "type" in shape:
            return {shape["type"]} if isinstance(shape["type"], str) else set(shape["type"])
        if "$ref" in shape:
            return self._types(self.defs[shape["$ref"].rpartition("/")[2]])
        if "type" in shape.get("if", ()):
            return self._types(shape["if"]) | self._types(shape.get("else", {}))
        return set()
