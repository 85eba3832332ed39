"""Whatever the interpreter keeps, to save working it out again, must equal what it would work out."""

import random
from itertools import islice, product
from string import ascii_lowercase

import pytest
from tests.language.sandbox import Table, trial
from tests.machine.helpers import stray_bits, stray_counts
from tests.play.helpers import any_action, shipped

import rulewright
from rulewright.bots.batch import Runner, Trial
from rulewright.machine.core.layout import AT, NOTHING, PIECES, TEAM, YOU
from rulewright.packs.finding import shipped_packs


def moments(game, seed, actions):
    match, rng = game.start(seed=seed), random.Random(seed)
    while match.result is None and len(match.history) < actions:
        yield match
        match.apply(any_action(match, rng))


@pytest.mark.parametrize("pack", shipped_packs())
def test_the_bits_and_counts_in_a_state_agree_with_its_pieces_and_areas(pack):
    for match in moments(shipped(pack), 1, 60):
        assert stray_bits(match) == stray_counts(match) == []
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


@pytest.mark.parametrize("pack", ["marchlands", "deepdelve"])
def test_a_path_that_is_read_from_a_field_is_the_one_that_a_search_finds(pack):
    def cells_to(before, start, end):
        return [] if end == start else [*cells_to(before, start, before[end]), end]

    answers = set()
    for match in islice(moments(shipped(pack), 3, 120), 0, None, 17):
        state, world = match.clone().state, match.assembly.program.world
        pieces = [state.get(world.roster(0) + index) for index in range(state.get(PIECES))]
        for reach, piece in product(match.assembly.lowering.reaches.values(), pieces[::2]):
            path, start, team = reach.path, state.get(piece + AT), state.get(piece + TEAM)
            if path is None:
                continue
            row, searched = path.row(state, start, team), state.last_search
            drawn = [path.candidate(state, start, team, index) for index in range(path.most(state, start, team))]
            for end in range(world.size):
                state.last_search, cost = None, row.cost(state.data, end)
                assert path.cost(state, start, team, end) == cost
                answers.add((end in drawn, cost != NOTHING))
                if cost != NOTHING:
                    assert drawn.count(end) == 1
                    route = path.route(state, start, team, end)
                    assert cells_to(route, start, end) == cells_to(searched.before, start, end)
    assert answers == {(False, False), (True, False), (True, True)}


SIFTED = [
    "pieces: enemy, class: golem",
    "pieces: enemy, within: {range: 1-4}",
    "pieces: friendly, class: scout, within: {line: straight, unobstructed: true}",
    "pieces: any, class: golem, except: {within: {range: 1-3}}",
    "pieces: other, within: self.grasp, where: {piece: it, within: distant, from: target}",
    "pieces: any, threatened_by: distant",
    "pieces: enemy, between: [self, target]",
    "cells: empty, within: distant, where: {cell: it, within: {line: straight, unobstructed: true}, from: target}",
    "cells: any, in_line_with: [self, target], outside: target",
]


@pytest.mark.parametrize("size", [8, 12, 24])
@pytest.mark.parametrize("tests", SIFTED)
def test_members_that_are_found_by_bits_are_those_that_pass_one_by_one(tests, size):
    """Counting goes by bits, and `total` picks each candidate. The boards are of one word, several, and untabled."""
    rng, found = random.Random(size), set()
    cells = [f"{ascii_lowercase[x]}{y + 1}" for x, y in product(range(size - 7, size), repeat=2)]
    count, total = f"{{count: {{{tests}}}}}", f"{{total: {{of: 1}}, over: {{{tests}}}}}"
    files = trial(f"choose: {{target: {{pieces: any}}}}, do: [{{set: {{tally: {count}, armour: {total}}}}}]")
    places = enumerate(rng.sample(cells, 18))
    pieces = {f"p{index}": f"{rng.choice(['golem', 'scout'])} {index % 3 + 1} {at}" for index, at in places}
    start = Table(*files, pieces=pieces, options={"size": size}).match
    for user, target in product(list(pieces)[::3], list(pieces)[1::2]):
        match = start.clone()
        match.apply(rulewright.Action(user, "trial", {"target": target}))
        stats = match.piece(user).stats
        assert stats["tally"] == stats["armour"]
        found.add(stats["tally"])
    assert found != {0}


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
