import pytest
from tests.language.sandbox import Table, after

from rulewright import Held, Placement, RulesError


def waiting(when, steps="{gain: {score: 1}}", name="alert", more=""):
    return f"statuses: {{{name}: {{{more} triggers: [{{when: {when}, do: [{steps}]}}]}}}}"


def digit(number):
    return f"{{set: {{score: {{of: {{of: you.score, times: 10}}, plus: {number}}}}}}}"


@pytest.mark.parametrize(
    ("when", "cause", "no_cause"),
    [
        ("loses.life", "{lose: {life: 1}, who: target}", "{set: {life: 1}, who: target}"),
        ("loses.life", "{lose: {life: 1}, who: target}", "{lose: {life: 0}, who: target}, {lose: {life: 1}}"),
        (
            "gains.life",
            "{gain: {life: 1}, who: target}",
            "{refill: [life], who: target}, {gain: {life: 1}, who: target}",
        ),
        ("gains.tally", "{gain: {tally: 1}, who: target}", "{gain: {armour: 1}, who: target}"),
        ("moves", "{push: target, direction: forward, distance: 2}", "{push: target, toward: self}"),
        ("moves", "{swap: self, with: target}", "{push: self, direction: forward}"),
        ("defeated", "{lose: {life: 99}, who: target}", "{lose: {life: 1}, who: target}"),
        ("defeated", "{remove: target}", "{remove: self}"),
        ("ended", "{clear: alert, who: target}", "{remove: target}"),
        ("gained", "{clear: alert, who: target}, {give: alert, who: target}", "{give: alert, who: target}"),
    ],
)
def test_a_trigger_runs_once_for_its_event_and_not_for_a_near_miss(when, cause, no_cause):
    scores = [after(steps, waiting(when), foe="scout 2 d3 life=5 alert").scores() for steps in (cause, no_cause)]
    assert scores == [[0, 1], [0, 0]]


@pytest.mark.parametrize(("used", "expected"), [("poke", 1), ("rough", 1), ("quick", 2), ("anything", 3)])
def test_a_trigger_waits_for_an_ability_a_tag_or_a_type(used, expected):
    table = Table(waiting(f"uses.{used}"), me="golem 1 c3 alert").poke("foe", 1).do("walk", to="a1").do("rest")
    assert table.scores() == [expected, 0]


def test_a_piece_that_defeats_another_is_told_of_it():
    table = Table(waiting("defeats", "{move: self, to: other}"), me="golem 1 c3 alert")
    assert [table.poke("foe", 5).at("me"), table.poke("foe", 5).at("me")] == ["c3", "d3"]


def test_a_trigger_knows_the_other_piece_and_the_amount():
    table = Table(waiting("loses.life", "{lose: {life: amount}, who: other}"), foe="scout 2 d3 alert")
    assert table.poke("foe", 4).each("life") == [16, 10, 6, 20]


def test_the_other_piece_of_gained_is_the_giver():
    assert after("{give: alert, who: target}", waiting("gained", "{give: shiny, who: other}")).held() == {"shiny": 1}


def test_a_triggers_condition_is_tested_when_it_runs():
    table = Table(waiting("loses.life, if: {check: self.life, at_most: 5}"), foe="scout 2 d3 alert")
    assert [table.poke("foe", 3).scores(), table.poke("foe", 3).scores()] == [[0, 0], [0, 1]]


def test_a_removed_piece_runs_only_its_defeated_triggers():
    files = waiting("loses.life", digit(1)), waiting("defeated", digit(2), "doomed")
    assert Table(*files, foe="scout 2 d3 alert doomed").poke("foe", 10).scores() == [0, 2]


def test_a_defeated_piece_can_leave_something_on_its_cell():
    table = Table(waiting("defeated", "{summon: golem, at: self}"), foe="scout 2 d3 alert").poke("foe", 10)
    *_, heir = table.match.pieces.values()
    assert (heir.piece_class, heir.team, heir.at) == ("golem", 2, "d3")


def test_triggers_wait_for_the_action_and_those_they_cause_join_the_end():
    files = (
        waiting("loses.life", digit(2) + ", {gain: {armour: 1}}"),
        waiting("gains.tally", digit(3), "second"),
        waiting("gains.armour", digit(4), "third"),
    )
    table = after("{lose: {life: 1}}, {gain: {tally: 1}}, " + digit(1), *files, me="golem 1 c3 third second alert")
    assert table.scores() == [1234, 0]


def test_one_defeat_can_bring_on_the_next():
    rules = waiting("defeated", "{lose: {life: 10}, who: {pieces: any, within: near}}")
    table = Table(rules, foe="scout 2 d3 alert", link="scout 2 e4 alert").poke("foe", 10)
    assert (table.at("link"), table.each("life")) == (None, [10, 10, 10])


def test_a_status_that_runs_out_has_ended():
    table = after("{give: alert, lasts: {turns: 1}}", waiting("ended"))
    assert [table.rest().scores(), table.rest().scores()] == [[0, 0], [1, 0]]


@pytest.mark.parametrize(
    ("holder", "held", "expected"),
    [("team", {"team": 2}, [0, 2]), ("board", {}, [2, 2]), ("area", {"at": "d3"}, [0, 1])],
)
def test_a_shared_statuss_trigger_runs_for_each_piece_under_it(holder, held, expected):
    rules = waiting("loses.life", more=f"held_by: {holder},")
    assert after("{lose: {life: 1}, who: {pieces: any}}", rules, statuses=(Held("alert", **held),)).scores() == expected


def test_an_area_answers_a_move_into_it_and_not_one_out():
    table = Table(waiting("moves", more="held_by: area,"), statuses=(Held("alert", at="a1"),))
    assert [table.do("walk", to=cell).scores()[0] for cell in ("a2", "a1", "a2")] == [0, 1, 1]


def test_an_auras_trigger_runs_for_the_pieces_in_it():
    rules = waiting("loses.life", "{gain: {tally: 1}}", more="aura: {pieces: ally},")
    assert after("{lose: {life: 1}, who: {pieces: any}}", rules, me="golem 1 c3 alert").each("tally") == [0, 1, 0, 0]


def test_triggers_without_end_are_named_and_change_nothing():
    table = Table(waiting("loses.life", "{gain: {life: 1}}, {lose: {life: 1}}"), foe="scout 2 d3 alert")
    with pytest.raises(RulesError, match="Alert -> Alert"):
        table.poke("foe", 1)
    assert table.stat("life", "foe") == 10


@pytest.mark.parametrize("placing", [list, reversed])
def test_pieces_that_fall_together_are_treated_alike_whichever_was_placed_first(placing):
    def fall(rules, **enemies):
        pieces = {"me": "golem 1 c3", **dict(placing(enemies.items()))}
        return after("{lose: {life: 99}, who: {pieces: enemy}}", *rules, pieces=pieces).scores()

    banner = waiting("defeated", more="aura: {pieces: ally},")
    assert fall([banner], foe="scout 2 d3 alert", far="scout 2 e5") == [0, 1]
    numbered = [waiting("defeated", digit(1), "one"), waiting("defeated", digit(2), "two")]
    assert fall(numbered, foe="scout 2 d3 one", far="scout 2 e5 two") == [0, 12]


def test_a_triggers_text_says_what_other_and_amount_turn_out_to_be():
    rules = waiting("uses.poke", "{gain: {tally: amount}, who: other}", more="again: stack,")
    table = Table(rules, me=Placement("me", "golem", 1, "c3", statuses=(Held("alert", stacks=3),))).poke("foe", 1)
    game = table.match.game
    (paragraph,) = game.rulebook.text(game.rules.statuses["alert"])
    text = "".join(run.text for run in paragraph.runs)
    assert table.each("tally") == [3, 0, 0, 0]
    assert "stack" in text.partition(".")[0]
    assert "target" not in text
