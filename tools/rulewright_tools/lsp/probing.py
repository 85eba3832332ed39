"""Asks the engine what may be named at the cursor, by having it read the definition until it meets the marker."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NoReturn

from rulewright.api.data import Place
from rulewright.api.language import RawValue, Scope
from rulewright.api.packs import Content
from rulewright.api.rules import GAME_PARTS, ROLES, TYPE_WORDS, Ref, Type, Variable, roles_of_kinds, unread_catalogue
from rulewright_tools.lsp.cursor import MARKER, Cursor

_OWN_AMOUNTS = {"turn": "the turn's number", "round": "the round's number", "option": "a dot, then an option's id"}


@dataclass
class Nameable(Exception):
    role: str = ""
    """Of the definitions that may be named."""
    names: dict[str, str] = field(default_factory=dict)
    """The other names that fit, each with what it stands for."""


class _Probe(Scope):
    marker_place: Place

    def ref(self, raw: RawValue, role: str) -> Ref:
        if MARKER in self.substituted(raw).text:
            ids = self.catalogue.ids(role)
            raise Nameable(role, {name: text for name, text in self._values().items() if text in ids})
        return super().ref(raw, role)

    def variable(self, raw: RawValue, *kinds: Type, optional: bool = False) -> Variable:
        if MARKER in raw.text:
            raise Nameable(names=self._variables(one for one in self.names.values() if one.type in kinds))
        return super().variable(raw, *kinds, optional=optional)

    def unknown(self, raw: RawValue, what: str, known: Iterable[str], fix: str = "") -> NoReturn:
        if MARKER in raw.text:
            raise Nameable(names=dict.fromkeys(known, what))
        super().unknown(raw, what, known, fix)

    def fail(self, code: str, at: Place, message: str, fix: str = "") -> NoReturn:
        if at != self.marker_place or MARKER not in message:
            super().fail(code, at, message, fix)
        if code == "unknown-name":
            raise Nameable(names=self._values() | self._variables(self.names.values()) | _OWN_AMOUNTS)
        flags = (one for one in self.names.values() if one.type == "flag" or one.optional)
        raise Nameable(names=self._values() | self._variables(flags))

    def _values(self) -> dict[str, str]:
        return {name: self.values.text(name) for name in self.values if MARKER not in self.values.text(name)}

    @staticmethod
    def _variables(variables: Iterable[Variable]) -> dict[str, str]:
        return {one.name: TYPE_WORDS.get(one.type, "") for one in variables}


def nameable_at(cursor: Cursor, content: Content) -> Nameable:
    """`content` has the cursor's marked text in place of its file."""
    kind, name = cursor.definition
    entry, role = content.entries.get(kind, {}).get(name), roles_of_kinds(content).get(kind, "")
    reads_as = GAME_PARTS.get(name) if role == "game" else ROLES.get(role)
    if entry is None or entry.merged is None or reads_as is None:
        return Nameable()
    # Readers count on the schema, which a half-typed definition has not passed, so they may fail in any way.
    with suppress(Exception):
        probe = _Probe(unread_catalogue(content), Ref(role, name), entry.merged)
        probe.marker_place = cursor.place
        try:
            reads_as(entry.place).load(name, kind, entry.merged, probe)
        except Nameable as found:
            return found
    return Nameable()
