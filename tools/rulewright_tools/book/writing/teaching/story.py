"""A match's log, retold as a book tells it, with each thing said once."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from rulewright.api.english import capitalised, conjugated, indefinite, series
from rulewright.api.language import describe_outcome
from rulewright.api.play import Event, Game, PieceView, spoken_name
from rulewright_tools.book.document import Run
from rulewright_tools.book.writing.game_index import plural_name
from rulewright_tools.book.writing.teaching.digest import digested, passes
from rulewright_tools.book.writing.teaching.piece_names import PieceNames
from rulewright_tools.book.writing.teaching.sifting import Sifter, counted_cards
from rulewright_tools.book.writing.teaching.verbs import Verbs

SIGNS = {"x": "times", "-": "minus", "+": "plus"}
MOST_JOINED = 3
"""Things that one piece does, in one sentence."""
_JOINABLE = (
    "action",
    "paid",
    "gained",
    "lost",
    "status",
    "status_ended",
    "removed",
    "moved",
    "became",
    "learned",
    "set",
    "drawn",
)


class _Sentence(NamedTuple):
    text: str
    is_bold: bool
    is_fragment: bool = False
    """As `a hit` is, which can close the sentence of its action."""


class Storyteller:
    """Tells one step. `pieces` are as they stood before it, with any that it brought into play. If it `goes_on`
    from the step before, the piece that acts is known already. One that `is_terse` gives an outcome without
    its roll."""

    def __init__(
        self, game: Game, pieces: Mapping[str, PieceView], goes_on: bool = False, is_terse: bool = False
    ) -> None:
        self.rules, self.verbs, self.goes_on, self.is_terse = game.rules, Verbs(game), goes_on, is_terse
        self.sifter, self.names = Sifter(game), PieceNames(game.rules, pieces)
        self.pieces = self.names.pieces
        self._team = re.compile(rf"^{re.escape(capitalised(game.rules.words.team[0]))} \d+ ")

    def tell(self, events: Sequence[Event], reason: str = "", met: Collection[str] = ()) -> list[Run]:
        """`reason` closes the first sentence. `met` has the pieces that the same paragraph has spoken of."""
        sentences = list(self._sentences(digested(self.sifter.sifted(events), self.rules)))
        if sentences and reason:
            sentences[0] = sentences[0]._replace(text=f"{sentences[0].text}, {reason}")
        if self.goes_on and events and events[0].piece and sentences:
            actor = spoken_name(events[0].piece)
            piece, others = self.pieces[actor], (self.pieces.get(spoken_name(name)) for name in met)
            has_twin = any(one and one is not piece and one.piece_class == piece.piece_class for one in others)
            text = sentences[0].text.replace(f"{actor} ", f"{actor} then ", 1)
            if has_twin:
                name = self.rules.pieces[piece.piece_class].name
                text = text.replace(actor, f"the {name} at {piece.at}", 1).replace(f" from {piece.at} to ", " to ", 1)
            sentences[0] = sentences[0]._replace(text=text)
        elif self.goes_on and sentences:
            sentences[0] = sentences[0]._replace(text=self._team.sub(r"\g<0>then ", sentences[0].text))
        texts = self.names.named([sentence.text for sentence in sentences])
        runs: list[Run] = []
        for text, one in zip(texts, sentences, strict=True):
            if one.is_fragment and runs and runs[-1].bold:
                runs[-1], text = replace(runs[-1], text=f"{runs[-1].text.removesuffix('. ')}: "), one.text
            runs.append(Run(f"{text}. ", bold=one.is_bold))
        return [*runs[:-1], replace(runs[-1], text=runs[-1].text.rstrip())] if runs else []

    def _sentences(self, events: Sequence[Event]) -> Iterator[_Sentence]:
        has_ended = any(event.kind == "end" for event in events)
        rolled_for = {event.piece for event in events if event.kind == "outcome"}
        waiting = [event for event in reversed(events) if not (has_ended and event.kind == "out")]
        rolled, entered = set[str | None](), ""
        while waiting:
            event = waiting.pop()
            rolled = set() if event.kind == "action" else rolled
            text = _typeset(event)
            who = f"{spoken_name(event.piece)} " if event.piece else "".join(self._team.findall(text)) or "?"
            if event.kind == "round":
                text += " begins"
            elif event.kind == "roll" and waiting and waiting[-1].kind == "outcome":
                procedure, _, outcome = str((decided := waiting.pop()).subject).rpartition(".")
                if len(rolled_for) > 1 and decided.piece:
                    text = f"for {spoken_name(decided.piece)}, {text[0].lower()}{text[1:]}"
                name, result = self.rules.procedures[procedure].name, describe_outcome(outcome)
                is_namesake = name.casefold() in text.casefold()
                if not is_namesake and (passed := passes(event)) is not None:
                    text = re.sub(r" is (?=\d+, needing)", " succeeds: " if passed else " fails: ", text)
                    text = re.sub(r": (\d+, needing .+)", r" (\1)", text)
                said = result.said(plural=False)
                text += f": {result.rest or f'it {said}'}" if is_namesake else f", so the {name} {said}"
                if self.is_terse and len(rolled_for) == 1:
                    text = result.rest if result.rest.startswith(("a ", "an ")) else f"it {said}"
            elif event.kind == "roll":
                text = re.sub(r"(succeeds|fails): (\d+, needing .+)", r"\1 (\2)", text)
            elif event.kind == "action" and (new := _newcomer(waiting, text)):
                waiting.remove(new)
                name = self.rules.pieces[str(new.subject)].name
                text = text.removesuffix(f" with {name}").removesuffix(f" at {new.cell}")
                text += f" to put {indefinite(name)} on {new.cell}"
            elif event.kind == "status" and " is now " in text and waiting and _is_alike(waiting[-1], event):
                holders = [event]
                while waiting and _is_alike(waiting[-1], event):
                    holders.append(waiting.pop())
                names = series(spoken_name(str(one.piece)) for one in holders)
                text = f"{names} are now {text.partition(' is now ')[2]}"
            elif event.kind == "card" and " goes from " in text:
                first, _, way = text.partition(" goes from ")
                cards = [first]
                while waiting and waiting[-1].kind == "card" and waiting[-1].text.endswith(f" goes from {way}."):
                    cards.append(waiting.pop().text.partition(" goes from ")[0])
                text = f"{counted_cards(cards)} {'go' if cards[1:] else 'goes'} from {way}"
            elif event.kind == "removed" and _is_replaced(event, waiting):
                text = self._replacing(who, waiting.pop())
            elif event.kind == "removed" and event.cell == entered and text.startswith(who):
                text = f"the {self.rules.pieces[self.pieces[who.strip()].piece_class].name} that stood there is removed"
            elif text.startswith(who) and (others := self._changing_alike(event, waiting)):
                text = f"{series([who.strip(), *others])} each {text.removeprefix(who).replace('s ', ' ', 1)}"
            elif event.kind == "convert":
                team, verb, first = text.partition(" takes over ")
                taken = [first]
                while waiting and waiting[-1].text.startswith(team + verb):
                    taken.append(_typeset(waiting.pop()).removeprefix(team + verb))
                text = team + verb + self._together(taken)
            elif event.kind in (*_JOINABLE, "turn") and text.startswith(who):
                deeds = [text.removeprefix(who)]
                if event.kind == "action":
                    deeds = [self._deed(event, deeds[0], who, waiting)]
                while len(deeds) < MOST_JOINED and waiting and _goes_on(waiting[-1], who):
                    deeds.append(_typeset(waiting.pop()).removeprefix(who))
                text = who + series(_with_shared_verbs(deeds))
            if event.kind == "roll" and event.subject in rolled and len(rolled_for) <= 1:
                text = re.sub("^The ", "The next ", text)
            rolled.add(event.subject if event.kind == "roll" else None)
            entered = text.rpartition(" to ")[2] if event.kind == "action" else ""
            is_fragment = event.kind == "roll" and text.startswith(("a ", "an ", "it "))
            yield _Sentence(text, event.kind in ("action", "end"), is_fragment)

    def _replacing(self, old: str, summoned: Event) -> str:
        piece = self.pieces[spoken_name(str(summoned.piece))]
        name = self.rules.pieces[str(summoned.subject)].name
        return f"{self.rules.words.team[0]} {piece.team} replaces {old}with {indefinite(name)} of their own"

    def _changing_alike(self, event: Event, waiting: list[Event]) -> list[str]:
        """Takes from `waiting` those who gain or lose just the same next, and do nothing more. Returns their names."""
        change, names = event.kind in ("gained", "lost") and re.search(r" (regains|gains|loses) .+", event.text), []
        while change and waiting and waiting[-1].kind == event.kind and waiting[-1].text.endswith(change[0]):
            name = waiting[-1].text.removesuffix(change[0])
            if event.text.startswith(f"{name} ") or (waiting[1:] and _goes_on(waiting[-2], f"{name} ")):
                break
            names.append(name if waiting.pop().piece else name.lower())
        return names

    def _together(self, placed: Sequence[str]) -> str:
        """Pieces with their cells. Those of one class are named once."""
        parted = [one.rpartition(" on ") for one in placed]
        classes = {self.pieces[name].piece_class if name in self.pieces else "" for name, _, _ in parted}
        if len(placed) == 1 or len(classes) > 1 or "" in classes:
            return series(placed)
        return f"the {plural_name(self.rules.pieces[classes.pop()])} on {series(cell for _, _, cell in parted)}"

    def _deed(self, action: Event, said: str, who: str, waiting: list[Event]) -> str:
        """In plain words where the ability's name is a verb. It takes from `waiting` the move that the action makes."""
        name = self.rules.abilities[str(action.subject)].name
        details = said.removeprefix(f"uses {name}")
        if waiting and waiting[-1].kind == "moved" and waiting[-1].text.startswith(who):
            way = _typeset(waiting.pop()).removeprefix(f"{who}moves ")
            return f"{said} to go {way}" if details else f"{conjugated(self.verbs.going(name), False)} {way}"
        if details.startswith(" on "):
            return conjugated(self.verbs.doing_to(name), False) + details.removeprefix(" on")
        return conjugated(self.verbs.doing(name), False) + details


def _with_shared_verbs(deeds: Sequence[str]) -> list[str]:
    """`pays 1 Mana and 2 Gold`."""
    verbs = ["", *(deed.partition(" ")[0] for deed in deeds)]
    is_last_pair = len(deeds) > 1 and verbs[-1] == verbs[-2] and verbs[-1] in ("pays", "gains", "loses")
    return [*deeds[:-2], f"{deeds[-2]} and {deeds[-1].partition(' ')[2]}"] if is_last_pair else list(deeds)


def _newcomer(waiting: Sequence[Event], action: str) -> Event | None:
    """The piece that appears where the action is aimed, or else next after any payment. `waiting` is in reverse."""
    own = list(takewhile(lambda event: event.kind != "action", reversed(waiting)))
    first = [event for event in own if event.kind != "paid"][:1]
    aimed = [event for event in own if action.endswith(f" at {event.cell}")]
    if any(event.kind == "removed" for event in aimed):
        aimed = []
    return next((event for event in (*first, *aimed) if event.kind == "summoned"), None)


def _is_replaced(removed: Event, waiting: Sequence[Event]) -> bool:
    return bool(waiting) and (waiting[-1].kind, waiting[-1].cell) == ("summoned", removed.cell)


def _is_alike(event: Event, other: Event) -> bool:
    """Whether the same thing happens to another piece."""
    return (event.kind, event.subject) == (other.kind, other.subject) and event.piece not in (None, other.piece)


def _goes_on(event: Event, who: str) -> bool:
    return event.kind in _JOINABLE and event.kind != "action" and event.text.startswith(who)


def _typeset(event: Event) -> str:
    """The log's signs suit a terminal. A book has words."""

    def spelt_out(term: str) -> str:
        found = re.fullmatch(r"([-+x])([\d/%]+)( .+)?", term)
        return f"{SIGNS[found[1]]} {found[2]}{f' for{found[3]}' if found[3] else ''}" if found else term

    working = ", ".join(map(spelt_out, event.terms))
    working = re.sub(r"^(\d+), (?=plus|minus|times)", r"\1 ", working)
    text = event.text.removesuffix(".").replace(f"({', '.join(event.terms)})", f"({working})")
    return text.replace(f"(rolled {event.amount})", "(as rolled)")
