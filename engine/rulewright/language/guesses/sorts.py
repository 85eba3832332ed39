"""The sorts of value that a `$` in guesses.yaml stands for."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable

from rulewright.language.guesses.hints import ability_meant, blanks_of, our_event, procedure_behind
from rulewright.language.guesses.table import Definitions, our_name, table
from rulewright.packs import literals
from rulewright.packs.tree import Map, Plain, Value, from_plain, to_plain, walk

_ENDINGS = ("", "s", "ed", "d", "ned", "ing")  # `stun` is near enough to `stunned`


class Sorts:
    """Each `as_` method gives the value as our words want it, or None if it is not of that sort."""

    def __init__(self, definition: Map, game: Definitions, verbs: Callable[[str], Collection[str]]) -> None:
        self.game, self.verbs, self.blanks = game, verbs, blanks_of(game)
        self.values = values if isinstance(values := definition.get("values"), Map) else Map()
        choices = definition.get("choose")
        self.choices = choices if isinstance(choices, Map) else Map()
        parts = [(path, value) for path, value in walk(definition) if isinstance(value, str)]
        self.uses = Counter(value for path, value in parts if path[-1] != "named")
        self.visited = {value for path, value in parts if path[-1] == "as"}

    def read(self, sort: str, value: Value) -> Value:
        reader: Callable[[Value], Value] = getattr(self, f"as_{sort}")
        return reader(value)

    def as_any(self, value: Value) -> Value:
        return value

    def as_mapping(self, value: Value) -> Value:
        return value if isinstance(value, Map) else None

    def as_rest(self, value: Value) -> Value:
        """The other keys of a mapping, if there are any."""
        return self.as_mapping(value)

    def as_scalar(self, value: Value) -> Value:
        """A number, or a name under `values`."""
        is_scalar = literals.whole(value) is not None or literals.span(value) or literals.dice(value)
        return value if is_scalar or (isinstance(value, str) and value in self.values) else None

    def as_dice(self, value: Value) -> Value:
        meant = self.values.get(value, value) if isinstance(value, str) else None
        return value if literals.span(meant) or literals.dice(meant) else None

    def as_name(self, value: Value) -> Value:
        return value if isinstance(value, str) and value.isidentifier() and not literals.dice(value) else None

    def as_number(self, value: Value) -> Value:
        return value if type(value) is int and value >= 0 else None

    def as_negative(self, value: Value) -> Value:
        """Gives it without its sign."""
        number = literals.whole(value)
        return -number if number is not None and number < 0 else None

    def as_up_to(self, value: Value) -> Value:
        """A range. Elsewhere a lone number is the most, where here it would be exact."""
        meant = self.values.get(value, value) if isinstance(value, str) else value
        if type(meant) is int and meant > 1:
            return f"1-{meant}"
        return value if type(meant) is int or literals.span(meant) else None

    def as_turns(self, value: Value) -> Value:
        """The number in `3 turns`."""
        return _number_of("turn", value)

    def as_rounds(self, value: Value) -> Value:
        return _number_of("round", value)

    def as_event(self, value: Value) -> Value:
        return our_event(value, self.game) or value if isinstance(value, str) else None

    def as_hook(self, value: Value) -> Value:
        """The event in a key such as `on_death`."""
        return our_event(value, self.game) if isinstance(value, str) and value.startswith(("on_", "when_")) else None

    def as_percent(self, value: Value) -> Value:
        """The percentage that `1/4` or `0.25` is."""
        share = literals.fraction(value) if literals.whole(value) is None else None
        return int(share * 100) if share is not None and 0 < share < 1 and (share * 100).denominator == 1 else None

    def as_class(self, value: Value) -> Value:
        return _first_in(self.game["piece"], [value]) if isinstance(value, str) and not self.as_who(value) else None

    def as_amount(self, value: Value) -> Value:
        """Dice become a roll, unless the definition uses them again and so may mean one roll for both."""
        if isinstance(value, Map):
            return value if value.keys() & self.verbs("amount") else None
        if not isinstance(value, str):
            return value if type(value) is int else None
        meant = self.values.get(value, value)
        if literals.span(meant) or literals.dice(meant):
            is_shared = value in self.values and self.uses[value] > 1
            return value if is_shared else from_plain({"roll": value, "named": self.as_name(value) or "amount"})
        is_other = self.as_who(value) or self.as_cell(value) or self.as_status(value) or self.as_stat(value)
        return value if value in self.values or not (is_other or self.as_side(value)) else None

    def as_stats(self, value: Value) -> Value:
        """Amounts, each under a stat."""
        if not isinstance(value, Map) or not value or not all(map(self.as_stat, value)):
            return None
        stats = Map(value.at)
        for key, item in value.items():
            amount = self.as_amount(item)
            stats.put(str(self.as_stat(key)), item if amount is None else amount, value.spots[key])
        return stats

    def as_who(self, value: Value) -> Value:
        if isinstance(value, Map):
            return value if "pieces" in value else None
        if not isinstance(value, str) or value in self.values or self._chooses(value, "cells", "areas", "number"):
            return None
        return value if value in ("self", "target", "other", "affected", *self.choices, *self.visited) else None

    def as_cell(self, value: Value) -> Value:
        return value if isinstance(value, str) and self._chooses(value, "cells") else None

    def _chooses(self, name: str, *verbs: str) -> bool:
        selector = self.choices.get(name)
        guessed = (word for verb in verbs for word in table()["keys"]["selector"].get(verb, "").split())
        return isinstance(selector, Map) and not selector.keys().isdisjoint([*verbs, *guessed])

    def as_side(self, value: Value) -> Value:
        return self._among(value, ("any", "friendly", "ally", "enemy"))

    def as_stat(self, value: Value) -> Value:
        return self._among(value, self.game["stat"])

    def _among(self, value: Value, known: Collection[str]) -> Value:
        if not isinstance(value, str):
            return None
        return value if value in known else our_name(value, known, self.game)

    def as_status(self, value: Value) -> Value:
        if not isinstance(value, str) or value in self.choices:
            return None
        return _first_in(self.game["status"], (value + ending for ending in _ENDINGS))

    def as_procedure(self, value: Value) -> Value:
        return _first_in(self.game["procedure"], [str(value)])

    def as_use(self, value: Value) -> Value:
        """A step that uses an ability or a procedure on someone. Gives the step that runs the procedure."""
        if not isinstance(value, Map) or not value:
            return None
        first, *others = value
        name, who, taken = first, value[first], [first]
        whom = next((key for key in others if key in ("who", "target", "on")), None)
        if whom and self.as_who(who) in (None, "self"):
            name, who, taken = str(who) if first in ("use", "cast") else first, value[whom], [first, whom]
        run = procedure_behind(name, self.game)
        if not run or not self.as_who(who) or name in self.verbs("step"):
            return None
        step: Plain = {"run": run[0], "with": {run[1]: who if isinstance(who, str) else "victim"}}
        ours = from_plain(step if isinstance(who, str) else {"for_each": to_plain(who), "as": "victim", "do": [step]})
        assert isinstance(ours, Map)
        inner = next(part for _, part in walk(ours) if isinstance(part, Map) and "run" in part)
        for key, item in value.without(*taken).items():
            inner.put(key, item, value.spots[key])
        return ours

    def as_ability(self, value: Value) -> Value:
        if not isinstance(value, str) or value in table()["keys"]["forbid"]["moving"].split():
            return None
        return ability_meant(value, self.game)

    def as_step(self, value: Value) -> Value:
        """A mapping with one of our verbs, or with a guess at one."""
        if not isinstance(value, Map):
            return None
        phrases = (next(iter(rule["guess"])) for rule in table()["phrases"]["step"] if "..." not in rule["guess"])
        renamed = (guesses for ours, guesses in table()["keys"]["step"].items() if ours != "who")
        return (
            None if value.keys().isdisjoint([*self.verbs("step"), *" ".join([*phrases, *renamed]).split()]) else value
        )


def _number_of(unit: str, value: Value) -> int | None:
    found = re.fullmatch(rf"([0-9]{{1,6}}) ?{unit}s?", value) if isinstance(value, str) else None
    return int(found[1]) if found else None


def _first_in(known: Collection[str], names: Iterable[str]) -> str | None:
    return next((name for name in names if name in known), None)
