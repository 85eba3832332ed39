"""How quickly each call of docs/python.md answers."""

import pickle
from timeit import Timer

from tests.benchmarks.large_inputs import played, write_large_mod, write_wide_mod
from tests.benchmarks.timing import table

import rulewright
from rulewright.packs.problems import Problems
from rulewright.play import placing, saves, scenarios

CALLS = """\
rulewright.load(pack)
pickle.loads(pickle.dumps(game))
game.start(template)
game.start_from(match.position)
match.clone().legal_actions()
match.count_legal()
match.offers()
match.options(begun)
match.why_not(action)
match.why_not(refused)
match.odds(action)
match.clone()
match.clone().apply(action)
match.pieces
match.piece(action.piece)
match.result, match.team, match.order, match.out
match.statuses, match.countdowns, match.team_stats(1)
match.history
match.clone().rolls()
match.clone().log()
logged.log()
saves.write_save(file, logged)
saves.read_save(file)
saves.rewind(logged, 50)
placing.quick_template(game, {"board": 6}, pieces=8)
placing.Placing(game, plan).place("archer", "b1")
scenario_file.write_text(scenarios.scenario_text(logged, "Timed"))
scenarios.read_scenarios(scenario_file, Problems())
scenarios.run_scenario(game, scenarios.read_scenarios(scenario_file, Problems()).scenarios[0])
"""


def _seconds(call, names):
    timer = Timer(call, globals=names)
    first = timer.timeit(1)
    if first > 0.2:
        return first
    number = min(1 + int(0.01 / first), 1_000)
    return min(timer.repeat(3, number)) / number


def _column(folder, pack, template, actions, seed):
    game = rulewright.load(pack)
    match = played(game, template, actions, seed)
    action = max(match.legal_actions(), key=lambda action: len(action.choices))
    enemy = next(name for name, piece in match.pieces.items() if piece.team != match.team)
    logged = match.clone()
    logged.log()
    names = {
        **{module.__name__.rpartition(".")[2]: module for module in (pickle, rulewright, placing, saves, scenarios)},
        "pack": pack,
        "template": template,
        "game": game,
        "match": match,
        "logged": logged,
        "action": action,
        "begun": rulewright.Action(action.piece, action.do),
        "refused": rulewright.Action(enemy, action.do, action.choices),
        "plan": placing.Plan({"board": 6}, {1: {"archer": 2}, 2: {"archer": 2}}, first=1),
        "file": folder / "timed.json",
        "scenario_file": folder / "timed.yaml",
        "Problems": Problems,
    }
    return {f"`{call}`": _seconds(call, names) for call in CALLS.splitlines()}


def api_calls(folder, seed):
    """`logged` has been asked for its log before, and `match` never."""
    write_large_mod(folder / "large", 10_000, seed)
    wide = write_wide_mod(folder / "wide", 26, 100, seed)
    columns = {
        "BattleBoardz, 100 actions in": _column(folder, "battleboardz", None, 100, seed),
        "with 10,000 definitions": _column(folder, folder / "large", None, 100, seed),
        "26x26 with 100 pieces, 1,000 actions in": _column(folder, wide, "wide", 1_000, seed),
    }
    table("call", columns)
