"""The bots' names, as commands and saves give them."""

from rulewright.packs.problems import RulewrightError, quoted, suggest

BOTS = {
    "random": "Takes any legal action, each as likely as the next.",
    "greedy": "Plays the best turn that it can see.",
    "search": "Looks some turns ahead.",
}
SEARCH_STEPS = 12_000
MOST_SEARCH_STEPS = 100_000_000


class UnknownBot(RulewrightError):
    """A name is no bot's."""


def read_bot(name: str) -> tuple[str, int]:
    """A bot's kind and its budget. `search:5000` values at most 5,000 positions for an action."""
    kind, colon, steps = name.partition(":")
    if kind not in BOTS:
        raise UnknownBot(f"there is no bot called {quoted(kind)}. {suggest(kind, BOTS)}")
    if not colon:
        return kind, SEARCH_STEPS
    if kind != "search" or not (steps.isdecimal() and len(steps) < 10 and 0 < int(steps) <= MOST_SEARCH_STEPS):
        raise UnknownBot(f"only `search` takes a budget, of 1 to {MOST_SEARCH_STEPS:,} steps, as in search:5000")
    return kind, int(steps)
