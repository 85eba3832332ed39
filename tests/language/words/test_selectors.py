import pytest
from tests.language.sandbox import Table, after, names, offered, text_of, trial

from rulewright import Held, Placement

MARKED = {"foe": "scout 2 d3 life=4 muddy", "pal": "scout 1 b3 armour=1 shiny", "far": "golem 2 e5 energy=0"}
CORNER = "regions: {corner: {cells: [e5, e4]}}"
PUDDLE = "statuses: {puddle: {held_by: area}}"


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("any", "me pal foe far"),
        ("other", "pal foe far"),
        ("friendly", "me pal"),
        ("ally", "pal"),
        ("enemy", "foe far"),
        ("other, within: near", "pal foe"),
        ("other, within: self.grasp", "pal foe"),
        ("any, within: {range: 2}", "far"),
        ("any, inside: corner", "far"),
        ("enemy, inside: corner", "far"),
        ("any, class: golem", "me far"),
        ("other, class: [golem, scout]", "pal foe far"),
        ("any, tagged: light", "pal foe"),
        ("any, under: [muddy, shiny]", "pal foe"),
        ("any, under_tagged: dirty", "foe"),
        ("any, has: armour", "pal"),
        ("any, has: energy", "me"),
        ("any, uses: energy", "me far"),
        ("any, lacking: life", "foe"),
        ("any, except: {tagged: light, under: muddy}", "me pal far"),
        ("any, except: self", "pal foe far"),
        ("ally, class: golem, and_self: true", "me"),
        ("any, where: {check: pick.life, at_most: 4}", "foe"),
    ],
)
def test_pieces_are_picked_by(selector, expected):
    assert offered(f"{{pieces: {selector}}}", CORNER, **MARKED) == names(expected)


def test_outside_a_choice_the_candidate_is_it():
    steps = "{gain: {tally: 1}, who: {pieces: any, where: {check: it.life, at_least: 11}}}"
    assert after(steps).each("tally") == [1, 0, 0, 1]


def test_a_reach_can_be_measured_from_another_piece():
    assert after("{gain: {tally: 1}, who: {pieces: any, within: distant, from: target}}").each("tally") == [0, 1, 0, 1]


def test_a_status_can_be_asked_to_last_a_while_yet():
    lasting = {
        name: Placement(name, "scout", 2, cell, statuses=(Held("muddy", lasts),))
        for name, cell, lasts in [("brief", "a1", 2), ("long", "a2", 3), ("endless", "a4", 0)]
    }
    assert offered("{pieces: any, under: muddy, for_at_least: 3}", **lasting) == {"long", "endless"}


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("any, within: near", "b2 c2 d2 b3 d3 b4 c4 d4"),
        ("empty, within: near", "b2 c2 d2 b4 c4 d4"),
        ("empty, inside: corner", "e4"),
        ("any, holding: enemy", "d3 e5"),
        ("any, holding: ally", "b3"),
        ("any, under: puddle", "a1"),
        ("empty, inside: corner, where: {check: {distance_to: pick}, is: 2}", "e4"),
    ],
)
def test_cells_are_picked_by(selector, expected):
    found = offered(f"{{cells: {selector}}}", CORNER, PUDDLE, statuses=(Held("puddle", at="a1"),))
    assert found == names(expected)


@pytest.mark.parametrize(
    ("shape", "tests", "expected"),
    [
        ("picture: [O X X X X]", "", "a1 a2 a3 a4 a5"),
        ("picture: [O X]", "holding: enemy", "c3 d3 d5"),
        ("picture: [O X], overhang: clipped", "holding: enemy", "c3 d3 d5 e5"),
        ("picture: [X, O]", "holding: ally", "b2 b3"),
        ("picture: [O . X]", "holding: ally", "b3"),
        ("picture: [O X], overhang: clipped, placed_in: corner", "", "e4 e5"),
        ("picture: [X O]", "inside: corner", "e4 e5"),
        ("picture: [O X]", "within: {range: 2, line: orthogonal}", "a3 c1 c5"),
    ],
)
def test_an_area_can_be_put_at(shape, tests, expected):
    assert offered(f"{{areas: form, {tests}}}", CORNER, f"shapes: {{form: {{{shape}}}}}") == names(expected)


def test_an_area_holds_the_pieces_on_its_cells_and_none_in_its_gaps():
    files = trial("choose: {zone: {areas: fork}}, do: [{gain: {tally: 1}, who: {pieces: any, inside: zone}}]")
    assert Table(*files, "shapes: {fork: {picture: [O . X]}}").do(zone="b3").each("tally") == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("{number: 2, up_to: self.energy}", {2, 3, 4, 5}),
        ("{number: 6, up_to: self.energy}", set()),
        ("{number: 1, up_to: 9, where: {check: pick, at_least: 8}}", {8, 9}),
        ("{one_of: [1, 5, 9]}", {1, 5, 9}),
        ("{one_of: [1, 5, 9], up_to: self.energy}", {1, 5}),
    ],
)
def test_numbers_are_offered(selector, expected):
    assert offered(selector) == expected


def test_abilities_are_picked_from_a_list_and_their_values_read():
    rules = """
    lists: {scrolls: {usable: false, holds: charms}}
    kinds: {charms: {is: ability, type: quick}}
    charms: {cheap: {values: {price: 1}}, dear: {values: {price: 9}}, unowned: {values: {price: 1}}}
    """
    me = Placement("me", "golem", 1, "c3", lists={"scrolls": ("cheap", "dear")})
    assert offered("{abilities: scrolls, where: {check: pick.price, at_most: self.energy}}", rules, me=me) == {"cheap"}


@pytest.mark.parametrize(("side", "expected"), [("any", [1, 1, 1]), ("enemy", [0, 1, 1])])
def test_each_team_visited_is_you(side, expected):
    steps = f"{{for_each: {{teams: {side}}}, do: [{{gain: {{score: 1}}}}]}}"
    assert after(steps, third="scout 3 a1").scores() == expected


def test_statuses_are_visited_oldest_first_and_their_values_read():
    values = "patch: {statuses: {muddy: {values: {digit: 1}}, dusty: {values: {digit: 2}}}}"
    steps = "{for_each: {statuses: target, tagged: dirty}, as: dirt, do: [%s]}"
    append = "{set: {tally: {of: {of: self.tally, times: 10}, plus: dirt.digit}}}"
    assert after(steps % append, values, foe="scout 2 d3 dusty shiny muddy").stat("tally") == 21


def test_an_optional_choice_may_be_left_out():
    assert offered("{pieces: ally, optional: true}") == {"pal", None}


def test_a_later_choice_can_depend_on_an_earlier_one():
    table = Table(*trial("choose: {one: {pieces: enemy}, two: {pieces: enemy, except: one}}"))
    pairs = {tuple(action.choices.values()) for action in table.match.legal_actions() if action.do == "trial"}
    assert pairs == {("foe", "far"), ("far", "foe")}


def test_a_chosen_piece_pays_and_one_that_cannot_is_not_offered():
    table = Table(*trial("choose: {donor: {pieces: other, pays: {energy: 2}}}"), poor="golem 2 a1 energy=1")
    assert table.offered("donor") == {"far"}
    assert (table.do(donor="far").stat("energy", "far"), table.stat("energy")) == (3, 5)


def test_a_choice_that_does_not_target_ignores_a_ban_on_targeting():
    hidden = "statuses: {hidden: {forbid: {targeting_by: [anything]}}}"
    assert offered("{pieces: enemy}", hidden, foe="scout 2 d3 hidden") == {"far"}
    assert offered("{pieces: enemy, targets: false}", hidden, foe="scout 2 d3 hidden") == {"foe", "far"}


def test_with_three_teams_every_other_is_an_enemy():
    table = Table(*trial("choose: {pick: {pieces: enemy}}"), third="scout 3 a1").rest()
    assert table.offered("pick", piece="foe") == names("me pal third")


def test_outside_leaves_out_a_region():
    left = "regions: {left: {cells: [a1-c5]}}"
    assert offered("{pieces: any, outside: left}", left) == {"foe", "far"}
    assert offered("{cells: empty, within: near, outside: left}", left) == {"d2", "d4"}
    files = trial("choose: {pick: {cells: empty, outside: left}}")
    assert "outside the Left" in text_of("ability", "trial", *files, left)
