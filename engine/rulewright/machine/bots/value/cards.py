"""Values the cards in each pile."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.value.terms import Part, Terms
from rulewright.machine.core.state import State
from rulewright.machine.model.piles import FACE, Piles

LARGEST_SIZE: Final[i64] = 63


class Cards(Part):
    """Each pile has a term for each size, then one for each card."""

    def __init__(self, terms: Terms, block: i64, piles: Piles, faces: i64) -> None:
        super().__init__(terms, block)
        self.first_slot: Final = piles.all[0].slot
        self.piles: Final[i64] = len(piles.all) - 1  # the last is for cards that have left the game
        self.faces: Final = faces

    def worth(self, state: State) -> i64:
        data, terms, term = state.data, self.terms, self.block
        total: i64 = 0
        for slot in range(self.first_slot, self.first_slot + self.piles):
            start, end = data[slot], data[slot + 1]
            total += terms.worth(term + min(end - start, LARGEST_SIZE))
            term += LARGEST_SIZE + 1
            for place in range(start, end):
                total += terms.worth(term + (data[place] & FACE))
            term += self.faces
            self.visits += end - start
        return total
