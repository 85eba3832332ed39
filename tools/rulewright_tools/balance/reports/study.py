"""The report of `sim`."""

from collections.abc import Iterator

from rulewright.api.english import capitalised
from rulewright_tools.balance.figures.intervals import rate
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.findings.finding import Words
from rulewright_tools.balance.reports.document import (
    Point,
    Report,
    Row,
    Section,
    figure,
    give_or_take,
    opening,
    percent,
    players,
    title,
)
from rulewright_tools.cli.output import counted

MOST_EDITS = 30
HOW_TO_WATCH = "To watch game N, run the same `sim` with `--save N game.json`, and then `rulewright replay game.json`."


def study_report(data: Data, with_hint: bool = True) -> Report:
    against = data.get("against", {})
    otherwise = "These games show no clear advantage, and no other fault."
    if against:
        is_same = against["verdict"].startswith("No change")
        otherwise = against["verdict"] if is_same else "These games show no clear difference."
    first = opening(data, otherwise, _point, HOW_TO_WATCH * with_hint, _compared(data))
    return Report(title(data), _conditions(data), [*first, *_sections(data)])


def _point(finding: Data) -> Point:
    start = f" of `{' '.join(finding['start'])}`" if "start" in finding else ""
    return Point(finding["text"], f"Watch game {finding['game']}{start}." if finding["game"] else "")


def _compared(data: Data) -> list[str]:
    if "against" not in data:
        return []
    edits = [edit["text"] for edit in data["against"]["edits"]] or ["The two sets of rules are the same."]
    return edits[:MOST_EDITS] + [f"{len(edits) - MOST_EDITS} more edits, which `diff` lists."] * (
        len(edits) > MOST_EDITS
    )


def _conditions(data: Data) -> str:
    words = Words.of(data)
    limit = words.turn.counted(f"{data['max_turns']:,}")
    swaps = "".join(f" {words.team_called(1)} fields {new} in place of {old}." for old, new in data["swaps"].items())
    stopped = " Stopped early: these are the games that were finished." if data["stopped"] else ""
    return (
        f"{counted(data['games'], 'game')} between {players(data['bots'])}, with seed {data['seed']} and"
        f" at most {limit}.{swaps} Intervals are at 95%.{stopped}"
    )


def _sections(data: Data) -> Iterator[Section]:
    if not data["games"]:
        return
    words = Words.of(data)
    if "against" in data:
        yield from _changes(data["against"], words.team.singular)
    yield from course_sections(data, "Results after the change" if "against" in data else "Results", words)
    if data["scores"]:
        yield _scores(data, words)
    if "strength" in data:
        yield _strength(data["strength"], words)
    yield from _matchups(data.get("matchups", {}), words)
    if data["classes"]:
        yield _classes(data, words)
    yield _abilities(data)


def course_sections(data: Data, heading: str, words: Words) -> Iterator[Section]:
    """Who won, how soon and how."""
    yield _results(data, heading, words)
    yield _length(data["turns"], words)
    if data["endings"]:
        yield _endings(data)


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
    if starter["decided"] and not data["cooperative"]:
        outcomes.append(("The starter wins, of decided games", starter["wins"], starter["rate"]))
    rows = [Row([name, f"{count:,}", percent(rate)], rate) for name, count, rate in outcomes]
    return Section(heading, columns=["Outcome", "Games", "Rate"], rows=rows, charted="Rate", line=1 / len(data["wins"]))


def _length(turns: Data, words: Words) -> Section:
    lead = (
        f"Games last {give_or_take(turns['mean'])} {words.turn.plural} on average. The median is"
        f" {turns['median']:,}, the shortest {turns['shortest']:,} and the longest {turns['longest']:,}."
    )
    return Section("Length", lead, histogram=turns["histogram"])


def _endings(data: Data) -> Section:
    rates = [(one, rate(one["games"], data["games"])) for one in data["endings"]]
    rows = [Row([one["name"], f"{one['games']:,}", percent(share)], share) for one, share in rates]
    return Section("How games ended", columns=["Ending", "Games", "Rate"], rows=rows, charted="Rate")


def _scores(data: Data, words: Words) -> Section:
    rows = [
        Row(
            [one["name"], *map(give_or_take, one["teams"].values()), f"{100 * one['scoreless'] / data['tallied']:.0f}%"]
        )
        for one in data["scores"]
    ]
    lead = f"What each {words.team.singular} had as the game ended, over {counted(data['tallied'], 'game')}."
    return Section("Scores", lead, ["Score", *map(words.team_called, data["wins"]), "All at 0"], rows)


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
    effects = ["Dealt", "Healed", "Defeated"] * any(any(one["each_use"].values()) for one in data["abilities"])
    rows = [
        Row(
            [one["name"], give_or_take(one["uses"]), *map(figure, one["each_use"].values() if effects else ())],
            one["uses"],
        )
        for one in data["abilities"]
    ]
    unused = ", ".join(one["name"] for one in data["never_used"])
    note = f"Never used: {unused}. A bot may miss a use that a player would find." if unused else ""
    lead, columns = "Effects are for one use." * bool(effects), ["Ability", "Uses a game", *effects]
    return Section("Abilities", lead, columns, rows, note, charted="Uses", in_percent=False)


def _strength(strength: Data, words: Words) -> Section:
    budget = strength["budget"]
    if not strength["classes"]:
        return Section(
            "Strength",
            f"Too few games to fit: {strength['games']:,} were played, and it needs at least {strength['needs']:,}.",
        )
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
    main = [one for one in against["changes"] if one["role"] in ("game", "ending", "strength")]
    note = "A verdict allows for the number of figures, and for how the bots happened to learn."
    note += f" The change applies to {team} 1 only." * against["one_team"]
    yield Section("The change", against["verdict"], columns, list(map(_change, main)), note, charted="Change")
    rest = [one for one in against["changes"] if one["role"] in ("score", "piece", "ability")]
    if moved := [one for one in rest if one["verdict"] in ("higher", "lower")]:
        lead = f"Totals for one game: the {len(moved)} figures of {len(rest)} that clearly moved."
        yield Section("What else moved", lead, columns, list(map(_change, moved)))
