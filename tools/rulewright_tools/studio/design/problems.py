"""The Problems list: each error in the game's own words, with where to find it and how to fix it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from rulewright.api.data import Map
from rulewright.api.english import capitalised, titled
from rulewright.api.files import cached_on_owner
from rulewright.api.packs import Content, Manifest
from rulewright.api.rules import Army, Misfit, Template
from rulewright_tools.naming import Names
from rulewright_tools.studio.design.file_keys import file_key
from rulewright_tools.studio.design.fixes import armies, boards, mentions
from rulewright_tools.studio.design.fixes.advice import Advice, Fix
from rulewright_tools.studio.design.fixes.mentions import Site
from rulewright_tools.studio.loading.versions import Error
from rulewright_tools.studio.loading.workspace import Loaded
from rulewright_tools.studio.refusals import Json

_NAMES_A_PLACE = re.compile(r"\.ya?ml:\d+", re.IGNORECASE)
_ABOUT_NAMES = ("unknown-name", "unknown-key", "unused-value")


@dataclass(frozen=True)
class Problem:
    error: Error
    site: Site | None
    """None if it is in no definition that a form can show."""
    title: str
    text: str
    group: str = ""
    fixes: Sequence[Fix] = ()

    @property
    def key(self) -> str:
        return f"{self.title} {'.'.join(map(str, self.error.steps))}: {self.text}"

    def to_data(self, packs: Sequence[Manifest]) -> Json:
        place, site = self.error.diagnostic.place, self.site
        return {
            "key": self.key,
            "title": self.title,
            "text": self.text,
            "steps": [site.kind, site.name, *site.steps] if site else [],
            "file": file_key(packs, Path(place.file)),
            "line": place.line,
            "group": self.group,
            "fixes": [fix.label for fix in self.fixes],
        }


@cached_on_owner
def problems_of(loaded: Loaded) -> list[Problem]:
    if loaded.working is None:
        return [_in_file(error) for error in loaded.now.errors]
    names, earlier = Names(loaded.working), loaded.game.content if loaded.game else None
    unread = [error for error in loaded.now.errors if Path(error.diagnostic.place.file) in loaded.stand_ins]
    others = [error for error in loaded.editable.errors if Path(error.diagnostic.place.file) not in loaded.stand_ins]
    problems = [*map(_in_file, unread), *(_described(error, names, earlier) for error in others)]
    return list({problem.key: problem for problem in problems}.values())


def _in_file(error: Error) -> Problem:
    found = error.diagnostic
    title = f"{Path(found.place.file).name}, line {found.place.line}"
    return Problem(error, None, title, f"{capitalised(found.message)}. {found.fix}".strip())


def _described(error: Error, names: Names, earlier: Content | None) -> Problem:
    found, site = error.diagnostic, mentions.site_of(error, names.content)
    if isinstance(found, Misfit) and found.subject and (not site or site[:2] != (found.subject.kind, found.subject.id)):
        site = Site(found.subject.kind, found.subject.id, (), False)
    if site is None:
        is_kind = found.code == "unknown-kind" and error.steps
        lost = mentions.kind_advice(str(error.steps[0]), names.content, earlier) if is_kind else None
        return Problem(error, None, "Kinds", lost.text, lost.group, lost.fixes) if lost else _in_file(error)
    advice = Advice("", "", [])
    try:
        advice = _advice(error, site, names, earlier) or advice
    except Exception:  # The content is known to be wrong. Failing to find a fix must not hide the editor and its Undo.
        if os.environ.get("RULEWRIGHT_DEBUG"):
            raise
    members = names.content.definitions.get(site.kind, {}).get(site.name, Map()).get("pieces")
    text = advice.text or in_words(capitalised(found.message), names, members) + "."
    if not advice.text and site.steps[:1] == ("pieces",) and len(site.steps) > 1 and isinstance(members, dict):
        member = titled(str(site.steps[1]))
        text = text if member in text else f"{member}: {text}"
    if not advice.fixes:
        text = f"{text} {in_words(_without_places(found.fix), names, members)}".strip()
    title = f"{names.plural(site.kind)} › {names.definition(site.kind, site.name)}"
    return Problem(error, site, title, text, advice.group, advice.fixes)


def _without_places(fix: str) -> str:
    """Up to its first sentence that names a file's line, which means nothing beside a form."""
    return " ".join(takewhile(lambda one: not _NAMES_A_PLACE.search(one), re.split(r"(?<=[.?]) (?=[A-Z`])", fix)))


def in_words(message: str, names: Names, members: object) -> str:
    """Each id becomes its name."""

    def shown(match: re.Match[str]) -> str:
        if isinstance(members, dict) and match[1] in members:
            return titled(match[1])
        return names.value(match[1]) if names.kind_holding([match[1]]) else f"“{match[1]}”"

    return mentions.QUOTED.sub(shown, message)


def _advice(error: Error, site: Site, names: Names, earlier: Content | None) -> Advice | None:
    found = error.diagnostic
    if isinstance(found, Misfit):
        return _misfit_advice(found, site)
    if found.code in _ABOUT_NAMES:
        return mentions.unknown_name_advice(error, site, names, earlier)
    if found.code == "missing-key" and names.role(site.kind) == "piece":
        return mentions.missing_stat_advice(error, names)
    if found.code == "out-of-range" and names.role(site.kind) == "template":
        return mentions.option_advice(site, names)
    return None


def _misfit_advice(found: Misfit, site: Site) -> Advice | None:
    rules, subject = found.rules, found.subject
    if isinstance(subject, Army):
        if found.code in ("wrong-total", "missing-key"):
            return armies.total_advice(subject, rules)
        name = next((name for name, member in subject.pieces.items() if member.at == found.place), None)
        fault = subject.pieces[name].loadout.fault(rules) if name else None
        if name and fault and fault[1] == found.message:
            return armies.loadout_advice(subject, name, rules)
        return armies.cell_advice([subject], rules) if name else None
    if isinstance(subject, Template) and found.code != "bad-map":
        board, fielded = boards.template_board(subject, rules), [rules.armies[army.id] for army in subject.armies]
        if found.code == "wrong-total":
            return armies.pairing_advice(subject.name, fielded, rules)
        if subject.picture:
            return (
                boards.size_advice(subject, board, rules) if found.code == "off-board" and not board.has_sides else None
            )
        return armies.cell_advice(fielded, rules, board) if len(fielded) <= rules.teams.at_most else None
    region = rules.regions.get(site.name)
    return boards.region_advice(region, rules) if region and found.code == "off-board" else None
