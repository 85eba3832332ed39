"""The one gate: every tool gets its game here, and so refuses whatever `check` calls an error."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from rulewright.api.errors import ContentError, Diagnostic, Problems
from rulewright.api.packs import Content, FileCache, load_content
from rulewright.api.play import Game, examine
from rulewright_tools.book.checking import check_book

_MANY_OBJECTS = 500_000


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A game is a great many objects that stay. Once a large one is read, they are kept from later collections."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on and gc.get_count()[0] > _MANY_OBJECTS:
            if gc.get_freeze_count() > _MANY_OBJECTS:
                gc.unfreeze()  # the game that this one replaces
                gc.collect()
            gc.freeze()
        if was_on:
            gc.enable()


@_collector_paused()
def find_problems(
    pack: str | Path,
    mods: Iterable[str | Path] = (),
    *,
    overlay: Mapping[Path, str | None] | None = None,
    cache: FileCache | None = None,
    errors_only: bool = False,
) -> tuple[Game | None, list[Diagnostic]]:
    """The game, if it loads, and all that `check` says of it. `errors_only` skips the passes that can only warn."""
    problems = Problems()
    try:
        content = load_content(pack, mods, problems, overlay=overlay, cache=cache)
    except ContentError as error:
        problems.add(*error.diagnostics)
        return None, problems.diagnostics
    return problems_in(content, problems, errors_only=errors_only)


@_collector_paused()
def problems_in(content: Content, problems: Problems, *, errors_only: bool) -> tuple[Game | None, list[Diagnostic]]:
    """As `find_problems`, for content that is loaded already. `problems` has what loading it reported."""
    game = None
    try:
        game = examine(content, problems, errors_only=errors_only)
        if game:
            check_book(game, problems)
    except ContentError as error:
        problems.add(*error.diagnostics)
    return game, problems.diagnostics


def checked_game(
    pack: str | Path,
    mods: Iterable[str | Path] = (),
    *,
    overlay: Mapping[Path, str | None] | None = None,
    cache: FileCache | None = None,
) -> Game:
    """Raises `ContentError` for anything that `check` calls an error."""
    game, diagnostics = find_problems(pack, mods, overlay=overlay, cache=cache, errors_only=True)
    refuse_errors(diagnostics)
    assert game is not None
    return game


def errors_among(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]


def errors_in_rules(game: Game | None, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Without those in scenario files, since a scenario that is badly written does not stop the others."""
    scenario_files = set(map(str, game.content.scenario_texts)) if game else set()
    return [error for error in errors_among(diagnostics) if error.place.file not in scenario_files]


def refuse_errors(diagnostics: Iterable[Diagnostic]) -> None:
    if errors := errors_among(diagnostics):
        raise ContentError(errors)
