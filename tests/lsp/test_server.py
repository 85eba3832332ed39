"""The language server, through its protocol."""

import json

import pytest
from lsprotocol import types as t
from pygls.exceptions import JsonRpcException
from tests.authoring.helpers import run
from tests.lsp.editor import MOD, RULES, SCENARIOS, edited, within, write_files
from tests.zips.helpers import write_zip

from rulewright.api.files import write_all
from rulewright_tools.book.writing.wording.approvals import approvals_of
from rulewright_tools.checking import find_problems

pytestmark = pytest.mark.asyncio(loop_scope="module")

FILE, TESTS, MANIFEST = "storm/rules.yaml", "storm/tests.yaml", "storm/pack.yaml"
GALE = {
    "pack.yaml": "id: gale\nrequires: [storm]\n",
    "a.yaml": "\ufeffpatch: {spells: {squall: {values: {force: {times: 2}}}}}\r\n",
}


def changed(old, new, text=RULES):
    assert old in text
    return text.replace(old, new, 1)


async def test_the_problems_of_unsaved_text_are_those_of_check(editor):
    editor.type(FILE, changed("give: soaked", "give: soakd", changed("cost:", "cots:")) + "  spare: {marker: true}\n")
    shown = (await editor.problems())[FILE]
    editor.save(FILE)
    told = json.loads(run("check", editor.root / "storm", "--json").stdout)["diagnostics"]
    assert len(told) > 1
    assert [(one.code, one.range.start.line + 1, one.message) for one in shown] == [
        (one["code"], one["line"], f"{one['message']}\n{one['fix']}") for one in told
    ]
    editor.type(FILE, RULES)
    assert await editor.problems() == {}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        (FILE, "give: soaked", "give: soakd"),
        (FILE, "extends: mage", "extends: mgae"),
        (FILE, "- lose:", "- loose:"),
        (FILE, "cost:", "cots:"),
        (FILE, "who: victim", "who: victm"),
        (FILE, "pieces: enemy", "pieces: enemys"),
        (FILE, "{hp: force}", "{hp: forse}"),
        (FILE, "statuses:", "statusses:"),
        (FILE, "lasts: {turns: 2}", "lats: {turns: 2}"),
        (TESTS, "steps:", "stpes:"),
        (MANIFEST, "requires:", "requirs:"),
    ],
)
async def test_a_quick_fix_mends_a_slip(editor, name, right, wrong, line_end):
    good = MOD[name.removeprefix("storm/")].replace("\n", line_end)
    editor.type(name, changed(right, wrong, good))
    problem = (await editor.problems())[name][0]
    assert within(editor.text(name), problem.range) in set(wrong.replace("}", "").replace(":", "").split())
    editor.apply((await editor.actions(name, problem.range.start.line))[0].edit)
    assert editor.text(name) == good


@pytest.mark.parametrize("start", ["", "\ufeff", "# a\u2028# b\n"])
async def test_a_range_is_right_after_wide_and_odd_characters(editor, start):
    text = start + 'classes: {imp: {name: "👿👿 é", letter: I, extends: mgae}}'
    editor.type("storm/new.yaml", text)
    (problem,) = (await editor.problems())["storm/new.yaml"]
    assert within(text, problem.range) == "mgae"
    assert "mage" in await editor.offers("storm/new.yaml", text.replace("mgae", "m‸"))


async def test_a_change_shows_in_the_packs_that_build_on_it(editor):
    write_files(editor.root / "gale", GALE)
    editor.type(FILE, RULES.replace("squall", "gust"))
    editor.save(FILE)
    assert await editor.codes() == {"gale/a.yaml": ["unknown-name"]}


async def test_closing_a_file_drops_its_unsaved_text(editor):
    editor.type(FILE, "classes: [")
    assert await editor.codes() == {FILE: ["yaml-syntax"]}
    editor.close(FILE)
    assert await editor.codes() == {}


async def test_yaml_that_is_no_part_of_a_pack_is_left_alone(editor):
    write_files(editor.root / "storm/inner", GALE | {"pack.yaml": "id: gale\nrequires: [..]"})
    for name in ("compose.yaml", "storm/.github/ci.yaml"):
        editor.type(name, "jobs: [")
    editor.type("storm/inner/b.yaml", "patch: {classes: {caller: {name: Gale}}}")
    assert await editor.codes() == {}
    assert await editor.offers("compose.yaml", "‸") == {}


async def test_a_problem_in_a_zipped_requirement_shows_in_the_manifest(editor):
    write_zip(editor.root / "sent.zip", {"pack.yaml": "id: sent\nrequires: [battleboardz]", "a.yaml": "{"})
    editor.type(MANIFEST, "id: storm\nrequires: [sent]")
    assert "a.yaml:" in (await editor.problems())[MANIFEST][0].message


STEP = "      - give: soaked\n        who: victim\n"


@pytest.mark.parametrize("is_broken", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "offered", "not_offered"),
    [
        ("statuses:", "‸\nstatuses:", "patch templates", "lose"),
        ("extends: mage", "extends: ‸", "knight", "fireball"),
        ("    letter: S\n", "    let‸\n", "letter flavor", "cost name"),
        ("[heal, squall]", "[heal, ‸", "fireball squall", "knight"),
        ("{hp: {plus: 5}}", "{hp: 5, ‸", "mp def", "hp"),
        ("    cost: {mp: 15}\n", "    cost:\n      ‸\n", "mp", "do"),
        (STEP, "      - ‸\n", "give lose for_each", "cost"),
        (STEP, "      - gi‸\n", "give", "cost"),
        (STEP, "      - give: ‸\n", "soaked", "knight"),
        (STEP, "      - give: soaked\n        ‸\n", "who lasts", "give lose"),
        (STEP, "      - {give: soaked, who: ‸\n", "victim self", "force"),
        (STEP, "      - lose: {hp: ‸}\n", "force victim {roll:_}", "soaked"),
        (STEP, "      - lose: {hp: victim.‸\n", "hp def", "force victim"),
        (STEP, "      - chance: ‸\n", "force", "soaked"),
        (
            STEP,
            "      - for_each: {pieces: any}\n        as: one\n        do:\n        - give: soaked\n          who: ‸\n",
            "one victim",
            "",
        ),
        ("statuses:", "  blaze:\n    extends: fireball\n    values: {‸}\nstatuses:", "damage", "force"),
        ("pieces: enemy", "pieces: ‸", "enemy ally", "soaked"),
        ("statuses:", "patch:\n  spells:\n    ‸\nstatuses:", "fireball", "knight"),
        ("statuses:", "patch: {spells: {fireball: {values: {‸\nstatuses:", "damage", "force"),
        ("statuses:", "patch:\n  classes:\n    knight:\n      abilities: {add: [‸]}\nstatuses:", "heal", "mage"),
    ],
)
async def test_completion_in_half_typed_rules(editor, old, new, offered, not_offered, is_broken):
    editor.type(FILE, RULES)
    await editor.problems()
    labels = await editor.offers(FILE, changed(old, new) + "  worse: {[\n" * is_broken)
    labels = {label.replace(" ", "_") for label in labels}
    assert (set(offered.split()) - labels, set(not_offered.split()) & labels) == (set(), set())


@pytest.mark.parametrize(
    ("name", "old", "new", "offered"),
    [
        (MANIFEST, "requires", "‸\nrequires", "version"),
        (MANIFEST, "[battleboardz]", "[batt‸", "battleboardz"),
        (TESTS, "class: knight", "class: ‸", "caller"),
        (TESTS, "do: squall", "do: ‸", "squall"),
        (TESTS, "victim: bob}", "‸", "victim"),
        (TESTS, "victim: bob", "victim: ‸", "bob"),
        (TESTS, "{bob: {hp", "{bob: {‸, hp", "mp"),
        (TESTS, "    steps:", "    ‸\n    steps:", "template"),
    ],
)
async def test_completion_in_other_files(editor, name, old, new, offered):
    assert offered in await editor.offers(name, changed(old, new, editor.text(name)))


async def test_a_completion_replaces_the_word_and_is_not_made_in_a_comment(editor):
    offers = await editor.offers(FILE, changed("letter: S", "fla‸v"))
    assert edited(editor.text(FILE), [offers["flavor"].text_edit]) == changed("letter: S", "flavor: ")
    assert await editor.offers(FILE, changed("letter: S", "letter: S  # a ‸")) == {}


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("squall:", ["**Squall** (15 MP)", "loses 12 HP", "`storm/rules.yaml:9`"]),
        ("heal", ["**Heal**", "battleboardz/"]),
        ("lose", ["For example", "loses 12 HP"]),
        ("hp: {plus", ["`stats.hp` is `85`", "set to `80`", "through `mage`", "plus `5`, making `85`"]),
        ("victim\n", ["`victim` is a piece"]),
        ("force: 12", ["`values.force` is `12`", "With `gale`, it is `24`", "`gale/a.yaml:1`"]),
    ],
)
async def test_hover(editor, word, said):
    write_files(editor.root / "gale", GALE)
    text = await editor.hover(FILE, changed(word, f"‸{word}"))
    assert [part for part in said if part not in text] == [], text


async def test_hover_follows_typing_and_keeps_a_mods_text_as_text(editor):
    typed = changed("name: Squall", 'name: "![x](y)"', changed("force: 12", "force: 30"))
    text = await editor.hover(FILE, changed("squall:", "‸squall:", typed))
    assert ("loses 30 HP" in text, r"!\[x\](y)" in text) == (True, True)
    assert "from before the errors" in await editor.hover(FILE, changed("squall:", "‸squall:") + "{")


@pytest.mark.parametrize("tail", ["", "{"])
async def test_go_to_definition(editor, tail):
    editor.type(FILE, RULES)
    await editor.problems()
    assert await editor.definition(FILE, changed("give: soaked", "give: soa‸ked") + tail) == (FILE, 21)
    assert await editor.definition(FILE, changed("who: victim", "who: victim‸") + tail) == (FILE, 14)
    assert await editor.definition(FILE, changed("hp: force", "hp: ‸force") + tail) == (FILE, 12)
    assert (await editor.definition(FILE, changed("mage", "‸mage") + tail))[0].endswith(".yaml")
    assert await editor.definition(TESTS, changed("do: squall", "do: ‸squall", SCENARIOS)) == (FILE, 9)
    assert await editor.definition(TESTS, changed("victim: bob", "victim: ‸bob", SCENARIOS)) == (TESTS, 5)


@pytest.mark.parametrize("tail", ["", "{"])
async def test_uses_are_found_across_packs(editor, tail):
    write_files(editor.root / "gale", GALE)
    editor.type(FILE, RULES)
    await editor.problems()
    found = await editor.uses(FILE, changed("squall]", "‸squall]") + tail)
    assert [use for use in found if use != (TESTS, 2)] == [("gale/a.yaml", 1), (FILE, 7), (FILE, 9), (TESTS, 7)]


async def test_rename_reaches_every_pack_and_unsaved_text(editor):
    write_files(editor.root / "gale", GALE)
    editor.type("gale/a.yaml", GALE["a.yaml"])
    await editor.rename(FILE, "# 👿 unsaved\n" + changed("squall:", "squ‸all:"), "gust")
    assert editor.text(FILE) == "# 👿 unsaved\n" + RULES.replace("squall", "gust")
    assert editor.text("gale/a.yaml") == GALE["a.yaml"].replace("squall", "gust")
    assert editor.text(TESTS) == changed("do: squall", "do: gust", SCENARIOS)
    assert await editor.problems() == {}


async def test_a_pack_that_has_never_been_sound_is_still_understood_while_its_file_is_broken(editor):
    flawed = RULES + "  spare: {lsats: 2}\n"
    write_files(editor.root, {FILE: flawed})
    editor.type(FILE, flawed)
    assert await editor.codes() == {FILE: ["unknown-key"]}
    broken = changed("give: soaked", "give: soa‸ked", flawed) + "  half: {lasts: {turns\n"
    assert await editor.definition(FILE, broken) == (FILE, RULES.split("\n").index("  soaked:") + 1)


async def test_rename_keeps_an_approved_text_approved(editor):
    worded = changed("  squall:\n", "  squall:\n    text: A gust of wind.\n")
    write_files(editor.root, {FILE: worded})
    pack = (editor.root / FILE).parent
    game = find_problems(pack)[0]
    write_all(approvals_of(game).approving(game.content.main, [game.rules.abilities["squall"]]))
    await editor.rename(FILE, changed("squall:", "squ‸all:", worded), "gust")
    await editor.rename(FILE, changed("gust:", "gu‸st:", editor.text(FILE)), "gale")
    assert "spells.gale" in editor.text(f"{pack.name}/approved.lock")
    assert await editor.problems() == {}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mage", "‸mage", "comes with Rulewright"),
        ("squall:", "‸squall:", "already"),
        ("  soaked:", "  ‸soaked:\n    a: 1", "Fix the errors"),
    ],
)
async def test_a_rename_that_cannot_be_made_says_why(editor, old, new, cause):
    with pytest.raises(JsonRpcException, match=cause):
        await editor.rename(FILE, changed(old, new), "heal")


async def test_a_scenario_runs_on_unsaved_rules(editor):
    document = editor.type(TESTS, SCENARIOS)["text_document"]
    (lens,) = await editor.client.text_document_code_lens_async(t.CodeLensParams(document))
    assert await editor.run(lens.command) == {"passed": True, "message": "Passed: A squall hurts"}
    editor.type(FILE, changed("force: 12", "force: 20"))
    (action,) = await editor.actions(TESTS, 4)
    assert not (await editor.run(action))["passed"]
    (failure,) = (await editor.problems())[TESTS]
    assert (within(SCENARIOS, failure.range), "100" in failure.message) == ("108", True)
    editor.type(FILE, "{")
    assert "has errors" in (await editor.run(lens.command))["message"]
    assert TESTS not in await editor.problems()


async def test_a_scenario_file_outside_a_pack(editor):
    text = f"game: ./storm\n{SCENARIOS}"
    assert "caller" in await editor.offers("lone.yaml", changed("class: knight", "class: ‸", text))
    editor.type("lone.yaml", text)
    assert (await editor.run((await editor.actions("lone.yaml", 3))[0]))["passed"]
