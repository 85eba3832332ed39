import subprocess
import sys

import pytest
from tests.machine.helpers import FROM_SOURCE

from rulewright.machine.core import state

PLAY = """
import rulewright
from rulewright.play.bots import choose

BOTS = [("random", 150), ("random", 150), ("greedy", 12), ("search:300", 4)]
THOUGHT_ABOUT = ("battleboardz", "untold", "breakthrough")
for pack in (*THOUGHT_ABOUT, "chess", "othello", "hex", "marchlands", "sigils", "deepdelve"):
    game = rulewright.load(pack)
    for seed, (bot, turns) in enumerate(BOTS if pack in THOUGHT_ABOUT else [("random", 60)]):
        match = game.start(seed=seed)
        while match.result is None and match.turn <= turns:
            match.apply(choose(match, bot))
        print(pack, len(match.history), [number % 2**64 for number in match.state.data])
print(rulewright.machine.core.state.__file__.endswith(".py"))
"""


def played(script):
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    return result.stdout.splitlines()


@pytest.mark.skipif(state.__file__.endswith(".py"), reason="this build is not compiled")
def test_the_compiled_and_the_plain_interpreter_play_the_same_games_under_every_bot():
    *compiled, compiled_is_plain = played(PLAY)
    *plain, plain_is_plain = played(FROM_SOURCE + PLAY)
    assert (compiled_is_plain, plain_is_plain) == ("False", "True")
    assert compiled == plain
