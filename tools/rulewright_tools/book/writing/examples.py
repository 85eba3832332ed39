"""Worked examples: scenarios marked `example`, played again under the book's own rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from string import ascii_uppercase

from rulewright.english.wording import capitalised
from rulewright.packs.problems import Problems, quoted
from rulewright.play.action import Action
from rulewright.play.explain.events import Event
from rulewright.play.explain.spoken_names import spoken_name
from rulewright.play.game import Match
from rulewright.play.scenarios import Frame, Scenario, ScenarioFailure, pack_scenarios, walk_scenario
from rulewright.play.setup.ground import Land
from rulewright.play.setup.position import Placement
from rulewright.play.views import PieceView
from rulewright_tools.book.document import Block, Bullets, Entry, Figure, Paragraph, Run, joined
from rulewright_tools.book.drawing.board import Mark
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.shelf import Shelf
from rulewright_tools.comments import without_comments

SIGNS = {"x": "\N{MULTIPLICATION SIGN}", "-": "\N{MINUS SIGN}"}


class Examples:
    def __init__(self, shelf: Shelf, illustrator: Illustrator, prose: Prose, problems: Problems) -> None:
        self.shelf, self.illustrator, self.prose, self.problems = shelf, illustrator, prose, problems
        self.game, self.rules = shelf.game, shelf.rules
        self.vital = shelf.vital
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
        names = self._names(frames[0].before.position.pieces)
        position = frames[0].before.position
        pieces = tuple(replace(piece, name=names[piece.name]) for piece in position.pieces)
        match = self.game.start_from(replace(position, pieces=pieces), 0)
        before = match.clone()
        recalled: set[str] = set()
        steps = [self._step(match, frame, names, recalled) for frame in frames]
        blocks: list[Block] = [Paragraph(self._cast(before)), Bullets(steps, start=1)]
        # A name and notes tell of the outcome that their author saw, so they go when the rules give another.
        if as_written and (notes := without_comments(scenario.notes)):
            blocks.append(Paragraph(self.prose.with_values(notes, scenario.at), "flavor"))
        used = dict.fromkeys(self.rules.abilities[frame.action.do].name for frame in frames if frame.action)
        self.written += 1
        return Entry(
            f"example-{self.written}",
            without_comments(scenario.name) if as_written else ", ".join(used),
            "Example",
            blocks=blocks,
            figures=[self._figure(before, "Before", None), self._figure(match, "After", before)],
            indexed=False,
        )

    def _play(self, scenario: Scenario) -> tuple[list[Frame], bool]:
        try:
            return walk_scenario(self.game, scenario), True
        except ScenarioFailure:
            return walk_scenario(self.game, scenario, checked=False), False

    def _names(self, pieces: Sequence[Placement]) -> dict[str, str]:
        """A scenario's names are for its author. Readers get the class, and where needed a letter."""
        called = {piece.name: self.rules.pieces[piece.piece_class].name for piece in pieces}
        totals, seen = Counter(called.values()), Counter[str]()
        for name, class_name in called.items():
            if totals[class_name] > 1:
                laps, letter = divmod(seen[class_name], len(ascii_uppercase))
                called[name] = f"{class_name} {ascii_uppercase[letter]}{laps or ''}"
                seen[class_name] += 1
        return called

    def _cast(self, match: Match) -> list[Run]:
        runs = []
        for team in sorted(match.order):
            if described := [self._described(piece, match) for piece in match.pieces.values() if piece.team == team]:
                runs.append(Run(f"{capitalised(self.rules.words.team[0])} {team}: ", bold=True))
                runs += [*joined(map(Run, described)), Run(".\n")]
        for option, value in match.position.options.items():
            declared = self.rules.options[option]
            if value != declared.default and declared.is_flag:
                runs += [self.shelf.link(declared), Run(" is on. " if value else " is off. ")]
        for held in match.statuses:
            runs += [self.shelf.link(self.rules.statuses[held.status]), Run(" is in force. ")]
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
        return f"{piece.name} on {piece.at}" + (f" ({', '.join(details)})" if details else "")

    def _step(self, match: Match, frame: Frame, names: Mapping[str, str], recalled: set[str]) -> list[Block]:
        """A refusal may end by recalling a rule, which one example need do only once."""
        assert frame.action is not None
        ability = self.rules.abilities[frame.action.do]
        choices = {
            key: names.get(str(value), value) if ability.choose[key].type == "piece" else value
            for key, value in frame.action.choices.items()
        }
        action = Action(frame.action.piece and names.get(frame.action.piece, frame.action.piece), ability.id, choices)
        if frame.kind == "refusal":
            chosen = ", ".join(self._chosen(value, ability.choose[key].type) for key, value in choices.items() if value)
            attempt = f"{ability.name} ({chosen})" if chosen else ability.name
            who = action.piece or f"{capitalised(self.rules.words.team[0])} {match.team}"
            why, _, rule = str(match.why_not(action)).rstrip(".").partition(". ")
            reminder = f" {rule}." if rule and rule not in recalled else ""
            recalled.add(rule)
            return [Paragraph([Run(f"{who} tries {attempt}. ", bold=True), Run(f"{why}.{reminder}")])]
        told = len(match.log())
        match.apply(action, frame.after.rolls()[-1])
        runs = list(_story(match.log()[told:]))
        for name, piece in match.pieces.items():
            if name not in names.values():  # summoned, and so named by the engine
                called = self.rules.pieces[piece.piece_class].name
                runs = [replace(run, text=run.text.replace(spoken_name(name), called)) for run in runs]
        return [Paragraph(runs)]

    def _chosen(self, value: object, choice_type: str) -> str:
        return self.rules.abilities[str(value)].name if choice_type == "ability" else str(value)

    def _figure(self, match: Match, caption: str, earlier: Match | None) -> Figure:
        board, now = match.board, match.pieces
        standing = [Placement(one.name, one.piece_class, one.team, one.at) for one in now.values() if one.at]
        notes = {name: str(one.stats.get(self.vital.id, "")) for name, one in now.items()} if self.vital else {}
        areas = [match.area(self.rules.statuses[held.status].shape, held.at) for held in match.statuses if held.at]
        marks = [Mark(cell, "area") for area in areas for cell in area]
        for name, was in earlier.pieces.items() if earlier else ():
            if was.at and (was.at != now[name].at):
                marks.append(Mark(was.at, "changed", "×" * now[name].removed))
        caption += f", with {self.vital.name}" if self.vital else ""
        return Figure(
            self.illustrator.position(board, standing, notes, marks, Land(match.terrain, match.owners)), [Run(caption)]
        )


def _story(events: Sequence[Event]) -> Iterator[Run]:
    """Players at a table do not number their turns, and each step says who acts."""
    for event in events:
        if event.kind == "round":
            yield Run(f"{event.text.rstrip('.')} begins. ")
        elif event.kind != "turn":
            yield Run(f"{_typeset(event)} ", bold=event.kind in ("action", "end"))


def _typeset(event: Event) -> str:
    """The log's signs suit any terminal. A book has proper ones."""
    text = event.text
    for term in event.terms:
        text = text.replace(term, re.sub(r"^[x-](?=\d)", lambda sign: SIGNS[sign[0]], term))
    return text
