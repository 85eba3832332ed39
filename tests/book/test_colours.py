from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright_tools.book.drawing.colours import NIGHT, PAPER, WHITE, Colours, contrast_between

colours = st.binary(min_size=3, max_size=3).map(lambda channels: f"#{channels.hex()}")


def test_contrast_is_measured_as_wcag_does():
    assert round(contrast_between("#767676", WHITE), 2) == 4.54


@settings(derandomize=True, deadline=None)
@given(colours, colours, colours)
def test_text_is_readable_whatever_colours_a_pack_chooses(main, accent, team):
    chosen = Colours(main, accent, (team,))
    shades = chosen.shades()
    pairs = [
        (shades["main"], PAPER),
        (shades["accent-ink"], PAPER),
        (shades["accent"], shades["main"]),
        (shades["main-light"], NIGHT),
        (chosen.team(1), WHITE),
    ]
    assert min(contrast_between(*pair) for pair in pairs) >= 4.5


def test_a_team_that_is_nearly_white_keeps_its_colour_under_dark_ink():
    dark, light = (Colours(teams=("#23262b", "#e9e4d4")).token(team) for team in (1, 2))
    assert (dark[0], light[0]) == ("#23262b", "#e9e4d4")
    assert min(contrast_between(*dark), contrast_between(*light)) > 4.5
