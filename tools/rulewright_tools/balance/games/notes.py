"""What a playtester writes down during one game."""

from collections import Counter

from rulewright.api.bots import MOST_ACTIONS_A_TURN, Runner
from rulewright.api.play import State, layout
from rulewright_tools.balance.games.jobs import Sample
from rulewright_tools.balance.games.sides import Sides

ENDLESS = 200  # actions in one turn, beside those allowed for each piece
ENDLESS_A_PIECE = 10
FREE_REPEATS = 10  # of one ability by one piece, in a turn that wins
PIECES = ""
"""In place of a stat's id, for a lead in pieces."""


def action_in(state: State) -> list[int]:
    registers = state.registers
    return [registers[register] for register in range(layout.ACTION_WIDTH)]


def _moment(state: State) -> tuple[int, int, int]:
    return state.get(layout.TURN), state.get(layout.DECIDER), state.get(layout.ROUND)


def broke_off(game: Sample) -> bool:
    """Whether a loop or an error kept it from ending."""
    return not game.outcome.result and any(role in ("loop", "error") for role, _, _ in game.figures)


class Notes:
    """Its figures are keyed by a role, an id and a side:

    - `ability` and `piece`: how many actions of each the side took
    - `use`: how often an ability was used, with a class in place of the side
    - `opening`: the first action, as numbers with spaces between
    - `lead`: the turn by which the side was the first to lead, in a team's stat or in `PIECES`
    - `loop`: the abilities that it repeated at no cost, and `gain`: the stats that grew meanwhile
    """

    def __init__(self, runner: Runner, sides: Sides) -> None:
        self._assembly, self._sides, self._world = runner.assembly, sides, runner.assembly.program.world
        self._slots = runner.score_slots | {(PIECES, team): layout.PIECES + team for team in sides.of}
        self.figures: Counter[tuple[str, str, str]] = Counter()
        self.actions: list[list[int]] = []
        self.starter = 0
        self.is_stuck = False
        self._start: dict[tuple[str, int], int] = {}
        self._level = {name for name, _ in self._slots}
        self._moment, self._run, self._limit = (0, 0, 0), 0, 0
        self._action: list[int] = []
        self._held: tuple[int, Counter[str]] | None = None  # at which action of the turn, and what the team had then

    def is_new_turn(self, state: State) -> bool:
        return _moment(state) != self._moment

    def before_action(self, state: State, is_slip: bool) -> None:
        """A slip was no choice, and is not counted as a use."""
        action = self._action = action_in(state)
        turn, team, ids = state.get(layout.TURN), state.get(layout.DECIDER), self._assembly.ids
        if self.is_new_turn(state):
            self._moment, self._run, self._held = _moment(state), 0, None
            self._limit = ENDLESS + ENDLESS_A_PIECE * state.get(layout.PIECES)
            self.starter = self.starter or (self._sides.of[team] if turn else 0)
            self._note_leads(state, turn)
        side, ability = str(self._sides.of[team]), ids["ability"][action[layout.ABILITY]]
        if not self.actions:
            choices = len(self._assembly.rules.abilities[ability].choose)
            self.figures["opening", " ".join(map(str, action[: layout.CHOICE + choices])), side] = 1
        self.figures["ability", ability, side] += not is_slip
        if action[layout.SELF] and not is_slip:
            piece_class = ids["piece"][state.get(action[layout.SELF] + layout.CLASS)]
            self.figures["piece", piece_class, side] += 1
            self.figures["use", ability, piece_class] += 1
        if self._run in (FREE_REPEATS // 2, self._limit // 2):
            self._held = self._run, self._holdings(state, team)

    def after_action(self, state: State) -> None:
        self.actions.append(self._action)
        self._run += 1
        if self._run >= self._limit:
            self.is_stuck = self._note_loop(state) or self._run >= MOST_ACTIONS_A_TURN
            self._held, self._limit = (self._run, self._holdings(state, self._moment[1])), 2 * self._limit

    def close(self, state: State) -> None:
        """A loop may end only because it has won the game."""
        if self._run >= FREE_REPEATS and state.get(layout.RESULT) == self._sides.of[self._moment[1]]:
            last = self.actions[-FREE_REPEATS:]
            if len({(action[layout.SELF], action[layout.ABILITY]) for action in last}) == 1:
                self._note_loop(state)

    def _note_loop(self, state: State) -> bool:
        """Whether the team has paid nothing for its last actions. A loop of several may be caught between paying and
        being paid back, so a small fall is no payment."""
        assert self._held is not None
        (since, held), team = self._held, self._moment[1]
        repeated, now, side = self.actions[since - self._run :], self._holdings(state, team), str(self._sides.of[team])
        if any(held[name] - now[name] > len(repeated) // 8 for name in held):
            return False
        abilities = sorted({self._assembly.ids["ability"][action[layout.ABILITY]] for action in repeated})
        self.figures.update(("loop", name, side) for name in abilities)
        self.figures.update(("gain", name, side) for name in now if now[name] - held[name] > len(repeated) // 8)
        return True

    def _holdings(self, state: State, team: int) -> Counter[str]:
        """Each stat of the team, or summed over its pieces."""
        roster, stats = self._world.roster(team), self._assembly.rules.stats
        pieces = [state.get(roster + index) for index in range(state.get(layout.PIECES + team))]
        holders = {"team": [self._world.team_record(team)], "piece": pieces, "game": []}
        return Counter(
            {
                name: sum(state.get(holder + stat.slot) for holder in holders[stats[name].of])
                for name, stat in self._assembly.lowering.stats.items()
            }
        )

    def _note_leads(self, state: State, turn: int) -> None:
        self._start = self._start or {key: state.get(slot) for key, slot in self._slots.items()}
        for name in sorted(self._level) if self._sides.compete else ():
            gains = dict.fromkeys(self._sides.all, 0)
            for team, side in self._sides.of.items():
                gains[side] += state.get(self._slots[name, team]) - self._start[name, team]
            first, second, *_ = sorted(gains, key=gains.__getitem__, reverse=True)
            if gains[first] > gains[second]:
                self.figures["lead", name, str(first)] = max(1, turn)
                self._level.remove(name)
