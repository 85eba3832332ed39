"""The words of the order of play."""

import re

from rulewright.english.clauses import Branch, Clause, Remark, Statement, said_of
from rulewright.english.layout import in_steps
from rulewright.english.nouns import Referent
from rulewright.english.wording import rolled
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import NO_FACTS, Access, Facts, Moment, Signal
from rulewright.language.core.families import AMOUNT, CONDITION, STEP, Amount, Condition
from rulewright.language.core.names import Ref, Span, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import DICE, FLAG, NAME, Reader, defined, listed, one_of, ref
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Selector, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.flow.schedule import FLOW, SEQUENCE, FlowWord, Schedule, Sequence, words_played
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.rolling import pool_of
from rulewright.machine.core import layout
from rulewright.machine.decisions import flow, upkeep
from rulewright.machine.nodes import amounts, pools
from rulewright.machine.nodes.order import StartWith
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

_MOST_LISTED = 12  # statuses, in the text of an upkeep
_UNIT = one_of("turns", "rounds")


@FLOW.word
class TakeTurns(FlowWord):
    """The teams take turns, in order, from the first. A team that is out of the game is passed over."""

    verb = "take_turns"
    is_loop = True
    how_to_end = "For one turn each, add `once: true` beside it. Otherwise give it a `while`."
    example = "{take_turns: [{act: [action]}, {check_endings: turn_end}]}"

    take_turns: Sequence = part(SEQUENCE, "One turn. `you` is the team whose turn it is.")
    while_: Condition | None = part(
        CONDITION, "Tested before each turn. Without it or `once`, turns go on to the end.", None
    )
    once: bool = part(FLAG, "Each team takes one turn, and then the flow goes on, as in a round.", False)

    def complete(self, data: Map, scope: Scope) -> None:
        _check_order_holds(self.take_turns, scope)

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
        start = "" if self.is_endless else ", starting afresh with the first"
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

    def complete(self, data: Map, scope: Scope) -> None:
        _check_order_holds(self.each_team, scope)

    def facts(self) -> Facts:
        return NO_FACTS

    def schedule(self, plan: Schedule) -> None:
        plan.loop_over_teams(self.each_team, False, True, None)

    def describe(self, voice: Voice) -> list[Statement]:
        steps = self.each_team.describe(voice)
        each = f"each {voice.team.singular}"
        if (
            len(steps) == 1
            and isinstance(only := steps[0], Branch)
            and re.match(r"if you are on [^,]* side$", only.lead)
        ):
            each, steps = f"{each} {only.lead.removeprefix('if you are ')}", list(only.body)
        if len(steps) == 1 and (clause := said_of(Referent(f"{each}, in order,"), steps[0])):
            return [clause]
        return in_steps(steps, f"{each} does this once, in order", joint=":")


@FLOW.word
class Rounds(FlowWord):
    """Round follows round until the game ends."""

    verb = "rounds"
    is_loop = True
    example = "{rounds: [{take_turns: [{act: [action]}], once: true}, {check_endings: round_end}]}"

    rounds: Sequence = part(SEQUENCE, "One round.")

    @property
    def makes_rounds(self) -> bool:
        return True

    @property
    def is_endless(self) -> bool:
        return True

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
            Remark(f"each {team} rolls {rolled(self.roll_for_order)}{bonus}"),
            Remark("from now on they play in that order, highest first", follows=True),
            Remark(f"tied {teams} roll again to settle the order among themselves", follows=True),
        ]


def _read_starter(raw: RawValue, scope: Scope) -> Selector | None:
    if not isinstance(raw.value, Map) and raw.text != "next":
        fix = "Write `next`, or select a team, as in `{teams: any, most: it.score}`."
        scope.fail("wrong-type", raw.at, f"{quoted(raw.text)} does not say which team", fix)
    return selector_of("team").read(raw, scope) if isinstance(raw.value, Map) else None


@FLOW.word
class FirstToPlay(FlowWord):
    """From now on a team is first in the order of play, and the others follow round in the same order as before. It
    stands between loops over the teams, as in a round."""

    verb = "first_to_play"
    example = "{first_to_play: {teams: any, most: it.score}}"

    first_to_play: Selector | None = part(
        Reader(SELECTOR.schema, _read_starter),
        "`next` passes the lead on by one. Of the teams that a selector finds, it is the earliest in the order.",
    )

    def facts(self) -> Facts:
        return Facts(conventions=("changing order",))

    def schedule(self, plan: Schedule) -> None:
        to, wanted = plan.to, self.first_to_play
        plan.add(flow.Do(to.world, StartWith(to.teams, wanted.lower(to) if wanted else None)))

    def describe(self, voice: Voice) -> list[Statement]:
        team, wanted = voice.team.singular, self.first_to_play
        if wanted is None:
            return [
                Remark(f"the next {team} becomes first in the order of play, and the one that was first is now last")
            ]
        only = wanted.referent(voice)
        return [
            Remark(f"{only or f'the {wanted.describe_fully(voice).phrase()}'} becomes first in the order of play"),
            *[Remark("if there are several, it is the earliest in that order", follows=True)] * (only is None),
            Remark("the others follow round in the same order as before", follows=True),
        ]


def _check_order_holds(steps: Sequence, scope: Scope) -> None:
    for word in words_played(steps):
        if isinstance(word, FirstToPlay):
            fix = "Put it in `rounds`, after a `take_turns` that has `once: true` or `while`."
            scope.fail("misplaced", word.at, "the order cannot change while the teams are going through it", fix)


@FLOW.word
class Upkeep(FlowWord):
    """Statuses do their work for the turn or the round, one status at a time. The fallen are removed together after."""

    verb = "upkeep"
    example = "{upkeep: turns, order: [stunned]}"

    upkeep: str = part(_UNIT, "`turns` for `each_turn` and `each_own_turn`; `rounds` for `each_round`.")
    order: tuple[Ref, ...] = part(listed(ref("status")), "The statuses that go first. The rest follow by id.", ())
    in_order: bool = part(FLAG, "A status works on its pieces one at a time, and not on all at once.", False)

    def facts(self) -> Facts:
        return Facts(
            conventions=("several pieces", "in order" if self.in_order else "all at once"),
            marks=(Moment("upkeep", self.upkeep),),
        )

    def schedule(self, plan: Schedule) -> None:
        plan.add(plan.upkeep(self.upkeep == "rounds", [status.id for status in self.order], self.in_order))

    def describe(self, voice: Voice) -> list[Statement]:
        unit = (voice.turn if self.upkeep == "turns" else voice.round).singular
        working = voice.usage.working(self.upkeep)
        statuses = [Ref("status", name) for name in working if name in voice.rules.catalogue.ids("status")]
        if not working and not self.order:
            return []
        rest = [status for status in statuses if status not in self.order and voice.comes_up(status)]
        order = [
            *map(voice.link, filter(voice.comes_up, self.order)),
            *(map(voice.link, rest) if len(rest) <= _MOST_LISTED else ["the rest, alphabetically"]),
        ]
        remarks = [
            f"apply each status that works every {unit}"
            + (f", in this order: {', '.join(order)}" if len(order) > 1 else f": {order[0]}" if order else "")
        ]
        if len(statuses) < len(working):
            grounds = voice.usage.terrains_among(working)
            terrain = f"apply any terrain that works every {unit}"
            terrain += f": {voice.links(grounds)}" if 0 < len(grounds) <= _MOST_LISTED else ""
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
        marks = (Moment("count_down", self.count_down),)
        return Facts(writes=(Access("status", change="down"),), emits=(Signal("ended"),), marks=marks)

    def schedule(self, plan: Schedule) -> None:
        with plan.to.block() as block:
            plan.add(
                upkeep.CountDown(plan.to.world, list(plan.to.statuses.values()), self.count_down == "rounds", block)
            )

    def describe(self, voice: Voice) -> list[Statement]:
        if not voice.usage.counts_down(self.count_down):
            return []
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
        return Facts(marks=(Moment("check_endings", self.check_endings),))

    def schedule(self, plan: Schedule) -> None:
        plan.add(flow.Judge(plan.judge(self.check_endings)))

    def describe(self, voice: Voice) -> list[Statement]:
        endings = [] if voice.first_game else voice.usage.endings_checked(self.check_endings)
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

    phase: Phase = part(defined("phase", Phase), "The phase.")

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
