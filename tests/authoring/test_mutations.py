import os
from collections import Counter

import pytest
from tests.authoring.mutations import try_mutant

BATCH = 50
BATCHES = 40 if os.environ.get("CI") else 2


@pytest.mark.parametrize("batch", range(BATCHES))
def test_spoilt_content_is_refused_with_a_place_or_else_plays_and_prints(batch):
    outcomes = Counter(try_mutant(seed) for seed in range(batch * BATCH, (batch + 1) * BATCH))
    assert outcomes["refused"]
    assert outcomes["played"]
