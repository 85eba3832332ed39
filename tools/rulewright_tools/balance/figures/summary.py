"""Turns a series' sums into figures."""

from collections import Counter
from itertools import accumulate
from typing import Any

from rulewright.api.bots import DRAW, LOST, Trial, winner
from rulewright.api.language import Assembly
from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.intervals import Estimate
from rulewright_tools.balance.games.jobs import Sums, part, samples
from rulewright_tools.balance.games.sides import Sides

Data = dict[str, Any]
"""As JSON holds it."""

CLASS_FIGURES = ("dealt", "taken", "healed", "defeats", "survived")
ABILITY_FIGURES = ("dealt", "healed", "defeats")
MOST_BARS = 20
LISTED_GAMES = 20


def assembly_of(trial: Trial) -> Assembly:
    return trial.game.assembly_for(trial.position, trial.roots)


def results(trial: Trial, sums: Sums) -> Data:
    """Who won, and how long it took."""
    counts: Counter[int] = Counter()
    lengths: Counter[int] = Counter()
    endings: Counter[str] = Counter()
    starter_wins, ending_ids = 0, assembly_of(trial).ids["ending"]
    for (result, ending, starter, turns), count in sorted(part(sums, "outcome").items()):
        counts[result] += count
        lengths[turns] += count
        starter_wins += count * (result == starter != 0)
        if result:
            endings[ending_ids[ending]] += count
    games, teams = counts.total(), range(1, trial.position.teams + 1)
    decided = sum(counts[team] for team in teams)
    who = trial.game.rules.teams
    wins = {str(team): counts[who.allies(team, len(teams))[0]] for team in teams}
    return {
        "games": games,
        "wins": wins,
        "scripted": list(who.scripted(len(teams))),
        "cooperative": not Sides(trial).compete,
        "losses": counts[LOST],
        "draws": counts[DRAW],
        "unfinished": counts[0],
        "actions": sums["actions",],
        "rates": {
            "wins": {team: intervals.rate(count, games) for team, count in wins.items()},
            "losses": intervals.rate(counts[LOST], games),
            "draws": intervals.rate(counts[DRAW], games),
            "unfinished": intervals.rate(counts[0], games),
        },
        "starter": {"wins": starter_wins, "decided": decided, "rate": intervals.rate(starter_wins, decided)},
        "endings": [
            {"id": name, "name": trial.game.rules.endings[name].name, "games": count}
            for name, count in endings.most_common()
        ],
        "turns": _lengths(lengths),
    }


def _lengths(lengths: Counter[int]) -> Data:
    games, ordered = lengths.total(), sorted(lengths) or [0]
    running = accumulate(lengths[turns] for turns in ordered)
    width = next(
        step * 10**power
        for power in range(10)
        for step in (1, 2, 5)
        if ordered[-1] - ordered[0] < step * 10**power * MOST_BARS
    )
    bars: Counter[int] = Counter()
    for turns, count in lengths.items():
        bars[turns // width] += count
    total, squares = (sum(turns**power * count for turns, count in lengths.items()) for power in (1, 2))
    return {
        "mean": intervals.mean(total, squares, games),
        "median": next(turns for turns, seen in zip(ordered, running, strict=True) if 2 * seen >= games),
        "shortest": ordered[0],
        "longest": ordered[-1],
        "histogram": [
            {"from": bar * width, "to": (bar + 1) * width - 1, "games": bars[bar]}
            for bar in range(ordered[0] // width, ordered[-1] // width + 1)
        ],
    }


def per_game(sums: Sums, key: tuple[str, str, str], games: int) -> Estimate:
    return intervals.mean(sums["sum", *key], sums["squares", *key], games)


def details(trial: Trial, sums: Sums) -> Data:
    """What each class and ability did. A class's figures are for one piece in one game."""
    rules, ids, games = trial.game.rules, assembly_of(trial).ids, sums["tallied",]
    classes, abilities, unused = [], [], []
    for name in ids["piece"]:
        if fielded := sums["sum", "piece", name, "fielded"]:
            figures = {
                figure: intervals.scaled(per_game(sums, ("piece", name, figure), games), games / fielded)
                for figure in CLASS_FIGURES
            }
            classes.append({"id": name, "name": rules.pieces[name].name, "fielded": fielded / games, **figures})
    for name in ids["ability"]:
        entry: Data = {"id": name, "name": rules.abilities[name].name, "kind": rules.abilities[name].kind}
        if uses := sums["sum", "ability", name, "uses"]:
            each = {figure: sums["sum", "ability", name, figure] / uses for figure in ABILITY_FIGURES}
            abilities.append(entry | {"uses": per_game(sums, ("ability", name, "uses"), games), "each_use": each})
        elif games:
            unused.append(entry)
    listed = [
        {"number": number, "winner": winner(result), "finished": bool(result), "starter": starter, "turns": turns}
        for number, (result, _, starter, turns, _), _ in samples(sums)[:LISTED_GAMES]
    ]
    return {
        "tallied": games,
        "scores": _scores(trial, sums),
        "classes": classes,
        "abilities": abilities,
        "never_used": unused,
        "first_games": listed,
    }


def _scores(trial: Trial, sums: Sums) -> list[Data]:
    """Each stat of a team, as games end."""
    games, numbers = sums["tallied",], [str(team) for team in range(1, trial.position.teams + 1)]
    return [
        {
            "id": name,
            "name": stat.heading,
            "teams": {team: per_game(sums, ("score", name, team), games) for team in numbers},
            "scoreless": games - sums["scored", name],
        }
        for name, stat in trial.game.rules.stats.items()
        if stat.of == "team" and games
    ]
