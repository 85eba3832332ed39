"""What a `text` was written for: digests of the rule as the pack states it, and never of our English."""

import hashlib
import json
import re

from rulewright.api.data import Plain, literals
from rulewright.api.packs import NOT_RULES
from rulewright.api.play import Game
from rulewright.api.rules import Definition, Mention
from rulewright_tools.book.writing.game_index import anchor_of
from rulewright_tools.book.writing.prose import LIVE_VALUE
from rulewright_tools.comments import without_comments
from rulewright_tools.typed_values import as_read

Fingerprint = dict[str, str]
"""A digest for the definition and for each that it runs, by `KIND.ID`."""

_RUN = ("procedure", "phase", "ability_type", "reach", "shape", "region", "table", "die", "term")
_LOOKS = (*NOT_RULES, "letter", "colour", "icons", "extends", "abstract")
_DICE = re.compile(r"\d*d\d+\S*")


def fingerprint(game: Game, definition: Definition) -> Fingerprint:
    """It leaves out each number that the definition's `text` shows live."""
    live = {tuple(path.split(".")) for path in LIVE_VALUE.findall(without_comments(definition.text))}
    digests = {}
    for one in _with_all_that_it_runs(game, definition):
        written = game.content.definitions.get(one.kind, {}).get(one.id)
        stated = as_read(written.without(*_LOOKS), ()) if written else {}
        data = json.dumps(_without_live(stated, (one.kind, one.id), live), sort_keys=True)
        digests[anchor_of(one)] = hashlib.sha256(data.encode()).hexdigest()[:16]
    return digests


def _with_all_that_it_runs(game: Game, definition: Definition) -> list[Definition]:
    found, seen = [definition], {definition.ref}
    for one in found:
        for mention in game.rules.catalogue.mentions_in.get(one.ref, ()):
            if _is_run(mention) and mention.target not in seen:
                seen.add(mention.target)
                found.append(game.rules[mention.target])
    return found


def _is_run(mention: Mention) -> bool:
    """A status that is only asked about does nothing for the rule that asks."""
    role = mention.target.role
    return role in _RUN or (role == "status" and mention.word in ("give", "starts_with"))


def _without_live(value: Plain, path: tuple[str, ...], live: set[tuple[str, ...]]) -> Plain:
    if isinstance(value, dict):
        return {key: _without_live(item, (*path, key), live) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_live(item, (*path, str(number)), live) for number, item in enumerate(value, 1)]
    return "live" if path in live and _is_number(value) else value


def _is_number(value: Plain) -> bool:
    if isinstance(value, bool):
        return False
    return bool(literals.fraction(value) is not None or literals.low_to_high(value) or _DICE.fullmatch(str(value)))
