"""What is in view while one part of a definition is read."""

import re
from collections.abc import Collection, Iterable
from copy import copy
from typing import NamedTuple, NoReturn, TypeVar

from rulewright.english.wording import series
from rulewright.language.core.catalogue import Catalogue, Reported
from rulewright.language.core.names import TYPE_WORDS, Mention, Origin, Ref, Type, Variable
from rulewright.language.guesses.hints import advice_on
from rulewright.language.guesses.table import our_name
from rulewright.packs.problems import (
    DefiniteFix,
    Replacement,
    closest,
    definite,
    did_you_mean,
    quoted,
    reworded,
    suggest,
    where,
)
from rulewright.packs.tree import UNREADABLE, Map, Place, Seq, Value, walk

T = TypeVar("T")

MOST_WORDS = 20_000  # in one definition, with its procedures and included steps written out
DEEPEST_WORD = 30  # likewise written out; reading, lowering and describing all recurse this far
RESERVED = frozenset(("self", "you", "option", "paid", "turn", "round", "it", "this"))
_QUOTED = re.compile("`[^`]*`")
_TEAM = re.compile(r"(?:team|player)?[_ ]?(\d)")
_CELL = re.compile("[a-z]{1,2}[0-9]{1,2}")
_SIDES = frozenset(("any", "enemy", "friendly", "ally", "other"))


class RawValue:
    """A value, by where it sits. Its place is worked out only if someone asks."""

    __slots__ = ("holder", "key", "value")

    def __init__(self, holder: Map | Seq, key: str | int, value: Value) -> None:
        self.holder, self.key, self.value = holder, key, value

    @property
    def at(self) -> Place:
        return self.holder.place(str(self.key)) if isinstance(self.holder, Map) else self.holder.place(int(self.key))

    @property
    def text(self) -> str:
        """A scalar as it was typed."""
        if isinstance(self.value, str):
            return self.value
        return self.holder.text(str(self.key)) if isinstance(self.holder, Map) else self.holder.text(int(self.key))

    def entries(self) -> list["RawValue"]:
        """A mapping's values, a list's entries, or a lone value as a list of one."""
        value = self.value
        if isinstance(value, Map):
            return [RawValue(value, key, item) for key, item in value.items()]
        return [RawValue(value, index, item) for index, item in enumerate(value)] if isinstance(value, Seq) else [self]

    def raw_key(self) -> "RawValue":
        """The key of this value, as a value itself."""
        assert isinstance(self.holder, Map)
        return RawValue(Map(self.holder.key_place(str(self.key))), "", str(self.key))


class StatAmount(NamedTuple):
    key: str
    """What is done with it, such as `lose` or `plus`."""
    stat: str
    amount: object


class Scope:
    def __init__(self, catalogue: Catalogue, owner: Ref, data: Map, lost: Collection[str | Place] = ()) -> None:
        """`lost` has the quoted words and the places of the parts that failed the schema, and `UNREADABLE` if one
        of those could have declared any name."""
        self.catalogue = catalogue
        self.lost = lost
        self.owner = owner
        self.data = data
        values = data.get("values")
        self.values = values if isinstance(values, Map) else Map()
        self.names: dict[str, Variable] = {}
        self.lapsed: frozenset[str] = frozenset()
        """Names that an earlier step of the flow gave."""
        self.word = ""
        self.depth = 0
        self.may_roll = False
        self.outcomes: tuple[str, ...] | None = None
        self.including: tuple[str, ...] = ()
        self.choice: Variable | None = None
        self.words = [0]  # shared with every inner scope
        self.amounts: list[StatAmount] = []  # likewise; they can be checked even if the definition has an error

    def inner(self) -> "Scope":
        scope = copy(self)
        scope.names = dict(self.names)
        return scope

    def fail(self, code: str, at: Place, message: str, fix: str = "") -> NoReturn:
        words = (*_QUOTED.findall(message), UNREADABLE) if code == "unknown-name" else ()
        if any(part in self.lost for part in (at, *words)):
            raise Reported  # it may only follow from an error that has been told
        if any(quoted(name) in words for name in self.lapsed):
            fix = (
                "In the flow and in a phase, a name lasts only for its own step. "
                "Put these steps in one of the `procedures` and `run` it, or `set` a stat that is `of: game`."
            )
        self.catalogue.problems.error(code, at, message, reworded(fix, self._with_cause(at, fix)))
        raise Reported

    def _with_cause(self, at: Place, fix: str) -> str:
        """For a line of an earlier pack, which its reader did not write, adds the heir or the patch at fault."""
        content, name = self.catalogue.content, self.owner.id
        owner = self.catalogue.ids(self.owner.role).get(name)
        entry = content.entries.get(owner.kind, {}).get(name) if owner else None
        if entry is None:
            return fix
        later = content.packs[content.packs.index(content.pack_at(at)) + 1 :]
        if entry.bases and content.pack_at(entry.place) in later:
            return (
                f"{quoted(name)}, at {where(entry.place)}, inherits this line. "
                f"It may lack a value, a field or another base that the line needs. {fix}"
            ).strip()
        patches = [where(patch.place) for patch in entry.patches if content.pack(patch.pack) in later]
        return f"{fix} The cause may be the patch at {series(patches)}.".strip() if patches else fix

    def unknown(self, raw: RawValue, what: str, known: Iterable[str], fix: str = "") -> NoReturn:
        if self.catalogue.incomplete:
            raise Reported
        fix = self.catalogue.content.why_absent(raw.text) or fix or advice_on(what, raw.text, self.catalogue.entries)
        fix = fix or self.suggest(raw.text, known)
        if isinstance(fix, DefiniteFix) and self._is_beside(fix.replacement.new, raw):
            fix = str(fix)  # with no edit, which might give one key twice
        if what == "reach" and raw.key == "within" and raw.text in self.catalogue.ids("stat"):
            fix = did_you_mean(raw.text, f"self.{raw.text}")
        if raw.key == "clear" and raw.text in self.catalogue.tags("status"):
            tagged = f"{{tagged: {raw.text}}}"
            fix = definite(f"Write `{tagged}`, since that is a tag.", Replacement(raw.text, tagged))
        self.fail("unknown-name", raw.at, f"there is no {what} called {quoted(raw.text)}", fix)

    def _is_beside(self, key: str, raw: RawValue) -> bool:
        """Whether `raw` is a key of a mapping that gets `key` from the same file."""
        mappings = (part for _, part in walk(self.data) if isinstance(part, Map) and key in part and raw.text in part)
        return any(one.key_place(raw.text) == raw.at and one.key_place(key).file == raw.at.file for one in mappings)

    def suggest(self, word: str, known: Iterable[str]) -> str:
        """A fix for an unknown name, which may be a word from another game."""
        names = list(known)
        ours = our_name(word, names, self.catalogue.entries)
        return did_you_mean(word, ours) if ours else suggest(word, names)

    def count_words(self, count: int, at: Place) -> None:
        if self.words[0] > MOST_WORDS:
            raise Reported
        self.words[0] += count
        if self.words[0] > MOST_WORDS:
            message = f"written out in full, this definition has more than {MOST_WORDS:,} words"
            self.fail("too-large", at, message, "Use `repeat` or `for_each` in place of copies.")

    def reach_depth(self, depth: int, at: Place) -> None:
        depths = self.catalogue.depths
        depths[self.owner] = max(depth, depths.get(self.owner, 0))
        if max(depth, self.catalogue.open_words) > DEEPEST_WORD:
            message = f"with the procedures written out, words are nested more than {DEEPEST_WORD} deep here"
            self.fail("too-deep", at, message, "Put steps one after another, and not one inside another.")

    def implicit(self, name: str, kind: Type, origin: Origin) -> Variable:
        """Bring one of the language's own names into view."""
        variable = self.names[name] = Variable(name, kind, origin)
        return variable

    def declare(self, raw: RawValue, kind: Type, origin: Origin, about: object = None) -> Variable:
        name = raw.text
        if name in self.names or name in self.values or name in RESERVED:
            self.fail("name-taken", raw.at, f"{quoted(name)} already means something here", "Pick another name.")
        if name in _SIDES:  # its uses are still understood, so reading goes on
            fix = f"It is a side. Call this one `the_{name}`, here and wherever it is used."
            self.catalogue.problems.error("name-taken", raw.at, f"{quoted(name)} already means something here", fix)
        variable = self.names[name] = Variable(name, kind, origin, about)
        return variable

    def variable(self, raw: RawValue, *kinds: Type, optional: bool = False) -> Variable:
        variable = self.names.get(raw.text)
        wanted = " or ".join(TYPE_WORDS[kind] for kind in kinds[:2])
        if variable is None:
            fix = self._how_to_name(raw, kinds)
            self.fail("unknown-name", raw.at, f"{quoted(raw.text)} does not name {wanted} here", fix)
        if variable.type == "unknown":
            raise Reported
        if variable.type not in kinds:
            there = f"{{pieces: any, within: {{range: 0}}, from: {raw.text}}}"
            fix = f"For the piece on it, write `{there}`."
            if self.word == "give":
                fix += f" To leave the status on the cell, write `at: {raw.text}`, and make it `held_by: area`."
            fix *= variable.type == "cell" and "set" in kinds
            self.fail("wrong-type", raw.at, f"{quoted(raw.text)} is {TYPE_WORDS[variable.type]}, and not {wanted}", fix)
        if variable.optional and variable.type == "piece" and not optional:
            fix = f"Use it as `who`, or inside `for_each: {variable.name}`."
            self.fail("wrong-type", raw.at, f"{quoted(raw.text)} is optional, so there may be no such piece", fix)
        return variable

    def _how_to_name(self, raw: RawValue, kinds: tuple[Type, ...]) -> str:
        word, known = raw.text, [name for name, other in self.names.items() if other.type in kinds]
        holds = self.owner.role in ("status", "terrain", "piece")
        if holds and "piece" in kinds and (advice := self._who_is_who(word)):
            return advice
        if likely := our_name(word, known, self.catalogue.entries):
            return did_you_mean(word, likely)
        if side := word if word in _SIDES else our_name(word, _SIDES, {}):
            pieces = f"{{pieces: {side}}}"
            return f"That is a side. Select its pieces with `{pieces}`, or test for one with `{{exists: {pieces}}}`."
        if word in self.catalogue.ids("status") or (word == "this" and self.owner.role == "status"):
            fix = f"That is a status. To end it, write `clear: {word}`."
            return definite(fix, Replacement("remove", "clear", raw.raw_key().at) if raw.key == "remove" else None)
        if "cell" in kinds and (word in self.catalogue.ids("region") or _CELL.fullmatch(word)):
            region = word if word in self.catalogue.ids("region") else "REGION"
            visit = f"{{for_one: {{cells: empty, inside: {region}}}, as: spot, do: [...]}}"
            return f"A rule finds a fixed cell through one of the `regions`, as in `{visit}`."
        sides = self.catalogue.peek(Ref("game", "teams"), "sides")
        if "team" in kinds and isinstance(sides, Map) and word in sides:
            return f"Select its teams with `{{teams: any, where: {{on_side: {word}, who: it}}}}`."
        if "team" in kinds and (numbered := _TEAM.fullmatch(word)):
            team = f"{{teams: {numbered[1]}}}"
            return f"Write `{team}`." if "set" in kinds else f"Put this step in `for_each: {team}`, and write `you`."
        if word == "game":
            return "Leave it out. A stat that is `of: game` belongs to the game, whoever changes it."
        if word == "it":
            return (
                "Only `where` knows `it`. In `for_each`, name the one being visited, as in `as: victim`, and use that."
            )
        if likely := closest(word, known):
            return did_you_mean(word, likely)
        lacks_choices = self.owner.role == "ability" and "choose" not in self.data
        if lacks_choices and word.isidentifier() and {"piece", "cell"} & {*kinds}:
            choice = f"{word}: {{{'pieces: enemy' if 'piece' in kinds else 'cells: empty'}}}"
            return f"The player has chosen nothing yet. Beside `do`, add a choice such as `choose: {{{choice}}}`."
        return suggest(word, known) or "Choose one under `choose`, or visit some with `for_each`."

    def _who_is_who(self, word: str) -> str:
        """In a status, the names of an ability's pieces are the usual guess."""
        if "other" in self.names and word in ("attacker", "source", "killer", "victim", "target"):
            return "Write `other` for the other piece in the event, or `self` for the one that has this rule."
        if word in ("caster", "source", "giver"):
            return (
                "A status does not know who gave it. `self` is the piece that is under it. "
                "For another piece, select it, as in `{pieces: friendly, class: CLASS}`."
            )
        return did_you_mean(word, "self") if word in ("target", "victim") else ""

    def given(self, name: str, kind: Type, at: Place) -> Variable:
        """One of the language's own names, which a word uses unless it is told otherwise."""
        if name not in self.names:
            fix = "Say which one is meant, with `who` or `from`."
            self.fail("unknown-name", at, f"this needs `{name}`, and there is none here", fix)
        return self.variable(RawValue(Map(at), "", name), kind)

    def substituted(self, raw: RawValue) -> RawValue:
        """What a name under the definition's `values` stands for; anything else is left as it is."""
        if isinstance(raw.value, str) and raw.value in self.values:
            return RawValue(self.values, raw.value, self.values[raw.value])
        return raw

    def ref(self, raw: RawValue, role: str) -> Ref:
        if raw.text == "this" and role == self.owner.role == "status":
            return self.mention(self.owner, raw.at)
        named = self.substituted(raw)
        if named.text in self.catalogue.ids(role) or raw.text not in self.catalogue.ids(role):
            raw = named  # a number under `values` may share its name with a stat or any other definition
        if raw.text not in self.catalogue.ids(role):
            self.unknown(raw, role.replace("_", " "), self.catalogue.ids(role))
        return self.mention(Ref(role, raw.text), raw.at)

    def mention(self, target: Ref, at: Place, word: str = "") -> Ref:
        """`word` is what is done with it, if that is not the word being read."""
        self.catalogue.mentions.append(Mention(self.owner, target, word or self.word, at))
        return target

    def definition(self, raw: RawValue, role: str, expected: type[T]) -> T:
        """The definition that a name refers to, read now if need be."""
        ref = self.ref(raw, role)
        if ref in self.catalogue.reading:
            chain = [other.id for other in self.catalogue.reading[self.catalogue.reading.index(ref) :]]
            message = f"{quoted(ref.id)} depends on itself: {' -> '.join([*chain, ref.id])}"
            self.fail("circular", raw.at, message, "Break the circle.")
        if len(self.catalogue.reading) > 12:
            self.fail("too-deep", raw.at, "definitions may use one another at most 12 deep", "Merge some of them.")
        definition = self.catalogue.read(ref)
        if ref in self.catalogue.depths:
            self.reach_depth(self.depth + self.catalogue.depths[ref], raw.at)
        assert isinstance(definition, expected)
        return definition
