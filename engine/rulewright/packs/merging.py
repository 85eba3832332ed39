"""Applies edits to a value, field by field, and finds the edits that clash."""

import json
from collections.abc import Hashable, Iterator, Mapping
from itertools import combinations, groupby
from typing import NamedTuple

from rulewright.packs import operations
from rulewright.packs.operations import OperationError, Quantity
from rulewright.packs.problems import Problems, quoted, suggest, where
from rulewright.packs.strays import named_alike
from rulewright.packs.tree import Map, Place, Seq, Spot, Value, scalar_text, value_place

Field = tuple[str, ...]
"""A path inside a definition. A list's entries are numbered from 1."""

# Where packs have no order between them, operations apply in this one.
_RANKS = {"entries": 0, "plus": 1, "minus": 1, "times": 2, "remove": 3, "add": 4}


class Written(NamedTuple):
    """A value and where it was written."""

    value: Value
    spot: Spot


class Edit(NamedTuple):
    """What one pack wrote for one field."""

    pack: str
    value: Value
    spot: Spot

    @property
    def place(self) -> Place:
        return value_place(self.spot)

    def inner(self, key: str) -> "Edit":
        assert isinstance(self.value, Map)
        return Edit(self.pack, self.value[key], self.value.spots[key])


class Change(NamedTuple):
    """A step in the history of a field."""

    field: Field
    pack: str
    place: Place
    operation: str
    """`set`, `delete` (the field itself), `plus`, `minus`, `times`, `add` or `remove`."""
    operand: Value
    value: Value
    """What the field then held."""
    via: str = ""
    """The base that it was inherited from, if it was."""


class _Step(NamedTuple):
    operation: str
    edit: Edit

    @property
    def operand(self) -> Edit:
        return self.edit.inner(self.operation)


class Merger:
    """Merges the edits of one definition, and keeps their history."""

    def __init__(self, name: str, earlier: Mapping[str, frozenset[str]], problems: Problems) -> None:
        self.name = name
        self.earlier = earlier
        self.problems = problems
        self.changes: list[Change] = []
        self.already_removed: set[tuple[Field, Hashable]] = set()
        """Entries that a patch took from a list, here or in a base. Removing one again is no mistake."""

    def merge(self, base: Written | None, edits: list[Edit], field: Field = ()) -> Written | None:
        """The field after the edits, which come in the packs' order. None if it is removed."""
        replacing = [edit for edit in edits if operations.is_replacement(edit.value)]
        if replacing:
            edits = self._drop_overruled(base, edits, replacing, field)
            replacing = [edit for edit in edits if operations.is_replacement(edit.value)]
            edits = [edit for edit in edits if not operations.is_replacement(edit.value)]
            base = self._replace(base, replacing, field)
        if not edits:
            return base
        target = base.value if base else None
        data = [
            edit for edit in edits if isinstance(edit.value, Map) and not operations.is_operation(edit.value, target)
        ]
        # Only an operation on a plain value can follow it without the two packs having an order.
        for first in replacing:
            for edit in edits:
                by_number = isinstance(edit.value, Map) and operations.is_numbered(edit.value)
                if (data or base is None or by_number) and not self._precedes(first, edit):
                    self._clash(field, first, edit)
        if not data:
            return self._operate(base, edits, field)
        if len(data) < len(edits):
            edits = self._drop_overruled(base, edits, data, field)
            for edit in edits:
                if edit not in data and not any(self._precedes(other, edit) for other in data):
                    self._clash(field, data[0], edit)
        return self._merge_keys(base if isinstance(target, Map) else None, edits, field)

    def _precedes(self, first: Edit, second: Edit) -> bool:
        return first.pack in self.earlier[second.pack]

    def _drop_overruled(self, base: Written | None, edits: list[Edit], winners: list[Edit], field: Field) -> list[Edit]:
        beaten = frozenset[str]().union(*(self.earlier[pack] for pack in {edit.pack for edit in winners}))
        if overruled := [edit for edit in edits if edit.pack in beaten]:
            # They belong in the history, but a clash among them no longer matters.
            rehearsal = Merger(self.name, self.earlier, Problems())
            rehearsal.merge(base, overruled, field)
            self.changes += rehearsal.changes
        return [edit for edit in edits if edit.pack not in beaten]

    def _replace(self, base: Written | None, edits: list[Edit], field: Field) -> Written | None:
        results = [_replacement(edit) for edit in edits]
        for edit, result in zip(edits, results, strict=True):
            if edit is not edits[0] and _identity(result) != _identity(results[0]):
                self._clash(field, edits[0], edit)
            value = result.value if result else None
            self.record(field, edit, "set" if result else "delete", value, value)
            is_signed = edit.spot[5].startswith("+") and Quantity.of(value)
            if is_signed and base and (was := Quantity.of(base.value)) and any(was.ends):
                number = edit.spot[5][1:]
                message = f"`+{number}` could mean to add to {self._named(field)}, or to set it"
                fix = f"To add, write `{{plus: {number}}}`. To set it, leave out the `+`."
                self.problems.error("misleading-number", edit.place, message, fix)
        if base is None and results[0] is None:
            self._report_nothing_to_remove(field, edits[0])
        return results[0]

    def _report_nothing_to_remove(self, field: Field, edit: Edit) -> None:
        if (field, None) not in self.already_removed:
            message = f"there is no {self._named(field)} to remove"
            self.problems.error("nothing-to-remove", edit.place, message, "Check its spelling, or delete this line.")

    def _merge_keys(self, base: Written | None, edits: list[Edit], field: Field) -> Written:
        first = edits[0]
        assert isinstance(first.value, Map)
        if base is None and len(edits) == 1 and not operations.holds_operation(first.value):
            self.record(field, first, "set", first.value, first.value)
            return Written(first.value, first.spot)
        merged = base.value.without() if base and isinstance(base.value, Map) else Map(first.value.at)
        for key, inner in _by_key(edits, merged).items():
            result = self.merge(
                Written(merged[key], merged.spots[key]) if key in merged else None, inner, (*field, key)
            )
            if result:
                merged.put(key, *result)
            elif key in merged:
                del merged[key], merged.spots[key]
                self.already_removed.add(((*field, key), None))
        return Written(merged, base.spot if base else first.spot)

    def _operate(self, base: Written | None, edits: list[Edit], field: Field) -> Written:
        current = base or Written(Seq(edits[0].place), edits[0].spot)
        steps = self._in_order(edits)
        self._check_opposites(steps, field)
        self._check_repeats(steps, field)
        for by_number, group in groupby(steps, key=lambda step: step.operation == "entries"):
            if by_number:
                current = self._edit_entries(current, [step.edit for step in group], field)
            else:
                current = self._apply(current, list(group), field)
        return current

    def _in_order(self, edits: list[Edit]) -> list[_Step]:
        waiting: dict[str, list[_Step]] = {}
        for edit in edits:
            assert isinstance(edit.value, Map)
            names = ["entries"] if operations.is_numbered(edit.value) else [key for key in edit.value if key in _RANKS]
            waiting.setdefault(edit.pack, []).extend(_Step(name, edit) for name in names)
        for steps in waiting.values():
            steps.sort(key=lambda step: _RANKS[step.operation])
        ordered = []
        while waiting:
            free = [pack for pack in waiting if self.earlier[pack].isdisjoint(waiting)]
            pack = min(free, key=lambda pack: (_RANKS[waiting[pack][0].operation], pack))
            ordered.append(waiting[pack].pop(0))
            if not waiting[pack]:
                del waiting[pack]
        return ordered

    def _check_opposites(self, steps: list[_Step], field: Field) -> None:
        removals = [step.operand for step in steps if step.operation == "remove"]
        for added in (step.operand for step in steps if step.operation == "add"):
            for removed in removals:
                ordered = added.pack == removed.pack or self._precedes(added, removed) or self._precedes(removed, added)
                if not ordered and set(map(_identity, _entries(added))) & set(map(_identity, _entries(removed))):
                    self._clash(field, removed, added)

    def _check_repeats(self, steps: list[_Step], field: Field) -> None:
        """A copy of a file, left in its pack, must not change a value a second time."""
        adding_up = [step for step in steps if _adds_up(step)] if len(steps) > 1 else []
        for first, second in combinations(adding_up, 2):
            one, other = first.operand, second.operand
            if one.pack != other.pack or one.spot[0] == other.spot[0]:
                continue
            is_same = first.operation == second.operation and _identity(one) == _identity(other)
            if is_same or named_alike(one.spot[0], other.spot[0]):
                one, other = sorted((one, other), key=lambda edit: len(edit.spot[0]))
                message = f"{self._named(field)} would be changed twice: here and at {where(one.place)}"
                fix = "If this file is a copy, move it out of the pack. If both changes are meant, write them as one."
                self.problems.error("applied-twice", other.place, message, fix)

    def _apply(self, current: Written, steps: list[_Step], field: Field) -> Written:
        quantity = Quantity.of(current.value)
        for step in steps:
            operand = step.operand
            try:
                if step.operation in operations.LISTING:
                    current = Written(self._relisted(current, step, field), step.edit.spot)
                elif quantity is None or isinstance(current.value, Seq):
                    fix = "Use `add` or `remove`." if isinstance(current.value, Seq) else "Write the new value in full."
                    raise OperationError(f"`{step.operation}` needs a number, and {self._named(field)} is not one", fix)
                else:
                    quantity = quantity.changed(step.operation, operand.value)
                    current = Written(quantity.value(), (*step.edit.spot[:5], scalar_text(quantity.value())))
            except OperationError as error:
                self.problems.error("bad-operation", operand.place, *error.args)
            else:
                self.record(field, operand, step.operation, operand.value, current.value)
        return current

    def _relisted(self, current: Written, step: _Step, field: Field) -> Seq:
        if Quantity.of(current.value):
            instead = "plus" if step.operation == "add" else "minus"
            message = f"`{step.operation}` changes a list, and {self._named(field)} is a number"
            raise OperationError(message, f"Write `{instead}`.")
        entries = _entries(current)
        if step.operation == "add":
            present = {entry.value for entry in entries if isinstance(entry.value, str)}
            new = [
                entry
                for entry in _entries(step.operand)
                if not isinstance(entry.value, str) or entry.value not in present
            ]
            index = _insertion_point(entries, step.edit)
            entries[index:index] = new
        else:
            entries = self._without(entries, _entries(step.operand), field)
        return _sequence(entries, step.edit.place)

    def _without(self, entries: list[Written], unwanted: list[Written], field: Field) -> list[Written]:
        going = {_identity(entry): entry.spot for entry in unwanted}
        self.already_removed |= {(field, identity) for identity in map(_identity, entries) if identity in going}
        for identity, spot in going.items():
            if (field, identity) not in self.already_removed:
                message = f"{self._named(field)} does not list {quoted(spot[5]) if spot[5] else 'this'}"
                fix = suggest(spot[5], filter(None, (entry.spot[5] for entry in entries)))
                fix = fix or "Pick the entry by its number, as in `{2: {remove: true}}`."
                self.problems.error("nothing-to-remove", value_place(spot), message, fix)
        return [entry for entry in entries if _identity(entry) not in going]

    def _edit_entries(self, current: Written, edits: list[Edit], field: Field) -> Written:
        entries: list[Written | None] = [*_entries(current)]
        for key, inner in _by_key(edits, Map()).items():
            if 1 <= int(key) <= len(entries):
                entries[int(key) - 1] = self.merge(entries[int(key) - 1], inner, (*field, key))
            else:
                message = f"{self._named(field)} has no entry {key}: its entries are numbered from 1 to {len(entries)}"
                self.problems.error("bad-operation", inner[0].place, message, "Use `add` for a new entry.")
        return Written(_sequence([entry for entry in entries if entry], value_place(current.spot)), current.spot)

    def record(self, field: Field, edit: Edit, operation: str, operand: Value, value: Value) -> None:
        self.changes.append(Change(field, edit.pack, edit.place, operation, operand, value))

    def _named(self, field: Field) -> str:
        return f"`{'.'.join((self.name, *field))}`"

    def _clash(self, field: Field, first: Edit, second: Edit) -> None:
        both = f"`{second.pack}` {_doing(second)} here, and `{first.pack}` {_doing(first)} at {where(first.place)}"
        fix = f"To let `{second.pack}` win, add `after: [{first.pack}]` to its pack.yaml."
        message = f"two patches clash over {self._named(field)}: {both}"
        self.problems.error(
            "clash", second.place, message, "Keep one of the two." if first.pack == second.pack else fix
        )


def _adds_up(step: _Step) -> bool:
    """Whether doing it twice differs from doing it once. A name is never added to a list that has it."""
    if step.operation == "add":
        return not all(isinstance(entry.value, str) for entry in _entries(step.operand))
    return step.operation in operations.ARITHMETIC


def _doing(edit: Edit) -> str:
    if operations.is_removal(edit.value):
        return "removes it"
    return "changes it" if isinstance(edit.value, Map | Seq) else f"gives {quoted(edit.spot[5])}"


def _replacement(edit: Edit) -> Written | None:
    if operations.is_removal(edit.value):
        return None
    _, value, spot = edit.inner("set") if isinstance(edit.value, Map) else edit
    return Written(value, spot)


def _identity(written: Written | Edit | None) -> Hashable:
    """Equal for equal values, however each was typed: `90` and `"90"` do not clash."""
    return written and (Quantity.of(written.value) or json.dumps(written.value, sort_keys=True))


def _by_key(edits: list[Edit], target: Map) -> dict[str, list[Edit]]:
    grouped: dict[str, list[Edit]] = {}
    for edit in edits:
        for key, inner in _keyed(edit, target):
            grouped.setdefault(key, []).append(inner)
    return grouped


def _keyed(edit: Edit, target: Map) -> Iterator[tuple[str, Edit]]:
    """A mapping's edits by key. `remove: [a, b]` stands for removing those keys."""
    assert isinstance(edit.value, Map)
    for key, value in edit.value.items():
        if key == "remove" and isinstance(value, Seq) and target and key not in target:
            for _, spot in _entries(edit.inner(key)):
                removal = Map(value_place(spot))
                removal.put("remove", True, spot)
                yield spot[5], Edit(edit.pack, removal, spot)
        else:
            yield key, edit.inner(key)


def _entries(holder: Written | Edit) -> list[Written]:
    """A list's entries; anything else is a list of one."""
    if isinstance(holder.value, Seq):
        return list(map(Written, holder.value, holder.value.spots))
    return [Written(holder.value, holder.spot)]


def _sequence(entries: list[Written], at: Place) -> Seq:
    sequence = Seq(at)
    for entry in entries:
        sequence.put(*entry)
    return sequence


def _insertion_point(entries: list[Written], edit: Edit) -> int:
    """The end, or beside the entry that `before` or `after` picks by its number, its text or one of its keys."""
    assert isinstance(edit.value, Map)
    sides = sorted(edit.value.keys() & operations.POSITIONS)
    if not sides:
        return len(entries)
    if len(sides) > 1:
        raise OperationError("`add` takes `before` or `after`, not both", "Keep one of the two.")
    wanted = edit.value.text(sides[0])
    words = [list(entry.value) if isinstance(entry.value, Map) else [entry.spot[5]] for entry in entries]
    for index, own in enumerate(words):
        if wanted in own or wanted == str(index + 1):
            return index + (sides[0] == "after")
    fix = suggest(wanted, (own[0] for own in words if own))
    raise OperationError(f"there is no entry {quoted(wanted)} to add this {sides[0]}", fix)
