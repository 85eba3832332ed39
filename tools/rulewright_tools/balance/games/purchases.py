"""Armies that are bought at random, within a budget."""

import random
from collections.abc import Iterator
from dataclasses import replace

from rulewright.api.bots import Trial
from rulewright.api.data import literals
from rulewright.api.play import Placement, loadout_of
from rulewright.api.rules import Loadout, Ref, Rules
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.games.musters import Draw, RandomClasses

TRIES = 12  # to find a piece that the rest of the budget can buy


def price_list(rules: Rules) -> dict[Ref, int]:
    """Of each class, card and ability that has a price."""
    budget = rules.setup.budget
    if budget is None:
        raise LabError("this game has no budget, so it has no prices. Name a stat as `game.setup.budget`.")
    stated = {one.ref: one.stats.get(budget.id, None if one.slot else budget.default) for one in rules.pieces.values()}
    prices = {ref: price for ref, price in stated.items() if isinstance(price, int)}
    if any(name in rules.lists for name in budget.also_counts):
        values = {one.ref: literals.whole(one.values.get(budget.id)) for one in rules.abilities.values()}
        prices |= {ref: price for ref, price in values.items() if price is not None}
    return prices


def paid_for(loadout: Loadout, rules: Rules) -> Iterator[Ref]:
    """What counts toward a piece's price."""
    assert rules.setup.budget is not None
    yield from (Ref("piece", name) for name in (loadout.piece_class, *loadout.cards))
    for key in rules.setup.budget.also_counts:
        yield from (Ref("ability", name) for name in loadout.lists.get(key, ()))


class RandomPurchases(RandomClasses):
    """A piece gets a card for each slot, and buys as many abilities as its class does in one of the game's armies."""

    def __init__(self, trial: Trial, total: int, least_spent: float) -> None:
        """Each team spends from `least_spent` of the total up to all of it."""
        rules, prices = trial.game.rules, price_list(trial.game.rules)
        super().__init__(trial)
        assert rules.setup.budget is not None
        self._total, self._least_spent, self._counted = total, least_spent, rules.setup.budget.also_counts
        slots = {slot for name in self.classes for slot in rules.pieces[name].slots}
        self._cards = {slot: [name for name, one in rules.pieces.items() if one.slot == slot] for slot in sorted(slots)}
        for_sale = [one for one in rules.abilities.values() if one.ref in prices and not one.exclusive]
        self._stock = {
            key: {one.id: one.faction for one in for_sale if rules.lists[key].holds in (None, "", one.kind)}
            for key in self._counted
            if key in rules.lists
        }
        extras = [Ref("piece", name) for names in self._cards.values() for name in names]
        extras += [Ref("ability", name) for stock in self._stock.values() for name in stock]
        self._goods = list(dict.fromkeys([*self.items, *extras]))
        self.items = [ref for ref in self._goods if ref in prices]
        self._places = self._free_places()

    def _free_places(self) -> dict[int, list[str]]:
        """Those of the position, and then those that the game's armies use."""
        position, places = self.trial.position, dict[int, list[str]]()
        for piece in filter(self.is_free, position.pieces):
            places.setdefault(piece.team, []).append(piece.at)
        board, taken = self.trial.game.board_of(position), {piece.at for piece in position.pieces}
        for member in (one for army in self.trial.game.rules.armies.values() for one in army.pieces.values()):
            for team, cells in places.items():
                if (cell := board.deployed(member.cell, team)) and cell not in taken:
                    taken.add(cell)
                    cells.append(cell)
        return places

    def roots(self) -> frozenset[Ref]:
        return super().roots().union(self._goods)

    def _outfitted(self, draw: random.Random) -> Placement:
        build = draw.choice(self.builds[draw.choice(self.classes)])
        piece_class = self.trial.game.rules.pieces[build.piece_class]
        lists = dict(build.lists)
        for key, stock in self._stock.items():
            names = [name for name, own in stock.items() if piece_class.faction in (None, own) or own is None]
            lists[key] = tuple(draw.sample(names, min(len(names), len(lists.get(key, ())) or draw.randrange(2))))
        bought = {name for key in self._stock for name in lists[key]}
        lists = {
            key: held if key in self._stock else tuple(one for one in held if one not in bought)
            for key, held in lists.items()
        }
        cards = tuple(draw.choice(self._cards[slot]) for slot in piece_class.slots if self._cards[slot])
        stats = {key: value for key, value in build.stats.items() if key not in self._counted}
        return replace(build, cards=cards, lists=lists, stats=stats)

    def drawn(self, seed: str) -> Draw:
        draw, game, priced = random.Random(seed), self.trial.game, set(self.items)
        pieces, items = [piece for piece in self.trial.position.pieces if not self.is_free(piece)], []
        for team, cells in self._places.items():
            left = self._total * draw.uniform(self._least_spent, 1)
            left -= sum(game.worth(piece) for piece in pieces if piece.team == team)
            for number, cell in enumerate(cells):
                legal = (
                    one
                    for one in (self._outfitted(draw) for _ in range(TRIES))
                    if not loadout_of(one).fault(game.rules)
                )
                if (piece := next((one for one in legal if game.worth(one) <= left), None)) is None:
                    break
                left -= game.worth(piece)
                pieces.append(replace(piece, name=f"{piece.piece_class}_{team}_{number + 1}", team=team, at=cell))
                items += [(team, ref) for ref in paid_for(loadout_of(piece), game.rules) if ref in priced]
        return Draw(replace(self.trial.position, pieces=tuple(pieces)), items)
