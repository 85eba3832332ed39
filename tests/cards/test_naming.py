"""Several zones at once, cards that are named or matched, and asking again."""

import pytest
from tests.language.sandbox import game

from rulewright import Action, ContentError, Position
from rulewright.english.text import plain

BAZAAR = "[../../cards/bazaar]"
ZONES = {1: {"hand": ["penny", "guinea", "penny"], "discard": ["guinea", "raid"], "deck": ["peek"] * 6}}


def begun(fields, *files):
    rules = game(f"abilities: {{trial: {{type: errand, {fields}}}}}", *files, requires=BAZAAR)
    return rules.start_from(Position((), first=1, zones=ZONES, opening=False), seed=1)


def played(fields, *files, **choices):
    match = begun(fields, *files)
    match.apply(Action(None, "trial", choices))
    assert all(event.text for event in match.view(2).log())
    return match


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("{count: {cards: [hand, discard]}}", 5),
        ("{count: {cards: [hand, hand]}}", 3),
        ("{count: {cards: [hand, discard, supply], is: guinea}}", 12),
        ("{sum_of: worth, over: {cards: [hand, discard]}}", 8),
        ("{sum_of: worth, over: {cards: hand, least: it.worth}}", 2),
    ],
)
def test_cards_are_counted_over_zones(amount, value):
    assert played(f"do: [{{set: {{coins: {amount}}}}}]").team_stats(1)["coins"] == value


def test_cards_are_put_from_several_zones():
    match = played("do: [{put: {cards: [hand, discard], is: guinea}, into: vault}]")
    held = [match.zone(zone, 1).cards for zone in ("hand", "discard", "vault")]
    assert held == [("penny", "penny"), ("raid",), ("guinea", "guinea")]


@pytest.mark.parametrize(("guess", "copies"), [("penny", 2), ("guinea", 1), ("raid", 0)])
def test_a_card_is_named_and_looked_for(guess, copies):
    fields = "choose: {guess: {one_of: [penny, guinea, raid]}}, do: [{set: {coins: {count: {cards: hand, is: guess}}}}]"
    assert played(fields, guess=guess).team_stats(1)["coins"] == copies
    assert "Penny, Guinea or Raid" in begun(fields).why_not(Action(None, "trial", {"guess": "peek"}))


def test_a_term_that_is_named_needs_no_zone():
    modes = "terms: {bold: {values: {worth: 5}}, meek: {values: {worth: 1}}}"
    fields = "choose: {mode: {one_of: [bold, meek]}}, do: [{set: {coins: mode.worth}}]"
    assert played(fields, modes, mode="bold").team_stats(1)["coins"] == 5


def test_a_choice_can_match_an_earlier_one():
    match = begun("choose: {held: {cards: hand}, twin: {cards: discard, is: [held, raid]}}")
    pairs = {tuple(action.choices.values()) for action in match.legal_actions() if action.do == "trial"}
    assert pairs == {("penny", "raid"), ("guinea", "raid"), ("guinea", "guinea")}


def test_a_procedure_looks_for_the_term_that_it_is_given():
    procedure = """
        terms: {gem: {}, rock: {}}
        procedures:
          tally: {inputs: {sort: {type: term}}, do: [{gain: {coins: {count: {cards: vault, is: sort}}}}]}
    """
    steps = "{create: gem, into: vault}, {run: tally, with: {sort: gem}}, {run: tally, with: {sort: rock}}"
    assert played(f"do: [{steps}]", procedure).team_stats(1)["coins"] == 1


@pytest.mark.parametrize(
    ("answers", "hand", "coins"),
    [(["rest"], 3, 9), (["surrender", "rest"], 2, 0), (["surrender", "surrender"], 1, 0)],
)
def test_a_question_is_asked_again_until_it_is_declined(answers, hand, coins):
    match = played("do: [{ask: you, answers: [surrender], or: rest, up_to: 2, otherwise: [{set: {coins: 9}}]}]")
    for answer in answers:
        assert match.asked
        match.apply(Action(None, answer, {"lost": "penny"} if answer == "surrender" else {}))
    assert (match.asked, len(match.zone("hand", 1).cards), match.team_stats(1)["coins"]) == (None, hand, coins)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("choose: {one: {cards: [hand, discard]}}", "a card that is chosen must come from one zone"),
        ("do: [{for_each: {cards: [hand, discard]}, do: [{draw: 1}]}]", "visited must come from one zone"),
        ("do: [{reveal: {cards: [hand, deck], top: 1}}]", "`top` must come from one zone"),
        ("do: [{reveal: {one_of: [penny]}}]", "only a choice can name"),
        ("choose: {one: {one_of: [penny]}}, do: [{put: one, into: vault}]", "nothing says which zone"),
    ],
)
def test_a_card_with_no_one_place_is_refused(fields, message):
    with pytest.raises(ContentError, match=message):
        begun(fields)


def test_a_card_prints_the_values_that_other_rules_read():
    rules = game(requires=BAZAAR)
    assert "Worth: 3. Price: 3." in plain(rules.rulebook.text(rules.rules.abilities["guinea"]))


def test_just_one_copy_is_taken():
    match = played("do: [{for_one: {cards: supply, is: raid}, as: prize, do: [{put: prize, into: vault}]}]")
    assert match.zone("vault", 1).cards == ("raid",)


def test_every_team_s_cards_are_counted_and_each_goes_to_its_own_zone():
    steps = "{set: {coins: {count: {cards: deck, whose: any}}}}, {put: {cards: deck, whose: any}, into: vault}"
    match = played(f"do: [{steps}]")
    assert match.team_stats(1)["coins"] == 16
    assert [len(match.zone("vault", team).cards) for team in (1, 2)] == [6, 10]
