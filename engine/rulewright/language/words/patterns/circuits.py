"""Steps that go round a region's cells, in the order in which they are listed."""

from rulewright.english.clauses import Clause, Remark, Statement, branch
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.wording import definite, figure, series
from rulewright.language.core.facts import Access, Facts, Signal, cells_of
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
from rulewright.language.core.names import Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import PLACED, RAW, Reader, names
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.regions import Block, Region
from rulewright.machine.core import state
from rulewright.machine.nodes import circuits, conditions, control
from rulewright.packs.problems import quoted


def _read_circuit(raw: RawValue, scope: Scope) -> Region:
    region = scope.definition(raw, "region", Region)
    if not region.cells or not region.is_fixed or region.line:
        fix = "Give it only `cells`, in order, such as `[a1-f1, f2-a2]`."
        scope.fail("wrong-type", raw.at, f"the region {quoted(region.id)} has no order to go round in", fix)
    return region


_CIRCUIT = Reader(names("region"), _read_circuit)


def _in_order(region: Region, to: Lowering) -> list[int]:
    """A block runs from its first corner to its last."""
    board = to.topology

    def cells(block: Block) -> list[int]:
        held = [number for name, number in board.index.items() if block.holds(name, board)]
        start = board.index.get(block.first)
        return held if start is None else sorted(held, key=lambda cell: board.distance(start, cell))

    return list(dict.fromkeys(cell for block in region.cells for cell in cells(block)))


def _describe(region: Region, voice: Voice) -> str:
    return f"{definite(voice.link(region.ref))} ({series(map(Block.describe, region.cells), 'then')}, in a loop)"


@STEP.word
class GoRound(Step):
    """Counts cells off one at a time round a region, in the order of its `cells`, and from the last to the first
    again. Nothing happens if it starts outside the region."""

    verb = "go_round"
    example = "{go_round: wells, from: target, count: 3, as: stop, at_end: [{move: target, to: stop}]}"

    go_round: Region = part(_CIRCUIT, "The region.")
    from_: Variable = part(PLACED, "The piece or cell after which to start.")
    count: Amount = part(AMOUNT, "How many cells. Below 0, it goes the other way.")
    as_: RawValue = part(RAW, "A name for the cell that it has come to.")
    skip: Condition | None = part(CONDITION, "A cell for which this holds is passed over, and not counted.", None)
    do: Steps = part(STEPS, "What happens at each cell, the last included.", NO_STEPS)
    at_end: Steps = part(STEPS, "What then happens at the last.", NO_STEPS)
    cell: Variable | None = None

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name not in ("skip", "do", "at_end"):
            return scope
        if not isinstance(self.as_, RawValue):
            return None
        inner = without_dice(scope)
        self.cell = self.cell or inner.declare(self.as_, "cell", "member")
        inner.names[self.cell.name] = self.cell
        return inner

    def facts(self) -> Facts:
        return Facts(reads=cells_of(self.from_))

    def all_facts(self, but: object = None) -> Facts:
        facts = super().all_facts(but)
        return facts.renamed({self.cell: None}) if self.cell else facts

    def lower(self, to: Lowering) -> state.Step:
        cells, count, register = _in_order(self.go_round, to), self.count.lower(to), to.bind(self.cell)
        skipped = self.skip.lower(to) if self.skip else conditions.Fixed(False)
        start = to.cell_ref(self.from_)
        return circuits.GoRound(cells, start, count, register, skipped, self.do.lower(to), self.at_end.lower(to))

    def describe(self, voice: Voice) -> list[Statement]:
        count, cell = self.count.describe(voice).count_of(voice.cell), voice.cell.singular
        start = f"starting after {voice.place(self.from_)}{NEW_TOPIC}"
        statements: list[Statement] = [
            Clause(None, "count", f"off {count} around {_describe(self.go_round, voice)}, {start}")
        ]
        with voice.visiting(cell, self.variables()) as name:
            voice.call(self.cell, name)
            if self.skip:
                test = self.skip.describe_lead(voice)
                is_trait = test.startswith(f"if {name} ") and test.count(name) == 1 and " or " not in test
                skipped = f"any {cell} that{test.removeprefix(f'if {name}')}" if is_trait else f"{name} {test}"
                statements.append(Remark(f"pass over {skipped}", follows=True))
            statements += branch(f"at each {cell} that you count", self.do.describe(voice))
            voice.call(self.cell, f"the last {cell}")
            return [*statements, *self.at_end.describe(voice)]


@STEP.word
class Rotate(Step):
    """Moves every piece in a region round it together, in the order of its `cells`. No status or terrain stops it,
    but nothing moves while a large piece is there."""

    verb = "rotate"
    example = "{rotate: wells, by: 1}"

    rotate: Region = part(_CIRCUIT, "The region.")
    by: Amount = part(AMOUNT, "How many places. Below 0, they go the other way.")

    def facts(self) -> Facts:
        return Facts((Access("cell"),), (Access("cell", change="set"),), emits=(Signal("moves"), Signal("enters")))

    def lower(self, to: Lowering) -> state.Step:
        cells = _in_order(self.rotate, to)
        if not cells:
            return control.sequence([])
        return circuits.Rotate(to.world, cells, self.by.lower(to), to.new_registers(len(cells)))

    def describe(self, voice: Voice) -> list[Statement]:
        places, way = self.by.describe(voice).count_of(voice.cell), "on"
        if self.by.constant is not None and self.by.constant < 0:
            places, way = voice.cell.counted(figure(-self.by.constant)), "back"
        if "large pieces" in voice.usage.conventions:
            way += f", unless any of them covers several {voice.cell.plural}"
        return [Clause(None, "move", f"every {voice.piece.singular} in {_describe(self.rotate, voice)} {places} {way}")]
