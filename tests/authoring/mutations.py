"""Spoils shipped content at random, and follows whatever still passes `check` into play and print.

For a longer run than the tests make: `python -m tests.authoring.mutations FIRST_SEED COUNT`.
"""

import json
import re
import signal
import sys
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from random import Random

from rulewright import RulesError
from rulewright.packs.content import FileCache, load_content
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import Problems
from rulewright.packs.reading import read_yaml
from rulewright.packs.sources import Sources
from rulewright.packs.tree import follow, to_plain, walk
from rulewright_tools.book.publishing import build_book, definition_html
from rulewright_tools.checking import find_problems

SECONDS_FOR_A_HANG = 60  # of processor time, so that a busy machine is not mistaken for one
ODD_VALUES = [
    *(0, 1, -1, 2, 27, 1_000_000, 1_000_001, 10**17, True, False, None, [], {}, [[]], [{}], {"": ""}),
    *("", " ", "1e30", "0-0", "35-15", "1-1000000", "d0", "d1", "1/0", "0/1", "1000000/3", "80%", "²", "٣", "弓兵"),
    *("self", "you", "it", "this", "self.", ".", "a.b.c.d", "option.", "paid.x", "<b>&{{ 7*7 }}#set", "a\nb", "../x"),
]
ODD_TEXT = [*":-#{}[],'\"&*!|>%?\t\n \\", "&a ", "*a", "<<: ", "---\n", "\ufeff", "\u2028", "\0", "!!binary "]
PATCH_MOD = Path(__file__).with_name("never_written")


@cache
def cache_of(pack):
    """One each, since a cache remembers only the last few packs, and the seeds go from pack to pack."""
    return FileCache()


@cache
def files_of(pack):
    """Each definition file, with its text and its value."""
    scenarios = load_content(pack, [], Problems()).scenario_files[pack]
    paths = [path for path in Sources().yaml_files(shipped_packs()[pack], Problems()) if path not in scenarios]
    read = {path: (path.read_text(encoding="utf-8"), read_yaml(path, Problems())) for path in paths}
    return {path: pair for path, pair in read.items() if pair[1]}


@cache
def donors():
    """Every shipped value, by the key that it is under, so that a graft often makes sense."""
    found = {}
    for pack in shipped_packs():
        for _, tree in files_of(pack).values():
            for path, value in walk(tree):
                found.setdefault(slot(path), []).append(value)
    return found


def slot(path):
    return next((str(key) for key in reversed(path) if isinstance(key, str)), ""), path and isinstance(path[-1], int)


def some_value(path, random):
    if random.random() < 0.3:
        return random.choice(ODD_VALUES)
    key = slot(path) if random.random() < 0.8 else random.choice(list(donors()))
    return to_plain(random.choice(donors()[key]))


def spoil_text(text, random):
    lines = text.splitlines(keepends=True)
    line, at = random.randrange(len(lines)), random.randrange(len(text))
    word, other = random.choices(list(re.finditer(r"[\w./-]+", text)), k=2)
    return random.choice(
        [
            lambda: text[:at],
            lambda: text[:at] + text[at + 1 :],
            lambda: text[:at] + random.choice(ODD_TEXT) + text[at:],
            lambda: text[: word.start()] + other[0] + text[word.end() :],
            lambda: "".join(lines[:line] + lines[line + 1 :]),
            lambda: "".join([*lines[:line], random.choice(lines), *lines[line:]]),
            lambda: "".join([*lines[:line], random.choice(["  " + lines[line], lines[line][2:]]), *lines[line + 1 :]]),
        ]
    )()


def spoil_tree(tree, random):
    data = to_plain(tree)
    path = random.choice([path for path, _ in walk(tree) if path])
    holder = data
    for key in path[:-1]:
        holder = holder[key]
    way = random.random()
    if way < 0.15:
        del holder[path[-1]]
    elif way < 0.7:
        holder[path[-1]] = some_value(path, random)
    elif isinstance(holder, list):
        holder.insert(path[-1], some_value(path, random))
    else:
        like = to_plain(random.choice(donors()[slot(path[:-1])]))
        holder.update([random.choice(list(like.items()))] if isinstance(like, dict) and like else [])
    return json.dumps(data, ensure_ascii=False, indent=1)


def patch_for(tree, random):
    path = random.choice([path for path, _ in walk(tree) if len(path) > 1] or [("a", "b")])
    names = [str(key + 1) if isinstance(key, int) else key for key in path]
    value = some_value(path, random) if follow(tree, names) is not None else 1
    operation = random.choice(["set", "plus", "minus", "times", "add", "remove"])
    change = random.choice([value, {operation: value}, {operation: random.choice([2, "1/2"])}, {"remove": True}])
    for name in reversed(names):
        change = {name: change}
    return json.dumps({"patch": change}, ensure_ascii=False)


def mutant(seed):
    """The pack to check, and the texts that stand in for its files."""
    random = Random(seed)
    games = [name for name in shipped_packs() if len(load_once(name).packs) == 1]
    pack = random.choice(games if random.random() < 0.7 else list(shipped_packs()))
    path, (text, tree) = random.choice(list(files_of(pack).items()))
    way = random.random()
    if way < 0.03:
        manifest = shipped_packs()[pack] / "pack.yaml"
        return pack, {manifest: spoil_text(manifest.read_text(encoding="utf-8"), random)}
    if way < 0.2:
        manifest = f"id: mutant\nrequires: [{pack}]"
        return PATCH_MOD, {PATCH_MOD / "pack.yaml": manifest, PATCH_MOD / "patch.yaml": patch_for(tree, random)}
    return pack, {path: spoil_text(text, random) if way < 0.45 else spoil_tree(tree, random)}


@cache
def load_once(pack):
    return load_content(pack, [], Problems(), cache=cache_of(pack))


@contextmanager
def no_hang():
    def give_up(*_):
        raise AssertionError("this hangs")

    previous = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_HANG)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def play(game, random):
    for template in random.sample(list(game.rules.templates), min(2, len(game.rules.templates))):
        match = game.start(template, seed=random.randrange(1000))
        # A loop that only play can find ends in this error, which is as the manual says.
        with suppress(RulesError):
            for _ in range(20):
                if match.result is None:
                    match.apply(random.choice(match.legal_actions()))
        assert all(event.text for event in match.log())


def print_changes(game, seed):
    """Every definition that differs from the shipped one, and now and then the whole book."""
    shipped = load_once(game.content.packs[-2 if game.content.main.id == "mutant" else -1].folder).definitions
    for kind, definitions in game.content.definitions.items():
        for name in (name for name, data in definitions.items() if data != shipped.get(kind, {}).get(name)):
            assert definition_html(game, kind, name)
    if seed % 8 == 0:
        assert build_book(game, pdf=seed % 200 == 0)["index.html"]


def try_mutant(seed):
    """Gives `refused` or `played`. Anything else is an exception."""
    pack, overlay = mutant(seed)
    with no_hang():
        game, diagnostics = find_problems(pack, overlay=overlay, cache=cache_of(pack))
        assert all(diagnostic.place.file and diagnostic.message for diagnostic in diagnostics)
        if any(diagnostic.severity == "error" for diagnostic in diagnostics):
            return "refused"
        play(game, Random(seed))
        print_changes(game, seed)
    return "played"


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    outcomes = Counter()
    for seed in range(first, first + count):
        try:
            outcomes[try_mutant(seed)] += 1
        except Exception as error:
            outcomes["failed"] += 1
            print(f"seed {seed}: {error!r:.300}", *traceback.format_tb(error.__traceback__)[-4:], sep="\n", flush=True)
        if outcomes.total() % 100 == 0 or outcomes.total() == count:
            print(dict(outcomes), flush=True)
    sys.exit(outcomes["failed"] > 0)
