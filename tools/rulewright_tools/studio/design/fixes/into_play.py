"""Ways to bring into play something that is written and not yet used."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.api.data import Path, Plain, to_plain
from rulewright.api.editing import Edit, definition_of, value_at
from rulewright.api.play import Game
from rulewright.api.rules import Ability, Definition, PieceClass, Rules, Template
from rulewright_tools.studio.design.fixes.advice import Fix
from rulewright_tools.studio.design.sentences.values import everything, texts_in

MOST_FIXES = 40
_COPIES = 2
_LOOPS = {"take_turns": "turn", "rounds": "round"}


def for_card(rules: Rules, card: Definition) -> list[Fix]:
    holders = [one for one in rules if one.role in ("zone", "deck") and rules.catalogue.peek(one.ref, "cards")]
    edits = {one.name: Edit(one.kind, one.id, ("cards", card.id), _COPIES) for one in holders[:MOST_FIXES]}
    return [Fix(f"Put {_COPIES} in {holder}", [edit]) for holder, edit in edits.items()]


def for_ability(rules: Rules, ability: Ability) -> list[Fix]:
    if ability.played_from or ability.type.played_from:
        return for_card(rules, ability)
    pieces = list(rules.pieces.values())[:MOST_FIXES]
    fixes = [Fix(f"Give it to {piece.name}", [giving(piece, ability.id)]) for piece in pieces]
    if shared := [ref.id for ref in rules.every_piece.abilities]:
        edit = Edit("game", rules.every_piece.id, ("abilities",), [*shared, ability.id])
        fixes.append(Fix(f"Give it to every {rules.words.piece[0]}", [edit]))
    return fixes


def giving(piece: PieceClass, ability: str) -> Edit:
    """Adds an ability to those of a class."""
    return Edit(
        piece.kind, piece.id, ("abilities",), [*(ref.id for ref in piece.abilities if ref.id != ability), ability]
    )


def for_status(game: Game, status: str) -> list[Fix]:
    fixes = []
    for piece in list(game.rules.pieces.values())[:MOST_FIXES]:
        held = value_at(definition_of(game.content, piece.kind, piece.id), ("starts_with",)) or []
        edit = Edit(piece.kind, piece.id, ("starts_with",), [*(held if isinstance(held, list) else [held]), status])
        fixes.append(Fix(f"{piece.name} starts with it", [edit]))
    return fixes


class _Loop(NamedTuple):
    """The steps of each turn or round, and where they are written."""

    kind: str
    id: str
    steps: Path
    items: list[Plain]

    def with_step(self, step: Plain, place: int) -> Edit:
        return Edit(self.kind, self.id, self.steps, [*self.items[:place], step, *self.items[place:]])

    def before_last(self, *verbs: str) -> int:
        """The place ahead of any such steps that close it."""
        place = len(self.items)
        while place and isinstance(last := self.items[place - 1], dict) and not last.keys().isdisjoint(verbs):
            place -= 1
        return place


def _loops(game: Game, leaving_out: str = "") -> dict[str, _Loop]:
    """By `turn` and `round`."""
    phases = ((one.kind, one.id) for one in game.rules if one.role == "phase" and one.id != leaving_out)
    found: dict[str, _Loop] = {}
    for kind, name in (("game", "flow"), *phases):
        for steps, items in everything(definition_of(game.content, kind, name)):
            if steps and steps[-1] in _LOOPS and isinstance(items, list):
                found.setdefault(_LOOPS[str(steps[-1])], _Loop(kind, name, steps, items))
    return found


def for_phase(game: Game, phase: str) -> Iterator[Fix]:
    """At either end of each turn or round. The game's end is still checked last."""
    for unit, loop in _loops(game, phase).items():
        for label, place in (("start", 0), ("end", loop.before_last("check_endings"))):
            yield Fix(f"Play it at the {label} of each {unit}", [loop.with_step({"phase": phase}, place)])


def for_timing(game: Game, verb: str, units: str) -> list[Fix]:
    """Gives the flow the `upkeep` or `count_down` that it lacks. Statuses work before they run out."""
    unit = units.removesuffix("s")
    loop = _loops(game).get(unit)
    if loop is None:
        return []
    place = loop.before_last("check_endings", *(("count_down",) if verb == "upkeep" else ()))
    return [Fix(f"Do it at the end of each {unit}", [loop.with_step({verb: units}, place)])]


def usual_template(rules: Rules) -> Template | None:
    chosen = rules.setup.template
    return rules.templates[chosen.id] if chosen else next(iter(rules.templates.values()), None)


def is_mentioned(rules: Rules, definition: Definition) -> bool:
    return any(target == definition.ref != source for source, target, _, _ in rules.mentions)


def is_brought_in(rules: Rules, piece: PieceClass) -> bool:
    """By a starting position, an army, a deck or a rule."""
    return is_mentioned(rules, piece) or any(
        mark.class_ == piece.ref for one in rules.templates.values() for mark in one.symbols.values()
    )


def for_class(game: Game, piece: PieceClass) -> Iterator[Fix]:
    """It takes the place of another class in the usual starting position, unless an ending names that one."""
    rules, template = game.rules, usual_template(game.rules)
    if template is None or (template.armies and rules.setup.budget):
        return
    edits: dict[str, list[Edit]] = {}
    for holder in (template, *(rules.armies[army.id] for army in dict.fromkeys(template.armies))):
        for steps, name in everything(definition_of(game.content, holder.kind, holder.id)):
            if steps[-1:] == ("class",):
                edits.setdefault(str(name), []).append(Edit(holder.kind, holder.id, steps, piece.id))
    picture = to_plain(rules.catalogue.peek(template.ref, "picture"))
    for name in dict.fromkeys(one.class_.id for mark, one in template.symbols.items() if mark not in template.legend):
        old, new = rules.pieces[name].letter, piece.letter
        if old and new and template.legend.keys().isdisjoint(old.upper() + old.lower() + new.upper() + new.lower()):
            swap = str.maketrans(old.upper() + old.lower(), new.upper() + new.lower())
            drawn: Plain = (
                [str(row).translate(swap) for row in picture]
                if isinstance(picture, list)
                else str(picture).translate(swap)
            )
            edits.setdefault(name, []).append(Edit(template.kind, template.id, ("picture",), drawn))
    needed = texts_in([definition_of(game.content, one.kind, one.id) for one in rules if one.role == "ending"])
    for name, changes in list(edits.items())[:MOST_FIXES]:
        if name in rules.pieces and needed.isdisjoint((name, *rules.pieces[name].tags)):
            yield Fix(f"Field it in place of {rules.pieces[name].name}", changes)
