"""A book as HTML: a site that needs no server, or one file that needs nothing else."""

import base64
import json
import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from html import escape
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from rulewright_tools.book.document import (
    Book,
    Entry,
    Fact,
    Figure,
    Front,
    Heading,
    Image,
    Run,
    Runs,
    Term,
    walk,
    words,
)
from rulewright_tools.book.drawing.board import board_svg
from rulewright_tools.book.drawing.cover import cover_svg
from rulewright_tools.book.drawing.icons import icon_svg
from rulewright_tools.book.formats.pages import Page, files_by_anchor, paginate
from rulewright_tools.book.formats.theme import Theme, ThemeError, as_text, load_theme, within


def site_files(book: Book, theme: Theme, downloads: Sequence[tuple[str, str]] = ()) -> dict[str, bytes]:
    """`downloads` gives the name and file of each other form of the book, for the front page to offer."""
    pages = paginate(book)
    file_of = files_by_anchor(pages)
    found = {f"static/{name}": data for name, data in within(theme, "static").items()}

    def address_of(image: Image) -> str:
        # An SVG opened as a page of the site could run scripts, so it is never a file of its own.
        if image.media_type == "image/svg+xml":
            return _data_address(image.media_type, image.cleaned())
        found[image.file] = image.cleaned()
        return image.file

    @cache
    def link(anchor: str) -> str:
        return f"{file_of[anchor]}#{quote(anchor)}" if anchor in file_of else ""

    environment = _environment(theme, book.front, link, address_of)
    environment.globals |= {"chapters": [page for page in pages if page.part == 1], "downloads": downloads}
    found["index.html"] = _render(environment, "front.html").encode()
    for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        found[page.file] = _render(environment, "chapter.html", page=page, before=before, after=after).encode()
    found["static/search-index.js"] = _search_script(pages, link).encode()
    return found


def single_page(book: Book, theme: Theme) -> bytes:
    pages = paginate(book)
    known = files_by_anchor(pages)

    def link(anchor: str) -> str:
        return f"#{quote(anchor)}" if anchor in known else ""

    environment = _environment(theme, book.front, link, _embedded)
    return _render(
        environment,
        "single.html",
        pages=pages,
        chapters=[page for page in pages if page.part == 1],
        styles=embedded_styles(theme),
        scripts=Markup(_search_script(pages, link) + as_text(theme, "static/book.js")),
    ).encode()


def embedded_styles(theme: Theme) -> Markup:
    """The style sheets with their fonts inside, for a page that stands alone."""

    def font(match: re.Match[str]) -> str:
        data = theme.get(f"static/{match[1]}")
        return f'url("{_data_address("font/ttf", data)}")' if data else match[0]

    styles = "".join(as_text(theme, f"static/{name}.css") for name in ("book", "entry", "custom"))
    return Markup(re.sub(r'url\("(fonts/[^"]+)"\)', font, styles))


def entry_html(entry: Entry, front: Front, link: Callable[[str], str]) -> str:
    """One entry, for another page to show with `static/entry.css`."""
    environment = _our_environment()
    return _render(environment, "fragment.html", entry=entry, **_helpers(front, link, _embedded))


@cache
def _our_environment() -> jinja2.Environment:
    return _bare_environment(load_theme())


def _environment(
    theme: Theme, front: Front, link: Callable[[str], str], address_of: Callable[[Image], str]
) -> jinja2.Environment:
    environment = _bare_environment(theme)
    environment.globals |= _helpers(front, link, address_of)
    return environment


def _bare_environment(theme: Theme) -> jinja2.Environment:
    def source(name: str) -> tuple[str, str, None] | None:
        path = f"templates/{name}"
        return (as_text(theme, path), path, None) if path in theme else None

    return jinja2.Environment(
        loader=jinja2.FunctionLoader(source),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _helpers(front: Front, link: Callable[[str], str], address_of: Callable[[Image], str]) -> dict[str, object]:
    """What every template may use."""

    known: dict[object, str] = {}

    def run_html(run: Run) -> str:
        """A long book repeats the same few names and links many thousands of times."""
        key = (run.text, run.target, run.url, run.bold, run.italic, run.code, run.icon)
        return known.get(key) or known.setdefault(key, _run_html(run, link))

    def inline(runs: Runs) -> Markup:
        return Markup("".join(map(run_html, runs)))

    def fact_html(fact: Fact) -> str:
        return f"<div><dt>{run_html(fact.label)}</dt><dd>{''.join(map(run_html, fact.value))}</dd></div>"

    def facts(listed: Sequence[Fact]) -> Markup:
        """Here and not in a template, where a call for each of ten thousand stats is slow."""
        return Markup("".join(map(fact_html, listed)))

    def picture(figure: Figure) -> Markup:
        if isinstance(figure.picture, Image):
            return Markup('<img src="{}" alt="{}">').format(address_of(figure.picture), figure.picture.alt)
        return Markup(board_svg(figure.picture, front.colours))

    emblem = front.emblem
    shades = front.colours.shades()
    return {
        "front": front,
        "shades": shades,
        "link": link,
        "inline": inline,
        "facts": facts,
        "picture": picture,
        "address_of": address_of,
        "kind_of": lambda block: type(block).__name__,
        "icon": lambda icon: Markup(icon_svg(icon)),
        "emblem": emblem,
        "favicon": _data_address("image/svg+xml", icon_svg(emblem, shades["accent-ink"]).encode()),
        "cover_art": lambda: Markup(cover_svg(front.icons, front.colours, 1600, 640, 470)),
    }


def _render(environment: jinja2.Environment, name: str, **context: object) -> str:
    try:
        return environment.get_template(name).render(context)
    except (jinja2.TemplateError, TypeError) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".html")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else f"templates/{name}"
        cause = f"there is no template {error}" if isinstance(error, jinja2.TemplateNotFound) else error
        raise ThemeError(f"{place}: {cause}") from error


def _run_html(run: Run, link: Callable[[str], str]) -> str:
    html = escape(run.text, quote=False).replace("\n", "<br>")
    if run.code:
        html = f"<code>{html}</code>"
    if run.italic:
        html = f"<em>{html}</em>"
    if run.bold:
        html = f"<strong>{html}</strong>"
    if run.icon:
        html = f'<span class="token">{icon_svg(run.icon)}</span>{html}'
    address = link(run.target) if run.target else run.url
    return f'<a href="{escape(address)}">{html}</a>' if address else html


def _embedded(image: Image) -> str:
    return _data_address(image.media_type, image.cleaned())


def _data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _search_script(pages: Sequence[Page], link: Callable[[str], str]) -> str:
    """A script and not JSON, since a page opened from a folder may not fetch files."""
    rows = [[title, label, link(anchor), text] for page in pages for title, label, anchor, text in _searchable(page)]
    data = json.dumps(rows, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.searchIndex={data};\n"


def _searchable(page: Page) -> Iterator[tuple[str, str, str, str]]:
    title, anchor = page.chapter.title, page.chapter.anchor
    prose: list[str] = []
    for block in page.blocks:
        if isinstance(block, Heading) and block.anchor:
            yield title, page.chapter.title, anchor, " ".join(prose)
            title, anchor, prose = block.text, block.anchor, []
            yield from ((name, title, other, "") for other, name in block.also.items())
        defined = [part for part in walk([block]) if isinstance(part, Entry | Term)]
        if not defined and not page.chapter.sheet:
            prose.append(words([block]))
        for part in defined:
            if isinstance(part, Entry):
                yield part.name, part.full_label or page.chapter.title, part.anchor, words([part])
            elif part.anchor:
                yield part.name.text, page.chapter.title, part.anchor, words([part])
            elif not page.chapter.sheet:
                prose.append(f"{part.name.text}: {words([part])}")
    yield title, page.chapter.title, anchor, " ".join(prose)
