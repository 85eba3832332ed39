"""A word from another game gets ours, and following that one fix leaves what the author meant, with no error."""

import pytest
from tests.guesses.following import after_reading, after_replacement, parsed
from tests.language.sandbox import Table, game, problem, trial
from tests.packs.helpers import write_pack

from rulewright.language.guesses.mending import Mender
from rulewright.language.guesses.slots import entry, slot_of
from rulewright.language.guesses.table import table
from rulewright.lint.loading import load
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import ContentError
from rulewright.packs.tree import Map, spot_at
from rulewright_tools.checking import find_problems

CHOICES = "values: {blow: 2d6, five: 5}, choose: {target: {pieces: any}, spot: {cells: empty}}"
PLACES = {
    "step": f"abilities: {{trial: {{type: quick, {CHOICES}, do: [@]}}}}",
    "amount": f"abilities: {{trial: {{type: quick, {CHOICES}, do: [{{gain: {{tally: @}}}}]}}}}",
    "condition": f"abilities: {{trial: {{type: quick, {CHOICES}, requires: @}}}}",
    "selector": "abilities: {trial: {type: quick, choose: {first: {pieces: any}, second: @}}}",
    "ability": "abilities: {trial: {type: quick, @}}",
    "status": "statuses: {trial: {@}}",
    "trigger": "statuses: {trial: {triggers: [{when: moves, @}]}}",
    "piece": "pieces: {trial: {extends: golem, letter: T, @}}",
    "ending": "endings: {trial: {@}}",
    "file": "@",
}
# The place, the guess, and what it should become
CASES = """
step | {heal: 5} | {gain: {life: 5}}
step | {heal: {life: 2d4}, target: target} | {gain: {life: {roll: 2d4, named: amount}}, who: target}
step | {heal: target, amount: five} | {gain: {life: five}, who: target}
step | {restore: {mana: 2}} | {gain: {energy: 2}}
step | {damage: blow, who: target} | {lose: {life: {roll: blow, named: blow}}, who: target}
step | {target: target, deal: 3} | {lose: {life: 3}, who: target}
step | {damage: {amount: 3, target: target}} | {lose: {life: 3}, who: target}
step | {lose: 3, to: target} | {lose: {life: 3}, who: target}
step | {lose: energy, amount: 3} | {lose: {energy: 3}}
step | {apply: muddy, duration: 2, on: target} | {give: muddy, lasts: {turns: 2}, who: target}
step | {buff: shiny, turns: 2} | {give: shiny, lasts: {turns: 2}}
step | {muddy: target} | {give: muddy, who: target}
step | {remove: muddy} | {clear: muddy}
step | {remove: muddy, who: target} | {clear: muddy, who: target}
step | {remove: muddy, from: target} | {clear: muddy, who: target}
step | {cleanse: {tagged: dirty}, who: target} | {clear: {tagged: dirty}, who: target}
step | {kill: target} | {remove: target}
step | {spawn: scout, on: spot} | {summon: scout, at: spot}
step | {teleport: spot} | {move: self, to: spot}
step | {teleport: target, to: spot} | {move: target, to: spot}
step | {move: spot} | {move: self, to: spot}
step | {push: 2, who: target} | {push: target, away_from: self, distance: 2}
step | {pull: target, squares: 2} | {push: target, toward: self, distance: 2}
step | {chance: 50, do: [{kill: target}]} | {chance: 50, named: chance, then: [{remove: target}]}
step | {give: muddy, chance: 30} | {chance: 30, named: chance, then: [{give: muddy}]}
step | {heal: 2, if: {in_force: muddy}} | {if: {in_force: muddy}, then: [{gain: {life: 2}}]}
step | {gain: {life: 2}, unless: {in_force: muddy}} | {if: {not: {in_force: muddy}}, then: [{gain: {life: 2}}]}
step | {if: true, then: {heal: 1}} | {if: true, then: [{gain: {life: 1}}]}
step | {give: muddy, who: caster} | {give: muddy, who: self}
step | {give: muddy, for: 3 rounds} | {give: muddy, lasts: {rounds: 3}}
step | {roll: d20, at_least: 9, then: []} | {test: d20, named: roll, at_least: 9, then: []}
step | {create: scout, at: spot} | {summon: scout, at: spot}
step | {swap: target} | {swap: self, with: target}
step | {push: target, direction: away} | {push: target, away_from: self}
step | {repeat: 2, lose: {life: 1}} | {repeat: 2, do: [{lose: {life: 1}}]}
step | {clear: dirty} | {clear: {tagged: dirty}}
step | {swap: [self, target]} | {swap: self, with: target}
step | {summon: {class: scout, at: spot}} | {summon: scout, at: spot}
step | {give: {status: muddy, turns: 2}} | {give: muddy, lasts: {turns: 2}}
step | {move: target, toward: self, distance: 2} | {push: target, toward: self, distance: 2}
step | {chance: 1/4, named: luck} | {chance: 25, named: luck}
step | {roll: 2d6, as: total} | {let: {total: {roll: 2d6, named: total}}}
amount | target.max_life | target.max.life
amount | missing_health | self.missing.life
amount | {roll: d6, named: hit, plus: 2} | {of: {roll: d6, named: hit}, plus: 2}
condition | {is: enemy, who: target} | {piece: target, is: enemy}
condition | {target: {has: muddy}} | {piece: target, under: muddy}
condition | {life: {below: 5}, who: target} | {check: target.life, less_than: 5}
condition | {dead: target} | {check: target.life, is: 0}
selector | {pieces: any, has: muddy} | {pieces: any, under: muddy}
selector | {pieces: any, lacks: muddy} | {pieces: any, except: {under: muddy}}
status | ends_on: damaged | until: [{when: loses.life}]
status | aura: {range: 2, who: ally} | aura: {pieces: ally, within: {range: 1-2}}
step | {transform: self, into: scout} | {become: scout, who: self}
status | aura: {who: {pieces: ally}, modify: {armour: {plus: 1}}} | aura: {pieces: ally}, modify: {armour: {plus: 1}}
status | aura: {who: {pieces: ally}} | aura: {pieces: ally}
status | if: {in_force: muddy} | while: {in_force: muddy}
selector | {pieces: any, not_self: true} | {pieces: any, except: self}
selector | {pieces: any, except: scout} | {pieces: any, except: {class: scout}}
trigger | chance: 5, do: [] | do: [{chance: 5, named: chance, then: []}]
status | on: cell | held_by: area
amount | {average: [1, five]} | {of: {of: 1, plus: five}, times: 1/2}
status | stacks: 3 | again: stack, most_stacks: 3
status | on_poke: [] | triggers: [{when: uses.poke, do: []}]
status | modify: {max_life: {plus: 2}} | modify: {life: {plus: 2}}
status | until: damaged | until: [{when: loses.life}]
amount | {roll: blow} | {roll: blow, named: blow}
amount | {dice: d6} | {roll: d6, named: roll}
amount | {half: target.life} | {of: target.life, times: 1/2}
amount | {of: target.life, divide: 4, min: 1} | {of: target.life, times: 1/4, at_least: 1}
amount | {min: [self.life, 3]} | {of: self.life, at_most: 3}
condition | {check: self.life, below: 5} | {check: self.life, less_than: 5}
condition | {check: self.life, above: target.life} | {check: self.life, more_than: target.life}
condition | {has_status: muddy, who: target} | {piece: target, under: muddy}
condition | {and: [{adjacent_to: enemy}, true]} | {all: [{exists: {pieces: enemy, within: {range: 1}}}, true]}
selector | {pieces: enemy, adjacent_to: first} | {pieces: enemy, within: {range: 1}, from: first}
selector | {pieces: enemies, range: 3} | {pieces: enemy, within: {range: 1-3}}
selector | {units: all, range: 2-3, line: straight} | {pieces: any, within: {range: 2-3, line: straight}}
selector | {pieces: any, range: near} | {pieces: any, within: near}
selector | {squares: free, radius: 2, around: first} | {cells: empty, within: {range: 0-2}, from: first}
selector | {pieces: any, within: {range: [1, 3]}} | {pieces: any, within: {range: 1-3}}
selector | {pieces: any, not_under: muddy} | {pieces: any, except: {under: muddy}}
ability | target: enemy, range: 3 | choose: {target: {pieces: enemy, within: {range: 1-3}}}
ability | mana: 2, cooldown: 2 | cost: {energy: 2}, cooldown: {turns: 2}
ability | description: Ow, effects: [{heal: 1}] | flavor: Ow, do: [{gain: {life: 1}}]
status | every_turn: [{damage: 2}], duration: 3 | each_turn: [{lose: {life: 2}}], lasts: {turns: 3}
status | modifiers: {armour: -2} | modify: {armour: {minus: 2}}
status | modify: {armour: {add: 2}, aim: {multiply: 2}} | modify: {armour: {plus: 2}, aim: {times: 2}}
status | prevents: {movement: true, pokes: true} | forbid: {moving: true, using: [poke]}
status | on_death: [{heal: 1}] | triggers: [{when: defeated, do: [{gain: {life: 1}}]}]
status | triggers: [{when: damaged, do: []}] | triggers: [{when: loses.life, do: []}]
status | stackable: true, max_stacks: 3 | again: stack, most_stacks: 3
piece | skills: [poke], passives: [shiny] | abilities: [poke], starts_with: [shiny]
piece | attributes: {life: 30} | stats: {life: 30}
ending | win: {check: turn, above: 9} | win_if: {check: turn, more_than: 9}
file | {buffs: {keen: {}}} | {statuses: {keen: {}}}
"""


def problems_in(text):
    with pytest.raises(ContentError) as caught:
        game(text)
    return caught.value.diagnostics


def at(place, text):
    return PLACES[place].replace("@", text)


@pytest.mark.parametrize(("place", "guess", "meant"), [line.split(" | ") for line in CASES.strip().splitlines()])
def test_following_the_fixes_once_gives_what_was_meant(place, guess, meant):
    text = at(place, guess)
    found = problems_in(text)
    assert parsed(after_reading(text, found)) == parsed(at(place, meant))
    game(at(place, meant))


@pytest.mark.parametrize(
    ("place", "guess", "words"),
    [
        ("step", "{stun: target}", "`forbid: {acting: true}`"),
        ("step", "{heal: target}", "`{gain: {life: 10}, who: target}`"),
        ("step", "{drain: 4, from: target}", "`{lose: {life: 4}, who: target, as: taken}`"),
        ("step", "{buff: {armour: 2}, duration: 2}", "define a status with `modify`"),
        ("step", "{lose: {life: 1}, give: muddy}", "are two steps"),
        ("step", "{give: muddy}, {who: target}", "the step above"),
        ("step", "{remove: rusty, who: target}", "`clear: rusty`"),
        ("step", "{give: muddy, who: enemies}", "`{pieces: enemy}`"),
        ("condition", "muddy", "`{piece: self, under: muddy}`"),
        ("ability", "range: 3", "`within: {range: 1-3}`"),
        ("ability", "do: [{give: muddy, who: target}]", "`choose: {target: {pieces: enemy}}`"),
        ("ability", "choose: {pieces: enemy, within: {range: 1}}", "`choose: {target: {pieces: enemy}}`"),
        ("ability", "choose: {cells: empty}", "`choose: {target: {cells: empty}}`"),
        ("status", "triggers: [{when: turn_start, do: []}]", "`each_turn`"),
        ("piece", "health: 30", "`life: 30` under `stats`"),
        ("step", "{gain: {armour: 2}, duration: 2}", "define a status with `modify`"),
        ("step", "{for_each: {pieces: any}, do: [{give: muddy, who: it}]}", "`as: victim`"),
        ("ability", "choose: {ally: {pieces: ally}}, do: [{give: muddy, who: ally}]", "`the_ally`"),
        ("status", "modify: {damage_taken: {times: 1/2}}", "`modify_loss: {life: ...}`"),
        ("status", "triggers: [{when: loses.life, do: [{give: muddy, who: attacker}]}]", "`other` for the other"),
        ("status", "each_turn: [{gain: {life: 1}, who: caster}]", "does not know who gave it"),
        ("status", "lasts: forever", "Leave out `lasts`"),
        ("step", "{summon: scout, at: spot, lasts: 2}", "{remove: self}"),
        ("condition", "target.life < 50%", "{of: target.max.life, times: 50%}"),
        ("step", "{move: self, next_to: target}", "`landing: {cells: empty, within: {range: 1}, from: target}`"),
        ("step", "{give: muddy, at: spot}", "`held_by: area`"),
        ("selector", "{pieces: friendly, dead: true}", "does not come back"),
        ("step", "{move: self, to: {behind: target}}", "where: {piece: target, between: [self, landing]}"),
        ("condition", "{moved: self}", "`when: moves`"),
        ("status", "must_target: caster", "`aura: {pieces: ally}`"),
        ("status", "triggers: [{when: moves, once_per: game, do: []}]", "`{clear: this}`"),
        ("status", "triggers: [{when: moves, do: [{cancel: true}]}]", "`{gain: {life: amount}}`"),
        ("status", "triggers: [{when: moves, do: [cancel]}]", "`modify_loss`"),
        ("piece", "on_death: []", "`starts_with`"),
        ("file", "phases: {busy: {do: [{repeat: 2, do: [{act: [quick]}]}]}}", "straight under `take_turns`"),
    ],
)
def test_a_guess_with_no_one_edit_gets_one_error_that_shows_the_way(place, guess, words):
    assert words in problem(at(place, guess)).fix


BLOW = """
procedures: {blow: {inputs: {foe: {type: piece}}, do: [{lose: {life: 1}, who: foe}]}}
abilities:
  smite: {type: quick, choose: {foe: {pieces: enemy}}, do: [{run: blow, with: {foe: foe}}]}
  trial: {type: quick, choose: {target: {pieces: any}}, do: [@]}
"""


@pytest.mark.parametrize(
    ("guess", "meant"),
    [
        ("{smite: target}", "{run: blow, with: {foe: target}}"),
        ("{blow: target}", "{run: blow, with: {foe: target}}"),
        ("{use: smite, who: target}", "{run: blow, with: {foe: target}}"),
        ("{smite: {pieces: enemy}}", "{for_each: {pieces: enemy}, as: victim, do: [{run: blow, with: {foe: victim}}]}"),
    ],
)
def test_using_an_ability_becomes_running_its_procedure(guess, meant):
    text = BLOW.replace("@", guess)
    assert parsed(after_reading(text, problems_in(text))) == parsed(BLOW.replace("@", meant))
    game(BLOW.replace("@", meant))


def test_a_bonus_on_a_used_ability_is_told_of_at_once():
    use, bonus = problems_in(BLOW.replace("@", "{smite: target, bonus: 3}"))
    assert "`run: blow`" in use.fix
    assert "a status with `modify`" in bonus.fix


def test_the_start_of_two_stats_is_not_taken_for_either(tmp_path):
    runner = "classes: {runner: {extends: warrior, letter: R, stats: {move: 2}}}"
    (found,) = find_problems(write_pack(tmp_path / "mod", "requires: [battleboardz]", a=runner))[1]
    assert "movement (the id of a reach), moves" in found.fix
    assert found.replacement is None


def test_the_fix_for_a_share_of_a_pool_that_some_lack_says_how_to_select(tmp_path):
    sap = "spells: {sap: {do: [{lose: {mp: 10%}, who: {pieces: enemy}}]}}"
    (found,) = find_problems(write_pack(tmp_path / "mod", "requires: [battleboardz]", a=sap))[1]
    assert "`uses: mp`" in found.fix


def test_a_misleading_number_is_not_hidden_by_an_error_elsewhere():
    found = problems_in(at("step", "{lose: {life: 10%}}") + "\n" + at("status", "frobnicate: 1"))
    assert {one.code for one in found} == {"misleading-number", "unknown-key"}


@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("step", "{lose: {life: 10%}}, {give: no_such_status}"),
        ("step", "{lose: {life: 10%}, who: nobody}"),
        ("step", "{lose: {no_such_stat: 1, life: 10%}}"),
        ("step", "{frobnicate: 1}, {gain: {life: -3}}"),
        ("step", "{damage: 5, who: target}, {gain: {life: -3}}"),
        ("ability", "cost: {energy: 50%}, frobnicate: 1"),
        ("status", "modify: {no_such_stat: {plus: 1}, armour: {plus: 10%}}"),
    ],
)
def test_a_misleading_number_is_not_hidden_by_an_error_beside_it(place, text):
    codes = [one.code for one in problems_in(at(place, text))]
    assert (len(codes), codes.count("misleading-number")) == (2, 1)


def test_the_fix_for_a_change_to_healing_halves_it():
    found = problem("statuses: {sick: {modify_gain: {life: {times: 1/2}}}}")
    sick = f"statuses: {{sick: {{{found.fix.split('`')[1]}}}}}"
    assert Table(sick, *trial("do: [{gain: {life: 8}}]"), me="golem 1 c3 sick life=5").do().stat("life") == 9


def test_the_fix_for_an_immunity_keeps_the_status_off_from_the_start():
    fix = problem(at("status", "immune: [muddy]")).fix.split("`")[1].replace("STATUS", "muddy")
    table = Table(
        f"patch: {{pieces: {{golem: {{{fix}}}}}}}", *trial("do: [{give: muddy, who: {pieces: friendly}}]")
    ).do()
    assert (table.held("me"), table.held("pal")) == ({}, {"muddy": 1})


def test_a_condition_among_modifiers_moves_up_to_the_status():
    text = at("status", "modify: {armour: {add: 2}, if: {check: self.life, below: 5}}")
    meant = at("status", "modify: {armour: {plus: 2}}, while: {check: self.life, less_than: 5}")
    assert parsed(after_reading(text, problems_in(text))) == parsed(meant)
    game(meant)


def test_the_fix_for_bare_stacks_is_accepted():
    status = at("status", "each_turn: [{lose: {life: @}, who: {pieces: any, under: this}}]")
    assert "`{stacks: this}`" in problem(status.replace("@", "stacks")).fix
    game(status.replace("@", "{stacks: this}"))


def test_a_roll_that_is_used_twice_is_blamed_at_its_use_and_shown_let():
    text = at("step", "{lose: {life: {roll: blow, named: blow}}, who: target}, {gain: {life: {of: blow, times: 1/2}}}")
    found = problem(text)
    assert found.place.column == text.index("of: blow") + 5
    assert "`let: {rolled: {roll: blow, named: blow}}`" in found.fix
    assert found.replacement is None


def test_an_unknown_name_for_a_condition_is_called_one():
    found = problem(at("ending", "lose_if: {not: no_such_name}"))
    assert (found.code, found.message) == ("unknown-name", "there is nothing called `no_such_name` here to test")


def test_only_a_guess_with_one_reading_is_a_quick_fix():
    text = at("step", "{damage: 5, who: target}")
    assert after_replacement(text, problem(text)) == at("step", "{lose: {life: 5}, who: target}")
    assert problem(at("status", "modify: {armour: 2}")).replacement is None


def test_an_error_that_has_no_fix_hides_no_other_and_causes_none():
    steps = (
        "{frobnicate: 2, as: got}, {gain: {tally: got}}, {give: mudy}, {lose: {lfie: 1}}, {push: target, toward: []}"
    )
    found = problems_in(at("step", steps))
    assert [one.message.split("`")[1] for one in found] == ["frobnicate", "mudy", "lfie", "toward"]


def test_a_guess_of_the_right_shape_hides_no_other_error():
    found = problems_in(at("ability", "choose: {foe: {pieces: any, has: muddy}}, do: [{gain: {life: foe.lfie}}]"))
    assert [one.replacement.new for one in found] == ["under", "life"]


def test_a_definition_that_can_be_mended_hides_no_error_in_those_that_use_it():
    text = "stats: {luck: {default: 0, max: 5}}\n" + at("step", "{gain: {luck: fiev}}")
    assert [one.replacement.new for one in problems_in(text)] == ["at_most", "five"]


def test_a_mods_stat_that_the_games_classes_lack_is_to_be_mended_in_the_mod(tmp_path):
    mod = write_pack(tmp_path / "mod", "requires: [battleboardz]", a="stats: {chi: {name: Chi}}")
    (fix,) = {one.fix for one in find_problems(mod)[1]}
    assert "`chi` a `default`" in fix
    assert "a.yaml:1:9" in fix


def test_the_table_names_only_places_and_keys_that_exist():
    for place in table()["phrases"]:
        assert slot_of(entry(place), Map()).names
    for place, keys in table()["keys"].items():
        if place != "anywhere" and (fields := slot_of(entry(place), Map()).fields):
            assert keys.keys() <= fields.keys()


@pytest.mark.parametrize("pack", sorted(shipped_packs()))
def test_nothing_that_is_right_is_taken_for_a_guess(pack):
    entries, guesses = load(pack).rules.catalogue.entries, []
    for role, definitions in entries.items():
        for name, (_, data, _) in definitions.items():
            shape = entry(f"game.{name}" if role == "game" else role)
            Mender(data, entries, frozenset()).mend(data, shape, spot_at(data.at), "this", guesses)
    assert guesses == []
