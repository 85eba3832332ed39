"""The effects and choices that a rule could gain."""

from rulewright.api.data import Path, Plain
from rulewright.api.editing import value_at
from rulewright.api.language import SELECTOR
from rulewright.api.rules import Ability
from rulewright_tools.studio.design.sentences.fitting import Fitted
from rulewright_tools.studio.design.sentences.ideas import ideas_for
from rulewright_tools.studio.design.sentences.labels import effect_rank, effect_title
from rulewright_tools.studio.design.sentences.options import Option, ways_to_start, worded
from rulewright_tools.studio.design.sentences.rule import Rule
from rulewright_tools.studio.design.sentences.shapes import family_of, shapes_of
from rulewright_tools.studio.design.sentences.values import BLANK, changed, mapping_at

_EVERYDAY_EFFECTS = 8


def effects(rule: Rule, steps: Path) -> list[Option]:
    """Each step that the game can use, added at the end of a list."""
    return _effects_at(rule, _end_of(rule, steps))


def other_effects(rule: Rule, steps: Path) -> list[Option]:
    """Each step that could take one's place."""
    return _effects_at(rule, steps) if steps and family_of(rule.schema(steps)) == "step" else []


def giving(rule: Rule, steps: Path, status: str) -> list[Option]:
    """The step that gives one status, added at the end of a list."""
    seeds: list[Plain] = [{"give": status, "who": BLANK}, {"give": status}]
    return ways_to_start(rule, _end_of(rule, steps), seeds, 1)


def _end_of(rule: Rule, steps: Path) -> Path:
    now = rule.at(steps)
    return (*steps, len(now) if isinstance(now, list) else 0)


def _effects_at(rule: Rule, place: Path) -> list[Option]:
    options, usual = [], []
    for heading, idea in ideas_for(rule.rules, "step"):
        value = changed(rule.value, place, idea["do"] if "choose" in idea else idea)
        for name in mapping_at(idea, "choose"):
            value = changed(value, ("choose", name), value_at(idea, ("choose", name)))
        if not (reading := rule.reader.read(value)).faults:
            usual += [one._replace(title=heading) for one in worded(rule, [Fitted(value, reading)], place)]
    for shape in sorted(shapes_of(rule.schema(place[:-1]).get("items", {})), key=lambda one: effect_rank(one.verb)):
        seeds: list[Plain] = [shape.verb]
        if shape.type == "word":
            seeds = [rule.seeds.example(shape), *rule.fitter.usual.uses(shape.verb)[:3]]
        for option in ways_to_start(rule, place, seeds, 1, is_all_new=True):
            options.append(option._replace(title=effect_title(shape.verb), help=shape.schema.get("description", "")))
    # What is done to players comes first where there is no piece to do anything to.
    has_piece = any(
        rule.at(("choose", name, "pieces")) for name in mapping_at(rule.value, "choose")
    ) or not _is_of_team(rule)
    before = _EVERYDAY_EFFECTS * has_piece
    options = [one for one in options if all(one.title != other.title for other in usual)]
    return [*options[:before], *usual, *options[before:]]


def _is_of_team(rule: Rule) -> bool:
    definition = rule.reading.definition
    return isinstance(definition, Ability) and definition.is_teams


def choices(rule: Rule, numbers: bool = True) -> list[Option]:
    """Each further thing that the player could be asked to choose."""
    options = []
    for seed in rule.seeds.of(SELECTOR.schema, ("choose", BLANK)):
        if isinstance(seed, dict) and (numbers or "within" in seed):
            options += ways_to_start(rule, ("choose", rule.seeds.choice_name(seed)), [seed], 1)
    return list({option.label: option for option in options[::-1]}.values())[::-1]
