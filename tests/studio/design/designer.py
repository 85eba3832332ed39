"""Editing through the studio's requests, as its page does."""

from flask.testing import FlaskClient


class Designer:
    """Has one definition open, and saves each option that it picks."""

    def __init__(self, client: FlaskClient, pack: str) -> None:
        self.client, self.pack = client, pack

    def get(self, path: str):
        return self.client.get(f"/api/design/{path}?pack={self.pack}").json

    def post(self, path: str, **body):
        response = self.client.post(f"/api/design/{path}?pack={self.pack}", json=body)
        assert response.status_code == 200, response.json
        return response.json

    def open(self, kind: str, name: str) -> "Designer":
        self.target, self.value = {"kind": kind, "id": name}, self.get(f"definition/{kind}/{name}")["value"]
        return self

    def create(self, kind: str, name: str, answers: dict | None = None) -> "Designer":
        new = self.post("new", kind=kind, name=name, answers=answers or {})
        self.target, self.value = {"kind": kind, "id": new["id"]}, None
        return self.save(new["value"])

    def save(self, value) -> "Designer":
        saved = self.post("definition", **self.target, was=self.value, value=value)
        assert "rejected" not in saved, saved
        assert saved["overview"]["errors"] == [], saved["overview"]["errors"]
        self.value = saved["definition"]["value"]
        return self

    def sentence(self):
        return self.post("sentence", **self.target, value=self.value)

    def spans(self) -> list[dict]:
        return [span for line in self.sentence()["lines"] for span in line["spans"]]

    def text(self) -> str:
        return "".join(span["space"] + span["text"] for span in self.spans())

    def menu(self, steps, asks: str = "part", is_key: bool = False, typed: str = ""):
        return self.post("menu", **self.target, value=self.value, asks=asks, steps=steps, isKey=is_key, typed=typed)

    def press(self, words: str, typed: str = ""):
        span = next(span for span in self.spans() if "steps" in span and words in span["text"])
        return self.menu(span["steps"], "typed" if typed else "part", span["isKey"], typed)

    def effects(self):
        return self.menu(self.sentence()["places"][0]["steps"], "effect")

    def pick(self, menu, words: str = "") -> "Designer":
        found = [option for option in options_of(menu) if words in label_of(option)]
        assert found, [label_of(option) for option in options_of(menu)]
        return self.save(found[0]["value"])

    def warnings(self) -> list[dict]:
        return self.get(f"warnings/{self.target['kind']}/{self.target['id']}")["warnings"]

    def trial(self, path: str = "trial", **settings):
        usual = {"user": "", "other": "", "enemyAt": "", "aim": "", "seed": 0}
        return self.post(path, id=self.target["id"], **(usual | settings))


def options_of(menu) -> list[dict]:
    return [*(option for group in menu["groups"] for option in group["options"]), *menu.get("actions", ())]


def label_of(option) -> str:
    return f"{option['title']}: {''.join(option['label'])}"
