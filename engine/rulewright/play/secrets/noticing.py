"""The audience of each thing that happens."""

from collections.abc import Iterator, Set

from rulewright.language.core.selecting import Selector
from rulewright.language.words.cards.selecting import Cards
from rulewright.machine.core import layout
from rulewright.machine.core.state import State, friends_of
from rulewright.play.action import Action, Choice
from rulewright.play.explain import card_events
from rulewright.play.explain import happenings as h
from rulewright.play.explain.events import Event
from rulewright.play.explain.guessing import sees_stat
from rulewright.play.explain.spoken_names import spoken_name
from rulewright.play.name_table import NameTable


class Witness:
    """One team, watching one action. `state` is the state after it; `before` and `after` are the unseen pieces."""

    def __init__(self, team: int, state: State, name_table: NameTable, before: Set[int], after: Set[int]) -> None:
        self.team, self.state, self.name_table, self.before, self.after = team, state, name_table, before, after
        self.assembly, self.rules = name_table.assembly, name_table.assembly.rules

    def sift(self, happenings: list[h.Happening]) -> tuple[list[h.Happening], list[int]]:
        """What it notices, and the places of the rest. Dice that lead straight to a secret are secret too."""
        if not self.rules.has_secrets:
            return happenings, []
        seen = [self.noticed(one) for one in happenings]
        is_secret, used = False, None
        for place, one in reversed(list(enumerate(happenings))):
            used = one if isinstance(one, h.Used) else used
            if isinstance(one, h.Chose) and used and not self._sees_chosen(one, used):
                seen[place] = one._replace(value=layout.NOTHING)
            if not isinstance(one, h.Rolled | h.OfPool | h.Term):
                is_secret = isinstance(one, h.Changed | h.Reported) and seen[place] is None
            elif is_secret:
                seen[place] = None
        return [one for one in seen if one is not None], [place for place, one in enumerate(seen) if one is None]

    def noticed(self, one: h.Happening) -> h.Happening | None:
        """As much of it as the team learns."""
        match one:
            case card_events.CardMoved(copy) | card_events.CardShown(copy) if not copy.known_to >> self.team & 1:
                return one._replace(copy=copy._replace(card=None))
            case card_events.Picked():
                return None
            case h.Term() if self.rules.hides_position:  # a sum's terms may be secret, where its total is not
                return None
            case h.Changed(holder=holder, stat=stat):
                return one if sees_stat(self.state, self.assembly, self.team, holder, stat) else None
            case h.Reported(report, numbers) if "holder" in report.roles:
                holder = numbers[report.roles.index("holder")]
                if report.stat and not sees_stat(self.state, self.assembly, self.team, holder, report.stat):
                    return None
                if holder in self.after:
                    told = zip(report.roles, numbers, strict=True)
                    return one._replace(numbers=tuple(layout.NOTHING if role == "cell" else n for role, n in told))
            case h.Moved(piece) if piece in self.before or piece in self.after:
                return None
            case h.Summoned(piece) if piece in self.after:
                return one._replace(cell=layout.NOTHING)
        return one

    def sightings(self, step: int, happenings: list[h.Happening]) -> Iterator[Event]:
        new = {one.piece for one in happenings if isinstance(one, h.Summoned)}
        for piece in sorted((self.before ^ self.after) - new):
            name = self.name_table.names[piece]
            if piece in self.after:
                yield Event("unseen", f"{spoken_name(name)} is out of sight.", step, name)
            elif self.state.get(piece + layout.PRESENT):
                cell = self.assembly.board.cells[self.state.get(piece + layout.AT)].name
                yield Event("seen", f"{spoken_name(name)} comes into sight on {cell}.", step, name, cell=cell)

    def part_of(self, action: Action, actor: int) -> Action:
        """Another team's action, without the choices that this one does not see."""
        choose = self.rules.abilities[action.do].choose
        shown = {key: value for key, value in action.choices.items() if self._sees(choose[key], value, action, actor)}
        return Action(action.piece, action.do, shown)

    def _sees_chosen(self, chose: h.Chose, used: h.Used) -> bool:
        choice = list(self.rules.abilities[used.ability].choose.values())[chose.level]
        value, piece = self.name_table.value(choice, chose.value), self.name_table.names.get(used.piece)
        return used.team == self.team or self._sees(choice, value, Action(piece, used.ability), used.team)

    def _sees(self, choice: Selector, value: Choice, action: Action, actor: int) -> bool:
        if choice.secret:
            return False
        if isinstance(choice, Cards):
            seen_by, owner = self.rules.zones[choice.pile.zone.id].seen_by, choice.pile.owner
            is_allys = friends_of(self.state, self.team) >> actor & 1 and owner and owner.variable is choice.you
            return seen_by == "everyone" or (seen_by == "allies" and bool(is_allys and owner and not owner.is_enemy))
        if choice.type in ("cell", "area") and (self.before or self.after):
            there = self.state.get(layout.CELLS + self.assembly.board.index[str(value).lower()])
            return not {self.name_table.records.get(action.piece or ""), there} & {*self.before, *self.after}
        return True
