"""How offers, odds and pieces are put to a player, in the terminal and the studio alike."""

from fractions import Fraction
from typing import NamedTuple

from rulewright.api.english import capitalised
from rulewright.api.language import Rounds
from rulewright.api.play import Match, Odds, Offer, PieceOdds, PieceView, Question, Spread
from rulewright.api.rules import Ref, Stat


class Forecast(NamedTuple):
    cost: str
    chances: list[tuple[str, str]]
    """Each outcome or other event with its chance, the likeliest first."""
    pieces: dict[str, list[str]]
    """What may happen to each."""
    teams: dict[int, list[str]]


def counter(match: Match) -> tuple[str, int]:
    """The round in a game of rounds, and otherwise the turn. It is 0 before the first."""
    rules = match.game.rules
    noun, count = (rules.words.round, match.round) if rules.flow.played(Rounds) else (rules.words.turn, match.turn)
    return capitalised(noun[0]), count


def offers_by_type(match: Match) -> list[Offer]:
    """Without the cards that the team does not hold."""
    rules = match.game.rules
    types = list(rules.ability_types)

    def is_at_hand(offer: Offer) -> bool:
        ability = rules.abilities[offer.ability]
        zone = ability.source_zone
        return zone is None or not offer.why_not or ability.id in match.zone(zone.id, match.team).cards

    return sorted(
        filter(is_at_hand, match.offers()), key=lambda offer: types.index(rules.abilities[offer.ability].type.id)
    )


def prompt_for(match: Match, question: Question) -> str:
    name, choice, _ = question
    words, label = match.game.rules.words, name.replace("_", " ")
    piece = "target" if choice.targets else words.piece[0]
    nouns = {"piece": piece, "cell": words.cell[0], "area": "area", "ability": f"one for “{label}”"}
    return f"choose {choice.prompt or 'the ' + (choice.called or nouns.get(choice.type, label))}."


def stat_text(match: Match, piece: PieceView, stat: str) -> str:
    value, rules = piece.stats[stat], match.game.rules
    if isinstance(value, tuple):
        return str(piece.span(stat))
    sort, suffix = rules.stats[stat].is_, rules.stats[stat].suffix * (value != 0 and stat not in piece.maxima)
    return rules[Ref(sort, value)].name if isinstance(value, str) else f"{value}{'%' * (sort == 'percent')}{suffix}"


def percent(chance: Fraction, places: int = 0) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    shown, step = round(chance * 100, places), 10**-places
    if shown == 0 < chance:
        return f"<{step:g}%"
    return f">{100 - step:g}%" if shown == 100 and chance < 1 else f"{float(shown):g}%"


def outcome_word(outcome: str) -> str:
    """The last part of `procedure.outcome`."""
    return outcome.rpartition(".")[2].replace("_", " ")


def forecast(match: Match, odds: Odds) -> Forecast:
    stats, about = match.game.rules.stats, "" if odds.exact else "about "
    chances = [
        (outcome_word(outcome), chance)
        for outcome, chance in odds.outcomes.items()
        # A procedure that runs several times can have several outcomes, and each piece's own odds say more.
        if sum(share for other, share in odds.outcomes.items() if _procedure(other) == _procedure(outcome)) <= 1
    ]
    chances += [(sentence.removesuffix("."), chance) for sentence, chance in odds.events.items()]
    return Forecast(
        ", ".join(f"{amount} {stats[stat].unit(amount)}" for stat, amount in odds.cost.items() if amount),
        [(name, about + percent(chance)) for name, chance in sorted(chances, key=lambda entry: -entry[1])],
        {name: lines for name, piece in odds.pieces.items() if (lines := _to_piece(match, piece, about))},
        {
            team: lines
            for team, spreads in odds.teams.items()
            if (lines := _to_piece(match, PieceOdds(spreads, {}, Fraction()), about))
        },
    )


def _procedure(outcome: str) -> str:
    return outcome.rpartition(".")[0]


def _to_piece(match: Match, piece: PieceOdds, about: str) -> list[str]:
    rules = match.game.rules
    changes = [_change(spread, rules.stats[stat]) for stat, spread in piece.stats.items()]
    given = ((rules.statuses[status], chance) for status, chance in piece.statuses.items())
    changes += [(f"gains {status.name}", chance) for status, chance in given if not status.marker]
    changes.append(("is removed", piece.removed))
    return [text if chance == 1 else f"{text} ({about}{percent(chance)})" for text, chance in changes if chance]


def _change(spread: Spread, stat: Stat) -> tuple[str, Fraction]:
    """What happens to a stat when anything does, and the chance of that."""
    amounts = [amount for amount in spread.chances if amount]
    chance = 1 - spread.chances.get(0, Fraction())
    if not amounts or amounts[0] < 0 < amounts[-1]:
        return f"{spread.low:+} to {spread.high:+} {stat.plural or stat.name}", chance
    ends = "–".join(map(str, sorted({abs(amounts[0]), abs(amounts[-1])})))
    return f"{'loses' if amounts[0] < 0 else 'gains'} {ends} {stat.unit(max(map(abs, amounts)))}", chance
