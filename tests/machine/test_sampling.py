import random
from collections import Counter

import pytest
from tests.language.sandbox import Table, trial

import rulewright
from rulewright import Action
from rulewright.machine.core.dice import Random
from rulewright.machine.decisions.sampling import Sampler

DRAWS_AN_ACTION = 12


def positions(pack, seed):
    """Positions along a random game that have a choice to make, and not so many actions that drawing takes long."""
    match, picker = rulewright.load(pack).start(seed=seed), random.Random(seed)
    for step in range(150):
        legal = match.legal_actions()
        if not legal:
            return
        if step % 13 < 2 and 1 < len(legal) < 400:
            yield match, legal
        match.apply(picker.choice(legal))


def assert_uniform(moments, draws=DRAWS_AN_ACTION):
    statistic = freedom = 0
    for match, legal in moments:
        sampler, drawn = Sampler(match.assembly.program, Random(freedom, 7)), Counter()
        for _ in range(draws * len(legal)):
            assert sampler.choose(match.state)
            drawn[match.name_table.action(list(match.state.registers[:8]))] += 1
        assert drawn.keys() <= set(legal)
        statistic += sum((drawn[action] - draws) ** 2 / draws for action in legal)
        freedom += len(legal) - 1
    # Chi-squared has that mean, and twice that variance
    assert abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5
    return freedom


@pytest.mark.parametrize(
    "pack", ["battleboardz", "untold", "breakthrough", "chess", "marchlands", "sigils", "deepdelve"]
)
def test_the_random_bot_draws_every_legal_action_equally_often(pack):
    assert assert_uniform(positions(pack, seed=3)) > 100


def test_each_of_a_few_cells_is_drawn_equally_often():
    assert assert_uniform((moment for seed in range(4) for moment in positions("tic_tac_toe", seed)), 40) == 60


def only(abilities):
    names = ", ".join(abilities)
    fields = ", ".join(f"{name}: {{type: quick, {fields}}}" for name, fields in abilities.items())
    return f"abilities: {{{fields}}}", f"patch: {{game: {{pieces: {{abilities: {{set: [rest, {names}]}}}}}}}}"


def test_abilities_that_some_pieces_cannot_use_leave_the_others_equally_likely():
    files = only(
        {
            "dash": "cost: {tally: 1}, choose: {to: {cells: empty, within: near}}",
            "jab": "requires: {piece: self, under: muddy}, choose: {target: {pieces: enemy, within: near}}",
            "throw": "choose: {target: {pieces: any, within: near}, to: {cells: empty, within: near, from: target}}",
        }
    )
    foes = {
        f"foe{index}": f"scout 2 {at}"
        for index, at in enumerate(["a5", "b5", "c5", "d5", "e5", "e4", "e2", "d2", "c2"])
    }
    table = Table(*files, me="golem 1 c3 muddy", pal="scout 1 b3 tally=1", far="golem 1 a1", **foes)
    legal = table.match.legal_actions()
    assert {action.do for action in legal} == {"rest", "dash", "jab", "throw"}
    assert_uniform([(table.match, legal)], 60)


def test_every_link_from_a_space_is_drawn():
    spaces = "{hub: {links: [north, east, south, west]}, north: {}, east: {}, south: {}, west: {}, isle: {}}"
    files = only({"dash": "choose: {to: {cells: empty, within: near}}"})
    board = f"patch: {{game: {{board: {{set: {{spaces: {spaces}}}}}}}}}"
    table = Table(*files, board, pieces={"me": "golem 1 hub", "foe": "scout 2 isle"})
    assert assert_uniform([(table.match, table.match.legal_actions())], 60) == 4


DEFECT = "{for_each: {teams: enemy}, do: [{convert: self}]}"
END = "abilities: {end: {type: quick, of: team, ends_turn: true}}"


def test_a_piece_that_has_changed_sides_is_not_drawn_for_the_team_that_was_committed_to_it():
    table = Table(*trial(f"do: [{DEFECT}]"), END).do()
    assert (table.match.team, table.match.piece("me").team) == (1, 2)
    sampler = Sampler(table.match.assembly.program, Random(1, 7))
    for _ in range(20):
        assert sampler.choose(table.match.state)
        assert table.match.name_table.action(list(table.match.state.registers[:8])) == Action(None, "end")
