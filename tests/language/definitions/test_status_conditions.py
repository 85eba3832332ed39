"""A status's `while`."""

import pytest
from tests.language.sandbox import Table, after, problem, text_of

HURT = "while: {check: self.life, less_than: 10}"
TOUGH = "modify: {armour: {plus: 2}}"


def odd(fields):
    return f"statuses: {{odd: {{{HURT}, {fields}}}}}"


def table(fields):
    return Table(odd(fields), me="golem 1 c3 odd", far="golem 2 e5 odd life=5", pal="scout 1 b3 life=5")


def test_a_modifier_follows_each_holder_s_own_condition():
    played = table(TOUGH)
    assert played.each("armour") == [0, 0, 0, 2]
    assert played.poke("me", 11).each("armour") == [2, 0, 0, 2]


def test_a_modifier_counts_each_stack_and_stops_with_the_condition():
    steps, setup = "{give: odd, stacks: 3}", {"me": "golem 1 c3 life=5"}
    assert after(steps, odd(TOUGH), **setup).stat("armour") == 6
    healed = after(steps + ", {gain: {life: 5}}", odd(TOUGH), **setup)
    assert (healed.stat("armour"), healed.held()) == (0, {"odd": 3})


def test_a_loss_is_changed_by_how_things_stood_before_it():
    played = table("modify_loss: {life: {minus: 2}}")
    assert played.poke("me", 11).stat("life") == 9
    assert played.poke("me", 3).stat("life") == 8


def test_a_ban_waits_for_the_condition():
    played = table("forbid: {using: [walk]}")
    assert played.users("walk") == {"me", "pal"}
    assert played.poke("me", 10).users("walk") == {"me"}
    assert played.poke("me", 1).users("walk") == set()


def test_upkeep_and_triggers_wait_for_the_condition():
    assert table("each_turn: [{gain: {tally: 1}}]").rest().each("tally") == [0, 0, 0, 1]
    played = table("triggers: [{when: loses.life, do: [{gain: {tally: 1}}]}]")
    assert played.poke("me", 1).poke("far", 1).each("tally") == [0, 0, 0, 1]


def test_it_can_end_while_the_condition_fails():
    assert table("until: [{when: loses.life}]").poke("me", 1).held() == {}
    assert after("{give: odd}", odd("lasts: {turns: 1}")).rest(2).held() == {}


def test_a_step_on_several_pieces_reads_the_condition_as_it_was():
    rules = "statuses: {odd: {while: {exists: {pieces: ally, under: muddy}}, modify_loss: {life: {times: 0}}}}"
    steps = "{for_each: {pieces: friendly}, as: one, do: [{lose: {life: 1}, who: one}, {give: muddy, who: one}]}"
    assert after(steps, rules, me="golem 1 c3 odd", pal="scout 1 b3 odd").each("life")[:2] == [19, 9]


def test_the_text_opens_with_the_condition():
    assert text_of("status", "odd", odd(TOUGH)) == "While the piece has less than 10 Life, it has +2 Armour."


@pytest.mark.parametrize(
    ("fields", "fix"),
    [
        ("held_by: team", "in an `if`"),
        ("aura: {pieces: ally}", "`where`"),
        ("absorbs: life", "second status"),
        ("modify: {life: {plus: 2}}", "cannot test a stat that it changes"),
    ],
)
def test_what_cannot_wait_on_a_condition_is_refused(fields, fix):
    assert fix in problem(odd(fields)).fix
