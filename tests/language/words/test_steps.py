import pytest
from tests.language.sandbox import Table, after, trial

from rulewright import Placement, RulesError

ROOTED = "statuses: {rooted: {forbid: {moving: true}}}"
PUDDLE = "statuses: {puddle: {held_by: area}}"


def at_a_place(steps, *files, **setup):
    return Table(*trial(f"choose: {{place: {{cells: any}}}}, do: [{steps}]"), *files, **setup)


@pytest.mark.parametrize(
    ("step", "life", "changed"),
    [
        ("gain: {life: 2}", 6, 2),
        ("gain: {life: 9}", 10, 6),
        ("gain: {life: {of: 1, minus: 3}}", 4, 0),
        ("lose: {life: 3}", 1, 3),
        ("lose: {life: 9}, leave: 1", 1, 3),
        ("lose: {life: 9}, leave: 7", 4, 0),
        ("lose: {life: {of: 1, minus: 3}}", 4, 0),
    ],
)
def test_a_pool_stays_in_bounds_and_the_real_change_can_be_named(step, life, changed):
    table = after(f"{{{step}, who: target, as: change}}, {{set: {{tally: change}}}}", foe="scout 2 d3 life=4")
    assert (table.stat("life", "foe"), table.stat("tally")) == (life, changed)


def test_a_pool_is_set_no_higher_than_its_maximum():
    for value, life in ((7, 7), (70, 20)):
        table = after(f"{{set: {{life: {value}}}, as: new}}, {{set: {{tally: new}}}}")
        assert (table.stat("life"), table.stat("tally")) == (life, life)


def test_one_step_changes_several_stats_of_several_pieces():
    table = after("{gain: {tally: 2, armour: 1}, who: {pieces: enemy}}")
    assert (table.each("tally"), table.each("armour")) == ([0, 0, 2, 2], [0, 0, 1, 1])


def test_a_piece_without_a_pool_does_not_gain_it():
    assert "energy" not in after("{gain: {energy: 3}, who: target}").match.piece("foe").stats


def test_a_teams_stat_is_gained_lost_and_set():
    steps = "{set: {score: 5}}, {lose: {score: 2}}, {gain: {score: 4}, who: {teams: enemy}}"
    assert after(steps).scores() == [3, 4]


def test_a_piece_at_no_life_is_removed_only_when_the_action_is_over():
    table = after("{lose: {life: 99}, who: target}, {set: {tally: {count: {pieces: enemy}}}}")
    assert (table.stat("tally"), table.at("foe")) == (2, None)
    assert after("{lose: {life: 99}, who: target}, {gain: {life: 1}, who: target}").at("foe") == "d3"


def test_setting_a_vital_pool_to_nothing_removes_the_piece():
    assert after("{set: {life: 0}, who: target}").at("foe") is None


def test_refill_fills_each_pool_that_it_names():
    table = after("{refill: [life, energy], who: {pieces: friendly}}", me="golem 1 c3 life=1 energy=0")
    assert (table.stat("life"), table.stat("energy")) == (20, 5)


@pytest.mark.parametrize(
    ("step", "left"),
    [
        ("clear: muddy", {"dusty": 3, "shiny": 1}),
        ("clear: {tagged: dirty}", {"shiny": 1}),
        ("clear: {tagged: [dirty, clean]}", {}),
        ("clear: dusty, stacks: 2", {"muddy": 1, "dusty": 1, "shiny": 1}),
        ("clear: dusty, stacks: 3", {"muddy": 1, "shiny": 1}),
    ],
)
def test_clear_takes_what_it_names(step, left):
    steps = f"{{give: dusty, who: target, stacks: 3}}, {{{step}, who: target}}"
    assert after(steps, foe="scout 2 d3 muddy shiny").held("foe") == left


def test_an_areas_status_is_cleared_at_one_place_or_everywhere():
    give = "{give: puddle, at: self}, {give: puddle, at: target}"
    assert [held.at for held in after(give + ", {clear: puddle, at: self}", PUDDLE).match.statuses] == ["d3"]
    assert after(give + ", {clear: puddle}", PUDDLE).match.statuses == ()


def test_a_piece_learns_and_forgets_abilities():
    table = after("{learn: hum, who: target}, {forget: walk}", "abilities: {hum: {type: quick}}", target="pal")
    assert (table.users("hum"), table.users("walk")) == (set(), set())
    assert table.rest(2).users("hum") == table.users("walk") == {"pal"}


def test_the_log_does_not_say_that_a_piece_learns_what_it_knows():
    table = after("{learn: hum}, {learn: hum}, {learn: walk}", "abilities: {hum: {type: quick}}")
    assert " ".join(event.text for event in table.match.log()).count("learns") == 1


def test_learning_into_a_list_moves_an_ability_there():
    rules = "abilities: {hum: {type: quick}}\nlists: {hand: {}, deck: {usable: false}}"
    files = trial("choose: {card: {abilities: deck}}, do: [{learn: card, into: hand}]")
    table = Table(*files, rules, me=Placement("me", "golem", 1, "c3", lists={"deck": ("hum",)}))
    assert table.users("hum") == set()
    assert table.do(card="hum").users("hum") == {"me"}
    assert table.match.piece("me").lists == {"hand": ("hum",), "deck": ()}


def test_a_move_onto_a_piece_does_not_happen():
    table = at_a_place("{gain: {tally: 1}}, {move: self, to: place}").do(place="d3")
    assert (table.at("me"), table.at("foe")) == ("c3", "d3")


def test_a_piece_can_move_to_where_a_removed_one_stood():
    assert after("{remove: target}, {move: self, to: target}").at("me") == "d3"


def test_a_swap_exchanges_two_pieces():
    table = after("{swap: self, with: target}", target="far")
    assert (table.at("me"), table.at("far")) == ("e5", "c3")


def test_a_forbidden_first_move_makes_the_ability_illegal():
    files = trial("choose: {target: {pieces: enemy}}, do: [{swap: self, with: target}]")
    assert Table(*files, ROOTED, foe="scout 2 d3 rooted").offered("target") == {"far"}


@pytest.mark.parametrize(
    ("step", "forced_to"),
    [("push: target, direction: forward", "d2"), ("swap: target, with: self", "c3"), ("move: target, to: cell", "a1")],
)
def test_only_a_forced_move_shifts_a_piece_that_may_not_move(step, forced_to):
    def ends_on(forced):
        steps = f"{{for_each: {{cells: any, inside: nook}}, as: cell, do: [{{{step}, forced: {forced}}}]}}"
        return after(steps, ROOTED, "regions: {nook: {cells: [a1]}}", foe="scout 2 d3 rooted").at("foe")

    assert (ends_on(False), ends_on(True)) == ("d3", forced_to)


@pytest.mark.parametrize(
    ("push", "start", "end"),
    [
        ("away_from: self", "c2", "c1"),
        ("away_from: self, distance: 9", "b2", "a1"),
        ("away_from: self, distance: 9", "d4", "d4"),
        ("toward: self, distance: 9", "c1", "c2"),
        ("direction: forward, distance: 2", "a5", "a3"),
        ("direction: backward", "a3", "a4"),
    ],
)
def test_a_push_slides_until_something_stops_it(push, start, end):
    assert after(f"{{push: target, {push}}}", foe=f"scout 2 {start}").at("foe") == end


@pytest.mark.parametrize(
    ("cells", "ends"), [(("a3", "b3", "c3"), ("c3", "d3")), (("e3", "d3", "c3"), ("c3", "b3"))], ids=["right", "left"]
)
def test_a_row_of_pieces_is_pushed_together(cells, ends):
    me, foe, far = cells
    row = {"me": f"golem 1 {me}", "pal": "scout 1 a1", "foe": f"scout 2 {foe}", "far": f"scout 2 {far}"}
    table = after("{push: {pieces: enemy}, away_from: self}", **row)
    assert (table.at("foe"), table.at("far")) == ends


def test_remove_takes_a_piece_off_at_once():
    assert after("{remove: target}, {set: {tally: {count: {pieces: enemy}}}}").stat("tally") == 1


def test_a_summoned_piece_joins_your_team_unless_its_cell_is_taken():
    table = at_a_place("{summon: scout, at: place, as: servant, then: [{give: shiny, who: servant}, {give: dusty}]}")
    assert (len(table.do(place="d3").match.pieces), table.held()) == (4, {})
    *_, servant = table.do(place="a1").match.pieces.values()
    assert (servant.piece_class, servant.team, servant.at, servant.stats["life"]) == ("scout", 1, "a1", 10)
    assert (table.held(servant.name), table.held()) == ({"shiny": 1}, {"dusty": 1})


@pytest.mark.parametrize(("before", "now"), [(20, 10), (17, 7), (3, 1)])
def test_a_piece_that_becomes_another_keeps_its_wounds_but_lives(before, now):
    table = after("{become: scout, who: target}", foe=f"golem 2 d3 life={before} muddy")
    foe = table.match.piece("foe")
    assert (foe.piece_class, foe.stats["life"], table.held("foe")) == ("scout", now, {"muddy": 1})
    assert "energy" not in foe.stats


def test_becoming_swaps_the_statuses_that_classes_start_with():
    classes = "patch: {pieces: {golem: {starts_with: [muddy]}, scout: {starts_with: [shiny]}}}"
    assert after("{become: scout}", classes).held() == {"shiny": 1}


@pytest.mark.parametrize(
    ("step", "rolls", "succeeds"),
    [
        ("chance: self.aim", {"luck": 50}, True),
        ("chance: self.aim", {"luck": 51}, False),
        ("chance: 100", {}, True),
        ("chance: 0", {}, False),
        ("test: d20, plus: [2, self.energy], at_least: 15", {"luck": 8}, True),
        ("test: d20, plus: [2, self.energy], at_least: 15", {"luck": 7}, False),
        ("test: 2-4, at_least: 2", {}, True),
        ("test: d6, at_least: 7", {}, False),
    ],
)
def test_a_roll_picks_a_branch_and_a_certain_one_needs_no_die(step, rolls, succeeds):
    table = after(f"{{{step}, named: luck, then: [{{give: shiny}}], otherwise: [{{give: muddy}}]}}", rolls=rolls)
    assert table.held() == {"shiny" if succeeds else "muddy": 1}


NUMBER_EACH = "[{gain: {score: 1}}, {set: {tally: you.score}, who: one}]"


def test_for_each_visits_pieces_row_by_row():
    assert after(f"{{for_each: {{pieces: any}}, as: one, do: {NUMBER_EACH}}}").each("tally") == [2, 1, 3, 4]


def test_for_each_settles_what_to_visit_first():
    steps = "{for_each: {pieces: any, except: {under: muddy}}, do: [{give: muddy, who: {pieces: any}}, %s]}"
    assert after(steps % "{gain: {tally: 1}}").stat("tally") == 4


@pytest.mark.parametrize(("jumps", "expected"), [(0, [0, 0, 0, 1]), (1, [2, 0, 0, 1]), (9, [2, 3, 4, 1])])
def test_a_chain_jumps_to_the_nearest_and_never_back(jumps, expected):
    steps = f"{{chain: target, as: one, jumps: {jumps}, to: {{pieces: any}}, do: {NUMBER_EACH}}}"
    assert after(steps, target="far").each("tally") == expected


def test_repeat_rolls_each_time_and_let_rolls_once():
    roll, rolls = "{roll: d6, named: luck}", {"luck": [1, 2, 3]}
    assert after(f"{{repeat: 3, do: [{{gain: {{tally: {roll}}}}}]}}", rolls=rolls).stat("tally") == 6
    steps = f"{{let: {{kept: {roll}}}}}, {{repeat: self.energy, do: [{{gain: {{tally: kept}}}}]}}"
    assert after(steps, rolls=rolls).stat("tally") == 5


def test_let_keeps_a_figure_as_it_was():
    assert after("{let: {was: self.life}}, {lose: {life: 5}}, {set: {tally: was}}").stat("tally") == 20


def test_an_ability_fills_the_gap_that_its_base_includes():
    base = "abilities: {twice: {abstract: true, do: [{repeat: 2, do: [{include: effect}]}]}}"
    assert Table(*trial("extends: twice, steps: {effect: [{gain: {tally: 3}}]}"), base).do().stat("tally") == 6


def test_end_turn_lets_the_action_finish():
    table = after("end_turn, {give: shiny}")
    assert (table.match.team, table.held()) == (2, {"shiny": 1})


def test_a_step_passes_over_a_piece_that_is_already_removed():
    again = "{remove: target}, {lose: {life: 1}, who: target}, {give: muddy, who: target}, {become: golem, who: target}"
    moves = "{push: target, direction: forward}, {swap: self, with: target}"
    table = after(f"{{remove: target}}, {again}, {moves}")
    assert (table.at("foe"), table.held("foe"), table.at("me")) == (None, {}, "c3")
    assert table.match.piece("foe").piece_class == "scout"


def test_a_step_for_an_optional_piece_is_skipped_if_none_was_chosen():
    files = trial("choose: {friend: {pieces: ally, optional: true}}, do: [{gain: {tally: 1}, who: friend}]")
    assert Table(*files).do(friend=None).do(friend="pal").each("tally") == [0, 1, 0, 0]


def test_a_runaway_loop_is_stopped_and_changes_nothing():
    table = Table(*trial("do: [{repeat: 1000000, do: [{gain: {tally: 1}}]}]"))
    with pytest.raises(RulesError, match="steps"):
        table.do()
    assert table.stat("tally") == 0


def test_a_loop_over_statuses_does_not_visit_one_that_it_gives():
    loop = "{for_each: {statuses: self, tagged: dirty}, do: [{gain: {tally: 1}}, {give: dusty}]}"
    assert after(loop, me="golem 1 c3 muddy").stat("tally") == 1


def test_a_chain_whose_jumps_come_to_less_than_none_still_affects_its_first_piece():
    chain = "{chain: target, as: hit, jumps: {of: 0, minus: 1}, to: {pieces: any}, do: [{gain: {tally: 1}, who: hit}]}"
    assert after(chain).each("tally") == [0, 0, 1, 0]


def test_a_roll_that_has_one_result_is_logged_as_a_plain_number():
    fixed = "patch: {pieces: {golem: {stats: {might: 2}}}}"
    table = after("{lose: {life: {of: {roll: self.might, named: blow}, plus: 1}}, who: target}", fixed)
    assert [event.terms for event in table.match.log() if event.kind in ("roll", "lost")] == [("2", "+1")]
