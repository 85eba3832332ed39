"""The words of the rules language: their fields, their facts, their schema and their English."""

from rulewright.language.core.catalogue import Catalogue, Entry, Reported, texts_of
from rulewright.language.core.facts import Access, Signal
from rulewright.language.core.families import STEP, Amount, Condition, Step
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.node import Node
from rulewright.language.core.readers import MOST_DICE, MOST_FACES, Schema
from rulewright.language.core.scope import RESERVED, RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Selector
from rulewright.language.flow.acting import Act
from rulewright.language.flow.endings import Ending
from rulewright.language.flow.piece_loop import EachPiece
from rulewright.language.flow.words import PlayPhase, RollForOrder, Rounds
from rulewright.language.lowering.assembly import Assembly
from rulewright.language.text import schema
from rulewright.language.text.reference import reference_page
from rulewright.language.text.rulebook import rulebook_of
from rulewright.language.text.usage import usage_of
from rulewright.language.words.aims import Aim
from rulewright.language.words.amounts import CostTo, Distance
from rulewright.language.words.cards.places import USUAL_ZONES
from rulewright.language.words.cards.selecting import Cards
from rulewright.language.words.paths import OptionValue, StatOf
from rulewright.language.words.procedures import Run, describe_outcome
from rulewright.language.words.rolling import Rolling
from rulewright.language.words.selectors import Areas, Cells

__all__ = [
    "MOST_DICE",
    "MOST_FACES",
    "RESERVED",
    "SELECTOR",
    "STEP",
    "USUAL_ZONES",
    "Access",
    "Act",
    "Aim",
    "Amount",
    "Areas",
    "Assembly",
    "Cards",
    "Catalogue",
    "Cells",
    "Condition",
    "CostTo",
    "Distance",
    "EachPiece",
    "Ending",
    "Entry",
    "Lowering",
    "Node",
    "OptionValue",
    "PlayPhase",
    "RawValue",
    "Reported",
    "RollForOrder",
    "Rolling",
    "Rounds",
    "Run",
    "Schema",
    "Scope",
    "Selector",
    "Signal",
    "StatOf",
    "Step",
    "describe_outcome",
    "reference_page",
    "rulebook_of",
    "schema",
    "texts_of",
    "usage_of",
]
