"""Steps that change a piece for good."""

from collections.abc import Mapping

from rulewright.english.clauses import Clause, Remark, Statement
from rulewright.english.nouns import Referent
from rulewright.english.wording import indefinite, series
from rulewright.language.core.facts import Access, Facts, Signal
from rulewright.language.core.families import AMOUNT, STEP, Amount
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import keyed, listed
from rulewright.language.core.reports import Report
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Loop, Selector
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import COUNTABLE, Stat, piece_stat
from rulewright.language.words.board_steps import CLASS
from rulewright.language.words.effects import PIECES, OnSomeone
from rulewright.machine.core import layout, state
from rulewright.machine.model.loadouts import PieceClass
from rulewright.machine.nodes import control, effects, growth
from rulewright.packs.tree import Map

_GROWING = piece_stat(*COUNTABLE, "span")


@STEP.word
class Grow(OnSomeone):
    """Raises stats for good. A pool's maximum rises, and what is in it rises as much. A span's rolls get a bonus."""

    verb = "grow"
    example = "{grow: {life: 3}, who: target}"

    grow: Mapping[str, Amount] = part(keyed(AMOUNT, "stat"), "How much each stat rises.")
    stats: tuple[Stat, ...]

    def complete(self, data: Map, scope: Scope) -> None:
        entries = RawValue(data, "grow", data["grow"]).entries()
        self.stats = tuple(_GROWING.read(entry.raw_key(), scope) for entry in entries)
        self.settle_who(scope)

    def facts(self) -> Facts:
        gains = (Signal("gains", stat.id) for stat in self.stats if stat.is_ not in ("pool", "span"))
        changes = self.changing(*(Access("stat", stat.id, change="up") for stat in self.stats), emits=gains)
        return Facts.sum([changes, Facts(grows=tuple(stat.id for stat in self.stats))])

    def lower(self, to: Lowering) -> state.Step:
        def grow(who: int, stat: Stat, amount: Amount) -> state.Step:
            lowered = to.stats[stat.id]
            if stat.is_ not in ("pool", "span"):
                told = amount.lower_told(to)
                return effects.Change(to.world, effects.GAIN, lowered, told, who, False, 0, to.source, layout.NOTHING)
            name = f"{'maximum ' * (stat.is_ == 'pool')}{stat.heading}"
            report = Report(
                "grew", ("holder", "number"), lambda piece, more: f"{piece} grows by {more} {name}.", stat.id
            )
            return growth.Grow(who, lowered, amount.lower(to), to.report(report))

        reads = Facts.sum(amount.all_facts() for amount in self.grow.values())
        together = control.AllAtOnce if to.interference.is_read(self.facts(), reads) else control.sequence
        changes = list(zip(self.stats, self.grow.values(), strict=True))
        return self.each(to, lambda who: together([grow(who, *change) for change in changes]))

    def describe(self, voice: Voice) -> list[Statement]:
        def clause(who: Referent, stat: Stat, amount: Amount) -> Clause:
            name = voice.unit(stat.id).plural
            what = {"pool": f"current and maximum {name}", "span": f"{name} rolls"}.get(stat.is_, name)
            is_one_of_many = self.who.sole is None and len(self.stats) == 1
            whose = f"the {what} of {who}" if is_one_of_many else f"{who.possessive} {what}"
            return Clause(None, "raise", f"{whose} by {amount.describe(voice)}", "stat")

        changes = list(zip(self.stats, self.grow.values(), strict=False))
        return self.tell(voice, lambda who: [clause(who, *change) for change in changes])


class ChangingClass(OnSomeone):
    read_last = ("keep",)

    keep: tuple[Stat, ...] = part(
        listed(_GROWING), "Stats whose gains, losses and growth are carried over to the new class.", ()
    )

    def class_facts(self, gives: tuple[Ref, ...]) -> Facts:
        writes = (Access("class"), Access("abilities"), Access("stat"), Access("status"))
        return self.changing(*(write._replace(change="set") for write in writes), gives=gives)

    def lower_change(self, to: Lowering, successors: list[PieceClass | None]) -> state.Step:
        stats = list(dict.fromkeys(self.keep))
        kept, spans = [to.stats[one.id] for one in stats], [to.stats[one.id] for one in stats if one.is_ == "span"]
        return self.each(to, lambda who: growth.Promote(to.world, who, successors, kept, spans))

    def describe_kept(self, voice: Voice, changed: str) -> list[Statement]:
        same = [one for one in self.keep if one.is_ != "pool" and one.id not in voice.usage.class_stats]
        added = [one for one in self.keep if one not in same]
        added.sort(key=lambda one: one.is_ == "pool")  # or `maximum` could cover the rest
        stats = f"{changed} takes the stats on its new card"
        if added:
            names = series(f"{'maximum ' * (one.is_ == 'pool')}{voice.unit(one.id).plural}" for one in added)
            stats += f", plus every change so far to its {names}, including the latest"
        if same:
            stats += f"{'. It' if added else ', but'} keeps its {series(voice.unit(one.id).plural for one in same)}"
        return [Remark(stats, follows=True)] if self.keep else []


@STEP.word
class Become(ChangingClass):
    """Turns a piece into another class. Each pool stays as far from full as it was; a vital one keeps at least 1."""

    verb = "become"
    example = "{become: golem, who: target}"

    become: Ref = part(CLASS, "The new class.")

    def facts(self) -> Facts:
        return self.class_facts((self.become,))

    def lower(self, to: Lowering) -> state.Step:
        return self.lower_change(to, [to.classes[self.become.id]] * len(to.classes))

    def describe(self, voice: Voice) -> list[Statement]:
        becomes = self.tell(voice, lambda who: [Clause(who, "become", indefinite(voice.link(self.become)))])
        return becomes + self.describe_kept(voice, "it")


@STEP.word
class Promote(ChangingClass):
    """As `become`, with the class that each piece's own `promotes_to` names. A piece with none stays as it is."""

    verb = "promote"
    example = "{promote: target, keep: [armour]}"

    who: Selector = part(PIECES, "The pieces.", key="promote")

    def facts(self) -> Facts:
        return Facts.sum([self.class_facts(()), Facts(reads=(Access("class", whose=self.who.member),))])

    def lower(self, to: Lowering) -> state.Step:
        return self.lower_change(to, [to.classes.get(to.promotions.get(name, "")) for name in to.in_play["piece"]])

    def describe(self, voice: Voice) -> list[Statement]:
        promoted = self.tell(voice, lambda who: [Clause(who, "be", "promoted, if its card names a promotion")])
        return promoted + self.describe_kept(voice, "if so, it")


@STEP.word
class Convert(OnSomeone):
    """Pieces join your team, where they stand and as they are. Each keeps its name."""

    verb = "convert"
    example = "{convert: target}"

    who: Selector = part(PIECES, "The pieces.", key="convert")
    you: Variable

    def complete(self, data: Map, scope: Scope) -> None:
        self.you = scope.given("you", "team", self.at)

    def facts(self) -> Facts:
        return self.changing(Access("cell", change="set"))

    def lower(self, to: Lowering) -> state.Step:
        told = Report(
            "convert", ("team", "holder", "cell"), lambda team, who, cell: f"{team} takes over {who} on {cell}."
        )
        report = to.report(told)
        loop = Loop(Facts(), None, False)  # no piece's change bears on another's
        return self.who.lower_each(to, loop, lambda who: growth.Convert(to.world, who, to.held[self.you], report))

    def describe(self, voice: Voice) -> list[Statement]:
        return self.tell(
            voice, lambda who: [Clause(who, "become", voice.the(self.you).possessive.replace("your", "yours"))]
        )
