"""The engine's English, as blocks of the document."""

from collections.abc import Iterable

from rulewright.api.english import text as english
from rulewright_tools.book.document import Block, Bullets, Paragraph, Run


def as_blocks(text: english.Text, linked: set[str]) -> list[Block]:
    """Only the first mention of a term is a link. `linked` holds those that need none, and grows."""
    blocks: list[Block] = []
    for block in text:
        if isinstance(block, english.Paragraph):
            blocks.append(Paragraph(as_runs(block.runs, linked)))
        else:
            items = [[Paragraph(as_runs(item.runs, linked)), *as_blocks(item.blocks, linked)] for item in block.items]
            blocks.append(Bullets(items, 1 if block.ordered else None))
    return blocks


def as_runs(runs: Iterable[english.Run], linked: set[str]) -> list[Run]:
    converted = []
    for text, target, strong in runs:
        converted.append(Run(text, "" if target in linked else target, bold=strong))
        linked.add(target)
    return converted
