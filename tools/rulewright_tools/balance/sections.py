"""A study's data as titled tables, which the terminal and the report both print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright_tools.balance.intervals import Estimate
from rulewright_tools.balance.summary import Data
from rulewright_tools.cli.output import counted


class Row(NamedTuple):
    cells: list[str]
    plotted: Estimate | None = None
    """What a chart shows beside it."""


@dataclass(frozen=True)
class Section:
    title: str
    lead: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    note: str = ""
    charted: str = ""
    """What the chart shows, if there is one."""
    line: float = 0
    """A value that the chart marks, such as an even chance."""
    in_percent: bool = True
    histogram: list[Data] = field(default_factory=list)


def figure(value: float, sign: str = "") -> str:
    return f"{value:{sign},.{0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2}f}"


def percent(estimate: Estimate, sign: str = "") -> str:
    value, low, high = (f"{100 * part:{sign}.1f}" for part in (estimate["value"], estimate["low"], estimate["high"]))
    return f"{value}% ({low} to {high})"


def give_or_take(estimate: Estimate, sign: str = "") -> str:
    margin = estimate["high"] - estimate["value"]
    return figure(estimate["value"], sign) + (f" ± {figure(margin)}" if margin > 1e-9 else "")


def title(data: Data) -> str:
    return f"{' + '.join(pack['name'] for pack in data['packs'])}: {data['start']}"


def players(bots: Sequence[str]) -> str:
    return f"{bots[0]} bots" if len(set(bots)) == 1 else f"the bots {', '.join(bots[:-1])} and {bots[-1]}"


def conditions(data: Data) -> str:
    """What the figures rest on."""
    swaps = "".join(
        f" {data['team_word'].capitalize()} 1 fields {new} in place of {old}." for old, new in data["swaps"].items()
    )
    stopped = " Stopped early: these are the games that were finished." if data["stopped"] else ""
    return (
        f"{counted(data['games'], 'game')} between {players(data['bots'])}, with seed {data['seed']} and"
        f" at most {counted(data['max_turns'], 'turn')}.{swaps} Intervals are at 95%.{stopped}"
    )


def sections(data: Data) -> Iterator[Section]:
    if not data["games"]:
        return
    if "against" in data:
        yield from _changes(data["against"], data["team_word"])
    yield _results(data, "Results after the change" if "against" in data else "Results")
    yield _length(data["turns"], data["endings"])
    if data.get("strength", {}).get("games"):
        yield _strength(data["strength"])
    yield from _matchups(data.get("matchups", {}))
    yield _classes(data)
    yield _abilities(data)


def _results(data: Data, heading: str) -> Section:
    rates, starter = data["rates"], data["starter"]
    teams = zip(data["wins"].items(), data["bots"], strict=True)
    outcomes = [
        *(
            (f"{data['team_word'].capitalize()} {team} wins ({bot})", wins, rates["wins"][team])
            for (team, wins), bot in teams
        ),
        ("Draws", data["draws"], rates["draws"]),
        ("Unfinished", data["unfinished"], rates["unfinished"]),
    ]
    if starter["decided"]:
        outcomes.append(("The starter wins, of decided games", starter["wins"], starter["rate"]))
    rows = [Row([name, f"{count:,}", percent(rate)], rate) for name, count, rate in outcomes]
    return Section(heading, columns=["Outcome", "Games", "Rate"], rows=rows, charted="Rate", line=1 / len(data["wins"]))


def _length(turns: Data, endings: list[Data]) -> Section:
    ended = ", ".join(f"{ending['name']} {ending['games']:,}" for ending in endings)
    lead = (
        f"Games last {give_or_take(turns['mean'])} turns on average. The median is {turns['median']:,}, the shortest"
        f" {turns['shortest']:,} and the longest {turns['longest']:,}."
    )
    return Section("Length", lead, note=f"Endings: {ended}." if ended else "", histogram=turns["histogram"])


def _classes(data: Data) -> Section:
    rows = [
        Row(
            [
                one["name"],
                figure(one["fielded"]),
                *(give_or_take(one[key]) for key in ("dealt", "taken", "healed", "defeats")),
                f"{100 * one['survived']['value']:.0f}%",
            ],
            one["dealt"],
        )
        for one in data["classes"]
    ]
    lead = f"For one piece in one game, over {counted(data['tallied'], 'game')}."
    columns = ["Class", "Fielded", "Dealt", "Took", "Healed", "Defeated", "Survived"]
    return Section("Classes", lead, columns, rows, charted="Dealt", in_percent=False)


def _abilities(data: Data) -> Section:
    rows = [
        Row([one["name"], give_or_take(one["uses"]), *map(figure, one["each_use"].values())], one["uses"])
        for one in data["abilities"]
    ]
    unused = ", ".join(one["name"] for one in data["never_used"])
    note = f"Never used: {unused}. A bot may miss a use that a player would find." if unused else ""
    columns = ["Ability", "Uses a game", "Dealt", "Healed", "Defeated"]
    return Section("Abilities", "Effects are for one use.", columns, rows, note, charted="Uses", in_percent=False)


def _strength(strength: Data) -> Section:
    budget = strength["budget"]
    if not strength["classes"]:
        return Section("Strength", f"Too few games to fit: play at least {strength['needs']:,}.")
    rows = [
        Row(
            [
                one["name"],
                percent(one["strength"], "+"),
                *([str(one["cost"]), percent(one["per_point"], "+")] if budget else []),
                one["verdict"],
            ],
            one["per_point" if budget else "strength"],
        )
        for one in strength["classes"]
    ]
    lead = (
        "What one more piece of the class adds to its team's chance of winning, fitted from"
        f" {counted(strength['games'], 'game')} between armies drawn at random."
    )
    columns = ["Class", "Strength", *([budget, f"For each {budget}"] if budget else []), "Verdict"]
    return Section("Strength", lead, columns, rows, charted=columns[-2], line=strength["average"])


def _matchups(matchups: Data) -> Iterator[Section]:
    if templates := matchups.get("templates"):
        rows = [
            Row(
                [
                    one["id"],
                    percent(one["starter"]["rate"]),
                    " : ".join(f"{wins:,}" for wins in one["wins"].values()),
                    *(f"{one[key]:,}" for key in ("draws", "unfinished")),
                    figure(one["turns"]["mean"]["value"]),
                ],
                one["starter"]["rate"],
            )
            for one in templates
        ]
        columns = ["Template", "The starter wins", "Wins by team", "Draws", "Unfinished", "Turns"]
        yield Section(
            "Templates", "The starter's wins are out of decided games.", columns, rows, charted="Wins", line=0.5
        )
    if pairs := matchups.get("armies"):
        rows = [
            Row(
                [
                    " v ".join(army["name"] for army in one["armies"]),
                    percent(one["rate"]),
                    f"{one['draws'] + one['unfinished']:,}",
                    one["verdict"],
                ],
                one["rate"],
            )
            for one in pairs
        ]
        lead = "Each pair plays half of its games in each seat. Wins are out of decided games."
        yield Section(
            "Armies", lead, ["Pair", "The first wins", "Undecided", "Verdict"], rows, charted="Wins", line=0.5
        )


def _change(one: Data) -> Row:
    if one["is_rate"]:
        values = [f"{100 * one['before']:.1f}%", f"{100 * one['after']:.1f}%", percent(one["change"], "+")]
    else:
        values = [figure(one["before"]), figure(one["after"]), give_or_take(one["change"], "+")]
    return Row([one["name"], *values, one["verdict"]], one["change"] if one["is_rate"] else None)


def _changes(against: Data, team: str) -> Iterator[Section]:
    columns = ["Figure", "Before", "After", "Change", "Verdict"]
    main = [one for one in against["changes"] if one["role"] in ("game", "strength")]
    note = f"The change applies to {team} 1 only." if against["one_team"] else ""
    yield Section("The change", against["verdict"], columns, list(map(_change, main)), note, charted="Change")
    rest = [one for one in against["changes"] if one["role"] in ("piece", "ability")]
    if moved := [one for one in rest if one["verdict"] in ("higher", "lower")]:
        lead = f"Totals for one game: the {len(moved)} figures of {len(rest)} that clearly moved."
        note = "Among many figures, about one in twenty seems to move by chance alone."
        yield Section("What else moved", lead, columns, list(map(_change, moved)), note)
