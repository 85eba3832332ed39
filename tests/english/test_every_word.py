"""A word cannot exist without English, and no field that changes play can be left out of it."""

from collections import defaultdict
from fractions import Fraction

import pytest
from tests.board.helpers import MOOR, ROADS
from tests.english.helpers import LOOKS, PROVING_GROUND, blemishes, text_of, trial, with_rules
from tests.play.helpers import played, shipped

from rulewright import Action, Placement, Position
from rulewright.english.text import plain
from rulewright.language.core.definition import Definition
from rulewright.language.core.families import AMOUNT, CONDITION, NO_STEPS, STEP, Amount, Condition, Steps
from rulewright.language.core.names import Ref, Span, Variable
from rulewright.language.core.node import NESTED, REQUIRED, Node, Word
from rulewright.language.core.selecting import SELECTOR, Selector
from rulewright.language.flow.schedule import FLOW, NO_SEQUENCE, Sequence
from rulewright.language.rules import ROLES
from rulewright.language.setup.game import GAME_PARTS
from rulewright.language.text.rulebook import rulebook_of
from rulewright.language.words.paths import Number

WORDS = {
    word.entry: word
    for family in (AMOUNT, CONDITION, SELECTOR, STEP, FLOW)
    for word in (family.words | family.bare).values()
}
NODES = list(dict.fromkeys([*WORDS.values(), *NESTED.values(), *ROLES.values(), *GAME_PARTS.values()]))


def test_every_word_and_definition_describes_itself():
    """A change to stats is told by its `clause`. A nested mapping is told by its holder, as the last test checks."""
    speakers = [*WORDS.values(), *ROLES.values(), *GAME_PARTS.values()]
    assert [one.__name__ for one in speakers if not {"describe", "clause"} & vars(one).keys()] == []


def test_every_word_declares_its_facts():
    """So do the nodes that a name or a number stands for, which have no verb."""
    every = [*WORDS.values(), *(one for family in (Amount, Condition, Selector) for one in family.__subclasses__())]
    concrete = [one for one in every if one.verb or not one.__subclasses__()]
    assert [one.__name__ for one in concrete if one.facts in (Word.facts, Node.facts)] == []


def use_of(word):
    """A game that uses the word's example, and the definition whose text must tell of it."""
    family, example = word.entry.partition(".")[0], word.example
    if family == "flow":
        flow = "{opening: [], do: [{take_turns: [{phase: trial}, {act: [action]}, {phase: tidy_up}]}]}"
        if word.verb == "first_to_play":
            flow = "{opening: [{phase: trial}], do: [{take_turns: [{act: [action]}, {phase: tidy_up}]}]}"
        return with_rules(f"{{phases: {{trial: {{do: [{example}]}}}}, patch: {{game: {{flow: {flow}}}}}}}"), "phases"
    if word.verb == "finish":
        user = "{trial: {type: action, do: [{run: trial}]}}"
        return with_rules(
            f"{{procedures: {{trial: {{outcomes: [won], do: [{example}]}}}}, abilities: {user}}}"
        ), "procedures"
    if family == "selector" and word.type in ("number", "ability"):
        return trial(extra=f"thing: {example}"), "abilities"
    if word.entry == "condition.card":
        return trial(
            f"[{{draw: 1, as: spare, then: [{{if: {example}, then: [{{gain: {{armour: 1}}}}]}}]}}]"
        ), "abilities"
    step = {
        "amount": f"{{gain: {{armour: {example}}}}}",
        "condition": f"{{if: {example}, then: [{{gain: {{armour: 1}}}}]}}",
        "selector": f"{{gain: {{armour: {{count: {example}}}}}}}",
    }.get(family, example)
    return trial(f"[{step}]"), "abilities"


@pytest.mark.parametrize("entry", WORDS)
def test_each_example_loads_plays_and_prints(entry):
    game, kind = use_of(WORDS[entry])
    definition = game.rules.by_kind[kind]["trial"]
    assert definition.find(WORDS[entry])
    assert blemishes(game.rulebook.text(definition)) == []
    assert text_of(game, kind, "trial") not in ("", text_of(trial(), "abilities", "trial"))

    held = {"scrolls": ("spark",), "knacks": ("trial",) * (kind != "phases")}
    pieces = (Placement("ann", "soldier", 1, "b2", lists=held), Placement("bob", "soldier", 2, "c3"))
    match = game.start_from(Position(pieces, order=(1, 2)), seed=1)
    if kind == "phases":
        assert played(match, 3).history
    else:
        action = next(one for one in match.legal_actions() if (one.piece, one.do) == ("ann", "trial"))
        match.apply(Action(action.piece, action.do, action.choices))
        assert any(event.subject == "trial" for event in match.log())


# Fields that the rule text need not show, and why
PRESENTATION = LOOKS | {"icons", "prompt", "faction", "order", "text", "shows", "Space.position"}
ONLY_A_NAME = {"named", "as_"}
SHOWN_BY_THE_BOOK = {"PieceClass.stats", "PieceClass.abilities", "tags"}
READ_INTO_ANOTHER = {
    "Ability.steps",  # Include.include
    "Ability.affects",  # whichever step names `affected`
    "Answer.naming",  # Answer.chosen
    "Cards.cards",  # Cards.piles
    "Cards.whose",
    "Shuffle.shuffle",  # Shuffle.pile
    "Shuffle.whose",
    "Draw.from_",  # Draw.source and Draw.target
    "Draw.into",
    "Draw.whose",
    "Draw.to",
    "IntoZone.into",  # IntoZone.target
    "IntoZone.to",
    "Put.to",
    "Run.with_",  # Run.arguments
    "Stat.raw_default",  # Stat.default
    "Option.raw_default",  # Option.default
    "Input.default",  # Input.fallback
    "Template.legend",  # Template.symbols
    "Duration.turns",  # Duration.unit and Duration.amount
    "Duration.own_turns",
    "Duration.rounds",
    "Located.from_",  # Aim.start
    "CostTo.from_",
    "CoverOf.from_",  # CoverOf.start
    "Located.as_seen_by",  # Aim.you
    "CostTo.as_seen_by",
}
ONLY_CHECKED = {"Input.uses", "Input.tagged", "Input.kind", "Procedure.outcomes"}
DERIVED = {
    "Run.arguments",
    "Pile.zone",
    "Pile.owner",
    "Owner.is_enemy",
    "Stat.default",
    "Option.default",
    "Input.fallback",
    "Template.symbols",
    "Duration.unit",
    "Duration.amount",
    "Aim.start",
    "CoverOf.start",
    "Aim.reach",
    "Aim.you",
    "Member.lists",
    "Member.stats",
    "Side.word",
    "Inside.place",
    "StatOf.measure",
    "StatOf.owner",
    "StatOf.stat",
    "Clock.unit",
}


def field_name(cls, name):
    """A field that several words inherit is known by the base that declares it."""
    declaring = [base for base in cls.__mro__ if base.__dict__.get("parts", {}).get(name) is cls.parts[name]]
    return f"{declaring[-1].__name__}.{name}"


def changes_play(field):
    excused = PRESENTATION | ONLY_A_NAME | SHOWN_BY_THE_BOOK | READ_INTO_ANOTHER | ONLY_CHECKED
    return field == "Upkeep.order" or not {field, field.partition(".")[2]} & excused


def family_of(node):
    return next((family for family in (Condition, Selector) if isinstance(node, family)), type(node))


def others_like(value, default, rules, seen):
    """Other values for a field."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | Fraction):
        yield value + 1
    elif isinstance(value, Span):
        yield Span(value.low, value.high + 1)
    elif isinstance(value, Ref | Definition):
        alike = [one for one in rules if one.role == value.role]
        yield from (one.ref if isinstance(value, Ref) else one for one in alike[:3])
    elif isinstance(value, Variable):
        yield Variable("stranger", "team" if value.type != "team" else "piece", "you")
    elif isinstance(value, Amount):
        yield Number(value.at, number=77)
    elif isinstance(value, Steps | Sequence):
        yield NO_STEPS if isinstance(value, Steps) else NO_SEQUENCE
    elif isinstance(value, str):
        yield value + "x"
    elif isinstance(value, tuple):
        yield from (value[1:], value[::-1])
    elif isinstance(value, dict):
        yield dict(list(value.items())[1:])
        yield {key: Number(one.at, number=77) for key, one in value.items() if isinstance(one, Amount)}
        yield dict(zip(value, reversed(value.values()), strict=True))
    elif isinstance(value, Node):
        yield from [one for definition in rules for one in definition.find(family_of(value)) if one is not value][:20]
    if default is not REQUIRED:
        yield default
    yield from seen[:6]


def told(rules, definition):
    book = rulebook_of(rules)
    definitions = list(rules) if definition.id == "words" or definition.role == "kind" else [definition]
    return [plain(book.text(one)) + (book.cost(one) if one.role == "ability" else "") for one in definitions]


def test_every_field_that_changes_play_changes_the_text():
    """Each field of each word is set in these games or its example. It is given other values until the text changes."""
    uses = defaultdict(list)
    games = [shipped.__wrapped__(pack).rules for pack in (PROVING_GROUND, "untold", MOOR, ROADS)]
    used = {type(node) for rules in games for definition in rules for node in definition.find(Word)}
    for rules in games + [use_of(word)[0].rules for word in WORDS.values() if word not in used]:
        for definition in rules:
            for node in definition.find(Node):
                for name in vars(node):
                    field = field_name(type(node), name) if name in node.parts else f"{type(node).__name__}.{name}"
                    uses[field].append((rules, definition, node, name))

    def shows(field):
        seen = [getattr(node, name) for _, _, node, name in uses[field]]
        for rules, definition, node, name in uses[field]:
            value, before = getattr(node, name), told(rules, definition)
            default = node.parts[name].default if name in node.parts else REQUIRED
            for other in others_like(value, default, rules, seen):
                setattr(node, name, other)
                try:
                    if told(rules, definition) != before:
                        return True
                except (LookupError, RecursionError, AttributeError, AssertionError, ValueError):
                    continue  # that value makes no sense here
                finally:
                    setattr(node, name, value)
        return False

    fields = {field_name(cls, name) for cls in NODES for name in cls.parts}
    silent = sorted(field for field in {*filter(changes_play, fields), *DERIVED} if not shows(field))
    assert silent == [], "`describe` leaves these out, or neither the word's example nor the proving ground sets them"
