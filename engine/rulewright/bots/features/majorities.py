"""Features of who has most pieces in a region. To sum what each piece is worth where it stands cannot tell that."""

from collections.abc import Iterator

from rulewright.bots.features.base import Feature
from rulewright.bots.features.geography import MOST_REGIONS
from rulewright.language.core.facts import Facts
from rulewright.language.core.names import Ref
from rulewright.language.core.node import Node
from rulewright.language.lowering.assembly import Assembly
from rulewright.language.rules import Rules
from rulewright.machine.bots.value.majorities import WIDEST_LEAD, Majorities
from rulewright.machine.bots.value.terms import Part, Terms

MOST_CELLS = 200  # in all the regions


def _contested(rules: Rules) -> set[str]:
    """The regions that are named in a part of the flow that branches on where pieces stand, and scores."""
    scores = {name for name, stat in rules.stats.items() if stat.of == "team"}

    def may_score_a_lead(facts: Facts) -> bool:
        branches = any(read.part == "cell" for reads in facts.tests for read in reads)
        return branches and any(write.part == "stat" and write.id in scores for write in facts.writes)

    parts: dict[Ref, Node] = {Ref("game", "flow"): rules.flow, **{one.ref: one for one in rules.phases.values()}}
    scoring = {ref for ref, part in parts.items() if may_score_a_lead(part.all_facts())}
    return {one.target.id for one in rules.mentions if one.target.role == "region" and one.source in scoring}


class MajorityFeatures:
    """Of the contested regions that are the same for every team."""

    def __init__(self, assembly: Assembly) -> None:
        self._teams, asked = assembly.lowering.teams, _contested(assembly.rules)
        self._regions: dict[str, list[int]] = {}
        for name, region in (item for item in assembly.lowering.regions.items() if item[0] in asked):
            cells, *others = (list(region.by_team[team].cells) for team in range(1, self._teams + 1))
            has_room = (
                len(self._regions) < MOST_REGIONS and sum(map(len, [cells, *self._regions.values()])) <= MOST_CELLS
            )
            if len(cells) > 1 and others and all(one == cells for one in others) and has_room:
                self._regions[name] = cells
        self.length = len(self._regions) * self._teams * int(WIDEST_LEAD)

    def part(self, terms: Terms, block: int) -> Part:
        return Majorities(terms, block, self._teams, list(self._regions.values()))

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        rest, beyond_one = divmod(index, int(WIDEST_LEAD))
        region, seat = divmod(rest, self._teams)
        found = [
            Feature(("majority",), 1, 0.8, True),
            Feature(("majority", "clear"), min(beyond_one, 1), 0.3, is_tuned=True),
            Feature(("majority", list(self._regions)[region]), 1, 0.4, True),
        ]
        return ((seat + 1, feature) for feature in found)
