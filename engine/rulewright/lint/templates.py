"""Starting positions from which no game can be played."""

from rulewright.language.setup.boards import place_of_entry
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.tree import Place
from rulewright.play.action import RulesError
from rulewright.play.game import Game
from rulewright.play.setup.position import SetupError


def check_templates_start(game: Game, problems: Problems) -> None:
    if not game.rules.templates and not game.rules.starts_empty:
        fix = "Add one under `templates`."
        problems.warning("cannot-start", game.rules.setup.at, "the game has no template to start from", fix)
    # With the same roots, the templates share one program for each set of options.
    roots = {
        target for source, target, _, _ in game.rules.mentions if (source.role, target.role) == ("template", "piece")
    }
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
