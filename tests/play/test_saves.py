import copy
import json
import random
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

import pytest
from tests.packs.helpers import write_pack
from tests.play.helpers import duel, played, seen, shipped

from rulewright import Action, load
from rulewright.packs.finding import find_pack
from rulewright.play.saves import SaveError, parse_save, read_save, save_text, write_save

FIXTURES = Path(__file__).parent / "fixtures"


def save_data(match):
    save = json.loads(save_text(match))
    return save | {"rules": json.loads(save["rules"])}


def open_save(save):
    return parse_save(json.dumps(save | {"rules": json.dumps(save["rules"])}))


@pytest.fixture(scope="module")
def match():
    match = duel(lancer=("knight", 1, "b2"), guard=("warrior", 2, "b3"))
    match.apply(Action("lancer", "attack", {"target": "guard"}), {"hit": 1, "block": 100, "damage": 30})
    match.apply(Action("guard", "move", {"to": "b4"}))
    return match


def test_a_save_replays_as_played_after_its_pack_is_edited_and_then_removed(tmp_path):
    pack = shutil.copytree(find_pack("battleboardz"), tmp_path / "mine")
    match = played(load(pack).start("5x5_8", seed=3), 30)
    write_save(tmp_path / "game.json", match, {"seats": ["Épéiste", "弓兵"]})
    knight = pack / "classes" / "knight.yaml"
    knight.write_text(knight.read_text().replace("hp: 120", "hp: 1"))
    assert load(pack).rules.pieces["knight"].stats["hp"] == 1
    assert seen(read_save(tmp_path / "game.json").match()) == seen(match)
    shutil.rmtree(pack)
    saved = read_save(tmp_path / "game.json")
    assert (saved.match().log(), saved.extras) == (match.log(), {"seats": ["Épéiste", "弓兵"]})


def test_a_save_of_a_mod_whose_class_extends_another_opens(tmp_path):
    mod = write_pack(tmp_path / "mod", "requires: [battleboardz]", a="classes: {paladin: {extends: knight}}")
    match = played(duel(load(mod), hero=("paladin", 1, "a1"), foe=("knight", 2, "e5")), 5)
    assert seen(parse_save(save_text(match)).match()) == seen(match)


def test_a_save_keeps_its_rolls_and_does_not_depend_on_the_seed(match):
    saved = open_save(save_data(match) | {"seed": "99"})
    assert saved.match().piece("guard").stats["hp"] == 72
    assert (saved.length, saved.match(1).piece("guard").at, saved.match(0).history) == (2, "b3", [])


def test_playing_on_from_a_save_leaves_the_save_as_it_was(match):
    saved = parse_save(save_text(match))
    played(saved.match(), 3)
    assert seen(saved.match()) == seen(match)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("format-*.json")), ids=lambda path: path.stem)
def test_a_save_from_an_earlier_release_still_opens(path):
    """Never write these files again: if one stops opening, so have users' saves."""
    saved = read_save(path)
    final, expected = saved.match(), saved.extras["expected"]
    assert final.result.winner == expected["winner"]
    assert {
        name: [piece.at, piece.stats[expected["stat"]]] for name, piece in final.pieces.items() if piece.at
    } == expected["left"]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("released-*.json")), ids=lambda path: path.stem)
def test_a_save_whose_game_relied_on_faults_of_format_1_replays_as_it_was_played(path):
    """Its rules take pieces and stats in turn, and pass every cap. `expected` is what that release showed."""
    saved = read_save(path)
    for final in (saved.match(), parse_save(save_text(saved.match())).match()):
        assert saved.extras["expected"] == {
            "pieces": {
                name: [piece.at, dict(piece.stats), {held.status: [held.stacks, held.lasts] for held in piece.statuses}]
                for name, piece in final.pieces.items()
            },
            "teams": [final.team_stats(team) for team in (1, 2)],
            "order": list(final.order),
        }


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda save: save.update(format=3), "format 3.*Update Rulewright"),
        (lambda save: save.update(kind="other"), "not a saved game"),
        (lambda save: save.pop("actions"), "damaged.*actions"),
        (lambda save: save["position"]["pieces"][0].update(team=1.0), "damaged: at `position.pieces.1.team`"),
        (lambda save: save["position"]["pieces"][0].update(at="z9"), "starting position is impossible"),
        (lambda save: save["actions"][1]["choices"].update(to="e5"), "action 2 of 2 cannot be replayed"),
        (lambda save: save["actions"][0]["rolls"].update(damage=[900]), "action 1 of 2.*outside its die"),
        (lambda save: save["rules"]["definitions"]["classes"]["knight"].update(blok=1), "rules cannot be read.*blok"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(match, damage, message):
    save = save_data(match)
    damage(save)
    with pytest.raises(SaveError, match=message):
        open_save(save)


def test_a_file_that_is_cut_short_or_is_no_save_is_named(match, tmp_path):
    path = tmp_path / "game.json"
    texts = {save_text(match)[:900]: "cut short", "": "not a saved", "[1]": "not a saved", "[" * 100_000: "not a saved"}
    for text, message in texts.items():
        path.write_text(text)
        with pytest.raises(SaveError, match=f"game.json: .*{message}"):
            read_save(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_opens_after_an_editor_has_saved_it_again(match, tmp_path, encoding):
    path = tmp_path / "game.json"
    path.write_text(
        json.dumps(json.loads(save_text(match)), indent=4, sort_keys=True), encoding=encoding, newline="\r\n"
    )
    assert seen(read_save(path).match()) == seen(match)


def test_any_one_value_changed_gives_a_save_that_plays_or_a_save_error():
    def slots(value):
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            yield value, key
            yield from slots(value[key])

    sound, rng, refused = save_data(played(shipped("breakthrough").start(seed=1), 6)), random.Random(1), 0
    for _ in range(150):
        save = copy.deepcopy(sound)
        holder, key = rng.choice(list(slots(save)))
        holder[key] = rng.choice([None, -1, 0, 10**30, 1.5, True, "", "x", "\ud800", [], [[]], {}, {"x": 1}])
        try:
            played(open_save(save).match(), 1).log()
        except SaveError:
            refused += 1
    assert refused > 75


def test_a_position_that_was_given_as_any_sort_of_mapping_is_saved():
    game = shipped("sigils")
    deck = Counter({card.id: copies for card, copies in game.rules.decks["ember_deck"].cards.items()})
    match = game.start_from(replace(game.position(), decks=MappingProxyType({1: deck, 2: deck})), seed=1)
    assert parse_save(save_text(match)).played.zones == match.zones


def test_a_seed_of_another_integer_type_is_saved_with_its_shuffle():
    class Seed:  # as NumPy's integers are
        def __index__(self):
            return 7

    game = shipped("sigils")
    match = game.start(seed=Seed())
    assert parse_save(save_text(match)).played.zones == match.zones == game.start(seed=7).zones
    assert parse_save(save_text(match.resample(1, Seed()))).played.zones == match.resample(1, 7).zones
    with pytest.raises(TypeError):
        game.start(seed="demo")
