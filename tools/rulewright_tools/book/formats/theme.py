"""The files that give a book its look: ours, under any of the same name in a publisher's folder."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from rulewright.api.errors import RulewrightError

FOLDERS = ("static", "templates", "typst")

Theme = dict[str, bytes]
"""Contents by path, such as `static/book.css`. A replaced file is kept too, as `templates/default/page.html`."""


class ThemeError(RulewrightError):
    """A publisher's templates cannot be used."""


def load_theme(overrides: Path | None = None) -> Theme:
    theme = dict(_our_theme())
    if overrides is None:
        return theme
    theirs = _read(overrides)
    if not theirs:
        raise ThemeError(
            f"{overrides} holds no templates. Put them in its folders static, templates and typst, "
            "such as static/custom.css."
        )
    kept = {name.replace("/", "/default/", 1): data for name, data in theme.items() if not name.startswith("static/")}
    return theme | kept | theirs


def within(theme: Theme, folder: str) -> dict[str, bytes]:
    return {name.removeprefix(f"{folder}/"): data for name, data in theme.items() if name.startswith(f"{folder}/")}


def as_text(theme: Theme, name: str) -> str:
    try:
        return theme[name].decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ThemeError(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None


@cache
def _our_theme() -> Theme:
    return _read(Path(str(files("rulewright_tools.site.book"))))


def _read(root: Path) -> Theme:
    paths = sorted(path for folder in FOLDERS for path in (root / folder).rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths if not path.name.startswith(".")}
