"""Custom setup. The page keeps the answers and the placements, and the engine goes through them at each request."""

import random
from collections import Counter
from itertools import cycle, islice

from rulewright.api.play import Game, Placing, Plan, SetupError
from rulewright_tools.studio.play.naming import as_sentence
from rulewright_tools.studio.play.scene import definition_json, layout_json
from rulewright_tools.studio.refusals import Json


def placing_of(game: Game, options: Json, plan: Json) -> Placing:
    counts = plan["counts"] or [_suggested(game, options, total) for total in plan["totals"]]
    answers = Plan(
        options=options,
        counts=dict(enumerate(counts, 1)),
        totals=dict(enumerate(plan["totals"], 1)),
        same_total=plan["sameTotal"],
        same_classes=plan["sameClasses"],
        symmetry=plan["symmetry"],
        first=plan["first"],
    )
    placing = Placing(game, answers)
    for placed in plan["placed"]:
        placing.place(placed["class"], placed["at"])
    return placing


def custom_json(game: Game, asked: Json) -> Json:
    """`fill` names the teams whose pieces are to be placed for them."""
    rules, options, plan = game.rules, asked["options"], asked["plan"]
    board, fixed = game.board(options, asked["teams"]), _fixed_counts(game, options)
    answer = {
        "classes": [definition_json(game, rules.pieces[name]) for name in _fielded(game) if fixed.get(name) != 0],
        "counts": plan["counts"] or [_suggested(game, options, total) for total in plan["totals"]],
        "scene": layout_json(game, board, ()),
    }
    try:
        placing = placing_of(game, options, plan)
    except SetupError as error:
        return {**answer, "why": as_sentence(str(error))}
    if not asked["placing"]:
        return answer
    placed = list(plan["placed"])
    while placing.team in asked["fill"]:
        placed.append({**_any_placement(placing), "team": placing.team})
        placing.place(placed[-1]["class"], placed[-1]["at"])
    left = placing.remaining[placing.team] if placing.team else {}
    return {
        **answer,
        "scene": layout_json(game, board, placing.pieces),
        "placed": placed,
        "first": placing.first,
        "team": placing.team,
        "open": placing.open_cells(),
        "remaining": [{**definition_json(game, rules.pieces[name]), "count": count} for name, count in left.items()],
    }


def _fielded(game: Game) -> list[str]:
    return [name for name, piece in game.rules.pieces.items() if piece.fielded]


def _fixed_counts(game: Game, options: Json) -> dict[str, int]:
    """One way to meet the quotas."""
    settled, counts = game.settle_options(options), dict[str, int]()
    for quota in game.rules.setup.quotas.values():
        tagged = [name for name in _fielded(game) if quota.tagged in game.rules.pieces[name].tags]
        least, most = quota.bounds(quota.when is None or bool(settled[quota.when.id]))
        if least or most == 0:
            counts |= dict.fromkeys(tagged[:1] if least else tagged, least)
    return counts


def _suggested(game: Game, options: Json, total: int) -> dict[str, int]:
    """Counts to start from: what the quotas ask for, and the other classes evenly."""
    fixed = _fixed_counts(game, options)
    limited = {quota.tagged for quota in game.rules.setup.quotas.values() if quota.bounds(True)[1] is not None}
    free = [name for name in _fielded(game) if limited.isdisjoint(game.rules.pieces[name].tags)]
    return dict(Counter(fixed) + Counter(islice(cycle(free), max(0, total - sum(fixed.values())))))


def _any_placement(placing: Placing) -> Json:
    """Near the team's own edge: the bottom, the top, the right and the left, in turn."""
    assert placing.team
    centres, side = placing.board.drawing.centres, 1 if placing.team % 2 else -1
    axis = 1 if (placing.team - 1) % 4 < 2 else 0
    piece_class = random.choice(list(placing.remaining[placing.team]))
    cells = sorted(placing.open_cells(), key=lambda name: -side * centres[name][axis] + 2 * random.random())
    at = next((cell for cell in cells if not placing.why_not(piece_class, cell)), None)
    if at is None:
        raise SetupError(f"There is no room left for {placing.game.rules.pieces[piece_class].name}.")
    return {"class": piece_class, "at": at}
