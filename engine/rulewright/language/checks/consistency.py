"""What must hold across definitions, checked once each has been read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from rulewright.caching import cached_on_owner
from rulewright.language.checks.boards import check_board, check_regions
from rulewright.language.checks.line_ups import check_army, check_template
from rulewright.language.checks.misleading_numbers import check_numbers_mean_what_they_say
from rulewright.language.checks.stat_dice import check_stat_dice
from rulewright.language.checks.teams import check_team_rules
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref, Span
from rulewright.language.core.node import Node
from rulewright.language.definitions.statuses import Standing, Status
from rulewright.language.rules import Rules
from rulewright.language.setup.templates import Army, Template
from rulewright.language.surveys import survey
from rulewright.packs.problems import Diagnostic, Problems, quoted


@dataclass(frozen=True)
class Misfit(Diagnostic):
    """An error in rules whose definitions could each be read. It carries what an editor needs to offer a fix."""

    rules: Rules = field(kw_only=True, compare=False, repr=False)
    subject: Army | Template | None = field(kw_only=True, compare=False, repr=False)


def check_consistency(rules: Rules, problems: Problems) -> None:
    @contextmanager
    def about(subject: Army | Template | None) -> Iterator[Problems]:
        found = Problems()
        yield found
        problems.add(*(Misfit(**vars(each), rules=rules, subject=subject) for each in found.diagnostics))

    with about(None) as found:
        check_board(rules, found)
        if not found.failed:
            check_regions(rules, found)
    if problems.failed:
        return  # armies are checked against regions
    with about(None) as found:
        _check_modifiers(rules, found)
        _check_card_dice(rules, found)
        check_stat_dice(rules, found)
        check_team_rules(rules, found)
        check_numbers_mean_what_they_say(rules, found)
    for army in rules.armies.values():
        with about(army) as found:
            check_army(army, rules, found, {}, army.id in rules.scripted_armies)
    for template in rules.templates.values():
        with about(template) as found:
            check_template(template, rules, found)


@cached_on_owner
def _inputs(node: Node) -> set[Ref]:
    """The stats and statuses that working something out has to look at."""
    return {Ref(read.part, read.id) for read in node.all_facts().reads if read.part in ("stat", "status")}


def _reads_in_standing_rules(definition: Definition) -> bool:
    tests = filter(None, (definition.aura, definition.while_)) if isinstance(definition, Status) else ()
    return any(map(_inputs, [*tests, *(one for own in definition.every(Standing) for one in own.modify.values())]))


def dependencies(rules: Rules) -> dict[Ref, set[Ref]]:
    """For each modified stat and each aura, what must be worked out first."""
    graph = {status.ref: _inputs(status.aura) for status in rules.statuses.values() if status.aura}
    for status, standing in rules.standing:
        tested = _inputs(standing.while_) if isinstance(standing, Status) and standing.while_ else set()
        for stat, modifier in standing.modify.items():
            graph.setdefault(Ref("stat", stat), set()).update({Ref("status", status), *_inputs(modifier), *tested})
    return graph


def _check_modifiers(rules: Rules, problems: Problems) -> None:
    if not survey(rules, _reads_in_standing_rules):
        return
    graph = dependencies(rules)
    try:
        # What needs nothing is on no circle, and most statuses need nothing.
        TopologicalSorter({ref: sorted(needs & graph.keys()) for ref, needs in graph.items()}).prepare()
    except CycleError as error:
        circle: list[Ref] = error.args[1][::-1]
        culprits = (
            modifier.at
            for _, standing in rules.standing
            for stat, modifier in standing.modify.items()
            if Ref("stat", stat) in circle and _inputs(modifier) & set(circle)
        )
        conditions = (
            status.while_.at
            for status in rules.statuses.values()
            if status.while_
            and _inputs(status.while_) & set(circle)
            and any(Ref("stat", stat) in circle for stat in status.modify)
        )
        at, fix = next(culprits, None), "Use `times` to scale a stat, or base the change on another stat."
        if at is None and (at := next(conditions, None)):
            fix = "A status cannot test a stat that it changes. Test another, or have a trigger `give` the status."
        message = f"{quoted(circle[0].id)} depends on itself: {' -> '.join(ref.id for ref in circle)}"
        problems.error("circular", at or rules[max(circle)].at, message, fix)


def _check_card_dice(rules: Rules, problems: Problems) -> None:
    """A card adds to each end of a span, which for several dice makes sense only if it adds the same to both."""
    for card in rules.pieces.values():
        for name in rules.summed_stats & card.stats.keys() if card.slot else ():
            if isinstance(value := card.stats[name], Span) and (
                value.low != value.high or value.dice > 1 or value.notation
            ):
                message = f"some piece rolls several dice for {quoted(name)}, so a card can add only a number to it"
                problems.error("wrong-type", card.at, message, f"Write one number in place of {quoted(value)}.")
