"""All that is known of the word at the cursor, which completion, hover and navigation share."""

from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from rulewright.api.data import Map
from rulewright.api.errors import ContentError, Problems
from rulewright.api.files import MANIFEST_NAMES, parse_yaml
from rulewright.api.language import Schema
from rulewright.api.packs import Content, shipped_schema
from rulewright.api.rules import roles_of_kinds
from rulewright.api.scenarios import ScenarioFile
from rulewright_tools.authoring.pack_schema import pack_schema
from rulewright_tools.lsp.cursor import MARKER, Cursor
from rulewright_tools.lsp.probing import Nameable, nameable_at
from rulewright_tools.lsp.shapes import Shapes
from rulewright_tools.lsp.workspace import Workspace
from rulewright_tools.refactoring.scenario_uses import roles_at

Address = tuple[str, str]
"""A kind and an id."""


class Context:
    def __init__(self, workspace: Workspace, cursor: Cursor) -> None:
        self.workspace, self.cursor = workspace, cursor
        self.is_manifest = cursor.path.name in MANIFEST_NAMES
        self.is_scenarios = isinstance(cursor.file, Map) and "scenarios" in cursor.file
        self.is_rules = not self.is_manifest and not self.is_scenarios
        self.pack = workspace.pack_of(cursor.path) or self._pack_of_lone_file()

    @cached_property
    def content(self) -> Content | None:
        return self.workspace.whole_content(self.pack) if self.pack else None

    @cached_property
    def shapes(self) -> Shapes:
        """From the top of the file, which has the word itself in place of the marker."""
        cursor = self.cursor
        file = parse_yaml(cursor.marked.replace(MARKER, cursor.word), "", Problems()) if cursor.word else None
        return Shapes(self._schema(), file or cursor.file)

    @cached_property
    def nameable(self) -> Nameable:
        if not self.pack or not self.is_rules or len(self.cursor.unpatched) < 3:
            return Nameable()
        content = self.workspace.content(self.pack, {self.cursor.path: self.cursor.marked})
        return nameable_at(self.cursor, content) if content else Nameable()

    @cached_property
    def kinds(self) -> list[str]:
        """Those whose ids may stand here."""
        cursor, steps = self.cursor, self.cursor.unpatched
        if self.content is None:
            return []
        roles: Collection[str] = ()
        if self.is_scenarios:
            roles = roles_at(cursor.steps, cursor.is_key)
        elif self.is_manifest:
            roles = ["template"] * (steps == ("book", "first_game"))
        elif len(steps) == 1:
            return ["kinds"]
        elif (steps[2:3] == ("extends",) and not cursor.is_key) or (len(steps) == 2 and cursor.is_key):
            return [str(steps[0])]
        else:
            roles = [self.nameable.role]
        return [kind for kind, role in roles_of_kinds(self.content).items() if role in roles]

    @cached_property
    def named(self) -> Address | None:
        """The definition that the word names."""
        content, word = self.content, self.cursor.word
        holders = [kind for kind, entries in content.entries.items() if word in entries] if content else []
        if not holders or word in self.nameable.names:
            return None
        fitting = [kind for kind in holders if kind in self.kinds]
        if not self.kinds and not self.cursor.is_key and len(holders) == 1 and self._may_be_an_id():
            fitting = holders
        return (fitting[0], word) if fitting else None

    @cached_property
    def enclosing(self) -> Address | None:
        """The definition that the word is in."""
        kind, name = self.cursor.definition
        is_known = self.is_rules and self.content and name in self.content.entries.get(kind, ())
        return (kind, name) if is_known else None

    def _may_be_an_id(self) -> bool:
        """For a word of which the engine could say nothing, as in a definition with an error."""
        return not self.is_manifest and self.cursor.word not in self.shapes.at(self.cursor.steps).words()

    def _schema(self) -> Schema:
        if self.is_manifest or self.is_scenarios:
            return shipped_schema("pack.schema.json" if self.is_manifest else "scenario.schema.json")
        return pack_schema(self.content, self.cursor.steps) if self.content else {}

    def _pack_of_lone_file(self) -> Path | None:
        if not self.is_scenarios or not isinstance(self.cursor.file, Map):
            return None
        try:
            return ScenarioFile(self.cursor.path, (), self.cursor.file).packs()[-1]
        except ContentError:
            return None
