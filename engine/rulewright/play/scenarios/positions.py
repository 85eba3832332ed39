"""The position that a scenario starts from."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from rulewright.packs.problems import ContentError, Problems, quoted, suggest
from rulewright.packs.tree import Map, Place, Seq
from rulewright.play.action import RollError, RulesError
from rulewright.play.game import Game, Match, Redeal
from rulewright.play.scenarios.files import Scenario, read_scenarios
from rulewright.play.scenarios.values import (
    faces,
    fail,
    known,
    mapping,
    name_in,
    names_in,
    number,
    numbers,
    sequence,
    statuses_in,
    switch,
)
from rulewright.play.setup.dealing import deck_list
from rulewright.play.setup.ground import as_rows
from rulewright.play.setup.position import Placement, Position, SetupError

NONE = "none"
"""For a cell with no terrain, or no owner."""
PIECE_KEYS = ("class", "team", "at", "cards", "statuses")
"""What any game's piece may be given, beside that game's stats and lists."""


def start_position(game: Game, scenario: Scenario) -> Position:
    """Raises `ScenarioFailure` if the scenario does not give one that the game can start from."""
    return start_match(game, scenario.checked()).position


def first_position(game: Game, path: Path) -> Position:
    """The position of a file's first scenario. Raises `ContentError`."""
    problems = Problems()
    file = read_scenarios(path, problems)
    if file is None:
        raise ContentError(problems.diagnostics)
    if not file.scenarios:
        fail("bad-scenario", file.written.place("scenarios"), "this file has no scenario to start from")
    return start_position(game, file.scenarios[0])


def has_position(game: Game, written: Map) -> bool:
    return "pieces" in written or "template" in written or game.rules.starts_empty or "map" in written


def options_of(game: Game, written: Map) -> dict[str, Any]:
    options = mapping(written, "options")
    for key, value in options.items():
        try:
            game.settle_options({known(key, options.key_place(key), game.rules.options, "option"): value})
        except SetupError as error:
            fail("bad-position", options.place(key), str(error))
    return dict(options)


def first_team(written: Map) -> int:
    return number(written, "team", 1) if "team" in written else (numbers(written, "order") or (1,))[0]


def start_match(game: Game, written: Map) -> Match:
    if not has_position(game, written):
        fail("bad-scenario", written.at, "this scenario has no position", "Give it `pieces` or a `template`.")
    try:
        match = game.start_from(_position(game, written), seed=0)
        given = mapping(written, "rolls")
        rolls: dict[str, Any] = {name: faces(given, name) for name in given}
        return game.restart(match.opening, 0, Redeal(0, rolls)) if rolls else match
    except RollError as error:
        fail(
            "bad-position", written.place("rolls"), str(error), "Give every roll that comes before the first decision."
        )
    except SetupError as error:
        fail("bad-position", _blamed(written, error), str(error))
    except RulesError as error:
        fail("bad-position", written.at, str(error))


def _position(game: Game, written: Map) -> Position:
    listed = mapping(written, "pieces")
    pieces = tuple(_placement(game, name, mapping(listed, name)) for name in listed)
    options, first, order = options_of(game, written), first_team(written), numbers(written, "order")
    if order and first != order[0]:
        fail("bad-position", written.place("team"), f"`order` has team {order[0]} start, and `team` disagrees")
    teams = number(written, "teams", 1) if "teams" in written else None
    if "template" in written:
        template = name_in(written, "template", game.rules.templates, "template")
        base = game.position(template=template, options=options, teams=teams, first=first)
    else:
        used = max((game.rules.teams.at_least, *order, *(piece.team for piece in pieces)))
        base = Position((), options, teams or min(used, game.rules.teams.at_most), first)
    if "map" in written:
        base = replace(base, map=_texts(written, "map"), walls=(), terrain={}, owners={})
    base = replace(base, walls=(*base.walls, *_texts(written, "walls")))
    terrain, owners = terrain_in(game, written), owners_in(written)
    base = replace(base, terrain={**base.terrain, **terrain}, owners={**base.owners, **owners})
    statuses = (*base.statuses, *statuses_in(written, game.rules.statuses))
    team_stats = dict(base.team_stats) | {
        team: {**base.team_stats.get(team, {}), **{key: number(stats, key) for key in stats}}
        for team, stats in stats_by_team(game, mapping(written, "team_stats"), base.teams)
    }
    zones: dict[int, dict[str, tuple[str, ...]]] = {}
    for team, holder, zone in zones_written(game, written, base.teams):
        zones.setdefault(team, {})[zone] = names_in(holder, zone, game.rules.cards, "card")
    decks = enumerate(names_in(written, "decks", game.rules.decks, "deck"), 1)
    base = replace(base, zones=zones, decks={**base.decks, **{team: deck_list(game.rules, one) for team, one in decks}})
    acted = sequence(written, "acted")
    base = replace(base, opening="opening" not in written or switch(written, "opening"))
    base = replace(base, acted=tuple(acted.text(index) for index in range(len(acted))))
    return replace(base, pieces=(*base.pieces, *pieces), order=order, statuses=statuses, team_stats=team_stats)


def zones_written(game: Game, written: Map, teams: int) -> Iterator[tuple[int, Map, str]]:
    """Each zone under a `zones` key: its team or 0, the mapping that holds it, and its id."""
    zones, seats = mapping(written, "zones"), [str(seat + 1) for seat in range(teams)]
    for key in zones:
        is_team = isinstance(zones[key], Map) or key.isdecimal()
        team = int(known(key, zones.key_place(key), seats, "team")) if is_team else 0
        if is_team and not isinstance(zones[key], Map):
            fail("bad-scenario", zones.place(key), "this names no zone", f"Write it like `{key}: {{hand: [...]}}`.")
        holder = mapping(zones, key) if is_team else zones
        for name in holder if is_team else [key]:
            zone = game.rules.zones[known(name, holder.key_place(name), game.rules.zones, "zone")]
            if (zone.of == "team") != is_team:
                fix = "Put it straight under `zones`." if is_team else f"Say whose, as in `1: {{{name}: [...]}}`."
                fail("bad-scenario", holder.key_place(name), f"{quoted(name)} is `of: {zone.of}`", fix)
            yield team, holder, name


def terrain_in(game: Game, written: Map) -> dict[str, str | None]:
    cells = mapping(written, "terrain")
    return {at: None if cells.text(at) == NONE else name_in(cells, at, game.rules.terrains, "terrain") for at in cells}


def owners_in(written: Map) -> dict[str, int | None]:
    cells = mapping(written, "owners")
    return {at: None if cells.text(at) == NONE else number(cells, at, 1) for at in cells}


def _texts(written: Map, key: str) -> tuple[str, ...]:
    listed = written.get(key)
    return tuple(map(listed.text, range(len(listed)))) if isinstance(listed, Seq) else as_rows(written.text(key))


def stats_by_team(game: Game, written: Map, teams: int) -> Iterator[tuple[int, Map]]:
    """The entries of a `team_stats` key, with their names checked. The game's own are those of team 0."""
    for team in written:
        if team != "game":
            known(team, written.key_place(team), [str(seat + 1) for seat in range(teams)], "team")
        stats, holder = mapping(written, team), "game" if team == "game" else "team"
        own = [name for name, stat in game.rules.stats.items() if stat.of == holder]
        for key in stats:
            known(key, stats.key_place(key), own, f"{holder}'s stat")
        yield 0 if team == "game" else int(team), stats


def _placement(game: Game, name: str, written: Map) -> Placement:
    rules = game.rules
    stats, lists = {}, {}
    for key in written:
        if key in rules.stats:
            stats[key] = number(written, key)
        elif key in rules.lists:
            lists[key] = names_in(written, key, rules.abilities, "ability")
        elif key not in PIECE_KEYS:
            unknown_piece_key(game, written, key)
    return Placement(
        name,
        name_in(written, "class", rules.pieces, "class"),
        number(written, "team", 1),
        written.text("at"),
        stats=stats,
        lists=lists,
        cards=names_in(written, "cards", rules.pieces, "card"),
        statuses=statuses_in(written, rules.statuses),
    )


def unknown_piece_key(game: Game, written: Map, key: str) -> NoReturn:
    fix = suggest(key, (*PIECE_KEYS, *game.rules.stats, *game.rules.lists))
    fail("unknown-name", written.key_place(key), f"a piece has no {quoted(key)} in this game", fix)


def _blamed(written: Map, error: SetupError) -> Place:
    if isinstance(listed := written.get(error.key or ""), Seq) and error.entry in range(len(listed)):
        return listed.place(error.entry or 0)
    key = "team" if error.key == "first" else error.key or ""
    return (mapping(mapping(written, "pieces"), error.piece) if error.piece else written).place(key)
