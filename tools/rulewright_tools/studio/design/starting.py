"""A new definition, made from a question or two. It is valid, and shaped like the others of its kind."""

from collections import Counter
from collections.abc import Mapping
from http import HTTPStatus
from statistics import median_low
from string import ascii_uppercase
from typing import NamedTuple

from flask import Blueprint, request

from rulewright.api.data import Map, Plain, literals, to_plain
from rulewright.api.editing import definition_of
from rulewright.api.english import capitalised, indefinite, titled
from rulewright.api.errors import quoted
from rulewright.api.packs import NOT_RULES, id_from
from rulewright.api.play import Game
from rulewright.api.rules import ROLES, Ability
from rulewright_tools.naming import Names
from rulewright_tools.studio.design.firsts import first_of
from rulewright_tools.studio.design.sentences import effects, menus
from rulewright_tools.studio.design.sentences.ideas import ideas_for
from rulewright_tools.studio.design.sentences.labels import EFFECTS
from rulewright_tools.studio.design.sentences.options import Option
from rulewright_tools.studio.design.sentences.reading import DefinitionReader, Fields
from rulewright_tools.studio.design.sentences.rule import Rule
from rulewright_tools.studio.design.sentences.values import mapping_at, named_values, texts_in
from rulewright_tools.studio.loading.open_game import EditedGame, sent
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_starting", __name__, url_prefix="/api/design")
_NOT_COPIED = {*NOT_RULES, "letter", "built", "abstract", "extends"}
_FRIENDS = ("ally", "friendly", "own")
_FIRST_QUESTIONS = {
    "status": "What does it do?",
    "terrain": "What does it do?",
    "phase": "What happens in it?",
    "ending": "How does the game end?",
}
_SORTS = {"piece": "Pieces", "ability": "Abilities", "status": "Statuses", "term": "Terms, or cards with only figures"}
_STATS: dict[str, Fields] = {
    "A number that each piece has": {"default": 0},
    "A score that each team has": {"of": "team"},
    "A pool that each piece spends and regains": {"is": "pool", "default": 3},
    "A range or dice that each piece rolls": {"is": "span", "default": "1-6"},
}
_GROUND_COLOURS = ("#3f7fa6", "#b5563c", "#5d8f4e", "#c2a24a", "#7d62a8", "#8a8f98")
_MOST_MODELS = 100


class Question(NamedTuple):
    text: str
    options: dict[str, Fields]
    """By its label: the definition as that answer leaves it."""
    headings: Mapping[str, str] = {}


class Interview:
    """Each question builds on the answers before it. An answer that is missing, or no longer fits, is the first."""

    def __init__(self, game: Game, kind: str, name: str, answers: Mapping[str, object], is_trait: bool) -> None:
        """A trait is a status that a class has for good."""
        self.game, self.kind, self.id, self.answers = game, kind, name, answers
        self.names = Names(game)
        self.role = self.names.role(kind)
        self.others = {key: _fields(data) for key, data in game.content.definitions.get(kind, {}).items()}
        # The answers are known by their words, which must not depend on a name that is typed later.
        self._reader = DefinitionReader(game.rules, self.role, kind, f"the_new_{self.role}")
        self.value: Fields = {}
        self.asked: list[Json] = []
        if self.role == "terrain":
            self.value = self._own_look()
        if families := self._families():
            self._ask_bases(families)
            if families == [[self.value["extends"]]]:
                self._ask_aim_and_effect()
        elif self.role == "ability":
            self._ask_ability()
        elif self.role in _FIRST_QUESTIONS:
            self._ask_first_rule(is_trait)
        elif self.role == "kind":
            self._ask(Question("What are they?", {label: {"is": role} for role, label in _SORTS.items()}))
        elif self.role == "stat":
            self._ask(Question("What is it?", _STATS))
        else:
            self._ask_model()
        if self.role != "army" and any("faction" in other for other in self.others.values()):
            factions = {one.name: {**self.value, "faction": key} for key, one in game.rules.factions.items()}
            neutral = {key: item for key, item in self.value.items() if key != "faction"}
            self._ask(Question("Which faction?", {"None": neutral, **factions}))

    def _ask(self, question: Question) -> None:
        labels, given = list(question.options), self.answers.get(question.text)
        if labels:
            answer = str(given) if given in labels else labels[0]
            self.value = question.options[answer]
            if len(labels) > 1:
                asked = {"text": question.text, "options": labels, "headings": question.headings, "answer": answer}
                self.asked.append(asked)

    def _rule(self, value: Fields | None = None) -> Rule:
        rule = Rule(self._reader, self.value if value is None else value)
        self._reader = rule.reader
        return rule

    def _bases_of(self, name: str) -> tuple[str, ...]:
        content = self.game.content
        return tuple(base for base in content.bases(self.kind, name) if content.entries[self.kind][base].abstract)

    def _families(self) -> list[list[str]]:
        """Where most of a kind are put together from bases: those that are used first, and those used second."""
        built = [bases for name in self.others if (bases := self._bases_of(name))]
        if 2 * len(built) <= len(self.others) or self.role != "ability":
            return []
        places = range(min(map(len, built)))
        return [[base for base, _ in Counter(bases[place] for bases in built).most_common()] for place in places]

    def _ask_bases(self, families: list[list[str]]) -> None:
        chosen: list[Plain] = []
        for place, bases in enumerate(families):
            inherited = [definition_of(self.game.content, self.kind, base) or {} for base in bases]
            is_aim = any("choose" in fields for fields in inherited)
            options: dict[str, Fields] = {titled(base): {"extends": [*chosen, base]} for base in bases}
            self._ask(Question("How is it aimed?" if is_aim and place else f"What sort{' besides' * place}?", options))
            chosen = list(self.value["extends"]) if isinstance(self.value["extends"], list) else []
        self.value = {"extends": chosen if len(chosen) > 1 else chosen[0], "values": self._values_for(chosen)}

    def _values_for(self, bases: list[Plain]) -> Fields:
        """The values that all the heirs of a base have are those that it needs. Each is given its usual setting."""
        values: Fields = {}
        for base in bases:
            heirs = [named_values(fields) for name, fields in self.others.items() if base in self._bases_of(name)]
            said = str([definition_of(self.game.content, self.kind, str(one)) for one in bases])
            for key in heirs[0]:
                if all(key in heir for heir in heirs) and (f"'{key}'" in said or key in self.game.rules.stats):
                    values.setdefault(key, _usual([heir[key] for heir in heirs if heir[key] != 0] or [0]))
        for base in bases:
            for key in named_values(definition_of(self.game.content, self.kind, str(base)) or {}):
                if key not in self.game.rules.stats:
                    values.pop(key, None)
        return values

    def _ask_ability(self) -> None:
        rules = self.game.rules
        if rules.kinds[self.kind].type is None:
            used = Counter(one.type.id for one in rules.abilities.values() if one.kind == self.kind)
            aimed = {one.type.id for one in rules.abilities.values() if _aims_at_a_piece(one)}
            types = sorted(rules.ability_types.values(), key=lambda one: (one.id not in aimed, -used[one.id]))
            self._ask(Question("What type is it?", {one.name: {"type": one.id} for one in types}))
        if cost := self._usual_numbers("cost"):
            priced: Fields = {**self.value, "cost": cost}
            self.value = self.value if self._rule(priced).reading.faults else priced
        self._ask_aim_and_effect()

    def _ask_aim_and_effect(self) -> None:
        if self._rule().reading.faults:
            return
        aims = {capitalised("".join(one.label)): one.value for one in effects.choices(self._rule(), numbers=False)}
        aims = aims if self.game.rules.pieces else {}
        self._ask(Question("What is it aimed at?", {**aims, "Nothing: there is no choice": self.value}))
        offered = effects.effects(self._rule(), ("do",))
        options: dict[str, Fields] = {}
        for effect in (*sorted(offered, key=self._misfit)[:1], *offered):
            options.setdefault(effect.title, effect.value)
        self._ask(Question("What does it do first?", options))

    def _misfit(self, effect: Option) -> tuple[bool, bool, bool]:
        """The likeliest effect uses what was chosen, needs no further choice, and spares friends."""
        chosen = mapping_at(self.value, "choose")
        is_friendly = not chosen or any(mapping_at(chosen, name).get("pieces") in _FRIENDS for name in chosen)
        return (
            bool(chosen.keys() - texts_in(effect.value["do"])),
            mapping_at(effect.value, "choose") != chosen,
            is_friendly and effect.title == EFFECTS["lose"],
        )

    def _ask_first_rule(self, is_trait: bool) -> None:
        rule = self._rule()
        found = [
            (heading, value)
            for heading, fields in ideas_for(self.game.rules, self.role)
            if not rule.reader.read(value := {**self.value, **fields}).faults
        ]
        if self.role == "status":
            found += [("Held back", one.value) for one in menus.for_field(rule, ("forbid",))]
            # A status that a class starts with is never gained.
            found = [one for one in found if not (is_trait and "gained" in texts_in(one[1]))]
            found.sort(key=lambda one: is_trait and not {"triggers", "aura"} & one[1].keys())
        labelled = {
            capitalised(menus.whole_text(rule, value).replace(titled(rule.reader.ref.id), "this")): (heading, value)
            for heading, value in found
        }
        options = {label: value for label, (_, value) in labelled.items() if label}
        options |= {"Nothing yet": self.value} if not rule.reading.faults else {}
        headings = {label: heading for label, (heading, _) in labelled.items()}
        self._ask(Question(_FIRST_QUESTIONS[self.role], options, headings))
        if self.role == "status" and not is_trait:
            rule, units = (
                self._rule(),
                Counter(key for other in self.others.values() for key in mapping_at(other, "lasts")),
            )
            timed = sorted(
                menus.for_field(rule, ("lasts",)), key=lambda one: -units[next(iter(mapping_at(one.value, "lasts")))]
            )
            spans = {capitalised("".join(one.label).removeprefix("This lasts ")): one.value for one in timed}
            self._ask(Question("How long does it last?", {**spans, "Until something removes it": self.value}))

    def _ask_model(self) -> None:
        options = {
            self.names.definition(self.kind, name): self._copy_of(name) for name in [*self.others][:_MOST_MODELS]
        }
        if self.role == "piece" and options:
            shared = {key: self._shared(key) for key in ("slot", "slots", "fielded")}
            typical: Fields = {
                **{key: item for key, item in shared.items() if item},
                "stats": self._usual_numbers("stats"),
            }
            if not self._rule(typical).reading.faults:
                options = {
                    capitalised(indefinite(f"typical {self.names.singular(self.kind).lower()}")): typical,
                    **options,
                }
        self.value = first_of(self.game.rules, self.role)
        self._ask(Question("Start it like", options))
        if self.role == "piece" and "slot" not in self.value and any("letter" in one for one in self.others.values()):
            self.value = {**self.value, "letter": next((one for one in self.id.upper() if one in ascii_uppercase), "A")}

    def _copy_of(self, name: str) -> Fields:
        fields = {key: item for key, item in self.others[name].items() if key not in _NOT_COPIED}
        if self.role == "reach" and name in self.game.rules.named_ways:  # No terrain has a cost for the copy.
            fields["path"] = {**mapping_at(fields, "path"), "counts_as": name}
        return fields

    def _own_look(self) -> Fields:
        letters = (letter for letter in self.id.upper() + ascii_uppercase if letter in ascii_uppercase)
        taken, used = self.game.rules.catalogue.terrain_letters, [one.get("colour") for one in self.others.values()]
        return {
            "letter": next((letter for letter in letters if letter not in taken), ""),
            "colour": min(_GROUND_COLOURS, key=used.count),
        }

    def _shared(self, key: str) -> Plain:
        held = [other[key] for other in self.others.values() if key in other]
        return held[0] if held and len(held) == len(self.others) else None

    def _usual_numbers(self, field: str) -> Fields:
        """Each entry that most of the kind have under a field, at its usual value."""
        held: dict[str, list[Plain]] = {}
        for other in self.others.values():
            for key, item in mapping_at(other, field).items():
                held.setdefault(key, []).append(named_values(other).get(str(item), item))
        usual = {key: _usual(items) for key, items in held.items() if 2 * len(items) > len(self.others)}
        return {key: item for key, item in usual.items() if item is not None}


def _aims_at_a_piece(ability: Ability) -> bool:
    return any(choice.type == "piece" for choice in ability.choose.values())


def _fields(data: Map) -> Fields:
    fields = to_plain(data)
    assert isinstance(fields, dict)
    return fields


def _usual(values: list[Plain]) -> Plain:
    """The middle number, or else the commonest single value."""
    singles = [value for value in values if isinstance(value, str | int)]
    numbers = [number for value in singles if (number := literals.whole(value)) is not None]
    if numbers and 2 * len(numbers) > len(singles):
        return median_low(numbers)
    return Counter(singles).most_common(1)[0][0] if singles else None


@routes.post("/new")
def start_definition() -> Json:
    """The questions, with the answers so far. With a `name`, also the new definition and its id."""
    kind, name, game = sent("kind", str), sent("name", str), EditedGame().game
    if Names(game).role(kind) not in ROLES:
        raise Refusal(f"No more can be added to {quoted(kind)}.")
    identifier = id_from(name or "new")
    role = Names(game).role(kind)
    if name and (identifier in game.content.entries.get(kind, {}) or identifier in game.rules.catalogue.ids(role)):
        raise Refusal(f"There is already one called “{name}”. Choose another name.", HTTPStatus.CONFLICT)
    interview = Interview(game, kind, identifier, sent("answers", dict), "trait" in request.args)
    return {"id": identifier, "questions": interview.asked, "value": {"name": name, **interview.value}}
