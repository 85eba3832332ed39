import random

import pytest

from rulewright.machine.core.vectors import ranked, sort_ranked, zeros


@pytest.mark.parametrize("seed", range(20))
def test_ranked_entries_sort_as_python_does_and_leave_the_rest_alone(seed):
    picker = random.Random(seed)
    ranks = [picker.randint(1 - 2**31, 2**31 - 1) for _ in range(4)]
    pairs = [(picker.randrange(2**31), picker.choice(ranks)) for _ in range(seed)]
    entries = zeros(seed + 2)
    entries[0] = entries[seed + 1] = -7
    for slot, (value, rank) in enumerate(pairs, 1):
        entries[slot] = ranked(value, rank)
    sort_ranked(entries, 1, seed + 1)
    assert list(entries) == [-7, *(value for value, _ in sorted(pairs, key=lambda pair: pair[1])), -7]
