"""What must hold of any game, tried on each shipped pack from its templates and its scenarios' positions."""

import random
from functools import cache

import pytest
from tests.play.helpers import any_action, played, seen, shipped

from rulewright import Action, IllegalAction
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import Problems
from rulewright.play.saves import parse_save, rewind, save_text
from rulewright.play.scenarios import pack_scenarios, read_scenarios, run_scenario, scenario_text, start_position
from rulewright.play.scenarios.positions import has_position

pytestmark = pytest.mark.parametrize("pack", shipped_packs())


@cache
def scenarios(pack):
    problems = Problems()
    files = pack_scenarios(shipped(pack).content, pack, problems)
    assert problems.diagnostics == []
    return [scenario for file in files for scenario in file.scenarios]


def starts(pack, each=2):
    game, rng = shipped(pack), random.Random(pack)
    templates = [game.position(template) for template in game.rules.templates]
    staged = [start_position(game, scenario) for scenario in scenarios(pack) if has_position(game, scenario.written)]
    positions = [position for pool in (templates, staged) for position in rng.sample(pool, min(each, len(pool)))]
    return [game.start_from(position, seed) for seed, position in enumerate(positions)]


def moments(pack, actions, each=2):
    """Each live state of some random games."""
    rng = random.Random(0)
    for match in starts(pack, each):
        for _ in range(actions):
            if match.result is None:
                yield match
                match.apply(any_action(match, rng))


def test_its_own_scenarios_pass(pack):
    assert scenarios(pack)
    for scenario in scenarios(pack):
        run_scenario(shipped(pack), scenario)


def test_a_match_has_legal_actions_exactly_until_it_ends(pack):
    rng = random.Random(1)
    for match in starts(pack):
        for _ in range(60):
            legal = match.legal_actions()
            assert bool(legal) == (match.result is None)
            assert len(set(legal)) == len(legal) == match.count_legal()
            if legal:
                match.apply(rng.choice(legal))


def test_every_listed_action_applies_and_leaves_the_original_of_a_clone_alone(pack):
    for match in moments(pack, 4, each=1):
        before, history = seen(match), match.history
        for action in match.legal_actions():
            assert match.why_not(action) is None
            match.clone().apply(action)
        assert (seen(match), match.history) == (before, history)


def test_an_action_that_is_not_listed_is_refused_and_changes_nothing(pack):
    rng, earlier, refused = random.Random(2), {}, 0
    for match in moments(pack, 15):
        legal, pool = match.legal_actions(), earlier.setdefault(match, [])
        pool += rng.sample(legal, min(4, len(legal)))
        before = seen(match)
        for action in set(pool) - set(legal):
            with pytest.raises(IllegalAction) as refusal:
                match.apply(action)
            assert str(refusal.value) == match.why_not(action)
            refused += 1
        assert seen(match) == before
    assert refused or pack == "kuhn_poker"  # whose two actions are always legal


def test_choosing_one_step_at_a_time_reaches_exactly_the_legal_actions(pack):
    def completions(match, action):
        question = match.options(action)
        if question is None:
            return [action]
        assert question.values
        longer = (
            Action(action.piece, action.do, {**action.choices, question.name: value}) for value in question.values
        )
        return [whole for start in longer for whole in completions(match, start)]

    for match in moments(pack, 4, each=1):
        offered = [Action(offer.piece, offer.ability) for offer in match.offers() if offer.why_not is None]
        assert {whole for start in offered for whole in completions(match, start)} == set(match.legal_actions())


def test_pieces_never_share_a_cell_and_pools_stay_within_their_limits(pack):
    for match in moments(pack, 30):
        standing = [piece for piece in match.pieces.values() if not piece.removed]
        covered = [cell for piece in standing for cell in piece.cells]
        assert len(set(covered)) == len(covered) >= len(standing)
        for piece in standing:
            for stat, most in piece.maxima.items():
                assert match.game.rules.stats[stat].vital <= piece.stats[stat] <= most


def test_the_same_seed_gives_the_same_game_and_a_clone_plays_on_the_same(pack):
    for first, second in zip(starts(pack, 1), starts(pack, 1), strict=True):
        played(first, 10)
        clone = played(second, 10).clone()
        played(second, 5, seed=9)
        assert played(first, 15).log() == played(clone, 15).log()
        assert seen(first) == seen(clone)


def test_a_save_and_a_rewind_give_the_match_back_and_it_plays_on_the_same(pack):
    for match in starts(pack, 1):
        halfway = played(match, 10).clone()
        reopened = parse_save(save_text(match)).match()
        assert played(reopened, 10).log() == played(match, 10).log()
        assert seen(reopened) == seen(match)
        assert seen(rewind(match, len(halfway.history))) == seen(halfway)


def test_any_stretch_of_a_match_can_be_written_as_a_scenario_that_passes(pack, tmp_path):
    for number, match in enumerate(starts(pack, 1)):
        played(match, 16)
        path = tmp_path / f"{number}.yaml"
        path.write_text(scenario_text(match, "A stretch", start=random.Random(number).randrange(16)), encoding="utf-8")
        (scenario,) = read_scenarios(path, Problems()).scenarios
        run_scenario(match.game, scenario)
