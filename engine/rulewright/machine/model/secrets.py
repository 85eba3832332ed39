"""What each team may see of a state, and a state with all the rest dealt again."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Random
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CELLS, END, EVERYTHING, LOADOUT, NOTHING, ONE, PRESENT, TEAM, ZERO
from rulewright.machine.core.state import Condition, State, friends_of
from rulewright.machine.model.piles import BELOW_LOT, COPY_SHIFT, FACE, KNOWN_SHIFT, LOT_SHIFT, Piles, known_to
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World


class SecretStat:
    """`viewers` has, for each team's number, a bit for each team that sees that team's values of it."""

    def __init__(self, stat: Stat, of_team: bool, viewers: list[int], default: i64, low: i64, high: i64) -> None:
        """Others guess from `low` to `high`; or, if `high` is NOTHING, that it is still as it started."""
        self.stat: Final = stat
        self.of_team: Final = of_team
        self.viewers: Final = vec[i64](viewers)
        self.default: Final = default
        self.low: Final = low
        self.high: Final = high

    def is_seen(self, state: State, record: i64, team: i64) -> bool:
        return self.viewers[state.get(record + TEAM)] >> team & 1 != 0


class Fog:
    """`seen_if` finds the piece in `register`, and the team that looks in the next."""

    def __init__(self, register: i64, seen_if: Condition) -> None:
        self.register: Final = register
        self.seen_if: Final = seen_if

    def shows(self, state: State, piece: i64, team: i64) -> bool:
        if not state.get(piece + PRESENT) or friends_of(state, team) >> state.get(piece + TEAM) & 1:
            return True
        state.registers[self.register] = piece
        state.registers[self.register + 1] = team
        return self.seen_if.holds(state)


class Secrets:
    def __init__(self, world: World, piles: Piles | None, stats: list[SecretStat], fog: Fog | None) -> None:
        self.world: Final = world
        self.piles: Final = piles
        self.stats: Final = vec[SecretStat](stats)
        self.fog: Final = fog

    def resample(self, state: State, team: i64, random: Random) -> None:
        """Replace all that the team cannot see. The result depends only on what it knows, and on `random`."""
        piles, fog = self.piles, self.fog
        if piles is not None:
            _deal(state, piles, team, random)
        unseen = self.unseen_pieces(state, team)
        for secret in self.stats:
            self._guess(state, secret, team, random)
        if fog is not None:
            self._scatter(state, fog, unseen, team, random)
        state.touched, state.last_search = EVERYTHING, None

    def shows_stat(self, state: State, record: i64, stat: Stat, team: i64) -> bool:
        for secret in self.stats:
            if secret.stat is stat:
                return secret.is_seen(state, record, team)
        return True

    def _pieces(self, state: State) -> list[int]:
        world = self.world
        records = range(int(world.team_record(world.teams + 1)), int(state.data[END]), int(world.stride))
        return [record for record in records if state.get(record + LOADOUT) != NOTHING]

    def unseen_pieces(self, state: State, team: i64) -> list[int]:
        fog = self.fog
        return [] if fog is None else [piece for piece in self._pieces(state) if not fog.shows(state, piece, team)]

    def _guess(self, state: State, secret: SecretStat, team: i64, random: Random) -> None:
        world, slot = self.world, secret.stat.slot
        teams = [int(world.team_record(owner)) for owner in range(1, int(world.teams) + 1)]
        for record in teams if secret.of_team else self._pieces(state):
            if secret.is_seen(state, record, team):
                continue
            value = secret.default
            if secret.stat.is_pool:
                value = state.get(record + slot + 1)
            elif secret.high != NOTHING:
                value = secret.low + random.below(secret.high - secret.low + 1)
            elif not secret.of_team:
                value = world.loadout(state, record).starting_value(slot)
            state.data[record + slot] = value

    def _scatter(self, state: State, fog: Fog, unseen: list[int], team: i64, random: Random) -> None:
        """Each goes to an empty cell on which it stays unseen, if there is one."""
        world, data = self.world, state.data
        for piece in unseen:
            world.mark(state, piece, 0)
            data[piece + AT] = 0
        for piece in unseen:
            cells = [cell for cell in range(int(world.size)) if not data[CELLS + cell]]
            for tried in range(len(cells)):
                pick = tried + int(random.below(len(cells) - tried))
                cell, is_last = cells[pick], tried == len(cells) - 1
                cells[pick] = cells[tried]
                if is_last or world.can_stand(state, piece, cell):
                    data[piece + AT] = cell
                    world.mark(state, piece, piece)
                    if is_last or not fog.shows(state, piece, team):
                        break
                    world.mark(state, piece, 0)


def _deal(state: State, piles: Piles, team: i64, random: Random) -> None:
    """Shuffle the unknown cards of each lot among their places."""
    data = state.data
    slots: list[int] = []
    for pile in piles.all:
        start, end = data[pile.slot], data[pile.slot + 1]
        for slot in range(start, end):
            data[slot] &= ~(FACE << COPY_SHIFT)
        if pile.viewers and not pile.viewers >> team & 1:  # its holder may keep it in any order
            held = sorted([(_as_seen(data[slot], team), int(data[slot])) for slot in range(start, end)])
            for index in range(len(held)):
                data[start + index] = held[index][1]
        for slot in range(start, end):
            if not known_to(data[slot]) >> team & 1:
                slots.append(int(data[slot] >> LOT_SHIFT << LOT_SHIFT | slot))
    slots.sort()
    faces = sorted([int(place & ~BELOW_LOT | data[place & BELOW_LOT] & FACE) for place in slots])
    stop = 0
    for index in range(len(slots)):
        while stop < len(slots) and slots[stop] >> LOT_SHIFT <= slots[index] >> LOT_SHIFT:
            stop += 1
        pick = index + int(random.below(stop - index))
        slot = slots[index] & BELOW_LOT
        data[slot] = data[slot] & ~FACE | faces[pick] & FACE
        faces[pick] = faces[index]


def _as_seen(card: i64, team: i64) -> int:
    return int(card & ~(ZERO if card & ONE << KNOWN_SHIFT + team else FACE))
