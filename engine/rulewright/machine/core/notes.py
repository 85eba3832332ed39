"""What the machine tells an observer. Each comment gives the note's three numbers and its label."""

from typing import Final

from mypy_extensions import i64

Note = tuple[int, int, int, int, str]  # its kind, its three numbers and its label

USED: Final[i64] = 0  # piece, ability, team
PAID: Final[i64] = 1  # record, stat, amount
ROLLED: Final[i64] = 2  # value, whether a sum starts from it, whether it has no other; the roll's name
TESTED: Final[i64] = 3  # value, the highest or lowest that passes, the flags below; the roll's name
BEGUN: Final[i64] = 4  # the number that a sum starts from; what it is
ADDED: Final[i64] = 5  # amount, the shield that absorbed it plus 1; what it is
SCALED: Final[i64] = 6  # numerator, denominator; what it is
LIMITED: Final[i64] = 7  # the limit, whether it is a least value; what it is
GAINED: Final[i64] = 8  # record, stat, amount
LOST: Final[i64] = 9  # record, stat, amount
ASSIGNED: Final[i64] = 10  # record, stat, value
GIVEN: Final[i64] = 11  # record, status, duration
CLEARED: Final[i64] = 12  # record, status, cell
MOVED: Final[i64] = 13  # piece, from, to
REMOVED: Final[i64] = 14  # piece
SUMMONED: Final[i64] = 15  # piece, class, cell
BECAME: Final[i64] = 16  # piece, class
LEARNED: Final[i64] = 17  # piece, ability, list (NOTHING: forgotten)
FINISHED: Final[i64] = 18  # actor, target; the outcome
WORKED: Final[i64] = 19  # piece, status: its trigger or its regular work begins
TURN_BEGAN: Final[i64] = 20  # turn, team, the piece whose turn it is or 0
ROUND_BEGAN: Final[i64] = 21  # round
ORDERED: Final[i64] = 22
PUT_OUT: Final[i64] = 23  # team, ending
ENDED: Final[i64] = 24  # result, ending
TEAM_ROLLED: Final[i64] = 25  # value, team, bonus; the roll's name
FLOW_STEPPED: Final[i64] = 26  # a plain step of the flow begins, which is no status's doing
CHOSE: Final[i64] = 27  # which choice, its value: a script has made it, for the ability that is USED next
THROWN: Final[i64] = 28  # the game's own die, or NOTHING; the roll's name. Its faces and scores follow
FACE: Final[i64] = 29  # its number, why it was rolled (below); the roll's name
SCORED: Final[i64] = 30  # what a pool comes to, how many more counts follow, the bonus in it; what is counted
TEAM_TOTALLED: Final[i64] = 31  # as TEAM_ROLLED, for a pool
REFILLED: Final[i64] = 32  # piece, stat, amount: for the odds, and not for the log
ANSWER_BEGAN: Final[i64] = 33  # all up to its ANSWER_ENDED is an answer's doing, and not the asker's
ANSWER_ENDED: Final[i64] = 34
CARD_MOVED: Final[i64] = 50  # the card as it now lies, the pile that it left or NOTHING, its new pile
CARD_SHOWN: Final[i64] = 51  # card, pile, a bit for each team that is shown it
SHUFFLED: Final[i64] = 52  # pile, how many cards; each is then PICKED
PICKED: Final[i64] = 53  # its place among those that were left, card
RESTOCKED: Final[i64] = 54  # pile, the pile whose cards it takes
RAN_OUT: Final[i64] = 55  # pile
FIRST_REPORT: Final[i64] = 1000  # this and later kinds are words' own: see `Lowering.report`

WORKINGS: Final = frozenset([ROLLED, TESTED, BEGUN, ADDED, SCALED, LIMITED, THROWN, FACE, SCORED])
"""Those that only show how a number came about."""

# The flags of a test
PASSED: Final[i64] = 1
ROLLS_UNDER: Final[i64] = 2
CERTAIN: Final[i64] = 4
TOTALLED: Final[i64] = 8  # the roll has had notes of its own

# Why a die of a pool was rolled
FIRST_ROLL: Final[i64] = 0
REROLL: Final[i64] = 1
EXTRA_ROLL: Final[i64] = 2
