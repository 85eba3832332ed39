"""A playtest from start to end: every question is screened, and what stands out is asked again of fresh games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulewright.api.play import Match
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.findings.unseen import endings_in_force, named
from rulewright_tools.balance.playtest import course
from rulewright_tools.balance.playtest.abilities import ability_questions, loop_questions, with_unused_merged
from rulewright_tools.balance.playtest.bench import OWN_PLAY, Bench, Question, Shown
from rulewright_tools.balance.playtest.forcing import forced_win
from rulewright_tools.balance.playtest.line_ups import (
    A_DOMINANT_CLASS,
    DominantOpening,
    classes_left_out,
    line_up_questions,
)
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab, Progress

USUAL_SECONDS = 60
MOST_SECONDS = 86_400
FULL_EFFORT_FROM = 45  # seconds; a shorter playtest has its bots learn less
SCREENING = 0.5  # its share of the time
USUAL_SHARE = 0.2  # the share of each stage for games in which no side has a tactic
RANDOM_SHARE = 0.06
SETTING_UP = 0.15  # seconds, to make the bots for a tactic
FEWEST_GAMES = 30  # of ordinary play, in the time that a question needs


class Playtested(NamedTuple):
    data: Data
    """What `playtest --json` prints."""
    replays: list[Match]
    """One for each finding."""


def playtest(study: Study, lab: Lab, seconds: float = USUAL_SECONDS, progress: Progress | None = None) -> Playtested:
    """The study gives the game, its start, the seed and the turn limit. `progress` is told of seconds."""
    if not 0 < seconds <= MOST_SECONDS:
        raise LabError(f"a playtest takes from 1 to {MOST_SECONDS:,} seconds")
    if "random" in study.bots:
        raise LabError("a playtest needs bots that try to win: `greedy` or `search`")
    return _Session(study, lab, seconds, progress).run()


class _Session:
    def __init__(self, study: Study, lab: Lab, seconds: float, progress: Progress | None) -> None:
        self._study, self._lab, self._seconds, self._progress = study, lab, seconds, progress
        self._began = lab.clock()
        self._least = 0.0  # the seconds that a question needs
        self._rushed: dict[str, None] = {}
        self._asked: dict[str, None] = {}

    def _left(self) -> float:
        spent = self._lab.clock() - self._began
        if self._progress:
            self._progress(int(min(spent, self._seconds)), int(self._seconds))
        return self._seconds - spent

    def _benches(self) -> list[Bench]:
        """The second has other dice, and bots that learnt apart."""
        trial, training = self._study.trial, self._study.training
        effort = min(training.effort, max(1, round(training.effort * self._seconds / FULL_EFFORT_FROM)))
        trials = [
            replace(trial, seed=seed, training=replace(training, effort=effort, seed=training.seed + number))
            for number, seed in enumerate((trial.seed, ~trial.seed))
        ]
        return [Bench(one, self._study.start, self._lab) for one in self._lab.teach(trials)]

    def _stage(self, bench: Bench, share: float) -> float:
        """Plays the games that many questions share, and gives the time at which it is to end."""
        seconds = share * max(self._left(), self._seconds / 4)  # learning on a slow machine must leave some
        began = self._lab.clock()
        bench.deadline = began + USUAL_SHARE * seconds
        games = len(bench.usual.games)
        self._least = SETTING_UP + FEWEST_GAMES * (self._lab.clock() - began) / max(1, games)
        bench.deadline = self._lab.clock() + RANDOM_SHARE * seconds
        bench.play(OWN_PLAY, "random")
        return began + seconds

    def _ask(self, bench: Bench, questions: Sequence[Question], end: float) -> Iterator[tuple[Question, list[Shown]]]:
        for number, question in enumerate(questions):
            now, rest = self._lab.clock(), sum(one.cost for one in questions[number:])
            # With little time, it is better to answer the first questions than to glance at them all.
            seconds = max((end - now) * question.cost / rest, min(1, question.cost) * self._least)
            bench.deadline, bench.was_short = min(end, now + seconds), not bench.usual.games
            deadline = bench.deadline
            found = [] if self._lab.stopped else list(question.ask(bench))
            end += bench.deadline - deadline  # the time that it spent learning
            self._asked[question.topic] = None
            if (bench.was_short or self._lab.stopped) and not found:
                self._rushed[question.topic] = None
            self._left()
            yield question, found

    def run(self) -> Playtested:
        first, fresh = self._benches()
        end = self._stage(first, SCREENING)
        questions = [
            Question("a seat's advantage", 0.01, course.outcomes),
            Question("a lead that is never lost", 0.01, course.safe_leads),
            *loop_questions(first),  # early, since a loop makes games so slow that later questions get no time
            Question("a forced win", 2, forced_win, is_proof=True),
            Question("a quick win", 2, course.quick_win),
            *line_up_questions(first),
            *ability_questions(first),
            *[Question("a dominant opening", 2, DominantOpening())] * first.usual.sides.compete,
            Question("an ending that never comes", 0.01, course.absent_endings),
            Question("rules that break down", 0.01, course.breakdowns, is_proof=True),
        ]
        screened = [question for question in questions if not question.is_suspected]
        answers = [(question, found) for question, found in self._ask(first, screened, end) if found]
        said = {shown.finding.subject: shown for question, found in answers if question.is_proof for shown in found}
        suspects = {
            question: {one.finding.subject for one in found} for question, found in answers if not question.is_proof
        }
        doubts = [*suspects, *(question for question in questions if question.is_suspected)]
        if doubts:
            fresh.comparisons = len(doubts) - len(suspects) + sum(map(len, suspects.values()))
            for question, found in self._ask(fresh, doubts, self._stage(fresh, 0.95)):
                said |= {
                    one.finding.subject: one
                    for one in found
                    if question.is_suspected or one.finding.subject in suspects[question]
                }
        return self._result(
            sorted(with_unused_merged(list(said.values()), first), key=lambda shown: -shown.finding.weight),
            first,
            fresh,
        )

    def _result(self, said: list[Shown], first: Bench, fresh: Bench) -> Playtested:
        findings = [{key: value for key, value in one.finding.to_data().items() if key != "game"} for one in said]
        data = self._study.heading() | {
            "findings": findings,
            "unseen": list(self._unseen(first, fresh)),
            "looked_for": [topic for topic in self._asked if topic not in self._rushed],
            "stopped": self._lab.stopped,
            "seconds": self._seconds,
            "games": first.games + fresh.games,
            "usual": first.usual.data,
        }
        return Playtested(data, [one.replay(one.finding.game or 1) for one in said])

    def _unseen(self, first: Bench, fresh: Bench) -> Iterator[str]:
        rules = first.rules
        if self._rushed:
            yield f"There was too little time to look properly for {named(self._rushed)}."
        if A_DOMINANT_CLASS in self._asked:
            yield from classes_left_out(first)
        every = [*first.played.values(), *fresh.played.values()]
        came = {ending["id"] for played in every for ending in played.data["endings"]}
        if draws := [one.name for one in endings_in_force(first.trial) if one.draw_if and one.id not in came]:
            yield f"No game ended by {named(draws)}."
        if others := [one.name for one in rules.templates.values() if one not in self._study.start]:
            yield f"Seats, openings and abilities were tried from one start only. The game has {len(others)} more."
        yield "A bot may miss what a person would find, above all a plan that pays off only much later."
