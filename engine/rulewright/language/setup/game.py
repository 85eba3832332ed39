"""The parts of the kind `game`, of which a game has one each."""

from collections.abc import Mapping

from rulewright.caching import cached_on_owner
from rulewright.english.clauses import NewParagraph, Points, Remark, Statement
from rulewright.english.layout import in_steps
from rulewright.english.wording import capitalised, definite, indefinite, series
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import Facts
from rulewright.language.core.names import Ref
from rulewright.language.core.node import N, Node, Word, nested, part
from rulewright.language.core.readers import TEXT, keyed, listed, one_of, ref
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.flow.acting import Act
from rulewright.language.flow.piece_loop import EachPiece
from rulewright.language.flow.questions import Ask
from rulewright.language.flow.schedule import NO_SEQUENCE, SEQUENCE, Sequence, words_played
from rulewright.language.flow.words import (
    CheckEndings,
    EachTeam,
    Phase,
    PlayPhase,
    RollForOrder,
    Rounds,
    Scheduled,
    TakeTurns,
)
from rulewright.language.setup.boards import BoardRules
from rulewright.language.setup.fog import Fog
from rulewright.language.setup.quotas import Quota
from rulewright.language.setup.teams import Teams
from rulewright.language.vocabulary.groups import AbilityList, Faction
from rulewright.language.vocabulary.stats import Stat, piece_stat
from rulewright.packs.tree import Map

SYMMETRIES = ("top_bottom", "left_right", "diagonal")


class EveryPiece(Definition):
    """What holds for every piece."""

    role = "game"

    abilities: tuple[Ref, ...] = part(listed(ref("ability")), "What every piece can do.", ())

    def open(self, scope: Scope) -> None:
        scope.word = "abilities"

    def facts(self) -> Facts:
        return Facts(gives=self.abilities)

    def describe(self, voice: Voice) -> list[Statement]:
        return [Remark(f"every {voice.piece.singular} can use {voice.links(self.abilities)}")] if self.abilities else []


class Flow(Scheduled):
    """The order of play."""

    role = "game"

    opening: Sequence = part(SEQUENCE, "What comes first, once.", NO_SEQUENCE)
    do: Sequence = part(SEQUENCE, "The game itself.")

    def complete(self, data: Map, scope: Scope) -> None:
        words = self.played(Word)
        for needed, fix in (
            ((Act, Ask), "Add `act`, so that the teams can do something."),
            (
                (CheckEndings,),
                "Add the step `check_endings: turn_end` at the end of each turn, or the game cannot end.",
            ),
        ):
            if not any(isinstance(word, needed) for word in words):
                scope.fail("missing-key", data.key_place("do"), f"the flow has no `{needed[0].verb}`", fix)
        if not any(isinstance(word, Rounds) or (isinstance(word, TakeTurns) and not word.once) for word in words):
            scope.fail(
                "missing-key", data.key_place("do"), "the flow never repeats", "Add `rounds`, or endless `take_turns`."
            )
        for_a_team = {word for loop in words if isinstance(loop, TakeTurns | EachTeam) for word in words_played(loop)}
        for loop in self.played(EachPiece):
            if not loop.makes_turns and loop not in for_a_team:
                fix = "Put it inside `take_turns`, or add `whose: any` for the pieces of all teams."
                scope.fail("misplaced", loop.at, "this is for one team's pieces, and here it is no team's turn", fix)

    @property
    def ranking(self) -> RollForOrder | None:
        """The roll that settles who plays first, if one does."""
        played = (word for word in words_played(self.do) if isinstance(word, Act | RollForOrder))
        words = (*words_played(self.opening), next(played, None))
        return next((word for word in words if isinstance(word, RollForOrder)), None)

    @property
    def depth(self) -> int:
        """As many loops over the teams as can ever be inside one another."""
        return len(self.played(TakeTurns)) + len(self.played(EachTeam))

    @cached_on_owner
    def played(self, wanted: type[N]) -> list[N]:
        """As `find`, looking into the phases that it plays too."""
        return [node for sequence in self.sequences() for node in sequence.find(wanted)]

    def sequences(self) -> list[Sequence]:
        """Its own, and those of every phase that it plays."""
        found = [self.opening, self.do]
        seen: set[Phase] = set()
        for sequence in found:
            phases = [word.phase for word in sequence.find(PlayPhase) if word.phase not in seen]
            seen.update(phases)
            found += [phase.do for phase in phases]
        return found

    def describe(self, voice: Voice) -> list[Statement]:
        opening = in_steps(self.opening.describe(voice), "to begin")
        return [*opening, NewParagraph(), *in_steps(self.do.describe(voice))]


SYMMETRY_WORDS = {"top_bottom": "top to bottom", "left_right": "left to right", "diagonal": "diagonally (a half turn)"}


class Placing(Node):
    """The players may choose their own pieces, and place them in turn on any empty cell."""

    symmetries: tuple[str, ...] = part(
        listed(one_of(*SYMMETRIES)), "The ways in which each placement may be mirrored for the other team.", ()
    )

    def describe(self, voice: Voice) -> list[str]:
        placing = f"take turns placing one on any empty {voice.cell.singular}"
        remarks = [f"for a custom set-up, choose your own {voice.piece.plural} and {placing}"]
        if self.symmetries:
            ways = series((SYMMETRY_WORDS[one] for one in self.symmetries), "or")
            remarks.append(f"you may agree to mirror each placement for the other {voice.team.singular}: {ways}")
        return remarks


class Setup(Definition):
    """How a game is set up."""

    role = "game"

    template: Ref | None = part(ref("template"), "The template to use when the players name none.", None)
    placing: Placing | None = part(nested(Placing, "placing"), "Allows a custom set-up.", None)
    quotas: Mapping[str, Quota] = part(keyed(nested(Quota, "quota")), "Limits on a team's pieces, by name.", {})
    budget: Stat | None = part(
        piece_stat("pool", "number"),
        "The stat in which an army must add up to its `total`. All armies in a game have the same total.",
        None,
    )
    spend: str = part(one_of("exactly", "up_to"), "With `up_to`, an army may come to less than its `total`.", "exactly")
    one_in: Ref | None = part(ref("region"), "A region in which each army must have a piece.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if "spend" in data and self.budget is None:
            scope.fail("missing-key", data.key_place("spend"), "there is nothing to spend", "Name a stat as `budget`.")

    def describe(self, voice: Voice) -> list[Statement]:
        (piece, pieces), team = voice.piece, voice.team.singular
        remarks = []
        if self.template:
            usual, templates = voice.link(self.template), voice.rules.catalogue.ids("template")
            kinds = {voice.kind(entry.kind).plural for entry in templates.values()}
            shown = f"one of the {kinds.pop() if len(kinds) == 1 else 'templates'}; the usual one is {usual}"
            remarks.append(f"set out the {pieces} as shown in {usual if len(templates) == 1 else shown}")
        remarks += self.placing.describe(voice) if self.placing else []
        ids = voice.rules.catalogue.ids
        if ids("piece") and not (ids("template") or ids("army") or self.placing):
            remarks.append(f"the {voice.board.singular} starts with no {pieces} on it")
        if self.one_in:
            remarks.append(f"each {team} must start with at least one {piece} in {definite(voice.link(self.one_in))}")
        remarks += [quota.describe(voice) for quota in self.quotas.values()]
        return [*map(Remark, remarks), *(self._describe_building(voice, self.budget) if self.budget else [])]

    def _describe_building(self, voice: Voice, budget: Stat) -> list[Statement]:
        (piece, pieces), unit, rules = voice.piece, voice.unit(budget.id).plural, voice.rules
        mixing = ", from any factions" * (len(rules.of(Faction)) > 1)
        limits = "within the limits above" if self.quotas else "and as many alike as you wish"
        points = [f"take any {pieces}{mixing}, {limits}. Each costs its printed {unit}"]
        if any(one.slots for one in rules.of(PieceClass).values()):
            points.append(
                f"{indefinite(piece)} that can take cards also costs the {unit} printed on those that it takes"
            )
        for held in rules.of(AbilityList).values():
            counted = f"each costs its worth, and adds that to the {piece}'s own {unit}"
            price = counted if held.id in budget.also_counts else "they cost nothing"
            points.append(
                f"you may put {voice.kind(held.holds).plural} in {indefinite(piece)}'s {voice.link(held.ref)}: {price}"
            )
        for stat in (name for name in budget.also_counts if name not in rules.of(AbilityList)):
            points.append(
                f"you may give {indefinite(piece)} any amount of {voice.unit(stat).plural}, at 1 {unit} a point,"
                f" which adds to its own {unit}"
            )
        if rules.of(AbilityList):
            points.append(f"no {piece} may hold the same ability twice, or be given one that cannot be bought")
        spends = "spends exactly that" if self.spend == "exactly" else "may spend up to that"
        lead = f"to bring your own {pieces}, agree on a total of {unit}. Each {voice.team.singular} {spends}"
        return [NewParagraph(), Points(lead, [[Remark(point)] for point in points])]


class Words(Definition):
    """The game's own nouns. Each is a word, or a word and its plural."""

    role = "game"

    piece: tuple[str, ...] = part(listed(TEXT, least=1), "What a piece is called.", ("piece",))
    cell: tuple[str, ...] = part(
        listed(TEXT, least=1), "What a cell of the board is called, if not a square, hex or space.", ("square",)
    )
    board: tuple[str, ...] = part(listed(TEXT, least=1), "What the board is called.", ("board",))
    team: tuple[str, ...] = part(listed(TEXT, least=1), "What a team is called.", ("team",))
    turn: tuple[str, ...] = part(listed(TEXT, least=1), "What a turn is called.", ("turn",))
    round: tuple[str, ...] = part(listed(TEXT, least=1), "What a round is called.", ("round",))

    def complete(self, data: Map, scope: Scope) -> None:
        if "cell" not in data:
            board = scope.catalogue.read(Ref("game", "board"))
            assert isinstance(board, BoardRules)
            self.cell = (board.tiling.singular,)

    def team_called(self, number: int) -> str:
        return f"{capitalised(self.team[0])} {number}"

    def describe(self, voice: Voice) -> list[Statement]:
        return []  # they show in every other text


GAME_PARTS: dict[str, type[Definition]] = {
    "board": BoardRules,
    "teams": Teams,
    "pieces": EveryPiece,
    "flow": Flow,
    "setup": Setup,
    "fog": Fog,
    "words": Words,
}
