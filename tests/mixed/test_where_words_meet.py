"""Pairs of words that are each right alone, and need care together."""

import pytest
from tests.packs.helpers import write_pack

from rulewright import Action, ContentError, Placement, Position, RulesError, load
from rulewright.english.text import plain
from rulewright.packs.problems import Problems
from rulewright.play.bots import choose
from rulewright.play.saves import parse_save, save_text
from rulewright.play.scenarios import read_scenarios, run_scenario, scenario_text

GAME = """
game:
  board: {columns: 4}
  pieces: {abilities: [trial, wait]}
  flow: {do: [{take_turns: [{act: [deed]}, {check_endings: turn_end}]}]}
stats:
  life: {is: pool, vital: true, default: 9}
ability_types:
  deed: {ends_turn: true}
abilities:
  wait: {type: deed}
pieces:
  scout: {}
endings:
  dusk: {draw_if: {check: turn, at_least: 30}}
templates:
  field: {pieces: {ann: {class: scout, team: 1, at: a1}, bob: {class: scout, team: 2, at: d4}}}
"""
TRIAL = Action("ann", "trial")


@pytest.fixture
def game(tmp_path):
    def loaded(trial, more=""):
        return load(
            write_pack(tmp_path / "g", game=GAME, trial=f"abilities: {{trial: {{type: deed, {trial}}}}}", more=more)
        )

    return loaded


def text_of(game):
    return plain(game.rulebook.text(game.rules.abilities["trial"]))


def test_a_refill_is_in_the_odds_and_not_in_the_log(game):
    match = game("do: [{refill: [life]}]").start_from(
        Position((Placement("ann", "scout", 1, "a1", {"life": 4}), Placement("bob", "scout", 2, "d4")), first=1)
    )
    assert match.odds(TRIAL).pieces["ann"].stats["life"].chances == {5: 1}
    match.apply(TRIAL)
    assert [event.text for event in match.log() if event.subject == "life"] == []


def test_a_change_of_class_is_in_the_odds(game):
    match = game("do: [{chance: 25, named: luck, then: [{become: ogre}]}]", "pieces: {ogre: {}}").start(first=1)
    assert match.odds(TRIAL).events == {"ann becomes an Ogre.": 0.25}


def test_odds_are_not_exact_where_a_types_first_steps_read_a_secret(game):
    more = """
    stats: {omen: {default: 0, seen_by: nobody, at_most: 6}}
    patch: {ability_types: {deed: {beforehand: [{if: {check: self.omen, at_least: 3}, then: [{give: wary}]}]}}}
    statuses: {wary: {}}
    """
    odds = game("do: []", more).start(first=1).odds(TRIAL)
    assert not odds.exact
    assert 0 < odds.pieces["ann"].statuses["wary"] < 1


def test_what_an_action_would_lead_to_is_judged_alike_every_time(game):
    """The answer cannot be declined, so it has to be guessed."""
    more = """
    abilities:
      spare: {type: reply, of: team}
      strike: {type: reply, of: team}
    ability_types: {reply: {}}
    """
    ask = "{ask: {teams: enemy}, answers: [spare, {use: strike, then: [{set: {life: 1}}]}]}"
    match = game(f"do: [{ask}], requires_after: {{check: self.life, at_least: 2}}", more).start(first=1)
    assert len({match.why_not(TRIAL) for _ in range(20)}) == 1


def test_an_action_that_asks_is_judged_as_if_the_answer_were_declined(game):
    more = "{abilities: {strike: {type: reply, of: team}, spare: {type: reply, of: team}}, ability_types: {reply: {}}}"
    ask = "{ask: {teams: enemy}, answers: [{use: strike, then: [{set: {life: 1}}]}], or: spare}"
    played = game(f"do: [{ask}], requires_after: {{check: self.life, at_least: 2}}", more)
    assert "whoever can decline to answer does" in plain(played.rulebook.conventions())
    match = played.start(first=1)
    match.apply(TRIAL)
    match = parse_save(save_text(match)).match()
    match.apply(Action(None, "strike"))
    assert match.piece("ann").stats["life"] == 1


def test_looking_ahead_inside_a_loop_comes_to_an_end(game):
    loop = (
        "{for_each: {pieces: any}, as: one, do: [{if: {can_use: trial, by: one}, then: [{lose: {life: 1}, who: one}]}]}"
    )
    match = game(f"do: [{loop}], requires_after: {{check: self.life, at_least: 1}}").start(first=1)
    match.apply(TRIAL)
    assert match.piece("bob").stats["life"] == 8


REPEATS = "endings: {again: {draw_if: {repeated: 2}}}\n"


@pytest.mark.parametrize(
    ("trial", "more"),
    [
        ("do: [{draw: 1}]", "zones: {deck: {seen_by: nobody, cards: {coin: 2}}, hand: {}}\nterms: {coin: {}}"),
        ("do: [{give: mist, at: self}]", "statuses: {mist: {held_by: area, again: stack, most_stacks: 2}}"),
    ],
    ids=["cards", "areas"],
)
def test_a_position_is_not_repeated_while_anything_changes(game, trial, more):
    match = game(trial, REPEATS + more).start(first=1)
    for _ in range(2):
        match.apply(TRIAL)
        match.apply(Action("bob", "wait"))
        assert match.result is None
    match.apply(TRIAL)
    assert match.result.ending == "again"


@pytest.mark.parametrize(("ogre", "ann"), [("c3", "b1"), ("b1", "a1")])
def test_a_ring_turns_unless_a_large_piece_is_on_it(game, ogre, ann):
    more = "{regions: {ring: {cells: [a1, b1]}}, shapes: {bar: {picture: [OX]}}, pieces: {ogre: {shape: bar}}}"
    played = game("do: [{rotate: ring, by: 1}]", more)
    assert "unless any of them covers several squares" in text_of(played)
    match = played.start_from(Position((Placement("ann", "scout", 1, "a1"), Placement("og", "ogre", 2, ogre)), first=1))
    match.apply(TRIAL)
    assert (match.piece("ann").at, match.piece("og").at) == (ann, ogre)


def test_growth_past_the_largest_number_is_refused_and_not_cut_short(game):
    match = game("do: [{grow: {life: {of: 1000000, times: 2000}}}]").start(first=1)
    with pytest.raises(RulesError, match="the most that a stat holds"):
        match.apply(TRIAL)


@pytest.mark.parametrize(("stat", "one"), [("crystals", "1 Crystal"), ("focus", "1 Focus"), ("tactics", "1 Tactics")])
def test_one_point_of_a_stat_that_is_named_in_the_plural(game, stat, one):
    played = game(f"do: [{{gain: {{{stat}: 1}}}}]", f"stats: {{{stat}: {{of: team}}}}")
    match = played.start(first=1)
    match.apply(TRIAL)
    assert f"{one}." in text_of(played)
    assert [event.text for event in match.log() if event.subject == stat] == [f"Team 1 gains {one}."]


@pytest.mark.parametrize(
    ("step", "lost"),
    [
        ("{lose: {life: 1}, who: {group_of: target}}", 1),
        ("{lose: {life: 1}, who: {flanked: {pieces: enemy}, from: self}}", 1),
        ("{lose: {life: 1}, who: {first_from: bottom, among: {pieces: enemy}}}", 1),
        ("{lose: {life: {count: {group_of: target}}}, who: target}", 1),
        ("{if: {connected: {pieces: enemy}}, then: [{lose: {life: 1}, who: target}]}", 1),
        ("{if: {in_a_row: 2, among: {pieces: enemy}}, then: [{lose: {life: 1}, who: target}]}", 1),
        ("{if: {in_a_row: 3, among: {pieces: enemy}}, then: [{lose: {life: 1}, who: target}]}", 0),
    ],
)
def test_a_large_piece_fills_a_line_and_is_affected_once(game, step, lost):
    more = "{shapes: {bar: {picture: [OX]}}, pieces: {ogre: {shape: bar}}}"
    played = game(f"choose: {{target: {{pieces: enemy}}}}, do: [{step}]", more)
    assert "it is affected only once" in plain(played.rulebook.conventions())
    pieces = Placement("ann", "scout", 1, "a1"), Placement("og", "ogre", 2, "b1"), Placement("amy", "scout", 1, "d1")
    match = played.start_from(Position(pieces, first=1))
    match.apply(Action("ann", "trial", {"target": "og"}))
    assert match.piece("og").stats["life"] == 9 - lost


@pytest.mark.parametrize("cells", [("a1", "d4"), ("d4", "a1")])
def test_an_upkeep_asks_in_the_same_order_from_either_side_of_the_board(game, cells):
    more = """
    statuses: {wary: {each_turn: [{ask: self, answers: [wait]}]}}
    patch:
      pieces: {scout: {starts_with: [wary]}}
      game: {flow: {do: [{take_turns: [{upkeep: turns}, {act: [deed]}, {check_endings: turn_end}]}]}}
    """
    pieces = Placement("ann", "scout", 1, cells[0]), Placement("bob", "scout", 2, cells[1])
    assert game("do: []", more).start_from(Position(pieces, first=1)).asked.piece == "ann"


def told(match, team):
    return " ".join(event.text for event in match.view(team).log())


def test_the_growth_of_a_secret_pool_is_secret_with_its_dice(game):
    more = "stats: {nerve: {is: pool, default: 1, seen_by: owner}}"
    match = game("do: [{grow: {nerve: {roll: 40-49, named: luck}}}]", more).start(first=1)
    match.apply(TRIAL, {"luck": 47})
    assert "grows by 47" in told(match, 1)
    assert "47" not in told(match, 2)


def test_a_piece_that_changes_sides_in_fog_does_not_give_its_cell_away(game):
    more = "game: {fog: {seen_if: false}, teams: {at_most: 3}}"
    pieces = [
        Placement(*spec) for spec in (("ann", "scout", 1, "a1"), ("bob", "scout", 2, "d4"), ("cy", "scout", 3, "b2"))
    ]
    played = game("do: [{convert: {pieces: enemy, within: {range: 3}}}]", more)
    match = played.start_from(Position(tuple(pieces), teams=3, first=1))
    match.apply(TRIAL)
    assert "bob on d4" in told(match, 1)
    assert "d4" not in told(match, 3)
    assert "bob on an unseen square" in told(match, 3)


def test_a_shared_zone_is_nobodys(game):
    with pytest.raises(ContentError, match="`stall` is shared"):
        game("do: [{shuffle: stall, whose: enemy}]", "zones: {stall: {of: game, cards: [wait]}}")


def test_a_match_that_rolls_before_its_first_decision_is_written_as_a_scenario_that_passes(game, tmp_path):
    more = """
    terms: {coin: {}, gem: {}}
    zones: {deck: {seen_by: nobody, cards: {coin: 4, gem: 4}}, hand: {}}
    patch:
      game:
        flow:
          opening:
            - each_team: [{shuffle: deck}, {draw: 3}, {lose: {life: {roll: d6, named: toll}}, who: {pieces: own}}]
    """
    played, path = game("do: [{draw: 1}, {gain: {life: 1}}]", more), tmp_path / "played.yaml"
    for seed in range(1, 4):
        match = played.start(seed=seed, first=1)
        match.apply(TRIAL)
        path.write_text(scenario_text(match, "As played"), encoding="utf-8")
        run_scenario(played, read_scenarios(path, Problems()).scenarios[0])


def test_a_bot_can_size_up_a_game_that_opens_with_a_question_from_a_trigger(game):
    """It tries pieces on each terrain, which sets off triggers while the question is open."""
    more = """
    terrains: {trap: {letter: t, triggers: [{when: enters, do: [{shuffle: deck}]}]}}
    zones: {deck: {cards: {wait: 9}}}
    statuses: {wary: {triggers: [{when: gained, do: [{ask: self, answers: [wait, trial]}]}]}}
    patch:
      templates: {field: {terrain: {b2: trap}}}
      game: {flow: {do: [{take_turns: [{give: wary, who: {pieces: own}}, {act: [deed]}, {check_endings: turn_end}]}]}}
    """
    match = game("do: []", more).start(first=1)
    assert match.asked
    assert choose(match) in match.legal_actions()
