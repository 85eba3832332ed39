"""How quickly the commands answer, on shipped games and on large mods."""

import sys

from tests.benchmarks.large_inputs import write_large_mod
from tests.benchmarks.timing import RULEWRIGHT, row, timed


def _beside(work, ours, peer, theirs):
    row(work, f"{ours.seconds:.2f} s", f"{peer}: {theirs.seconds:.2f} s", f"{theirs.seconds / ours.seconds:.2f}x", ours)


def start_up(folder, seed):
    for words in (
        *("--help", "check battleboardz", "check untold", "show battleboardz spells.fireball", "test battleboardz"),
        *("diff battleboardz necromancer", "book untold -o OUT", "book untold --pdf --cards -o OUT"),
    ):
        run = timed(*RULEWRIGHT, *(folder / "out" if word == "OUT" else word for word in words.split()), repeats=5)
        row(f"`{words}`", f"{run.seconds:.2f} s", run=run)


def checking(folder, seed):
    mod, schema = folder / "checked", folder / "schema.json"
    files = write_large_mod(mod, 1_000, seed)
    schema.write_text(timed(*RULEWRIGHT, "schema", mod, repeats=1).output)
    theirs = timed(sys.executable, "-m", "check_jsonschema", "--schemafile", schema, *files)
    _beside("`check`, 1,000 definitions", timed(*RULEWRIGHT, "check", mod), "check-jsonschema", theirs)


def publishing(folder, seed):
    mod, site = folder / "published", folder / "mkdocs"
    write_large_mod(mod, 1_000, seed)
    (site / "docs").mkdir(parents=True)
    (site / "mkdocs.yml").write_text("site_name: Peer\n")
    for page in range(1_000):
        text = f"# Bolt {page}\n\n| cost | damage |\n|---|---|\n| 20 | 5-25 |\n\nIt gains [a curse](0.md).\n"
        (site / "docs" / f"{page}.md").write_text(text)
    theirs = timed(sys.executable, "-m", "mkdocs", "build", "-q", "-f", site / "mkdocs.yml", repeats=1)
    _beside("`book`, 1,000 definitions", timed(*RULEWRIGHT, "book", mod, "-o", folder / "book"), "MkDocs", theirs)


# Each is given a mod, and a folder to write in
COMMANDS = {
    "check": lambda mod, out: ["check", mod],
    "show": lambda mod, out: ["show", mod, "spells.bolt_7"],
    "schema": lambda mod, out: ["schema", mod],
    "book": lambda mod, out: ["book", mod, "-o", out / "book"],
    "diff": lambda mod, out: ["diff", "battleboardz", mod],
    "sheet export": lambda mod, out: ["sheet", "export", mod, "-o", out / "stats.xlsx"],
    "sheet import": lambda mod, out: ["sheet", "import", mod, out / "stats.xlsx"],
    "sim": lambda mod, out: ["sim", mod, "--games", 20, "--jobs", 1, "--swap", "knight=hero_7"],
}


def scaling(folder, seed):
    sizes = (1_000, 10_000)
    for size in sizes:
        write_large_mod(folder / f"mod_{size}", size, seed)
        (folder / f"out_{size}").mkdir()
    for name, words in COMMANDS.items():
        small, large = (timed(*RULEWRIGHT, *words(folder / f"mod_{n}", folder / f"out_{n}"), repeats=1) for n in sizes)
        ratio = f"{large.seconds / small.seconds:.1f}x the time"
        row(f"`{name}`, 10,000 definitions", f"{large.seconds:.2f} s", f"1,000: {small.seconds:.2f} s", ratio, large)
