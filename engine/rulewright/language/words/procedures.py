"""Procedures: steps that are written once, explained once in the book, and used by name."""

from collections.abc import Mapping
from functools import cached_property
from itertools import groupby, takewhile

from rulewright.english.clauses import Branch, Clause, Points, Remark, Statement, branch
from rulewright.english.layout import in_steps
from rulewright.english.marks import NEW_TOPIC, literal
from rulewright.english.nouns import YOU, Predicate, Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import indefinite, is_adjective, looks_plural, series, spoken, without_s
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import NO_FACTS, Facts, Signal
from rulewright.language.core.families import AMOUNT, NO_STEPS, STEP, STEPS, Amount, Step, Steps
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Type, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import (
    FLAG,
    NAME,
    RAW,
    TEXT,
    Reader,
    defined,
    keyed,
    listed,
    one_of,
    read_each,
    ref,
    tag,
)
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.control import Branching, Chance, If, Test
from rulewright.language.words.status_steps import check_held_by_piece
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, control
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

Argument = Variable | Amount | Ref | bool


class Input(Node):
    """Something that a procedure is given each time."""

    type: Type = part(one_of("piece", "cell", "number", "flag", "status", "term"), "What sort of thing it is.")
    name: str = part(TEXT, "What the book calls it.", "")
    default: RawValue | None = part(RAW, "For a number or flag: its value when none is given.", None)
    uses: Ref | None = part(ref("stat"), "For a piece: a pool that it must have.", None)
    tagged: str = part(tag("status"), "For a status: a tag that it must have.", "")
    kind: str = part(NAME, "For a term: the kind that it must be listed under.", "")
    variable: Variable
    fallback: Argument | None = None

    def declare(self, raw: RawValue, scope: Scope) -> None:
        entries, about = scope.catalogue.ids(self.type), None
        if self.type == "status":
            about = tuple(scope.catalogue.tags("status")[self.tagged] if self.tagged else entries)
        elif self.type == "term":
            about = tuple(name for name, entry in entries.items() if self.kind in ("", entry.kind))
        self.variable = scope.declare(raw, self.type, "input", about)
        if self.uses is not None:
            self.variable.pools.add(self.uses.id)
        if self.default is not None:
            if self.type not in ("number", "flag"):
                scope.fail("misplaced", self.default.at, "only a number or a flag can have a default", "Delete it.")
            self.fallback = self.read_argument(self.default, Scope(scope.catalogue, scope.owner, scope.data))

    def read_argument(self, raw: RawValue, scope: Scope) -> Argument:
        if self.type == "number":
            return AMOUNT.read(raw, scope)
        if isinstance(raw.value, Map):
            scope.fail("wrong-type", raw.at, f"{quoted(self.variable.name)} must be a {self.type}, given by name")
        if raw.text in scope.names or self.type in ("piece", "cell"):
            given = scope.variable(raw, self.type)
            if self.uses and self.uses.id not in given.pools and given.origin != "self":
                message = f"{quoted(given.name)} may be a piece that has no {quoted(self.uses.id)}"
                scope.fail("missing-pool", raw.at, message, f"Add `uses: {self.uses.id}` where it is chosen.")
            self._admit(given.about, raw, scope)
            given.is_given |= self.variable.is_given
            return given
        if self.type == "flag":
            return FLAG.read(raw, scope)
        is_this = raw.text == "this" and scope.owner.role == self.type
        named = scope.owner if is_this else scope.ref(raw, self.type)
        self._admit((named.id,), raw, scope)
        if self.variable.is_given:
            check_held_by_piece(named, raw.at, scope)
            scope.mention(named, raw.at, "give")
        return named

    def _admit(self, ids: object, raw: RawValue, scope: Scope) -> None:
        allowed = self.variable.about
        if isinstance(ids, tuple) and isinstance(allowed, tuple) and (strangers := set(ids) - set(allowed)):
            wanted = f"tagged {quoted(self.tagged)}" if self.tagged else f"listed under {quoted(self.kind)}"
            scope.fail("wrong-type", raw.at, f"this needs a {self.type} {wanted}, and {quoted(min(strangers))} is not")

    def lower(self, argument: Argument, to: Lowering) -> list[state.Step]:
        """Pass the argument in. Returns the steps, if any, that do it."""
        if isinstance(argument, Variable):
            if argument in to.known:
                to.known[self.variable] = to.known[argument]
            else:
                to.bind(self.variable, to.held[argument])
        elif isinstance(argument, Amount):
            amount = argument.lower(to)
            if not isinstance(amount, amounts.Constant):
                return [control.Store(to.bind(self.variable), amount)]
            to.known[self.variable] = amount.number
        else:
            to.known[self.variable] = argument.id if isinstance(argument, Ref) else argument
        return []

    def title(self, voice: Voice) -> str:
        """What the text calls it, less any article."""
        name = literal(self.name) or spoken(self.variable.name)
        return next((word.singular for word in (voice.piece, voice.cell) if word.singular.lower() == name), name)

    def describe_argument(self, voice: Voice, argument: Argument) -> str:
        if isinstance(argument, Amount):
            return str(argument.describe(voice))
        if isinstance(argument, Ref):
            return voice.link(argument)
        if isinstance(argument, bool):
            return f"{'' if argument else 'non-'}{self.title(voice)}"
        if argument.type == "flag":
            return f"{self.title(voice)} if the {voice.procedure} is {voice.flags[argument]}"
        return str(voice.the(argument))

    def introduce(self, voice: Voice) -> str:
        """Name it for the procedure's own text. Returns whatever a reader must be told of it first."""
        title, any_one = self.title(voice), indefinite(voice.procedure)
        if self.type == "flag":
            voice.flags[self.variable] = title
            if self.fallback:
                return f"{any_one} is {title} unless a rule says otherwise"
            return f"{any_one} is {title} only if a rule says so" if voice.first_game else ""
        if self.type == "number":
            voice.numbers[self.variable] = Quantity(f"the {title}")
            default = self.fallback.describe(voice) if isinstance(self.fallback, Amount) else None
            return f"the {title} is {default} unless a rule says otherwise" if default else ""
        voice.call(self.variable, f"{'that' if self.type == 'term' else 'the'} {title}")
        return f"every {voice.procedure} names {indefinite(title)}" if self.type == "term" else ""


_INPUT = nested(Input, "input")


def _read_input(raw: RawValue, scope: Scope) -> Input:
    scope.names[str(raw.key)] = Variable(str(raw.key), "unknown", "input")
    declared = _INPUT.read(raw, scope)
    del scope.names[str(raw.key)]
    declared.declare(raw.raw_key(), scope)
    return declared


def describe_outcome(outcome: str) -> Predicate:
    """`is blocked`, `is a success`, or `fails`."""
    word = spoken(outcome)
    if looks_plural(word) and " " not in word:
        return Predicate(without_s(word), "")
    return Predicate("be", word if is_adjective(word.split()[0]) else indefinite(word))


def _is_noun(outcome: str) -> bool:
    return describe_outcome(outcome).rest not in ("", spoken(outcome))


def _closing(steps: Steps) -> list[Step]:
    """The steps after which nothing is left to do but to `finish`."""
    *earlier, last = steps.all or (None,)
    tails = [last, *earlier[-1:]] if isinstance(last, Finish) and _has_else(steps) else [last]
    found: list[Step] = []
    for step in filter(None, tails):
        found += [step, *(_closing(step.then) + _closing(step.otherwise) if isinstance(step, Branching) else [])]
    return found


def _has_else(steps: Steps) -> bool:
    """Whether the last step is in effect the `otherwise` of the one before it."""
    before = steps.all[-2] if len(steps.all) > 1 and isinstance(steps.all[-1], Finish) else None
    if not isinstance(before, Branching) or before.otherwise.all:
        return False
    if isinstance(before, If) and before.if_.verdict is not None:
        return False
    return bool(before.then.all) and isinstance(before.then.all[-1], Finish)


class _FirstOf(Step):
    """The guards that a procedure ends with, and the outcome if it gets past them all."""

    guards: tuple[If, ...]
    otherwise: Steps

    def facts(self) -> Facts:
        return NO_FACTS

    def describe(self, voice: Voice) -> list[Statement]:
        voice.closing += [
            step for steps in (*(one.then for one in self.guards), self.otherwise) for step in _closing(steps)
        ]
        nothing = [Remark("nothing happens")]
        entries: list[list[Statement]] = []
        for guard in self.guards:
            tests, steps = guard.if_.describe_list(voice, "check whether"), guard.then.describe(voice) or nothing
            lead = "if so" if tests else guard.if_.describe_lead(voice)
            entries.append([*filter(None, [tests]), Branch(lead, steps)])
        entries += filter(None, [branch(f"otherwise{NEW_TOPIC}", self.otherwise.describe(voice))])
        return [Points("follow only the first of these that applies", entries)]


def _with_first_of(steps: Steps) -> Steps | None:
    """None unless they end with several guards."""
    end = len(steps.all) - (bool(steps.all) and steps.all[-1].is_finish)
    guards = [*takewhile(lambda step: isinstance(step, If) and step.is_guard, reversed(steps.all[:end]))]
    if len(guards) < 2:
        return None
    last = _FirstOf(steps.at, guards=tuple(reversed(guards)), otherwise=Steps(steps.at, all=steps.all[end:]))
    return Steps(steps.at, all=(*steps.all[: end - len(guards)], last))


class Procedure(Definition):
    """Steps with a name, inputs and outcomes. `self` and `you` are those of whatever runs it. It cannot run itself."""

    role = "procedure"

    inputs: Mapping[str, Input] = part(keyed(Reader(_INPUT.schema, _read_input)), "What it is given, by name.", {})
    outcomes: tuple[str, ...] = part(
        listed(NAME), "The ways in which it can `finish`. A status can wait for one, as `procedure.outcome`.", ()
    )
    performer: str = part(TEXT, "What rule text calls the piece that runs it.", "")
    do: Steps = part(STEPS, "What happens.")
    self_: Variable
    you: Variable
    size: int

    def open(self, scope: Scope) -> None:
        self.self_, self.you = scope.implicit("self", "piece", "self"), scope.implicit("you", "team", "you")

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        scope.outcomes = self.outcomes
        return scope

    def complete(self, data: Map, scope: Scope) -> None:
        self.size = scope.words[0]

    @property
    def target(self) -> Variable | None:
        """The piece that its outcomes happen to: its first piece input."""
        return next((one.variable for one in self.inputs.values() if one.type == "piece"), None)

    @cached_property
    def step_facts(self) -> Facts:
        return self.do.all_facts()

    @property
    def needs_self(self) -> bool:
        return self.self_ in self.do.variables()

    def describe(self, voice: Voice) -> list[Statement]:
        voice.procedure, voice.closing = literal(self.name), [*_closing(self.do)]
        if self.performer:
            voice.performer = Referent(f"the {literal(self.performer)}", "self")
        remarks = [Remark(text) for given in self.inputs.values() if (text := given.introduce(voice))]
        voice.names_outcomes = voice.usage.names_outcomes(self.ref)
        chained = _with_first_of(self.do)
        steps = (chained or self.do).describe(voice)
        names_last = voice.names_outcomes and not chained
        if names_last and _has_else(self.do):
            steps[-1] = Branch("otherwise", steps[-1:], follows=True)
        elif names_last and len(steps) > 1 and isinstance(self.do.all[-1], Finish) and isinstance(steps[-2], Clause):
            steps[-1] = Remark(f"the {voice.procedure} {describe_outcome(self.do.all[-1].finish).said(False)}", True)
        return [*remarks, *in_steps(steps)] or [Remark("nothing happens")]


_RAW_ARGUMENTS: Reader[RawValue] = Reader(keyed(AMOUNT).schema, RAW.read)


@STEP.word
class Run(Step):
    """Does a procedure, and then whatever its outcome calls for."""

    verb = "run"
    example = "{run: duel, with: {rival: target}, outcomes: {won: [{gain: {life: 5}}]}}"

    run: Procedure = part(defined("procedure", Procedure), "The procedure.")
    with_: RawValue | None = part(_RAW_ARGUMENTS, "Its inputs, by name.", None)
    outcomes: Mapping[str, Steps] = part(keyed(STEPS), "What happens after each outcome.", {})
    arguments: Mapping[str, Argument]
    self_: Variable | None
    you: Variable

    def complete(self, data: Map, scope: Scope) -> None:
        procedure = self.run
        scope.count_words(procedure.size, self.at)
        self.you = scope.given("you", "team", self.at)
        self.self_ = scope.names.get("self")
        if self.self_ is None and procedure.needs_self:
            message = f"{quoted(procedure.id)} uses `self`, and there is none here"
            scope.fail("unknown-name", self.at, message, "Give the procedure a piece as an input.")

        def read_argument(raw: RawValue) -> tuple[str, Argument]:
            if raw.key not in procedure.inputs:
                scope.unknown(raw.raw_key(), f"input of {quoted(procedure.id)}", procedure.inputs)
            return str(raw.key), procedure.inputs[str(raw.key)].read_argument(raw, scope)

        self.arguments = dict(read_each(self.with_.entries() if self.with_ else [], read_argument))
        for name, wanted in procedure.inputs.items():
            if name not in self.arguments and wanted.fallback is None:
                fix = f"Add `with: {{{name}: ...}}`."
                scope.fail("missing-key", self.at, f"{quoted(procedure.id)} needs the input {quoted(name)}", fix)
        for raw in RawValue(data, "outcomes", data["outcomes"]).entries() if self.outcomes else []:
            if raw.key not in procedure.outcomes:
                scope.unknown(raw.raw_key(), f"outcome of {quoted(procedure.id)}", procedure.outcomes)

    def facts(self) -> Facts:
        procedure = self.run
        names: dict[Variable, Variable | None] = {procedure.self_: self.self_, procedure.you: self.you}
        gives = [procedure.ref]
        for name, argument in self.arguments.items():
            wanted = procedure.inputs[name].variable
            if isinstance(argument, Variable):
                names[wanted] = argument
            elif isinstance(argument, Ref) and wanted.is_given:
                gives.append(argument)
        return Facts.sum([Facts(gives=tuple(gives)), procedure.step_facts.renamed(names)])

    def sure_steps(self) -> list[Steps]:
        return [self.run.do]

    def lower(self, to: Lowering) -> state.Step:
        procedure = self.run
        actor = to.bind(procedure.self_, to.held[self.self_]) if self.self_ else layout.NOTHING
        to.bind(procedure.you, to.held[self.you])
        steps: list[state.Step] = []
        for name, wanted in procedure.inputs.items():
            argument = self.arguments.get(name, wanted.fallback)
            assert argument is not None
            steps += wanted.lower(argument, to)
        target = to.held[procedure.target] if procedure.target else layout.NOTHING
        outer, to.outcomes = to.outcomes, procedure.outcomes
        body = procedure.do.lower(to)
        to.outcomes = outer
        after = []
        for outcome in procedure.outcomes:
            channels = (to.channel(procedure.id, outcome, role) for role in ("actor", "target"))
            told = control.Outcome(to.world, f"{procedure.id}.{outcome}", actor, target, *channels)
            after.append(control.sequence([told, self.outcomes.get(outcome, NO_STEPS).lower(to)]))
        return control.sequence([*steps, control.Call(body, after) if after else body])

    def describe(self, voice: Voice) -> list[Statement]:
        statements: list[Statement] = [self._describe_call(voice)]
        told = [(outcome, steps.describe(voice)) for outcome, steps in self.outcomes.items()]
        # An outcome that came after a list could be taken for part of it.
        told.sort(key=lambda one: len(one[1]) > 1 and not all(isinstance(step, Clause) for step in one[1]))
        for (is_noun, steps), alike in groupby(told, lambda one: (_is_noun(one[0]), one[1])):
            results = [describe_outcome(outcome) for outcome, _ in alike]
            said = series((result.rest if is_noun else result.said(plural=False) for result in results), "or")
            lead = f"on {said}" if is_noun else f"if the {literal(self.run.name)} {said}"
            statements += branch(lead, steps, follows=True)
        return statements

    def _describe_call(self, voice: Voice) -> Clause:
        """What is left to chance is made, by the acting piece or else by its first piece; the rest is carried out."""
        procedure = self.run
        is_made = bool(procedure.outcomes or procedure.find(Test) or procedure.find(Chance))
        is_made = is_made or (procedure.needs_self and bool(procedure.step_facts.rolls))
        hurt = {write.whose for write in procedure.step_facts.writes if write.change == "down"}
        maker, adjectives, objects, extras = None, [], list[str](), []
        for name, given in procedure.inputs.items():
            argument = self.arguments.get(name)
            if argument is None or (given.type == "flag" and argument == given.fallback):
                continue
            said, is_target = given.describe_argument(voice, argument), given.variable is procedure.target
            if given.type in ("flag", "term") and not isinstance(argument, Variable):
                adjectives.append(said)
            elif is_target and is_made and not procedure.needs_self and isinstance(argument, Variable):
                maker = voice.the(argument)
            elif is_target or (maker and not objects and (given.type == "status" or given.variable in hurt)):
                objects.append(f"{'against' if is_made else 'on'} {said}")
            else:
                extras.append(said if given.type == "flag" else f"with {said} as the {given.title(voice)}")
        if maker is None and procedure.needs_self and voice.you != YOU:
            maker = voice.performer  # a status addresses nobody, so it must say who acts
        name = " ".join([*adjectives, voice.link(procedure.ref)])
        rest = " ".join([indefinite(name) if is_made else name, *objects]) + "".join(f", {extra}" for extra in extras)
        rest += NEW_TOPIC * (is_made and not (maker or objects or extras))  # or `it` would be the thing made
        verb = "roll" if procedure.name.lower().rpartition(" ")[2] == "die" else "make"
        return Clause(maker, verb, rest) if is_made else Clause(None, "carry out", rest)


@STEP.word
class Finish(Step):
    """Ends a procedure with one of its outcomes."""

    verb = "finish"
    example = "{finish: won}"
    is_finish = True

    finish: str = part(NAME, "The outcome.")
    procedure: str

    def complete(self, data: Map, scope: Scope) -> None:
        self.procedure = scope.owner.id
        if scope.outcomes is None:
            scope.fail("misplaced", self.at, "only a procedure can `finish`", "Use `if` to skip steps.")
        if self.finish not in scope.outcomes:
            scope.unknown(RawValue(data, "finish", self.finish), "outcome", scope.outcomes)

    def facts(self) -> Facts:
        return Facts(emits=(Signal(self.procedure, self.finish),))

    def lower(self, to: Lowering) -> state.Step:
        return control.Finish(to.outcomes.index(self.finish) + 1)

    def describe(self, voice: Voice) -> list[Statement]:
        if not voice.names_outcomes:
            return [] if self in voice.closing else [Clause(None, "stop", "here")]
        stop = "" if self in voice.closing else ", and ends here"
        verb, rest = describe_outcome(self.finish)
        return [Clause(Referent(f"the {voice.procedure}", "procedure"), verb, rest + stop if rest else stop[2:])]
