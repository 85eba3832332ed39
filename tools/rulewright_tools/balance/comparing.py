"""What changed between the same games under two sets of rules."""

from collections.abc import Iterator

from rulewright.english.wording import capitalised
from rulewright.language.core.voice import Voice
from rulewright_tools.balance import intervals
from rulewright_tools.balance.jobs import Pairs, part
from rulewright_tools.balance.summary import Data, details, per_game, results
from rulewright_tools.balance.trials import Sums

_WORDS = {
    "dealt": "dealt",
    "taken": "took",
    "healed": "healed",
    "defeats": "defeated",
    "survived": "survivors",
    "uses": "uses",
}
_LEADS = {"team_lead": "between the sides", "starter_lead": "between the starter and the other side"}


def compare(pairs: Pairs, sums: Sums) -> Data:
    sides = {side: part(sums, side) for side in ("before", "after")}
    before, after = results(pairs.before, sides["before"]), results(pairs.after, sides["after"])
    change, games = part(sums, "change"), after["games"]
    voice = pairs.after.game.rulebook.voice()
    changes = (
        [*_headlines(before, after, change, voice), *_tallies(pairs, sides["before"], change, games)] if games else []
    )
    return {
        "before": before | details(pairs.before, sides["before"]),
        "changes": changes,
        "verdict": _overall(before, after, change, changes),
    }


def _judged(key: tuple[str, str, str], change: Sums, games: int, is_rate: bool) -> Data:
    total, squares = change["sum", *key], change["squares", *key]
    estimate = intervals.paired_rate(total, squares, games) if is_rate else per_game(change, key, games)
    return {
        "figure": ".".join(filter(None, key)),
        "role": key[0],
        "is_rate": is_rate,
        "change": estimate,
        "verdict": intervals.verdict(estimate, games) if squares else "no change",
    }


def _headlines(before: Data, after: Data, change: Sums, voice: Voice) -> Iterator[Data]:
    games, word = after["games"], capitalised(voice.team.singular)
    counts = {
        **{f"wins.{team}": (f"{word} {team} wins", before["wins"][team], wins) for team, wins in after["wins"].items()},
        "draws": ("Draws", before["draws"], after["draws"]),
        "unfinished": ("Unfinished", before["unfinished"], after["unfinished"]),
        "starter_wins": ("The starter wins", before["starter"]["wins"], after["starter"]["wins"]),
    }
    for figure, (name, old, new) in counts.items():
        values = {"name": name, "before": old / games, "after": new / games}
        yield values | _judged(("game", "", figure), change, games, True)
    old, new = (side["turns"]["mean"]["value"] for side in (before, after))
    length = {"name": capitalised(voice.turn.plural), "before": old, "after": new}
    yield length | _judged(("game", "", "turns"), change, games, False)


def _tallies(pairs: Pairs, before: Sums, change: Sums, games: int) -> Iterator[Data]:
    """For one game, all the pieces of a class together."""
    definitions = {one.ref: one for trial in (pairs.before, pairs.after) for one in trial.game.rules}
    for role in ("piece", "ability"):
        for definition in (one for one in definitions.values() if one.role == role):
            for figure, word in _WORDS.items():
                key = (role, definition.id, figure)
                values = {
                    "before": before["sum", *key] / games,
                    "after": (before["sum", *key] + change["sum", *key]) / games,
                }
                if any(values.values()):
                    yield {"name": f"{definition.name}: {word}", **values} | _judged(key, change, games, False)


def _lead(side: Data, figure: str) -> int:
    wins: int = side["wins"]["1"] if figure == "team_lead" else side["starter"]["wins"]
    decided: int = side["starter"]["decided"]
    return 2 * wins - decided


def _overall(before: Data, after: Data, change: Sums, changes: list[Data]) -> str:
    games = after["games"]
    if games and all(one["verdict"] == "no change" for one in changes):
        return "No change: every game went the same way."
    found = []
    for figure, words in _LEADS.items() if len(after["wins"]) == 2 and games else ():
        moved = per_game(change, ("game", "", figure), games)
        closer = (abs(_lead(before, figure)) - abs(_lead(after, figure))) / games
        # A lead that only changed sides is no fairer, so it must also have shrunk or grown by more than chance
        gain = intervals.around(closer, moved["high"] - moved["value"])
        if (said := intervals.verdict(gain, games, "Fairer", "Less fair")) in ("Fairer", "Less fair"):
            found.append(f"{said} {words}.")
    moved_wins = [one for one in changes if ".wins." in one["figure"] and one["verdict"] == "higher"]
    found = found or [f"{one['name']} more often." for one in moved_wins]
    return " ".join(found) or "Too close to call: these games do not show that it is more or less fair."
