"""Translates between an action's names and the machine's numbers."""

from collections.abc import Sequence

from rulewright.language.core.families import Selector
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.decisions.action_cache import ActionCache
from rulewright.packs import literals
from rulewright.packs.problems import quoted, suggest
from rulewright.play.action import Action, Choice, IllegalAction, MalformedAction

_ABSENT = -2  # an ability that this game's pieces can never have
_MOST_SHARED = 400  # names in a table that is kept for the next match


class NameTable:
    """The names of a match's pieces. It never changes, so clones share it; a summoning makes a new one."""

    def __init__(self, assembly: Assembly, names: dict[int, str], end: int) -> None:
        self.assembly, self.names, self.end = assembly, names, end
        self.records = {name: record for record, name in names.items()}
        self.action_cache = ActionCache(assembly.program, end, self._listed)
        self._last_grown: NameTable | None = None

    def grown(self, state: State) -> "NameTable":
        """With a name for each piece that has been summoned since."""
        world, end = self.assembly.program.world, state.get(layout.END)
        if end == self.end:
            return self
        names, taken = dict(self.names), set(self.records)
        for record in range(self.end, end, world.stride):
            if state.get(record + layout.LOADOUT) != layout.NOTHING:
                stem = self.assembly.ids["piece"][world.loadout(state, record).class_index]
                number = 1
                while f"{stem}_{number}" in taken:
                    number += 1
                names[record] = f"{stem}_{number}"
                taken.add(names[record])
        grown = (
            self._last_grown
        )  # matches that summon the same classes in turn share their tables, and so their actions
        if grown is None or grown.end != end or grown.names != names:
            grown = NameTable(self.assembly, names, end)
            self._last_grown = grown if len(names) <= _MOST_SHARED else None
        return grown

    def value(self, choice: Selector, number: int) -> Choice:
        if number == layout.NOTHING:
            return None
        if choice.type == "piece":
            return self.names[number]
        if choice.type in ("cell", "area"):
            return self.assembly.board.cells[number].name
        if choice.type == "card":
            return self.assembly.ids["card"][number]
        return self.assembly.ids["ability"][number] if choice.type == "ability" else number

    def action(self, numbers: Sequence[int]) -> Action:
        ability = self.assembly.rules.abilities[self.assembly.ids["ability"][numbers[layout.ABILITY]]]
        chosen = zip(ability.choose.items(), numbers[layout.CHOICE :], strict=False)
        choices = {name: self.value(choice, number) for (name, choice), number in chosen if number != layout.NOTHING}
        return Action(self.names.get(numbers[layout.SELF]), ability.id, choices)

    def _listed(self, numbers: list[int], mark: int) -> Action:
        action = self.action(numbers)
        action.mark = mark
        return action

    def numbers(self, action: Action, whole: bool = True) -> list[int]:
        """Unless it must be `whole`, the action may stop short of its last choices."""
        rules = self.assembly.rules
        ability = rules.abilities.get(action.do)
        if ability is None:
            raise _unknown(action.do, "ability", list(rules.abilities))
        for name in action.choices.keys() - ability.choose.keys():
            fix = suggest(str(name), ability.choose) or "It has none."
            raise MalformedAction(f"{ability.name} has no choice called {quoted(name)}. {fix}")
        if ability.is_teams and action.piece is not None:
            raise MalformedAction(f"{ability.name} is an action of the team itself, so leave out the `piece`")
        is_stop = any(act.or_stop == ability.ref for act in self.assembly.acts.values())
        if action.piece is None and not ability.is_teams and not is_stop:
            raise MalformedAction(f"{ability.name} needs a `piece`")
        numbers = [0 if action.piece is None else self._record(action.piece), self._ability(ability.id)]
        for name, choice in ability.choose.items():
            if not whole and name not in action.choices:
                break
            value = action.choices.get(name)
            if value is None and not choice.optional:
                raise MalformedAction(f"{ability.name} needs the choice {quoted(name)}")
            numbers.append(layout.NOTHING if value is None else self.number(name, choice, value))
        for wanted, number in zip((ability.id, *map(action.choices.get, ability.choose)), numbers[1:], strict=False):
            if number == _ABSENT:
                raise IllegalAction(f"No piece in this game has {rules.abilities[str(wanted)].name}.")
        return numbers

    def _record(self, name: Choice) -> int:
        if name not in self.records:
            raise _unknown(name, "piece", list(self.records))
        return self.records[str(name)]

    def _ability(self, name: str) -> int:
        return self.assembly.lowering.in_play["ability"].get(name, _ABSENT)

    def number(self, name: str, choice: Selector, value: str | int) -> int:
        assembly = self.assembly
        if choice.type == "piece":
            return self._record(value)
        if choice.type == "card":
            if value not in assembly.rules.cards:
                raise _unknown(value, "card", list(assembly.rules.cards))
            return assembly.lowering.in_play["card"][str(value)]
        if choice.type == "ability":
            if value not in assembly.rules.abilities:
                raise _unknown(value, "ability", list(assembly.rules.abilities))
            return self._ability(str(value))
        if choice.type in ("cell", "area"):
            cell, cells = assembly.board.index.get(str(value).lower()), assembly.board.cells
            if cell is None:
                raise MalformedAction(
                    f"there is no cell {quoted(value)}: they run from {cells[0].name} to {cells[-1].name}"
                )
            return cell
        number = literals.whole(value)
        if number is None:
            raise MalformedAction(f"{quoted(name)} must be a whole number, and not {quoted(value)}")
        return number if 0 <= number <= layout.LARGEST else layout.LARGEST + 1  # no choice offers that


def _unknown(name: object, what: str, known: list[str]) -> MalformedAction:
    return MalformedAction(f"there is no {what} called {quoted(name)}. {suggest(str(name), known)}".strip())
