"""Makes the bots for one program, from what has been learnt."""

from dataclasses import replace
from functools import cached_property
from itertools import product

from rulewright.bots.features.base import GUESS
from rulewright.bots.features.index import FeatureIndex
from rulewright.bots.training import Forbidden, Learnt, TrainingError
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.fair import fair
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.rollouts import Rollouts
from rulewright.machine.bots.runner import Start
from rulewright.machine.bots.search import Search
from rulewright.machine.bots.settings import UNLIMITED, WHOLE, Settings
from rulewright.machine.bots.value.valuation import PIECE
from rulewright.machine.core.dice import Random
from rulewright.machine.core.state import State
from rulewright.play.opening import Opening
from rulewright.play.setup.position import Position, known

OWN_GAIN_SHARE = 88  # of 128: with no foresight, a team that counted its own gains in full would heal for ever
LEARNT_OWN_GAIN_SHARE = 120
LEARNT_APPROACH = 16
TRUSTED_GAMES = 200
REPLY_STEPS = 150
ROLLOUTS = 24  # that `search` is to afford for one action
MOST_TURNS = 12  # of one rollout
UNTRAINED = Learnt({GUESS: int(PIECE)}, 0, 1_000_000, False, False, {})


def confidence(games: int) -> float:
    """How far to trust what was learnt over the first guesses. A fit to a few games can be far worse than those."""
    return min(1, games / TRUSTED_GAMES)


def start_of(opening: Opening) -> Start:
    return Start(opening.state, opening.order, opening.position.opening)


def without(position: Position, forbidden: tuple[Forbidden, ...]) -> Position:
    """With no piece of a class that is forbidden to its team."""
    barred = {(team, what.id) for team, what in forbidden if what.role == "piece"}
    kept = tuple(piece for piece in position.pieces if (piece.team, piece.piece_class) not in barred)
    return position if len(kept) == len(position.pieces) else replace(position, pieces=kept)


def _barred(assembly: Assembly, forbidden: tuple[Forbidden, ...]) -> list[int]:
    """For each ability, a bit for each team that is not to use it."""
    rules, barred = assembly.rules, [0] * len(assembly.ids["ability"])
    for team, what in forbidden:
        if what.role not in ("piece", "ability") or not 1 <= team <= assembly.lowering.teams:
            raise TrainingError("only a class or an ability can be forbidden, and only to a team that is playing")
        if what.role == "piece":
            known(what.id, rules.pieces, "class")
        else:
            known(what.id, rules.abilities, "ability")
        for index, ability in enumerate(map(rules.abilities.__getitem__, assembly.ids["ability"])):
            if ability.ref == what or (what.role == "piece" and what in ability.all_facts().gives):
                barred[index] |= 1 << team
    return barred if forbidden else []


class Players:
    """The bots that it makes share their tables, so they serve one thread at a time."""

    def __init__(
        self, assembly: Assembly, staged: State, learnt: Learnt, forbidden: tuple[Forbidden, ...] = ()
    ) -> None:
        self.assembly = assembly
        self.feature_index, self._learnt = FeatureIndex(assembly, staged, learnt.patterns, learnt.mirror), learnt
        teams = range(1, assembly.lowering.teams + 1)
        self.valuations = [self.feature_index.valuation_for(team, learnt.weights) for team in teams]
        self._barred = _barred(assembly, forbidden)

    def settings(self, learnt: Learnt, looks_ahead: bool) -> Settings:
        share, index = confidence(learnt.games), self.feature_index
        has_goals = index.goals or index.has_errands or index.claims
        own_gain_share = round(OWN_GAIN_SHARE + share * (LEARNT_OWN_GAIN_SHARE - OWN_GAIN_SHARE))
        own_gain_share = WHOLE if looks_ahead else own_gain_share
        approach = 0 if has_goals else round(int(WHOLE) + share * (LEARNT_APPROACH - int(WHOLE)))
        thresholds = [learnt.thresholds.get(use, int(UNLIMITED)) for use in self.uses] if learnt.thresholds else []
        settings = Settings()
        settings.own_gain_share, settings.approach = own_gain_share, approach
        settings.stall_turn = learnt.usual_turns * (2 if has_goals else 1)  # closing in would draw it from its goals
        settings.skips_idle, settings.checks_reply = learnt.skips_idle, learnt.checks_reply
        settings.plays_finish = learnt.plays_finish
        gambles = [int(name in learnt.gambles) for name in self.assembly.ids["ability"]] if learnt.gambles else []
        settings.set_tables(thresholds, gambles)
        return settings

    @cached_property
    def uses(self) -> list[tuple[str, str]]:
        """Each class and ability, in the order of `Settings.thresholds`."""
        return list(product(["", *self.assembly.ids["piece"]], self.assembly.ids["ability"]))

    def planner(self, random: Random, looks_ahead: bool = False) -> Planner:
        traits, settings = self.feature_index.appraisal.traits, self.settings(self._learnt, looks_ahead)
        planner = Planner(self.assembly.program, self.valuations, traits, settings, random)
        planner.bar(self._barred)
        return planner

    def bot(self, kind: str, steps: int, random: Random) -> Bot:
        planner = self.planner(random, kind == "search" or self._learnt.weighs_reply)
        if kind == "search":
            return fair(self.assembly.program, self._searcher(planner, steps))
        return Search(planner, REPLY_STEPS) if self._learnt.weighs_reply else fair(planner.program, Greedy(planner))

    def _searcher(self, planner: Planner, steps: int) -> Bot:
        """Alpha-beta follows only the likeliest dice, so a game with dice is played out, if its turns are quick."""
        if self._learnt.is_weak:
            return Rollouts(planner, steps, 0)
        if self._learnt.is_tuned and len(self.valuations[0].scores) and not self.feature_index.appraisal.walkers:
            return Rollouts(planner, steps, 2 * self._learnt.usual_turns)  # only the end tells what an economy is worth
        turns, teams = min(MOST_TURNS, steps // ROLLOUTS // (self._learnt.turn_steps or steps)), len(self.valuations)
        rolls = any(self.assembly.rules.abilities[name].all_facts().rolls for name in self.assembly.ids["ability"])
        if planner.program.secrets is not None or (rolls and turns >= 2 * teams):
            return Rollouts(planner, steps, max(turns, teams, 2))
        return Search(planner, steps)
