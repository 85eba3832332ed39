"""Plays a scenario's steps."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.language.definitions.choices import ACTION_KEYS
from rulewright.packs.literals import whole
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map
from rulewright.play.action import Action, Choice, IllegalAction, MalformedAction, RollError, RulesError
from rulewright.play.explain.events import Event
from rulewright.play.game import Game, Match
from rulewright.play.scenarios.expectations import unmet
from rulewright.play.scenarios.files import Scenario
from rulewright.play.scenarios.positions import has_position, start_match
from rulewright.play.scenarios.setting_up import SettingUp
from rulewright.play.scenarios.values import ScenarioFailure, faces, fail, mapping, name_in, sequence
from rulewright.play.setup.position import SetupError


@dataclass(frozen=True)
class Frame:
    """One step, with the match as it stood on either side."""

    kind: Literal["action", "refusal", "expectation"]
    before: Match
    after: Match
    action: Action | None = None
    events: tuple[Event, ...] = ()
    reason: str = ""
    """Why the rules refuse the action."""


def run_scenario(game: Game, scenario: Scenario) -> None:
    """Raises `ScenarioFailure` at the first step that does not hold."""
    _Run(game, scenario, checked=True, frames=None).play()


def walk_scenario(game: Game, scenario: Scenario, *, checked: bool = True) -> list[Frame]:
    """Runs a scenario, keeping a frame for each step after its setup.

    Unless `checked`, its `expect` steps are left out, so that an example can be shown under a mod's numbers.
    """
    frames: list[Frame] = []
    _Run(game, scenario, checked, frames).play()
    return frames


class _Run:
    def __init__(self, game: Game, scenario: Scenario, checked: bool, frames: list[Frame] | None) -> None:
        self.game, self.scenario, self.checked, self.frames = game, scenario, checked, frames
        self.match: Match | None = None

    def play(self) -> None:
        stage = "as written"
        try:
            written = self.scenario.checked()
            stage = "position"
            self.match = start_match(self.game, written) if has_position(self.game, written) else None
            setting_up = SettingUp(self.game, written)
            for index, step in enumerate(sequence(written, "steps"), 1):
                stage = f"step {index}"
                assert isinstance(step, Map)
                self._step(step, setting_up)
        except ScenarioFailure as failure:
            lead = f"{self.scenario.name}: {stage}: "
            told = ScenarioFailure(replace(found, message=lead + found.message) for found in failure.diagnostics)
            told.story = failure.story
            raise told from None

    def _step(self, step: Map, setting_up: SettingUp) -> None:
        kind = "do" if "do" in step else next((key for key in step if key != "because"), "")
        if kind != "do" and step.keys() - ({"because"} if kind == "refuse" else set()) != {kind}:
            fix = "Begin each with its own `- `. Only `refuse` has a second key, `because`."
            fail("bad-scenario", step.at, "a step is one action, `refuse`, `expect` or step of the setup", fix)
        if kind == "expect":
            self._expect(mapping(step, "expect"), setting_up)
            return
        refusing = kind == "refuse"
        attempt = mapping(step, "refuse") if refusing else step
        try:
            if "do" in attempt:
                self._act(attempt, refusing)
            elif self.match:
                fail("bad-scenario", attempt.at, "the game has begun, so this step needs a `do`")
            else:
                self.match = setting_up.take(attempt)
        except (IllegalAction, SetupError) as refusal:
            if not refusing:
                fail("illegal-action", attempt.at, f"expected this to be legal, but it is refused: {refusal}")
            if step.text("because").casefold() not in str(refusal).casefold():
                message = f"expected a refusal that says {quoted(step.text('because'))}, got: {refusal}"
                fail("unexpected-value", step.place("because"), message)
        except RollError as error:
            given = ", ".join(map(quoted, mapping(attempt, "rolls"))) or "none"
            fail("bad-action", attempt.place("rolls"), str(error), f"Check the step's `rolls`. It gives: {given}.")
        except (MalformedAction, RulesError) as error:
            fail("bad-action", attempt.at, str(error))
        else:
            if refusing:
                fail("unexpected-value", attempt.at, "expected this to be refused, but it is legal")

    def _act(self, step: Map, refusing: bool) -> None:
        if self.match is None:
            fix = "Give the scenario `pieces` or a `template`, or finish its setup first."
            fail("bad-scenario", step.at, "no action can be taken before the game begins", fix)
        action = self._action(step)
        given = mapping(step, "rolls")
        rolls = {name: faces(given, name) for name in given}
        before = self.match.clone()
        try:
            self.match.apply(action, None if refusing else rolls)
        except IllegalAction as refusal:
            if self.frames is not None:
                self.frames.append(Frame("refusal", before, before, action, reason=str(refusal)))
            raise
        if self.frames is not None:
            self.frames.append(Frame("action", before, self.match.clone(), action, self._latest_events()))

    def _action(self, step: Map) -> Action:
        abilities = self.game.rules.abilities
        ability = abilities[name_in(step, "do", abilities, "action")]
        choices: dict[str, Choice] = {}
        for key, value in step.items():
            if key not in ACTION_KEYS:
                is_number = key in ability.choose and ability.choose[key].type == "number"
                amount = whole(value) if is_number else None
                choices[key] = amount if amount is not None or value is None else step.text(key)
        return Action(step.text("piece") or None, ability.id, choices)

    def _expect(self, expected: Map, setting_up: SettingUp) -> None:
        if not self.checked:
            return
        found = list(unmet(self.game, self.match, expected) if self.match else setting_up.unmet(expected))
        if found:
            failure = ScenarioFailure(found)
            failure.story = tuple(event.text for event in self._latest_events())
            raise failure
        if self.match and self.frames is not None:
            now = self.match.clone()
            self.frames.append(Frame("expectation", now, now))

    def _latest_events(self) -> tuple[Event, ...]:
        latest = len(self.match.history) if self.match else 0
        events = self.match.log() if self.match and latest else []
        return tuple(events[bisect_left(events, latest, key=lambda event: event.step) :])
