"""What a designer may not have noticed about a definition, though `check` has nothing against it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.api.data import Path
from rulewright.api.editing import Edit, definition_of
from rulewright.api.play import Game
from rulewright.api.rules import Ability, Army, Definition, PieceClass, Rules
from rulewright_tools.sheets.own.usual import is_rules_text
from rulewright_tools.studio.design.fixes import into_play
from rulewright_tools.studio.design.fixes.advice import Fix
from rulewright_tools.studio.design.sentences.card_text import rule_from
from rulewright_tools.studio.design.sentences.reading import DefinitionReader
from rulewright_tools.studio.design.sentences.rule import Rule
from rulewright_tools.studio.design.sentences.wording import joined, shortened


class Link(NamedTuple):
    label: str
    kind: str
    id: str


class Caution(NamedTuple):
    steps: Path
    text: str
    fixes: list[Fix]
    links: Sequence[Link] = ()


def hints_about(game: Game, kind: str, name: str) -> Iterator[Caution]:
    rules, content = game.rules, game.content
    definition = rules.by_kind.get(kind, {}).get(name)
    if definition is None:
        return
    yield from _only_printed(game, definition)
    if content.is_beneath_a_mod(kind, name):
        return
    template = into_play.usual_template(rules)
    if isinstance(definition, PieceClass) and definition.fielded and not definition.slot:
        if into_play.is_brought_in(rules, definition):
            return
        if any(card.role == "piece" for card in rules.cards.values()):
            yield Caution((), f"{definition.name} is in no deck.", into_play.for_card(rules, definition))
        else:
            where = f", such as {template.name}" if template and template.has_pieces else ""
            text = f"{definition.name} is in no starting position{where}."
            text += " Players can pick it under Build teams." * bool(rules.setup.budget)
            links = [Link("Place it yourself", template.kind, template.id)] if template and template.picture else []
            yield Caution((), text, list(into_play.for_class(game, definition)), links)
    elif isinstance(definition, Ability) and rules.lists_offering(definition) and not definition.is_teams:
        if not into_play.is_mentioned(rules, definition):
            text = f"No {rules.words.piece[0]} has {definition.name} yet. Players can pick it under Build teams."
            yield Caution((), text, into_play.for_ability(rules, definition))
    elif isinstance(definition, Army) and len(definition.pieces) == 1:
        yield Caution((), "To set its pieces on a board, choose Play, Build teams, and then Save this team.", [])
    elif definition.role == "terrain" and template and not _is_laid(rules, definition):
        link = Link(f"Paint it on {template.name}", template.kind, template.id)
        yield Caution((), f"{definition.name} is on no map.", [], [link])


def _is_laid(rules: Rules, terrain: Definition) -> bool:
    """By a map, on a single cell, or by a rule."""
    letter = next(mark for mark, name in rules.catalogue.terrain_letters.items() if name == terrain.id)
    return any(
        terrain.ref in land.terrain.values() or any(letter in row for row in land.map)
        for land in (rules.board, *rules.templates.values())
    ) or any(terrain.ref in one.all_facts().gives for one in rules)


def _only_printed(game: Game, definition: Definition) -> Iterator[Caution]:
    """A spreadsheet's rules text, until the definition has rules of its own."""
    text = _unplayed_text(game, definition)
    start = f"“{text}” is only printed on the card: the game does not play it."
    if text and isinstance(definition, PieceClass):
        yield Caution((), f"{start} To make it a rule, press New ability or New trait.", [])
    elif text:
        advice = "It plays the sentence above. Press its words to change or replace them."
        yield Caution((), f"{start} {advice}", list(_readings(game, definition)))


def _unplayed_text(game: Game, definition: Definition) -> str:
    content, kind, name = game.content, definition.kind, definition.id
    fields = definition_of(content, kind, name) or {}
    details = fields.get("details")
    if not isinstance(details, dict):
        return ""
    if isinstance(definition, Ability):
        bases = (definition_of(content, kind, base) or {} for base in content.bases(kind, name))
        is_plain = any(all(base.get(key) == fields.get(key) for key in ("choose", "do")) for base in bases)
    else:
        is_plain = isinstance(definition, PieceClass) and not fields.keys() & {"abilities", "starts_with"}
    return " ".join(str(text) for header, text in details.items() if is_plain and is_rules_text(header))


def _readings(game: Game, card: Definition) -> Iterator[Fix]:
    if own := _reading_of(game, card):
        yield own
        others = (_reading_of(game, one) for one in game.rules.abilities.values() if one is not card)
        if fixes := [fix for fix in others if fix]:
            label = f"Do that, and read {len(fixes)} more from their text"
            yield Fix(label, [edit for fix in (own, *fixes) for edit in fix.edits])


def _reading_of(game: Game, card: Definition) -> Fix | None:
    meant = rule_from(_unplayed_text(game, card), game.rules)
    fields = definition_of(game.content, card.kind, card.id)
    if meant is None or fields is None or meant["do"] == fields.get("do"):
        return None
    reader = DefinitionReader(game.rules, card.role, card.kind, card.id)
    rule = Rule(reader, {key: item for key, item in fields.items() if key not in ("cost", "values")} | meant)
    if rule.reading.faults:
        return None
    edits = [Edit(card.kind, card.id, (key,), item) for key, item in meant.items()]
    return Fix(f"Play it as: {shortened(joined(rule.words))}", edits)
