"""What the page needs while a player puts an action together: the next question, or else the odds."""

from rulewright.api.english import capitalised
from rulewright.api.language import Areas, Cards
from rulewright.api.play import Action, Choice, IllegalAction, Match, Question
from rulewright_tools.presenting import forecast, prompt_for
from rulewright_tools.studio.play.naming import Naming
from rulewright_tools.studio.play.scene import definition_json
from rulewright_tools.studio.refusals import Json

_PICKS = {"piece": "piece", "cell": "cell", "area": "cell"}


def answer_json(match: Match, action: Action, naming: Naming) -> Json:
    try:
        question = match.options(action)
        if question:
            last = question.name == list(match.game.rules.abilities[action.do].choose)[-1]
            return {"question": {**_question_json(match, question, naming), "last": last}}
        return {"preview": preview_json(match, action, naming)}
    except IllegalAction as error:
        return {"why": naming.sentence(str(error))}


def _question_json(match: Match, question: Question, naming: Naming) -> Json:
    name, choice, values = question
    label, prompt = capitalised(choice.called or name.replace("_", " ")), prompt_for(match, question)
    asked: Json = {"name": name, "label": label, "prompt": prompt, "picks": _PICKS.get(choice.type)}
    asked["zone"] = choice.pile.zone.id if isinstance(choice, Cards) and not choice.whose else None
    numbers = sorted(value for value in values if isinstance(value, int))
    if len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return {**asked, "range": {"least": numbers[0], "most": numbers[-1]}}
    return {**asked, "options": [{"value": value, **_option_json(match, question, value, naming)} for value in values]}


def _option_json(match: Match, question: Question, value: Choice, naming: Naming) -> Json:
    choice = question.choice
    if not isinstance(value, str):
        return {"label": "None" if value is None else str(value)}
    if choice.type == "piece":
        piece = match.piece(value)
        return {"label": naming.labels[value], "cell": piece.at, "cells": piece.cells}
    if choice.type == "ability":
        ability = match.game.rules.abilities[value]
        return {"label": ability.name, "entry": definition_json(match.game, ability)}
    if choice.type == "card":
        card = match.game.rules.cards[value]
        return {"label": card.name, "entry": definition_json(match.game, card)}
    covers = match.area(choice.areas, value) if isinstance(choice, Areas) else []
    return {"label": value, "cell": value, "covers": covers}


def preview_json(match: Match, action: Action, naming: Naming) -> Json:
    cost, chances, pieces, teams = forecast(match, odds := match.odds(action))
    called = match.game.rules.words.team_called
    return {
        "cost": cost,
        "assumes": [naming.sentence(sentence) for sentence in odds.assumes],
        "path": match.path(action, with_start=True),
        "chances": [{"name": naming.sentence(name), "chance": chance} for name, chance in chances],
        "pieces": [
            *(
                {"label": naming.labels[name], "team": match.piece(name).team, "lines": lines}
                for name, lines in pieces.items()
            ),
            *(
                {"label": naming.sentence(called(team)) if team else "The game", "team": team, "lines": lines}
                for team, lines in teams.items()
            ),
        ],
    }
