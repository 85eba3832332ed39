"""Misspellings in places that loading never looks at."""

from rulewright.language.reading import explain_shape, roles_of_kinds
from rulewright.language.rules import ROLES, Rules
from rulewright.packs.finding import shipped_packs
from rulewright.packs.manifest import entries
from rulewright.packs.problems import Problems, closest, did_you_mean, quoted


def check_unused_bases(rules: Rules, problems: Problems) -> None:
    """A base is checked through its heirs. One with none may lack anything, so only what it has is checked."""
    content = rules.catalogue.content
    for kind, role in roles_of_kinds(content).items():
        written = content.entries.get(kind, {}) if role in ROLES else {}
        bases = {name: entry for name, entry in written.items() if entry.abstract and not entry.removal}
        extended = {base for entry in written.values() for base in entry.bases} if bases else set()
        for name, entry in bases.items():
            unsound = (
                None
                if name in extended or entry.merged is None
                else explain_shape(rules.catalogue, role, kind, name, entry.merged)
            )
            for found in unsound.problems if unsound else ():
                # A selector or an amount may get its verb from an heir, but a step is inherited whole.
                if found.code == "unknown-key" or found.message.endswith("start a step"):
                    problems.warning("misspelt-base", found.place, found.message, found.fix)


def check_after_names_packs(rules: Rules, problems: Problems) -> None:
    """`after` may name a pack that is not loaded, so a slip there would only leave two packs in no order."""
    content = rules.catalogue.content
    loaded = [pack.id for pack in content.packs]
    for pack in content.packs:
        unordered = [name for name in loaded if name != pack.id and name not in content.earlier.get(pack.id, ())]
        for _, place, name in entries(pack.data, "after"):
            if name not in loaded and (likely := closest(name, unordered)) and name not in shipped_packs():
                message = f"no loaded pack is called {quoted(name)}, so this one does not come after `{likely}`"
                problems.warning("misspelt-after", place, message, did_you_mean(name, likely))
