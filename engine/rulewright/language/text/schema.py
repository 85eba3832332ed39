"""The JSON Schema of definitions, made from the words' own fields."""

from rulewright.language.core.node import SHARED
from rulewright.language.core.readers import Schema
from rulewright.language.rules import ROLES
from rulewright.language.setup.game import GAME_PARTS

FILE = "definitions.schema.json"


def definitions_schema() -> Schema:
    """Under `$defs`: each role, each part of `game`, and each word. They describe a definition once it is merged."""
    entries = {role: cls.schema() for role, cls in ROLES.items()}
    entries |= {f"game.{name}": cls.schema() for name, cls in GAME_PARTS.items()}
    entries |= {name: SHARED[name]() for name in sorted(SHARED)}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Rulewright definitions",
        "description": "Generated from the rules language. `rulewright schema PACK` fits it to one pack's files.",
        "$defs": entries,
    }
