import pytest
from tests.language.sandbox import IN_ROUNDS, Table, after, game, names, offered, problem, text_of, trial

from rulewright import Action, Held
from rulewright.english.text import plain

TOUGH = "modify: {armour: {plus: 2}}"
PEN = "shapes: {pen: {picture: [O X]}}"


def status(fields, name="odd"):
    return f"statuses: {{{name}: {{{fields}}}}}"


def under(fields, *files, **setup):
    return Table(status(fields), *files, me="golem 1 c3 armour=5 odd", **setup)


@pytest.mark.parametrize(
    ("modifier", "expected"),
    [
        ("plus: 2", 7),
        ("minus: 9", 0),
        ("times: 1/2", 2),
        ("times: self.energy", 25),
        ("becomes: 1", 1),
        ("becomes: 1, plus: 2, times: 3", 9),
        ("plus: 9, at_most: 8", 8),
        ("minus: 9, at_least: 3", 3),
        ("plus: {count: {pieces: other, within: near}}", 7),
    ],
)
def test_a_modifier_changes_a_stat_and_not_its_base(modifier, expected):
    table = under(f"modify: {{armour: {{{modifier}}}}}")
    assert (table.stat("armour"), table.match.piece("me").base["armour"]) == (expected, 5)


@pytest.mark.parametrize("order", ["halved raised tripled", "tripled raised halved"])
def test_modifiers_add_then_multiply_then_round_once_in_any_order(order):
    changes = {"halved": "times: 1/2", "raised": "plus: 2", "tripled": "times: 3"}
    files = [status(f"modify: {{armour: {{{change}}}}}", name) for name, change in changes.items()]
    assert Table(*files, me=f"golem 1 c3 armour=5 {order}").stat("armour") == 10


def test_adding_and_multiplying_count_for_each_stack():
    rules = status("again: stack, modify: {armour: {plus: 1, times: 2}}")
    assert after("{give: odd, stacks: 3}", rules).stat("armour") == 24


def test_a_span_is_modified_after_it_is_rolled():
    files = trial("do: [{set: {tally: {roll: self.might, named: luck}}}]")
    table = under("modify: {might: {plus: 1, times: 2}}", *files)
    assert (table.stat("might"), table.do(rolls={"luck": 3}).stat("tally")) == ((4, 14), 8)


def test_a_reach_can_be_replaced():
    rules = status("modify: {grasp: {becomes: distant}}")
    assert offered("{pieces: other, within: self.grasp}", rules, me="golem 1 c3 odd") == {"far"}


def test_a_pools_modifier_moves_its_maximum():
    raised, lowered = status("modify: {life: {plus: 5}}"), status("modify: {life: {minus: 5}}")
    assert after("{give: odd}", raised).stat("life") == 20
    assert after("{give: odd}, {gain: {life: 9}}", raised).stat("life") == 25
    assert after("{give: odd}, {gain: {life: 9}}, {clear: odd}", raised).stat("life") == 20
    assert after("{give: odd}", lowered).stat("life") == 15


@pytest.mark.parametrize(
    ("modifier", "life"), [("minus: 2", 16), ("minus: 9", 20), ("times: 2", 8), ("at_most: 1", 19)]
)
def test_each_loss_can_be_modified(modifier, life):
    assert under(f"modify_loss: {{life: {{{modifier}}}}}").poke("me", 6).stat("life") == life


def test_a_shield_absorbs_a_point_for_each_stack_but_not_a_set():
    table = after("{give: odd, stacks: 5}, {set: {life: 18}}", status("absorbs: life"))
    assert (table.poke("me", 3).stat("life"), table.held()) == (18, {"odd": 2})
    assert (table.poke("me", 3).stat("life"), table.held()) == (17, {})


@pytest.mark.parametrize(
    ("forbid", "left"),
    [
        ("acting: true", ""),
        ("using: [poke]", "rest walk"),
        ("using: [rough]", "rest walk"),
        ("using: [quick]", "rest"),
        ("using: [anything]", ""),
        ("moving: true", "rest poke"),
    ],
)
def test_a_status_forbids_its_holder_and_is_named_as_the_reason(forbid, left):
    table = under(f"forbid: {{{forbid}}}")
    assert {action.do for action in table.match.legal_actions() if action.piece == "me"} == names(left)
    assert "Odd" in (table.refusal("poke", target="foe", force=1) or table.refusal("walk", to="a1"))


def test_a_ban_on_targeting_stops_only_the_abilities_that_it_names():
    table = under("forbid: {targeting_by: [rough]}", *trial("choose: {target: {pieces: friendly}}"))
    assert (table.offered("target", "poke", "pal"), table.offered("target")) == (names("pal foe far"), names("me pal"))


@pytest.mark.parametrize(("forbid", "may_enter", "may_leave"), [("entering", False, True), ("leaving", True, False)])
def test_an_area_can_bar_its_edge_one_way(forbid, may_enter, may_leave):
    rules = status(f"held_by: area, shape: pen, forbid: {{{forbid}: true}}")
    table = Table(rules, PEN, statuses=(Held("odd", at="a3"),))
    assert ("a3" in table.offered("to", "walk"), "a1" in table.offered("to", "walk", "pal")) == (may_enter, may_leave)
    assert "a3" in table.offered("to", "walk", "pal")


def test_a_barred_edge_stops_a_push_part_way():
    rules = status("held_by: area, forbid: {entering: true}")
    table = after("{push: target, direction: forward, distance: 2}", rules, statuses=(Held("odd", at="d1"),))
    assert table.at("foe") == "d2"


@pytest.mark.parametrize(
    ("holder", "give", "expected"),
    [
        ("held_by: piece", "who: target", [0, 0, 2, 0]),
        ("held_by: team", "", [2, 2, 0, 0]),
        ("held_by: team", "who: {teams: enemy}", [0, 0, 2, 2]),
        ("held_by: board", "", [2, 2, 2, 2]),
        ("held_by: area", "at: target", [0, 0, 2, 0]),
        ("held_by: area, shape: pen", "at: self", [2, 0, 2, 0]),
        ("aura: {pieces: other, within: near}", "", [0, 2, 2, 0]),
        ("aura: {pieces: ally}", "who: target", [0, 0, 0, 2]),
    ],
)
def test_a_status_holds_for_each_piece_under_it(holder, give, expected):
    rules = status(f"{holder}, {TOUGH}, each_turn: [{{gain: {{tally: 2}}}}]")
    table = after(f"{{give: odd, {give}}}, {{give: shiny, who: {{pieces: any, under: odd}}}}", rules, PEN)
    assert [min(2, tally) for tally in table.rest(2).each("tally")] == expected
    assert table.each("armour") == expected
    assert [2 * len(table.held(name).keys() & {"shiny"}) for name in table.match.pieces] == expected


@pytest.mark.parametrize("holder", ["team", "area", "board"])
def test_a_status_that_no_piece_holds_runs_out_or_is_cleared(holder):
    rules, give = (
        status(f"held_by: {holder}, lasts: {{turns: 1}}"),
        "{give: odd%s}" % (", at: self" * (holder == "area")),
    )
    table = after(give, rules)
    assert [len(table.rest().match.statuses) for _ in range(2)] == [1, 0]
    assert after(give + ", {clear: odd}", rules).match.statuses == ()


def test_an_area_stays_put_while_pieces_come_and_go():
    table = after("{give: odd, at: self}", status(f"held_by: area, {TOUGH}"))
    assert [table.do("walk", to=cell).stat("armour") for cell in ("a1", "c3")] == [0, 2]


def test_an_aura_follows_its_holder_and_goes_with_it():
    table = Table(status(f"aura: {{pieces: enemy, within: near}}, {TOUGH}"), foe="scout 2 d3 odd")
    assert [table.do("walk", to=cell).stat("armour") for cell in ("a1", "d2")] == [0, 2]
    assert table.poke("foe", 10).stat("armour") == 0


@pytest.mark.parametrize(
    ("lasts", "flow", "ends"),
    [
        ("turns: 1", "", 2),
        ("turns: 3", "", 4),
        ("own_turns: 2", "", 5),
        ("rounds: 1", IN_ROUNDS, 2),
        ("rounds: 2", IN_ROUNDS, 4),
    ],
)
def test_a_duration_ends_after_so_many_turns_counting_the_one_that_gave_it(lasts, flow, ends):
    for table in (
        after("{give: odd}", status(f"lasts: {{{lasts}}}"), flow),
        after(f"{{give: muddy, lasts: {{{lasts}}}}}", flow),
    ):
        assert [len(table.rest().held()) for _ in range(ends)] == [1] * (ends - 1) + [0]


def test_a_step_can_work_out_a_duration_in_place_of_the_statuss_own():
    table = after("{give: odd, lasts: {turns: self.energy}}", status("lasts: {turns: 1}"))
    assert [len(table.rest(5).held()), len(table.rest().held())] == [1, 0]


@pytest.mark.parametrize(("again", "stacks", "turns"), [("ignore", 2, 2), ("restart", 2, 4), ("stack", 3, 4)])
def test_giving_a_status_again(again, stacks, turns):
    table = after("{give: odd, stacks: 2}", status(f"again: {again}, most_stacks: 3, lasts: {{turns: 3}}"))
    assert table.rest(2).do(target="foe").held() == {"odd": stacks}
    assert [len(table.rest(turns - 1).held()), len(table.rest().held())] == [1, 0]


@pytest.mark.parametrize(
    ("work", "flow", "tallies"),
    [("each_turn", "", [0, 1, 2, 3]), ("each_own_turn", "", [0, 0, 1, 1]), ("each_round", IN_ROUNDS, [0, 1, 1, 2])],
)
def test_a_status_works_at_each_upkeep_that_counts_for_it(work, flow, tallies):
    table = after("{give: odd}", status(f"{work}: [{{gain: {{tally: 1}}}}]"), flow)
    assert [table.rest().stat("tally") for _ in tallies] == tallies


def test_a_status_can_clear_itself():
    table = under("each_turn: [{gain: {tally: 1}}, {clear: this}]").rest(3)
    assert (table.stat("tally"), table.held()) == (1, {})


def test_until_ends_a_status_in_the_middle_of_an_action():
    rules = status("modify_loss: {life: {minus: 2}}, until: [{when: loses.life}]")
    assert after("{give: odd}, {repeat: 2, do: [{lose: {life: 3}}]}", rules).stat("life") == 16


def test_a_class_has_rules_of_its_own_while_under_a_status():
    own = f"{TOUGH}, each_turn: [{{gain: {{tally: 1}}}}], forbid: {{moving: true}}"
    rules = f"patch: {{pieces: {{golem: {{while: {{muddy: {{{own}}}}}}}}}}}"
    table = Table(rules, me="golem 1 c3 muddy", pal="scout 1 b3 muddy")
    assert (table.each("armour"), table.users("walk")) == ([2, 0, 0, 0], {"pal"})
    assert table.rest().each("tally") == [1, 0, 0, 0]


def test_an_area_given_twice_at_one_place_is_one_area_and_a_cleared_one_leaves_nothing_behind():
    rules = status("held_by: area, again: stack, modify: {armour: {plus: 1}}")
    steps = "{give: odd, at: self}, {clear: odd}, {give: odd, at: target}, {give: odd, at: target}"
    table = after(steps, rules)
    assert (len(table.match.statuses), table.each("armour")) == (1, [0, 0, 2, 0])


def test_a_status_works_on_each_piece_that_had_it_though_its_work_ends_it():
    rules = status("each_turn: [{gain: {tally: 1}}, {clear: odd, who: {pieces: any}}]")
    assert Table(rules, me="golem 1 c3 odd", pal="scout 1 b3 odd").rest().each("tally") == [1, 1, 0, 0]
    in_order = "patch: {game: {flow: {do: {1: {take_turns: {2: {in_order: true}}}}}}}"
    assert Table(rules, in_order, me="golem 1 c3 odd", pal="scout 1 b3 odd").rest().each("tally") == [0, 1, 0, 0]


@pytest.mark.parametrize("fields", ["do: [{gain: {life: 5}}]", "do: [{lose: {life: 0}}]", "do: [{clear: frail}]"])
def test_what_is_above_a_lowered_maximum_at_the_start_never_comes_back(fields):
    frail = "statuses: {frail: {modify: {life: {minus: 10}}, until: [{when: moves}]}}"
    table = Table(*trial(fields), frail, me="golem 1 c3 frail").do()
    assert (table.stat("life"), table.do("walk", to="a1").stat("life")) == (10, 10)


def test_a_lowered_maximum_takes_the_excess_for_good_and_says_so():
    rules = status("modify: {life: {minus: 5}}, lasts: {turns: 1}")
    table = after("{give: odd}", rules)
    assert table.match.log()[-1].text == "me now has 15 Life."
    assert (table.rest(2).held(), table.stat("life")) == ({}, 15)
    assert "gone for good" in plain(game(rules).rulebook.conventions())
    assert "gone for good" not in plain(game().rulebook.conventions())


def test_the_odds_and_the_log_count_an_excess_that_goes_along_with_a_loss():
    table = Table(*trial("do: [{give: odd}, {lose: {life: 1}}]"), status("modify: {life: {minus: 5}}"))
    assert table.match.odds(Action("me", "trial")).pieces["me"].stats["life"].chances == {-6: 1}
    assert table.do().stat("life") == 14
    assert [event.text for event in table.match.log()[-2:]] == ["me loses 1 Life.", "me now has 14 Life."]


def test_points_gained_under_a_raised_maximum_do_not_return_when_it_is_raised_again():
    rules = status("modify: {life: {plus: 5}}, lasts: {turns: 1}")
    table = Table(*trial("choose: {n: {one_of: [0, 5]}}, do: [{give: odd}, {gain: {life: n}}]"), rules)
    assert table.do(n=5).stat("life") == 25
    assert table.rest(2).do(n=0).stat("life") == 20


def test_walking_through_an_aura_that_lowers_a_maximum_leaves_its_mark():
    rules = status("aura: {pieces: enemy, within: near}, modify: {life: {times: 1/2}}")
    table = Table(rules, far="golem 2 e5 odd").do("walk", to="e4").do("walk", to="a1")
    assert (table.stat("life"), table.match.piece("me").maxima["life"]) == (10, 20)


def test_a_class_can_start_with_several_stacks_and_its_text_counts_each():
    files = (
        status("absorbs: life, modify: {armour: {plus: 1}}"),
        "patch: {pieces: {golem: {starts_with: [shiny, {status: odd, stacks: 4}]}}}",
    )
    table = Table(*files)
    assert (table.held(), table.stat("armour")) == ({"shiny": 1, "odd": 4}, 4)
    assert table.poke("me", 6).stat("life") == 18
    assert text_of("piece", "golem", *files) == "Starts with Shiny and 4 stacks of Odd."
    assert "+1 Armour per stack" in text_of("status", "odd", *files)


def test_a_status_that_is_given_in_stacks_says_that_each_counts():
    assert "per stack" not in text_of("status", "odd", status(TOUGH), *trial("do: [{give: odd, stacks: 1}]"))
    assert "per stack" in text_of("status", "odd", status(TOUGH), *trial("do: [{give: odd, stacks: 2}]"))


def test_a_class_cannot_start_with_more_stacks_than_can_be_held():
    starting = "patch: {pieces: {golem: {starts_with: [{status: odd, stacks: 4}]}}}"
    assert "at most 3 stacks" in problem(status("most_stacks: 3"), starting).message
