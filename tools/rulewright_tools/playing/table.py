"""A game in the terminal: people and bots take their turns."""

import shutil
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from rulewright.api.bots import MOST_ACTIONS_A_TURN, choose
from rulewright.api.errors import RulewrightError
from rulewright.api.play import Action, Match, RulesError
from rulewright.api.saves import Seat, rewind
from rulewright_tools.cli.main import report
from rulewright_tools.cli.output import counted, say, tell
from rulewright_tools.playing.console import Command, Console, count, file_named, hand_over, narrate
from rulewright_tools.playing.describing import odds_text
from rulewright_tools.playing.drafting import Draft, Menu, NotUnderstood
from rulewright_tools.playing.drawing import draw, team_name
from rulewright_tools.playing.saving import Saver
from rulewright_tools.secrecy import seen_by, viewer_of

MOST_TURNS = 1_000
PERSON = "human"
_MOST_SAVES_A_TURN = 100  # or a turn that never ends would take many minutes to reach its limit


class TerminalTable(Console):
    introduction = (
        "Answer each question with a number or a word, or type a whole action on one line:\n"
        "the piece or where it stands, the ability, then its choices. Other commands:"
    )

    def __init__(
        self,
        match: Match,
        seats: Sequence[Seat],
        autosave: Path | None = None,
        most_turns: int = MOST_TURNS,
        opened: Mapping[Path, bytes] | None = None,
    ) -> None:
        """`most_turns` stops a game that no person plays in. `opened` is the save that is played on, as it was read."""
        super().__init__(match)
        self.bots = {team: seat.bot for team, seat in enumerate(seats, 1) if seat.bot}
        self.people = [team for team in match.order if team not in self.bots and team not in match.scripted]
        self.saver, self.last_turn = Saver(seats, autosave, opened or {}), match.turn + most_turns - 1
        self.viewer = viewer_of(match, self.people)
        self.told = dict.fromkeys([None, *self.people], len(match.history))
        """For each viewer, the first step of the log that it has yet to be told."""
        self.is_shared = len(self.people) > 1 and match.game.rules.has_private_knowledge
        self.is_handed_over = not self.is_shared
        self.draft = Draft.begin(seen_by(match, self.viewer))
        self.asked: Draft | None = None
        self.turn, self.bot_actions = match.turn, 0
        self.commands = {
            "cancel": Command(self._cancel, "", "drop the action that you have begun"),
            "odds": Command(self._odds, "ACTION", "show what an action may do, without taking it"),
            "why": Command(self._why, "", "show why each ability that is not on offer cannot be used"),
            "undo": Command(self._undo, "[N]", "take back your last N actions, and the bots' replies"),
            "save": Command(self._save, "FILE", "save the game"),
            **self.commands,
        }

    def play(self) -> None:
        self._tell()
        while self.open:
            over = self.match.result is not None
            has_people = any(over or team not in self.match.out for team in self.people)
            if not has_people and (over or self.match.turn > self.last_turn):
                draw(self.shown)
                if not over:
                    tell(f"Stopped unfinished after turn {self.last_turn:,}. --max-turns allows more.")
                return
            if not over and self.match.team in self.bots:
                self._count_bot_action()
                self._take(choose(self.match, self.bots[self.match.team]))
            elif self.viewer and not self.is_handed_over:
                self._change_hands()
            else:
                self._ask()
                self.obey_next_line()

    def _count_bot_action(self) -> None:
        self.bot_actions = self.bot_actions + 1 if self.turn == self.match.turn else 1
        self.turn = self.match.turn
        if self.bot_actions > MOST_ACTIONS_A_TURN:
            raise RulesError(f"one turn went on for {MOST_ACTIONS_A_TURN:,} actions, and nothing ended it")

    def is_game_word(self, word: str) -> bool:
        return word in self.match.pieces or any(word == offer.ability for offer in self.draft.offers)

    def otherwise(self, line: str) -> None:
        if not line:
            self.asked = None
            return
        draft = self._answered(line)
        if action := draft.complete:
            self._take(action)
        else:
            self.draft = draft

    def _answered(self, line: str) -> Draft:
        if self.match.result:
            raise NotUnderstood("The game is over.")
        return self.draft.answer_all(line.replace(",", " ").split())

    def _ask(self) -> None:
        if self.asked is self.draft:
            return
        if self.asked is None or self.asked.offers is not self.draft.offers:
            draw(self.shown)
            if asked := self.match.asked:
                say(f"{team_name(self.match, asked.team)}: {asked.text}" if asked.piece else asked.text)
        say("You may still `save`, `undo` or `quit`." if self.match.result else _menu_text(self.draft.menu()))
        self.asked = self.draft

    def _take(self, action: Action) -> None:
        self.match.apply(action)
        self._tell()
        self._moved_on()

    def _tell(self) -> None:
        """All that has happened since the viewer last looked."""
        if self.viewer and not self.is_handed_over:
            return
        log = self.shown.log()
        narrate(log[bisect_left(log, self.told[self.viewer], key=lambda event: event.step) :])
        self.told[self.viewer] = self.told[None] = len(self.match.history) + 1

    def _change_hands(self) -> None:
        """The screen is cleared, and stays empty until the next person has it."""
        click.clear()
        self.open = hand_over(team_name(self.match, self.match.team))
        self.is_handed_over = True
        self._tell()

    def _moved_on(self) -> None:
        viewer = viewer_of(self.match, self.people, self.viewer)
        if self.is_shared and viewer not in (self.viewer, None):
            self.is_handed_over = False
        elif not self.is_shared and viewer and self.viewer:
            self.told[viewer] = self.told[self.viewer]
        self.viewer = viewer
        self.told = {team: min(step, len(self.match.history) + 1) for team, step in self.told.items()}
        self.draft, self.asked = Draft.begin(self.shown), None
        is_running_on = not self.match.result and self.match.turn == self.turn and self.match.team in self.bots
        if is_running_on and self.bot_actions > _MOST_SAVES_A_TURN:
            return
        try:
            self.saver.keep_up(self.match)
        except (RulewrightError, OSError) as error:
            if not self.people:
                raise
            # Stopping would lose the game.
            report(error)
            tell("The game is no longer saved after each action. Keep it with `save FILE`.")
            self.saver.autosave = None

    def _cancel(self, _: str) -> None:
        self.draft = self.draft.cancelled()

    def _odds(self, line: str) -> None:
        draft = self._answered(line)
        if not (action := draft.complete):
            raise NotUnderstood(f"Type the whole action after `odds`. Still open: {draft.menu().title}")
        say(odds_text(self.shown, self.match.odds(action)))

    def _why(self, _: str) -> None:
        abilities = self.match.game.rules.abilities
        refused: dict[tuple[str | None, str], list[str]] = {}
        for piece, ability, why_not in self.draft.offers:
            if why_not and self.draft.piece in (None, piece):
                refused.setdefault((piece, why_not), []).append(abilities[ability].name)
        lines = []
        for (piece, why), names in refused.items():
            unnamed = [name for name in names if not why.startswith(f"{name} ")]
            lines.append(f"  {', '.join([piece or 'the team', *unnamed])}: {why}")
        say("\n".join(lines) or "Nothing is ruled out.")

    def _undo(self, rest: str) -> None:
        wanted, earlier, mine = count(rest), rewind(self.match, 0), []
        for number, (action, rolls) in enumerate(zip(self.match.history, self.match.rolls(), strict=True)):
            mine += [] if earlier.team in self.bots else [number]
            earlier.apply(action, rolls)
        if not mine or not wanted:
            raise NotUnderstood("There is nothing of yours to take back.")
        played, self.match = len(self.match.history), rewind(self.match, mine[-wanted:][0])
        tell(f"Took back {counted(played - len(self.match.history), 'action')}.")
        self._moved_on()

    def _save(self, rest: str) -> None:
        autosave = self.saver.autosave
        path = file_named(rest) if rest or not autosave else autosave
        path = path if path.suffix or path == autosave else path.with_suffix(".json")
        self.saver.save(self.match, path)
        tell(f"Saved {counted(len(self.match.history), 'action')} in {path}. Play on with: rulewright play {path}")


def _menu_text(menu: Menu) -> str:
    labels = list(menu.entries.values())
    if not menu.numbered:
        is_run = len(labels) > 3 and int(labels[-1]) - int(labels[0]) + 1 == len(labels)
        return f"{menu.title} {f'{labels[0]} to {labels[-1]}' if is_run else ', '.join(labels)}"
    entries = [f"{number:>3}) {label}" for number, label in enumerate(labels, 1)]
    width = max(map(len, entries), default=0) + 1
    across = max(1, (shutil.get_terminal_size().columns - 1) // width)
    rows = (entries[start : start + across] for start in range(0, len(entries), across))
    return "\n".join([menu.title, *("".join(entry.ljust(width) for entry in row).rstrip() for row in rows)])
