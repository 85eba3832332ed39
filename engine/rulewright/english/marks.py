"""Phrases are plain strings, so that they can be built with f-strings. Links and mentions travel inside them, between
Unicode noncharacters, until the text is finished. Whatever an author typed goes through `literal` first."""

import re
from collections.abc import Callable
from typing import Literal

from rulewright.english.text import Run

Case = Literal["subject", "object", "possessive", "introduced"]

_LINK, _MENTION, _BAR, _END_LINK, _END_MENTION, _CAPITAL = map(chr, range(0xFDD0, 0xFDD6))
_ANY_MARK = re.compile(f"[{_LINK}-{_CAPITAL}]")
_LINKS = re.compile(f"{_LINK}(.*?){_BAR}(.*?){_END_LINK}", re.DOTALL)
_MENTIONS = re.compile(f"{_MENTION}(.*?){_BAR}(.*?){_BAR}(.*?){_END_MENTION}", re.DOTALL)
_CAPITALS = re.compile(f"{_CAPITAL}+(“?.?)")


def literal(typed: str) -> str:
    return _ANY_MARK.sub("\N{REPLACEMENT CHARACTER}", typed)


def link(text: str, target: str) -> str:
    return f"{_LINK}{literal(target)}{_BAR}{literal(text)}{_END_LINK}"


def strong(text: str) -> str:
    return link(text, "")


def capital(phrase: str) -> str:
    """It will start with a capital, unless it starts with a name, which stays as it was typed."""
    return _CAPITAL + phrase


def mention(key: str, case: Case, text: str) -> str:
    """Something that may turn out to be `it` or `its`, once the order of the sentences is known."""
    return f"{_MENTION}{key}{_BAR}{case}{_BAR}{text}{_END_MENTION}"


PERSON = "person "
"""Starts the key of one who is never `it`, and whose things may be `their`."""

NEW_TOPIC = mention("", "introduced", "")
"""After this, `it` could be misread, so the next mention is in full."""


def visible(phrase: str) -> str:
    """What a reader will see, with every mention in full."""
    return _LINKS.sub(r"\2", _MENTIONS.sub(r"\3", phrase)).replace(_CAPITAL, "")


def unkeyed(phrase: str) -> str:
    """With its links, and every mention in full: alike for two phrases that say the same."""
    return _MENTIONS.sub(r"\3", phrase)


def links_in(phrase: str) -> list[tuple[str, str]]:
    """The target and text of each."""
    return _LINKS.findall(phrase)


def split_last_link(phrase: str) -> tuple[str, str]:
    """What comes before the link that ends it, and that link. The second is empty if it ends in none."""
    lead, start, rest = phrase.removesuffix(NEW_TOPIC).rpartition(_LINK)
    return (lead, start + rest) if rest.endswith(_END_LINK) else (phrase, "")


def opening_mention(phrase: str) -> str:
    found = _MENTIONS.match(phrase)
    return found[0] if found else ""


def relinked(phrase: str, change: Callable[[str, str], str]) -> str:
    """`change` is given each link's target and text, and returns what takes its place."""
    return _LINKS.sub(lambda found: change(found[1], found[2]), phrase)


def replaced(pattern: str, new: str, phrase: str) -> str:
    """Changes our own words, and leaves the names in links as they were typed."""
    return re.sub(f"({_LINK}.*?{_END_LINK})|{pattern}", lambda found: found[1] or new, phrase)


def mentions_of(key: str, phrase: str) -> list[re.Match[str]]:
    return [found for found in _MENTIONS.finditer(phrase) if found[1] == key]


def closed(lead: str) -> str:
    """After a lead that speaks of several things, `it` could be any of them."""
    return lead + NEW_TOPIC * (len({found[1] for found in _MENTIONS.finditer(lead) if found[3]}) > 1)


def in_full(key: str, phrase: str) -> str:
    """The phrase, with no mention of that thing left to become `it`."""
    return _MENTIONS.sub(lambda found: found[3] + NEW_TOPIC if found[1] == key else found[0], phrase)


class Attention:
    """What `it` would mean to someone who has read this far: the last subject or newcomer, if no rival came since."""

    def __init__(self, focus: str = "", met: frozenset[str] = frozenset(), person: str = "") -> None:
        self.focus, self.met, self.person = focus, met, person

    def copy(self) -> "Attention":
        return Attention(self.focus, self.met, self.person)

    def read(self, phrase: str) -> tuple[Run, ...]:
        resolved = _CAPITALS.sub(lambda found: found[1].upper(), _MENTIONS.sub(self._refer, phrase))
        first, *rest = _LINKS.split(resolved)
        runs = [Run(first)]
        for target, text, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            runs += [Run(text, target, not target), Run(after)]
        return tuple(run for run in runs if run.text)

    def _refer(self, found: re.Match[str]) -> str:
        key, case, text = found.groups()
        if key.startswith(PERSON):
            is_known, self.person = key == self.person, key
            self.focus = "" if case == "introduced" else self.focus
            return "their" if is_known and case == "possessive" else text
        if key == self.focus and case != "introduced":
            return "its" if case == "possessive" else "it"
        self.met |= {key} - {""}
        self.focus = key if case in ("subject", "introduced") or self.met == {key} else ""
        return text
