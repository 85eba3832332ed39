"""Which definitions of the last load can be used again as they are."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rulewright.language.core.catalogue import Catalogue, Entry, Needs, texts_of
from rulewright.language.core.definition import Definition
from rulewright.language.core.dependencies import Aspect, Dependency
from rulewright.language.core.names import Mention, Ref


class Reading(NamedTuple):
    """A definition, and all else that reading it left in the catalogue."""

    definition: Definition
    mentions: list[Mention]
    needs: Needs
    depth: int | None
    asked: set[Dependency] | None
    """None if it is not to be used again."""


@dataclass(frozen=True)
class LastLoad:
    catalogue: Catalogue
    readings: Mapping[Ref, Reading]
    unread: list[Ref]
    """Those that have no reading, because they failed or stand for a missing part."""

    def still_valid(self, catalogue: Catalogue, unread: list[Ref]) -> dict[Ref, Reading]:
        """`catalogue` has its entries, and nothing has been read from it yet."""
        if catalogue.content.entries.keys() != self.catalogue.content.entries.keys():
            return {}
        changed = {one for role in catalogue.entries for one in self._changes(role, catalogue)}
        valid = dict(self.readings)
        stale = [Ref(role, name) for aspect, role, name in changed if aspect == "data"]
        stale += [ref for ref, reading in valid.items() if reading.asked is None]
        stale += [*self.unread, *unread]
        while stale or changed:
            for ref in stale:
                valid.pop(ref, None)
                changed.add(("definition", *ref))
            stale = [ref for ref, reading in valid.items() if not changed.isdisjoint(reading.asked or ())]
            changed.clear()
        return valid

    def not_known_sound(self, role: str, entries: Mapping[str, Entry]) -> list[str]:
        """One that failed the schema was mended, and so is not what the packs hand out."""
        before = self.catalogue.entries[role]
        return [name for name, entry in entries.items() if name not in before or before[name].data is not entry.data]

    def _changes(self, role: str, catalogue: Catalogue) -> Iterator[Dependency]:
        before, now = self.catalogue.entries[role], catalogue.entries[role]
        edited = [name for name, entry in now.items() if not _is_same(before.get(name), entry)]
        reordered = list(before) != list(now)
        if reordered:
            edited += before.keys() - now.keys()
            yield "ids", role, ""
            yield from (("exists", role, name) for name in before.keys() ^ now.keys())
        if edited or reordered:
            yield "all", role, ""
            yield from (("data", role, name) for name in edited)
        for aspect, labels in _LABELS.items():
            if any((labels(before.get(name)) or None) != (labels(now.get(name)) or None) for name in edited) or (
                reordered and _having(labels, before) != _having(labels, now)
            ):
                yield aspect, role, ""


def _tags(entry: Entry | None) -> object:
    return entry and "tags" in entry.data and tuple(texts_of(entry.data, "tags"))


def _letter(entry: Entry | None) -> object:
    """Which class a letter means depends on whose files they are in."""
    return (
        entry and "letter" in entry.data and (entry.data.text("letter"), entry.data.place("letter").file, entry.at.file)
    )


_LABELS: dict[Aspect, Callable[[Entry | None], object]] = {"tags": _tags, "letters": _letter}


def _having(labels: Callable[[Entry], object], entries: Mapping[str, Entry]) -> list[str]:
    return [name for name, entry in entries.items() if labels(entry)]


def _is_same(before: Entry | None, now: Entry) -> bool:
    """Packs hand out the same mapping for as long as nothing in it or its place changes."""
    if before is None or before.kind != now.kind:
        return False
    # A part of `game` that is left out is a new empty mapping each time, at the start of the manifest.
    return before.data is now.data or (now.kind == "game" and before == now and not now.data)
