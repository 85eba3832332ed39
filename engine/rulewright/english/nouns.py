"""Noun phrases: things that a text refers to again and again, and descriptions of things."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulewright.english.marks import Case, links_in, mention, mentions_of, visible
from rulewright.english.wording import conjugated, indefinite, plural_of, series

_AXES = "row(?:, column)? or (?:column|diagonal)"
_ONE_THING = re.compile(rf"{_AXES}|that [A-Z]\w* or [A-Z]\w*|(?<=\d) and (?=at most |less than )")
"""Phrases whose `or` or `and` does not join two clauses."""
_ANOTHER_NOUN = re.compile(r"\b(?:from|as|of|to|in) (?:the|that) (?!end )|\bon the last ")
_RELATION = re.compile(r"((?:is|are) (?!not ).*? (?:as|from) )((?:(?! to | \().)+)")
_MUTUAL = re.compile(
    rf"(?P<first>(?:(?! is | are | has | have ).)+) is (?P<relation>(?:in|on) the same (?:{_AXES}|diagonal) as"
    rf"|(?:exactly |up to )?\d+ steps?(?: along a (?:{_AXES}|diagonal))? from) (?P<second>.+)"
)


class Noun(NamedTuple):
    singular: str
    plural: str

    @staticmethod
    def of(forms: Sequence[str]) -> "Noun":
        """From a word, or a word and its plural."""
        return Noun(forms[0], forms[1] if len(forms) > 1 else plural_of(forms[0]))

    def counted(self, number: str) -> str:
        return f"{number} {self.singular if number == '1' else self.plural}"


@dataclass(frozen=True)
class Referent:
    """One thing, by what the text calls it. With a `key`, it becomes `it` wherever that cannot be misread."""

    text: str
    key: str = ""
    plural: bool = False
    short: str = ""
    """What takes the `'s`, if the text ends in words that would seem to take it."""

    def _as(self, case: Case, text: str) -> str:
        return mention(self.key, case, text) if self.key else text

    @property
    def subject(self) -> str:
        return self._as("subject", self.text)

    @property
    def possessive(self) -> str:
        return "your" if self == YOU else self._as("possessive", f"{self.short or self.text}'s")

    def __str__(self) -> str:
        return self._as("object", self.text)

    def introduced(self, phrase: str) -> str:
        """The phrase that first brings it up."""
        return phrase + mention(self.key, "introduced", "")

    def does(self, verb: str, rest: str = "") -> str:
        return f"{self.subject} {conjugated(verb, self.plural)} {rest}".rstrip()


YOU = Referent("you", plural=True)


class Predicate(NamedTuple):
    verb: str
    rest: str

    def said(self, plural: bool) -> str:
        return f"{conjugated(self.verb, plural)} {self.rest}".rstrip()


@dataclass(frozen=True)
class Trait:
    """Something true of a thing. It has a shorter form if it can stand `before` the noun, `after` it, or for it."""

    holds: Predicate
    fails: Predicate
    before: str = ""
    after: str = ""
    noun: Noun | None = None
    adjective: str = ""
    """It stands before the noun only if a clause would be far from the noun."""

    @staticmethod
    def being(what: str, before: str = "", after: str = "", noun: Noun | None = None) -> "Trait":
        return Trait(Predicate("be", what), Predicate("be", f"not {what}"), before, after, noun)

    @staticmethod
    def placed(where: str) -> "Trait":
        return Trait.being(where, after=where)

    @staticmethod
    def having(what: str) -> "Trait":
        return Trait(Predicate("have", what), Predicate("do", f"not have {what}"), after=f"with {what}")

    def qualified(self, remark: str) -> "Trait":
        """With a few words after it, however it is said."""
        holds, fails = (Predicate(one.verb, f"{one.rest} {remark}") for one in (self.holds, self.fails))
        return Trait(holds, fails, after=self.after and f"{self.after} {remark}")

    def negated(self) -> "Trait":
        if self.after.startswith("in the "):
            outside = Predicate("be", f"outside {self.after.removeprefix('in ')}")
            return Trait(outside, self.holds, after=outside.rest)
        return Trait(self.fails, self.holds)


@dataclass(frozen=True)
class Description:
    """A sort of thing, which can be put with any determiner: `an enemy that is hurt`, `no enemies that are hurt`."""

    noun: Noun
    traits: tuple[Trait, ...] = ()
    other: bool = False
    proviso: str = ""
    """A closing clause that needs no agreement."""
    owner: str = ""
    """A possessive, such as `your`."""
    label: str = ""
    """What the text will go on to call it."""
    counting: str = ""
    """Something that is one of them, though the rest may not fit it."""

    def having(self, *traits: Trait) -> "Description":
        return replace(self, traits=self.traits + traits)

    def without(self, trait: Trait) -> "Description":
        return replace(self, traits=tuple(one for one in self.traits if one != trait))

    @property
    def name(self) -> str:
        """The noun alone."""
        return visible(next((trait.noun for trait in self.traits if trait.noun), self.noun).singular)

    @property
    def is_bare(self) -> bool:
        return not (self.traits or self.other or self.proviso or self.owner)

    def phrase(self, plural: bool = False) -> str:
        """With no determiner."""
        owned = (
            self.having(Trait.placed(f"of {'yours' if self.owner == YOU.possessive else self.owner}"))
            if self.owner
            else self
        )
        return owned._phrase(plural, plural)

    @property
    def one(self) -> str:
        if self.owner:
            return self._among("one")
        return f"an{self.phrase()}" if self.other else indefinite(self.phrase())

    @property
    def many(self) -> str:
        return f"{self.owner} {self._phrase(True, True)}".lstrip()

    def _among(self, determiner: str) -> str:
        """`one of your pieces that is hurt`: the noun is plural, and the verb is not."""
        return f"{determiner} of {self.owner} {self._phrase(plural=True, plural_verb=False)}"

    def _phrase(self, plural: bool, plural_verb: bool) -> str:
        naming = next((trait for trait in self.traits if trait.noun), None)
        noun = naming.noun if naming and naming.noun else self.noun
        traits = [trait for trait in self.traits if trait is not naming]
        if any(trait.after for trait in traits):
            traits = [replace(one, before=one.adjective) if one.adjective else one for one in traits]
        told, placed = [one for one in traits if not one.before and not one.after], [one for one in traits if one.after]
        is_stacked = sum(one.after.startswith("in the ") for one in placed) > 1
        if (told or is_stacked) and _ends_in_a_noun(placed):
            told, placed = [*placed, *told], []  # or the clause would be taken to be about that noun
        clauses = _paired([trait.holds.said(plural_verb) for trait in told])
        parts = [
            "other" * self.other,
            *sorted((trait.before for trait in reversed(traits)), key=lambda word: bool(links_in(word))),
            noun[plural],
            self.label and f"(“{self.label}”)",
            *(trait.after for trait in placed),
            f"that {_joined(clauses)}" if clauses else "",
            f"and {self.proviso}" if clauses and self.proviso else self.proviso,
            self.counting and f"(counting {self.counting})",
        ]
        return " ".join(filter(None, parts)).replace(" , with ", ", with ")

    @property
    def each(self) -> str:
        return self._among("each") if self.owner else f"each {self.phrase()}"

    @property
    def none(self) -> str:
        return self._among("none") if self.owner else f"no {self.phrase()}"


def _joined(clauses: list[str]) -> str:
    """Each has its verb, so two need no comma unless the first has a clause of its own."""
    is_pair = len(clauses) == 2 and not re.search(", | that (?:is|are|has|have) ", visible(clauses[0]))
    return " and ".join(clauses) if is_pair else series(clauses)


def _paired(clauses: list[str]) -> list[str]:
    """`is 1 step from both A and B`, for neighbours that say the same of two things."""
    paired: list[str] = []
    for clause in clauses:
        last, this = (_RELATION.fullmatch(one) for one in ("".join(paired[-1:]), clause))
        if last and this and last[1] == this[1] and not last[2].startswith("both "):
            paired[-1] = f"{last[1]}both {last[2]} and {this[2]}"
        else:
            paired.append(clause)
    return paired


def _ends_in_a_noun(placed: Sequence[Trait]) -> bool:
    """Only if each can be said as a clause too."""
    as_clauses = all(one.holds == Predicate("be", one.after) for one in placed)
    return bool(placed) and as_clauses and _ANOTHER_NOUN.search(visible(placed[-1].after)) is not None


def traits_in(clauses: Sequence[str], it: Referent) -> list[Trait]:
    """What each of the clauses says of it; nothing, unless all can be said so."""
    traits = [trait for clause in clauses if (trait := trait_in(_turned_to(it, clause), it))]
    return traits if len(traits) == len(clauses) else []


def _turned_to(it: Referent, clause: str) -> str:
    """`A is in the same row as B` is as true with B first."""
    found = _MUTUAL.fullmatch(clause)
    if found and visible(found["second"]) == it.text and it.text not in visible(found["first"]):
        return it.does("be", f"{found['relation']} {visible(found['first'])}")
    return clause


def as_requirement(clause: str, name: str) -> str:
    """`it must be ...`, for a clause that says just one thing of a place with that name. Otherwise empty."""
    it = Referent(name)
    found = re.fullmatch(rf"{re.escape(name)} is (not )?(.+)", _turned_to(it, clause))
    if not found or name in visible(found[2]) or re.search(r"\b(is|are|has|have|can|cannot)\b", visible(found[2])):
        return ""
    return f"it must {found[1] or ''}be {found[2]}"


def trait_in(clause: str, it: Referent) -> Trait | None:
    """What a simple clause says of its subject, if it can be said as `that is ...` or `that has ...`."""
    if len(mentions_of(it.key, clause)) == 1 and not re.search(r",| and | or ", _ONE_THING.sub("", visible(clause))):
        for verb in ("be", "have"):
            if clause.startswith(start := f"{it.does(verb)} "):
                rest = clause.removeprefix(start)
                return Trait(Predicate(verb, rest), Predicate("do", f"not {verb} {rest}"))
    return None
