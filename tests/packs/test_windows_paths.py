"""Paths as Windows reads them."""

from pathlib import PureWindowsPath

import pytest

from rulewright.packs.files import is_on_other_host


@pytest.mark.parametrize(
    ("folder", "name", "expected"),
    [
        ("C:/mods/mine", "//stranger/share/art.png", True),
        ("C:/mods/mine", "\\\\stranger\\share\\art.png", True),
        ("//office/games/mine", "//stranger/share/art.png", True),
        ("//office/games/mine", "../base", False),
        ("C:/mods/mine", "D:/games/base", False),
        ("C:/mods/mine", "", False),
    ],
)
def test_a_name_on_another_computer_is_told_without_looking_at_it(folder, name, expected):
    assert is_on_other_host(PureWindowsPath(folder), name) == expected
