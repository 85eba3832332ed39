"""Articles, agreement, lists, pronouns and merging, with no game in sight."""

import pytest

from rulewright.english.clauses import Branch, Clause, Remark, for_each
from rulewright.english.layout import in_steps, lay_out
from rulewright.english.marks import link, literal
from rulewright.english.nouns import YOU, Description, Noun, Referent, Trait
from rulewright.english.text import Listing, Paragraph, Run, plain, sentences
from rulewright.english.wording import indefinite, series, with_s

CAT, DOG = Referent("the cat", "cat"), Referent("the dog", "dog")
FOXES = Description(Noun("fox", "foxes"))


def said(*statements):
    return plain(lay_out(statements))


@pytest.mark.parametrize(
    "phrase",
    [
        "an owl",
        "a unit",
        "an unerring shot",
        "a user",
        "an hour",
        "a Europan",
        "an X-Ray",
        "an SP boost",
        "a UP",
        "an 8",
        "an Orc",
        "a MAGE",
        "an 11",
        "a 110",
    ],
)
def test_the_article_follows_the_sound(phrase):
    assert indefinite(phrase.partition(" ")[2]) == phrase


def test_plurals_and_lists():
    assert [with_s(word) for word in ("ally", "key", "box", "go", "slot")] == [
        "allies",
        "keys",
        "boxes",
        "goes",
        "slots",
    ]
    assert [series("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert series(["salt and pepper", "oil"]) == "salt and pepper, and oil"


def test_a_description_agrees_with_any_determiner():
    hurt = FOXES.having(Trait.being("old", before="old"), Trait.being("hurt"))
    assert (hurt.one, hurt.many, hurt.none) == (
        "an old fox that is hurt",
        "old foxes that are hurt",
        "no old fox that is hurt",
    )
    assert FOXES.having(Trait.being("hurt").negated().negated()).one == "a fox that is hurt"


def test_clauses_share_a_subject_and_a_verb():
    meal = [Clause(CAT, "eat", "fish", "food"), Clause(CAT, "eat", "rice", "food"), Clause(CAT, "wash")]
    assert said(*meal) == "The cat eats fish and rice, and washes."
    assert said(Clause(YOU, "have", "tea")) == "You have tea."
    assert said(Clause(None, "sit"), Clause(None, "stay")) == "Sit, then stay."


def test_it_is_used_only_where_it_cannot_be_misread():
    assert (
        said(Remark(CAT.does("sit")), Remark(CAT.does("lick", f"{CAT.possessive} paw")))
        == "The cat sits. It licks its paw."
    )
    assert (
        said(Remark(CAT.does("chase", str(DOG))), Remark(CAT.does("tire"))) == "The cat chases the dog. The cat tires."
    )


def test_what_holds_for_each_is_said_of_each():
    fox = Referent("that fox", "fox")
    assert said(*for_each(FOXES, fox, [Clause(fox, "wash", f"{fox.possessive} tail")])) == "Each fox washes its tail."
    assert said(*for_each(FOXES, fox, [Clause(fox, "cannot", "fly")])) == "No fox can fly."
    assert said(*for_each(FOXES, fox, [Clause(None, "feed", str(fox))])) == "Feed each fox."


def test_a_long_branch_becomes_a_list_and_steps_are_numbered():
    steps = in_steps([Remark("look"), Branch("if it rains", [Remark("run"), Remark("hide")])])
    (listing,) = lay_out(steps)
    assert isinstance(listing, Listing)
    assert plain((listing,)) == "1. Look.\n2. If it rains:\n   - Run.\n   - Hide."
    assert sentences(lay_out([Remark("look"), Remark("leap")])) == ["Look.", "Leap."]


def test_a_name_stays_as_it_was_typed_and_cannot_forge_a_link():
    forged = link("x", "kinds.y")
    (paragraph,) = lay_out([Remark(f"{link('iPod <b>', 'toys.ipod')} and {literal(forged)}")])
    assert isinstance(paragraph, Paragraph)
    assert [run for run in paragraph.runs if run.target] == [Run("iPod <b>", "toys.ipod")]
