"""Every template, and every pair of armies with their seats swapped."""

from dataclasses import replace
from itertools import combinations

from rulewright.bots.batch import Trial
from rulewright.language.rules import Rules
from rulewright.language.setup.templates import Army
from rulewright_tools.balance import intervals
from rulewright_tools.balance.jobs import Series
from rulewright_tools.balance.summary import Data, results
from rulewright_tools.balance.workers import Lab


def _pairs(rules: Rules) -> list[tuple[Army, Army]]:
    if rules.teams.at_least > 2:
        return []
    armies = [army for army in rules.armies.values() if army.id not in rules.scripted_armies]
    return [(one, other) for one, other in combinations(armies, 2) if one.total == other.total]


def games_needed(rules: Rules, games: int) -> int:
    return len(rules.templates) * games + len(_pairs(rules)) * 2 * -(-games // 2)


def matchups(trial: Trial, games: int, lab: Lab) -> Data:
    """Plays `games` games for each row. The trial gives the bots, the seed and the turn limit."""
    rules = trial.game.rules

    def series(template: str | None = None, teams: tuple[str, str] | None = None) -> Series:
        position = trial.game.position(template, teams=teams)
        bots = tuple(trial.bots[team % len(trial.bots)] for team in range(position.teams))
        return Series(replace(trial, position=position, bots=bots), tallies=False)

    jobs = [series(name) for name in rules.templates]
    templates = [
        {"id": template.id, "name": template.name, **results(job.trial, sums)}
        for template, job, sums in zip(rules.templates.values(), jobs, lab.run(jobs, games), strict=True)
        if sums
    ]
    pairs = _pairs(rules)
    jobs = []
    for one, other in pairs:
        swapped = series(teams=(other.id, one.id))
        # Other dice for the second seating, so that its games are independent of the first's
        jobs += [series(teams=(one.id, other.id)), replace(swapped, trial=replace(swapped.trial, seed=~trial.seed))]
    played = [results(job.trial, sums) for job, sums in zip(jobs, lab.run(jobs, -(-games // 2)), strict=True)]
    rows = zip(pairs, played[::2], played[1::2], strict=True)
    return {"templates": templates, "armies": [_pair(*row, rules) for row in rows if row[2]["games"]]}


def _pair(armies: tuple[Army, Army], home: Data, away: Data, rules: Rules) -> Data:
    wins = [home["wins"]["1"] + away["wins"]["2"], home["wins"]["2"] + away["wins"]["1"]]
    share = intervals.rate(wins[0], sum(wins))
    lead = intervals.Estimate(value=share["value"] - 0.5, low=share["low"] - 0.5, high=share["high"] - 0.5)
    return {
        "armies": [
            {"id": army.id, "name": army.name, "faction": army.faction and rules.factions[army.faction.id].name}
            for army in armies
        ],
        **{key: home[key] + away[key] for key in ("games", "draws", "unfinished")},
        "wins": wins,
        "rate": share,
        "verdict": intervals.verdict(lead, sum(wins), *(f"favours {army.name}" for army in armies)),
    }
