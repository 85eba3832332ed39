"""Words that ask what can be done now, and what was done in earlier turns."""

from rulewright.english.quantities import Quantity
from rulewright.english.wording import figure, ordinal
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.families import AMOUNT, CONDITION, Amount, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import variable, whole
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.abilities import abilities_among
from rulewright.language.definitions.triggers import ABILITIES
from rulewright.machine.core import state
from rulewright.machine.decisions import lookahead
from rulewright.machine.nodes import history
from rulewright.packs.tree import Map

USUAL_MEMORY, LONGEST_MEMORY = 200, 2_000
_POSITION = (Access("cell"), Access("class"), Access("stat"), Access("status"), Access("terrain"), Access("owner"))


@CONDITION.word
class CanUse(Condition):
    """A team, or a piece, has a legal use of some ability, by that ability's own rules and whatever the flow allows
    just now. A team whose turn it is not is judged as if the next turn were its own."""

    verb = "can_use"
    example = "{can_use: shove, by: target}"

    can_use: tuple[Ref, ...] = part(ABILITIES, "Ability types, abilities or tags, of which any one will do.")
    by: Variable = part(variable("piece", "team"), "The piece, or the team with any piece; `you` if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.by = self.by or scope.given("you", "team", self.at)

    def facts(self) -> Facts:
        return Facts(reads=(*_POSITION, Access("zone"), Access("abilities")))

    def lower(self, to: Lowering) -> state.Condition:
        wanted = abilities_among(self.can_use, to)
        of_team = [number for number, one in wanted.items() if one.is_teams]
        of_pieces = [int(number in wanted and number not in of_team) for number in to.in_play["ability"].values()]
        return lookahead.CanUse(to.world, to.repertoire, of_pieces, of_team, to.held[self.by], self.by.type == "piece")

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return f"{voice.the(self.by).subject} {'can' if holds else 'cannot'} use {voice.abilities(self.can_use)}"


@AMOUNT.word
class TurnsSince(Amount):
    """How many turns, of any team, have begun since anyone used one of some abilities, or since the game began. It is
    0 in the turn of the use."""

    verb = "turns_since"
    example = "{turns_since: shove}"

    turns_since: tuple[Ref, ...] = part(ABILITIES, "Ability types, abilities or tags.")

    def complete(self, data: Map, scope: Scope) -> None:
        scope.catalogue.needs.history = True

    def facts(self) -> Facts:
        return Facts(reads=(Access("turn"),))

    def lower(self, to: Lowering) -> state.Amount:
        assert to.history is not None
        return history.TurnsSince(to.history, list(abilities_among(self.turns_since, to)))

    def describe(self, voice: Voice) -> Quantity:
        event = f"anyone used {voice.abilities(self.turns_since)}"
        return Quantity(f"the number of {voice.turn.plural} since {event}", since=(voice.turn, event))


@CONDITION.word
class Repeated(Condition):
    """The position has come up so many times, this one included, with the same team to play. A position is what
    stands on each cell, with all stats, statuses, terrain and owners, and the cards in each zone. It is compared with
    each turn's start."""

    verb = "repeated"
    example = "{repeated: 3}"

    repeated: int = part(whole(2), "How many times, at least.")
    in_last: int = part(whole(1, LONGEST_MEMORY), "How many turns to look back over.", USUAL_MEMORY)

    def complete(self, data: Map, scope: Scope) -> None:
        scope.catalogue.needs.history = True
        scope.catalogue.needs.remembered_turns = max(scope.catalogue.needs.remembered_turns, self.in_last + 1)

    def facts(self) -> Facts:
        return Facts(reads=(*_POSITION, Access("zone"), Access("turn")))

    def lower(self, to: Lowering) -> state.Condition:
        assert to.history is not None
        return history.Repeated(to.history, self.repeated, self.in_last)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        when = f"in the last {voice.turn.counted(figure(self.in_last))}".replace("last 1 ", "last ")
        times = "before" if self.repeated == 2 else f"for the {ordinal(self.repeated)} time"
        position = f"the position, with the same {voice.team.singular} to play,"
        return f"{position} has {'' if holds else 'not '}come up {times} {when}"
