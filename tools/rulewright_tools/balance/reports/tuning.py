"""The reports of `tune` and `prices`."""

from collections.abc import Iterator

from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.reports.document import Point, Report, Row, Section, opening, percent, players
from rulewright_tools.balance.tuning.mod_writer import spelled
from rulewright_tools.cli.output import counted


def tuning_report(data: Data, aimed_at: str) -> Report:
    def point(finding: Data) -> Point:
        if not finding["game"]:
            return Point(finding["text"])
        options = f"{' '.join(finding['start'])} --save {finding['game']} game.json"
        return Point(finding["text"], f"To watch a game, `sim` the mod from the same start, with `{options}`.")

    title = f"Tuning {aimed_at} to {100 * data['target']['value']:g}%"
    now = f"Now: {spelled(data['current'])}. Games are between {players(data['bots'])}. Intervals are at 95%."
    return Report(title, now, [*opening(data, "Stopped before there was a winner.", point), *_stages(data)])


def _stages(data: Data) -> Iterator[Section]:
    stages = {"Survey": data["survey"], "Finalists": data["finalists"], "Winner": [*filter(None, [data["winner"]])]}
    for name, tried in stages.items():
        if tried:
            rows = [
                Row(
                    [*map(str, one["values"].values()), percent(one["estimate"]) if one["estimate"] else "undecided"],
                    one["estimate"],
                )
                for one in tried
            ]
            lead = counted(tried[0]["games"], "game") + (", on fresh seeds." if name == "Winner" else " each.")
            yield Section(
                name, lead, [*data["current"], "Result"], rows, charted="Result", line=data["target"]["value"]
            )
