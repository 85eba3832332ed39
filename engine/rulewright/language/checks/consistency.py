"""What must hold across definitions, checked once each has been read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from rulewright.board.grids import grid
from rulewright.board.topology import Board
from rulewright.caching import cached_on_owner
from rulewright.language.checks.boards import check_board, checked_board
from rulewright.language.checks.misleading_numbers import check_numbers_mean_what_they_say
from rulewright.language.checks.stat_dice import check_stat_dice
from rulewright.language.checks.teams import check_team_rules
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref, Span
from rulewright.language.core.node import Node
from rulewright.language.definitions.statuses import Standing, Status
from rulewright.language.rules import Rules
from rulewright.language.setup.templates import Army, Template
from rulewright.language.surveys import survey
from rulewright.machine.core import layout
from rulewright.packs.problems import Diagnostic, Problems, quoted, suggest


@dataclass(frozen=True)
class Misfit(Diagnostic):
    """An error in rules whose definitions could each be read. It carries what an editor needs to offer a fix."""

    rules: Rules = field(kw_only=True, compare=False, repr=False)
    subject: Army | Template | None = field(kw_only=True, compare=False, repr=False)


def check_consistency(rules: Rules, problems: Problems) -> None:
    @contextmanager
    def about(subject: Army | Template | None) -> Iterator[Problems]:
        found = Problems()
        yield found
        problems.add(*(Misfit(**vars(each), rules=rules, subject=subject) for each in found.diagnostics))

    with about(None) as found:
        check_board(rules, found)
        if not found.failed:
            _check_regions(rules, found)
    if problems.failed:
        return  # armies are checked against regions
    with about(None) as found:
        _check_modifiers(rules, found)
        _check_card_dice(rules, found)
        check_stat_dice(rules, found)
        check_team_rules(rules, found)
        check_numbers_mean_what_they_say(rules, found)
    for army in rules.armies.values():
        with about(army) as found:
            check_army(army, rules, found, {}, army.id in rules.scripted_armies)
    for template in rules.templates.values():
        with about(template) as found:
            _check_template(template, rules, found)


@cached_on_owner
def _inputs(node: Node) -> set[Ref]:
    """The stats and statuses that working something out has to look at."""
    return {Ref(read.part, read.id) for read in node.all_facts().reads if read.part in ("stat", "status")}


def _reads_in_standing_rules(definition: Definition) -> bool:
    tests = filter(None, (definition.aura, definition.while_)) if isinstance(definition, Status) else ()
    return any(map(_inputs, [*tests, *(one for own in definition.every(Standing) for one in own.modify.values())]))


def dependencies(rules: Rules) -> dict[Ref, set[Ref]]:
    """For each modified stat and each aura, what must be worked out first."""
    graph = {status.ref: _inputs(status.aura) for status in rules.statuses.values() if status.aura}
    for status, standing in rules.standing:
        tested = _inputs(standing.while_) if isinstance(standing, Status) and standing.while_ else set()
        for stat, modifier in standing.modify.items():
            graph.setdefault(Ref("stat", stat), set()).update({Ref("status", status), *_inputs(modifier), *tested})
    return graph


def _check_modifiers(rules: Rules, problems: Problems) -> None:
    if not survey(rules, _reads_in_standing_rules):
        return
    graph = dependencies(rules)
    try:
        # What needs nothing is on no circle, and most statuses need nothing.
        TopologicalSorter({ref: sorted(needs & graph.keys()) for ref, needs in graph.items()}).prepare()
    except CycleError as error:
        circle: list[Ref] = error.args[1][::-1]
        culprits = (
            modifier.at
            for _, standing in rules.standing
            for stat, modifier in standing.modify.items()
            if Ref("stat", stat) in circle and _inputs(modifier) & set(circle)
        )
        conditions = (
            status.while_.at
            for status in rules.statuses.values()
            if status.while_
            and _inputs(status.while_) & set(circle)
            and any(Ref("stat", stat) in circle for stat in status.modify)
        )
        at, fix = next(culprits, None), "Use `times` to scale a stat, or base the change on another stat."
        if at is None and (at := next(conditions, None)):
            fix = "A status cannot test a stat that it changes. Test another, or have a trigger `give` the status."
        message = f"{quoted(circle[0].id)} depends on itself: {' -> '.join(ref.id for ref in circle)}"
        problems.error("circular", at or rules[max(circle)].at, message, fix)


def _check_card_dice(rules: Rules, problems: Problems) -> None:
    """A card adds to each end of a span, which for several dice makes sense only if it adds the same to both."""
    for card in rules.pieces.values():
        for name in rules.summed_stats & card.stats.keys() if card.slot else ():
            if isinstance(value := card.stats[name], Span) and (
                value.low != value.high or value.dice > 1 or value.notation
            ):
                message = f"some piece rolls several dice for {quoted(name)}, so a card can add only a number to it"
                problems.error("wrong-type", card.at, message, f"Write one number in place of {quoted(value)}.")


def largest_board(rules: Rules) -> Board:
    options = {name: option.default if option.is_flag else option.limits.high for name, option in rules.options.items()}
    board = rules.board.laid_out(options, layout.MOST_TEAMS)
    sizes = [(len(one.map[0]), len(one.map)) for one in rules.templates.values() if one.map]
    if not sizes or rules.board.lines or rules.board.spaces:
        return board
    return grid(board.tiling, *map(max, zip(board.size, *sizes, strict=True)))


def _check_regions(rules: Rules, problems: Problems) -> None:
    board = largest_board(rules)
    for region in rules.regions.values():
        if region.line and region.line not in rules.board.lines:
            message = f"the board has no line {quoted(region.line)}"
            problems.error("unknown-name", region.at, message, suggest(region.line, rules.board.lines))
        for first, last, at in region.cells:
            for name in sorted({first, last} - board.index.keys()):
                fix = f"Its cells run from {board.cells[0].name} to {board.cells[-1].name}."
                problems.error("off-board", at, f"the board has no cell {quoted(name)}", fix)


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


def _check_template(template: Template, rules: Rules, problems: Problems) -> None:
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
