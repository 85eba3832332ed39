"""Which of a log's events a story tells, and in what words if the log's will not do."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import groupby

from rulewright.api.english import capitalised, looks_plural, series
from rulewright.api.play import Event, Game
from rulewright.api.rules import Ref, Stat

_DRAWN = re.compile(r".+ goes from (?P<team>.+ \d+)'s (?P<source>.+) to their .+")
_TELLS_WHOSE_TURN = ("turn", "round", "action", "question", "out", "end")


class Sifter:
    def __init__(self, game: Game) -> None:
        self.rules, self.usage = game.rules, game.rulebook.usage

    def sifted(self, events: Sequence[Event]) -> list[Event]:
        played = {event.subject for event in events if event.kind in ("action", "summoned")}
        kept = [one for one in events if self._matters(one) and not (one.kind == "card" and _is_spent(one, played))]
        kept = _with_needed_turns(self._without_workings(_without_idle_losses(kept)))
        if kept and kept[-1].kind == "question" and "in secret" in kept[-1].text:
            kept.pop()  # the next step says who chooses
        return self._with_draws([*map(self._reworded, kept)])

    def _with_draws(self, events: Sequence[Event]) -> list[Event]:
        """Cards that go from a team's face-down pile to another of its own are drawn, as one of its deeds."""
        hidden = {zone.name for zone in self.rules.zones.values() if zone.seen_by == "nobody"}

        def drawer(event: Event) -> object:
            found = _DRAWN.fullmatch(event.text) if event.kind == "card" else None
            return found["team"] if found and found["source"] in hidden else object()

        told = []
        for team, alike in groupby(events, drawer):
            first, *others = alike
            if isinstance(team, str):
                cards = counted_cards([one.text.partition(" goes from ")[0] for one in (first, *others)])
                first = replace(first, kind="drawn", text=f"{capitalised(team)} draws {cards}.")
            told.append(first)
        return told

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
        elif event.kind == "set" and self._is_a_level(stat := self.rules.stats[str(event.subject)]):
            verb = "are" if looks_plural(stat.name) else "is"
            text = f"{text.partition(' now has ')[0]}'s {stat.name} {verb} now {event.amount}."
        if event.terms and all(
            re.fullmatch(r"[-+x\d/%]+( counted)?|but only .*|at \w+ \d+", term) for term in event.terms
        ):
            text = text.replace(f" ({', '.join(event.terms)})", "")  # bare numbers explain nothing
        return replace(event, text=text)

    def _is_a_level(self, stat: Stat) -> bool:
        """Whether one says what someone's is, and not how much they have, as one does of what can be spent."""
        usable = (*self.rules.abilities.values(), *self.rules.ability_types.values())
        is_plain = stat.of != "game" and not stat.plural and stat.is_ != "pool"
        return is_plain and not any(stat.id in one.cost for one in usable)

    def _is_tally(self, event: Event) -> bool:
        stat = self.rules.stats[str(event.subject)]
        return stat.allowance or stat.is_ != "pool"


def counted_cards(names: Sequence[str]) -> str:
    counted = [f"{count} {name} card{'s' * (count > 1)}" for name, count in Counter(names).items()]
    return series(names if len(counted) == len(names) else counted)


def _is_spent(event: Event, played: Container[str | None]) -> bool:
    """That a card leaves the hand when it is played goes without saying."""
    return event.subject in played and " goes from " in event.text


def _without_idle_losses(events: Sequence[Event]) -> list[Event]:
    """Where several lose the same stat in a row, those that have none to lose go unmentioned."""
    told = []
    for (kind, _), alike in groupby(events, lambda event: (event.kind, event.subject)):
        run = list(alike)
        told += [one for one in run if kind != "lost" or len(run) == 1 or " cannot lose any " not in one.text]
    return told


def _with_needed_turns(events: Sequence[Event]) -> list[Event]:
    """A new turn is told only if something happens as it begins."""
    following = [*(event.kind for event in events[1:]), "end"]
    return [
        event
        for event, kind in zip(events, following, strict=False)
        if event.kind != "turn" or not (event.piece or kind in _TELLS_WHOSE_TURN)
    ]
