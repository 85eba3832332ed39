"""Which cards a game has, how many of each, and what they say."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from rulewright.api.english import sentences
from rulewright.api.errors import RulewrightError, quoted, suggest
from rulewright.api.play import copies_needed
from rulewright.api.rules import Component, PieceClass, Status, Terrain
from rulewright_tools.book.document import Block, Entry, Fact, Paragraph, Run, count_words, joined, led_by, plain
from rulewright_tools.book.drawing.colours import Colours
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.game_index import anchor_of
from rulewright_tools.book.writing.land import terrain_looks

MOST_IN_BOXES = 8
"""With more stats than this, those at their default share a line."""
MOST_DIAGRAMS = 2
MOST_REMINDED = 35  # words


def write_cards(author: Author, held: Container[str] | None = None) -> list[Entry]:
    """Each is there as often as the game needs it. `held` are the anchors to keep to."""
    copies = copies_needed(author.game.rules)
    return [
        card
        for one in _on_cards(author)
        if held is None or anchor_of(one) in held
        for card in [_card(author, one)] * max(1, copies[one.ref])
    ]


def chosen_cards(author: Author, patterns: Sequence[str] = ()) -> list[Entry]:
    """Those that match a pattern, if there is any."""
    return write_cards(author, _matching(author, patterns) if patterns else None)


def _on_cards(author: Author) -> Iterator[Component]:
    rules, voice = author.game.rules, author.game.rulebook.voice

    def has_a_rule(status: Status) -> bool:
        """A mere marker gets tokens, and no card."""
        return bool(status.text or status.art or status.describe_effect(voice()))

    def is_plain(terrain: Terrain) -> bool:
        """It is entered at the usual cost, and has no other rule."""
        is_usual = terrain.cost == 1 and not (terrain.impassable or terrain.text or terrain.details)
        return is_usual and len(sentences(author.game.rulebook.text(terrain))) <= bool(terrain.describe_cost(voice()))

    yield from rules.pieces.values()
    yield from rules.abilities.values()
    yield from (term for term in rules.terms.values() if term.id in rules.cards)
    yield from filter(has_a_rule, rules.statuses.values())
    yield from (terrain for terrain in rules.terrains.values() if terrain.art or not is_plain(terrain))


def _matching(author: Author, patterns: Sequence[str]) -> set[str]:
    """A card goes by its kind, its id, both, its tags, its faction, and the decks and zones that list it."""
    rules, names = author.game.rules, dict[str, set[str]]()
    for one in _on_cards(author):
        faction = author.game_index.faction_of(one)
        for name in (one.kind, one.id, anchor_of(one), *one.tags, *([anchor_of(faction)] if faction else [])):
            names.setdefault(name, set()).add(anchor_of(one))
    for listing in (*rules.decks.values(), *rules.zones.values()):
        names[anchor_of(listing)] = {anchor_of(rules[card]) for card in getattr(listing, "cards", ())}
    chosen: set[str] = set()
    for pattern in (part.strip() for listed in patterns for part in listed.split(",") if part.strip()):
        found = [anchors for name, anchors in names.items() if anchors and fnmatchcase(name, pattern)]
        if not found:
            fix = suggest(pattern, names) or "Give a kind, KIND.ID, a tag, or a faction or deck as KIND.ID."
            raise RulewrightError(f"No card goes by {quoted(pattern)}. {fix}")
        chosen.update(*found)
    return chosen


def _card(author: Author, definition: Component) -> Entry:
    writer = author.writer
    entry, blocks = writer.entry(definition, with_body=False), writer.rule(definition)
    facts = list(entry.facts)
    if isinstance(definition, PieceClass) and not definition.slot:
        facts, blocks = _with_defaults(author, definition, facts, [*blocks, *_reminders(author, definition)])
    if flavor := author.prose.remark(definition, "flavor"):
        blocks.append(Paragraph(flavor, "flavor"))
    figures = () if entry.art or definition.role == "terrain" else entry.figures[:MOST_DIAGRAMS]
    if definition.role == "terrain":
        entry.colour = Colours(terrain_looks(author.game)[definition.id][0]).shades()["main"]
    return replace(entry, facts=facts, blocks=blocks, figures=figures)


def _reminders(author: Author, piece: PieceClass) -> Iterator[Block]:
    """What the statuses that it starts with do, as far as that is short."""
    room = MOST_REMINDED
    for status in (author.game.rules.statuses[start.status.id] for start in piece.starts_with):
        rule = author.writer.rule(status)
        if status.describe_effect(author.game.rulebook.voice()) and (room := room - count_words(rule)) >= 0:
            yield from led_by(Run(f"{status.name}: ", bold=True), rule)


def _with_defaults(
    author: Author, piece: PieceClass, facts: list[Fact], blocks: list[Block]
) -> tuple[list[Fact], list[Block]]:
    """Other cards refer to a stat whether or not this class gives it."""
    writer, shown = author.writer, {fact.label.target for fact in facts}
    missing = [
        writer.stats.fact(piece, stat)
        for stat in author.game.rules.stats.values()
        if stat.of == "piece" and anchor_of(stat) not in shown and not stat.optional and stat.default is not None
        if stat.default or stat in writer.stats.shown
    ]
    if len(facts) + len(missing) <= MOST_IN_BOXES:
        order = {anchor_of(stat): place for place, stat in enumerate(author.game.rules.stats.values())}
        return sorted(facts + missing, key=lambda fact: order[fact.label.target]), blocks
    alike: dict[str, list[str]] = {}
    for fact in missing:
        alike.setdefault(plain(fact.value), []).append(fact.label.text)
    line = joined((Run(f"{', '.join(names)}: {value}.") for value, names in alike.items()), " ")
    return facts, [*blocks, *[Paragraph(line, "small")] * bool(line)]
