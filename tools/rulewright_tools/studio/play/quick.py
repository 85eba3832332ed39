"""Quick setup: the templates that suit the chosen options."""

from rulewright.api.play import Game, Position, SetupError, teams_for
from rulewright_tools.studio.play.scene import layout_json
from rulewright_tools.studio.refusals import Json


def quick_json(game: Game, options: Json, teams: int, like: str | None) -> Json:
    """The chosen template is `like`, or the default, if that suits; or else one of the same size."""
    rules, settled = game.rules, game.settle_options(options)
    if rules.starts_empty:
        return {"templates": [], "template": "", "scene": layout_json(game, game.board(settled, teams), ())}
    suitable: dict[str, Position] = {}
    why = "No template has these options."
    for template in rules.templates.values():
        if template.options.items() <= settled.items():
            try:
                position = game.position(template.id, settled, teams if teams in teams_for(template, rules) else None)
            except SetupError as error:
                why = f"{error}."
                continue
            if position.teams == teams:
                suitable[template.id] = position
    if not suitable:
        return {"templates": [], "why": why, "scene": layout_json(game, game.board(settled, teams), ())}
    wanted = like if like in rules.templates else rules.setup.template.id if rules.setup.template else None
    size = _size(game.position(wanted))
    chosen = min(suitable, key=lambda name: (name != wanted, abs(_size(suitable[name]) - size)))
    pieces = suitable[chosen].pieces
    worth = {piece.name: game.worth(piece) for piece in pieces}
    return {
        "templates": [
            {"id": name, "name": rules.templates[name].name, "pieces": _size(one)} for name, one in suitable.items()
        ],
        "template": chosen,
        "decks": [suitable[chosen].decks.get(team) for team in range(1, teams + 1)],
        "scene": layout_json(game, game.board_of(suitable[chosen]), pieces, worth, suitable[chosen]),
    }


def _size(position: Position) -> int:
    return sum(piece.team == 1 for piece in position.pieces)
