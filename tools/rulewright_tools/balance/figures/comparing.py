"""What changed between the same games under two sets of rules."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.api.english import capitalised
from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.intervals import Estimate
from rulewright_tools.balance.figures.summary import Data, details, per_game, results
from rulewright_tools.balance.games.jobs import Pairs, Sums, part
from rulewright_tools.balance.games.sides import Sides

NO_CHANGE = "no change"
_WORDS = {
    "dealt": "dealt",
    "taken": "took",
    "healed": "healed",
    "defeats": "defeated",
    "survived": "survivors",
    "uses": "uses",
}
_LEADS = {"team_lead": "between the sides", "starter_lead": "between the starter and the other side"}


class _Figure(NamedTuple):
    key: tuple[str, str, str]
    name: str
    before: float
    """Its sum over all games."""
    is_rate: bool = False


class _Changes:
    """A change counts only if it is clear both with each game's own bots and with the bots held the same."""

    def __init__(self, sums: Sums, games: int, comparisons: int) -> None:
        self._own, self._control = part(sums, "change"), part(sums, "control")
        self._games, self._comparisons = games, comparisons

    def _estimates(self, key: tuple[str, str, str], is_rate: bool) -> list[Estimate]:
        return [
            intervals.paired_rate(sums["sum", *key], sums["squares", *key], self._games)
            if is_rate
            else per_game(sums, key, self._games)
            for sums in (self._own, self._control)
        ]

    def _sign(self, *estimates: Estimate) -> int:
        signs = {intervals.clear(estimate, self._games, self._comparisons) for estimate in estimates}
        return signs.pop() if len(signs) == 1 else 0

    def row(self, figure: _Figure) -> Data:
        own, control = self._estimates(figure.key, figure.is_rate)
        moved = self._own["squares", *figure.key]
        return {
            "name": figure.name,
            "before": figure.before / self._games,
            "after": (figure.before + self._own["sum", *figure.key]) / self._games,
            "figure": ".".join(filter(None, figure.key)),
            "role": figure.key[0],
            "is_rate": figure.is_rate,
            "change": own | {"low": min(own["low"], control["low"]), "high": max(own["high"], control["high"])},
            "verdict": intervals.verdict(self._sign(own, control)) if moved else NO_CHANGE,
        }

    def fairer(self, lead: str, before: int, after: int) -> int:
        """A lead that only changed sides is no fairer, so it must also have shrunk or grown by more than chance."""
        own, control = self._estimates(("game", "", lead), False)
        closer = intervals.around((abs(before) - abs(after)) / self._games, own["high"] - own["value"])
        return self._sign(closer) if self._sign(own, control) else 0


def compare(pairs: Pairs, sums: Sums) -> Data:
    earlier = part(sums, "before")
    before, after = results(pairs.before, earlier), results(pairs.after, part(sums, "after"))
    games, rows = after["games"], []
    figures = [*_headlines(pairs, before, after), *_tallies(pairs, earlier, part(sums, "change"))]
    changes = _Changes(sums, games, len(figures) + len(_LEADS))
    verdict = "Too close to call: these games do not show that it is more or less fair."
    if games:
        rows = [changes.row(figure) for figure in figures]
        verdict = _overall(before, after, changes, rows, len(Sides(pairs.after).played) == 2) or verdict
    return {"before": before | details(pairs.before, earlier), "changes": rows, "verdict": verdict}


def _headlines(pairs: Pairs, before: Data, after: Data) -> Iterator[_Figure]:
    voice, sides = pairs.after.game.rulebook.voice(), Sides(pairs.after)
    word = capitalised(voice.team.singular)
    counts = {
        **{f"wins.{side}": (f"{word} {side} wins", before["wins"][str(side)]) for side in sides.all},
        **({"losses": ("Lost", before["losses"])} if before["losses"] or after["losses"] else {}),
        "draws": ("Draws", before["draws"]),
        "unfinished": ("Unfinished", before["unfinished"]),
        **({"starter_wins": ("The starter wins", before["starter"]["wins"])} if sides.compete else {}),
    }
    for figure, (name, count) in counts.items():
        yield _Figure(("game", "", figure), name, count, True)
    turns = round(before["turns"]["mean"]["value"] * before["games"])
    yield _Figure(("game", "", "turns"), capitalised(voice.turn.plural), turns)
    ended = {one["id"]: one["games"] for one in before["endings"]}
    for name, title in {one["id"]: one["name"] for one in (*before["endings"], *after["endings"])}.items():
        yield _Figure(("ending", name, "games"), f"Ending: {title}", ended.get(name, 0), True)


def _tallies(pairs: Pairs, before: Sums, change: Sums) -> Iterator[_Figure]:
    """For one game, all the pieces of a class together."""
    definitions = {one.ref: one for trial in (pairs.before, pairs.after) for one in trial.game.rules}
    word = pairs.after.game.rules.words.team[0]
    teams = {str(team): f"{word} {team}" for team in range(1, pairs.after.position.teams + 1)}
    for role, defined_as, figures in (
        ("score", "stat", teams),
        ("piece", "piece", _WORDS),
        ("ability", "ability", _WORDS),
    ):
        for definition in (one for one in definitions.values() if one.role == defined_as):
            for figure, said in figures.items():
                key = (role, definition.id, figure)
                if before["sum", *key] or change["sum", *key]:
                    yield _Figure(key, f"{definition.name}: {said}", before["sum", *key])


def _lead(side: Data, figure: str) -> int:
    wins: int = side["wins"]["1"] if figure == "team_lead" else side["starter"]["wins"]
    decided: int = side["starter"]["decided"]
    return 2 * wins - decided


def _overall(before: Data, after: Data, changes: _Changes, rows: list[Data], is_duel: bool) -> str:
    if all(one["verdict"] == NO_CHANGE for one in rows):
        return "No change: every game went the same way."
    found = [
        f"{intervals.verdict(sign, 'Fairer', 'Less fair')} {words}."
        for figure, words in _LEADS.items()
        if is_duel and (sign := changes.fairer(figure, _lead(before, figure), _lead(after, figure)))
    ]
    gainers = [one for one in rows if one["figure"].startswith("game.wins.") and one["verdict"] == "higher"]
    return " ".join(found or [f"{one['name']} more often." for one in gainers])
