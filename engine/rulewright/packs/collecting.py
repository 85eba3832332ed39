"""Gathers the definitions and patches from every file of every pack."""

from collections.abc import Iterator
from pathlib import Path

from rulewright.caching import cached_on_owner
from rulewright.packs.manifest import Manifest, check_id
from rulewright.packs.merging import Edit
from rulewright.packs.problems import Problems, quoted, suggest, where
from rulewright.packs.resolving import Entry
from rulewright.packs.sources import Source, Sources
from rulewright.packs.strays import report_strays
from rulewright.packs.tree import Map, Place, Value, follow, key_place


@cached_on_owner
def _sound_section(source: Source, pack: str, kind: str) -> dict[str, tuple[Edit, Place]]:
    """A file's definitions of one kind, worked out once while it does not change. Empty if any has a problem."""
    section = follow(source.value, [kind])
    if not isinstance(section, Map):
        return {}
    found = {name: (Edit(pack, section[name], section.spots[name]), section.key_place(name)) for name in section}
    problems = Problems()
    is_sound = (isinstance(edit.value, Map) and check_id(name, at, problems) for name, (edit, at) in found.items())
    return found if all(is_sound) else {}


class Collection:
    def __init__(self, packs: tuple[Manifest, ...], sources: Sources, problems: Problems) -> None:
        self.problems = problems
        self.kinds: dict[str, dict[str, Entry]] = {}
        self.kind_places: dict[str, Place] = {}
        self.scenario_files: dict[str, list[Path]] = {pack.id: [] for pack in packs}
        self.scenario_texts: dict[Path, str] = {}
        self.incomplete = False
        self._patches: list[tuple[str, Place, str, Edit]] = []
        self._strays: list[Path] = []
        for pack in packs:
            self._read_pack(pack, sources)
        errors_before = problems.errors_reported
        report_strays(self._strays, self.kinds, problems)
        self.incomplete |= problems.errors_reported > errors_before
        for kind, place, name, edit in self._patches:
            if kind == "game" and name not in self.kinds.get(kind, ()):
                # A part that the game leaves at its defaults is still there to be patched.
                self.kinds.setdefault(kind, {})[name] = Entry(
                    Edit(packs[0].id, Map(edit.place), edit.spot), key_place(edit.spot)
                )
            self._attach(kind, place, name, edit)

    def _read_pack(self, pack: Manifest, sources: Sources) -> None:
        errors_before = self.problems.errors_reported
        paths = sources.yaml_files(pack.folder, self.problems, self._strays)
        self.incomplete |= self.problems.errors_reported > errors_before
        for path in paths:
            source = sources.read(path, self.problems)
            if source.holds_scenarios:
                self.scenario_files[pack.id].append(path)
                self.scenario_texts[path] = source.scenario_text
                self.incomplete |= source.failed
            elif isinstance(source.value, Map) and isinstance(source.value.get("id"), str):
                fix = "If it is one, move it out of the pack. Write a definition as kind, then id, then fields."
                self._give_up(source.value.key_place("id"), "this file has an `id`, like a copy of pack.yaml", fix)
            elif isinstance(source.value, Map):
                self._read_file(pack.id, source, source.value)
            elif source.value is not None:
                message = "a file must start with the kind of thing that it defines"
                self._give_up(Place(str(path), 1, 1), message, "Write `KIND:`, and each id indented under it.")
            else:
                self.incomplete |= source.failed

    def _read_file(self, pack: str, source: Source, file: Map) -> None:
        for kind in file:
            if kind != "patch":
                self.kind_places.setdefault(kind, file.key_place(kind))
                known, sound = self.kinds.setdefault(kind, {}), _sound_section(source, pack, kind)
                if sound and known.keys().isdisjoint(sound):
                    known.update({name: Entry(edit, place) for name, (edit, place) in sound.items()})
                    continue
                for name, edit in self._edits(pack, file, kind):
                    self._define(kind, name, edit)
            elif patch := self._section(file, kind, "kinds"):
                for target in patch:
                    edits = self._edits(pack, patch, target)
                    self._patches += [(target, patch.key_place(target), name, edit) for name, edit in edits]

    def _edits(self, pack: str, holder: Map, kind: str) -> Iterator[tuple[str, Edit]]:
        section = self._section(holder, kind, "ids")
        loose = [name for name, value in section.items() if not isinstance(value, Map)]
        if len(loose) > 1 or (loose and section[loose[0]] is not None and loose[0] in ("name", "extends")):
            # Several fields where ids should be are one slip, not one each.
            name = next((name for name in loose if section[name] is not None), loose[0])
            message = f"{quoted(name)} stands where an id should, with no fields indented under it"
            fix = "Nest it as kind, then id, then fields, each indented further than the last."
            self._give_up(section.key_place(name), message, fix)
            return
        for name, value in section.items():
            yield name, Edit(pack, value, section.spots[name])

    def _section(self, holder: Map, key: str, holds: str) -> Map:
        section: Value = holder[key]
        if isinstance(section, Map):
            return section
        if section is not None:
            fix = f"Indent the {holds} under it, each followed by a colon and with no `-` before it."
            self._give_up(holder.key_place(key), f"{quoted(key)} must hold a mapping of {holds}", fix)
        return Map()

    def _give_up(self, place: Place, message: str, fix: str) -> None:
        self.problems.error("bad-layout", place, message, fix)
        self.incomplete = True

    def _has_fields(self, name: str, edit: Edit) -> bool:
        if not isinstance(edit.value, Map):
            fix = "Indent its fields under it, as `key: value` lines."
            if edit.value is not None:
                fix += " Even a lone value needs its key; the reference lists them."
            self.problems.error("bad-layout", key_place(edit.spot), f"{quoted(name)} has no fields", fix)
        return isinstance(edit.value, Map)

    def _define(self, kind: str, name: str, edit: Edit) -> None:
        place = key_place(edit.spot)
        if first := self.kinds[kind].get(name):
            message = f"{quoted(f'{kind}.{name}')} is defined twice: here and at {where(first.place)}"
            fix = "To change the first, put this under `patch:`. To add another, give it a new id."
            self.problems.error("duplicate-id", place, message, fix)
        elif self._has_fields(name, edit) and check_id(name, place, self.problems):
            self.kinds[kind][name] = Entry(edit, place)
        else:
            self.kinds[kind][name] = Entry(edit, place, merged=Map(place), broken=True)

    def _attach(self, kind: str, kind_place: Place, name: str, edit: Edit) -> None:
        if entry := self.kinds.get(kind, {}).get(name):
            if self._has_fields(name, edit):
                entry.patches.append(edit)
        elif self.incomplete:
            return
        elif kind in self.kinds:
            message = f"there is no {quoted(name)} in {quoted(kind)} to patch"
            self.problems.error("unknown-name", key_place(edit.spot), message, suggest(name, self.kinds[kind]))
        else:
            message = f"this game has no {quoted(kind)} to patch"
            self.problems.error("unknown-kind", kind_place, message, suggest(kind, self.kinds))
