"""Words for pieces or cells that touch one another."""

from rulewright.english.marks import NEW_TOPIC
from rulewright.english.nouns import Description, Trait
from rulewright.english.wording import series
from rulewright.language.core.facts import Facts, cells_of
from rulewright.language.core.families import CONDITION, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import PLACED, listed
from rulewright.language.core.scope import Scope
from rulewright.language.core.selecting import SELECTOR, Selector
from rulewright.language.core.voice import Voice
from rulewright.language.words.patterns.members import MEMBERS, READS_CELLS, Derived, Lined, lower_cells, lower_members
from rulewright.language.words.piece_tests import INSIDE, Inside
from rulewright.machine.board.places import RegionCells
from rulewright.machine.core import state
from rulewright.machine.nodes import groups, selectors
from rulewright.machine.nodes.members import Members, TeamMates
from rulewright.packs.tree import Map


def _flood(word: Lined, members: Members, to: Lowering) -> groups.Flood:
    return groups.Flood(word.lower_rays(to), members, to.new_registers(2 * to.board.size + 1))


@CONDITION.word
class Connected(Lined, Condition):
    """Some pieces, or cells, make one group, in which each can be reached from another by steps between neighbours.
    With `joins`, it is enough that one group of them reaches every place."""

    verb = "connected"
    example = "{connected: {pieces: friendly}, joins: [self, place]}"

    connected: Selector = part(MEMBERS, "The pieces or cells.")
    joins: tuple[Inside, ...] = part(listed(INSIDE, least=2), "Regions, cells or pieces that it must take in.", ())

    def complete(self, data: Map, scope: Scope) -> None:
        if len(self.joins) == 1:
            scope.fail("out-of-range", data.place("joins"), "a group joins two places or more", "List them in `[ ]`.")

    def facts(self) -> Facts:
        return READS_CELLS

    def lower(self, to: Lowering) -> state.Condition:
        flood = _flood(self, lower_cells(self.connected, to), to)
        places, occupancy = [one.lower(to)[0] for one in self.joins], to.ground.occupancy
        if flood.members.plain and len(places) == 2 and all(isinstance(place, RegionCells) for place in places):
            return groups.JoinsTwo(flood, places, occupancy, to.new_registers(1 + occupancy.words))
        return groups.Joins(flood, places) if places else groups.OneGroup(flood)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        members, contact = self.connected.describe_fully(voice).many, self.describe_contact(voice)
        if not self.joins:
            the = "" if self.connected.describe(voice).owner else "the "
            return f"{the}{members} {'all' if holds else 'do not all'} form one connected group{contact}{NEW_TOPIC}"
        places = series(one.trait(voice).after.removeprefix("in ").removeprefix("on ") for one in self.joins)
        return f"{'a' if holds else 'no'} connected group of {members}{contact} joins {places}{NEW_TOPIC}"


@SELECTOR.word
class GroupOf(Lined, Derived):
    """A piece or cell, and all that are connected to it by steps between neighbours."""

    verb = "group_of"
    example = "{group_of: target, line: orthogonal}"

    group_of: Variable = part(PLACED, "The piece or cell. If it is not `among` those that count, the group is empty.")
    among: Selector = part(MEMBERS, "Which pieces or cells count; those of the piece's own team if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.among is None and self.group_of.type != "piece":
            fix = "Add `among`, as in `among: {cells: empty}` or `among: {pieces: friendly}`."
            scope.fail("missing-key", self.at, "a cell's group must say what it is made of", fix)
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts.sum([READS_CELLS, Facts(reads=cells_of(self.group_of))])

    def lower(self, to: Lowering) -> selectors.Selector:
        members = lower_members(self.among, to) if self.among else TeamMates(to.held[self.group_of])
        group = groups.Group(_flood(self, members, to), to.cell_ref(self.group_of), self.lower_test(to, []))
        return self.each_once(group, to)

    def describe(self, voice: Voice) -> Description:
        sort, start = (
            self.among.describe_fully(voice) if self.among else Description(voice.piece),
            voice.the(self.group_of),
        )
        like = sort.many if self.among else f"one {voice.team.singular}'s {voice.piece.plural}"
        group = f"in the same connected group of {like}{self.describe_contact(voice)} as {start.text}"
        return Description(sort.noun, (Trait.placed(group),))
