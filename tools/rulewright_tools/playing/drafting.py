"""Builds an action from typed words, one answer at a time: the piece, the ability, then each of its choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain
from typing import NamedTuple

from rulewright.api.errors import RulewrightError, quoted, suggest
from rulewright.api.play import Action, Choice, Match, Offer, Question
from rulewright.api.rules import Definition
from rulewright_tools.presenting import offers_by_type, prompt_for

LEAVE_OUT = "none"


class NotUnderstood(RulewrightError):
    """What was typed is no answer here."""


class Menu(NamedTuple):
    title: str
    entries: dict[str, str]
    """The word that gives each answer, and its label."""
    numbered: bool = True
    """False where the answers are themselves numbers."""


@dataclass(frozen=True)
class Draft:
    """An action so far. Answering gives a new draft, so a line that goes wrong halfway changes nothing."""

    match: Match
    offers: tuple[Offer, ...]
    piece: str | None = None
    action: Action | None = None

    @staticmethod
    def begin(match: Match) -> "Draft":
        return Draft(match, tuple(offers_by_type(match)))

    @property
    def complete(self) -> Action | None:
        return self.action if self.action and self.match.options(self.action) is None else None

    def menu(self) -> Menu:
        if self.action and (question := self.match.options(self.action)):
            labels = {_word(value): self._label(question, value) for value in question.values}
            name = self.match.game.rules.abilities[self.action.do].name
            numbered = question.choice.type not in ("number", "team")
            return Menu(f"{name}: {prompt_for(self.match, question)}", labels, numbered)
        piece, abilities = self._acting(), self.match.game.rules.abilities
        usable = [offer for offer in self.offers if not offer.why_not]
        entries = {offer.ability: abilities[offer.ability].name for offer in usable if offer.piece in (piece, None)}
        if piece:
            return Menu(f"What does {self._placed(piece)} do?", entries)
        pieces = {offer.piece: self._placed(offer.piece) for offer in usable if offer.piece}
        return Menu(f"Which {self.match.game.rules.words.piece[0]}?" if pieces else "What now?", pieces | entries)

    def cancelled(self) -> "Draft":
        return Draft(self.match, self.offers)

    def answer_all(self, words: Sequence[str]) -> "Draft":
        """Several words that do not begin with an answer are taken as a whole new action."""
        draft = self
        if self.action and len(words) > 1:
            try:
                self.answer(words[0])
            except RulewrightError:
                draft = self.cancelled() if self.piece_called(words[0]) or self.ability_called(words[0]) else self
        return reduce(Draft.answer, words, draft)

    def answer(self, word: str) -> "Draft":
        """Raises `NotUnderstood`, or the engine's own refusal. The only ability of a piece, or of a team that has no
        piece to act with, need not be named."""
        if self.complete:
            raise NotUnderstood(f"The action is complete without {quoted(word)}.")
        name, _, word = word.rpartition("=")
        menu = self.menu()
        if menu.numbered and word.isdecimal() and len(word) < 10 and not name:
            if not 1 <= int(word) <= len(menu.entries):
                (first, *others), most = menu.entries.values(), len(menu.entries)
                raise NotUnderstood(
                    f"Choose a number from 1 to {most}." if others else f"The only answer is 1, {first}."
                )
            word = list(menu.entries)[int(word) - 1]
        if self.action and (question := self.match.options(self.action)):
            if name not in ("", question.name):
                raise NotUnderstood(f"The next choice is {quoted(question.name)}, not {quoted(name)}.")
            return self._choose(self.action, question, word)
        ability, piece = self.ability_called(word), self.piece_called(word)
        if ability and (self._acting() or not piece):
            return self._use(ability)
        is_implied = len(menu.entries) == 1 and (self.piece or self._only_the_team_can_act)
        if is_implied and not (only := self._use(next(iter(menu.entries)))).complete:
            return only.answer(word)
        if piece:
            return self._select(piece)
        if word.lower() in self.match.board.index and not self.piece:
            raise NotUnderstood(f"Nothing stands on {word}.")
        raise NotUnderstood(f"{quoted(word)} is not an answer here. {suggest(word, menu.entries)}")

    def piece_called(self, word: str) -> str | None:
        """By its name, or by a cell that it stands on."""
        pieces = self.match.pieces
        found = (name for name, piece in pieces.items() if word.casefold() in (name.casefold(), *piece.cells))
        return word if word in pieces else next(found, None)

    def ability_called(self, word: str) -> str | None:
        return _called(word, self.match.game.rules.abilities)

    @property
    def _only_the_team_can_act(self) -> bool:
        return not any(offer.piece for offer in self.offers if not offer.why_not)

    def _acting(self) -> str | None:
        """The piece that was named, or else the only one that can act."""
        able = {offer.piece for offer in self.offers if offer.piece and not offer.why_not}
        return self.piece or (able.pop() if len(able) == 1 else None)

    def _placed(self, piece: str) -> str:
        return f"{piece} ({self.match.piece(piece).at})"

    def _label(self, question: Question, value: Choice) -> str:
        if value is not None and question.choice.type == "piece":
            return self._placed(str(value))
        if value is not None and question.choice.type == "ability":
            return self.match.game.rules.abilities[str(value)].name
        if value is not None and question.choice.type == "card":
            return self.match.game.rules.cards[str(value)].name
        return _word(value)

    def _select(self, piece: str) -> "Draft":
        reasons = [offer.why_not for offer in self.offers if offer.piece == piece]
        if all(reasons):
            raise NotUnderstood(reasons[0] if reasons else f"{piece} is not one of yours that can act now.")
        return replace(self, piece=piece)

    def _use(self, ability: str) -> "Draft":
        offered = {offer.piece: offer.why_not for offer in self.offers if offer.ability == ability}
        able = [piece for piece, why_not in offered.items() if not why_not]
        used, noun = self.match.game.rules.abilities[ability], self.match.game.rules.words.piece[0]
        piece = None if used.is_teams else self._acting() or (able[0] if len(able) == 1 else None)
        if piece is None and not used.is_teams:
            if able:
                raise NotUnderstood(f"Say first which {noun} is to use {used.name}.")
            raise NotUnderstood(f"Nobody can use {used.name} now. {next(iter(offered.values()), '')}".strip())
        if why_not := offered.get(piece):
            raise NotUnderstood(why_not)
        self.match.options(Action(piece, ability))
        return replace(self, piece=piece, action=Action(piece, ability))

    def _choose(self, action: Action, question: Question, word: str) -> "Draft":
        rules, sort = self.match.game.rules, question.choice.type
        among = rules.abilities if sort == "ability" else rules.cards if sort == "card" else {}
        word = (self.piece_called(word) if sort == "piece" else _called(word, among)) or word.casefold()
        values = {_word(value): value for value in question.values}
        longer = Action(action.piece, action.do, {**action.choices, question.name: values.get(word, word)})
        if word not in values:
            self.match.options(longer)
            raise NotUnderstood(f"With {quoted(word)}, there is no legal way to finish that action.")
        return replace(self, action=longer)


def _called(word: str, among: Mapping[str, Definition]) -> str | None:
    """The id of the one with this id, or with this name with `_` for each space, in any case."""
    if word in among:
        return word
    by_id = (key for key in among if key.casefold() == word.casefold())
    by_name = (key for key, one in among.items() if one.name.casefold().replace(" ", "_") == word.casefold())
    return next(chain(by_id, by_name), None)


def _word(value: Choice) -> str:
    return LEAVE_OUT if value is None else str(value)
