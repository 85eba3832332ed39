"""Parts of the flow that never come, and rules that wait for a step which the flow lacks."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise

from rulewright.language.core.definition import Definition
from rulewright.language.core.node import Word
from rulewright.language.definitions.abilities import Usable
from rulewright.language.definitions.statuses import Standing
from rulewright.language.flow.schedule import FlowWord, Sequence
from rulewright.language.flow.words import CountDown, EachTeam, PlayPhase, Rounds, TakeTurns, Upkeep
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.language.words.durations import Duration
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.tree import Place


def check_flow_is_reached(rules: Rules, problems: Problems) -> None:
    @cache
    def endless_in(sequence: Sequence) -> Word | None:
        return next(filter(None, map(endless, sequence.all)), None)

    def endless(word: Word) -> Word | None:
        if isinstance(word, Rounds) or (isinstance(word, TakeTurns) and word.is_endless):
            return word
        if isinstance(word, EachTeam):
            return endless_in(word.each_team)
        return endless_in(word.phase.do) if isinstance(word, PlayPhase) else None

    def report(loop: Word, outcome: str) -> None:
        message = f"`{loop.verb}` goes on until the game ends, so {outcome}"
        fix = "Move those steps inside it."
        if isinstance(loop, TakeTurns):
            fix = "For one turn each, add `once: true` beside it. Otherwise give it a `while`."
        problems.warning("never-reached", loop.at, message, fix)

    bodies = [loop.rounds for loop in rules.flow.played(Rounds)]
    for sequence in rules.flow.played(Sequence):
        if sequence in bodies and (loop := endless_in(sequence)):
            report(loop, "the first round never ends")
        elif loop := next(filter(None, (endless(word) for word, _ in pairwise(sequence.all))), None):
            report(loop, "the steps after it never happen")


def check_statuses_are_timed(rules: Rules, problems: Problems) -> None:
    words = rules.flow.played(Word)
    steps = {f"upkeep: {word.upkeep}" for word in words if isinstance(word, Upkeep)}
    steps |= {f"count_down: {word.count_down}" for word in words if isinstance(word, CountDown)}
    content = rules.catalogue.content
    has_turns = any(isinstance(word, FlowWord) and word.makes_turns for word in words)
    come = {step for step in steps if has_turns or not step.endswith("turns")}
    for at, failure, verb, unit in chain.from_iterable(survey(rules, _timed_in_vain, come).values()):
        # A mod may well mean to stop its game's own statuses.
        if len(content.packs) > 1 and content.pack_at(at) is content.game:
            continue
        other = "rounds" if unit == "turns" else "turns"
        instead = f"Go by {other}, as this game does, or add" if f"{verb}: {other}" in steps else "Add"
        if f"{verb}: {unit}" not in steps:
            message = f"{failure}, since the flow has no `{verb}: {unit}`"
            problems.warning("never-reached", at, message, f"{instead} `{verb}: {unit}` to the flow.")
        else:
            fix = "`each_team` counts no turns. Write `take_turns`, with `once: true` beside it."
            problems.warning("never-reached", at, f"{failure}, since the flow has no turns", fix)


def check_waits_end(rules: Rules, problems: Problems) -> None:
    words = rules.flow.played(Word)
    counted = {"turn" for word in words if isinstance(word, FlowWord) and word.makes_turns}
    counted |= {"round" for word in words if isinstance(word, Rounds)}
    for source, unit in survey(rules, _rest_unit).items():
        if unit not in ("game", *counted):
            message = f"{quoted(source.id)} can be used only once a game, since the flow has no {unit}s"
            problems.warning("never-reached", source.at, message, f"Go by {min(counted)}s, as this game does.")


def _rest_unit(source: Definition) -> str:
    if not isinstance(source, Usable):
        return ""
    return ("round" if source.cooldown.rounds else "turn") if source.cooldown else source.once_per


def _timed_in_vain(definition: Definition, come: set[str]) -> list[tuple[Place, str, str, str]]:
    return [
        (at, failure, verb, unit) for at, failure, verb, unit in _timed(definition) if f"{verb}: {unit}" not in come
    ]


def _timed(definition: Definition) -> Iterator[tuple[Place, str, str, str]]:
    """Each rule that waits: its place, what goes wrong, and the verb and unit of the step that it waits for."""
    for duration in definition.every(Duration):
        yield duration.at, "this time never runs out", "count_down", duration.unit.removeprefix("own_")
    for own in definition.every(Standing):
        for work, unit in ((own.each_turn, "turns"), (own.each_own_turn, "turns"), (own.each_round, "rounds")):
            if work.all:
                yield work.at, "these steps never happen", "upkeep", unit
