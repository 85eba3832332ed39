"""Fits the schema of merged definitions to one pack's files, as they are written, for editors."""

from typing import Any

from rulewright.language import schema
from rulewright.language.game import GAME_PARTS
from rulewright.language.reading import roles_of_kinds
from rulewright.packs.content import Content
from rulewright.packs.shape import shipped_schema

Schema = dict[str, Any]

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


def pack_schema(content: Content) -> Schema:
    return _Fitter(content).whole()


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _mapping(properties: Schema, others: Schema | bool = False) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": others}


def _suggesting(ids: dict[str, str]) -> Schema:
    """Offers these ids and admits any other, since one may have been defined since the schema was written."""
    any_id = {"type": ["string", "integer"]}
    return {"anyOf": [{"enum": list(ids), "enumDescriptions": list(ids.values())}, any_id]} if ids else any_id


class _Fitter:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.roles = roles_of_kinds(content)
        self.general: Schema = shipped_schema(schema.FILE)["$defs"]
        self.defs: Schema = {}
        self.defs |= {name: self._fitted(entry) for name, entry in self.general.items()}

    def whole(self) -> Schema:
        kinds = [kind for kind, role in self.roles.items() if role in self.general]
        defined = {kind: self._section(kind, _mapping({}, self._definition(kind))) for kind in kinds}
        patched = {kind: self._section(kind, self._patches(kind)) for kind in kinds}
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
        one_or_several = {"if": {"type": "array"}, "then": {"items": base}, "else": base}
        header = {
            "extends": {"description": "A definition that this one follows in all that it does not restate."}
            | one_or_several,
            "abstract": {"description": "It is only a base for others, and is not in the game.", **_SCALAR},
        }
        return {**shape, "properties": header | shape["properties"]}

    def _patches(self, kind: str) -> Schema:
        self.defs[f"patch.{kind}"] = self._or_replaced(_ref(f"part.{kind}"))
        patch = _ref(f"patch.{kind}")
        return _mapping(dict.fromkeys(self.content.entries.get(kind, ()), patch), patch)

    def _ids(self, role: str) -> dict[str, str]:
        """Each with its name."""
        kinds = (live for kind, live in self.content.definitions.items() if self.roles.get(kind) == role)
        return {name: data.text("name") or name for live in kinds for name, data in live.items()}

    def _names(self, role: str) -> Schema:
        if f"names.{role}" not in self.defs:
            self.defs[f"names.{role}"] = _suggesting(self._ids(role))
        return _ref(f"names.{role}")

    def _fitted(self, general: Any) -> Any:
        """The same schema, with this pack's ids wherever it asks for one."""
        if not isinstance(general, dict):
            return general
        fitted = {key: self._fitted(value) for key, value in general.items() if not key.startswith("x-")}
        if "x-names" in general:
            fitted |= self._names(general["x-names"])
        if role := general.get("x-keys"):
            entry = fitted["additionalProperties"]
            fitted["properties"] = {
                name: self._keyed(role, name, title, entry) for name, title in self._ids(role).items()
            }
            fitted["additionalProperties"] = False if role == "stat" else entry
        if "x-verbs" in general and "not" in general:
            words = {name.partition(".")[2]: entry for name, entry in self.general.items() if "." in name}
            verbs = [verb for verb in general["x-verbs"] if verb in words]
            fitted = _mapping({verb: {"description": words[verb]["description"]} for verb in verbs}) | {
                "minProperties": 1
            }
        return fitted

    def _keyed(self, role: str, name: str, title: str, entry: Schema) -> Schema:
        if role != "stat":
            return {**entry, "description": title}
        stat = next(
            live[name]
            for kind, live in self.content.definitions.items()
            if name in live and self.roles.get(kind) == role
        )
        sort = stat.text("is") or "number"
        names = self._names("reach") if sort == "reach" and "type" in entry else {}
        return {**entry, **names, "description": f"{title} (a {sort}). {stat.text('notes')}".strip()}

    def _changed(self, shape: Schema) -> Schema:
        """What may be written for a field that already has a value: a new value, a part of one, or an operation."""
        described = {"description": shape["description"]} if "description" in shape else {}
        types = self._types(shape)
        if "object" in types:
            return described | self._or_replaced(self._partial(shape))
        operations = _mapping(_NUMBER_OPERATIONS | _ANY_VALUE)
        if "array" in types:
            listing = {
                "add": {"if": {"type": "array"}, "then": shape, "description": "Entries to add to the list."},
                "remove": {"if": {"type": "array"}, "then": shape, "description": "Entries to take from the list."},
            }
            operations = _mapping(_ANY_VALUE | listing | _PLACING) | {"patternProperties": {"^[0-9]+$": {}}}
        return described | {"if": {"type": "object"}, "then": operations, "else": shape}

    def _or_replaced(self, shape: Schema) -> Schema:
        is_replaced = {"type": "object", "anyOf": [{"required": [key]} for key in _ANY_VALUE]}
        return {"if": is_replaced, "then": {"properties": _ANY_VALUE}, "else": shape}

    def _partial(self, shape: Schema) -> Schema:
        """A mapping that merges into another needs no key, not even its verb. Lists are replaced, so stay as they are."""
        partial = {key: value for key, value in shape.items() if key not in ("required", "minProperties")}
        if "$ref" in shape and "object" in self._types(shape):
            name = shape["$ref"].rpartition("/")[2]
            if f"partial.{name}" not in self.defs:
                self.defs[f"partial.{name}"] = {}
                self.defs[f"partial.{name}"] = self._partial(self.defs[name])
            partial |= _ref(f"partial.{name}")
        for branch in shape.keys() & {"then", "else"}:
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
