import random

import pytest
from tests.play.helpers import any_action, shipped

from rulewright.bots.appraisal import Appraisal


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "breakthrough"])
def test_the_worth_that_a_state_keeps_is_always_what_would_be_worked_out_afresh(pack):
    values = set()
    for seed in range(3):
        match, rng = shipped(pack).start(seed=seed), random.Random(seed)
        valuation, state = Appraisal(match.assembly, match.opening.state).valuation, match.state
        while match.result is None and match.turn < 60:
            match.apply(any_action(match, rng))
            values.add(value := valuation.value(state, 1))
            assert value == valuation.value(state.clone(state.dice), 1)
    assert len(values) > 10
