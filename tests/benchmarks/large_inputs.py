"""Seeded large inputs. `python -m tests.benchmarks.large_inputs FOLDER DEFINITIONS` writes a mod."""

import json
import sys
from pathlib import Path
from random import Random

import rulewright
from rulewright.play.bots import choose
from rulewright.play.scenarios import scenario_text

FAMILIES_A_FILE = 5
ACTIONS_TO_SPARE = 30

# Four definitions that use each other, so that the mod passes `check --strict`.
FAMILY = {
    "classes": """\
  hero_{n}:
    extends: {base}
    name: Hero {n}
    stats: {{hp: {hp}, mp: 60, attack_dmg: {low}-{high}}}
    abilities: {{add: [bolt_{n}, ward_{n}]}}
""",
    "spells": """\
  bolt_{n}:
    name: Bolt {n}
    cost: {{mp: {cost}}}
    values: {{damage: {low}-{high}, odds: {odds}}}
    choose:
      target: {{pieces: enemy, within: self.weapon}}
    do:
      - lose:
          hp: {{roll: damage, named: damage}}
        who: target
      - chance: odds
        named: curse
        then:
          - give: curse_{n}
            who: target
  ward_{n}:
    name: Ward {n}
    cost: {{mp: {cost}}}
    values: {{healing: {low}}}
    do:
      - for_each: {{pieces: friendly, within: {{range: 0-1}}}}
        as: friend
        do:
          - gain: {{hp: healing}}
            who: friend
          - clear: curse_{n}
            who: friend
""",
    "statuses": """\
  curse_{n}:
    name: Curse {n}
    tags: [negative]
    values: {{damage: {drain}, duration: {turns}}}
    lasts: {{turns: duration}}
    modify:
      hit: {{minus: damage}}
    each_turn:
      - lose: {{hp: damage}}
""",
}


def write_large_mod(folder: Path, definitions: int, seed: int = 1) -> list[Path]:
    """A BattleBoardz mod of so many classes, spells and statuses. Gives its definition files."""
    random = Random(seed)
    families = [
        {
            "n": n,
            "base": random.choice(["archer", "knight", "mage", "warrior"]),
            "hp": random.randint(60, 160),
            "low": random.randint(5, 20),
            "high": random.randint(25, 50),
            "cost": random.randint(5, 50),
            "odds": random.randint(10, 90),
            "drain": random.randint(1, 9),
            "turns": random.randint(2, 6),
        }
        for n in range(definitions // 4)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text('id: large\nname: Large\nversion: "1.0"\nrequires: [battleboardz]\n')
    paths = []
    for start in range(0, len(families), FAMILIES_A_FILE):
        group = families[start : start + FAMILIES_A_FILE]
        sections = (f"{kind}:\n" + "".join(map(text.format_map, group)) for kind, text in FAMILY.items())
        paths.append(folder / f"heroes_{start:05}.yaml")
        paths[-1].write_text("\n".join(sections))
    return paths


def write_magic_users(folder: Path, classes: int, seed: int) -> None:
    """A BattleBoardz mod of so many classes, each of which inherits a whole list of spells."""
    random = Random(seed)
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text('id: casters\nname: Casters\nversion: "1.0"\nrequires: [battleboardz]\n')
    lines = [
        f"  caster_{n}:\n    extends: {random.choice(['mage', 'dark_mage'])}\n    name: Caster {n}\n"
        f"    stats: {{hp: {random.randint(60, 160)}, mp: {random.randint(60, 160)}}}\n"
        for n in range(classes)
    ]
    (folder / "casters.yaml").write_text("classes:\n" + "".join(lines))


def write_heirs(folder: Path, game: str, role: str, count: int, seed: int) -> Path:
    """A mod of so many copies of the game's classes or abilities, each under a name of its own."""
    random, rules = Random(seed), rulewright.load(game).rules
    bases = [one for one in rules if one.role == role and not getattr(one, "exclusive", False)]
    content: dict[str, dict] = {}
    for n, base in enumerate(random.choices(bases, k=count)):
        content.setdefault(base.kind, {})[f"heir_{n}"] = {"extends": base.id}
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text(f"id: {folder.name}\nrequires: [{game}]\n")
    (folder / "heirs.yaml").write_text(json.dumps(content, indent=1))
    return folder


def write_wide_mod(folder: Path, side: int, pieces: int, seed: int) -> Path:
    """A BattleBoardz mod whose template `wide` scatters so many pieces on a board of that side."""
    random = Random(seed)
    marks = [random.choice("ADNMW") for _ in range(pieces // 2)]
    marks += [mark.lower() for mark in marks] + ["."] * (side * side - pieces)
    random.shuffle(marks)
    picture = ["".join(marks[start : start + side]) for start in range(0, len(marks), side)]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text("id: wide\nrequires: [battleboardz]\n")
    content = {
        "patch": {"options": {"board": {"choices": {"add": [side]}, "labels": {"add": ["Wide"]}}}},
        "templates": {"wide": {"options": {"board": side}, "picture": picture}},
    }
    (folder / "wide.yaml").write_text(json.dumps(content))
    return folder


def played(game: rulewright.Game, template: str | None, actions: int, seed: int) -> rulewright.Match:
    """So many random actions into a game, with some way still to go."""
    for attempt in range(seed, seed + 100):
        match = game.start(template, seed=attempt)
        for step in range(actions + ACTIONS_TO_SPARE):
            if step == actions:
                wanted = match.clone()
            if match.result:
                break
            match.apply(choose(match, "random"))
        else:
            return wanted
    raise SystemExit(f"no game lasted {actions} actions")


def write_scenarios(folder: Path, count: int, seed: int) -> Path:
    """A file for each: four actions from the middle of a game of BattleBoardz."""
    game = rulewright.load("battleboardz")
    folder.mkdir()
    for number in range(count):
        text = scenario_text(played(game, None, 8, seed + number), f"Scenario {number}", 4, 8)
        (folder / f"{number}.yaml").write_text(text)
    return folder


if __name__ == "__main__":
    write_large_mod(Path(sys.argv[1]), int(sys.argv[2]))
