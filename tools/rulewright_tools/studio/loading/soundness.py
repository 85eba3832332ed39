"""Which edits are saved: all that are sound in themselves, whatever they leave wrong elsewhere."""

from collections.abc import Iterable
from pathlib import Path

from rulewright.api.data import Path as Steps
from rulewright.api.editing import Drafter, Edit, Proposal, RejectedEditError, definition_of, differences
from rulewright.api.packs import Content, FileCache, Sources
from rulewright_tools.studio.loading.versions import Error, Version, version_of
from rulewright_tools.studio.loading.workspace import Loaded


def own_errors(before: Version, after: Version, changed: Iterable[Steps]) -> list[Error]:
    """The new errors that stop a changed definition from being read. Each of `changed` is a kind, an id and a field."""
    if after.rules:
        return []
    known = {error.identity for error in before.errors}
    # Reading stops at a definition's first error, so mending that may bring out others that the edit did not cause.
    was_wrong = {error.steps[:2] for error in before.errors} if before.rules is None else set()
    fields = list(changed)

    def is_own(error: Error) -> bool:
        depth = None if error.steps[:2] in was_wrong else 2
        return any(_overlap(error.steps[:depth], steps[:depth]) for steps in fields) and bool(error.steps)

    return [error for error in after.errors if error.identity not in known and is_own(error)]


def _overlap(one: Steps, other: Steps) -> bool:
    return one[: len(other)] == other[: len(one)]


class WorkingEditor(Drafter):
    def __init__(self, loaded: Loaded, content: Content, folder: Path, cache: FileCache) -> None:
        super().__init__(content, folder, cache, loaded.stand_ins)
        self._before = loaded.editable

    def propose(self, edits: Iterable[Edit], *, even_if_unsound: bool = False) -> Proposal[Version]:
        drafted = self.draft(edits)
        sources = Sources(drafted.content.unsaved, self._cache)
        after = version_of(drafted.content, drafted.problems, sources)
        changed: list[Steps] = []
        for key, wanted in drafted.wishes.items():
            was = definition_of(self.content, *key)
            changed += [steps for steps, _, _ in differences(was, wanted, key)] or [key]
        if not even_if_unsound and (errors := own_errors(self._before, after, changed)):
            raise RejectedEditError([error.diagnostic for error in errors], drafted.drafts)
        return Proposal(self.changes(drafted), after)
