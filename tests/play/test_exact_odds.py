"""Merging equal branches keeps the odds of many rolls exact."""

import random
from fractions import Fraction
from functools import cache

import pytest
from icepool import d
from tests.language.dice.test_pools import STATS, TRIAL, chances, exactly, hits
from tests.language.sandbox import Table, trial

from rulewright import Action
from rulewright.play.explain import odds

WOUND = "{gain: {tally: 1}}"
VOLLEYS = {
    "one die at a time": f"""{{repeat: 20, do: [{{test: d6, named: hit, at_least: 3, then: [
        {{test: d6, named: wound, at_least: 4, then: [
        {{test: d6, named: save, at_least: 5, otherwise: [{WOUND}]}}]}}]}}]}}""",
    "named pools": """{let: {hits: {roll: 20d6>=3, named: hit}}},
        {let: {wounds: {roll: d6>=4, dice: hits, named: wound}}},
        {gain: {tally: {roll: d6<=4, dice: wounds, named: save}}}""",
    "nested pools": """{gain: {tally: {roll: d6<=4, named: save,
        dice: {roll: d6>=4, named: wound, dice: {roll: 20d6>=3, named: hit}}}}}""",
}


@pytest.mark.parametrize("spelling", VOLLEYS)
def test_twenty_dice_to_hit_then_to_wound_then_to_save(spelling):
    expected = ((20 @ hits(d(6), 3)) @ hits(d(6), 4)) @ hits(d(6), 3)
    assert chances(Table(*trial(f"do: [{VOLLEYS[spelling]}]"), STATS)) == exactly(expected)


def test_an_exchange_of_many_strikes():
    def strike(striker, struck, chance, damage):
        blow = f"{{chance: {chance}, named: hit, then: [{{lose: {{life: {damage}}}, who: {struck}}}]}}"
        return f"{{if: {{check: {striker}.life, at_least: 1}}, then: [{blow}]}}"

    @cache
    def left(mine, theirs, strikes):
        """The chance that `me` falls."""
        if mine <= 0 or theirs <= 0 or not strikes:
            return Fraction(mine <= 0)
        chance, hit = (Fraction(7, 10), (mine - 2, theirs)) if strikes % 2 else (Fraction(2, 5), (mine, theirs - 1))
        return chance * left(*hit, strikes - 1) + (1 - chance) * left(mine, theirs, strikes - 1)

    steps = f"{{repeat: 15, do: [{strike('self', 'target', 40, 1)}, {strike('target', 'self', 70, 2)}]}}"
    table = Table(
        *trial(f"choose: {{target: {{pieces: any}}}}, do: [{steps}]"), me="golem 1 c3 life=15", foe="scout 2 d3 life=5"
    )
    found = table.match.odds(Action("me", "trial", {"target": "foe"}))
    assert (found.exact, found.pieces["me"].removed) == (True, left(15, 5, 30))


def test_rolls_in_triggers_are_merged_too():
    tough = (
        f"statuses: {{tough: {{triggers: [{{when: loses.life, do: [{{chance: 50, named: c, then: [{WOUND}]}}]}}]}}}}"
    )
    steps = "do: [{repeat: 18, do: [{test: d6, named: hit, at_least: 3, then: [{lose: {life: 1}}]}]}]"
    table = Table(*trial(steps), tough, "patch: {pieces: {golem: {stats: {life: 30}}}}", me="golem 1 c3 tough")
    assert chances(table) == exactly((18 @ hits(d(6), 3)) @ hits(d(2), 2))


def any_steps(rng, depth, names=(), may_finish=False):
    steps, names = [], list(names)
    for _ in range(rng.randint(1, 2)):
        amount = rng.choice(["1", "2", "{roll: d2, named: x}", "{roll: 2d2kh1, named: y}", *names])
        forms = [
            f"{{lose: {{life: {amount}}}, who: {rng.choice(['self', '{pieces: enemy}'])}}}",
            "{finish: won}" if may_finish else "{give: spiky}",
            f"{{set: {{tally: {amount}}}}}",
        ]
        if depth:
            one, other = (any_steps(rng, depth - 1, names, may_finish) for _ in range(2))
            name = f"n{depth}_{len(names)}"
            forms += [
                f"{{let: {{{name}: {amount}}}}}, {{repeat: {name}, do: {one}}}, {{gain: {{tally: {name}}}}}",
                f"{{test: d3, named: t, at_least: {amount}, then: {one}, otherwise: {other}}}",
                f"{{if: {{check: self.tally, at_least: 2}}, then: {one}, otherwise: {other}}}",
                f"{{for_each: {{pieces: enemy, in_order: true}}, do: {one}}}",
                f"{{chance: 30, named: c, then: {one}}}" if may_finish else f"{{run: bout, outcomes: {{won: {one}}}}}",
            ]
        steps.append(rng.choice(forms))
        names += [name] if steps[-1].startswith("{let") else []
    return f"[{', '.join(steps)}]"


@pytest.mark.parametrize("seed", range(40))
def test_merged_odds_are_those_of_playing_every_way_from_the_start(seed, monkeypatch):
    rng = random.Random(seed)
    spiky = "statuses: {spiky: {triggers: [{when: loses.life, do: [{gain: {tally: {roll: d2, named: z}}}]}]}}"
    bout = f"procedures: {{bout: {{outcomes: [won], do: {any_steps(rng, 1, may_finish=True)}}}}}"
    match = Table(*trial(f"do: {any_steps(rng, 1)}"), STATS, spiky, bout, foe="scout 2 d3 life=2").match
    monkeypatch.setattr(odds, "FEW_WAYS", 0)
    merged = match.odds(TRIAL)
    monkeypatch.setattr(odds, "FEW_WAYS", 100_000)
    assert merged == match.odds(TRIAL)


def test_too_many_ways_are_estimated_and_say_so():
    table = Table(*trial("do: [{gain: {tally: {roll: d100!, dice: 100, named: x}}}]"), STATS)
    found = table.match.odds(TRIAL)
    assert (found.exact, round(found.pieces["me"].stats["tally"].mean, -2)) == (False, 5100)
