"""Rules that are written the long way, and how a person would say them."""

import pytest
from tests.english.helpers import effect, text_of, trial
from tests.play.helpers import shipped

from rulewright.english.text import plain

ROLL = "{roll: d6, named: aim}"
NEAR = "{pieces: enemy, within: {range: 1}}"


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (
            "{if: {check: {of: self.armour, minus: target.armour}, at_least: 1}, then: [{remove: target}]}",
            "If the doer's Armour is more than the target's Armour, remove the target.",
        ),
        (
            "{if: {check: {of: {distance_to: target}, minus: 1}, at_most: 2}, then: [{remove: target}]}",
            "If the target is at most 3 steps from the doer, remove the target.",
        ),
        (
            "{if: {check: {remainder: round, divided_by: 2}, is: 1}, then: [{gain: {score: 1}}]}",
            "If the cycle number is odd, you gain 1 Score.",
        ),
        (
            "{let: {gap: {of: self.armour, minus: target.armour}}}, {gain: {score: {of: gap, times: 1/2}}}",
            "You gain Score equal to the doer's Armour minus the target's Armour, halved (rounded down).",
        ),
        (
            f"{{let: {{x: {{of: {ROLL}, plus: target.armour}}}}}},"
            " {if: {check: x, more_than: self.armour}, then: [{remove: target}]}",
            "Roll a d6, add the target's Armour and call the total X."
            " If X is more than the doer's Armour, remove the target.",
        ),
        (
            "{repeat: 3, do: [{test: d6, named: aim, at_least: 4, then: [{lose: {life: 1}, who: target}]}]}",
            "Roll 3d6. For each die that shows at least 4, the target loses 1 Life.",
        ),
        (
            f"{{lose: {{life: 2}}, who: {NEAR}}}, {{gain: {{armour: 1}}, who: {NEAR}}}",
            "Each enemy 1 step away loses 2 Life and gains 1 Armour.",
        ),
        (
            "{lose: {life: 1}, who: {pieces: any, except: self, within: {range: 1}}}",
            "Each other figure 1 step away loses 1 Life.",
        ),
    ],
)
def test_a_rule_is_said_as_a_person_would(steps, said):
    assert effect(f"[{steps}]") == said


def test_two_steps_share_a_subject_only_if_the_first_cannot_change_who_it_is():
    hurt = "{pieces: enemy, where: {check: it.life, at_most: 3}}"
    said = effect(f"[{{lose: {{life: 2}}, who: {hurt}}}, {{gain: {{armour: 1}}, who: {hurt}}}]")
    assert said.lower().count("each enemy") == 2


def test_a_named_number_keeps_its_name_if_the_position_changes_before_it_is_used():
    steps = "[{let: {x: target.armour}}, {lose: {armour: 1}, who: target}, {gain: {score: x}}]"
    assert effect(steps).startswith("Let X be the target's Armour.")


def test_a_proviso_on_a_place_does_not_keep_naming_it():
    def proviso(where):
        return text_of(trial(extra=f"spot: {{cells: empty, where: {where}}}"), "abilities", "trial")

    assert "Choose an empty tile. It must be 1 step from the target." in proviso(
        "{piece: target, within: {range: 1}, from: spot}"
    )
    assert "You may choose it only if there is no enemy 1 step from the second tile." in proviso(
        "{none: {pieces: enemy, within: {range: 1}, from: spot}}"
    )


def test_a_game_with_forward_and_backward_says_whose_they_are():
    told = {pack: plain(shipped(pack).rulebook.conventions()) for pack in ("sigils", "battleboardz")}
    assert "Player 1 faces up the board and player 2 down. A figure that slides forward" in told["sigils"]
    assert "Facing" not in told["battleboardz"]
