"""Which words of a scenario file name a definition."""

import re
from collections.abc import Collection, Iterator

from rulewright.api.data import Map, Value, follow
from rulewright.api.data import Path as Steps
from rulewright.api.english import titled
from rulewright.api.rules import CARD_ROLES, Ref, Rules
from rulewright.api.scenarios import PIECE_KEYS
from rulewright_tools.refactoring.scalars import Scalar

# A path within a scenario, with `#` for a list's entry and a colon after a key, and the roles that can be named there
_PIECE = r"(pieces|cells)/[^/]*"
_PLACES = {
    r"options/[^/]*:": ("option",),
    r"template": ("template",),
    r"decks(/#)?": ("deck",),
    r"terrain/[^/]*": ("terrain",),
    r"team_stats/[^/]*/[^/]*:": ("stat",),
    r"zones/(\d+/)?[^/]*:": ("zone",),
    r"zones/.*[^:]": CARD_ROLES,
    rf"({_PIECE}/)?statuses/#(/status)?": ("status",),
    rf"{_PIECE}/(class|cards/#)|place/class|custom_setup/counts/#/[^/]*:": ("piece",),
    rf"{_PIECE}/(?!({'|'.join(PIECE_KEYS)}):)[^/]*:": ("stat", "list"),
    rf"{_PIECE}/[^/]*/#": ("ability",),
    rf"{_PIECE}/(?!({'|'.join(PIECE_KEYS)})$)[^/]*": ("reach", "die", "term"),
    r"do": ("ability",),
}
_STEP = re.compile(r"^steps/#/(expect/|refuse/)?")


def scenario_spans(scalar: Scalar, file: Value, ref: Ref, rules: Rules) -> Iterator[tuple[int, int]]:
    """The parts of the scalar's source that stand for the definition."""
    steps = scalar.steps
    scenario = _at(file, steps[:2])
    if steps[0] != "scenarios" or not isinstance(scenario, Map):
        return
    if _names_it(scalar, scenario, ref, rules) or _is_default_name(scalar, scenario, ref):
        start = scalar.source.find(ref.id)
        yield start, start + len(ref.id)


def reason_spans(scalar: Scalar, ref: Ref) -> Iterator[tuple[int, int]]:
    """Where a `because` has the name that is made from the id."""
    if scalar.steps[-1] == "because" and not scalar.is_key:
        yield from (found.span() for found in re.finditer(rf"\b{re.escape(titled(ref.id))}\b", scalar.source))


def roles_at(steps: Steps, is_key: bool) -> Collection[str]:
    """What can be named at a place in a scenario file, whatever the game."""
    whole = "/".join("#" if isinstance(step, int) else step for step in steps[2:]) + ":" * is_key
    path = _STEP.sub("", whole)
    return next((roles for pattern, roles in _PLACES.items() if re.fullmatch(pattern, path)), ())


def _names_it(scalar: Scalar, scenario: Map, ref: Ref, rules: Rules) -> bool:
    if scalar.value != ref.id:
        return False
    if roles := roles_at(scalar.steps, scalar.is_key):
        return ref.role in roles
    action = _at(scenario, scalar.steps[2:-1])
    ability = rules.abilities.get(action.text("do")) if isinstance(action, Map) and not scalar.is_key else None
    choice = ability.choose.get(str(scalar.steps[-1])) if ability else None
    if choice is None or choice.type == "piece":
        return False
    return ref.role in (CARD_ROLES if choice.type == "card" else (choice.type,))


def _is_default_name(scalar: Scalar, scenario: Map, ref: Ref) -> bool:
    """A piece that a template or a step brings in is called after its class, as `CLASS_1a`."""
    is_own = follow(scenario, ("pieces", scalar.value)) is not None
    return ref.role == "piece" and not is_own and bool(re.fullmatch(rf"{re.escape(ref.id)}_\d+[a-z]\d*", scalar.value))


def _at(value: Value, steps: Steps) -> Value:
    return follow(value, (str(step + 1) if isinstance(step, int) else step for step in steps))
