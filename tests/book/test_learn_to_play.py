"""The first part of every book, which alone must get a new player through a round."""

import json

import pytest
from tests.book.helpers import shipped, write_mod, written
from tests.english.helpers import PROVING_GROUND
from tests.publishing.helpers import write_game

import rulewright
from rulewright.english.text import plain
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import Problems
from rulewright_tools.book.document import Figure, Heading, Term, count_words, targets, walk, words
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.teaching.opening import Teacher


def primer(pack):
    return written(pack)[0].chapters[0]


@pytest.mark.parametrize("pack", [*shipped_packs(), PROVING_GROUND], ids=lambda pack: getattr(pack, "name", pack))
def test_it_comes_first_is_short_and_has_every_ending_and_a_round(pack):
    game = shipped(pack)
    author = Author(game, Problems())
    (chapter,) = author.chapters([plan for plan in author.plans() if plan.items][:1], [])
    headings = [block.text for block in chapter.blocks if isinstance(block, Heading)]
    assert headings[0] == "The goal"
    assert headings[-1].startswith("A first")
    assert count_words(chapter.blocks, figures=False) <= 1_130
    endings = [one for one in game.rules.endings.values() if one.id != "fallen_king"]  # its option is off
    assert all(ending.name in words(chapter.blocks) for ending in endings[:4])
    assert sum(isinstance(part, Figure) for part in walk(chapter.blocks)) >= 2 * game.rules.has_board


def test_it_is_the_same_on_every_run_and_explains_whatever_its_round_uses():
    chapter = primer("untold")
    assert chapter == primer("untold")
    text = words(chapter.blocks)
    assert "For each player: 4 Recruits" in text
    assert "If all who are left lose together, the game is a draw" in text
    assert "jabs the Recruit" in text
    assert "Make a Body Attack Roll" in text
    assert "Roll a d20 and add the attacker's ATK" in text


@pytest.mark.parametrize("seed", range(3))
def test_the_first_round_is_legal_and_nobody_attacks_a_friend(seed):
    game = shipped("untold")
    match = game.start("training", seed)
    plays, is_whole = Teacher(GameIndex(game), lambda ability: 20).first_round(match.clone())
    for play in plays:
        target = play.action.choices.get("target")
        if "damaging" in game.rules.abilities[play.action.do].tags and target:
            assert match.piece(target).team != match.team
        match.apply(play.action)
    assert (is_whole, match.round) == (True, 2)


def test_a_pack_chooses_the_first_game_and_a_wrong_name_is_reported(tmp_path):
    assert "1 King" in words(primer(write_mod(tmp_path / "a", "book: {first_game: 5x5_6_king}")).blocks)
    (problem,) = written(write_mod(tmp_path / "b", "book: {first_game: 5x5_66}"))[1]
    assert (problem.code, "5x5_6" in problem.fix) == ("bad-book-setting", True)


def test_a_game_with_no_ready_set_up_still_has_its_goal_and_turn(tmp_path):
    removed = {name: {"remove": True} for name in shipped("battleboardz").rules.templates}
    patch = {"templates": removed, "game": {"setup": {"template": {"remove": True}}}}
    text = words(primer(write_mod(tmp_path, cut=json.dumps({"patch": patch}))).blocks)
    assert all(said in text for said in ("Be the last team", "take turns placing", "Roll a d100"))


def test_a_ruling_is_printed_once_whether_or_not_a_chapter_gathers_them(tmp_path):
    for pack in ("battleboardz", write_mod(tmp_path, own="chapters: {rulings: {shows: [rulings]}}")):
        text = " ".join(words(chapter.blocks) for chapter in written(pack)[0].chapters)
        assert text.count("An arrow flies over any piece") == text.count("The instructions give no order") == 1


def test_an_opening_that_many_cards_share_is_a_keyword_and_the_card_itself_stays_whole():
    game = rulewright.load("untold")
    jab = game.rules.abilities["jab"]
    assert plain(game.rulebook.brief(jab)).startswith("Single Attack (Touch, Body). On a hit, the target loses 2 UP")
    assert plain(game.rulebook.text(jab)).startswith("Target another Battler within Touch range.")


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "marchlands", "sigils", "deepdelve"])
def test_the_round_is_told_to_its_end_and_no_term_is_left_empty(pack):
    blocks = primer(pack).blocks
    assert "Play goes on in the same way." not in words(blocks)
    assert all(part.blocks for part in walk(blocks) if isinstance(part, Term))


@pytest.mark.parametrize(("pack", "name"), [("marchlands", "Attack (1 Attack)"), ("chess", "Advance")])
def test_what_can_be_done_at_once_is_taught_before_what_cannot(pack, name):
    assert name in [part.name.text for part in walk(primer(pack).blocks) if isinstance(part, Term)]


def test_a_small_book_says_a_run_of_like_events_once_and_names_a_chapter_for_what_it_holds():
    chapters = written("othello")[0].chapters
    assert "takes over the Discs on c4, d4 and e5" in " ".join(words(c.blocks) for c in chapters)
    assert "Order of play" not in [chapter.title for chapter in chapters]


def test_all_that_the_monsters_do_in_a_first_round_is_explained():
    taught = {part.name.text for part in walk(primer("deepdelve").blocks) if isinstance(part, Term)}
    assert {"Swipe", "Torchlight", "Attack"} <= taught


@pytest.mark.parametrize(
    ("pack", "said"),
    [
        ("untold", "Each has 1 Turn and 1 Move Action."),
        ("marchlands", "The same, but with Archer, Outrider, Scout"),
        ("marchlands", "The Captain and Clan Captain start with this."),
        ("deepdelve", "The steps under “To begin” then change some of these numbers."),
        ("deepdelve", "Thick lines are walls"),
        ("othello", "Spare Discs"),
        ("sigils", "Player 2 takes the cards of Tide Deck"),
        ("sigils", "Each player starts with no Ink."),
        ("sigils", "A label on some cards, such as Ash Hound"),
        ("sigils", "Every figure can use Move and Strike."),
        ("sigils", "The printed cards and reference sheet."),
        ("marchlands", "keep track of HP, XP and Gold"),
        ("marchlands", "Forest 2 3 +50% +40%"),
        ("marchlands", "Blade, Plate"),
        ("marchlands", "Plate Hide Robes"),
        ("deepdelve", "It covers a 2 × 2 block"),
        ("deepdelve", "crosses no wall or Pillar"),
        ("deepdelve", "At the start, that is g1, d6"),
        ("deepdelve", " Bone Dice."),
        ("deepdelve", "diagonals included"),
        ("deepdelve", "For the Horde side: "),
        ("battleboardz", "HP MP Attack Dmg"),
        ("battleboardz", "Every Spell counts as Magic."),
        ("battleboardz", "While Defending, the piece"),
        ("battleboardz", "A Strike is unerring only if a rule says so."),
        ("untold", "Brace counts as a Free Power."),
        ("untold", "Counts as a Standard Power."),
    ],
)
def test_it_has_what_a_first_round_cannot_do_without(pack, said):
    assert said in words(primer(pack).blocks)


@pytest.mark.parametrize(
    ("pack", "unsaid"),
    [("battleboardz", "King Mode"), ("untold", "Shield Wall"), ("deepdelve", "highest-numbered")],
)
def test_it_leaves_out_what_cannot_come_up_in_the_first_game(pack, unsaid):
    first, *reference = written(pack)[0].chapters
    assert unsaid not in words(first.blocks)
    assert any(unsaid in words(chapter.blocks) for chapter in reference)


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "marchlands", "sigils", "deepdelve"])
def test_every_rule_that_it_names_is_explained_or_pointed_to(pack):
    blocks, rules = primer(pack).blocks, shipped(pack).rules
    blocks = blocks[next(place for place, one in enumerate(blocks) if isinstance(one, Heading)) :]
    explained = {name for part in walk(blocks) if isinstance(part, Term) for name in part.name.text.split(", ")}
    pointers = [one for one in blocks if words([one]).startswith(("See the reference", "The cards and the reference"))]
    for anchor in {*targets(blocks)} - {*targets(pointers)}:
        kind, _, name = anchor.partition(".")
        named = rules.by_kind[kind][name]
        if named.role in ("ability", "status", "procedure", "reach", "region", "zone", "table", "term", "die"):
            assert any(one.partition(" (")[0] == named.name for one in explained), anchor


def test_a_pack_says_which_names_are_verbs(tmp_path):
    def book(pack):
        return " ".join(words(chapter.blocks) for chapter in written(pack)[0].chapters)

    assert "uses Fireball on the Knight" in book("battleboardz")
    assert "fireballs the Knight" in book(write_mod(tmp_path, "book: {verbs: [Fireball]}"))


def test_an_example_totals_a_long_exchange_and_gives_one_reason_once():
    text = " ".join(
        words(chapter.blocks) for pack in ("marchlands", "breakthrough") for chapter in written(pack)[0].chapters
    )
    assert "The hit rolls against the Scout are 12, 90 and 58, needing 60 or less: 2 succeed." in text
    assert "cannot advance to e3, d2 or d5, since each is out of Pawn's Step range" in text


def test_the_set_up_is_shown_before_any_turn_and_with_dice_as_the_cards_have_them(tmp_path):
    pack = write_game(
        tmp_path,
        ("- act: [spell, order]", "- {lose: {life: 1}, who: {pieces: own}}\n          - act: [spell, order]"),
        ("stats:\n", "stats:\n  bite: {is: span, default: d6+1}\n"),
        ("{life: 8}", "{life: 8, bite: d8+1}"),
        ("{lose: {life: harm}", "{lose: {life: {roll: victim.bite, named: bite}}"),
    )
    text = words(primer(pack).blocks)
    assert "Mage a1, d4 d8+1 8 0 Wolf b1, c1, b4, c4 d6+1 2 1" in text
    assert "A way to roll" not in text
