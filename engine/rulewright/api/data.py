"""YAML values that remember where they were written, and how numbers and flags are spelt."""

from rulewright.packs import literals
from rulewright.packs.literals import whole
from rulewright.packs.operations import OPERATION_KEYS, Quantity
from rulewright.packs.tree import (
    NOWHERE,
    Map,
    Path,
    Place,
    Plain,
    Seq,
    Value,
    child,
    follow,
    from_plain,
    key_place,
    scalar_text,
    spots_in,
    to_plain,
    value_place,
    walk,
)

__all__ = [
    "NOWHERE",
    "OPERATION_KEYS",
    "Map",
    "Path",
    "Place",
    "Plain",
    "Quantity",
    "Seq",
    "Value",
    "child",
    "follow",
    "from_plain",
    "key_place",
    "literals",
    "scalar_text",
    "spots_in",
    "to_plain",
    "value_place",
    "walk",
    "whole",
]
