"""Changing a pack's files in place, keeping their comments and layout."""

from rulewright.packs.editing.data import differences, put, same, value_at
from rulewright.packs.editing.drafts import steps_in, without_patch
from rulewright.packs.editing.editor import Drafter, Edit, Editor, Proposal, RejectedEditError
from rulewright.packs.editing.layers import definition_of, layer_of
from rulewright.packs.editing.outline import line_end, line_start, outline
from rulewright.packs.editing.spelling import bracketed, entry_lines
from rulewright.packs.editing.splicing import fields_in, respell
from rulewright.packs.editing.target import (
    edits_folder,
    is_installed,
    is_read_only,
    own_packs,
    requirement,
    target_folder,
)

__all__ = [
    "Drafter",
    "Edit",
    "Editor",
    "Proposal",
    "RejectedEditError",
    "bracketed",
    "definition_of",
    "differences",
    "edits_folder",
    "entry_lines",
    "fields_in",
    "is_installed",
    "is_read_only",
    "layer_of",
    "line_end",
    "line_start",
    "outline",
    "own_packs",
    "put",
    "requirement",
    "respell",
    "same",
    "steps_in",
    "target_folder",
    "value_at",
    "without_patch",
]
