from fractions import Fraction

import pytest

from rulewright.packs.literals import flag, fraction, low_to_high, span, whole


@pytest.mark.parametrize(
    ("reader", "typings", "meant"),
    [
        (whole, [90, "90", "90.0", "90%", "90 %", " 90\u00a0", "+90", "090"], 90),
        (whole, ["-5", "−5"], -5),
        (whole, [True, None, "90.5", "1e30", "1,000", "9" * 5000, "", [1]], None),
        (whole, ["1.000", "-1.000", "100.000%", "1 000", "1_000", "0x10", "1e3", "1:30", "1.000.000"], None),
        (whole, ["1000.000", "1000.0"], 1000),
        (fraction, ["1.125", "1.1250", "112.5%"], Fraction(9, 8)),
        (fraction, ["2.500", "1.000", "1,5"], None),
        (span, ["1-20", "1 - 20", "1–20", "1 to 20", "d20", "1D20"], (1, 20)),
        (span, ["35-15"], (35, 15)),
        (span, [5, "5", "2d6", "1-2-3"], None),
        (low_to_high, ["d20", "1d6-1", 5], None),
        (fraction, ["3/4", "3 / 4", "0.750", "0.75", ".75", "75%"], Fraction(3, 4)),
        (fraction, ["1/0", "half", True, "1e9"], None),
        (flag, [True, "Yes", "on", "TRUE"], True),
        (flag, [False, "no", "Off"], False),
        (flag, [1, "maybe"], None),
    ],
)
def test_a_scalar_means_what_its_author_meant(reader, typings, meant):
    assert [reader(typed) for typed in typings] == [meant] * len(typings)
