"""Features of who has most pieces in a region. To sum what each piece is worth where it stands cannot tell that."""

from collections.abc import Iterator

from rulewright.bots.features.base import Feature
from rulewright.bots.features.geography import MOST_REGIONS
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.value.majorities import WIDEST_LEAD, Majorities
from rulewright.machine.bots.value.terms import Part, Terms

ASKING_ROLES = ("game", "phase", "ending")
MOST_CELLS = 200  # in all the regions


class MajorityFeatures:
    """Of the regions that are the same for every team, and that the flow or an ending asks about."""

    def __init__(self, assembly: Assembly) -> None:
        self._teams, mentions = assembly.lowering.teams, assembly.rules.mentions
        asked = {
            target.id for source, target, *_ in mentions if target.role == "region" and source.role in ASKING_ROLES
        }
        self._regions: dict[str, list[int]] = {}
        for name, region in assembly.lowering.regions.items():
            cells, *others = (list(region.by_team[team].cells) for team in range(1, self._teams + 1))
            has_room = (
                len(self._regions) < MOST_REGIONS and sum(map(len, [cells, *self._regions.values()])) <= MOST_CELLS
            )
            if name in asked and len(cells) > 1 and others and all(one == cells for one in others) and has_room:
                self._regions[name] = cells
        self.length = len(self._regions) * self._teams * int(WIDEST_LEAD)

    def part(self, terms: Terms, block: int) -> Part:
        return Majorities(terms, block, self._teams, list(self._regions.values()))

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        rest, spare = divmod(index, int(WIDEST_LEAD))
        region, seat = divmod(rest, self._teams)
        found = [
            Feature(("majority",), 1, 0.8, True),
            Feature(("majority", "spare"), min(spare, 1), 0.3, is_tuned=True),
            Feature(("majority", list(self._regions)[region]), 1, 0.4, True),
        ]
        return ((seat + 1, feature) for feature in found)
