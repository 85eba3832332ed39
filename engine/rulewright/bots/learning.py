"""Learning: rounds of games that the bot plays against itself, each followed by a fit of the weights."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from statistics import median_low

from rulewright.bots.climbing import Climb
from rulewright.bots.exploring import Exploration
from rulewright.bots.features.mirrors import find_mirror
from rulewright.bots.features.patterns import find_patterns
from rulewright.bots.fitting import Fit
from rulewright.bots.players import UNTRAINED, Players, confidence, start_of
from rulewright.bots.pruning import Pruning
from rulewright.bots.returns import Played
from rulewright.bots.sparring import Sparring, weigh
from rulewright.bots.training import Learnt, Training
from rulewright.bots.watching import FULL_EFFORT
from rulewright.machine.bots.bot import Bot, RandomBot
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.planning import SURE
from rulewright.machine.bots.runner import GameRunner
from rulewright.machine.bots.self_play import Explorer, OutOfBudget, TrainingLog
from rulewright.machine.bots.value.placement import STAGES
from rulewright.machine.bots.value.valuation import STAGE_ENDS, verdict
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State
from rulewright.machine.decisions.program import Program
from rulewright.play.game import random_for
from rulewright.play.match import Opening

WORK = 3_400_000_000  # at full effort. A unit is about a nanosecond of the compiled interpreter.
COSTS = {
    "steps": 650,
    "secret steps": 1200,
    "listed": 350,
    "copied": 0.25,
    "tests": 30,
    "visits": 8,
    "described": 1500,
    "noted": 60,
    "products": 90,
    "games": 40_000,
    "sparred": 90_000,
}
FREE_TESTS = 12
MANY_TESTS = 300  # for a step. Those beyond are nested in others, where most are over at once.
PATH_TESTS, SCRIPT_TESTS = 0.2, 2  # what a test costs beside the usual, where most are for paths or for scripts
ROUNDS = 12
FIRST_CONFIDENCE = 100  # in games, added while training: a wrong weight must be tried to be corrected
# From so many games on, the fit has only that percentage of the work
FITTING_SHARES = ((2_000, 0), (700, 35), (200, 88), (0, 100))
FEW_GAMES, SHORT_TRACE = 400, 0.8
MANY_GAMES, LONG_TRACE = 1_200, 0.93
CLIMBING_ABILITIES = 3  # with fewer there is little to lean toward, and small changes to every weight do better
TUNING_GAMES = 400  # with work left for fewer, tuning would be noise
CHECKING_SHARE = 0.12
LAST_TURN = 200
RANDOM_GAMES = 40  # in whose last positions patterns are looked for
RANDOM_ACTIONS = 6_000
TEST_GAMES, FEW_LOSSES, WEAK_LOSSES = 24, 2, 7
RANDOM_RATE = 60
UNPRUNED_RATE = 60
SUDDEN = 0.25  # the share of wins that come as a surprise, in a game where it pays to check the reply
SUDDEN_DRAWS = 8  # different turns on which games were drawn, which then is not just by a limit
MISJUDGED = 0.4  # the share of what is at stake by which a middling roll misjudges a gamble
SURPRISING = 0.05  # the share of turns that are not the sum of their parts, where it pays to play each to its end
BONUS_PERCENT = 35


class Learner:
    def __init__(self, openings: list[Opening], training: Training) -> None:
        self._starts, self._training = [start_of(opening) for opening in openings], training
        assembly = openings[0].name_table.assembly
        self._patterns = find_patterns(assembly, self._random_endings(assembly.program))
        self._mirror = find_mirror(assembly.program.world, openings[0].state)
        first = replace(UNTRAINED, patterns=self._patterns, mirror=self._mirror)
        self._players = players = Players(assembly, openings[0].state, first, training.forbidden)
        self._program, self._feature_index = players.assembly.program, players.feature_index
        self._random = random_for("practice", training.seed)
        self._log = TrainingLog(players.valuations)
        self._planner = players.planner(random_for("explorer", training.seed))
        self._explorer = Explorer(self._planner, self._log)
        self._exploration = Exploration(players, self._explorer, self._random)
        world = self._program.world
        self._teams = range(1, world.teams + 1)
        self._runner = GameRunner(self._program, list[Bot]([self._explorer] * len(self._teams)), LAST_TURN)
        self._fit = Fit(self._feature_index.features, [world.sides.first_of(team) for team in self._teams])
        self._budget = WORK * training.effort // FULL_EFFORT
        conventions = self._feature_index.facts.conventions
        self._test_weight = SCRIPT_TESTS if world.sides.scripted else PATH_TESTS if "paths" in conventions else 1
        self._games = self._noted = self._turns = self._turn_steps = 0
        self._lengths: list[int] = []
        self._drawn_turns: set[int] = set()
        self._skips_idle = self._checks_reply = False
        self._plays_finish = True
        self._pruning = Pruning()
        self._weights: list[int] = []
        self._sparring: Sparring | None = None

    def _random_endings(self, program: Program) -> list[State]:
        bot, endings = RandomBot(program, random_for("random", self._training.seed)), []
        runner = GameRunner(program, list[Bot]([bot] * program.world.teams), 2 * LAST_TURN)
        actions_left = RANDOM_ACTIONS
        for number in range(RANDOM_GAMES):
            with suppress(RulesError):
                if actions_left > 0:
                    start = self._starts[number % len(self._starts)]
                    endings.append(runner.play(start, random_for("random dice", number), number, None))
            actions_left -= runner.actions
        return endings

    def counts(self) -> dict[str, int]:
        """Of the things that take time. Light rules cost nothing extra, so that two spellings of one learn alike."""
        planner = self._planner
        tests = max(0, int(planner.tests - FREE_TESTS * planner.steps))
        if self._test_weight == 1:
            tests -= max(0, tests - MANY_TESTS * int(planner.steps)) * 3 // 4
        return {
            "steps": planner.steps,
            "secret steps": planner.steps if self._program.secrets is not None else 0,
            "listed": max(0, planner.listed - planner.steps // 2),
            "copied": planner.copied,
            "tests": int(tests * self._test_weight),
            "visits": sum(one.visits() for one in self._players.valuations),
            "described": self._feature_index.described,
            "noted": self._noted,
            "products": self._fit.work // 1000,
            "games": self._games,
            "sparred": self._sparring.games if self._sparring else 0,
        }

    def _work(self) -> int:
        return sum(int(count * COSTS[name]) for name, count in self.counts().items())

    def run(self, progress: Callable[[float], None]) -> Learnt:
        for number in range(1, ROUNDS + 1):
            self._run_round(number, progress)
        if self._work() < self._budget:
            self._spar(progress)
        losses = self._losses_to_random()
        self._checks_reply |= len(self._drawn_turns) >= SUDDEN_DRAWS and self._pruning.is_narrow
        return replace(self._learnt(), weighs_reply=losses >= FEW_LOSSES, is_weak=losses >= WEAK_LOSSES)

    def _run_round(self, number: int, progress: Callable[[float], None]) -> None:
        games, planner, steps = list[Played](), self._planner, self._planner.steps
        weights, families = self._fit.weights(confidence(FIRST_CONFIDENCE + self._games)), self._exploration.families()
        self._log.empty()
        self._turns = 0
        while not self._has_played(number):
            games += self._play_batch(weights, families, number)
            progress(min(1, self._work() / self._budget))
        self._fit.add(self._log, games, (ROUNDS + number) / (2 * ROUNDS), self._trace())
        self._pruning.add(self._log.tries)
        self._checks_reply |= number > 2 and self._fit.sudden_wins > SUDDEN and self._pruning.is_narrow
        self._plays_finish = number == 1 or int(planner.surprises) > SURPRISING * int(planner.finishes)
        self._turn_steps = 1 + (planner.steps - steps) // self._turns if self._turns else self._turn_steps
        self._noted += self._log.feature_count
        self._weights = self._fit.weights(confidence(self._games))
        planner.settings = self._players.settings(self._learnt(), False)
        planner.settings.deals = 1  # many rough games teach more than a few careful ones

    def _trace(self) -> float:
        """The λ of TD(λ). A longer trace credits what pays off later, and takes more games to see through the noise."""
        affordable = self._games * self._budget / max(1, self._work())
        share = max(0.0, min(1.0, (affordable - FEW_GAMES) / (MANY_GAMES - FEW_GAMES)))
        return SHORT_TRACE + share * (LONG_TRACE - SHORT_TRACE)

    def _has_played(self, rounds: int) -> bool:
        """Whether so many rounds have had their games. Where games are cheap, some work is left for sparring."""
        usual_games = self._games * ROUNDS * FULL_EFFORT // (rounds * self._training.effort)
        share = next(share for games, share in FITTING_SHARES if usual_games >= games)
        return self._work() * ROUNDS * 100 >= self._budget * rounds * share

    def _spar(self, progress: Callable[[float], None]) -> None:
        """Keep the fit unless the first guesses beat it. Then tune it."""
        last_turn = min(LAST_TURN, 3 * int(self._planner.settings.stall_turn))
        self._sparring = sparring = Sparring(self._players, self._planner, self._starts, last_turn, self._training.seed)

        def allowance(share: float) -> Callable[[], float]:
            """Tells how much has been used of a share of the work that is left."""
            begun = self._work()
            size = max(1, share * (self._budget - begun))

            def used() -> float:
                work = self._work()
                progress(min(1, work / self._budget))
                return (work - begun) / size

            return used

        can_tune = self._games * (self._budget - self._work()) >= TUNING_GAMES * self._work()
        guesses = self._fit.weights(0)
        self._weights = sparring.better(self._weights, guesses, allowance(CHECKING_SHARE if can_tune else 1))
        if can_tune and len(self._planner.traits) >= CLIMBING_ABILITIES:
            self._weights = self._climbed(sparring, allowance(1))
        elif can_tune:
            tuned = sparring.tuned(self._weights, self._fit.strides(), allowance(1 - CHECKING_SHARE))
            self._weights = sparring.better(tuned, self._weights, allowance(1))

    def _climbed(self, sparring: Sparring, used: Callable[[], float]) -> list[int]:
        stages = range(min(int(STAGES), 2 + sum(end < self._usual_turns() for end in STAGE_ENDS)))
        abilities = range(len(self._planner.traits))
        leanings = [[self._feature_index.leaning(ability, stage) for stage in stages] for ability in abilities]
        weights = self._weights + [0] * (len(self._feature_index.features) - len(self._weights))
        return Climb(sparring, self._fit.strides(), leanings, self._random).run(weights, used)

    def _losses_to_random(self) -> int:
        """Of TEST_GAMES, in a game of two with no luck and no secrets to blame; otherwise 0."""
        is_luckless = not self._feature_index.facts.rolls and self._program.secrets is None
        if len(self._teams) != 2 or not is_luckless or self._games < 3 * TEST_GAMES:
            return 0
        for valuation in self._players.valuations:
            weigh(valuation, self._weights)
        bots: list[Bot] = [Greedy(self._planner), RandomBot(self._program, self._random)]
        self._planner.tries_all, losses = False, 0
        for number in range(TEST_GAMES):
            seat = number % 2
            runner = GameRunner(self._program, bots[::-1] if seat else bots, LAST_TURN)
            with suppress(RulesError):
                losses += verdict(runner.play(self._starts[0], random_for(number), number, None), seat + 1) < 0
            if number >= TEST_GAMES // 2 and not losses:
                break
        return losses

    def _usual_turns(self) -> int:
        return max(10, min(median_low(self._lengths[len(self._lengths) // 2 :] or [LAST_TURN]), LAST_TURN // 2))

    def _learnt(self) -> Learnt:
        weights, explorer = zip(self._feature_index.features, self._weights, strict=False), self._explorer
        judged = zip(self._players.assembly.ids["ability"], explorer.misses, explorer.stakes, strict=True)
        return Learnt(
            {feature.name: weight for feature, weight in weights if weight},
            self._games,
            self._usual_turns(),
            self._skips_idle,
            self._checks_reply,
            {self._players.uses[kind]: threshold for kind, threshold in self._pruning.thresholds.items()},
            self._patterns,
            self._mirror,
            gambles=tuple(name for name, miss, stake in judged if miss > MISJUDGED * stake + int(SURE) // 8),
            plays_finish=self._plays_finish,
            turn_steps=self._turn_steps,
        )

    def _play_batch(self, weights: list[int], families: list[list[int]], number: int) -> list[Played]:
        """A few games under one set of exploration bonuses: enough to be worth working the terms out again."""
        self._exploration.weigh(weights, families, BONUS_PERCENT * 2 * (ROUNDS - number) // ROUNDS)
        self._explorer.random_rate = RANDOM_RATE * (3 if number == 1 else 1)
        self._explorer.unpruned_rate = (
            1024 if number == 1 else UNPRUNED_RATE if not self._pruning.is_narrow or self._pruning.thresholds else 0
        )
        games, steps, first = [], self._planner.steps, self._games
        while self._planner.steps < steps + 3000 and self._games < first + 8:
            if game := self._game():
                games.append(game)
        return games

    def _game(self) -> Played | None:
        self._games += 1
        log, turns = self._log, median_low(self._lengths[-9:] or [LAST_TURN // 10])
        start = self._exploration.prepare(self._starts[self._games % len(self._starts)], turns)
        log.begin_game(self._budget // 1000 // 2 // ROUNDS)
        before = log.turn_count, log.feature_count
        try:
            state = self._runner.play(start, random_for("dice", self._training.seed, self._games), self._games, None)
        except OutOfBudget:
            return Played(log.turn_count, (0,) * len(self._teams), False)
        except RulesError:  # a real game that comes to this will report it
            log.turn_count, log.feature_count = before
            return None
        log.observe(state, True)
        is_over = bool(state.get(layout.RESULT))
        self._skips_idle |= is_over and log.was_idle
        self._lengths.append(state.get(layout.TURN))
        self._turns += self._lengths[-1]
        if state.get(layout.RESULT) == layout.DRAW:
            self._drawn_turns.add(self._lengths[-1])
        verdicts = [verdict(state, team) for team in self._teams]
        return Played(log.turn_count, tuple((one > 0) - (one < 0) for one in verdicts), is_over)
