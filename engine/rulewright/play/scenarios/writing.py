"""Writes part of a match as a scenario file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from rulewright.language.setup.loadouts import Loadout
from rulewright.machine.core import notes
from rulewright.machine.core.dice import PICKS, Dice, ScriptedDice
from rulewright.machine.core.state import Journal
from rulewright.packs.editing.spelling import bracketed, key_text, scalar
from rulewright.packs.files import path_from
from rulewright.packs.finding import shipped_packs
from rulewright.packs.manifest import Manifest, read_manifest
from rulewright.packs.problems import Problems
from rulewright.packs.sources import Sources
from rulewright.packs.tree import NOWHERE, Plain, from_plain
from rulewright.play.action import Action
from rulewright.play.game import Match
from rulewright.play.saves import rewind
from rulewright.play.scenarios.expectations import held_data, result_word, shown_statuses
from rulewright.play.scenarios.files import Scenario
from rulewright.play.scenarios.positions import NONE
from rulewright.play.scenarios.running import run_scenario
from rulewright.play.scenarios.values import ScenarioFailure
from rulewright.play.setup.ground import land_of
from rulewright.play.setup.position import Held, Placement, Position
from rulewright.play.views import ZoneView, zones_in

T = TypeVar("T")
Data = dict[str, Plain]

_MOST_STEPS_BACK = 24


def scenario_text(
    match: Match,
    name: str,
    start: int = 0,
    end: int | None = None,
    folder: Path | None = None,
    known: Iterable[Path] = (),
) -> str:
    """A scenario file for the actions from number `start` (from 0) up to `end`, each followed by what it changed.

    A scenario begins at the top of a turn and has no past. Where that would play differently, as in the middle of
    a turn, the file begins some actions earlier, or else with the match itself. It names the user's own packs by
    paths from `folder`, or else from the current folder. A saved game's packs have no folders, so each is
    looked for by its id among the `known` folders, and then the shipped ones.
    """
    heading = _heading(match.game.content.packs, folder or Path(), known)
    end = len(match.history) if end is None else end
    for first in range(min(start, end), max(0, start - _MOST_STEPS_BACK), -1):
        now = rewind(match, first)
        scenario = _scenario(name, _snapshot(now), _steps(now, match, end), {})
        try:
            run_scenario(match.game, Scenario(name, NOWHERE, from_plain(scenario)))
        except ScenarioFailure:
            continue
        return _as_yaml(heading, scenario)
    position, rolls = _as_dealt(match)
    return _as_yaml(heading, _scenario(name, position, _steps(rewind(match, 0), match, end), rolls))


def _stacks(zones: Iterable[ZoneView]) -> dict[int, dict[str, list[str]]]:
    stacks: dict[int, dict[str, list[str]]] = {}
    for zone, team, cards in zones:
        stacks.setdefault(team or 0, {})[zone] = list(map(str, cards))
    return stacks


def _as_dealt(match: Match) -> tuple[Position, dict[str, list[int]]]:
    """The starting position, with each zone as it lay once it had been shuffled, and the dice from there on."""
    rolls = match.opening_rolls()
    piles, random, given = match.assembly.program.piles, match.random.copy(), match.given(0)
    if piles is None:
        return match.position, rolls
    state = match.opening.state.clone(Dice(random) if given is None else ScriptedDice(random, given))
    state.watch(journal := Journal())
    piles.set_up(state)
    shuffled = sum(note[0] == notes.PICKED for note in journal.notes)
    rolls = {name: left for name, values in rolls.items() if (left := values[shuffled if name == PICKS else 0 :])}
    return replace(match.position, zones=_stacks(zones_in(state, match.assembly))), rolls


def _zones_data(stacks: Mapping[int, Mapping[str, Sequence[str]]]) -> Data:
    by_team: dict[int, Data] = {team: {zone: list(own[zone]) for zone in own} for team, own in stacks.items()}
    return {**by_team.pop(0, {}), **{str(team): own for team, own in by_team.items()}}


def _snapshot(match: Match) -> Position:
    """The pieces as they stand, with those stats that differ from what a fresh piece would show."""
    rules, pieces = match.game.rules, []
    for name, piece in match.pieces.items():
        if piece.at is None:
            continue
        fresh = Loadout(piece.piece_class, piece.cards, piece.lists, {})
        stats = {
            key: value
            for key, value in piece.base.items()
            if isinstance(value, int) and value != piece.maxima.get(key, fresh.start(rules.stats[key], rules))
        }
        lists = {key: items for key, items in piece.lists.items() if items}
        statuses = tuple(shown_statuses(match.game, piece.statuses))
        pieces.append(Placement(name, piece.piece_class, piece.team, piece.at, stats, lists, piece.cards, statuses))
    flow = match.game.rules.flow
    ranked = match.order if match.turn and flow.ranking else ()
    statuses = tuple(shown_statuses(match.game, match.statuses))
    start = replace(match.position, pieces=tuple(pieces), first=match.team, order=ranked, statuses=statuses)
    start, waiting = replace(start, zones=_stacks(match.zones)), match.waiting
    start = replace(
        start, acted=() if waiting is None else tuple(one.name for one in pieces if one.name not in waiting)
    )
    usual = land_of(rules, match.board, replace(start, terrain={}, owners={}))
    start = replace(start, terrain=_changed(usual.terrain, match.terrain), owners=_changed(usual.owners, match.owners))
    return replace(start, team_stats=_team_stats(match), opening=not (match.turn and flow.opening.all))


def _changed(before: Mapping[str, T], after: Mapping[str, T]) -> dict[str, T | None]:
    return {cell: after.get(cell) for cell in {**before, **after} if before.get(cell) != after.get(cell)}


def _land_data(terrain: Mapping[str, str | None], owners: Mapping[str, int | None]) -> Data:
    return {
        "terrain": {cell: name or NONE for cell, name in terrain.items()},
        "owners": {cell: team or NONE for cell, team in owners.items()},
    }


def _team_stats(match: Match) -> dict[int, dict[str, int]]:
    return {team: stats for team in sorted([0, *match.order]) if (stats := match.team_stats(team))}


def _by_team(stats: Mapping[int, Mapping[str, int]]) -> Data:
    return {str(team or "game"): dict(own) for team, own in stats.items()}


def _scenario(name: str, position: Position, steps: list[Plain], rolls: dict[str, list[int]]) -> Data:
    most = max([2, *(piece.team for piece in position.pieces)])
    head: Data = {
        "options": dict(position.options),
        "map": list(position.map),
        "walls": list(position.walls),
        **_land_data(position.terrain, position.owners),
        "teams": position.teams if position.teams != most else None,
        "team": position.first if position.first != 1 and not position.order else None,
        "order": list(position.order),
        "acted": list(position.acted),
        "statuses": _statuses(position.statuses),
        "team_stats": _by_team(position.team_stats),
        "zones": _zones_data(position.zones),
        "rolls": _dice(rolls),
    }
    pieces: Data = {piece.name: _placement(piece) for piece in position.pieces}
    return {
        "name": name,
        **_given(head),
        **({} if position.opening else {"opening": False}),
        "pieces": pieces,
        "steps": steps,
    }


def _placement(piece: Placement) -> Data:
    lists: Data = {key: list(items) for key, items in piece.lists.items()}
    rest = _given({"cards": list(piece.cards), "statuses": _statuses(piece.statuses)})
    return {"class": piece.piece_class, "team": piece.team, "at": piece.at, **piece.stats, **lists, **rest}


def _statuses(statuses: Iterable[Held]) -> list[Plain]:
    return [held_data(held) for held in statuses]


def _given(data: Data) -> Data:
    return {key: value for key, value in data.items() if value}


def _steps(now: Match, played: Match, end: int) -> list[Plain]:
    """Plays `now` on to action `end` of `played`."""
    first = len(now.history)
    steps: list[Plain] = [{"expect": _standing(now)}]
    before = _pieces(now)
    for action, rolls in zip(played.history[first:end], played.rolls()[first:end], strict=True):
        terrain, owners, zones = now.terrain, now.owners, now.zones
        now.apply(action, rolls)
        land = _land_data(_changed(terrain, now.terrain), _changed(owners, now.owners))
        land["zones"] = _zones_data(_stacks(zone for zone in now.zones if zone not in zones))
        after = _pieces(now)
        changes = {name: _change(before.get(name), piece) for name, piece in after.items() if piece != before.get(name)}
        steps += [_action(action, rolls), {"expect": {**_standing(now), **_given({"pieces": changes, **land})}}]
        before = after
    return steps


def _dice(rolls: dict[str, list[int]]) -> Data:
    return {name: values[0] if len(values) == 1 else list(values) for name, values in rolls.items()}


def _action(action: Action, rolls: dict[str, list[int]]) -> Data:
    choices: Data = {key: value for key, value in action.choices.items() if value is not None}
    return {**_given({"piece": action.piece}), "do": action.do, **choices, **_given({"rolls": _dice(rolls)})}


def _standing(match: Match) -> Data:
    scores = _given({"team_stats": _by_team(_team_stats(match))})
    if match.result is not None:
        return {"result": result_word(match), **scores}
    statuses = _statuses(shown_statuses(match.game, match.statuses))
    return {"team": match.team, "legal": match.count_legal(), **_given({"statuses": statuses}), **scores}


def _pieces(match: Match) -> dict[str, Data | str]:
    """Allowances are left out: they come and go every turn, and `legal` shows their effect."""
    shown = [key for key, stat in match.game.rules.stats.items() if not stat.allowance]
    pieces: dict[str, Data | str] = {}
    for name, piece in match.pieces.items():
        stats: Data = {key: value for key in shown if isinstance(value := piece.stats.get(key), int)}
        lists: Data = {key: list(items) for key, items in piece.lists.items()}
        statuses: list[Plain] = [held.status for held in shown_statuses(match.game, piece.statuses)]
        values: Data = {"class": piece.piece_class, "at": piece.at, **stats, **lists, "statuses": statuses}
        pieces[name] = "removed" if piece.removed else values
    return pieces


def _change(before: Data | str | None, after: Data | str) -> Plain:
    if isinstance(before, dict) and isinstance(after, dict):
        return {key: value for key, value in after.items() if before.get(key) != value}
    return after


def _as_yaml(heading: list[str], scenario: Data) -> str:
    lines = [*heading, "scenarios:", f"  - name: {bracketed(scenario['name'])}"]
    for key, value in scenario.items():
        if key == "pieces" and isinstance(value, dict):
            lines += [
                "    pieces:" + " {}" * (not value),
                *(f"      {key_text(name)}: {bracketed(piece)}" for name, piece in value.items()),
            ]
        elif key == "steps" and isinstance(value, list):
            lines += ["    steps:", *(f"      - {_step_line(step)}" for step in value)]
        elif key != "name":
            lines.append(f"    {key}: {bracketed(value)}")
    return "\n".join(lines) + "\n"


def _step_line(step: Plain) -> str:
    return f"expect: {bracketed(step['expect'])}" if isinstance(step, dict) and "expect" in step else bracketed(step)


def _heading(packs: Sequence[Manifest], folder: Path, known: Iterable[Path]) -> list[str]:
    homes = {pack.id: pack.folder for pack in packs if Sources().manifest_in(pack.folder)}
    for path in known if len(homes) < len(packs) else ():
        if manifest := read_manifest(path, Problems()):
            homes.setdefault(manifest.id, path)
    homes = shipped_packs() | homes
    lost = [pack.id for pack in packs if pack.id not in homes]
    game, *mods = (pack.id if pack.id in lost else _pack_name(pack.id, homes[pack.id], folder) for pack in packs)
    return [
        *(f"# The pack `{name}` was not found. Replace its id below with its folder." for name in lost),
        f"game: {scalar(game, in_brackets=False)}",
        *([f"mods: {bracketed([*mods])}"] if mods else []),
    ]


def _pack_name(name: str, home: Path, folder: Path) -> str:
    if home == shipped_packs().get(name):
        return name
    path = path_from(folder.resolve(), home)
    return path if path.startswith(".") or Path(path).is_absolute() else f"./{path}"
