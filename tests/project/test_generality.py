"""The engine, the tools and the site serve any game, so they name none."""

import re
from pathlib import Path

from rulewright.language.reading import roles_of_kinds
from rulewright.packs.content import load_content
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import Problems

ROOT = Path(__file__).parents[2]
SOURCE_ENDINGS = {".py", ".js", ".css", ".html", ".typ", ".yaml", ".json", ".md"}
TELLING_ROLES = {"piece", "ability", "status", "faction"}
# Ids that are also everyday words of programs, or of games in general.
EVERYDAY = {"advance", "attack", "lead", "move", "pass", "swap"}


def shipped_names():
    names = set()
    for pack in shipped_packs():
        content = load_content(pack, [], Problems())
        names.add(content.game.id)
        for kind, role in roles_of_kinds(content).items():
            if role in TELLING_ROLES:
                names.update(content.definitions.get(kind, {}))
    return names - EVERYDAY


def test_no_source_file_names_a_game_or_any_of_its_pieces_abilities_or_statuses():
    names = shipped_names()
    assert {"battleboardz", "archer", "fireball", "poison"} <= names
    pattern = re.compile(
        rf"(?<![a-z])({'|'.join(name.replace('_', '[_ -]') for name in names)}|hp|mp)s?(?![a-z])", re.I
    )
    found = [
        f"{path.relative_to(ROOT)}: {word}"
        for folder in ("engine", "tools", "site")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in SOURCE_ENDINGS
        for word in sorted(set(pattern.findall(path.read_text(encoding="utf-8"))))
    ]
    assert found == []
