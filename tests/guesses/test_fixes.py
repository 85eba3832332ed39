"""Fixes are followed over spoilt copies of the shipped content. With CI set, the sample is twenty times as large."""

import os
from pathlib import Path
from random import Random

import pytest
from tests.authoring.mutations import files_of, load_once, mutant
from tests.guesses.following import after_replacement
from tests.guesses.slips import errors, slips
from tests.packs.helpers import write_pack

from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import closest
from rulewright.packs.tree import Map, walk
from rulewright_tools.checking import find_problems

SAMPLE = 1200 if os.environ.get("CI") else 60


def mistyped(word, random):
    at = random.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    return random.choice([swapped, word[:at] + word[at + 1 :], word[: at + 1] + word[at:], word.title()])


def test_the_fix_for_a_mistyped_key_brings_back_the_file_as_it_was():
    games, mended = [name for name in shipped_packs() if len(load_once(name).packs) == 1], 0
    for seed in range(SAMPLE):
        random = Random(seed)
        pack = random.choice(games)
        path, (text, tree) = random.choice(list(files_of(pack).items()))
        inner = [value for steps, value in walk(tree) if isinstance(value, Map) and len(steps) > 1]
        keys = [(key, one.key_place(key)) for one in inner for key in one if len(key) > 3 and key.isidentifier()]
        if not keys:
            continue
        key, (_, line, column) = random.choice(keys)
        lines, slip = text.split("\n"), mistyped(key, random)
        lines[line - 1] = lines[line - 1][: column - 1] + slip + lines[line - 1][column - 1 + len(key) :]
        for found in errors(pack, {path: "\n".join(lines)}):
            if found.replacement and found.place[1:] == (line, column):
                assert after_replacement("\n".join(lines), found) == text, (seed, found)
                mended += 1
    assert mended > SAMPLE / 2


def test_a_misspelt_key_is_one_error_whatever_reads_it():
    pack = Path(__file__).parents[1] / "english/proving_ground"
    for key, is_needed, overlay_with in list(slips(pack))[:: 1 if os.environ.get("CI") else 4]:
        assert len(errors(pack, overlay_with(key + key[-1]))) == 1, key
        assert not is_needed or errors(pack, overlay_with("qzx")), key


def test_a_quick_fix_leaves_no_new_error_in_its_place():
    followed = 0
    for seed in range(SAMPLE * 2):
        pack, overlay = mutant(seed)
        before = errors(pack, overlay)
        for found in [one for one in before if one.replacement][:2]:
            path = next((path for path in overlay if str(path) == found.place.file), None)
            if path and (text := after_replacement(overlay[path], found)):
                known = {(one.place, one.code) for one in before if one is not found}
                after = errors(pack, {**overlay, path: text})
                assert not [one for one in after if one.place == found.place and (one.place, one.code) not in known], (
                    seed,
                    found,
                )
                followed += 1
    assert followed


@pytest.mark.parametrize(("typed", "known"), [("squares", "areas"), ("casting", "acting"), ("untagged", "tagged")])
def test_a_word_that_only_looks_like_ours_is_not_suggested(typed, known):
    assert closest(typed, [known]) is None


def warnings(folder, code, mods=()):
    return [found for found in find_problems(folder, mods)[1] if found.code == code]


def test_a_base_that_nothing_extends_may_lack_anything_but_misspell_nothing(tmp_path):
    base = "abilities: {base: {abstract: true, choose: {target: {within: {range: 1}}}, cots: {}, do: [{mvoe: self}]}}"
    found = warnings(write_pack(tmp_path / "mod", "requires: [breakthrough]", a=base), "misspelt-base")
    assert [one.replacement.new for one in found] == ["cost", "move"]


@pytest.mark.parametrize(("after", "meant"), [("winter_rule", ["winter_rules"]), ("winter_rules", []), ("summer", [])])
def test_a_near_miss_under_after_is_pointed_out(tmp_path, after, meant):
    other = write_pack(tmp_path / "winter_rules", "requires: [breakthrough]")
    mod = write_pack(tmp_path / "mod", f"requires: [breakthrough]\nafter: [{after}]")
    assert [one.replacement.new for one in warnings(mod, "misspelt-after", [other])] == meant
