"""The word by which each piece acts once."""

from rulewright.english.clauses import Remark, Statement
from rulewright.english.layout import in_steps
from rulewright.english.nouns import YOU, Description, Referent
from rulewright.english.wording import indefinite, relative
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import AMOUNT, Amount, Step, without_dice
from rulewright.language.core.names import Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import one_of
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.flow.schedule import FLOW, SEQUENCE, FlowWord, Schedule, Sequence, words_played
from rulewright.language.words.piece_tests import PIECE_TEST, PieceTest
from rulewright.machine.decisions import flow, piece_loop
from rulewright.machine.nodes import amounts
from rulewright.packs.tree import Map


@FLOW.word
class EachPiece(FlowWord):
    """Each piece goes through some steps once. Its team picks the next one by acting with it, unless a number ranks
    them. A piece that enters play meanwhile waits for the next time. A team that gets through the steps without acting
    with any piece, as by an ability of its own that ends the turn, gives up those that are left."""

    verb = "each_piece"
    example = "{each_piece: [{act: [action]}]}"
    is_loop = True

    each_piece: Sequence = part(SEQUENCE, "What each does. In a plain step, `self` is the piece, once that is known.")
    whose: str = part(
        one_of("own", "any"),
        "`own`: the pieces of the team whose turn it is. `any`: everyone's, and each piece's go is a turn; with nothing"
        " to rank them, the teams alternate.",
        "own",
    )
    by: PieceTest | None = part(PIECE_TEST, "Which pieces take part, as tested at the start.", None)
    highest_first: Amount | None = part(AMOUNT, "What ranks them, such as `self.speed`.", None)
    lowest_first: Amount | None = part(AMOUNT, "The same, from the lowest up.", None)
    self_: Variable

    @property
    def rank(self) -> Amount | None:
        return self.highest_first or self.lowest_first

    @property
    def makes_turns(self) -> bool:
        return self.whose == "any"

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        inner = without_dice(scope)
        if name == "each_piece":
            self.self_ = Variable("self", "piece", "self")
        if name != "by":
            inner.names["self"] = self.self_
        return inner

    def complete(self, data: Map, scope: Scope) -> None:
        if self.highest_first and self.lowest_first:
            scope.fail("misplaced", data.key_place("lowest_first"), "give `highest_first` or `lowest_first`, not both")
        if self.rank and self.self_ not in self.rank.variables():
            fix = "Use a stat of the piece, as in `self.speed`."
            scope.fail("misplaced", self.rank.at, "this amount is the same for every piece", fix)
        words = [word for word in words_played(self.each_piece) if isinstance(word, FlowWord)]
        for word in words:
            if word.is_loop:
                message = f"`{word.verb}` cannot be inside `each_piece`"
                scope.fail("misplaced", word.at, message, "Put it before, after or around it.")
        if not self.rank:
            self._check_piece_is_picked(scope)

    def _check_piece_is_picked(self, scope: Scope) -> None:
        for word in self.each_piece.all:
            if any(isinstance(one, FlowWord) and one.is_decision for one in words_played(word)):
                return
            if isinstance(word, Step) and self.self_ in word.variables():
                fix = "Move this step after the `act`, or rank the pieces with `highest_first`."
                scope.fail("misplaced", word.at, "until the team acts, no piece is `self`", fix)
        fix = "Add `act`. To do something to each piece with no decision, use `for_each`."
        scope.fail("missing-key", self.at, "nothing here lets a team pick a piece", fix)

    def facts(self) -> Facts:
        if not self.makes_turns:
            return Facts(conventions=("piece by piece",))
        return Facts(conventions=("turns of pieces",)) if self.rank else NO_FACTS

    def schedule(self, plan: Schedule) -> None:
        to, entry, slots = plan.to, len(plan.instructions), plan.loop_slots
        register = to.bind(self.self_)
        plan.add(flow.Instruction())
        if self.makes_turns:
            plan.begin_turn()
        plan.piece = self.self_
        self.each_piece.schedule(plan)
        plan.piece = None
        rank = self.rank.lower(to) if self.rank else None
        if rank and self.lowest_first:
            rank = amounts.Sum(amounts.Constant(0), rank, -1, None)
        included = self.by.lower_filter(to) if self.by else None
        loop = piece_loop.NextPiece(
            to.world, slots, entry + 1, self.makes_turns, included, rank, register, plan.judge("")
        )
        plan.instructions[entry] = piece_loop.EnterPieceLoop(loop, len(plan.instructions))
        plan.add(loop)

    def describe(self, voice: Voice) -> list[Statement]:
        (piece, pieces), (team, teams), turn = voice.piece, voice.team, voice.turn.singular
        sort = Description(voice.piece, tuple(self.by.traits(voice) if self.by else ()))
        outer = voice.performer, voice.piece_in_turn
        voice.performer = Referent(f"the {piece}", "self")
        voice.piece_in_turn = "known" if self.rank else "open"
        order, notes = "in any order", []
        if self.rank:
            measure = self.rank.describe(voice)
            order = f"starting with the one for which {measure} is {'highest' if self.highest_first else 'lowest'}"
            if str(measure).startswith(voice.performer.possessive):
                what = str(measure).removeprefix(voice.performer.possessive).strip()
                order = f"in order of {what}, {'highest' if self.highest_first else 'lowest'} first"
            earlier = f"the {team} that is earlier in the order of play, then to " * self.makes_turns
            notes.append(f"a tie goes to {earlier}the {piece} that entered play first")
        elif self.makes_turns:
            order = f"with the {teams} alternating"
            notes.append(f"pass over {indefinite(team)} {relative(team)} has no {piece} left to act with")
            notes.append(
                f"if you finish {indefinite(turn)} without acting with any {piece}, the rest of yours lose their {turn}"
            )
        notes += [f"{pieces} that enter play meanwhile wait until next time"] * voice.usage.facts.adds_pieces
        steps = self.each_piece.describe(voice)
        voice.performer, voice.piece_in_turn = outer
        lead = f"do this once for each of {YOU.possessive} {sort.phrase(True)}, {order}"
        choosing = f"choose one of your {pieces} whose {turn} is still to come. "
        is_one_act = len(self.each_piece.all) == 1 and not self.makes_turns and self.by is None
        if is_one_act and steps and isinstance(first := steps[0], Remark) and first.text.startswith(choosing):
            each = Remark(f"each of your {pieces} takes one {turn}, {order}. {first.text.removeprefix(choosing)}")
            return [each, *steps[1:], *(Remark(note, follows=True) for note in notes)]
        with_one = f" with one of your {pieces} whose {turn} is still to come"
        if is_one_act and steps and isinstance(first := steps[0], Remark) and first.text.endswith(with_one):
            using = first.text.removeprefix("use ").removesuffix(with_one)
            each = Remark(f"each of your {pieces} takes one {turn}, {order}, in which it uses {using}")
            return [each, *steps[1:], *(Remark(note, follows=True) for note in notes)]
        if self.makes_turns:
            lead = f"each {sort.phrase()} takes one {turn}, {order}. On {'its' if self.rank else 'your'} {turn}"
        return [
            *in_steps(steps, lead, "," if self.makes_turns else ":"),
            *(Remark(note, follows=True) for note in notes),
        ]
