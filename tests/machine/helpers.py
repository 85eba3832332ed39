from collections import Counter
from itertools import product

from rulewright.machine.core.layout import AT, CELLS, CLASS, FIRST_AREA, NEXT, PIECES, TEAM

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


def stray_counts(match):
    """Each class and team whose count is wrong, and each status and cell whose bit is not as its areas say."""
    get, world, lowering = match.state.get, match.assembly.program.world, match.assembly.lowering
    pieces = [get(world.roster(0) + index) for index in range(get(PIECES))]
    counts = Counter((get(piece + CLASS), get(piece + TEAM)) for piece in pieces)
    every = product(range(len(lowering.classes)), range(1, world.teams + 1))
    stray = [one for one in every if get(world.census_slot(*one)) != counts[one]]
    areas = [get(FIRST_AREA)]
    while areas[-1]:
        areas.append(get(areas[-1] + NEXT))
    for name, status in lowering.statuses.items():
        anchors = {get(area + AT) for area in areas[:-1] if get(area + status.slot)}
        cells = range(world.size) if status.is_of_areas else ()
        stray += [(name, at) for at in cells if get(status.anchors + at // 64) >> at % 64 & 1 != (at in anchors)]
    return stray
