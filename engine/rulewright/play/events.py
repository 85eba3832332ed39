"""What happened in a match, told from the machine's notes."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rulewright.language.names import Ref
from rulewright.machine import layout, notes
from rulewright.machine.state import State
from rulewright.play.action import Action
from rulewright.play.cast import Cast

Note = tuple[int, int, int, int, str]


@dataclass(frozen=True)
class Event:
    kind: str
    """action, paid, roll, gained, lost, set, status, status_ended, moved, removed, summoned, became, learned, outcome,
    turn, round, order, out or end."""
    text: str
    step: int
    """The number, from 1, of the action that led to it; 0 for the start of the game."""
    piece: str | None = None
    subject: str | None = None
    """The id of the ability, stat, status, class or ending, or the name of the roll or outcome."""
    amount: int | None = None
    cell: str | None = None
    terms: tuple[str, ...] = ()
    """The arithmetic behind the amount."""

    def __str__(self) -> str:
        return self.text


def rolls_in(heard: list[Note]) -> dict[str, list[int]]:
    rolls: dict[str, list[int]] = {}
    for kind, value, _, _, name in heard:
        if kind in (notes.ROLLED, notes.TESTED):
            rolls.setdefault(name, []).append(value)
    return rolls


class Narrator:
    """Tells one action, and all that followed from it. `state` is the state after."""

    def __init__(self, cast: Cast, state: State, step: int, action: Action | None) -> None:
        self.cast, self.state, self.step, self.action = cast, state, step, action
        self.assembly = cast.assembly
        self.terms: list[str] = []
        self.rolls: list[Event] = []
        self.cause = ""

    def tell(self, heard: list[Note]) -> Iterator[Event]:
        for note in heard:
            kind, first, _, _, label = note
            if kind == notes.ROLLED:
                self.terms.append(f"rolled {first}")
                self.rolls.append(
                    self._event("roll", f"The {_spoken(label)} roll is {first}.", subject=label, amount=first)
                )
            elif notes.BEGUN <= kind <= notes.LIMITED:
                self.terms.append(self._term(*note))
            else:
                if kind not in (notes.GAINED, notes.LOST, notes.ASSIGNED):
                    yield from self.rolls
                if event := self._happening(*note):
                    yield event
                self.terms, self.rolls = [], []
        yield from self.rolls

    def _event(self, kind: str, text: str, record: int = 0, **details: Any) -> Event:
        return Event(
            kind, text[:1].upper() + text[1:] if not record else text, self.step, self.cast.names.get(record), **details
        )

    def _named(self, role: str, number: int) -> tuple[str, str]:
        name = self.assembly.ids[role][number]
        return name, self.assembly.rules[Ref(role, name)].name

    def _cell(self, number: int) -> str:
        return self.assembly.board.cells[number].name

    def _who(self, record: int) -> str:
        world = self.assembly.program.world
        if record in self.cast.names:
            return self.cast.names[record]
        team = (record - world.board_record) // world.stride
        words = self.assembly.rules.words
        return (
            f"The {words.board[0]}"
            if not team
            else "An area"
            if team > world.teams
            else f"{words.team[0].capitalize()} {team}"
        )

    def _term(self, kind: int, first: int, second: int, _: int, label: str) -> str:
        if kind == notes.ADDED:
            text = f"{first:+} {self._named('status', second - 1)[1] if second else label}"
        elif kind == notes.SCALED:
            text = f"x{Fraction(first, second)} {label}"
        elif kind == notes.LIMITED:
            text = f"at {'least' if second else 'most'} {first} {label}"
        else:
            text = f"{first} {label}"
        return text.strip()

    def _happening(self, kind: int, first: int, second: int, third: int, label: str) -> Event | None:
        if kind == notes.WORKED:
            self.cause = self._named("status", second)[1]
            return None
        if kind in (notes.PAID, notes.GAINED, notes.LOST, notes.ASSIGNED):
            return self._change(kind, first, second, third)
        if kind == notes.TESTED:
            return self._test(first, second, third, label)
        if kind >= notes.TURN_BEGAN:
            self.cause = ""
            return self._progress(kind, first, second)
        who = self._who(first) if first else self._team(self.state.get(layout.DECIDER))
        if kind == notes.USED:
            ability, name = self._named("ability", second)
            chosen = self.action.choices.items() if self.action else ()
            choices = ", ".join(f"{_spoken(key)} {value}" for key, value in chosen if value is not None)
            text = f"{who} uses {name}" if first else name
            return self._event("action", f"{text}: {choices}." if choices else f"{text}.", first, subject=ability)
        if kind in (notes.GIVEN, notes.CLEARED):
            status, name = self._named("status", second)
            if kind == notes.GIVEN:
                return self._event("status", f"{who} gains {name}.", first, subject=status, amount=third or None)
            return self._event("status_ended", f"{who} loses {name}.", first, subject=status)
        if kind == notes.MOVED:
            return self._event(
                "moved", f"{who} moves from {self._cell(second)} to {self._cell(third)}.", first, cell=self._cell(third)
            )
        if kind == notes.REMOVED:
            return self._event(
                "removed", f"{who} is removed.", first, cell=self._cell(self.state.get(first + layout.AT))
            )
        if kind == notes.FINISHED:
            procedure, outcome = label.rsplit(".", 1)
            text = f"{self.assembly.rules.procedures[procedure].name}: {_spoken(outcome)}."
            return self._event("outcome", text, second or first, subject=label)
        if kind == notes.LEARNED:
            ability, name = self._named("ability", second)
            lists = self.assembly.ids["list"]
            verb = (
                f"puts {name} in its {self._named('list', third)[1]}"
                if 0 <= third < len(lists)
                else f"{'loses' if third < 0 else 'gains'} {name}"
            )
            return self._event("learned", f"{who} {verb}.", first, subject=ability)
        piece_class, name = self._named("piece", second)
        if kind == notes.BECAME:
            return self._event("became", f"{who} becomes: {name}.", first, subject=piece_class)
        return self._event(
            "summoned", f"{who} appears on {self._cell(third)}.", first, subject=piece_class, cell=self._cell(third)
        )

    def _change(self, kind: int, record: int, stat: int, amount: int) -> Event | None:
        key, name = self._named("stat", stat)
        worked_out = len(self.terms) > 1 or (self.terms and self.terms[0].split()[0] != str(amount))
        terms = tuple(self.terms) if worked_out else ()
        if self.assembly.rules.stats[key].allowance and kind == notes.PAID:
            return None
        if not amount and (kind == notes.PAID or (kind == notes.GAINED and self.cause)):
            return None
        word, verb = {
            notes.PAID: ("paid", "pays"),
            notes.GAINED: ("gained", "gains"),
            notes.LOST: ("lost", "loses"),
            notes.ASSIGNED: ("set", "now has"),
        }[kind]
        text = f"{self._who(record)} {verb} {amount} {name}"
        text += f" from {self.cause}" * bool(self.cause) + f" ({', '.join(terms)})" * bool(terms)
        return self._event(word, f"{text}.", record, subject=key, amount=amount, terms=terms)

    def _test(self, value: int, needed: int, flags: int, name: str) -> Event | None:
        if flags & notes.CERTAIN:
            return None
        need = f"{needed} or {'less' if flags & notes.ROLLS_UNDER else 'more'}"
        verdict = "succeeds" if flags & notes.PASSED else "fails"
        return self._event(
            "roll", f"The {_spoken(name)} roll {verdict}: {value}, needing {need}.", subject=name, amount=value
        )

    def _team(self, team: int) -> str:
        return f"{self.assembly.rules.words.team[0]} {team}"

    def _progress(self, kind: int, first: int, second: int) -> Event:
        words = self.assembly.rules.words
        if kind == notes.TURN_BEGAN:
            return self._event("turn", f"{words.turn[0]} {first}: {self._team(second)}.", amount=first)
        if kind == notes.ROUND_BEGAN:
            return self._event("round", f"{words.round[0]} {first}.", amount=first)
        if kind == notes.ORDERED:
            order = (self.state.get(layout.ORDER + seat) for seat in range(self.assembly.lowering.teams))
            return self._event("order", f"The order of play is {', '.join(map(self._team, order))}.")
        ending, name = self._named("ending", second)
        if kind == notes.PUT_OUT:
            return self._event("out", f"{self._team(first)} is out: {name}.", subject=ending, amount=first)
        verdict = "The game is a draw" if first == layout.DRAW else f"{self._team(first)} wins"
        return self._event("end", f"{verdict}: {name}.", subject=ending)


def _spoken(name: str) -> str:
    return name.replace("_", " ")
