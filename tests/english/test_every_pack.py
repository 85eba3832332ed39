"""Every sentence of every shipped pack and mod is fit to print."""

import pytest
from tests.english.helpers import PROVING_GROUND, blemishes
from tests.play.helpers import shipped

from rulewright.english.text import passages
from rulewright.packs.finding import shipped_packs


@pytest.mark.parametrize("pack", [*shipped_packs(), PROVING_GROUND], ids=lambda pack: getattr(pack, "name", pack))
def test_the_text_has_no_blemish_and_every_reference_names_a_definition(pack):
    game = shipped(pack)
    texts = [game.rulebook.conventions(), *map(game.rulebook.text, game.rules)]
    assert [fault for text in texts for fault in blemishes(text)] == []
    targets = {run.target for text in texts for runs in passages(text) for run in runs if run.target}
    assert targets
    assert targets <= {f"{one.kind}.{one.id}" for one in game.rules}
    speaking = [one for one in game.rules if one.role in ("ability", "status", "procedure", "phase", "ending", "reach")]
    assert [one.id for one in speaking if not game.rulebook.text(one)] == []


def test_a_game_is_told_only_the_conventions_that_it_uses():
    def headings(pack):
        return {runs[0].text for runs in passages(shipped(pack).rulebook.conventions())}

    assert headings("breakthrough") == {
        "Sides.",
        "Acting.",
        "Distance.",
        "Facing.",
        "The end of the game.",
        "Checking for the end.",
    }
    assert {"Durations.", "Reactions.", "Removal.", "Prohibitions."} <= headings(PROVING_GROUND)
