"""Every template, and every pair of armies with their seats swapped."""

from dataclasses import replace
from itertools import combinations

from rulewright.api.bots import Trial
from rulewright.api.rules import Army, Rules
from rulewright_tools.balance.figures import intervals, noise
from rulewright_tools.balance.figures.summary import Data, results
from rulewright_tools.balance.games.jobs import Series, Sums, samples
from rulewright_tools.balance.games.sides import Sides
from rulewright_tools.balance.workers import Lab


def army_pairs(rules: Rules) -> list[tuple[Army, Army]]:
    """Those that can meet as two opponents."""
    if not rules.teams.at_least <= 2 <= rules.teams.at_most or rules.teams.scripted(2) or 2 in rules.teams.allies(1, 2):
        return []
    armies = [army for army in rules.armies.values() if army.id not in rules.scripted_armies]
    return [(one, other) for one, other in combinations(armies, 2) if one.total == other.total]


def games_needed(rules: Rules, games: int) -> int:
    return len(rules.templates) * games + len(army_pairs(rules)) * 2 * -(-games // 2)


def matchups(trial: Trial, games: int, lab: Lab) -> Data:
    """Plays `games` games for each row. The trial gives the bots, the seed and the turn limit."""
    rules, pairs = trial.game.rules, army_pairs(trial.game.rules)

    def started(template: str | None = None, teams: tuple[str, str] | None = None) -> Trial:
        position = trial.game.position(template, teams=teams)
        bots = tuple(trial.bots[team % len(trial.bots)] for team in range(position.teams))
        return replace(trial, position=position, bots=bots, learnt=None)

    trials = lab.teach([*map(started, rules.templates), *(started(teams=(one.id, other.id)) for one, other in pairs)])
    jobs = [Series(one, tallies=False) for one in trials[: len(rules.templates)]]
    templates = [
        {"id": template.id, "name": template.name, **results(job.trial, sums)}
        | {"sides": Sides(job.trial).played, **_for_findings(job, sums)}
        for template, job, sums in zip(rules.templates.values(), jobs, lab.run(jobs, games), strict=True)
        if sums
    ]
    jobs = []
    for (one, other), home in zip(pairs, trials[len(rules.templates) :], strict=True):
        # Other dice for the second seating, so that its games are independent of the first's
        away = replace(started(teams=(other.id, one.id)), seed=~trial.seed, learnt=home.learnt)
        jobs += [Series(home, tallies=False), Series(away, tallies=False)]
    played = [
        results(job.trial, sums) | _for_findings(job, sums)
        for job, sums in zip(jobs, lab.run(jobs, -(-games // 2)), strict=True)
    ]
    comparisons = len(pairs) + sum(len(one["sides"]) for one in templates)
    rows = zip(pairs, played[::2], played[1::2], strict=True)
    armies = [_pair(*row, rules, comparisons) for row in rows if row[2]["games"]]
    return {"templates": templates, "armies": armies, "comparisons": comparisons}


def _for_findings(job: Series, sums: Sums) -> Data:
    """The number of the first game with each result, and the lead that the bots' learning could account for."""
    first_wins = {str(game.outcome.result): game.number for game in reversed(samples(sums))}
    return {"first_wins": first_wins, "margin": noise.margin(job.trial, of_sides=True)}


def _pair(armies: tuple[Army, Army], home: Data, away: Data, rules: Rules, comparisons: int) -> Data:
    wins = [home["wins"]["1"] + away["wins"]["2"], home["wins"]["2"] + away["wins"]["1"]]
    share = intervals.rate(wins[0], sum(wins))
    sign = intervals.clear(share, sum(wins), comparisons, 0.5)
    return {
        "armies": [
            {"id": army.id, "name": army.name, "faction": army.faction and rules.factions[army.faction.id].name}
            for army in armies
        ],
        **{key: home[key] + away[key] for key in ("games", "draws", "unfinished")},
        "wins": wins,
        "rate": share,
        **{key: home[key] for key in ("first_wins", "margin")},
        "verdict": intervals.verdict(sign, *(f"favours {army.name}" for army in armies)),
    }
