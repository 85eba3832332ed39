"""Says which rule forbids an action."""

from rulewright.language.abilities import Usable
from rulewright.language.definition import Definition
from rulewright.machine import acting, layout
from rulewright.machine.state import State
from rulewright.play.action import Action
from rulewright.play.cast import Cast


def explain(code: int, action: Action, state: State, cast: Cast) -> str:
    """`state` is as the refusal left it."""
    assembly = cast.assembly
    ability, piece = assembly.rules.abilities[action.do], action.piece
    if code < acting.FIRST_RULE_REASON:
        actor = cast.names.get(state.get(layout.ACTOR))
        return {
            acting.GAME_OVER: "The game is over.",
            acting.NOT_ON_BOARD: f"{piece} has been removed.",
            acting.NOT_YOURS: f"It is team {state.get(layout.DECIDER)}'s turn, and {piece} is not on that team.",
            acting.NOT_ITS_ABILITY: f"{piece} does not have {ability.name}.",
            acting.NOT_NOW: f"{ability.name} cannot be used at this point.",
            acting.COMMITTED: f"{actor} has already acted, and must finish the turn.",
            acting.NOT_ELIGIBLE: f"{piece} cannot be chosen to act now.",
            acting.ANOTHER_FIRST: f"Another piece must act before {piece}.",
            acting.MUST_ACT: f"{ability.name} is only for a team with no piece that can act.",
        }[code]
    kind, about = assembly.lowering.reasons[code - acting.FIRST_RULE_REASON]
    if isinstance(about, tuple):
        stat, payer, register = about
        who = "the team" if payer == layout.YOU else cast.names[state.registers[payer]]
        price = f"{state.registers[register]} {assembly.rules.stats[stat].name}"
        return f"{ability.name} costs {price}, which {who} does not have."
    if isinstance(about, Usable):
        return (
            f"{ability.name} may be used once a {about.once_per}."
            if about.once_per
            else f"{ability.name} is cooling down."
        )
    if isinstance(about, Definition):
        return {
            "acting": f"{piece} cannot act while under {about.name}.",
            "using": f"{about.name} forbids using {ability.name}.",
            "targeting": f"A piece under {about.name} cannot be the target of {ability.name}.",
            "moving": f"A piece under {about.name} cannot move.",
            "crossing": f"No move may cross the edge of {about.name}.",
        }[kind]
    if kind == "choice":
        return f"{action.choices.get(str(about))} is not a legal `{about}` for {ability.name}."
    return f"What {ability.name} requires does not hold."


def explain_no_choice(start: Action, cast: Cast) -> str:
    """For an ability that could be used, if only its choices could be made."""
    return f"{cast.assembly.rules.abilities[start.do].name} has nothing to choose that is legal and can be paid for."
