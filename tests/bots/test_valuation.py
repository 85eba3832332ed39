import random
import zlib

import pytest
from tests.packs.helpers import write_pack
from tests.play.helpers import any_action, shipped

from rulewright import load
from rulewright.bots.features.index import FeatureIndex
from rulewright.bots.features.mirrors import find_mirror
from rulewright.bots.training import Pattern
from rulewright.machine.bots.self_play import TrainingLog
from rulewright.machine.bots.value.terms import LEVELS, UNIT_SHIFT, Terms, number_at

PACKS = ["battleboardz", "untold", "breakthrough", "othello", "connect_four", "marchlands", "leduc_poker"]
PATTERNS = {"connect_four": (Pattern(1, length=4),)}


class AnyWeights(dict):
    def get(self, name, _default):
        return zlib.crc32(repr(name).encode()) % 2001 - 1000


def positions(pack, turns):
    match, rng = shipped(pack).start(seed=1), random.Random(1)
    while match.result is None and match.turn < turns:
        yield match
        match.apply(any_action(match, rng))


@pytest.mark.parametrize("pack", PACKS)
def test_a_value_that_is_kept_up_to_date_is_what_would_be_worked_out_afresh(pack):
    first, values = next(positions(pack, 9)), set()
    feature_index = FeatureIndex(first.assembly, first.opening.state, PATTERNS.get(pack, ()))
    kept, fresh = (feature_index.valuation_for(1, AnyWeights()) for _ in range(2))
    for match in positions(pack, 50):
        fresh.reweigh()
        values.add(value := kept.value(match.state))
        assert value == fresh.value(match.state.clone(match.state.dice))
    assert len(values) > (1 if pack == "leduc_poker" else 5)


@pytest.mark.parametrize("pack", PACKS)
def test_the_features_that_are_noted_for_learning_add_up_to_the_value(pack):
    first = next(positions(pack, 9))
    valuations = [
        FeatureIndex(first.assembly, first.opening.state, PATTERNS.get(pack, ())).valuation_for(team, AnyWeights())
        for team in (1, 2)
    ]
    for match in positions(pack, 20):
        log, valuation = TrainingLog(valuations), valuations[match.team - 1]
        log.expect(match.state, 0)
        log.observe(match.state, True)
        noted = list(log.features)[: 2 * log.feature_count]
        total = sum(
            valuation.terms.weights[number] * size for number, size in zip(noted[::2], noted[1::2], strict=True)
        )
        terms = len(match.pieces) * (len(match.pieces) + 30) + 30  # each is rounded down
        assert total >> UNIT_SHIFT == pytest.approx(valuation.estimate(match.state), abs=terms)


@pytest.mark.parametrize("number", [0, 7, 32, 33, 47, 48, 100, 4097, 1_000_000_000, -5, -33, -1_000_000_000])
def test_any_number_is_read_off_the_levels(number):
    terms = Terms(lambda _key, level: [0, number_at(level)], [16 << UNIT_SHIFT])
    assert terms.level_worth(terms.add_block((0,), LEVELS), number) / 16 == pytest.approx(number, rel=0.002)


@pytest.mark.parametrize("pack", ["battleboardz", "breakthrough"])
def test_teams_that_mirror_each_other_value_the_start_alike_whatever_is_learnt(pack):
    class NoSeats(AnyWeights):
        def get(self, name, default):
            return 0 if name[0] in ("seat", "stage") else super().get(name, default)

    match = shipped(pack).start(seed=1)
    mirror = find_mirror(match.assembly.program.world, match.opening.state)
    feature_index = FeatureIndex(match.assembly, match.opening.state, (), mirror)
    one, other = (feature_index.valuation_for(team, NoSeats()).value(match.state) for team in (1, 2))
    assert one == pytest.approx(other, abs=10)


def test_armies_that_differ_have_no_mirror():
    match = shipped("untold").start(seed=1)
    assert find_mirror(match.assembly.program.world, match.opening.state) is None


PROVINCES = """
game:
  board: {columns: 4, rows: 2}
  teams: {at_most: 3}
  flow:
    do:
      - take_turns:
          - act: [order]
          - {if: {leads_in: {count: {pieces: own, inside: north}}}, then: [{gain: {points: 1}}]}
          - check_endings: turn_end
regions:
  north: {cells: [a2-d2]}
stats:
  points: {of: team}
ability_types:
  order: {of: team, ends_turn: true}
abilities:
  send: {type: order, choose: {at: {cells: empty}}, do: [{summon: envoy, at: at}]}
pieces:
  envoy: {}
endings:
  rich: {win_if: {check: you.points, at_least: 9}}
"""


def test_a_majority_is_worth_its_weight_to_the_one_team_that_leads(tmp_path):
    match = load(write_pack(tmp_path / "provinces", "", rules=PROVINCES)).start(seed=1, teams=3)
    valuation = FeatureIndex(match.assembly, match.opening.state).valuation_for(1, {("majority",): 1000})
    worths = []
    for cell in ("a2", "b2", "a1", "b1", "c2", "c1", "d2"):
        match.apply(next(action for action in match.legal_actions() if action.choices["at"] == cell))
        worths.append(valuation.estimate(match.state))
    assert worths == [1000, 0, 0, 0, -500, -500, 0]
