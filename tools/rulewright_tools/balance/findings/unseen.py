"""What a run could not see."""

from collections.abc import Iterable, Iterator

from rulewright.api.bots import Trial
from rulewright.api.english import series
from rulewright.api.language import Ending
from rulewright_tools.balance.figures.intervals import FEWEST_FOR_A_VERDICT
from rulewright_tools.balance.figures.noise import may_favour_a_side
from rulewright_tools.balance.findings.finding import Evidence, in_100
from rulewright_tools.balance.games.probes import lacks_chance

MOST_NAMED = 12


def named(names: Iterable[str], conjunction: str = "or") -> str:
    listed = list(names)
    if len(listed) > MOST_NAMED + 1:
        listed[MOST_NAMED:] = [f"{len(listed) - MOST_NAMED} more"]
    return series(listed, conjunction)


def endings_in_force(trial: Trial) -> list[Ending]:
    """Leaves out those that depend on an option which is off."""
    rules = trial.game.rules
    off = {name for name, value in trial.game.settle_options(trial.position.options).items() if value is False}
    idle = {source for source, target, _, _ in rules.mentions if target.role == "option" and target.id in off}
    return [ending for ending in rules.endings.values() if ending.ref not in idle]


def unseen(seen: Evidence, has_doubtful_lead: bool = False) -> Iterator[str]:
    data, rules = seen.data, seen.rules
    if has_doubtful_lead:
        yield (
            "The results below look uneven, but that may be an accident of how these bots learnt, and so is no finding."
            " See whether `--bots search` agrees."
        )
    if data["games"] < FEWEST_FOR_A_VERDICT:
        yield f"Nothing can be told from fewer than {FEWEST_FOR_A_VERDICT} games."
    if not data["games"]:
        return
    fielded = {one["id"] for one in data["classes"]}
    fielded.update(card for piece in seen.trial.position.pieces for card in piece.cards)
    if absent := [one.name for one in rules.pieces.values() if one.id not in fielded and not one.slot]:
        more = "" if "strength" in data else " A run that measures strength fields every class."
        yield f"These games did not field the {named(absent)}.{more}"
    if seen.trial.thinks and lacks_chance(seen.trial):
        yield "No die is rolled, so the bots may repeat a few games. The rates then say more of them than of the rules."
    elif may_favour_a_side(seen.trial):
        yield "Bots that learnt apart may share the wins out otherwise, by ten in 100 or more."
    came = {one["id"] for one in data["endings"]}
    if missing := [one.name for one in endings_in_force(seen.trial) if one.id not in came]:
        yield f"No game ended by {named(missing)}."
    if data["never_used"]:
        yield f"No bot used {named(one['name'] for one in data['never_used'])}. A person may find a use."
    if data["games"] >= FEWEST_FOR_A_VERDICT:
        rates = [row["change"] for row in data.get("against", {}).get("changes", []) if ".wins." in row["figure"]]
        widest = max(rate["high"] - rate["low"] for rate in rates or data["rates"]["wins"].values())
        yield f"A gap of under {max(1, in_100(widest))} wins in 100 could be missed at this many games."
