"""Learning: rounds of games that the bot plays against itself, each followed by a fit of the weights."""

from collections.abc import Callable
from statistics import median_low

from rulewright.bots.fitting import Fit, Played
from rulewright.bots.hopes import Hopes
from rulewright.bots.players import UNTAUGHT, Players, start_of
from rulewright.bots.training import FULL_EFFORT, Learnt, Training
from rulewright.machine.bots import shortlist
from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.practice import CutShort, Notebook, Pupil
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.bots.valuing import PIECE, verdict
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State
from rulewright.play.game import random_for
from rulewright.play.match import Opening

WORK = 4_000_000_000  # at full effort. A unit is about a nanosecond of the compiled interpreter.
COSTS = {
    "steps": 650,
    "copied": 0.25,
    "tests": 30,
    "visits": 8,
    "described": 1500,
    "noted": 60,
    "products": 90,
    "games": 40_000,
}
FREE_TESTS = 12
ROUNDS = 12
MOST_GAMES = 12_000
LAST_TURN = 200
SLIPS = 60
SURVEYS = 60
SUDDEN = 0.25  # the share of wins that come as a surprise, in a game where it pays to check the reply
UPSET = 50
AIMED = 35
AIM = 15


class Practice:
    def __init__(self, openings: list[Opening], training: Training) -> None:
        self._starts, self._training = [start_of(opening) for opening in openings], training
        self._players = players = Players(
            openings[0].name_table.assembly, openings[0].state, UNTAUGHT, training.forbidden
        )
        self._program, self._glossary = players.assembly.program, players.glossary
        self._random = random_for("practice", training.seed)
        self._notebook = Notebook(players.valuations)
        self._planner = players.planner(random_for("pupil", training.seed))
        self._pupil = Pupil(self._planner, self._notebook)
        world = self._program.world
        self._teams = range(1, world.teams + 1)
        self._runner = GameRunner(self._program, list[Bot]([self._pupil] * len(self._teams)), LAST_TURN)
        self._fit = Fit(self._glossary.features, [world.sides.first_of(team) for team in self._teams])
        self._budget = WORK * training.effort // FULL_EFFORT
        self._games = self._noted = 0
        self._lengths: list[int] = []
        self._minds_idle = self._minds_reply = False
        self._hopes = Hopes()

    def counts(self) -> dict[str, int]:
        """Of the things that take time. Light rules cost nothing extra, so that two spellings of one learn alike."""
        planner = self._planner
        return {
            "steps": planner.steps,
            "copied": planner.copied,
            "tests": max(0, planner.tests - FREE_TESTS * planner.steps),
            "visits": sum(one.placement.visits for one in self._players.valuations),
            "described": self._glossary.described,
            "noted": self._noted,
            "products": self._fit.work // 1000,
            "games": self._games,
        }

    def _work(self) -> int:
        return sum(int(count * COSTS[name]) for name, count in self.counts().items())

    def run(self, progress: Callable[[float], None]) -> Learnt:
        most_games = MOST_GAMES * self._training.effort // FULL_EFFORT
        for number in range(1, ROUNDS + 1):
            games: list[Played] = []
            weights, aims = self._fit.weights(), self._aims()
            self._notebook.empty()
            while self._work() < self._budget * number // ROUNDS and self._games < most_games * number // ROUNDS:
                games += self._bout(weights, aims, number)
                progress(min(1, max(self._work() / self._budget, self._games / most_games)))
            self._fit.add(self._notebook, games, (ROUNDS + number) / (2 * ROUNDS))
            self._hopes.add(self._notebook.tries, self._notebook.surveys)
            self._minds_reply |= number > 2 and self._fit.surprises > SUDDEN and self._hopes.is_narrow
            self._noted += self._notebook.feature_count
            self._planner.manner = self._players.manner(self._learnt(), False)
        return self._learnt()

    def _learnt(self) -> Learnt:
        weights = zip(self._glossary.features, self._fit.weights(), strict=True)
        usual = median_low(self._lengths[len(self._lengths) // 2 :] or [LAST_TURN])
        named = {feature.name: weight for feature, weight in weights if weight}
        hopes = {self._players.uses[kind]: hope for kind, hope in self._hopes.thresholds.items()}
        return Learnt(
            named, self._games, max(10, min(usual, LAST_TURN // 2)), self._minds_idle, self._minds_reply, hopes
        )

    def _aims(self) -> list[list[int]]:
        """The features that a pupil may go for, in families, each listed the more often the more it may matter."""
        families: dict[object, list[int]] = {}
        for number, one in enumerate(self._glossary.features):
            if one.is_aim:
                families.setdefault(one.name[0], []).extend([number] * (1 + int(30 * one.spread * one.spread)))
        return list(families.values())

    def _bout(self, weights: list[int], aims: list[list[int]], number: int) -> list[Played]:
        """A few games under one set of aims: enough to be worth working the terms out again."""
        share = AIMED * 2 * (ROUNDS - number) // ROUNDS
        for valuation in self._players.valuations:
            own = valuation.terms.weights
            own[: len(weights)] = weights
            for _ in range(2 if aims and self._random.below(100) < share else 0):
                family = aims[self._random.below(len(aims))]
                own[family[self._random.below(len(family))]] += (
                    (self._random.below(300) - 100) * int(PIECE) * AIM // 1000
                )
            valuation.reweigh()
        self._pupil.slips = SLIPS * (3 if number == 1 else 1)
        self._pupil.surveys = 1024 if number == 1 else SURVEYS if self._hopes.thresholds else 0
        games, steps, first = [], self._planner.steps, self._games
        while self._planner.steps < steps + 3000 and self._games < first + 8:
            if game := self._game():
                games.append(game)
        return games

    def _game(self) -> Played | None:
        self._games += 1
        notebook, start = self._notebook, self._starts[self._games % len(self._starts)]
        if self._random.below(100) < UPSET:
            start = Start(self._upset(start.staged), start.order, start.with_opening)
        notebook.begin_game(self._budget // 1000 // 2 // ROUNDS)
        before = notebook.turn_count, notebook.feature_count
        try:
            state = self._runner.play(start, random_for("dice", self._training.seed, self._games), self._games, None)
        except CutShort:
            return Played(notebook.turn_count, (0,) * len(self._teams), False)
        except RulesError:  # a real game that comes to this will report it
            notebook.turn_count, notebook.feature_count = before
            return None
        notebook.observe(state, True)
        is_over = bool(state.get(layout.RESULT))
        self._minds_idle |= is_over and notebook.was_idle
        self._lengths.append(state.get(layout.TURN))
        verdicts = [verdict(state, team) for team in self._teams]
        return Played(notebook.turn_count, tuple((one > 0) - (one < 0) for one in verdicts), is_over)

    def _upset(self, staged: State) -> State:
        """A start in which a few pieces are missing, hurt or elsewhere. It shows what each is worth, and brings
        within reach a goal that play would seldom come to."""
        state, world, below = staged.clone(staged.dice), self._program.world, self._random.below
        to, marks = self._players.assembly.lowering, self._glossary.marks
        appraisal, sides = self._glossary.appraisal, world.board.sides
        for _ in range(1 + below(1 + state.get(layout.PIECES) // 3) if state.get(layout.PIECES) else 0):
            piece = state.get(world.roster(0) + below(state.get(layout.PIECES)))
            walks = any(appraisal.traits[one] & shortlist.WALKS for one in world.loadout(state, piece).abilities)
            upset, cell = below(4 if marks else 3), below(world.size)
            if upset == 0 and walks:
                is_last = state.get(layout.PIECES + state.get(piece + layout.TEAM)) == 1
                if not is_last and state.get(piece + layout.CLASS) not in appraisal.crucial:
                    world.take_off(state, piece)
            elif upset == 1 and appraisal.pools:
                stat = to.stats[list(appraisal.pools)[below(len(appraisal.pools))]]
                if held := state.get(piece + stat.slot):
                    state.put(piece + stat.slot, 1 + below(held))
            elif upset == 3:
                part, name = marks[below(len(marks))]
                if part == "status":
                    world.hold(state, piece, to.statuses[name], 1, 0, layout.TURNS)
                else:
                    state.put(piece + to.stats[name].slot, min(1, to.stats[name].maximum(state, piece)))
            elif walks and not state.get(layout.CELLS + cell) and sides[cell] == sides[state.get(piece + layout.AT)]:
                world.move(state, piece, cell)
        state.forget_triggers()
        return state
