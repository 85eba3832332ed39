"""Says which rule forbids an action, in the rulebook's own words."""

from functools import cached_property, lru_cache

from rulewright.caching import cached_on_owner
from rulewright.english.marks import link
from rulewright.english.nouns import Referent
from rulewright.english.wording import figure, indefinite
from rulewright.language.core.families import Condition
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.choice_text import describe_proviso
from rulewright.language.definitions.statuses import Status
from rulewright.language.definitions.usable import Usable
from rulewright.language.rules import Rules
from rulewright.language.text.rulebook import rulebook_of
from rulewright.language.words.board_steps import Moving
from rulewright.language.words.off_board import Numbers, OneOf
from rulewright.machine.core import layout
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.decisions import acting
from rulewright.machine.decisions.questions import Question
from rulewright.play.action import Action
from rulewright.play.explain.guessing import guesses
from rulewright.play.explain.misfits import misfit
from rulewright.play.explain.spoken_names import sentence, spoken_name
from rulewright.play.name_table import NameTable
from rulewright.play.setup.ground import barring_cell

UNSEEN_CAUSE = "Something that you cannot see rules it out."


def explain(code: int, action: Action, numbers: list[int], state: State, name_table: NameTable) -> str:
    """`state` is as the refusal left it. With secrets, a reason is given only if it holds whatever they are."""
    assembly, team = name_table.assembly, state.get(layout.DECIDER)
    secrets, ability = assembly.program.secrets, assembly.rules.abilities[action.do]
    if secrets is None:
        return sentence(_Refusal(action, state, name_table).explain(code))
    unseen = secrets.unseen_pieces(state, team)
    for choice, number in zip(ability.choose.values(), numbers[layout.CHOICE :], strict=False):
        if choice.type == "piece" and number in unseen:
            return sentence(f"you cannot see {_name(spoken_name(name_table.names[number]))}")
    reasons = set()
    for guess in guesses(state, assembly, team, 3):
        guess.load(numbers)
        code = assembly.program.partial_refusal(guess, len(numbers) - layout.CHOICE)
        reasons.add(sentence(_Refusal(action, guess, name_table).explain(code)) if code else UNSEEN_CAUSE)
    return reasons.pop() if len(reasons) == 1 else UNSEEN_CAUSE


def explain_no_choice(start: Action, state: State, name_table: NameTable) -> str:
    """For an ability that could be used, if only its choices could be made. It follows the first candidate of each
    choice until one is refused, or a choice has none."""
    numbers, program = name_table.numbers(start, whole=False), name_table.assembly.program
    ability, is_example = name_table.assembly.rules.abilities[start.do], False
    why = UNSEEN_CAUSE.lower().rstrip(".")
    for choice, lowered in zip(
        ability.choose.values(), program.abilities[numbers[layout.ABILITY]].choices, strict=True
    ):
        state.load(numbers)
        picks = (lowered.selector.pick(state, index) for index in range(lowered.selector.size(state)))
        value = next((value for value in picks if value != layout.NOTHING), layout.NOTHING)
        is_example |= choice.type != "number" and lowered.selector.count(state, 2) > 1
        if value == layout.NOTHING and isinstance(choice, Numbers | OneOf):
            value = choice.number if isinstance(choice, Numbers) else min(choice.one_of)
        if value == layout.NOTHING and not choice.optional:
            voice = _Refusal(name_table.action(numbers), state, name_table).voice
            why = f"there is no {choice.describe_fully(voice).phrase()}"
            break
        numbers.append(value)
        state.load(numbers)
        if code := program.partial_refusal(state, len(numbers) - layout.CHOICE):
            refusal = _Refusal(name_table.action(numbers), state, name_table)
            refusal.title, refusal.names_choice = "it", False
            why = "for example, " * is_example + refusal.explain(code)
            break
    return sentence(f"{_name(ability.name)} has no legal choice: {why}")


@cached_on_owner
def _nouns(rules: Rules) -> Voice:
    """One that is shared, and so is asked only for words that no text changes."""
    return rulebook_of(rules).voice()


@lru_cache(maxsize=4096)
def _name(typed: str) -> str:
    """It keeps its case, even at the start of a sentence."""
    return link(typed, "name")


class _Refusal:
    def __init__(self, action: Action, state: State, name_table: NameTable) -> None:
        self.action, self.state, self.name_table, self.assembly = action, state, name_table, name_table.assembly
        self.ability = self.assembly.rules.abilities[action.do]
        self.nouns = _nouns(self.assembly.rules)
        self.title, self.names_choice = _name(self.ability.name), True
        self.piece = _name(spoken_name(action.piece)) if action.piece else f"your {self.nouns.team.singular}"

    @cached_property
    def voice(self) -> Voice:
        """For quoting the ability's own rules, which most refusals do not."""
        voice = rulebook_of(self.assembly.rules).voice()
        self.ability.open_text(voice)
        voice.performer, voice.sole_cell = Referent(self.piece), None
        for key, choice in self.ability.choose.items():
            if choice.type != "number" and self.action.choices.get(key) is not None:
                voice.call(choice.member, Referent(self._chosen(key)))
        return voice

    def _chosen(self, key: str) -> str:
        value, sort = str(self.action.choices.get(key)), self.ability.choose[key].type
        if sort == "team":
            return f"{self.nouns.team.singular} {value}"
        if sort == "card":
            return _name(self.assembly.rules.cards[value].name)
        if sort == "ability":
            return _name(self.assembly.rules.abilities[value].name)
        return _name(spoken_name(value) if sort == "piece" else value)

    def explain(self, code: int) -> str:
        """A phrase, which does not repeat the value of a choice that is at fault."""
        if code < acting.FIRST_RULE_REASON:
            return self._out_of_order(code)
        kind, about = self.assembly.lowering.reasons[code - acting.FIRST_RULE_REASON]
        if kind == "answer":
            return f"{self.title} cannot be used as an answer {'like that' if self.ability.choose else 'this time'}"
        if kind == "unseen":
            return f"you cannot see {self._chosen(str(about))}"
        if kind == "card" and isinstance(about, Ref):
            pile = self.ability.pile(about, self.assembly.rules.catalogue)
            return f"there is no {_name(self.ability.name)} in {pile.describe(self.voice)}"
        if kind == "ground":
            return self._barred()
        if isinstance(about, Usable):
            return about.describe_rest(self.voice, self.title, self.ability.is_teams)[0].text
        if isinstance(about, Status):
            return self._forbidden(kind, about)
        if isinstance(about, Condition) and kind == "after":
            return f"{self.title} is allowed only if, afterwards, {about.describe(self.voice)}"
        if isinstance(about, Condition):
            return f"{self.title} can be used only {about.describe_lead(self.voice)}"
        if isinstance(about, tuple):
            stat, payer, price = about
            return self._too_dear(stat, payer, self.state.registers[price])
        lead = f"{self._chosen(str(about))} is not allowed for {self.title}: "
        self.title = "it"
        return lead * self.names_choice + self._bad_choice(str(about))

    def _out_of_order(self, code: int) -> str:
        if code == acting.GAME_OVER:
            return "the game is over"
        if isinstance(question := self.state.question, Question):
            return self._not_an_answer(code, question)
        act, piece, title = self.assembly.acts[self.state.get(layout.PC)], self.piece, self.title
        noun, team, turn = self.nouns.piece.singular, self.nouns.team.singular, self.nouns.turn.singular
        match code:
            case acting.NOT_ON_BOARD:
                return f"{piece} has been removed"
            case acting.NOT_YOURS:
                yours, its = (
                    self.state.get(layout.DECIDER),
                    self.state.get(self.state.registers[layout.SELF] + layout.TEAM),
                )
                whose = f"{team} {its}'s" if friends_of(self.state, yours) >> its & 1 else "an enemy"
                return f"it is {team} {yours}'s {turn}, and {piece} is {whose}"
            case acting.NOT_ITS_ABILITY:
                return self._not_held()
            case acting.NOT_NOW if act.must and self.ability.is_among((*act.act, *act.anytime)):
                return f"you must use {self.nouns.abilities(act.must)}, since you can"
            case acting.NOT_NOW:
                allowed = self.nouns.abilities((*act.act, *act.anytime))
                user = indefinite(noun) if self.action.piece else "you"
                return f"{title} cannot be used now: {user} may only use {allowed}"
            case acting.COMMITTED:
                actor = _name(spoken_name(self.name_table.names[self.state.get(layout.ACTOR)]))
                if self._loop_field is not None:
                    return f"{actor} must finish before another {noun} acts"
                return f"{actor} has acted, so you cannot change to another {noun} this {turn}"
            case acting.NOT_ELIGIBLE:
                field = self._loop_field
                if field is not None and not self.state.get(self.state.registers[layout.SELF] + field):
                    return f"{piece} has no {turn} left for now"
                return f"{piece} cannot act: you must act with {act.describe_eligible(self.voice).one}"
            case acting.ANOTHER_FIRST:
                return f"{piece} cannot act yet: {act.describe_priority(self.voice)}"
        assert code == acting.MUST_ACT
        return f"you may use {title} only if you have no {noun} to act with"

    def _not_held(self) -> str:
        if self.action.piece:
            world, ids = self.assembly.program.world, self.assembly.ids
            loadout = world.loadout(self.state, self.name_table.records[self.action.piece])
            place = loadout.places.get(ids["ability"].index(self.action.do), layout.NOTHING)
            if 0 <= place < len(ids["list"]) and not (held := self.assembly.rules.lists[ids["list"][place]]).usable:
                return f"{self.title} is in {self.piece}'s {_name(held.name)}, where it cannot be used"
        return f"{self.piece} does not have the use of {self.title}"

    def _not_an_answer(self, code: int, question: Question) -> str:
        asked = f"{self.nouns.team.singular} {question.team}"
        if question.piece:
            asked = _name(spoken_name(self.name_table.names[question.piece]))
        if code == acting.NOT_ITS_ABILITY:
            return self._not_held()
        if code == acting.NOT_NOW:
            allowed = self.nouns.abilities(self.assembly.lowering.questions[question.ask])
            return f"{self.title} cannot be used now: {asked} must first answer, with {allowed}"
        return f"it is for {asked} to answer, and {self.piece} cannot"

    @property
    def _loop_field(self) -> int | None:
        """If each piece is now acting once: where a piece's record says whether it is still to."""
        in_loop = self.assembly.program.act(self.state).chosen_slot != layout.NOTHING
        return self.assembly.loop_slots.waiting if in_loop else None

    def _barred(self) -> str:
        """Which of the ability's moves would end where the piece cannot stand."""
        to, state = self.assembly.lowering, self.state
        moves = (step for step in self.ability.do.all if isinstance(step, Moving))
        for piece, place in (one for step in moves for one in step.journeys()):
            if not {piece.name, place.name} <= {"self", *self.action.choices}:
                continue
            mover, cell = self._named(piece), self._named(place)
            cell = state.get(cell + layout.AT) if place.type == "piece" else cell
            name = _name(spoken_name(self.name_table.names[mover]))
            if not to.world.has_room(state, mover, cell):
                return f"there is no room for {name} at {self.assembly.board.cells[cell].name}"
            if not to.world.can_stand(state, mover, cell):
                cell = barring_cell(mover, cell, state, self.assembly)
                terrain = self.assembly.ids["terrain"][to.ground.terrain(state.data, cell) - 1]
                return f"{name} cannot enter {_name(self.assembly.rules.terrains[terrain].name)}"
        return "the terrain is in the way"

    def _named(self, variable: Variable) -> int:
        """The piece that acts, or what was chosen."""
        members = [choice.member for choice in self.ability.choose.values()]
        return self.state.registers[layout.CHOICE + members.index(variable) if variable in members else layout.SELF]

    def _forbidden(self, kind: str, status: Status) -> str:
        if kind == "crossing" and status.forbid:
            return f"{_name(status.name)} is in the way: {status.forbid.describe_edge(self.voice)[0].text}"
        chosen = [self.action.choices.get(key) for key, one in self.ability.choose.items() if one.type == "piece"]
        suspects = [*chosen, self.action.piece] if kind == "targeting" else [self.action.piece, *chosen]
        under = self.assembly.lowering.under[status.id]
        held = (name for name in suspects if name and under.stacks(self.state, self.name_table.records[str(name)]))
        ban = {"acting": "act", "using": f"use {self.title}", "targeting": f"be targeted by {self.title}"}
        wholes = {"board": f"{_name(status.name)} is in force", "terrain": f"on {_name(status.name)}"}
        why = wholes.get(status.held_by) or self.nouns.under(status.ref)
        holder = None if kind == "using" and not self.action.piece else next(held, self.action.piece)
        piece = _name(spoken_name(str(holder))) if holder else self.piece
        return f"{piece} cannot {ban.get(kind, 'move or be moved')} while {why}"

    def _held(self, stat: str, payer: int) -> int:
        record = self.state.registers[payer]
        record = self.assembly.program.world.team_record(record) if payer == layout.YOU else record
        return self.assembly.lowering.stats[stat].held(self.state, record)

    def _too_dear(self, stat: str, payer: int, price: int) -> str:
        held, noun = self._held(stat, payer), self.nouns.team.singular
        has = "you have" if noun == "player" else f"your {noun} has"
        if payer != layout.YOU:
            has = f"{_name(spoken_name(self.name_table.names[self.state.registers[payer]]))} has"
        cost = self.nouns.unit(stat).counted(figure(price))
        if price <= held:
            return f"{self.title} would cost {cost} on top of its other costs, and {has} only {figure(held)} in all"
        return f"{self.title} would cost {cost}, and {has} {f'only {figure(held)}' if held else 'none'}"

    def _bad_choice(self, key: str) -> str:
        choice, to = self.ability.choose[key], self.assembly.lowering
        chosen = self.action.choices[key]
        assert chosen is not None  # to leave out an optional choice is never wrong
        value = self.name_table.number(key, choice, chosen)
        if choice.type == "card":
            return f"it is not {choice.describe_fully(self.voice).one}, as far as you know"
        if isinstance(choice, Numbers | OneOf):
            why = self._bad_number(choice, value)
        else:
            fault = misfit(choice, value, self.state, to, self.voice)
            why = fault and f"it {fault}"
        return describe_proviso(choice, choice.where, self.voice) if choice.where and not why else why

    def _bad_number(self, choice: Numbers | OneOf, value: int) -> str:
        voice, letter = self.voice, self.voice.letter_for(choice.member)
        if isinstance(choice, OneOf) and value not in choice.one_of:
            return f"{letter} must be {choice.describe_numbers()}"
        typed = self.action.choices[choice.member.name]
        if isinstance(choice, Numbers) and (value < choice.number or str(typed).startswith("-")):
            return f"{letter} must be at least {figure(choice.number)}"
        if choice.up_to and value > (most := self.assembly.lowering.upper_limits[choice.member].value(self.state)):
            limit = choice.up_to.describe(voice)
            return f"{letter} can be no more than {limit}" + ("" if limit.is_simple else f" ({figure(most)})")
        for stat, (rate, free) in self.ability.rates(choice.member).items():
            payer = layout.YOU if self.assembly.rules.stats[stat].of == "team" else layout.SELF
            if (price := int(max(0, value - free) * rate)) > self._held(stat, payer):
                return self._too_dear(stat, payer, price)
        return ""
