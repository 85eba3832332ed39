from rulewright.machine.core.layout import CELLS, TEAM

# Put before a script, this makes it run the interpreter as plain Python, even in a compiled install.
FROM_SOURCE = """
import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader

import rulewright.machine

(folder,) = rulewright.machine.__path__
for path, _, _ in os.walk(folder):
    sys.path_importer_cache[path] = FileFinder(path, (SourceFileLoader, [".py"]))
"""


def stray_bits(match):
    """Each team and cell whose bit is not as the piece on the cell says."""
    state, world = match.state, match.assembly.program.world
    return [
        (team, cell)
        for team in range(1, world.teams + 1)
        for cell in range(world.size)
        if world.occupancy.held(state.data, 1 << team, cell // 64) >> cell % 64 & 1
        != (state.get(state.get(CELLS + cell) + TEAM) == team)
    ]
