"""A definition's two wordings, for the page to show side by side."""

from rulewright.api.english import plain
from rulewright.api.rules import Definition
from rulewright_tools.book.writing.wording.approvals import approvals_of, has_own_text
from rulewright_tools.studio.loading.open_game import EditedGame
from rulewright_tools.studio.refusals import Json

_WITHOUT_A_RULE = ("chapter", "kind", "faction", "template", "army")


def worded_definition(opened: EditedGame, kind: str, name: str) -> Definition | None:
    """None while the rules cannot be read as they are now."""
    found = opened.game.rules.by_kind.get(kind, {}).get(name) if opened.loaded.editable.rules else None
    return found if found and found.role != "chapter" else None


def wording_json(opened: EditedGame, kind: str, name: str) -> Json | None:
    definition = worded_definition(opened, kind, name)
    if definition is None or (definition.role in _WITHOUT_A_RULE and not has_own_text(definition)):
        return None
    approvals, is_own = approvals_of(opened.game), has_own_text(definition)
    return {
        "generated": plain(opened.game.rulebook.text(definition)),
        "own": plain(approvals.wording(definition)) if is_own else "",
        "state": approvals.state(definition) if is_own else "",
    }
