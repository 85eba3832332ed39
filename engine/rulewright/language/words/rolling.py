"""What every roll shares: which dice, how many, and which faces are counted or rolled again."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Self, cast

from rulewright.english.clauses import Remark
from rulewright.english.marks import NEW_TOPIC, visible
from rulewright.english.nouns import Noun
from rulewright.english.quantities import Quantity
from rulewright.english.wording import plural_of, rolled, series, spoken
from rulewright.language.core.facts import Facts
from rulewright.language.core.families import AMOUNT, Amount, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Span, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import DICE, MOST_FACES, SPAN, Reader, by_type, expects, read_dice
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.dice import BLANK, MISSES, Die
from rulewright.language.words.paths import StatOf, read_stat
from rulewright.machine.core import layout, scoring, state
from rulewright.machine.nodes import amounts, lookups, pools
from rulewright.packs import literals
from rulewright.packs.problems import quoted, suggest
from rulewright.packs.tree import Map

NO_MISSES = ("a roll that is added up has no misses", "Add `counting`, or name the faces, as in `reroll: 1`.")
ROLLS_DICE_OF = "dice"
"""The word of a mention of a stat whose dice are looked at one by one."""


class Bounds(Node):
    """The faces whose numbers are within limits."""

    at_least: Amount | None = part(AMOUNT, "The lowest number.", None)
    at_most: Amount | None = part(AMOUNT, "The highest number.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if not data:
            scope.fail("missing-key", self.at, "this says nothing of the faces", "Give `at_least` or `at_most`.")


Faces = str | Span | Bounds
"""Some faces of a die: those with a symbol, or with certain numbers."""
_BOUNDS = nested(Bounds, "faces")


def _read_faces(raw: RawValue, scope: Scope) -> Faces:
    if isinstance(raw.value, Map):
        return _BOUNDS.read(raw, without_dice(scope))
    value = scope.substituted(raw)
    if (number := literals.whole(value.value)) is not None:
        return Span(number, number)
    return SPAN.read(raw, scope) if literals.low_to_high(value.value) else value.text


FACES = Reader(
    by_type("object", _BOUNDS.schema, expects("a symbol, a number or a range", ["string", "number"])), _read_faces
)


def _read_source(raw: RawValue, scope: Scope) -> Span | Die | StatOf:
    if raw.text.partition(".")[0] in scope.names and raw.text not in scope.catalogue.ids("die"):
        return read_stat(raw, scope, "span", "die")
    value, own = scope.substituted(raw), scope.catalogue.ids("die")
    if value.text in own or (own and value.text.isidentifier() and not literals.dice(value.value)):
        return scope.definition(raw, "die", Die)
    return read_dice(raw, scope, counted_apart=isinstance(raw.holder, Map) and "dice" in raw.holder)


SOURCE = Reader(DICE.schema, _read_source)


def _numbered_die(span: Span) -> scoring.Die:
    first = 1 if span.is_die else span.low
    return scoring.Die(layout.NOTHING, list(range(first, first + span.faces)), {})


def pool_of(name: str, written: literals.Dice) -> pools.Pool:
    """For dice that their notation describes in full."""
    die = _numbered_die(Span.of(written))
    worths = pools.FixedFaces([written.score(number) for number in die.numbers])
    dice = amounts.Constant(written.number)
    return pools.Pool(name, die, dice, [worths], [""], None, False, written.explodes, written.keep)


class Rolling(Node):
    """What a roll and a test share."""

    read_last: tuple[str, ...] = ("dice", "reroll", "counting")

    dice: Amount | None = part(AMOUNT, "How many of the die to roll. Less than 1 rolls none, and comes to 0.", None)
    reroll: Faces | None = part(
        FACES, "The faces on which a die is rolled once more, written as for `counting`; or `misses`.", None
    )
    named: str

    @property
    def source(self) -> Span | Die | StatOf:
        raise NotImplementedError

    @property
    def tallies(self) -> Mapping[str, Faces]:
        """The faces that are counted, under the key that gives them."""
        raise NotImplementedError

    @property
    def is_span_stat(self) -> bool:
        return isinstance(self.source, StatOf) and all(stat.is_ == "span" for stat in self.source.candidates)

    @property
    def is_pool(self) -> bool:
        """Whether its dice are looked at one by one."""
        is_plain = self.is_span_stat or (isinstance(self.source, Span) and not self.source.notation)
        return not is_plain or bool(self.tallies) or self.dice is not None or self.reroll is not None

    def roll_facts(self) -> Facts:
        source = self.source
        if isinstance(source, Span) and source.is_die and self.is_pool:
            # The text says in words what is done with the dice, which leaves the book only the die to explain
            source = Span.of(literals.Dice(1, source.faces, explodes=self._written.explodes))
        return Facts(rolls=(source if isinstance(source, Span) else None,))

    def check_dice(self, data: Map, scope: Scope) -> None:
        source = self.source
        if isinstance(source, StatOf) and self.is_pool:
            for stat in source.candidates:  # `checks/stat_dice.py` tests each piece's dice, once all are read
                scope.mention(stat.ref, source.at, ROLLS_DICE_OF)
            return
        if isinstance(source, Span) and self.is_pool and (fault := self.span_fault(source)):
            code, key, message, fix = fault
            scope.fail(code, data.key_place(key), message, fix)
        if isinstance(source, Die) and source.symbols and not self.tallies:
            fix = f"Say which to count, as in `counting: {source.symbols[0]}`."
            scope.fail("missing-key", self.at, f"{quoted(source.id)} has symbols, which cannot be added up", fix)
        for key, faces in self.tallies.items():
            self._check_faces(faces, RawValue(data, key if key in data else "as", ""), scope)
        if self.reroll == MISSES and not self.tallies and not self._written.target:
            scope.fail("misplaced", data.place("reroll"), *NO_MISSES)
        if self.reroll is not None and self.reroll != MISSES:
            self._check_faces(self.reroll, RawValue(data, "reroll", ""), scope)

    def span_fault(self, span: Span) -> tuple[str, str, str, str] | None:
        """Why these dice cannot be rolled as it says: a code, any key at fault, a message and a fix."""
        written = span.written
        if span.faces > MOST_FACES:
            message = f"a die that is counted, rerolled or rolled in numbers has at most {MOST_FACES} faces"
            return "out-of-range", "", message, "Use a smaller die."
        if self.dice is not None and written.number > 1:
            fix = f"Write `{written._replace(number=1)}`, since `dice` says how many."
            return "misplaced", "dice", f"{quoted(span)} already says how many dice", fix
        if self.tallies and (written.keep or written.bonus or written.target):
            fix = f"Write `{literals.Dice(written.number, written.faces, explodes=written.explodes)}`."
            return "misplaced", "", f"{quoted(span)} already says what the dice come to", fix
        return None

    def _check_faces(self, faces: Faces, raw: RawValue, scope: Scope) -> None:
        symbols = self.source.symbols if isinstance(self.source, Die) else []
        if symbols and faces not in (*symbols, BLANK):
            wrong = f"no symbol called {quoted(faces)}" if isinstance(faces, str) else "symbols, and no numbers"
            fix = suggest(str(faces), symbols) or f"Write one of {series(map(quoted, symbols), 'or')}."
            scope.fail("unknown-name", raw.at, f"this die has {wrong}", fix)
        if not symbols and isinstance(faces, str):
            fix = "Write a number, a range such as `5-6`, or `{at_least: AMOUNT}`."
            scope.fail("wrong-type", raw.at, f"this die has numbers, and no face called {quoted(faces)}", fix)
        if isinstance(faces, Span) and not any(faces.low <= number <= faces.high for number in self._numbers):
            scope.fail("out-of-range", raw.at, f"this die has no face {quoted(faces)}", "Name one that it has.")

    @property
    def _written(self) -> literals.Dice:
        return self.source.written if isinstance(self.source, Span) else literals.Dice(1, 0)

    @property
    def _numbers(self) -> list[int]:
        assert not isinstance(self.source, StatOf)
        return self.source.numbers if isinstance(self.source, Die) else _numbered_die(self.source).numbers

    def _lower_faces(self, faces: Faces, to: Lowering) -> pools.FaceWorths:
        if isinstance(faces, Span):
            return pools.FixedFaces([int(faces.low <= number <= faces.high) for number in self._numbers])
        if isinstance(faces, Bounds):
            least = faces.at_least.lower(to) if faces.at_least else amounts.Constant(-layout.LARGEST)
            most = faces.at_most.lower(to) if faces.at_most else amounts.Constant(layout.LARGEST)
            return pools.FacesBetween(self._numbers, least, most)
        assert isinstance(self.source, Die)
        symbols = [face or (BLANK,) for face in self.source.faces if isinstance(face, tuple)]
        return pools.FixedFaces([face.count(faces) for face in symbols])

    def lower_pool(self, to: Lowering, labels: list[str]) -> pools.Pool:
        source, written, reroll = self.source, self._written, self.reroll
        assert not isinstance(source, StatOf)
        die = source.lower(to) if isinstance(source, Die) else _numbered_die(source)
        tallies = [self._lower_faces(faces, to) for faces in self.tallies.values()]
        return pools.Pool(
            self.named,
            die,
            self.dice.lower(to) if self.dice else amounts.Constant(written.number),
            tallies or [pools.FixedFaces([written.score(number) for number in die.numbers])],
            labels,
            None if reroll is None or reroll == MISSES else self._lower_faces(reroll, to),
            reroll == MISSES,
            written.explodes,
            written.keep,
        )

    def lower_variants(self, source: StatOf, to: Lowering) -> tuple[state.Amount, list[Self]]:
        """This roll with each of the dice that the stat may hold, and an amount that gives the place of the piece's."""
        values, piece = to.rolled[source.stat_id(to)], to.held[source.owner]
        is_span = any(isinstance(value, Span) for value in values.values())
        held = [values.get(name) for name in to.in_play["piece" if is_span else "die"]]
        distinct = list(dict.fromkeys(filter(None, held)))
        places = [distinct.index(value) if value else layout.NOTHING for value in held]
        variants = [copy(self) for _ in distinct]
        for variant, value in zip(variants, distinct, strict=True):
            variant.settle(value if isinstance(value, Span) else cast(Die, to.catalogue.read(value)))
        if is_span:
            return lookups.PieceKey(to.world, piece, places), variants
        return amounts.Selected(source.lower(to), [amounts.Constant(place) for place in places]), variants

    def settle(self, source: Span | Die) -> None:
        """On a copy: put these dice in place of the stat."""
        setattr(self, next(key for key, value in vars(self).items() if value is self.source), source)

    def _lower_for(self, stat: StatOf, to: Lowering, told: bool) -> state.Amount:
        """One of the variants."""
        if not isinstance(self.source, Span):
            return self.lower_roll(to, told)
        low = self.source.low - self._written.bonus
        return pools.SpanPool(to.held[stat.owner], to.stats[stat.stat_id(to)], self.lower_pool(to, [""]), low, told)

    def lower_roll(self, to: Lowering, told: bool) -> state.Amount:
        source = self.source
        if self.is_pool and isinstance(source, StatOf):
            which, variants = self.lower_variants(source, to)
            return amounts.Selected(which, [one._lower_for(source, to, told) for one in variants])
        if self.is_pool:
            roll = pools.PoolRoll(
                self.lower_pool(to, [self._symbol and plural_of(spoken(self._symbol))]), self._written.bonus
            )
            return amounts.Told(roll, "") if told else roll
        if isinstance(source, Span):
            return amounts.Roll(self.named, source.low, source.high, source.dice, told)
        assert isinstance(source, StatOf)
        name, piece = source.stat_id(to), to.held[source.owner]
        plain = amounts.StatRoll(self.named, piece, to.stats[name], name in to.summed_stats, told)
        if not (notations := to.notations.get(name)):
            return plain
        each, lows = [pool_of(self.named, one) for one in notations], [Span.of(one).low for one in notations]
        return pools.StatPool(piece, to.stats[name], plain, each, lows, told)

    def describe_handful(self, voice: Voice) -> str:
        """What is picked up and rolled."""
        source, written = self.source, self._written
        count = self.dice.describe(voice) if self.dice else Quantity(str(written.number), is_figure=True)
        if isinstance(source, StatOf):
            own = str(source.describe(voice))
            is_named = visible(own).lower().endswith((" die", " dice"))
            if self.dice is None:
                return own + " die" * (not is_named and not self.is_span_stat)
            return (
                f"{count} of {own}{' dice' * (not is_named)}"
                if count.is_figure
                else (f"as many of {own}{' dice' * (not is_named)} as {count.grouped}")
            )
        if isinstance(source, Die):
            link, is_named = voice.link(source.ref), source.name.lower().rpartition(" ")[2] in ("die", "dice")
            plural = voice.link(source.ref, plural_of(source.name)) if source.name.lower().endswith(" die") else link
            return so_many(count, Noun(link, plural) if is_named else Noun(f"{link} die", f"{link} dice"))
        die = f"d{source.faces}" if source.is_die else f"roll of {source}"
        if source.is_die and count.is_simple and count.head.isdigit():
            die = f"{count.head * (count.head != '1')}{die}"
            return die + "!" * written.explodes
        if not source.is_die:
            return so_many(count, Noun(die, f"rolls of {source}"))
        die += "!" * written.explodes
        return so_many(count, Noun(die, f"{die} dice" if written.explodes else f"{die}s"))

    def describe_rerolls(self, voice: Voice) -> str:
        if self.reroll is None:
            return ""
        which = "does not count" if self.reroll == MISSES else f"shows {_describe_faces(self.reroll, voice)}"
        return f"rerolling once each die that {which}"

    def describe_rolling(self, voice: Voice) -> str:
        if self.is_pool:
            return ", ".join(filter(None, [f"roll {self.describe_handful(voice)}", self.describe_rerolls(voice)]))
        return f"roll {self.source.describe(voice) if isinstance(self.source, StatOf) else rolled(self.source)}"

    def describe_counting(self, voice: Voice, results: Sequence[Variable]) -> Remark | None:
        """`roll ... and count the stars`, after which the text knows each count by its symbol. None if what is counted
        is no symbol, or has been counted before."""
        symbols = [spoken(faces) for faces in self.tallies.values() if isinstance(faces, str) and faces != BLANK]
        counts = [Quantity(f"the number of {plural_of(symbol)}", each=symbol) for symbol in symbols]
        if len(set(symbols)) < len(results) or any(count in voice.numbers.values() for count in counts):
            return None
        voice.numbers.update(zip(results, counts, strict=True))
        return Remark(f"{self.describe_rolling(voice)}, and count the {series(map(plural_of, symbols))}")

    def describe_measure(self, voice: Voice) -> str:
        """What is read off the dice; nothing if it is their total."""
        counted = (describe_count(faces, voice) for faces in self.tallies.values())
        return next(counted, describe_notation(self._written))

    def describe_outcome(self, voice: Voice) -> str:
        """What a pool comes to, with its bonus."""
        whole = "the result" if self.is_span_stat else "the total"
        return (self.describe_measure(voice) or whole) + self.describe_bonus()

    def describe_bonus(self) -> str:
        bonus = self._written.bonus
        return f" {'plus' if bonus > 0 else 'minus'} {abs(bonus)}" if bonus else ""

    def describe_result(self, voice: Voice) -> Quantity:
        if isinstance(self.source, StatOf) and not self.is_pool:
            return Quantity(f"a roll of {self.source.describe(voice)}")
        if not self.is_pool:
            return Quantity(str(self.source), is_figure=True)
        head = " in ".join(filter(None, [self.describe_measure(voice), f"a roll of {self.describe_handful(voice)}"]))
        each = f"{spoken(self._symbol)} in a roll of {self.describe_handful(voice)}" if self._symbol else ""
        if head.startswith(counted := "the number of dice that show ") and not self.describe_bonus():
            each = f"die that shows {head.removeprefix(counted)}"
        each += NEW_TOPIC * bool(each)  # or `it` would be the die
        return Quantity(head, terms=self.describe_bonus(), note=self.describe_rerolls(voice), each=each)

    @property
    def _symbol(self) -> str:
        """The one that it counts, if any."""
        return next((faces for faces in self.tallies.values() if isinstance(faces, str) and faces != BLANK), "")


def so_many(count: Quantity, dice: Noun) -> str:
    return count.of(dice) if count.is_figure or count.each else f"as many {dice.plural} as {count.grouped}"


def describe_notation(written: literals.Dice) -> str:
    """What is read off dice that are kept or counted."""
    kept, end = abs(written.keep), "highest" if written.keep > 0 else "lowest"
    if written.target:
        return f"the number of dice that show at {'least' if written.target > 0 else 'most'} {abs(written.target)}"
    return f"the total of the {end} {kept} dice" if kept > 1 else f"the {end} die" * kept


def _describe_faces(faces: Faces, voice: Voice) -> str:
    if isinstance(faces, str):
        return "nothing" if faces == BLANK else spoken(faces)
    if isinstance(faces, Span):
        return str(faces)
    limits = (("at least", faces.at_least), ("at most", faces.at_most))
    return " and ".join(f"{side} {limit.describe(voice).grouped}" for side, limit in limits if limit)


def describe_count(faces: Faces, voice: Voice) -> str:
    if isinstance(faces, str) and faces != BLANK:
        return f"the number of {plural_of(spoken(faces))}"
    return f"the number of dice that show {_describe_faces(faces, voice)}"


class RollingForOne(Rolling):
    """A roll that comes to one number."""

    counting: Faces | None = part(
        FACES,
        "Count these, and do not add the dice up: a symbol, a number, a range, or limits such as `{at_least: 4}`.",
        None,
    )

    @property
    def tallies(self) -> Mapping[str, Faces]:
        return {} if self.counting is None else {"counting": self.counting}
