"""What can be asked of a cell's terrain and owner, or of those under a piece."""

from rulewright.english.nouns import YOU, Noun, Trait
from rulewright.english.wording import indefinite, series
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node
from rulewright.language.core.readers import Reader, listed, names, one_of
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.core import layout
from rulewright.machine.nodes import ground
from rulewright.machine.nodes.selectors import Filter

OWNED_BY_YOU = Trait.being("yours", after="that you own")


class TerrainTest(Node):
    terrains: tuple[Ref, ...]

    def facts(self) -> Facts:
        return Facts(reads=(Access("terrain"),))

    def lower(self, to: Lowering) -> Filter:
        return ground.OfTerrain(
            to.ground, [0, *(int(Ref("terrain", one) in self.terrains) for one in to.in_play["terrain"])]
        )

    def trait(self, voice: Voice, of_piece: bool) -> Trait:
        said = voice.links(self.terrains, "or")
        noun = Noun(*(f"{said} {form}" for form in voice.cell))
        return Trait.placed(f"on {indefinite(noun.singular)}") if of_piece else Trait.being(said, noun=noun)


def _read_terrains(raw: RawValue, scope: Scope) -> list[Ref]:
    tags = scope.catalogue.tags("terrain")
    if raw.text in tags and raw.text not in scope.catalogue.ids("terrain"):
        return [scope.mention(Ref("terrain", name), raw.at) for name in tags[raw.text]]
    return [scope.ref(raw, "terrain")]


_TERRAINS = listed(Reader(names("terrain"), _read_terrains), least=1)
TERRAIN_TEST = Reader(
    _TERRAINS.schema,
    lambda raw, scope: TerrainTest(
        raw.at, terrains=tuple({one: None for some in _TERRAINS.read(raw, scope) for one in some})
    ),
)


class OwnerTest(Node):
    owners: tuple[str, ...]
    you: Variable

    def facts(self) -> Facts:
        return Facts(reads=(Access("owner"),))

    def lower(self, to: Lowering) -> Filter:
        def passing(team: int) -> int:
            own, friends = 1 << team, int(to.sides.friends[team])
            bits = {"you": own, "ally": friends & ~own, "enemy": ~friends & ~1, "anyone": ~1, "nobody": 1}
            return sum(1 << owner for owner in teams if any(bits[word] >> owner & 1 for word in self.owners))

        teams = range(layout.MOST_TEAMS + 1)
        return ground.OwnedBy(to.ground, [passing(team) for team in teams], to.held[self.you])

    def trait(self, voice: Voice, of_piece: bool) -> Trait:
        you, team = voice.the(self.you), voice.team.singular
        if self.owners == ("you",) and you == YOU and not of_piece:
            return OWNED_BY_YOU
        of_them = "" if voice.is_home(self.you) else f" of {you}"
        words = {"you": you.text, "ally": f"an ally{of_them}", "enemy": f"an enemy{of_them}", "anyone": f"any {team}"}
        owned = f"owned by {series((words.get(word, word) for word in self.owners), 'or')}"
        return Trait.placed(f"on {indefinite(voice.cell.singular)} {owned}" if of_piece else owned)


_OWNERS = listed(one_of("you", "ally", "enemy", "anyone", "nobody"), least=1)


def _read_owners(raw: RawValue, scope: Scope) -> OwnerTest:
    scope.catalogue.needs.ground = True
    owners = tuple(dict.fromkeys(_OWNERS.read(raw, scope)))
    return OwnerTest(raw.at, owners=owners, you=scope.given("you", "team", raw.at))


OWNER_TEST = Reader(_OWNERS.schema, _read_owners)
