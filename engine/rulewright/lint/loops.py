"""Triggers that set each other off for ever.

Only steps that are sure to happen are followed, so a loop behind a condition or a roll is left to the bound in play.
"""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from rulewright.language.board_steps import Moving
from rulewright.language.control import ForEach, Include, Repeat
from rulewright.language.effects import Assign, Clear, Gain, Give, Lose, Refill
from rulewright.language.families import Steps
from rulewright.language.names import Ref
from rulewright.language.occasions import Trigger
from rulewright.language.procedures import Finish, Run
from rulewright.language.rules import Rules
from rulewright.packs.problems import Problems

_MOST_CYCLES = 200


class Happening(NamedTuple):
    kind: str
    subject: str = ""


class Link(NamedTuple):
    status: str
    trigger: Trigger
    causes: frozenset[Happening]


def check_triggers_end(rules: Rules, problems: Problems) -> None:
    links: dict[Happening, dict[Happening, list[Link]]] = {}
    for link in _links(rules):
        for result in sorted(link.causes):
            links.setdefault(_awaited(link), {}).setdefault(result, []).append(link)
    for _ in range(_MOST_CYCLES):
        cycle = _find_cycle(links)
        if not cycle:
            return
        chain = [max(links[one][other], key=lambda link: len(link.causes)) for one, other in pairwise(cycle)]
        caused = frozenset[Happening]().union(*(link.causes for link in chain))
        if all(_can_recur(link, caused, rules) for link in chain):
            names = " -> ".join(f"{link.status} ({_spelled(link)})" for link in (*chain, chain[0]))
            message = f"these triggers can set each other off for ever: {names}"
            fix = "Give one of them an `if`, or have it `clear: this`."
            problems.warning("trigger-loop", chain[0].trigger.at, message, fix)
        del links[cycle[0]][cycle[1]]


def _find_cycle(links: dict[Happening, dict[Happening, list[Link]]]) -> list[Happening]:
    try:
        TopologicalSorter(links).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _links(rules: Rules) -> Iterator[Link]:
    for status, standing in rules.standing:
        for trigger in standing.triggers:
            if trigger.if_ is None:
                yield Link(status, trigger, frozenset(_caused_by(trigger.do, "")))


def _awaited(link: Link) -> Happening:
    kind, subject, outcome = link.trigger.when
    if kind in ("gained", "ended"):
        return Happening(kind, link.status)
    return Happening(subject.id, outcome) if subject and outcome else Happening(kind, subject.id if subject else "")


def _spelled(link: Link) -> str:
    return ".".join(filter(None, _awaited(link))).removesuffix(f".{link.status}")


def _caused_by(steps: Steps, procedure: str) -> Iterator[Happening]:
    for step in steps.all:
        match step:
            case Gain() | Lose() | Assign():
                kind = {"gain": "gains", "lose": "loses"}.get(step.verb, "resets")
                yield from (Happening(kind, stat) for stat in step.amounts)
            case Refill():
                yield from (Happening("resets", stat.id) for stat in step.refill)
            case Give(give=Ref() as status):
                yield Happening("gained", status.id)
            case Clear(clear=Ref() as status):
                yield Happening("ended", status.id)
            case Moving():
                yield Happening("moves")
            case ForEach() | Repeat():
                yield from _caused_by(step.do, procedure)
            case Include():
                yield from _caused_by(step.include, procedure)
            case Run():
                yield from _caused_by(step.run.do, step.run.id)
            case Finish():
                yield Happening(procedure, step.finish)
        if procedure and step.find(Finish):
            return


def _can_recur(link: Link, caused: frozenset[Happening], rules: Rules) -> bool:
    """Whether the loop itself renews what this trigger uses up: a pool cannot fall for ever unless it also rises."""
    if Happening("ended", link.status) in caused and Happening("gained", link.status) not in caused:
        return False
    kind, subject = _awaited(link)
    if kind == "loses" or (kind == "gains" and rules.stats[subject].is_ == "pool"):
        opposite = "gains" if kind == "loses" else "loses"
        return Happening(opposite, subject) in caused or Happening("resets", subject) in caused
    if kind == "gained":
        return Happening("ended", subject) in caused or rules.statuses[subject].again != "ignore"
    return True
