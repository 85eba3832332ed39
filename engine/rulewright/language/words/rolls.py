"""Words that roll dice."""

from collections.abc import Mapping, Sequence

from rulewright.english.clauses import Remark, Statement
from rulewright.english.nouns import Noun
from rulewright.english.quantities import Quantity
from rulewright.english.wording import plural_of, series, spoken
from rulewright.language.core.facts import Facts
from rulewright.language.core.families import AMOUNT, STEP, Amount, Step, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Span, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import DICE, MOST_FACES, NAME, SPAN, Reader, by_type, expects, keyed, read_dice
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.dice import BLANK, MISSES, Die
from rulewright.language.words.paths import StatOf, read_stat
from rulewright.machine.core import layout, scoring, state
from rulewright.machine.nodes import amounts, pools
from rulewright.packs import literals
from rulewright.packs.problems import quoted, suggest
from rulewright.packs.tree import Map

MOST_TALLIES = 8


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
        return read_stat(raw, scope, "span")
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
    def is_pool(self) -> bool:
        """Whether its dice are looked at one by one."""
        is_plain = isinstance(self.source, StatOf) or (isinstance(self.source, Span) and not self.source.notation)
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
            fix = "Write the die here, and keep the number of dice in a stat: `roll: d6` with `dice: self.STAT`."
            scope.fail("misplaced", self.at, "a piece's span says in full what is rolled", fix)
        if isinstance(source, Span) and self.is_pool:
            self._check_span(source, data, scope)
        if isinstance(source, Die) and source.symbols and not self.tallies:
            fix = f"Say which to count, as in `counting: {source.symbols[0]}`."
            scope.fail("missing-key", self.at, f"{quoted(source.id)} has symbols, which cannot be added up", fix)
        for key, faces in self.tallies.items():
            self._check_faces(faces, RawValue(data, key if key in data else "as", ""), scope)
        if self.reroll == MISSES and not self.tallies and not self._written.target:
            fix = "Add `counting`, or name the faces, as in `reroll: 1`."
            scope.fail("misplaced", data.place("reroll"), "a roll that is added up has no misses", fix)
        if self.reroll is not None and self.reroll != MISSES:
            self._check_faces(self.reroll, RawValue(data, "reroll", ""), scope)

    def _check_span(self, span: Span, data: Map, scope: Scope) -> None:
        written = span.written
        if span.faces > MOST_FACES:
            message = f"a die that is counted, rerolled or rolled in numbers has at most {MOST_FACES} faces"
            scope.fail("out-of-range", self.at, message, "Use a smaller die.")
        if self.dice is not None and written.number > 1:
            fix = f"Write `{written._replace(number=1)}`, since `dice` says how many."
            scope.fail("misplaced", data.key_place("dice"), f"{quoted(span)} already says how many dice", fix)
        if self.tallies and (written.keep or written.bonus or written.target):
            fix = f"Write `{literals.Dice(written.number, written.faces, explodes=written.explodes)}`."
            scope.fail("misplaced", self.at, f"{quoted(span)} already says what the dice come to", fix)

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

    def _lower_faces(self, faces: Faces, to: Lowering) -> pools.Faces:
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

    def lower_roll(self, to: Lowering, told: bool) -> state.Amount:
        source = self.source
        if self.is_pool:
            roll = pools.PoolRoll(
                self.lower_pool(to, [self._symbol and plural_of(spoken(self._symbol))]), self._written.bonus
            )
            return amounts.Told(roll, "") if told else roll
        if isinstance(source, Span):
            return amounts.Roll(self.named, source.low, source.high, source.dice)
        assert isinstance(source, StatOf)
        name, piece = source.stat_id(to), to.held[source.owner]
        plain = amounts.StatRoll(self.named, piece, to.stats[name], name in to.summed_stats)
        if not (notations := to.notations.get(name)):
            return plain
        each, lows = [pool_of(self.named, one) for one in notations], [Span.of(one).low for one in notations]
        return pools.StatPool(piece, to.stats[name], plain, each, lows, told)

    def describe_handful(self, voice: Voice) -> str:
        """What is picked up and rolled."""
        source, written = self.source, self._written
        assert not isinstance(source, StatOf)
        count = self.dice.describe(voice) if self.dice else Quantity(str(written.number), is_figure=True)
        if isinstance(source, Die):
            link, is_named = voice.link(source.ref), source.name.lower().rpartition(" ")[2] in ("die", "dice")
            plural = voice.link(source.ref, f"{source.name[:-1]}ce") if source.name.lower().endswith(" die") else link
            return _so_many(count, Noun(link, plural) if is_named else Noun(f"{link} die", f"{link} dice"))
        die = f"d{source.faces}" if source.is_die else f"roll of {source}"
        if source.is_die and count.is_simple and count.head.isdigit():
            die = f"{count.head * (count.head != '1')}{die}"
            return die + "!" * written.explodes
        if not source.is_die:
            return _so_many(count, Noun(die, f"rolls of {source}"))
        die += "!" * written.explodes
        return _so_many(count, Noun(f"{die} die", f"{die} dice"))

    def describe_rerolls(self, voice: Voice) -> str:
        if self.reroll is None:
            return ""
        which = "does not count" if self.reroll == MISSES else f"shows {_describe_faces(self.reroll, voice)}"
        return f"rerolling once each die that {which}"

    def describe_rolling(self, voice: Voice) -> str:
        if self.is_pool:
            return ", ".join(filter(None, [f"roll {self.describe_handful(voice)}", self.describe_rerolls(voice)]))
        return f"roll {self.source.describe(voice) if isinstance(self.source, StatOf) else self.source}"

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
        counted = (_describe_count(faces, voice) for faces in self.tallies.values())
        return next(counted, describe_notation(self._written))

    def describe_bonus(self) -> str:
        bonus = self._written.bonus
        return f" {'plus' if bonus > 0 else 'minus'} {abs(bonus)}" if bonus else ""

    def describe_result(self, voice: Voice) -> Quantity:
        if isinstance(self.source, StatOf):
            return Quantity(f"a roll of {self.source.describe(voice)}")
        if not self.is_pool:
            return Quantity(str(self.source), is_figure=True)
        head = " in ".join(filter(None, [self.describe_measure(voice), f"a roll of {self.describe_handful(voice)}"]))
        each = f"{spoken(self._symbol)} in a roll of {self.describe_handful(voice)}" if self._symbol else ""
        return Quantity(head, terms=self.describe_bonus(), note=self.describe_rerolls(voice), each=each)

    @property
    def _symbol(self) -> str:
        """The one that it counts, if any."""
        return next((faces for faces in self.tallies.values() if isinstance(faces, str) and faces != BLANK), "")


def _so_many(count: Quantity, dice: Noun) -> str:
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


def _describe_count(faces: Faces, voice: Voice) -> str:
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


@AMOUNT.word
class Roll(RollingForOne, Amount):
    """What some dice come to, or a number from a range with each as likely as the next. Only a step may roll."""

    verb = "roll"
    example = "{roll: 2d6, named: damage}"

    roll: Span | Die | StatOf = part(
        SOURCE, "A range, dice such as d6, 2d6+1, 4d6kh3, d6! or 6d6>=5, one of the game's `dice`, or a piece's span."
    )
    named: str = part(NAME, "What the log and scenarios call this roll.")

    @property
    def source(self) -> Span | Die | StatOf:
        return self.roll

    def complete(self, data: Map, scope: Scope) -> None:
        if not scope.may_roll:
            message = "a cost, condition, choice or modifier cannot roll, since it is worked out many times"
            scope.fail("misplaced", self.at, message, "Roll in a step, and keep the result with `let`.")
        self.check_dice(data, scope)

    def facts(self) -> Facts:
        return self.roll_facts()

    def lower(self, to: Lowering) -> state.Amount:
        return self.lower_roll(to, told=False)

    def lower_told(self, to: Lowering) -> state.Amount:
        return self.lower_roll(to, told=True)

    def describe(self, voice: Voice) -> Quantity:
        return self.describe_result(voice)


@STEP.word
class RollAndCount(Rolling, Step):
    """Rolls dice once, counts them in several ways, and names each count for the steps that follow."""

    verb = "roll"
    example = "{roll: d6, dice: 4, named: volley, as: {hits: 4-6, criticals: 6}}"

    roll: Span | Die | StatOf = part(SOURCE, "Dice such as d6, 5d6 or d6!, or one of the game's `dice`.")
    named: str = part(NAME, "What the log and scenarios call this roll.")
    counts: Mapping[str, Faces] = part(
        Reader({**keyed(FACES).schema, "minProperties": 1}, keyed(FACES).read),
        "Each name, with what it counts: a symbol, a number, a range, or limits such as `{at_least: 4}`.",
        key="as",
    )

    @property
    def source(self) -> Span | Die | StatOf:
        return self.roll

    @property
    def tallies(self) -> Mapping[str, Faces]:
        return self.counts

    def complete(self, data: Map, scope: Scope) -> None:
        entries = RawValue(data, "as", data["as"]).entries()
        self.results = tuple(scope.declare(one.raw_key(), "number", "result", self) for one in entries)
        if len(entries) > MOST_TALLIES:
            scope.fail("too-large", data.place("as"), f"one roll is counted in at most {MOST_TALLIES} ways")
        self.check_dice(data, scope)

    def give_up(self, data: Map, scope: Scope) -> None:
        for entry in RawValue(data, "as", data["as"]).entries():
            scope.declare(entry.raw_key(), "unknown", "result")

    def facts(self) -> Facts:
        return self.roll_facts()

    def lower(self, to: Lowering) -> state.Step:
        pool = self.lower_pool(to, [spoken(name) for name in self.counts])
        return pools.PoolCounts(pool, [to.bind(result) for result in self.results])

    def describe(self, voice: Voice) -> list[Statement]:
        if counting := self.describe_counting(voice, self.results):
            return [counting]
        counts = [_describe_count(faces, voice) for faces in self.counts.values()]
        named = (f"{voice.letter_for(result)} be {count}" for result, count in zip(self.results, counts, strict=False))
        return [Remark(self.describe_rolling(voice)), Remark(f"let {series(named)}", follows=True)]
