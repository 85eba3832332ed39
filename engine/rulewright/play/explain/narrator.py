"""The sentence for each thing that happens in a match."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, assert_never

from rulewright.caching import cached_on_owner
from rulewright.english.wording import capitalised, indefinite, looks_plural, series, spoken
from rulewright.language.core.names import Ref
from rulewright.language.rules import Rules
from rulewright.language.words.procedures import describe_outcome
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.play.action import Action
from rulewright.play.explain import card_events as cards
from rulewright.play.explain import happenings as h
from rulewright.play.explain.events import Event
from rulewright.play.explain.spoken_names import spoken_name
from rulewright.play.explain.workings import Arithmetic, DicePool, roll_named
from rulewright.play.name_table import NameTable

_EFFECTS = ("lost", "gained", "set", "status", "status_ended")
_VERDICT = re.compile(" (?:succeeds|fails): ")


@cached_on_owner
def _named_later(rules: Rules, name: str) -> set[str]:
    """Those of an ability's choices that its steps' own lines will name anyway."""
    ability = rules.abilities[name]
    logged = ability.do.all_facts().logs
    return {key for key, one in ability.choose.items() if one.member in logged}


def _undecided(event: Event) -> Event:
    """A roll without its verdict, which the next line gives."""
    return replace(event, text=_VERDICT.sub(" is ", event.text)) if event.kind == "roll" else event


def _starts_sum(one: h.Happening) -> bool:
    return one.starts_sum if isinstance(one, h.Rolled) else isinstance(one, h.Term) and one.how == "start"


class Narrator:
    """Tells one action, and all that followed from it. `state` is the state after."""

    def __init__(self, name_table: NameTable, state: State, step: int, action: Action | None) -> None:
        self.name_table, self.state, self.step, self.action = name_table, state, step, action
        self.assembly, self.rules = name_table.assembly, name_table.assembly.rules
        self.working = Arithmetic()
        self.cause = ""
        self.pool = DicePool("", str)
        self.scripted_choices: list[int] = []

    def tell(self, happenings: Iterable[h.Happening]) -> list[Event]:
        told: list[Event] = []
        for event in self._events(happenings):
            told.insert(self._place_of_outcome(event, told) if event.kind == "outcome" else len(told), event)
        return [_undecided(one) if after.kind == "outcome" else one for one, after in pairwise(told)] + told[-1:]

    def _place_of_outcome(self, outcome: Event, told: list[Event]) -> int:
        """A procedure names its outcome last, and a reader wants it before the effects: a hit, and then the damage."""
        writes = self.rules.procedures[str(outcome.subject).rpartition(".")[0]].step_facts.writes
        changed, place = {write.id for write in writes}, len(told)
        while place and told[place - 1].kind in _EFFECTS and changed & {"", told[place - 1].subject}:
            place -= 1
        return place if place and told[place - 1].kind in ("roll", "action", "paid") else len(told)

    def _events(self, happenings: Iterable[h.Happening]) -> Iterator[Event]:
        for one in happenings:
            # A shield that is used up ends before the loss that it was absorbing lands
            is_aside = isinstance(one, h.Rolled | h.OfPool | h.Term) or (
                isinstance(one, h.StatusEnded) and self.rules.statuses[one.status].absorbs
            )
            if _starts_sum(one):  # earlier rolls do not belong to it
                yield from self._bare_rolls()
                self.working = Arithmetic()
            if not is_aside and not isinstance(one, h.Changed):
                yield from self._bare_rolls()
            if event := self.event(one):
                yield event
            if not is_aside:
                self.working = Arithmetic()
        yield from self._bare_rolls()

    def event(self, one: h.Happening) -> Event | None:
        """None for what has no line of its own."""
        match one:
            case h.Rolled(starts_sum=True):
                self.working.roll(one)
            case h.Rolled():
                return None if one.is_fixed else self._bare_roll(one)
            case h.Thrown(name, die):
                self.pool = DicePool(name, self.rules.dice[die].shown if die else str)
            case h.Face():
                self.pool.add(one)
            case h.Scored():
                self.pool.scores.append(one)
                if one.is_last:
                    return self._event("roll", str(self.pool), subject=self.pool.name, amount=self.pool.scores[0].value)
            case h.Term():
                self.working.hear(one)
            case h.CauseChanged(source):
                self.cause = self.rules[source].name if source else ""
            case h.Chose(_, value):
                self.scripted_choices.append(value)
            case h.Used():
                return self._use(one)
            case h.Changed():
                return self._change(one)
            case h.Tested():
                return self._test(one)
            case h.TeamRolled(name, value, team, bonus):
                roll = f"{value} ({bonus:+})" if bonus else value
                text = f"{self._team(team, opening=True)} rolls {roll} for {spoken(name)}."
                return self._event("roll", text, subject=name, amount=value)
            case h.StatusGiven(holder, status, lasts):
                text = self._status(holder, status, True)
                return self._event("status", text, holder, subject=status, amount=lasts or None)
            case h.StatusEnded(holder, status):
                return self._event("status_ended", self._status(holder, status, False), holder, subject=status)
            case h.Finished():
                return self._outcome(one)
            case h.Moved() | h.Removed() | h.Summoned() | h.Became() | h.Learned():
                return self._to_piece(one)
            case h.TurnBegan() | h.RoundBegan() | h.Ordered() | h.PutOut() | h.Ended():
                self.cause = ""
                return self._progress(one)
            case h.Reported():
                return self._report(one)
            case cards.CardMoved() | cards.CardShown() | cards.Shuffled() | cards.Picked():
                return cards.card_event(one, self.assembly, self.step)
            case cards.Restocked() | cards.RanOut():
                return cards.card_event(one, self.assembly, self.step)
            case _:
                assert_never(one)
        return None

    def _bare_rolls(self) -> Iterator[Event]:
        return map(self._bare_roll, self.working.rolls)

    def _bare_roll(self, roll: h.Rolled) -> Event:
        return self._event("roll", f"{roll_named(roll.name)} is {roll.value}.", subject=roll.name, amount=roll.value)

    def _event(self, kind: str, text: str, record: int = 0, **details: Any) -> Event:
        return Event(kind, text, self.step, self.name_table.names.get(record), **details)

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

    def _report(self, reported: h.Reported) -> Event:
        names, details = [], dict[str, Any]()
        for role, number in zip(reported.report.roles, reported.numbers, strict=True):
            if role == "holder":
                names.append(self._who(number))
                details.setdefault("record", number)
            elif role == "team":
                names.append(self._team(number, opening=True))
            elif role == "cell" and number == layout.NOTHING:
                names.append(f"an unseen {self.rules.words.cell[0]}")
            elif role == "cell":
                names.append(self._cell(number))
                details["cell"] = names[-1]
            elif role == "number":
                names.append(str(number))
                details.setdefault("amount", number)
            else:
                names.append(self.rules[Ref(role, self.assembly.ids[role][number])].name)
                details.setdefault("subject", self.assembly.ids[role][number])
        return self._event(reported.report.kind, reported.report.sentence(*names), **details)

    def _use(self, used: h.Used) -> Event:
        ability = self.rules.abilities[used.ability]
        targets, partners, places, others, numbers = (list[str]() for _ in range(5))
        logged = _named_later(self.rules, ability.id)
        choices = dict(self.action.choices) if self.action else {}
        for (key, choice), number in zip(ability.choose.items(), self.scripted_choices, strict=False):
            choices[key] = self.name_table.value(choice, number)
        self.scripted_choices = []
        for key, choice in ability.choose.items():
            value = choices.get(key)
            if value is not None and choice.type == "card":
                others.append(self.rules.cards[str(value)].name)
            elif value is not None and choice.type == "number":
                numbers.append(f"{value} as the {choice.called}" if choice.called else str(value))
            elif value is not None and choice.type == "piece":
                (targets if choice.targets else partners).append(spoken_name(str(value)))
            elif value is not None and choice.type == "team":
                targets.append(self._team(int(value)))
            elif value is not None and choice.type == "ability":
                others.append(self.rules.abilities[str(value)].name)
            elif value is not None and key not in logged:
                places.append(str(value))
        groups = (("on", targets), ("at", places), ("with", partners + others))
        details = "".join(f" {word} {series(group)}" for word, group in groups if group)
        details += f", choosing {series(numbers)}" if numbers else ""
        who = self._who(used.piece) if used.piece else f"The {self.rules.words.team[0]}"
        who = self._team(used.team, opening=True) if ability.is_teams else who
        return self._event("action", f"{who} uses {ability.name}{details}.", used.piece, subject=ability.id)

    def _status(self, holder: int, name: str, given: bool) -> str:
        who, status = self._who(holder), self.rules.statuses[name]
        if not who:
            return f"{status.name} {'takes effect' if given else 'ends'}."
        if status.is_adjective:
            return f"{who} is {'now' if given else 'no longer'} {status.name}."
        return f"{who} {'gains' if given else 'loses'} {status.name}."

    def _outcome(self, finished: h.Finished) -> Event:
        name, outcome = finished.outcome.rsplit(".", 1)
        procedure, result = self.rules.procedures[name], describe_outcome(outcome).said(plural=False)
        subject = f"The {procedure.name}"
        if who := self._who(finished.target):
            subject = f"{subject} against {who}" if procedure.needs_self else f"{who}'s {procedure.name}"
        piece = finished.target or finished.actor
        return self._event("outcome", f"{subject} {result}.", piece, subject=finished.outcome)

    def _to_piece(self, one: h.ToPiece) -> Event:
        who = self._who(one.piece)
        match one:
            case h.Moved(piece, start, end):
                cell = self._cell(end)
                return self._event("moved", f"{who} moves from {self._cell(start)} to {cell}.", piece, cell=cell)
            case h.Removed(piece):
                cell = self._cell(self.state.get(piece + layout.AT))
                return self._event("removed", f"{who} is removed.", piece, cell=cell)
            case h.Learned(piece, ability, place):
                name, lists = self.rules.abilities[ability].name, self.assembly.ids["list"]
                does = f"{'forgets' if place < 0 else 'learns'} {name}"
                if 0 <= place < len(lists):
                    does = f"puts {name} in its {self.rules.lists[lists[place]].name}"
                return self._event("learned", f"{who} {does}.", piece, subject=ability)
            case h.Became(piece, piece_class):
                text = f"{who} becomes {indefinite(self.rules.pieces[piece_class].name)}."
                return self._event("became", text, piece, subject=piece_class)
            case h.Summoned(piece, piece_class, layout.NOTHING):
                return self._event("summoned", f"{who} enters play, out of sight.", piece, subject=piece_class)
            case h.Summoned(piece, piece_class, place):
                cell = self._cell(place)
                return self._event("summoned", f"{who} appears on {cell}.", piece, subject=piece_class, cell=cell)
            case _:
                assert_never(one)

    def _change(self, change: h.Changed) -> Event | None:
        how, who, stat, amount = change.how, self._who(change.holder), self.rules.stats[change.stat], change.amount
        if how == "refilled" or (how == "paid" and stat.allowance) or (how in ("paid", "gained") and not amount):
            return None
        regains = "regains" if stat.is_ == "pool" else "gains"
        verb = {"paid": "pays", "gained": regains, "lost": "loses", "set": "now has"}[how]
        shortfall = f"but only {amount} could be lost" if how == "lost" else "up to its maximum"
        terms = self.working.explaining(amount, shortfall)
        text = f"{who} {verb} {amount or 'no'} {stat.unit(amount)}"
        if stat.of == "game":
            moved = {"gained": "raised by", "lost": "lowered by"}.get(how, "now")
            name = stat.heading
            text = f"The {name} {'are' if looks_plural(name) else 'is'} {moved} {amount}"
        elif how == "lost" and not amount and self.working.least > 0:
            text, terms = f"{who} cannot lose any {stat.heading}", ()
        text += f" from {self.cause}" * bool(self.cause) + f" ({', '.join(terms)})" * bool(terms)
        return self._event(how, f"{text}.", change.holder, subject=stat.id, amount=amount, terms=terms)

    def _test(self, test: h.Tested) -> Event | None:
        if test.certain:
            return None
        need = f"{test.needed} or {'less' if test.rolls_under else 'more'}"
        text = f"{roll_named(test.name)} {'succeeds' if test.passed else 'fails'}: {test.value}, needing {need}."
        return self._event("roll", text, subject=test.name, amount=test.value)

    def _progress(self, one: h.Progress) -> Event:
        words, endings = self.rules.words, self.rules.endings
        match one:
            case h.TurnBegan(turn, team, piece):
                whose = self._team(team) + (f", with {self._who(piece)}" if piece else "")
                return self._event("turn", f"{capitalised(words.turn[0])} {turn}: {whose}.", piece, amount=turn)
            case h.RoundBegan(number):
                return self._event("round", f"{capitalised(words.round[0])} {number}.", amount=number)
            case h.Ordered():
                order = (self.state.get(layout.ORDER + seat) for seat in range(self.assembly.lowering.teams))
                return self._event("order", f"The order of play is {', then '.join(map(self._team, order))}.")
            case h.PutOut(team, ending):
                text = f"{self._team(team, True)} is out ({endings[ending].name})."
                return self._event("out", text, subject=ending, amount=team)
            case h.Ended(result, ending):
                verdict = self.rules.teams.verdict(result, self.assembly.lowering.teams, words.team)
                return self._event("end", f"{verdict} ({endings[ending].name}).", subject=ending)
            case _:
                assert_never(one)
