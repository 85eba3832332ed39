"""Whether each `text` still stands for its rule."""

from collections.abc import Iterable
from functools import cached_property
from textwrap import indent
from typing import Literal

from rulewright.api.data import Place
from rulewright.api.english import Text, plain, series
from rulewright.api.errors import Problems, quoted
from rulewright.api.files import FileChange, bytes_of, cached_on_owner
from rulewright.api.packs import Manifest
from rulewright.api.play import Game
from rulewright.api.rules import Definition, survey
from rulewright_tools.book.writing.game_index import GameIndex, anchor_of
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.wording.fingerprints import fingerprint
from rulewright_tools.book.writing.wording.own_text import own_text
from rulewright_tools.book.writing.wording.record import FILE, Record, read_record, record_bytes
from rulewright_tools.comments import without_comments

AWAITING_APPROVAL = ("unapproved-text", "stale-text")
"""The codes of the errors that `approve` mends."""

State = Literal["approved", "withdrawn", "unapproved", "stale"]
"""A text is withdrawn when a later pack changes its rule, and stale when a pack that its author knows does."""


def has_own_text(definition: Definition) -> bool:
    """A chapter's `text` is a file, and words no rule."""
    return bool(definition.text) and definition.role != "chapter" and bool(without_comments(definition.text).strip())


class Approvals:
    def __init__(self, game: Game) -> None:
        self.game, self.content = game, game.content
        self._states: dict[Definition, State] = {}

    def state(self, definition: Definition) -> State:
        if definition not in self._states:
            self._states[definition] = self._judge(definition)
        return self._states[definition]

    def is_in_force(self, definition: Definition) -> bool:
        return has_own_text(definition) and self.state(definition) == "approved"

    def author(self, definition: Definition) -> Manifest:
        return self.content.pack_at(self._place(definition))

    def wording(self, definition: Definition, problems: Problems | None = None) -> Text:
        """Its `text` with live values, approved or not."""
        prose = Prose(self._game_index, problems or Problems(), lambda _: ())
        return own_text(definition.text, self._place(definition), prose)

    def both_wordings(self, definition: Definition) -> str:
        yours, ours = plain(self.wording(definition)), plain(self.game.rulebook.text(definition))
        return f"Your text:\n{indent(yours, '  ')}\nThe rule now:\n{indent(ours or '(nothing)', '  ')}"

    def changed(self, definition: Definition) -> list[str]:
        """The definitions that differ from when its author approved it."""
        then = self._records[self.author(definition).id].get(anchor_of(definition), {})
        now = fingerprint(self.game, definition)
        return [one for one in then if now.get(one, then[one]) != then[one]] or sorted(then.keys() ^ now.keys())

    def awaiting(self, pack: Manifest) -> list[Definition]:
        return [one for one in self._written_by(pack) if self.state(one) in ("unapproved", "stale")]

    def approving(self, pack: Manifest, definitions: Iterable[Definition]) -> list[FileChange]:
        """The change to the pack's record. It also forgets the texts that are gone."""
        path, old = pack.folder / FILE, self._records[pack.id]
        record = {anchor: digests for anchor, digests in old.items() if self._was_given_a_text(anchor)}
        record |= {anchor_of(one): fingerprint(self.game, one) for one in definitions}
        return [FileChange(path, bytes_of(path), record_bytes(record) if record else None)] if record != old else []

    def check(self, problems: Problems) -> None:
        worded = survey(self.game.rules, has_own_text)
        for pack in self.content.packs if worded else ():
            read_record(pack.folder, problems, self.content.unsaved)
        for definition in worded:
            if (state := self.state(definition)) == "withdrawn":
                continue
            self.wording(definition, problems)
            if state != "approved":
                self._report(definition, state, problems)

    def _report(self, definition: Definition, state: State, problems: Problems) -> None:
        name = quoted(anchor_of(definition))
        place = self._place(definition)
        fix = f"Make the text say what the rule does, then run `rulewright approve`.\n{self.both_wordings(definition)}"
        if state == "stale":
            changed = series(map(quoted, self.changed(definition)))
            problems.error("stale-text", place, f"{changed} changed after the `text` of {name} was approved", fix)
        else:
            problems.error("unapproved-text", place, f"the `text` of {name} has not been approved", fix)

    def _judge(self, definition: Definition) -> State:
        anchor, now, author = anchor_of(definition), fingerprint(self.game, definition), self.author(definition).id
        if any(record.get(anchor) == now for record in self._records.values()):
            return "approved"
        if anchor not in self._records[author]:
            return "unapproved"
        known = {author, *self.content.earlier.get(author, ())}
        return "withdrawn" if any(self._editors(one) - known for one in self.changed(definition)) else "stale"

    def _editors(self, anchor: str) -> set[str]:
        kind, _, name = anchor.partition(".")
        if name not in self.content.entries.get(kind, ()):
            return set()
        return {self.content.owner(kind, name), *(change.pack for change in self.content.history(kind, name))}

    def _was_given_a_text(self, anchor: str) -> bool:
        """A mod that is loaded may have removed the text, or the definition."""
        kind, _, name = anchor.partition(".")
        return name in self.content.entries.get(kind, ()) and bool(self.content.history(kind, name, ["text"]))

    def _written_by(self, pack: Manifest) -> list[Definition]:
        return [one for one in self.game.rules if has_own_text(one) and self.author(one).id == pack.id]

    def _place(self, definition: Definition) -> Place:
        return self.content.definitions[definition.kind][definition.id].place("text")

    @cached_property
    def _game_index(self) -> GameIndex:
        return GameIndex(self.game)

    @cached_property
    def _records(self) -> dict[str, Record]:
        return {pack.id: read_record(pack.folder, Problems(), self.content.unsaved) for pack in self.content.packs}


approvals_of = cached_on_owner(Approvals)


def text_for_players(game: Game, definition: Definition, brief: bool = False, with_keywords: bool = True) -> Text:
    """The author's wording while it stands, and otherwise the generated one."""
    if definition.text and approvals_of(game).is_in_force(definition):
        return approvals_of(game).wording(definition)
    return game.rulebook.brief(definition, with_keywords) if brief else game.rulebook.text(definition)
