"""Reads one changed definition against the rest of its game, which is far quicker than loading the game again."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from rulewright.api.data import Map, Path, Place, Plain, Seq, Value, scalar_text
from rulewright.api.errors import Problems
from rulewright.api.language import Catalogue, Entry, Node, RawValue, Reported, Scope
from rulewright.api.rules import ROLES, Definition, Ref, Rules, Type, Variable
from rulewright_tools.studio.design.sentences.shapes import entries, shape_checker

Fields = dict[str, Plain]
_HEADER = ("extends", "abstract")
_KEY_COLUMN = 2
# The latest name is the likeliest, but a trigger's `other` and the team are seldom what is meant.
_UNLIKELY = {"event": 1, "you": 2}


class Fault(NamedTuple):
    steps: Path
    is_key: bool
    message: str
    text: str = ""
    """A name that means nothing here. It may be one part of a dotted path."""
    known: tuple[str, ...] = ()
    """The ids that could take its place."""
    types: tuple[Type, ...] = ()
    """If a variable is wanted: of which types."""
    in_view: tuple[Variable, ...] = ()
    """Every variable that is in view, likeliest first."""


@dataclass
class Reading:
    definition: Definition | None = None
    """None if there is a fault."""
    faults: list[Fault] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)
    """By the line number that each value was given."""

    def fault_at(self, place: Place, message: str) -> Fault:
        return Fault(self.steps_to(place) or (), place.column == _KEY_COLUMN, message)

    def steps_to(self, place: Place) -> Path | None:
        return None if place.file else self.paths[place.line - 1]

    def node_at(self, steps: Path) -> Node | None:
        nodes = self.definition.find(Node) if self.definition else []
        return next((node for node in nodes if not node.stands_alone and self.steps_to(node.at) == steps), None)


class _NotingScope(Scope):
    """Keeps what would have fitted where a name does not."""

    reading: Reading

    def _in_view(self) -> tuple[Variable, ...]:
        latest_first = reversed(self.names.values())
        return tuple(sorted(latest_first, key=lambda one: _UNLIKELY.get(one.origin, 0)))

    def fail(self, code: str, at: Place, message: str, fix: str = "") -> NoReturn:
        self.reading.faults.append(self.reading.fault_at(at, message))
        raise Reported

    def unknown(self, raw: RawValue, what: str, known: Iterable[str], fix: str = "") -> NoReturn:
        fault = self.reading.fault_at(raw.at, f"the game has no such {what}")
        self.reading.faults.append(fault._replace(text=raw.text, known=tuple(known), in_view=self._in_view()))
        raise Reported

    def variable(self, raw: RawValue, *kinds: Type, optional: bool = False) -> Variable:
        faults = self.reading.faults
        before = len(faults)
        try:
            return super().variable(raw, *kinds, optional=optional)
        except Reported:
            if len(faults) > before:
                faults[-1] = faults[-1]._replace(text=raw.text, types=kinds, in_view=self._in_view())
            raise


class DefinitionReader:
    def __init__(self, rules: Rules, role: str, kind: str, name: str) -> None:
        self.rules, self.kind, self.ref = rules, kind, Ref(role, name)
        self.schema = entries()[role]

    def read(self, value: Fields) -> Reading:
        reading = Reading()
        data = _numbered({key: item for key, item in value.items() if key not in _HEADER}, (), reading.paths)
        assert isinstance(data, Map)
        if not shape_checker().fits(self.ref.role, data):
            reading.faults.append(Fault((), False, "that does not fit here"))
            return reading
        scope = _NotingScope(self._catalogue_with(data), self.ref, data)
        scope.reading, definition = reading, ROLES[self.ref.role](data.at)
        try:
            definition.load(self.ref.id, self.kind, data, scope)
        except Reported:
            reading.faults = reading.faults or [Fault((), False, "that does not fit here")]
            return reading
        reading.definition = definition
        return reading

    def including(self, definition: Definition) -> "DefinitionReader":
        """For a game that has this definition too. Its text may speak of it, so a new one needs that."""
        catalogue = self._catalogue_with(Map(definition.at))
        catalogue.mentions, catalogue.reading = self.rules.mentions, []
        rules = Rules(catalogue, {one.ref: one for one in (*self.rules, definition)})
        return DefinitionReader(rules, self.ref.role, self.kind, self.ref.id)

    def _catalogue_with(self, data: Map) -> Catalogue:
        """The game's own is shared with other requests, and so is never changed."""
        catalogue, (role, name) = copy(self.rules.catalogue), self.ref
        for key, held in vars(catalogue).items():
            if isinstance(held, dict | set):
                setattr(catalogue, key, copy(held))
        catalogue.entries[role] = {**catalogue.ids(role), name: Entry(self.kind, data, data.at)}
        catalogue.problems, catalogue.mentions, catalogue.reading = Problems(), [], [self.ref]
        catalogue.read = self.rules.__getitem__
        return catalogue


def _numbered(value: Plain, steps: Path, paths: list[Path]) -> Value:
    """A tree in which each value is on a line of its own, so that a place leads back to a field."""
    paths.append(steps)
    if not isinstance(value, dict | list):
        return value
    at = Place("", len(paths), 1)
    tree = Map(at) if isinstance(value, dict) else Seq(at)
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        spot = ("", len(paths), _KEY_COLUMN - 1, len(paths), 0, scalar_text(item))
        inner = _numbered(item, (*steps, key), paths)
        if isinstance(tree, Map):
            tree.put(str(key), inner, spot)
        else:
            tree.put(inner, spot)
    return tree
