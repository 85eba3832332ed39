"""What must hold of the teams, and of what they do with no piece."""

from itertools import chain

from rulewright.language.core.definition import Definition
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.language.words.off_board import Teams
from rulewright.language.words.selectors import Cells, Pieces
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.tree import Place


def check_team_rules(rules: Rules, problems: Problems) -> None:
    _check_no_piece_has_a_team_ability(rules, problems)
    for number, at in chain.from_iterable(survey(rules, _numbered_teams).values()):
        if number > rules.teams.at_most:
            message = f"there is no team {number}: the game takes {rules.teams.allowed} teams"
            problems.error("out-of-range", at, message, "Name a team that plays, or raise `game.teams.at_most`.")
    if not rules.has_board:
        for word in chain.from_iterable(survey(rules, _board_words).values()):
            message = f"the game has no `board`, and so no {word.verb}"
            problems.error("missing-key", word.at, message, "Define `board` under `game`.")


def _numbered_teams(definition: Definition) -> list[tuple[int, Place]]:
    return [(one.teams, one.at) for one in definition.every(Teams) if isinstance(one.teams, int)]


def _board_words(definition: Definition) -> list[Cells | Pieces]:
    return [*definition.every(Cells), *definition.every(Pieces)]


def _check_no_piece_has_a_team_ability(rules: Rules, problems: Problems) -> None:
    of_team = {ability.ref for ability in rules.team_abilities}
    for _, target, word, at in rules.mentions if of_team else ():
        if target in of_team and word in ("abilities", "pieces", "learn"):
            message = f"{quoted(target.id)} is the team's own, so no piece can have it"
            problems.error("wrong-type", at, message, "Delete it here: every team has it already.")
