"""How large a lead can come from how the bots happened to learn, and not from the rules."""

from rulewright.api.bots import Trial

USUAL = 0.03
LUCKLESS = 0.12
"""In a game without chance."""
UNPRACTISED, ENOUGH_PRACTICE = 0.15, 150
"""What is added for sides that differ, by the share of so many training games that the bots did not get."""


def may_favour_a_side(trial: Trial) -> bool:
    """Sides that start as each other's reflection share all that is learnt."""
    return bool(trial.learnt and trial.learnt.games and not trial.learnt.mirror)


def margin(trial: Trial, least: float = USUAL, of_sides: bool = False) -> float:
    """`of_sides` is for a lead of one seat or army, and not of whoever starts. A `least` of 0 allows for no noise."""
    if not (least and of_sides and trial.learnt and may_favour_a_side(trial)):
        return least * trial.learns
    return least + UNPRACTISED * max(0, 1 - trial.learnt.games / ENOUGH_PRACTICE)
