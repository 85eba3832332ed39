import pytest
from tests.sheets.helpers import own_copy


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game(tmp_path):
    return own_copy("battleboardz", tmp_path / "game")
