"""Plays in the browser as a person does, by pressing what the page shows."""

import json

from playwright.sync_api import Locator, Page, expect
from tests.studio.helpers import RunningStudio

from rulewright.play.action import Action
from rulewright.play.bots import choose
from rulewright.play.game import Match
from rulewright.play.saves import read_save


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def cell(page: Page, name: str) -> Locator:
    return page.locator(f'[data-cell="{name}"]')


def pick(page: Page, question: str, answer: str) -> None:
    """Answers one of the setup's rows of buttons, and waits for the screen to follow."""
    page.get_by_role("group", name=question, exact=True).get_by_role("radio", name=answer).check()
    settle(page)


def select(page: Page, question: str, answer: str) -> None:
    page.get_by_role("combobox", name=question).select_option(label=answer)
    settle(page)


def settle(page: Page) -> None:
    page.locator('.setup[aria-busy="false"]').wait_for()


def start(page: Page, studio: RunningStudio) -> "Player":
    button(page, "Start game").click()
    return Player(page, studio)


class Player:
    """It follows the game through the autosave, to know where each piece stands."""

    def __init__(self, page: Page, studio: RunningStudio) -> None:
        self.page = page
        page.locator(".table .controls[data-state]").wait_for()
        self.file = studio.home / "games" / f"{page.url.partition('/game/')[2].partition('?')[0]}.json"
        self._match = read_save(self.file).match(0)

    @property
    def match(self) -> Match:
        for step in json.loads(self.file.read_text())["actions"][len(self._match.history) :]:
            self._match.apply(Action(step["piece"], step["do"], step["choices"]), step["rolls"])
        return self._match

    def at(self, piece: str) -> Locator:
        return cell(self.page, self.match.piece(piece).at)

    def begin(self, piece: str | None, ability: str) -> None:
        if piece and "selected" not in self.at(piece).get_attribute("class"):
            if cancel := self.page.locator('.controls[data-state="asking"] [data-key="cancel"]').all():
                cancel[0].click()
            self.at(piece).click()
        self.page.locator(f'[data-key="offer:{ability}"]').click()

    def take(self, action: Action) -> None:
        page, match = self.page, self.match
        choices, before = match.game.rules.abilities[action.do].choose, len(match.history)
        self.begin(action.piece, action.do)
        for name, choice in choices.items():
            value = action.choices.get(name)
            if choice.type in ("piece", "cell", "area") and value:
                (self.at(value) if choice.type == "piece" else cell(page, value)).click()
                continue
            listed = page.locator(f'[data-key="option:{"null" if value is None else value}"]')
            page.locator(".slider").or_(listed).wait_for()
            if listed.count():
                listed.click()
            else:
                page.get_by_role("slider").fill(str(value))
                button(page, "Confirm").click()
        if not choices:
            button(page, "Confirm").click()
        page.locator(f'[data-step]:not([data-step="{before}"])').wait_for()

    def play_to_the_end(self) -> None:
        """Makes a bot's moves for each person, and checks the end screen against the engine's result."""
        while True:
            self.page.locator('.controls:not([data-state="bot"])').wait_for()
            if result := self.match.result:
                break
            self.take(choose(self.match, "greedy"))
        ending = self.page.get_by_role("dialog")
        expect(ending).to_contain_text(f" {result.winner} wins" if result.winner else "A draw")
        expect(ending).to_contain_text(result.reason)
