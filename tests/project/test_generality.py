"""The engine, the tools and the site serve any game, so they name none."""

import re
from pathlib import Path

from rulewright.language.reading import roles_of_kinds
from rulewright.packs.content import load_content
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import Problems

ROOT = Path(__file__).parents[2]
SOURCE_ENDINGS = {".py", ".js", ".css", ".html", ".typ", ".yaml", ".json", ".md"}
# Ids that are also words of the rules language, or of programs in general.
EVERYDAY = {"human", "lead", "move", "swap", "sweep", "switch", "turn", "turns", "moves", "block", "up"}
EVERYDAY |= {"damage", "advance", "cross", "drop", "hex", "jump", "man", "place", "raise", "step", "steps"}
EVERYDAY |= {"end_turn", "life", "price", "summon"}


def shipped_names():
    """Those that cannot be anything else, and single words such as a spell's, which may be plain English too."""
    telling, plain = {"hp", "mp"}, set()
    for pack in shipped_packs():
        content = load_content(pack, [], Problems())
        telling.add(content.game.id)
        for kind, role in roles_of_kinds(content).items():
            for name in content.definitions.get(kind, ()):
                if role in ("piece", "ability", "status", "stat", "faction"):
                    (telling if "_" in name or (role == "piece" and pack == content.game.id) else plain).add(name)
    return telling - EVERYDAY, plain - EVERYDAY


def test_no_source_file_names_a_game_or_anything_in_one():
    telling, plain = shipped_names()
    assert {"battleboardz", "archer", "poison_arrow"} <= telling
    assert {"fireball", "poison"} <= plain
    anywhere = "|".join(name.replace("_", "[_ -]") for name in telling)
    pattern = re.compile(rf"(?i:(?<![a-z])(?:{anywhere})s?(?![a-z]))|[\"'`.](?:{'|'.join(plain)})[\"'`]")
    found = [
        f"{path.relative_to(ROOT)}: {word}"
        for folder in ("engine", "tools", "site")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in SOURCE_ENDINGS
        for word in sorted(set(pattern.findall(path.read_text(encoding="utf-8"))))
    ]
    assert not found, "\n".join(found)
