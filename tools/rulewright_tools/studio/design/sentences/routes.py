"""The sentence editor's requests. They change nothing: the page saves the option that is picked as it saves a form."""

from itertools import groupby

from flask import Blueprint

from rulewright.api.data import Path, from_plain, to_plain
from rulewright.api.editing import layer_of
from rulewright.api.rules import ROLES
from rulewright_tools.naming import Names
from rulewright_tools.studio.design.sentences import effects, menus
from rulewright_tools.studio.design.sentences.labels import summary_of, title_of
from rulewright_tools.studio.design.sentences.options import Option
from rulewright_tools.studio.design.sentences.reading import DefinitionReader
from rulewright_tools.studio.design.sentences.rule import NOT_IN_SENTENCES, Part, Rule
from rulewright_tools.studio.design.sentences.seeds import is_figure
from rulewright_tools.studio.design.sentences.shapes import family_of, holds_steps
from rulewright_tools.studio.design.sentences.spans import owners_of
from rulewright_tools.studio.design.sentences.values import is_inside, named_values
from rulewright_tools.studio.loading.open_game import EditedGame, sent
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_sentences", __name__, url_prefix="/api/design")
_IN_THE_FORM = ("stats", "letter", "colour", "steps", "do", "choose", "affects")


def _sent_rule(opened: EditedGame) -> Rule:
    kind, name, value = sent("kind", str), sent("id", str), to_plain(from_plain(sent("value", dict)))
    role = Names(opened.game).role(kind)
    if role not in ROLES or not isinstance(value, dict):
        raise Refusal("That has no sentence to edit.")
    return Rule(DefinitionReader(opened.game.rules, role, kind, name), value)


def _link(rule: Rule, part: Part) -> Json:
    summary = "" if part.is_key else summary_of(rule, part.steps)
    return {"steps": part.steps, "isKey": part.is_key, "title": title_of(rule, part), "summary": summary}


@routes.post("/sentence")
def sentence() -> Json:
    """The rule's lines, each a row of spans, and the fields that no word shows. No lines if it cannot be read."""
    rule = _sent_rule(EditedGame())
    if rule.reading.faults:
        return {"lines": None}
    owners, lines = owners_of(rule), []
    for line, owned in groupby(zip(rule.words, owners, strict=True), lambda pair: pair[0].line):
        spans = []
        for part, pairs in groupby(owned, lambda pair: pair[1]):
            first, *rest = (word for word, _ in pairs)
            span: Json = {"space": first.space, "text": first.text + "".join(word.space + word.text for word in rest)}
            if part:
                is_value = part.is_key or not isinstance(rule.at(part.steps), dict | list)
                span |= {"steps": part.steps, "isKey": part.is_key, "isValue": is_value, "title": title_of(rule, part)}
            spans.append(span)
        lines.append({"depth": line.depth, "bullet": line.bullet, "spans": spans})
    shown = {part.steps[0] for part in owners if part}
    unshown = [key for key in rule.value if key not in (*shown, *NOT_IN_SENTENCES, *_IN_THE_FORM)]
    fields = rule.reader.schema["properties"]
    return {
        "lines": lines,
        "others": [_link(rule, Part((key,))) for key in unshown],
        "places": _places(rule),
        "canChoose": "choose" in fields,
    }


def _places(rule: Rule) -> list[Json]:
    """The lists that an effect can be added to, likeliest first."""
    every = rule.step_lists()

    def only_leads_on(steps: Path) -> bool:
        items = rule.at(steps)
        if steps == ("do",) or not isinstance(items, list) or len(items) != 1:
            return False
        return rule.at((*steps, 0, "include")) is not None or any(is_inside(one, (*steps, 0)) for one in every)

    lists = [steps for steps in every if len(steps) == 1 or not only_leads_on(steps)]
    if ("do",) not in lists and holds_steps(rule.schema(("do",))):
        lists.append(("do",))
    lists.sort(key=lambda steps: (steps[0] != "steps", len(steps)))

    def label(steps: Path) -> str:
        items = rule.at(steps)
        if steps == ("do",) or not isinstance(items, list) or not items:
            return (
                "At the end"
                if steps == ("do",)
                else " › ".join(title_of(rule, Part(one)) for one in [*_around(rule, steps), steps])
            )
        return f"Along with “{summary_of(rule, (*steps, len(items) - 1))}”"

    return [{"steps": steps, "label": label(steps)} for steps in lists]


@routes.post("/menu")
def menu() -> Json:
    """`asks` is `part`, `typed`, `effect`, `other` (effect), `choice`, or `giving` (the status in `typed`)."""
    opened, asks, steps = EditedGame(), sent("asks", str), tuple(sent("steps", list))
    rule = _sent_rule(opened)
    is_known = not steps or steps in rule.fields() or (asks in ("effect", "giving") and steps == ("do",))
    if rule.reading.faults or not is_known:
        raise Refusal("That part of the rule has changed. Press it again.")
    part = Part(steps, sent("isKey", bool) and "x-keys" in rule.schema(steps[:-1]))
    content, (kind, name) = opened.game.content, (rule.reader.kind, rule.reader.ref.id)
    is_saved = name in content.entries.get(kind, {})
    inherited = named_values(layer_of(content, opened.editor.pack, kind, name).beneath) if is_saved else {}

    def listed(options: list[Option]) -> list[Json]:
        return [option._replace(value=rule.tidied(option.value, inherited))._asdict() for option in options]

    if asks == "effect":
        return {"title": "Add an effect", "groups": [{"title": "", "options": listed(effects.effects(rule, steps))}]}
    if asks == "other":
        options = listed(effects.other_effects(rule, steps))
        return {"title": "Replace the effect with", "groups": [{"title": "", "options": options}]}
    if asks == "giving":
        return {"groups": [{"title": "", "options": listed(effects.giving(rule, steps, sent("typed", str)))}]}
    if asks == "choice":
        return {"title": "The player also chooses", "groups": [{"title": "", "options": listed(effects.choices(rule))}]}
    if asks == "typed":
        return {"groups": [{"title": "", "options": listed(menus.typed(rule, part, sent("typed", str)))}]}
    rivals = [] if part.is_key else menus.rival_fields(rule, steps)
    said = {one.label for one in rivals}
    groups = {"Change to": [*rivals, *(one for one in menus.alternatives(rule, part) if one.label not in said)]}
    if not steps:
        groups["Usual rules"] = menus.ideas(rule)
    elif not part.is_key and _names_a_selection(rule, steps):
        known = {repr(option.value) for option in groups["Change to"]}
        groups["Change to"] += [
            one for one in menus.alternatives(rule, Part(steps[:-1])) if repr(one.value) not in known
        ]
    if not part.is_key:
        added = {"Add": menus.additions(rule, steps[:-1] if _names_a_selection(rule, steps) else steps)}
        # A selection is narrowed more often than it is replaced.
        groups = added | groups if family_of(rule.schema(steps)) == "selector" else groups | added
        groups["Make it" if family_of(rule.schema(steps)) == "step" else "Build on it"] = menus.wrappings(rule, steps)
    return {
        "title": title_of(rule, part),
        "help": "" if part.is_key or not steps else rule.schema(steps).get("description", ""),
        "entry": None if part.is_key or not steps else _entry(rule, steps),
        "groups": [{"title": title, "options": listed(options)} for title, options in groups.items() if options],
        "actions": listed(menus.moves(rule, steps)),
        "around": [_link(rule, Part(outer)) for outer in _around(rule, steps)],
        "inside": [_link(rule, one) for one in _inside(rule, part)] if steps else [],
        "place": steps if holds_steps(rule.schema(steps)) else None,
        "step": next((one for one in (steps, *_around(rule, steps)[::-1]) if _is_step(rule, one)), None),
        "named": None if part.is_key else _named(rule, steps),
    }


def _is_step(rule: Rule, steps: Path) -> bool:
    return family_of(rule.schema(steps)) == "step"


def _names_a_selection(rule: Rule, steps: Path) -> bool:
    """Whether it is the noun of one, as `an enemy` is, and so where the user looks to narrow it."""
    holder = rule.shape(steps[:-1])
    return family_of(rule.schema(steps[:-1])) == "selector" and holder is not None and (holder.verb,) == steps[-1:]


def _named(rule: Rule, steps: Path) -> Json | None:
    """For a part that names another definition: which, and where the id of a new one would go."""
    shape, name = rule.shape(steps), str(rule.meant(steps))
    role = shape.schema.get("x-names", "") if shape else ""
    entry = rule.rules.catalogue.ids(role).get(name)
    if entry is None:
        return None
    is_direct = name == rule.at(steps)
    return {"kind": entry.kind, "id": name, "steps": steps if is_direct else ("values", str(rule.at(steps)))}


def _entry(rule: Rule, steps: Path) -> Json | None:
    """The box to type in, if the part can be a figure or text."""
    now = rule.meant(steps)
    if menus.is_free_text(rule, steps):
        return {"text": str(now), "hint": "Type a name"}
    if next(rule.seeds.typed(rule.schema(steps), steps, "2"), None) is None:
        return None
    has_dice = family_of(rule.schema(steps)) == "amount" or "dice" in str(rule.schema(steps).get("x-expects"))
    hint = "A number, a range such as 2-6, or dice such as 2d6" if has_dice else "Type a number"
    return {"text": str(now) if is_figure(now) else "", "hint": hint}


def _around(rule: Rule, steps: Path) -> list[Path]:
    """The words and records that a part is inside, outermost first."""
    outers = (steps[:depth] for depth in range(1, len(steps)))
    return [
        outer
        for outer in outers
        if isinstance(rule.at(outer), dict)
        and outer not in (("choose",), ("steps",), ("values",))
        and not _is_verbs_own(rule, outer)
    ]


def _is_verbs_own(rule: Rule, steps: Path) -> bool:
    holder = rule.shape(steps[:-1])
    return bool(holder and holder.verb == steps[-1] and "x-keys" in rule.schema(steps))


def _inside(rule: Rule, outer: Part) -> list[Part]:
    depth = len(outer.steps) + 1
    if outer.is_key:
        return []
    inner = [part for part in rule.parts() if len(part.steps) == depth and is_inside(part.steps, outer.steps)]
    return [part for part in inner if part.steps[-1] != "as"]
