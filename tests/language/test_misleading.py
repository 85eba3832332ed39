import pytest
from tests.language.sandbox import game, problem, trial


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (trial("do: [{lose: {life: 10%}}]"), "10 Life, and not 10%"),
        (trial("values: {harm: 5%}, do: [{lose: {life: harm}}]"), "5 Life, and not 5%"),
        (trial("do: [{gain: {life: -3}}]"), "under `gain`"),
        (trial("cost: {energy: -5}"), "under `cost`"),
        (["patch: {statuses: {muddy: {modify: {armour: {minus: 50%}}}}}"], "50 Armour, and not 50%"),
        (["patch: {pieces: {golem: {stats: {life: +10}}}}"], "`+10` could mean"),
        (["pieces: {giant: {extends: golem, letter: I, stats: {life: +10}}}"], "`+10` could mean"),
    ],
)
def test_a_number_that_would_not_do_what_it_looks_like_stops_the_pack(files, words):
    found = problem(*files)
    assert (found.code, words in found.message) == ("misleading-number", True)


def test_a_pool_that_is_compared_with_a_percentage_is_warned_of():
    (found,) = game(*trial("requires: {check: self.life, at_most: 50%}")).warnings
    assert (found.code, "`{of: self.max.life, times: 50%}`" in found.fix) == ("misleading-number", True)


def test_a_plus_sign_is_fine_where_adding_and_setting_come_to_the_same():
    played = game("pieces: {bare: {stats: {armour: 0}}, clad: {extends: bare, stats: {armour: +2}}}")
    assert played.rules.pieces["clad"].stats["armour"] == 2
