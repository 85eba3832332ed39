"""Steps that stop in the middle of an effect to ask for an answer."""

from collections.abc import Mapping

from rulewright.english.clauses import Clause, Remark, Statement, branch
from rulewright.english.marks import NEW_TOPIC, literal, visible
from rulewright.english.nouns import Noun, Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import series, spoken
from rulewright.language.core.facts import Facts
from rulewright.language.core.families import (
    AMOUNT,
    CONDITION,
    NO_STEPS,
    STEP,
    STEPS,
    Amount,
    Condition,
    Step,
    Steps,
    without_dice,
)
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import FLAG, NAME, RAW, TEXT, Reader, by_type, defined, keyed, listed
from rulewright.language.core.reports import Report
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Selector, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.abilities import Ability, abilities_among
from rulewright.language.definitions.triggers import ABILITIES, read_abilities
from rulewright.language.flow.schedule import FLOW
from rulewright.machine.core import layout, state
from rulewright.machine.decisions import questions
from rulewright.machine.nodes import amounts, conditions, control
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

_ABILITY = defined("ability", Ability)


class Answer(Node):
    """One sort of answer. Its `if` and `then` are the asker's, and use the asker's names."""

    use: tuple[Ref, ...] = part(ABILITIES, "The abilities that give it: by id, type or tag.")
    naming: RawValue | None = part(
        Reader(keyed(NAME).schema, RAW.read),
        "Names for the choices of one ability, for `if` and `then`: `{victim: target}` calls its `target` `victim`.",
        None,
    )
    if_: Condition | None = part(CONDITION, "It is allowed only if this holds.", None)
    then: Steps = part(STEPS, "What happens after the ability's own steps.", NO_STEPS)
    chosen: Mapping[int, Variable] = {}
    """By their place among the ability's choices."""

    def fill(self, data: Map, scope: Scope) -> None:
        super().fill(data, scope.inner())

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name not in ("if_", "then"):
            return scope
        if failed:
            return None
        if self.naming is not None and not self.chosen:
            self.chosen = dict(self._declare(entry, scope) for entry in self.naming.entries())
        return without_dice(scope) if name == "if_" else scope

    def _declare(self, entry: RawValue, scope: Scope) -> tuple[int, Variable]:
        if len(self.use) != 1 or self.use[0].role != "ability":
            scope.fail("misplaced", entry.at, "`naming` is for the choices of one ability", "Give its id under `use`.")
        choices = _ABILITY.read(RawValue(Map(entry.at), "", self.use[0].id), scope).choose
        if entry.text not in choices:
            scope.unknown(entry, f"choice of {quoted(self.use[0].id)}", choices)
        choice = choices[entry.text].member
        named = scope.declare(entry.raw_key(), choice.type, "input", choice.about)
        named.optional, named.pools = choice.optional, set(choice.pools)
        return list(choices).index(entry.text), named

    def lower(self, to: Lowering) -> questions.Reply:
        registers = [(level, to.bind(named)) for level, named in self.chosen.items()]
        test = self.if_.lower(to) if self.if_ else None
        return questions.Reply(set(abilities_among(self.use, to)), registers, test, self.then.lower(to))

    def describe_use(self, voice: Voice) -> str:
        nouns, given = {"piece": voice.piece, "cell": voice.cell, "team": voice.team}, []
        for named in self.chosen.values():
            name = f"the {literal(spoken(named.name))}"
            given.append(f"the {nouns[named.type].singular if named.type in nouns else named.type} chosen {name}")
            voice.call(named, name)
            voice.numbers[named] = Quantity(name)
        asides = [f"call {series(given)}"] if given else []
        asides += [f"allowed only {self.if_.describe_lead(voice)}"] if self.if_ else []
        return voice.abilities(self.use) + (f" ({'; '.join(asides)})" if asides else "")


_FULL_ANSWER = nested(Answer, "answer")


def _read_answer(raw: RawValue, scope: Scope) -> Answer:
    if isinstance(raw.value, Map):
        return _FULL_ANSWER.read(raw, scope)
    return Answer(raw.at, use=(read_abilities(raw, scope),))


_ANSWER = Reader(by_type("object", _FULL_ANSWER.schema, NAME.schema), _read_answer)


@STEP.word
class Ask(Step):
    """Stops to ask a piece or a team, or each of several, for an answer: the use of an ability, which is carried out
    at once. A piece answers with its own abilities or its team's, and a team with its own or any of its pieces'. One
    that has no legal answer is passed over."""

    verb = "ask"
    example = "{ask: target, answers: [shove], otherwise: [{lose: {life: 5}, who: target}]}"

    ask: Selector = part(selector_of("piece", "team"), "Who is asked.")
    as_: RawValue | None = part(RAW, "A name for the one that is asked, for `answers`.", None)
    answers: tuple[Answer, ...] = part(
        listed(_ANSWER, least=1), "What it may use: each an ability, a type or a tag, or an `answer` that says more."
    )
    or_: Ability | None = part(
        _ABILITY, "An ability of the team by which it declines. Without one it must answer, if it can.", None
    )
    otherwise: Steps = part(STEPS, "What happens if nobody answers.", NO_STEPS)
    up_to: Amount | None = part(AMOUNT, "It is asked again until nobody answers, up to so many times in all.", None)
    together: bool = part(FLAG, "All choose in secret. The answers are then revealed, and carried out in order.", False)
    always: bool | None = part(
        FLAG,
        "Whether to ask one that can only decline, so as not to give that away. Left out: if teams keep secrets.",
        None,
    )
    prompt: str = part(TEXT, "What to tell the player who is asked.", "")
    member: Variable | None = None
    you: Variable | None = None
    owner: Ref

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name != "answers":
            return scope
        inner = scope.inner()
        if self.as_ is not None:
            self.member = inner.declare(self.as_, "unknown", "member")
            if not failed:
                self.ask.annotate(self.member)
        return inner

    def complete(self, data: Map, scope: Scope) -> None:
        self.owner = scope.owner
        for tag in (ref for ref in self.usable if ref.role == "tag"):
            scope.mention(tag, self.at)  # `Rules.has_questions` goes by what a question mentions
        self.you = None if scope.owner.role in ("game", "phase") else scope.names.get("you")
        if self.or_ is not None and (not self.or_.is_teams or self.or_.choose):
            message = f"to decline is the team's own action, with no choice, and {quoted(self.or_.id)} is not"
            scope.fail("misplaced", data.place("or"), message, "Name an ability that is `of: team`, with no `choose`.")

    @property
    def usable(self) -> tuple[Ref, ...]:
        return (*(ref for answer in self.answers for ref in answer.use), *([self.or_.ref] if self.or_ else []))

    def facts(self) -> Facts:
        return Facts(
            gives=self.usable,
            allows=self.usable,
            reads_choices=tuple((answer.use[0], level) for answer in self.answers for level in answer.chosen),
            conventions=("questions", "secret answers") if self.together else ("questions",),
        )

    def all_facts(self, but: object = None) -> Facts:
        facts = super().all_facts(but)
        return facts.renamed({self.member: self.ask.sole}) if self.member else facts

    def lower(self, to: Lowering) -> state.Step:
        if self.up_to is None:
            return self._lower_once(to, self.otherwise.lower(to))
        number = to.new_registers()  # 1 more than the questions so far, or 0 once one has gone unanswered
        held, nothing = amounts.Register(number), control.sequence([])
        stop = control.Store(number, amounts.Constant(0))
        unanswered = control.If(conditions.Between(held, 2, 2), self.otherwise.lower(to), nothing)
        count = control.Store(number, amounts.Sum(held, amounts.Constant(1), 1, None))
        asking = control.sequence([count, self._lower_once(to, control.sequence([unanswered, stop]))])
        again = control.Repeat(self.up_to.lower(to), control.If(conditions.Between(held, 0, 0), nothing, asking))
        return control.sequence([control.Store(number, amounts.Constant(1)), again])

    def _lower_once(self, to: Lowering, otherwise: state.Step) -> state.Step:
        selector, member = self.ask.lower(to), to.bind(self.member)
        node = questions.Ask(
            to.world,
            selector,
            self.ask.type == "piece",
            member,
            to.held[self.you] if self.you else layout.NOTHING,
            [answer.lower(to) for answer in self.answers],
            to.in_play["ability"][self.or_.id] if self.or_ else layout.NOTHING,
            otherwise,
            self.together,
            to.has_secrets if self.always is None else self.always,
            self._wording(to),
        )
        to.questions[node] = self.usable
        return node

    def _wording(self, to: Lowering) -> questions.Wording:
        cause = to.ability or self.owner
        name = "" if cause.role == "game" else to.name(cause)

        def who(team: str, piece: str) -> str:
            return piece or team

        def what(asker: str) -> str:
            return f"{asker}'s {name}" if asker and name else name

        def asked(team: str, piece: str, asker: str) -> str:
            need = f"{'may' if self.or_ else 'must'} {'choose in secret' if self.together else 'answer'}"
            about = (" for " if self.together else " ") + what(asker) if name else ""
            return f"{who(team, piece)} {need}{about}. {self.prompt}".strip()

        def assumed(team: str, piece: str, asker: str) -> str:
            if self.or_ and not self.together:
                return f"{who(team, piece)} does not answer{f' {name}' if name else ''}."
            return f"{who(team, piece)} is as likely to give one answer as another."

        roles = ("team", "holder", "holder")
        reports = (
            Report("question", roles, asked, ability=cause.id if cause.role == "ability" else None),
            Report("sealed", roles[:2], lambda team, piece: f"{who(team, piece)} has chosen."),
            Report("assumed", roles, assumed),
            Report(
                "lapsed",
                ("team", "holder", "ability"),
                lambda team, piece, ability: f"{who(team, piece)} chose {ability}, which is no longer legal.",
            ),
            Report("cancelled", ("holder",), lambda asker: f"{what(asker) or 'The step'} is cancelled."),
        )
        return questions.Wording(to.source, *map(to.report, reports))

    def describe(self, voice: Voice) -> list[Statement]:
        subject, one = self._describe_asked(voice)
        voice.call(self.member, one)
        uses = series((answer.describe_use(voice) for answer in self.answers), "or")
        is_timed = voice.is_timed or self in voice.before_moving
        rest = f"{'secretly choose' if self.together else 'use' if is_timed else 'now use'} {uses}{NEW_TOPIC}"
        is_one, verb = subject == one.subject, "may" if self.or_ else "must"
        statements: list[Statement] = [Clause(one if is_one else Referent(subject), verb, rest)]
        if self in voice.before_moving:
            statements = branch(f"before {voice.performer.text} moves{NEW_TOPIC}", statements)
        if self.always:
            statements.append(Remark("ask even if there is no answer to give", follows=True))
        if self.together:
            statements.append(Remark("reveal the choices together, and carry them out", follows=True))
        for answer in self.answers:
            deed = ("use", voice.abilities(answer.use)) if len(self.answers) > 1 else ("do", "so")
            lead = f"if {one.does(*deed)}" if is_one else f"each time {Referent('one').does(*deed)}"
            spared = [Remark("nothing more happens")] * (len(self.answers) > 1 and bool(self.otherwise.all))
            statements += branch(lead, answer.then.describe(voice) or spared, follows=True)
        if self.up_to is not None:
            times = self.up_to.describe(voice).count_of(Noun("time", "times"))
            statements.append(Remark(f"repeat this until there is no answer, in all at most {times}", follows=True))
        none = ("do", "not") if len(self.answers) == 1 else ("use", "neither" if len(self.answers) == 2 else "none")
        unanswered = "if there is no answer" + " at all" * (self.up_to is not None)
        lead = f"if {one.does(*none)}" if is_one and self.up_to is None else unanswered
        return [*statements, *branch(lead, self.otherwise.describe(voice), follows=True)]

    def describe_effect(self, voice: Voice, used: Ability) -> list[Statement]:
        """For the card of an answer that has no steps of its own. `voice` has just described the rule that asks."""
        answers = [answer for answer in self.answers if used.is_among(answer.use)]
        is_personal = any(
            one.type == "team"
            for steps in (self.otherwise, *(one.then for one in answers))
            for one in steps.variables()
        )
        if len(answers) != 1 or is_personal or self.up_to is not None or (self.ask.sole is None and self.otherwise.all):
            return []
        if self.owner.role == "ability":
            name = voice.link(self.owner)
            user = f"the {voice.piece.singular} that is using {name}"
            voice.performer = Referent(user, "self", short=f"the {name} user")
        usual, instead = self.otherwise.describe(voice), answers[0].then.describe(voice)
        if not usual:  # told twice, it must not seem to happen twice
            return branch(f"as {voice.link(self.owner)} says", instead)
        return [
            *branch("without an answer", usual),
            *branch("with this one", instead or [Remark("that does not happen")]),
        ]

    def _describe_asked(self, voice: Voice) -> tuple[str, Referent]:
        """All that are asked, and one of them."""
        if one := self.ask.referent(voice):
            return one.subject, one
        sort = self.ask.describe_fully(voice)
        return sort.each, voice.new_referent(f"that {visible(sort.noun.singular)}", pronoun=False)


@STEP.word
class Cancel(Step):
    """In an answer: what was answered stops, and the rest of its steps do not happen. Its cost stays paid, and its
    type's `afterwards` still happens. A trigger cannot have it, and elsewhere it does nothing."""

    verb = "cancel"
    example = "cancel"

    def complete(self, data: Map, scope: Scope) -> None:
        if (other := scope.names.get("other")) and other.origin == "event":
            fix = "To prevent a loss, use `modify_loss`. To undo one, wait for `loses.STAT`, and `gain` the `amount`."
            scope.fail("misplaced", self.at, "a trigger runs once the action is over, too late to `cancel` it", fix)

    def facts(self) -> Facts:
        return Facts(conventions=("cancelling",))

    def lower(self, to: Lowering) -> state.Step:
        return questions.Cancel()

    def describe(self, voice: Voice) -> list[Statement]:
        return [Remark("the action that this answers is cancelled")]


FLOW.admit(STEP)
