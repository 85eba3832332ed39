"""Whatever the interpreter keeps, to save working it out again, must equal what it would work out."""

import random

import pytest
from tests.machine.helpers import stray_bits
from tests.play.helpers import any_action, shipped

import rulewright
from rulewright.bots.batch import Runner, Trial
from rulewright.machine.core.layout import YOU
from rulewright.packs.finding import shipped_packs


def moments(game, seed, actions):
    match, rng = game.start(seed=seed), random.Random(seed)
    while match.result is None and len(match.history) < actions:
        yield match
        match.apply(any_action(match, rng))


@pytest.mark.parametrize("pack", shipped_packs())
def test_each_teams_bits_are_the_cells_that_it_holds(pack):
    for match in moments(shipped(pack), 1, 60):
        assert stray_bits(match) == []
        if len(match.history) == 7:
            assert stray_bits(match.resample(match.team, 2)) == []


@pytest.mark.parametrize("pack", shipped_packs())
def test_a_batch_plays_the_games_that_are_played_one_at_a_time(pack):
    position = shipped(pack).position()
    runner = Runner(Trial(shipped(pack), position, ("random",) * position.teams, 1, 12))
    alone = [runner.outcome_from(runner.starts[number % len(runner.starts)], number) for number in range(3)]
    assert runner.outcomes(range(3)) == alone


@pytest.mark.parametrize("pack", ["marchlands", "deepdelve"])
def test_a_search_that_is_kept_finds_what_a_new_one_does(pack):
    forgetful = rulewright.load(pack)
    for seed in range(2):
        other = forgetful.start(seed=seed)
        paths = [reach.path for reach in other.assembly.lowering.reaches.values() if reach.path]
        for match in moments(shipped(pack), seed, 70):
            for path in paths:
                path.kept.clear()
            if match.history:
                other.apply(match.history[-1])
            assert other.pieces == match.pieces
            for path in paths:
                path.kept.clear()
            assert other.legal_actions() == match.legal_actions()
        assert any(reach.path and reach.path.kept for reach in match.assembly.lowering.reaches.values())


def test_a_connection_is_judged_the_same_whatever_was_judged_before():
    rng, positions = random.Random(0), []
    for seed in range(3):
        positions += [match.clone() for match in moments(shipped("hex"), seed, 200)]
        positions.append(positions[-1].clone())
        while positions[-1].result is None:
            positions[-1].apply(rng.choice(positions[-1].legal_actions()))
    program, state, answers = positions[0].assembly.program, positions[0].clone().state, set()
    for place in [*range(len(positions)), *sorted(rng.sample(range(len(positions)), 60)), *range(-1, -40, -1)]:
        for team, ending in enumerate(program.endings.decisive, 1):
            fresh = program.blank_state(state.dice)
            for one in (state, fresh):
                one.restore(positions[place].state)
                one.load([0] * YOU + [team])
            answer = ending.condition.holds(state)
            assert answer == ending.condition.holds(fresh)
            answers.add(answer)
    assert answers == {True, False}
