"""A rule that counts or rerolls a stat's dice must suit whatever dice a piece has there."""

from collections.abc import Iterator

from rulewright.english.wording import series
from rulewright.language.core.names import Ref, Span
from rulewright.language.rules import Rules
from rulewright.language.vocabulary.dice import BLANK, MISSES, Die
from rulewright.language.words.paths import StatOf
from rulewright.language.words.rolling import NO_MISSES, Rolling
from rulewright.language.words.rolls import RollAndCount
from rulewright.packs.problems import Problems, quoted, suggest

Fault = tuple[str, str, str]
"""A code, a message and a fix."""


def check_stat_dice(rules: Rules, problems: Problems) -> None:
    for user in rules.stat_rollers:
        for roll in rules[user].find(Rolling):
            for stat in roll.source.candidates if isinstance(roll.source, StatOf) and roll.is_pool else ():
                faults = (_span_faults if stat.is_ == "span" else _die_faults)(roll, stat.id, rules)
                if fault := next(faults, None):
                    problems.error(fault[0], roll.at, *fault[1:])


def _symbols_named(roll: Rolling) -> list[str | None]:
    """For each lot of faces that it speaks of: its symbol, or None for numbers."""
    named = [*roll.tallies.values(), *([] if roll.reroll in (None, MISSES) else [roll.reroll])]
    return [faces if isinstance(faces, str) else None for faces in named]


def _misses_fault(roll: Rolling) -> Iterator[Fault]:
    if roll.reroll == MISSES and not roll.tallies:
        yield "misplaced", *NO_MISSES


def _span_faults(roll: Rolling, stat: str, rules: Rules) -> Iterator[Fault]:
    for symbol in filter(None, _symbols_named(roll)):
        message = f"{quoted(stat)} is a span, and has no face called {quoted(symbol)}"
        yield "wrong-type", message, "For dice with symbols, make the stat `is: die`."
    for piece, span in rules.rolled_values[stat].items():
        assert isinstance(span, Span)
        if fault := roll.span_fault(span):
            yield fault[0], f"in the {quoted(stat)} of {quoted(piece)}, {fault[2]}", fault[3]
        if not span.written.target:
            yield from _misses_fault(roll)
    added = {card.id: card.stats[stat] for card in rules.pieces.values() if card.slot and stat in card.stats}
    for card, value in added.items():
        if isinstance(value, Span) and value.low != value.high:
            message = f"this looks at each die of {quoted(stat)}, so {quoted(card)} can add only a number to it"
            yield "wrong-type", message, f"Write one number in place of {quoted(value)}."
    if isinstance(roll, RollAndCount) and (added or _is_changed(stat, rules)):
        message = f"other rules add to a roll of {quoted(stat)}, and nothing says to which of these counts"
        yield "misplaced", message, "Take one count, with `let` and `counting`."


def _is_changed(stat: str, rules: Rules) -> bool:
    writes = (write for one in rules for write in one.all_facts().writes)
    is_grown = any((write.part, write.id) == ("stat", stat) for write in writes)
    return is_grown or any(stat in standing.modify for _, standing in rules.standing)


def _die_faults(roll: Rolling, stat: str, rules: Rules) -> Iterator[Fault]:
    dice = [rules.of(Die)[value.id] for value in rules.rolled_values[stat].values() if isinstance(value, Ref)]
    named, symbols = _symbols_named(roll), list(dict.fromkeys(symbol for die in dice for symbol in die.symbols))
    for die in dice:
        which = f"{quoted(stat)} may be {quoted(die.id)}, which has"
        if die.symbols and (None in named or not roll.tallies):
            fix = f"Say which to count, as in `counting: {die.symbols[0]}`."
            yield "wrong-type", f"{which} symbols, and no numbers", fix
        if not die.symbols and any(named):
            yield "wrong-type", f"{which} numbers, and no symbols", "Name faces by number, or give the die symbols."
    for symbol in filter(None, named if dice else ()):
        if symbol not in (*symbols, BLANK):
            fix = suggest(symbol, symbols) or f"Write one of {series(map(quoted, symbols), 'or')}."
            yield "unknown-name", f"no die of {quoted(stat)} has a symbol called {quoted(symbol)}", fix
    yield from _misses_fault(roll)
