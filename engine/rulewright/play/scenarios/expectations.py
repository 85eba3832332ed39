"""Compares an `expect` step with the match."""

from collections.abc import Iterable, Iterator, Sequence

from rulewright.packs.editing.spelling import bracketed
from rulewright.packs.literals import span
from rulewright.packs.problems import Diagnostic, quoted
from rulewright.packs.tree import Map, Plain, Seq, to_plain
from rulewright.play.game import Game, Match
from rulewright.play.scenarios.positions import (
    NONE,
    owners_in,
    stats_by_team,
    terrain_in,
    unknown_piece_key,
    zones_written,
)
from rulewright.play.scenarios.values import (
    fail,
    known,
    mapping,
    name_in,
    names_in,
    number,
    numbers,
    sequence,
    statuses_in,
)
from rulewright.play.setup.position import Held
from rulewright.play.views import PieceView


def unmet(game: Game, match: Match, expected: Map) -> Iterator[Diagnostic]:
    """Each expected value that does not hold. Raises `ScenarioFailure` for one that makes no sense."""
    for key in expected:
        if key == "pieces":
            yield from _pieces(game, match, mapping(expected, key))
        elif key == "cells":
            yield from _cells(game, match, mapping(expected, key))
        elif key in ("terrain", "owners"):
            yield from _land(game, match, expected, key)
        elif key == "statuses":
            yield from _statuses(game, match.statuses, expected, "")
        elif key == "team_stats":
            yield from _team_stats(game, match, mapping(expected, key))
        elif key == "zones":
            yield from _zones(game, match, expected)
        elif key == "order":
            yield from compare(list(numbers(expected, key)), list(match.order), expected, key)
        elif key == "result":
            wanted = _expected_result(expected)
            has_won = match.result is not None and wanted in match.result.winners
            yield from compare(wanted, wanted if has_won else result_word(match), expected, key)
        else:
            actual = match.count_legal() if key == "legal" else getattr(match, key)
            yield from compare(number(expected, key), actual, expected, key)


def _land(game: Game, match: Match, expected: Map, key: str) -> Iterator[Diagnostic]:
    cells, actual = mapping(expected, key), match.terrain if key == "terrain" else match.owners
    for cell, wanted in (terrain_in(game, expected) if key == "terrain" else owners_in(expected)).items():
        name = known(cell.lower(), cells.key_place(cell), match.board.index, "cell")
        yield from compare(wanted or NONE, actual.get(name, NONE), cells, cell)


def result_word(match: Match) -> str | int:
    return "none" if match.result is None else match.result.winner or ("lost" if match.result.lost else "draw")


def shown_statuses(game: Game, statuses: Iterable[Held]) -> list[Held]:
    """Markers are the rules' own bookkeeping, and no scenario has to list them."""
    return [held for held in statuses if not game.rules.statuses[held.status].marker]


def held_data(held: Held) -> Plain:
    """A status as a scenario writes it."""
    given: dict[str, Plain] = {"at": held.at, "team": held.team, "lasts": held.lasts}
    given |= {"unit": held.lasts and held.unit != "turns" and held.unit, "stacks": held.stacks > 1 and held.stacks}
    given = {key: value for key, value in given.items() if value}
    return {"status": held.status, **given} if given else held.status


def _expected_result(expected: Map) -> str | int:
    word = expected.text("result").lower()
    if word.isdecimal():
        return number(expected, "result", 1)
    if word not in ("none", "draw", "lost"):
        message = f"`result` must be none, draw, lost or a winning team's number, not {quoted(word)}"
        fail("bad-scenario", expected.place("result"), message)
    return word


def compare(wanted: object, actual: object, parent: Map, key: str, subject: str = "") -> Sequence[Diagnostic]:
    return () if wanted == actual else (_mismatch(actual, parent, key, subject),)


def _mismatch(actual: object, parent: Map, key: str, subject: str = "") -> Diagnostic:
    wanted = bracketed(to_plain(parent[key]))
    got = bracketed(actual) if isinstance(actual, list) else actual
    return Diagnostic("error", "unexpected-value", parent.place(key), f"{subject}{key}: expected {wanted}, got {got}")


def _pieces(game: Game, match: Match, expected: Map) -> Iterator[Diagnostic]:
    for name, values in expected.items():
        piece = match.piece(known(name, expected.key_place(name), match.name_table.records, "piece"))
        if isinstance(values, Map) and not piece.removed:
            yield from _piece(game, piece, values, f"{name}.")
        elif isinstance(values, Map) or not piece.removed:
            yield _mismatch("removed" if piece.removed else f"a piece at {piece.at}", expected, name)


def _team_stats(game: Game, match: Match, expected: Map) -> Iterator[Diagnostic]:
    for team, stats in stats_by_team(game, expected, match.position.teams):
        for key in stats:
            whose = f"team {team}'s " if team else "the game's "
            yield from compare(number(stats, key), match.team_stats(team)[key], stats, key, whose)


def _zones(game: Game, match: Match, expected: Map) -> Iterator[Diagnostic]:
    """The order of a hand does not matter."""
    for team, holder, zone in zones_written(game, expected, match.position.teams):
        cards, whose = list(map(str, match.zone(zone, team).cards)), f"team {team}'s " * bool(team)
        if not isinstance(holder[zone], Seq):
            yield from compare(number(holder, zone), len(cards), holder, zone, whose)
            continue
        wanted = list(names_in(holder, zone, game.rules.cards, "card"))
        if game.rules.zones[zone].seen_by in ("owner", "allies"):
            wanted, cards = sorted(wanted), sorted(cards)
        yield from compare(wanted, cards, holder, zone, whose)


def _cells(game: Game, match: Match, expected: Map) -> Iterator[Diagnostic]:
    standing = {cell: piece for piece in match.pieces.values() for cell in piece.cells}
    for cell, values in expected.items():
        piece = standing.get(known(cell.lower(), expected.key_place(cell), match.board.index, "cell"))
        if piece and isinstance(values, Map):
            yield from _piece(game, piece, values, f"{cell}.")
        elif piece or isinstance(values, Map):
            yield _mismatch(f"team {piece.team}'s {piece.piece_class}" if piece else "empty", expected, cell)


def _piece(game: Game, piece: PieceView, expected: Map, subject: str) -> Iterator[Diagnostic]:
    rules = game.rules
    for key in expected:
        wanted: object
        actual: object
        if key == "statuses":
            yield from _statuses(game, piece.statuses, expected, subject)
            continue
        if key == "at":
            wanted, actual = expected.text(key).lower(), piece.at
        elif key == "team":
            wanted, actual = number(expected, key), piece.team
        elif key == "class":
            wanted, actual = name_in(expected, key, rules.pieces, "class"), piece.piece_class
        elif key == "cards":
            wanted, actual = sorted(names_in(expected, key, rules.pieces, "card")), sorted(piece.cards)
        elif key in rules.lists:
            wanted, actual = sorted(names_in(expected, key, rules.abilities, "ability")), sorted(piece.lists[key])
        elif key in rules.stats:
            wanted, actual = _stat(expected, key, piece.stats.get(key, "nothing, as it has no such stat"))
        else:
            unknown_piece_key(game, expected, key)
        yield from compare(wanted, actual, expected, key, subject)


def _stat(expected: Map, key: str, actual: object) -> tuple[object, object]:
    """The expected and actual values, in one form."""
    if isinstance(actual, int):
        return number(expected, key), actual
    if isinstance(actual, tuple):
        return "{}-{}".format(*span(expected[key]) or [number(expected, key)] * 2), "{}-{}".format(*actual)
    return expected.text(key), actual


def _statuses(game: Game, statuses: Iterable[Held], expected: Map, subject: str) -> Iterator[Diagnostic]:
    wanted = statuses_in(expected, game.rules.statuses)
    actual = shown_statuses(game, statuses)
    details = [item.keys() if isinstance(item, Map) else {"status"} for item in sequence(expected, "statuses")]
    spare = list(actual)
    # The most exact go first, so that a bare id does not take the status that they need.
    for held, keys in sorted(zip(wanted, details, strict=True), key=lambda pair: -len(pair[1])):
        twin = next((other for other in spare if all(getattr(held, key) == getattr(other, key) for key in keys)), None)
        if twin:
            spare.remove(twin)
    if spare or len(wanted) != len(actual):
        exact = any(len(keys) > 1 for keys in details)
        yield _mismatch([held_data(held) if exact else held.status for held in actual], expected, "statuses", subject)
