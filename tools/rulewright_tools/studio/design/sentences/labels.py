"""What the menus call fields and words, where the English of the rule does not say."""

from rulewright.api.data import Path, Plain
from rulewright.api.english import capitalised, spoken
from rulewright.api.language import STEP
from rulewright_tools.studio.design.sentences.rule import Part, Rule
from rulewright_tools.studio.design.sentences.wording import phrase_at, shortened

# Any word that is not here goes by its own name.
EFFECTS = {
    "lose": "Damage",
    "gain": "Heal",
    "give": "Give a status",
    "clear": "Remove a status",
    "move": "Move",
    "push": "Push or pull",
    "swap": "Swap places",
    "summon": "Summon",
    "draw": "Draw",
    "chance": "By chance",
    "if": "Only if",
    "test": "Roll to succeed",
    "for_each": "For each of several",
    "remove": "Destroy",
    "become": "Transform",
    "run": "Use a procedure",
}
# In the order in which they are offered. Any other comes after these.
_FIELDS = {
    "do": "Effects",
    "choose": "Choices",
    "who": "To whom",
    "pieces": "Whose",
    "within": "Range",
    "requires": "Use only if",
    "if": "Only if",
    "cost": "Cost",
    "cooldown": "Cooldown",
    "once_per": "Limit",
    "ends_turn": "Ends the turn",
    "abilities": "Ability",
    "starts_with": "Starts with",
    "each_turn": "Each turn",
    "modify": "Change a stat",
    "triggers": "On an event",
    "forbid": "Forbid",
    "modify_loss": "Damage taken",
    "aura": "Aura",
    "affects": "Area",
    "requires_after": "Only if afterwards",
    "fielded": "Only summoned",
    "lasts": "How long",
    "until": "Until",
    "again": "If given again",
    "where": "Only where",
    "named": "Name of the roll",
    "check": "What is tested",
    "lose": "What is lost",
    "gain": "What is gained",
    "win_if": "Winning",
    "lose_if": "Losing",
    "draw_if": "A draw",
    "tested_for": "When it counts",
    "none": "What is missing",
    "exists": "What must be there",
    "count": "What is counted",
    "threatened_by": "Threatened",
    "owned_by": "On owned ground",
    "under": "With a status",
    "has": "With some left",
    "uses": "With a pool",
    "lacking": "Not at full",
    "most": "With the most",
    "least": "With the least",
}


def effect_title(verb: str) -> str:
    return EFFECTS.get(verb) or capitalised(spoken(verb))


def field_title(key: object) -> str:
    return _FIELDS.get(str(key)) or capitalised(spoken(str(key)))


def effect_rank(verb: str) -> int:
    return list(EFFECTS).index(verb) if verb in EFFECTS else len(EFFECTS)


def field_rank(key: str) -> int:
    return list(_FIELDS).index(key) if key in _FIELDS else len(_FIELDS)


def name_of(rule: Rule, value: Plain) -> str:
    """A single value, with an id as its name."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(name_of(rule, item) for item in value)
    if isinstance(value, dict):
        return ", ".join(f"{name_of(rule, key)} {name_of(rule, item)}" for key, item in value.items())
    if value == "self":
        return f"the {rule.rules.words.piece[0]}"
    owners = (one[str(value)].name for one in rule.rules.by_kind.values() if str(value) in one)
    return next(owners, None) or spoken(str(value)).replace(".", " ")


def title_of(rule: Rule, part: Part) -> str:
    steps, shape = part.steps, rule.shape(part.steps)
    if part.is_key:
        return f"Which {spoken(rule.schema(steps[:-1])['x-keys'])}"
    if not steps:
        return "More rules"
    if shape and shape.verb in (*STEP.words, *STEP.bare) and isinstance(steps[-1], int):
        return effect_title(shape.verb)
    if isinstance(steps[-1], int):
        return title_of(rule, Part(steps[:-1]))
    holder = rule.schema(steps[:-1])
    if "x-keys" in holder:
        return name_of(rule, steps[-1])
    return "Choice" if steps[:-1] == ("choose",) else field_title(steps[-1])


def summary_of(rule: Rule, steps: Path) -> str:
    """What a field holds now, in a few words."""
    value = rule.meant(steps)
    if said := phrase_at(rule.reading, steps, rule.rules):
        return said
    if isinstance(value, list):
        return shortened(", ".join(summary_of(rule, (*steps, index)) for index in range(len(value))))
    if isinstance(value, dict):
        return shortened(", ".join(f"{name_of(rule, key)} {summary_of(rule, (*steps, key))}" for key in value))
    return name_of(rule, value)
