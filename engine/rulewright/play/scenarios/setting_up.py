"""The steps of a scenario that come before its game begins."""

from collections.abc import Iterator
from itertools import product

from rulewright.packs.problems import Diagnostic, quoted
from rulewright.packs.tree import Map
from rulewright.play.game import Game, Match
from rulewright.play.placing import NO_SYMMETRY, Placing, Plan, quick_template
from rulewright.play.scenarios.expectations import compare
from rulewright.play.scenarios.positions import first_team, options_of
from rulewright.play.scenarios.values import fail, known, mapping, name_in, number, numbers, sequence, switch


class SettingUp:
    def __init__(self, game: Game, written: Map) -> None:
        self.game = game
        self.options, self.first = options_of(game, written), first_team(written)
        self.placing: Placing | None = None

    def take(self, step: Map) -> Match | None:
        """Gives the match, if this step completes the setup. Raises `SetupError` if the rules refuse it."""
        if "quick_setup" in step:
            template = quick_template(self.game, self.options, number(mapping(step, "quick_setup"), "pieces"))
            return self.game.start(template=template, options=self.options, first=self.first, seed=0)
        if "custom_setup" in step:
            self.placing = Placing(self.game, self._plan(mapping(step, "custom_setup")))
            return None
        placing, place = self._begun(step), mapping(step, "place")
        cells = placing.board.index
        placing.place(name_in(place, "class", self.game.rules.pieces, "class"), name_in(place, "at", cells, "cell"))
        return None if placing.team else self.game.start_from(placing.position(), seed=0)

    def unmet(self, expected: Map) -> Iterator[Diagnostic]:
        placing = self._begun(expected)
        for key in expected:
            if key not in ("team", "legal"):
                fix = "Until the last piece is placed, only `team` and `legal` can be expected."
                fail("bad-scenario", expected.key_place(key), f"there is no {quoted(key)} before the game begins", fix)
            team = placing.team or 0
            placements = product(placing.remaining[team], placing.open_cells())
            actual = team if key == "team" else sum(not placing.why_not(*one) for one in placements)
            yield from compare(number(expected, key), actual, expected, key)

    def _begun(self, step: Map) -> Placing:
        if self.placing is None:
            fix = "Give the scenario `pieces` or a `template`, or begin with `custom_setup` or `quick_setup`."
            fail("bad-scenario", step.at, "nothing has been set up yet", fix)
        return self.placing

    def _plan(self, written: Map) -> Plan:
        teams = [counts for counts in sequence(written, "counts") if isinstance(counts, Map)]
        return Plan(
            self.options,
            counts={team: self._counts(counts) for team, counts in enumerate(teams, 1)},
            totals=dict(enumerate(numbers(written, "totals"), 1)),
            same_total=switch(written, "same_total"),
            same_classes=switch(written, "same_classes"),
            symmetry=written.text("symmetry") or NO_SYMMETRY,
            first=self.first,
        )

    def _counts(self, counts: Map) -> dict[str, int]:
        classes = self.game.rules.pieces
        return {known(name, counts.key_place(name), classes, "class"): number(counts, name) for name in counts}
