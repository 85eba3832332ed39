"""Starting positions from which no game can be played."""

from functools import partial
from typing import NamedTuple

from rulewright.language.core.names import Ref
from rulewright.language.rules import Rules
from rulewright.language.setup.boards import place_of_entry
from rulewright.lint.endings import check_endings_wait, ending_already_met
from rulewright.lint.starts import StartInputs
from rulewright.packs.problems import Problems, RulewrightError, quoted
from rulewright.packs.tree import Place
from rulewright.play.game import Game, Match
from rulewright.play.setup.position import SetupError

Sound = dict[Ref | None, str]
"""The templates that start well, each with any ending that holds from its start. None is an empty board."""


class _LastStarts(NamedTuple):
    inputs: StartInputs
    sound: Sound


def check_templates_start(game: Game, problems: Problems, errors_only: bool) -> None:
    rules = game.rules
    if not rules.templates and not rules.starts_empty:
        fix = "Add one under `templates`."
        problems.warning("cannot-start", rules.setup.at, "the game has no template to start from", fix)
    starts: list[Ref | None] = [*[None] * rules.starts_empty, *(one.ref for one in rules.templates.values())]
    sound = _start_changed(game, starts, problems)
    if not errors_only and (met := {start: sound[start] for start in starts if sound.get(start)}):
        check_endings_wait(rules, met, len(starts), partial(_start, game, _shared_roots(rules)), problems)


def _start_changed(game: Game, starts: list[Ref | None], problems: Problems) -> Sound:
    """Starting a game is slow, so one that started well is tried again only if an edit bears on its start."""
    memory = game.content.memory
    if memory is None:
        return _start_each(game, starts, problems)
    inputs, last, found = StartInputs(game.rules), memory.recall(_LastStarts), Problems()
    stale = inputs.stale(last.inputs, starts) if last else set()
    skipped = {start: met for start, met in last.sound.items() if start not in stale} if last else {}
    sound = skipped | _start_each(game, [start for start in starts if start not in skipped], found)
    if found.reported and skipped:
        # Templates share programs, so one that was skipped may be the first to show the problem.
        found = Problems()
        sound = _start_each(game, starts, found)
    problems.add(*found.diagnostics)
    memory.keep(_LastStarts(inputs, sound))
    return sound


def _shared_roots(rules: Rules) -> dict[Ref | None, set[Ref]]:
    """Templates with the same board and teams are given each other's pieces, so that one program serves them all."""
    groups: dict[object, set[Ref]] = {}
    roots: dict[Ref | None, set[Ref]] = {None: set()}
    for one in rules.templates.values():
        group = roots[one.ref] = groups.setdefault((*one.options.items(), one.map, one.walls, len(one.armies)), set())
        mentions = (mention for ref in (one.ref, *one.armies) for mention in rules.catalogue.mentions_in[ref])
        group.update(mention.target for mention in mentions if mention.target.role in ("piece", "ability"))
    return roots


def _start(game: Game, roots: dict[Ref | None, set[Ref]], template: Ref | None, seed: int) -> Match:
    return game.start_from(game.position(template.id if template else None), seed, roots[template])


def _start_each(game: Game, starts: list[Ref | None], problems: Problems) -> Sound:
    sound, roots = {}, _shared_roots(game.rules) if starts else {}
    for ref in starts:
        name, at = (ref.id, game.rules[ref].at) if ref else (None, game.rules.flow.at)
        start = quoted(name) if name else "an empty start"
        try:
            match = _start(game, roots, ref, 0)
        except RulewrightError as error:
            if name is not None and isinstance(error, SetupError) and error.piece and error.key == "at":
                problems.error("bad-map", _place_of_piece(game, name, error), str(error), "Move the piece.")
                continue
            problems.error("cannot-start", at, f"no game can start from {start}: {error}")
            break  # the cause is usually in the rules, and so the same for every template
        if match.result is not None:
            message = f"a game from {start} is over before anyone acts: {match.result.reason}"
            problems.warning("cannot-start", at, message, "Check the endings, and that some piece can act.")
            break
        sound[ref] = ending_already_met(match)
    return sound


def _place_of_piece(game: Game, name: str, error: SetupError) -> Place:
    template, data = game.rules.templates[name], game.rules.catalogue.ids("template")[name].data
    if listed := template.pieces.get(error.piece or ""):
        return listed.at
    return place_of_entry(data, "picture", error.entry) if template.picture else data.place("armies")
