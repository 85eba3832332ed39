from textwrap import dedent, indent

import pytest
from tests.packs.helpers import write_pack
from tests.play.helpers import duel, shipped

from rulewright import Action, Held, load
from rulewright.packs.problems import Problems
from rulewright.play.scenarios import ScenarioFailure, read_scenarios, run_scenario, scenario_text, walk_scenario

POSITION = """\
options: {board: 5}
pieces:
  lancer: {class: knight, team: 1, at: b2}
  guard: {class: warrior, team: 2, at: b3}
"""
STRIKE = "{piece: lancer, do: attack, target: guard, rolls: {hit: 1, block: 100, damage: 30}}"


@pytest.fixture
def scenario(tmp_path):
    def read(*steps, position=POSITION):
        body = f"{dedent(position).strip()}\nsteps:\n" + "".join(f"  - {step}\n" for step in steps)
        path = tmp_path / "test.yaml"
        path.write_text(f"scenarios:\n  - name: Mine\n{indent(body, '    ')}", encoding="utf-8")
        return read_scenarios(path, Problems()).scenarios[0]

    return read


def failure(scenario, pack="battleboardz"):
    with pytest.raises(ScenarioFailure) as caught:
        run_scenario(shipped(pack), scenario)
    return caught.value


def test_a_wrong_expectation_gives_its_place_both_values_and_what_happened(scenario):
    found = failure(scenario(STRIKE, "expect: {team: 1, pieces: {guard: {hp: 70}}}"))
    assert [(one.place[1:], one.message) for one in found.diagnostics] == [
        ((9, 24), "Mine: step 2: team: expected 1, got 2"),
        ((9, 48), "Mine: step 2: guard.hp: expected 70, got 72"),
    ]
    assert any("28 HP" in line for line in found.story)


@pytest.mark.parametrize(
    ("expected", "message"),
    [
        ("turn: 2", "turn: expected 2, got 1"),
        ("round: 5", "round: expected 5"),
        ("order: [2, 1]", "expected [2, 1], got [1, 2]"),
        ("legal: 0", "legal: expected 0"),
        ("result: draw", "expected draw, got none"),
        ("result: 1", "expected 1, got none"),
        ("statuses: [anti_magic]", "expected [anti_magic], got []"),
        ("pieces: {guard: removed}", "expected removed, got a piece at b3"),
        ("pieces: {guard: {at: b4}}", "guard.at: expected b4, got b3"),
        ("pieces: {guard: {team: 1}}", "guard.team: expected 1, got 2"),
        ("pieces: {guard: {class: king}}", "expected king, got warrior"),
        ("pieces: {guard: {cards: [king]}}", "expected [king], got []"),
        ("pieces: {guard: {mp: 0}}", "has no such stat"),
        ("pieces: {guard: {attack_dmg: 10-26}}", "expected 10-26, got 10-25"),
        ("pieces: {guard: {weapon: bow}}", "expected bow, got"),
        ("pieces: {guard: {statuses: [poison]}}", "expected [poison], got []"),
        ("cells: {b3: empty}", "expected empty, got team 2's warrior"),
        ("cells: {a1: {team: 1}}", "got empty"),
        ("cells: {b3: {hp: 1}}", "b3.hp: expected 1, got 100"),
    ],
)
def test_each_kind_of_expectation_can_fail(scenario, expected, message):
    assert message in str(failure(scenario(f"expect: {{{expected}}}")))


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{piece: guard, do: move, to: b4}", "expected this to be legal"),
        ("refuse: {piece: lancer, do: move, to: a2}", "expected this to be refused"),
        ("{refuse: {piece: guard, do: move, to: b4}, because: too far}", "a refusal that says `too far`"),
        ("refuse: {piece: lancr, do: move, to: a2}", "Did you mean `lancer`"),
        ("refuse: {piece: lancer, do: mvoe, to: a2}", "Did you mean `move`"),
        ("refuse: {piece: lancer, do: move, to: g7}", "no cell `g7`"),
        ("refuse: {piece: lancer, do: move}", "needs the choice `to`"),
        ("refuse: {piece: lancer, do: move, to: a2, far: 1}", "no choice called `far`"),
        ("refuse: {piece: lancer, do: defend, turns: many}", "must be a whole number"),
        ("{piece: lancer, do: attack, target: guard}", "roll 'hit'"),
        ("{piece: lancer, do: attack, target: guard, rolls: {hit: 101}}", "outside its die"),
        ("{piece: lancer, do: attack, target: guard, rolls: {hti: 1}}", "It gives: `hti`"),
        ("{piece: lancer, to: a2}", "`do`"),
        ("expect: {pieces: {guard: {hpp: 1}}}", "Did you mean `hp`"),
        ("expect: {pieces: {gaurd: removed}}", "Did you mean `guard`"),
        ("expect: {reslt: 1}", "Did you mean `result`"),
        ("expcet: {result: 1}", "Did you mean `expect`"),
        ("expect: {result: win}", "none, draw, lost or"),
        ("place: {class: mage, at: a1}", "the game has begun"),
        ("move", "a step"),
        ("{expect: {}, because: x}", "a step is one action"),
        ("{}", "a step is one action"),
    ],
)
def test_a_step_that_is_wrong_fails_at_its_line(scenario, step, message):
    found = failure(scenario(step))
    assert message in str(found)
    assert found.diagnostics[0].place.line == 8


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("board: 5", "board: 9", 3, "one of 5, 6, 7"),
        ("board: 5", "bord: 5", 3, "Did you mean `board`"),
        ("knight", "knigt", 5, "Did you mean `knight`"),
        ("at: b3", "at: b2", 6, "two pieces stand on b2"),
        ("at: b3", "at: b3, hp: 101", 6, "at most 100"),
        ("at: b3", "at: b3, blok: 1", 6, "Did you mean `block`"),
        ("at: b3", "at: b3, statuses: [poisn]", 6, "Did you mean `poison`"),
        ("at: b3", "at: b3, statuses: [anti_magic]", 6, "held by the board"),
        ("team: 2", "team: 3", 6, "from 1 to 2"),
        ("options: {board: 5}", "team: 3", 3, "starting team"),
        (", at: b3", "", 6, "`at`"),
    ],
)
def test_a_position_that_is_wrong_fails_at_its_line(scenario, right, wrong, line, message):
    found = failure(scenario("expect: {}", position=POSITION.replace(right, wrong)))
    assert message in str(found)
    assert found.diagnostics[0].place.line == line


def test_values_are_read_as_people_type_them(scenario):
    position = """
        options: {board: "5", king_mode: No}
        pieces:
          1: {class: knight, team: "1", at: B2, hit: 80%}
          2: {class: warrior, team: 2, at: b3, hp: 50.0}
    """
    strike = "{piece: 1, do: attack, target: 2, rolls: {hit: '80', block: [100], damage: 30}}"
    expected = "expect: {result: None, pieces: {1: {at: B2, attack_dmg: 20 – 40}, 2: {hp: '22'}}}"
    run_scenario(shipped("battleboardz"), scenario(strike, expected, position=position))


def test_statuses_may_be_timed_and_on_the_board_or_an_area(scenario):
    position = POSITION.replace("at: b3", "at: b3, statuses: [{status: protect, lasts: 1}]")
    position += "statuses: [{status: anti_magic, lasts: 2}, {status: black_box, at: d4, lasts: 3}]"
    steps = [
        "{refuse: {piece: lancer, do: attack, target: guard}, because: Protect}",
        "{refuse: {piece: lancer, do: move, to: c3}, because: Black Box}",
        "{piece: lancer, do: defend, turns: 1}",
        "expect: {statuses: [{status: black_box, at: d4, lasts: 2}, anti_magic], pieces: {guard: {statuses: []}}}",
    ]
    run_scenario(shipped("battleboardz"), scenario(*steps, position=position))
    wrong = scenario(*steps[:3], steps[3].replace("lasts: 2", "lasts: 3"), position=position)
    assert "at: d4, team: 1, lasts: 2}" in str(failure(wrong))


def test_stacks_are_set_and_checked(scenario, tmp_path):
    game = load(
        write_pack(tmp_path / "mod", "requires: [battleboardz]", a="patch: {statuses: {poison: {again: stack}}}")
    )
    position = POSITION.replace("at: b3", "at: b3, statuses: [{status: poison, stacks: 3}]")
    expected = "expect: {pieces: {guard: {statuses: [{status: poison, stacks: %d}]}}}"
    run_scenario(game, scenario(expected % 3, position=position))
    with pytest.raises(ScenarioFailure, match="stacks: 3"):
        run_scenario(game, scenario(expected % 2, position=position))


def test_pieces_are_added_to_a_template(scenario):
    position = "template: 5x5_6\npieces: {extra: {class: king, team: 2, at: c3}}"
    expected = "expect: {cells: {c3: {class: king}}, pieces: {mage_1a: {at: b1}}}"
    run_scenario(shipped("battleboardz"), scenario(expected, position=position))


def test_nothing_can_be_done_or_expected_before_there_is_a_position(scenario):
    assert "before the game begins" in str(failure(scenario(STRIKE, position="team: 1")))
    assert "nothing has been set up" in str(failure(scenario("expect: {team: 1}", position="team: 1")))


def test_walking_gives_the_match_before_and_after_each_step(scenario):
    steps = ["refuse: {piece: guard, do: move, to: b4}", STRIKE, "expect: {team: 2}"]
    refusal, action, expectation = walk_scenario(shipped("battleboardz"), scenario(*steps))
    assert (refusal.kind, action.kind, expectation.kind) == ("refusal", "action", "expectation")
    assert "guard" in refusal.reason
    assert [match.piece("guard").stats["hp"] for match in (action.before, action.after)] == [100, 72]
    assert list(action.events) == action.after.log()[len(action.before.log()) :]


def test_an_unchecked_walk_leaves_out_expectations(scenario):
    frames = walk_scenario(shipped("battleboardz"), scenario(STRIKE, "expect: {team: 1}"), checked=False)
    assert [frame.kind for frame in frames] == ["action"]


def test_a_written_scenario_begins_at_the_top_of_the_turn_that_was_asked_for():
    match = duel(lancer=("knight", 1, "b2", {"statuses": (Held("poison"),)}), guard=("warrior", 2, "b4"))
    match.apply(Action("lancer", "defend", {"turns": 1}))
    match.apply(Action("guard", "defend", {"turns": 1}))
    match.apply(Action("lancer", "move", {"to": "b3"}))
    match.apply(Action("lancer", "attack", {"target": "guard"}), {"hit": 1, "block": 100, "damage": 30})
    text = scenario_text(match, "Strike: hard", start=3)
    assert 'name: "Strike: hard"' in text
    assert "lancer: {class: knight, team: 1, at: b2, hp: 119, statuses: [poison]}" in text
    assert "do: move" in text
    assert "do: defend" not in text


def test_an_areas_cell_may_be_written_in_capitals(scenario):
    area = "statuses: [{status: black_box, at: D4, lasts: 4}]"
    run_scenario(shipped("battleboardz"), scenario(f"expect: {{{area}}}", position=POSITION + area))
