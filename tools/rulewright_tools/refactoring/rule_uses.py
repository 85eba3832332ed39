"""Which words of the rules name a definition.

One word may be an ability, a status, a choice and a verb of the language, so the engine decides. The definition and its
known mentions get a trial id of the same length, which moves nothing. Whatever then has an error named it too.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from rulewright.api.data import Map, Place, Seq, Value, key_place, value_place, walk
from rulewright.api.editing import without_patch
from rulewright.api.errors import Diagnostic
from rulewright.api.language import usage_of
from rulewright.api.rules import Ref
from rulewright_tools.refactoring.project import Project
from rulewright_tools.refactoring.scalars import Scalar, TextEdit, edited, whole_word

_PROSE = frozenset(("name", "plural", "flavor", "notes", "text", "description", "title", "called", "letter"))
_OPERATIONS = frozenset(("add", "remove", "set", "before", "after"))
_FIRST_GAME = ("book", "first_game")
_OTHER_LETTERS = "þðæøßµ"


class RuleUses:
    def __init__(self, project: Project, kind: str, ref: Ref, scalars: Iterable[Scalar]) -> None:
        self.project, self.kind, self.ref = project, kind, ref
        self.candidates = [scalar for scalar in scalars if self._may_name_it(scalar)]

    def find(self) -> set[Scalar]:
        mentioned = {one.at for one in self.project.rules.mentions if one.target == self.ref}
        mentioned |= self._stat_values()
        found = {scalar for scalar in self.candidates if scalar.place in mentioned or self._is_structure(scalar)}
        others = [scalar for scalar in self.candidates if scalar not in found and not _is_heading(scalar)]
        if others:
            read = self._places_read()
            found |= self._needed(found, others)
            unrelated = [scalar for scalar in others if scalar not in found and scalar.place in read]
            unread = [scalar for scalar in others if scalar not in found and scalar.place not in read]
            found |= self._likely(unread, found, unrelated) if unread else set()
        return found

    def span(self, scalar: Scalar) -> tuple[int, int]:
        """In a dotted path the first part is mostly a choice or a kind, so a later one is preferred."""
        spans = [found.span() for found in whole_word(self.ref.id).finditer(scalar.source)]
        return spans[0 if self.ref.role == "kind" else -1] if spans else (0, len(scalar.source))

    def _may_name_it(self, scalar: Scalar) -> bool:
        fields = _fields(scalar)
        if Path(scalar.place.file) in self.project.manifests:
            return scalar.steps == _FIRST_GAME and scalar.value == self.ref.id and not scalar.is_key
        is_prose = fields[:-1] in (("rulings",), ("details",)) or (
            not scalar.is_key and len(fields) == 1 and fields[0] in _PROSE
        )
        return not is_prose and self.ref.id in scalar.value.split(".")

    def _is_structure(self, scalar: Scalar) -> bool:
        """The definition itself, a patch to it, `extends`, a kind as a heading, or the book's first game."""
        steps = without_patch(scalar.steps)
        if scalar.is_key:
            return steps == (self.kind, self.ref.id) or (self.ref.role == "kind" and steps == (self.ref.id,))
        is_first_game = self.ref.role == "template" and steps == _FIRST_GAME
        return is_first_game or (steps[0] == self.kind and steps[2:3] == ("extends",))

    def _stat_values(self) -> set[Place]:
        """A number under `values` that other rules read, such as a price, counts as the stat whose id it has."""
        rules = self.project.rules
        holders = (one for one in rules if self.ref.id in one.values) if self.ref.role == "stat" else ()
        values = (one.written["values"] for one in holders if self.ref.id in usage_of(rules).values_read(one.ref))
        return {one.key_place(self.ref.id) for one in values if isinstance(one, Map)}

    def _needed(self, known: set[Scalar], others: list[Scalar]) -> set[Scalar]:
        """Those without which the game has errors."""
        found: set[Scalar] = set()
        waiting, errors = set(others), self._errors(known)
        while errors and waiting:
            places = {error.place for error in errors}
            if batch := {scalar for scalar in waiting if scalar.place in places}:
                after = self._errors(known | found | batch)
                wrong = {error.place for error in after}
                kept = {scalar for scalar in batch if scalar.place not in wrong}
                found, waiting = found | kept, waiting - batch
                errors = after if kept == batch else self._errors(known | found)
            elif better := self._any_that_helps(known | found, waiting, errors):
                found, waiting, errors = found | better[0], waiting - better[0], better[1]
            else:
                break
        return found

    def _any_that_helps(
        self, known: set[Scalar], waiting: set[Scalar], errors: list[Diagnostic]
    ) -> tuple[set[Scalar], list[Diagnostic]] | None:
        """For an error that is reported away from its cause. Words in like settings are tried together."""
        groups: dict[tuple[object, ...], set[Scalar]] = {(): {scalar for scalar in waiting if "." in scalar.value}}
        for scalar in sorted(waiting, key=lambda one: one.place):
            groups.setdefault(_setting(scalar), set()).add(scalar)
        before = {(error.place, error.message) for error in errors}
        for group in filter(None, groups.values()):
            after = self._errors(known | group)
            is_harmless = {error.place for error in after}.isdisjoint(scalar.place for scalar in group)
            if is_harmless and before - {(error.place, error.message) for error in after}:
                is_hidden = any(error.code in ("unknown-key", "missing-key", "unknown-word") for error in after)
                if not is_hidden or len(after) < len(errors):
                    return group, after
        return None

    def _likely(self, unread: list[Scalar], found: set[Scalar], unrelated: list[Scalar]) -> set[Scalar]:
        """Of words that this game never reads, as in a base that nothing extends or a value that a mod replaces."""
        entries = self.project.content.entries
        is_shared = bool(unrelated) or sum(self.ref.id in names for names in entries.values()) > 1
        places = {one.at for one in self.project.rules.mentions if one.target.role == self.ref.role}
        settings = {_setting(scalar) for scalar in found}
        settings |= {setting for place, setting in self._settings_read() if place in places}
        return {scalar for scalar in unread if _setting(scalar) in settings or not (is_shared or scalar.is_key)}

    def _errors(self, scalars: set[Scalar]) -> list[Diagnostic]:
        trial = self._trial_id()
        spans = ((scalar, *self.span(scalar)) for scalar in scalars)
        edits = [TextEdit(Path(one.place.file), one.start + start, one.start + end, trial) for one, start, end in spans]
        errors = self.project.load(edited(self.project.texts, edits))[1]
        return [error for error in errors if error.code != "broken-link" or self._is_at_candidate(error)]

    def _is_at_candidate(self, error: Diagnostic) -> bool:
        return any(scalar.place == error.place for scalar in self.candidates)

    def _trial_id(self) -> str:
        texts = self.project.texts.values()
        letters = product(_OTHER_LETTERS + ascii_lowercase, repeat=len(self.ref.id))
        return next(word for word in map("".join, letters) if not any(word in text for text in texts))

    def _places_read(self) -> set[Place]:
        return {place for place, _ in self._settings_read()}

    def _settings_read(self) -> Iterator[tuple[Place, tuple[object, ...]]]:
        for definitions in self.project.content.definitions.values():
            for definition in definitions.values():
                for steps, value in walk(definition):
                    yield from _settings_in(value, _last_field(steps))


def _settings_in(value: Value, field: str) -> Iterator[tuple[Place, tuple[object, ...]]]:
    if isinstance(value, Map):
        for key, spot in value.spots.items():
            yield key_place(spot), (field, True)
            yield value_place(spot), (key, False)
    elif isinstance(value, Seq):
        yield from ((value_place(spot), (field, False)) for spot in value.spots)


def _setting(scalar: Scalar) -> tuple[object, ...]:
    """The field that holds it, and whether it is a key there."""
    return _last_field(scalar.steps[:-1] if scalar.is_key else scalar.steps), scalar.is_key


def _last_field(steps: tuple[str | int, ...]) -> str:
    fields = (step for step in reversed(steps) if isinstance(step, str) and not step.isdecimal())
    return next((field for field in fields if field not in _OPERATIONS), "")


def _fields(scalar: Scalar) -> tuple[str | int, ...]:
    return without_patch(scalar.steps)[2:]


def _is_heading(scalar: Scalar) -> bool:
    """Another kind's or definition's own key, or its `extends`."""
    return not _fields(scalar) or _fields(scalar)[0] == "extends"
