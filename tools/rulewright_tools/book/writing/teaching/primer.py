"""Learn to play: all that a first round needs, in a fixed number of words, for any game."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from rulewright.english.wording import capitalised
from rulewright.language.core.definition import Definition
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.statuses import Status
from rulewright.language.words.board_steps import Remove
from rulewright.packs.problems import RulewrightError
from rulewright.play.game import Match
from rulewright_tools.book.document import (
    Block,
    Bullets,
    Figures,
    Heading,
    Paragraph,
    Run,
    Term,
    Terms,
    count_words,
    led_by,
    listed,
    targets,
)
from rulewright_tools.book.writing.entries import Editor
from rulewright_tools.book.writing.shelf import anchor_of
from rulewright_tools.book.writing.teaching.opening import Play, Teacher
from rulewright_tools.book.writing.teaching.story import Storyteller, with_marked_names
from rulewright_tools.book.writing.teaching.table_setting import TableSetting

MOST_WORDS = 1_080
"""With page numbers, footers and the labels of diagrams, that stays within 1,200."""
SHARES = {"goal": 220, "setup": 170, "turn": 340, "round": 250}
"""The most words for a section. A rule that would take more is left to the reference."""
KEPT_FOR_THE_END = 25
SHORTEST_ROUND = 130
AROUND_THE_ROUND = 35  # its heading, captions and key
TRIVIAL_RULE = 12
SHORT_RULE = 60
MOST_TAUGHT_SINGLY = 12
MOST_NAMED = 8
SEEDS = (1, 2, 3, 4)
"""The next is tried if every attack of a round misses."""
_NOT_TAUGHT = ("stat", "option", "piece", "ability", "ability_type", "phase", "ending", "game", "list", "faction")
_GROUND_RULES = ("Distance", "Paths", "Sight", "Acting", "Scripts", "Durations")


class Primer:
    def __init__(self, editor: Editor, template: str | None) -> None:
        self.editor, self.shelf, self.rules = editor, editor.shelf, editor.rules
        self.template = template or (self.rules.setup.template.id if self.rules.setup.template else None)
        self.match = self._start(SEEDS[0])
        self.setting = TableSetting(editor, self.match) if self.match else None
        self.taught: dict[str, Term] = {}
        self._summary = cache(editor.summary)

    def _start(self, seed: int) -> Match | None:
        game = self.shelf.game
        try:
            position = game.position(self.template)
            first = position.first or (1 if self.rules.teams.first == "random" else None)
            return game.start_from(replace(with_marked_names(position)[0], first=first), seed)
        except RulewrightError:
            return None  # there is no ready set-up, as in a game whose players always bring their own

    def write(self, words_used: int) -> list[Block]:
        words = self.rules.words
        goal = _section("The goal", self._goal())
        components = _section("What you need", self.setting.components() if self.setting else [])
        setup = _section("Setting up", self._setup())
        turn = _section("How play goes", self._within(self.rules.flow, SHARES["turn"]))
        story, used = self._round(SHARES["round"])
        room = MOST_WORDS - KEPT_FOR_THE_END - words_used - count_words([*goal, *components, *setup, *turn])
        essential, further = self._syllabus(used, targets(goal), targets(turn))
        self._teach(essential, room - min(count_words(story), SHORTEST_ROUND))
        self._teach(further, room - count_words(story))
        spare = room - count_words([*self._lessons(), *self._roster()])
        untaught = {one.id for one in self._abilities() if anchor_of(one) not in self.taught}
        if count_words(story) > spare or any(one.id in untaught for one in used):
            story = self._round(spare, untaught)[0]
        return [
            *goal,
            *components,
            *setup,
            *self._roster(),
            *turn,
            *self._lessons(),
            *_section(f"A first {words.round[0]}", story),
            Paragraph([Run("The rest of this book is the reference. Look things up there as they arise.")], "flavor"),
        ]

    def _within(self, definition: Definition, most: int) -> list[Block]:
        rule = self.editor.rule(definition, brief=True)
        see = Paragraph([Run("See "), Run(self.editor.title(definition), anchor_of(definition)), Run(".")])
        return rule if count_words(rule) <= most else [see]

    def _goal(self) -> list[Block]:
        endings = sorted(self.rules.endings.values(), key=lambda one: (not one.win_if, not one.lose_if))[:MOST_NAMED]
        blocks: list[Block] = []
        teams = self.rules.teams
        if endings and endings[0].lose_if and len(teams.allies(1, teams.at_most)) < teams.at_most:
            last = "side" if teams.has_allies else self.rules.words.team[0]
            blocks.append(Paragraph([Run(f"Be the last {last} left in the game.", bold=True)]))
        room, items = SHARES["goal"], []
        for ending in endings:
            rule = self._within(ending, room)
            items.append(led_by(Run(f"{ending.name}. ", bold=True), rule))
            room -= count_words(rule)
        more = [Paragraph([Run("The reference has more ways to end.")])] * (len(self.rules.endings) > len(endings))
        return [*blocks, Bullets(items), *more, *self.editor.convention("The end of the game")]

    def _setup(self) -> list[Block]:
        who = self._within(self.rules.teams, SHARES["setup"])
        if self.match is None or self.setting is None:
            return [*who, *self._within(self.rules.setup, SHARES["setup"])]
        runs = []
        if self.template and self.rules.has_board:
            link = self.shelf.link(self.rules.templates[self.template])
            runs += [Run("For a first game, set out "), link, Run(", as shown. ")]
        for name, value in list(self.match.position.options.items())[:MOST_NAMED]:
            setting = ("on" if value else "off") if isinstance(value, bool) else f"{value:,}"
            runs.append(Run(f"{self.rules.options[name].name} is {setting}. "))
        picture = [Figures([self.editor.illustrator.match(self.match, "The start")])] * self.rules.has_board
        is_plain_grid = self.match.board.drawing.is_chequered and not self.match.board.has_sides
        who += self._within(self.rules.board, SHORT_RULE) if self.rules.has_board and not is_plain_grid else []
        runs += self.setting.starting_values()
        return [*who, *[Paragraph(runs)] * bool(runs), *picture, *self.setting.terrain_key()]

    def _roster(self) -> list[Block]:
        return self.setting.roster(self._stats_read(self.taught.values())) if self.setting else []

    def _stats_read(self, terms: Iterable[Term]) -> set[str]:
        """As anchors. A cost reads its stat, and a term stands for several."""
        read = set(targets(terms))
        for anchor in (term.name.target for term in terms):
            if definition := self.shelf.at(anchor):
                facts = definition.all_facts().reads
                costs = [*definition.cost, *definition.type.cost] if isinstance(definition, Ability) else []
                names = [*costs, *(one.id for one in facts if one.part == "stat" and one.id)]
                read.update(anchor_of(self.rules.stats[name]) for name in names)
        return read

    def _round(self, room: int, avoided: Container[str] = ()) -> tuple[list[Block], list[Ability]]:
        if self.match is None:
            return [], []
        turns, is_whole = self._turns(avoided)
        steps: list[list[Block]] = []
        for plays in turns:
            step = Paragraph(self._told(plays))
            if count_words([*(block for one in steps for block in one), step]) > room - AROUND_THE_ROUND:
                break
            steps.append([step])
        if not steps:
            return [], []
        told, draw = turns[: len(steps)], self.editor.illustrator.match
        blocks: list[Block] = [Bullets(steps, start=1)]
        if not is_whole or len(told) < len(turns):
            blocks.append(Paragraph([Run("Play goes on in the same way.")]))
        if self.rules.has_board:
            half = (len(told) + 1) // 2
            stages = {half: told[0][0].before, **({len(told): told[half - 1][-1].after} if half < len(told) else {})}
            figures = [draw(told[step - 1][-1].after, f"After step {step}", since) for step, since in stages.items()]
            key = self.editor.illustrator.key([Figures(figures)])
            blocks += [Figures(figures), *[Paragraph([Run(" ".join(key))], "small")] * bool(key)]
        return blocks, [
            self.rules.abilities[name] for name in dict.fromkeys(play.action.do for one in told for play in one)
        ]

    def _length(self, definition: Definition) -> int:
        return count_words(self._summary(definition).blocks)

    def _turns(self, avoided: Container[str]) -> tuple[list[list[Play]], bool]:
        """The round's actions, cut where another piece or team takes over. With whether that is all of it."""
        for seed in SEEDS:
            match = self._start(seed)
            assert match is not None
            teacher = Teacher(self.shelf, self._length, avoided)
            plays, is_whole = teacher.first_round(match)
            if teacher.hits or not teacher.attacks:
                break
        by_actor = groupby(plays, lambda play: (play.before.team, play.before.turn, play.action.piece))
        return [list(alike) for _, alike in by_actor], is_whole

    def _told(self, plays: Sequence[Play]) -> list[Run]:
        first = plays[0]
        is_labelled = first.action.piece is not None and first.before.position.teams > 1
        runs = [Run(f"{capitalised(self.rules.words.team[0])} {first.before.team}:")] * is_labelled
        for play in plays:
            events = play.after.log()[len(play.before.log()) :]
            teller = Storyteller(self.rules, play.after.pieces | play.before.pieces, play is not first)
            runs += [*[Run(" ")] * bool(runs), *teller.tell(events, play.reason)]
        return runs

    def _syllabus(
        self, used: Sequence[Ability], goal: Iterable[str], turn: Iterable[str]
    ) -> tuple[list[list[Term]], list[list[Term]]]:
        """The lessons that the goal and the commonest actions need, and then the rest, most useful first."""
        others: dict[str, list[Definition]] = {}
        for ability in self._abilities():
            others.setdefault(ability.kind, []).append(ability)
        basic = [self.rules[ref] for ref in self.rules.every_piece.abilities]
        special = sorted((one for one in used if one not in basic), key=self._length)
        short = [one for one in sorted(basic, key=self._length) if self._length(one) <= SHORT_RULE]
        first = [*self._named(goal), *self._decisive(), *(one for one in used if one in basic), *special[:1], *short]
        steps = sorted(self._named(turn), key=self._length)
        alone = [*(one for one in steps if one.role != "status"), *special[1:], *basic, *steps]
        kinds = [
            some for alike in others.values() for some in ([alike] if len(alike) > MOST_TAUGHT_SINGLY else zip(alike))
        ]
        ground = [[term] for term in map(self._ground_rule, _GROUND_RULES) if term]
        further = [*(self._lesson([one]) for one in alone), *ground[:1], *map(self._lesson, kinds), *ground[1:]]
        return [self._lesson([one]) for one in first], further

    def _teach(self, lessons: Iterable[Sequence[Term]], room: int) -> None:
        """Takes each lesson that fits."""
        for lesson in lessons:
            before = dict(self.taught)
            self.taught |= {term.name.target or term.name.text: term for term in lesson}
            if len(self.taught) > len(before) and count_words([*self._lessons(), *self._roster()]) > room:
                self.taught = before

    def _decisive(self) -> list[Definition]:
        """The statuses that pieces start with and that can remove others, as one for a leader's fall does."""
        held = (one.status for piece in (self.setting.pieces if self.setting else ()) for one in piece.statuses)
        return [status for name in dict.fromkeys(held) if (status := self.rules.statuses[name]).find(Remove)]

    def _named(self, anchors: Iterable[str]) -> list[Definition]:
        return [one for anchor in anchors if (one := self.shelf.at(anchor)) and self._is_taught(one)]

    def _abilities(self) -> list[Ability]:
        pieces = self.setting.pieces if self.setting else []
        held = [self.rules.abilities[name] for piece in pieces for name in piece.abilities]
        stoppers = [self.rules.abilities[ref.id] for ref in self.editor.rulebook.usage.stoppers if ref]
        return list(dict.fromkeys([*held, *self.rules.team_abilities, *sorted(stoppers, key=lambda one: one.id)]))

    def _is_taught(self, definition: Definition) -> bool:
        is_told_in_place = definition.role == "phase" and definition.ref in self.editor.rulebook.usage.phases_in_place
        if isinstance(definition, Status) and definition.marker:
            return False
        return definition.role not in _NOT_TAUGHT or (definition.role == "phase" and not is_told_in_place)

    def _lesson(self, definitions: Sequence[Definition]) -> list[Term]:
        """Their rules, and all the rules that those lean on. It stops once it is too long to be of use."""
        queue, terms, length = list(definitions), [], 0
        for definition in queue:
            term = self._summary(definition)
            terms.append(term)
            if (length := length + count_words([term])) > MOST_WORDS:
                break
            queue += [one for one in dict.fromkeys(self._leaned_on(definition, term)) if one not in queue]
        return terms

    def _leaned_on(self, definition: Definition, term: Term) -> Iterator[Definition]:
        anchors = list(targets(term.blocks))
        yield from (one for one in self._named(anchors) if one.role != "terrain")
        yield from self.setting.named_by_stats(set(anchors)) if self.setting else ()
        if isinstance(definition, Ability) and self.rules.kinds[definition.kind].type == definition.type.ref:
            yield definition.type

    def _ground_rule(self, topic: str) -> Term | None:
        rule = self.editor.convention(topic)
        return Term(Run(topic), rule) if count_words(rule) > TRIVIAL_RULE else None

    def _lessons(self) -> list[Block]:
        is_ability = {key: isinstance(self.shelf.at(key), Ability) for key in self.taught}
        actions = [term for key, term in self.taught.items() if is_ability[key]]
        meanings = [term for key, term in self.taught.items() if not is_ability[key]]
        if vital := self.shelf.vital:
            removal = f"At 0, the {self.rules.words.piece[0]} is removed."
            meanings.insert(0, Term(self.shelf.link(vital), [Paragraph([Run(removal)])]))
        return [
            *_section("What you can do", [*[Terms(actions)] * bool(actions), *self._left_out()]),
            *_section("What the words mean", [Terms(meanings)] * bool(meanings)),
        ]

    def _left_out(self) -> list[Block]:
        rest = [one for one in self._abilities() if anchor_of(one) not in self.taught]
        if len(rest) > MOST_NAMED:
            firsts = {one.kind: one for one in reversed(rest)}.values()
            links = [Run(self.shelf.kind_plural(one.kind), anchor_of(one)) for one in firsts]
        else:
            links = [self.shelf.link(one) for one in rest]
        lead = "The reference explains more " if len(rest) > MOST_NAMED else "The reference explains "
        return [Paragraph([Run(lead), *listed(links[:MOST_NAMED]), Run(".")])] * bool(rest)


def _section(title: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []
