"""Adds a pack's own fonts to the theme, from which the site and the PDFs both take theirs."""

from collections.abc import Sequence
from pathlib import Path

from rulewright_tools.book.document import Font, Fonts
from rulewright_tools.book.formats.theme import Theme, load_theme


def families(fonts: Fonts) -> dict[str, list[str]]:
    """For text and for headings, the families to try for each letter, in order."""
    others = (*fonts.extra, *fonts.text, *fonts.headings)

    def around(ours: str, chosen: Sequence[Font]) -> list[str]:
        return list(dict.fromkeys([*(font.family for font in chosen), ours, *(font.family for font in others)]))

    return {"text": around("Alegreya Sans", fonts.text), "headings": around("Alegreya SC", fonts.headings)}


def theme_with(fonts: Fonts, overrides: Path | None = None) -> Theme:
    theme = load_theme(overrides)
    every = {font.file: font for font in (*fonts.text, *fonts.headings, *fonts.extra)}.values()
    if not every:
        return theme
    # A font's own name could hold anything, so the styles number them.
    names = {font.family: f"Pack font {number}" for number, font in enumerate(every, 1)}
    rules = [
        f'@font-face {{ font-family: "{names[font.family]}"; src: url("{font.file}"); font-display: swap; '
        f"font-weight: {font.weight or '100 900'}; font-style: {'italic' if font.italic else 'normal'}; }}"
        for font in every
    ]
    text, headings = (", ".join(f'"{names.get(one, one)}"' for one in tried) for tried in families(fonts).values())
    rules.append(f":root {{ --display: {headings}, Georgia, serif; }}")
    rules.append(f"body, svg, .pager small {{ font-family: {text}, system-ui, sans-serif; }}")
    styles = theme["static/entry.css"] + "\n".join(["", *rules, ""]).encode()
    return theme | {f"static/{font.file}": font.data for font in every} | {"static/entry.css": styles}
