import shutil
import subprocess
from pathlib import Path

import pytest
from tests.packs.helpers import write_pack
from tests.sheets.helpers import own_copy, replace_in, run, snapshot

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="no git")
WEAKER = "patch: {classes: {archer: {stats: {hp: 80}}}}\n"


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder):
    for arguments in (["init"], ["add", "."], ["commit", "-m", "A version"]):
        git(folder, *arguments)


def since_head(folder):
    return run("diff", f"{folder}@HEAD", folder).stdout


@pytest.fixture
def mod(tmp_path):
    return write_pack(tmp_path / "mod", "requires: [battleboardz]", changes=WEAKER)


def test_two_revisions_are_compared_without_touching_the_repository(mod, tmp_path):
    commit(tmp_path)
    replace_in(mod / "changes.yaml", "80", "70")
    commit(tmp_path)
    replace_in(mod / "changes.yaml", "70", "60")
    git(tmp_path, "add", ".")
    git(tmp_path, "config", "core.splitIndex", "true")
    before = snapshot(tmp_path)
    assert "Archer: HP 80 → 70" in run("diff", f"{mod}@HEAD~1", f"{mod}@HEAD").stdout
    assert "Archer: HP 70 → 60" in since_head(mod)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    "attributes",
    [
        "changes.yaml export-ignore",
        "mod export-ignore",
        "*.yaml export-subst",
        "*.yaml text eol=crlf",
        "*.yaml ident",
        "*.yaml filter=swapped",
    ],
)
def test_attributes_invent_no_change(mod, tmp_path, attributes):
    name = 'patch: {classes: {knight: {name: "$Format:%h$ $Id$"}}}\n'
    (mod / "größe [1].yaml").write_text(name, encoding="utf-8")
    (tmp_path / ".gitattributes").write_text(attributes, encoding="utf-8")
    git(tmp_path, "init")
    for direction in ("clean", "smudge"):
        git(tmp_path, "config", f"filter.swapped.{direction}", "tr 78 87")
    commit(tmp_path)
    shutil.rmtree(mod)
    git(tmp_path, "checkout", ".")
    assert since_head(mod) == "No changes.\n"


def test_a_pack_that_is_reached_by_a_link_is_found(tmp_path):
    own_copy("battleboardz", tmp_path / "games/first")
    (tmp_path / "current").symlink_to(Path("games/first"), target_is_directory=True)
    mod = write_pack(tmp_path / "mod", "requires: [../current]", changes=WEAKER)
    git(tmp_path, "init")
    git(tmp_path, "config", "core.symlinks", "true")
    commit(tmp_path)
    assert since_head(mod) == "No changes.\n"


@pytest.mark.parametrize(("place", "game"), [("mod", "../game"), ("game/mods/mod", "../..")])
def test_a_mod_with_a_repository_of_its_own_finds_its_game_outside(tmp_path, place, game):
    own_copy("battleboardz", tmp_path / "game")
    (tmp_path / place).parent.mkdir(exist_ok=True)
    mod = write_pack(tmp_path / place, f"requires: [{game}]", changes=WEAKER)
    commit(mod)
    replace_in(mod / "changes.yaml", "80", "70")
    assert since_head(mod) == "Classes\n  Archer: HP 80 → 70\n"


def test_a_submodule_is_read_at_the_commit_that_the_revision_names(mod):
    (mod / "part").mkdir()
    (mod / "changes.yaml").rename(mod / "part/changes.yaml")
    commit(mod / "part")
    commit(mod)
    replace_in(mod / "part/changes.yaml", "80", "70")
    commit(mod / "part")
    assert since_head(mod) == "Classes\n  Archer: HP 80 → 70\n"


def test_a_revision_that_cannot_be_read_is_refused_with_the_cause(mod, tmp_path):
    replace_in(mod / "changes.yaml", "archer", "archr")
    commit(tmp_path)
    new = write_pack(tmp_path / "new", "requires: [battleboardz]")
    for revision in ("nonsense", "--all", ""):
        assert "git cannot read" in run("diff", f"{mod}@{revision}", new, status=1).stderr
    assert "has no pack.yaml at `HEAD`" in run("diff", f"{new}@HEAD", new, status=1).stderr
    assert "HEAD:mod" in run("diff", f"{mod}@HEAD", new, status=1).stderr


def test_a_revision_is_held_to_check_as_a_folder_is(mod):
    (mod / "changes.yaml").write_text("patch: {spells: {fireball: {values: {damge: 60-90}}}}", encoding="utf-8")
    commit(mod)
    for version in (mod, f"{mod}@HEAD"):
        assert "damge" in run("diff", "battleboardz", version, status=1).stderr
