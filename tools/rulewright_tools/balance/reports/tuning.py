"""The reports of `tune` and `prices`."""

from collections.abc import Iterator, Sequence

from rulewright.api.play import Match
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.reports.document import (
    Point,
    Report,
    Row,
    Section,
    give_or_take,
    opening,
    percent,
    players,
    title,
)
from rulewright_tools.balance.reports.replays import replay_points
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


def prices_report(data: Data, replays: Sequence[Match], with_games: bool) -> Report:
    budget, rows = data["budget"], sorted(data["prices"], key=lambda row: row["price"] - row["suggested"])
    conditions = (
        f"Fitted from {counted(data['games'], 'game')} a round between {players(data['bots'])}, with armies bought at"
        f" random for up to {data['total']:,} {budget}, and seed {data['seed']}. Intervals are at 95%."
    )
    otherwise = (
        "Stopped before the prices were checked." if data["stopped"] else "These games show no price to be wrong."
    )
    sections = [*opening(data, otherwise, replay_points(replays, with_games))]
    cells = [[row["name"], f"{row['price']:,}", give_or_take(row["worth"]), f"{row['suggested']:,}"] for row in rows]
    if cells:
        sections.append(
            Section("Prices", f"In {budget}.", ["Name", "Now", "Worth", "Suggested"], list(map(Row, cells)))
        )
    if data["armies"]:
        cells = [[army["name"], f"{army['before']:,}", f"{army['after']:,}"] for army in data["armies"]]
        note = (
            "The mod leaves each army its pieces. It raises a total that one would pass, and lets an army spend less."
        )
        sections.append(
            Section("Armies", "What each comes to.", ["Army", "Now", "At the new prices"], list(map(Row, cells)), note)
        )
    return Report(f"Prices for {title(data)}", conditions, sections)
