"""Saved games. A save holds its own rules, so it replays as it was played whatever becomes of its packs."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema_rs

from rulewright.caching import cached_on_owner
from rulewright.packs.content import Content
from rulewright.packs.files import write_atomically
from rulewright.packs.problems import ContentError, Problems, RulewrightError, quoted
from rulewright.packs.reading import read_text
from rulewright.packs.shape import shipped_schema
from rulewright.play.action import Action, IllegalAction, MalformedAction, RollError, RulesError
from rulewright.play.bot_names import UnknownBot, read_bot
from rulewright.play.game import Game, Match, Redeal
from rulewright.play.save_migration import position_from_format_1, rules_from_format_1
from rulewright.play.setup.position import Held, Placement, Position, SetupError

FORMAT = 2
_LONGEST_NAME = 200
_KIND = "rulewright saved game"


class SaveError(RulewrightError):
    """A saved game cannot be opened."""


@dataclass(frozen=True)
class Seat:
    """Who plays a team: a bot, or else a person."""

    name: str = ""
    bot: str | None = None


def seating(seats: Iterable[Seat]) -> dict[str, Any]:
    """The extras from which `SavedGame.seats` reads them back."""
    return {"seats": [asdict(seat) for seat in seats]}


@dataclass(frozen=True)
class SavedGame:
    played: Match = field(repr=False)
    """The match as it was saved. Use `match()` for one to play on."""
    extras: dict[str, Any]
    """Whatever the tool that saved it added, such as who sat in each seat."""

    @property
    def game(self) -> Game:
        return self.played.game

    @property
    def length(self) -> int:
        return len(self.played.history)

    @property
    def seats(self) -> list[Seat]:
        """One for each team. A save need not name them, and a person takes that of a bot which this version lacks."""
        given, teams = self.extras.get("seats"), self.played.position.teams
        return [_seat(seat) for seat in (given if isinstance(given, list) and len(given) == teams else [None] * teams)]

    def match(self, upto: int | None = None) -> Match:
        """The match after its first `upto` actions, or all of them."""
        return self.played.clone() if upto is None else rewind(self.played, upto)


def _seat(data: object) -> Seat:
    name, bot = (data.get("name"), data.get("bot")) if isinstance(data, dict) else ("", None)
    try:
        read_bot(str(bot))
    except UnknownBot:
        bot = None
    return Seat(name[:_LONGEST_NAME] if isinstance(name, str) else "", bot)


def rewind(match: Match, upto: int) -> Match:
    """A new match, as this one stood after its first `upto` actions."""
    earlier = match.game.restart(match.opening, match.seed, match.redeal)
    for action, rolls in zip(match.history[:upto], match.rolls(), strict=False):
        earlier.apply(action, rolls)
    return earlier


def _save_data(match: Match, extras: Mapping[str, Any] | None) -> dict[str, Any]:
    """All but the rules."""
    turns = zip(match.history, match.rolls(), strict=True)
    return {
        "kind": _KIND,
        "format": FORMAT,
        "extras": dict(extras or {}),
        # As text, because a reader in JavaScript would round a large number.
        "seed": str(match.seed),
        **({"redeal": {"seed": str(match.redeal.seed), "rolls": match.redeal.rolls}} if match.redeal else {}),
        "position": match.position,
        "actions": [
            {"piece": action.piece, "do": action.do, "choices": dict(action.choices), "rolls": rolls}
            for action, rolls in turns
        ],
    }


def _plain(value: Any) -> object:
    """For what JSON has no type for. A caller may give a position any sort of mapping or sequence."""
    if isinstance(value, Position | Placement | Held):
        return vars(value)
    return dict(value) if isinstance(value, Mapping) else list(value)


_json = json.JSONEncoder(default=_plain).encode


@cached_on_owner
def _rules_json(game: Game) -> str:
    """Text within the JSON, because the order of its keys matters, and many tools sort a file's keys."""
    return json.dumps(json.dumps(game.to_data(), separators=(",", ":")))


def save_text(match: Match, extras: Mapping[str, Any] | None = None) -> str:
    """The save as JSON, with an action on each line. `schemas/save.schema.json` describes it."""
    parts = []
    for key, value in _save_data(match, extras).items():
        text = "[\n" + ",\n".join(map(_json, value)) + "\n]" if key == "actions" else _json(value)
        parts.append(f'"{key}": {text}')
    parts.append(f'"rules": {_rules_json(match.game)}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


def write_save(path: Path, match: Match, extras: Mapping[str, Any] | None = None) -> None:
    write_atomically(path, save_text(match, extras))


def read_save(path: Path) -> SavedGame:
    """Raises `SaveError`, naming the file."""
    problems = Problems()
    text = read_text(path, problems)
    try:
        if text is None:
            raise SaveError(problems.diagnostics[0].message)
        return parse_save(text)
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


def parse_save(text: str) -> SavedGame:
    """Raises `SaveError`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        if _KIND not in text[:200]:
            raise SaveError("this is not a saved game") from None
        raise _damaged(f"it is cut short, or is no longer JSON ({error})") from None
    return _opened(data)


def _opened(data: object) -> SavedGame:
    """Replays every action, so a save that opens is sound throughout."""
    save = _checked(data)
    try:
        rules = json.loads(save["rules"])
        # JSON can spell half of a character, which no text can hold.
        json.dumps(rules, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise _damaged(f"its rules are no longer JSON ({error})") from None
    try:
        content, position = Content.from_data(rules), _position(save["position"])
        game = Game(rules_from_format_1(content) if save["format"] == 1 else content)
    except ContentError as error:
        raise _damaged(f"its rules cannot be read: {error.diagnostics[0].message}") from None
    if save["format"] == 1:
        position = position_from_format_1(position, game)
    try:
        match = game.start_from(position, seed=int(save["seed"]))
        if redeal := save.get("redeal"):
            match = game.restart(match.opening, match.seed, Redeal(int(redeal["seed"]), redeal["rolls"]))
    except (SetupError, RulesError, RollError) as error:
        raise _damaged(f"its starting position is impossible: {error}") from None
    _replay(match, save["actions"])
    return SavedGame(match, save["extras"])


def _damaged(cause: str) -> SaveError:
    return SaveError(f"this saved game is damaged: {cause}")


@cache
def _validator() -> jsonschema_rs.Draft4Validator:
    # In the drafts after this one, 2.0 passes as an integer.
    return jsonschema_rs.Draft4Validator(shipped_schema("save.schema.json"), mask="the value")


def _checked(data: object) -> dict[str, Any]:
    if not isinstance(data, dict) or data.get("kind") != _KIND:
        raise SaveError("this is not a saved game")
    if type(data.get("format")) is int and data["format"] > FORMAT:
        raise SaveError(
            f"this game was saved in format {data['format']}, and this Rulewright reads up to format {FORMAT}. "
            "Update Rulewright to open it."
        )
    try:
        _validator().validate(data)
    except jsonschema_rs.ValidationError as error:
        path = ".".join(str(part + 1 if isinstance(part, int) else part) for part in error.instance_path)
        raise _damaged(f"at {quoted(path)}, {error.message}" if path else error.message) from None
    except ValueError as error:
        raise _damaged(str(error)) from None
    return data


def _position(data: Mapping[str, Any]) -> Position:
    pieces = tuple(
        Placement(
            piece["name"],
            piece["piece_class"],
            piece["team"],
            piece["at"],
            piece["stats"],
            {key: tuple(items) for key, items in piece["lists"].items()},
            tuple(piece["cards"]),
            _statuses(piece["statuses"]),
        )
        for piece in data["pieces"]
    )
    statuses = _statuses(data["statuses"])
    team_stats = {int(team): stats for team, stats in data.get("team_stats", {}).items()}
    return Position(
        pieces,
        data["options"],
        data["teams"],
        data["first"],
        tuple(data["order"]),
        statuses,
        team_stats,
        data.get("opening", True),
        acted=tuple(data.get("acted", ())),
        map=tuple(data.get("map", ())),
        walls=tuple(data.get("walls", ())),
        terrain=data.get("terrain", {}),
        owners=data.get("owners", {}),
        decks={int(team): copies for team, copies in data.get("decks", {}).items()},
        zones={int(team): zones for team, zones in data.get("zones", {}).items()},
    )


def _statuses(data: Iterable[Mapping[str, Any]]) -> tuple[Held, ...]:
    return tuple(
        Held(held["status"], held["lasts"], held["stacks"], held["at"], held["team"], held["unit"]) for held in data
    )


def _replay(match: Match, actions: Sequence[Mapping[str, Any]]) -> None:
    for number, step in enumerate(actions, 1):
        try:
            match.apply(Action(step["piece"], step["do"], step["choices"]), step["rolls"])
        except (IllegalAction, MalformedAction, RollError, RulesError) as error:
            raise _damaged(f"action {number} of {len(actions)} cannot be replayed: {error}") from None
