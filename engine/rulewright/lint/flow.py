"""Parts of the flow that never come, and rules that wait for a step which the flow lacks."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise

from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import Moment
from rulewright.language.core.node import Word
from rulewright.language.definitions.statuses import Standing
from rulewright.language.definitions.usable import Usable
from rulewright.language.flow.schedule import FlowWord, Sequence
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.language.words.durations import Duration
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.tree import Place


def check_flow_is_reached(rules: Rules, problems: Problems) -> None:
    @cache
    def endless_in(sequence: Sequence) -> FlowWord | None:
        return next(filter(None, map(endless, sequence.all)), None)

    def endless(word: Word) -> FlowWord | None:
        if not isinstance(word, FlowWord):
            return None
        return word if word.is_endless else endless_in(word.body)

    def report(loop: FlowWord, outcome: str) -> None:
        message = f"`{loop.verb}` goes on until the game ends, so {outcome}"
        problems.warning("never-reached", loop.at, message, loop.how_to_end)

    bodies = [loop.body for loop in rules.flow.played(FlowWord) if loop.makes_rounds]
    for sequence in rules.flow.played(Sequence):
        if sequence in bodies and (loop := endless_in(sequence)):
            report(loop, "the first round never ends")
        elif loop := next(filter(None, (endless(word) for word, _ in pairwise(sequence.all))), None):
            report(loop, "the steps after it never happen")


def check_statuses_are_timed(rules: Rules, problems: Problems) -> None:
    words, content = rules.flow.played(FlowWord), rules.catalogue.content
    marked = {moment for word in words for moment in word.facts().marks}
    has_turns = any(word.makes_turns for word in words)
    reached = {moment for moment in marked if has_turns or moment.name != "turns"}
    for at, failure, moment in chain.from_iterable(survey(rules, _timed_in_vain, reached).values()):
        # A mod may well mean to stop its game's own statuses.
        if len(content.packs) > 1 and content.pack_at(at) is content.game:
            continue
        other = moment._replace(name="rounds" if moment.name == "turns" else "turns")
        instead = f"Go by {other.name}, as this game does, or add" if other in marked else "Add"
        if moment not in marked:
            message = f"{failure}, since the flow has no `{moment}`"
            problems.warning("never-reached", at, message, f"{instead} `{moment}` to the flow.")
        else:
            fix = "`each_team` counts no turns. Write `take_turns`, with `once: true` beside it."
            problems.warning("never-reached", at, f"{failure}, since the flow has no turns", fix)


def check_waits_end(rules: Rules, problems: Problems) -> None:
    words = rules.flow.played(FlowWord)
    counted = {"turn" for word in words if word.makes_turns} | {"round" for word in words if word.makes_rounds}
    for source, unit in survey(rules, _rest_unit).items():
        if unit not in ("game", *counted):
            message = f"{quoted(source.id)} can be used only once a game, since the flow has no {unit}s"
            problems.warning("never-reached", source.at, message, f"Go by {min(counted)}s, as this game does.")


def _rest_unit(source: Definition) -> str:
    if not isinstance(source, Usable):
        return ""
    return ("round" if source.cooldown.in_rounds else "turn") if source.cooldown else source.once_per


def _timed_in_vain(definition: Definition, reached: set[Moment]) -> list[tuple[Place, str, Moment]]:
    return [(at, failure, moment) for at, failure, moment in _timed(definition) if moment not in reached]


def _timed(definition: Definition) -> Iterator[tuple[Place, str, Moment]]:
    """Each rule that waits: its place, what goes wrong, and what it waits for."""
    for duration in definition.every(Duration):
        yield duration.at, "this time never runs out", Moment("count_down", duration.unit.removeprefix("own_"))
    for own in definition.every(Standing):
        for work, unit in ((own.each_turn, "turns"), (own.each_own_turn, "turns"), (own.each_round, "rounds")):
            if work.all:
                yield work.at, "these steps never happen", Moment("upkeep", unit)
