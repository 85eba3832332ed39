"""Triggers that set each other off for ever.

Only steps that are sure to happen are followed, so a loop behind a condition or a roll is left to the bound in play.
"""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from rulewright.language.core.facts import Signal
from rulewright.language.core.families import Steps
from rulewright.language.definitions.triggers import Trigger
from rulewright.language.rules import Rules
from rulewright.packs.problems import Problems

_MOST_CYCLES = 200


class Link(NamedTuple):
    status: str
    trigger: Trigger
    causes: frozenset[Signal]


def check_triggers_end(rules: Rules, problems: Problems) -> None:
    links: dict[Signal, dict[Signal, list[Link]]] = {}
    for link in _links(rules):
        for result in sorted(link.causes):
            links.setdefault(_awaited(link), {}).setdefault(result, []).append(link)
    for _ in range(_MOST_CYCLES):
        cycle = _find_cycle(links)
        if not cycle:
            return
        chain = [max(links[one][other], key=lambda link: len(link.causes)) for one, other in pairwise(cycle)]
        caused = frozenset[Signal]().union(*(link.causes for link in chain))
        if all(_can_recur(link, caused, rules) for link in chain) and not _runs_out_of_pieces(chain):
            names = " -> ".join(f"{link.status} ({_spelled(link)})" for link in (*chain, chain[0]))
            message = f"these triggers can set each other off for ever: {names}"
            fix = "Give one of them an `if`, or have it `clear: this`."
            problems.warning("trigger-loop", chain[0].trigger.at, message, fix)
        del links[cycle[0]][cycle[1]]


def _find_cycle(links: dict[Signal, dict[Signal, list[Link]]]) -> list[Signal]:
    try:
        TopologicalSorter(links).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _links(rules: Rules) -> Iterator[Link]:
    for status, standing in rules.standing:
        for trigger in standing.triggers:
            if trigger.if_ is None:
                yield Link(status, trigger, frozenset(_caused_by(trigger.do)))


def _awaited(link: Link) -> Signal:
    return link.trigger.signal(link.status)


def _spelled(link: Link) -> str:
    return ".".join(filter(None, _awaited(link))).removesuffix(f".{link.status}")


def _caused_by(steps: Steps) -> Iterator[Signal]:
    for step in steps.all:
        facts = step.facts()
        for inner in step.sure_steps():
            yield from _caused_by(inner)
        if not step.sure_steps():
            yield from facts.emits
            unheard = (write for write in facts.writes if write.part == "stat" and write.id and not facts.emits)
            yield from (Signal("resets", write.id) for write in unheard)
        if step.may_finish():
            return


def _runs_out_of_pieces(chain: list[Link]) -> bool:
    """A piece is defeated once, so a loop through a defeat ends unless it brings new pieces on."""
    summons = any(link.trigger.do.all_facts().adds_pieces for link in chain)
    return not summons and any(link.trigger.when.kind in ("defeated", "defeats") for link in chain)


def _can_recur(link: Link, caused: frozenset[Signal], rules: Rules) -> bool:
    """Whether the loop itself renews what this trigger uses up: a pool cannot fall for ever unless it also rises."""
    if Signal("ended", link.status) in caused and Signal("gained", link.status) not in caused:
        return False
    kind, subject = _awaited(link)
    if kind == "loses" or (kind == "gains" and rules.stats[subject].is_ == "pool"):
        opposite = "gains" if kind == "loses" else "loses"
        return Signal(opposite, subject) in caused or Signal("resets", subject) in caused
    if kind == "gained":
        return Signal("ended", subject) in caused or rules.statuses[subject].again != "ignore"
    return True
