"""How soon an editor hears from `rulewright lsp`."""

import asyncio
import re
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


async def _median(ask, times=KEYSTROKES):
    seconds = []
    for number in range(times):
        began = time.perf_counter()
        await ask(number)
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)


def _holds_rules(path):
    return not re.search("(?m)^scenarios:", path.read_text("utf-8"))


async def _typing(pack):
    """In the first file that has a step which loses something."""
    client, heard = LanguageClient("benchmark", "1"), asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: heard.put_nowait(params.uri))
    editor, files = Editor(client, pack), sorted(pack.rglob("*.yaml"))
    name = next(path for path in files if b"- lose:" in path.read_bytes()).relative_to(pack).as_posix()
    text = editor.text(name)

    async def retype(name, text):
        while not heard.empty():
            heard.get_nowait()
        editor.type(name, text)
        while await heard.get() != editor.uri(name):
            pass

    async def keystroke(typed):
        await retype(name, text.replace("- lose:", typed, 1))

    async def changing(pattern):
        """The first number that fits it. Which rules that is in decides how many templates are started again."""
        path = next(path for path in files if re.search(pattern, path.read_text("utf-8")) and _holds_rules(path))
        name, text = path.relative_to(pack).as_posix(), path.read_text("utf-8")
        seconds = await _median(lambda n: retype(name, re.sub(pattern, lambda at: f"{at[1]}{n + 1}", text, count=1)))
        await retype(name, text)
        return seconds

    began = time.perf_counter()
    await client.start_io(*RULEWRIGHT, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities(), root_uri=pack.as_uri()))
    await keystroke("- lose:")
    seconds = {
        "start, to the first problems": time.perf_counter() - began,
        "keystroke to problems: none": await _median(lambda n: keystroke(f"- lose{' ' * (n + 1)}:")),
        "keystroke to problems: a new value": await changing(r"(values: \{\w+: )\d+"),
        "keystroke to problems: a new stat": await changing(r"((?:stats: \{|stats:\n +)\w+: )\d+"),
        "keystroke to problems: a new range or cost": await changing(r"((?:range: 1-|cost: \{\w+: ))\d+"),
        "keystroke to problems: a slip": await _median(lambda n: keystroke(f"- los{'s' * (n + 1)}:")),
        "keystroke to problems: not YAML": await _median(lambda n: keystroke(f"- {{lose{' ' * n}:")),
        "keystroke to completion": await _median(lambda _: editor.offers(name, text.replace("- lose:", "- lo‸:", 1))),
        "keystroke to hover": await _median(lambda _: editor.hover(name, text.replace("- lose:", "- lo‸se:", 1))),
    }
    await keystroke("- lose:")
    defined = re.sub(r"(?m)^  (\w+):$", r"  ‸\1:", text, count=1)

    async def rename(_):
        await client.text_document_rename_async(types.RenameParams(new_name="renamed", **editor.type(name, defined)))

    seconds |= {
        "quick fixes": await _median(lambda _: editor.actions(name)),
        "keystroke to definition": await _median(lambda _: editor.definition(name, defined)),
        "keystroke to uses": await _median(lambda _: editor.uses(name, defined), 3),
        "keystroke to rename": await _median(rename, 3),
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
