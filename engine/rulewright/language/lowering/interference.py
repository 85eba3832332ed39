"""Works out whether the parts of a step on several things can affect one another. Most cannot, and those run with no
copy of the position."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from rulewright.language.core.facts import Access, Facts, Signal
from rulewright.language.core.names import Variable
from rulewright.language.definitions.statuses import Modifier, Standing, Status


class StandingFacts:
    def __init__(self, statuses: dict[str, Status], standing: Iterable[tuple[str, Standing]]) -> None:
        """`standing` is each block of rules in play, with the id of its status."""
        self.statuses = statuses
        self.modifiers: dict[str, list[tuple[str, Standing, Modifier]]] = defaultdict(list)
        self.loss_modifiers: dict[str, list[tuple[str, Standing, Modifier]]] = defaultdict(list)
        self.awaited: set[Signal] = set()
        self._endable = {name: status for name, status in statuses.items() if status.until or status.absorbs}
        for status, own in standing:
            for found, changes in ((self.modifiers, own.modify), (self.loss_modifiers, own.modify_loss)):
                for stat, modifier in changes.items():
                    found[stat].append((status, own, modifier))
            self.awaited |= {trigger.signal(status) for trigger in own.triggers}

    def interferes(self, facts: Facts, members: Container[Variable | None]) -> bool:
        if "questions" in facts.conventions:  # whoever answers must see the real position, so the visits go in order
            return False
        reads, writes = self._reads(facts), self._writes(facts)
        for write in writes:
            is_own = write.whose in members
            wants_cell = write.part == "cell" and (write.change == "set" or (write.change == "up" and not is_own))
            if wants_cell or (write.change == "set" and not is_own):  # only one visit can have its way
                return True
            rivals = (*reads, *(other for other in writes if other.change != write.change))
            if any(write.overlaps(other) and not (is_own and other.whose in members) for other in rivals):
                return True
        return False

    def is_read(self, changed: Facts, by: Facts) -> bool:
        reads = self._reads(by)
        return any(write.overlaps(read) for write in self._writes(changed) for read in reads)

    def is_heard(self, facts: Facts) -> bool:
        return any(_matches(emitted, awaited) for emitted in facts.emits for awaited in self.awaited)

    def is_modified(self, stat: str) -> bool:
        return stat in self.modifiers

    def _writes(self, facts: Facts) -> set[Access]:
        """With the statuses that its changes wear away or end."""
        writes = set(facts.writes)
        owners = {write.whose for write in writes}
        whose = owners.pop() if len(owners) == 1 else None
        for name, status in self._endable.items():
            ends = [occasion.signal(name) for occasion in status.until]
            ends += [Signal("loses", status.absorbs.id)] if status.absorbs else []
            if any(_matches(emitted, awaited) for emitted in facts.emits for awaited in ends):
                writes.add(Access("status", name, whose if status.held_by == "piece" else None, "down"))
        return writes

    def _reads(self, facts: Facts) -> set[Access]:
        """With all that the stats and statuses that it reads depend on."""
        found = set(facts.reads)
        for write in facts.writes:
            if write.part == "stat":
                found.update(self._modifying(self.loss_modifiers, write) if write.change == "down" else ())
                found.update(self._modifying(self.modifiers, write))  # a pool's maximum
        waiting = list(found)
        while waiting:
            fresh = set(self._needs(waiting.pop())) - found
            found |= fresh
            waiting += fresh
        return found

    def _needs(self, read: Access) -> Iterator[Access]:
        if read.part == "stat":
            yield from self._modifying(self.modifiers, read)
        elif read.part == "status" and (status := self.statuses.get(read.id)):
            if status.aura is not None or status.held_by != "piece":
                yield Access("status", read.id)
                yield Access("cell", whose=read.whose)
            if status.aura is not None:
                yield from status.aura.all_facts().renamed({status.self_: None, status.you: None}).reads
            if status.while_ is not None:
                yield from status.while_.all_facts().renamed({status.self_: read.whose, status.you: None}).reads

    def _modifying(self, among: dict[str, list[tuple[str, Standing, Modifier]]], stat: Access) -> Iterator[Access]:
        for name in [stat.id] if stat.id else list(among):
            for status, own, modifier in among.get(name, ()):
                yield Access("status", status, stat.whose)
                yield Access("class", whose=stat.whose)
                if status not in self.statuses:  # a terrain's rule
                    yield from (Access("terrain"), Access("cell", whose=stat.whose))
                yield from modifier.all_facts().renamed({own.self_: stat.whose, own.you: None}).reads


def _matches(emitted: Signal, awaited: Signal) -> bool:
    return emitted.kind == awaited.kind and emitted.subject in ("", awaited.subject)
