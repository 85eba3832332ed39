"""Finds what is allowed by the rules language, but cannot be what the author meant."""

from rulewright.lint.abilities import (
    check_abilities_can_be_paid_for,
    check_abilities_have_a_turn,
    check_choices_are_used,
    check_loops_name_their_pieces,
)
from rulewright.lint.cards import check_cards_can_be_held, check_zones_get_cards
from rulewright.lint.flow import check_flow_is_reached, check_statuses_are_timed, check_waits_end
from rulewright.lint.loops import check_triggers_end
from rulewright.lint.spelling import check_after_names_packs, check_unused_bases
from rulewright.lint.templates import check_templates_start
from rulewright.lint.unused import check_definitions_are_used, check_rulings_name_fields
from rulewright.lint.values import check_values_are_used
from rulewright.packs.problems import Problems
from rulewright.play.game import Game

_WARNING_PASSES = (
    check_definitions_are_used,
    check_rulings_name_fields,
    check_unused_bases,
    check_after_names_packs,
    check_abilities_have_a_turn,
    check_abilities_can_be_paid_for,
    check_choices_are_used,
    check_loops_name_their_pieces,
    check_triggers_end,
    check_flow_is_reached,
    check_statuses_are_timed,
    check_waits_end,
    check_zones_get_cards,
    check_cards_can_be_held,
)


def lint(game: Game, problems: Problems, *, errors_only: bool = False) -> None:
    """`errors_only` leaves out the passes that can only warn."""
    check_values_are_used(game.rules, problems)
    check_templates_start(game, problems, errors_only)
    for check in () if errors_only else _WARNING_PASSES:
        check(game.rules, problems)
