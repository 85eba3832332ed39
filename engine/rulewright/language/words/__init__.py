"""Steps, amounts, conditions and selectors. Importing a module here adds its words to the language."""

from rulewright.language.words import (
    ability_steps,
    aims,
    amounts,
    board_steps,
    conditions,
    control,
    durations,
    effects,
    logic,
    paths,
    piece_tests,
    procedures,
    rolls,
    selectors,
    sides,
)

__all__ = [
    "ability_steps",
    "aims",
    "amounts",
    "board_steps",
    "conditions",
    "control",
    "durations",
    "effects",
    "logic",
    "paths",
    "piece_tests",
    "procedures",
    "rolls",
    "selectors",
    "sides",
]
