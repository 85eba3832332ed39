"""The word by which a team takes its actions."""

from rulewright.english.clauses import Points, Remark, Statement
from rulewright.english.nouns import YOU, Description
from rulewright.english.wording import series
from rulewright.language.core.facts import Facts
from rulewright.language.core.families import without_dice
from rulewright.language.core.names import Ref
from rulewright.language.core.node import part
from rulewright.language.core.readers import ref
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import all_of
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.definitions.triggers import ABILITIES
from rulewright.language.flow.schedule import FLOW, Decision, FlowWord, Schedule
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.piece_tests import PIECE_TEST, PieceTest
from rulewright.machine.core import layout
from rulewright.machine.decisions import lookahead
from rulewright.machine.decisions.piece_loop import Waiting
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

_MOST_NAMED = 4  # abilities of the team, in the text of an act
_MOST_SPELT_OUT = 7  # abilities of pieces, likewise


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

    @property
    def stop(self) -> Ref | None:
        return self.or_stop

    def facts(self) -> Facts:
        allows = (*self.act, *self.anytime, *filter(None, [self.or_stop]))
        return Facts(gives=(*allows, *self.must), allows=allows)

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
            duty = f"if you can begin with {forced}, you must, and may then use nothing else"
            of_team, of_pieces = self._allowed(voice, self.must)
            if _each_ends_turn([*of_team, *of_pieces]):
                duty = f"you must use {forced} if you can"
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
        whose = "its" if in_loop and "piece by piece" in voice.usage.conventions else "your"
        is_free = False
        lead, points = f"{'act with' if is_known else 'choose'} {eligible}", []
        if _each_ends_turn(self._allowed(voice, self.act)[1]):
            lead = f"{'if you can, ' * bool(self.by)}use {allowed} with {eligible}"
        elif not in_loop and not (self.by or self.first or self.or_stop) and {*self.act} <= {*self.anytime}:
            is_free = True
            lead = f"your {pieces} may act in any order{self._describe_in_any_order(voice)}"
        elif is_known and not self.by:
            lead = self._describe_actions(voice, f"its {turn}", f"the {piece}")
        else:
            lead += f". {self._describe_actions(voice, f'{whose} {turn}')}"
        points += [self.describe_priority(voice)] if self.first else []
        extra = tuple(ref for ref in self.anytime if not (is_free and ref in self.act))
        if free := voice.abilities(self._for_pieces(voice, extra)):
            when = "before or between actions"
            points.append(f"{when}, any of your {pieces} may use {free}, which does not count as acting")
        if of_team and not in_loop and not self.anytime and _each_ends_turn([*of_team, *of_pieces]):
            lead += f", or else use {self._name(voice, of_team)} with no {piece}"
        elif of_team:
            points.append(f"whenever you could act, you may use {self._name(voice, of_team)}, with no {piece}")
        if self.or_stop:
            stop = voice.link(self.or_stop)
            still = f"you may still use {free}. End with {stop}" if free else f"use {stop} when you are done"
            points.append(f"if you have no {piece} to act with, {still}")
            if not voice.first_game:
                points.append(
                    f"if there is nothing else that you could do, skip {stop} too, and go on to the next step"
                )
        if len(points) <= 1:
            return [Remark(lead), *(Remark(point, follows=True) for point in points)]
        return [Points(lead, [[Remark(point)] for point in points])]

    def _describe_actions(self, voice: Voice, turn: str, who: str = "It") -> str:
        """What may be done first, and what the turn must finish with. The conventions say when it stops early."""
        turn, (first, last) = _ended(voice, turn), self._first_and_last(voice)
        if last and not _each_ends_turn(self._allowed(voice, last)[1]):
            any_of = voice.abilities((*first, *last), True)
            return f"{who} must keep using {any_of}, in any order, until an action ends {turn}"
        if last:
            is_unlimited = not any(one.type.cost or one.type.once_per for one in self._allowed(voice, first)[1])
            free = voice.abilities(first, plural=is_unlimited)
            if len(first) > 1:
                each = [voice.abilities((ref,), plural=is_unlimited) for ref in first]
                free = f"{', '.join(each)} or both" if len(each) == 2 else f"any or all of {series(each)}"
            if voice.abilities(first, is_unlimited) == voice.abilities(first) or len(first) > 1:
                free += _how_often(voice, self._allowed(voice, first)[1])
            return f"{who} may use {free}, and must end {turn} with {voice.abilities(last)}"
        return f"{who} must keep using {voice.abilities(first, True)} until {self._until(voice, first, turn)}"

    def _describe_in_any_order(self, voice: Voice) -> str:
        first, last = self._first_and_last(voice)
        ending = f"Go on until {self._until(voice, first, _ended(voice))}"
        if last:
            ending = f"One of them must then end {_ended(voice)} with {voice.abilities(last)}"
        return f", using {voice.abilities(first, True)}. {ending}"

    def _first_and_last(self, voice: Voice) -> tuple[tuple[Ref, ...], tuple[Ref, ...]]:
        """What cannot end the turn, and what can. All come first, if they cannot be parted so."""
        for refs in (self._for_pieces(voice, self.act), self._spelt_out(voice, self.act)):
            last = tuple(ref for ref in refs if _each_may_end_turn(self._allowed(voice, (ref,))[1]))
            first = tuple(ref for ref in refs if ref not in last)
            if first and last and not _any_may_end_turn(self._allowed(voice, first)[1]):
                return first, last
        return refs, ()

    def _until(self, voice: Voice, refs: tuple[Ref, ...], turn: str) -> str:
        ends = _any_may_end_turn(self._allowed(voice, refs)[1])
        return f"an action ends {turn}" if ends else "nothing more can be done"

    def _spelt_out(self, voice: Voice, refs: tuple[Ref, ...]) -> tuple[Ref, ...]:
        """The pieces' abilities among these, each by name if they are few."""
        named = self._allowed(voice, refs)[1]
        return tuple(one.ref for one in named) if len(named) <= _MOST_SPELT_OUT else self._for_pieces(voice, refs)

    def _describe_team_alone(self, voice: Voice, abilities: list[Ability]) -> list[Statement]:
        allowed = self._name(voice, abilities)
        if _each_ends_turn(abilities):
            return [Remark(f"use {allowed}")]
        last = [one for one in abilities if one.always_ends_turn]
        first = [one for one in abilities if one not in last]
        if last and len(abilities) <= _MOST_NAMED and not _any_may_end_turn(first):
            ending = f"must end {_ended(voice)} with {self._name(voice, last)}"
            return [
                Remark(f"you may use {self._name(voice, first, plural=True)}{_how_often(voice, first)}, and {ending}")
            ]
        ends = _any_may_end_turn(abilities)
        until = f"an action ends {_ended(voice)}" if ends else "you can do no more"
        return [Remark(f"keep using {self._name(voice, abilities, plural=True)} until {until}")]

    def _describe_free(self, voice: Voice, of_team: list[Ability]) -> list[Statement]:
        """For an `act` in which nothing commits the team to one piece."""
        free = voice.abilities(self._for_pieces(voice, self.anytime), plural=True)
        ends = _any_may_end_turn([*of_team, *self._allowed(voice, self.anytime)[1]])
        closing = [one for one in of_team if one.always_ends_turn]
        others = [one for one in of_team if one not in closing]
        remarks = [f"your {voice.piece.plural} may act in any order, using {free}"]
        if others:
            remarks.append(f"you may also use {self._name(voice, others, plural=True)}, with no {voice.piece.singular}")
        if closing:
            remarks.append(f"finish with {self._name(voice, closing)}")
        else:
            remarks.append(f"go on until {f'an action ends {_ended(voice)}' if ends else 'you can do no more'}")
        return [Remark(text, follows=bool(place)) for place, text in enumerate(remarks)]

    def commits(self, voice: Voice) -> bool:
        return not _each_ends_turn(self._allowed(voice, self.act)[1]) and not {*self.act} <= {*self.anytime}

    def _allowed(self, voice: Voice, refs: tuple[Ref, ...]) -> tuple[list[Ability], list[Ability]]:
        """The team's own abilities among these, and the pieces'."""
        every = voice.rules.of(Ability)
        named = [every[ref.id] for ref in voice.usage.abilities_among(refs)]
        return [one for one in named if one.is_teams], [one for one in named if not one.is_teams]

    def _for_pieces(self, voice: Voice, refs: tuple[Ref, ...]) -> tuple[Ref, ...]:
        """Without those that stand only for the team's own abilities."""
        sorted_out = ((ref, *self._allowed(voice, (ref,))) for ref in refs)
        return tuple(ref for ref, of_team, of_pieces in sorted_out if of_pieces or not of_team)

    def _name(self, voice: Voice, abilities: list[Ability], plural: bool = False) -> str:
        """The team's own abilities: each by name, or by type where there are many."""
        if len(abilities) <= _MOST_NAMED:
            return voice.links([one.ref for one in abilities], "or")
        listed = (*self.act, *self.anytime)
        return voice.abilities(tuple(ref for ref in listed if any(one.is_among((ref,)) for one in abilities)), plural)

    def describe_eligible(self, voice: Voice) -> Description:
        return Description(voice.piece, tuple(self.by.traits(voice) if self.by else ()), owner=YOU.possessive)

    def describe_priority(self, voice: Voice) -> str:
        sort = Description(voice.piece, tuple(self.first.traits(voice) if self.first else ()))
        return f"you must act with {sort.one}, if you can"


def _ended(voice: Voice, turn: str = "") -> str:
    """What `ends_turn` ends: where a turn has another `act`, only this one."""
    return "this step" if voice.usage.acts_twice else turn or f"your {voice.turn.singular}"


def _how_often(voice: Voice, abilities: list[Ability]) -> str:
    """`may use` alone would be read as once."""
    is_once = all(one.once_per or one.type.once_per or one.cooldown or _spends_all(voice, one) for one in abilities)
    return "" if is_once else ", as often as the rules allow"


def _spends_all(voice: Voice, ability: Ability) -> bool:
    """Whether it costs the whole of an allowance that is the same for every class."""
    stats, classes = voice.rules.of(Stat), voice.rules.of(PieceClass).values()
    return any(
        stats[name].allowance
        and price.constant == stats[name].default
        and not any(name in one.stats for one in classes)
        for name, price in (*ability.cost.items(), *ability.type.cost.items())
    )


def _each_ends_turn(abilities: list[Ability]) -> bool:
    return all(one.always_ends_turn for one in abilities)


def _any_may_end_turn(abilities: list[Ability]) -> bool:
    return any(one.may_end_turn for one in abilities)


def _each_may_end_turn(abilities: list[Ability]) -> bool:
    return bool(abilities) and all(one.may_end_turn for one in abilities)
