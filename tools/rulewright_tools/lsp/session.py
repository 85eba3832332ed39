"""One editor's connection: its open files, and the problems that it has been sent."""

import asyncio
import os
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import FeatureNotificationError
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from rulewright.api.errors import Diagnostic
from rulewright.api.packs import YAML_ENDINGS
from rulewright_tools.lsp.context import Context
from rulewright_tools.lsp.cursor import cursor_at
from rulewright_tools.lsp.documents import Document
from rulewright_tools.lsp.workspace import Workspace

# Keystrokes that arrive during one check are gathered into the next.
_GATHERING_SECONDS = 0.005
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


def path_of(uri: str) -> Path | None:
    """None for a text that is no file, such as a new tab."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(os.path.realpath(path)) if path else None


class Session(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls applies a partial change wrongly after a form feed or a Unicode line separator.
        super().__init__("rulewright", version("rulewright"), types.TextDocumentSyncKind.Full)
        self.packs = Workspace()
        self.failures: list[Diagnostic] = []
        """Of the scenario that was last run, until the next edit."""
        self.shown: dict[Path, list[Diagnostic]] = {}
        self._uris: dict[Path, str] = {}
        self._changed: set[Path] = set()
        self._unopened_too = False
        self._timer: asyncio.TimerHandle | None = None

    def uri_of(self, path: Path) -> str:
        """As the editor spelt it, which may be through a link."""
        if path in self._uris:
            return self._uris[path]
        for uri in self._root_uris():
            if (root := path_of(uri)) and path.is_relative_to(root):
                return from_fs_path(str(Path(to_fs_path(uri) or root) / path.relative_to(root))) or ""
        return from_fs_path(str(path)) or ""

    def document(self, path: Path) -> Document:
        return Document(self.packs.text(path), self.workspace.position_codec.client_num_units)

    def context_at(self, uri: str, position: types.Position) -> Context | None:
        path = path_of(uri)
        if path is None or not path.name.lower().endswith(YAML_ENDINGS):
            return None
        self.catch_up()
        document = self.document(path)
        cursor = cursor_at(path, document.text, document.index_at(position))
        context = Context(self.packs, cursor) if cursor else None
        return context if context and (context.pack or context.is_scenarios) else None

    def note_change(self, uri: str, *, unopened_too: bool) -> None:
        """The file was opened, edited, saved or closed, or has changed on the disk."""
        if (path := path_of(uri)) is None:
            return
        opened = (one for one in self.workspace.text_documents.values() if one.uri == uri)
        if document := next(opened, None):
            self.packs.texts[path], self._uris[path] = document.source, uri
        elif self._uris.get(path) == uri:
            self.packs.texts.pop(path, None)
        self._changed.add(path)
        self._unopened_too |= unopened_too
        self._timer = self._timer or asyncio.get_running_loop().call_later(_GATHERING_SECONDS, self._on_timer)

    def catch_up(self) -> None:
        """Checks what has changed, and sends the problems."""
        if changed := self._changed:
            unopened_too, self._unopened_too, self._changed, self.failures = self._unopened_too, False, set(), []
            self.packs.roots = list(filter(None, map(path_of, self._root_uris())))
            self.packs.check(changed, unopened_too=unopened_too)
            self.publish(changed)

    def publish(self, changed: set[Path]) -> None:
        """Sends those of each file whose problems or text have changed."""
        before, now = self.shown, self.packs.problems()
        for failure in self.failures:
            if failure.place.file:
                now.setdefault(Path(failure.place.file), []).append(failure)
        self.shown = now
        stale = {path for path in before.keys() | now.keys() if before.get(path) != now.get(path)}
        for path in sorted(stale | (changed & (self.packs.texts.keys() | now.keys())), key=changed.__contains__):
            document = self.document(path) if path in now else None
            listed = [as_sent(problem, document) for problem in now[path]] if document else []
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(self.uri_of(path), listed))

    def _root_uris(self) -> list[str]:
        return [folder.uri for folder in self.workspace.folders.values()] or [self.workspace.root_uri or ""]

    def _on_timer(self) -> None:
        self._timer = None
        try:
            self.catch_up()
        except Exception as error:
            self.report_server_error(error, FeatureNotificationError)


def as_sent(problem: Diagnostic, document: Document) -> types.Diagnostic:
    message = f"{problem.message}\n{problem.fix}".strip()
    severity = _SEVERITIES[problem.severity]
    return types.Diagnostic(document.range_at(problem.place), message, severity, problem.code, source="rulewright")
