import pytest
from tests.language.sandbox import IN_ROUNDS, Table, trial

from rulewright import Action


def test_a_cost_is_paid_and_bars_a_piece_that_cannot_pay():
    table = Table(*trial("cost: {energy: 3}, do: [{set: {tally: paid.energy}}]"))
    assert table.users("trial") == {"me"}
    assert (table.do().stat("energy"), table.stat("tally"), table.users("trial")) == (2, 3, set())


def test_a_cost_that_grows_limits_a_number():
    table = Table(*trial("choose: {size: {number: 1}}, cost: {energy: {of: size, times: 2}}"))
    assert table.offered("size") == {1, 2}


def test_a_team_can_pay():
    table = Table(*trial("cost: {score: 2}"), "patch: {stats: {score: {default: 3}}}")
    assert (table.do().scores(), table.users("trial")) == ([1, 3], set())


def test_a_cost_is_not_a_loss():
    rules = (
        "statuses: {tough: {modify_loss: {life: {becomes: 0}}, triggers: [{when: loses.life, do: [{give: muddy}]}]}}"
    )
    table = Table(*trial("cost: {life: 4}"), rules, me="golem 1 c3 tough").do()
    assert (table.stat("life"), table.held()) == (16, {"tough": 1})


def test_a_requirement_can_test_the_user_or_a_choice():
    files = trial("choose: {target: {pieces: any}}, requires: {check: self.life, at_least: {of: target.life, plus: 1}}")
    table = Table(*files)
    assert (table.users("trial"), table.offered("target")) == ({"me"}, {"pal", "foe"})


def test_affects_names_pieces_for_the_steps():
    files = trial("affects: {pieces: other, within: near}, do: [{gain: {tally: 1}, who: affected}]")
    assert Table(*files).do().each("tally") == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("limit", "flow", "free"),
    [
        ("once_per: turn", "", [True, True, True]),
        ("once_per: round", IN_ROUNDS, [True, True, True]),
        ("once_per: game", "", [False, False, False]),
        ("cooldown: {turns: 1}", "", [True, True, True]),
        ("cooldown: {turns: 2}", "", [False, True, True]),
        ("cooldown: {turns: 4}", "", [False, False, True]),
        ("cooldown: {rounds: 1}", IN_ROUNDS, [False, True, True]),
    ],
)
def test_a_limit_bars_the_piece_that_used_it_until_its_time_is_up(limit, flow, free):
    table = Table(*trial(limit), flow).do()
    assert table.users("trial") == set()
    assert [table.rest(2).users("trial") for _ in free] == [{"pal", "me"} if ready else {"pal"} for ready in free]


def test_ending_the_turn_can_depend_on_a_condition():
    table = Table(*trial("cost: {energy: 2}, ends_turn: {check: self.energy, at_most: 1}"))
    assert [table.do().match.team, table.do().match.team] == [1, 2]


def typed(type_fields, fields):
    return Table(*trial(fields), f"patch: {{ability_types: {{quick: {{{type_fields}}}}}}}")


def test_a_types_cost_and_requirement_add_to_the_abilitys_own():
    assert typed("cost: {energy: 1}", "cost: {energy: 2}").do().stat("energy") == 2
    heavy, hurt = "requires: {piece: self, tagged: heavy}", "requires: {piece: self, lacking: life}"
    table = typed(heavy, hurt)
    assert (table.users("poke"), table.users("trial")) == ({"me"}, set())
    assert table.poke("me", 1).users("trial") == {"me"}


def test_a_types_other_rules_hold_unless_the_ability_has_its_own():
    assert typed("ends_turn: true", "").do().match.team == 2
    assert typed("ends_turn: true", "ends_turn: false").do().match.team == 1
    assert typed("cooldown: {turns: 9}", "").do().rest(2).refusal() is not None
    assert typed("cooldown: {turns: 9}", "once_per: turn").do().rest(2).refusal() is None


def test_a_types_limit_counts_for_each_of_its_abilities_apart():
    table = typed("once_per: turn", "").do()
    assert (table.users("trial"), table.users("walk")) == (set(), {"me"})


def test_a_types_afterwards_follows_the_abilitys_steps():
    table = typed("afterwards: [{set: {tally: {of: self.tally, times: 2}}}]", "do: [{gain: {tally: 3}}]")
    assert table.do().stat("tally") == 6


def test_a_kind_gives_its_abilities_a_type_and_a_class_its_own_abilities():
    rules = """
    kinds: {chores: {is: ability, type: slow}}
    chores: {sweep: {}}
    patch: {pieces: {scout: {abilities: [sweep]}}}
    """
    table = Table(rules)
    assert (table.users("sweep"), table.do("sweep", "pal").match.team) == ({"pal"}, 2)


def test_a_cost_that_grows_by_a_fraction_allows_all_that_rounds_down_to_it():
    files = trial("choose: {size: {number: 9}}, cost: {score: {of: size, times: 1/2}}")
    assert Table(*files, "patch: {stats: {score: {default: 5}}}").offered("size") == {9, 10, 11}


def test_a_cost_can_be_paid_with_the_last_of_a_vital_pool():
    assert Table(*trial("cost: {life: 20}, do: [{gain: {score: 1}}]")).do().at("me") is None


def test_an_ability_may_end_the_status_that_forbids_its_move_and_then_move():
    stuck = "statuses: {stuck: {forbid: {moving: true}}}"
    rules = trial("choose: {to: {cells: empty}}, do: [{clear: stuck}, {move: self, to: to}]")
    assert Table(*rules, stuck, me="golem 1 c3 stuck").do(to="a1").at("me") == "a1"


def test_a_cooldown_of_no_rounds_lasts_out_the_round():
    endless = "patch: {game: {flow: {do: [{rounds: [{take_turns: [{act: [quick, slow]}, {check_endings: end}]}]}]}}}"
    assert "this round" in Table(*trial("cooldown: {rounds: 0}"), endless).do().rest(2).refusal()


@pytest.mark.parametrize("numbers", ["number: 1", "one_of: [1, 5]"])
def test_a_refusal_quotes_a_limit_that_is_itself_a_selection(numbers):
    sturdy = "{count: {pieces: any, where: {check: it.life, at_least: 15}}}"
    assert "(2)" in Table(*trial(f"choose: {{size: {{{numbers}, up_to: {sturdy}}}}}")).refusal(size=5)


def test_a_modifier_to_a_number_changes_neither_what_can_be_paid_nor_what_is_said_of_it():
    def table(change, fields):
        return Table(
            *trial(fields), f"statuses: {{odd: {{modify: {{armour: {change}}}}}}}", me="golem 1 c3 armour=2 odd"
        )

    assert table("{minus: 1}", "choose: {size: {number: 1}}, cost: {armour: size}").offered("size") == {1, 2}
    assert "only 2" in table("{plus: 5}", "cost: {armour: 3}").refusal()
    odds = table("{plus: 5}", "do: [{set: {armour: 3}}]").match.odds(Action("me", "trial"))
    assert odds.pieces["me"].stats["armour"].mean == 1


def test_two_costs_that_fall_on_one_piece_are_told_together():
    def table(price):
        return Table(*trial(f"cost: {{energy: {price}}}, choose: {{payer: {{pieces: any, pays: {{energy: 2}}}}}}"))

    assert "other costs" in table(4).refusal(payer="me")
    assert table(3).match.odds(Action("me", "trial", {"payer": "me"})).cost == {"energy": 5}


def test_the_odds_give_a_cost_that_the_team_pays():
    table = Table(*trial("cost: {score: 2}"), "patch: {stats: {score: {default: 3}}}")
    assert table.match.odds(Action("me", "trial")).cost == {"score": 2}


def test_a_bad_choice_is_explained_after_an_optional_one_that_was_left_out():
    table = Table(*trial("choose: {partner: {pieces: ally, optional: true}, target: {pieces: enemy}}"))
    assert "is not an enemy" in table.refusal(target="pal")
