import pytest

CHANGE = {"path": "/api/preferences", "json": {"blink": False}}


def test_the_studios_own_page_may_change_things(client):
    headers = {"Host": "127.0.0.1:8750", "Origin": "http://127.0.0.1:8750", "Sec-Fetch-Site": "same-origin"}
    assert client.put(**CHANGE, headers=headers).status_code == 200
    assert client.get("/api/preferences").json == {"blink": False}


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "games.example"}, "host"),
        ({"Host": "localhost.games.example"}, "host"),
        ({"Origin": "http://games.example"}, "origin"),
        ({"Origin": "http://localhost:1"}, "origin"),
        ({"Origin": "null"}, "origin"),
        ({"Sec-Fetch-Site": "cross-site"}, "origin"),
    ],
)
def test_another_site_can_neither_read_nor_write(client, headers, code):
    for answer in (client.get("/api/token", headers=headers), client.put(**CHANGE, headers=headers)):
        assert (answer.status_code, answer.json["code"]) == (403, code)
    assert client.get("/api/preferences").json == {}


@pytest.mark.parametrize("token", ["", "guessed", "é"])
def test_a_change_needs_the_token(client, token):
    client.environ_base["HTTP_X_STUDIO_TOKEN"] = token
    assert client.put(**CHANGE).json["code"] == "token"
    assert client.get("/api/preferences").json == {}


def test_a_link_from_elsewhere_opens_the_front_page(client):
    with client.get("/", headers={"Sec-Fetch-Site": "cross-site"}) as answer:
        assert answer.status_code == 200
        assert "default-src 'self'" in answer.headers["Content-Security-Policy"]


def test_only_the_studios_own_files_are_served(client):
    assert client.get("/static/../../pyproject.toml").status_code == 404
    assert client.get("/static/%2e%2e/%2e%2e/pyproject.toml").status_code == 404
