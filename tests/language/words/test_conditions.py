import pytest
from tests.language.sandbox import Table, after, offered, trial

YES, NO = "{check: 1, is: 1}", "{check: 1, is: 2}"


def holds(condition, **setup):
    steps = f"{{if: {condition}, then: [{{set: {{tally: 1}}}}], otherwise: [{{set: {{tally: 2}}}}]}}"
    return {1: True, 2: False}[after(steps, foe="scout 2 d3 life=4 muddy", **setup).stat("tally")]


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("true", "false"),
        ("{check: target.life, is: 4}", "{check: target.life, is: 5}"),
        ("{check: target.life, at_least: 4}", "{check: target.life, at_least: 5}"),
        ("{check: target.life, at_most: 4}", "{check: target.life, at_most: 3}"),
        ("{check: 5, at_least: target.life, at_most: self.life}", "{check: 21, at_least: 4, at_most: self.life}"),
        ("{check: target.life, more_than: 3}", "{check: target.life, more_than: 4}"),
        ("{check: target.life, less_than: self.life}", "{check: self.life, less_than: self.life}"),
        ("{count: {pieces: enemy}, more_than: 1}", "{count: {pieces: enemy}, less_than: 2}"),
        ("{count: {pieces: ally, within: distant}, less_than: 1}", "{count: {pieces: ally}, less_than: 0}"),
        ("{check: {remainder: 7, divided_by: 3}, is: 1}", "{check: {remainder: 7, divided_by: 0}, is: 1}"),
        ("{check: {remainder: -1, divided_by: 3}, is: 2}", "{check: {remainder: 6, divided_by: 3}, more_than: 0}"),
        ("{piece: target, is: target}", "{piece: target, is: self}"),
        ("{count: {pieces: enemy}, is: 2}", "{count: {pieces: ally}, is: 2}"),
        ("{count: {pieces: any}, at_least: 4}", "{count: {pieces: any}, at_most: 3}"),
        ("{exists: {pieces: enemy, within: near}}", "{exists: {pieces: ally, within: distant}}"),
        ("{none: {pieces: ally, within: distant}}", "{none: {pieces: enemy, within: near}}"),
        ("{piece: target, is: enemy}", "{piece: target, is: friendly}"),
        ("{piece: self, is: friendly}", "{piece: self, is: ally}"),
        ("{piece: target, is: other}", "{piece: self, is: other}"),
        ("{piece: target, under: muddy, class: scout}", "{piece: target, under: muddy, class: golem}"),
        ("{in_force: muddy}", "{in_force: shiny}"),
        (f"{{all: [{YES}, {YES}]}}", f"{{all: [{YES}, {NO}]}}"),
        (f"{{any: [{NO}, {YES}]}}", f"{{any: [{NO}, {NO}]}}"),
        (f"{{not: {NO}}}", f"{{not: {YES}}}"),
        (
            "{every_team: {count: {pieces: friendly}, is: 2}}",
            "{every_team: {exists: {pieces: friendly, under: muddy}}}",
        ),
    ],
)
def test_the_first_condition_holds_and_the_second_does_not(true, false):
    assert (holds(true), holds(false)) == (True, False)


@pytest.mark.parametrize("foggy", [True, False])
def test_an_option_can_be_a_condition(foggy):
    assert holds("option.foggy", options={"foggy": foggy}) == foggy


def test_a_flag_under_values_picks_a_branch():
    files = trial("values: {kind: no}, do: [{if: kind, then: [{give: shiny}], otherwise: [{give: muddy}]}]")
    assert Table(*files).do().held() == {"muddy": 1}


def test_testing_for_a_pool_lets_the_branch_read_it():
    steps = "{if: {piece: target, uses: energy}, then: [{set: {tally: target.energy}}]}"
    assert [after(steps, target=name).stat("tally") for name in ("far", "foe")] == [5, 0]


def test_an_optional_choice_is_a_condition_for_whether_it_was_made():
    files = trial("choose: {friend: {pieces: ally, optional: true}}, do: [{if: friend, then: [{gain: {tally: 1}}]}]")
    table = Table(*files)
    assert [table.do(friend=name).stat("tally") for name in (None, "pal")] == [0, 1]


@pytest.mark.parametrize(
    "tests", ["within: near", "holding: enemy", "inside: self", "threatened_by: near, outside: self"]
)
def test_a_cell_passes_the_tests_that_would_select_it(tests):
    assert offered(f"{{cells: any, where: {{cell: pick, {tests}}}}}") == offered(f"{{cells: any, {tests}}}")
    assert offered(f"{{cells: any, where: {{cell: pick, is: empty, {tests}}}}}") == offered(
        f"{{cells: empty, {tests}}}"
    )
