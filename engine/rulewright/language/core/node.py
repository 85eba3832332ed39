"""How a word is declared. Reading, the schema, forms and the reference all come from its fields."""

from collections.abc import Callable, Iterable, Iterator
from inspect import cleandoc
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from rulewright.caching import cached_on_owner
from rulewright.language.core.catalogue import Reported
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.names import Variable
from rulewright.language.core.readers import Reader, Schema, by_type, mapping_in
from rulewright.language.core.scope import RawValue, Scope
from rulewright.packs.problems import Problems
from rulewright.packs.reading import parse_yaml
from rulewright.packs.tree import UNREADABLE, Map, Place, to_plain

REQUIRED = object()


class Part(NamedTuple):
    reader: Reader[Any]
    meaning: str
    default: object
    key: str


def part(reader: Reader[Any], meaning: str, default: object = REQUIRED, key: str = "") -> Any:
    """Declares a field. Its key in YAML is its name, less a trailing underscore."""
    return Part(reader, meaning, default, key)


class Node:
    """A mapping with known keys. Fields are read in the order in which they are declared."""

    # A slot keeps what is no field out of `vars`.
    __slots__ = ("__dict__", "_cached")

    parts: ClassVar[dict[str, Part]] = {}
    stands_alone: ClassVar[bool] = False
    """A definition, which is no part of the nodes that refer to it."""
    at: Place

    def __init_subclass__(cls) -> None:
        parts: dict[str, Part] = {}
        for base in reversed(cls.__bases__):
            parts.update(getattr(base, "parts", {}))
        for name, value in list(vars(cls).items()):
            if isinstance(value, Part):
                parts[name] = value._replace(key=value.key or name.rstrip("_"))
                setattr(cls, name, None if value.default is REQUIRED else value.default)
        last = getattr(cls, "read_last", ())
        cls.parts = dict(sorted(parts.items(), key=lambda item: item[0] in last))

    def __init__(self, at: Place, **fields: object) -> None:
        self.at = at
        vars(self).update(fields)

    def __copy__(self) -> Self:
        """Without what is cached, since a copy is made to be changed."""
        return type(self)(**vars(self))

    @classmethod
    def read(cls, data: Map, scope: Scope) -> Self:
        node = cls(data.at)
        node.fill(data, scope)
        return node

    def fill(self, data: Map, scope: Scope) -> None:
        scope.count_words(1, data.at)
        failed = False
        for name, field in self.parts.items():
            if field.key in data:
                try:
                    if data[field.key] is None:
                        raise Reported  # by the schema
                    inner = self.scope_for(name, scope, failed)
                    if inner is not None:
                        setattr(self, name, field.reader.read(RawValue(data, field.key, data[field.key]), inner))
                except Reported:
                    failed = True
        if failed or UNREADABLE in data:
            self.give_up(data, scope)
            raise Reported
        self.complete(data, scope)

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        """The scope in which to read a field, or None to leave it unread. `failed`: an earlier field has an error."""
        return scope

    def complete(self, data: Map, scope: Scope) -> None:
        """Check the fields against each other, and fill in what follows from them."""

    def give_up(self, data: Map, scope: Scope) -> None:
        """Declare the names that later words will use, so that one error is not reported again at each use."""

    @classmethod
    def schema(cls) -> Schema:
        required = [field.key for field in cls.parts.values() if field.default is REQUIRED]
        return {
            "description": " ".join(cleandoc(cls.__doc__ or "").split()),
            "type": "object",
            "properties": {
                field.key: {"description": field.meaning, **field.reader.schema} for field in cls.parts.values()
            },
            **({"required": required} if required else {}),
            "additionalProperties": False,
        }

    def given_fields(self) -> set[str]:
        """The names of those that are not at their defaults."""
        return {name for name, field in self.parts.items() if getattr(self, name) != field.default}

    def walk(self) -> list[object]:
        """This node and everything inside it: nodes, variables and plain values."""
        found: list[object] = [self]
        _walk(vars(self).values(), found)
        return found

    def facts(self) -> Facts:
        """What it does itself, apart from what the nodes in its fields do."""
        return NO_FACTS

    def all_facts(self, but: object = None) -> Facts:
        """Its own and those of its fields, leaving out the field that holds `but`. Ask once it has been read."""
        return self._summed_facts(but)

    @cached_on_owner
    def _summed_facts(self, but: object) -> Facts:
        inner = (node.all_facts() for node in _nodes_in(vars(self).values()) if node is not but)
        return Facts.sum([self.facts(), *inner])

    def variables(self) -> set[Variable]:
        return {found for found in self.walk() if isinstance(found, Variable)}

    def find(self, wanted: "type[N]") -> "list[N]":
        return [found for found in self.walk() if isinstance(found, wanted)]


def _walk(values: Iterable[object], found: list[object]) -> None:
    for value in values:
        if type(value) is tuple:
            _walk(value, found)
        elif type(value) is dict:
            _walk(value.values(), found)
        else:
            found.append(value)
            if isinstance(value, Node) and not value.stands_alone:
                _walk(vars(value).values(), found)


def _nodes_in(values: Iterable[object]) -> Iterator[Node]:
    for value in values:
        if type(value) is tuple or type(value) is dict:
            yield from _nodes_in(value.values() if type(value) is dict else value)
        elif isinstance(value, Node) and not value.stands_alone:
            yield value


N = TypeVar("N", bound=Node)

SHARED: dict[str, Callable[[], Schema]] = {}
"""The schemas that others point to, by name."""


def shared(name: str, schema: Callable[[], Schema]) -> Schema:
    SHARED[name] = schema
    return {"$ref": f"#/$defs/{name}"}


NESTED: dict[str, type[Node]] = {}


def nested(cls: type[N], name: str) -> Reader[N]:
    NESTED[name] = cls
    return Reader(shared(name, cls.schema), lambda raw, scope: cls.read(mapping_in(raw), scope))


class Word(Node):
    """A node that starts with a verb. Its docstring and example are its entry in the reference."""

    verb: ClassVar[str] = ""
    example: ClassVar[str] = ""
    entry: ClassVar[str] = ""
    """Its name in the schema."""

    def facts(self) -> Facts:
        """Every word declares its own, if only as `NO_FACTS`."""
        raise NotImplementedError

    @classmethod
    def schema(cls) -> Schema:
        return {**super().schema(), "examples": [to_plain(parse_yaml(cls.example, "", Problems()))]}

    @classmethod
    def read(cls, data: Map, scope: Scope) -> Self:
        outer, scope.word = scope.word, cls.verb
        scope.depth += 1
        scope.catalogue.open_words += 1
        try:
            scope.reach_depth(scope.depth, data.at)
            return super().read(data, scope)
        finally:
            scope.word = outer
            scope.depth -= 1
            scope.catalogue.open_words -= 1


W = TypeVar("W", bound=Word)


class Family(Reader[W], Generic[W]):
    """The words that may stand in one kind of place. A mapping's verb picks the word; a scalar is a shorthand."""

    def __init__(self, name: str, expected: str, meaning: str, scalars: list[str], advice: str = "") -> None:
        """`advice` is for an author who writes a word that is not of this family."""
        self.advice = advice
        super().__init__({**shared(name, self._schema), "x-family": name}, self._read)
        self.name, self.expected, self.meaning, self.scalars = name, expected, meaning, scalars
        self.words: dict[str, type[W]] = {}
        self.bare: dict[str, type[W]] = {}
        self.read_scalar: Callable[[RawValue, Scope], W] = self._read_bare

    def word(self, cls: type[N]) -> type[N]:
        """Decorates a class to make it a word of this family."""
        assert issubclass(cls, Word)
        (self.words if cls.parts else self.bare)[cls.verb] = cast(type[W], cls)
        self.words = dict(sorted(self.words.items()))  # so that the schema never depends on the order of imports
        cls.entry = f"{self.name}.{cls.verb}"
        if cls.parts:
            shared(cls.entry, cls.schema)
        return cls

    def admit(self, other: "Family[Any]") -> None:
        """Let the words of another family stand here too."""
        self.words = dict(sorted((self.words | other.words).items()))
        self.bare |= other.bare

    def shorthand(self, read: Callable[[RawValue, Scope], W]) -> Callable[[RawValue, Scope], W]:
        self.read_scalar = read
        return read

    def _read(self, raw: RawValue, scope: Scope) -> W:
        data = raw.value
        if data is None:
            raise Reported  # by the schema
        if not isinstance(data, Map):
            return self.read_scalar(raw, scope)
        return next(word for verb, word in self.words.items() if verb in data).read(data, scope)

    def _read_bare(self, raw: RawValue, scope: Scope) -> W:
        word = self.bare[raw.text](raw.at)
        word.complete(Map(raw.at), scope)
        return word

    def _schema(self) -> Schema:
        verbs = [*self.words, *self.bare]
        unknown: Schema = {"x-verbs": verbs, "x-expects": self.expected}
        if self.bare:
            unknown["x-bare"] = [*self.bare]
        if self.advice:
            unknown["x-advice"] = self.advice
        chain: Schema = {**unknown, "not": {}}
        for verb, word in reversed(self.words.items()):
            chain = {"if": {"required": [verb]}, "then": {"$ref": f"#/$defs/{word.entry}"}, "else": chain}
        scalar = (
            {"type": self.scalars, "x-expects": self.expected} if self.scalars else {**unknown, "enum": [*self.bare]}
        )
        return {"description": self.meaning, **by_type("object", chain, scalar)}
