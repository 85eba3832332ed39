"""What an edit did, from the figures that clearly moved."""

from collections.abc import Iterator

from rulewright.api.bots import DRAW, LOST, winner
from rulewright.api.rules import Definition
from rulewright_tools.balance.figures.comparing import NO_CHANGE
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.findings.classes import Fitted
from rulewright_tools.balance.findings.finding import (
    Evidence,
    Finding,
    amount,
    example,
    in_100,
    moved,
    of_100,
    path_of,
    ranked,
)
from rulewright_tools.balance.games.one_team import SUFFIX

FEW_TURNS = 4  # for each team
NOTABLE = 0.2  # the share by which a figure must move, if it is of something that was not edited
MUCH = 1 / 3
MOST_DETAILS = 2  # about scores and abilities that were not edited
_SIGNS = {"higher": 1, "lower": -1}
_DEEDS = {"dealt": "deals", "healed": "heals", "defeats": "defeats"}
_RESULTS = {"draws": ("are drawn", DRAW), "unfinished": ("are never finished", 0), "losses": ("are lost", LOST)}


def _relative(before: float, after: float) -> float:
    return abs(after - before) / max(abs(before), abs(after), 1e-9)


def _rates(row: Data, noun: str = "game") -> str:
    return f"{of_100(row['after'], noun)}, {moved(row['before'], row['after'])} from {in_100(row['before'])}"


def _means(row: Data, unit: str = "") -> str:
    return f"{amount(row['after'])}{unit}, {moved(row['before'], row['after'])} from {amount(row['before'])}"


class Changes:
    def __init__(self, seen: Evidence, fitted: Fitted | None) -> None:
        """`seen` has the games after the edit."""
        self._seen, self._fitted, self._against = seen, fitted, seen.data["against"]
        self._moved = {row["figure"]: row for row in self._against["changes"] if row["verdict"] in _SIGNS}
        self._edited = [
            f"{edit['kind']}.{edit['id']}" for edit in self._against["edits"] if edit["change"] != "removed"
        ]

    def findings(self) -> Iterator[Finding]:
        yield from self._length()
        yield from self._wins()
        yield from self._classes()
        yield from ranked(self._endings())[:1]
        details = ranked([*self._scores(), *self._abilities()])
        yield from (one for place, one in enumerate(details) if place < MOST_DETAILS or one.weight >= 1)

    def _finding(self, kind: str, text: str, about: list[str], row: Data, weight: float, game: int | None) -> Finding:
        return Finding(
            kind, text, about or self._edited or self._seen.about_start, row["change"]["value"], weight, game
        )

    def _length(self) -> Iterator[Finding]:
        if not (row := self._moved.get("game.turns")):
            return
        seen, before, after = self._seen, row["before"], row["after"]
        size, lasts = _relative(before, after), _means(row, f" {seen.words.turn.plural}")
        game = example(seen.games, lambda game: 1 / (1 + abs(game.outcome.turns - after)))
        is_won = 2 * seen.data["starter"]["decided"] > seen.data["games"]
        if is_won and seen.data["turns"]["median"] <= FEW_TURNS * seen.trial.position.teams and 2 * after <= before:
            ending = seen.rules.endings[seen.data["endings"][0]["id"]]
            text = f"The game is now won in a few {seen.words.turn.plural}, mostly by {ending.name}: it lasts {lasts}."
            side = max(seen.sides.all, key=lambda side: seen.data["wins"][str(side)])
            share = seen.data["wins"][str(side)] / seen.data["games"]
            text += f" {seen.side_called(side)} wins {of_100(share, 'game')}."
            yield self._finding("quick_win", text, [path_of(ending), *self._edited], row, 3, game)
        else:
            text = f"Games got {'much ' * (size > MUCH)}{'longer' if after > before else 'shorter'}: they last {lasts}."
            yield self._finding("length", text, [], row, 0.2 + size, game)

    def _wins(self) -> Iterator[Finding]:
        seen, sides = self._seen, self._seen.sides
        rows = {side: row for side in sides.played if (row := self._moved.get(f"game.wins.{side}"))}
        if len(sides.played) == len(rows) == 2 and len({row["verdict"] for row in rows.values()}) == 2:
            rows = {side: row for side, row in rows.items() if row["verdict"] == "higher"}
        for side, row in rows.items():
            text = f"{seen.side_called(side)} now wins {_rates(row)}."
            weight = 0.6 + abs(row["change"]["value"])
            yield self._finding("wins", text, [], row, weight, seen.game_with(side) or 1)
        if len({game.outcome.starter for game in seen.games}) > 1 and (row := self._moved.get("game.starter_wins")):
            text = f"The {seen.words.team.singular} that starts now wins {_rates(row)}."
            game = example(seen.games, lambda game: winner(game.outcome.result) == game.outcome.starter)
            yield self._finding("starter", text, [], row, 0.6 + abs(row["change"]["value"]), game or 1)
        for name, (words, result) in _RESULTS.items():
            if row := self._moved.get(f"game.{name}"):
                text = f"{'More' if row['verdict'] == 'higher' else 'Fewer'} games {words}: {_rates(row)}."
                yield self._finding(name, text, [], row, 0.5 + abs(row["change"]["value"]), seen.game_with(result) or 1)

    def _endings(self) -> Iterator[Finding]:
        seen = self._seen
        for ending in seen.rules.endings.values():
            row = self._moved.get(f"ending.{ending.id}.games")
            if row and ending.draw_if is None and len({one["id"] for one in self._all_endings()}) > 1:
                text = f"{ending.name} now ends {_rates(row)}."
                weight = 0.3 + 0.7 * abs(row["change"]["value"]) + 0.1 * (row["verdict"] == "higher")
                yield self._finding("ending", text, [path_of(ending)], row, weight, seen.game_ended_by(ending.id) or 1)

    def _all_endings(self) -> list[Data]:
        return [*self._seen.data["endings"], *self._against["before"]["endings"]]

    def _scores(self) -> Iterator[Finding]:
        seen = self._seen
        for stat in seen.rules.stats.values():
            rows = {team: row for team in seen.sides.of if (row := self._moved.get(f"score.{stat.id}.{team}"))}
            if rows:
                team, row = max(rows.items(), key=lambda item: abs(item[1]["change"]["value"]))
                text = f"{seen.words.team_called(team)} now ends with {_means(row, f' {stat.heading}')}."
                game, weight = self._typical(("score", stat.id, str(team)), row), self._weight(stat, row)
                yield self._finding("score", text, [path_of(stat)], row, weight, game)

    def _typical(self, key: tuple[str, str, str], row: Data) -> int | None:
        return example(self._seen.games, lambda game: 1 / (1 + abs(game.figures[key] - row["after"])))

    def _weight(self, subject: Definition, row: Data) -> float:
        """By the least that it can have moved, since bots that learn afresh take up other abilities anyway."""
        least = min(abs(row["change"]["low"]), abs(row["change"]["high"]))
        size: float = least / max(abs(row["before"]), abs(row["after"]))
        return 1 + size if path_of(subject) in self._edited else 0.4 * size

    def _classes(self) -> Iterator[Finding]:
        for piece in self._seen.rules.pieces.values():
            abilities = (path_of(self._seen.rules[ref]) for ref in piece.abilities)
            edited = [path for path in (path_of(piece), *abilities) if path in self._edited]
            if (row := self._moved.get(f"strength.{piece.id}")) and self._fitted:
                sign, size = _SIGNS[row["verdict"]], _relative(row["before"], row["after"])
                evidence = f"one more {piece.name} is worth {_rates(row, 'win')}{self._if_absent(piece)}"
                game = self._fitted.game_for(piece.id, sign)
            elif edited and (deeds := self._deeds(piece)):
                row, sign, size, evidence = deeds
                game = self._typical(("piece", piece.id, row["figure"].rpartition(".")[2]), row)
            else:
                continue
            text = f"The {piece.name} got {'much ' * (size > MUCH)}{'stronger' if sign > 0 else 'weaker'}: {evidence}."
            weight = 1.2 + size if edited else 0.2 + size / 2
            yield self._finding("class", text, [path_of(piece), *edited], row, weight, game)

    def _if_absent(self, piece: Definition) -> str:
        if any(one["id"] == piece.id for one in self._seen.data["classes"]):
            return ""
        rows = (row for row in self._against["changes"] if row["role"] != "strength")
        result = "no change" if all(row["verdict"] == NO_CHANGE for row in rows) else "nothing of that"
        return f". This start does not field the {piece.name}, so its own games show {result}"

    def _deeds(self, piece: Definition) -> tuple[Data, int, float, str] | None:
        """The row that moved most, which way and how far, and all that moved in words; if they agree."""
        fielded = [
            sum(one["fielded"] for one in side["classes"] if one["id"] in (piece.id, piece.id + SUFFIX))
            for side in (self._against["before"], self._seen.data)
        ]
        rows = {key: row for key in (*_DEEDS, "survived") if (row := self._moved.get(f"piece.{piece.id}.{key}"))}
        if len({row["verdict"] for row in rows.values()}) != 1 or _relative(*fielded) > NOTABLE:
            return None
        each = {
            key: row | {"before": row["before"] / fielded[0], "after": row["after"] / fielded[1]}
            for key, row in rows.items()
        }
        each.pop("defeats" if "dealt" in each else "", None)
        said = [
            f"{_DEEDS[key]} {_means(row, ' a game')}" if key in _DEEDS else f"survives {_rates(row)}"
            for key, row in each.items()
        ]
        key = max(each, key=lambda key: _relative(each[key]["before"], each[key]["after"]))
        size = _relative(each[key]["before"], each[key]["after"])
        return rows[key], _SIGNS[rows[key]["verdict"]], size, f"one {piece.name} {', and '.join(said)}"

    def _abilities(self) -> Iterator[Finding]:
        for ability in self._seen.rules.abilities.values():
            rows = {key: row for key in ("uses", *_DEEDS) if (row := self._moved.get(f"ability.{ability.id}.{key}"))}
            if not rows:
                continue
            key, row = next(iter(rows.items()))
            if path_of(ability) in self._edited or (key == "uses" and _relative(row["before"], row["after"]) > NOTABLE):
                more = "more" if row["verdict"] == "higher" else "less"
                what = f"is used {more}: {_means(row, ' times a game')}"
                text = (
                    f"{ability.name} {what if key == 'uses' else f'{_DEEDS[key]} {more}: ' + _means(row, ' a game')}."
                )
                game = self._typical(("ability", ability.id, key), row)
                yield self._finding("ability", text, [path_of(ability)], row, self._weight(ability, row), game)
