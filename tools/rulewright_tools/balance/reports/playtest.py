"""The report of `playtest`."""

from rulewright.api.english import series
from rulewright_tools.balance.findings.finding import Words
from rulewright_tools.balance.playtest.session import Playtested
from rulewright_tools.balance.reports.document import Report, opening, players, title
from rulewright_tools.balance.reports.replays import replay_points
from rulewright_tools.balance.reports.study import course_sections
from rulewright_tools.cli.output import counted


def playtest_report(tested: Playtested, with_games: bool) -> Report:
    """`with_games` gives each finding its whole replay, for a page."""
    data = tested.data
    conditions = (
        f"{counted(data['games'], 'game')} between {players(data['bots'])}, with seed {data['seed']}. Each finding is"
        " proved by its replay, or was confirmed on fresh games by bots that learnt apart. In a score, a draw counts"
        f" half.{' Stopped early.' * data['stopped']}"
    )
    otherwise = f"Nothing was found. It looked for {series(data['looked_for'])}."
    point = replay_points(tested.replays, with_games)
    sections = [*opening(data, otherwise if data["looked_for"] else "Nothing was found.", point)]
    if data["usual"]["games"]:
        sections += course_sections(data["usual"] | {"bots": data["bots"]}, "Ordinary games", Words.of(data))
    return Report(f"Playtest of {title(data)}", conditions, sections)
