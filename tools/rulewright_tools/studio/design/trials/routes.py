"""The requests of "Try it"."""

import re
from http import HTTPStatus
from itertools import count
from typing import NamedTuple

from flask import Blueprint, Response, jsonify

from rulewright.api.editing import Proposal
from rulewright.api.errors import short_path
from rulewright.api.files import FileChange, cached_on_owner
from rulewright.api.packs import id_from
from rulewright.api.play import Action, Game, Match, fixed_prices
from rulewright.api.rules import Ability, PieceClass
from rulewright.api.scenarios import scenario_text
from rulewright_tools.studio.design.fixes.into_play import giving
from rulewright_tools.studio.design.reading import overview_of
from rulewright_tools.studio.design.trials.staging import (
    TrialClasses,
    cells_of,
    fielded,
    has,
    most_telling,
    naming_of,
    stage,
    team_names,
)
from rulewright_tools.studio.loading.open_game import EditedGame, editing, sent
from rulewright_tools.studio.play.asking import preview_json
from rulewright_tools.studio.play.naming import Naming, as_sentence
from rulewright_tools.studio.play.scene import scene_json
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_trials", __name__, url_prefix="/api/design")
_NOT_OF_THE_ABILITY = ("turn", "round", "order")


class Trial(NamedTuple):
    classes: TrialClasses
    is_lent: bool
    """The user's class does not have the ability, but for this trial."""
    match: Match | None
    uses: list[Action]
    action: Action | None
    why_not: str = ""


def _sent_ability(opened: EditedGame) -> tuple[Game, Ability]:
    game = opened.loaded.now.game
    ability = game.rules.abilities.get(sent("id", str)) if game else None
    if game is None or ability is None:
        raise Refusal(
            "It can be tried once it is saved and the game has no problems.", HTTPStatus.CONFLICT, "not-ready"
        )
    return game, ability


def _sent_classes(game: Game, ability: Ability) -> TrialClasses:
    pieces = {piece.id: piece for piece in fielded(game)}

    def fitness(piece: PieceClass) -> tuple[bool, bool, bool]:
        pools = (
            (piece.stats.get(stat, game.rules.stats[stat].default), price)
            for stat, price in fixed_prices(ability).items()
        )
        can_pay = all(isinstance(most, int) and most >= price for most, price in pools)
        return ability.ref in piece.abilities, can_pay, piece.faction == ability.faction

    user = pieces.get(sent("user", str)) or max(pieces.values(), key=fitness, default=None)
    named = {one.target for one in game.rules.mentions if one.source == ability.ref}
    others = [piece for piece in pieces.values() if piece.fielded]
    other = max(others, key=lambda piece: (piece.ref in named, piece is not user), default=user)
    return TrialClasses(
        user, pieces.get(sent("other", str)) or other, sent("enemyAt", str), sent("user", str) in pieces
    )


def _trial(opened: EditedGame) -> Trial:
    game, ability = _sent_ability(opened)
    classes = _sent_classes(game, ability)
    is_lent = classes.user is not None and not has(game, classes.user, ability)
    if is_lent and classes.user:
        game = _with_loan(game, opened, classes.user, ability)
        ability, classes = game.rules.abilities[ability.id], classes._replace(user=game.rules.pieces[classes.user.id])
    match, uses, why_not = stage(game, ability, classes, sent("seed", int))
    if match is None:
        return Trial(classes, is_lent, None, [], None, why_not)
    aimed = [use for use in uses if sent("aim", str) in cells_of(match, use)]
    action = most_telling(match, aimed or uses)
    if action.piece:
        classes = classes._replace(user=game.rules.pieces[match.piece(action.piece).piece_class])
    return Trial(classes, is_lent, match, uses, action)


def _with_loan(game: Game, opened: EditedGame, piece: PieceClass, ability: Ability) -> Game:
    loans, key = _loans(game), (piece.id, ability.id)
    if key not in loans:
        loans[key] = opened.editor.propose([giving(piece, ability.id)], even_if_unsound=True).result.game
    if (lent := loans[key]) is None:
        raise Refusal(f"{piece.name} cannot be given {ability.name}. Choose another.", HTTPStatus.CONFLICT, "not-ready")
    return lent


@cached_on_owner
def _loans(game: Game) -> dict[tuple[str, str], Game | None]:
    return {}


@routes.post("/trial")
def try_ability() -> Json:
    """`user`, `other`, `enemyAt` and `aim` may be empty, for whatever shows the ability best."""
    opened = EditedGame()
    try:
        classes, is_lent, match, uses, action, why_not = _trial(opened)
    except Refusal as refusal:
        if refusal.code != "not-ready":
            raise
        return {"whyNot": str(refusal), "classes": []}
    answer: Json = {
        "classes": [{"value": piece.id, "label": piece.name} for piece in fielded(opened.game)],
        "user": classes.user and classes.user.id,
        "other": classes.other and classes.other.id,
        "isLent": is_lent,
    }
    if match is None or action is None:
        reason = f" {as_sentence(why_not.removesuffix('.'))}" if why_not else ""
        return {**answer, "whyNot": f"No position was found in which it can be used.{reason}"}
    after = match.clone()
    after.apply(action)
    naming, events = naming_of(after), after.log()[len(match.log()) :]
    ends = next((index for index, event in enumerate(events) if event.kind in _NOT_OF_THE_ABILITY), len(events))
    foes = set(match.order) - set(opened.game.rules.teams.allies(match.team, match.position.teams))
    return {
        **answer,
        "teams": team_names(match),
        "before": scene_json(match, match.pieces, naming),
        "after": scene_json(after, after.pieces, naming),
        "marks": {
            "selected": [match.piece(action.piece).at] if action.piece else [],
            "legal": sorted({cell for use in uses for cell in cells_of(match, use)}),
            "chosen": cells_of(match, action),
        },
        "odds": preview_json(match, action, naming),
        "log": [_told(event.text, naming, foes) for event in events[:ends]],
    }


def _told(text: str, naming: Naming, foes: set[int]) -> str:
    """Both sides of a trial have the same classes, and so pieces with the same labels."""

    def said(run: str | Json) -> str:
        if isinstance(run, str):
            return run
        return f"{'enemy ' * (run['team'] in foes and run['text'] in naming.labels.values())}{run['text']}"

    return re.sub("^enemy ", "Enemy ", "".join(map(said, naming.runs(text))))


@routes.post("/keep-trial")
def keep_trial() -> Response:
    """Writes the trial into the edited pack's scenarios. A class that was lent the ability is given it."""
    with editing() as opened:
        trial = _trial(opened)
        _, ability = _sent_ability(opened)
        is_given = trial.is_lent and trial.match is not None
        if is_given and trial.classes.user:
            opened.commit(opened.editor.propose([giving(trial.classes.user, ability.id)]))
            trial = _trial(opened)
        if trial.match is None or trial.action is None:
            raise Refusal("There is no trial to keep.", HTTPStatus.CONFLICT)
        match, folder = trial.match, opened.folder / "scenarios"
        match.apply(trial.action)
        titles = (ability.name if number == 1 else f"{ability.name} {number}" for number in count(1))
        title, path = next((one, path) for one in titles if not (path := folder / f"{id_from(one)}.yaml").exists())
        text = scenario_text(match, title, len(match.history) - 1, folder=folder)
        manifest = opened.editor.draft([]).drafts.changes()
        changes = [*manifest, FileChange(path, None, text.encode())]
        opened.commit(Proposal(changes, opened.editor.propose([]).result), with_last=is_given)
        return jsonify(overview=overview_of(opened), file=short_path(str(path)))
