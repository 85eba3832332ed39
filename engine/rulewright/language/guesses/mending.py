"""Rewrites a definition that fails the schema into what its author meant, and keeps a note of each change."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice

from rulewright.language.guesses.patterns import Match
from rulewright.language.guesses.slots import Schema, Slot, keys_of, slot_of, verbs_of
from rulewright.language.guesses.sorts import Sorts
from rulewright.language.guesses.table import Definitions, Rule, our_name, phrases_at, renamings_at
from rulewright.packs.problems import closest, quoted
from rulewright.packs.shape import expected, given
from rulewright.packs.tree import Map, Place, Seq, Spot, Value, key_place, value_place, walk

_MOST_KEYS = 50  # a mapping with more unknown keys is not a matter of habit
_MOST_CHANGES = 200  # in one definition


@dataclass
class Guess:
    """One slip. With neither `keys` nor `value`, there is only advice to give."""

    code: str
    place: Place
    message: str
    old: Value
    """The value as it was written, or a mapping of just the keys that have to change."""
    notes: list[str] = field(default_factory=list)
    is_sure: bool = True
    keys: Map | None = None
    """What those keys become."""
    mended: dict[str, Value] = field(default_factory=dict)
    """The same, once the slips inside them are mended too."""
    value: Value = None
    """What that value becomes."""
    inner: "list[Guess]" = field(default_factory=list)
    """The slips inside what it becomes."""
    covers: frozenset[Place] = frozenset()
    """For advice: where other checks would tell of the same slip."""


class Mender:
    def __init__(self, definition: Map, game: Definitions, inherited: frozenset[str]) -> None:
        """`inherited` are the definition's keys that come from a base."""
        self.sorts = Sorts(definition, game, verbs_of)
        self.inherited = {definition.spots[key] for key in inherited}
        self.changes = 0

    def mend(self, value: Value, schema: Schema, spot: Spot, label: str, found: list[Guess]) -> tuple[Value, Spot]:
        if not schema or self.changes > _MOST_CHANGES:
            return value, spot
        slot = slot_of(schema, value)
        if replaced := self._replaced(value, slot, spot):
            rule, value_meant, spot_meant = replaced
            message = f"{label} must be {expected(slot.schema)}, not {given(value)}"
            code = "unknown-word" if slot.lacks_verb else "wrong-type"
            guess = Guess(code, value_place(spot), message, value, [rule.note], rule.is_sure)
            found.append(guess)
            if rule.ours is None:
                guess.covers = frozenset([guess.place])
                return value, spot
            self.changes += 1
            guess.value, spot = self.mend(value_meant, schema, spot_meant, label, guess.inner)
            return guess.value, spot
        if isinstance(value, Map):
            return self._mend_mapping(value, schema, found), spot
        if isinstance(value, Seq) and "items" in slot.schema:
            entries = Seq(value.at)
            for item, item_spot in zip(value, value.spots, strict=True):
                entries.put(*self.mend(item, slot.schema["items"], item_spot, f"this entry of {label}", found))
            return entries, spot
        return value, spot

    def _replaced(self, value: Value, slot: Slot, spot: Spot) -> tuple[Rule, Value, Spot] | None:
        """For a value that is wrong as a whole."""
        rules = [rule for place in slot.places for rule in phrases_at(place) if not isinstance(rule.guess, dict)]
        choices = slot.schema.get("enum", ())
        if isinstance(value, str) and choices and value not in choices:
            meant = our_name(value, choices, self.sorts.game)
            rules = [Rule(value, meant)] if meant else []
        for rule in rules:
            match = Match(self.sorts, spot)
            if match.value(rule.guess, value, spot) and match.can_fill(rule.ours, rule.note):
                return rule._replace(note=match.text(rule.note)), *match.filled(rule.ours)
        return None

    def _mend_mapping(self, mapping: Map, schema: Schema, found: list[Guess]) -> Map:
        own: list[Guess] = []
        while self.changes <= _MOST_CHANGES and (changed := self._change(mapping, schema, own)) is not None:
            mapping = changed
            self.changes += 1
        slot, mended = slot_of(schema, mapping), Map(mapping.at)
        for key, item in mapping.items():
            maker = next((guess for guess in own if guess.keys and key in guess.keys), None)
            spot = mapping.spots[key]
            mended.put(key, *self.mend(item, slot.under(key), spot, quoted(key), maker.inner if maker else found))
            if maker and maker.keys:
                maker.mended[key] = _less_inherited(mended[key], item, maker.keys[key])
        found += own
        return mended

    def _change(self, mapping: Map, schema: Schema, own: list[Guess]) -> Map | None:
        """The mapping after the first rule that makes it better. None if there is none."""
        slot = slot_of(schema, mapping)
        unknown = slot.unknown_keys(mapping)
        if not slot.names or len(unknown) > _MOST_KEYS:
            return None
        advised = {place for guess in own for place in guess.covers}
        open_keys = [key for key in unknown if mapping.key_place(key) not in advised]
        for rule in _rules(slot, mapping, open_keys):
            assert isinstance(rule.guess, dict)
            match = Match(self.sorts, mapping.spots[next(iter(mapping))])
            keys = [] if rule.without in mapping else match.keys(rule.guess, mapping)
            wrong = keys if rule.says else [key for key in keys if key in open_keys]
            if not wrong or mapping.key_place(wrong[0]) in advised or not match.can_fill(rule.ours, rule.note):
                continue
            match.spot = mapping.spots[wrong[0]]
            guess = _guess_at(mapping, keys, wrong[0], slot, rule._replace(says=match.text(rule.says)))
            guess.notes, guess.is_sure = [match.text(rule.note)], rule.is_sure
            if rule.ours is None:
                guess.covers = _places_in(mapping, unknown if slot.lacks_verb else keys)
                if rule.without:  # the note also says what to write for the key that is missing
                    guess.covers |= {mapping.at}
                own.append(guess)
                return mapping
            ours = match.filled(rule.ours)[0]
            assert isinstance(ours, Map)
            changed = self._with(mapping, keys, ours, guess)
            may_stay = {*unknown} - {*keys, *ours} | match.carried
            if changed is not None and may_stay.issuperset(slot_of(schema, changed).unknown_keys(changed)):
                _join(guess, own)
                return changed
        return None

    def _with(self, mapping: Map, keys: list[str], ours: Map, guess: Guess) -> Map | None:
        """`ours` in place of the keys. None if it clashes with what the author wrote beside them."""
        assert isinstance(guess.old, Map)
        changed, guess.keys = mapping.without(*keys), Map(mapping.at)
        for key, item in ours.items():
            spot = ours.spots[key]
            guess.keys.put(key, item, spot)
            beside = changed.spots.get(key)
            if beside and beside[0] == guess.place.file and beside not in self.inherited:
                if (both := _merged(changed[key], item)) is None:
                    return None
                guess.old.put(key, changed[key], beside)
                guess.keys.put(key, both, spot)
            beneath, item = changed.get(key), guess.keys[key]
            if isinstance(beneath, Map) and isinstance(item, Map):
                item = _merged_keys(beneath, item)
            changed.put(key, item, spot)
        return changed


def _rules(slot: Slot, mapping: Map, unknown: list[str]) -> Iterator[Rule]:
    if not mapping:
        return
    phrases = [rule for place in slot.places for rule in phrases_at(place) if isinstance(rule.guess, dict)]
    # A key that is there, only misspelt, is not missing.
    phrases = [
        rule
        for rule in phrases
        if not rule.without or not any(closest(key, [rule.without]) for key in unknown if key not in str(rule.guess))
    ]
    yield from (rule for rule in phrases if rule.ours is not None and (unknown or rule.says))
    yield from (rule for rule in phrases if rule.ours is None and (unknown or rule.says))
    if not unknown:
        return
    for key in unknown if slot.lacks_verb else ():
        # The word's other keys could be taken for guesses at a verb, so one that is plainly mistyped comes first.
        yield from (
            Rule({key: "$any"}, {verb: "$any"}) for verb in get_close_matches(key, slot.schema["x-verbs"], 1, 0.85)
        )
    yield from (rule for place in slot.places for rule in renamings_at(place))
    free = slot.schema.get("x-verbs") or [key for key in slot.fields if key not in mapping]
    for key in unknown:
        only_lacks_verb = slot.lacks_verb and key in keys_of(slot.names[-1])
        if key.isidentifier() and not only_lacks_verb and (likely := closest(key, free)):
            yield Rule({key: "$any"}, {likely: "$any"})
    if {"step", "flow"} & {*slot.names}:
        verb = slot.names[-1].partition(".")[2]
        for key in islice((key for key in unknown if key in verbs_of("step") and verb), 1):
            yield Rule({key: "$any"}, note=f"`{verb}` and `{key}` are two steps. Start each with its own `- `.")
        if list(mapping) == ["who"]:
            yield Rule({"who": "$any"}, note="It belongs to the step above: put a space in place of its `-`.")


def _guess_at(mapping: Map, keys: list[str], wrong: str, slot: Slot, rule: Rule) -> Guess:
    old, place = mapping.without(*(mapping.keys() - keys)), key_place(mapping.spots[wrong])
    if wrong in slot.fields or (rule.says and wrong in slot.schema.get("x-verbs", ())):
        return Guess(
            "missing-key" if rule.without and rule.without in str(rule.ours) else "wrong-type", place, rule.says, old
        )
    if slot.lacks_verb:
        return Guess("unknown-word", place, f"{quoted(wrong)} does not start {expected(slot.schema)}", old)
    return Guess("unknown-key", place, f"{quoted(wrong)} is not a key here", old)


def _less_inherited(mended: Value, overlaid: Value, own: Value) -> Value:
    """A fix shows only what its reader has to write."""
    if isinstance(mended, Map) and isinstance(overlaid, Map) and isinstance(own, Map):
        return mended.without(*(overlaid.keys() - own.keys()))
    return mended


def _places_in(mapping: Map, keys: list[str]) -> frozenset[Place]:
    parts = walk(mapping.without(*(mapping.keys() - keys)))
    spots = (spot for _, part in parts if isinstance(part, Map) for spot in part.spots.values())
    return frozenset(place(spot) for spot in spots for place in (key_place, value_place))


def _join(guess: Guess, own: list[Guess]) -> None:
    """A change to what an earlier one made is part of that one, so that the author is told only where both lead."""
    for earlier in [
        one for one in own if one.keys and isinstance(guess.old, Map) and one.keys.keys() & guess.old.keys()
    ]:
        assert isinstance(earlier.old, Map) and isinstance(guess.old, Map) and earlier.keys and guess.keys
        own.remove(earlier)
        guess.keys = _merged_keys(earlier.keys.without(*guess.old), guess.keys)
        guess.old = _merged_keys(earlier.old, guess.old.without(*earlier.keys))
        guess.code, guess.place, guess.message = earlier.code, earlier.place, earlier.message
        guess.notes, guess.is_sure = earlier.notes + guess.notes, earlier.is_sure and guess.is_sure
    own.append(guess)


def _merged_keys(first: Map, second: Map) -> Map:
    both = first.without()
    for key, item in second.items():
        both.put(key, item, second.spots[key])
    return both


def _merged(first: Value, second: Value) -> Value:
    """Two lists as one, or two mappings that share no key."""
    if isinstance(first, Map) and isinstance(second, Map) and first.keys().isdisjoint(second):
        return _merged_keys(first, second)
    if isinstance(first, Seq) and isinstance(second, Seq):
        both = Seq(first.at)
        for item, spot in zip([*first, *second], [*first.spots, *second.spots], strict=True):
            both.put(item, spot)
        return both
    return None
