"""The lines of a script, by which the rules themselves play a side."""

from itertools import groupby

from rulewright.english.clauses import Points, Remark, Statement, phrases
from rulewright.english.marks import unkeyed
from rulewright.english.nouns import Referent
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.families import AMOUNT, CONDITION, Amount, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import defined, listed, variable
from rulewright.language.core.scope import Scope
from rulewright.language.core.selecting import Selector, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.choice_text import name_choices
from rulewright.language.words.amounts import lower_distance
from rulewright.language.words.paths import StatOf
from rulewright.machine.core import layout, state
from rulewright.machine.decisions import abilities, routes, scripts
from rulewright.machine.nodes import amounts
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


class Preference(Node):
    """One way to rank the actions that a line of a script allows. It has one key."""

    nearest: Variable | None = part(variable("piece", "cell", "area"), "The choice that is nearest to `self`.", None)
    least: Amount | None = part(AMOUNT, "The action for which this is least, such as `target.life`.", None)
    most: Amount | None = part(AMOUNT, "The action for which this is greatest.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data) != 1:
            fix = "Write one of `nearest`, `least` and `most` in each entry of the list."
            scope.fail("missing-key", self.at, "a preference has one key", fix)
        if self.nearest:
            scope.given("self", "piece", self.at)

    def lower(self, to: Lowering) -> state.Amount:
        """The less, the better."""
        if self.nearest:
            return lower_distance(to, ~layout.SELF, to.cell_ref(self.nearest))
        amount = self.least or self.most
        assert amount is not None
        return amount.lower(to) if self.least else amounts.Sum(amounts.Constant(0), amount.lower(to), -1, None)

    def describe(self, voice: Voice) -> str:
        if self.nearest:
            return f"{voice.the(self.nearest).text} that is the fewest steps away"
        amount = self.least or self.most
        assert amount is not None
        said, most = str(amount.describe(voice)), "lowest" if self.least else "highest"
        if isinstance(amount, StatOf) and amount.owner.origin == "choice":
            chosen = voice.the(amount.owner)
            if said.startswith(chosen.possessive):
                return f"{chosen.text} with the {most}{said.removeprefix(chosen.possessive)}"
        return f"so that {said} is {most}"


class Priority(Node):
    """A line of a script. It may speak of `self`, and of the ability's choices by their names."""

    use: Ability = part(defined("ability", Ability), "The ability.")
    if_: Condition | None = part(CONDITION, "Only the actions for which this holds are considered.", None)
    toward: Selector | None = part(
        selector_of("piece", "cell"),
        "For a move: pieces or cells to head for, by the fewest moves, going round whatever is in the way. The line"
        " does not apply to a piece that is as near as it can get.",
        None,
    )
    until: Condition | None = part(CONDITION, "With `toward`: any cell on which this would hold is near enough.", None)
    prefer: tuple[Preference, ...] = part(
        listed(nested(Preference, "preference")),
        "How to pick among actions. Each entry settles the last one's ties.",
        (),
    )

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name == "use" or self.use is None:
            return scope if name == "use" else None
        inner = scope.inner()
        inner.names["you"] = self.use.you
        if not self.use.is_teams:
            inner.names["self"] = self.use.self_
        if name in ("if_", "prefer"):
            inner.names.update((key, choice.member) for key, choice in self.use.choose.items())
        return inner

    def complete(self, data: Map, scope: Scope) -> None:
        if self.until and not self.toward:
            scope.fail("misplaced", data.key_place("until"), "`until` goes with `toward`", "Use `if` in its place.")
        first = next(iter(self.use.choose.values()), None)
        moves = Access("cell", whose=self.use.self_, change="set") in self.use.all_facts().writes
        if self.toward and not (moves and first and first.type == "cell"):
            message = f"`toward` is for a move, and {quoted(self.use.id)} does not move `self` to its first choice"
            scope.fail("misplaced", data.key_place("toward"), message, "Rank its choices with `prefer`.")

    def facts(self) -> Facts:
        return Facts(conventions=("scripts", "routes") if self.toward else ("scripts",))

    def lower(self, to: Lowering, lowered: list[abilities.Ability]) -> scripts.Priority:
        """Its names are the ability's own, which are already bound."""
        ability, router = lowered[to.in_play["ability"][self.use.id]], None
        if self.toward:
            with to.block() as block:
                goals, arrived = self.toward.lower(to), self.until.lower(to) if self.until else None
                costs = (to.stats[stat] for stat in (*self.use.cost, *self.use.type.cost))
                pools, of_pieces = [stat for stat in costs if stat.is_pool], self.toward.type == "piece"
                router = routes.Router(to.world, ability.choices[0], goals, of_pieces, block, arrived, pools)
        ranks = [one.lower(to) for one in self.prefer]
        test, named = (self.if_.lower(to), self.if_.variables()) if self.if_ else (None, set())
        tests_choices = any(choice.member in named for choice in self.use.choose.values())
        return scripts.Priority(ability, test, tests_choices, ranks, router)

    def describe(self, voice: Voice) -> list[Statement]:
        voice.performer = Referent(f"the {voice.piece.singular}", "self")
        name_choices(self.use.choose, voice)
        text = f"use {voice.link(self.use.ref)}" + f", with no {voice.piece.singular}" * self.use.needs_label(voice)
        if self.toward:
            goal = self.toward.describe_fully(voice).phrase()
            text += f" to head for {voice.the(self.toward.sole) if self.toward.sole else f'the nearest {goal}'}"
            text += f", until {self.until.describe(voice)}" if self.until else ""
        text += f", {self.if_.describe_lead(voice)}" if self.if_ else ""
        ranks = ", then ".join(one.describe(voice) for one in self.prefer)
        return [Remark(text), *([Remark(f"choose {ranks}", follows=True)] if ranks else [])]


SCRIPT = listed(nested(Priority, "priority"), least=1)


def describe_script(script: tuple[Priority, ...], voice: Voice, lead: str) -> list[Statement]:
    user = "it" if all(line.use.is_teams for line in script) else f"one of its {voice.piece.plural}"
    told = [(line, line.describe(Voice(voice.rules, voice.usage))) for line in script]

    def choosing(entry: tuple[Priority, list[Statement]]) -> object:
        """Plain lines that choose alike are told as one."""
        line, (_, *ranks) = entry
        is_plain = ranks and not (line.if_ or line.toward or line.use.is_teams)
        return [*map(unkeyed, phrases(ranks))] if is_plain else object()

    lines = []
    for _, alike in groupby(told, choosing):
        (first, statements), *others = alike
        uses = ", or else ".join(voice.link(line.use.ref) for line in (first, *(line for line, _ in others)))
        lines.append([Remark(f"use {uses}"), *statements[1:]] if others else statements)
    return [Points(f"{lead}. Whenever {user} may act, it does the first of these that it can", lines, True)]
