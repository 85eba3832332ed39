import re

import pytest
from tests.language.sandbox import after, game, problem, trial


@pytest.mark.parametrize(
    ("step", "habit", "tally"),
    [
        ("{gain: {tally: X}}", "self.life / 4", 5),
        ("{gain: {tally: X}}", "2 * self.energy", 10),
        ("{if: X, then: [{gain: {tally: 1}}]}", "self.life < 20", 0),
        ("{if: X, then: [{gain: {tally: 1}}]}", "self.life >= 20", 1),
        ("{if: X, then: [{gain: {tally: 1}}]}", "self.life > self.max.life", 0),
        ("{gain: {tally: {count: {pieces: enemy, within: X}}}}", "2", 2),
    ],
)
def test_the_fix_for_a_habit_can_be_pasted_in_and_means_what_was_meant(step, habit, tally):
    fix = problem(*trial(f"do: [{step.replace('X', habit)}]")).fix
    assert after(step.replace("X", re.search("`(.*)`", fix)[1])).stat("tally") == tally


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("cost: 3", "`cost: {energy: 3}`"),
        ("choose: {target: {pieces: all}}", "any"),
        ("do: [{if: true, else: []}]", "Did you mean `otherwise`?"),
        ("do: [{give: muddy, duration: {turns: 2}}]", "Did you mean `lasts`?"),
        ("do: [{give: muddy, who: enemy}]", "`{pieces: enemy}`"),
        ("do: [{gain: {tally: 2d6+1}}]", "`{roll: 2d6+1, named: amount}`"),
        ("do: [{gain: {tally: d6}}]", "`{roll: d6, named: amount}`"),
        ("requires: {check: score, is: 1}", "`you.score`"),
        ("do: [{gain: {score: 1}, who: self}]", "`target.team`"),
    ],
)
def test_a_fix_holds_the_word_that_is_needed(fields, words):
    assert words in problem(*trial(fields)).fix


def test_a_name_is_not_inherited():
    played = game("pieces: {base: {name: Old Hand}, young_hand: {extends: base}}")
    assert played.rules.pieces["young_hand"].name == "Young Hand"
    assert not played.content.history("pieces", "young_hand", ("name",))


def test_a_fault_in_an_inherited_line_names_the_definition_that_inherits_it():
    found = problem("abilities: {prod: {extends: poke, choose: {target: {remove: true}}}}")
    assert "yard" in found.place.file
    assert re.match(r"`prod`, at .*rules0.yaml:1:13, inherits this line", found.fix)


@pytest.mark.parametrize(
    ("kind", "one"),
    [("allies", "Ally"), ("zombies", "Zombie"), ("hexes", "Hex"), ("bosses", "Boss"), ("houses", "House")],
)
def test_a_kind_with_no_name_is_called_by_its_singular(kind, one):
    assert game(f"kinds: {{{kind}: {{is: piece}}}}").rules.kinds[kind].name == one


def test_a_name_made_from_an_id_keeps_its_small_words_small():
    assert (
        game("statuses: {the_eye_of_the_storm: {}}").rules.statuses["the_eye_of_the_storm"].name
        == "The Eye of the Storm"
    )


def test_a_fault_that_a_patch_leads_to_in_another_pack_s_line_names_the_patch():
    found = problem("patch: {abilities: {poke: {choose: {target: {remove: true}}}}}")
    assert "yard" in found.place.file
    assert re.search(r"The cause may be the patch at .*rules0.yaml:1:", found.fix)


@pytest.mark.parametrize("use", ["{gain: {pot: luck}}", "{each_team: [{gain: {score: luck}}]}"])
def test_a_name_from_an_earlier_step_of_the_flow_is_said_to_have_lapsed(use):
    phase = f"phases: {{dawn: {{do: [{{let: {{luck: {{roll: d6, named: luck}}}}}}, {use}]}}}}"
    assert "lasts only for its own step" in problem(phase, "stats: {pot: {of: game}}").fix


@pytest.mark.parametrize(
    ("who", "fix"),
    [("2", "{teams: 2}"), ("{team: 2}", "`teams`"), ("team_2", "{teams: 2}"), ("north", "{on_side: north, who: it}")],
)
def test_a_team_that_is_named_outright_is_pointed_to_a_selector(who, fix):
    sides = "patch: {game: {teams: {sides: {north: {teams: [1]}}}}}"
    assert fix in problem(sides, f"procedures: {{pay: {{do: [{{gain: {{score: 1}}, who: {who}}}]}}}}").fix


@pytest.mark.parametrize(
    ("typed", "fix"),
    [("3+", "Write `3`. The `+` is printed for you."), ("6cm", "Write `6`. The `cm` can be printed as the stat's")],
)
def test_a_stat_typed_as_a_card_prints_it_is_told_to_leave_off_the_mark(typed, fix):
    assert fix in problem(f"stats: {{nerve: {{default: {typed}, suffix: +}}}}").fix


def test_a_number_of_cards_to_discard_is_not_sent_on_to_another_error():
    zones = "{zones: {hand: {cards: [coin]}, discard: {}}, terms: {coin: {}}}"
    assert "`draw: 1`" in problem(*trial("do: [{discard: 1}]"), zones).fix
