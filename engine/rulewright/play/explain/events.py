"""What happened in a match, told from the machine's notes."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rulewright.caching import cached_on_owner
from rulewright.english.wording import capitalised, indefinite, series, spoken
from rulewright.language.core.names import Ref
from rulewright.language.rules import Rules
from rulewright.language.text.rulebook import rulebook_of
from rulewright.language.words.board_steps import Move
from rulewright.language.words.procedures import describe_outcome
from rulewright.machine.core import layout, notes
from rulewright.machine.core.state import State
from rulewright.play.action import Action
from rulewright.play.explain.spoken_names import spoken_name
from rulewright.play.name_table import NameTable

Note = tuple[int, int, int, int, str]

_CHANGES = {notes.PAID: "paid", notes.GAINED: "gained", notes.LOST: "lost", notes.ASSIGNED: "set"}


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
        if kind in (notes.ROLLED, notes.TESTED, notes.TEAM_ROLLED):
            rolls.setdefault(name, []).append(value)
    return rolls


@cached_on_owner
def _told_of(rules: Rules, name: str) -> tuple[dict[str, str], set[str]]:
    """Of an ability's choices: the letter for each number, and the cells that its moves will name anyway."""
    ability, voice = rules.abilities[name], rulebook_of(rules).voice()
    letters = {key: voice.letter_for(one.member) for key, one in ability.choose.items() if one.type == "number"}
    moves = list(ability.do.find(Move))
    return letters, {key for key, one in ability.choose.items() if any(move.to is one.member for move in moves)}


class _Working:
    """The arithmetic heard since the last thing happened."""

    def __init__(self) -> None:
        self.terms: list[str] = []
        self.rolls: list[tuple[str, int]] = []
        self.least = 0
        """What the terms come to, at the lowest: it is rounded down at every step."""

    def hear(self, kind: int, first: int, second: int, label: str) -> None:
        if kind == notes.ROLLED:
            self.rolls.append((label, first))
            self.least = self.least if self.terms else first
            term = f"rolled {first}"
        elif kind == notes.ADDED:
            self.least += first
            term = f"{first:+} {label}" if first else ""
        elif kind == notes.SCALED:
            self.least = self.least * first // second
            term = f"x{Fraction(first, second)} {label}"
        else:
            self.least = first
            term = (
                f"at {'least' if second else 'most'} {first} {label}" if kind == notes.LIMITED else f"{first} {label}"
            )
        self.terms += [term.strip()] if term else []

    def explaining(self, amount: int, shortfall: str) -> tuple[str, ...]:
        """Nothing, if the amount speaks for itself. `shortfall` says why it can be less than the terms come to."""
        if self.terms and amount < self.least:
            return (*self.terms, shortfall)
        return () if len(self.terms) == 1 and self.terms[0].split()[0] == str(amount) else tuple(self.terms)


class Narrator:
    """Tells one action, and all that followed from it. `state` is the state after."""

    def __init__(self, name_table: NameTable, state: State, step: int, action: Action | None) -> None:
        self.name_table, self.state, self.step, self.action = name_table, state, step, action
        self.assembly, self.rules = name_table.assembly, name_table.assembly.rules
        self.working = _Working()
        self.cause = ""

    def tell(self, heard: list[Note]) -> Iterator[Event]:
        for note in heard:
            kind, first, second, _, label = note
            if kind == notes.ROLLED or notes.BEGUN <= kind <= notes.LIMITED:
                shield = self._named("status", second - 1)[1] if kind == notes.ADDED and second else ""
                self.working.hear(kind, first, second, shield or label)
                continue
            # A shield that is used up ends before the loss that it was absorbing lands
            is_aside = kind == notes.CLEARED and self.rules.statuses[self._named("status", second)[0]].absorbs
            if kind not in _CHANGES and not is_aside:
                yield from self._bare_rolls()
            if event := self._happening(*note):
                yield event
            if not is_aside:
                self.working = _Working()
        yield from self._bare_rolls()

    def _bare_rolls(self) -> Iterator[Event]:
        for name, value in self.working.rolls:
            yield self._event("roll", f"The {spoken(name)} roll is {value}.", subject=name, amount=value)

    def _event(self, kind: str, text: str, record: int = 0, **details: Any) -> Event:
        return Event(kind, text, self.step, self.name_table.names.get(record), **details)

    def _named(self, role: str, number: int) -> tuple[str, str]:
        name = self.assembly.ids[role][number]
        return name, self.rules[Ref(role, name)].name

    def _cell(self, number: int) -> str:
        return self.assembly.board.cells[number].name

    def _team(self, team: int, opening: bool = False) -> str:
        word = self.rules.words.team[0]
        return f"{capitalised(word) if opening else word} {team}"

    def _who(self, record: int) -> str:
        """A piece or a team; empty for the board or an area."""
        if record in self.name_table.names:
            return spoken_name(self.name_table.names[record])
        world = self.assembly.program.world
        team = (record - world.board_record) // world.stride
        return self._team(team, opening=True) if 0 < team <= world.teams else ""

    def _happening(self, kind: int, first: int, second: int, third: int, label: str) -> Event | None:
        if kind in (notes.WORKED, notes.FLOW_STEPPED):
            self.cause = self._named("status", second)[1] if kind == notes.WORKED else ""
            return None
        if kind in _CHANGES:
            return self._change(kind, first, second, third)
        if kind == notes.TESTED:
            return self._test(first, second, third, label)
        if kind == notes.TEAM_ROLLED:
            roll = f"{first} ({third:+})" if third else first
            text = f"{self._team(second, opening=True)} rolls {roll} for {spoken(label)}."
            return self._event("roll", text, subject=label, amount=first)
        if kind >= notes.TURN_BEGAN:
            self.cause = ""
            return self._progress(kind, first, second)
        if kind == notes.USED:
            return self._use(first, second)
        if kind in (notes.GIVEN, notes.CLEARED):
            return self._status(kind == notes.GIVEN, first, second, third)
        if kind == notes.FINISHED:
            return self._outcome(first, second, label)
        return self._to_piece(kind, first, second, third)

    def _use(self, record: int, number: int) -> Event:
        ability = self.rules.abilities[self._named("ability", number)[0]]
        targets, partners, places, others = (list[str]() for _ in range(4))
        letters, destinations = _told_of(self.rules, ability.id)
        for key, choice in ability.choose.items():
            value = self.action.choices.get(key) if self.action else None
            if choice.type == "number":
                others.append(f"{letters[key]} = {value}")
            elif value is not None and choice.type == "piece":
                (targets if choice.targets else partners).append(spoken_name(str(value)))
            elif value is not None and choice.type == "team":
                targets.append(self._team(int(value)))
            elif value is not None and choice.type == "ability":
                others.append(self.rules.abilities[str(value)].name)
            elif value is not None and key not in destinations:
                places.append(str(value))
        groups = (("on", targets), ("at", places), ("with", partners + others))
        details = "".join(f" {word} {series(group)}" for word, group in groups if group)
        who = self._who(record) if record else f"The {self.rules.words.team[0]}"
        return self._event("action", f"{who} uses {ability.name}{details}.", record, subject=ability.id)

    def _status(self, given: bool, record: int, number: int, lasts: int) -> Event:
        status = self.rules.statuses[self._named("status", number)[0]]
        who, name = self._who(record), status.name
        if not who:
            text = f"{name} {'takes effect' if given else 'ends'}."
        elif status.is_adjective:
            text = f"{who} is {'now' if given else 'no longer'} {name}."
        else:
            text = f"{who} {'gains' if given else 'loses'} {name}."
        if given:
            return self._event("status", text, record, subject=status.id, amount=lasts or None)
        return self._event("status_ended", text, record, subject=status.id)

    def _outcome(self, actor: int, target: int, label: str) -> Event:
        name, outcome = label.rsplit(".", 1)
        procedure, result = self.rules.procedures[name], describe_outcome(outcome).said(plural=False)
        subject = f"The {procedure.name}"
        if who := self._who(target):
            subject = f"{subject} against {who}" if procedure.needs_self else f"{who}'s {procedure.name}"
        return self._event("outcome", f"{subject} {result}.", target or actor, subject=label)

    def _to_piece(self, kind: int, record: int, second: int, third: int) -> Event:
        who = self._who(record)
        if kind == notes.MOVED:
            end = self._cell(third)
            return self._event("moved", f"{who} moves from {self._cell(second)} to {end}.", record, cell=end)
        if kind == notes.REMOVED:
            cell = self._cell(self.state.get(record + layout.AT))
            return self._event("removed", f"{who} is removed.", record, cell=cell)
        if kind == notes.LEARNED:
            ability, name = self._named("ability", second)
            does = f"{'forgets' if third < 0 else 'learns'} {name}"
            if 0 <= third < len(self.assembly.ids["list"]):
                does = f"puts {name} in its {self._named('list', third)[1]}"
            return self._event("learned", f"{who} {does}.", record, subject=ability)
        piece_class, name = self._named("piece", second)
        if kind == notes.BECAME:
            return self._event("became", f"{who} becomes {indefinite(name)}.", record, subject=piece_class)
        cell = self._cell(third)
        return self._event("summoned", f"{who} appears on {cell}.", record, subject=piece_class, cell=cell)

    def _change(self, kind: int, record: int, number: int, amount: int) -> Event | None:
        stat = self.rules.stats[self._named("stat", number)[0]]
        if (kind == notes.PAID and stat.allowance) or (kind in (notes.PAID, notes.GAINED) and not amount):
            return None
        regains = "regains" if stat.is_ == "pool" else "gains"
        verb = {notes.PAID: "pays", notes.GAINED: regains, notes.LOST: "loses", notes.ASSIGNED: "now has"}[kind]
        terms = self.working.explaining(
            amount,
            f"but only {amount} could be lost" if kind == notes.LOST else "up to its maximum",
        )
        text = f"{self._who(record)} {verb} {amount or 'no'} {stat.name if amount == 1 else stat.plural or stat.name}"
        if kind == notes.LOST and not amount and self.working.least > 0:
            text, terms = f"{self._who(record)} cannot lose any {stat.plural or stat.name}", ()
        text += f" from {self.cause}" * bool(self.cause) + f" ({', '.join(terms)})" * bool(terms)
        return self._event(_CHANGES[kind], f"{text}.", record, subject=stat.id, amount=amount, terms=terms)

    def _test(self, value: int, needed: int, flags: int, name: str) -> Event | None:
        if flags & notes.CERTAIN:
            return None
        need = f"{needed} or {'less' if flags & notes.ROLLS_UNDER else 'more'}"
        verdict = "succeeds" if flags & notes.PASSED else "fails"
        text = f"The {spoken(name)} roll {verdict}: {value}, needing {need}."
        return self._event("roll", text, subject=name, amount=value)

    def _progress(self, kind: int, first: int, second: int) -> Event:
        words = self.rules.words
        if kind == notes.TURN_BEGAN:
            return self._event("turn", f"{capitalised(words.turn[0])} {first}: {self._team(second)}.", amount=first)
        if kind == notes.ROUND_BEGAN:
            return self._event("round", f"{capitalised(words.round[0])} {first}.", amount=first)
        if kind == notes.ORDERED:
            order = (self.state.get(layout.ORDER + seat) for seat in range(self.assembly.lowering.teams))
            return self._event("order", f"The order of play is {', then '.join(map(self._team, order))}.")
        ending, name = self._named("ending", second)
        if kind == notes.PUT_OUT:
            return self._event("out", f"{self._team(first, True)} is out ({name}).", subject=ending, amount=first)
        verdict = "The game is a draw" if first == layout.DRAW else f"{self._team(first, True)} wins"
        return self._event("end", f"{verdict} ({name}).", subject=ending)
