"""Worked examples: scenarios marked `example`, played again under the book's own rules."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import takewhile

from rulewright.api.english import capitalised, series
from rulewright.api.errors import Problems, quoted
from rulewright.api.play import Action, IllegalAction, Match, PieceView, spoken_name
from rulewright.api.rules import Ability
from rulewright.api.scenarios import Frame, Scenario, ScenarioFailure, pack_scenarios, walk_scenario
from rulewright_tools.book.document import Block, Bullets, Entry, Paragraph, Run, joined
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.teaching.story import Storyteller, with_marked_names
from rulewright_tools.comments import without_comments

_PLACES = ("piece", "cell", "area")


class Examples:
    def __init__(self, game_index: GameIndex, illustrator: Illustrator, prose: Prose, problems: Problems) -> None:
        self.game_index, self.illustrator, self.prose, self.problems = game_index, illustrator, prose, problems
        self.game, self.rules = game_index.game, game_index.rules
        self.vital = game_index.vital
        self.written = 0

    @cached_property
    def by_file(self) -> dict[tuple[str, str], list[Scenario]]:
        """By the id of their pack and the name of their file, without its ending."""
        found: dict[tuple[str, str], list[Scenario]] = {}
        for pack in self.game.content.packs:
            for file in pack_scenarios(self.game.content, pack.id, Problems()):
                found.setdefault((pack.id, file.path.stem), []).extend(one for one in file.scenarios if one.example)
        return found

    def entries(self, scenarios: Sequence[Scenario]) -> list[Entry]:
        return [entry for scenario in scenarios if (entry := self._entry(scenario))]

    def _entry(self, scenario: Scenario) -> Entry | None:
        try:
            frames, as_written = self._play(scenario)
        except ScenarioFailure as failure:
            message = f"the example {quoted(scenario.name)} cannot be played under these rules, so it is left out"
            cause = failure.diagnostics[0].message.removeprefix(f"{scenario.name}: ")
            self.problems.warning("impossible-example", scenario.at, message, f"It stops at {cause}")
            return None
        frames = [frame for frame in frames if frame.action]
        if not frames:
            return None
        position, names = with_marked_names(frames[0].before.position)
        match = self.game.start_from(position, 0)
        before = match.clone()
        recalled: set[str] = set()
        cast = self._cast(before)
        steps = [[Paragraph(runs)] for frame in frames if (runs := self._step(match, frame, names, recalled))]
        blocks: list[Block] = [*[Paragraph(cast)] * bool(cast), Bullets(steps, start=1)]
        # A name and notes tell of the outcome that their author saw, so they go when the rules give another.
        if as_written and (notes := without_comments(scenario.notes)):
            blocks.insert(0, Paragraph(self.prose.with_values(notes, scenario.at), "flavor"))
        draw = self.illustrator.match
        used = dict.fromkeys(self.rules.abilities[frame.action.do].name for frame in frames if frame.action)
        self.written += 1
        return Entry(
            f"example-{self.written}",
            without_comments(scenario.name) if as_written else ", ".join(used),
            "Example",
            blocks=blocks,
            figures=[draw(before, "Before"), draw(match, "After", before)] * self.rules.has_board,
            indexed=False,
        )

    def _play(self, scenario: Scenario) -> tuple[list[Frame], bool]:
        try:
            return walk_scenario(self.game, scenario), True
        except ScenarioFailure:
            return walk_scenario(self.game, scenario, checked=False), False

    def _cast(self, match: Match) -> list[Run]:
        runs = []
        for team in sorted(match.order):
            if described := [self._described(piece, match) for piece in match.pieces.values() if piece.team == team]:
                runs.append(Run(f"{capitalised(self.rules.words.team[0])} {team}: ", bold=True))
                runs += [*joined(map(Run, described)), Run(".\n")]
        for option, value in match.position.options.items():
            declared = self.rules.options[option]
            if value != declared.default and declared.is_flag:
                runs += [self.game_index.link(declared), Run(" is on. " if value else " is off. ")]
        for status in dict.fromkeys(self.rules.statuses[held.status] for held in match.statuses):
            cells = [held.at for held in match.statuses if held.status == status.id and held.at]
            told = f" is on {series(cells)}. " if cells else " is in force. "
            runs += [] if status.marker else [self.game_index.link(status), Run(told)]
        return [*runs[:-1], Run(runs[-1].text.rstrip())] if runs else []

    def _described(self, piece: PieceView, match: Match) -> str:
        given = next((one.stats for one in match.position.pieces if one.name == piece.name), {})
        if self.vital and isinstance(life := piece.stats.get(self.vital.id), int):
            printed = self.rules.pieces[piece.piece_class].stats.get(self.vital.id, self.vital.default)
            given = {self.vital.id: life, **given} if life != printed else given
        details = [f"{self.rules.stats[stat].name} {value}" for stat, value in given.items()]
        details += [self.rules.statuses[held.status].name for held in piece.statuses]
        details += [self.rules.pieces[card].name for card in piece.cards]
        for key, held in piece.lists.items():
            if held:
                details.append(
                    f"{self.rules.lists[key].name}: {' and '.join(self.rules.abilities[one].name for one in held)}"
                )
        return f"{self.rules.pieces[piece.piece_class].name} at {piece.at}" + (
            f" ({', '.join(details)})" if details else ""
        )

    def _step(self, match: Match, frame: Frame, names: Mapping[str, str], recalled: set[str]) -> list[Run]:
        """A refusal may end by recalling a rule, which one example need do only once."""
        assert frame.action is not None
        ability = self.rules.abilities[frame.action.do]
        choices = {
            key: names.get(str(value), value) if ability.choose[key].type == "piece" else value
            for key, value in frame.action.choices.items()
        }
        action = Action(frame.action.piece and names.get(frame.action.piece, frame.action.piece), ability.id, choices)
        before, told = match.pieces, len(match.log())
        if frame.kind == "refusal":
            why, _, rule = str(match.why_not(action)).rstrip(".").partition(". ")
            reminder = [rule] if rule and rule not in recalled else []
            recalled.add(rule)
            sentences = Storyteller(self.rules, before).named([self._refusal(match, action, why), *reminder])
            return [Run(" ".join(f"{sentence}." for sentence in sentences))]
        match.apply(action, frame.after.rolls()[-1])
        return Storyteller(self.rules, match.pieces | before).tell(match.log()[told:])

    def _refusal(self, match: Match, action: Action, why: str) -> str:
        ability = self.rules.abilities[action.do]
        who = spoken_name(action.piece) if action.piece else f"{self.rules.words.team[0]} {match.team}"
        refused, found, cause = why.partition(f" is not allowed for {ability.name}: ")
        if not found:
            aimed = [
                spoken_name(str(value)) for key, value in action.choices.items() if ability.choose[key].type in _PLACES
            ]
            attempt = f"{who} cannot use {ability.name}" + (f" {_toward(ability)} {aimed[0]}" if aimed else "")
            cause = why.removeprefix(f"{ability.name} cannot be used now: ").removeprefix(f"{who} cannot act yet: ")
            return f"{attempt}. {capitalised(cause)}" if aimed or not cause.startswith((ability.name, who)) else why
        if refused.isdecimal() and (most := _highest_below(match, action, int(refused))):
            return f"{who} can choose at most {most} for {ability.name}: {refused}{cause.removeprefix('it')}"
        if refused == who:
            return f"{who} cannot choose itself for {ability.name}"
        if cause.startswith("it "):
            cause = f"that {self._noun(refused, match)} {cause.removeprefix('it ')}"
        return f"{who} cannot choose {refused} for {ability.name}, since {cause}"

    def _noun(self, chosen: str, match: Match) -> str:
        words = self.rules.words
        return words.piece[0] if chosen in match.pieces else words.cell[0] if chosen in match.board.index else "one"


def _toward(ability: Ability) -> str:
    """The words before the first piece or cell that it is aimed at."""
    first = next(choice for choice in ability.choose.values() if choice.type in _PLACES)
    moves = any(write.part == "cell" and write.whose is ability.self_ for write in ability.do.all_facts().writes)
    return "on" if first.type == "piece" else "to reach" if moves else "at"


def _highest_below(match: Match, action: Action, number: int) -> int | None:
    """The most that could have been chosen in place of a number, if that number is too high."""
    earlier = dict(takewhile(lambda choice: choice[1] != number, action.choices.items()))
    try:
        question = match.options(Action(action.piece, action.do, earlier))
    except IllegalAction:
        return None
    most = max((value for value in question.values if isinstance(value, int)), default=number) if question else number
    return most if most < number else None
