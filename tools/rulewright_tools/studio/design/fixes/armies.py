"""Fixes for an army that misses its total, carries what it may not, or stands where it cannot."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.api.board import Board
from rulewright.api.data import Plain
from rulewright.api.editing import Edit
from rulewright.api.english import capitalised, series, titled
from rulewright.api.rules import Army, Loadout, Rules, Stat, largest_board
from rulewright_tools.studio.design.fixes.advice import Advice, Fix

_TOTALS = "totals"


class _Part(NamedTuple):
    """Something that an army could do without: a whole piece, if there is no `left`."""

    words: str
    edit: Edit
    member: str
    left: Loadout | None


def total_advice(army: Army, rules: Rules) -> Advice | None:
    budget = rules.setup.budget
    if budget is None:
        return None
    worth = _worth(army, budget, rules)
    accept = Fix(f"Make its total {worth}", [Edit(army.kind, army.id, ("total",), worth)])
    if army.total is None:
        return Advice(_TOTALS, f"{army.name} has no total.", [accept])
    gap = worth - army.total
    text = f"{army.name} is {abs(gap)} {'over' if gap > 0 else 'under'} its total of {army.total} {budget.name}."
    balanced = _balanced(army, gap, budget, rules)
    # With nowhere to keep the change, balancing costs the army a piece, so the total gives way first.
    fixes = [balanced, accept] if _spare_stat(budget, rules) else [accept, balanced]
    return Advice(_TOTALS, text, [fix for fix in fixes if fix])


def pairing_advice(name: str, armies: Sequence[Army], rules: Rules) -> Advice | None:
    """For a template whose armies have different totals."""
    budget, distinct = rules.setup.budget, list({army.id: army for army in armies}.values())
    if budget is None:
        return None
    fixes = []
    for total in sorted({army.total for army in distinct if army.total}, reverse=True):
        others = [army for army in distinct if army.total != total]
        steps = [_balanced(army, _worth(army, budget, rules) - total, budget, rules) for army in others]
        if all(steps):
            edits = [edit for step in steps if step for edit in step.edits]
            edits += [Edit(army.kind, army.id, ("total",), total) for army in others]
            how = "; ".join(step.label[:1].lower() + step.label[1:] for step in steps if step and step.label)
            fixes.append(Fix(f"Bring {series(army.name for army in others)} to {total}{how and ': '}{how}", edits))
    totals = series(f"{army.name} has {army.total}" for army in distinct)
    return Advice("pairings", f"The sides of {name} have different totals: {totals}.", fixes)


def loadout_advice(army: Army, member: str, rules: Rules) -> Advice:
    parts = _parts(army, member, army.pieces[member].loadout, rules)
    allowed = [part for part in parts if part.left is None or not part.left.fault(rules)]
    return Advice("loadouts", "", [Fix(capitalised(part.words), [part.edit]) for part in allowed])


def cell_advice(armies: Sequence[Army], rules: Rules, board: Board | None = None) -> Advice:
    """Moves each piece that is off the board, or on a taken cell, to the nearest free one. `armies` are by team."""
    board = board or largest_board(rules)
    cells = {(army.id, name): member.cell for army in armies for name, member in army.pieces.items()}
    teams = {army.id: [team for team, other in enumerate(armies, 1) if other is army] for army in armies}
    taken: set[str | None] = set()

    def claim(army: str, cell: str) -> bool:
        wanted = [board.deployed(cell, team) for team in teams[army]]
        is_free = None not in wanted and taken.isdisjoint(wanted) and len(set(wanted)) == len(wanted)
        taken.update(wanted if is_free else ())
        return is_free

    misplaced = [(army, name) for (army, name), cell in cells.items() if not claim(army, cell)]
    names = list(dict.fromkeys(cell.name.lstrip("0123456789") for cell in board.cells))
    moves, edits = [], []
    for army, name in misplaced:
        distance = {cell: _distance(cell, cells[army, name]) for cell in names}
        free = next((cell for cell in sorted(names, key=distance.__getitem__) if claim(army, cell)), None)
        if free is None:
            return Advice("places", "", [])
        moves.append(f"{titled(name)} to {free}")
        edits.append(Edit(rules.armies[army].kind, army, ("pieces", name, "at"), free))
    return Advice("places", "", [Fix(f"Move {series(moves)}", edits)] if edits else [])


def _distance(one: str, other: str) -> int:
    def numbers(cell: str) -> tuple[int, int]:
        found = re.fullmatch(r"([a-z])[a-z]*(\d{1,3})", cell.strip().lower())
        return (ord(found[1]), int(found[2])) if found else (ord("a"), 1)

    return sum(abs(a - b) for a, b in zip(numbers(one), numbers(other), strict=True))


def _worth(army: Army, budget: Stat, rules: Rules) -> int:
    return sum(member.loadout.start(budget, rules) for member in army.pieces.values())


def _spare_stat(budget: Stat, rules: Rules) -> Stat | None:
    """A plain number that counts toward the budget, in which a piece can hold what is left over."""
    counted = (rules.stats[name] for name in budget.also_counts if name not in rules.lists)
    return next((stat for stat in counted if stat.is_ == "number"), None)


def _parts(army: Army, name: str, loadout: Loadout, rules: Rules) -> Iterator[_Part]:
    def part(what: str, key: str, rest: Sequence[str], left: Loadout) -> _Part:
        value: Plain = list(rest) if rest else None
        return _Part(
            f"drop {titled(name)}'s {what}", Edit(army.kind, army.id, ("pieces", name, key), value), name, left
        )

    for key, held in loadout.lists.items():
        for ability in dict.fromkeys(held):
            rest = _without(held, ability)
            yield part(rules.abilities[ability].name, key, rest, loadout._replace(lists={**loadout.lists, key: rest}))
    for card in dict.fromkeys(loadout.cards):
        rest = _without(loadout.cards, card)
        yield part(rules.pieces[card].name, "cards", rest, loadout._replace(cards=rest))
    if len(army.pieces) > 1:
        yield _Part(f"drop {titled(name)}", Edit(army.kind, army.id, ("pieces", name), None), name, None)


def _without(items: Sequence[str], item: str) -> list[str]:
    rest = list(items)
    rest.remove(item)
    return rest


def _balanced(army: Army, gap: int, budget: Stat, rules: Rules) -> Fix | None:
    """Makes the army worth `gap` less: from its spare points, and if need be by dropping as little as will do."""
    spare = _spare_stat(budget, rules)
    loadouts = {name: member.loadout for name, member in army.pieces.items()}
    words, edits = [], []

    def savings() -> dict[str, int]:
        return {name: max(0, loadout.stats.get(spare.id, 0)) for name, loadout in loadouts.items()} if spare else {}

    def price(part: _Part) -> int:
        return loadouts[part.member].start(budget, rules) - (part.left.start(budget, rules) if part.left else 0)

    while (short := gap - sum(savings().values())) > 0:
        parts = [part for name, held in loadouts.items() for part in _parts(army, name, held, rules) if price(part) > 0]
        parts = [part for part in parts if (spare or price(part) <= short) and (part.left or len(loadouts) > 1)]
        parts = [part for part in parts if part.left] or parts
        if not parts:
            return None
        enough = [part for part in parts if price(part) >= short]
        dropped = min(enough, key=price) if enough else max(parts, key=price)
        gap -= price(dropped)
        words.append(dropped.words)
        edits.append(dropped.edit)
        if dropped.left:
            loadouts[dropped.member] = dropped.left
        else:
            del loadouts[dropped.member]
    if gap and (spare is None or not loadouts):
        return None
    for name, saved in sorted(savings().items(), key=lambda item: -item[1]):
        if spare and (taken := min(gap, saved)):
            owner = f"{titled(name)}'s {spare.name}"
            words.append(f"take {taken} from {owner}" if taken > 0 else f"add {-taken} to {owner}")
            left = loadouts[name].start(spare, rules) - taken
            edits.append(Edit(army.kind, army.id, ("pieces", name, spare.id), left))
            gap -= taken
    return Fix(capitalised(series(words)) if words else "", edits)
