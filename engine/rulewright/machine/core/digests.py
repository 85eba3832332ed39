"""Hashes of runs of numbers."""

from typing import Final

from mypy_extensions import i64

MASK: Final[i64] = 4_611_686_018_427_387_903
FACTOR: Final[i64] = 2_685_821_657_736_338_717
EMPTY: Final[i64] = 1_442_695_040_888_963_407  # the digest of no numbers


def mixed(digest: i64, value: i64) -> i64:
    """Of 62 bits. Compiled, the product wraps round, which leaves those bits as they are in plain Python."""
    digest = (digest ^ value) * FACTOR & MASK
    return digest ^ digest >> 31
