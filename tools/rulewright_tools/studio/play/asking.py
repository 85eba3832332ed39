"""What the page needs while a player puts an action together: the next question, or else the odds."""

from fractions import Fraction

from rulewright.english.wording import capitalised
from rulewright.language.words.selectors import Areas
from rulewright.play.action import Action, Choice, IllegalAction
from rulewright.play.explain.odds import PieceOdds, Spread
from rulewright.play.game import Match
from rulewright.play.match import Question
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
        return {"preview": _preview_json(match, action, naming)}
    except IllegalAction as error:
        return {"why": naming.sentence(str(error))}


def _question_json(match: Match, question: Question, naming: Naming) -> Json:
    name, choice, values = question
    words, label = match.game.rules.words, choice.called or name.replace("_", " ")
    piece = "target" if choice.targets else words.piece[0]
    nouns = {"piece": piece, "cell": words.cell[0], "area": "area", "ability": f"one for “{label}”"}
    prompt = f"choose {choice.prompt or 'the ' + (choice.called or nouns.get(choice.type, label))}."
    asked = {"name": name, "label": capitalised(label), "prompt": prompt, "picks": _PICKS.get(choice.type)}
    numbers = sorted(value for value in values if isinstance(value, int))
    if len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return {**asked, "range": {"least": numbers[0], "most": numbers[-1]}}
    return {**asked, "options": [{"value": value, **_option_json(match, question, value, naming)} for value in values]}


def _option_json(match: Match, question: Question, value: Choice, naming: Naming) -> Json:
    choice = question.choice
    if not isinstance(value, str):
        return {"label": "None" if value is None else str(value)}
    if choice.type == "piece":
        return {"label": naming.labels[value], "cell": match.piece(value).at}
    if choice.type == "ability":
        ability = match.game.rules.abilities[value]
        return {"label": ability.name, "entry": definition_json(match.game, ability)}
    covers = match.area(choice.areas, value) if isinstance(choice, Areas) else []
    return {"label": value, "cell": value, "covers": covers}


def _preview_json(match: Match, action: Action, naming: Naming) -> Json:
    odds, stats = match.odds(action), match.game.rules.stats
    about = "" if odds.exact else "about "
    return {
        "cost": ", ".join(
            f"{amount} {stats[stat].name if amount == 1 else stats[stat].plural or stats[stat].name}"
            for stat, amount in odds.cost.items()
            if amount
        ),
        "chances": [
            {"name": outcome_word(outcome), "chance": about + _percent(chance)}
            for outcome, chance in sorted(odds.outcomes.items(), key=lambda entry: -entry[1])
            # A procedure that runs several times can have several outcomes, and each piece's own odds say more.
            if sum(share for other, share in odds.outcomes.items() if _procedure(other) == _procedure(outcome)) <= 1
        ],
        "pieces": [
            {"label": naming.labels[name], "team": match.piece(name).team, "lines": lines}
            for name, piece in odds.pieces.items()
            if (lines := _forecast(match, piece, about))
        ],
    }


def _procedure(outcome: str) -> str:
    return outcome.rpartition(".")[0]


def outcome_word(outcome: str) -> str:
    """The last part of `procedure.outcome`."""
    return outcome.rpartition(".")[2].replace("_", " ")


def _forecast(match: Match, piece: PieceOdds, about: str) -> list[str]:
    rules = match.game.rules
    changes = [_change(spread, rules.stats[stat].name) for stat, spread in piece.stats.items()]
    changes += [(f"gains {rules.statuses[status].name}", chance) for status, chance in piece.statuses.items()]
    changes.append(("is removed", piece.removed))
    return [text if chance == 1 else f"{text} ({about}{_percent(chance)})" for text, chance in changes if chance]


def _change(spread: Spread, stat: str) -> tuple[str, Fraction]:
    """What happens to a stat when anything does, and the chance of that."""
    amounts = [amount for amount in spread.chances if amount]
    chance = 1 - spread.chances.get(0, Fraction())
    if not amounts or amounts[0] < 0 < amounts[-1]:
        return f"{spread.low:+} to {spread.high:+} {stat}", chance
    ends = "–".join(map(str, sorted({abs(amounts[0]), abs(amounts[-1])})))
    return f"{'loses' if amounts[0] < 0 else 'gains'} {ends} {stat}", chance


def _percent(chance: Fraction) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    whole = round(chance * 100)
    return "<1%" if whole == 0 < chance else ">99%" if whole == 100 and chance < 1 else f"{whole}%"
