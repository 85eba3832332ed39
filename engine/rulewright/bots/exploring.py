"""Ways to bring training games to positions that the bot would not come to by itself.

Without them it would learn only what goes with winning in its own play: it would never find that a second workshop
pays, since it never has one.
"""

from functools import partial

from rulewright.bots.features.stops import give_mark
from rulewright.bots.players import Players
from rulewright.machine.bots.runner import Start
from rulewright.machine.bots.self_play import Explorer
from rulewright.machine.bots.settings import UNLIMITED
from rulewright.machine.bots.value.valuation import PIECE
from rulewright.machine.core import layout
from rulewright.machine.core.dice import Dice, Random
from rulewright.machine.core.state import State

PLAIN_GAMES = 4  # one in so many has the usual start and no windfalls, and tells how long a game lasts
PERTURBED_PERCENT = 30  # of the others
BONUS_SIZE = 15
HABIT_PERCENT = 30
AVOIDING_PERCENT = 25  # of habits
MOST_TIMES = 4
WINDFALLS = 3  # in a game of the usual length


class Exploration:
    def __init__(self, players: Players, explorer: Explorer, random: Random) -> None:
        self._players, self._explorer, self._below = players, explorer, random.below
        self._world = players.assembly.program.world
        self._score_slots = [int(stat.slot) for stat in players.valuations[0].scores]

    def families(self) -> list[list[int]]:
        """The features that may get a bonus. One with a wide spread is listed often."""
        families: dict[object, list[int]] = {}
        for number, one in enumerate(self._players.feature_index.features):
            if one.is_explored:
                families.setdefault(one.name[0], []).extend([number] * (1 + int(30 * one.spread * one.spread)))
        return list(families.values())

    def weigh(self, weights: list[int], families: list[list[int]], percent: int) -> None:
        """Give each team the weights and, with some chance, a bonus on two of them."""
        below = self._below
        for valuation in self._players.valuations:
            own = valuation.terms.weights
            own[: len(weights)] = weights
            for _ in range(2 if families and below(100) < percent else 0):
                family = families[below(len(families))]
                own[family[below(len(family))]] += (below(300) - 100) * int(PIECE) * BONUS_SIZE // 1000
            valuation.reweigh()

    def prepare(self, start: Start, usual_turns: int, is_plain: bool, undecided: float) -> Start:
        """Set the explorer's habits and windfalls for one game, and give its start. `undecided` is the share of plain
        games with no winner: the more there are, the more it needs a start that brings a win within reach."""
        below, abilities, habits = self._below, len(self._explorer.planner.traits), list[int]()
        for _ in range(self._world.teams if abilities else 0):
            times = (1 + below(MOST_TIMES)) * (-2 if below(100) < AVOIDING_PERCENT else 1)
            turn = below(usual_turns + usual_turns // 4 + 1) - usual_turns // 4
            habits += [below(abilities), turn, times * (below(100) < HABIT_PERCENT)]
        self._explorer.set_habits(habits)
        gap = 2 * usual_turns // WINDFALLS + 1
        has_windfalls = self._score_slots and not is_plain
        self._explorer.set_upset(partial(self._windfall, gap), below(gap) if has_windfalls else UNLIMITED)
        if not is_plain and below(100) < PERTURBED_PERCENT + int(undecided * (100 - PERTURBED_PERCENT)):
            return Start(self._perturbed(start.staged), start.order, start.with_opening)
        return start

    def _windfall(self, gap: int, state: State) -> int:
        """Some team gains or loses some of one of its stats. Gives the turn of the next."""
        below, slots = self._below, self._score_slots
        slot = self._world.team_record(1 + below(self._world.teams)) + slots[below(len(slots))]
        held = int(state.get(slot))
        change = 1 + int(below(2 + min(abs(held), 1 << 20) // 2))
        change = min(change, (int(layout.LARGEST) - held) // 2) if below(3) else -min(change, max(0, held))
        # One that went half way to ending the game would leave too little of it to learn from
        trial = state.clone(Dice(Random(0, 0)))
        trial.put(slot, held + 2 * change)
        self._players.assembly.program.endings.check(trial)
        if not trial.get(layout.RESULT):
            state.put(slot, held + change)
        return int(state.get(layout.TURN) + 2 + below(gap))

    def _perturbed(self, staged: State) -> State:
        """A start in which a few pieces are missing, hurt, changed or elsewhere. It shows what each is worth, and
        brings within reach a goal that play would seldom come to."""
        state, world, below = staged.clone(staged.dice), self._world, self._below
        to, marks = self._players.assembly.lowering, self._players.feature_index.marks
        appraisal, sides = self._players.feature_index.appraisal, world.board.sides
        later = appraisal.later_classes
        for _ in range(1 + below(1 + state.get(layout.PIECES) // 3) if state.get(layout.PIECES) else 0):
            piece = state.get(world.roster(0) + below(state.get(layout.PIECES)))
            walks = appraisal.can_walk(state, piece)
            change, cell = below(5), below(world.size)
            if change == 0 and walks:
                is_last = state.get(layout.PIECES + state.get(piece + layout.TEAM)) == 1
                if not is_last and state.get(piece + layout.CLASS) not in appraisal.crucial:
                    world.take_off(state, piece)
            elif change == 1 and appraisal.pools:
                stat = to.stats[list(appraisal.pools)[below(len(appraisal.pools))]]
                if held := state.get(piece + stat.slot):
                    state.put(piece + stat.slot, 1 + below(held))
            elif change == 4 and later and state.get(piece + layout.CLASS) not in appraisal.crucial:
                appraisal.recast(state, piece, later[below(len(later))])
            elif change == 3 and marks:
                give_mark(self._players.assembly, state, piece, marks[below(len(marks))])
            elif walks and not state.get(layout.CELLS + cell) and sides[cell] == sides[state.get(piece + layout.AT)]:
                world.move(state, piece, cell)
        state.forget_triggers()
        return state
