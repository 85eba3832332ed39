from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rulewright.language.text.schema import definitions_schema
from rulewright_tools.generate import generated_files

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("name", "text"), generated_files().items(), ids=list(generated_files()))
def test_a_generated_file_is_up_to_date(name, text):
    assert (ROOT / name).read_text(encoding="utf-8") == text, "run: python -m rulewright_tools.generate"


def test_the_schema_is_valid_and_describes_every_key():
    schema = definitions_schema()
    Draft202012Validator.check_schema(schema)
    keys = [key for entry in schema["$defs"].values() for key in entry.get("properties", {}).values()]
    assert len(keys) > 300
    assert all(key["description"] for key in keys)
