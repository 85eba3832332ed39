"""Applies a fix that was offered, or the obvious one to every problem of one sort."""

from collections.abc import Iterable
from http import HTTPStatus

from rulewright.api.editing import Edit
from rulewright_tools.studio.design.fixes.advice import Fix
from rulewright_tools.studio.design.problems import problems_of
from rulewright_tools.studio.loading.open_game import EditedGame
from rulewright_tools.studio.refusals import Refusal

_MOST_ROUNDS = 30


def fix_one(opened: EditedGame, offered: Iterable[Fix], label: str) -> None:
    fix = next((fix for fix in offered if fix.label == label), None)
    if fix is None:
        raise Refusal("The game has changed, and that fix no longer applies.", HTTPStatus.CONFLICT, "stale")
    opened.commit(opened.editor.propose(fix.edits, even_if_unsound=True))


def fix_group(opened: EditedGame, group: str, *, with_last: bool = False) -> None:
    """The first fix of each problem in the group, and of each that this brings out, as one step of Undo."""
    for round_number in range(_MOST_ROUNDS):
        edits: list[Edit] = []
        for problem in problems_of(opened.loaded):
            first = problem.fixes[0].edits if problem.group == group and problem.fixes else ()
            # A fix was worked out from its definitions as they were, so each takes one fix in a round.
            if {edit[:2] for edit in edits}.isdisjoint(edit[:2] for edit in first):
                edits += first
        proposal = opened.editor.propose(edits, even_if_unsound=True) if edits else None
        if not proposal or not proposal.changes:
            break
        opened.commit(proposal, with_last=with_last or round_number > 0)
