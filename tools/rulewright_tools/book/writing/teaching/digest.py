"""Puts the events of one step in the order, and at the length, in which a person would tell them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rulewright.api.english import plural_of, series
from rulewright.api.language import Run, describe_outcome
from rulewright.api.play import Event, spoken_name
from rulewright.api.rules import Rules

MOST_ROLLS_TOLD_SINGLY = 3
_ROLL = re.compile(r"The (?P<name>.+?) (?:is|(?P<verdict>succeeds|fails):) (?P<value>\d+)(?:, (?P<need>needing .+))?\.")
_NEED = re.compile(r"needing (\d+) or (less|more)")
_WHILE_MOVING = ("paid", "removed", "status", "status_ended", "moved")


def digested(events: Sequence[Event], rules: Rules) -> list[Event]:
    rolls = Counter(event.subject for event in events if event.kind == "roll" and _ROLL.fullmatch(event.text))
    rolled_for = {event.piece for event in events if event.kind == "outcome"}
    is_one_action = sum(event.kind == "action" for event in events) == 1
    if is_one_action and len(rolled_for) <= 1 and max(rolls.values(), default=0) > MOST_ROLLS_TOLD_SINGLY:
        events = _in_totals(events, rules)
    return _move_first(_claims_joined(_gains_joined(events, rules)))


def passes(event: Event) -> bool | None:
    """Whether a roll came to what it needed; None if it needed nothing."""
    need = _NEED.search(event.text)
    if need is None or event.amount is None:
        return None
    return event.amount <= int(need[1]) if need[2] == "less" else event.amount >= int(need[1])


def _gains_joined(events: Sequence[Event], rules: Rules) -> list[Event]:
    """Two gains of one stat, one after the other, are one."""

    def key(event: Event) -> object:
        is_plain_gain = event.kind == "gained" and event.piece and " from " not in event.text
        return (event.piece, event.subject) if is_plain_gain else object()

    runs = (list(alike) for _, alike in groupby(events, key))
    return [_total(alike, rules) if len(alike) > 1 else alike[0] for alike in runs]


def _claims_joined(events: Sequence[Event]) -> list[Event]:
    """All the cells that one owner takes in a step are told together, where the last of them comes."""
    claims = [one for one in events if one.kind == "owner" and " now owns " in one.text]
    owners = {one.text.partition(" now owns ")[0] for one in claims}
    if len(owners) != 1:
        return list(events)
    cells = series(dict.fromkeys(str(one.cell) for one in claims))
    together = replace(claims[-1], text=f"{owners.pop()} now owns {cells}.")
    return [together if one is claims[-1] else one for one in events if one is claims[-1] or one not in claims]


def _move_first(events: Sequence[Event]) -> list[Event]:
    """A piece that captures is seen to move, and then to take."""
    told = list(events)
    for place, event in enumerate(told[1:], 1):
        if told[0].kind != "action" or event.kind not in _WHILE_MOVING:
            break
        if event.kind == "moved" and event.piece == told[0].piece:
            told.insert(1, told.pop(place))
            break
    return told


def _in_totals(events: Sequence[Event], rules: Rules) -> list[Event]:
    """Each sort of roll, outcome, gain and loss is told once, where it first comes. A loss follows its rolls."""
    groups: dict[object, list[Event]] = {}
    last_roll: object = None
    victims: dict[object, Counter[str]] = {}
    follows: dict[object, object] = {}
    for place, event in enumerate(events):
        key: object = place
        if event.kind == "roll" and (roll := _ROLL.fullmatch(event.text)):
            key = last_roll = roll["name"], roll["need"]
        elif event.kind == "outcome":
            key = str(event.subject).rpartition(".")[0]
        elif event.kind in ("gained", "lost") and event.piece and " from " not in event.text:
            key = event.kind, event.piece, event.subject
        follows.setdefault(key, last_roll if event.kind == "lost" and last_roll else key)
        groups.setdefault(key, []).append(event)
        if event.kind == "lost" and event.piece and last_roll:
            victims.setdefault(last_roll, Counter())[spoken_name(event.piece)] += 1
    places = {key: place for place, key in enumerate(groups)}
    in_order = sorted(groups, key=lambda key: places[follows[key]])
    rolls = [key for key in in_order if groups[key][0].kind == "roll" and len(groups[key]) > 1]
    totals = {key: _total(groups[key], rules) for key in in_order}
    fighters = {spoken_name(one.piece) for one in events if one.piece and one.kind in ("action", "lost")}
    for key in rolls:
        opening, _, rest = totals[key].text.partition(" are ")
        alike, hurt = [one for one in rolls if totals[one].subject == totals[key].subject], victims.get(key, Counter())
        text = totals[key].text
        if len(alike) > 1:
            spared = fighters.difference(*(victims.get(one, ()) for one in alike))
            against = list(hurt) or list(spared if _is_exchange(events, rules) else ())
            other = opening.replace("The", "The other" if key != alike[0] else "The", 1)
            text = f"{opening} against {against[0]} are {rest}" if len(against) == 1 else f"{other} are {rest}"
        elif _is_exchange(events, rules):
            text = _exchanged(groups[key], hurt)
        totals[key] = replace(totals[key], text=text)
    return list(totals.values())


def _exchanged(rolls: Sequence[Event], hurt: Counter[str]) -> str:
    """Both sides need the same, so the log cannot say who made a roll that failed."""
    roll, passed = _ROLL.fullmatch(rolls[0].text), sum(bool(passes(one)) for one in rolls)
    assert roll is not None
    made = f"The two make {len(rolls)} {roll['name']}s in all"
    if not roll["need"]:
        return f"{made}."
    each = [f"{count} succeed{'s' * (count < 2)} against {name}" for name, count in hurt.items()]
    total = f"{passed or 'none'} succeed{'s' * (passed < 2)}"
    return f"{made}, {roll['need']}: {series(each) if each and hurt.total() == passed else total}."


def _is_exchange(events: Sequence[Event], rules: Rules) -> bool:
    """Whether the action has its piece and another each roll against the other."""
    ability = rules.abilities[next(str(event.subject) for event in events if event.kind == "action")]
    losers = {write.whose for write in ability.do.all_facts().writes if write.change == "down"}
    return len(ability.do.find(Run)) > 1 and len(losers) > 1 and ability.self_ in losers


def _total(alike: Sequence[Event], rules: Rules) -> Event:
    first = alike[0]
    if first.kind == "outcome":
        counts = Counter(describe_outcome(str(one.subject).rpartition(".")[2]).rest for one in alike)
        text = f"That makes {series(_counted(result, count) for result, count in counts.items())}."
        return replace(first, kind="total", text=text)
    if len(alike) == 1:
        return first
    if roll := _ROLL.fullmatch(first.text):
        text = f"The {roll['name']}s are {series(str(one.amount) for one in alike)}"
        if roll["need"]:
            passed = sum(bool(passes(one)) for one in alike)
            text += f", {roll['need']}: {passed or 'none'} succeed{'s' * (passed < 2)}"
        return replace(first, kind="total", text=f"{text}.")
    stat, amount = rules.stats[str(first.subject)], sum(one.amount or 0 for one in alike)
    start = re.split(r"(?<=loses |gains )| cannot lose ", first.text)[0]
    start += " loses " * (not start.endswith(" "))
    unit = stat.unit(amount)
    return replace(first, text=f"{start}{amount or 'no'} {unit} in all.", amount=amount, terms=())


def _counted(result: str, count: int) -> str:
    """`2 hits`, from `a hit`; `2 blocked`."""
    noun = re.fullmatch(r"an? (.+)", result)
    return f"{count} {result if noun is None else noun[1] if count == 1 else plural_of(noun[1])}"
