"""Learning: rounds of games that the bot plays against itself, each followed by a fit of the weights."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from statistics import median_low

from rulewright.bots.features.patterns import find_patterns
from rulewright.bots.features.stops import can_walk, give_mark
from rulewright.bots.fitting import Fit, Played
from rulewright.bots.players import UNTRAINED, Players, confidence, start_of
from rulewright.bots.pruning import Pruning
from rulewright.bots.sparring import Sparring, weigh
from rulewright.bots.training import Learnt, Training
from rulewright.bots.watching import FULL_EFFORT
from rulewright.machine.bots.bot import Bot, RandomBot
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.bots.self_play import Explorer, OutOfBudget, TrainingLog
from rulewright.machine.bots.value.valuation import PIECE, verdict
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
PATH_TESTS, SCRIPT_TESTS = 0.2, 4  # what a test costs beside the usual, where most are for paths or for scripts
ROUNDS = 12
FIRST_CONFIDENCE = 100  # in games, added while training: a wrong weight must be tried to be corrected
MOST_GAMES = 2_000  # that are fitted to
ENOUGH_GAMES = 350  # after which the fit has only its share of the work
FITTING_PERCENT = 50
TUNING_GAMES = 200  # with work left for fewer, tuning would be noise
CHECKING_SHARE = 0.12
LAST_TURN = 200
RANDOM_GAMES = 40  # in whose last positions patterns are looked for
RANDOM_ACTIONS = 6_000
TEST_GAMES, WEAK_LOSSES = 24, 7
RANDOM_RATE = 60
UNPRUNED_RATE = 60
SUDDEN = 0.25  # the share of wins that come as a surprise, in a game where it pays to check the reply
PERTURBED_PERCENT = 50
BONUS_PERCENT = 35
BONUS_SIZE = 15


class Learner:
    def __init__(self, openings: list[Opening], training: Training) -> None:
        self._starts, self._training = [start_of(opening) for opening in openings], training
        assembly = openings[0].name_table.assembly
        self._patterns = find_patterns(assembly, self._random_endings(assembly.program))
        first = replace(UNTRAINED, patterns=self._patterns)
        self._players = players = Players(assembly, openings[0].state, first, training.forbidden)
        self._program, self._feature_index = players.assembly.program, players.feature_index
        self._random = random_for("practice", training.seed)
        self._log = TrainingLog(players.valuations)
        self._planner = players.planner(random_for("explorer", training.seed))
        self._explorer = Explorer(self._planner, self._log)
        world = self._program.world
        self._teams = range(1, world.teams + 1)
        self._runner = GameRunner(self._program, list[Bot]([self._explorer] * len(self._teams)), LAST_TURN)
        self._fit = Fit(self._feature_index.features, [world.sides.first_of(team) for team in self._teams])
        self._budget = WORK * training.effort // FULL_EFFORT
        conventions = self._feature_index.facts.conventions
        self._test_weight = SCRIPT_TESTS if world.sides.scripted else PATH_TESTS if "paths" in conventions else 1
        self._games = self._noted = 0
        self._lengths: list[int] = []
        self._skips_idle = self._checks_reply = False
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
        return {
            "steps": planner.steps,
            "secret steps": planner.steps if self._program.secrets is not None else 0,
            "listed": max(0, planner.listed - planner.steps // 2),
            "copied": planner.copied,
            "tests": int(max(0, int(planner.tests - FREE_TESTS * planner.steps)) * self._test_weight),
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
            games: list[Played] = []
            weights, explored = self._fit.weights(confidence(FIRST_CONFIDENCE + self._games)), self._explored_features()
            self._log.empty()
            while not self._has_played(number):
                games += self._play_batch(weights, explored, number)
                progress(min(1, self._work() / self._budget))
            self._fit.add(self._log, games, (ROUNDS + number) / (2 * ROUNDS))
            self._pruning.add(self._log.tries)
            self._checks_reply |= number > 2 and self._fit.sudden_wins > SUDDEN and self._pruning.is_narrow
            self._noted += self._log.feature_count
            self._weights = self._fit.weights(confidence(self._games))
            self._planner.settings = self._players.settings(self._learnt(), False)
        if self._work() < self._budget:
            self._spar(progress)
        return replace(self._learnt(), is_weak=self._is_weak())

    def _has_played(self, rounds: int) -> bool:
        """Whether so many rounds have had their games. Where games are cheap, some work is left for sparring."""
        usual_games = self._games * ROUNDS * FULL_EFFORT // (rounds * self._training.effort)
        share = FITTING_PERCENT if usual_games >= ENOUGH_GAMES else 100
        return usual_games >= MOST_GAMES or self._work() * ROUNDS * 100 >= self._budget * rounds * share

    def _spar(self, progress: Callable[[float], None]) -> None:
        """Keep the fit unless the first guesses beat it. Then tune, and keep that unless it is beaten."""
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
        if can_tune:
            tuned = sparring.tuned(self._weights, self._fit.strides(), allowance(1 - CHECKING_SHARE))
            self._weights = sparring.better(tuned, self._weights, allowance(1))

    def _is_weak(self) -> bool:
        """Whether, in a game of two with no luck and no secrets, `greedy` often loses to `random`."""
        if len(self._teams) != 2 or self._feature_index.facts.rolls or self._program.secrets is not None:
            return False
        for valuation in self._players.valuations:
            weigh(valuation, self._weights)
        bots: list[Bot] = [Greedy(self._planner), RandomBot(self._program, self._random)]
        self._planner.tries_all, games, losses = False, min(TEST_GAMES, self._games // 10), 0
        for number in range(games):
            seat = number % 2
            runner = GameRunner(self._program, bots[::-1] if seat else bots, LAST_TURN)
            with suppress(RulesError):
                losses += verdict(runner.play(self._starts[0], random_for(number), number, None), seat + 1) < 0
            if number >= TEST_GAMES // 4 and not losses:
                break
        return games == TEST_GAMES and losses >= WEAK_LOSSES

    def _learnt(self) -> Learnt:
        weights = zip(self._feature_index.features, self._weights, strict=False)
        usual = median_low(self._lengths[len(self._lengths) // 2 :] or [LAST_TURN])
        named = {feature.name: weight for feature, weight in weights if weight}
        thresholds = {self._players.uses[kind]: threshold for kind, threshold in self._pruning.thresholds.items()}
        return Learnt(
            named,
            self._games,
            max(10, min(usual, LAST_TURN // 2)),
            self._skips_idle,
            self._checks_reply,
            thresholds,
            self._patterns,
        )

    def _explored_features(self) -> list[list[int]]:
        """The features that may get an exploration bonus, in families. One with a wide spread is listed often."""
        families: dict[object, list[int]] = {}
        for number, one in enumerate(self._feature_index.features):
            if one.is_explored:
                families.setdefault(one.name[0], []).extend([number] * (1 + int(30 * one.spread * one.spread)))
        return list(families.values())

    def _play_batch(self, weights: list[int], explored: list[list[int]], number: int) -> list[Played]:
        """A few games under one set of exploration bonuses: enough to be worth working the terms out again."""
        share = BONUS_PERCENT * 2 * (ROUNDS - number) // ROUNDS
        for valuation in self._players.valuations:
            own = valuation.terms.weights
            own[: len(weights)] = weights
            for _ in range(2 if explored and self._random.below(100) < share else 0):
                family = explored[self._random.below(len(explored))]
                own[family[self._random.below(len(family))]] += (
                    (self._random.below(300) - 100) * int(PIECE) * BONUS_SIZE // 1000
                )
            valuation.reweigh()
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
        log, start = self._log, self._starts[self._games % len(self._starts)]
        if self._random.below(100) < PERTURBED_PERCENT:
            start = Start(self._perturbed(start.staged), start.order, start.with_opening)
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
        verdicts = [verdict(state, team) for team in self._teams]
        return Played(log.turn_count, tuple((one > 0) - (one < 0) for one in verdicts), is_over)

    def _perturbed(self, staged: State) -> State:
        """A start in which a few pieces are missing, hurt or elsewhere. It shows what each is worth, and brings
        within reach a goal that play would seldom come to."""
        state, world, below = staged.clone(staged.dice), self._program.world, self._random.below
        to, marks = self._players.assembly.lowering, self._feature_index.marks
        appraisal, sides = self._feature_index.appraisal, world.board.sides
        for _ in range(1 + below(1 + state.get(layout.PIECES) // 3) if state.get(layout.PIECES) else 0):
            piece = state.get(world.roster(0) + below(state.get(layout.PIECES)))
            walks = can_walk(self._players.assembly, appraisal, state, piece)
            change, cell = below(4 if marks else 3), below(world.size)
            if change == 0 and walks:
                is_last = state.get(layout.PIECES + state.get(piece + layout.TEAM)) == 1
                if not is_last and state.get(piece + layout.CLASS) not in appraisal.crucial:
                    world.take_off(state, piece)
            elif change == 1 and appraisal.pools:
                stat = to.stats[list(appraisal.pools)[below(len(appraisal.pools))]]
                if held := state.get(piece + stat.slot):
                    state.put(piece + stat.slot, 1 + below(held))
            elif change == 3:
                give_mark(self._players.assembly, state, piece, marks[below(len(marks))])
            elif walks and not state.get(layout.CELLS + cell) and sides[cell] == sides[state.get(piece + layout.AT)]:
                world.move(state, piece, cell)
        state.forget_triggers()
        return state
