"""What must hold of armies and templates: their pieces fit the board, and their totals are right."""

from collections.abc import Mapping

from rulewright.language.checks.boards import checked_board, largest_board
from rulewright.language.rules import Rules
from rulewright.language.setup.templates import Army, Template
from rulewright.machine.core import layout
from rulewright.packs.problems import Problems, quoted


def check_army(
    army: Army, rules: Rules, problems: Problems, options: Mapping[str, int | bool], is_scripted: bool
) -> None:
    """`options` are those that are known. An army that the rules play need only be able to stand on the board."""
    board, taken = largest_board(rules), dict[str, str]()
    for name, member in army.pieces.items():
        if fault := member.loadout.fault(rules):
            problems.error("bad-army", member.at, fault[1])
        cell = board.deployed(member.cell, 1)
        if cell is None:
            fix = f"Write a cell such as `{board.cells[0].name.removeprefix('1')}`."
            problems.error("off-board", member.at, f"the board has no cell {quoted(member.cell)}", fix)
        elif taken.setdefault(cell, name) != name:
            problems.error("bad-army", member.at, f"{quoted(name)} is on the same cell as {quoted(taken[cell])}")
    if not army.pieces:
        problems.error("bad-army", army.at, f"{army.name} has no pieces")
    elif rules.setup.one_in and taken and not is_scripted:
        region = rules.regions[rules.setup.one_in.id]
        if not any(region.holds(board, board.index[cell], 1) for cell in taken):
            problems.error("bad-army", army.at, f"{army.name} needs at least one piece in the {region.name}")
    if not is_scripted:
        _check_total(army, rules, problems)
        for breach in army.breaches(rules, options):
            problems.error("bad-army", army.at, breach, "Add or drop pieces, or change `game.setup.quotas`.")


def _check_total(army: Army, rules: Rules, problems: Problems) -> None:
    budget = rules.setup.budget
    if budget is None:
        return
    worth = {name: member.loadout.start(budget, rules) for name, member in army.pieces.items()}
    total = sum(worth.values())
    if army.total is None:
        problems.error("missing-key", army.at, f"{army.name} needs a `total`", f"It comes to `total: {total}`.")
    elif total > army.total or (total < army.total and rules.setup.spend == "exactly"):
        gap = f"{abs(total - army.total)} {'over' if total > army.total else 'under'}"
        message = f"{army.name} comes to {total} {budget.name}, which is {gap} its total of {army.total}"
        shares = ", ".join(f"{name} {value}" for name, value in worth.items())
        written = rules.catalogue.ids("army").get(army.id)
        place = written.data.place("total") if written else army.at
        problems.error("wrong-total", place, message, f"Add, drop or change something. Its pieces come to: {shares}.")


def check_template(template: Template, rules: Rules, problems: Problems) -> None:
    data, board = rules.catalogue.ids("template")[template.id].data, checked_board(template, rules, problems)
    if board is None:
        return
    if not template.has_pieces:
        if not rules.brings_pieces:
            fix = "Give it one of them. A board can start empty only if a team can act with no piece."
            problems.error("missing-key", template.at, "a template has a `picture`, `armies` or `pieces`", fix)
        return
    at = data.place("picture" if template.picture else "armies" if template.armies else "pieces")
    if template.picture:
        size = (len(template.picture[0]), len(template.picture))
        if board.has_sides or size != board.size:
            message = f"the picture is {size[0]} by {size[1]}, and the board is {board.size[0]} by {board.size[1]}"
            fix = "A board of lines takes `armies`." if board.has_sides else "Draw every cell, or set `options`."
            problems.error("off-board", at, message, fix)
            return
        placed: list[tuple[int, str | None]] = [(team, cell) for _, team, cell in template.pictured(board)]
    else:
        armies = [rules.armies[army.id] for army in template.armies[: layout.MOST_TEAMS]]
        placed = [
            (team, board.deployed(member.cell, team))
            for team, army in enumerate(armies, 1)
            for member in army.pieces.values()
        ]
        if len({army.total for army in armies if army.id not in rules.scripted_armies}) > 1:
            problems.error("wrong-total", at, "these armies have different totals", "Pair armies of the same total.")
    placed += [(piece.team, piece.cell.strip().lower()) for piece in template.pieces.values()]
    cells, teams = [cell for _, cell in placed], {team for team, _ in placed}
    if None in cells:
        problems.error("off-board", at, "an army stands off this template's board", "Set `options` for a larger one.")
    elif len(set(cells)) < len(cells):
        problems.error("bad-picture", at, "two pieces start on one cell", "With `mirror`, draw team 1 only.")
    if rules.brings_pieces and not template.armies:
        teams = set(range(1, max([rules.teams.at_least, *teams]) + 1))
    count = len(template.armies) or len(teams)
    if teams != set(range(1, len(teams) + 1)) or not rules.teams.at_least <= count <= rules.teams.at_most:
        message = f"the game takes {rules.teams.allowed} teams, numbered from 1, and this has {sorted(teams)}"
        problems.error("bad-picture", at, message, "Draw team 2 in lower case, or add `mirror: diagonal`.")
