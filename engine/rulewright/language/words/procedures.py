"""Procedures: steps that are written once, explained once in the book, and used by name."""

from collections.abc import Mapping
from functools import cached_property
from itertools import groupby, takewhile

from rulewright.english.clauses import Branch, Clause, Points, Remark, Statement, branch
from rulewright.english.layout import in_steps
from rulewright.english.marks import NEW_TOPIC, literal
from rulewright.english.nouns import YOU, Predicate, Referent
from rulewright.english.wording import indefinite, is_adjective, looks_plural, series, spoken, without_s
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import NO_FACTS, Facts, Signal
from rulewright.language.core.families import AMOUNT, NO_STEPS, STEP, STEPS, Step, Steps
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import NAME, RAW, TEXT, Reader, defined, keyed, listed, read_each
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.control import Branching, Chance, If, Test
from rulewright.language.words.inputs import INPUTS, Argument, Input
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import control
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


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

    inputs: Mapping[str, Input] = part(INPUTS, "What it is given, by name.", {})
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
