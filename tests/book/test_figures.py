"""Diagrams, odds and examples say what the engine does."""

import pytest
from tests.book.helpers import shipped, write_mod, written

from rulewright.packs.problems import Problems
from rulewright.play.action import Action
from rulewright.play.setup.position import Placement, Position
from rulewright_tools.book.document import Entry, plain, walk, words
from rulewright_tools.book.writing.author import Author


@pytest.fixture(scope="module")
def author():
    return Author(shipped("battleboardz"), Problems())


def marked(figure):
    """The marks, as steps across and up from the piece."""
    (token,) = figure.picture.tokens
    centres = figure.picture.drawing.centres
    x, y = centres[token.cell]
    return {(centres[mark.cell][0] - x, y - centres[mark.cell][1]): mark for mark in figure.picture.marks}


def examples(book):
    parts = (part for chapter in book.chapters for part in walk(chapter.blocks))
    return {part.name: part for part in parts if isinstance(part, Entry) and part.label == "Example"}


@pytest.mark.parametrize("name", ["archer", "dark_mage", "knight", "mage", "warrior", "king"])
def test_a_class_is_shown_moving_to_just_the_squares_that_a_match_allows(author, name):
    pieces = Placement("mover", name, 1, "d4"), Placement("other", "warrior", 2, "a1")
    match = author.game.start_from(Position(pieces, first=1))
    allowed = {(ord(cell[0]) - ord("d"), int(cell[1]) - 4) for cell in match.options(Action("mover", "move")).values}
    assert set(marked(author.illustrator.draw(author.game.rules.pieces[name])[0])) - {(-3, -3)} == allowed


def test_a_square_that_can_be_obstructed_is_marked_so(author):
    (lance,) = author.illustrator.draw(author.game.rules.reaches["lance"])
    assert {step for step, mark in marked(lance).items() if mark.dashed} == {(0, 2), (0, -2), (2, 0), (-2, 0)}


def test_on_lines_a_range_is_drawn_from_each_line_with_the_front_lines_facing():
    game = shipped("untold")
    front, rear = (figure.picture for figure in Author(game, Problems()).illustrator.draw(game.rules.reaches["touch"]))
    labels = front.drawing.labels_beside
    assert sorted(labels, key=labels.get) == ["2r", "2f", "1f", "1r"]
    assert [{mark.cell[:2] for mark in picture.marks} for picture in (front, rear)] == [
        {"2f", "1f", "1r"},
        {"1f", "1r"},
    ]


def test_the_odds_are_exact(author):
    knight, warrior = (author.game.rules.pieces[name] for name in ("knight", "warrior"))
    _, table = author.odds_tables.section([knight], [warrior])
    # It hits 80% of the time and is not blocked 80% of those, for 20 to 40 less 2.
    assert [[plain(cell) for cell in row] for row in table.rows] == [["Knight: Attack", f"{0.64 * 28:.1f} (64%)"]]


def test_a_status_lists_what_gives_and_removes_it(author):
    text = words([author.writer.entry(author.game.rules.statuses["poison"])])
    assert "Given by: Poison Arrow." in text
    assert "Removed by: Cleanse." in text


EXAMPLE = """
    scenarios:
      - name: A bolt leaves 70
        example: true
        notes: Less than three quarters.
        pieces: {caster: {class: mage, team: 1, at: a1}, victim: {class: warrior, team: 2, at: c4}}
        steps:
          - {piece: caster, do: lightning, target: victim, rolls: {damage: 30}}
          - expect: {pieces: {victim: {hp: 70}}}
"""


def test_an_example_shows_the_board_before_and_after_and_the_rolls(tmp_path):
    example = examples(written(write_mod(tmp_path, scenarios=EXAMPLE))[0])["A bolt leaves 70"]
    notes = [[token.note for token in figure.picture.tokens] for figure in example.figures]
    assert notes == [["80", "100"], ["80", "70"]]
    assert "Warrior loses 30 HP" in words([example])


def test_an_example_names_a_number_option_that_is_not_the_usual(tmp_path):
    scenario = EXAMPLE.replace("example: true", "example: true\n        options: {board: 5}")
    example = examples(written(write_mod(tmp_path, scenarios=scenario))[0])["A bolt leaves 70"]
    assert "Board Size is 5." in words([example])


def test_an_example_follows_a_mods_numbers_and_drops_a_title_that_no_longer_holds(tmp_path):
    mod = write_mod(tmp_path, scenarios=EXAMPLE, change="patch: {classes: {warrior: {stats: {hp: 105}}}}")
    example = examples(written(mod)[0])["Lightning"]
    assert [token.note for token in example.figures[1].picture.tokens] == ["80", "75"]
    assert "three quarters" not in words([example])


def test_an_example_that_a_mod_makes_impossible_is_left_out_with_a_warning(tmp_path):
    mod = write_mod(tmp_path, scenarios=EXAMPLE, change="patch: {spells: {lightning: {cost: {mp: 101}}}}")
    book, problems = written(mod)
    assert [(problem.severity, problem.code, problem.place.line) for problem in problems] == [
        ("warning", "impossible-example", 3)
    ]
    assert not {"Lightning", "A bolt leaves 70"} & set(examples(book))
