"""Questions about what a side brings and how it begins: its classes, its army and its first action."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rulewright.api.play import SetupError
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.matchups import army_pairs
from rulewright_tools.balance.figures.strength import strengths
from rulewright_tools.balance.findings.classes import Fitted, outlier
from rulewright_tools.balance.findings.finding import Finding, example, in_100, path_of
from rulewright_tools.balance.games.jobs import Sample, samples
from rulewright_tools.balance.games.musters import RandomClasses, RandomPairs
from rulewright_tools.balance.games.probes import ANY_OPENING, Tactic
from rulewright_tools.balance.games.random_armies import FIRST_ITEM
from rulewright_tools.balance.playtest.bench import Bench, Played, Question, Shown

A_DOMINANT_CLASS = "a dominant class"
STANDS_OUT = 0.3  # of an average class's strength
LOPSIDED = 0.62  # an army's score against its peers
WINNING_OPENING = 0.62
BETTER_OPENING = 0.15
MOST_CLASSES = 200  # the bots take too long to learn more, and each would be in too few games to be judged


def line_up_questions(bench: Bench) -> Iterator[Question]:
    rules = bench.rules
    # Elsewhere, as in a game of captures, classes are meant to be unequal and nobody chooses among them.
    if rules.setup.budget or any(stat.vital for stat in rules.stats.values()):
        with suppress(LabError):
            if len(RandomClasses(bench.trial).classes) > 1:
                yield Question(A_DOMINANT_CLASS, 6, _classes)
    if pairs := army_pairs(rules):
        with suppress(SetupError):
            RandomPairs(bench.trial, pairs)
            yield Question("a dominant army", 5, _armies)


def classes_left_out(bench: Bench) -> Iterator[str]:
    if (count := len(RandomClasses(bench.trial).classes)) > MOST_CLASSES:
        yield f"A dominant class was sought among {MOST_CLASSES} of the {count:,} classes only."


def _classes(bench: Bench) -> Iterator[Shown]:
    job, sums = bench.play_drawn(RandomClasses(bench.trial, MOST_CLASSES))
    fitted = Fitted(strengths(job, sums), samples(sums))
    for entry in fitted.data["classes"] if fitted.data.get("average", 0) > 0 else ():
        edge = entry["above_average"]
        size = edge if edge["value"] > 0 else intervals.negated(edge)
        if bench.exceeds(size, fitted.data["games"], STANDS_OUT * fitted.data["average"]):
            finding = outlier(fitted, entry, bench.rules)
            yield Shown(replace(finding, kind="strong_class" if size is edge else "weak_class"), job.match)


def _armies(bench: Bench) -> Iterator[Shown]:
    job, sums = bench.play_drawn(RandomPairs(bench.trial, army_pairs(bench.rules)))
    for column, army in enumerate(map(bench.rules.__getitem__, job.muster.items), FIRST_ITEM):
        games, net = sums[0, column, column], sums[0, 0, column]
        is_said_of_rival = net < 0 and len(job.muster.items) == 2
        if not is_said_of_rival and bench.is_often((games + abs(net)) / 2, games, LOPSIDED):
            score, word = (1 + net / games) / 2, "too strong" if net > 0 else "too weak"
            text = f"{army.name} is {word}: it scores {in_100(score)} in 100 against the armies that it can meet."
            game = next((one.number for one in samples(sums) if net * one.figures[*army.ref, "more"] > 0), 1)
            kind, weight = "strong_army" if net > 0 else "weak_army", 0.5 + abs(net) / games
            yield Shown(Finding(kind, text, [path_of(army)], score, weight, game), job.match)


def _opening_of(game: Sample) -> tuple[tuple[int, ...], int]:
    """The first action, and the side that took it."""
    noted = ((tuple(map(int, name.split())), int(side)) for role, name, side in game.figures if role == "opening")
    return next(noted, ((), 0))


def _best_opening(bench: Bench, varied: Played) -> tuple[tuple[int, ...], int] | None:
    side, tried = _opening_of(varied.games[0])[1] if varied.games else 0, defaultdict(list)
    for game in (*bench.usual.games, *varied.games):
        tried[_opening_of(game)].append(game)
    scores = {key: varied.score(side, games) for key, games in tried.items() if key[1] == side != 0}
    winning = (key for key, score in scores.items() if score["value"] > WINNING_OPENING)
    return max(winning, key=lambda key: scores[key]["low"], default=None)


class DominantOpening:
    """The first asking picks a suspect, and the second keeps to it."""

    _suspect: tuple[tuple[int, ...], int] | None = None

    def __call__(self, bench: Bench) -> Iterator[Shown]:
        varied = bench.play(Tactic(opens=ANY_OPENING), share=0.5)
        self._suspect = self._suspect or _best_opening(bench, varied)
        if self._suspect is None:
            return
        numbers, side = self._suspect
        forced = bench.play(Tactic(opens=numbers))
        own = [game for game in forced.games if _opening_of(game)[0] == numbers]
        others = [game for game in varied.games if _opening_of(game)[0] != numbers]
        best, rest, games = forced.score(side, own), varied.score(side, others), min(len(own), len(others))
        gap = intervals.difference(best, rest)
        if bench.exceeds(best, games, WINNING_OPENING) and bench.exceeds(gap, games, BETTER_OPENING):
            shown = example(own, lambda game: game.outcome.result == side) or own[0].number
            action = forced.match(shown).history[0]
            ability = bench.rules.abilities[action.do]
            details = [f"by {action.piece}"] * bool(action.piece)
            details += [f"{key} {value}" for key, value in action.choices.items()]
            said = ability.name + (f" ({', '.join(details)})" if details else "")
            text = (
                f"One opening dominates: with {said}, {forced.side_called(side)} scores {in_100(best['value'])} in"
                f" 100, and with another, drawn at random, {in_100(rest['value'])}."
            )
            about = [path_of(ability), *forced.about_start]
            yield forced.shown(Finding("opening", text, about, gap["value"], 0.6 + gap["value"], shown))
