"""Finds the opening sentences that many abilities share, so that a book can name them and explain them once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rulewright.english.clauses import Clause, Remark, Statement
from rulewright.english.marks import link, links_in, relinked, visible
from rulewright.language.core.definition import Definition
from rulewright.language.definitions.abilities import Ability
from rulewright.language.rules import Rules

FEWEST_USERS = 6
FEWEST_WORDS = 12
MOST_BLANKS = 3
_BLANK_ROLES = ("reach", "shape", "term", "status", "region")

Opening = Sequence[Remark | Clause]


class Keyword(NamedTuple):
    name: str
    anchor: str
    blanks: tuple[str, ...]
    """What each ability gives in brackets after it: the name of a kind, such as Range."""
    sample: str
    """What the first ability gives there."""
    meaning: Sequence[Statement]
    """For that ability."""


class Keywords:
    def __init__(self, rules: Rules, texts: Mapping[Ability, list[Statement]]) -> None:
        self.rules = rules
        self.all: list[Keyword] = []
        self._texts: dict[Definition, list[Statement]] = dict(texts.items())
        sharing: dict[tuple[str, ...], list[Ability]] = defaultdict(list)
        for ability, statements in texts.items():
            pattern: tuple[str, ...] = ()
            if any(choice.type == "cell" for choice in ability.choose.values()):
                continue  # the rest of its text says `there`, which needs the opening in view
            for statement in _opening(statements):
                pattern += (self._pattern(statement),)
                sharing[pattern].append(ability)
        shortened: set[Ability] = set()
        for pattern in sorted(sharing, key=lambda one: -len(one)):
            users = [one for one in sharing[pattern] if one not in shortened]
            is_worth_it = len(users) >= FEWEST_USERS and len(" ".join(pattern).split()) >= FEWEST_WORDS
            if is_worth_it and self._add(users, len(pattern)):
                shortened.update(users)

    def shortened(self, definition: Definition) -> list[Statement] | None:
        """None for anything but an ability."""
        return self._texts.get(definition)

    def _role(self, target: str) -> str:
        kind, _, name = target.partition(".")
        return self.rules.by_kind[kind][name].role if target else ""

    def _pattern(self, statement: Remark | Clause) -> str:
        """Its words, with the kind in place of each name that could be a blank."""
        return visible(
            relinked(
                _phrase(statement),
                lambda target, text: target.partition(".")[0] if self._role(target) in _BLANK_ROLES else text,
            )
        )

    def _add(self, users: list[Ability], length: int) -> bool:
        openings = [list(_opening(self._texts[one]))[:length] for one in users]
        links = [[found for one in opening for found in links_in(_phrase(one))] for opening in openings]
        if len({len(found) for found in links}) > 1:
            return False
        varying = [place for place, alike in enumerate(zip(*links, strict=True)) if len(set(alike)) > 1]
        blanks = [self.rules.kinds[links[0][place][0].partition(".")[0]].name for place in varying]
        name = self._name(
            users[0], openings[0], [text for target, text in links[0] if self._role(target) == "procedure"]
        )
        if len(blanks) > MOST_BLANKS or len(set(blanks)) < len(blanks) or name in (one.name for one in self.all):
            return False
        anchor = f"keyword-{len(self.all) + 1}"
        sample = ", ".join(links[0][place][1] for place in varying)
        self.all.append(Keyword(name, anchor, tuple(blanks), sample, openings[0]))
        for user, found in zip(users, links, strict=True):
            filled = ", ".join(link(found[place][1], found[place][0]) for place in varying)
            use = Remark(link(name, anchor) + (f" ({filled})" if filled else ""))
            self._texts[user] = [use, *self._texts[user][length:]]
        return True

    def _name(self, first: Ability, opening: Opening, procedures: list[str]) -> str:
        if not procedures:
            verb = _phrase(opening[0]).partition(" ")[0]
            return (
                verb.title() if verb in ("aim", "target", "choose") else f"Standard {self.rules.kinds[first.kind].name}"
            )
        sort = "Area" if any(choice.type == "area" for choice in first.choose.values()) else "Single"
        return f"{sort} {procedures[0].removesuffix(' Roll')}"


def _opening(statements: Sequence[Statement]) -> Iterator[Remark | Clause]:
    """The plain instructions with which a text starts."""
    for statement in statements:
        if not (isinstance(statement, Remark) or (isinstance(statement, Clause) and statement.subject is None)):
            return
        yield statement


def _phrase(statement: Remark | Clause) -> str:
    return statement.text if isinstance(statement, Remark) else f"{statement.verb} {statement.rest}"
