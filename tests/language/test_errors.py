"""Each mistake that reading the rules can find is reported once, with its code, at the place marked `»`."""

import pytest
from tests.language.sandbox import MOD, game

from rulewright import ContentError

SUPPORT = """
statuses:
  puddle: {held_by: area}
  gloom: {held_by: board}
procedures:
  duel: {inputs: {rival: {type: piece}}, outcomes: [won], do: [{gain: {tally: 1}}, {finish: won}]}
  siphon: {inputs: {donor: {type: piece, uses: energy}}, do: [{lose: {energy: 1}, who: donor}]}
  wash: {inputs: {dirt: {type: status, tagged: dirty}}, do: [{clear: dirt}]}
terms: {fire: {values: {guard: aim}}}
lists: {scrolls: {}}
pieces: {cap: {slot: hat}}
"""
COSTLY_TYPE = "ability_types: {dear: {cost: {life: 1}}}\nabilities: {odd: {type: dear}}"


def ability(fields):
    return f"abilities: {{odd: {{type: quick, {fields}}}}}"


def step(text):
    return ability(f"choose: {{target: {{pieces: any}}, place: {{cells: any}}}}, do: [{text}]")


def amount(text):
    return step(f"{{gain: {{tally: {text}}}}}")


def choice(text):
    return ability(f"choose: {{pick: {text}}}")


def one(kind, fields):
    return f"{kind}: {{odd: {{{fields}}}}}"


def part(name, fields):
    return f"patch: {{game: {{{name}: {{{fields}}}}}}}"


def turn(steps):
    return part("flow", f"do: [{{take_turns: [{{act: [slow]}}, {{check_endings: here}}, {steps}]}}]")


def army(pieces, more=""):
    return f"armies: {{odd: {{{more} pieces: {{{pieces}}}}}}}\n"


def picture(rows, more=""):
    return one("templates", f"options: {{size: 3}}, {more} picture: »[{rows}]")


BUDGET = part("setup", "budget: life")
LUCKY = "patch: {pieces: {scout: {stats: {luck: 1}}, golem: {stats: {luck: 1}}}}"
SCOUT = "a: {class: scout, at: a1}"
CHAIN = "procedures:\n" + "".join(f"  p{n}: {{do: [{{run: {'»' * (n == 12)}p{n + 1}}}]}}\n" for n in range(14))
MULTIPLYING = "".join(f"s{n}: [{f'{{include: s{n + 1}}}, ' * 6}], " for n in range(6))
WAYS = ", ".join(f"w{n}: {{range: 1}}" for n in range(61))

MISTAKES = {
    "unknown-name": [
        (step("{give: »mudy}"), "no status called `mudy`"),
        (step("{gain: {»lfe: 1}}"), "no stat called `lfe`"),
        (step("{remove: »traget}"), "`traget` does not name"),
        (step("{remove: {pieces: any, tagged: »hevy}}"), "tag called `hevy`"),
        (amount("»bonus"), "no number called `bonus`"),
        (amount("»life"), "self.life"),
        (amount("»option.sise"), "no option called `sise`"),
        (ability("values: {element: fire}, do: [{gain: {tally: »self.element.ward}}]"), "has no value `ward`"),
        (
            "statuses: {»grimy: {tags: [vile]}}\n"
            + step("{for_each: {statuses: self, tagged: vile}, as: dirt, do: [{gain: {tally: dirt.depth}}]}"),
            "`grimy` has no value `depth`",
        ),
        ("abilities: {»odd: {type: quick, do: [{include: effect}]}}", "no list called `effect`"),
        (step("{run: duel, with: {rival: target, »rivel: target}}"), "no input of `duel`"),
        (step("{run: duel, with: {rival: target}, outcomes: {»drawn: []}}"), "no outcome of `duel`"),
        (one("procedures", "outcomes: [won], do: [{finish: »lost}]"), "no outcome called `lost`"),
        (turn("»{gain: {tally: 1}}"), "needs `self`"),
        (turn("{for_each: {pieces: any}, as: one, do: [»{run: duel, with: {rival: one}}]}"), "`duel` uses `self`"),
        (one("statuses", "forbid: {using: [»pok]}"), "ability, type or tag"),
        (one("statuses", "until: [{when: »dies}]"), "no event called `dies`"),
        (one("statuses", "until: [{when: »duel.lost}]"), "no outcome of `duel`"),
        (one("stats", "is: pool, default: 1, also_counts: [»scrols]"), "no stat or list"),
        (one("lists", "holds: »charms"), "no kind called `charms`"),
        ("regions: {»odd: {line: f}}", "no line `f`"),
        (army("a: {class: scout, at: a1, »armor: 1}"), "no list or stat"),
        (one("templates", "options: {size: 3}, picture: [S . ., »Q . ., . . s]"), "called `Q`"),
    ],
    "wrong-type": [
        (army("a: {class: scout, at: a1, »score: 3}"), "a stat of a team"),
        (one("stats", "is: pool, default: 1, also_counts: [»score]"), "a stat of a team"),
        ("game: {setup: {budget: »score}}", "a stat of a team"),
        (amount("{total: »score, over: {pieces: any}}"), "a stat of a team"),
        (choice("{pieces: any, has: »score}"), "a stat of a team"),
        (choice("»{pieces: any, pays: {grasp: 1}}"), "`grasp` is a reach"),
        (amount("»1-6"), "{roll: 1-6"),
        (amount("»3/4"), "times: 3/4"),
        (amount("»target"), "`target` is a piece"),
        (amount("»self.might"), "is a span"),
        (amount("»self.max.armour"), "needs a pool"),
        (amount("»self.score"), "stat of a team"),
        (amount("»option.foggy"), "needs a number"),
        (amount("{roll: »plenty, named: luck}"), "not a range"),
        (
            "statuses: {grimy: {tags: [vile], values: {depth: deep}}}\n"
            + step("{for_each: {statuses: self, tagged: vile}, as: dirt, do: [{gain: {tally: »dirt.depth}}]}"),
            "for `grimy`",
        ),
        (step("{if: »self.life}"), "neither true nor false"),
        (step("{if: »option.size}"), "needs true or false"),
        (step("{remove: »place}"), "`place` is a cell"),
        (step("{remove: »{cells: any}}"), "must select"),
        (step("{gain: {tally: 1}, who: »{teams: any}}"), "done to a piece"),
        (step("»{gain: {tally: 1, score: 1}}"), "both a piece's stat and a team's"),
        (step("{summon: »cap, at: place}"), "cannot stand alone"),
        (step("{run: duel, with: {rival: »{of: 1}}}"), "given by name"),
        (step("{run: wash, with: {dirt: »shiny}}"), "tagged `dirty`"),
        (ability("choose: {pick: {pieces: any, optional: true}}, do: [{gain: {tally: »pick.life}}]"), "is optional"),
        (choice("»self"), "needs a selector"),
        (choice("»{statuses: self, tagged: dirty}"), "cannot be chosen"),
        (one("statuses", "triggers: [{when: »gains.score, do: []}]"), "events happen to pieces"),
        (one("statuses", "marker: »perhaps"), "neither true nor false"),
        (one("statuses", "most_stacks: »many"), "not a whole number"),
        (one("statuses", "modify: {»score: {plus: 1}}"), "only a piece's stats"),
        (one("statuses", "modify: {grasp: »{plus: 1}}"), "can only be replaced"),
        (one("statuses", "lasts: »{turns: self.life}"), "plain number"),
        (one("pieces", "stats: {»score: 1}"), "cannot be given by a piece"),
        (one("pieces", "slot: hat, stats: {»grasp: near}"), "cannot be given by a card"),
        (one("pieces", "starts_with: [»gloom]"), "held by the board"),
        (part("board", "columns: »turn"), "a number or an option"),
    ],
    "misplaced": [
        (ability("once_per: turn, »cooldown: {turns: 1}"), "not both"),
        (ability("cost: {life: »{roll: d6, named: luck}}"), "cannot roll"),
        (choice("»{cells: any, optional: true}"), "can be optional"),
        (choice("»{cells: any, pays: {life: 1}}"), "only a chosen piece can pay"),
        (choice("{pieces: any, »from: self}"), "where `within` starts"),
        (choice("{pieces: enemy, »and_self: true}"), "goes with `ally` or `other`"),
        (choice("{cells: any, within: {range: 2, »unobstructed: true}}"), "only a line"),
        (step("{remove: {pieces: any, »optional: true}}"), "belongs on a choice"),
        (step("{gain: {life: 1, tally: 1}, as: »both}"), "one stat only"),
        (step("{give: gloom, »who: target}"), "held by the board"),
        (step("{give: muddy, »at: place}"), "held by the piece"),
        (step("{lose: {life: 1, »who: target}}"), "lined up with `lose`"),
        (one("statuses", "aura: {pieces: ally}, each_turn: [»{clear: this}]"), "does not hold the status"),
        (step("»{finish: won}"), "only a procedure"),
        (amount("{count: {statuses: self, tagged: dirty, »where: true}}"), "by tag alone"),
        (one("procedures", "inputs: {one: {type: piece, default: »1}}, do: []"), "can have a default"),
        (one("statuses", "held_by: team, »absorbs: life"), "held by the piece"),
        (one("statuses", "»forbid: {entering: true}"), "held by the area"),
        (one("statuses", "»aura: {pieces: ally}, until: [{when: moves}]"), "an aura has no `until`"),
        (one("statuses", "»until: [{when: ended}]"), "cannot last until"),
        (one("statuses", "until: [{when: moves, »role: target}]"), "has roles"),
        (one("pieces", "while: {muddy: {forbid: »{leaving: true}}}"), "only an area's own status"),
        (one("reaches", "»range: 1, ways: {far: {range: 2}}"), "beside `ways`"),
        (one("stats", "default: 1, »vital: true"), "only a pool"),
        (one("stats", "is: pool, of: »team"), "must be a number"),
        (one("endings", "win_if: false, »countdown: 3"), "only a draw"),
        (part("board", "»rows: 2, lines: {f: Front}"), "not both"),
        (turn("{act: [slow], or_stop: »poke}"), "can have no choice"),
        (turn("{act: [slow], or_stop: »odd}") + "\n" + ability("once_per: game"), "no choice, cost, limit"),
        (turn("{act: [slow], or_stop: »odd}") + f"\n{COSTLY_TYPE}", "from its type"),
    ],
    "missing-key": [
        ("abilities: {»odd: {}}", "needs a `type`"),
        (ability("cooldown: »{turns: 1, rounds: 1}"), "one unit"),
        (step("{give: muddy, lasts: »{}}"), "one unit"),
        (step("»{push: target}"), "one direction"),
        (step("{if: »{check: 1}}"), "nothing to compare"),
        (step("»{run: duel}"), "needs the input `rival`"),
        ("endings: {»odd: {win_if: false, lose_if: false}}", "one condition"),
        ("templates: {»odd: {}}", "`picture`, `armies` or `pieces`"),
        (one("pieces", "»stats: {life: 1}") + f"\nstats: {{luck: {{}}}}\n{LUCKY}", "has no `luck`"),
        (part("flow", "»do: [{take_turns: [{check_endings: here}]}]"), "no `act`"),
        (part("flow", "»do: [{take_turns: [{act: [slow]}]}]"), "no `check_endings`"),
        (part("flow", "»do: [{each_team: [{act: [slow]}]}, {check_endings: here}]"), "never repeats"),
        (f"armies: {{»odd: {{pieces: {{{SCOUT}}}}}}}\n{BUDGET}", "total: 10"),
    ],
    "missing-pool": [
        (amount("»target.energy"), "may be a piece that has no Energy"),
        (step("{run: siphon, with: {donor: »target}}"), "may be a piece that has no"),
    ],
    "name-taken": [
        (ability("choose: {»rolls: {pieces: any}}"), "every action has"),
        (ability("values: {»turn: 1}"), "a word of the language"),
        (step("{let: {»target: 1}}"), "already means something"),
    ],
    "out-of-range": [
        (amount("»1000001"), "1,000,000"),
        (ability("values: {huge: »-1000001}"), "the largest number"),
        (amount("{roll: »6-1, named: luck}"), "runs backwards"),
        (amount("{of: 1, times: »-1/2}"), "must not be negative"),
        (step("{give: muddy, lasts: {turns: »0}}"), "a duration must be"),
        (one("reaches", "leap: »[1, 2, 3]"), "two numbers"),
        (one("options", "between: 1-3, default: »4"), "the default must be"),
        (one("options", "choices: [1, 2], labels: »[One], default: 1"), "one label for each"),
        (one("templates", "options: {size: »2}, picture: [S s]"), "`size` must be"),
        (part("board", "columns: »65"), "from 1 to 64"),
        (part("board", "lines: »{F: Front}"), "lower-case letters"),
        (part("teams", "at_least: 3, at_most: »2"), "less than `at_least`"),
        (turn("{roll_for_order: »1-1, named: order}"), "one face"),
    ],
    "unbounded": [(choice("»{number: 1}"), "nothing limits")],
    "circular": [
        (one("procedures", "do: [{run: »odd}]"), "odd -> odd"),
        (one("reaches", "within: »odd"), "odd -> odd"),
        (ability("steps: {again: [{include: »again}]}, do: [{include: again}]"), "includes itself"),
        (one("statuses", "modify: {armour: »{plus: self.armour}}"), "armour -> armour"),
        ("statuses: {»odd: {aura: {pieces: any, under: odd}}}", "odd -> odd"),
    ],
    "too-deep": [(CHAIN + "  p14: {do: []}", "at most 12 deep")],
    "too-large": [
        (f"reaches: {{»odd: {{ways: {{{WAYS}}}}}}}", "at most 60 ways"),
    ],
    "bad-picture": [
        (one("shapes", "picture: »[O X, X]"), "all of one length"),
        (one("shapes", f"picture: »[O{'X' * 64}]"), "at most 64"),
        (one("shapes", "picture: »[O Q]"), "`Q` means nothing"),
        (one("shapes", "picture: »[O O]"), "exactly one `O`"),
        (picture("S . ., . . ., . . ."), "takes 2 to 4 teams"),
        (picture(". . ., . S ., . . .", "mirror: diagonal,"), "two pieces start on one cell"),
        ("pieces: {one: {letter: Q}, two: {letter: Q}}\n" + picture("Q . ., . . ., . . s"), "letter of both"),
    ],
    "off-board": [
        ("regions: {odd: {cells: [»a27]}}", "no cell `a27`"),
        (picture("S s"), "the picture is 2 by 1"),
        (army("a: »{class: scout, at: middle}"), "no cell `middle`"),
        (army("a: {class: scout, at: f6}") + "templates: {far: {armies: »[odd, odd]}}", "stands off"),
    ],
    "bad-army": [
        ("armies: {»odd: {pieces: {}}}", "has no pieces"),
        (army(SCOUT + ", b: »{class: scout, at: a1}"), "same cell as `a`"),
        (army("a: »{class: scout, at: a1, cards: [cap]}"), "no slot for it"),
        (
            f"armies: {{»odd: {{pieces: {{{SCOUT}}}}}}}\nregions: {{van: {{rows: 2}}}}\n{part('setup', 'one_in: van')}",
            "at least one piece in the Van",
        ),
    ],
    "wrong-total": [
        (army(SCOUT, "total: »12,") + BUDGET, "2 under"),
        (army(SCOUT, "total: »7,") + BUDGET, "3 over"),
        (
            f"armies:\n  odd: {{total: 10, pieces: {{{SCOUT}}}}}\n"
            "  big: {total: 20, pieces: {a: {class: golem, at: a1}}}\n"
            f"templates: {{unfair: {{armies: »[odd, big]}}}}\n{BUDGET}",
            "different totals",
        ),
    ],
    "duplicate-id": [("kinds: {charms: {is: ability, type: quick}}\ncharms: {»poke: {}}", "also listed under")],
    "unknown-word": [(step("{if: {»distance_to: target, at_most: 2}}"), "under `check`")],
    "unknown-key": [("game: {»bored: {}}", "no part of `game`")],
}


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [pytest.param(code, text, words, id=f"{code}: {words}") for code in MISTAKES for text, words in MISTAKES[code]],
)
def test_a_mistake_is_reported_once_where_it_is(code, text, words):
    with pytest.raises(ContentError) as caught:
        game(text.replace("»", ""), SUPPORT)
    (found,) = caught.value.diagnostics
    lines_before = text.partition("»")[0].split("\n")
    assert words in f"{found.message} {found.fix}"
    assert found.code == code
    assert (MOD / "rules0.yaml").as_posix().endswith(found.place.file.replace("\\", "/"))
    assert (found.place.line, found.place.column) == (len(lines_before), len(lines_before[-1]) + 1)


def test_a_game_needs_a_board_and_a_flow():
    with pytest.raises(ContentError) as caught:
        game("stats: {life: {}}", requires="[]")
    messages = sorted(found.message for found in caught.value.diagnostics)
    assert messages == ["the game has no `board`", "the game has no `flow`"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (ability(f"steps: {{{MULTIPLYING} s6: [end_turn]}}, do: [{{include: s0}}]"), "too-large"),
        (step("{if: " + "{not: " * 40 + "true" + "}" * 41), "too-deep"),
    ],
    ids=["words", "nesting"],
)
def test_rules_that_grow_past_a_limit_are_reported_once(text, code):
    with pytest.raises(ContentError) as caught:
        game(text)
    assert [found.code for found in caught.value.diagnostics] == [code]
