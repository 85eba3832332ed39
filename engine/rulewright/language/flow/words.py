"""The words of the order of play."""

from rulewright.english.clauses import Clause, Points, Remark, Statement
from rulewright.english.layout import in_steps
from rulewright.english.nouns import YOU, Description, Referent
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import NO_FACTS, Access, Facts, Signal
from rulewright.language.core.families import AMOUNT, CONDITION, STEP, Amount, Condition, all_of, without_dice
from rulewright.language.core.names import Ref, Span, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import DICE, FLAG, NAME, Reader, listed, names, one_of, ref
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.triggers import ABILITIES
from rulewright.language.flow.schedule import FLOW, SEQUENCE, Decision, FlowWord, Schedule, Sequence
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.piece_tests import PIECE_TEST, PieceTest
from rulewright.language.words.rolls import pool_of
from rulewright.machine.core import layout
from rulewright.machine.decisions import flow, lookahead
from rulewright.machine.decisions.piece_loop import Waiting
from rulewright.machine.nodes import amounts, pools
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

_MOST_LISTED = 12  # statuses, in the text of an upkeep
_MOST_NAMED = 4  # abilities of the team, in the text of an act
_MOST_SPELT_OUT = 7  # abilities of pieces, likewise
_UNIT = one_of("turns", "rounds")


@FLOW.word
class TakeTurns(FlowWord):
    """The teams take turns, in order, from the first. A team that is out of the game is passed over."""

    verb = "take_turns"
    is_loop = True
    example = "{take_turns: [{act: [action]}, {check_endings: turn_end}]}"

    take_turns: Sequence = part(SEQUENCE, "One turn. `you` is the team whose turn it is.")
    while_: Condition | None = part(
        CONDITION, "Tested before each turn. Without it or `once`, turns go on to the end.", None
    )
    once: bool = part(FLAG, "Each team takes one turn, and then the flow goes on, as in a round.", False)

    @property
    def makes_turns(self) -> bool:
        return True

    @property
    def is_endless(self) -> bool:
        return not self.once and (self.while_ is None or bool(self.while_.verdict))

    def facts(self) -> Facts:
        return NO_FACTS

    def schedule(self, plan: Schedule) -> None:
        plan.loop_over_teams(self.take_turns, True, self.once, self.while_.lower(plan.to) if self.while_ else None)

    def describe(self, voice: Voice) -> list[Statement]:
        (turn, turns), going = voice.turn, self.while_
        outer, voice.you = voice.you, Referent(f"the next {voice.team.singular}")
        limit = f"for as long as {going.describe(voice)}" if going and not going.verdict else "until the game ends"
        voice.you = outer
        start = "" if self.is_endless else ", always starting with whoever is first in that order"
        lead = f"the {voice.team.plural} take {turns} in order{start}, {limit}. On your {turn}"
        proviso = f", {limit}" if going and not going.verdict else ""
        if self.once:
            lead = f"each {voice.team.singular} takes one {turn}, in order{proviso}. On your {turn}"
        if voice.usage.most_teams == 1:
            taken = f"one {turn}{proviso}" if self.once else f"{turn} after {turn}, {limit}"
            lead = f"take {taken}. On your {turn}"
        return in_steps(self.take_turns.describe(voice), lead)


@FLOW.word
class EachTeam(FlowWord):
    """Each team, in order, does something once. It does not count as a turn; `take_turns` with `once` does."""

    verb = "each_team"
    is_loop = True
    example = "{each_team: [{act: [action]}]}"

    each_team: Sequence = part(SEQUENCE, "What it does. `you` is that team.")

    def facts(self) -> Facts:
        return NO_FACTS

    def schedule(self, plan: Schedule) -> None:
        plan.loop_over_teams(self.each_team, False, True, None)

    def describe(self, voice: Voice) -> list[Statement]:
        steps = self.each_team.describe(voice)
        return in_steps(steps, f"each {voice.team.singular} does this once, in order", joint=":")


@FLOW.word
class Rounds(FlowWord):
    """Round follows round until the game ends."""

    verb = "rounds"
    is_loop = True
    example = "{rounds: [{take_turns: [{act: [action]}], once: true}, {check_endings: round_end}]}"

    rounds: Sequence = part(SEQUENCE, "One round.")

    def facts(self) -> Facts:
        return NO_FACTS

    def schedule(self, plan: Schedule) -> None:
        start = len(plan.instructions)
        self.rounds.schedule(plan)
        plan.add(flow.NextRound(start))

    def describe(self, voice: Voice) -> list[Statement]:
        return in_steps(
            self.rounds.describe(voice),
            f"play {voice.round.plural} until the game ends. In each {voice.round.singular}",
        )


@FLOW.word
class Act(FlowWord):
    """The team acts with one piece, to which its first action commits it. It goes on until an ability ends the turn,
    the piece is removed or can do nothing more, or the game is about to be decided. A team that can do nothing is
    passed over. Abilities that are `of: team` need no piece, and commit the team to none."""

    verb = "act"
    example = "{act: [action], by: {has: energy}}"
    is_decision = True

    act: tuple[Ref, ...] = part(
        ABILITIES, "What the piece, or the team itself, may use: ability types, abilities or tags."
    )
    must: tuple[Ref, ...] = part(
        ABILITIES, "If the team can use one of these as the step begins, it may use no others in it.", ()
    )
    by: PieceTest | None = part(PIECE_TEST, "Which of the team's pieces may be chosen.", None)
    first: PieceTest | None = part(
        PIECE_TEST, "If any of those passes this too and can act, one such must be chosen.", None
    )
    anytime: tuple[Ref, ...] = part(ABILITIES, "What any of the team's pieces may use, with no commitment.", ())
    or_stop: Ref | None = part(
        ref("ability"), "An ability with no piece, choice or step, by which a team with no piece to choose stops.", None
    )

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        return without_dice(scope)

    def complete(self, data: Map, scope: Scope) -> None:
        abilities = map(scope.catalogue.read, (Ref("ability", name) for name in scope.catalogue.ids("ability")))
        for one in abilities if self.must else ():
            if isinstance(one, Ability) and one.is_among(self.must) and not one.is_among(self.act):
                message = f"{quoted(one.id)} must be used here, and `act` does not allow it"
                scope.fail("misplaced", data.place("must"), message, "Add it to `act`.")
        if (
            self.or_stop
            and scope.definition(RawValue(data, "or_stop", data["or_stop"]), "ability", Ability).needs_piece
        ):
            message = "the ability that stops has no piece, and so can have no choice, cost, limit or step"
            scope.fail("misplaced", data.place("or_stop"), message, "Take them from the ability, and from its type.")

    def facts(self) -> Facts:
        return Facts(gives=(*self.act, *self.must, *self.anytime, *filter(None, [self.or_stop])))

    def schedule(self, plan: Schedule) -> None:
        eligible, first = (test.lower_filter(plan.to) if test else None for test in (self.by, self.first))
        chosen_slot = layout.NOTHING
        if plan.piece is not None:
            eligible = all_of([Waiting(plan.loop_slots), *filter(None, [eligible])])
            chosen_slot = plan.loop_slots.chosen
        if self.must:
            forced, entry = (
                plan.act(Decision(self.must, (), None, eligible, first, chosen_slot)),
                len(plan.instructions),
            )
            plan.acts[entry + 1] = self
            for instruction in (lookahead.IfAble(forced, entry + 3), forced, lookahead.GoTo(entry + 4)):
                plan.add(instruction)
        plan.acts[len(plan.instructions)] = self
        plan.add(plan.act(Decision(self.act, self.anytime, self.or_stop, eligible, first, chosen_slot)))

    def describe(self, voice: Voice) -> list[Statement]:
        statements = self._describe_freely(voice)
        if self.must:
            forced = voice.abilities(self.must)
            duty = f"if you can use {forced} as this step begins, you must, and may use nothing else in it"
            statements.append(Remark(duty, follows=True))
        return statements

    def _describe_freely(self, voice: Voice) -> list[Statement]:
        (piece, pieces), turn = voice.piece, voice.turn.singular
        of_team, of_pieces = self._allowed(voice, (*self.act, *self.anytime))
        if of_team and not of_pieces:
            return self._describe_team_alone(voice, of_team)
        if of_team and not self._allowed(voice, self.act)[1]:
            return self._describe_free(voice, of_team)
        allowed, eligible = voice.abilities(self._spelt_out(voice, self.act)), self.describe_eligible(voice).one
        is_known, in_loop = voice.piece_in_turn == "known", bool(voice.piece_in_turn)
        if in_loop:
            voice.piece_in_turn = "known"
            proviso = f", if it is {Description(voice.piece, tuple(self.by.traits(voice))).one}" if self.by else ""
            eligible = f"the {piece}{proviso}" if is_known else f"{eligible} whose {turn} is still to come"
        whose = "its" if in_loop and "piece by piece" in voice.usage.facts.conventions else "your"
        is_free = False
        lead, points = f"{'act with' if is_known else 'choose'} {eligible}", []
        if _each_ends_turn(self._allowed(voice, self.act)[1]):
            lead = f"{'if you can, ' * bool(self.by)}use {allowed} with {eligible}"
        elif not in_loop and not (self.by or self.first or self.or_stop) and {*self.act} <= {*self.anytime}:
            is_free = True
            lead = f"your {pieces} may act in any order. {self._describe_actions(voice, f'your {turn}', 'They')}"
        else:
            lead += f". {self._describe_actions(voice, f'{whose} {turn}')}"
        points += [self.describe_priority(voice)] if self.first else []
        extra = tuple(ref for ref in self.anytime if not (is_free and ref in self.act))
        if free := voice.abilities(self._for_pieces(voice, extra)):
            points.append(f"before any action, any of your {pieces} may use {free}, which does not count as acting")
        if of_team:
            points.append(f"before any action, you may use {self._name(voice, of_team)}, with no {piece}")
        if self.or_stop:
            stop = voice.link(self.or_stop)
            still = f"you may still use {free}. End with {stop}" if free else f"use {stop} when you are done"
            points.append(f"if you have no {piece} to act with, {still}")
            points.append(f"whenever {stop} is all that you could use, go on to the next step without it")
        if len(points) <= 1:
            return [Remark(lead), *(Remark(point, follows=True) for point in points)]
        return [Points(lead, [[Remark(point)] for point in points])]

    def _describe_actions(self, voice: Voice, turn: str, who: str = "It") -> str:
        """What may be done first, and what the turn must finish with. The conventions say when it stops early."""
        for refs in (self._for_pieces(voice, self.act), self._spelt_out(voice, self.act)):
            last = tuple(ref for ref in refs if _each_may_end_turn(self._allowed(voice, (ref,))[1]))
            first = tuple(ref for ref in refs if ref not in last)
            if first and last and not any(map(_may_end_turn, self._allowed(voice, first)[1])):
                return f"{who} may use {voice.abilities(first)}, and must end {turn} with {voice.abilities(last)}"
        ends = any(map(_may_end_turn, self._allowed(voice, refs)[1]))
        until = f"an action ends {turn}" if ends else "nothing more can be done"
        return f"{who} must keep using {voice.abilities(refs)} until {until}"

    def _spelt_out(self, voice: Voice, refs: tuple[Ref, ...]) -> tuple[Ref, ...]:
        """The pieces' abilities among these, each by name if they are few."""
        named = self._allowed(voice, refs)[1]
        return tuple(one.ref for one in named) if len(named) <= _MOST_SPELT_OUT else self._for_pieces(voice, refs)

    def _describe_team_alone(self, voice: Voice, abilities: list[Ability]) -> list[Statement]:
        allowed = self._name(voice, abilities)
        if _each_ends_turn(abilities):
            return [Remark(f"use {allowed}")]
        ends = any(map(_may_end_turn, abilities))
        until = f"an action ends your {voice.turn.singular}" if ends else "you can do no more"
        return [Remark(f"keep using {allowed} until {until}")]

    def _describe_free(self, voice: Voice, of_team: list[Ability]) -> list[Statement]:
        """For an `act` in which nothing commits the team to one piece."""
        free = voice.abilities(self._for_pieces(voice, self.anytime))
        ends = any(map(_may_end_turn, (*of_team, *self._allowed(voice, self.anytime)[1])))
        closing = [one for one in of_team if _each_ends_turn([one])]
        others = [one for one in of_team if one not in closing]
        remarks = [f"your {voice.piece.plural} may act in any order, using {free}"]
        if others:
            remarks.append(f"you may also use {self._name(voice, others)}, with no {voice.piece.singular}")
        if closing:
            remarks.append(f"finish with {self._name(voice, closing)}")
        else:
            remarks.append(
                f"go on until {f'an action ends your {voice.turn.singular}' if ends else 'you can do no more'}"
            )
        return [Remark(text, follows=bool(place)) for place, text in enumerate(remarks)]

    def commits(self, voice: Voice) -> bool:
        """Whether a team may have to stay with one piece for several actions."""
        return not _each_ends_turn(self._allowed(voice, self.act)[1]) and not {*self.act} <= {*self.anytime}

    def _allowed(self, voice: Voice, refs: tuple[Ref, ...]) -> tuple[list[Ability], list[Ability]]:
        """The team's own abilities among these, and the pieces'."""
        named = [one for one in voice.rules.of(Ability).values() if one.is_among(refs)]
        return [one for one in named if one.is_teams], [one for one in named if not one.is_teams]

    def _for_pieces(self, voice: Voice, refs: tuple[Ref, ...]) -> tuple[Ref, ...]:
        """Without those that stand only for the team's own abilities."""
        sorted_out = ((ref, *self._allowed(voice, (ref,))) for ref in refs)
        return tuple(ref for ref, of_team, of_pieces in sorted_out if of_pieces or not of_team)

    def _name(self, voice: Voice, abilities: list[Ability]) -> str:
        """The team's own abilities: each by name, or by type where there are many."""
        if len(abilities) <= _MOST_NAMED:
            return voice.links([one.ref for one in abilities], "or")
        listed = (*self.act, *self.anytime)
        return voice.abilities(tuple(ref for ref in listed if any(one.is_among((ref,)) for one in abilities)))

    def describe_eligible(self, voice: Voice) -> Description:
        return Description(voice.piece, tuple(self.by.traits(voice) if self.by else ()), owner=YOU.possessive)

    def describe_priority(self, voice: Voice) -> str:
        sort = Description(voice.piece, tuple(self.first.traits(voice) if self.first else ()))
        return f"you must act with {sort.one}, if you can"


def _each_ends_turn(abilities: list[Ability]) -> bool:
    endings = [ability.ends_turn or ability.type.ends_turn for ability in abilities]
    return all(ending and ending.verdict for ending in endings)


def _may_end_turn(ability: Ability) -> bool:
    ending = ability.ends_turn or ability.type.ends_turn
    writes = (*ability.do.all_facts().writes, *ability.type.afterwards.all_facts().writes)
    return bool(ending and ending.verdict is not False) or any(write.part == "turn" for write in writes)


def _each_may_end_turn(abilities: list[Ability]) -> bool:
    return bool(abilities) and all(map(_may_end_turn, abilities))


@FLOW.word
class RollForOrder(FlowWord):
    """Each team rolls, in seat order, and from then on the highest plays first. Tied teams roll again among
    themselves, the highest tie first."""

    verb = "roll_for_order"
    example = "{roll_for_order: d20, named: order}"

    roll_for_order: Span = part(DICE, "The dice, such as d20 or 2d6.")
    named: str = part(NAME, "What the log and scenarios call this roll.")
    plus: Amount | None = part(AMOUNT, "An amount that each team adds.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.roll_for_order.low == self.roll_for_order.high:
            scope.fail("out-of-range", data.place("roll_for_order"), "a die with one face can never break a tie")

    def facts(self) -> Facts:
        return Facts(rolls=(self.roll_for_order,), conventions=("rolled order",))

    def schedule(self, plan: Schedule) -> None:
        bonus = self.plus.lower(plan.to) if self.plus else amounts.Constant(0)
        low, high, _, dice, written = self.roll_for_order
        pool = pools.PoolRoll(pool_of(self.named, written), written.bonus) if written else None
        plan.add(flow.RollForOrder(plan.to.teams, self.named, low, high, dice, pool, bonus))

    def describe(self, voice: Voice) -> list[Statement]:
        team, teams = voice.team
        outer, voice.you = voice.you, Referent(f"that {team}")
        bonus = f" and adds {self.plus.describe(voice)}" if self.plus and not self.plus.is_nothing else ""
        voice.you = outer
        return [
            Remark(f"each {team} rolls {self.roll_for_order}{bonus}"),
            Remark("from now on they play in that order, highest first", follows=True),
            Remark(f"tied {teams} roll again to settle the order among themselves", follows=True),
        ]


@FLOW.word
class Upkeep(FlowWord):
    """Statuses do their work for the turn or the round, one status at a time. The fallen are removed together after."""

    verb = "upkeep"
    example = "{upkeep: turns, order: [stunned]}"

    upkeep: str = part(_UNIT, "`turns` for `each_turn` and `each_own_turn`; `rounds` for `each_round`.")
    order: tuple[Ref, ...] = part(listed(ref("status")), "The statuses that go first. The rest follow by id.", ())
    in_order: bool = part(FLAG, "A status works on its pieces one at a time, and not on all at once.", False)

    def facts(self) -> Facts:
        return Facts(conventions=("several pieces", "in order" if self.in_order else "all at once"))

    def schedule(self, plan: Schedule) -> None:
        plan.add(plan.upkeep(self.upkeep == "rounds", [status.id for status in self.order], self.in_order))

    def describe(self, voice: Voice) -> list[Statement]:
        unit = (voice.turn if self.upkeep == "turns" else voice.round).singular
        working = voice.usage.working(self.upkeep)
        statuses = [Ref("status", name) for name in working if name in voice.rules.catalogue.ids("status")]
        rest = [status for status in statuses if status not in self.order]
        order = [
            *map(voice.link, self.order),
            *(map(voice.link, rest) if len(rest) <= _MOST_LISTED else ["the rest, alphabetically"]),
        ]
        remarks = [
            f"apply each status that works every {unit}"
            + (f", in this order: {', '.join(order)}" if len(order) > 1 else f": {order[0]}" if order else "")
        ]
        if len(statuses) < len(working):
            terrain = f"apply any terrain that works every {unit}"
            remarks = [*remarks, f"then {terrain}"] if order else [terrain]
        if self.in_order:
            remarks.append(f"take each one's {voice.piece.plural} one at a time")
        if self.upkeep == "turns" and order:
            remarks.append(f"skip any that began in this {unit}")
        if vital := [stat.ref for stat in voice.rules.of(Stat).values() if stat.vital]:
            remarks.append(f"then remove every {voice.piece.singular} at 0 {voice.links(vital, 'or')}")
        return [Remark(text, follows=bool(place)) for place, text in enumerate(remarks)]


@FLOW.word
class CountDown(FlowWord):
    """Statuses that last so many turns, or rounds, lose one, and those that have run out end."""

    verb = "count_down"
    example = "{count_down: turns}"

    count_down: str = part(_UNIT, "Which durations.")

    def facts(self) -> Facts:
        return Facts(writes=(Access("status", change="down"),), emits=(Signal("ended"),))

    def schedule(self, plan: Schedule) -> None:
        with plan.to.block() as block:
            plan.add(flow.CountDown(plan.to.world, list(plan.to.statuses.values()), self.count_down == "rounds", block))

    def describe(self, voice: Voice) -> list[Statement]:
        unit = voice.turn if self.count_down == "turns" else voice.round
        fresh = f", unless it began in this {unit.singular}" if self.count_down == "turns" else ""
        return [
            Remark(f"take 1 {unit.singular} off each status that lasts a number of {unit.plural}{fresh}"),
            Remark("those that reach 0 end", follows=True),
        ]


@FLOW.word
class CheckEndings(FlowWord):
    """Tests the endings: wins and losses for all teams at once, and then draws. If all who are left lose together,
    or several win, the game is a draw; a team that loses is out, and the last one in wins."""

    verb = "check_endings"
    example = "{check_endings: turn_end}"

    check_endings: str = part(NAME, "A name for this moment, which an ending's `only_at` can use.")

    def facts(self) -> Facts:
        return NO_FACTS

    def schedule(self, plan: Schedule) -> None:
        plan.add(flow.Judge(plan.judge(self.check_endings)))

    def describe(self, voice: Voice) -> list[Statement]:
        endings = voice.usage.endings_checked(self.check_endings)
        return [Remark("check for the end of the game" + (f": see {voice.links(endings)}" if endings else ""))]


class Scheduled(Definition):
    you: Variable

    def open(self, scope: Scope) -> None:
        self.you = scope.implicit("you", "team", "you")


class Phase(Scheduled):
    """A named part of the order of play, which the book explains under its own heading and a mod can patch."""

    role = "phase"

    do: Sequence = part(SEQUENCE, "What happens.")
    size: int

    def complete(self, data: Map, scope: Scope) -> None:
        self.size = scope.words[0]

    def describe(self, voice: Voice) -> list[Statement]:
        return in_steps(self.do.describe(voice))


@FLOW.word
class PlayPhase(FlowWord):
    """Plays a phase."""

    verb = "phase"
    example = "{phase: tidy_up}"

    phase: Phase = part(Reader(names("phase"), lambda raw, scope: scope.definition(raw, "phase", Phase)), "The phase.")

    def complete(self, data: Map, scope: Scope) -> None:
        scope.count_words(self.phase.size, self.at)

    def facts(self) -> Facts:
        return Facts(gives=(self.phase.ref,))

    @property
    def stands_for(self) -> Sequence:
        return self.phase.do

    def schedule(self, plan: Schedule) -> None:
        plan.to.bind(self.phase.you, layout.YOU)
        self.phase.do.schedule(plan)

    def describe(self, voice: Voice) -> list[Statement]:
        name = voice.link(self.phase.ref)
        if self.phase.ref not in voice.usage.phases_in_place:
            return [Clause(None, "follow", f"the steps under {name}")]
        return in_steps(self.phase.do.describe(voice), name, joint=":")

    def describe_alone(self, voice: Voice) -> list[Statement]:
        in_place = self.phase.ref in voice.usage.phases_in_place
        return (self.phase.do if in_place else self).describe(voice)


FLOW.admit(STEP)
