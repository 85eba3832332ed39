"""Where things are in a state, and the machine's fixed limits.

A state is one run of integers: this header, the board's cells, each team's pieces and its cells as bits, slots that the
rules ask for, then records of equal length. The board, each team, each piece and each area with a status has a record,
and is known by where it starts.
"""

from typing import Final

from mypy_extensions import i64

MOST_TEAMS: Final[i64] = 6
MOST_CHOICES: Final[i64] = 6
MOST_RECORDS: Final[i64] = 5_000
MOST_STEPS: Final[i64] = 200_000  # between one decision and the next
MOST_TRIGGERS: Final[i64] = 2_000  # set off by one action or one step of the flow
MOST_ACTIONS: Final[i64] = 2_000_000  # combinations tried in listing one decision
MOST_TRIALS: Final[i64] = 4  # tests that look ahead, one inside another
MOST_STACKS: Final[i64] = 1_000_000
LONGEST: Final[i64] = 16_383  # turns or rounds that a status can last
LARGEST: Final[i64] = 1_000_000_000  # that a stat can hold
LARGEST_AMOUNT: Final[i64] = 1_000_000_000_000_000_000  # so that the sum of two fits 63 bits

# For `a if b else c`, where mypyc would box a bare literal beside an i64
ZERO: Final[i64] = 0
ONE: Final[i64] = 1

NOTHING: Final[i64] = -1  # no candidate, no cell, or an optional choice left out

# For sets of statuses or stats, as bits
LAST_BIT: Final[i64] = 62  # shared by all from that number on
EVERYTHING: Final[i64] = -1
ANY_STATUS: Final[i64] = 1 << 61  # among the stats that have changed; a stat that shares it does no harm

# The header. Slot 1 stays 0, so that the piece on an empty cell, which is 0, has the TEAM 0.
PC: Final[i64] = 0
ROUND: Final[i64] = 2
DECIDER: Final[i64] = 3
ACTOR: Final[i64] = 4  # the piece that the deciding team is committed to, or 0
RESULT: Final[i64] = 5  # 0, the first team of the winning side, DRAW or LOST
ENDING: Final[i64] = 6
STAMP: Final[i64] = 7  # counts statuses gained, to keep their order
TURN_STAMP: Final[i64] = 8  # STAMP as this turn began
FALLEN: Final[i64] = 9  # whether a piece may be waiting to be removed
TURN_OVER: Final[i64] = 10
FIRST_AREA: Final[i64] = 11
SPARE_AREA: Final[i64] = 12
END: Final[i64] = 13  # where the next record goes
ORDER: Final[i64] = 14  # + seat, from 0
PIECES: Final[i64] = 20  # + team: how many it has on the board; + 0: all teams together
OUT: Final[i64] = 27  # + team: whether it is out of the game
TURN: Final[i64] = 34
HELD: Final[i64] = 35  # the bit of each status that anything holds, so that most standing rules cost one test
ORDER_GIVEN: Final[i64] = 36  # the position gave the order of play, and the first roll for it is still to be skipped
FRIENDS: Final[i64] = 37  # FRIEND_BITS for each team, in which its own bit and its allies' are set
TURN_PIECE: Final[i64] = 38  # the piece whose turn this is, where pieces take turns by rank; otherwise 0
TIMED: Final[i64] = 39  # as HELD, for those that may have a time to count down
CELLS: Final[i64] = 40  # + cell: the piece on it, or 0

FRIEND_BITS: Final[i64] = 8
DRAW: Final[i64] = 7
LOST: Final[i64] = 8  # every team that a person could play has lost, and no side has won

# A record
LOADOUT: Final[i64] = 0  # NOTHING for an area
TEAM: Final[i64] = 1
AT: Final[i64] = 2  # a removed piece keeps its last cell
PRESENT: Final[i64] = 3
NEXT: Final[i64] = 4  # for an area: the next area's record
FELLED_BY: Final[i64] = 4  # for a piece: the piece that took the last of a vital pool, or removed it
CLASS: Final[i64] = 5  # its loadout's, kept here since bots read it for every piece of every position
FIELDS: Final[i64] = 6  # stats, statuses and cooldowns follow

# A held status is one integer: stacks, then time left (0 for no limit), then its stamp, then the unit of its time
STACKS_MASK: Final[i64] = 1_048_575
LEFT_SHIFT: Final[i64] = 20
LEFT_MASK: Final[i64] = 32_767
STAMP_SHIFT: Final[i64] = 35
STAMP_MASK: Final[i64] = 67_108_863
UNIT_SHIFT: Final[i64] = 61

# Registers: scratch values that are no part of a position. An action is the first ACTION_WIDTH of them.
SELF: Final[i64] = 0
ABILITY: Final[i64] = 1
CHOICE: Final[i64] = 2
ACTION_WIDTH: Final[i64] = 8
YOU: Final[i64] = 8
FIRST_FREE_REGISTER: Final[i64] = 9

# Which pieces, seen from one team or piece
ANY: Final[i64] = 0
FRIENDLY: Final[i64] = 1  # allies' too
ENEMY: Final[i64] = 2
OWN: Final[i64] = 3

# What durations and cooldowns count
TURNS: Final[i64] = 0
ROUNDS: Final[i64] = 1
OWN_TURNS: Final[i64] = 2

# The order in which a loop visits its members
AS_FOUND: Final[i64] = 0
BY_CELL: Final[i64] = 1
BY_AGE: Final[i64] = 2  # the deciding team's pieces first, each lot in the order in which they entered play
