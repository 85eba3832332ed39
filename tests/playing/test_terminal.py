import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from tests.packs.helpers import write_pack
from tests.play.helpers import any_action, played, shipped

from rulewright import Action, RulewrightError
from rulewright.play.saves import read_save, write_save
from rulewright_tools.cli.main import cli
from rulewright_tools.playing.drafting import Draft

SMALL = ("battleboardz", "--option", "board=5", "--pieces", "6", "--first", "1", "--seed", "1")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, typed=(), code=0):
    result = CliRunner().invoke(cli, arguments, input="".join(f"{line}\n" for line in typed))
    assert (result.exit_code, "internal error" in result.output) == (code, False), result.output
    return result


def history(*arguments, typed):
    Path("game.json").unlink(missing_ok=True)
    run("play", *arguments, typed=[*typed, "save game.json"])
    return read_save(Path("game.json")).match().history


def test_the_board_is_drawn_top_row_first_with_each_piece_and_whose_turn_it_is():
    output = run("play", *SMALL, typed=["d1 black_box c4 2"]).stdout
    assert re.search(r"5  \.  d  a  m  \. .*\n 4  \.  w  n  w  \. .*\n 3 .*\n 2  \.  W  N  W  \.", output)
    assert " 4  . [w][n][w] ." in output
    assert re.search(r"d1 +dark_mage_1a +HP 80/80 +MP 90/100", output)
    assert "Black Box at c4 (2)\nTurn 2. Team 2 to play." in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    "typed",
    [
        ["mage_1a lightning archer_2a"],
        ["B1 Lightning C5"],
        ["b1", "lightning", "target=c5"],
        ["lightning c5"],
        ["1", "lightning", "2"],
        ["c2", "defend", "b1 lightning c5"],
        ["c2 move", "cancel", "# a comment", "", "b1 lightning c5\r"],
    ],
)
def test_an_action_can_be_given_in_many_ways(typed):
    assert history(*SMALL, typed=typed) == [Action("mage_1a", "lightning", {"target": "archer_2a"})]


def test_an_amount_is_typed_as_itself_and_a_long_run_of_them_is_shown_as_a_range():
    assert "Life Leech: choose the amount. 1 to 50" in run("play", *SMALL, typed=["d1 life_leech c5"]).stdout
    assert history(*SMALL, typed=["c2 defend 3"])[0].choices == {"turns": 3}


def test_a_pieces_only_ability_need_not_be_named():
    moves = history("breakthrough", typed=["a2 a3", "b7 advance b6"])
    assert [action.choices["to"] for action in moves] == ["a3", "b6"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("c4", "not one of yours"),
        ("c3", "Nothing stands on c3"),
        ("99", "from 1 to 6"),
        ("move", "Say first which piece"),
        ("c2 heal", "Heal"),
        ("c2 mvoe", "Did you mean `move`"),
        ("c2 move e5", "e5"),
        ("c2 move c3 c4", "complete without `c4`"),
        ("c2 move from=c3", "next choice is `to`"),
        ("undo", "nothing of yours"),
        ("undo x", "not a count"),
        ("odds c2", "Still open"),
        ("about dragon", "Nothing in this game"),
        ("save", "file's name"),
    ],
)
def test_a_line_that_is_wrong_says_why_and_changes_nothing(line, words):
    result = run("play", *SMALL, typed=[line, "save game.json"])
    assert words in result.stderr
    assert read_save(Path("game.json")).length == 0


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "breakthrough"])
def test_any_legal_action_can_be_typed_and_no_words_cause_a_crash(pack):
    match, rng = shipped(pack).start(seed=1), random.Random(1)
    words = [*match.pieces, *match.game.rules.abilities, *match.board.index, "1", "2", "0", "none", "=", "²", "x=1"]
    for _ in range(30):
        action, draft = any_action(match, rng), Draft.begin(match)
        choices = [str(action.choices.get(name, "none")) for name in match.game.rules.abilities[action.do].choose]
        typed = [*filter(None, [action.piece]), action.do, *choices]
        assert draft.answer_all(typed).complete == action
        try:
            garbled = draft.answer_all([rng.choice(words) if rng.random() < 0.4 else word for word in typed])
        except RulewrightError as error:
            assert str(error)
        else:
            assert match.why_not(garbled.complete) is None if garbled.complete else garbled.menu().entries
        match.apply(action)


def test_help_odds_why_and_about_tell_without_acting():
    typed = ["help", "odds b1 lightning c5", "b1", "why", "about fireball", "about c2", "about knight", "log"]
    output = run("play", *SMALL, typed=typed).stdout
    for words in (
        "undo [N]",
        "Costs 40 MP",
        "loses 25–65 HP, -45.0 HP on average",
        "mage_1a: Attack ",
        "25–50",
        "Def 5",
    ):
        assert words in output
    assert history(*SMALL, typed=typed) == []


def test_a_bot_replies_and_undo_takes_back_its_reply_too():
    setup, opening = ("breakthrough", "--bots", "random", "--seed", "1"), ["a2 a3", "h2 h3"]
    both = history(*setup, typed=opening)
    assert len(both) == 4
    assert history(*setup, typed=[*opening, "undo"]) == both[:2]
    assert history(*setup, typed=[*opening, "undo 9"]) == []


@pytest.mark.parametrize("setup", [SMALL, ("untold", "--template", "three_way", "--seed", "1")])
def test_bots_play_until_the_game_ends_or_the_limit(setup):
    bots = ",".join(["random"] * (2 if setup is SMALL else 3))
    assert "Stopped unfinished" in run("play", *setup, "--bots", bots, "--max-turns", "5").stderr


def test_a_game_is_played_to_its_end_by_always_answering_one():
    output = run("play", "breakthrough", "--bots", "random", "--seed", "1", typed=["1"] * 300).output
    assert re.search(r"Player \d wins: .*\nYou may still `save`", output)
    assert "The game is over" in output


def test_a_game_saved_as_it_goes_is_played_on_with_the_same_bots_and_dice():
    turns = ["mage_1a lightning archer_2a", "knight_1a defend 1"]
    run("play", *SMALL, "--bots", "random", "--save", "auto.json", typed=turns[:1])
    resumed = history("auto.json", typed=turns[1:])
    assert (resumed, len(resumed) >= 4) == (history(*SMALL, "--bots", "random", typed=turns), True)


def test_starting_again_does_not_wipe_the_game_that_was_saved_as_it_went():
    run("play", *SMALL, "--save", "mine.json", typed=["b1 lightning c5"])
    assert "play mine.json --save mine.json" in run("play", *SMALL, "--save", "mine.json", code=1).stderr
    run("play", "mine.json", "--save", "mine.json", typed=["d5 lightning c1"])
    assert len(history("mine.json", typed=[])) == 2


def test_a_file_that_is_no_save_is_never_replaced():
    Path("notes.yaml").write_text("mine")
    errors = run("play", *SMALL, typed=["save notes.yaml", "scenario notes.yaml"]).stderr
    assert ("not a saved game" in errors, "already exists" in errors) == (True, True)
    run("play", *SMALL, "--save", "notes.yaml", code=1)
    assert Path("notes.yaml").read_text() == "mine"


def test_what_was_played_with_a_mod_becomes_a_scenario_that_passes_and_can_be_started_from():
    write_pack(Path("cheap"), "requires: [battleboardz]", a="patch: {spells: {lightning: {cost: {mp: 1}}}}").rename(
        "my mod"
    )
    run("play", *SMALL, "--mod", "my mod", typed=["b1 lightning c5", "d5 lightning c1", "scenario 'two bolts' 1"])
    assert 'mods: ["./my mod"]' in Path("two bolts.yaml").read_text()
    assert run("test", "two bolts.yaml").stdout == "1 passed, 0 failed\n"
    assert re.search(r"mage_1a +HP 80/80 +MP 99/100", run("play", "my mod", "--from", "two bolts.yaml").stdout)


def test_a_packs_text_cannot_control_the_terminal():
    rules = 'patch: {stats: {hp: {name: "\\e[2J"}}, classes: {mage: {letter: "\\e"}}}'
    write_pack(Path("mod"), "requires: [battleboardz]", a=rules)
    arguments = ["play", "mod", "--seed", "1"]
    assert "\x1b[2J" not in CliRunner().invoke(cli, arguments, input="about mage\n", color=True).output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--bots", "gredy"], "Did you mean `greedy`"),
        (["--bots", "random,random,random"], "has 2 teams"),
        (["--option", "board"], "NAME=VALUE"),
        (["--option", "board=9"], "one of 5, 6, 7"),
        (["--pieces", "7"], "6, 8, 10, 12"),
        (["--template", "nope"], "no template"),
        (["--from", "x.yaml", "--first", "1"], "only --seed"),
    ],
)
def test_a_setup_that_is_wrong_is_wrong_usage(arguments, words):
    assert words in run("play", "battleboardz", *arguments, code=2).stderr


def test_a_replay_steps_back_and_forth_and_can_be_played_on():
    match = played(shipped("breakthrough").start(), 6)
    write_save(Path("old.json"), match)
    typed = ["", "next 2", "back", "end", "next", "goto 0", "goto 4", "nonsense", "play", "1 1 1", "save new.json"]
    result = run("replay", "old.json", typed=typed)
    assert re.findall(r"After action (\d) of 6", result.stdout) == list("0132604")
    assert ("last action" in result.stderr, "not a command" in result.stderr) == (True, True)
    branch = read_save(Path("new.json")).match().history
    assert (len(branch), branch[:4]) == (5, match.history[:4])
    whole = run("replay", "old.json", "--all").stdout
    assert all(event.text in whole for event in match.log())


@pytest.mark.parametrize("command", ["play", "replay"])
def test_a_damaged_save_gives_its_name_and_the_cause(command):
    write_save(Path("game.json"), shipped("breakthrough").start())
    Path("game.json").write_text(Path("game.json").read_text()[:300])
    assert "game.json: this saved game is damaged" in run(command, "game.json", code=1).stderr


def test_bots_are_stopped_in_a_turn_that_never_ends(monkeypatch):
    monkeypatch.setattr("rulewright_tools.playing.table.MOST_ACTIONS_A_TURN", 150)
    run("new", "game", "g")
    free = "patch: {ability_types: {deed: {ends_turn: false}}, game: {pieces: {abilities: {set: [wait]}}}}"
    Path("g/free.yaml").write_text(free)
    result = run("play", "g", "--bots", "random,random", "--max-turns", "5", "--save", "game.json", code=1)
    assert "one turn went on for 150 actions" in result.stderr
    assert read_save(Path("game.json")).length == 100


BAZAAR = """
game:
  board: {columns: 4}
  pieces: {abilities: [shoot, wait]}
  flow: {do: [{take_turns: [{ask: you, answers: [bid]}, {act: [deed]}, {check_endings: turn_end}]}]}
stats:
  coins: {name: Coin, plural: Coins, of: team, default: 3}
  aim: {default: 4, suffix: +}
ability_types: {deed: {ends_turn: true}, reply: {of: team}}
abilities:
  bid: {type: reply}
  buy: {type: deed, of: team}
  wait: {type: deed}
  shoot: {type: deed, choose: {target: {pieces: enemy, within: {range: 1}}}, do: [{remove: target}]}
pieces: {guard: {letter: G}}
templates: {square: {picture: [gg.., ...., ...., GG..]}}
"""


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (["buy"], "must first answer, with Bid"),
        (["2"], "The only answer is 1, Bid."),
        (["bid", "shoot"], "Nobody can use Shoot now. Shoot has no legal choice: "),
        (["bid", "a1", "bid"], "Bid cannot be used now"),
        ([], "Team 1: Coins 3"),
        (["about a1"], "Aim 4+"),
    ],
)
def test_it_gives_the_reason_and_the_games_own_spelling(typed, said):
    write_pack(Path("bazaar"), rules=BAZAAR)
    assert said in run("play", "./bazaar", typed=typed).output
