"""Does what a fix says, knowing no more than its reader does."""

import re

from rulewright.packs.editing.spelling import bracketed
from rulewright.packs.problems import Problems
from rulewright.packs.reading import parse_yaml
from rulewright.packs.tree import Map, Seq, to_plain, walk


def parsed(text, file=""):
    return parse_yaml(text, file, Problems())


def after_replacement(text, problem):
    """As an editor's quick fix does. None if the text to replace is not where the problem says."""
    old, new, place = problem.replacement
    _, line, column = place or problem.place
    lines = text.split("\n")
    before, rest = lines[line - 1][: column - 1], lines[line - 1][column - 1 :]
    found = re.match(rf"(\"|[\w.]*\.)?{re.escape(old)}(?![\w-])", rest)
    if not found:
        return None
    lines[line - 1] = before + (found[1] or "") + new + rest[found.end() :]
    return "\n".join(lines)


def after_reading(text, problems):
    """The file once the first sentence of each problem's fix has been followed."""
    tree = parsed(text, problems[0].place.file)
    holders = [value for _, value in walk(tree) if isinstance(value, Map | Seq)]
    for problem in problems:
        sentence = re.match(r"(?:`[^`]*`|[^`.?])*", problem.fix)[0]
        new, _, old = (re.findall("`(.*?)`", part) for part in sentence.partition(" in place of "))
        assert new, problem
        mapping, key = next(_keys_at(holders, problem.place), (None, None))
        if mapping is None or sentence.endswith("in its place"):
            holder, key = next(_values_at(holders, problem.place))
            holder[key] = parsed(new[0])
        elif sentence.startswith("Did you mean"):
            mapping[new[0]] = mapping.pop(key)
        else:
            for gone in old:
                del mapping[gone]
            mapping.update(parsed(f"{{{', '.join(new)}}}"))
    return bracketed(to_plain(tree))


def _keys_at(holders, place):
    return ((one, key) for one in holders if isinstance(one, Map) for key in one if one.key_place(key) == place)


def _values_at(holders, place):
    for holder in holders:
        keys = list(holder) if isinstance(holder, Map) else range(len(holder))
        yield from ((holder, key) for key in keys if holder.place(key) == place)
