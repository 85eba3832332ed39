"""What the terminal says when asked about a piece, a rule or an action's odds."""

from rulewright.api.english import plain, words
from rulewright.api.errors import quoted, suggest
from rulewright.api.play import Match, Odds, PieceView, ZoneView
from rulewright.api.rules import Ability, Definition, PieceClass
from rulewright_tools.naming import Names
from rulewright_tools.playing.drafting import NotUnderstood
from rulewright_tools.playing.drawing import statuses_text, team_name
from rulewright_tools.presenting import forecast, stat_text


def about(match: Match, name: str) -> str:
    """A piece, by its name or cell; or else every definition that has this id or name."""
    wanted, rules = name.casefold(), match.game.rules
    if not name:
        raise NotUnderstood("Say what to tell you about: a piece, a class, an ability or a status.")
    for piece in match.pieces.values():
        if wanted in (piece.name.casefold(), *piece.cells):
            return _piece(match, piece)
    lying = [
        _zone(match, zone) for zone in match.zones if wanted in (zone.zone, rules.zones[zone.zone].name.casefold())
    ]
    found = [_definition(match, one) for one in rules if wanted in (one.id.casefold(), one.name.casefold())]
    if not found:
        known = [*match.pieces, *rules.pieces, *rules.abilities, *rules.statuses]
        raise NotUnderstood(f"Nothing in this game is called {quoted(name)}. {suggest(name, known)}")
    return "\n\n".join([*found, *lying])


def _zone(match: Match, zone: ZoneView) -> str:
    names = [match.game.rules.cards[card].name if card else "?" for card in zone.cards]
    return f"{team_name(match, zone.team) if zone.team else 'Shared'}, top first: {', '.join(names) or 'empty'}"


def _definition(match: Match, definition: Definition) -> str:
    rules, book = match.game.rules, match.game.rulebook
    cost = book.cost(definition) if isinstance(definition, Ability) else ""
    lines = [f"{definition.name} ({Names(match.game).singular(definition.kind)}{f', {cost}' if cost else ''})"]
    if isinstance(definition, PieceClass):
        lines.append(
            ", ".join(f"{rules.stats[key].heading} {words(book.stat(definition, key))}" for key in definition.stats)
        )
        lines.append(", ".join(rules[ability].name for ability in definition.abilities))
    return "\n".join(filter(None, [*lines, plain(book.text(definition))]))


def _piece(match: Match, piece: PieceView) -> str:
    rules = match.game.rules
    built = " + ".join(rules.pieces[part].name for part in (piece.piece_class, *piece.cards))
    stats = (
        f"{rules.stats[key].heading} {stat_text(match, piece, key)}"
        + (f"/{piece.maxima[key]}" if key in piece.maxima else "")
        for key in piece.stats
    )
    lists = {"Abilities": piece.abilities}
    lists |= {rules.lists[key].name: held for key, held in piece.lists.items() if not rules.lists[key].usable}
    place = f"at {piece.at}" if piece.at else "removed" if piece.removed else "out of sight"
    lines = [
        f"{piece.name}: {built}, {team_name(match, piece.team)}, {place}",
        ", ".join(stats),
        *(f"{title}: {', '.join(held)}" for title, held in lists.items() if held),
        statuses_text(match, piece.statuses),
    ]
    return "\n  ".join(filter(None, lines))


def odds_text(match: Match, odds: Odds) -> str:
    cost, chances, pieces, teams = forecast(match, odds)
    lines = [f"Costs {cost}."] if cost else []
    lines += [f"{', '.join(f'{chance} {name}' for name, chance in chances)}."] if chances else []
    for name, changes in pieces.items():
        means = [
            f"{float(spread.mean):+.1f} {match.game.rules.stats[key].heading} on average"
            for key, spread in odds.pieces[name].stats.items()
            if spread.low != spread.high
        ]
        lines.append(f"{name}: {', '.join([*changes, *means])}.")
    lines += [f"{team_name(match, team)}: {', '.join(changes)}." for team, changes in teams.items()]
    lines += [] if odds.exact else ["These figures are estimates: the dice or the unseen cards can fall in many ways."]
    lines = lines or ["It changes no stat or status."]
    return "\n".join([*lines, *(f"Assumed: {sentence}" for sentence in odds.assumes)])
