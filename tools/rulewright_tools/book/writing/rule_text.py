"""The engine's English, as blocks of the document."""

from rulewright.language.abilities import Ability
from rulewright.language.definition import Definition
from rulewright.language.names import Ref
from rulewright.language.vocabulary import Stat, StatValue
from rulewright_tools.book.document import Block, Run, Runs
from rulewright_tools.book.writing.shelf import Shelf


class RuleText:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf

    def of(self, definition: Definition) -> list[Block]:
        return []

    def conventions(self) -> list[Block]:
        return []

    def cost(self, ability: Ability) -> str:
        return ""

    def stat(self, stat: Stat, value: StatValue) -> Runs:
        return [self.shelf.link(value) if isinstance(value, Ref) else Run(str(value))]
