"""The files that the lab's commands write, and how they know their own."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from rulewright.api.bots import memory
from rulewright.api.files import already_exists, check_free, write_guarded
from rulewright.api.play import Game, Match
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.reports.document import Report
from rulewright_tools.balance.reports.terminal import print_report
from rulewright_tools.cli.output import say_json, tell

MOST_CACHED_REPLAYS = 200
_REPORT = re.compile(rb"\s*<!doctype html>.{0,400}<title>Balance report: ", re.DOTALL)


def _unless_report(_path: Path, data: bytes) -> str:
    return "" if _REPORT.match(data) else "is not an earlier report"


def check_page(page: Path | None) -> None:
    """Refuses before the games, if the page could not be written after them."""
    check_free(filter(None, [page]), _unless_report)


def deliver(data: Data, report: Report, game: Game, as_json: bool, page: Path | None) -> None:
    if as_json:
        say_json(data)
    else:
        print_report(report)
    if page:
        from rulewright_tools.balance.reports.page import report_html  # it brings in the whole rulebook

        write_guarded({page: report_html(report, game)}, _unless_report)
        tell(f"Wrote {page}.")


def save_replays(findings: Sequence[Data], matches: Sequence[Match], folder: Path | None) -> None:
    """Gives each finding the path of its `replay`. A file is named by its content, so none is ever written over.
    With no folder, they go in the cache."""
    from rulewright.api.saves import save_text

    target = folder or memory.folder().with_name("replays")
    texts = [save_text(match) for match in matches]
    paths = [target / f"replay-{hashlib.blake2b(text.encode(), digest_size=5).hexdigest()}.json" for text in texts]
    files: dict[Path, str | None] = dict(zip(paths, texts, strict=True))
    if folder is None:
        older = sorted(
            set(target.glob(f"replay-{'[0-9a-f]' * 10}.json")) - set(paths), key=lambda one: one.stat().st_mtime
        )
        files |= dict.fromkeys(older[:-MOST_CACHED_REPLAYS])
    if paths:
        write_guarded(files, already_exists if folder else lambda _path, _data: "", target)
    for finding, path in zip(findings, paths, strict=True):
        finding["replay"] = str(path)


def save_game(path: Path, match: Match, number: int) -> None:
    """Replaces only a game that `sim` saved, and that nobody has played on from."""
    from rulewright.api.saves import SavedGame, save_text
    from rulewright_tools.playing.saving import unless_spare

    def is_spare(saved: SavedGame) -> bool:
        if saved.extras:
            return saved.extras.keys() == {"sim"}
        # It does not say what saved it, so it must be over or be this very game.
        return saved.played.result is not None or saved.played.seed == match.seed

    write_guarded({path: save_text(match, {"sim": {"game": number}})}, unless_spare(is_spare))
