import random
from collections import Counter

import pytest

import rulewright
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


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "breakthrough", "marchlands", "sigils"])
def test_the_random_bot_draws_every_legal_action_equally_often(pack):
    statistic = freedom = 0
    for match, legal in positions(pack, seed=3):
        sampler, drawn = Sampler(match.assembly.program, Random(freedom, 7)), Counter()
        for _ in range(DRAWS_AN_ACTION * len(legal)):
            assert sampler.choose(match.state)
            drawn[match.name_table.action(list(match.state.registers[:8]))] += 1
        assert drawn.keys() <= set(legal)
        statistic += sum((drawn[action] - DRAWS_AN_ACTION) ** 2 / DRAWS_AN_ACTION for action in legal)
        freedom += len(legal) - 1
    # Chi-squared has that mean, and twice that variance
    assert freedom > 100
    assert abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5
