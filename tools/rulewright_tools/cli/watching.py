"""`--watch`: runs a command again whenever its packs change."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from rulewright.api.errors import ContentError
from rulewright.api.files import is_zip, zip_holding
from rulewright.api.packs import YAML_ENDINGS, Sources, find_pack, names_a_file, packs_of
from rulewright_tools.cli.main import report
from rulewright_tools.cli.output import tell

watch_option = click.option("--watch", is_flag=True, help="Run again whenever a file is saved, until Ctrl+C.")

# No ending is a folder. Anything else, such as this command's own log, must not start another run.
_CONTENT_ENDINGS = (*YAML_ENDINGS, ".md", ".ttf", ".otf", ".ttc", ".zip", "")


def run_or_watch(job: Callable[[], int], names: Sequence[str], watch: bool) -> NoReturn:
    """Exits with the job's status or, if watching, repeats it. `names` are the packs and files that it reads."""
    if not watch:
        raise click.exceptions.Exit(job())
    with suppress(KeyboardInterrupt):
        while True:
            _watch_folders(job, names)
    raise click.exceptions.Exit(0)


def _watch_folders(job: Callable[[], int], names: Sequence[str]) -> None:
    """Returns when there are other folders to watch, because a manifest now requires other packs."""
    import watchfiles

    folders = _folders(names)
    batches = watchfiles.watch(*folders, watch_filter=_is_content, rust_timeout=100, yield_on_timeout=True)
    # The first batch comes only once the watcher is listening, so a save made during the first run is not missed.
    for index, changes in enumerate(batches):
        if index and changes and _folders(names) != folders:
            return
        if changes or not index:
            click.clear()
            try:
                job()
            except Exception as error:
                report(error)
            tell(f"[{time.strftime('%H:%M:%S')}] Watching for changes. Press Ctrl+C to stop.")


def _is_content(_change: object, name: str) -> bool:
    path = Path(name)
    is_read = path.suffix.lower() in _CONTENT_ENDINGS or names_a_file(path.name)
    return is_read and not path.name.startswith(".") and ".git" not in path.parts


def _folders(names: Sequence[str]) -> set[Path]:
    folders = set()
    for name in names:
        path = Path(name).resolve()
        if path.is_file() and not is_zip(path):
            path = next((folder for folder in path.parents if Sources().manifest_in(folder)), path.parent)
        folder = path if path.is_dir() else find_pack(name)
        folders.add(folder)
        with suppress(ContentError):
            folders.update(pack.folder for pack in packs_of(folder))
    # A new copy of a zip file is another file, which only its folder hears of.
    return {archive.parent if (archive := zip_holding(folder)) else folder for folder in folders}
