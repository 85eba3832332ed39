"""The commands and the studio take a zipped mod, and never change it."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from tests.authoring.helpers import run
from tests.studio.design.designer import Designer
from tests.studio.helpers import client_for
from tests.zips.helpers import MOD, write_zip

import rulewright
from rulewright.packs.finding import shipped_packs
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Workspace


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path / ".home"))


@pytest.fixture
def client(tmp_path):
    return client_for(create_app(Workspace(tmp_path), tmp_path / ".home"))


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("check sent.zip", "No problems"),
        ("show battleboardz --mod sent.zip classes.paladin --origin", str(Path("sent.zip/rules/héros.yaml:1"))),
        ("test sent.zip", "1 passed"),
        ("test sent.zip/scenarios/one.yaml", "1 passed"),
        ("diff sent.zip", "Paladin"),
        ("schema sent.zip", "paladin"),
        ("play sent.zip", "Sent by post"),
        ("sim sent.zip --games 2 --jobs 1", "2"),
        ("new mod mine --for sent.zip", "mine"),
    ],
)
def test_a_command_takes_it(command, printed):
    write_zip(Path("sent.zip"), spelt="sent/{}".format)
    result = run(*command.split())
    assert (result.exit_code, printed in result.output) == (0, True), result.output


def test_a_zipped_game_can_be_copied():
    shutil.make_archive("game", "zip", shipped_packs()["battleboardz"])
    assert run("new", "game", "mine", "--like", "game.zip").exit_code == 0
    assert rulewright.load("mine").rules.pieces.keys() == rulewright.load("battleboardz").rules.pieces.keys()


def test_a_problem_shows_its_line():
    write_zip(Path("sent.zip"), {**MOD, "a.yaml": "classes:\n  b: {extends: knigt}"}, "top/{}".format)
    printed = run("check", "sent.zip").output
    assert f"{Path('sent.zip/a.yaml')}:2:16: error" in printed
    assert "2 |   b: {extends: knigt}" in printed


def test_its_pictures_reach_the_book():
    Image.new("RGB", (8, 8), "red").save("logo.png")
    files = {
        "pack.yaml": MOD["pack.yaml"] + "book: {logo: art/logo.png}",
        "art/logo.png": Path("logo.png").read_bytes(),
    }
    assert run("book", write_zip(Path("sent.zip"), files), "-o", "out").exit_code == 0
    assert [Image.open(path).size for path in Path("out").rglob("images/*.png")] == [(8, 8)]


@pytest.mark.parametrize("command", ["rename sent.zip classes.paladin hero", "schema sent.zip --write"])
def test_a_command_that_would_change_it_refuses(command):
    before = write_zip(Path("sent.zip")).read_bytes()
    result = run(*command.split())
    assert (result.exit_code, "never changed" in result.output, Path("sent.zip").read_bytes()) == (1, True, before)


@pytest.mark.parametrize("edits", ["battleboardz-edits", "sent-edits"])
def test_a_spreadsheets_changes_go_into_a_mod(edits):
    files = MOD
    if edits == "sent-edits":
        shutil.copytree(shipped_packs()["battleboardz"], "game")
        files = {**MOD, "pack.yaml": "id: sent\nrequires: [../game]"}
    before = write_zip(Path("sent.zip"), files).read_bytes()
    exported = run("sheet", "export", "sent.zip", "--kind", "classes", "-o", "a.csv")
    assert exported.exit_code == 0, exported.output
    for old, new in ((b"123", b"124"), (b"124", b"125")):
        Path("a.csv").write_bytes(Path("a.csv").read_bytes().replace(old, new))
        result = run("sheet", "import", "sent.zip", "a.csv")
        assert result.exit_code == 0, result.output
    assert rulewright.load(edits).content.definitions["classes"]["paladin"]["stats"]["hp"] == 125
    assert Path("sent.zip").read_bytes() == before


def test_the_start_page_lists_packs_and_passes_over_other_zips(client):
    write_zip(Path("sent.zip"))
    write_zip(Path("photos.zip"), {"a.jpg": ""})
    write_zip(Path("bad.zip"), {**MOD, "../a": ""})
    listed = client.get("/api/packs").json
    assert [(pack["folder"], pack["modOf"]) for pack in listed["packs"] if not pack["shipped"]] == [
        ("sent.zip", "battleboardz")
    ]
    assert [problem["file"] for problem in listed["problems"]] == ["bad.zip"]


def test_the_studio_shows_its_files_and_lets_none_be_edited(client):
    write_zip(Path("sent.zip"))
    shown = client.get("/api/design/file?pack=battleboardz&mod=sent&key=sent/pack.yaml").json
    assert (shown["text"], shown["editable"]) == (MOD["pack.yaml"], False)


@pytest.mark.parametrize("is_game", [False, True])
def test_an_edit_in_the_studio_goes_into_a_mod(client, is_game):
    if is_game:
        whole = {path.name: path.read_bytes() for path in Path(__file__).parents[1].glob("language/yard/*.yaml")}
        packs, kind, name, edits = "yard", "pieces", "imp", "yard-edits"
        before = write_zip(Path("sent.zip"), whole | {"imp.yaml": "pieces: {imp: {letter: I}}"}).read_bytes()
    else:
        packs, kind, name, edits = "battleboardz&mod=sent", "classes", "paladin", "battleboardz-edits"
        before = write_zip(Path("sent.zip")).read_bytes()
    designer = Designer(client, packs).open(kind, name)
    designer.save({**designer.value, "name": "Mine"})
    assert rulewright.load(edits).rules.pieces[name].name == "Mine"
    assert Path("sent.zip").read_bytes() == before


def test_a_dropped_zip_stays_in_the_folder_and_replaces_nothing(client):
    def drop(name, files):
        return client.post(f"/api/packs/zip?name={name}", data=write_zip(Path(".zip"), files).read_bytes()).json

    assert drop("../sent.zip", MOD) == drop("sent.zip", MOD) | {"file": "sent.zip", "key": "sent"}
    assert "already exists" in drop("sent.zip", {"pack.yaml": "id: other"})["error"]
    assert "no pack.yaml" in drop("photos.zip", {"a.jpg": ""})["error"]
    assert "not a zip" in drop("a.yaml", MOD)["error"]
    assert [path.name for path in Path().glob("[!.]*")] == ["sent.zip"]
