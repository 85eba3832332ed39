"""One team's pile of a zone, or a shared one."""

from rulewright.english.nouns import Noun
from rulewright.language.core.facts import Access
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node
from rulewright.language.core.readers import Reader, expects, ref
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.paths import segment
from rulewright.machine.core import layout
from rulewright.machine.nodes import cards
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Place

CARD_NOUN = Noun("card", "cards")
ZONE = ref("zone")
WHOSE_MEANING = "a team's name, a piece's, or `enemy` for the next enemy team. Left out: `you`."


class Owner(Node):
    """A team or a piece's team; or, if `is_enemy`, the next enemy of that team; or, if `is_every`, each team."""

    variable: Variable
    is_enemy: bool = False
    is_every: bool = False


def _read_owner(raw: RawValue, scope: Scope) -> Owner:
    if raw.text == "enemy":
        return Owner(raw.at, variable=scope.given("you", "team", raw.at), is_enemy=True)
    return Owner(raw.at, variable=scope.variable(segment(raw, raw.text.removesuffix(".team")), "team", "piece"))


OWNER = Reader(expects("a name that stands for a team or a piece, or `enemy`", "string"), _read_owner)


def _read_owners(raw: RawValue, scope: Scope) -> Owner:
    if raw.text == "any":
        return Owner(raw.at, variable=scope.given("you", "team", raw.at), is_every=True)
    return _read_owner(raw, scope)


OWNERS = Reader(expects("a name that stands for a team or a piece, `enemy` or `any`", "string"), _read_owners)
USUAL_ZONES = {"from": "deck", "into": "hand"}
"""By key, the zone that a step means if it names none."""


class Pile(Node):
    zone: Ref
    owner: Owner | None
    """None for a shared zone."""
    team: int = 0
    """While every team's is lowered: the one in hand."""

    @staticmethod
    def of(zone: Ref, owner: Owner | None, at: Place, scope: Scope) -> "Pile":
        if scope.catalogue.peek(zone, "of") == "game":
            return Pile(at, zone=zone, owner=None)
        return Pile(at, zone=zone, owner=owner or Owner(at, variable=scope.given("you", "team", at)))

    @staticmethod
    def alone(zone: Ref, owner: Owner | None, at: Place, scope: Scope) -> "Pile":
        """As `of`, for a word in which the owner can be of no other zone."""
        pile = Pile.of(zone, owner, at, scope)
        if owner is not None and pile.owner is None:
            scope.fail(
                "misplaced", owner.at, f"{quoted(zone.id)} is shared, and belongs to no team", "Delete this key."
            )
        return pile

    @staticmethod
    def usual(key: str, at: Place, scope: Scope) -> Ref:
        name = USUAL_ZONES[key]
        if name not in scope.catalogue.ids("zone"):
            message = f"this needs `{key}`, since there is no zone called {quoted(name)}"
            scope.fail("missing-key", at, message, "Name one of the game's `zones`.")
        return scope.mention(Ref("zone", name), at)

    @property
    def is_every_teams(self) -> bool:
        return self.owner is not None and self.owner.is_every

    def of_team(self, team: int) -> "Pile":
        return Pile(self.at, zone=self.zone, owner=self.owner, team=team) if self.is_every_teams else self

    @property
    def contents(self) -> Access:
        is_named = self.owner is not None and not (self.owner.is_enemy or self.owner.is_every)
        return Access("zone", self.zone.id, self.owner.variable if self.owner and is_named else None)

    @property
    def written(self) -> Access:
        return Access("zone", self.zone.id, change="set")

    def lower(self, to: Lowering) -> cards.PileOf:
        if self.owner is None:
            return cards.PileOf(to.zones[self.zone.id], layout.YOU, cards.TEAM_IN)
        if self.owner.is_every:
            return cards.PileOf([to.zones[self.zone.id][self.team]] * (to.teams + 1), layout.YOU, cards.TEAM_IN)
        named = self.owner.variable
        how = cards.TEAM_OF_PIECE if named.type == "piece" else cards.TEAM_IN
        return cards.PileOf(to.zones[self.zone.id], to.held[named], cards.NEXT_ENEMY if self.owner.is_enemy else how)

    def describe(self, voice: Voice) -> str:
        name = voice.link(self.zone)
        if self.owner is None:
            return f"the {name}"
        if self.owner.is_every:
            return f"all the {voice.team.plural}' {voice.noun(self.zone).plural}"
        if self.owner.is_enemy:
            return f"the {'next ' * (voice.usage.most_teams > 2)}enemy {voice.team.singular}'s {name}"
        whose = voice.the(self.owner.variable).possessive
        return f"{whose} {voice.team.singular}'s {name}" if self.owner.variable.type == "piece" else f"{whose} {name}"
