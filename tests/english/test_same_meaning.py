"""A text says a plainer rule than the one written. Here both are played, and must always come to the same."""

import json
from itertools import product
from random import Random

import pytest
from tests.packs.helpers import write_pack

import rulewright
from rulewright import Action, Placement, Position
from rulewright.english.text import plain
from rulewright.language.core.node import Node
from rulewright.language.words.comparisons import Check, CountIs
from rulewright.language.words.formulas import Formula
from rulewright.language.words.logic import AnyOf
from rulewright.language.words.selectors import Cells, Pieces

SIDE = 6
CELLS = [f"{column}{row}" for column, row in product("abcdef", range(1, SIDE + 1))]
LIMITS = ("is", "at_least", "at_most", "more_than", "less_than")
LINES = ("orthogonal", "diagonal", "straight")


def game_with(folder, amounts):
    """Each amount gets an ability, which sets the team's `result` to it."""
    signed = {"default": 0, "at_least": -999}
    abilities = {f"try_{number}": {"type": "move", "do": steps} for number, steps in enumerate(amounts)}
    rules = {
        "game": {
            "board": {"columns": SIDE},
            "flow": {"do": [{"take_turns": [{"act": ["move"]}, {"check_endings": "turn_end"}]}]},
        },
        "stats": {"x": signed, "y": signed, "result": {"of": "team", "at_least": -1_000_000}},
        "ability_types": {"move": {"ends_turn": True}},
        "abilities": abilities,
        # No template has a hero, so loading the game does not lower these abilities.
        "pieces": {"stone": {"letter": "S"}, "hero": {"letter": "H", "abilities": list(abilities)}},
        "endings": {"dusk": {"draw_if": {"check": "turn", "at_least": 9}}},
        "templates": {
            "pair": {"mirror": "diagonal", "picture": [". " * SIDE] * (SIDE - 1) + ["S" + " ." * (SIDE - 1)]}
        },
    }
    return write_pack(folder / "plainer", rules=json.dumps(rules))


def setting(amount):
    return [{"set": {"result": amount}}]


def result_of(condition):
    return [{"if": condition, "then": setting(1)}]


def random_amount(random, depth):
    if not depth or random.random() < 0.25:
        return random.choice([random.randint(0, 6), "self.x", "self.y", {"count": {"pieces": "enemy"}}])
    amount = {"of": random_amount(random, depth - 1)}
    for key in random.sample(["plus", "minus"], random.randint(1, 2)):
        amount[key] = [random_amount(random, depth - 1) for _ in range(random.randint(1, 2))]
    amount |= random.choice([{}, {}, {"times": 2}, {"times": 3}, {"times": "1/2"}, {"times": "2/3", "round": "up"}])
    return amount | random.choice([{}, {}, {}, {"at_least": 1}, {"at_most": 5}])


def arithmetic(random):
    if random.random() < 0.3:
        factor, limit = random.randint(2, 3), random.choice([random.randint(0, 9), {"of": "self.y", "times": 6}])
        amount = {"of": "self.x", random.choice(["plus", "minus"]): random.randint(1, 4), "times": factor}
        return result_of({"check": amount, random.choice(LIMITS): limit})
    if random.random() < 0.4:
        return setting(random_amount(random, 2))
    return result_of({"check": random_amount(random, 2), random.choice(LIMITS): random_amount(random, 1)})


def geometry(random):
    """`between` the long way, with a slip now and then that makes it something else."""

    def or_slip(right, *wrong):
        return random.choice(wrong) if random.random() < 0.12 else right

    def in_line(far, line):
        def reach():
            return {"range": f"1-{or_slip(far - 1, far, far + 1)}", "line": or_slip(line, *LINES)}

        seen = {"piece": "it", "within": reach(), "from": "self"}
        between = {"pieces": or_slip("enemy", "any"), "within": reach(), "from": "end", "where": seen}
        filled = {"count": between, or_slip("is", "at_least"): or_slip(far - 1, far, far - 2)}
        return {"exists": {"pieces": "ally", "as": "end", "within": {"range": far, "line": line}, "where": filled}}

    first, lines = random.randint(2, 3), random.choice([LINES[:1], LINES[1:2], LINES[:2]])
    ranges = [first, random.choice([first + 1, first + 1, first + 2])][: random.randint(1, 2)]
    return result_of({"any": [in_line(far, line) for line in lines for far in ranges] + [False]})


def make_plainer(node, voice):
    """Puts the plainer rules in place of those written, and counts them."""
    changed = 0

    def plainer(value):
        nonlocal changed
        if isinstance(value, dict):
            return {key: plainer(one) for key, one in value.items()}
        if type(value) is tuple:
            return tuple(map(plainer, value))
        if not isinstance(value, Node) or value.stands_alone:
            return value
        other = value.plainer() if isinstance(value, Formula) else value
        other = value.plainer(voice) if isinstance(value, Check | CountIs | AnyOf | Pieces | Cells) else other
        if getattr(getattr(other, "between", None), "has_end", False):
            return value  # the machine has no such line
        changed += other is not value and (type(other), vars(other)) != (type(value), vars(value))
        for name in vars(other).keys() & {*other.parts, "all"}:
            setattr(other, name, plainer(getattr(other, name)))
        return other

    plainer(node)
    return changed


def random_position(random):
    cells = random.sample(CELLS, random.randint(3, 32))
    stats = {"x": random.randint(-4, 9), "y": random.randint(-4, 9)}
    others = [Placement(f"s{at}", "stone", random.choice([1, 2, 2]), at) for at in cells[2:]]
    pair = Placement("hero", "hero", 1, cells[0], stats=stats), Placement("foe", "stone", 2, cells[1])
    return Position((*pair, *others))


def results(game, position):
    start = game.start_from(position, 0)
    for name in game.rules.abilities:
        match = start.clone()
        match.apply(Action("hero", name))
        yield match.team_stats(1)["result"]


@pytest.mark.parametrize(("make", "rules", "positions"), [(arithmetic, 120, 30), (geometry, 60, 60)])
def test_the_plainer_rule_always_comes_to_the_same(tmp_path, make, rules, positions):
    random = Random(19)
    pack = game_with(tmp_path, [make(random) for _ in range(rules)])
    written, said = rulewright.load(pack), rulewright.load(pack)
    changed = [make_plainer(one.do, said.rulebook.voice()) for one in said.rules.abilities.values()]
    assert sum(map(bool, changed)) > rules / 3
    seen = set()
    for position in (random_position(random) for _ in range(positions)):
        expected = list(results(written, position))
        assert list(results(said, position)) == expected
        seen.update(enumerate(expected))
    assert len(seen) > 1.4 * rules  # or few rules would have had a second result to get wrong


def test_a_count_of_all_the_cells_between_is_told_as_a_filled_line(tmp_path):
    def filled(far, count):
        reach = {"range": f"1-{far - 1}", "line": "orthogonal"}
        between = {"pieces": "enemy", "within": reach, "from": "end", "where": {"piece": "it", "within": reach}}
        ends = {"range": far, "line": "orthogonal"}
        return {"exists": {"pieces": "ally", "as": "end", "within": ends, "where": {"count": between, "is": count}}}

    rules = [result_of({"any": [filled(2, 1), filled(3, 2)]}), result_of(filled(3, 1))]
    game = rulewright.load(game_with(tmp_path, rules))
    full, partly = (plain(game.rulebook.text(one)) for one in game.rules.abilities.values())
    assert "an ally 2 or 3 steps along a row or column" in full.replace(" away", "")
    assert "with an enemy on every square in between" in full
    assert "every square" not in partly
