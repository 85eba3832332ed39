"""Endings that hold before anyone has acted, and so cut every game short."""

from collections.abc import Callable, Mapping
from random import Random

from rulewright.language.core.names import Ref
from rulewright.language.rules import Rules
from rulewright.machine.core import layout
from rulewright.packs.problems import Problems, RulewrightError, quoted
from rulewright.play.game import Match

_GAMES = 5
_MOST_ACTIONS = 200  # in each


def ending_already_met(match: Match) -> str:
    """The id of the ending that would decide the game if all were checked now. Empty if none would."""
    state, assembly = match.clone().state, match.assembly
    try:
        assembly.program.endings.check(state)
    except RulewrightError:
        return ""
    return assembly.ids["ending"][state.get(layout.ENDING)] if state.get(layout.RESULT) else ""


def check_endings_wait(
    rules: Rules,
    met: Mapping[Ref | None, str],
    starts: int,
    start: Callable[[Ref | None, int], Match],
    problems: Problems,
) -> None:
    """`met` has the ending that holds in each of some of the game's `starts`. That may be harmless, as when pieces
    are still to be placed, so a few games are played to see."""
    for name in dict.fromkeys(met.values()):
        ending, refs = rules.endings[name], [ref for ref in met if met[ref] == name]
        # One that always holds is there for when no other does.
        if ending.condition.verdict or not all(_ends_at_once(start(refs[0], seed), name) for seed in range(_GAMES)):
            continue
        template = refs[0] if len(refs) < starts else None
        where = f"the start of {quoted(template.id)}" if template else "the start"
        message = f"{quoted(name)} is true from {where}, so the game ends the first time that it is checked"
        fix = "Change its condition, or what the teams start with."
        problems.warning("ends-at-once", rules[template].at if template else ending.at, message, fix)


def _ends_at_once(match: Match, ending: str) -> bool:
    """Whether random play meets the ending before any team's second turn."""
    random = Random(match.seed)
    try:
        for _ in range(_MOST_ACTIONS):
            if match.result or match.turn > match.position.teams or match.round > 1:
                break
            match.apply(random.choice(match.legal_actions()))
    except RulewrightError:
        return False
    return match.result is not None and match.result.ending == ending
