"""Fog of war."""

from rulewright.english.clauses import Remark, Statement
from rulewright.language.core.definition import Definition
from rulewright.language.core.families import CONDITION, Condition
from rulewright.language.core.names import Variable
from rulewright.language.core.node import part
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice


class Fog(Definition):
    """Hides where enemy pieces stand. A team always sees its own and its allies', and cannot choose a piece that it
    does not see."""

    role = "game"

    seen_if: Condition | None = part(CONDITION, "What must hold for `you` to see the enemy piece `target`.", None)
    target: Variable
    you: Variable

    def open(self, scope: Scope) -> None:
        self.target, self.you = scope.implicit("target", "piece", "member"), scope.implicit("you", "team", "you")

    def describe(self, voice: Voice) -> list[Statement]:
        if self.seen_if is None or self.seen_if.verdict:
            return []
        piece = voice.piece.singular
        enemy = voice.call(self.target, f"that {piece}").introduced(f"an enemy {piece}")
        seen = f"you never see where {enemy} stands"
        if self.seen_if.verdict is None:
            seen = f"you see where {enemy} stands only {self.seen_if.describe_lead(voice)}"
        return [Remark(seen), Remark(f"you cannot choose any {piece} that you do not see")]
