"""One step on several things reads the position as it was before that step."""

import random

import pytest
from tests.language.sandbox import Table, after, problem, text_of, trial
from tests.packs.helpers import write_pack

from rulewright import Action, Placement, Position, load
from rulewright.english.text import plain

HALF = "{of: self.life, times: 1/2}"
ROW = {"left": "golem 2 a3", "me": "golem 1 c3", "right": "golem 2 e3"}


@pytest.mark.parametrize(
    "step",
    [
        f"{{lose: {{life: {HALF}}}, who: {{pieces: any}}}}",
        f"{{for_each: {{pieces: any}}, as: one, do: [{{lose: {{life: {HALF}}}, who: one}}]}}",
        f"{{for_each: {{cells: any}}, as: spot, do: [{{lose: {{life: {HALF}}}, who: {{pieces: any, inside: spot}}}}]}}",
    ],
)
def test_the_caster_is_read_before_it_is_hurt(step):
    assert after(step, pieces=ROW, target="me").each("life") == [10, 10, 10]


def test_in_order_takes_one_at_a_time_and_says_so():
    step = f"{{lose: {{life: {HALF}}}, who: {{pieces: any, in_order: true}}}}"
    assert after(step, pieces=ROW, target="me").each("life") == [10, 10, 15]
    assert "Take the pieces one at a time." in text_of("ability", "trial", *trial(f"do: [{step}]"))
    assert problem(*trial("choose: {one: {pieces: any, in_order: true}}")).code == "misplaced"


def test_a_visit_sees_its_own_changes():
    steps = f"{{lose: {{life: {HALF}}}, who: one}}, {{set: {{tally: one.life}}, who: one}}"
    table = after(f"{{for_each: {{pieces: any}}, as: one, do: [{steps}]}}", pieces=ROW, target="me")
    assert table.each("tally") == [10, 10, 10]


def test_a_loop_that_spends_a_store_stops_when_it_is_empty():
    step = """{for_each: {pieces: enemy}, as: one, do: [{if: {check: self.energy, at_least: 3},
        then: [{lose: {energy: 3}}, {lose: {life: 1}, who: one}]}]}"""
    assert after(step, pieces=ROW, target="me").each("life") == [19, 20, 20]
    assert "one at a time" in text_of("ability", "trial", *trial(f"do: [{step}]"))


def test_a_status_spreads_one_piece_in_each_direction():
    step = """{for_each: {pieces: any}, as: one,
        do: [{if: {exists: {pieces: any, under: muddy, within: near, from: one}},
        then: [{give: muddy, who: one}]}]}"""
    line = {name: f"scout 2 {name}3" for name in "abde"} | {"me": "scout 1 c3 muddy"}
    table = after(step, pieces=line, target="me")
    assert [name for name in "abde" if table.held(name)] == ["b", "d"]


def test_the_stats_of_one_step_change_together():
    table = after("{set: {tally: self.armour, armour: self.tally}}", me="golem 1 c3 armour=3 tally=8")
    assert (table.stat("tally"), table.stat("armour")) == (3, 8)


def test_teams_that_one_step_names_change_together():
    table = after(
        "{set: {score: 8}, who: {teams: any}}, {lose: {score: {of: you.score, times: 1/2}}, who: {teams: any}}"
    )
    assert table.scores() == [4, 4]


def test_a_status_works_on_all_its_pieces_at_once():
    leech = "statuses: {leech: {each_turn: [{lose: {life: {of: {total: life, over: {pieces: any}}, times: 1/6}}}]}}"
    pieces = {name: f"{spec} leech" for name, spec in ROW.items()}
    assert Table(leech, pieces=pieces).rest().each("life") == [10, 10, 10]


def test_pieces_removed_together_are_still_under_each_others_auras():
    aura = """statuses: {avenging: {aura: {pieces: other},
        triggers: [{when: defeated, do: [{gain: {score: 1}, who: {teams: enemy}}]}]}}"""
    pieces = ROW | {"left": "golem 2 a3 avenging", "right": "golem 2 e3 avenging"}
    assert after("{remove: {pieces: enemy}}", aura, pieces=pieces, target="me").scores() == [2, 0]


def test_each_visit_can_summon_and_use_its_piece():
    step = """{for_each: {cells: empty, within: {range: 1, line: sideways}}, as: spot, do: [{summon: scout, at: spot,
        as: new, then: [{set: {tally: {count: {pieces: friendly}}}, who: new}]}]}"""
    assert after(step, pieces=ROW, target="me").each("tally") == [0, 0, 0, 2, 2]


def test_the_book_states_the_rule_for_either_spelling():
    for step in (
        "{give: muddy, who: {pieces: any}}",
        "{for_each: {pieces: any}, as: one, do: [{give: muddy, who: one}]}",
    ):
        assert "as if nothing had yet happened" in plain(after(step).match.game.rulebook.conventions())


def test_an_area_that_weakens_its_user_is_rolled_at_full_strength(tmp_path):
    rules = """
        powers: {wilt: {extends: [bane, area], type: standard,
            values: {up: 1, range: long, area: circle, gives: wilted}}}
        statuses: {wilted: {extends: drain, values: {rounds: 2}, modify: {body_atk: {minus: 10}}}}
    """
    game = load(write_pack(tmp_path / "wilt", "requires: [untold]", rules=rules))
    minion = next(name for name, one in game.rules.pieces.items() if one.fielded and one.kind == "minions")
    for user, ally in (("1f1", "1f2"), ("1f2", "1f1")):
        stats = {"body_atk": 2, "body_def": 0}
        pieces = (
            Placement("user", minion, 1, user, stats, {"powers": ("wilt",)}),
            Placement("ally", minion, 1, ally, stats),
            Placement("foe", minion, 2, "2f1"),
        )
        match = game.start_from(Position(pieces, order=(1, 2)))
        match.apply(Action("user", "wilt", {"at": "1f1"}), {"attack": [10, 10]})
        assert [match.piece(name).statuses[-1].status for name in ("user", "ally")] == ["wilted"] * 2


STATUSES = """
statuses:
  ward: {aura: {pieces: other, within: {range: 1-2}}, modify_loss: {life: {times: 1/2}}, modify: {armour: {plus: 2}}}
  crust: {again: stack, absorbs: life}
  thorn: {triggers: [{when: loses.life, do: [{gain: {tally: {total: tally, over: {pieces: any}}}}]}]}
  brittle: {until: [{when: loses.life}], modify: {life: {plus: 4}}}
"""
NAMES = ("ward", "crust", "thorn", "brittle", "dusty")


def any_amount(rng, pieces):
    who, stat = rng.choice(pieces), rng.choice(["life", "armour", "tally"])
    return rng.choice(
        [
            str(rng.randint(1, 6)),
            f"{{of: {who}.{stat}, times: 1/2}}",
            f"{{of: {{total: {stat}, over: {{pieces: any}}}}, times: 1/8}}",
            f"{{count: {{pieces: any, under: {rng.choice(NAMES)}}}}}",
            f"{{count: {{pieces: any, within: near, from: {who}}}}}",
            f"{{stacks: {rng.choice(NAMES)}, who: {who}}}",
        ]
    )


def any_step(rng, who, pieces):
    amount, stat, status = any_amount(rng, pieces), rng.choice(["life", "armour", "tally"]), rng.choice(NAMES)
    return rng.choice(
        [
            f"{{{rng.choice(['gain', 'lose', 'set'])}: {{{stat}: {amount}}}, who: {who}}}",
            f"{{lose: {{life: {amount}, tally: {any_amount(rng, pieces)}}}, who: {who}}}",
            f"{{{rng.choice(['give', 'clear'])}: {status}, stacks: {amount}, who: {who}}}",
            f"{{push: {who}, {rng.choice(['toward', 'away_from'])}: self, distance: {amount}}}",
            f"{{become: {rng.choice(['golem', 'scout'])}, who: {who}}}",
            f"{{remove: {who}}}",
        ]
    )


def any_step_on_several(rng):
    several = f"{{pieces: {rng.choice(['any', 'any', 'other', 'enemy'])}}}"
    if rng.random() < 0.4:
        return any_step(rng, several, ["self"])
    body = ", ".join(any_step(rng, rng.choice(["one", "one", "self"]), ["one", "self"]) for _ in range(2))
    if rng.random() < 0.4:
        body = f"{{if: {{check: one.life, at_least: {any_amount(rng, ['one'])}}}, then: [{body}]}}"
    return f"{{for_each: {several}, as: one, do: [{body}]}}"


def turned(cell):
    return cell and "edcba"["abcde".index(cell[0])] + str(6 - int(cell[1]))


@pytest.mark.parametrize("seed", range(12))
def test_a_step_gives_the_same_result_with_the_position_turned_round(seed):
    rng = random.Random(seed)
    for _ in range(12):
        step = any_step_on_several(rng)
        cells = rng.sample([f"{column}{row}" for column in "abcde" for row in range(1, 6)], 7)
        extras = [f"life={rng.randint(3, 10)} tally={rng.randint(0, 9)} {rng.choice(NAMES)}" for _ in cells]
        seen = []
        for place in (str, turned):
            pieces = {
                f"p{index}" if index else "me": f"golem {index % 2 + 1} {place(cell)} {extra}"
                for index, (cell, extra) in enumerate(zip(cells, extras, strict=True))
            }
            table = after(step, STATUSES, pieces=pieces, target="me")
            views = table.match.pieces.items()
            seen.append({name: (one.at and place(one.at), one.stats, table.held(name)) for name, one in views})
        assert seen[0] == seen[1] or "one at a time" in text_of("ability", "trial", *trial(f"do: [{step}]"), STATUSES)
