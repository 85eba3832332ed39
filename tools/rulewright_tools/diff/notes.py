"""The notes themselves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import rulewright
from rulewright.api.data import NOWHERE, Path, Plain, Quantity, from_plain, to_plain
from rulewright.api.editing import put, value_at
from rulewright.api.english import sentences
from rulewright.api.errors import Problems
from rulewright_tools.comments import without_comments
from rulewright_tools.diff.comparing import Difference, changed_fields
from rulewright_tools.diff.maps import map_detail
from rulewright_tools.diff.renames import Renames
from rulewright_tools.naming import GROUPS, TEXT_FIELDS, Names, spaced

_HOLDERS_OF_SETS = ("piece", "faction")
_QUOTED_WHEN_NEW = ("ability", "status", "terrain", "term", "ending")
_PICTURES = (("icon",), ("art",))
_PROSE = ("flavor", "text", "notes", "details", "rulings")


@dataclass(frozen=True)
class Note:
    change: Literal["added", "removed", "changed"]
    kind: str
    section: str
    """The kind, as a heading."""
    id: str
    name: str
    detail: str
    field: str = ""
    old: Plain = None
    new: Plain = None

    @property
    def text(self) -> str:
        return f"{self.name}: {self.detail}"

    def to_data(self) -> dict[str, Plain]:
        names = ("change", "kind", "id", "name", "field", "old", "new", "text")
        return {name: getattr(self, name) for name in names}


def patch_notes(old: rulewright.Game, new: rulewright.Game, most_quoted: int | None = None) -> list[Note]:
    """One note for each change, so that order, layout, spelling and a new id make none.

    After `most_quoted` new definitions, the notes on the rest leave out their rules, which are slow to write.
    """
    comparison = _Comparison(old, new, most_quoted)
    before, after = old.content.definitions, new.content.definitions
    old_kinds, notes = comparison.renames.old_kinds, list[Note]()
    kinds = [kind for kind in {**after, **before} if kind not in old_kinds.values()]
    for kind in sorted(kinds, key=comparison.after.rank):
        kept = {comparison.renames.old_path(kind, name)[1] for name in after.get(kind, {})}
        gone = [name for name in before.get(old_kinds.get(kind, kind), {}) if name not in kept]
        notes += (note for name in (*after.get(kind, {}), *gone) for note in comparison.notes(kind, name))
    return notes


class _Comparison:
    def __init__(self, old: rulewright.Game, new: rulewright.Game, most_quoted: int | None) -> None:
        self.old, self.new = old, new
        self._most_quoted, self._introduced = most_quoted, 0
        self.before, self.after = Names(old), Names(new)
        self.renames = Renames(self.before, self.after)

    def notes(self, kind: str, name: str) -> Iterator[Note]:
        old_kind, old_id = self.renames.old_path(kind, name)
        old = self.old.content.definitions.get(old_kind, {}).get(old_id)
        new = self.new.content.definitions.get(kind, {}).get(name)
        if old == new and old_id == name:
            return
        names = self.before if new is None else self.after
        section = (self.after if kind != old_kind else names).plural(kind)
        heading = (kind, section, name, names.definition(old_kind if new is None else kind, name))
        if old is None:
            yield Note("added", *heading, self._introduction(kind, name), new=to_plain(new))
        elif new is None:
            yield Note("removed", *heading, "removed", old=to_plain(old))
        else:
            lists_are_sets = names.role(kind) in _HOLDERS_OF_SETS
            after = to_plain(new)
            before = self.renames.applied(to_plain(old), after)
            self._spell_out(kind, name, before, after)
            fields = list(changed_fields(before, after, lists_are_sets=lists_are_sets))
            for detail, (steps, before, after) in self._details(kind, name, fields):
                yield Note("changed", *heading, detail, ".".join(map(str, steps)), before, after)

    def _spell_out(self, kind: str, name: str, before: Plain, after: Plain) -> None:
        """Gives each version its name, and the stats that it leaves to their defaults and the other version gives."""
        put(before, ("name",), self.before.definition(*self.renames.old_path(kind, name)))
        put(after, ("name",), self.after.definition(kind, name))
        for fields, other, names in ((before, after, self.before), (after, before, self.after)):
            stats = value_at(other, ("stats",))
            for stat in stats if isinstance(stats, dict) and value_at(other, ("slot",)) is None else ():
                if value_at(fields, ("stats", stat)) is None:
                    declared = self.new.rules.stats.get(stat) if names is self.before else None
                    known_as = self.renames.old_path(declared.kind, stat)[1] if declared else stat
                    put(fields, ("stats", stat), names.default(known_as))

    def _sentences(self, kind: str, name: str) -> tuple[list[str], list[str]]:
        """Before and after."""
        return _sentences(self.old, *self.renames.old_path(kind, name)), _sentences(self.new, kind, name)

    def _introduction(self, kind: str, name: str) -> str:
        role = self.after.role(kind)
        detail = "new rule" if role == "game" else f"new {self.after.singular(kind).lower()}"
        self._introduced += 1
        if self._most_quoted is not None and self._introduced > self._most_quoted:
            return detail
        if role == "ability" and (cost := self.new.rulebook.cost(self.new.rules.abilities[name])):
            detail += f" ({cost})"
        text = _sentences(self.new, kind, name) if role in _QUOTED_WHEN_NEW else []
        return f"{detail}. {' '.join(text)}" if text else detail

    def _details(self, kind: str, name: str, fields: list[Difference]) -> Iterator[tuple[str, Difference]]:
        if any(steps[0] not in _PROSE for steps, _, _ in fields):
            # A patch withdraws the ruling on a rule that it changes, which is no second change.
            fields = [field for field in fields if field[0][0] != "rulings" or field[2] is not None]
        rules = []
        old_name = self.before.definition(*self.renames.old_path(kind, name))
        for field in (field for field in fields if field[0][0] not in _PROSE):
            if field[0] == ("name",) and old_name != self.after.definition(kind, name):
                yield f"renamed from {old_name}", field
            elif field[0] == ("map",):
                yield map_detail(field[1], field[2], self.old.rules, self.new.rules), field
            elif (detail := self._detail(*field)) and not self._is_better_quoted(kind, name, field):
                yield detail, field
            else:
                rules.append(field)
        if rules:
            yield self._reworded(kind, name, rules), rules[0] if len(rules) == 1 else _together(rules)
        yield from ((_prose_detail(self.new, *field), field) for field in fields if field[0][0] in _PROSE)

    def _is_better_quoted(self, kind: str, name: str, field: Difference) -> bool:
        """A keyword of the language, unlike a number, means little to a player."""
        steps, *values = field
        if steps[0] == "walls" or (steps[0] == "cost" and self.after.role(kind) == "terrain"):
            return True
        is_keyword = len(steps) == 1 and not any(
            isinstance(value, list) or Quantity.of(from_plain(value)) for value in values
        )
        if not is_keyword or steps in _PICTURES:
            return False
        old, new = self._sentences(kind, name)
        return old != new

    def _detail(self, steps: Path, old: Plain, new: Plain) -> str | None:
        """None for a change that only the rule's text can tell."""
        if steps in _PICTURES:
            return f"{steps[0]} removed" if new is None else f"new {steps[0]}"
        if len(steps) > 1 + (steps[0] in GROUPS):
            return None
        if _is_list_of_names(old) and _is_list_of_names(new):
            return self._list_detail(steps, old or [], new or [])
        if any(isinstance(value, dict | list) or "\n" in str(value) for value in (old, new)):
            return None
        before, after = (
            "none" if value is None else str(value) if steps[0] in TEXT_FIELDS else names.value(value)
            for names, value in ((self.before, old), (self.after, new))
        )
        if steps[0] == "cost" and len(steps) == 2:
            return (
                f"cost {0 if old is None else before} → {0 if new is None else after} {self.after.stat(str(steps[1]))}"
            )
        if steps[0] == "lasts" and len(steps) == 2 and None not in (old, new):
            return f"lasts {before} → {after} {spaced(str(steps[1]))}"
        return f"{self.after.field(steps)} {before} → {after}"

    def _list_detail(self, steps: Path, old: Plain, new: Plain) -> str:
        assert isinstance(old, list) and isinstance(new, list)
        gained = ", ".join(self.after.value(item) for item in new if item not in old)
        lost = ", ".join(self.before.value(item) for item in old if item not in new)
        detail = "; ".join(f"{verb} {items}" for verb, items in (("gains", gained), ("loses", lost)) if items)
        if detail:
            return detail if steps == ("abilities",) else f"{detail} ({self.after.field(steps)})"
        return f"{self.after.field(steps)} now {', '.join(map(self.after.value, new))}"

    def _reworded(self, kind: str, name: str, fields: list[Difference]) -> str:
        old, new = self._sentences(kind, name)
        was = " ".join(sentence for sentence in old if sentence not in new)
        now = " ".join(sentence for sentence in new if sentence not in old)
        if was and now:
            return f"“{was}” → “{now}”"
        if was or now:
            return f"now also “{now}”" if now else f"no longer “{was}”"
        if old != new:
            return f"now in this order: “{' '.join(new)}”"
        return f"{', '.join(dict.fromkeys(spaced(str(steps[0])) for steps, _, _ in fields))} changed"


def _sentences(game: rulewright.Game, kind: str, name: str) -> list[str]:
    return sentences(game.rulebook.text(game.rules.by_kind[kind][name]))


def _prose_detail(game: rulewright.Game, steps: Path, old: Plain, new: Plain) -> str:
    subject = {"rulings": "ruling", "details": f"“{steps[-1]}”"}.get(str(steps[0]), str(steps[0]))
    if new is None:
        return f"{subject} removed"
    return f"{subject} {'added:' if old is None else 'now reads'} “{_as_printed(game, str(new))}”"


def _as_printed(game: rulewright.Game, typed: str) -> str:
    text = " ".join(without_comments(typed).split())
    if "{{" not in text:
        return text
    # The book is slow to import.
    from rulewright_tools.book.writing.game_index import GameIndex
    from rulewright_tools.book.writing.prose import Prose

    return "".join(run.text for run in Prose(GameIndex(game), Problems(), lambda _: ()).with_values(text, NOWHERE))


def _is_list_of_names(value: Plain) -> bool:
    return value is None or (
        isinstance(value, list) and all(isinstance(item, str) and item.islower() for item in value)
    )


def _together(fields: list[Difference]) -> Difference:
    """Several fields of one rule as one difference, whose values are keyed by field."""
    old, new = ({".".join(map(str, steps)): values[side] for steps, *values in fields} for side in (0, 1))
    return (), old, new
