"""A check that reuses the last load's work gives what a fresh one gives."""

import re
from random import Random

import pytest

from rulewright.lint.starts import StartInputs
from rulewright.packs.content import FileCache
from rulewright.packs.finding import shipped_packs
from rulewright.play.game import Game
from rulewright_tools.checking import find_problems

EDITS = 4
WORD = re.compile(r"\b[a-z][a-z_]+\b")
DEFINITION = re.compile(r"^  \w+:.*\n(?:(?:   .*)?\n)*", re.MULTILINE)


def edited(text, random):
    """As someone typing might leave it: often sound, and often not."""
    words, numbers, blocks = (list(pattern.finditer(text)) for pattern in (WORD, re.compile(r"\d+"), DEFINITION))
    pick, way = random.choice, random.randrange(7)
    if way < 2 and numbers:
        spot, new = pick(numbers), str(max(0, int(pick(numbers)[0]) + pick([-1, 1])))
    elif way == 2:
        spot, new = pick(words), pick(words)[0]
    elif way == 3 and blocks:
        spot, new = pick(blocks), ""
    elif way == 4 and blocks:
        spot = pick(blocks)
        new = spot[0] + re.sub(r"\w+", f"copy_{random.randrange(99)}", spot[0], count=1)
    elif way == 5:
        spot, new = pick(list(re.finditer(r".*\n", text))), ""
    else:
        return "\n" + text
    return text[: spot.start()] + new + text[spot.end() :]


def outcome(game, diagnostics):
    if game is None:
        return diagnostics
    rules = game.rules
    flags = {key: value for key, value in vars(rules.catalogue).items() if isinstance(value, int)}
    texts = [(one.ref, one.at, one.all_facts().gives, game.rulebook.text(one)) for one in rules]
    return diagnostics, game.to_data(), rules.mentions, rules.catalogue.needs, flags, texts


@pytest.mark.parametrize("pack", sorted(shipped_packs()))
def test_any_run_of_edits_gives_what_a_fresh_check_gives(pack):
    random, cache, overlay = Random(pack), FileCache(), {}
    game, _ = find_problems(pack, cache=cache)
    files = sorted(path for one in game.content.packs for path in one.folder.rglob("*.yaml"))
    files = [path for path in files if path.parent.name != "scenarios" and path.name != "pack.yaml"]
    assert outcome(*find_problems(pack, cache=cache)) == outcome(*find_problems(pack))
    for _ in range(EDITS):
        file = random.choice(files)
        attempt = {**overlay, file: edited(overlay.get(file) or file.read_text(encoding="utf-8"), random)}
        fresh = find_problems(pack, overlay=attempt)
        assert outcome(*find_problems(pack, overlay=attempt, cache=cache)) == outcome(*fresh)
        if fresh[0] or random.random() < 0.2:
            overlay = attempt


def test_only_what_depends_on_an_edit_is_read_again(tmp_path):
    (tmp_path / "pack.yaml").write_text("id: mine\nrequires: [battleboardz]\n")
    (tmp_path / "base.yaml").write_text("classes:\n  squire: {extends: knight, stats: {hp: 50}}\n")
    (tmp_path / "heir.yaml").write_text("classes:\n  page: {extends: squire}\n")
    (tmp_path / "other.yaml").write_text("classes:\n  yeoman: {extends: archer}\n")
    cache = FileCache()
    before, _ = find_problems(tmp_path, cache=cache)
    (tmp_path / "base.yaml").write_text("classes:\n  squire: {extends: knight, stats: {hp: 51}}\n")
    after, _ = find_problems(tmp_path, cache=cache)
    assert {one.id for one in after.rules if one is not before.rules[one.ref]} == {"squire", "page"}
    assert after.rules.pieces["page"].stats["hp"] == 51


OPENING = """\
patch:
  game:
    flow:
      opening:
        - {give: omen, who: {pieces: any, class: seer}}
classes:
  seer: {extends: mage, letter: S, stats: {hp: 50}, abilities: [curse]}
spells:
  curse:
    cost: {mp: price}
    values: {price: 20, damage: 7}
    choose: {target: {pieces: enemy}}
    do: [{lose: {hp: damage}, who: target}, {give: cursed, who: target}]
statuses:
  cursed: {lasts: {turns: 3}, each_turn: [{lose: {hp: 2}}]}
  omen: {lasts: {turns: 4}, modify: {hit: {plus: 1}}}
templates:
  seers: {options: {board: 5}, picture: [s . . . ., . . . . ., . . . . ., . . . . ., . . . . S]}
"""


@pytest.mark.parametrize(
    ("old", "new", "least", "most"),
    [
        ("spells:", "# a comment\nspells:", 0, 0),
        ("letter: S,", "letter: S, flavor: Far-sighted.,", 0, 0),
        ("damage: 7", "damage: 8", 1, 1),
        ("hp: 2}", "hp: 3}", 1, 1),
        ("price: 20", "price: 21", 20, 99),
        ("turns: 4", "turns: 5", 20, 99),
        ("s . . . .", ". s . . .", 1, 1),
    ],
)
def test_a_template_is_started_again_only_if_the_edit_bears_on_its_start(tmp_path, monkeypatch, old, new, least, most):
    (tmp_path / "pack.yaml").write_text("id: mine\nrequires: [battleboardz]\n")
    cache, started, start_from = FileCache(), [], Game.start_from
    assert find_problems(tmp_path, overlay={tmp_path / "seer.yaml": OPENING}, cache=cache)[1] == []
    monkeypatch.setattr(Game, "start_from", lambda *given, **named: started.append(1) or start_from(*given, **named))
    assert find_problems(tmp_path, overlay={tmp_path / "seer.yaml": OPENING.replace(old, new)}, cache=cache)[1] == []
    assert least <= len(started) <= most


@pytest.mark.parametrize("step", ["{gain: {hp: 1}}", "{repeat: 999, do: [{repeat: 999, do: [{gain: {hp: 1}}]}]}"])
def test_an_edit_that_spoils_a_start_is_found_and_so_is_its_undoing(tmp_path, step):
    (tmp_path / "pack.yaml").write_text("id: mine\nrequires: [battleboardz]\n")
    trigger = f"triggers: [{{when: gained, do: [{step}]}}], modify: {{hit"
    cache, codes = FileCache(), []
    for text in (OPENING, OPENING.replace("modify: {hit", trigger), OPENING):
        found = find_problems(tmp_path, overlay={tmp_path / "seer.yaml": text}, cache=cache)[1]
        assert found == find_problems(tmp_path, overlay={tmp_path / "seer.yaml": text})[1]
        codes += [one.code for one in found]
    assert codes == ["cannot-start"] * ("repeat" in step)


def _starts(game):
    """Each template's first decision: all that `check` sees of it."""
    matches = {name: game.start(name, seed=0) for name in game.rules.templates}
    return {name: (one.result, list(map(str, one.legal_actions())), one.pieces) for name, one in matches.items()}


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "deepdelve", "sigils", "marchlands", "leduc_poker"])
def test_a_start_that_is_not_tried_again_is_as_it_was(pack):
    random, cache = Random(pack), FileCache()
    game, _ = find_problems(pack, cache=cache)
    inputs, starts = StartInputs(game.rules), _starts(game)
    files = [path for path in sorted(game.content.game.folder.rglob("*.yaml")) if "do:" in path.read_text("utf-8")]
    files = [path for path in files if path not in game.content.scenario_texts]
    for _ in range(EDITS):
        file = random.choice(files)
        text = file.read_text(encoding="utf-8")
        spot = random.choice(list(re.finditer(r"(?<=: )\d+|$", text)))
        overlay = {file: text[: spot.start()] + random.choice(["0", "1", "99"]) + text[spot.end() :]}
        changed, found = find_problems(pack, overlay=overlay, cache=cache)
        assert found == find_problems(pack, overlay=overlay)[1]
        if changed and not any(one.code == "cannot-start" for one in found):
            refs = [one.ref for one in changed.rules.templates.values()]
            stale = {ref.id for ref in StartInputs(changed.rules).stale(inputs, refs)}
            assert {name for name, start in _starts(changed).items() if start != starts[name]} <= stale


def test_a_scenario_file_is_checked_as_it_is_being_typed(tmp_path):
    (tmp_path / "pack.yaml").write_text("id: mine\nrequires: [battleboardz]\n")
    _, found = find_problems(tmp_path, overlay={tmp_path / "tests.yaml": "scenarios:\n  - nmae: Mine\n"})
    assert ("unknown-key", 2) in {(one.code, one.place.line) for one in found}
