import pytest
from tests.language.sandbox import IN_ROUNDS, Table, after, trial

from rulewright import RollError


def worth(amount, *files, **setup):
    return after(f"{{set: {{tally: {amount}}}}}", *files, **setup).stat("tally")


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("7", 7),
        ("self.life", 20),
        ("target.life", 4),
        ("target.max.life", 10),
        ("target.missing.life", 6),
        ("self.aim", 50),
        ("option.size", 5),
        ("turn", 1),
        ("{of: 7, plus: 2}", 9),
        ("{of: 7, plus: [2, target.life], minus: [1, 2]}", 10),
        ("{of: 7, times: 1/2}", 3),
        ("{of: 7, times: 1/2, round: up}", 4),
        ("{of: 8, times: 1/2, round: up}", 4),
        ("{of: 7, times: 150%}", 10),
        ("{of: 7, times: target.life}", 28),
        ("{of: 7, plus: 3, times: 2}", 20),
        ("{of: 7, times: 2, at_most: 9}", 9),
        ("{of: 7, minus: 9, at_least: 1}", 1),
        ("{of: {of: 1, minus: 4, times: 1/2}, plus: 10}", 8),
        ("{of: {of: 1, minus: 4, times: 1/2, round: up}, plus: 10}", 9),
        ("{count: {pieces: enemy}}", 2),
        ("{count: {cells: empty}}", 21),
        ("{count: {teams: enemy}}", 1),
        ("{count: {statuses: target, tagged: dirty}}", 2),
        ("{total: life, over: {pieces: enemy}}", 24),
        ("{total: energy, over: {pieces: any, uses: energy}}", 10),
        ("{stacks: muddy, who: target}", 1),
        ("{stacks: muddy}", 0),
        ("{distance_to: target}", 1),
        ("{distance_to: target, from: target}", 0),
    ],
)
def test_an_amount_comes_to(amount, expected):
    assert worth(amount, foe="scout 2 d3 life=4 muddy dusty shiny") == expected


def test_a_diagonal_step_counts_as_one():
    assert worth("{distance_to: target}", target="far") == 2


def test_a_named_value_is_what_a_patch_last_set_it_to():
    files = trial("values: {bonus: 3}, do: [{set: {tally: bonus}}]")
    assert Table(*files, "patch: {abilities: {trial: {values: {bonus: {plus: 4}}}}}").do().stat("tally") == 7


def test_stacks_are_counted():
    assert after("{give: dusty, stacks: 3}, {give: dusty}, {set: {tally: {stacks: dusty}}}").stat("tally") == 4


def test_a_teams_stat_is_read_through_you():
    assert after("{gain: {score: 4}}, {set: {tally: you.score}}").stat("tally") == 4


def test_the_round_is_counted_from_one():
    table = Table(*trial("do: [{set: {tally: round}}]"), IN_ROUNDS)
    assert [table.do().stat("tally"), table.rest(4).do().stat("tally")] == [1, 3]


@pytest.mark.parametrize(("die", "lowest", "highest"), [("2-12", 2, 12), ("d8", 1, 8), ("self.might", 1, 6)])
def test_a_roll_covers_its_range_and_no_more(die, lowest, highest):
    table = Table(*trial(f"do: [{{set: {{tally: {{roll: {die}, named: luck}}}}}}]"))
    for face in (lowest, highest):
        assert table.do(rolls={"luck": face}).stat("tally") == face
    for face in (lowest - 1, highest + 1):
        with pytest.raises(RollError):
            table.do(rolls={"luck": face})


def test_the_cost_to_a_cell_is_that_of_the_cheapest_open_way():
    ways = "{dash: {range: 1-2, line: straight, unobstructed: true, cost: 2}, fly: {cost: 5}}"
    files = trial("choose: {place: {cells: empty}}, do: [{set: {tally: {cost_to: place, by: travel}}}]")
    table = Table(*files, f"reaches: {{travel: {{ways: {ways}}}}}")
    assert [table.do(place=cell).stat("tally") for cell in ("c5", "e3", "a2")] == [2, 5, 5]


def test_the_cost_to_a_piece_can_be_taken_from_another():
    reach = "reaches: {travel: {ways: {stay: {range: 0, cost: 3}, go: {range: 1, cost: 4}}}}"
    assert worth("{cost_to: self, by: travel, from: target}", reach) == 4


def test_a_term_names_the_stat_to_read():
    files = trial("values: {element: fire}, do: [{set: {tally: self.element.guard}}]")
    assert Table(*files, "terms: {fire: {values: {guard: aim}}}").do().stat("tally") == 50
