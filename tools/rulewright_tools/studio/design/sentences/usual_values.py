"""What a game usually writes in each place, so that what is offered is shaped like the rest of it."""

from collections import Counter, defaultdict
from statistics import median_low

from rulewright.api.data import Path, Plain, literals, to_plain
from rulewright.api.files import cached_on_owner
from rulewright.api.rules import Rules
from rulewright_tools.studio.design.sentences.reading import Fields
from rulewright_tools.studio.design.sentences.values import everything, named_values, rewritten

_MOST_STUDIED = 200  # definitions of each role
_MOST_USES_KEPT = 12


class UsualValues:
    def __init__(self, rules: Rules) -> None:
        self._written: dict[Path, Counter[str | int]] = defaultdict(Counter)
        self._uses: dict[str, list[Fields]] = defaultdict(list)
        self._mentions = Counter((target.id, word) for _, target, word, _ in rules.mentions)
        self._vital = {name for name, stat in rules.stats.items() if stat.vital}
        for of_role in rules.catalogue.entries.values():
            for entry in list(of_role.values())[:_MOST_STUDIED]:
                fields = to_plain(entry.data)
                assert isinstance(fields, dict)
                self._study(rewritten({**fields, "values": None}, named_values(fields)))
        self._fair_changes = {name: _fair_change(rules, name) for name in rules.stats}
        reaches = [one for one in self.written(("within",)) if one in rules.reaches]
        self.nearby: Plain = reaches[0] if reaches and rules.board.lines else {"range": "1-2"}
        """A short reach. On a board of lines, distances say little, and the game's own reaches are used."""

    def _study(self, definition: Plain) -> None:
        for steps, value in everything(definition):
            if isinstance(value, str | int):
                for tail in {_keys(steps)[-1:], _keys(steps)[-2:]}:
                    self._written[tail][value] += 1
            elif isinstance(value, dict) and value and steps:
                uses = self._uses[next(iter(value))]
                if len(uses) < _MOST_USES_KEPT and value not in uses:
                    uses.append(value)

    def written(self, steps: Path, depth: int = 1) -> list[str | int]:
        """The single values under the same last keys, commonest first."""
        return [value for value, _ in self._written.get(_keys(steps)[-depth:], Counter()).most_common()]

    def number(self, steps: Path) -> int | None:
        """A middling one among those under the same last two keys."""
        if steps[-1] in self._vital and "cost" not in steps:
            return self.fair_change(str(steps[-1]))
        numbers = [number for value in self.written(steps, 2) if (number := literals.whole(value))]
        return median_low(numbers) if numbers else None

    def fair_change(self, stat: str) -> int:
        return self._fair_changes[stat]

    def uses(self, verb: str) -> list[Fields]:
        return self._uses.get(verb, [])

    def ranked(self, ids: tuple[str, ...], steps: Path) -> list[str]:
        """Likeliest first, for the place that the steps lead to."""
        keys = _keys(steps)

        def likelihood(name: str) -> tuple[bool, int, int]:
            is_cost = "cost" in keys
            here = self._written.get((*keys[-2:-1], name), Counter()).total()
            here += self._written.get(keys[-1:], Counter())[name]
            return name in self._vital and not is_cost, here, sum(self._mentions[name, str(key)] for key in keys[-2:])

        return sorted(ids, key=likelihood, reverse=True)


def _fair_change(rules: Rules, stat: str) -> int:
    """A fair change to a stat: a fifth of what a middling piece, or a team, has."""
    held = [value for name, value in rules.stat_values if name == stat and isinstance(value, int)]
    default = rules.stats[stat].default
    fifth = max(1, median_low(held or [default if isinstance(default, int) else 0]) // 5)
    return fifth if fifth < 10 else fifth // 5 * 5


def _keys(steps: Path) -> Path:
    return tuple(step for step in steps if isinstance(step, str))


@cached_on_owner
def usual_values_of(rules: Rules) -> UsualValues:
    return UsualValues(rules)
