"""The condition that asks which side a team is on."""

from rulewright.english.marks import literal
from rulewright.english.wording import titled
from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import CONDITION, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import NAME, Reader, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.core import state
from rulewright.machine.model.sides import team_bits
from rulewright.machine.nodes import conditions
from rulewright.packs.tree import Map


def _written_sides(catalogue: Catalogue) -> Map:
    """As written, since a side's script may name the very ability that is being read."""
    sides = catalogue.peek(Ref("game", "teams"), "sides")
    return sides if isinstance(sides, Map) else Map()


def _read_side(raw: RawValue, scope: Scope) -> str:
    if raw.text not in (sides := _written_sides(scope.catalogue)):
        scope.unknown(raw, "side under `game.teams.sides`", sides)
    return raw.text


@CONDITION.word
class OnSide(Condition):
    """A team, or a piece's team, is on one of the sides that `game.teams.sides` names."""

    verb = "on_side"
    example = "{on_side: attackers, who: target}"

    on_side: str = part(Reader(NAME.schema, _read_side), "The side.")
    who: Variable = part(variable("piece", "team"), "The piece or team; `you` if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.who = self.who or scope.given("you", "team", self.at)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        teams = team_bits(to.side_members[self.on_side])
        return conditions.AmongTeams(to.held[self.who], self.who.type == "piece", teams)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        side = _written_sides(voice.rules.catalogue).get(self.on_side)
        name = side.text("name") if isinstance(side, Map) else ""
        return voice.the(self.who).does(
            "be", f"{'' if holds else 'not '}on the {literal(name or titled(self.on_side))} side"
        )
