"""Questions about how games go: who wins them, how soon, and by which ending."""

from collections import Counter
from collections.abc import Iterator
from statistics import median

from rulewright.api.bots import winner
from rulewright.api.english import series
from rulewright_tools.balance.figures import noise
from rulewright_tools.balance.findings import results
from rulewright_tools.balance.findings.changes import FEW_TURNS
from rulewright_tools.balance.findings.finding import FLOW, Finding, example, in_100, path_of
from rulewright_tools.balance.findings.unseen import endings_in_force
from rulewright_tools.balance.games.jobs import Sample
from rulewright_tools.balance.games.notes import PIECES, broke_off
from rulewright_tools.balance.games.probes import lacks_chance
from rulewright_tools.balance.playtest.bench import OWN_PLAY, Bench, Played, Shown

SEAT_MARGIN = 0.05
OFTEN_QUICK = 0.25
SLOWER_AT_RANDOM = 2.5  # a game that is short however it is played is meant to be
DEFENDER = "search:2000"
SAFE_LEAD = 0.85
EARLY = 0.75  # of a game's length
FEWEST_FOR_NEVER = 100


def outcomes(bench: Bench) -> Iterator[Shown]:
    usual, margin = bench.usual, noise.LUCKLESS if lacks_chance(bench.trial) else SEAT_MARGIN
    if usual.games:
        yield from map(usual.shown, results.advantages(usual, margin))
    if usual.games and not any(map(broke_off, usual.games)):
        yield from map(usual.shown, results.undecided(usual))


def _quick(played: Played, limit: int) -> list[Sample]:
    return [game for game in played.games if game.outcome.result in played.sides.played and game.outcome.turns <= limit]


def quick_win(bench: Bench) -> Iterator[Shown]:
    """It must work against a bot that looks ahead, too."""
    usual, limit = bench.usual, FEW_TURNS * bench.trial.position.teams
    quick = _quick(usual, limit)
    if not bench.is_often(len(quick), len(usual.games), OFTEN_QUICK):
        return
    turns, lengths = median(game.outcome.turns for game in quick), bench.at_random.data["turns"]["median"]
    is_over_at_once = 0 < turns < len(usual.sides.played) and max(usual.data["wins"].values()) > 0.9 * len(usual.games)
    if lengths < SLOWER_AT_RANDOM * max(1, turns) and not is_over_at_once:
        return
    careful = bench.play(OWN_PLAY, DEFENDER, max_turns=limit)
    quick = _quick(careful, limit)
    if bench.is_often(len(quick), len(careful.games), OFTEN_QUICK):
        turns, share = median(game.outcome.turns for game in quick), len(quick) / len(careful.games)
        ending = bench.rules.endings[careful.data["endings"][0]["id"]]
        abilities = [bench.rules.abilities[name] for name in _favourites(quick, "ability")]
        classes = [bench.rules.pieces[name] for name in _favourites(quick, "piece")[:1]]
        text = (
            f"The game can be won in {careful.words.turns(round(turns))}, by {ending.name}: {in_100(share)} games in"
            f" 100 are won within {limit}, even against a bot that looks ahead."
        )
        if abilities:
            text += f" The winner mostly uses {series(one.name for one in abilities)}"
            text += f", with the {classes[0].name}." if classes and len(bench.rules.pieces) > 1 else "."
        game = example(quick, lambda game: 1 / (1 + abs(game.outcome.turns - turns)))
        about = list(map(path_of, [ending, *abilities, *classes]))
        yield careful.shown(Finding("quick_win", text, about, share, 2 + share, game))


def _favourites(games: list[Sample], role: str) -> list[str]:
    """What the winners used most."""
    counts: Counter[str] = Counter()
    for game in games:
        counts.update(
            {
                name: n
                for (kind, name, side), n in game.figures.items()
                if (kind, side) == (role, str(game.outcome.result))
            }
        )
    return [name for name, count in counts.most_common(3) if 5 * count >= counts.total()]


def safe_leads(bench: Bench) -> Iterator[Shown]:
    usual = bench.usual
    scores = {name: stat for name, stat in bench.rules.stats.items() if stat.of == "team"}
    for name in (*scores, PIECES):
        leaders = [
            (game, side)
            for game in usual.games
            for side in usual.sides.played
            if 0 < game.figures["lead", name, str(side)] <= EARLY * game.outcome.turns and winner(game.outcome.result)
        ]
        # A lead that the same seat always takes is that seat's advantage.
        seats = [
            *Counter(side for _, side in leaders).values(),
            sum(game.outcome.starter == side for game, side in leaders),
        ]
        kept = [game for game, side in leaders if game.outcome.result == side]
        if 3 * len(leaders) < len(usual.games) or max(seats) > 0.9 * len(leaders):
            continue
        if bench.is_often(len(kept), len(leaders), SAFE_LEAD):
            share, what = (
                len(kept) / len(leaders),
                scores[name].heading if name else usual.words.piece.plural,
            )
            text = (
                f"A lead in {what} is hardly ever lost: the first {usual.words.team.singular} to get ahead,"
                f" with a quarter of the game or more still to play, goes on to win {in_100(share)} times in 100."
            )
            about = [path_of(scores[name])] if name else [FLOW]
            yield usual.shown(Finding("lead", text, about, share, share, kept[0].number))


def absent_endings(bench: Bench) -> Iterator[Shown]:
    """A draw that never comes is no fault."""
    usual = bench.usual
    every = {usual, bench.at_random, *bench.played.values()}
    games = sum(len(played.games) for played in every)
    bench.was_short |= games < FEWEST_FOR_NEVER
    came = {ending["id"] for played in every for ending in played.data["endings"]}
    for ending in endings_in_force(bench.trial) if games >= FEWEST_FOR_NEVER and usual.games else ():
        if ending.id not in came and ending.draw_if is None:
            text = f"The ending {ending.name} never came, in {games:,} games of careful and of random play."
            yield usual.shown(Finding("ending", text, [path_of(ending)], 0, 0.8 if ending.win_if else 0.45, 1))


def breakdowns(bench: Bench) -> Iterator[Shown]:
    """Among all the games so far."""
    for played in bench.played.values():
        for game in played.games:
            for message in (name for role, name, _ in game.figures if role == "error"):
                text = f"The rules break down in play, just after this replay stops: {message}."
                yield played.shown(Finding("error", text, [FLOW], 1, 5, game.number))
                return
