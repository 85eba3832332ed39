"""Faults that an editor would mark, in rule text and in the log."""

import pytest
from tests.english.helpers import text_of, trial, with_rules
from tests.play.helpers import shipped

from rulewright import Action, Held, Placement, Position
from rulewright.english.clauses import Clause, Points, Remark
from rulewright.english.folding import folded
from rulewright.english.layout import lay_out
from rulewright.english.nouns import Referent
from rulewright.english.text import plain
from rulewright.english.wording import plural_of


def text(pack, kind, name):
    game = shipped(pack)
    return plain(game.rulebook.text(game.rules.by_kind[kind][name]))


@pytest.mark.parametrize(
    ("one", "many"),
    [("Man", "Men"), ("Axeman", "Axemen"), ("Shaman", "Shamans"), ("Dire Wolf", "Dire Wolves"), ("Fox", "Foxes")],
)
def test_a_name_with_no_plural_gets_an_english_one(one, many):
    assert plural_of(one) == many


def test_it_does_not_outlive_a_list_item_about_something_else():
    target, user = Referent("the target", "1"), Referent("the user", "2")
    items = [[Clause(who, "gain", "1 XP")] for who in (target, user, target)]
    listed = plain(lay_out([Points(target.introduced("target an enemy"), items)]))
    assert listed.splitlines()[1:] == ["- It gains 1 XP.", "- The user gains 1 XP.", "- The target gains 1 XP."]


def test_the_order_of_play_gives_the_steps_of_a_phase_that_is_played_from_one_place():
    assert "It must keep using Move, Attack, Defend or Magic, in any order, until an action ends" in text(
        "battleboardz", "game", "flow"
    )
    assert text("untold", "game", "flow").count("the steps under") == 2  # Closing Ranks, which is played twice


def test_a_long_condition_is_a_list():
    assert "Use this only if all of these are true:\n- " in text("chess", "abilities", "castle")


def test_only_a_game_that_commits_a_team_to_one_piece_says_so():
    told = {pack: plain(shipped(pack).rulebook.conventions()) for pack in ("battleboardz", "marchlands")}
    assert [pack for pack in told if "cannot change to another" in told[pack]] == ["battleboardz"]


def test_the_log_gives_a_verdict_once_and_before_the_damage():
    pieces = (Placement("Ann", "warrior", 1, "a1"), Placement("Bob", "knight", 2, "a2"))
    match = shipped("battleboardz").start_from(Position(pieces, first=1), 0)
    match.apply(Action("Ann", "attack", {"target": "Bob"}), {"hit": 1, "block": 11, "damage": 25})
    assert [event.text for event in match.log()[-3:]] == [
        "The block roll is 11, needing 10 or less.",
        "The Strike against Bob is a hit.",
        "Bob loses 20 HP (rolled 25, -5 Def).",
    ]


def test_statuses_still_work_after_a_winning_blow_as_the_book_says():
    game = shipped("battleboardz")
    poisoned = Placement("Ann", "mage", 1, "a1", {"hp": 1}, statuses=(Held("poison"),))
    match = game.start_from(Position((poisoned, Placement("Bob", "mage", 2, "a2", {"hp": 1})), first=1), 0)
    match.apply(Action("Ann", "lightning", {"target": "Bob"}))
    assert match.result.winner is None
    assert "Statuses still work before the check" in plain(game.rulebook.conventions())


def said(condition):
    return text_of(trial(f"[{{if: {condition}, then: [{{gain: {{life: 1}}}}]}}]"), "abilities", "trial")


def test_a_test_of_the_clock_is_told_as_a_time():
    assert "If this is go 4 or later" in said("{check: turn, at_least: 4}")
    assert "If this is go 3 or later" in said("{check: {of: turn, plus: 1}, at_least: 4}")
    assert "at least 40 turns have passed since anyone used Jump" in text("checkers", "endings", "no_progress")


def test_two_distances_that_add_up_to_a_third_are_a_route_and_no_others_are():
    legs = "check: {of: {distance_to: place}, plus: {distance_to: place, from: target}}"
    assert "that tile is on a shortest route from" in said(f"{{{legs}, is: {{distance_to: target}}}}")
    assert "route" not in said(f"{{{legs}, is: {{distance_to: place}}}}")
    assert "route" not in said(f"{{{legs}, at_least: {{distance_to: target}}}}")


def test_a_proviso_about_the_thing_itself_is_a_relative_clause_that_names_its_origin():
    where = "{piece: target, within: {line: diagonal}, from: it}"
    told = said(f"{{exists: {{cells: any, within: {{line: orthogonal}}, where: {where}}}}}")
    assert "in the same row or column as the doer and is on the same diagonal as the target" in told


def test_items_that_differ_only_by_rising_numbers_are_said_once():
    def fold(*numbers):
        items = [Remark(f"there are {many} foes within {far} steps of 1 hill") for many, far in numbers]
        return [one.text for one in folded(items, "some", lambda: "X")]

    assert fold((3, 2), (4, 3), (5, 4)) == [
        "for some number X from 3 to 5, there are X foes within X\N{MINUS SIGN}1 steps of 1 hill"
    ]
    assert len(fold((3, 2), (4, 3), (6, 4))) == 3


def test_a_game_that_nobody_can_lose_does_not_rank_wins_above_losses():
    told = {pack: plain(shipped(pack).rulebook.conventions()) for pack in ("hex", "breakthrough")}
    assert [pack for pack in told if "the win counts" in told[pack]] == ["breakthrough"]


def test_a_draw_that_fails_is_not_mistaken_for_one_that_empties_the_deck():
    assert "If there was none to draw" in text("sigils", "game", "flow")


def test_turns_that_go_on_while_something_holds_say_of_whom():
    assert "for as long as the next player's Say is at least 1" in text("leduc_poker", "game", "flow")


@pytest.mark.parametrize(("name", "words"), [("Touching", "touching the target"), ("Close", "close to the target")])
def test_a_reach_that_is_an_adjective_takes_to_only_if_english_does(name, words):
    game = with_rules(f"""
        reaches:
          trial: {{name: {name}, adjective: true, range: 1}}
        abilities:
          trial:
            type: action
            choose: {{target: {{pieces: enemy}}}}
            do: [{{lose: {{life: 1}}, who: {{pieces: enemy, within: trial, from: target}}}}]
        """)
    assert words in text_of(game, "abilities", "trial")


@pytest.mark.parametrize(
    ("pack", "kind", "name", "said"),
    [
        (
            "deepdelve",
            "procedures",
            "attack",
            "count the skulls and stars.\n2. The attacker regains 1 Nerve for each star",
        ),
        ("deepdelve", "endings", "wyrm_slain", "On the Party side, you win if there is no enemy Wyrm."),
        ("deepdelve", "game", "teams", "Choose the target with the lowest Vigour."),
        ("marchlands", "endings", "winter", "you own more Village hexes than any other player"),
        ("marchlands", "terrains", "forest", "that moves by Riding has a further"),
        ("marchlands", "procedures", "strike", "If the striker and the victim each have at least 1 HP left"),
        ("sigils", "counterspells", "unwrite", "Use this only as an answer to a Spell."),
        ("sigils", "game", "flow", "each player, in order, draws 4 cards from their Deck into their Hand"),
        ("kuhn_poker", "abilities", "bet", "set the other player's Debt to 1"),
        ("goofspiel", "game", "flow", "your Bid is higher"),
        ("chess", "abilities", "capture", "then move the piece to the target's square."),
        ("chess", "regions", "dark_squares", "Every second square from a1 to h8"),
    ],
)
def test_a_rule_reads_as_a_person_would_put_it(pack, kind, name, said):
    assert said in text(pack, kind, name)


def test_a_type_is_printed_on_an_ability_only_if_some_rule_speaks_of_it():
    assert "Counts as an Order" in text("marchlands", "actions", "move")
    assert "Counts as" not in text("marchlands", "actions", "stand_down")


@pytest.mark.parametrize(
    ("when", "lead"),
    [("loses.life", "When a figure here loses Life"), ("enters", "When a figure comes onto this terrain")],
)
def test_a_terrains_trigger_says_once_where_the_piece_is(when, lead):
    game = with_rules(f"terrains: {{bog: {{letter: q, triggers: [{{when: {when}, do: [{{give: stunned}}]}}]}}}}")
    assert lead in text_of(game, "terrains", "bog")


def test_a_cell_is_sure_to_be_empty_only_straight_after_its_piece_is_removed():
    again = "[{remove: target}, {repeat: 2, do: [{move: self, to: target}]}]"
    assert "if that is empty" in text_of(trial(again), "abilities", "trial")


def test_a_region_of_whole_diagonals_is_given_by_their_ends():
    game = with_rules("regions: {slant: {cells: [a1, b2, c3, d4, e5]}}")
    assert text_of(game, "regions", "slant") == "Every tile on the diagonal from a1 to e5."
