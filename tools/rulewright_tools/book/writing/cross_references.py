"""The small lines under an entry that lead to other rules, such as "Given by"."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from rulewright.api.english import capitalised, sentences
from rulewright.api.rules import Ability, Definition, Ref, Status
from rulewright_tools.book.document import Block, Paragraph, Run, joined
from rulewright_tools.book.writing.game_index import GameIndex, anchor_of
from rulewright_tools.book.writing.wording.approvals import text_for_players

MOST_QUOTED = 25  # words
MOST_LINKS = 40
"""In one line. More would make the book grow faster than the game."""


class CrossReferences:
    def __init__(self, game_index: GameIndex, is_named_step: Callable[[Definition], bool]) -> None:
        """`is_named_step` says whether the order of play has a step with a phase's name."""
        self.game_index, self.rules, self.rulebook = game_index, game_index.rules, game_index.game.rulebook
        self._is_named_step = is_named_step
        self._has_own_rule = cache(lambda status: bool(status.describe_effect(self.rulebook.voice())))

    def lines(self, definition: Definition) -> Iterator[Block]:
        own = [definition.ref]
        if isinstance(definition, Status):
            tags = [Ref("tag", tag) for tag in definition.tags] if definition.held_by == "piece" else []
            yield from self._line("Starts on", self.game_index.naming(own, "starts_with"))
            yield from self._line("Given by", self.game_index.naming(own, "give"))
            yield from self._line(
                "Removed by", [one for one in self.game_index.naming(own + tags, "clear") if one is not definition]
            )
            yield from self._line("For what else it does, see", self.game_index.naming(own, "while"))
            yield from self._effects_of_marker(definition)
        elif isinstance(definition, Ability):
            holders = self.game_index.holders(definition)
            is_in_label = len(holders) == 1 and not definition.faction
            yield from self._line("Used by", [] if is_in_label else holders)
            for ref in definition.do.all_facts().gives if self._given_and_read_once else ():
                if ref in self._given_and_read_once:
                    yield from self._effects_of_marker(self.rules.statuses[ref.id])
        elif definition.role == "reach":
            yield from self._line("Used by", self.game_index.naming(own, "stats"))

    @cached_property
    def _given_and_read_once(self) -> set[Ref]:
        """The statuses that just one rule gives, and just one asks about."""
        read = (one.ref for one in self.rules.statuses.values() if len(self.rulebook.usage.readers(one.ref)) == 1)
        return {ref for ref in read if len(self.game_index.naming([ref], "give")) == 1}

    def _effects_of_marker(self, status: Status) -> Iterator[Block]:
        """A status with no rule of its own quotes the few sentences that ask about it."""
        readers = self.rulebook.usage.readers(status.ref)
        is_quoted = len(readers) == 1 and readers[0] != self.rules.flow.ref
        if is_quoted and not self._has_own_rule(status):
            told = sentences(text_for_players(self.game_index.game, reader := self.rules[readers[0]]))
            asking = [
                one for one in told if re.search(rf"\b(is|is not|under|has|have) {re.escape(status.name)}\b", one)
            ]
            if len(asking) == 1 and asking[0].endswith(".") and len(asking[0].split()) <= MOST_QUOTED:
                source = self.rules[self.rulebook.usage.told_under(reader.ref)]
                yield Paragraph(
                    [Run(capitalised(self._called(source)), anchor_of(source)), Run(f" says: “{asking[0]}”")]
                )

    def _called(self, definition: Definition) -> str:
        """Within a sentence."""
        title = self.game_index.title(definition)
        usual = {"Order of play": "the order of play", "Who plays": "the script", "What you see": "the rule"}
        return usual.get(title, title) if definition.role == "game" else title

    def _line(self, lead: str, definitions: Sequence[Definition]) -> Iterator[Block]:
        if definitions:
            steps = [
                one.name for one in definitions if one in self.game_index.phases_in_flow and self._is_named_step(one)
            ]
            step = f"the {steps[0]} step of " if len(steps) == 1 else "a step of "
            definitions = [
                self.rules[ref] for ref in dict.fromkeys(self.rulebook.usage.told_under(one.ref) for one in definitions)
            ]
            names = Counter(one.name for one in definitions)
            links: list[Run] = []
            for one in definitions[:MOST_LINKS]:
                kind = f" ({self.game_index.kind_name(one.kind)})" * (names[one.name] > 1)
                links.append(Run(step * (one is self.rules.flow) + self._called(one) + kind, anchor_of(one)))
            more = f" and {len(definitions) - MOST_LINKS:,} more" if len(definitions) > MOST_LINKS else ""
            yield Paragraph([Run(f"{lead}: ", bold=True), *joined(links), Run(f"{more}.")], "small")
