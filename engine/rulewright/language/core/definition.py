"""What every definition has."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar, cast

from rulewright.caching import cached_on_owner
from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import figure, titled
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import NAME, RAW, TEXT, Reader, expects, keyed, listed, ref
from rulewright.language.core.scope import RESERVED, RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.packs import icons, literals
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Place

T = TypeVar("T")

_FILE = "the name of a PNG, JPEG or SVG file"
_FILE_OR_PATH = f"^(?:{icons.PATH_DATA}|{icons.PICTURE_FILE})$"
_PLAIN = (str, int, type(None), Place, Ref, Variable)
ICON = Reader(
    expects(f"{_FILE}, or SVG path data", "string", pattern=_FILE_OR_PATH, maxLength=icons.LONGEST_PATH), TEXT.read
)
ART = Reader(expects(_FILE, "string", pattern=f"^(?:{icons.PICTURE_FILE})?$", maxLength=1000), TEXT.read)


def _read_value(raw: RawValue, scope: Scope) -> str | int | bool:
    if raw.key in RESERVED:
        scope.fail("name-taken", raw.raw_key().at, f"{quoted(raw.key)} is a word of the language", "Rename it.")
    number = literals.whole(raw.value)
    if number is not None and abs(number) > literals.LARGEST:
        scope.fail("out-of-range", raw.at, f"{quoted(raw.text)} is beyond {literals.LARGEST:,}, the largest number")
    assert isinstance(raw.value, str | int)
    return raw.value


class Definition(Node):
    """Each is listed by id under its kind. It may also have `extends` and `abstract`, which packs resolve first."""

    __slots__ = ("written",)
    written: Map

    stands_alone = True
    role: ClassVar[str]
    id: str
    kind: str
    """The top-level key that it is listed under."""
    plural: str = ""
    """For the roles that can give one."""

    name: str = part(TEXT, "What players call it. Left out, it is made from the id.", "")
    flavor: str = part(TEXT, "A line of colour, printed apart from the rules.", "")
    text: str = part(TEXT, "Your own wording of its rule, printed in place of ours once it is approved.", "")
    notes: str = part(TEXT, "Advice or an explanation for readers. It has no effect on play.", "")
    rulings: Mapping[str, str] = part(
        keyed(TEXT), "Choices made where the original rules are unclear, each under the field that it is about.", {}
    )
    values: Mapping[str, str | int | bool] = part(
        keyed(Reader(RAW.schema, _read_value)), "Named numbers, ranges, flags and ids, for the rest to refer to.", {}
    )

    @property
    def ref(self) -> Ref:
        return Ref(self.role, self.id)

    def open(self, scope: Scope) -> None:
        """Bring the names that this kind of definition may use into view."""

    def load(self, name: str, kind: str, data: Map, scope: Scope) -> None:
        self.id, self.kind, self.written = name, kind, data
        self.name = titled(name)
        self.open(scope)
        self.fill(data, scope)

    @cached_on_owner
    def by_class(self) -> dict[type, list[object]]:
        """The nodes and look-ups in it. Ask only when it has been read."""
        found: dict[type, list[object]] = {}
        for thing in self.walk():
            if not isinstance(thing, _PLAIN):
                found.setdefault(type(thing), []).append(thing)
        return found

    def every(self, wanted: type[T]) -> list[T]:
        by_class = self.by_class()
        if not wanted.__subclasses__():
            return cast(list[T], by_class.get(wanted, [])[:])
        return cast(list[T], [one for cls, found in by_class.items() if issubclass(cls, wanted) for one in found])

    def describe(self, voice: Voice) -> list[Statement]:
        """What it does in play."""
        raise NotImplementedError

    def describe_values(self, voice: Voice) -> list[Statement]:
        """Those of its `values` that other rules read, and that its own text would therefore not show."""
        remarks: list[Statement] = []
        for key in voice.usage.values_read(self.ref):
            number = literals.whole(self.values[key])
            if number is None:
                remarks.append(Remark(f"{voice.usage.label(key)}: {self.describe_value_of(voice, key)}"))
            elif key not in voice.rules.catalogue.ids("stat"):
                is_named_bare = self.role == "terrain" or self.ref in voice.rules.catalogue.needs.cards
                remarks.append(Remark(f"{voice.usage.label(key)}{' number' * (not is_named_bare)}: {figure(number)}"))
            elif number and not (voice.is_brief and key == voice.usage.budget):
                remarks.append(Remark(f"worth {voice.unit(key).counted(figure(number))}"))
        return remarks

    def describe_value_of(self, voice: Voice, key: str) -> str:
        value = str(self.values[key])
        named = [Ref(role, value) for role in ("term", "stat") if value in voice.rules.catalogue.ids(role)]
        return voice.links(named[:1]) or literal(value)


class Pictured(Definition):
    """A definition that can have pictures."""

    icon: str = part(ICON, "Its emblem: a picture file of this pack, or SVG path data on a 24 by 24 box.", "")
    art: str = part(ART, "Its illustration, for its card and the book: a picture file of this pack.", "")


class Component(Pictured):
    """A definition that players see as a thing of its own, as on a card."""

    tags: tuple[str, ...] = part(listed(NAME), "Labels by which rules can speak of several definitions at once.", ())
    details: Mapping[str, str] = part(keyed(TEXT), "Lines for its card, each under a label. Play ignores them.", {})
    faction: Ref | None = part(ref("faction"), "The faction that it belongs to.", None)
