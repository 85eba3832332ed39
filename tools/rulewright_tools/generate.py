"""Rewrites the files that are made from the language. Run it from a checkout: python -m rulewright_tools.generate"""

import json
from pathlib import Path

from rulewright.api.language import reference_page, schema


def generated_files() -> dict[str, str]:
    return {
        f"schemas/{schema.FILE}": json.dumps(schema.definitions_schema(), indent=1, ensure_ascii=False) + "\n",
        "docs/reference.md": reference_page(),
    }


if __name__ == "__main__":
    for name, text in generated_files().items():
        Path(name).write_text(text, encoding="utf-8", newline="\n")
