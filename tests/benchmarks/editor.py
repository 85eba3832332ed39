"""How soon an editor hears from `rulewright lsp`."""

import asyncio
import shutil
import statistics
import time

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from tests.benchmarks.large_inputs import write_large_mod
from tests.benchmarks.timing import RULEWRIGHT, table
from tests.lsp.editor import Editor

from rulewright.packs.finding import shipped_packs

KEYSTROKES = 15


async def _median(ask):
    seconds = []
    for number in range(KEYSTROKES):
        began = time.perf_counter()
        await ask(number)
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)


async def _typing(pack):
    """In the first file that has a step which loses something."""
    client, heard = LanguageClient("benchmark", "1"), asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: heard.put_nowait(params.uri))
    editor, files = Editor(client, pack), sorted(pack.rglob("*.yaml"))
    name = next(path for path in files if b"- lose:" in path.read_bytes()).relative_to(pack).as_posix()
    text = editor.text(name)

    async def keystroke(typed):
        editor.type(name, text.replace("- lose:", typed, 1))
        while await heard.get() != editor.uri(name):
            pass

    began = time.perf_counter()
    await client.start_io(*RULEWRIGHT, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities(), root_uri=pack.as_uri()))
    await keystroke("- lose:")
    seconds = {
        "start, to the first problems": time.perf_counter() - began,
        "keystroke to problems: none": await _median(lambda n: keystroke(f"- lose{' ' * (n + 1)}:")),
        "keystroke to problems: a slip": await _median(lambda n: keystroke(f"- los{'s' * (n + 1)}:")),
        "keystroke to problems: not YAML": await _median(lambda n: keystroke(f"- {{lose{' ' * n}:")),
        "keystroke to completion": await _median(lambda _: editor.offers(name, text.replace("- lose:", "- lo‸:", 1))),
        "keystroke to hover": await _median(lambda _: editor.hover(name, text.replace("- lose:", "- lo‸se:", 1))),
    }
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return seconds


def in_an_editor(folder, seed):
    folder = folder.resolve()
    packs = {name: shutil.copytree(shipped_packs()[name], folder / name) for name in ("battleboardz", "untold")}
    packs["10,000 definitions"] = folder / "typed_in"
    write_large_mod(folder / "typed_in", 10_000, seed)
    table("`lsp`", {name: asyncio.run(_typing(pack)) for name, pack in packs.items()})
