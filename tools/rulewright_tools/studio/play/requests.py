"""The shapes of the Play view's requests, and of what it notes in a save. What they mean is for the engine to judge."""

import json

import jsonschema_rs
from flask import request

from rulewright.api.play import MOST_TEAMS
from rulewright_tools.studio.refusals import Json, Refusal

MOST_PIECES = 26 * 26


def _record(**fields: Json) -> Json:
    return {"type": "object", "properties": fields, "required": list(fields)}


def _list(items: Json, most: int = MOST_PIECES) -> Json:
    return {"type": "array", "items": items, "maxItems": most}


def _mapping(values: Json) -> Json:
    return {"type": "object", "additionalProperties": values}


def _or_null(schema: Json) -> Json:
    return {**schema, "type": [schema["type"], "null"]}


_TEXT: Json = {"type": "string", "maxLength": 200}
_WORDS: Json = {"type": "string"}
_FLAG: Json = {"type": "boolean"}
_WHOLE: Json = {"type": "integer"}
_COUNT: Json = {"type": "integer", "minimum": 0, "maximum": MOST_PIECES}
_CHOICES = _mapping({"type": ["string", "integer", "null"]})
_SEATS = _list(_record(name={**_TEXT, "minLength": 1}, bot=_or_null(_TEXT)), MOST_TEAMS)
_GAME = {"options": _mapping({"type": ["integer", "boolean"]}), "teams": _WHOLE}
_PLAN = _record(
    sameTotal=_FLAG,
    sameClasses=_FLAG,
    symmetry=_TEXT,
    totals=_list(_COUNT, MOST_TEAMS),
    counts=_or_null(_list(_mapping(_COUNT), MOST_TEAMS)),
    placed=_list(_record(**{"class": _TEXT}, at=_TEXT)),
    first=_or_null(_WHOLE),
)
_MEMBER = _record(
    **{"class": _TEXT}, at=_TEXT, cards=_list(_TEXT), lists=_mapping(_list(_TEXT)), stats=_mapping(_WHOLE)
)
_ARMY = _record(name=_TEXT, pieces=_list(_MEMBER))
_CARDS = _mapping({"type": "integer", "minimum": 0})
_WAYS = {
    "decks": _list(_or_null(_CARDS), MOST_TEAMS),
    "template": _TEXT,
    "plan": _PLAN,
    "armies": _list(_ARMY, MOST_TEAMS),
    "total": _or_null(_WHOLE),
}

Shape = jsonschema_rs.Draft202012Validator
NOTE = Shape(
    _record(revision=_WHOLE, pack=_or_null(_TEXT), mods=_list(_TEXT), title=_WORDS, summary=_WORDS, over=_FLAG)
)
REVISION = Shape(_record(revision=_WHOLE))
ACTION = Shape(_record(revision=_WHOLE, action=_record(piece=_or_null(_TEXT), do=_TEXT, choices=_CHOICES)))
BRANCH = Shape(_record(step=_WHOLE, seats=_SEATS))
QUICK = Shape(_record(**_GAME, like=_or_null(_TEXT)))
CUSTOM = Shape(_record(**_GAME, plan=_PLAN, placing=_FLAG, fill=_list(_WHOLE, MOST_TEAMS)))
ARMIES = Shape(_record(**_GAME, armies=_WAYS["armies"], total=_WAYS["total"]))
_NAMED_DECK = _record(name=_TEXT, cards=_CARDS)
ARMY = Shape(
    {
        **_record(**_GAME, army=_ARMY, total=_WAYS["total"], replace=_FLAG),
        "allOf": [{"properties": {"deck": _or_null(_NAMED_DECK)}}],
    }
)
DECK = Shape(_record(**_GAME, cards=_CARDS))
NAMED_DECK = Shape(_record(**_GAME, deck=_NAMED_DECK, replace=_FLAG))
START = Shape({**_record(**_GAME, first=_or_null(_WHOLE), seats=_SEATS), "allOf": [{"properties": _WAYS}]})


def body(shape: Shape) -> Json:
    # JSON Schema counts 1.0 as an integer, so a number with a point is read as text, which no shape lets pass as one.
    try:
        data: Json = json.loads(request.get_data(), parse_float=str)
        shape.validate(data)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"The request is malformed: {str(error).splitlines()[0][:200]}.", code="malformed") from None
    return data
