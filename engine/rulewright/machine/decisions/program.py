"""A game's rules, lowered and ready to run on any number of states."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Dice
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ABILITY,
    ACTION_WIDTH,
    CHOICE,
    DECIDER,
    END,
    FRIENDS,
    HELD,
    MOST_STEPS,
    ORDER,
    PC,
    PRESENT,
    RESULT,
    ROUND,
    SELF,
    TEAM,
    YOU,
    ZERO,
)
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened, zeros
from rulewright.machine.decisions.abilities import Ability, Visitor
from rulewright.machine.decisions.acting import GAME_OVER, Act
from rulewright.machine.decisions.endings import Endings
from rulewright.machine.decisions.flow import Instruction
from rulewright.machine.decisions.scripts import Script
from rulewright.machine.model.piles import Piles
from rulewright.machine.model.secrets import Secrets
from rulewright.machine.model.world import World


class Counter(Visitor):
    def __init__(self) -> None:
        super().__init__()
        self.count: i64 = 0

    def visit(self, state: State, ability: Ability) -> bool:
        self.count += 1
        return False


class Actions(Visitor):
    """A buffer of actions, to be filled again and again."""

    def __init__(self) -> None:
        super().__init__()
        self.count: i64 = 0
        self.buffer = zeros(64 * ACTION_WIDTH)

    def empty(self) -> None:
        self.count = self.tried = 0

    def visit(self, state: State, ability: Ability) -> bool:
        start = self.count * ACTION_WIDTH
        if start == len(self.buffer):
            self.buffer = lengthened(self.buffer, 2 * start)
        registers, buffer = state.registers, self.buffer
        for register in range(CHOICE + len(ability.choices)):
            buffer[start + register] = registers[register]
        buffer[start + ABILITY] = ability.index
        self.count += 1
        return False

    def load(self, state: State, index: i64) -> None:
        """Put one of the actions in the state's registers."""
        registers, buffer, start = state.registers, self.buffer, index * ACTION_WIDTH
        for register in range(ACTION_WIDTH):
            registers[register] = buffer[start + register]


class Program:
    def __init__(
        self,
        world: World,
        abilities: list[Ability],
        instructions: list[Instruction],
        after_opening: i64,
        endings: Endings,
        registers: i64,
        scripts: list[Script | None],
    ) -> None:
        """`scripts` has an entry for each team's number."""
        self.world: Final = world
        self.abilities: Final = vec[Ability](abilities)
        self.instructions: Final = vec[Instruction](instructions)
        self.acts: Final = vec[Act | None]([step if isinstance(step, Act) else None for step in instructions])
        self.after_opening: Final = after_opening
        self.endings: Final = endings
        self.registers: Final = registers
        self.scripts: Final = vec[Script | None](scripts)
        self.has_scripts: Final = any(script is not None for script in scripts)
        self.piles: Piles | None = None
        self.secrets: Secrets | None = None

    def blank_state(self, dice: Dice) -> State:
        """For `restore` to fill, and for looking ahead."""
        state = State(zeros(0), zeros(self.registers), dice)
        state.assumes_answers = True
        return state

    def new_state(self, pieces: i64, dice: Dice) -> State:
        """An empty board, with room for that many pieces."""
        world = self.world
        end = world.team_record(world.teams + 1)
        state = State(zeros(end + pieces * world.stride), zeros(self.registers), dice)
        state.data[END] = end
        state.data[ROUND] = 1
        if world.always_held:
            state.data[HELD] = world.always_held
            state.data[world.ground.slot + world.size] = 1
        state.data[FRIENDS] = world.sides.packed
        for team in range(world.teams + 1):
            state.data[world.team_record(team) + TEAM] = team
            state.data[world.team_record(team) + PRESENT] = 1
        return state

    def begin(self, state: State, order: list[int], with_opening: bool) -> None:
        """Play from a state that has been set up, to its first decision."""
        self.set_off(state, order, with_opening)
        self.skip_idle(state)

    def set_off(self, state: State, order: list[int], with_opening: bool) -> None:
        """As `begin`, but the decision may have nothing to offer."""
        for seat, team in enumerate(order):
            state.data[ORDER + seat] = team
        state.data[DECIDER] = state.registers[YOU] = order[0]
        state.fuel = MOST_STEPS
        if self.piles is not None:
            self.piles.set_up(state)
        self.world.spill(state)
        self.endings.arm(state)
        self.run_from(state, ZERO if with_opening else self.after_opening)

    def run_from(self, state: State, here: i64) -> None:
        """Run on to a question, to the end of the game, or to the next Act that no script plays, which may have nothing
        to offer."""
        while not state.data[RESULT]:
            state.spend(1)
            following = self.instructions[here].run(state, here)
            if following == here:
                if state.is_asking():
                    return
                if not self.has_scripts:
                    break
                script = self.scripts[state.data[DECIDER]]
                if script is None:
                    break
                state.data[PC] = here
                script.play(state, self.act(state))
                if state.is_asking():
                    return
                following += 1
            here = following
        state.data[PC] = here

    def skip_idle(self, state: State) -> None:
        """Pass over each decision in which the team can do nothing."""
        while not state.data[RESULT] and not self.act(state).offers_any(state):
            self.run_from(state, state.data[PC] + 1)

    def act(self, state: State) -> Act:
        act = self.acts[state.data[PC]]
        assert act is not None
        return act

    def walk(self, state: State, visitor: Visitor) -> None:
        """Show the visitor every legal action."""
        if state.data[RESULT]:
            return
        act = self.act(state)
        stop = act.stop
        if not act.walk(state, visitor) and stop is not None and act.may_stop(state):
            state.registers[SELF] = 0
            visitor.visit(state, stop)

    def count(self, state: State) -> i64:
        counter = Counter()
        self.walk(state, counter)
        return counter.count

    def list_actions(self, state: State, actions: Actions) -> None:
        actions.empty()
        self.walk(state, actions)

    def refusal(self, state: State) -> i64:
        """Why the action in the registers is illegal, or 0."""
        return self.partial_refusal(state, len(self.abilities[state.registers[ABILITY]].choices))

    def partial_refusal(self, state: State, chosen: i64) -> i64:
        return GAME_OVER if state.data[RESULT] else self.act(state).refusal(state, chosen)

    def perform(self, state: State) -> None:
        """Take the action in the registers, straight after its check, and run on as `run_from` does."""
        state.fuel = MOST_STEPS
        if not self.act(state).perform(state):
            self.run_from(state, state.data[PC] + 1)
