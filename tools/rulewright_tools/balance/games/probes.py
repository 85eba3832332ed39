"""Games in which one side follows a tactic, and each action is noted."""

from collections import Counter
from dataclasses import dataclass, replace

from rulewright.api.bots import Bot, Forbidden, Outcome, RandomBot, Runner, Trial
from rulewright.api.play import Dice, Match, Opening, RulesError, State, Stepper, layout, random_for
from rulewright.api.rules import Ref
from rulewright_tools.balance.games.jobs import Play, Sums, add_outcome, add_sample
from rulewright_tools.balance.games.notes import Notes, action_in
from rulewright_tools.balance.games.sides import Sides

ANY_OPENING = (-1,)
SLIPS = 5  # turns in 100 that begin with a random action


def lacks_chance(trial: Trial) -> bool:
    """In such a game bots repeat the same few games, whose winner says more of the bots than of the rules."""
    if any(definition.all_facts().rolls for definition in trial.game.rules):
        return False
    return not trial.game.start_from(trial.position, 0, trial.roots).state.dice.random.counter  # nothing was shuffled


@dataclass(frozen=True)
class Tactic:
    """How a side departs from its bots' own play."""

    side: int = 0
    avoids: str = ""
    """An ability that it uses only when it can do nothing else."""
    prefers: tuple[tuple[str, ...], ...] = ()
    """Sets of abilities. It takes the best action of the first set that has a legal one."""
    opens: tuple[int, ...] = ()
    """The game's first action, as the machine's numbers, or `ANY_OPENING` for one drawn at random."""


@dataclass(frozen=True)
class Probe:
    """Every game is kept as a sample, with the figures of `Notes`."""

    trial: Trial
    tactic: Tactic
    slips: bool = False
    """Whether the bots now and then act at random, so that their games differ."""

    def prepare(self) -> Play:
        player = _Player(self)

        def play(numbers: range) -> Sums:
            sums: Sums = Counter()
            for number in numbers:
                outcome, notes = player.play(number)
                add_outcome(sums, outcome)
                add_sample(sums, number, outcome, notes.figures)
            return sums

        return play

    def match(self, number: int) -> Match:
        """Counting from 1."""
        player = _Player(self)
        return player.runner.replayed(number - 1, player.opening(number - 1), player.play(number - 1)[1].actions)


class _Player:
    def __init__(self, probe: Probe) -> None:
        self._trial, self._tactic, self._sides = probe.trial, probe.tactic, Sides(probe.trial)
        self._teams, self._slips = self._sides.teams(probe.tactic.side), SLIPS * probe.slips
        self.runner = self._without({probe.tactic.avoids} - {""})
        abilities = self.runner.assembly.ids["ability"]
        self._narrow = [
            (self._without(set(abilities) - set(names)).bots, {abilities.index(name) for name in names})
            for names in probe.tactic.prefers
        ]
        self._random = RandomBot(self.runner.assembly.program, random_for("opening", probe.trial.seed))

    def _without(self, abilities: set[str]) -> Runner:
        forbidden = tuple(Forbidden(team, Ref("ability", name)) for team in self._teams for name in sorted(abilities))
        return Runner(replace(self._trial, training=replace(self._trial.training, forbidden=forbidden)))

    def opening(self, number: int) -> Opening:
        """A first action is one team's, so that team always starts."""
        return self.runner.openings[0 if self._tactic.opens else number % len(self.runner.openings)]

    def play(self, number: int) -> tuple[Outcome, Notes]:
        runner, opening, chances = self.runner, self.opening(number), random_for("probe", number)
        bots: list[Bot] = [self._random, *runner.bots, *(bot for each, _ in self._narrow for bot in each)]
        for bot in bots:
            bot.begin_game(chances.below(1 << 30))
        state = opening.state.clone(Dice(random_for(runner.seed_of(number))))
        table = opening.name_table
        stepper, notes = Stepper(table.action_cache, state, table.piece_names, 0), Notes(runner, self._sides)
        try:
            runner.assembly.program.begin(state, opening.order, opening.position.opening)
            while (
                not state.get(layout.RESULT) and state.get(layout.TURN) <= self._trial.max_turns and not notes.is_stuck
            ):
                may_slip = notes.actions and notes.is_new_turn(state)
                may_slip = may_slip and not (self._narrow and state.get(layout.DECIDER) in self._teams)
                is_slip = bool(may_slip) and chances.below(100) < self._slips and self._random.choose(state)
                if not is_slip:
                    self._choose(state, not notes.actions)
                notes.before_action(state, is_slip)
                if stepper.take() > 0:
                    raise RulesError("a bot chose an action that the rules then refused")
                notes.after_action(state)
        except RulesError as error:
            notes.figures["error", str(error), ""] = 1
        notes.close(state)
        turns, result = min(state.get(layout.TURN), self._trial.max_turns), state.get(layout.RESULT)
        ending = state.get(layout.ENDING) if result else layout.NOTHING
        return Outcome(result, ending, notes.starter, turns, len(notes.actions)), notes

    def _choose(self, state: State, is_first: bool) -> None:
        """Leaves the action in the state's registers."""
        team = state.get(layout.DECIDER)
        if is_first and self._tactic.opens and self._open(state):
            return
        for bots, wanted in self._narrow if team in self._teams else ():
            if bots[team - 1].choose(state) and action_in(state)[layout.ABILITY] in wanted:
                return
        if not self.runner.bots[team - 1].choose(state):
            self._random.choose(state)

    def _open(self, state: State) -> bool:
        if self._tactic.opens == ANY_OPENING:
            return self._random.choose(state)
        state.load(list(self._tactic.opens))
        return not self.runner.assembly.program.refusal(state)
