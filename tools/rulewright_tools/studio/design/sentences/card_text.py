"""What a card's printed text may mean, if it is made only of the phrases in `starters/phrases.yaml`."""

import re
from typing import Any

from rulewright.api.data import Plain
from rulewright.api.rules import Rules
from rulewright_tools.studio.design.sentences.ideas import filled_in, starter_data
from rulewright_tools.studio.design.sentences.reading import Fields
from rulewright_tools.studio.design.sentences.values import rewritten

_BETWEEN_CLAUSES = re.compile(r"[.;,]|\band\b|\bthen\b")


def rule_from(text: str, rules: Rules) -> Fields | None:
    """Its `do` and any `choose`, not yet read."""
    choices: Fields = {}
    steps: list[Plain] = []
    for clause in filter(None, (" ".join(one.split()) for one in _BETWEEN_CLAUSES.split(text.lower()))):
        meant = _meaning(clause, rules)
        if meant is None:
            return None
        steps.append(meant["do"])
        choices |= meant.get("choose", {})
    return ({"choose": choices} if choices else {}) | {"do": steps} if steps else None


def _meaning(clause: str, rules: Rules) -> Any:
    written = starter_data("phrases")
    number = rf"(?P<number>\d{{1,6}}|{'|'.join(written['numbers'])})"
    for phrase in written["phrases"]:
        if found := re.fullmatch(phrase["says"].replace("N", number), clause):
            said = found.groupdict().get("number") or "1"
            rule = {key: item for key, item in phrase.items() if key != "says"}
            return next(filled_in(rewritten(rule, {"N": written["numbers"].get(said) or int(said)}), rules), None)
    return None
