"""Plays the Yard, with a test's own rules laid over it as a mod.

Unless a test places its own, the pieces stand so:

    5  .   .   .   .  far        me:  a golem of team 1    foe: a scout of team 2
    3  .  pal  me foe  .         pal: a scout of team 1    far: a golem of team 2
       a   b   c   d   e
"""

from pathlib import Path
from textwrap import dedent

import pytest

from rulewright import Action, Game, Held, Placement, Position
from rulewright.english.text import plain
from rulewright.language.core.names import Ref
from rulewright.packs.content import load_content
from rulewright.packs.problems import ContentError, Problems
from rulewright.packs.sources import FileCache

MOD = Path(__file__).resolve().parent / "unwritten"
FILES = FileCache()
USUAL = {"me": "golem 1 c3", "pal": "scout 1 b3", "foe": "scout 2 d3", "far": "golem 2 e5"}
GIVE_TRIAL = "patch: {game: {pieces: {abilities: {add: [trial]}}}}"
IN_ROUNDS = """
patch:
  game:
    flow:
      do:
        - rounds:
            - each_team: [{act: [quick, slow]}]
            - upkeep: rounds
            - count_down: rounds
            - check_endings: round_end
"""


def game(*files, requires="[../yard]"):
    overlay = {MOD / f"rules{index}.yaml": dedent(text) for index, text in enumerate(files)}
    overlay[MOD / "pack.yaml"] = f"id: unwritten\nrequires: {requires}"
    problems = Problems()
    return Game(load_content(MOD, [], problems, overlay=overlay, cache=FILES), problems)


def problem(*files):
    """The one error that the files have."""
    with pytest.raises(ContentError) as caught:
        game(*files)
    (found,) = caught.value.diagnostics
    return found


def text_of(role, name, *files):
    played = game(*files)
    return plain(played.rulebook.text(played.rules[Ref(role, name)]))


def trial(fields):
    """Files that give every piece a quick ability called `trial`."""
    return f"abilities: {{trial: {{type: quick, {fields}}}}}", GIVE_TRIAL


def placed(name, spec):
    """`spec` is `CLASS TEAM CELL`, then any statuses, and stats as `life=3`."""
    piece_class, team, at, *rest = spec.split()
    stats = {key: int(value) for key, _, value in (word.partition("=") for word in rest) if value}
    return Placement(
        name, piece_class, int(team), at, stats, statuses=tuple(Held(one) for one in rest if "=" not in one)
    )


class Table:
    def __init__(self, *files, pieces=USUAL, options=None, statuses=(), order=(), **others):
        """Further keywords add pieces, or replace the usual ones."""
        specs = {**pieces, **others}.items()
        placements = tuple(spec if isinstance(spec, Placement) else placed(name, spec) for name, spec in specs)
        teams = max(piece.team for piece in placements)
        position = Position(placements, options or {}, teams, None if order else 1, order, statuses)
        self.match = game(*files).start_from(position, seed=1)

    def do(self, ability="trial", piece="me", rolls=None, **choices):
        """Any die that the action rolls must be given."""
        self.match.apply(Action(piece, ability, choices), rolls or {})
        assert all(event.text for event in self.match.log())  # the log replays it all, by another path
        return self

    def poke(self, target, force, piece="me"):
        return self.do("poke", piece, target=target, force=force)

    def rest(self, turns=1):
        for _ in range(turns):
            self.match.apply(next(action for action in self.match.legal_actions() if action.do == "rest"), {})
        return self

    def refusal(self, ability="trial", piece="me", **choices):
        return self.match.why_not(Action(piece, ability, choices))

    def offered(self, choice, ability="trial", piece="me"):
        """The values of an ability's first choice. Listing, counting, asking and refusing must all agree on them."""
        match = self.match
        legal = [action for action in match.legal_actions() if (action.piece, action.do) == (piece, ability)]
        values = {action.choices.get(choice) for action in legal}
        assert match.count_legal() == len(match.legal_actions())
        assert set(match.options(Action(piece, ability)).values) == values
        for action in legal[:1]:
            for value in self._candidates(action.choices.get(choice)):
                assert (self.refusal(ability, piece, **{**action.choices, choice: value}) is None) == (value in values)
        return values

    def _candidates(self, like):
        sorts = (self.match.pieces, [cell.name for cell in self.match.board.cells], range(12))
        return next((sort for sort in sorts if like in sort), ())

    def users(self, ability):
        return {action.piece for action in self.match.legal_actions() if action.do == ability}

    def stat(self, stat, piece="me"):
        return self.match.piece(piece).stats[stat]

    def each(self, stat):
        """The stat of each piece on the board, in the order in which they were placed."""
        return [piece.stats[stat] for piece in self.match.pieces.values() if not piece.removed]

    def at(self, piece):
        return self.match.piece(piece).at

    def held(self, piece="me"):
        return {held.status: held.stacks for held in self.match.piece(piece).statuses}

    def scores(self):
        return [self.match.team_stats(team)["score"] for team in range(1, self.match.position.teams + 1)]


def after(steps, *files, rolls=None, target="foe", **setup):
    """The table once `me` has done the steps, with a piece chosen as `target`."""
    table = Table(*trial(f"choose: {{target: {{pieces: any}}}}, do: [{steps}]"), *files, **setup)
    return table.do(rolls=rolls, target=target)


def offered(selector, *files, piece="me", **setup):
    """What a piece is offered for a choice called `pick`."""
    return Table(*trial(f"choose: {{pick: {selector}}}"), *files, **setup).offered("pick", piece=piece)


def names(text):
    return set(text.split())
