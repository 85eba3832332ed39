"""Every place in a game's files that names a definition."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rulewright.api.data import Path as Steps
from rulewright.api.data import Place, Value, child, key_place
from rulewright.api.editing import without_patch
from rulewright.api.english import titled
from rulewright.api.errors import Problems
from rulewright.api.files import parse_yaml
from rulewright.api.language import USUAL_ZONES
from rulewright.api.packs import names_a_file
from rulewright.api.rules import Ref
from rulewright_tools.refactoring.project import Project
from rulewright_tools.refactoring.rule_uses import RuleUses
from rulewright_tools.refactoring.scalars import Scalar, place_at, room_for_key, scalars_with
from rulewright_tools.refactoring.scenario_uses import reason_spans, scenario_spans

Sort = Literal["definition", "rule", "scenario", "prose", "name"]

# The path in `{{a.b}}`, `[words](a.b)` and `[label]: a.b`, and in the record of a sheet
_ADDRESS = re.compile(
    r"(?:\"becomes\": \"|\{\{\s*|\]\(\s*<?#?|^ {0,3}\[[^\]\n]+\]:\s*<?#?)([\w-]+(?:\.[\w-]+)+)", re.MULTILINE
)


@dataclass(frozen=True, order=True)
class Use:
    """`start` and `end` count characters in `Project.texts[path]`."""

    path: Path
    start: int
    end: int
    sort: Sort
    """`name` is for the name that is made from the id, where a scenario expects it in a refusal."""
    steps: Steps = ()
    """In a YAML file, the way to it from the top."""
    is_key: bool = False
    lead: str = ""
    """For a rule that means it without saying so: what must be written before a new id. `start` is then `end`."""

    def place(self, project: Project) -> Place:
        return place_at(self.path, project.texts[self.path], self.start)


def uses_of(project: Project, kind: str, name: str) -> list[Use]:
    """In the order of the files, with the definition's own key among them. Raises `RenameError` if there is none."""
    ref = project.ref(kind, name)
    yaml_files = {path: text for path, text in project.texts.items() if path not in project.other_files}
    scalars = [
        scalar
        for path, text in yaml_files.items()
        if path not in project.scenario_files
        for scalar in scalars_with(name, path, text)
    ]
    rules = RuleUses(project, kind, ref, scalars)
    named = rules.find()
    paths = _Paths(project, kind, ref, {scalar.place for scalar in named if scalar.is_key})
    uses = [
        *(_use(one, rules.span(one), "definition" if one.steps == (kind, name) else "rule") for one in named),
        *_implied(project, ref, {scalar.place for scalar in named}),
        *(_use(one, span, "prose") for one in scalars for span in paths.in_ruling_key(one)),
        *(use for path, text in project.texts.items() if name in text for use in paths.in_prose(path, text)),
        *(use for path in project.scenario_files for use in _in_scenarios(project, path, kind, ref)),
    ]
    first = {(use.path, use.start): use for use in reversed(uses)}
    return [first[key] for key in sorted(first)]


def _use(scalar: Scalar, span: tuple[int, int], sort: Sort) -> Use:
    path = Path(scalar.place.file)
    return Use(path, scalar.start + span[0], scalar.start + span[1], sort, scalar.steps, scalar.is_key)


def _implied(project: Project, ref: Ref, named: set[Place]) -> Iterator[Use]:
    """The steps that use a zone because they name none."""
    for key in (key for key, name in USUAL_ZONES.items() if Ref("zone", name) == ref):
        for place in {one.at for one in project.rules.mentions if one.target == ref} - named:
            path = Path(place.file)
            if room := room_for_key(project.texts[path], place):
                yield Use(path, room[0], room[0], "rule", lead=f"{room[1]}{key}: ")


def _in_scenarios(project: Project, path: Path, kind: str, ref: Ref) -> Iterator[Use]:
    text = project.texts[path]
    if scalars := scalars_with(ref.id, path, text):
        file = parse_yaml(text, str(path), Problems())
        for scalar in scalars:
            yield from (_use(scalar, span, "scenario") for span in scenario_spans(scalar, file, ref, project.rules))
    if "name" not in (project.content.entries[kind][ref.id].merged or ()):
        for scalar in scalars_with(titled(ref.id), path, text):
            yield from (_use(scalar, span, "name") for span in reason_spans(scalar, ref))


class _Paths:
    """Dotted paths, in which a part names the definition if the key that it leads to does."""

    def __init__(self, project: Project, kind: str, ref: Ref, keys: set[Place]) -> None:
        self.entries, self.kind, self.ref, self.keys = project.content.entries, kind, ref, keys

    def in_prose(self, path: Path, text: str) -> Iterator[Use]:
        for found in _ADDRESS.finditer(text):
            parts = found[1].split(".")
            if found[0].startswith(("{", '"')) or not names_a_file(found[1]):
                for start, end in self._spans(parts, 0):
                    yield Use(path, found.start(1) + start, found.start(1) + end, "prose")

    def in_ruling_key(self, scalar: Scalar) -> Iterator[tuple[int, int]]:
        steps = without_patch(scalar.steps)
        if scalar.is_key and len(steps) == 4 and steps[2] == "rulings":
            offset = max(scalar.source.find(scalar.value), 0)
            for start, end in self._spans([str(steps[0]), str(steps[1]), *scalar.value.split(".")], 2):
                yield offset + start, offset + end

    def _spans(self, parts: Sequence[str], first: int) -> Iterator[tuple[int, int]]:
        """Counted from the part numbered `first`."""
        for index in self._naming_parts(parts):
            if index >= first:
                start = sum(len(part) + 1 for part in parts[first:index])
                yield start, start + len(parts[index])

    def _naming_parts(self, parts: Sequence[str]) -> Iterator[int]:
        if self.ref.role == "kind" and parts[0] == self.ref.id:
            yield 0
        if (parts[0], parts[1]) == (self.kind, self.ref.id):
            yield 1
        entry = self.entries.get(parts[0], {}).get(parts[1])
        value: Value = entry.merged if entry else None
        for index, part in enumerate(parts[2:], 2):
            if (found := child(value, part)) is None:
                return
            if part == self.ref.id and key_place(found[1]) in self.keys:
                yield index
            value = found[0]
