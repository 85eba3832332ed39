"""Learning: rounds of games that the bot plays against itself, each followed by a fit of the weights."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from statistics import median_low

from rulewright.bots.exploring import PLAIN_GAMES, Exploration
from rulewright.bots.features.mirrors import find_mirror
from rulewright.bots.features.patterns import find_patterns
from rulewright.bots.fitting import Fit
from rulewright.bots.players import UNTRAINED, Players, confidence, start_of
from rulewright.bots.pruning import Pruning
from rulewright.bots.random_opponent import RandomOpponent
from rulewright.bots.refining import CHOOSING_SHARE, averaged, entrants, leanings, tuned
from rulewright.bots.reply_trial import reply_pays
from rulewright.bots.results import result_for
from rulewright.bots.returns import Played
from rulewright.bots.sparring import Sparring, weigh_all
from rulewright.bots.training import Learnt, Training
from rulewright.bots.watching import FULL_EFFORT
from rulewright.bots.work import Work
from rulewright.machine.bots.bot import Bot, RandomBot
from rulewright.machine.bots.runner import GameRunner
from rulewright.machine.bots.self_play import Explorer, OutOfBudget, TrainingLog
from rulewright.machine.bots.value.valuation import SURE
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State
from rulewright.machine.decisions.program import Program
from rulewright.play.game import random_for
from rulewright.play.opening import Opening

ROUNDS = 12
FEWEST_GAMES = 8
FIRST_CONFIDENCE = 100  # in games, added while training: a wrong weight must be tried to be corrected
# From so many games on, the fit has only that percentage of the work
FITTING_SHARES = ((1_200, 0), (500, 35), (50, 80), (0, 100))
CHOOSING_GAMES, TUNING_GAMES = 10, 400  # with work left for fewer, that sparring would be noise
GAMES_FOR_AN_ENTRANT = 20
LAST_TURN = 200
WORK_FOR_A_GAMES_STEP = 24_000  # so that one game takes no more than about a twenty-fourth of the work
RANDOM_GAMES = 40  # in whose last positions patterns are looked for
RANDOM_ACTIONS = 6_000
FEWEST_FOR_A_TEST = 72  # training games. With fewer, games against `random` would take too much of the time.
FEW_LOSSES, WEAK_LOSSES = 2, 7
MARGIN = 0.45  # how far ahead a game ended tells more than who won
RANDOM_RATE = 60
BLUR = 800  # so that it tries the actions that are nearly best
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
        self._work, world = Work(players, self._planner, training.effort), self._program.world
        self._teams = range(1, world.teams + 1)
        self._runner = GameRunner(self._program, list[Bot]([self._explorer] * len(self._teams)), LAST_TURN)
        sides = [world.sides.first_of(team) for team in self._teams]
        margin = 0 if self._feature_index.appraisal.is_placing else MARGIN  # a count of placed pieces tells nothing
        self._fit = Fit(self._feature_index.features, sides, margin, self._work.counted)
        self._turns = self._turn_steps = 0
        self._lengths: list[int] = []
        self._undecided = 0.0  # the share of late plain games that had no winner
        self._drawn_turns: set[int] = set()
        self._skips_idle = self._checks_reply = self._is_tuned = False
        self._plays_finish = True
        self._pruning = Pruning(self._planner.is_duel and not world.sides.scripted)
        self._weights: list[int] = []
        self._fits: list[list[int]] = []  # the weights after each round

    @property
    def _games(self) -> int:
        return self._work.counted["games"]

    @cached_property
    def _entrants(self) -> list[list[int]]:
        """Once all the rounds are over."""
        return entrants(self._fit, self._fits, self._confidence())

    def _confidence(self, more_games: int = 0) -> float:
        """A game has only one winner, so it tells the less the more sides there are."""
        return confidence(more_games + self._games // self._feature_index.rivals)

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

    def run(self, progress: Callable[[float], None]) -> Learnt:
        self._work.progress = progress
        for number in range(1, ROUNDS + 1):
            self._run_round(number)
            if self._is_too_slow():
                break
        self._weights, left = averaged(self._fits), self._work.budget - self._work.done()
        affordable = self._games * left // max(1, self._work.done())
        if affordable >= CHOOSING_GAMES:
            self._spar(affordable)
        is_tested = (
            len(self._teams) == 2 and not self._program.world.sides.scripted and self._games >= FEWEST_FOR_A_TEST
        )
        losses = self._try_against_random() if is_tested else 0
        self._checks_reply |= len(self._drawn_turns) >= SUDDEN_DRAWS and self._pruning.is_narrow
        learnt = self._learnt()
        if not (is_tested and self._feature_index.is_luckless):
            return learnt
        weigh_all(self._players, self._weights)
        weighs_reply = losses >= FEW_LOSSES or reply_pays(self._players, learnt, self._starts[0], LAST_TURN)
        return replace(learnt, weighs_reply=weighs_reply, is_weak=losses >= WEAK_LOSSES)

    def _run_round(self, number: int) -> None:
        games, planner, steps = list[Played](), self._planner, self._planner.steps
        weights, families = self._fit.weights(self._confidence(FIRST_CONFIDENCE)), self._exploration.families()
        self._log.empty()
        self._turns = self._log.decisions = 0
        while not self._has_played(number):
            games += self._play_batch(weights, families, number)
        self._fit.add(self._log, games, (ROUNDS + number) / (2 * ROUNDS))
        self._pruning.add(self._log.tries, int(self._log.decisions) / max(1, self._turns))
        self._checks_reply |= number > 2 and self._fit.sudden_wins > SUDDEN and self._pruning.is_narrow
        self._plays_finish = number == 1 or int(planner.surprises) > SURPRISING * int(planner.finishes)
        self._turn_steps = 1 + (planner.steps - steps) // self._turns if self._turns else self._turn_steps
        self._work.counted["noted"] += self._log.feature_count
        self._weights = self._fit.weights(self._confidence())
        self._fits.append(self._weights)
        planner.settings = self._players.settings(self._learnt(), False)
        planner.settings.deals = 1  # many rough games teach more than a few careful ones

    def _is_too_slow(self) -> bool:
        """Whether half of the work has bought so few games that the rest would leave the first guesses as they are."""
        usual_games = self._games * max(FULL_EFFORT, self._training.effort) // self._training.effort
        return usual_games < FEWEST_GAMES and 2 * self._work.done() > self._work.budget

    def _has_played(self, rounds: int) -> bool:
        """Whether so many rounds have had their games. Where games are cheap, some work is left for sparring."""
        usual_games = self._games * ROUNDS * FULL_EFFORT // (rounds * max(FULL_EFFORT, self._training.effort))
        share = next(share for games, share in FITTING_SHARES if usual_games >= games)
        return self._work.done() * ROUNDS * 100 >= self._work.budget * rounds * share

    def _spar(self, games: int) -> None:
        """`games` is about how many there is work left for."""
        work, turns, tunes = self._work, self._usual_turns(), games >= TUNING_GAMES
        sparring = Sparring(self._players, self._planner, self._starts, turns, self._training.seed, work.counted)
        fits = self._entrants if sparring.is_solo else self._entrants[: 2 + games // GAMES_FOR_AN_ENTRANT]
        self._weights = sparring.best(fits, work.allowance(CHOOSING_SHARE if tunes else 1))
        if tunes and (own := leanings(self._feature_index, turns)):
            self._weights, self._is_tuned = tuned(self._weights, self._fit, sparring, own, work, self._random), True

    def _try_against_random(self) -> int:
        """Changes to other weights if those do clearly better. Gives the number of games that it then lost."""
        opponent = RandomOpponent(self._players, self._planner, self._starts[0], LAST_TURN, self._random)
        weights, losses = opponent.soundest(self._weights, self._entrants)
        self._weights, self._is_tuned = weights, self._is_tuned and weights is self._weights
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
            is_tuned=self._is_tuned,
        )

    def _play_batch(self, weights: list[int], families: list[list[int]], number: int) -> list[Played]:
        """A few games under one set of exploration bonuses: enough to be worth working the terms out again."""
        self._exploration.weigh(weights, families, BONUS_PERCENT * 2 * (ROUNDS - number) // ROUNDS)
        self._explorer.random_rate, self._explorer.blur = RANDOM_RATE * (3 if number == 1 else 1), BLUR
        self._explorer.unpruned_rate = (
            1024 if number == 1 else UNPRUNED_RATE if not self._pruning.is_narrow or self._pruning.thresholds else 0
        )
        games, steps, first = [], self._planner.steps, self._games
        while self._planner.steps < steps + 3000 and self._games < first + 8:
            if game := self._game():
                games.append(game)
        return games

    def _game(self) -> Played | None:
        self._work.counted["games"] += 1
        log, turns = self._log, median_low(self._lengths[-9:] or [LAST_TURN // 10])
        is_plain = self._games // len(self._starts) % PLAIN_GAMES == 0
        start = self._starts[self._games % len(self._starts)]
        start = self._exploration.prepare(start, turns, is_plain, self._undecided)
        log.begin_game(self._work.budget // WORK_FOR_A_GAMES_STEP)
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
        length = int(state.get(layout.TURN))
        self._lengths += [length] * is_plain
        self._undecided += is_plain * ((state.get(layout.RESULT) in (0, layout.DRAW)) - self._undecided) / 8
        self._turns += length
        if state.get(layout.RESULT) == layout.DRAW:
            self._drawn_turns.add(length)
        return Played(log.turn_count, tuple(result_for(state, team) for team in self._teams), is_over)
