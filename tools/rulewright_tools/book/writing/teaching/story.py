"""A match's log, retold as a book tells it: pieces by their class, and each thing said once."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from rulewright.api.english import (
    capitalised,
    conjugated,
    indefinite,
    looks_plural,
    plural_of,
    series,
)
from rulewright.api.language import describe_outcome
from rulewright.api.play import Event, Game, PieceView, Position, spoken_name
from rulewright.api.rules import Ref
from rulewright_tools.book.document import Run
from rulewright_tools.book.writing.teaching.digest import digested, passes
from rulewright_tools.book.writing.teaching.verbs import Verbs

SIGNS = {"x": "\N{MULTIPLICATION SIGN}", "-": "\N{MINUS SIGN}"}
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
)
_TELLS_WHOSE_TURN = ("turn", "round", "action", "question", "out", "end")


class _Sentence(NamedTuple):
    text: str
    is_bold: bool


def with_marked_names(position: Position) -> tuple[Position, dict[str, str]]:
    """Renames each piece to something that no other word of the log can be, and gives the new names by the old."""
    names = {piece.name: f"#{number}#" for number, piece in enumerate(position.pieces)}
    pieces = tuple(replace(piece, name=names[piece.name]) for piece in position.pieces)
    return replace(position, pieces=pieces, acted=tuple(names[name] for name in position.acted)), names


class Storyteller:
    """Tells one step. `pieces` are as they stood before it, with any that it brought into play. If it `goes_on`
    from the step before, the piece that acts is known already. One that `is_terse` gives an outcome without
    its roll."""

    def __init__(
        self, game: Game, pieces: Mapping[str, PieceView], goes_on: bool = False, is_terse: bool = False
    ) -> None:
        self.rules, self.verbs, self.goes_on, self.is_terse = game.rules, Verbs(game), goes_on, is_terse
        self.usage = game.rulebook.usage
        self.pieces = {spoken_name(name): piece for name, piece in pieces.items()}
        self.on_board = Counter(piece.piece_class for piece in pieces.values() if not piece.removed)
        self._team = re.compile(rf"^{re.escape(capitalised(game.rules.words.team[0]))} \d+ ")
        longest_first = sorted(self.pieces, key=len, reverse=True)
        self._names = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def tell(self, events: Sequence[Event], reason: str = "", met: Collection[str] = ()) -> list[Run]:
        """`reason` closes the first sentence. `met` has the pieces that the same paragraph has spoken of."""
        played = {event.subject for event in events if event.kind == "action"}
        played |= {event.subject for event in events if event.kind == "summoned"}
        kept = [one for one in events if self._matters(one) and not (one.kind == "card" and _is_spent(one, played))]
        kept = _with_needed_turns(self._without_workings(kept))
        if kept and kept[-1].kind == "question" and "in secret" in kept[-1].text:
            kept.pop()  # the next step says who chooses
        sentences = list(self._sentences(digested([self._reworded(event) for event in kept], self.rules)))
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
        texts = self.named([sentence.text for sentence in sentences])
        runs = [Run(f"{text}. ", bold=one.is_bold) for text, one in zip(texts, sentences, strict=True)]
        return [*runs[:-1], replace(runs[-1], text=runs[-1].text.rstrip())] if runs else []

    def named(self, sentences: Sequence[str]) -> list[str]:
        """A piece that has a twin is known by its cell: at first, or throughout if the twin takes part too."""
        taking_part = {name for sentence in sentences for name in self._names.findall(sentence)}
        alike = Counter(self.pieces[name].piece_class for name in taking_part)
        met: set[str] = set()
        moved: dict[str, str] = {}

        def call(found: re.Match[str]) -> str:
            piece, rest = self.pieces[found[0]], found.string[found.end() :]
            has_twin = (alike if found[0] in met else self.on_board)[piece.piece_class] > 1
            is_placed = re.match(rf"'s| appears| then |( on|[^,#]* from) {re.escape(piece.at or '')}\b", rest)
            is_placed = is_placed or re.match(r" moves from ", rest)
            met.add(found[0])
            place = f" at {moved.get(found[0], piece.at)}" if has_twin and piece.at and not is_placed else ""
            if move := re.match(rf"[^,#]* from {re.escape(piece.at or '?')} to (\w+)", rest):
                moved[found[0]] = move[1]
            article = "a new" if rest.startswith(" appears") else "the"
            article = capitalised(article) if found.string.endswith(". ", 0, found.start()) else article
            return f"{article} {self.rules.pieces[piece.piece_class].name}{place}"

        return [capitalised(self._names.sub(call, sentence)) for sentence in sentences]

    def _matters(self, event: Event) -> bool:
        """Players at a table do not say aloud what they only keep track of."""
        if event.kind in ("status", "status_ended"):
            return not self.rules.statuses[str(event.subject)].marker
        if event.kind == "roll" and event.text.endswith(" (no dice)."):
            return False
        if event.kind == "set":
            return not self.usage.is_yes_or_no(str(event.subject)) and bool(event.amount or not self._is_tally(event))
        return True

    def _without_workings(self, events: Sequence[Event]) -> list[Event]:
        """An outcome that no rule names is left out, with any bare roll that led to it."""
        told: list[Event] = []
        for event in events:
            procedure = Ref("procedure", str(event.subject).rpartition(".")[0])
            if event.kind != "outcome" or self.usage.names_outcomes(procedure):
                told.append(event)
            elif told and told[-1].kind == "roll" and re.search(r" is \d+\.$", told[-1].text):
                told.pop()
        return told

    def _reworded(self, event: Event) -> Event:
        """Where the log's words are those of a machine that reports its state."""
        text = event.text
        if event.kind == "sealed":
            text = text.replace(" has chosen", " chooses in secret")
        elif event.kind == "card":
            text = re.sub(r"(from (.+ \d+)'s .+ to )\2's", r"\1their", text)
        elif event.kind == "shown" and (shown := re.fullmatch(r"(.+), in (.+ \d+)'s .+, is revealed\.", text)):
            text = f"{capitalised(shown[2])} reveals {shown[1]}."
        elif event.kind == "roll":
            text = re.sub(r" 1 (\w+) \(\1\)", r" 1 \1", text)
            text = re.sub(r"(gives|and) 0 ", r"\1 no ", text)
        elif event.kind == "turn" and not event.piece:
            text = (
                f"{capitalised(text.partition(': ')[2].removesuffix('.'))} starts the next {self.rules.words.turn[0]}."
            )
        elif event.kind == "set" and not (stat := self.rules.stats[str(event.subject)]).plural and stat.is_ != "pool":
            verb = "are" if looks_plural(stat.name) else "is"
            text = f"{text.partition(' now has ')[0]}'s {stat.name} {verb} now {event.amount}."
        if event.terms and all(
            re.fullmatch(r"[-+x\d/%]+( counted)?|but only .*|at \w+ \d+", term) for term in event.terms
        ):
            text = text.replace(f" ({', '.join(event.terms)})", "")  # bare numbers explain nothing
        return replace(event, text=text)

    def _is_tally(self, event: Event) -> bool:
        stat = self.rules.stats[str(event.subject)]
        return stat.allowance or stat.is_ != "pool"

    def _sentences(self, events: Sequence[Event]) -> Iterator[_Sentence]:
        has_ended = any(event.kind == "end" for event in events)
        rolled_for = {event.piece for event in events if event.kind == "outcome"}
        waiting = [event for event in reversed(events) if not (has_ended and event.kind == "out")]
        while waiting:
            event = waiting.pop()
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
                counted = [f"{count} {name} card{'s' * (count > 1)}" for name, count in Counter(cards).items()]
                named = cards if len(counted) == len(cards) else counted
                text = f"{series(named)} {'go' if cards[1:] else 'goes'} from {way}"
            elif event.kind == "removed" and _is_replaced(event, waiting):
                text = f"{who}is replaced with {self._owned(waiting.pop())}"
            elif event.kind == "gained" and text.startswith(who) and (others := self._gaining_alike(event, waiting)):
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
            yield _Sentence(text, event.kind in ("action", "end"))

    def _owned(self, summoned: Event) -> str:
        piece = self.pieces[spoken_name(str(summoned.piece))]
        name = self.rules.pieces[str(summoned.subject)].name
        return f"{indefinite(name)} of {self.rules.words.team[0]} {piece.team}'s"

    def _gaining_alike(self, event: Event, waiting: list[Event]) -> list[str]:
        """Takes from `waiting` those who gain just the same next, and do nothing more. Returns their names."""
        gain, names = re.search(r" (re)?gains .+", event.text), []
        while gain and waiting and waiting[-1].kind == "gained" and waiting[-1].text.endswith(gain[0]):
            name = waiting[-1].text.removesuffix(gain[0])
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
        alike = self.rules.pieces[classes.pop()]
        return f"the {alike.plural or plural_of(alike.name)} on {series(cell for _, _, cell in parted)}"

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


def _is_spent(event: Event, played: Container[str | None]) -> bool:
    """That a card leaves the hand when it is played goes without saying."""
    return event.subject in played and " goes from " in event.text


def _with_shared_verbs(deeds: Sequence[str]) -> list[str]:
    """`pays 1 Mana and 2 Gold`."""
    verbs = ["", *(deed.partition(" ")[0] for deed in deeds)]
    is_last_pair = len(deeds) > 1 and verbs[-1] == verbs[-2] and verbs[-1] in ("pays", "gains", "loses")
    return [*deeds[:-2], f"{deeds[-2]} and {deeds[-1].partition(' ')[2]}"] if is_last_pair else list(deeds)


def _with_needed_turns(events: Sequence[Event]) -> list[Event]:
    """A new turn is told only if something happens as it begins."""
    following = [*(event.kind for event in events[1:]), "end"]
    return [
        event
        for event, kind in zip(events, following, strict=False)
        if event.kind != "turn" or not (event.piece or kind in _TELLS_WHOSE_TURN)
    ]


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
    """The log's signs suit any terminal. A book has proper ones."""
    text = event.text.removesuffix(".")
    for term in event.terms:
        text = text.replace(term, re.sub(r"^[x-](?=\d)", lambda sign: SIGNS[sign[0]], term))
    return text.replace(f"(rolled {event.amount})", "(as rolled)")
