"""Chooses among fits by how they play. Where games are quick, it then tunes the best, and chooses again."""

from itertools import zip_longest

from rulewright.bots.climbing import Climb
from rulewright.bots.features.index import FeatureIndex
from rulewright.bots.fitting import Fit
from rulewright.bots.sparring import Sparring
from rulewright.bots.work import Work
from rulewright.machine.bots.value.placement import STAGES
from rulewright.machine.bots.value.valuation import STAGE_ENDS
from rulewright.machine.core.dice import Random

AVERAGED = 4  # rounds, since one fit tends to overcorrect the last
CHOOSING_SHARE = 0.12  # of the work, before tuning and again after it


def averaged(fits: list[list[int]]) -> list[int]:
    """`fits` has the weights after each round."""
    last = fits[-AVERAGED:]
    return [sum(weights) // len(last) for weights in zip_longest(*last, fillvalue=0)]


def entrants(fit: Fit, fits: list[list[int]], confidence: float) -> list[list[int]]:
    """Standing somewhere may go with winning and not cause it. So some of these know less of places, or nothing.
    Those that are most worth a trial come first."""
    return [
        averaged(fits),
        fit.weights(0),
        fit.weights(confidence, lambda one: not one.is_of_place),
        fit.weights(confidence, lambda one: not one.is_of_place or one.is_explored),
        fits[len(fits) // 2],
        fits[-1],
        fit.weights(1),
    ]


def leanings(index: FeatureIndex, usual_turns: int) -> list[list[int]]:
    """For each ability, its feature at each stage that a usual game comes to."""
    stages = range(min(int(STAGES), 2 + sum(end < usual_turns for end in STAGE_ENDS)))
    return [[index.leaning(ability, stage) for stage in stages] for ability in range(len(index.appraisal.traits))]


def tuned(
    weights: list[int], fit: Fit, sparring: Sparring, leanings: list[list[int]], work: Work, random: Random
) -> list[int]:
    """Small changes to many weights, then bold ones to a few, then small ones again. Any of these may go astray."""
    strides, share = fit.strides(), 1 - CHOOSING_SHARE
    found = [weights + [0] * (1 + max(map(max, leanings)) - len(weights))]
    found.append(sparring.tuned(found[-1], strides, work.allowance(share / 4)))
    found.append(Climb(sparring, strides, leanings, random).run(found[-1], work.allowance(share * 0.6)))
    found.append(sparring.tuned(found[-1], strides, work.allowance(0.65)))
    return sparring.best(found, work.allowance(1))
