"""How quickly the commands answer, on shipped games and on large mods."""

import sys
from random import Random

from tests.benchmarks.large_inputs import (
    played,
    write_heirs,
    write_large_mod,
    write_magic_users,
    write_scenarios,
    write_wide_mod,
)
from tests.benchmarks.timing import RULEWRIGHT, row, timed

import rulewright
from rulewright.play.saves import write_save


def _beside(work, ours, peer, theirs):
    row(work, f"{ours.seconds:.2f} s", f"{peer}: {theirs.seconds:.2f} s", f"{theirs.seconds / ours.seconds:.2f}x", ours)


def _against_a_tenth(work, large, tenth, small):
    ratio = f"{large.seconds / small.seconds:.1f}x the time"
    row(work, f"{large.seconds:.2f} s", f"{tenth}: {small.seconds:.2f} s", ratio, large)


ON_SHIPPED_GAMES = """\
--help
new mod OUT --for battleboardz
new game OUT
check battleboardz
check untold
show battleboardz spells.fireball
schema untold
new game OUT --like untold
sheet export untold -o OUT.xlsx
test battleboardz
play battleboardz --bots greedy,greedy --seed 1
diff battleboardz necromancer
book untold -o OUT
approve battleboardz
export cards untold -o OUT
export tts untold -o OUT
book untold --pdf --cards --single-file -o OUT
sim untold --games 100 --strength --report OUT.html
playtest battleboardz --seconds 5
prices untold --games 100 -o OUT
tune battleboardz --vary classes.knight.stats.hp=80..120:10 --one-team --games 20 -o OUT
"""


def start_up(folder, seed):
    for number, words in enumerate(ON_SHIPPED_GAMES.splitlines()):
        runs = []
        while len(runs) < 5 and sum(run.seconds for run in runs) < 3:
            out = str(folder / f"out_{number}_{len(runs)}")
            runs.append(timed(*RULEWRIGHT, *(word.replace("OUT", out) for word in words.split()), repeats=1))
        row(f"`{words}`", f"{min(runs).seconds:.2f} s", run=min(runs))


def checking(folder, seed):
    mod, schema = folder / "checked", folder / "schema.json"
    files = write_large_mod(mod, 1_000, seed)
    schema.write_text(timed(*RULEWRIGHT, "schema", mod, repeats=1).output)
    theirs = timed(sys.executable, "-m", "check_jsonschema", "--schemafile", schema, *files)
    _beside("`check`, 1,000 definitions", timed(*RULEWRIGHT, "check", mod), "check-jsonschema", theirs)


def publishing(folder, seed):
    mixed, casters, site = folder / "published", folder / "casters", folder / "mkdocs"
    write_large_mod(mixed, 1_000, seed)
    write_magic_users(casters, 1_000, seed)
    (site / "docs").mkdir(parents=True)
    (site / "mkdocs.yml").write_text("site_name: Peer\n")
    for page in range(1_000):
        text = f"# Bolt {page}\n\n| cost | damage |\n|---|---|\n| 20 | 5-25 |\n\nIt gains [a curse](0.md).\n"
        (site / "docs" / f"{page}.md").write_text(text)
    theirs = timed(sys.executable, "-m", "mkdocs", "build", "-q", "-f", site / "mkdocs.yml", repeats=1)
    for work, mod in (("1,000 definitions", mixed), ("1,000 classes that extend a magic-user", casters)):
        _beside(f"`book`, {work}", timed(*RULEWRIGHT, "book", mod, "-o", mod.with_suffix(".book")), "MkDocs", theirs)


# Each is given a mod, and a folder to write in
COMMANDS = {
    "check": lambda mod, out: ["check", mod],
    "show": lambda mod, out: ["show", mod, "spells.bolt_7"],
    "rename": lambda mod, out: ["rename", mod, "spells.bolt_7", "spark", "--dry-run"],
    "schema": lambda mod, out: ["schema", mod],
    "book": lambda mod, out: ["book", mod, "-o", out / "book"],
    "book --pdf --cards --single-file": lambda mod, out: [
        "book",
        mod,
        "--pdf",
        "--cards",
        "--single-file",
        "-o",
        out / "pdf",
    ],
    "approve": lambda mod, out: ["approve", mod],
    "export cards, of one class": lambda mod, out: [
        "export",
        "cards",
        mod,
        "--only",
        "classes.hero_7",
        "-o",
        out / "cards",
    ],
    "export cards --changed-since": lambda mod, out: [
        "export",
        "cards",
        mod,
        "--changed-since",
        mod,
        "-o",
        out / "none",
    ],
    "diff": lambda mod, out: ["diff", "battleboardz", mod],
    "sheet export": lambda mod, out: ["sheet", "export", mod, "-o", out / "stats.xlsx"],
    "sheet import": lambda mod, out: ["sheet", "import", mod, out / "stats.xlsx"],
    "sim": lambda mod, out: ["sim", mod, "--games", 20, "--jobs", 1, "--swap", "knight=hero_7"],
    "tune": lambda mod, out: [
        *("tune", mod, "--vary", "classes.hero_7.stats.hp=60..140:20", "--swap", "knight=hero_7"),
        *("--games", 10, "--jobs", 1, "-o", out / "tuned"),
    ],
    "playtest --seconds 1": lambda mod, out: ["playtest", mod, "--seconds", 1, "--jobs", 1],
    "play": lambda mod, out: ["play", mod, "--bots", "greedy,greedy", "--seed", 1, "--save", out / "game.json"],
    "replay": lambda mod, out: ["replay", out / "game.json", "--all"],
    "new mod": lambda mod, out: ["new", "mod", out / "new", "--for", mod],
}


def scaling(folder, seed):
    sizes = (1_000, 10_000)
    for size in sizes:
        write_large_mod(folder / f"mod_{size}", size, seed)
        (folder / f"out_{size}").mkdir()
    for name, words in COMMANDS.items():
        small, large = (timed(*RULEWRIGHT, *words(folder / f"mod_{n}", folder / f"out_{n}"), repeats=1) for n in sizes)
        _against_a_tenth(f"`{name}`, 10,000 definitions", large, "1,000", small)


def own_sheets(folder, seed):
    def from_sheet(rows):
        sheet, random = folder / f"units_{rows}.csv", Random(seed)
        lines = (f"Unit {n},{random.randint(5, 30)},{random.randint(1, 9)}\n" for n in range(rows))
        sheet.write_text("Name,Health,Attack\n" + "".join(lines))
        new = timed(*RULEWRIGHT, "new", "game", folder / f"own_{rows}", "--from", sheet, repeats=1)
        sheet.write_text(sheet.read_text() + "Latecomer,9,9\n")
        return new, timed(*RULEWRIGHT, "sheet", "import", folder / f"own_{rows}", sheet, repeats=1)

    for name, small, large in zip(("new game --from", "sheet import"), from_sheet(200), from_sheet(2_000), strict=True):
        _against_a_tenth(f"`{name}`, your own sheet of 2,000 rows", large, "200", small)


def pricing(folder, seed):
    mods = (write_heirs(folder / f"powers_{count}", "untold", "ability", count, seed) for count in (100, 1_000))
    small, large = (
        timed(*RULEWRIGHT, "prices", mod, "--games", 100, "--jobs", 1, "-o", f"{mod}_priced", repeats=1) for mod in mods
    )
    _against_a_tenth("`prices --games 100`, 1,000 more powers", large, "100", small)


def long_games(folder, seed):
    tests = (write_scenarios(folder / f"scenarios_{count}", count, seed) for count in (100, 1_000))
    small, large = (timed(*RULEWRIGHT, "test", files, repeats=1) for files in tests)
    _against_a_tenth("`test`, 1,000 scenarios", large, "100", small)
    game, saves = rulewright.load(write_wide_mod(folder / "wide", 26, 100, seed)), []
    for actions in (200, 2_000):
        saves.append(folder / f"game_{actions}.json")
        write_save(saves[-1], played(game, "wide", actions, seed))
    for name, words, typed in (("replay --all", ["replay", "--all"], ""), ("play", ["play"], "undo\nactions\nquit\n")):
        small, large = (timed(*RULEWRIGHT, *words, save, repeats=1, typed=typed) for save in saves)
        _against_a_tenth(f"`{name}`, a save of 2,000 actions on 26x26", large, "200", small)
