"""Paths: moves that go step by step."""

from rulewright.english.nouns import Trait
from rulewright.english.wording import figure, indefinite, series
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import FLAG, Reader, expects, listed, one_of, ref, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import Stat, piece_stat
from rulewright.machine.board import reaches
from rulewright.machine.core import layout
from rulewright.machine.model import paths
from rulewright.machine.model.path_steps import Steps
from rulewright.packs import literals
from rulewright.packs.tree import Map

DEAREST_STEP = 100
ONTO = {"empty": reaches.ONTO_EMPTY, "friendly": reaches.ONTO_FRIENDLY, "enemy": reaches.ONTO_ENEMY}


def _read_limit(raw: RawValue, scope: Scope) -> int | Stat:
    is_number = literals.whole(scope.substituted(raw).value) is not None
    return whole().read(raw, scope) if is_number else piece_stat("pool", "number").read(raw, scope)


class Path(Node):
    """Any number of steps, one after another. Each costs what the terrain that it enters does, or 1."""

    up_to: int | Stat | None = part(
        Reader(expects("a number, or the id of a stat", ["string", "number"]), _read_limit),
        "The most that it may cost: a number, or a stat of the piece that it starts from.",
        None,
    )
    through: tuple[str, ...] = part(listed(one_of("friendly", "enemy")), "Whose pieces it may cross.", ())
    stops_beside: str = part(
        one_of("enemy"), "A zone of control: it ends on entering a cell that is one step from an enemy.", ""
    )
    counts_as: Ref | None = part(ref("reach"), "The way of moving that terrain takes it for, if not its own.", None)
    ignores_terrain: bool = part(FLAG, "Every cell costs 1, and no terrain bars or stops it.", False)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.counts_as and self.ignores_terrain:
            fix = "Delete one of them."
            scope.fail("misplaced", data.key_place("counts_as"), "`counts_as` cannot go with `ignores_terrain`", fix)

    def facts(self) -> Facts:
        limit = (Access("stat", self.up_to.id),) if isinstance(self.up_to, Stat) else ()
        return Facts(reads=(Access("cell"), Access("terrain"), *limit), conventions=("steps", "paths"))

    def way(self, own: str) -> str:
        """What terrain calls it, as the path of the reach with that id."""
        return self.counts_as.id if self.counts_as else own

    def lower(self, to: Lowering, step: reaches.Reach, own: str) -> None:
        """Makes the reach of one step into that of the whole path."""
        minded = [] if self.ignores_terrain else to.terrains
        ignored = len(to.terrains) - len(minded) + 1
        costs = [1] * ignored + [one.costs.get(self.way(own), one.other_cost) for one in minded]
        stops = [0] * ignored + [int(one.stops) for one in minded]
        path = paths.Path(
            Steps(to.world, step, costs, stops, [0] + [int(one.is_eventful) for one in to.terrains]),
            sum(ONTO[word] for word in set(self.through)),
            ONTO.get(self.stops_beside, 0),
            to.stats[self.up_to.id] if isinstance(self.up_to, Stat) else None,
            self.up_to if isinstance(self.up_to, int) else layout.LARGEST,
        )
        step.follow(path, min(cost for cost in costs if cost != layout.NOTHING))

    def trait(self, voice: Voice, start: str, step: str) -> Trait:
        """`step` tells where one step goes, unless it goes to any neighbour."""
        notes = "; ".join(self.describe_notes(voice, step))
        return Trait.placed(self.describe_end(voice, start, step) + (notes and f" ({notes})"))

    def describe_end(self, voice: Voice, start: str, step: str) -> str:
        piece, limit = voice.piece, ""
        if isinstance(self.up_to, Stat):
            whose = f"the moving {piece.singular}'s"
            limit = f" that costs no more than {whose} {voice.unit(self.up_to.id).plural}"
        elif self.up_to is not None:
            is_steps = self.ignores_terrain or not voice.rules.catalogue.ids("terrain")
            steps = f"{figure(self.up_to)} step{'s' * (self.up_to != 1)}"
            limit = f" of up to {steps}" if is_steps and not step else f" that costs up to {figure(self.up_to)}"
        return f"at the end of a path{start and f' from {start}'}{limit}"

    def describe_notes(self, voice: Voice, step: str) -> list[str]:
        crossed = {"friendly": f"friendly {voice.piece.plural}", "enemy": "enemies"}
        notes = [
            step and f"each step goes to {step}",
            self.counts_as and f"terrain counts as it does for {voice.link(self.counts_as)}",
            self.ignores_terrain and "it ignores terrain",
            self.through and f"it may cross {series(crossed[word] for word in dict.fromkeys(self.through))}",
            self.stops_beside and f"it ends on entering {indefinite(voice.cell.singular)} beside an enemy",
        ]
        said = [note for note in notes if isinstance(note, str) and note]
        first = next((note for note in said if note.startswith("it ")), "")
        return [f"the path{note.removeprefix('it')}" if note == first else note for note in said]
