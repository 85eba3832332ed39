"""Decides which entry of a changed list or mapping is which, so that each keeps its text and its comments."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from rulewright.packs.editing.data import same
from rulewright.packs.tree import Path, Plain, scalar_text

Item = tuple[str | None, Plain]
"""A key with its value; a list's entry has no key."""

_MOST_COMPARISONS = 10_000


def match_entries(old: Sequence[Item], new: Sequence[Item]) -> dict[int, int]:
    """For each new entry that was there before, in order, its old index. It may have moved, changed, or both."""
    old_marks, new_marks = ([_mark(*item) for item in items] for items in (old, new))
    found = dict(_unmoved(old_marks, new_marks))
    spare: dict[str, list[int]] = {}
    for index in sorted(set(range(len(old))) - set(found.values())):
        spare.setdefault(old_marks[index], []).append(index)
    for index, mark in enumerate(new_marks):
        if index not in found and spare.get(mark):
            found[index] = spare[mark].pop(0)
    left = {index for indexes in spare.values() for index in indexes}
    _match_alike(old, new, found, left)
    for index, (key, value) in enumerate(new):
        # What stands where an entry stood is that entry: written anew in a list, or renamed in a mapping.
        before = found.get(index - 1, len(old)) + 1 if index else 0
        if index not in found and before in left and (key is None or same(old[before][1], value)):
            found[index] = before
            left.remove(before)
    return dict(sorted(found.items()))


def _mark(key: str | None, value: Plain) -> str:
    return repr(sorted(_leaves(value), key=repr)) if key is None else key


def _leaves(value: Plain, path: Path = ()) -> Iterator[tuple[Path, str]]:
    if isinstance(value, dict | list) and value:
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*path, step))
    else:
        yield path, scalar_text(value)


def _unmoved(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """The common ends are set aside first, or repeated items could be matched crosswise."""
    head = _common_length(old, new)
    tail = _common_length(old[head:][::-1], new[head:][::-1])
    old_tail, new_tail = len(old) - tail, len(new) - tail
    middle = SequenceMatcher(None, old[head:old_tail], new[head:new_tail], autojunk=False).get_matching_blocks()
    for was, now, size in [(0, 0, head), *((a + head, b + head, n) for a, b, n in middle), (old_tail, new_tail, tail)]:
        yield from ((now + offset, was + offset) for offset in range(size))


def _common_length(old: list[str], new: list[str]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differences, min(len(old), len(new)))


def _match_alike(old: Sequence[Item], new: Sequence[Item], found: dict[int, int], left: set[int]) -> None:
    """Pairs the entries of a list that have the most in common, and takes them out of `left`."""
    wanted = {index: _traits(value) for index, (key, value) in enumerate(new) if key is None and index not in found}
    if not wanted or len(wanted) * len(left) > _MOST_COMPARISONS:
        return
    had = {index: _traits(old[index][1]) for index in left}
    ranked = sorted(
        (-len(shared) / len(traits | others), abs(now - was), now, was)
        for now, traits in wanted.items()
        for was, others in had.items()
        if (shared := traits & others)
    )
    for _, _, now, was in ranked:
        if now not in found and was in left:
            found[now] = was
            left.remove(was)


def _traits(value: Plain) -> set[object]:
    """Its fields, with and without their values, and the keys on the way to each. Inner order does not count."""
    leaves = [(tuple(step for step in path if isinstance(step, str)), text) for path, text in _leaves(value) if path]
    return {*leaves, *(path[:depth] for path, _ in leaves for depth in range(1, len(path) + 1))}
