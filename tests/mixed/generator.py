"""Makes small games that mix the language's words at random, from each word's example and schema."""

import json
import random
from pathlib import Path

from ruamel.yaml import YAML

from rulewright.language.core.families import AMOUNT, CONDITION, STEP
from rulewright.language.core.selecting import SELECTOR
from rulewright.lint.loading import examine
from rulewright.packs.content import load_content
from rulewright.packs.problems import Problems
from rulewright.packs.sources import FileCache

HERE = Path(__file__).parent
SCHEMAS = json.loads((HERE.parents[1] / "schemas/definitions.schema.json").read_text(encoding="utf-8"))["$defs"]
READER = YAML(typ="safe", pure=True)
BASE = json.dumps(READER.load(HERE / "base.yaml"))
FAMILIES = {"amount": AMOUNT, "condition": CONDITION, "selector": SELECTOR, "step": STEP}
NEED_A_SETTING = {"finish", "include", "card"}
EXAMPLES = {
    name: {verb: READER.load(word.example) for verb, word in family.words.items() if verb not in NEED_A_SETTING}
    for name, family in FAMILIES.items()
}
NAMES = {
    "reach": ["nearby", "walk", "sighted"],
    "region": ["wells", "place"],
    "terrain": ["rubble", "pit"],
    "piece": ["soldier", "golem"],
    "status": ["stunned", "marked", "mist", "banner", "omen"],
    "stat": ["life", "energy"],
    "zone": ["deck", "hand", "discard", "stall"],
    "ability": ["shove", "wait", "parry"],
}
AMOUNTS = [2, 3, "self.armour", "target.energy", "target.morale", "you.score"]
EVENTS = ["loses.life", "gains.armour", "receives.hand", "uses.action", "defeats", "defeated", "duel.won", "gained"]
ACT = {"act": ["action", "quick"]}
START, END = [{"upkeep": "turns"}], [{"count_down": "turns"}, {"check_endings": "turn_end"}]
ROLL, PASS_ON = {"roll_for_order": "d6", "named": "order"}, {"first_to_play": "next"}
ROUND_END = [{"upkeep": "rounds"}, {"count_down": "rounds"}]
FLOWS = [
    [{"take_turns": [*START, {"draw": 1}, ACT, *END]}],
    [{"take_turns": [*START, {"each_piece": [ACT]}, *END]}],
    [{"rounds": [{"each_piece": [*START, ACT, *END], "whose": "any", "highest_first": "self.armour"}]}],
    [{"take_turns": [*START, {"ask": {"teams": "any"}, "answers": ["action"], "together": True}, *END]}],
    [{"rounds": [ROLL, {"each_piece": [*START, ACT, *END], "whose": "any"}, *ROUND_END]}],
    [{"rounds": [{"take_turns": [*START, ACT, {"phase": "tidy"}, *END], "once": True}, *ROUND_END, PASS_ON]}],
]
GRIDS = ["squares"] * 5 + ["hexes", "hex_rows", "hex_rhombus"]
SCRIPT = [{"use": "first"}, {"use": "parry"}, {"use": "stride", "toward": {"pieces": "enemy"}}]
SIDES = [
    (2, {"attackers": {"teams": 1}}),
    (2, {"attackers": {"teams": 1}, "wardens": {"teams": 2, "script": SCRIPT}}),
    (3, {"attackers": {"teams": [1, 3]}}),
    (3, {"attackers": {"teams": 1}}),
    (1, {"attackers": {"teams": 1}}),
]
PIECES = [("soldier", 1, "b2"), ("soldier", 2, "c3"), ("golem", 2, "a4"), ("golem", 1, "c1"), ("soldier", 3, "e2")]

BAND = {"v": {"class": "soldier", "at": "c2", "cards": ["charm"]}, "w": {"class": "golem", "at": "b1"}}


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick, self.names = self.random.choice, 0

    def maybe(self, chance=0.5):
        return self.random.random() < chance

    def word(self, family, depth, verb=None):
        verb = verb or self.pick(list(EXAMPLES[family]))
        word, fields = dict(EXAMPLES[family][verb]), SCHEMAS[f"{family}.{verb}"]["properties"]
        for key in self.random.sample(list(fields), min(len(fields), self.pick([0, 1, 1, 2]))):
            if (value := self.value(fields[key], depth - 1, word.get(key))) is not None:
                word[key] = value
        for key in ("then", "do"):
            if key in word and depth > 0 and self.maybe():
                word[key] = [*word[key], self.word("step", depth - 1)]
        if "named" in word:
            self.names += 1
            word["named"] = "roll" + "x" * self.names
        if verb == "ask" and self.maybe():
            word |= {"answers": ["parry", "shove"], "or": "wait"}
        return word

    def value(self, schema, depth, old):
        """A value that suits a field, or None to leave it as it is."""
        family, expects = schema.get("x-family"), schema.get("x-expects", "")
        if "else" in schema:
            return self.value(schema["else"], depth, old)
        if "enum" in schema:
            return self.pick(schema["enum"])
        if family == "amount" and (depth < 0 or self.maybe()):
            return self.pick(AMOUNTS)
        if family == "selector" and depth >= 0:
            verbs = ["pieces", "pieces", "pieces", "flanked", "group_of"]
            return self.word(family, depth, next(iter(old)) if isinstance(old, dict) else self.pick(verbs))
        if family in FAMILIES and depth >= 0:
            return self.word(family, depth)
        if schema.get("$ref", "").endswith("/steps") and depth >= 0:
            return self.steps(depth)
        if schema.get("x-keys") == "stat" and "additionalProperties" in schema:
            stat = self.pick(["life", "energy", "armour", "morale"])
            return {stat: self.value({"x-family": "amount"}, depth, None)}
        if expects.startswith("a name that stands for"):
            return self.pick(["self", "target", *["place"] * ("cell" in expects), *["enemy"] * ("enemy" in expects)])
        if expects.startswith("a range such as"):
            return self.pick(["d4", "2d4kl1", "d4!", "3d4>=3", "self.might", "fate", "self.luck"])
        if schema.get("x-names") in NAMES:
            return self.pick(NAMES[schema["x-names"]])
        return {"true or false": True, "a symbol, a number or a range": "1-2"}.get(expects)

    def steps(self, depth=2):
        steps = [self.word("step", depth) for _ in range(self.pick([1, 1, 2]))]
        if self.maybe(0.25):
            return [{"for_each": {"pieces": self.pick(["any", "enemy"])}, "as": f"each{'x' * depth}", "do": steps}]
        return [{"ask": "target", "answers": ["parry"], "or": "wait"}] * self.maybe(0.15) + steps

    def ability(self, kind):
        place = {"cells": self.pick(["empty", "any"]), "within": self.pick(NAMES["reach"]), "secret": self.maybe(0.2)}
        choose = {"target": {"pieces": self.pick(["enemy", "any"])}, "place": place}
        if self.maybe(0.2):
            choose["extra"] = self.word("selector", 1)
        ability = {"type": kind, "choose": choose, "do": self.steps()}
        for key in ("requires_after", "requires", "ends_turn"):
            if self.maybe(0.15):
                ability[key] = self.word("condition", 1)
        if self.maybe(0.15):
            ability["cost"] = {"energy": self.word("amount", 0)}
        return ability | ({"cost": {"energy": 1}} if kind == "reaction" else {})

    def renamed(self, rule, target, place):
        """For a status or a terrain, which has other names than an ability."""
        text = json.dumps(rule).replace('"target', f'"{target}').replace('"place"', f'"{place}"')
        return json.loads(text.replace(f'"{target}":', '"target":'))

    def shared_status(self):
        status = {"held_by": self.pick(["team", "board", "area"]), "again": self.pick(["ignore", "restart", "stack"])}
        status["lasts"] = {self.pick(["turns", "own_turns", "rounds"]): self.pick([1, 2, 3])}
        if self.maybe():
            status["forbid"] = {"using": [self.pick(["spell", "quick", "shove"])]}
        if self.maybe():
            return status | {
                "triggers": [{"when": self.pick(EVENTS), "do": self.renamed(self.steps(1), "other", "self")}]
            }
        return status | {self.pick(["each_turn", "each_round"]): self.renamed(self.steps(1), "self", "self")}

    def rule(self, name):
        if name == "marked":
            trigger = {"when": self.pick(EVENTS), "do": self.renamed(self.steps(1), "other", "self")}
            changed = self.pick(["life", "armour", "might"])
            modify = {changed: {"plus": self.renamed(self.word("amount", 1), "self", "self")}}
            aura = {"pieces": self.pick(["ally", "enemy"]), "within": self.pick(NAMES["reach"])}
            extras = self.pick([{}, {"modify": modify}, {"aura": aura}, {"aura": aura, "modify": modify}])
            return {"triggers": [trigger], "each_own_turn": self.renamed(self.steps(1), "self", "self")} | extras
        if name == "trap":
            return {"letter": "t", "triggers": [{"when": "enters", "do": self.renamed(self.steps(1), "self", "here")}]}
        if name == "omen":
            return self.shared_status()
        if name == "tidy":
            return {"do": [{"each_piece": self.renamed(self.steps(1), "self", "self"), "lowest_first": "self.life"}]}
        if name == "spell":
            choose = {"target": {"pieces": "any"}, "place": {"cells": "empty", "terrain": ["rubble", "trap"]}}
            card = {"of": "team", "played_from": "hand", "goes_to": self.pick(["discard", "stall"])}
            return {"type": "quick", **card, "choose": choose, "do": [self.word("step", 1)]}
        return self.ability({"parry": "reaction", "second": "quick"}.get(name, "action"))

    def setting(self):
        data = json.loads(BASE)
        teams, sides = self.pick(SIDES)
        board = {"columns": 5, "rows": 4, "grid": self.pick(GRIDS)}
        data["game"] = {
            "board": board,
            "teams": {"at_least": teams, "at_most": teams, "sides": sides},
            "pieces": {"abilities": ["stride", "shove", "first", "second", "third", "parry"]},
            "flow": {"opening": [{"each_team": [{"draw": 2}]}], "do": self.pick(FLOWS)},
        }
        data["ability_types"]["reaction"] = {}
        if self.maybe(0.3):
            seers = {"pieces": "friendly", "within": "sighted", "from": "target"}
            data["game"]["fog"] = {"seen_if": {"exists": seers}}
        if self.maybe(0.3):
            data["stats"][self.pick(["morale", "energy"])]["seen_by"] = self.pick(["owner", "allies", "nobody"])
        if self.maybe():
            data["pieces"]["golem"]["shape"] = "bar"
        data["pieces"][self.pick(NAMES["piece"])]["starts_with"] = ["marked"]
        pieces = [{"class": kind, "team": team, "at": at} for kind, team, at in PIECES if team <= teams]
        terrain = {"b3": "trap", "c2": "rubble", "d3": "pit", "a2": "trap"}
        data["templates"] = {
            "field": {"terrain": terrain, "walls": ["d1/d2"], "pieces": dict(zip("vwxyz", pieces, strict=False))}
        }
        has_room = board["grid"] != "hexes" or "shape" not in data["pieces"]["golem"]
        if teams == 2 and self.maybe() and has_room:
            del data["templates"]["field"]["pieces"]
            data["templates"]["field"]["armies"] = ["band", "band"]
            data["game"]["setup"] = {
                "budget": "price",
                "spend": "up_to",
                "quotas": {"big": {"tagged": "huge", "at_most": 1}},
            }
            data["armies"] = {"band": {"total": 6, "pieces": BAND}}
        return data


RULES = {"first": "abilities", "second": "abilities", "third": "abilities", "parry": "abilities"}
RULES |= {"spell": "abilities", "marked": "statuses", "omen": "statuses", "trap": "terrains", "tidy": "phases"}


def mixed_game(seed, folder):
    """A game that passes `check`, written in the folder. A rule that is refused is made afresh."""
    writer = Writer(seed)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text("id: mixed\n", encoding="utf-8")
    (folder / "setting.yaml").write_text(json.dumps(writer.setting()), encoding="utf-8")
    refused, cache = set(RULES), FileCache()
    for _ in range(100):
        for name in sorted(refused):
            (folder / f"{name}.yaml").write_text(json.dumps({RULES[name]: {name: writer.rule(name)}}), encoding="utf-8")
        problems = Problems()
        game = examine(load_content(folder, [], problems, cache=cache), problems)
        if game and not problems.failed:
            return game
        errors = [one for one in problems.diagnostics if one.severity == "error"]
        refused = {Path(one.place.file).stem for one in errors} & set(RULES) or set(RULES)
    raise AssertionError(errors)
