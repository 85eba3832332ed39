"""What one run shows of a game: who has the advantage, and whether it ends."""

from collections.abc import Iterator

from rulewright.api.bots import DRAW, Trial, winner
from rulewright.api.english import series
from rulewright.api.rules import Rules, Stat
from rulewright_tools.balance.figures import intervals, noise
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.findings.finding import FLOW, Evidence, Finding, example, in_100, of_100, path_of
from rulewright_tools.balance.findings.unseen import endings_in_force

TOO_OFTEN_UNFINISHED = 0.05
TOO_OFTEN_DRAWN = 0.4
FOREGONE = 0.9  # against the rules: a share of games won, or not won, that leaves nothing to play for
COMPARISONS = 8


def _exceeds(count: float, games: int, line: float) -> bool:
    return intervals.clear(intervals.rate(count, games), games, COMPARISONS, line) > 0


def advantages(seen: Evidence, least: float = noise.USUAL) -> Iterator[Finding]:
    """`least` is by how much a share must be more than fair, where bots learn."""
    data, sides, decided = seen.data, seen.sides, seen.data["starter"]["decided"]
    if not sides.compete:
        yield from _difficulty(seen)
        return
    fair = 1 / len(sides.played)
    decided_by_players = sum(data["wins"][str(side)] for side in sides.played)
    starters = {game.outcome.starter for game in seen.games}
    seat_margin = noise.margin(seen.trial, least, of_sides=True)
    for side in sides.played:
        wins = data["wins"][str(side)]
        share, starts = wins / max(1, decided_by_players), ", which starts," * (starters == {side})
        if _exceeds(wins, decided_by_players, fair + seat_margin):
            text = _share_said(f"{seen.side_called(side)}{starts} has the advantage", share, fair)
            weight = 0.4 + (share - fair) / (1 - fair) * decided / data["games"]
            yield Finding("seat", text, seen.about_side(side), share, weight, seen.game_with(side))
        elif len(sides.played) > 2 and _exceeds(decided_by_players - wins, decided_by_players, 1 - fair + seat_margin):
            text = _share_said(f"{seen.side_called(side)}{starts} is at a disadvantage", share, fair)
            game = next(filter(None, (seen.game_with(other) for other in sides.played if other != side)), None)
            yield Finding("seat", text, seen.about_side(side), share, 0.4 + (fair - share), game)
    if len(starters) > 1:
        yield from _starter(seen, fair, noise.margin(seen.trial, least))


def _share_said(who: str, share: float, fair: float) -> str:
    return f"{who}: it wins {in_100(share)} in 100 decided games, where {in_100(fair)} would be even."


def _starter(seen: Evidence, fair: float, margin: float) -> Iterator[Finding]:
    wins, decided = seen.data["starter"]["wins"], seen.data["starter"]["decided"]
    is_ahead = wins > fair * decided
    count, line = (wins, fair) if is_ahead else (decided - wins, 1 - fair)
    if _exceeds(count, decided, line + margin):
        who = (
            f"The {seen.words.team.singular} that starts {'has the advantage' if is_ahead else 'is at a disadvantage'}"
        )
        won = (game for game in seen.games if winner(game.outcome.result))
        game = example(won, lambda game: (game.outcome.result == game.outcome.starter) == is_ahead)
        weight = 0.4 + (count / decided - line) / (1 - line) * decided / seen.data["games"]
        yield Finding("starter", _share_said(who, wins / decided, fair), [FLOW], wins / decided, weight, game)


def _difficulty(seen: Evidence) -> Iterator[Finding]:
    side, games = seen.sides.played[0], seen.data["games"]
    wins = seen.data["wins"][str(side)]
    for word, count in (("easy", wins), ("hard", games - wins)):
        if _exceeds(count, games, FOREGONE):
            text = f"The game is very {word}: the bots win {of_100(wins / games, 'game')}."
            game = example(seen.games, lambda game: (game.outcome.result == side) == (2 * wins > games))
            yield Finding("difficulty", text, seen.about_side(side), wins / games, 1, game)


def undecided(seen: Evidence) -> Iterator[Finding]:
    data, games = seen.data, seen.data["games"]
    if _exceeds(data["unfinished"], games, TOO_OFTEN_UNFINISHED):
        share = data["unfinished"] / games
        limit = seen.words.turns(seen.trial.max_turns)
        text = f"Games go on without an ending: {in_100(share)} in 100 are still not over after {limit}."
        yield Finding("unfinished", text, seen.about_endings(), share, 0.7 + share, seen.game_with(0))
    if _exceeds(data["draws"], games, TOO_OFTEN_DRAWN):
        share, endings = data["draws"] / games, [seen.rules.endings[one["id"]] for one in data["endings"]]
        drawing = [one for one in endings if one.draw_if is not None] or endings
        text = f"Too few games are won: {in_100(share)} in 100 are drawn, by {series(one.name for one in drawing)}."
        absent = [one for one in endings_in_force(seen.trial) if one.draw_if is None and one not in endings]
        text += f" None ended by {series((one.name for one in absent), 'or')}." if absent else ""
        yield Finding("draws", text, list(map(path_of, [*drawing, *absent])), share, 0.3 + share, seen.game_with(DRAW))


def deciding_scores(rules: Rules) -> list[Stat]:
    """The stats of teams that some ending reads."""
    read = {one.id for ending in rules.endings.values() for one in ending.all_facts().reads if one.part == "stat"}
    return [stat for stat in rules.stats.values() if stat.of == "team" and stat.id in read]


def scoreless(seen: Evidence) -> Iterator[Finding]:
    games, scores = seen.data["tallied"], {one["id"]: one["scoreless"] for one in seen.data["scores"]}
    deciding = deciding_scores(seen.rules)
    for stat in deciding:
        # An ending may also read a stat that is only a flag, and is seldom set.
        if all(_exceeds(scores.get(one.id, 0), games, 0.5) for one in deciding):
            share, name = scores[stat.id] / games, stat.heading
            text = f"Most games end with no {name} for any {seen.words.team.singular}: {in_100(share)} in 100."
            scored = {game.number for game in seen.games for key in game.figures if key[:2] == ("score", stat.id)}
            game = next((game.number for game in seen.games if game.number not in scored), None)
            yield Finding("scoreless", text, [path_of(stat)], share, 0.8 * share, game)


def unequal_matchups(matchups: Data, trial: Trial) -> Iterator[Finding]:
    rules, comparisons = trial.game.rules, matchups["comparisons"]
    for row in matchups["templates"]:
        decided, fair = sum(row["wins"][str(side)] for side in row["sides"]), 1 / len(row["sides"])
        for side in row["sides"] if fair < 1 else ():
            share = intervals.rate(row["wins"][str(side)], decided)
            if intervals.clear(share, decided, comparisons, fair + row["margin"]) > 0:
                text = (
                    f"{row['name']} favours {rules.words.team[0]} {side}, which wins {in_100(share['value'])} in"
                    f" 100 decided games, where {in_100(fair)} would be even."
                )
                about, weight = [path_of(rules.templates[row["id"]])], 0.3 + share["value"] - fair
                game = row["first_wins"].get(str(side))
                yield Finding("template", text, about, share["value"], weight, game, ["--template", row["id"]])
    for row in matchups["armies"]:
        decided, ids = sum(row["wins"]), [army["id"] for army in row["armies"]]
        for seat, (one, other) in enumerate((ids, ids[::-1])):
            share = intervals.rate(row["wins"][seat], decided)
            if intervals.clear(share, decided, comparisons, 0.5 + row["margin"]) > 0:
                armies = [rules.armies[one], rules.armies[other]]
                text = f"{armies[0].name} beats {armies[1].name} in {in_100(share['value'])} of 100 decided games."
                game, start = row["first_wins"].get(str(seat + 1)), ["--armies", ",".join(ids)]
                yield Finding(
                    "army", text, list(map(path_of, armies)), share["value"], share["value"] - 0.2, game, start
                )


def over_total(seen: Evidence, usual: int, total: int | None) -> Iterator[Finding]:
    """For a start that was altered. `usual` is what team 1 is worth without that, and `total` its army's limit."""
    setup, pieces = seen.rules.setup, seen.trial.position.pieces
    worth = sum(seen.trial.game.worth(piece) for piece in pieces if piece.team == 1)
    limit = total or usual
    if setup.budget and worth != usual and (worth > limit or setup.spend == "exactly"):
        gap = f"{abs(worth - limit):,} {setup.budget.name} {'over' if worth > limit else 'under'}"
        text = (
            f"{seen.words.team_called(1)} is {gap} its total: it comes to {worth:,}, and its total is {limit:,}. That"
            " is not a legal army, so these games are no fair test."
        )
        yield Finding("total", text, seen.about_side(1), worth - limit, 10, 1 if seen.games else None)
