"""Words that change a cell's terrain or owner, or ask about cover."""

from rulewright.english.clauses import Clause, Statement
from rulewright.english.nouns import Description, Referent
from rulewright.english.quantities import Quantity
from rulewright.language.core.facts import Access, Facts, cells_of
from rulewright.language.core.families import AMOUNT, STEP, Amount, Step
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import PLACED, one_of, ref
from rulewright.language.core.reports import Report
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.piece_tests import INSIDE, Inside
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import ground
from rulewright.packs.tree import Map

_WHERE = "A cell, an area or a region; or a piece, for its cell."


def _cells(inside: Inside, voice: Voice) -> Referent:
    if isinstance(inside.place, Variable) and inside.place.type != "area":
        return voice.the(inside.place) if inside.place.type == "cell" else Referent(voice.place(inside.place))
    return Referent(Description(voice.cell, (inside.trait(voice),)).each)


@STEP.word
class ChangeTerrain(Step):
    """Gives cells another terrain. A piece that stands on one stays there, even if it could not have entered."""

    verb = "change_terrain"
    example = "{change_terrain: place, to: rubble}"

    change_terrain: Inside = part(INSIDE, _WHERE)
    to: Ref | None = part(ref("terrain"), "The new terrain; a plain cell, if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        scope.catalogue.needs.ground = True

    def facts(self) -> Facts:
        return Facts(writes=(Access("terrain", change="set"),), gives=(self.to,) if self.to else ())

    def lower(self, to: Lowering) -> state.Step:
        name = to.name(self.to) if self.to else "plain"
        told = to.report(Report("terrain", ("cell",), lambda cell: f"The terrain at {cell} is now {name}."))
        terrain = to.in_play["terrain"][self.to.id] + 1 if self.to else 0
        return ground.ChangeGround(to.ground, self.change_terrain.lower(to)[0], terrain, layout.NOTHING, told)

    def describe(self, voice: Voice) -> list[Statement]:
        return [Clause(_cells(self.change_terrain, voice), "become", voice.link(self.to) if self.to else "plain")]


@STEP.word
class Claim(Step):
    """Makes your team the owner of cells. `owned_by` asks who owns one."""

    verb = "claim"
    example = "{claim: place}"

    claim: Inside = part(INSIDE, _WHERE)
    for_: str = part(one_of("you", "nobody"), "With `nobody`, they lose their owner.", "you")
    you: Variable | None = None

    def complete(self, data: Map, scope: Scope) -> None:
        scope.catalogue.needs.ground = True
        self.you = scope.given("you", "team", self.at) if self.for_ == "you" else None

    def facts(self) -> Facts:
        return Facts(writes=(Access("owner", change="set" if self.for_ == "you" else "down"),))

    def lower(self, to: Lowering) -> state.Step:
        if self.you is None:
            report = Report("owner", ("cell",), lambda cell: f"Nobody owns {cell} now.")
        else:
            report = Report("owner", ("cell", "team"), lambda cell, team: f"{team} now owns {cell}.")
        you = to.held[self.you] if self.you else layout.NOTHING
        return ground.ChangeGround(to.ground, self.claim.lower(to)[0], layout.NOTHING, you, to.report(report))

    def describe(self, voice: Voice) -> list[Statement]:
        cells = _cells(self.claim, voice)
        if self.for_ == "nobody":
            return [Clause(cells, "lose", "its owner")]
        return [Clause(voice.the(self.you) if self.you else voice.you, "become", f"the owner of {cells}")]


@AMOUNT.word
class CoverOf(Amount):
    """The highest `cover` of the terrain that a piece stands on, or that the line of sight to it crosses."""

    verb = "cover_of"
    example = "{cover_of: target}"

    cover_of: Variable = part(PLACED, "A piece or cell.")
    from_: Variable | None = part(PLACED, "Where it is seen from; `self` if left out.", None)
    start: Variable

    def complete(self, data: Map, scope: Scope) -> None:
        self.start = self.from_ or scope.given("self", "piece", self.at)

    def facts(self) -> Facts:
        return Facts(reads=(*cells_of(self.cover_of, self.start), Access("terrain")), conventions=("sight", "cover"))

    def lower(self, to: Lowering) -> state.Amount:
        return ground.Cover(to.ground, to.cell_ref(self.start), to.cell_ref(self.cover_of))

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(f"{voice.the(self.cover_of).possessive} cover from {voice.the(self.start)}")
