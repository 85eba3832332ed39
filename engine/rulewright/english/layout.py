"""Puts statements into sentences, paragraphs and lists."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rulewright.english.clauses import Branch, Clause, NewParagraph, Points, Remark, Statement, merged, phrases
from rulewright.english.marks import NEW_TOPIC, Attention, capital, closed, strong, visible
from rulewright.english.nouns import YOU
from rulewright.english.text import Item, Listing, Paragraph, Text
from rulewright.english.wording import series

LONGEST_INLINE = 190  # characters; a longer body goes in a list under its lead
MOST_IN_A_PARAGRAPH = 4  # steps
LONGEST_PARAGRAPH = 260  # characters
LONGEST_LEAD = 90  # of a list, when two leads are joined
LONGEST_PAIR = 70  # two clauses with different subjects share a sentence if they are this short together


class _Sentence(NamedTuple):
    text: str
    entries: Sequence[Sequence[Statement]] = ()
    ordered: bool = False


def lay_out(statements: Sequence[Statement]) -> Text:
    return _blocks(statements, Attention())


def in_steps(statements: Sequence[Statement], lead: str = "", joint: str = ",") -> list[Statement]:
    """As a numbered list, if there is more than one step."""
    steps = _steps(statements)
    if len(steps) > 1:
        return [Points(lead, steps, ordered=True)]
    if lead and len(statements) == 1 and isinstance(only := statements[0], Points) and only.lead and joint == ",":
        return [replace(only, lead=f"{lead}, {only.lead}")]
    return [Branch(lead, statements, joint=joint)] if lead and statements else list(statements)


def _steps(statements: Sequence[Statement]) -> list[list[Statement]]:
    steps: list[list[Statement]] = []
    for statement in statements:
        before = steps[-1][-1] if steps else None
        shares_subject = (
            isinstance(before, Clause)
            and isinstance(statement, Clause)
            and before.subject == statement.subject
            and (statement.subject is not None or (bool(statement.group) and statement.group == before.group))
        )
        if steps and (shares_subject or getattr(statement, "follows", False)):
            steps[-1].append(statement)
        else:
            steps.append([statement])
    return steps


def _inline(body: Sequence[Statement]) -> str | None:
    """The body as the rest of one sentence, if it can be."""
    clauses = [one for one in body if isinstance(one, Clause)]
    text = None
    if len(clauses) == len(body) and len(said := merged(clauses)) <= 3:
        is_mixed = len({clause.subject is None for clause in clauses}) > 1
        joint = ", then " if clauses[0].subject == YOU else "; then "
        text = _together(said) if not is_mixed else joint.join(said) if len(said) < 3 else None
    elif len(body) == 1 and isinstance(only := body[0], Remark):
        text = only.text
    elif len(body) == 1 and isinstance(only := body[0], Branch) and (inner := _inline(only.body)):
        text = f"{only.lead}{only.joint} {inner}"
    return text if text and len(visible(text)) <= LONGEST_INLINE else None


def _step_and_result(body: Sequence[Statement]) -> str | None:
    """`roll d6; if ...`, which would otherwise be a list of one item."""
    match body:
        case [Remark(step), Branch(follows=True) as result] if ". " not in step and (said := _inline([result])):
            return f"{step}; {said}{NEW_TOPIC}"
    return None


def _branch(branch: Branch) -> _Sentence:
    lead = closed(branch.lead) if branch.lead.startswith("if ") else branch.lead
    if inline := _inline(branch.body) or (lead.startswith("for ") and _step_and_result(branch.body)):
        return _Sentence(f"{lead}{branch.joint} {inline}")
    match branch.body:
        case [Branch() as only] if branch.joint == "," and len(visible(lead + only.lead)) <= LONGEST_LEAD:
            # A list of one item would be no list.
            if not _inline(only.body) and not (lead.startswith("if ") and only.lead.startswith("if ")):
                return _Sentence(f"{lead}, {only.lead}", entries=_steps(only.body))
            if lead.startswith("for ") and only.lead.startswith("for "):
                return _Sentence(f"{lead}, and {only.lead}", entries=_steps(only.body))
    return _Sentence(lead, entries=_steps(branch.body))


def _sentences(statements: Sequence[Statement]) -> Iterator[_Sentence | NewParagraph]:
    is_after_outcome = False
    for are_clauses, stretch in groupby(statements, lambda one: isinstance(one, Clause)):
        if are_clauses:
            clauses = [one for one in stretch if isinstance(one, Clause)]
            said = merged(clauses)
            pair = len(said) == 2 and all(clause.subject for clause in clauses)
            short = pair and len(visible("".join(said))) <= LONGEST_PAIR
            first, *rest = [series(said)] if short else said
            yield from map(_Sentence, ["whatever the result, " * is_after_outcome + first, *rest])
            continue
        for one in stretch:
            is_after_outcome = isinstance(one, Branch) and one.follows and one.lead.startswith(("on a ", "on an "))
            if isinstance(one, Remark):
                yield _Sentence(one.text)
            elif isinstance(one, Points):
                yield _Sentence(one.lead, entries=one.entries, ordered=one.ordered)
            elif isinstance(one, Branch):
                yield _branch(one)
            elif isinstance(one, NewParagraph):
                yield one


def _blocks(statements: Sequence[Statement], attention: Attention) -> Text:
    blocks: list[Paragraph | Listing] = []
    waiting: list[str] = []

    def close_paragraph() -> None:
        if waiting:
            blocks.append(Paragraph(attention.read(" ".join(waiting))))
            waiting.clear()

    for sentence in _sentences(statements):
        if isinstance(sentence, NewParagraph):
            close_paragraph()
            attention = Attention()
            waiting += [strong(sentence.heading)] if sentence.heading else []
            continue
        if sentence.text:
            waiting.append(capital(sentence.text) + (":" if sentence.entries else "."))
        if sentence.entries:
            close_paragraph()
            blocks.append(Listing(tuple(_items(sentence.entries, attention)), sentence.ordered))
            attention.focus = ""
    close_paragraph()
    return tuple(blocks)


def _items(entries: Sequence[Sequence[Statement]], attention: Attention) -> Iterator[Item]:
    """`it` means what it did in the lead, until an item has turned to something else."""
    for statements in entries:
        blocks = _blocks(statements, own := attention.copy())
        attention.focus = attention.focus if own.focus == attention.focus else ""
        yield Item(blocks[0].runs, blocks[1:]) if blocks and isinstance(blocks[0], Paragraph) else Item((), blocks)


def _together(clauses: list[str]) -> str:
    """Clauses with different subjects need a comma between them, unless they are short."""
    *most, last = clauses
    if len(visible("".join(clauses))) <= LONGEST_PAIR or not most:
        return series(clauses)
    return f"{', '.join(most)}, and {last}"


def as_steps_if_long(statements: Sequence[Statement]) -> list[Statement]:
    count = len(_steps(statements))
    is_long = count > 2 and len(visible("".join(phrases(statements)))) > LONGEST_PARAGRAPH
    return in_steps(statements) if count > MOST_IN_A_PARAGRAPH or is_long else list(statements)
