"""New definitions, their warnings, and trying them."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from tests.studio.design.designer import Designer

import rulewright
from rulewright_tools.cli.main import cli


@pytest.fixture
def designer(client):
    return Designer(client, "battleboardz")


@pytest.mark.parametrize(
    ("game", "kind"),
    [("battleboardz", "spells"), ("battleboardz", "statuses"), ("untold", "powers"), ("untold", "aspect_cards")],
)
def test_every_answer_starts_something_that_reads(client, game, kind):
    designer = Designer(client, game)
    for question in designer.post("new", kind=kind, name="", answers={})["questions"]:
        for option in question["options"]:
            new = designer.post(
                "new", kind=kind, name=f"{option} {question['text']}", answers={question["text"]: option}
            )
            if "extends" in new["value"] and question["text"] == "What sort?":
                assert designer.create(kind, new["value"]["name"], {question["text"]: option}).text()
            elif "extends" not in new["value"]:
                assert designer.post("sentence", kind=kind, id=new["id"], value=new["value"])["lines"] is not None


@pytest.mark.parametrize("kind", ["classes", "endings", "weapons", "actions", "shapes", "terrains", "tables", "dice"])
def test_the_first_answers_are_saved_with_no_error(designer, kind):
    assert designer.create(kind, "Novelty").value["name"] == "Novelty"


def test_a_power_is_put_together_like_the_others(client):
    answers = {"What sort?": "Bane", "How is it aimed?": "Area", "Which faction?": "Flux Horrors"}
    power = Designer(client, "untold").create("powers", "Miasma", answers)
    assert (power.value["extends"], power.value["faction"]) == (["bane", "area"], "flux")
    assert power.value["values"]["up"] > 0
    assert power.trial()["log"]


def test_a_spell_that_cannot_be_paid_for_is_marked_and_mended(designer):
    monk = designer.create("classes", "Monk")
    monk.save({**monk.value, "abilities": ["heal"]})
    warning = monk.warnings()[0]
    assert warning["steps"] == ["abilities", 0]
    assert warning["text"].startswith("Monk can never pay for Heal")
    monk.post("fix-warning", **monk.target, text=warning["text"], label=warning["fixes"][0])
    assert monk.open("classes", "monk").value["stats"]["mp"] >= 20
    assert [one["text"] for one in monk.warnings() if "pay" in one["text"]] == []


def test_a_new_spell_is_offered_to_each_class(designer, folder):
    bolt = designer.create("spells", "Bolt")
    (warning,) = bolt.warnings()
    bolt.post("fix-warning", **bolt.target, text=warning["text"], label="Give it to Mage")
    assert rulewright.load(folder / "battleboardz-edits").rules.pieces["mage"].abilities[-1].id == "bolt"


@pytest.mark.parametrize("game", ["battleboardz", "untold", "breakthrough"])
def test_abilities_can_be_tried(client, game):
    for ability in list(rulewright.load(game).rules.abilities.values())[::3]:
        assert Designer(client, game).open(ability.kind, ability.id).trial().get("log"), ability.id


def test_a_trial_shows_the_odds_and_follows_the_enemy(designer):
    fireball = designer.open("spells", "fireball")
    tried = fireball.trial(other="warrior", enemyAt="b2", aim="b2")
    assert tried["marks"]["chosen"] == ["b2"]
    assert "25–50 HP" in tried["odds"]["pieces"][0]["lines"][0]
    assert len({tuple(fireball.trial(seed=seed)["log"]) for seed in range(5)}) > 1


def test_a_trial_that_cannot_happen_says_why(designer):
    assert "MP" in designer.open("spells", "fireball").trial(user="warrior")["whyNot"]


@pytest.mark.parametrize("is_new", [True, False])
def test_a_kept_trial_is_a_scenario_that_passes_and_one_undo_takes_it_back(designer, folder, is_new):
    spell = designer.create("spells", "Bolt") if is_new else designer.open("spells", "fireball")
    before, mod = set(folder.rglob("*.yaml")), folder / "battleboardz-edits"
    assert spell.trial()["isLent"] == is_new
    assert set(folder.rglob("*.yaml")) == before
    spell.trial("keep-trial")
    spell.trial("keep-trial", seed=1)
    result = CliRunner().invoke(cli, ["test", str(mod)])
    assert (result.exit_code, "2 passed" in result.output) == (0, True), result.output
    spell.post("undo")
    spell.post("undo")
    assert set(folder.rglob("*.yaml")) == before | {mod / "pack.yaml"}


@pytest.mark.parametrize(
    ("aim", "step"),
    [
        ("An ally", {"gain": {"hp": 15}, "who": "target"}),
        ("An empty square", {"move": "self", "to": "place"}),
        ("A square", {"lose": {"hp": 15}, "who": {"pieces": "any", "inside": "place"}}),
    ],
)
def test_the_first_effect_suits_the_aim(designer, aim, step):
    question = designer.post("new", kind="spells", name="", answers={})["questions"][0]
    option = next(one for one in question["options"] if one.startswith(aim))
    assert designer.create("spells", "Novelty", {question["text"]: option}).value["do"] == [step]


def test_a_new_card_is_tried_from_the_hand_and_put_in_a_deck(client, folder):
    manual = (Path(__file__).parents[3] / "docs" / "cards.md").read_text(encoding="utf-8")
    (folder / "duel").mkdir()
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL)[:2]:
        (folder / "duel" / name).write_text(text, encoding="utf-8")
    card = Designer(client, "duel").create("spells", "Spark")
    card.pick(card.effects(), "Draw")
    assert any("loses" in line for line in card.trial()["log"])
    card.trial("keep-trial")
    (warning,) = card.warnings()
    card.post("fix-warning", **card.target, text=warning["text"], label="Put 2 in Deck")
    assert (card.warnings(), "spark" in rulewright.load(folder / "duel").rules.cards) == ([], True)
    assert CliRunner().invoke(cli, ["test", str(folder / "duel")]).exit_code == 0


def test_an_answer_holds_whatever_name_is_typed_after_it(designer):
    question = designer.post("new", kind="statuses", name="", answers={})["questions"][0]
    option = next(one for one in question["options"] if one.startswith("When"))
    assert "triggers" in designer.create("statuses", "Thorns", {question["text"]: option}).value


def test_an_ability_is_given_to_every_piece(client):
    action = Designer(client, "marchlands").create("actions", "Shove")
    action.post("fix-warning", **action.target, text=action.warnings()[0]["text"], label="Give it to every unit")
    assert (action.warnings(), action.trial()["isLent"]) == ([], False)


def test_a_class_can_start_with_a_new_status(designer):
    thorns = designer.create("statuses", "Thorns")
    thorns.post("fix-warning", **thorns.target, text=thorns.warnings()[0]["text"], label="Knight starts with it")
    knight = designer.open("classes", "knight")
    assert knight.pick(knight.menu([]), "Starts with: Poison").value["starts_with"] == ["thorns", "poison"]
    king = designer.open("classes", "king")
    assert king.pick(king.menu([]), "Starts with: Thorns").value["starts_with"] == ["thorns"]


def test_a_copy_of_a_table_keeps_the_order_of_its_numbered_rows(designer):
    designer.create("tables", "Luck").save({"name": "Luck", "rows": {"1-2": 0}})
    designer.save({"name": "Luck", "rows": {"1-2": 0, "3": 1}})
    as_javascript_has_it = {"name": "Fate", "rows": {"3": 1, "1-2": 0}}
    saved = designer.post("definition", kind="tables", id="fate", was=None, value=as_javascript_has_it)
    assert list(saved["definition"]["value"]["rows"]) == ["1-2", "3"]
