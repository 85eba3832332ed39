"""A study's data as titled tables, which the terminal and the report both print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.english.nouns import Noun
from rulewright.english.wording import capitalised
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


class Words(NamedTuple):
    """The game's own nouns."""

    team: Noun
    piece: Noun
    turn: Noun

    @staticmethod
    def of(data: Data) -> "Words":
        return Words(**{name: Noun(*forms) for name, forms in data["words"].items()})

    def team_called(self, number: object) -> str:
        return f"{capitalised(self.team.singular)} {number}"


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
    words = Words.of(data)
    limit = words.turn.counted(f"{data['max_turns']:,}")
    swaps = "".join(f" {words.team_called(1)} fields {new} in place of {old}." for old, new in data["swaps"].items())
    stopped = " Stopped early: these are the games that were finished." if data["stopped"] else ""
    return (
        f"{counted(data['games'], 'game')} between {players(data['bots'])}, with seed {data['seed']} and"
        f" at most {limit}.{swaps} Intervals are at 95%.{stopped}"
    )


def sections(data: Data) -> Iterator[Section]:
    if not data["games"]:
        return
    words = Words.of(data)
    if "against" in data:
        yield from _changes(data["against"], words.team.singular)
    yield _results(data, "Results after the change" if "against" in data else "Results", words)
    yield _length(data["turns"], data["endings"], words)
    if data.get("strength", {}).get("games"):
        yield _strength(data["strength"], words)
    yield from _matchups(data.get("matchups", {}), words)
    yield _classes(data, words)
    yield _abilities(data)


def _results(data: Data, heading: str, words: Words) -> Section:
    rates, starter = data["rates"], data["starter"]
    bots = ["script" if team in data["scripted"] else bot for team, bot in enumerate(data["bots"], 1)]
    teams = zip(data["wins"].items(), bots, strict=True)
    outcomes = [
        *((f"{words.team_called(team)} wins ({bot})", wins, rates["wins"][team]) for (team, wins), bot in teams),
        *[("Lost", data["losses"], rates["losses"])] * bool(data["losses"]),
        ("Draws", data["draws"], rates["draws"]),
        ("Unfinished", data["unfinished"], rates["unfinished"]),
    ]
    if starter["decided"] and len(bots) - len(data["scripted"]) > 1:
        outcomes.append(("The starter wins, of decided games", starter["wins"], starter["rate"]))
    rows = [Row([name, f"{count:,}", percent(rate)], rate) for name, count, rate in outcomes]
    return Section(heading, columns=["Outcome", "Games", "Rate"], rows=rows, charted="Rate", line=1 / len(data["wins"]))


def _length(turns: Data, endings: list[Data], words: Words) -> Section:
    ended = ", ".join(f"{ending['name']} {ending['games']:,}" for ending in endings)
    lead = (
        f"Games last {give_or_take(turns['mean'])} {words.turn.plural} on average. The median is"
        f" {turns['median']:,}, the shortest {turns['shortest']:,} and the longest {turns['longest']:,}."
    )
    return Section("Length", lead, note=f"Endings: {ended}." if ended else "", histogram=turns["histogram"])


def _classes(data: Data, words: Words) -> Section:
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
    lead = f"For one {words.piece.singular} in one game, over {counted(data['tallied'], 'game')}."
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


def _strength(strength: Data, words: Words) -> Section:
    budget = strength["budget"]
    if not strength["classes"]:
        return Section("Strength", f"Too few games to fit: play at least {strength['needs']:,}.")
    rows = [
        Row(
            [
                one["name"],
                percent(one["strength"], "+"),
                *([f"{one['cost']:,.1f}".removesuffix(".0"), percent(one["per_point"], "+")] if budget else []),
                one["verdict"],
            ],
            one["per_point" if budget else "strength"],
        )
        for one in strength["classes"]
    ]
    lead = (
        f"What one more {words.piece.singular} of the class adds to its {words.team.singular}'s chance of winning,"
        f" fitted from {counted(strength['games'], 'game')} between armies drawn at random."
    )
    columns = ["Class", "Strength", *([budget, f"For each {budget}"] if budget else []), "Verdict"]
    note = (
        "A class comes with the cards, abilities and stats that it has in one of the game's armies, drawn at random,"
        f" and with none if no army has it.{f' Its {budget} is the mean of those.' if budget else ''}"
    ) * strength["equipped"]
    return Section("Strength", lead, columns, rows, note, charted=columns[-2], line=strength["average"])


def _matchups(matchups: Data, words: Words) -> Iterator[Section]:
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
        by_team, length = f"Wins by {words.team.singular}", capitalised(words.turn.plural)
        columns = ["Template", "The starter wins", by_team, "Draws", "Unfinished", length]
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
