import pytest
from tests.language.sandbox import Table, after, trial


def odd(fields):
    return f"statuses: {{odd: {{{fields}}}}}"


def test_a_modifiers_bonus_to_a_number_cannot_be_spent():
    table = Table(*trial("cost: {armour: 3}"), odd("modify: {armour: {plus: 5}}"), me="golem 1 c3 odd armour=4").do()
    assert table.stat("armour") == 6
    assert "me" not in table.users("trial")


def test_a_piece_that_pays_two_costs_must_afford_both():
    fields = "cost: {energy: 3}, choose: {donor: {pieces: friendly, pays: {energy: 3}}}"
    assert "me" not in Table(*trial(fields), me="golem 1 c3 energy=5").offered("donor")
    assert "me" in Table(*trial(fields.replace("3", "2")), me="golem 1 c3 energy=5").offered("donor")


@pytest.mark.parametrize(("event", "step"), [("defeated", "{remove: self}"), ("ended", "{clear: odd}")])
def test_a_trigger_that_outlives_its_status_knows_the_stacks_that_it_had(event, step):
    trigger = f"{{when: {event}, do: [{{gain: {{score: {{stacks: odd}}}}}}]}}"
    table = after(f"{{give: odd, stacks: 3}}, {step}", odd(f"again: stack, triggers: [{trigger}]"))
    assert table.match.team_stats(1)["score"] == 3


def test_a_modifier_leaves_a_vital_pool_at_least_one_point():
    assert after("{give: odd, who: target}", odd("modify: {life: {minus: 50}}")).stat("life", "foe") == 1
