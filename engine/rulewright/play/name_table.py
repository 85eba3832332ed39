"""Translates between an action's names and the machine's numbers."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial

from rulewright.board.topology import Board
from rulewright.caching import cached_on_owner
from rulewright.language.core.selecting import Selector
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.decisions.action_cache import ActionCache
from rulewright.machine.model.piece_names import PieceNames, first_names
from rulewright.packs import literals
from rulewright.packs.problems import quoted, suggest
from rulewright.play.action import Action, Choice, IllegalAction, MalformedAction
from rulewright.play.result import Results

_ABSENT = -2  # an ability that this game's pieces can never have


class NameTable:
    """The names of a match's pieces. It never changes, so clones share it; a summoning makes a new one."""

    def __init__(self, assembly: Assembly, piece_names: PieceNames, action_cache: ActionCache) -> None:
        self.assembly, self.piece_names, self.action_cache = assembly, piece_names, action_cache
        self.names, self.end = piece_names.by_record(), piece_names.end
        self.records = {name: record for record, name in self.names.items()}
        self._decoders: dict[int, tuple[str, list[tuple[int, str, Callable[[int], Choice]]]]] = {}

    def of(self, piece_names: PieceNames) -> "NameTable":
        """For a match of the same opening."""
        return self if piece_names is self.piece_names else NameTable(self.assembly, piece_names, self.action_cache)

    def grown(self, state: State) -> "NameTable":
        """With a name for each piece that has been summoned since."""
        return self.of(self.piece_names.grown(state))

    @cached_property
    def results(self) -> Results:
        return Results(self.assembly)

    def value(self, choice: Selector, number: int) -> Choice:
        """What an action calls the machine's number for a choice. `number` is the reverse."""
        return None if number == layout.NOTHING else self._decoder(choice)(number)

    def _decoder(self, choice: Selector) -> Callable[[int], Choice]:
        if choice.type == "piece":
            return self.names.__getitem__
        if choice.type in ("cell", "area"):
            return _cell_names(self.assembly.board).__getitem__
        return self.assembly.ids[choice.type].__getitem__ if choice.type in ("card", "ability") else int

    def action(self, numbers: Sequence[int]) -> Action:
        index = numbers[layout.ABILITY]
        if index not in self._decoders:
            ability = self.assembly.rules.abilities[self.assembly.ids["ability"][index]]
            placed = enumerate(ability.choose.items(), layout.CHOICE)
            self._decoders[index] = ability.id, [(place, name, self._decoder(one)) for place, (name, one) in placed]
        do, decoders = self._decoders[index]
        choices, given = {}, len(numbers)
        for place, name, decode in decoders:
            if place < given and (number := numbers[place]) != layout.NOTHING:
                choices[name] = decode(number)
        return Action(self.names.get(numbers[layout.SELF]), do, choices)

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


class _Listed(Action):
    """Its names are found when one is first read, which for most listed actions is never."""

    __slots__ = ("_numbers", "_piece_names", "_table_of")

    def __init__(
        self, table_of: Callable[[PieceNames], NameTable], piece_names: PieceNames, numbers: list[int], mark: int
    ) -> None:
        self._table_of, self._piece_names, self._numbers, self.mark = table_of, piece_names, numbers, mark

    def __getattr__(self, name: str) -> object:
        if name not in Action.__slots__:
            raise AttributeError(f"'Action' object has no attribute {name!r}")
        named = self._table_of(self._piece_names).action(self._numbers)
        self._piece, self._do, self._choices = named._piece, named._do, named._choices
        return getattr(named, name)


def first_table(assembly: Assembly, names: dict[int, str], state: State) -> NameTable:
    """For the pieces of a state that has just been set out. All the tables that grow from it share their actions."""

    table_of = lru_cache(maxsize=4)(lambda piece_names: table.of(piece_names))
    first = first_names(names, assembly.ids["piece"], assembly.program.world.stride, state.get(layout.END))
    table = NameTable(assembly, first, ActionCache(assembly.program, first.stock, partial(_Listed, table_of)))
    return table


@cached_on_owner
def _cell_names(board: Board) -> list[str]:
    return [cell.name for cell in board.cells]


def _unknown(name: object, what: str, known: list[str]) -> MalformedAction:
    return MalformedAction(f"there is no {what} called {quoted(name)}. {suggest(str(name), known)}".strip())
