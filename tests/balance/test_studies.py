import pytest
from tests.balance.helpers import brawl, mod, run

from rulewright import load
from rulewright.play.saves import parse_save, save_text
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.studies import Study

VENOM = """
statuses:
  venom:
    values: {sting: 2}
    each_turn: [{lose: {life: sting}}]
abilities:
  bite:
    type: deed
    choose: {target: {pieces: enemy}}
    do: [{give: venom, who: target}]
classes:
  adder: {extends: fox, letter: A, abilities: {add: [bite]}}
"""


def by_id(entries):
    return {entry["id"]: entry for entry in entries}


@pytest.mark.parametrize(("pack", "bot"), [("battleboardz", "random"), ("untold", "random"), ("untold", "greedy")])
def test_any_game_replays_as_it_was_played(pack, bot):
    game, fields = load(pack), {"games": 2, "bots": (bot,), "max_turns": 30}
    data, study = run(game, **fields), Study(game, **fields)
    matches = [parse_save(save_text(study.match(one["number"]))).match() for one in data["first_games"]]
    assert sum(len(match.history) for match in matches) == data["actions"]
    for match, listed in zip(matches, data["first_games"], strict=True):
        assert (match.result and match.result.winner, min(match.turn, 30)) == (listed["winner"], listed["turns"])


def test_tallies_agree_with_the_replayed_games(tmp_path):
    game = load(brawl(tmp_path))
    data, matches = run(game, games=6), [Study(game).match(number) for number in range(1, 7)]
    oxen = [piece for match in matches for piece in match.pieces.values() if piece.piece_class == "ox"]
    ox, fox = (by_id(data["classes"])[name] for name in ("ox", "fox"))
    assert ox["survived"]["value"] == pytest.approx(sum(not piece.removed for piece in oxen) / 12)
    assert ox["taken"]["value"] == pytest.approx(sum(6 - piece.stats["life"] for piece in oxen) / 12)
    assert ox["dealt"]["value"] + fox["dealt"]["value"] == pytest.approx(ox["taken"]["value"] + fox["taken"]["value"])
    assert by_id(data["abilities"])["hit"]["uses"]["value"] == pytest.approx(data["actions"] / 6)
    assert list(by_id(data["never_used"])) == ["dawdle"]


def test_a_game_past_the_turn_limit_is_unfinished_and_nobody_s_win(tmp_path):
    data = run(load(brawl(tmp_path)), games=8, max_turns=2)
    assert (data["unfinished"], data["wins"], data["turns"]["longest"]) == (8, {"1": 0, "2": 0}, 2)


def test_a_swapped_in_class_uses_its_new_ability_and_is_credited_with_its_status(tmp_path):
    base = brawl(tmp_path)
    data = run(load(mod(base, VENOM)), before=load(base), swaps={"fox": "adder"}, games=40)
    assert by_id(data["classes"])["adder"]["fielded"] == 1
    assert by_id(data["abilities"])["bite"]["each_use"]["dealt"] > 2
    assert data["against"]["changes"][0]["verdict"] == "higher"


def test_a_mod_s_numbers_can_apply_to_team_1_only(tmp_path):
    base = brawl(tmp_path)
    harmless = load(mod(base, "patch: {abilities: {hit: {values: {odds: 0}}}}"))
    assert run(harmless, games=5, max_turns=40)["unfinished"] == 5
    data = run(harmless, before=load(base), one_team=True, games=25)
    assert data["wins"] == {"1": 0, "2": 25}
    assert data["against"]["verdict"].startswith("Less fair between the sides")


def test_a_status_s_numbers_can_apply_to_team_1_only(tmp_path):
    adders = mod(brawl(tmp_path), VENOM + "templates:\n  nest: {picture: [a . a, . . ., A . A]}", "adders")
    weak = load(mod(adders, "patch: {statuses: {venom: {values: {sting: 0}}}}"))
    used = by_id(run(weak, before=load(adders), one_team=True, template="nest", games=10)["abilities"])
    assert "bite" in used
    assert "bite_modded" not in used


def test_a_rule_that_all_teams_share_cannot_apply_to_one(tmp_path):
    changed = mod(tmp_path / "battleboardz", "patch: {procedures: {strike: {values: {least_damage: 1}}}}")
    (changed / "pack.yaml").write_text("id: change\nrequires: [battleboardz]")
    with pytest.raises(LabError, match="Strike, which all teams share"):
        run(load(changed), before=load("battleboardz"), one_team=True)


def test_match_ups_cover_every_template_and_seat_each_army_on_both_sides(tmp_path):
    armies = """
    armies:
      many: {pieces: {one: {class: ox, at: a1}, two: {class: ox, at: b1}, three: {class: ox, at: c1}}}
      few: {pieces: {one: {class: ox, at: a1}}}
    """
    table = run(load(mod(brawl(tmp_path), armies)), games=24, matchups=True)["matchups"]
    assert [(row["id"], row["games"], len(row["wins"])) for row in table["templates"]] == [
        ("pairs", 24, 2),
        ("trio", 24, 3),
    ]
    [pair] = table["armies"]
    assert (pair["games"], pair["verdict"]) == (24, "favours Many")
    assert pair["wins"][0] > 20


def test_strength_fields_a_class_as_its_armies_equip_it_and_prices_it_so(tmp_path):
    armoury = """
    game: {setup: {budget: price}}
    stats: {price: {is: pool, default: 2, also_counts: [bought]}}
    lists: {bought: {}}
    abilities:
      gore: {type: deed, values: {price: 6}, choose: {target: {pieces: enemy}}, do: [{remove: target}]}
    armies:
      bare: {total: 2, pieces: {one: {class: ox, at: a1}}}
      armed: {total: 8, pieces: {one: {class: ox, at: a1, bought: [gore]}}}
    """
    strength = run(load(mod(brawl(tmp_path), armoury)), games=150, strength=True)["strength"]
    ox, fox = (by_id(strength["classes"])[name] for name in ("ox", "fox"))
    assert (ox["cost"], fox["cost"], strength["equipped"]) == (5, 2, True)
    assert ox["strength"]["value"] > fox["strength"]["high"]


@pytest.mark.parametrize(
    "change",
    [
        "endings: {dusk: {draw_if: {check: turn, at_least: 3}}}",
        "patch: {endings: {truce: {remove: true}}}",
        "patch: {templates: {pairs: {options: {misty: true}}}}",
    ],
)
def test_an_ending_or_option_that_a_mod_adds_or_takes_away_cannot_apply_to_one_team(tmp_path, change):
    extras = "endings: {truce: {draw_if: {check: turn, at_least: 9}}}\noptions: {misty: {default: false}}"
    base = mod(brawl(tmp_path), extras, "base")
    with pytest.raises(LabError, match="all teams share"):
        run(load(mod(base, change)), before=load(base), one_team=True, games=2)


def test_a_mod_s_change_to_the_start_reaches_team_1_only(tmp_path):
    base = brawl(tmp_path)
    crowded = load(mod(base, "patch: {templates: {pairs: {picture: [o o f, . . ., F F O]}}}"))
    position = Study(crowded, before=load(base), one_team=True).trial.position
    assert [piece.team for piece in position.pieces] == [1, 1, 1, 2, 2]


def test_an_ability_that_a_mod_deletes_stays_with_the_other_team(tmp_path):
    base = brawl(tmp_path)
    disarmed = """
    patch:
      abilities: {hit: {remove: true}}
      classes: {ox: {abilities: [dawdle]}, fox: {abilities: [dawdle]}}
    """
    assert run(load(mod(base, disarmed)), before=load(base), one_team=True, games=5)["wins"] == {"1": 0, "2": 5}
