"""What a procedure is given each time that it is run."""

from rulewright.english.marks import literal
from rulewright.english.quantities import Quantity
from rulewright.english.wording import indefinite, spoken
from rulewright.language.core.families import AMOUNT, Amount
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Type, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import FLAG, NAME, RAW, TEXT, Reader, keyed, one_of, ref, tag
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.status_steps import check_held_by_piece
from rulewright.machine.core import state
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


INPUTS = keyed(Reader(_INPUT.schema, _read_input))
