"""Turns a template, or some armies, into a position."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from string import ascii_lowercase

from rulewright.board.topology import Board
from rulewright.language.rules import Rules
from rulewright.language.setup.templates import Army, Member, Template
from rulewright.packs.problems import quoted
from rulewright.play.setup.dealing import deck_list
from rulewright.play.setup.ground import board_for
from rulewright.play.setup.position import Placement, Position, SetupError, known
from rulewright.play.setup.staging import check_teams, settle_options


def named(pieces: Iterable[tuple[str, int, str]]) -> tuple[Placement, ...]:
    """Pieces given as class, team and cell, each named for its class and team with a letter to tell it apart."""
    seen: Counter[tuple[str, int]] = Counter()
    placements = []
    for piece_class, team, cell in pieces:
        laps, letter = divmod(seen[piece_class, team], len(ascii_lowercase))
        seen[piece_class, team] += 1
        placements.append(
            Placement(f"{piece_class}_{team}{ascii_lowercase[letter]}{laps or ''}", piece_class, team, cell)
        )
    return tuple(sorted(placements, key=lambda piece: piece.team))


def chosen_template(
    rules: Rules, template: str | None, options: Mapping[str, object], armies: Sequence[str] | int | None
) -> str | None:
    """The one that `line_up` starts from, if any."""
    if (isinstance(armies, int) or not armies) and (template is not None or not rules.starts_empty):
        count = check_teams(armies, rules) if isinstance(armies, int) else None
        return _template(rules, template, settle_options(options, rules), options, count)
    return template


def line_up(
    rules: Rules,
    template: str | None,
    options: Mapping[str, object],
    armies: Sequence[str] | int | None,
    first: int | None,
) -> Position:
    count = armies if isinstance(armies, int) else None
    template = chosen_template(rules, template, options, armies)
    if isinstance(armies, int) or not armies:
        armies = ()
    chosen = rules.templates[known(template, rules.templates, "template", key="template")] if template else None
    settled = settle_options({**(chosen.options if chosen else {}), **options}, rules)
    rows = tuple(map(" ".join, chosen.map)) if chosen else ()
    start = Position((), settled, first=first, map=rows, walls=chosen.walls if chosen else ())
    start = replace(start, terrain={cell: one.id for cell, one in (chosen.terrain if chosen else {}).items()})
    decks = {team: deck_list(rules, deck.id) for team, deck in enumerate(chosen.decks if chosen else (), 1)}
    owners = (chosen.owners if chosen else {}).items()
    stats = (chosen.team_stats if chosen else {}).items()
    if not armies and not (chosen and chosen.has_pieces):
        teams = check_teams(rules.teams.at_least if count is None else count, rules)
        decks = {team: deck for team, deck in decks.items() if team <= teams}
        start = replace(start, team_stats={team: own for team, own in stats if team <= teams})
        return replace(start, teams=teams, decks=decks, owners={cell: team for cell, team in owners if team <= teams})
    if chosen is not None and not armies:
        usual = teams_for(chosen, rules)[0]
        seats = _seats(usual, count or usual)
    else:
        seats = _seats(len(armies), len(armies))
    board = board_for(rules, settled, check_teams(len(seats), rules), start.map, start.walls)
    brought: dict[int, dict[str, int]] = {}
    if chosen is not None and chosen.picture:
        if armies:
            raise SetupError(f"the template {quoted(chosen.id)} gives every team its pieces", key="teams")
        if (len(chosen.picture[0]), len(chosen.picture)) != board.size:
            raise SetupError(f"the template {quoted(chosen.id)} is for another size of board", key="options")
        pieces = named((sort, seats[team], cell) for sort, team, cell in chosen.pictured(board) if team in seats)
    else:
        if chosen is not None and chosen.armies and not armies:
            armies = [chosen.armies[team - 1].id for team in seats]
        fielded = [rules.armies[known(name, rules.armies, "army", key="teams")] for name in armies]
        _check_armies(fielded, rules, settled)
        brought = {team: deck_list(rules, army.deck.id) for team, army in enumerate(fielded, 1) if army.deck}
        pieces = tuple(piece for team, army in enumerate(fielded, 1) for piece in deploy(army, team, board))
    listed = (
        placement_of(name, piece, seats[piece.team], piece.cell.strip().lower())
        for name, piece in (chosen.pieces if chosen else {}).items()
        if piece.team in seats
    )
    owned = {cell: seats[team] for cell, team in owners if team in seats}
    decks = {seats[team]: deck for team, deck in decks.items() if team in seats} | brought
    start = replace(start, team_stats={seats[team]: own for team, own in stats if team in seats})
    return replace(start, pieces=(*pieces, *listed), decks=decks, teams=len(seats), owners=owned)


def placement_of(name: str, member: Member, team: int, cell: str) -> Placement:
    piece_class, cards, lists, stats = member.loadout
    held = {key: tuple(abilities) for key, abilities in lists.items()}
    return Placement(name, piece_class, team, cell, stats, held, tuple(cards))


def _check_armies(fielded: list[Army], rules: Rules, options: Mapping[str, int | bool]) -> None:
    scripted = rules.teams.scripted(len(fielded))
    bound = [army for team, army in enumerate(fielded, 1) if team not in scripted]
    for army in bound:
        if army.id in rules.scripted_armies and (rules.setup.budget or rules.setup.quotas):
            raise SetupError(f"{army.name} is for the side that the rules play, and keeps to no limit", key="teams")
        if breaches := army.breaches(rules, options):
            raise SetupError(breaches[0], key="teams")
    if len({army.total for army in bound}) > 1:
        totals = ", ".join(f"{army.name} {army.total}" for army in bound)
        raise SetupError(f"every team must have the same total, and these do not: {totals}", key="teams")


def deploy(army: Army, team: int, board: Board) -> list[Placement]:
    placements = []
    for name, member in army.pieces.items():
        cell = board.deployed(member.cell, team)
        if cell is None:
            raise SetupError(f"{army.name} has a piece at {member.cell}, which is off this board", key="options")
        placements.append(placement_of(f"{name}_{team}", member, team, cell))
    return placements


def teams_for(template: Template, rules: Rules) -> Sequence[int]:
    """How many teams can start from it, the usual number first."""
    drawn = max([2 * bool(template.mirror), *(symbol.team for symbol in template.symbols.values())])
    drawn = max([drawn, *(piece.team for piece in template.pieces.values())])
    if template.armies or template.symbols or template.pieces:
        most = len(template.armies) or max(drawn, rules.teams.at_least)
        return range(most, rules.teams.at_least - 1, -1) if rules.teams.keeps_last else [most]
    return range(rules.teams.at_least, rules.teams.at_most + 1)


def _seats(drawn: int, playing: int) -> dict[int, int]:
    """The number that each team of a template plays as. If fewer play, the last stays and those before it go."""
    return {**{team: team for team in range(1, playing)}, max(drawn, playing): playing}


def _template(
    rules: Rules, name: str | None, settled: Mapping[str, int | bool], asked: Iterable[str], teams: int | None
) -> str:
    """The one named; or else the game's default, or the first, among those that suit what was asked for."""
    names = [known(name, rules.templates, "template", key="template")] if name is not None else list(rules.templates)
    if name is None and rules.setup.template:
        names.insert(0, rules.setup.template.id)
    for template in map(rules.templates.__getitem__, names):
        suits = name is not None or all(template.options.get(key, settled[key]) == settled[key] for key in asked)
        if suits and teams in (None, *teams_for(template, rules)):
            return template.id
    raise SetupError(
        "no template suits these options and teams" if names else "this game has no template", key="template"
    )
