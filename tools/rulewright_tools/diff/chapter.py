"""Patch notes as a chapter of the rulebook."""

import rulewright
from rulewright_tools.book.document import Block, Bullets, Chapter, Heading, Paragraph, Run
from rulewright_tools.diff.formats import NO_CHANGES, sections
from rulewright_tools.diff.notes import Note, patch_notes


def changes_chapter(old: rulewright.Game, new: rulewright.Game) -> Chapter:
    earlier = " with ".join(f"{pack.name} {pack.version}".strip() for pack in old.content.packs)
    notes = patch_notes(old, new)
    blocks: list[Block] = [Paragraph([Run(f"These rules differ from {earlier} as follows." if notes else NO_CHANGES)])]
    for heading, group in sections(notes):
        blocks += [Heading(heading), Bullets([[_line(note)] for note in group])]
    return Chapter("what_changed", "What changed", blocks)


def _line(note: Note) -> Paragraph:
    target = "" if note.change == "removed" else f"{note.kind}.{note.id}"
    return Paragraph([Run(note.name, target, bold=True), Run(f": {note.detail}")])
