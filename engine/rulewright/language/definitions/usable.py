"""What an ability shares with its type: who uses it, what it needs and costs, and how often."""

from collections.abc import Iterable, Mapping

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.wording import indefinite
from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.definition import Definition
from rulewright.language.core.families import CONDITION, Amount, Condition
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import nested, part
from rulewright.language.core.readers import one_of, ref
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.choice_text import describe_cost
from rulewright.language.words.cards.places import Owner, Pile
from rulewright.language.words.durations import Cooldown
from rulewright.language.words.effects import AMOUNTS
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


class Usable(Definition):
    """What an ability shares with its type."""

    of: str = part(
        one_of("piece", "team"), "Who uses it. Every team has each ability that is `of: team`; it has no `self`.", ""
    )
    requires: Condition | None = part(CONDITION, "What must hold for it to be used.", None)
    requires_after: Condition | None = part(
        CONDITION, "What would have to hold once its steps, and all that they set off, were done.", None
    )
    cost: Mapping[str, Amount] = part(AMOUNTS, "What is paid. A step reads it as `paid.STAT`.", {})
    once_per: str = part(one_of("turn", "round", "game"), "Each user may use each such ability only so often.", "")
    cooldown: Cooldown | None = part(nested(Cooldown, "cooldown"), "How long its user must then wait.", None)
    ends_turn: Condition | None = part(CONDITION, "Whether the turn then ends: true, false or a condition.", None)
    played_from: Ref | None = part(ref("zone"), "Makes it a card, of which your team needs a copy in this zone.", None)
    goes_to: Ref | None = part(ref("zone"), "Where that copy goes as it is played. Left out: out of the game.", None)
    self_: Variable
    you: Variable

    def open(self, scope: Scope) -> None:
        self.self_, self.you = scope.implicit("self", "piece", "self"), scope.implicit("you", "team", "you")

    @property
    def is_teams(self) -> bool:
        """Whether the team itself uses it, with no piece."""
        return self.of == "team"

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if self.is_teams:
            scope.names.pop("self", None)
        return scope

    def costs_of_pieces(self, scope: Scope) -> list[str]:
        return [stat for stat in self.cost if scope.catalogue.peek(Ref("stat", stat), "of") != "team"]

    def complete(self, data: Map, scope: Scope) -> None:
        for stat in self.cost:
            if scope.catalogue.peek(Ref("stat", stat), "of") == "game":
                fix = f"Test `game.{stat}` under `requires`, and `lose` it in a step."
                scope.fail("wrong-type", data.place("cost"), f"nobody can pay with the game's {quoted(stat)}", fix)
        if self.is_teams and (stats := self.costs_of_pieces(scope)):
            message = f"a team pays only with its own stats, and {quoted(stats[0])} is a piece's"
            fix = "Make the stat `of: team`, or choose a piece that `pays`."
            scope.fail("wrong-type", data.place("cost"), message, fix)
        if self.once_per and self.cooldown is not None:
            scope.fail("misplaced", data.key_place("cooldown"), "give `once_per` or `cooldown`, and not both")

    def needs_label(self, voice: Voice) -> bool:
        """Whether the text must say that no piece uses it, which goes without saying if pieces never act."""
        return self.is_teams and voice.usage.pieces_act

    def describe_rest(self, voice: Voice, what: str = "", of_team: bool = False) -> list[Remark]:
        """`what` is the ability; left out, it is any of this type."""
        piece = (voice.team if of_team or self.is_teams else voice.piece).singular
        if self.once_per:
            period = {"turn": voice.turn.singular, "round": voice.round.singular, "game": "game"}[self.once_per]
            return [Remark(f"each {piece} may use {what or 'each ability of this type'} once per {period}")]
        if self.cooldown:
            user = f"{indefinite(piece)} that uses {what or 'an ability of this type'}"
            return [Remark(f"{user} cannot use it again in {self.cooldown.describe(voice)}")]
        return []

    def describe_ending(self, voice: Voice, what: str, of_team: bool = False) -> list[Remark]:
        turn, ends = voice.turn.singular, self.ends_turn
        by_piece = "piece by piece" in voice.usage.conventions and not (of_team or self.is_teams)
        turn = f"the {voice.piece.singular}'s {turn}" if by_piece else f"your {turn}"
        if voice.usage.acts_twice and ends is not None and ends.verdict is not False:
            turn = f"the current step of {turn}"
        if ends is None or ends.verdict is not None:
            return [Remark(f"{what} {'ends' if ends and ends.verdict else 'does not end'} {turn}")]
        return [Remark(f"{NEW_TOPIC}after {what}, {turn} ends {ends.describe_lead(voice)}")]

    def describe_requirement(self, voice: Voice) -> list[Statement]:
        if self.requires is None or self.requires.verdict:
            return []
        if self.requires.verdict is False:
            return [Remark("this cannot be used")]
        return [self.requires.describe_after(voice, "use this only")]

    def describe_outcome(self, voice: Voice) -> list[Statement]:
        if self.requires_after is None or self.requires_after.verdict:
            return []
        return [Remark(f"{NEW_TOPIC}this is allowed only if, afterwards, {self.requires_after.describe(voice)}")]

    def describe_playing(self, voice: Voice, what: str) -> list[Statement]:
        source, target = self.played_from, self.goes_to
        if source is None and target is None:
            return []
        start = f"play {what} from {self.pile(source, voice.rules.catalogue).describe(voice)}, and " if source else ""
        end = f"put it in {self.pile(target, voice.rules.catalogue).describe(voice)}" if target else ""
        return [Remark(start + (end or "take it out of the game"))]

    def pile(self, zone: Ref, catalogue: Catalogue) -> Pile:
        is_shared = catalogue.peek(zone, "of") == "game"
        return Pile(self.at, zone=zone, owner=None if is_shared else Owner(self.at, variable=self.you))

    def describe_payment(self, voice: Voice, stats: Iterable[str]) -> list[Statement]:
        return [describe_cost(voice, stat, self.cost[stat], voice.performer) for stat in stats]
