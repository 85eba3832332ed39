"""How quickly the Python API answers."""

from tests.benchmarks.timing import python, row

CALLS = """
import random, sys, timeit, rulewright
game, picker = rulewright.load("battleboardz"), random.Random(int(sys.argv[1]))
match = game.start(seed=int(sys.argv[1]))
for _ in range(100):
    match.apply(picker.choice(match.legal_actions()))
action = match.legal_actions()[-1]
for call in ("game.start()", "match.clone()", "match.legal_actions()", "match.offers()", "match.pieces",
             "match.odds(action)", "match.clone().log()"):
    print(call, min(timeit.repeat(call, globals=globals(), number=20, repeat=3)) / 20)
"""


def api_calls(folder, seed):
    for call, seconds in map(str.split, python(CALLS, seed).output.splitlines()):
        row(f"`{call}`, 100 actions into BattleBoardz", f"{float(seconds) * 1e6:,.0f} µs")
