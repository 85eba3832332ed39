"""Proves a forced win: a bot's moves for one side, against every legal reply of the others."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rulewright.api.bots import Runner
from rulewright.api.play import Action, Match, RulesError, random_for
from rulewright_tools.balance.findings.finding import Finding, path_of
from rulewright_tools.balance.games.notes import action_in
from rulewright_tools.balance.playtest.bench import Bench, Shown
from rulewright_tools.balance.playtest.course import DEFENDER

MOST_TURNS = 6  # for each team
MOST_ACTIONS = 120


class _Unproven(Exception):
    """Some line is not won in time, or depends on chance."""


class _Proof:
    def __init__(self, bench: Bench, runner: Runner, side: int) -> None:
        self._bench, self._runner = bench, runner
        self._teams, self._side = bench.usual.sides.teams(side), side
        self._last_turn = MOST_TURNS * bench.trial.position.teams

    def longest_defence(self, match: Match) -> Match:
        """Raises `_Unproven` unless every line from here is won."""
        actions, unrolled = len(match.history), random_for(match.seed)
        unrolled.seek(actions)
        if match.state.dice.random.counter != unrolled.counter:
            raise _Unproven
        if match.result is not None and match.result.winner == self._side:
            return match
        if match.result or match.turn > self._last_turn or actions > MOST_ACTIONS or self._is_late():
            raise _Unproven
        best = self._best(match, actions)
        others = [] if match.team in self._teams else [action for action in match.legal_actions() if action != best]
        return max(
            (self.longest_defence(_after(match, action)) for action in (best, *others)), key=lambda end: end.turn
        )

    def _is_late(self) -> bool:
        return self._bench.lab.clock() > self._bench.deadline

    def _best(self, match: Match, actions: int) -> Action:
        bot, state = self._runner.bots[match.team - 1], match.state.clone(match.state.dice)
        bot.begin_game(actions)  # the same in lines that it cannot tell apart
        return match.name_table.action(action_in(state)) if bot.choose(state) else match.legal_actions()[0]


def _after(match: Match, action: Action) -> Match:
    following = match.clone()
    following.apply(action)
    return following


def _proven(bench: Bench, runner: Runner) -> tuple[int, Match] | None:
    """The side that must win, and how it does against the longest defence."""
    start = runner.replayed(0, runner.openings[0], [])
    for side in bench.usual.best_first:
        with suppress(_Unproven, RulesError):
            return side, _Proof(bench, runner, side).longest_defence(start)
    return None


def forced_win(bench: Bench) -> Iterator[Shown]:
    usual, runner = bench.usual, Runner(replace(bench.trial, bots=(DEFENDER,) * len(bench.trial.bots)))
    if not (usual.sides.compete and (proven := _proven(bench, runner))):
        return
    side, end = proven
    assert end.result is not None
    ending, who = bench.rules.endings[end.result.ending], usual.side_called(side)
    is_starter = side == usual.sides.of[runner.openings[0].order[0]]
    if len(runner.openings) > 1:
        who += ", if it starts," if is_starter else ", if it does not start,"
    turns = usual.words.turns(end.turn)
    text = f"{who} has a forced win, by {ending.name}: it wins within {turns}, whatever the replies."
    about = [path_of(ending), *usual.about_side(side)]
    if end.history and is_starter:
        ability = bench.rules.abilities[end.history[0].do]
        text, about = f"{text} It opens with {ability.name}.", [*about, path_of(ability)]
    yield Shown(Finding("forced_win", text, about, end.turn, 4, 1), lambda _: end)
