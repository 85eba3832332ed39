"""The selectors, amounts and steps of cards."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.masks import IN_WORD, WORD_SHIFT, lowest
from rulewright.machine.core import notes
from rulewright.machine.core.ints import append, vec
from rulewright.machine.core.layout import DECIDER, NOTHING, ONE, SELF, TEAM, YOU, ZERO
from rulewright.machine.core.state import Amount, Condition, ScratchState, State, Step, friends_of
from rulewright.machine.model.piles import FACE, IDENTITY, Pile, Piles, known_to
from rulewright.machine.nodes.amounts import Added
from rulewright.machine.nodes.order import next_in_order
from rulewright.machine.nodes.selectors import Filter, Selector

# How a register leads to a team
TEAM_IN: Final[i64] = 0
TEAM_OF_PIECE: Final[i64] = 1
NEXT_ENEMY: Final[i64] = 2


class PileOf:
    """A zone's pile for one team. `piles` has an entry for each team's number."""

    def __init__(self, piles: list[Pile], register: i64, how: i64) -> None:
        self.piles: Final = vec[Pile](piles)
        self.register: Final = register
        self.how: Final = how

    def team(self, state: State) -> i64:
        held = state.registers[self.register]
        if self.how == TEAM_IN:
            return held
        if self.how == TEAM_OF_PIECE:
            return state.get(held + TEAM)
        return next_in_order(state, len(self.piles) - 1, held, 1, friends_of(state, held))

    def pile(self, state: State) -> Pile:
        return self.piles[self.team(state)]


class Copies(Selector):
    """Each card of a pile, or of its `top` few, top first."""

    def __init__(self, place: PileOf, top: Amount | None, test: Filter | None) -> None:
        super().__init__(test)
        self.place: Final = place
        self.top: Final = top

    def size(self, state: State) -> i64:
        size, top = self.place.pile(state).size(state), self.top
        return size if top is None else max(0, min(size, top.value(state)))

    def pick(self, state: State, index: i64) -> i64:
        return self.kept(state, state.get(state.data[self.place.pile(state).slot] + index) & FACE)

    def count(self, state: State, enough: i64) -> i64:
        if self.test is None:
            return self.size(state)
        start, found = state.data[self.place.pile(state).slot], ZERO
        for slot in range(start, start + self.size(state)):
            if self.test.passes(state, state.data[slot] & FACE):
                found += 1
                if found >= enough:
                    break
        return found

    def slots(self, state: State) -> vec[i64]:
        start, size = state.data[self.place.pile(state).slot], self.size(state)
        found = vec[i64](capacity=size)
        for index in range(size):
            if self.pick(state, index) != NOTHING:
                found = append(found, start + index)
        return found


class Faces(Selector):
    """The different cards among some copies, for a choice. Unless it `searches`, only those that the team knows."""

    def __init__(self, copies: Copies, faces: i64, chooser: i64, searches: bool, test: Filter | None) -> None:
        super().__init__(test)
        self.copies: Final = copies
        self.faces: Final = faces
        self.chooser: Final = chooser
        self.searches: Final = searches

    def size(self, state: State) -> i64:
        return min(self.faces, self.copies.size(state))

    def most(self, state: State) -> i64:
        place = self.copies.place
        return min(self.faces, place.pile(state).size(state)) if place.register in (YOU, SELF) else self.faces

    def pick(self, state: State, index: i64) -> i64:
        """They are numbered from the lowest, since the pile's own order may be a secret."""
        for word in range((self.faces + IN_WORD) >> WORD_SHIFT):
            faces = self._found(state, word)
            while faces:
                if not index:
                    return self.kept(state, (word << WORD_SHIFT) + lowest(faces))
                faces &= faces - 1
                index -= 1
        return NOTHING

    def _found(self, state: State, word: i64) -> i64:
        """A bit for each, of those in one word."""
        data, team, faces = state.data, state.registers[self.chooser], ZERO
        start = data[self.copies.place.pile(state).slot]
        for slot in range(start, start + self.copies.size(state)):
            face = data[slot] & FACE
            if face >> WORD_SHIFT == word and (self.searches or known_to(data[slot]) >> team & 1):
                faces |= ONE << (face & IN_WORD)
        return faces

    def has(self, state: State, value: i64) -> bool:
        is_found = self._found(state, value >> WORD_SHIFT) >> (value & IN_WORD) & 1 != 0
        return is_found and self.kept(state, value) != NOTHING


class Among(Filter):
    """`wanted` has 1 for each card that passes."""

    def __init__(self, wanted: list[int]) -> None:
        self.wanted: Final = vec[i64](wanted)

    def passes(self, state: State, value: i64) -> bool:
        return value != NOTHING and self.wanted[value] != 0


class Holds(Condition):
    def __init__(self, place: PileOf, face: i64) -> None:
        self.place: Final = place
        self.face: Final = face

    def holds(self, state: State) -> bool:
        return self.place.pile(state).find(state, self.face) != 0


class SumOf(Added):
    def __init__(self, copies: Selector, numbers: list[int]) -> None:
        super().__init__(copies)
        self.numbers: Final = vec[i64](numbers)

    def term(self, state: State, member: i64) -> i64:
        return self.numbers[member]


def _real(state: State) -> State:
    """Cards are always taken one at a time, even in a step that happens all at once."""
    while state.is_scratch:
        assert isinstance(state, ScratchState)
        state.part()
        state = state.real
    return state


class Shuffle(Step):
    def __init__(self, piles: Piles, place: PileOf) -> None:
        self.piles: Final = piles
        self.place: Final = place

    def run(self, state: State) -> i64:
        self.piles.shuffle(_real(state), self.place.pile(state))
        return 0


class Draw(Step):
    """Runs `then` with each card in `result`, and `otherwise` for each that the pile lacks."""

    def __init__(
        self,
        piles: Piles,
        count: Amount,
        source: PileOf,
        target: PileOf,
        at_random: bool,
        result: i64,
        then: Step,
        otherwise: Step,
    ) -> None:
        self.piles: Final = piles
        self.count: Final = count
        self.source: Final = source
        self.target: Final = target
        self.at_random: Final = at_random
        self.result: Final = result
        self.then: Final = then
        self.otherwise: Final = otherwise

    def run(self, state: State) -> i64:
        real, source, target = _real(state), self.source.pile(state), self.target.pile(state)
        for _card in range(self.count.value(state)):
            state.spend(1)
            outcome: i64 = 0
            if not self.piles.restock(real, source):
                if real.watched:
                    real.note(notes.RAN_OUT, source.index, 0, 0, "")
                outcome = self.otherwise.run(state)
            elif self._take(real, source, target):
                outcome = self.then.run(state)
            if outcome:
                return outcome
        return 0

    def _take(self, state: State, source: Pile, target: Pile) -> bool:
        slot = state.data[source.slot]
        if self.at_random:
            pick = state.dice.pick(source.size(state))
            slot += pick
            if state.watched:
                state.note(notes.PICKED, pick, state.data[slot], 0, "")
        state.registers[self.result] = state.data[slot] & FACE
        if self.at_random:
            return self.piles.move_picked(state, slot, source, target, False, 0, 0)
        return self.piles.move(state, slot, source, target, False, 0)


class PutOne(Step):
    """Moves a copy of the card that an amount gives, if the pile still has one."""

    def __init__(self, piles: Piles, face: Amount, source: PileOf, target: PileOf, to_bottom: bool, shown: i64) -> None:
        self.piles: Final = piles
        self.face: Final = face
        self.source: Final = source
        self.target: Final = target
        self.to_bottom: Final = to_bottom
        self.shown: Final = shown

    def run(self, state: State) -> i64:
        real, source = _real(state), self.source.pile(state)
        slot = _known_copy(real, source, self.face.value(state))
        if slot:
            picker = known_to(real.data[slot]) & ONE << real.data[DECIDER] if not source.viewers else ZERO
            self.piles.move_picked(real, slot, source, self.target.pile(state), self.to_bottom, self.shown, picker)
        return 0


def _known_copy(state: State, pile: Pile, face: i64) -> i64:
    """The slot of a copy that the deciding team knows, or else of any copy, or 0."""
    data = state.data
    for slot in range(data[pile.slot], data[pile.slot + 1]):
        if data[slot] & FACE == face and known_to(data[slot]) >> data[DECIDER] & 1:
            return slot
    return pile.find(state, face)


class PutAll(Step):
    """The cards keep their order."""

    def __init__(self, piles: Piles, copies: Copies, target: PileOf, to_bottom: bool, shown: i64) -> None:
        self.piles: Final = piles
        self.copies: Final = copies
        self.shown: Final = shown
        self.target: Final = target
        self.to_bottom: Final = to_bottom

    def run(self, state: State) -> i64:
        real, source, target = _real(state), self.copies.place.pile(state), self.target.pile(state)
        cards = self.copies.slots(real)
        for index in range(len(cards)):
            cards[index] = real.get(cards[index]) & IDENTITY
        state.spend(len(cards))
        for index in range(len(cards)):
            card, slot = cards[index if self.to_bottom else len(cards) - 1 - index], real.data[source.slot]
            while real.data[slot] & IDENTITY != card:
                slot += 1
            if self.copies.test is None:
                self.piles.move(real, slot, source, target, self.to_bottom, self.shown)
            else:
                self.piles.move_picked(real, slot, source, target, self.to_bottom, self.shown, 0)
        return 0


class Show(Step):
    """Shows cards to the team in `viewer`, or with NOTHING to all. With `face`, only one copy of that card."""

    def __init__(self, piles: Piles, copies: Copies, face: Amount | None, viewer: i64) -> None:
        self.piles: Final = piles
        self.copies: Final = copies
        self.face: Final = face
        self.viewer: Final = viewer

    def run(self, state: State) -> i64:
        real, pile, face = _real(state), self.copies.place.pile(state), self.face
        teams = self.piles.everyone if self.viewer == NOTHING else ONE << state.registers[self.viewer]
        slots = self.copies.slots(real) if face is None else vec[i64]([_known_copy(real, pile, face.value(state))])
        for slot in slots:
            if slot:
                self.piles.show(real, slot, pile, teams)
        return 0


class Create(Step):
    def __init__(self, piles: Piles, face: Amount, target: PileOf, to_bottom: bool) -> None:
        self.piles: Final = piles
        self.face: Final = face
        self.target: Final = target
        self.to_bottom: Final = to_bottom

    def run(self, state: State) -> i64:
        face = self.face.value(state)
        if face != NOTHING:
            self.piles.create(_real(state), face, self.target.pile(state), self.to_bottom)
        return 0


class ByCard(Step):
    """Runs the step for the card in a register, if it has one."""

    def __init__(self, register: i64, steps: list[Step | None]) -> None:
        self.register: Final = register
        self.steps: Final = vec[Step | None](steps)

    def run(self, state: State) -> i64:
        face = state.registers[self.register]
        step = None if face == NOTHING else self.steps[face]
        return ZERO if step is None else step.run(state)
