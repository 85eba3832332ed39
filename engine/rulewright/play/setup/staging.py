"""Checks a position against the rules, and sets it out in a state."""

from collections.abc import Mapping

from rulewright.language.core.lowering import UNITS
from rulewright.language.core.names import Ref
from rulewright.language.lowering.assembly import Assembly
from rulewright.language.rules import Rules
from rulewright.language.setup.loadouts import Loadout
from rulewright.machine.core import layout
from rulewright.machine.core.dice import Dice, Random
from rulewright.machine.core.state import State
from rulewright.machine.decisions.piece_loop import HAS_ACTED
from rulewright.packs.problems import quoted
from rulewright.play.setup.dealing import stage_cards
from rulewright.play.setup.ground import check_footing, stage_land
from rulewright.play.setup.position import Held, Placement, Position, SetupError, known


def loadout_of(piece: Placement) -> Loadout:
    return Loadout(piece.piece_class, piece.cards, piece.lists, piece.stats)


def check_loadout(piece: Placement, rules: Rules) -> list[Ref]:
    """Returns the definitions that the piece brings into play."""
    name = piece.name
    refs = [Ref("piece", known(piece.piece_class, rules.pieces, "class", name, "class"))]
    refs += [Ref("piece", known(card, rules.pieces, "card", name, "cards")) for card in piece.cards]
    refs += [Ref("status", known(held.status, rules.statuses, "status", name, "statuses")) for held in piece.statuses]
    for key, abilities in piece.lists.items():
        known(key, rules.lists, "list", name, key)
        refs += [Ref("ability", known(ability, rules.abilities, "ability", name, key)) for ability in abilities]
    for key, value in piece.stats.items():
        stat = rules.stats[known(key, rules.stats, "stat", name, key)]
        if stat.is_ == "span" or stat.is_name or stat.of != "piece":
            raise SetupError(f"{stat.name} cannot be set for one piece", name, key)
        _checked_number(value, 1 if stat.vital else stat.at_least, stat.name, name, key)
    if fault := loadout_of(piece).fault(rules):
        raise SetupError(fault[1], name, fault[0])
    return refs


def _checked_number(value: object, least: int, label: str, piece: str | None, key: str) -> int:
    if type(value) is not int or not least <= value <= layout.LARGEST:
        raise SetupError(f"{label} must be a whole number from {least:,} to {layout.LARGEST:,}", piece, key)
    return value


def roots_of(position: Position, rules: Rules) -> frozenset[Ref]:
    """The definitions that a position names."""
    refs = [Ref("status", known(held.status, rules.statuses, "status", key="statuses")) for held in position.statuses]
    return frozenset([*refs, *(ref for piece in position.pieces for ref in check_loadout(piece, rules))])


def check_teams(teams: int, rules: Rules) -> int:
    if not rules.teams.at_least <= teams <= rules.teams.at_most:
        raise SetupError(f"this game takes {rules.teams.allowed} teams, and not {teams}", key="teams")
    return teams


def check_order(position: Position) -> None:
    seats = range(1, position.teams + 1)
    if position.first is not None and position.first not in seats:
        raise SetupError(f"the starting team must be from 1 to {position.teams}", key="first")
    if position.order and sorted(position.order) != list(seats):
        raise SetupError(f"the order must name each team from 1 to {position.teams} once", key="order")


def stage(position: Position, assembly: Assembly) -> tuple[State, dict[int, str]]:
    """The state before any flow has run, and the name of each piece's record."""
    state = assembly.program.new_state(len(position.pieces), Dice(Random(0, 0)))
    stage_land(position, state, assembly)
    names: dict[str, int] = {}
    for piece in position.pieces:
        if piece.name in names:
            raise SetupError(f"two pieces are called {quoted(piece.name)}", piece.name)
        names[piece.name] = _place(piece, state, assembly)
    for held in position.statuses:
        _hold(held, None, 0, state, assembly)
    for name in position.acted:
        if assembly.loop_slots.waiting == layout.NOTHING:
            raise SetupError("the flow has no `each_piece`, so nothing keeps track of who has acted", key="acted")
        state.put(names[known(name, names, "piece", key="acted")] + assembly.loop_slots.waiting, HAS_ACTED)
    for name, record in names.items():
        check_footing(name, record, state.get(record + layout.AT), state, assembly)
    _set_team_stats(position, state, assembly)
    stage_cards(position, state, assembly)
    state.put(layout.ORDER_GIVEN, 1 if position.order else 0)
    return state, {record: name for name, record in names.items()}


def _set_team_stats(position: Position, state: State, assembly: Assembly) -> None:
    seats = range(position.teams + 1)
    if not position.team_stats.keys() <= set(seats):
        raise SetupError(f"the team must be from 1 to {position.teams}", key="team_stats")
    for team in seats:
        holder = "team" if team else "game"
        defaults = {name: stat.default or 0 for name, stat in assembly.rules.stats.items() if stat.of == holder}
        for name, value in {**defaults, **position.team_stats.get(team, {})}.items():
            known(name, defaults, f"{holder}'s stat", key="team_stats")
            value = _checked_number(value, assembly.rules.stats[name].at_least, quoted(name), None, "team_stats")
            state.put(assembly.program.world.team_record(team) + assembly.lowering.stats[name].slot, value)


def _cell(name: str | None, assembly: Assembly, piece: str | None, key: str) -> int:
    cells = assembly.board.cells
    cell = assembly.board.index.get(str(name).strip().lower())
    if cell is None:
        message = f"there is no cell {quoted(name)}: this board runs from {cells[0].name} to {cells[-1].name}"
        raise SetupError(message, piece, key)
    return cell


def _place(piece: Placement, state: State, assembly: Assembly) -> int:
    to, world = assembly.lowering, assembly.program.world
    cell = _cell(piece.at, assembly, piece.name, "at")
    if piece.team not in range(1, to.teams + 1):
        raise SetupError(f"the team must be from 1 to {to.teams}", piece.name, "team")
    if state.get(layout.CELLS + cell):
        raise SetupError(f"two pieces stand on {piece.at}", piece.name, "at")
    if world.bodies and not world.bodies.by_class[to.classes[piece.piece_class].index].has_room(state.data, cell, 0):
        message = f"{quoted(piece.name)} has no room at {piece.at}: an edge, a wall or another piece is in its way"
        raise SetupError(message, piece.name, "at", assembly.board.row_in_picture(cell))
    lists, abilities = to.in_play["list"], to.in_play["ability"]
    places = {abilities[ability]: lists[key] for key, held in piece.lists.items() for ability in held}
    loadout = world.loadouts.loadout([to.classes[name] for name in (piece.piece_class, *piece.cards)], places)
    record = world.add_piece(state, loadout, piece.team, cell)
    _set_stats(piece, record, state, assembly)
    for held in piece.statuses:
        _hold(held, piece.name, record, state, assembly)
    return record


def _set_stats(piece: Placement, record: int, state: State, assembly: Assembly) -> None:
    rules = assembly.rules
    for name, stat in rules.stats.items():
        slot = record + assembly.lowering.stats[name].slot
        if stat.also_counts:
            state.put(slot, start := min(loadout_of(piece).start(stat, rules), layout.LARGEST))
            state.put(slot + 1, start)
        if name in piece.stats:
            if stat.is_ == "pool" and piece.stats[name] > state.get(slot + 1):
                raise SetupError(f"this piece's {stat.name} is at most {state.get(slot + 1)}", piece.name, name)
            state.put(slot, piece.stats[name])


def _hold(held: Held, piece: str | None, record: int, state: State, assembly: Assembly) -> None:
    definition, world = assembly.rules.statuses[held.status], assembly.program.world
    status = assembly.lowering.statuses[held.status]
    if (definition.held_by == "piece") != (piece is not None):
        raise SetupError(f"{definition.name} is held by the {definition.held_by}", piece, "statuses")
    most = definition.most_stacks or layout.MOST_STACKS
    if not (0 <= held.lasts <= layout.LONGEST + 1 and 1 <= held.stacks <= most):
        message = f"{definition.name} lasts at most {layout.LONGEST:,}, with 1 to {most:,} stacks"
        raise SetupError(message, piece, "statuses")
    if piece is None:
        team = held.team or 1
        if team not in range(1, world.teams + 1):
            raise SetupError(f"the team must be from 1 to {world.teams}", key="statuses")
        cell = _cell(held.at, assembly, None, "statuses") if definition.held_by == "area" else 0
        record = world.holder(state, status, team, cell)
    unit = held.unit or (definition.lasts.unit if definition.lasts else "turns")
    world.hold(state, record, status, held.stacks, held.lasts, UNITS[known(unit, UNITS, "unit", piece, "statuses")])


def settle_options(options: Mapping[str, object], rules: Rules) -> dict[str, int | bool]:
    settled = {name: option.default for name, option in rules.options.items()}
    for name, given in options.items():
        option = rules.options[known(name, rules.options, "option", key="options")]
        value = option.settle(given)
        if value is None:
            raise SetupError(
                f"the option {quoted(name)} must be {option.allowed}, and not {quoted(given)}", key="options"
            )
        settled[name] = value
    return settled
