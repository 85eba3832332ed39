from collections import Counter
from fractions import Fraction

from rulewright.machine.core.dice import EveryRoll, Random
from rulewright.play.game import random_for


def test_the_numbers_for_a_seed_never_change():
    # Saved games rely on this for any roll made before the first action
    stream = random_for(1)
    assert [stream.below(1000) for _ in range(6)] == [926, 228, 560, 641, 763, 220]


def test_pairs_of_rolls_are_even_across_the_stretches_that_actions_use():
    stream, pairs = Random(11, 5), Counter()
    for action in range(18_000):
        stream.seek(action)
        pairs[stream.below(6), stream.below(6)] += 1
    assert len(pairs) == 36
    assert sum((count - 500) ** 2 / 500 for count in pairs.values()) < 70


def test_every_roll_visits_each_way_once_with_its_chance():
    dice, chances = EveryRoll(), {}
    while True:
        way = dice.roll("damage", 1, 3, 1) if dice.roll_against("aim", 1, 100, 1, 75) <= 75 else None
        assert way not in chances
        chances[way] = Fraction(dice.ways, dice.out_of)
        if not dice.advance():
            break
    assert chances == dict.fromkeys((1, 2, 3, None), Fraction(1, 4))
