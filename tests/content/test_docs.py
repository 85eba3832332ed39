"""The pages that teach by example are followed as a reader would follow them."""

import re
import shlex
from pathlib import Path

import pytest
from tests.authoring.helpers import run

import rulewright

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def blocks(text):
    return re.findall(r"(?s)```(\w+)\n(.*?)```", text)


def save(block, folder):
    """Writes a block of YAML to the file that its first line names."""
    path = folder / block.partition("\n")[0].removeprefix("# ")
    path.parent.mkdir(exist_ok=True)
    path.write_text(block, encoding="utf-8")


def sound_pack(text, folder):
    for _, block in blocks(text):
        save(block, folder)
    result = run("check", folder, "--strict")
    assert result.exit_code == 0, result.output
    return folder


INTRODUCTION, *SECTIONS = page("cookbook").split("\n## ")
RECIPES = {section.partition("\n")[0]: section for section in SECTIONS if blocks(section)}


def test_the_cookbook_lists_each_of_its_ten_recipes():
    assert re.findall(r"(?m)^\| \[(.+?)\]", INTRODUCTION) == list(RECIPES)
    assert len(RECIPES) == 10


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_is_a_sound_mod_that_passes_its_scenario(title, tmp_path):
    result = run("test", sound_pack(INTRODUCTION + RECIPES[title], tmp_path))
    assert result.output.endswith("1 passed, 0 failed\n"), result.output


def test_the_recipes_work_together_and_go_into_the_book(tmp_path):
    pack = sound_pack(page("cookbook"), tmp_path / "kitchen")
    assert run("book", pack, "-o", tmp_path / "book").exit_code == 0
    printed = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "book").glob("*.html"))
    for name in ("Riposte", "Royal Guard", "Barrier", "Shield Charge", "Second Wind", "Chain Lightning", "Veteran"):
        assert name in printed


def test_each_command_in_the_tutorial_prints_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, block in blocks(page("tutorial")):
        if language == "yaml":
            save(block, tmp_path)
        for command, shown in re.findall(r"(?m)^\$ rulewright (.*)\n((?:[^$].*\n)*)", block):
            result = run(*shlex.split(command.replace("--games 200", "--games 2 --max-turns 4")))
            assert result.exit_code == int("error:" in shown), result.output
            pattern = ".*".join(re.escape(part.strip()) for part in shown.split("..."))
            assert re.fullmatch(pattern, result.output.strip().replace("\\", "/"), re.DOTALL), result.output
    assert "Ice Shard" in (tmp_path / "frost-book/spells.html").read_text(encoding="utf-8")


def test_the_whole_game_in_the_language_guide_can_be_won(tmp_path):
    match = rulewright.load(sound_pack(page("language"), tmp_path)).start()
    for cell in ("c2", "c3", None, None, None, None):
        match.apply(rulewright.Action("billy_1a", *(("climb", {"to": cell}) if cell else ("graze", {}))))
        if match.result is None:
            match.apply(rulewright.Action("billy_2a", "graze", {}))
    assert (match.result.winner, match.turn) == (1, 11)


def test_the_game_for_three_in_the_language_guide_scores_a_majority_after_each_round(tmp_path):
    mod = sound_pack(page("language"), tmp_path) / "three"
    assert run("check", mod, "--strict").exit_code == 0
    match = rulewright.load(mod).start()
    for cell in ("c2", "c3"):
        match.apply(rulewright.Action("billy_1a", "climb", {"to": cell}))
        for rival in ("billy_2a", "billy_3a"):
            match.apply(rulewright.Action(rival, "graze", {}))
    assert [match.team_stats(team)["points"] for team in match.order] == [1, 0, 0]


def test_the_untold_examples_make_a_faction_and_a_team_with_a_character(tmp_path):
    match = rulewright.load(sound_pack(page("games"), tmp_path)).start("winter_v_training")
    assert match.pieces["ymir_1"].stats["up"] == 21
