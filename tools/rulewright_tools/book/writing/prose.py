"""Text that people wrote: chapters, flavor, notes and rulings, with their links and live values filled in."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from rulewright.api.data import Map, Place, Plain, Seq, Value, child, literals
from rulewright.api.english import titled
from rulewright.api.errors import Problems, quoted, suggest
from rulewright.api.files import read_text
from rulewright.api.packs import names_a_file, pack_file
from rulewright.api.rules import Chapter, Definition
from rulewright_tools.book.document import Block, Figure, Run, Runs, joined
from rulewright_tools.book.writing.game_index import GameIndex, anchor_of
from rulewright_tools.book.writing.images import read_image
from rulewright_tools.comments import markdown_without_comments, without_comments
from rulewright_tools.typed_values import as_read, stat_default

LIVE_VALUE = re.compile(r"\{\{\s*(\w+(?:\.[\w-]+)+)\s*\}\}")
# A number on its own, so not `d20` or `a1`. Rules cannot be discussed without 0 and 1, so those pass.
TYPED_NUMBER = r"(?<![\w.#])(?![01](?![\d/]))\d+(?!\w)"


class Prose:
    def __init__(
        self, game_index: GameIndex, problems: Problems, draw: Callable[[Definition], Sequence[Figure]]
    ) -> None:
        self.game_index, self.problems, self.draw = game_index, problems, draw
        self.content = game_index.game.content

    def remark(self, definition: Definition, *path: str) -> Runs:
        """A definition's `flavor`, its `notes`, or one of its `rulings`. It is empty if all of it is a comment."""
        if not getattr(definition, path[0]):
            return []
        holder = self.content.definitions[definition.kind][definition.id]
        for key in path[:-1]:
            inner = holder[key]
            assert isinstance(inner, Map)
            holder = inner
        text, place = " ".join(without_comments(holder.text(path[-1])).split()), holder.place(path[-1])
        if typed := re.search(TYPED_NUMBER, LIVE_VALUE.sub("", text)):
            self._warn_of_typed(typed[0], place)
        return self.with_values(text, place)

    def with_values(self, text: str, place: Place) -> Runs:
        pieces = enumerate(LIVE_VALUE.split(text))
        return [
            run for index, piece in pieces if piece for run in (self.value(piece, place) if index % 2 else [Run(piece)])
        ]

    def chapter(self, chapter: Chapter) -> list[Block]:
        place = self.content.definitions[chapter.kind][chapter.id].place("text")
        path = chapter.text and pack_file(self.content.pack_at(place).folder, chapter.text, place, self.problems)
        if not path or not (text := read_text(path, self.problems)):
            return []
        from rulewright_tools.book.writing.markdown import read_markdown

        public = markdown_without_comments(text)
        if public.unclosed:
            start = Place(str(path), public.unclosed, 1)
            self.problems.error("unclosed-comment", start, "this comment never ends", "End it with `-->`.")
        for number, line in zip(public.numbers, public.text.split("\n"), strict=False):
            if typed := self._typed_amount.search(line):
                self._warn_of_typed(typed[0], Place(str(path), number, typed.start() + 1))
        return read_markdown(public, str(path), chapter.name, self)

    def target(self, address: str, place: Place) -> str:
        kind, _, name = address.removeprefix("#").partition(".")
        definition = self._definition(kind, name, place)
        return anchor_of(definition) if definition else ""

    def value(self, path: str, place: Place) -> Runs:
        kind, name, *keys = [*path.split("."), *([] if "." in path else [""])]
        definition = self._definition(kind, name, place)
        if definition is None:
            return [Run(titled(name) if not keys else "–")]
        if not keys:
            return [self.game_index.link(definition)]
        if default := stat_default(self.content, kind, name, keys):
            return [self._scalar(as_read(default[0], tuple(keys), default[1]), definition)]
        value: Value = self.content.definitions.get(kind, {}).get(name, Map())
        for depth, key in enumerate(keys):
            if (found := child(value, key)) is None:
                message = f"{quoted('.'.join([kind, name, *keys[:depth]]))} has no {quoted(key)}"
                self._report(kind, name, place, message, _nearest(key, value))
                return [Run("–")]
            value, text = found[0], found[1][5]
        items = (
            list(zip(value, map(value.text, range(len(value))), strict=True))
            if isinstance(value, Seq)
            else [(value, text)]
        )
        if any(isinstance(item, Map | Seq) for item, _ in items):
            fix = f"Add one of its keys: {', '.join(value)}." if isinstance(value, Map) else ""
            self.problems.error("broken-link", place, f"{quoted(path)} is not a single value", fix)
            return []
        return joined(self._scalar(as_read(item, tuple(keys), typed), definition) for item, typed in items)

    def figures(self, address: str, caption: str, place: Place) -> Sequence[Figure]:
        """A picture file, found from the chapter's own folder, or the diagrams of a definition."""
        kind, _, name = address.partition(".")
        root = self.content.pack_at(place).folder
        beside = (Path(place.file).parent.relative_to(root) / address).as_posix()
        words = [Run(caption)] if caption else []
        if kind in self.game_index.rules.by_kind and not names_a_file(address):
            definition = self._definition(kind, name, place)
            drawn = self.draw(definition) if definition else []
            if definition and not drawn:
                self.problems.error("broken-link", place, f"{quoted(address)} has no diagram", "Link to it instead.")
            return [Figure(figure.picture, words or figure.caption) for figure in drawn]
        if re.match(r"\w\w+:|//", address):
            message = f"{quoted(address)} is outside the pack, and a book loads nothing from the web"
            self.problems.error("outside-pack", place, message, "Save the picture in the pack.")
            return []
        image = read_image(root, beside, caption, place, self.problems)
        return [Figure(image, words)] if image else []

    def _scalar(self, value: Plain, owner: Definition) -> Run:
        if isinstance(value, bool):
            return Run("yes" if value else "no")
        text = without_comments(str(value))
        if (span := literals.low_to_high(value)) and span[0] != span[1]:
            return Run(f"{span[0]}–{span[1]}")
        named = next((ref for ref in self.game_index.named_by(owner.ref) if ref.id == text and ref.role != "tag"), None)
        return self.game_index.link(named) if named else Run(text)

    def _definition(self, kind: str, name: str, place: Place) -> Definition | None:
        if found := self.game_index.find(kind, name):
            return found
        kinds = self.game_index.rules.by_kind
        path = f"{kind}.{name}".strip(".")
        if kind in kinds:
            fix = suggest(name, kinds[kind])
        else:
            holders = [other for other in kinds if kind in kinds[other]]
            fix = f"Did you mean `{holders[0]}.{kind}`?" if holders else f"Write KIND.ID. {suggest(kind, kinds)}"
        self._report(kind, name, place, f"{quoted(path)} names no definition or chapter", fix)
        return None

    def _report(self, kind: str, name: str, place: Place, message: str, fix: str) -> None:
        """A text cannot know what another pack will take away, so then the book is still made."""
        entry = self.content.entries.get(kind, {}).get(name)
        others = [edit.pack for edit in (entry.patches if entry else ()) if edit.pack != self.content.pack_at(place).id]
        if others:
            fix = f"{quoted(others[-1])} changes it. That mod can patch this text too."
            self.problems.warning("broken-link", place, message, fix)
        else:
            self.problems.error("broken-link", place, message, fix)

    @cached_property
    def _typed_amount(self) -> re.Pattern[str]:
        """A chapter has other uses for numbers, so only one beside a stat's name counts as a rule's."""
        names = "|".join(re.escape(stat.name) for stat in self.game_index.rules.stats.values()) or "(?!)"
        return re.compile(rf"{TYPED_NUMBER}%?\s+(?:{names})\b|\b(?:{names})\s+(?:of\s+)?{TYPED_NUMBER}")

    def _warn_of_typed(self, text: str, place: Place) -> None:
        message = f"{quoted(text)} is typed by hand, so it will not follow a change to the rules"
        self.problems.warning(
            "typed-number", place, message, "Write the value's path instead: `{{KIND.ID.values.NAME}}`."
        )


def remarks_with_numbers(definition: Definition) -> list[tuple[str, ...]]:
    """The paths of those of its remarks that have a digit or a live value. No other can have a problem."""
    texts = {("flavor",): definition.flavor, ("notes",): definition.notes}
    rulings = {("rulings", key): text for key, text in definition.rulings.items()}
    return [path for path, text in (*texts.items(), *rulings.items()) if re.search(r"[\d{]", text)]


def _nearest(key: str, within: Value) -> str:
    if not isinstance(within, Map):
        return ""
    holders = [name for name, inner in within.items() if isinstance(inner, Map) and key in inner]
    return f"Did you mean `{holders[0]}.{key}`?" if holders else suggest(key, within)
