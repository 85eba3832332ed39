"""Finds another past that a team cannot tell from the real one.

Shuffles, secret dice and secret choices are changed at random, and the match is played again. A past in which the team
would have noticed anything different is thrown away, and each failure makes the next try more cautious.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random as Chance
from typing import NamedTuple

from rulewright.machine.core import layout
from rulewright.machine.core.dice import PICKS, Random
from rulewright.machine.model.piles import copy_number, known_to
from rulewright.packs.problems import RulewrightError
from rulewright.play.action import Action
from rulewright.play.explain.card_events import CardMoved, CardShown, Picked, Shuffled
from rulewright.play.explain.guessing import guesses
from rulewright.play.explain.happenings import Used, rolls_in
from rulewright.play.opening import Opening
from rulewright.play.secrets.replay import Replay, Step
from rulewright.play.secrets.starts import guessed
from rulewright.play.secrets.view import Memory
from rulewright.play.setup.dealing import lot_of
from rulewright.play.setup.position import Position

TRIES = 60
BOLD_TRIES = 20  # in which every unseen card is dealt again
MOST_CANDIDATES = 30  # tried in place of one secret choice

Rolls = dict[str, list[int]]


class Past(NamedTuple):
    opening: Opening
    opening_rolls: Rolls
    actions: list[tuple[Action, Rolls]]


class _Noticed(Exception):
    """The team would have seen a difference at this step."""

    def __init__(self, step: int) -> None:
        self.step = step


class Resampler:
    def __init__(self, opening: Opening, memory: Memory, seed: int, stage: Callable[[Position], Opening]) -> None:
        self.opening, self.steps, self.team, self.stage = opening, memory.steps, memory.replay.team, stage
        self.chance, self.assembly = Chance(seed), opening.name_table.assembly
        self.guess = self._guess(memory.replay)
        self.last_seen = dict(self._sightings())
        self.boldness = 1.0
        self.kept = -1
        """Up to this step, secret dice and choices stay as they were."""

    def past(self) -> Past:
        for tried in range(TRIES if self.assembly.rules.has_secrets else 0):
            try:
                return self._try()
            except _Noticed as noticed:
                if tried % 4 == 3:
                    self.kept = max(self.kept, noticed.step - (tried < BOLD_TRIES))
                self.boldness *= 0.85 if tried >= BOLD_TRIES else 1
        rolls = [rolls_in(step.happenings) for step in self.steps]
        taken = [(step.action, rolled) for step, rolled in zip(self.steps, rolls, strict=True) if step.action]
        return Past(self.opening, rolls[0], taken)

    def _guess(self, replay: Replay) -> list[int]:
        """What bots and odds would work from, which must not change either."""
        state = next(guesses(replay.stepper.state, self.assembly, self.team, 1))
        return [state.get(slot) for slot in range(state.get(layout.END))]

    def _sightings(self) -> Iterator[tuple[int, tuple[int, int]]]:
        """Each copy that the team sees, with the step and the place in it."""
        for number, step in enumerate(self.steps):
            for place, one in enumerate(step.happenings):
                if isinstance(one, CardMoved | CardShown | Picked) and one.copy.known_to >> self.team & 1:
                    yield one.copy.number, (number, place)

    def _is_free(self, copy: int, when: tuple[int, int]) -> bool:
        return self.last_seen.get(copy, (-2, 0)) < when and self.chance.random() < self.boldness

    def _try(self) -> Past:
        try:
            opening = self._opening()
        except RulewrightError:
            raise _Noticed(0) from None
        replay = self._matching(0, lambda _, rolls: Replay(opening, self._dice(), rolls, self.team), [None])
        past = Past(opening, rolls_in(replay.last.happenings), [])
        for number in range(1, len(self.steps)):
            replay = self._matching(number, _taker(replay), self._candidates(number, replay))
            assert replay.last.action is not None
            past.actions.append((replay.last.action, rolls_in(replay.last.happenings)))
        if self._guess(replay) != self.guess:
            raise _Noticed(len(self.steps))
        return past

    def _dice(self) -> Random:
        return Random(self.chance.getrandbits(32), self.chance.getrandbits(32))

    def _matching(
        self, number: int, play: Callable[[Action | None, Rolls | None], Replay], actions: Sequence[Action | None]
    ) -> Replay:
        """Plays one step again, with the first of the actions that looks the same."""
        real = self.steps[number]
        for action in actions:
            rolls = self._reshuffled(number)
            try:
                if number > self.kept and (secret := _secret_rolls(real)):
                    fresh = rolls_in(play(action, None).last.happenings)
                    for name, place in secret:
                        rolls[name][place] = fresh[name][place] if place < len(fresh.get(name, ())) else 0
                replay = play(action, rolls)
            except RulewrightError:
                continue
            is_alike = self._needed(replay.last, number) == self._needed(real, number)
            if is_alike and replay.last.observation == real.observation:
                return replay
        raise _Noticed(number)

    def _needed(self, step: Step, number: int) -> list[tuple[str | None, object]]:
        """The secret moves of cards that the team is yet to see, which have to end up in the same places."""
        moves = (one for one in step.happenings if isinstance(one, CardMoved))
        unseen = (one for one in moves if not one.copy.known_to >> self.team & 1)
        return [(one.copy.card, one.target) for one in unseen if self.last_seen.get(one.copy.number, (0,))[0] > number]

    def _candidates(self, number: int, replay: Replay) -> list[Action | None]:
        """The actions to try for a step. A sealed answer that has since been revealed stays, if it still can."""
        real, shown = self.steps[number].action, self.steps[number].observation.action
        if shown == real:
            return [real]
        alike: list[Action | None] = [one for one in replay.legal_actions() if shown is None or _extends(one, shown)]
        self.chance.shuffle(alike)
        later = (one for step in self.steps[number:] for one in step.happenings)
        stays = number <= self.kept or (shown is None and any(isinstance(one, Used) for one in later))
        return [real, *alike[:MOST_CANDIDATES]] if stays else [*alike[:MOST_CANDIDATES], real]

    def _reshuffled(self, number: int) -> Rolls:
        """The step's rolls, with the cards that the team never sees again changing places in each shuffle."""
        happenings, picks = self.steps[number].happenings, list[int]()
        rolls, shuffled_until = rolls_in(happenings), 0
        for place, one in enumerate(happenings):
            if isinstance(one, Shuffled):
                shuffled_until = place + 1 + one.size
                picked = [pick for pick in happenings[place + 1 : shuffled_until] if isinstance(pick, Picked)]
                order = _order([pick.value for pick in picked])
                free = [at for at, pick in enumerate(picked) if self._is_free(pick.copy.number, (number, place))]
                for at, source in zip(free, self.chance.sample([order[at] for at in free], len(free)), strict=True):
                    order[at] = source
                picks += _picks(order)
            elif isinstance(one, Picked) and place >= shuffled_until:
                picks.append(one.value)
        return rolls | ({PICKS: picks} if picks else {})

    def _opening(self) -> Opening:
        position = self.opening.position
        changed = self._restacked(guessed(self.opening, self.team, self._dice(), False) if self.kept < 0 else position)
        return self.opening if changed == position else self.stage(changed)

    def _restacked(self, position: Position) -> Position:
        stacks = {team: {zone: list(cards) for zone, cards in own.items()} for team, own in position.zones.items()}
        lots: dict[int, list[tuple[list[str], int]]] = {}
        for team, own in stacks.items():
            for zone, cards in own.items():
                start = self.opening.state.get(self.assembly.lowering.zones[zone][team].slot)
                for place in range(len(cards)):
                    card = self.opening.state.get(start + place)
                    if not known_to(card) >> self.team & 1 and self._is_free(copy_number(card), (-1, 0)):
                        lots.setdefault(lot_of(zone, team, position, self.assembly), []).append((cards, place))
        for places in lots.values():
            dealt = self.chance.sample([cards[place] for cards, place in places], len(places))
            for (cards, place), name in zip(places, dealt, strict=True):
                cards[place] = name
        return position if not lots else replace(position, zones=stacks)


def _taker(replay: Replay) -> Callable[[Action | None, Rolls | None], Replay]:
    def take(action: Action | None, rolls: Rolls | None) -> Replay:
        assert action is not None
        return replay.then(action, rolls)

    return take


def _extends(action: Action, shown: Action) -> bool:
    return (action.piece, action.do) == (shown.piece, shown.do) and shown.choices.items() <= action.choices.items()


def _secret_rolls(step: Step) -> list[tuple[str, int]]:
    """Each by its name, and its place among the step's rolls of that name."""
    counts, unnoticed, found = Counter[str](), set(step.unnoticed), []
    for place, one in enumerate(step.happenings):
        for name in rolls_in([one]):
            found += [(name, counts[name])] * (place in unnoticed and name != PICKS)
            counts[name] += 1
    return found


def _order(picks: list[int]) -> list[int]:
    """Where each card of a shuffled pile came from."""
    order = list(range(len(picks)))
    for place, pick in enumerate(picks):
        order[place], order[place + pick] = order[place + pick], order[place]
    return order


def _picks(order: list[int]) -> list[int]:
    """The reverse of `_order`."""
    pile, picks = list(range(len(order))), []
    for place, source in enumerate(order):
        found = pile.index(source, place)
        pile[place], pile[found] = source, pile[place]
        picks.append(found - place)
    return picks
