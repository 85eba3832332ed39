"""Sources of rolls: seeded, scripted by a scenario or a saved game, and exhaustive for exact odds."""

from functools import cache
from hashlib import blake2b
from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.errors import RollError
from rulewright.machine.core.scoring import Die, Scoring

WORD: Final[i64] = 4_294_967_295
PICKS: Final = "(shuffle)"  # stands among the names of rolls, for cards that are taken by chance
_HASHER: Final = blake2b(digest_size=8)  # copying one is quicker than making one


class Random:
    """A hash of a counter. No product passes 63 bits, so compiled and plain builds draw the same numbers."""

    def __init__(self, key: i64, salt: i64, counter: i64 = 0) -> None:
        self.key = key & WORD
        self.salt = salt & WORD
        self.counter = counter
        self.seed: object = None  # what the key and the salt are yet to be made from: a tuple, or its one number

    def _hash_seed(self) -> None:
        hasher = _HASHER.copy()
        hasher.update((repr(self.seed) if isinstance(self.seed, tuple) else f"({self.seed!r},)").encode())
        digest = hasher.digest()
        self.key, self.salt, self.seed = _word_at(digest, 0), _word_at(digest, 4), None

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1, for a limit under 2**31."""
        if self.seed is not None:
            self._hash_seed()
        counter = (self.counter + 0x61C88647) & WORD
        self.counter = counter
        bits = counter ^ self.key
        bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & WORD
        bits = (((bits ^ (bits >> 15)) ^ self.salt) * 0x735A2D97) & WORD
        bits = ((bits ^ (bits >> 15)) * 0x2C1B3C6D) & WORD
        return ((bits ^ (bits >> 16)) * limit) >> 32

    def restart(self, seed: int) -> None:
        """Become `random_for(seed)`."""
        self.counter, self.seed = 0, seed

    def seek(self, stretch: i64) -> None:
        """Go to the start of one of many stretches, each of 4,096 numbers."""
        self.counter = ((stretch << 12 & WORD) * 0x61C88647) & WORD

    def copy(self) -> "Random":
        other = Random(self.key, self.salt, self.counter)
        other.seed = self.seed
        return other


def _word_at(digest: bytes, start: i64) -> i64:
    word: i64 = 0
    for place in range(start, start + 4):
        word = word << 8 | digest[place]
    return word


def random_for(*seed: object) -> Random:
    """A stream of numbers for a seed. Seeds that are near each other give unrelated streams. The seed is hashed at the
    first draw, so a game without dice does not pay for that."""
    random = Random(0, 0)
    random.seed = seed[0] if len(seed) == 1 and isinstance(seed[0], int) else seed
    return random


@cache
def ways_to_total(spread: int, dice: int) -> list[int]:
    """In how many ways some like dice make each total, from their lowest to `spread` above it."""
    ways, faces = [1], spread // dice + 1
    for _ in range(dice):
        ways = [sum(ways[max(0, total - faces + 1) : total + 1]) for total in range(len(ways) + faces - 1)]
    return ways


def ways_up_to(low: int, high: int, dice: int, cut: int) -> int:
    """In how many ways the total is at most `cut`, which is from `low` - 1 to `high`."""
    return cut - low + 1 if dice == 1 else sum(ways_to_total(high - low, dice)[: cut - low + 1])


class Dice:
    """A roll is the total of one or more like dice, and runs from `low` to `high`."""

    def __init__(self, random: Random) -> None:
        self.random: Final = random

    def copy(self) -> "Dice":
        """Plain dice that go on from the same point."""
        return Dice(self.random.copy())

    def roll(self, name: str, low: i64, high: i64, dice: i64) -> i64:
        if dice == 1:
            return low + self.random.below(high - low + 1)
        total = low
        for _die in range(dice):
            total += self.random.below((high - low) // dice + 1)
        return total

    def roll_against(self, name: str, low: i64, high: i64, dice: i64, cut: i64) -> i64:
        """A roll of which all that matters is whether it is at most `cut`."""
        return self.roll(name, low, high, dice)

    def face(self, name: str, die: Die) -> i64:
        """The place, from 0, of the face that one die of a pool shows."""
        return self.random.below(len(die.numbers))

    def pick(self, cards: i64) -> i64:
        """The place, from 0, of one of so many cards."""
        return self.random.below(cards)

    def foresee(self, scoring: Scoring, dice: i64) -> int | None:
        """What a whole pool comes to, from dice that look ahead and need no faces. None to roll it die by die."""
        return None


class ScriptedDice(Dice):
    """Gives the rolls that it was handed, by name and in order."""

    def __init__(self, random: Random, rolls: dict[str, list[int | str]]) -> None:
        super().__init__(random)
        self.rolls: Final = {name: values[::-1] for name, values in rolls.items()}

    def roll(self, name: str, low: i64, high: i64, dice: i64) -> i64:
        values = self.rolls.get(name)
        if not values:
            if low == high:
                return low
            raise RollError(f"the roll '{name}' ({low} to {high}) is needed, and no value is left for it")
        value = values.pop()
        if isinstance(value, str) or not int(low) <= value <= int(high):
            raise RollError(f"the roll '{name}' is {value}, outside its die ({low} to {high})")
        return value

    def roll_against(self, name: str, low: i64, high: i64, dice: i64, cut: i64) -> i64:
        if (cut < low or cut >= high) and not self.rolls.get(name):
            return low
        return self.roll(name, low, high, dice)

    def pick(self, cards: i64) -> i64:
        values = self.rolls.get(PICKS)
        return self.roll(PICKS, 0, cards - 1, 1) if values else self.random.below(cards)

    def face(self, name: str, die: Die) -> i64:
        values = self.rolls.get(name)
        if not values:
            raise RollError(
                f"the roll '{name}' takes a value for each die and each time it is rolled, and none is left"
            )
        value = values.pop()
        number = (
            die.symbols.get("+".join(sorted(value.replace(" ", "").split("+")))) if isinstance(value, str) else value
        )
        if number is None or number not in die.numbers:
            faces = ", ".join(die.symbols) if len(die.symbols) > 1 else f"{min(die.numbers)} to {max(die.numbers)}"
            raise RollError(f"a die of the roll '{name}' is {value}, which is none of its faces ({faces})")
        return die.numbers.index(number)


class TooManyWays(Exception):
    """The dice can fall in more ways than are worth counting."""


class EveryRoll(Dice):
    """Walks through every way that the dice can fall, one for each replay of an action."""

    def __init__(self) -> None:
        super().__init__(Random(0, 0))
        self.branches: Final[list[int]] = []
        self.widths: Final[list[int]] = []
        self.depth = 0
        self.ways = 1  # this replay's chance is ways / out_of
        self.out_of = 1

    def _branch(self, width: int) -> int:
        if self.depth == len(self.branches):
            self.branches.append(0)
            self.widths.append(width)
        self.depth += 1
        return self.branches[self.depth - 1]

    def roll(self, name: str, low: i64, high: i64, dice: i64) -> i64:
        value = low + self._branch(high - low + 1)
        self.out_of *= ways_up_to(low, high, dice, high)
        self.ways *= 1 if dice == 1 else ways_to_total(high - low, dice)[value - low]
        return value

    def foresee(self, scoring: Scoring, dice: i64) -> int | None:
        outcomes = scoring.outcomes(dice)
        if outcomes is None:
            raise TooManyWays
        index = self._branch(len(outcomes.results))
        self.out_of *= outcomes.every
        self.ways *= outcomes.ways[index]
        return outcomes.results[index]

    def roll_against(self, name: str, low: i64, high: i64, dice: i64, cut: i64) -> i64:
        if cut < low or cut >= high:
            return low
        under, every = ways_up_to(low, high, dice, cut), ways_up_to(low, high, dice, high)
        above = self._branch(2)
        self.out_of *= every
        self.ways *= every - under if above else under
        return high if above else low

    def advance(self) -> bool:
        """Turn to the next way; false when all have been seen."""
        self.depth, self.ways, self.out_of = 0, 1, 1
        while self.branches and self.branches[-1] + 1 == self.widths[-1]:
            self.branches.pop()
            self.widths.pop()
        if self.branches:
            self.branches[-1] += 1
        return bool(self.branches)
