"""Finding packs, following their files, and the command that serves them."""

import socket

import pytest
from click.testing import CliRunner
from tests.packs.helpers import write_pack

from rulewright_tools.cli.main import cli
from rulewright_tools.studio.server import Server

MOD = "requires: [battleboardz]"


def listed(client):
    return {pack["key"]: pack["modOf"] for pack in client.get("/api/packs").json["packs"] if not pack["shipped"]}


def test_mods_in_the_folder_are_listed_under_their_game(client, folder, tmp_path):
    write_pack(folder / "one" / "twin", MOD)
    write_pack(folder / "two" / "twin", "requires: [untold]")
    write_pack(folder / ".hidden" / "secret", MOD)
    (folder / "linked").symlink_to(write_pack(tmp_path / "outside", MOD))
    assert listed(client) == {"twin": "battleboardz", "twin-2": "untold"}


def test_a_pack_that_cannot_be_read_is_reported_with_its_line(client, folder):
    write_pack(folder / "lost", "requires: [battleboards]")
    [problem] = client.get("/api/packs").json["problems"]
    assert (problem["line"], "battleboardz" in problem["fix"]) == (2, True)


@pytest.mark.parametrize("name", ["../outside", "{outside}", "outside"])
def test_a_path_outside_the_listed_packs_is_refused(client, tmp_path, name):
    outside = write_pack(tmp_path / "outside", MOD)
    for query in (
        {"pack": name.format(outside=outside)},
        {"pack": "battleboardz", "mod": name.format(outside=outside)},
    ):
        assert client.get("/api/setup", query_string=query).json["code"] == "unknown-pack"


@pytest.mark.parametrize("path", ["/api/tables/..%2Foptions", "/api/tables/options", "/book-assets/../__init__.py"])
def test_no_other_file_can_be_named(client, path):
    client.put("/api/preferences", json={"blink": False})
    assert client.get(path).status_code == 404


def test_an_edit_shows_at_once_and_a_broken_one_leaves_the_last_good_version(client, folder):
    def setup(patch):
        write_pack(folder / "mine", MOD, change=f"patch: {{options: {{board: {patch}}}}}")
        return client.get("/api/setup?pack=mine").json

    assert setup("{nmae: Size}")["code"] == "content"
    assert setup("{name: Field}")["options"][0]["name"] == "Field"
    broken = setup("{nmae: Field size}")
    assert broken["options"][0]["name"] == "Field"
    assert len(client.get("/api/design/overview?pack=mine").json["errors"]) == 1


def test_the_server_listens_on_loopback_only(client):
    server = Server(client.application, 0)
    try:
        assert server.listener.getsockname() == ("127.0.0.1", server.port)
    finally:
        server.close()


def test_the_command_prints_the_address_of_the_pack_that_it_was_given(monkeypatch, tmp_path):
    monkeypatch.setattr(Server, "run", lambda _server: None)
    mod = write_pack(tmp_path / "far away" / "mine", MOD)
    result = CliRunner().invoke(cli, ["studio", "battleboardz", "--mod", str(mod), "--port", "0", "--no-browser"])
    assert result.stdout.startswith("http://127.0.0.1:")
    assert result.stdout.endswith("/#/play?pack=battleboardz&mod=mine\n")


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        result = CliRunner().invoke(cli, ["studio", "--port", port, "--no-browser"])
    assert result.exit_code == 1
    assert f"cannot listen on port {port}" in result.stderr
