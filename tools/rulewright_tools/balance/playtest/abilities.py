"""Questions about abilities: one that decides the game, one that is never worth taking, loops and stalling."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulewright.api.bots import Trial, winner
from rulewright.api.english import series
from rulewright.api.language import Access
from rulewright.api.rules import Ability
from rulewright_tools.balance.figures.summary import assembly_of
from rulewright_tools.balance.findings.finding import Finding, amount, example, in_100, of_100, path_of
from rulewright_tools.balance.games.notes import broke_off
from rulewright_tools.balance.games.probes import Tactic
from rulewright_tools.balance.playtest.bench import OWN_PLAY, Bench, Played, Question, Shown

SELDOM = 0.05  # of games
OFTEN = 0.25
CROWDS_OUT = 0.6  # its share of the uses of all abilities that do the same
DECISIVE = 0.6  # the share of its score that a side keeps without it
MOST_ASKED = 16  # abilities, for each sort of question
MOST_STALLS = 4
MOST_UNUSED = 3  # that have a finding each
LOOP_GAMES = 20
FORCED_GAMES = 120
FEWEST_TRIES = 20

Holders = dict[str, list[tuple[int, str]]]
"""By ability: the team and class of each piece that starts with it. An ability of the team itself has no class."""


def _holders(trial: Trial) -> Holders:
    opening = trial.game.openings(trial.position, trial.roots)[0]
    assembly, holders = opening.name_table.assembly, Holders()
    for piece in trial.position.pieces:
        for index in assembly.program.world.loadout(opening.state, opening.name_table.records[piece.name]).abilities:
            holders.setdefault(assembly.ids["ability"][index], []).append((piece.team, piece.piece_class))
    for ability in trial.game.rules.team_abilities:
        holders[ability.id] = [(team, "") for team in range(1, trial.position.teams + 1)]
    return holders


def _walks(ability: Ability) -> bool:
    return Access("cell", "", ability.self_, "set") in ability.all_facts().writes


def _is_passive(ability: Ability) -> bool:
    """Whether it leaves the board and every other piece alone."""
    own = all(
        one.part in ("stat", "status", "turn") and one.whose in (ability.self_, ability.you)
        for one in ability.all_facts().writes
    )
    return own and all(choice.type == "number" for choice in ability.choose.values())


def _effects(ability: Ability) -> set[tuple[str, str, str]]:
    """A zone is left out, since to fill one and to empty it are the same write."""
    return {(one.part, one.id, one.change) for one in ability.all_facts().writes if one.part != "zone"}


def _is_staple(ability: Ability, usual: Played, holders: Holders) -> bool:
    """Whether it is simply how the game is played: most classes have it, and it pushes no like ability aside."""
    classes = {name for _, name in holders.get(ability.id, [])}
    if not ability.is_teams and 2 * len(classes) <= len({piece.piece_class for piece in usual.trial.position.pieces}):
        return False
    rivals = [
        name for name in holders if name != ability.id and _effects(ability) & _effects(usual.rules.abilities[name])
    ]
    choosers = classes & {name for rival in rivals for _, name in holders[rival]}

    def uses(name: str) -> int:
        """By those that have the choice."""
        if ability.is_teams:
            return usual.uses(name)
        return sum(game.figures["use", name, chooser] for game in usual.games for chooser in choosers)

    return not choosers or uses(ability.id) <= CROWDS_OUT * sum(map(uses, [ability.id, *rivals]))


def _games_with(played: Played, ability: str) -> int:
    return sum(bool(played.uses_in(game, ability)) for game in played.games)


def _most_used_first(bench: Bench) -> list[Ability]:
    abilities = map(bench.rules.abilities.__getitem__, assembly_of(bench.trial).ids["ability"])
    return sorted(abilities, key=lambda ability: -bench.usual.uses(ability.id))


def loop_questions(bench: Bench) -> Iterator[Question]:
    names = tuple(one.id for one in _most_used_first(bench) if one.ends_turn is None and one.type.ends_turn is None)
    for side in bench.usual.best_first if names else ():
        yield Question("a free loop", 0.5, partial(_loop, Tactic(side, prefers=(names,))), is_proof=True)


def ability_questions(bench: Bench) -> Iterator[Question]:
    usual, holders, abilities = bench.usual, _holders(bench.trial), _most_used_first(bench)
    sides = usual.best_first
    owner = {
        name: side
        for name, held in holders.items()
        for side in reversed(sides)
        if any(usual.sides.of[team] == side for team, _ in held)
    }
    share = {one.id: _games_with(usual, one.id) / max(1, len(usual.games)) for one in abilities}
    if 2 * sum(map(broke_off, usual.games)) > len(usual.games):
        return  # games that break off show nothing of the other abilities
    active = [one for one in abilities if one.all_facts().writes and len(abilities) > 1]
    used = [one for one in active if share[one.id] >= OFTEN and not _walks(one)]
    for ability in [one for one in used if not _is_staple(one, usual, holders)][:MOST_ASKED]:
        side = max(sides, key=partial(usual.uses, ability.id))
        yield Question("a dominant ability", 1.5, partial(_dominant, ability, side))
    passive = [one for one in abilities if _is_passive(one) and one.id in owner]
    pieces = len(bench.trial.position.pieces)
    likely = [one for one in passive if one.is_teams or share[one.id] >= OFTEN or 2 * len(holders[one.id]) >= pieces]
    for ability in (
        sorted(likely, key=lambda one: -len(holders[one.id]))[:MOST_STALLS] if len(passive) < len(abilities) else ()
    ):
        tactic = Tactic(owner[ability.id], prefers=((ability.id,), tuple(one.id for one in passive)))
        yield Question("stalling", 1, partial(_stalling, tactic))
    for ability in [one for one in active if share[one.id] < SELDOM and one.id in owner][:MOST_ASKED]:
        ask = partial(_unused, ability, owner[ability.id])
        yield Question("a choice that is never worth taking", 0.4, ask, is_suspected=True)


def _scores(played: Played, side: int) -> int:
    return in_100(played.score(side)["value"])


def _dominant(ability: Ability, side: int, bench: Bench) -> Iterator[Shown]:
    usual, without = bench.usual, bench.play(Tactic(side, avoids=ability.id))
    had, has = usual.score(side)["value"], without.score(side)["value"]
    if has <= DECISIVE * had and bench.beats(usual, without, side, 0.05):
        text = (
            f"{ability.name} decides the game. {usual.side_called(side)} uses it"
            f" {amount(usual.uses(ability.id, side) / len(usual.games))} times a game, and scores"
            f" {_scores(usual, side)} in 100; without it, {_scores(without, side)}."
        )
        game = example(usual.games, lambda game: game.outcome.result == side and usual.uses_in(game, ability.id, side))
        yield usual.shown(Finding("ability", text, [path_of(ability)], had - has, 1.8 - has / had, game))


def _unused(ability: Ability, side: int, bench: Bench) -> Iterator[Shown]:
    usual, about = bench.usual, [path_of(ability)]
    if (taken := _games_with(usual, ability.id)) > SELDOM * len(usual.games):
        return
    forced = bench.play(Tactic(side, prefers=((ability.id,),)), games=FORCED_GAMES)
    game = example(forced.games, lambda game: bool(forced.uses_in(game, ability.id, side)))
    scores = f"{usual.side_called(side)} scores {_scores(forced, side)} in 100 by taking it whenever it can"
    gap = forced.score(side)["value"] - usual.score(side)["value"]
    if game is None:
        tries = len(forced.games) + len(bench.at_random.games)
        if not taken and forced.games and tries >= FEWEST_TRIES and not bench.at_random.uses(ability.id):
            text = f"{ability.name} never gets used: it was not once legal in {len(forced.games):,} games of trying."
            yield forced.shown(Finding("unusable", text, about, 0, 0.9, 1))
    elif bench.beats(forced, usual, side, 0.1):
        text = f"{ability.name} is far stronger than the bots know: {scores}, up from {_scores(usual, side)}."
        yield forced.shown(Finding("ability", text, about, gap, 1 + gap, game))
    elif bench.beats(usual, forced, side, 0):
        text = (
            f"No bot finds {ability.name} worth taking: it was used in {taken:,} of {len(usual.games):,} games."
            f" {scores}, down from {_scores(usual, side)}."
        )
        yield forced.shown(Finding("unused", text, about, gap, 0.3 - 0.2 * gap, game))


def with_unused_merged(said: list[Shown], bench: Bench) -> list[Shown]:
    """Where many abilities are not worth taking, one finding names them all."""
    unused = sorted((one for one in said if one.finding.kind == "unused"), key=lambda one: one.finding.size)
    if len(unused) <= MOST_UNUSED:
        return said
    about, least = [one.finding.about[0] for one in unused], unused[-1].finding.size
    names = [ability.name for ability in bench.rules.abilities.values() if path_of(ability) in about]
    text = (
        f"No bot finds {series(names, 'or')} worth taking. Each is used in at most {of_100(SELDOM, 'game')}, and"
        f" taking it at every chance costs its {bench.usual.words.team.singular} {of_100(-least, 'win')} or more."
    )
    merged = Shown(replace(unused[0].finding, text=text, about=about, size=least), unused[0].replay)
    return [*(one for one in said if one.finding.kind != "unused"), merged]


def _loop(tactic: Tactic, bench: Bench) -> Iterator[Shown]:
    for played in (bench.play(one, games=games) for one, games in ((OWN_PLAY, 0), (tactic, LOOP_GAMES))):
        looped = [game for game in played.games if any(role == "loop" for role, _, _ in game.figures)]
        if looped:
            game = min(looped, key=lambda game: game.outcome.actions)
            abilities = [
                bench.rules.abilities[name]
                for name in sorted({name for role, name, _ in game.figures if role == "loop"})
            ]
            gains = [bench.rules.stats[name] for role, name, _ in game.figures if role == "gain"]
            end = "until the game is won" if winner(game.outcome.result) else "without end"
            end += f", gaining {series(one.plural or one.name for one in gains)}" if gains else ""
            text = (
                f"There is a free loop: {series(one.name for one in abilities)} can be repeated at no cost in one"
                f" {played.words.turn.singular}, {end}. It came up in {len(looped):,} of {len(played.games):,} games."
            )
            about, share = list(map(path_of, [*abilities, *gains])), len(looped) / len(played.games)
            yield played.shown(Finding("loop", text, about, share, 3.2, game.number))
            return


def _stalling(tactic: Tactic, bench: Bench) -> Iterator[Shown]:
    usual, stalled, side = bench.usual, bench.play(tactic), tactic.side
    ability, games = bench.rules.abilities[tactic.prefers[0][0]], len(stalled.games)
    passive = sum(stalled.uses(name, side) for name in tactic.prefers[1])
    actions = sum(stalled.uses(name, side) for name in assembly_of(bench.trial).ids["ability"])
    is_looping = any(role == "loop" for game in stalled.games for role, _, _ in game.figures)
    if is_looping or passive < 0.8 * actions or 2 * stalled.uses(ability.id, side) <= passive:
        return
    wins, score = stalled.data["wins"][str(side)], stalled.score(side)["value"]
    earned, fair = score * games if usual.sides.compete else wins, 1 / max(2, len(usual.sides.all))
    if bench.is_often(earned, games, fair / 2) and score >= min(0.9 * fair, usual.score(side)["value"]):
        undecided = (stalled.data["draws"] + stalled.data["unfinished"]) / games
        text = (
            f"Stalling pays: by doing almost nothing but {ability.name}, {usual.side_called(side)} wins"
            f" {of_100(wins / games, 'game')}"
        )
        text += f", and leaves {in_100(undecided)} undecided." if in_100(undecided) else "."
        game = example(stalled.games, lambda game: stalled.sides.score(side, game.outcome.result))
        yield stalled.shown(Finding("stalling", text, [path_of(ability)], score, 1.4 + score, game))
