"""Fixes for a definition that another's change has made unreadable: it names what is gone, or lacks what is new."""

import re
from typing import NamedTuple

from rulewright.api.data import Path as Steps
from rulewright.api.data import Place, Plain, key_place, literals, scalar_text, spots_in, value_place
from rulewright.api.editing import Edit, definition_of, value_at
from rulewright.api.english import titled
from rulewright.api.packs import Content
from rulewright_tools.naming import Names
from rulewright_tools.studio.design.fixes.advice import Advice, Fix
from rulewright_tools.studio.design.fixes.boards import lines_of, written_like
from rulewright_tools.studio.loading.versions import Error

_SUGGESTION = re.compile(r"Did you mean `([^`]+)`\?")
QUOTED = re.compile(r"`([^`]+)`")


class Site(NamedTuple):
    """Where an error is in a merged definition. A patch's own steps may differ, as in `{add: [...]}`."""

    kind: str
    name: str
    steps: Steps
    is_key: bool

    def edit(self, steps: Steps, value: Plain) -> Edit:
        return Edit(self.kind, self.name, steps, value)


def site_of(error: Error, content: Content) -> Site | None:
    if len(error.steps) < 2:
        return None
    kind, name = map(str, error.steps[:2])
    entry = content.entries.get(kind, {}).get(name)
    if entry is None:
        return None
    place: Place = error.diagnostic.place
    found = Site(kind, name, (), False)
    for steps, spot in spots_in(entry.merged):
        if place in (value_place(spot), key_place(spot)):
            found = Site(kind, name, steps, place != value_place(spot))
    return found


def unknown_name_advice(error: Error, site: Site, names: Names, earlier: Content | None) -> Advice | None:
    """`earlier` is the last good version."""
    definition = definition_of(names.content, site.kind, site.name)
    quoted = QUOTED.findall(error.diagnostic.message)
    if definition is None or not quoted:
        return None
    if site.steps[:1] == ("picture",):
        return _letter_advice(quoted[-1], site, definition, names, earlier) if len(quoted[-1]) == 1 else None
    word = str(site.steps[-1]) if site.is_key else scalar_text(value_at(definition, site.steps))
    gone = _gone(quoted[-1], names.content, earlier) if error.diagnostic.code == "unknown-name" else None
    shown = gone[1] if gone else f"“{word}”"
    fixes = []
    if word and not gone and (likely := _SUGGESTION.search(error.diagnostic.fix)):
        fixes.append(Fix(f"Change it to {names.value(likely[1])}", [_respelt(site, definition, likely[1])]))
    if word and site.steps:
        steps, what = _removable(site, definition, names, shown)
        fixes.append(Fix(f"Remove {what}", [site.edit(steps, None)]))
    if not gone:
        return Advice("names", "", fixes)
    other = next(iter(names.content.definitions.get(gone[0].kind, {})), None)
    if other and word == gone[0].name and not site.is_key:
        swap = Fix(f"Use {names.definition(gone[0].kind, other)} instead", [site.edit(site.steps, other)])
        fixes.insert(0 if _is_needed(site, names.content) else len(fixes), swap)
    text = f"{names.definition(site.kind, site.name)} uses {shown}, which has been deleted."
    return Advice(f"uses of {shown}", text, [*fixes, Fix(f"Bring {shown} back", [gone[0]])])


def missing_stat_advice(error: Error, names: Names) -> Advice | None:
    """For a class that lacks a stat which has no default."""
    edits, labels = [], []
    for name in QUOTED.findall(error.diagnostic.message)[1:]:
        for kind, stats in names.content.definitions.items():
            if names.role(kind) != "stat" or name not in stats or "default" in stats[name]:
                continue
            stat, shown = stats[name], names.definition(kind, name)
            if stat.text("is") == "pool" and not literals.flag(stat.get("vital")):
                edits.append(Edit(kind, name, ("optional",), True))
                labels.append(f"Let them go without {shown}")
            elif stat.text("is") not in ("reach", "die"):
                default = int(stat.text("is") == "pool")
                edits.append(Edit(kind, name, ("default",), default))
                labels.append(f"Give {shown} a default of {default}")
    return Advice("stats", "", [Fix(". ".join(labels), edits)]) if edits else None


def kind_advice(kind: str, content: Content, earlier: Content | None) -> Advice | None:
    """For definitions whose kind has been deleted."""
    gone = _gone(kind, content, earlier)
    if gone is None:
        return None
    text = f"The kind {gone[1]} has been deleted, but there are still some of it."
    return Advice("kinds", text, [Fix(f"Bring {gone[1]} back", [gone[0]])])


def option_advice(site: Site, names: Names) -> Advice | None:
    """For a template that sets an option to what is no longer allowed."""
    if len(site.steps) != 2 or site.steps[0] != "options":
        return None
    label = f"Use the default for {names.value(str(site.steps[1]))}"
    return Advice("options", "", [Fix(label, [site.edit(site.steps, None)])])


def _gone(name: str, content: Content, earlier: Content | None) -> tuple[Edit, str] | None:
    """The edit that brings back a definition which the last good version had, and what it was called."""
    for kind, found in earlier.entries.items() if earlier else ():
        was = definition_of(earlier, kind, name) if earlier and name in found else None
        if was is not None and definition_of(content, kind, name) is None:
            return Edit(kind, name, (), was), scalar_text(was.get("name")) or titled(name)
    return None


def _is_needed(site: Site, content: Content) -> bool:
    """Whether the definition would likely be no good without this field: every other of its kind has it."""
    if site.steps[0] in ("values", "armies", "type"):
        return True
    others = [definition_of(content, site.kind, name) for name in content.definitions[site.kind]]
    is_field = not any(isinstance(step, int) for step in site.steps) and site.steps[0] != "pieces"
    return is_field and all(value_at(other, site.steps) is not None for other in others)


def _respelt(site: Site, definition: Plain, word: str) -> Edit:
    holder = value_at(definition, site.steps[:-1])
    if site.is_key and isinstance(holder, dict):
        return site.edit(site.steps[:-1], {word if key == site.steps[-1] else key: holder[key] for key in holder})
    return site.edit(site.steps, word)


def _removable(site: Site, definition: Plain, names: Names, shown: str) -> tuple[Steps, str]:
    """The least that can go and leave something whole: the name itself, or else the step or piece that holds it."""
    steps = site.steps
    holder = value_at(definition, steps[:-1])
    is_alone = isinstance(holder, dict) and len(holder) == 1 and len(steps) > 2
    if steps[0] == "pieces" and steps[2:] == ("class",):
        return steps[:2], f"{titled(str(steps[1]))} from {names.definition(site.kind, site.name)}"
    positions = [index for index, step in enumerate(steps) if isinstance(step, int)]
    if positions and positions[-1] < len(steps) - 1 and (is_alone or not site.is_key):
        return steps[: positions[-1] + 1], f"the part of its “{names.field(steps[:1])}” that uses {shown}"
    return steps, f"{shown} from {names.definition(site.kind, site.name)}"


def _letter_advice(mark: str, site: Site, definition: Plain, names: Names, earlier: Content | None) -> Advice:
    """For a picture whose letter no class has any longer."""
    picture = value_at(definition, ("picture",))
    rows = ["".join(row.split()) for row in lines_of(picture)]

    def redrawn(label: str, letter: str) -> Fix:
        marks = str.maketrans({mark.upper(): letter.upper(), mark.lower(): letter.lower()})
        drawn = [row.translate(marks) for row in rows if row]
        return Fix(label, [site.edit(("picture",), written_like(picture, drawn))])

    group, fixes = "letters", [redrawn(f"Take each {mark.upper()} out of the picture", ".")]
    for kind, found in earlier.definitions.items() if earlier else ():
        for name in (name for name, was in found.items() if was.text("letter").upper() == mark.upper()):
            now = names.content.definitions.get(kind, {}).get(name)
            if now and len(letter := now.text("letter")) == 1:
                fixes.insert(0, redrawn(f"Draw {names.definition(kind, name)} as {letter.upper()}", letter))
            elif gone := _gone(name, names.content, earlier):
                group = f"uses of {gone[1]}"
                fixes.append(Fix(f"Bring {gone[1]} back", [gone[0]]))
    text = f"{names.definition(site.kind, site.name)} is drawn with {mark.upper()}, which is no longer anyone's letter."
    return Advice(group, text, fixes)
