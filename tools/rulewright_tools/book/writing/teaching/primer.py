"""Learn to play: all that a first round needs, in a fixed number of words, for any game."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from rulewright.api.errors import RulewrightError
from rulewright.api.language import Rounds
from rulewright.api.play import Match
from rulewright.api.rules import Ability, Definition
from rulewright_tools.book.document import Block, Bullets, Figures, Paragraph, Run, led_by, targets
from rulewright_tools.book.writing.entries import EntryWriter
from rulewright_tools.book.writing.game_index import anchor_of, option_setting
from rulewright_tools.book.writing.teaching.lessons import MOST_NAMED, SHORT_RULE, Lessons, length_of, section
from rulewright_tools.book.writing.teaching.opening import Play, Teacher
from rulewright_tools.book.writing.teaching.piece_names import with_marked_names
from rulewright_tools.book.writing.teaching.story import Storyteller
from rulewright_tools.book.writing.teaching.table_setting import TableSetting
from rulewright_tools.book.writing.teaching.terrain_key import terrain_key

MOST_WORDS = 1_130
"""The letters along diagrams count, and bare numbers do not. With page numbers and footers, that stays within 1,200."""
CROWDED = 25
"""Labels in one diagram. With more, the round is shown in one diagram and not in two."""
MOST_LABELS = 60
SHARES = {"goal": 220, "setup": 170, "turn": 340, "round": 320}
"""The most words for a section. A rule that would take more is left to the reference."""
SHORTEST_ROUND = 130
AROUND_THE_ROUND = 35  # its heading, captions and key
ROLLS_SHOWN = 2
"""After that many, the round gives only the outcome of each."""
SEEDS = (1, 2, 3, 4)
"""The next is tried if every attack of a round misses."""


class Primer:
    def __init__(self, writer: EntryWriter, template: str | None) -> None:
        self.writer, self.game_index, self.rules = writer, writer.game_index, writer.rules
        self.template = template or (self.rules.setup.template.id if self.rules.setup.template else None)
        started = self._start(SEEDS[0])
        self.match = started.as_set_out() if started else None
        self.setting = TableSetting(writer, self.match) if self.match else None
        self.lessons = Lessons(writer, self.setting)
        self.labels = 0
        if self.match and self.setting and self.rules.has_board:
            board = self.match.board
            self.labels = sum(board.size) * (not board.has_sides) + len(self.setting.pieces) * bool(
                self.game_index.vital
            )
        self.offered: set[str] = set()
        """The ids of the abilities that a player could choose in the first round."""
        self.attacks: set[str] = set()
        """Those among them that do harm."""

    def _start(self, seed: int) -> Match | None:
        game = self.game_index.game
        try:
            # Against a script, the fewest players make the shortest round that shows both sides.
            fewest = self.rules.teams.at_least if self.rules.teams.keeps_last else None
            position = game.position(self.template, teams=fewest)
            first = position.first or (1 if self.rules.teams.first == "random" else None)
            return game.start_from(replace(with_marked_names(position)[0], first=first), seed)
        except RulewrightError:
            return None  # there is no ready set-up, as in a game whose players always bring their own

    def write(self, words_used: int) -> list[Block]:
        words = self.rules.words
        goal = section("The goal", self._goal())
        components = section("What you need", self.setting.components() if self.setting else [])
        setup = section("Setting up", self._setup())
        turn = section("How play goes", self._within(self.rules.flow, SHARES["turn"]))
        self.lessons.know([*goal, *components, *setup, *turn])
        story, used = self._round(SHARES["round"])
        room = MOST_WORDS - words_used - length_of([*goal, *components, *setup, *turn])
        drawing = self.match.board.drawing if self.match and self.rules.has_board else None
        letters = (
            [one for one in (*drawing.labels_below, *drawing.labels_beside) if not one.isdigit()] if drawing else []
        )
        room -= min(len(letters), MOST_LABELS) * (2 if self.labels > CROWDED else 3)
        essential, further = self.lessons.syllabus(used, self.offered, self.attacks, targets(goal), targets(turn))
        self.lessons.teach(essential, room - min(length_of(story), SHORTEST_ROUND))
        self.lessons.teach_in_short(self.attacks, room - min(length_of(story), SHORTEST_ROUND))
        if any(one.id in self.lessons.only_in_short for one in used):
            story, used = self._round(SHARES["round"], self.lessons.only_in_short)
        plain = story  # the round to tell if no further lesson fits
        if any(one.id in self.lessons.unexplained for one in used):
            plain = self._round(SHARES["round"], self.lessons.unexplained)[0]
        self.lessons.teach(further, room - max(length_of(story), length_of(plain)))
        spare = room - self.lessons.size
        untaught = self.lessons.unexplained
        if length_of(story) > spare or any(one.id in untaught for one in used):
            is_plain_whole = plain is not story and length_of(plain) <= spare
            story = self._round(SHARES["round"] if is_plain_whole else spare, untaught)[0]
            story = plain if is_plain_whole and length_of(story) > spare else story
        return [
            *goal,
            *components,
            *setup,
            *self.lessons.roster(),
            *turn,
            *self.lessons.blocks(),
            *section(f"A first {words.round[0]}", story),
        ]

    def _within(self, definition: Definition, most: int) -> list[Block]:
        rule = self.writer.summary(definition, self.lessons.in_play).blocks
        see = Paragraph([Run("See "), Run(self.game_index.title(definition), anchor_of(definition)), Run(".")])
        return [*rule] if length_of(rule) <= most else [see]

    def _goal(self) -> list[Block]:
        options = self.match.position.options if self.match else {}
        possible = [one for one in self.rules.endings.values() if not one.is_ruled_out(options)]
        endings = sorted(possible, key=lambda one: (not one.win_if, not one.lose_if))[:MOST_NAMED]
        blocks: list[Block] = []
        teams = self.rules.teams
        if endings and endings[0].lose_if and len(teams.allies(1, teams.at_most)) < teams.at_most:
            last = "side" if teams.has_allies else self.rules.words.team[0]
            blocks.append(Paragraph([Run(f"Be the last {last} left in the game.", bold=True)]))
        room, items = SHARES["goal"], []
        for ending in endings:
            rule = self._within(ending, room)
            items.append(led_by(Run(f"{ending.name}. ", bold=True), rule))
            room -= length_of(rule)
        more = [Paragraph([Run("The reference has more ways to end.")])] * (len(possible) > len(endings))
        return [*blocks, Bullets(items), *more, *self.lessons.ground_rules.get("The end of the game", [])]

    def _setup(self) -> list[Block]:
        who = self._within(self.rules.teams, SHARES["setup"])
        if self.match is None or self.setting is None:
            return [*who, *self._within(self.rules.setup, SHARES["setup"])]
        runs = []
        if self.template and self.rules.has_board:
            link = self.game_index.link(self.rules.templates[self.template])
            runs += [Run("For a first game, set out "), link, Run(", as shown. ")]
        for name, value in [one for one in self.match.position.options.items() if one[1] is not False][:MOST_NAMED]:
            runs.append(Run(f"{self.rules.options[name].name} is {option_setting(value)}. "))
        if any(value is False for value in self.match.position.options.values()):
            is_any_set = any(value is not False for value in self.match.position.options.values())
            runs.append(Run(f"Leave {'any other' if is_any_set else 'every'} option off. "))
        decks = self.rules.templates[self.template].decks if self.template else ()
        for team, deck in enumerate(decks[: self.match.position.teams], 1):
            runs += [
                Run(f"{self.rules.words.team_called(team)} takes the cards of "),
                self.game_index.link(deck),
                Run(". "),
            ]
        picture = [Figures([self.writer.illustrator.match(self.match, "The start")])] * self.rules.has_board
        is_plain_grid = self.match.board.drawing.is_chequered and not self.match.board.has_sides
        who += self._within(self.rules.board, SHORT_RULE) if self.rules.has_board and not is_plain_grid else []
        runs += [*self.setting.starting_values(), *self.setting.token_shapes(), *self.setting.wall_key()]
        return [*who, *[Paragraph(runs)] * bool(runs), *picture, *terrain_key(self.writer, self.match)]

    def _round(self, room: int, avoided: Container[str] = ()) -> tuple[list[Block], list[Ability]]:
        if self.match is None:
            return [], []
        turns, is_whole = self._turns(avoided)
        steps: list[list[Block]] = []
        rolls = 0
        for before, plays in pairwise([[], *turns]):
            step = Paragraph(self._told(plays, before, is_terse=rolls >= ROLLS_SHOWN))
            rolls += sum(event.kind == "outcome" for play in plays for event in play.events)
            if length_of([*(block for one in steps for block in one), step]) > room - AROUND_THE_ROUND:
                break
            steps.append([step])
        if not steps:
            return [], []
        told, draw = turns[: len(steps)], self.writer.illustrator.match
        blocks: list[Block] = [Bullets(steps, start=1)]
        if is_whole and len(told) < len(turns) and self.rules.flow.played(Rounds):
            blocks.append(Paragraph(self._ending(turns[-1][-1])))
        elif not is_whole or len(told) < len(turns):
            blocks.append(Paragraph([Run("Play goes on in the same way.")]))
        if self.rules.has_board:
            half = len(told) if self.labels > CROWDED else (len(told) + 1) // 2
            stages = {half: told[0][0].before, **({len(told): told[half - 1][-1].after} if half < len(told) else {})}
            figures = [draw(told[step - 1][-1].after, f"After step {step}", since) for step, since in stages.items()]
            key = self.writer.illustrator.key([Figures(figures)])
            blocks += [Figures(figures), *[Paragraph([Run(" ".join(key))], "small")] * bool(key)]
        events = (event for plays in told for play in plays for event in play.events)
        used = dict.fromkeys(play.action.do for one in told for play in one)
        used |= dict.fromkeys(str(event.subject) for event in events if event.kind == "action")  # by a script
        return blocks, [self.rules.abilities[name] for name in used]

    def _ending(self, last: Play) -> list[Run]:
        """How a round that is too long to tell comes to an end."""
        teller = Storyteller(self.game_index.game, last.after.pieces | last.before.pieces, is_terse=True)
        events = list(takewhile(lambda event: event.kind != "round", last.events))
        lead = f"Play goes on in the same way, up to the last action of the {self.rules.words.round[0]}. "
        return [Run(lead), *teller.tell(last.events[: len(events) + 1])]

    def _turns(self, avoided: Container[str]) -> tuple[list[list[Play]], bool]:
        """The round's actions, cut where another piece or team takes over. With whether that is all of it."""
        for seed in SEEDS:
            match = self._start(seed)
            assert match is not None
            teacher = Teacher(self.game_index, self.lessons.length, avoided)
            plays, is_whole = teacher.first_round(match)
            self.offered |= teacher.offered
            self.attacks |= {name for name in teacher.offered if teacher.is_harmful(self.rules.abilities[name])}
            if teacher.hits or not teacher.attacks:
                break
        by_actor = groupby(plays, lambda play: (_whose_turn(play), play.action.piece))
        return [list(alike) for _, alike in by_actor], is_whole

    def _told(self, plays: Sequence[Play], before: Sequence[Play], is_terse: bool) -> list[Run]:
        first = plays[0]
        is_new_turn = not before or _whose_turn(before[0]) != _whose_turn(first)
        is_labelled = first.action.piece is not None and first.before.position.teams > 1 and is_new_turn
        runs = [Run(f"{self.rules.words.team_called(first.before.team)}:")] * is_labelled
        is_open = False  # the last sentence is one plain action, to which the next can be joined
        earlier, met = first.action, set[str]()
        for play in plays:
            teller = Storyteller(
                self.game_index.game, play.after.pieces | play.before.pieces, play is not first, is_terse
            )
            told = teller.tell(play.events, play.reason, met)
            met |= {event.piece for event in play.events if event.piece}
            if told and play is not first and play.action == earlier and " and " not in told[0].text:
                told[0] = replace(told[0], text=re.sub(r"([.:] ?)$", r" again\1", told[0].text))
            earlier = play.action
            _, then, rest = told[0].text.partition(" then ") if told else ("", "", "")
            if then and is_open:
                runs[-1] = replace(runs[-1], text=f"{runs[-1].text.removesuffix('.')},")
                told[0] = replace(told[0], text=f"then {rest}")
            is_open = len(told) == 1 and not (then and is_open) and not play.reason
            runs += [*[Run(" ")] * bool(runs), *told]
        return runs


def _whose_turn(play: Play) -> tuple[int, int]:
    return play.before.team, play.before.turn
