"""What a text has to say, before it is put into sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby

from rulewright.english.marks import NEW_TOPIC, mentions_of, replaced, split_last_link, unkeyed, visible
from rulewright.english.nouns import YOU, Description, Referent, trait_in
from rulewright.english.wording import conjugated, series

LONGEST_MERGED = 130  # characters; clauses that would make a longer sentence stay apart


@dataclass(frozen=True)
class Clause:
    """With no subject it is an instruction. Neighbours of one `group` share their verb."""

    subject: Referent | None
    verb: str
    rest: str = ""
    group: str = ""
    ending: str = ""
    """What follows the rest, and is the same for all of its group."""


@dataclass(frozen=True)
class Branch:
    """Statements under a lead such as `if it is hurt`: in the same sentence if they fit, and otherwise in a list."""

    lead: str
    body: "Sequence[Statement]"
    follows: bool = False
    """It belongs with the statement before it, as `otherwise` does."""
    joint: str = ","


@dataclass(frozen=True)
class Remark:
    """A whole sentence, less its capital and full stop."""

    text: str
    follows: bool = False


@dataclass(frozen=True)
class Points:
    """A list with an item for each entry."""

    lead: str
    entries: "Sequence[Sequence[Statement]]"
    ordered: bool = False


@dataclass(frozen=True)
class NewParagraph:
    heading: str = ""


_ENDS_AT_A_PLACE = re.compile(rf" (?:on|to) (that [a-z]+)((?:{NEW_TOPIC})*)$")

Statement = Clause | Branch | Remark | Points | NewParagraph


def branch(lead: str, body: Sequence[Statement], follows: bool = False, joint: str = ",") -> list[Statement]:
    """Nothing, if there is nothing to put under the lead. One plain `if` inside another becomes an `and`."""
    inner = body[0] if len(body) == 1 else None
    if (
        isinstance(inner, Branch)
        and all(re.match(r"if (?!.*( or |,))", visible(one)) for one in (lead, inner.lead))
        and inner.lead.startswith("if ")
    ):
        return [Branch(f"{lead} and {inner.lead.removeprefix('if ')}", inner.body, follows)]
    return [Branch(lead, body, follows, joint)] if body else []


def merged(clauses: Sequence[Clause]) -> list[str]:
    """A clause for each stretch that has one subject, in which the subject and any shared verb are said once."""
    said = []
    for subject, stretch in groupby(_with_there(clauses), lambda clause: clause.subject):
        waiting: list[str] = []
        for predicate in _predicates(list(stretch), subject):
            if waiting and len(visible("".join(waiting) + predicate)) > LONGEST_MERGED:
                said.append(_with_subject(subject, waiting))
                waiting = []
            waiting.append(predicate)
        said.append(_with_subject(subject, waiting))
    return said


def _with_there(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """`remove any enemy on that square, then move the piece there`."""
    place = ""
    for clause in clauses:
        found = _ENDS_AT_A_PLACE.search(clause.rest) if clause.verb in ("put", "move", "remove") else None
        is_same = found and found[1] == place and place not in clause.rest[: found.start()]
        yield replace(clause, rest=f"{clause.rest[: found.start()]} there{found[2]}") if found and is_same else clause
        place = found[1] if found else ""


def _with_subject(subject: Referent | None, predicates: list[str]) -> str:
    if subject is not None:
        return f"{subject.subject} {series(predicates)}"
    *most, last = predicates
    joint = ", then " if any("," in one for one in most) else ", "
    return f"{joint.join(most)}, then {last}" if most else last


def _predicates(clauses: list[Clause], subject: Referent | None) -> list[str]:
    predicates = []
    for (verb, _), alike in groupby(clauses, lambda clause: (clause.verb, clause.group or object())):
        first, *others = alike
        rests = series((one.rest for one in (first, *others)), "or" if verb in ("can", "cannot") else "and")
        rests += first.ending
        predicates.append(f"{conjugated(verb, subject.plural) if subject else verb} {rests}".rstrip())
    return predicates


def with_one_subject(earlier: Statement, later: Statement) -> Clause | None:
    """The later one, sharing the subject of the earlier, if both speak of each of the same things."""
    if not (isinstance(earlier, Clause) and isinstance(later, Clause) and earlier.subject and later.subject):
        return None
    each = unkeyed(earlier.subject.text)
    is_alike = each.startswith("each ") and each == unkeyed(later.subject.text)
    refers_back = unkeyed(later.rest) != later.rest.replace(NEW_TOPIC, "")
    return replace(later, subject=earlier.subject) if is_alike and not refers_back else None


def phrases(statements: Sequence[Statement]) -> Iterator[str]:
    """All that they say, in no fit form to print."""
    for one in statements:
        if isinstance(one, Clause):
            yield f"{one.subject or ''} {one.verb} {one.rest}{one.ending}"
        elif isinstance(one, Remark):
            yield one.text
        elif not isinstance(one, NewParagraph):
            yield one.lead
            yield from phrases(one.body if isinstance(one, Branch) else [*chain(*one.entries)])


def for_each(
    things: Description, member: Referent, body: Sequence[Statement], beside: str = "", is_new_name: bool = False
) -> list[Statement]:
    """Says the body of every one of the things, and of whatever is `beside` them, in the fewest words. With
    `is_new_name`, a reader could not guess what the member is called."""
    if not body:
        return []
    each = f"{beside} and {things.each}" if beside else things.each
    uses = sum(phrase.count(member.text) for phrase in phrases(body)) if is_new_name else 0
    labelled = f"for {each.replace(things.each, replace(things, label=member.text).each)}{NEW_TOPIC}" if uses else ""
    if uses > _is_one_clause(body):
        return branch(labelled, body)
    if len(body) == 1 and isinstance(only := body[0], Branch) and not beside:
        if only.lead.startswith("at ") and not mentions_of(member.key, only.lead):
            return branch(only.lead, for_each(things, member, only.body))
        if not things.proviso and (trait := trait_in(only.lead.removeprefix("if "), member)):
            return for_each(things.having(trait), member, only.body)
    clauses = [one for one in body if isinstance(one, Clause) and one.subject == member]
    refers_back = any(mentions_of(member.key, clause.rest) for clause in clauses)
    if len(clauses) == len(body) and len(merged(clauses)) == 1 and not (beside and refers_back):
        if not beside and all(clause.verb == "cannot" for clause in clauses):
            each, clauses = things.none, [replace(clause, verb="can") for clause in clauses]
        subject = Referent(member.introduced(each), plural=bool(beside))
        return [replace(clause, subject=subject) for clause in clauses]
    first, *others = body
    if isinstance(first, Clause) and not others and not beside and _is_fixed_gain(first):
        return [replace(first, rest=f"{first.rest} for {each}{NEW_TOPIC}", group="")]
    if isinstance(first, Clause) and all(getattr(one, "follows", False) for one in others):
        if not member.key:
            if first.rest.endswith(member.text) and first.rest.count(member.text) == 1 and first.subject != member:
                return [replace(first, rest=first.rest.removesuffix(member.text) + each, group=""), *others]
        elif (found := mentions_of(member.key, first.rest)) and first.subject != member:
            is_owner = found[0][2] == "possessive" and each.endswith(things.noun.singular) and not beside
            if found[0][2] == "object" or is_owner:
                start, end = found[0].span()
                named = each + "'s" * is_owner
                spread = member.introduced(named) if len(found) > 1 else named + NEW_TOPIC
                return [replace(first, rest=first.rest[:start] + spread + first.rest[end:], group=""), *others]
    return branch(labelled or member.introduced(f"for {each}"), body)


def _is_fixed_gain(clause: Clause) -> bool:
    lead, unit = split_last_link(clause.rest)
    return clause.subject == YOU and clause.verb == "gain" and bool(unit) and lead.strip().isdigit()


def _is_one_clause(body: Sequence[Statement]) -> bool:
    return len(body) == 1 and isinstance(body[0], Clause)


def for_each_or_when(things: Description, member: Referent, body: Sequence[Statement], place: str) -> list[Statement]:
    """As `for_each`, with a sentence of its own for what happens when one of them does something. `place` is a pattern
    for a lead that says where, which the things' first trait then need not."""
    when = f"when {member.subject} "
    triggers = [one for one in body if isinstance(one, Branch) and one.lead.startswith(when)]
    statements = for_each(things, member, [one for one in body if one not in triggers])
    for trigger in triggers:
        traits = things.traits[1:] if re.search(place, visible(trigger.lead)) else things.traits
        one = member.introduced(replace(things, traits=traits).one)
        statements.append(replace(trigger, lead=f"when {one} {trigger.lead.removeprefix(when)}"))
    return statements


def said_of(each: Referent, statement: Statement) -> Clause | None:
    """An instruction, or a clause about you, turned into one about somebody else; None if it cannot be."""
    if isinstance(statement, Remark) and statement.text.startswith("use ") and ". " not in statement.text:
        statement = Clause(None, "use", statement.text.removeprefix("use "))
    if not isinstance(statement, Clause) or statement.subject not in (None, YOU):
        return None
    if re.search(r"\byou(rs)?\b", visible(statement.rest)):
        return None
    return replace(statement, subject=each, rest=replaced(r"\byour\b", "their", statement.rest))
