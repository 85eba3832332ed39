"""Suggests a price for each thing that an army can buy, and checks the suggestion on fresh games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rulewright.api.bots import Trial
from rulewright.api.play import Match
from rulewright.api.rules import Ref, Rules
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.intervals import Estimate
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.figures.worth import worths
from rulewright_tools.balance.findings.finding import Finding, amount, example, in_100, path_of, ranked
from rulewright_tools.balance.findings.unseen import named
from rulewright_tools.balance.games.jobs import Sample, samples
from rulewright_tools.balance.games.purchases import RandomPurchases, paid_for, price_list
from rulewright_tools.balance.games.random_armies import RandomArmies
from rulewright_tools.balance.studies import MOST_FINDINGS, Study
from rulewright_tools.balance.tuning.mod_writer import ModWriter, Setting
from rulewright_tools.balance.workers import Lab

USUAL_GAMES = 4_000
ROUNDS = 2  # a price may itself count in play, as life does, so the first suggestion is measured again
LEAST_SPENT = 0.65  # armies of unequal cost show what a point is worth
MOST_CHECK_GAMES = 20_000

Prices = Mapping[Ref, int]


class Priced(NamedTuple):
    data: Data
    """What `prices --json` prints."""
    setting: Setting
    """The mod's values; empty if no price is to change."""
    replays: list[Match]
    """One for each finding."""


class _Check(NamedTuple):
    """Games between armies that each spend all that they can."""

    job: RandomArmies
    games: list[Sample]

    def lead(self, game: Sample, rises: Prices) -> int:
        """How much more the winner had of what was too cheap, and less of what was too dear."""
        return sum(game.figures[*ref, "more"] * rise for ref, rise in rises.items())

    def bargains_win(self, rises: Prices) -> Estimate:
        leads = [lead for game in self.games if (lead := self.lead(game, rises))]
        return intervals.rate(sum(lead > 0 for lead in leads), len(leads))


def suggest_prices(study: Study, writer: ModWriter, lab: Lab) -> Priced:
    """Plays the study's number of games in each round, and half as many for the check at each list of prices."""
    trial, rules = study.trial, study.game.rules
    old = price_list(rules)
    total = _total(study)
    muster = RandomPurchases(trial, total, LEAST_SPENT)
    check_games = min(MOST_CHECK_GAMES, -(-study.games // 2))
    lab.expect(ROUNDS * study.games + 2 * check_games)
    cohorts, new, measured, priced = lab.teach(muster.cohorts()), dict(old), dict[Ref, Estimate](), trial
    for number in range(ROUNDS):
        bots = tuple(replace(one, game=priced.game, seed=trial.seed + (number << 32)) for one in cohorts)
        job = RandomArmies(RandomPurchases(priced, total, LEAST_SPENT), bots, sampled=0)
        fitted = worths(job, lab.run([job], study.games)[0], [new[ref] for ref in muster.items])
        if fitted is None or lab.stopped:
            break
        measured = dict(zip(muster.items, fitted, strict=True))
        new |= {ref: _rounded(worth, new[ref], total) for ref, worth in measured.items()}
        if new == old:
            break
        priced = replace(trial, game=writer.modded(setting_for(new, rules)))
    if not (measured or lab.stopped):
        raise LabError("these games do not show that a dearer army wins more, so nothing can be priced. Raise --games.")
    rises = {ref: new[ref] - old[ref] for ref in old if new[ref] != old[ref]}
    checks = _checks([trial, priced], total, check_games, lab) if rises else []
    rates = [check.bargains_win(rises) for check in checks]
    data = study.heading() | {"stopped": lab.stopped, "games": study.games, "total": total, "check": None}
    data["budget"] = rules.setup.budget and rules.setup.budget.name
    data["prices"] = [
        {"path": path_of(rules[ref]), "name": rules[ref].name, "price": old[ref], "worth": worth, "suggested": new[ref]}
        for ref, worth in measured.items()
    ]
    data["armies"] = [
        {
            "id": name,
            "name": rules.armies[name].name,
            "before": _cost(name, old, rules),
            "after": _cost(name, new, rules),
        }
        for name in rules.armies
        if rises and name not in rules.scripted_armies
    ]
    findings: list[Finding] = []
    if checks and not lab.stopped:
        gain = intervals.difference(*(one if one["value"] >= 0.5 else _flipped(one) for one in rates))
        data["check"] = {"games": check_games, "before": rates[0], "after": rates[1], "confirmed": gain["low"] > 0}
        findings = ranked(_findings(data, rules, rises, checks[0]))[:MOST_FINDINGS]
    data["findings"] = [{key: value for key, value in one.to_data().items() if key != "game"} for one in findings]
    data["unseen"] = list(_unseen(rules, [ref for ref in old if ref not in muster.items]))
    replays = [checks[0].job.match(one.game or 1) for one in findings]
    return Priced(data, setting_for(new, rules) if data["check"] else {}, replays)


def _total(study: Study) -> int:
    pieces, totals = study.trial.position.pieces, [getattr(one, "total", None) for one in study.start]
    return next(filter(None, totals), None) or sum(study.game.worth(piece) for piece in pieces if piece.team == 1)


def _rounded(worth: Estimate, price: int, total: int) -> int:
    """A price stays while it is within half of the interval, and nothing becomes free."""
    if abs(worth["value"] - price) <= (worth["high"] - worth["value"]) / 2:
        return price
    return max(min(1, price), min(round(worth["value"]), total))


def _flipped(share: Estimate) -> Estimate:
    return {"value": 1 - share["value"], "low": 1 - share["high"], "high": 1 - share["low"]}


def _checks(trials: list[Trial], total: int, games: int, lab: Lab) -> list[_Check]:
    """With other dice, other armies and bots that learnt apart."""
    fresh = [replace(one, seed=~one.seed, training=replace(one.training, seed=one.training.seed + 1)) for one in trials]
    musters = [RandomPurchases(one, total, 1) for one in fresh]
    taught = lab.teach([muster.cohorts(1)[0] for muster in musters])
    jobs = [RandomArmies(muster, (bots,), games) for muster, bots in zip(musters, taught, strict=True)]
    return [_Check(job, samples(sums)) for job, sums in zip(jobs, lab.run(jobs, games), strict=True)]


def _cost(army: str, prices: Prices, rules: Rules) -> int:
    assert rules.setup.budget is not None
    loadouts, old = [member.loadout for member in rules.armies[army].pieces.values()], price_list(rules)
    rise = sum(prices[ref] - old[ref] for loadout in loadouts for ref in paid_for(loadout, rules) if ref in old)
    return rise + sum(loadout.start(rules.setup.budget, rules) for loadout in loadouts)


def setting_for(prices: Prices, rules: Rules) -> Setting:
    """Every price is written, so that none changes by inheritance. The game's armies keep their pieces: those that
    shared a total share a new one, which the dearest fits."""
    assert rules.setup.budget is not None
    setting: dict[str, str | int] = {
        f"{path_of(rules[ref])}.{'stats' if ref.role == 'piece' else 'values'}.{rules.setup.budget.id}": price
        for ref, price in prices.items()
    }
    peers: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for name, army in rules.armies.items():
        if name not in rules.scripted_armies and army.total:
            peers[army.total][name] = _cost(name, prices, rules)
    for total, costs in peers.items():
        raised = max(total, *costs.values())
        if raised != total:
            setting |= {f"{path_of(rules.armies[name])}.total": raised for name in costs}
        if min(costs.values()) < raised:
            setting["game.setup.spend"] = "up_to"
    return setting


def _findings(data: Data, rules: Rules, rises: Prices, before: _Check) -> Iterator[Finding]:
    check, rows = data["check"], {row["path"]: row for row in data["prices"]}
    text = (
        f"{'The new prices are fairer' if check['confirmed'] else 'Fresh games do not confirm the new prices'}: of two"
        f" armies that spend the same, the one with more of today's bargains wins {in_100(check['before']['value'])}"
        f" games in 100 now, and {in_100(check['after']['value'])} at the new prices."
    )
    game = example(before.games, lambda game: before.lead(game, rises))
    yield Finding("prices", text, [path_of(rules[ref]) for ref in rises], check["before"]["value"], 10, game)
    for ref, rise in rises.items() if check["confirmed"] else ():
        row, is_class = rows[path_of(rules[ref])], ref.role == "piece" and not rules.pieces[ref.id].slot
        if abs(row["worth"]["value"] - row["price"]) > row["worth"]["high"] - row["worth"]["value"]:
            text = (
                f"{'The ' * is_class}{row['name']} is too {'cheap' if rise > 0 else 'dear'}: it costs"
                f" {row['price']} {data['budget']}, and is worth about {amount(max(0, row['worth']['value']))}."
            )
            game = example(before.games, partial(before.lead, rises={ref: rise}))
            yield Finding(
                "price", text, [row["path"]], rise, abs(rise) / max(row["price"], row["suggested"]) ** 0.5 / 10, game
            )


def _unseen(rules: Rules, unsold: list[Ref]) -> Iterator[str]:
    if unsold := [ref for ref in unsold if ref.role == "piece" or not rules.abilities[ref.id].exclusive]:
        names = named((rules[ref].name for ref in unsold), "and")
        yield f"These keep their prices, since no army here can choose them: {names}."
    yield "Each thing is priced among others drawn at random. It may be worth more beside its best partners."
