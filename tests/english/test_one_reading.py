"""Sentences that a reader could once take in two ways."""

import pytest
from tests.english.helpers import effect, text_of, with_rules
from tests.packs.helpers import write_pack
from tests.play.helpers import shipped

from rulewright import Action, Placement, Position, load
from rulewright.english.clauses import Points, Remark
from rulewright.english.layout import lay_out
from rulewright.english.text import plain, sentences
from rulewright.language.text.reference import reference_page


@pytest.mark.parametrize(
    ("pack", "anchor", "said"),
    [
        ("untold", "game.flow", "It may use a Move Action, Swap or both, and must end"),
        ("untold", "game.flow", "rolls a d20"),
        ("untold", "phases.close_ranks", "no Battler in a Front Line"),
        ("untold", "powers.rampage", "Whatever the result, the user loses every stack of Fury."),
        ("untold", "aspects.mind", "The Aspect that uses Mind ATK, Mind DEF and Mind Boost."),
        ("deepdelve", "procedures.attack", "If the defender uses Ward, nothing more happens."),
        ("deepdelve", "treasures.ward", "With this one, that does not happen."),
        (
            "deepdelve",
            "actions.parry",
            "Without an answer, the defender loses X Vigour. With this one, it loses Vigour",
        ),
        ("deepdelve", "actions.swipe", "As Move says, the figure that is using Move loses"),
        ("deepdelve", "actions.move", "Before the figure moves, each enemy within"),
        ("deepdelve", "game.flow", "Raise the current and maximum Vigour of each of your figures"),
        ("deepdelve", "game.flow", "for each figure on your side ("),
        ("deepdelve", "game.teams", "You are all on the Party side. Nobody plays the Horde side"),
        ("deepdelve", "game.teams", "Use Breathe, or else Strike, or else Shoot. Choose the target"),
        ("deepdelve", "monsters.wyrm", "It covers a 2 × 2 block, and its position is its bottom left square."),
        ("deepdelve", "statuses.awake", "A marker, which matters only to the script."),
        ("marchlands", "game.flow", "every change so far to its maximum HP, including the latest. It keeps its XP."),
        ("untold", "game.flow", "Before or between actions, any of your Battlers"),
        ("untold", "actions.wait", "Counts as Pass, but costs nothing."),
        ("deepdelve", "actions.blast", "The target and each enemy"),
        ("deepdelve", "actions.breathe", "against the target and each enemy"),
        ("battleboardz", "actions.defend", "an ally that will not be Defending on your next turn"),
        ("battleboardz", "actions.defend", "for the rest of this turn and X more turns"),
        ("battleboardz", "statuses.double_dmg", "a Strike that is either a hit or blocked"),
        ("sigils", "ability_types.spell", "Before a Spell takes effect, if the other player has at least"),
        ("sigils", "ability_types.spell", "that player may use a Counterspell. Using a Spell does not end"),
        ("sigils", "statuses.warded", "it loses 1 stack of Warded instead"),
    ],
)
def test_a_rule_has_one_reading(pack, anchor, said):
    assert said in text_of(shipped(pack), *anchor.split("."))


def test_a_chain_of_answers_is_explained_only_where_there_can_be_one():
    assert "itself answered" not in plain(shipped("sigils").rulebook.conventions())
    game = with_rules("abilities: {retort: {type: action, do: [{ask: {pieces: enemy}, answers: [retort]}]}}")
    assert "at most 20 answers can be waiting" in plain(game.rulebook.conventions()).lower()


def test_stacks_are_explained_where_a_game_has_them():
    assert "keep a marker for each stack" in plain(shipped("sigils").rulebook.conventions())


def test_growth_for_one_piece_keeps_its_possessive():
    assert "the target's current and maximum Life by 3" in effect("[{grow: {life: 3}, who: target}]")


def test_a_stat_that_is_named_in_the_plural_keeps_its_name():
    game = with_rules("stats: {wings: {default: 3}}\nstatuses: {wet: {modify: {wings: {times: 2}}}}")
    assert "Wings are doubled" in text_of(game, "statuses", "wet")


def test_a_script_measures_in_steps():
    assert "counting steps as if there were no obstacles" in plain(shipped("deepdelve").rulebook.conventions())


def test_a_number_that_shrinks_with_a_count_is_worked_out():
    amount = "{of: 15, minus: {of: {count: {pieces: enemy}}, times: 3}}"
    assert "minus 3 for each enemy (12 for one, 9 for two)" in effect(f"[{{gain: {{life: {amount}}}}}]")


@pytest.mark.parametrize(
    ("tests", "said"),
    [
        ("pieces: enemy, from: target", "The target and each enemy 1 step from the target"),
        ("pieces: friendly, from: target", "that is either the target or next to it"),
        ("pieces: enemy, from: target, lacking: life", "is either the target or next to it"),
        ("pieces: enemy, from: place", "on or next to"),
    ],
)
def test_the_piece_at_the_centre_is_named_only_where_it_is_sure_to_be_hit(tests, said):
    assert said in effect(f"[{{lose: {{life: 2}}, who: {{{tests}, within: {{range: 0-1}}}}}}]")


def test_a_refusal_names_the_one_limit_that_is_broken():
    placed = {"mage": (1, "a1"), "near": (2, "a2"), "hidden": (2, "a3"), "askew": (2, "b3")}
    pieces = tuple(Placement(name, "mage", *where) for name, where in placed.items())
    match = shipped("battleboardz").start_from(Position(pieces, first=1), 1)
    assert match.why_not(Action("mage", "fireball", {"target": "hidden"})).endswith(": it is behind another piece.")
    assert match.why_not(Action("mage", "fireball", {"target": "askew"})).endswith(": it is not inline.")


def test_a_refusal_names_the_list_that_holds_an_ability_back():
    pieces = (
        Placement("rex", "recruit", 1, "1f1", lists={"reserve": ("beam",)}),
        Placement("foe", "recruit", 2, "2f1"),
    )
    match = shipped("untold").start_from(Position(pieces, order=(1, 2), opening=False), 1)
    refusal = match.why_not(Action("rex", "beam", {"target": "foe"}))
    assert refusal == "Beam is in rex's Reserve, where it cannot be used."


def test_the_reference_has_no_empty_example():
    assert "```yaml\n\n" not in reference_page()


def test_a_counted_list_is_one_sentence():
    text = lay_out([Points("5 cards", [[Remark("3 × Calm")], [Remark("2 × Breeze")]])])
    assert sentences(text) == ["5 cards: 3 × Calm, 2 × Breeze."]


def test_a_refusal_says_when_a_path_has_nothing_to_pay_with_and_the_log_says_what_it_counted():
    pieces = (Placement("pike", "pikeman", 1, "a1"), Placement("foe", "troll", 2, "a2"))
    position = Position(pieces, first=1, map=("ggg", "ggv", "ggg"), owners={"c2": 1})
    match = shipped("marchlands").start_from(position, 1)
    assert any(" for Villages)" in event.text for event in match.log())
    match.apply(Action("pike", "attack", {"target": "foe"}))
    assert "as pike has no Moves left" in match.why_not(Action("pike", "move", {"to": "b1"}))


STALL = """
game:
  board: {spaces: {old_mill: {links: [ford]}, ford: {}}}
  teams: {at_least: 2, at_most: 3}
  pieces: {abilities: [hit, duck]}
  flow: {do: [{take_turns: [{act: [deed]}, {count_down: turns}, {check_endings: turn_end}]}]}
stats:
  life: {is: pool, vital: true, default: 9}
  might: {is: span, default: d3}
regions: {home: {cells: [old_mill]}}
ability_types: {deed: {ends_turn: true}, reply: {}}
abilities:
  sell: {type: deed, of: team}
  shun: {type: deed, of: team, choose: {mark: {teams: enemy}}, do: [{give: shunned, who: mark}]}
  duck: {type: reply}
  hit:
    type: deed
    choose: {target: {pieces: enemy}}
    do:
      - {ask: target, answers: [duck], otherwise: [{lose: {life: {roll: self.might, named: blow}}, who: target}]}
  volley:
    type: deed
    do:
      - let: {hits: {roll: d6, named: hit}}
      - let: {saves: {roll: d6, named: save}}
      - {if: {check: hits, more_than: saves}, then: [{lose: {life: {of: hits, minus: saves}}}]}
statuses:
  shunned: {held_by: team, lasts: {own_turns: 1}, forbid: {using: [sell]}}
  curfew: {held_by: board, forbid: {using: [deed]}}
pieces: {guard: {}}
"""


@pytest.mark.parametrize(
    ("anchor", "said"),
    [
        (
            "statuses.shunned",
            "The team that has it cannot use Sell. This lasts until the end of that team's next turn.",
        ),
        ("statuses.curfew", "No piece can use a Deed. No team can use a Deed."),
        ("abilities.shun", "until the end of that team's next turn"),
        ("abilities.duck", "a roll of the Hit user's Might"),
        ("abilities.volley", "loses Life equal to X minus Y"),
        ("regions.home", "The space Old Mill."),
        ("game.teams", "for 2 or 3 teams"),
    ],
)
def test_it_says_whose_and_which(anchor, said, tmp_path):
    text = text_of(load(write_pack(tmp_path / "stall", rules=STALL)), *anchor.split("."))
    assert said in text
    assert "No piece of" not in text


SCORE = "[{gain: {score: 1}}]"
RICH = "{teams: 2, where: {check: it.score, at_least: 3}}"
SHOVE = "until: {check: target.life, at_most: 2}, do: [{push: target, away_from: self}]"


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (f"{{repeat: 3, {SHOVE}}}", "Do this 3 times, or until the target has at most 2 Life: the target slides"),
        (f"{{repeat: 1, {SHOVE}}}", "Unless the target has at most 2 Life, the target slides"),
        ("{gain: {score: 1}, who: target.team}, {remove: target}", "army gains 1 Score. Remove the target."),
        (
            "{for_each: {pieces: enemy, under: stunned, as: sentry, where: {check: sentry.life, is: sentry.armour}},"
            " as: watcher, do: [{lose: {life: watcher.armour}}, {clear: stunned, who: watcher}]}",
            "(“the sentry”) that is Stunned and for which the sentry's Life equals the sentry's Armour, the doer loses"
            " Life equal to the sentry's Armour",
        ),
        (
            "{remove: {pieces: enemy, where: {check: it.life, at_least: 2, at_most: 3}}}",
            "each enemy that has at least 2 and at most 3 Life",
        ),
        (f"{{if: {{leads_in: {{count: {{pieces: enemy}}}}}}, then: {SCORE}}}", "you have more enemies than any other"),
        ("{gain: {score: {count: {teams: 2}}}}", "(1 if army 2 is still in the game, and otherwise 0)"),
        (f"{{for_one: {{teams: 2}}, do: {SCORE}}}", "If army 2 is still in the game, army 2 gains 1 Score."),
        (f"{{if: {{count: {{teams: 2}}, is: 1}}, then: {SCORE}}}", "If army 2 is still in the game, you gain"),
        (f"{{for_each: {RICH}, do: {SCORE}}}", "If army 2's Score is at least 3, and army 2 is still in the game,"),
        (f"{{if: {{none: {RICH}}}, then: {SCORE}}}", "If army 2's Score is less than 3, or army 2 is not in the game,"),
    ],
)
def test_steps_are_told_as_a_person_would(steps, said):
    assert said in effect(f"[{steps}]")


PATROL = """
game:
  board: {columns: 5}
  pieces: {abilities: [dash, aim, hold]}
  flow:
    do:
      - rounds:
          - {take_turns: [{act: [deed]}, {check_endings: turn_end}], once: true}
          - first_to_play: {teams: any, most: it.points}
endings: {dusk: {draw_if: {check: round, at_least: 3}}}
stats:
  gun: {is: reach, default: near}
  points: {of: team}
reaches: {near: {range: 1-2}}
ability_types: {deed: {}}
abilities:
  dash: {type: deed, LIMIT do: [{push: self, direction: forward}]}
  aim:
    type: deed
    once_per: turn
    do: [{remove: {pieces: enemy, as: sentry, where: {piece: self, within: sentry.gun, from: sentry}}}]
  hold: {type: deed, ends_turn: true}
pieces: {scout: {letter: S}}
"""


@pytest.mark.parametrize(("limit", "often"), [("", " as often as the rules allow,"), ("once_per: turn,", "")])
def test_the_order_of_play_says_whether_an_action_may_be_repeated(tmp_path, limit, often):
    game = load(write_pack(tmp_path / "patrol", rules=PATROL.replace("LIMIT", limit)))
    assert f"It may use Dash, Aim or both,{often} and must end" in text_of(game, "game", "flow")


def test_a_candidate_s_own_reach_and_a_plural_rank_are_said_in_short(tmp_path):
    game = load(write_pack(tmp_path / "patrol", rules=PATROL.replace("LIMIT", "")))
    assert "Remove each enemy whose Gun reaches the piece." in text_of(game, "abilities", "aim")
    assert "with the most Points" in text_of(game, "game", "flow")
