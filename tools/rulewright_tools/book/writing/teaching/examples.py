"""Worked examples: scenarios marked `example`, played again under the book's own rules."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby

from rulewright.api.english import series
from rulewright.api.errors import Problems, quoted
from rulewright.api.play import Action, Match, PieceView
from rulewright.api.scenarios import Frame, Scenario, ScenarioFailure, pack_scenarios, walk_scenario
from rulewright_tools.book.document import Block, Bullets, Entry, Paragraph, Run, joined
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.game_index import GameIndex, option_setting, plural_name
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.teaching.piece_names import with_marked_names
from rulewright_tools.book.writing.teaching.refusals import refusals
from rulewright_tools.book.writing.teaching.story import Storyteller
from rulewright_tools.comments import without_comments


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
        start = self._starting_state(before)
        steps: list[list[Block]] = []
        for is_refused, alike in groupby(frames, lambda frame: frame.kind == "refusal"):
            tried = [(self._action(frame, names), frame) for frame in alike]
            if is_refused:
                told = list(refusals(match, [action for action, _ in tried], recalled))
            else:
                told = [self._step(match, action, frame) for action, frame in tried]
            steps += [[Paragraph(runs)] for runs in told if runs]
        blocks: list[Block] = [*[Paragraph(start)] * bool(start), Bullets(steps, start=1)]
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

    def _starting_state(self, match: Match) -> list[Run]:
        runs = []
        for team in sorted(match.order):
            if described := self._line_up([piece for piece in match.pieces.values() if piece.team == team], match):
                runs.append(Run(f"{self.rules.words.team_called(team)}: ", bold=True))
                runs += [*joined(map(Run, described), "; " if " and " in "".join(described) else ", "), Run(".\n")]
        for option, value in match.position.options.items():
            declared = self.rules.options[option]
            if value != declared.default:
                runs += [self.game_index.link(declared), Run(f" is {option_setting(value)}. ")]
        for status in dict.fromkeys(self.rules.statuses[held.status] for held in match.statuses):
            cells = [held.at for held in match.statuses if held.status == status.id and held.at]
            told = f" is on {series(cells)}. " if cells else " is in force. "
            runs += [] if status.marker else [self.game_index.link(status), Run(told)]
        return [*runs[:-1], Run(runs[-1].text.rstrip())] if runs else []

    def _line_up(self, pieces: Sequence[PieceView], match: Match) -> list[str]:
        """Pieces that are alike are named once."""
        alike: dict[tuple[str, str], list[str]] = {}
        for piece in pieces:
            details = self._details(piece, match)
            alike.setdefault((piece.piece_class, details and f"{details} {piece.name}"), []).append(piece.name)
        told = []
        for (class_id, _), names in alike.items():
            piece_class, first = self.rules.pieces[class_id], match.piece(names[0])
            name = plural_name(piece_class) if names[1:] else piece_class.name
            told.append(f"{name} at {series(str(match.piece(one).at) for one in names)}{self._details(first, match)}")
        return told

    def _details(self, piece: PieceView, match: Match) -> str:
        """How it differs from its card."""
        given = next((one.stats for one in match.position.pieces if one.name == piece.name), {})
        if self.vital and isinstance(life := piece.stats.get(self.vital.id), int):
            printed = self.rules.pieces[piece.piece_class].stats.get(self.vital.id, self.vital.default)
            given = {self.vital.id: life, **given} if life != printed else given
        details = [f"{self.rules.stats[stat].heading} {value}" for stat, value in given.items()]
        usual = {start.status.id for start in self.rules.pieces[piece.piece_class].starts_with}
        details += [self.rules.statuses[held.status].name for held in piece.statuses if held.status not in usual]
        details += [self.rules.pieces[card].name for card in piece.cards]
        for key, held in piece.lists.items():
            if held:
                details.append(
                    f"{self.rules.lists[key].name}: {' and '.join(self.rules.abilities[one].name for one in held)}"
                )
        return f" ({', '.join(details)})" if details else ""

    def _action(self, frame: Frame, names: Mapping[str, str]) -> Action:
        assert frame.action is not None
        ability = self.rules.abilities[frame.action.do]
        choices = {
            key: names.get(str(value), value) if ability.choose[key].type == "piece" else value
            for key, value in frame.action.choices.items()
        }
        return Action(frame.action.piece and names.get(frame.action.piece, frame.action.piece), ability.id, choices)

    def _step(self, match: Match, action: Action, frame: Frame) -> list[Run]:
        before, told = match.pieces, len(match.log())
        match.apply(action, frame.after.rolls()[-1])
        return Storyteller(self.game, match.pieces | before).tell(match.log()[told:])
