"""Starting positions from which no game can be played."""

from typing import NamedTuple

from rulewright.language.core.names import Ref
from rulewright.language.setup.boards import place_of_entry
from rulewright.packs.problems import Diagnostic, Problems, quoted
from rulewright.packs.tree import Place
from rulewright.play.action import RulesError
from rulewright.play.game import Game
from rulewright.play.setup.position import SetupError


class _LastStarts(NamedTuple):
    inputs: list[object]
    found: list[Diagnostic]


def check_templates_start(game: Game, problems: Problems) -> None:
    """Starting a game is slow, so it is done again only if a definition that takes part has changed."""
    rules, memory, found = game.rules, game.content.memory, Problems()
    # With the same roots, the templates share one program for each set of options.
    mentions = (mention for one in rules.templates.values() for mention in rules.catalogue.mentions_in[one.ref])
    roots = {mention.target for mention in mentions if mention.target.role == "piece"}
    lineups = [one.ref for one in (*rules.templates.values(), *rules.armies.values())]
    taking_part = map(rules.__getitem__, sorted(rules.reachable(lineups), key=rules.order.__getitem__))
    inputs = [*taking_part, rules.summed_stats, rules.notations, rules.catalogue.needs]
    last = memory and memory.recall(_LastStarts)
    if not last or last.inputs != inputs:
        _start_each(game, roots, found)
        last = _LastStarts(inputs, found.diagnostics)
    if memory:
        memory.keep(last)
    problems.add(*last.found)


def _start_each(game: Game, roots: set[Ref], problems: Problems) -> None:
    if not game.rules.templates and not game.rules.starts_empty:
        fix = "Add one under `templates`."
        problems.warning("cannot-start", game.rules.setup.at, "the game has no template to start from", fix)
    starts = [(None, game.rules.flow.at, "an empty start")] * game.rules.starts_empty
    for name, at, start in (*starts, *((one.id, one.at, quoted(one.id)) for one in game.rules.templates.values())):
        try:
            result = game.start_from(game.position(name), seed=0, roots=roots).result
        except (SetupError, RulesError) as error:
            if name is not None and isinstance(error, SetupError) and error.piece and error.key == "at":
                problems.error("bad-map", _place_of_piece(game, name, error), str(error), "Move the piece.")
                continue
            problems.error("cannot-start", at, f"no game can start from {start}: {error}")
            return  # the cause is usually in the rules, and so the same for every template
        if result is not None:
            message = f"a game from {start} is over before anyone acts: {result.reason}"
            problems.warning("cannot-start", at, message, "Check the endings, and that some piece can act.")
            return


def _place_of_piece(game: Game, name: str, error: SetupError) -> Place:
    template, data = game.rules.templates[name], game.rules.catalogue.ids("template")[name].data
    if listed := template.pieces.get(error.piece or ""):
        return listed.at
    return place_of_entry(data, "picture", error.entry) if template.picture else data.place("armies")
