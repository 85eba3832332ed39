"""Stand-ins for a state, so that odds and refusals give no secret away."""

from collections.abc import Iterator

from rulewright.caching import cached_on_owner
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.names import Ref
from rulewright.language.lowering.assembly import Assembly
from rulewright.language.rules import Rules
from rulewright.machine.core import layout
from rulewright.machine.core.dice import Random
from rulewright.machine.core.state import State


def guesses(state: State, assembly: Assembly, team: int, count: int) -> Iterator[State]:
    """Copies with all that the team cannot see dealt again, the same ones for all states that it cannot tell apart."""
    secrets, random = assembly.program.secrets, Random(1, 1)
    for _ in range(count):
        guess = state.clone(state.dice)
        if secrets is not None:
            secrets.resample(guess, team, random)
        yield guess


@cached_on_owner
def _reads(rules: Rules, name: str) -> tuple[Access, ...]:
    """All that an ability's effects may depend on."""
    ability = rules.abilities[name]
    own = [steps.all_facts() for steps in (ability.type.beforehand, ability.do, ability.type.afterwards)]
    others = (facts for _, standing in rules.standing for facts in [standing.all_facts()])
    changed = tuple(write for facts in own for write in facts.writes if write.part in ("stat", "cell"))
    return (*changed, *Facts.sum(own).reads, *(read._replace(whose=None) for one in others for read in one.reads))


@cached_on_owner
def _reads_of_answers(rules: Rules, usable: tuple[Ref, ...]) -> tuple[Access, ...]:
    """All that decides which of these answers is given, and what it does."""
    reads = list(rules.teams.all_facts().reads)
    for answer in (one for one in rules.abilities.values() if one.is_among(usable)):
        reads += (*answer.all_facts().reads, *answer.type.all_facts().reads, *_reads(rules, answer.id))
        reads += (Access("stat", stat) for stat in (*answer.cost, *answer.type.cost))
        reads += [Access("zone", zone.id)] if (zone := answer.source_zone) else []
    return tuple(reads)


def _reads_of_others(assembly: Assembly, ability: str, answered: str | None) -> Iterator[Access]:
    """Of the rest of what it answers, and of the answers to it that cannot be taken to be declined."""
    rules, played = assembly.rules, [ability, *filter(None, [answered])]
    yield from _reads(rules, answered) if answered else ()
    abilities = (rules.abilities[name] for name in played)
    allowed = {ref for one in abilities for ref in (*one.all_facts().allows, *one.type.all_facts().allows)}
    for ask, usable in assembly.lowering.questions.items():
        is_declined = ask.decline != layout.NOTHING and not ask.together and not ask.world.sides.scripted
        if not is_declined and allowed.issuperset(usable):
            yield from _reads_of_answers(rules, usable)


def hangs_on_secrets(state: State, assembly: Assembly, ability: str, answered: str | None) -> bool:
    """Whether what it does may depend on something that the deciding team cannot see. `answered` is the ability that
    it answers, if any."""
    rules, secrets = assembly.rules, assembly.program.secrets
    if secrets is None:
        return False

    def is_secret(read: Access) -> bool:
        if read.part == "cell":
            return bool(secrets.unseen_pieces(state, state.get(layout.DECIDER)))
        found = {"zone": rules.zones.get(read.id), "stat": rules.stats.get(read.id)}.get(read.part)
        seen_by = getattr(found, "seen_by", "everyone")
        is_own = read.whose is not None and read.whose.origin in ("self", "you")
        return seen_by == "nobody" or (seen_by != "everyone" and not is_own)

    others = (read._replace(whose=None) for read in _reads_of_others(assembly, ability, answered))
    return any(map(is_secret, (*_reads(rules, ability), *others)))


def sees_stat(state: State, assembly: Assembly, team: int, record: int, stat: str) -> bool:
    secrets, lowered = assembly.program.secrets, assembly.lowering.stats[stat]
    return secrets is None or secrets.shows_stat(state, record, lowered, team)
