import gc
import io
import weakref
import zipfile

import pytest
from tests.packs.helpers import write_pack
from tests.sheets.helpers import own_copy, replace_in, snapshot

from rulewright.packs.finding import shipped_packs
from rulewright_tools.studio.loading.workspace import Selection

ARCHER = "classes/archer.yaml"


@pytest.fixture
def game(folder):
    own = own_copy("battleboardz", folder / "mine")
    replace_in(own / "pack.yaml", "id: battleboardz", "id: mine")
    return own


def get(client, path, pack="mine", **query):
    return client.get(f"/api/design/{path}", query_string={"pack": pack, **query})


def post(client, path, body, pack="mine", **options):
    return client.post(f"/api/design/{path}", query_string={"pack": pack}, json=body, **options)


def hp(text, was="90"):
    return {"kind": "classes", "id": "archer", "column": "stats.hp", "text": text, "was": was}


def draft(client, key, old, new):
    file = get(client, "file", key=key).json
    return {"key": key, "digest": file["digest"], "text": file["text"].replace(old, new), "save": True}


def test_a_cell_changes_one_value_and_undo_and_redo_give_back_the_same_bytes(client, game):
    before = snapshot(game)
    assert "80" in post(client, "cell", hp("80")).json["definition"]["html"]
    after = {**before, ARCHER: before[ARCHER].replace(b"hp: 90", b"hp: 80")}
    assert snapshot(game) == after
    assert [note["text"] for note in get(client, "changes").json["notes"]] == ["Archer: HP 90 → 80"]
    post(client, "undo", {})
    assert snapshot(game) == before
    post(client, "redo", {})
    assert snapshot(game) == after


def test_a_cell_does_not_put_a_bare_number_in_place_of_a_percentage(client, game):
    (game / "tithe.yaml").write_text("spells: {tithe: {extends: fireball, values: {share: 75%}}}")
    cell = {"kind": "spells", "id": "tithe", "column": "values.share", "was": "75%"}
    assert "Type it with its `%`" in post(client, "cell", {**cell, "text": "80"}).json["rejected"][0]["message"]
    post(client, "cell", {**cell, "text": "80%"})
    assert "share: 80%" in (game / "tithe.yaml").read_text()


def test_a_report_that_is_no_longer_kept_says_what_to_do(client):
    assert get(client, "balance/runs/gone/report.html").json["error"] == "That run is no longer kept. Run it again."


def test_a_shipped_game_is_edited_through_a_mod_that_later_visits_find(client, folder):
    before = snapshot(shipped_packs()["battleboardz"])
    assert get(client, "overview", "battleboardz").json["selection"]["mods"] == []
    assert list(folder.iterdir()) == []
    post(client, "cell", hp("80"), "battleboardz")
    assert get(client, "overview", "battleboardz").json["selection"]["mods"] == ["battleboardz-edits"]
    assert get(client, "overview", "battleboardz", as_chosen=1).json["selection"]["mods"] == []
    [origin] = [
        o for o in get(client, "definition/classes/archer", "battleboardz").json["origins"] if o["field"] == "HP"
    ]
    assert [change["file"] for change in origin["changes"]] == [
        f"battleboardz/{ARCHER}",
        "battleboardz-edits/changes.yaml",
    ]
    assert snapshot(shipped_packs()["battleboardz"]) == before


def test_a_bad_value_is_answered_with_its_field_and_not_written(client, game):
    before = snapshot(game)
    [problem] = post(client, "cell", hp("-5")).json["rejected"]
    assert problem["steps"] == ["classes", "archer", "stats", "hp"]
    assert snapshot(game) == before


def test_a_change_made_elsewhere_is_neither_overwritten_nor_undone(client, game):
    post(client, "cell", hp("80"))
    text = draft(client, f"mine/{ARCHER}", "hp: 80", "hp: 60")
    was = get(client, "definition/classes/archer").json["value"]
    replace_in(game / ARCHER, "hp: 80", "hp: 75")
    theirs = snapshot(game)
    assert post(client, "cell", hp("70", "80")).status_code == 409
    renamed = {"kind": "classes", "id": "archer", "was": was, "value": {**was, "name": "Ranger"}}
    assert post(client, "definition", renamed).status_code == 409
    assert post(client, "file", text).status_code == 409
    assert post(client, "undo", {}).status_code == 409
    assert snapshot(game) == theirs
    replace_in(game / ARCHER, "hp: 75", "hp: 80")
    post(client, "undo", {})
    assert b"hp: 90" in snapshot(game)[ARCHER]


def test_a_version_that_an_edit_has_replaced_is_let_go(client, game):
    post(client, "cell", hp("80"))
    for path in ("overview", "table/classes", "definition/classes/archer", "changes", "book"):
        assert get(client, path).status_code == 200
    replaced = weakref.ref(client.application.extensions["workspace"].game(Selection("mine")))
    post(client, "cell", hp("70", "80"))
    gc.collect()
    assert replaced() is None


def test_a_table_heads_its_stats_as_the_book_does(client):
    labels = {column["label"] for column in get(client, "table/classes", "battleboardz").json["columns"]}
    assert {"HP", "Moves", "Attacks"} <= labels


def test_strength_is_offered_only_when_two_teams_play(client):
    answers = [post(client, "balance/lineup", {"template": name, "armies": []}, "untold") for name in ("", "three_way")]
    assert [answer.json["duel"] for answer in answers] == [True, False]


def test_only_the_studios_own_page_can_write(client, game):
    before = snapshot(game)
    bodies = {"cell": hp("80"), "file": draft(client, f"mine/{ARCHER}", "90", "80"), "definition": {}, "undo": {}}
    for path, body in bodies.items():
        assert post(client.application.test_client(), path, body).status_code == 403
        assert post(client, path, body, headers={"Origin": "http://example.org"}).status_code == 403
        assert get(client, path).status_code in (404, 405)
    assert snapshot(game) == before


def test_nothing_outside_the_edited_pack_can_be_written(client, game, folder):
    (folder / "other.yaml").write_text("classes: {}")
    before = snapshot(folder)
    for key in ("mine/../other.yaml", str(folder / "other.yaml"), "mine/new.yaml"):
        assert post(client, "file", {"key": key, "digest": "", "text": "", "save": True}).status_code == 404
    for kind, name in (("classes", "../../other"), ("../..", "other")):
        answer = post(client, "definition", {"kind": kind, "id": name, "was": None, "value": {"extends": "archer"}})
        assert answer.status_code == 422
    key = f"battleboardz/{ARCHER}"
    file = get(client, "file", "battleboardz", key=key).json
    assert post(client, "file", {"key": key, **file, "save": True}, "battleboardz").status_code == 403
    assert snapshot(folder) == before


def test_raw_yaml_keeps_its_line_ends_and_is_saved_only_when_it_passes(client, game):
    original = (game / ARCHER).read_bytes().replace(b"\n", b"\r\n")
    (game / ARCHER).write_bytes(original)
    answer = post(client, "file", draft(client, f"mine/{ARCHER}", "block:", "blok:")).json
    assert not answer["passes"] and "`block`" in answer["problems"][0]["fix"]
    assert (game / ARCHER).read_bytes() == original
    assert post(client, "file", draft(client, f"mine/{ARCHER}", "hp: 90", "hp: 80")).json["passes"]
    assert (game / ARCHER).read_bytes() == original.replace(b"hp: 90", b"hp: 80")


def test_raw_yaml_shows_warnings_too(client, game):
    answer = post(client, "file", {**draft(client, f"mine/{ARCHER}", "name: Archer", "name: Archer #2"), "save": False})
    assert answer.json["passes"] and [problem["code"] for problem in answer.json["problems"]] == ["cut-at-hash"]


def test_two_broken_files_can_be_mended_one_at_a_time_while_the_last_good_version_shows(client, game):
    get(client, "overview")
    files = (ARCHER, "classes/knight.yaml")
    for file in files:
        replace_in(game / file, "stats:", "stats")
    assert len(get(client, "overview").json["errors"]) == 2
    assert get(client, "definition/classes/archer").json["value"]["stats"]["hp"] == 90
    assert "archer.yaml cannot be read" in post(client, "cell", hp("80")).json["error"]
    assert post(client, "cell", {**hp("70", "80"), "id": "dark_mage"}).json["text"] == "70"
    for file in files:
        assert post(client, "file", draft(client, f"mine/{file}", "stats\n", "stats:\n")).json["passes"]
    assert get(client, "overview").json["errors"] == []


@pytest.mark.parametrize("pack", sorted(shipped_packs()))
def test_every_kind_of_every_shipped_pack_has_a_table_and_a_form(client, pack):
    for kind in get(client, "overview", pack).json["kinds"]:
        assert [row["id"] for row in get(client, f"table/{kind['id']}", pack).json["rows"]] == list(kind["names"])
        for name in [*kind["names"]][:1] + kind["bases"][:1]:
            assert "value" in get(client, f"definition/{kind['id']}/{name}", pack).json


def test_the_live_book_gains_a_chapter_of_what_changed(client, game):
    address = get(client, "book").json["address"]
    assert "What changed" not in client.get(f"{address}index.html").text
    post(client, "cell", hp("80"))
    site = zipfile.ZipFile(io.BytesIO(client.get(f"{address}rulebook.zip").data))
    assert any("HP 90 → 80" in site.read(name).decode() for name in site.namelist() if name.endswith(".html"))


@pytest.mark.parametrize(
    ("file", "good", "bad"), [("a.yaml", "archer", "archr"), ("a.yaml", "}}}}", "}}}]"), ("pack.yaml", "[b", "[xb")]
)
def test_the_mod_of_earlier_edits_can_be_mended_and_undone_though_it_never_loaded(client, folder, file, good, bad):
    patch = "patch: {classes: {archer: {stats: {hp: 9}}}}"
    mod = write_pack(folder / "battleboardz-edits", "requires: [battleboardz]", a=patch)
    replace_in(mod / file, good, bad)
    overview = get(client, "overview", "battleboardz").json
    key = overview["problems"][0]["key"]
    assert (overview["playable"], key) == (False, f"battleboardz-edits/{file}")
    text = get(client, "file", "battleboardz", key=key).json
    assert post(client, "file", {**text, "key": key, "save": False}, "battleboardz").json["problems"]
    mended = {**text, "key": key, "text": text["text"].replace(bad, good), "save": True}
    assert post(client, "file", mended, "battleboardz").json["passes"]
    assert get(client, "definition/classes/archer", "battleboardz").json["value"]["stats"]["hp"] == 9
    post(client, "undo", {}, "battleboardz")
    assert bad in (mod / file).read_text()


def test_the_balance_view_lists_the_first_changes_and_counts_the_rest(client, folder):
    copies = ", ".join(f"copy_{n}: {{extends: heal}}" for n in range(9))
    write_pack(folder / "mine", "requires: [battleboardz]", a=f"spells: {{{copies}}}")
    offered, notes = get(client, "balance").json, get(client, "changes").json["notes"]
    assert offered["changes"] == [note["text"] for note in notes[:6]]
    assert offered["moreChanges"] == 3


def test_an_army_that_the_unedited_game_lacks_is_not_compared(client, folder):
    write_pack(folder / "mine", "requires: [untold]", a="teams: {copy: {extends: wanderers, name: Copy}}")
    answers = [
        post(client, "balance/lineup", {"template": "", "armies": ["wanderers", other]}).json
        for other in ("wanderers", "copy", "union_patrol")
    ]
    assert [answer["comparable"] for answer in answers] == [True, False, False]
    assert "same total" in answers[2]["why"]
