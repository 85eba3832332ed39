"""Who plays: how many teams, which are allies, and which the rules play themselves."""

from collections.abc import Iterator, Mapping

from rulewright.english.clauses import NewParagraph, Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.nouns import Noun
from rulewright.english.wording import capitalised, indefinite, series, titled
from rulewright.language.core.definition import Definition
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import NAME, TEXT, Reader, keyed, listed, one_of, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.flow.scripts import SCRIPT, Priority, describe_script
from rulewright.machine.core import layout
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

LAST = 0  # stands for the highest number in a match, however many teams that has


def _read_team(raw: RawValue, scope: Scope) -> int:
    return LAST if raw.text == "last" else whole(1, layout.MOST_TEAMS).read(raw, scope)


class Side(Node):
    """Teams that are allies: their pieces are friendly to each other, and they win together."""

    name: str = part(TEXT, "What players call it. Left out, it is made from the id.", "")
    teams: tuple[int, ...] = part(
        listed(Reader(NAME.schema, _read_team), least=1),
        "Their numbers, or `last` for the highest. Left out: every team that no other side names.",
        (),
    )
    script: tuple[Priority, ...] = part(
        SCRIPT, "The rules play this side: each piece follows the first of these lines that it can.", ()
    )


class Teams(Definition):
    """How many teams play, which starts, and how they take sides."""

    role = "game"

    at_least: int = part(whole(1, layout.MOST_TEAMS), "The fewest teams, with any that a script plays.", 2)
    at_most: int = part(whole(1, layout.MOST_TEAMS), "The most teams; the same as the fewest, if left out.", 2)
    first: str = part(one_of("team_1", "random"), "Which team starts, unless the players say.", "team_1")
    sides: Mapping[str, Side] = part(
        keyed(nested(Side, "side")), "Alliances and scripted teams, by name. A team that is on none stands alone.", {}
    )

    def complete(self, data: Map, scope: Scope) -> None:
        if "at_most" not in data:
            self.at_most = self.at_least
        elif "at_least" not in data:
            self.at_least = min(self.at_least, self.at_most)
        elif self.at_most < self.at_least:
            scope.fail("out-of-range", data.place("at_most"), "`at_most` is less than `at_least`")
        for key, side in self.sides.items():
            side.name = side.name or titled(key)
            if max(side.teams, default=0) > self.at_most:
                message = f"{quoted(key)} names team {max(side.teams)}, and the game has at most {self.at_most}"
                scope.fail("out-of-range", side.at, message, "Raise `at_most`.")
        if len(rest := [side for side in self.sides.values() if not side.teams]) > 1:
            scope.fail("missing-key", rest[1].at, "only one side can take the teams that are left", "Add `teams`.")
        for count in range(self.at_least, self.at_most + 1):
            self._check_sides(count, scope)

    def _check_sides(self, count: int, scope: Scope) -> None:
        taken: dict[int, str] = {}
        for key, members in self.members(count).items():
            for team in members:
                if taken.setdefault(team, key) != key:
                    message = f"in a game of {count}, team {team} is on both {quoted(taken[team])} and {quoted(key)}"
                    scope.fail("misplaced", self.sides[key].at, message, "Leave out `teams` for one, to take the rest.")
        if len(self.scripted(count)) == count:
            message = f"in a game of {count}, scripts play every team, and nobody is left to decide anything"
            fix = "`at_least` and `at_most` count the scripted teams too. Raise them, or give that side `teams: last`."
            scope.fail("out-of-range", self.at, message, fix)

    @property
    def allowed(self) -> str:
        return str(self.at_least) if self.at_least == self.at_most else f"{self.at_least} to {self.at_most}"

    @property
    def keeps_last(self) -> bool:
        """Whether some side has the last team, however many there are."""
        return any(LAST in side.teams for side in self.sides.values())

    def members(self, count: int) -> dict[str, tuple[int, ...]]:
        """The teams of each side, in a match of so many."""
        named = {key: {team or count for team in side.teams} for key, side in self.sides.items()}
        rest = set(range(1, count + 1)).difference(*named.values())
        return {key: tuple(sorted(team for team in teams or rest if team <= count)) for key, teams in named.items()}

    def side_of(self, team: int, count: int) -> Side | None:
        return next((self.sides[key] for key, members in self.members(count).items() if team in members), None)

    def allies(self, team: int, count: int) -> tuple[int, ...]:
        """The team itself is among them."""
        return next((members for members in self.members(count).values() if team in members), (team,))

    def scripted(self, count: int) -> tuple[int, ...]:
        """The teams that the rules play."""
        return tuple(team for team in range(1, count + 1) if (side := self.side_of(team, count)) and side.script)

    @property
    def has_allies(self) -> bool:
        return any(len(members) > 1 for members in self.members(self.at_most).values())

    def can_have_one_side(self) -> bool:
        """Whether some match has no enemy in it."""
        return any(len(self.allies(1, count)) == count for count in range(self.at_least, self.at_most + 1))

    def verdict(self, result: int, count: int, words: tuple[str, ...]) -> str:
        """How a match of so many teams ended. `result` is the machine's, and `words` what the game calls a team."""
        if result in (layout.DRAW, layout.LOST):
            return "The game is a draw" if result == layout.DRAW else "The game is lost"
        winners, side = self.allies(result, count), self.side_of(result, count)
        noun = Noun.of(words)
        who = f"{capitalised(noun[len(winners) > 1])} {series(map(str, winners))}" + (f" ({side.name})" if side else "")
        return f"{who} {'win' if len(winners) > 1 else 'wins'}"

    def describe(self, voice: Voice) -> list[Statement]:
        team = voice.team.singular
        is_ranked = "turns of pieces" in voice.usage.conventions
        go, goes = (
            ("be first in the order of play", "is first in the order of play")
            if is_ranked
            else ("go first", "goes first")
        )
        first = f"pick {indefinite(team)} at random to {go}" if self.first == "random" else f"{team} 1 {goes}"
        rolled = ", until you roll for the order of play" if "rolled order" in voice.usage.conventions else ""
        rolled = ", until a rule changes the order" if "changing order" in voice.usage.conventions else rolled
        fewest, most = (count - len(self.scripted(count)) for count in (self.at_least, self.at_most))
        players = (
            f"{fewest} {'or' if most == fewest + 1 else 'to'} " * (fewest < most) + f"{most} {voice.team[most > 1]}"
        )
        statements: list[Statement] = [Remark(f"the game is for {players}")]
        statements += [Remark(first + rolled)] * (self.at_most > 1)
        statements += self._describe_sides(voice)
        if self.keeps_last and self.at_least < self.at_most and not voice.first_game:
            spare = f"if a starting position has places for more {voice.team.plural} than you have"
            unused = "always fill the last, and leave out the highest-numbered of the others"
            statements.append(Remark(f"{spare}, {unused}"))
        for side in self.sides.values():
            if side.script:
                lead = f"the {literal(side.name)} side follows this script"
                statements += [NewParagraph(), *describe_script(side.script, voice, lead)]
        return statements

    def _describe_sides(self, voice: Voice) -> Iterator[Statement]:
        played = [key for key, side in self.sides.items() if not side.script]
        in_order = sorted(self.sides.items(), key=lambda one: (bool(one[1].script), not one[1].teams))
        for key, side in in_order:
            name, members = f"the {literal(side.name)} side", self._describe_members(key, voice)
            if side.script and side.teams == (LAST,):
                yield Remark(f"nobody plays {name}, but it counts as one more {voice.team.singular}, who comes last")
            elif side.script:
                yield Remark(f"{members} on {name}, which nobody plays")
            elif played == [key] and len(self.sides) > 1 and not side.teams:
                is_solo = self.at_most - len(self.scripted(self.at_most)) == 1
                yield Remark(f"you are {'' if is_solo else 'all '}on {name}")
            else:
                yield Remark(f"{members} on {name}")

    def _describe_members(self, key: str, voice: Voice) -> str:
        teams, noun = self.sides[key].teams, voice.team
        if self.at_least == self.at_most and (members := self.members(self.at_most)[key]):
            teams = members
        if not teams:
            return f"every {'other ' * (len(self.sides) > 1)}{noun.singular} is"
        numbers = [str(team) for team in teams if team != LAST]
        numbered = [f"{noun[len(numbers) > 1]} {series(numbers)}"] if numbers else []
        named = series([*numbered, *[f"the last {noun.singular}"] * (LAST in teams)])
        return f"{named} {'are' if len(teams) > 1 else 'is'}"
