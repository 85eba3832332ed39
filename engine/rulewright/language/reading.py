"""From merged content to typed rules: shapes first, then names and types, then what must hold across definitions."""

from contextlib import suppress
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from rulewright.language.checks.consistency import check_consistency
from rulewright.language.checks.misleading_numbers import check_numbers_despite_errors
from rulewright.language.core.catalogue import Catalogue, Entry, Needs, Reported
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref
from rulewright.language.core.scope import Scope, StatAmount
from rulewright.language.guesses.table import our_name
from rulewright.language.reuse import LastLoad, Reading
from rulewright.language.rules import ROLES, Rules
from rulewright.language.setup.boards import NoBoard
from rulewright.language.setup.game import GAME_PARTS
from rulewright.language.text import schema
from rulewright.language.vocabulary.kinds import STANDARD_KINDS
from rulewright.packs.content import Content
from rulewright.packs.problems import Problems, did_you_mean, quoted, suggest, where
from rulewright.packs.resolving import report_unknown_kind
from rulewright.packs.shape import ShapeChecker, shipped_schema
from rulewright.packs.tree import Map, Place

if TYPE_CHECKING:
    from rulewright.language.guesses.salvage import Salvage

_ON_THE_BOARD = ("piece", "region", "reach", "shape", "terrain")
_NAME_THE_GAME = "If this is a mod, name its game under `requires` in pack.yaml."


@cache
def _checker() -> ShapeChecker:
    return ShapeChecker(shipped_schema(schema.FILE))


def roles_of_kinds(content: Content) -> dict[str, str]:
    """Every top-level key that the game may use, with the role of what is listed under it."""
    declared = {kind: data.text("is") for kind, data in content.definitions.get("kinds", {}).items()}
    return {**STANDARD_KINDS, **declared, "kinds": "kind", "game": "game"}


def read_rules(content: Content, problems: Problems) -> Rules | None:
    """None if the content has errors, all of which are then in `problems`."""
    reader = _Reader(content, problems)
    reader.gather()
    reader.read_all()
    if problems.failed or reader.failed:
        in_failed = [one for ref, amounts in reader.amounts.items() if ref in reader.failed for one in amounts]
        check_numbers_despite_errors(reader.definitions.values(), in_failed, problems)
        return None
    rules = Rules(reader.catalogue, reader.definitions)
    check_consistency(rules, problems)
    return None if problems.failed else rules


def unread_catalogue(content: Content) -> Catalogue:
    """One that reads a definition only when asked, and so serves for content that has errors."""
    reader = _Reader(content, Problems())
    reader.gather()
    return reader.catalogue


def explain_shape(catalogue: Catalogue, shape: str, kind: str, name: str, data: Map) -> "Salvage | None":
    """None for a definition that fits the schema's entry `shape`."""
    return None if _checker().fits(shape, data) else _salvage(catalogue, shape, kind, name, data)


def _salvage(catalogue: Catalogue, shape: str, kind: str, name: str, data: Map) -> "Salvage":
    from rulewright.language.guesses.salvage import salvage

    written = catalogue.content.entries[kind][name].own.value
    inherited = frozenset(data.keys() - written.keys() if isinstance(written, Map) else ())
    return salvage(shape, data, _checker(), catalogue.entries, inherited)


def _shape_of(ref: Ref) -> str:
    return f"game.{ref.id}" if ref.role == "game" else ref.role


class _Reader:
    def __init__(self, content: Content, problems: Problems) -> None:
        self.content, self.problems = content, problems
        self.catalogue = Catalogue(content, problems, self.read, incomplete=content.incomplete)
        self.definitions: dict[Ref, Definition] = {}
        self.readings: dict[Ref, Reading] = {}
        self.failed: set[Ref] = set()
        self.shapes: dict[Ref, Salvage | None] = {}
        self.amounts: dict[Ref, list[StatAmount]] = {}

    def gather(self) -> None:
        roles = roles_of_kinds(self.content)
        entries = self.catalogue.entries = {role: {} for role in (*ROLES, "game")}
        for kind, definitions in self.content.definitions.items():
            if roles.get(kind) not in entries:
                if kind not in roles and not self.content.incomplete:
                    self._report_unknown_kind(kind, [*roles, "patch"])
                self.catalogue.incomplete = True
                continue
            for name, data in definitions.items():
                self._enter(roles[kind], name, Entry(kind, data, self.content.place(kind, name)))
        start = Place(self.content.game.data.at.file, 1, 1)
        missing = GAME_PARTS.keys() - entries["game"].keys()
        needs_board = "flow" in missing or any(entries[role] for role in _ON_THE_BOARD)
        for name in missing:
            if name == "board" and not needs_board:
                board = self.definitions[Ref("game", name)] = NoBoard(start)
                board.load(name, "game", Map(start), Scope(self.catalogue, Ref("game", name), Map(start)))
            elif name in ("board", "flow"):
                self.failed.add(Ref("game", name))
                if not self.catalogue.incomplete:
                    fix = f"Define `{name}` under `game`. {_NAME_THE_GAME}"
                    self.problems.error("missing-key", start, f"the game has no `{name}`", fix)
        entries["game"] = {name: entries["game"].get(name) or Entry("game", Map(start), start) for name in GAME_PARTS}

    def _report_unknown_kind(self, kind: str, known: list[str]) -> None:
        place = self.content.kind_place(kind)
        if "game" in self.content.definitions and (ours := our_name(kind, known, {})):
            is_beside = self.content.kind_place(ours).file == place.file
            fix = f"Move what it holds under `{ours}`." if is_beside else did_you_mean(kind, ours)
            self.problems.error("unknown-kind", place, f"{quoted(kind)} is not a kind", fix)
        elif "game" in self.content.definitions:
            report_unknown_kind(kind, place, known, self.problems)
        else:
            message = f"{quoted(kind)} is not a kind, and no game is loaded that could have it"
            self.problems.error("unknown-kind", place, message, _NAME_THE_GAME)

    def _enter(self, role: str, name: str, entry: Entry) -> None:
        entries = self.catalogue.entries[role]
        if role == "game" and name not in GAME_PARTS:
            self.problems.error(
                "unknown-key", entry.at, f"{quoted(name)} is no part of `game`", suggest(name, GAME_PARTS)
            )
            self.catalogue.incomplete = True
        elif name in entries:
            message = f"{quoted(name)} is also listed under `{entries[name].kind}`, at {where(entries[name].at)}"
            self.problems.error("duplicate-id", entry.at, message, "The two kinds share their ids: rename one.")
        else:
            entries[name] = entry

    def read_all(self) -> None:
        catalogue, memory = self.catalogue, self.content.memory
        unread = [*self.definitions, *self.failed]
        last = memory.recall(LastLoad) if memory else None
        self._check_shapes(last)
        if last:
            roles = roles_of_kinds(self.content)
            broken = [Ref(roles.get(kind, ""), name) for kind, name in self.content.broken]
            self.readings = last.still_valid(catalogue, [*unread, *broken])
            self.definitions |= {ref: reading.definition for ref, reading in self.readings.items()}
            catalogue.depths = {ref: one.depth for ref, one in self.readings.items() if one.depth is not None}
        refs = [Ref(role, name) for role, entries in catalogue.entries.items() for name in entries]
        for ref in refs:
            if ref not in self.definitions:
                with suppress(Reported):
                    self.read(ref)
        self.definitions = {ref: self.definitions[ref] for ref in refs if ref in self.definitions}
        catalogue.mentions_in = {ref: self.readings[ref].mentions for ref in refs if ref in self.readings}
        catalogue.mentions = list(chain.from_iterable(catalogue.mentions_in.values()))
        catalogue.needs = Needs.of_all(reading.needs for reading in self.readings.values())
        if memory:
            memory.keep(LastLoad(catalogue, self.readings, [*unread, *self.failed]))

    def _check_shapes(self, last: LastLoad | None) -> None:
        """Definitions look at each other's fields, so each is first mended into what its author meant."""
        entries = self.catalogue.entries
        for role in entries:
            for name in last.not_known_sound(role, entries[role]) if last else entries[role]:
                self.shapes[Ref(role, name)] = self._explain_shape(Ref(role, name), entries[role][name])
        for (role, name), unsound in self.shapes.items():
            if unsound:
                entries[role][name] = entries[role][name]._replace(data=unsound.mended)

    def _explain_shape(self, ref: Ref, entry: Entry) -> "Salvage | None":
        if (entry.kind, ref.id) in self.content.broken or ref in self.failed or ref in self.definitions:
            return None
        return explain_shape(self.catalogue, _shape_of(ref), entry.kind, ref.id, entry.data)

    def read(self, ref: Ref) -> Definition:
        catalogue, problems = self.catalogue, self.problems
        catalogue.depend_on("definition", *ref)
        if ref in self.definitions:
            return self.definitions[ref]
        if ref in self.failed:
            raise Reported
        outer, reported = (catalogue.mentions, catalogue.needs, catalogue.asked), problems.reported
        catalogue.mentions, catalogue.needs, catalogue.asked = [], Needs(), set() if self.content.memory else None
        catalogue.reading.append(ref)
        try:
            definition = self.definitions[ref] = self._read(ref, catalogue.entries[ref.role][ref.id])
            asked = catalogue.asked if problems.reported == reported else None
            depth = catalogue.depths.get(ref)
            self.readings[ref] = Reading(definition, catalogue.mentions, catalogue.needs, depth, asked)
        except Reported:
            self.failed.add(ref)
            raise
        finally:
            catalogue.reading.pop()
            catalogue.mentions, catalogue.needs, catalogue.asked = outer
        return definition

    def _read(self, ref: Ref, entry: Entry) -> Definition:
        if (entry.kind, ref.id) in self.content.broken:
            raise Reported
        unsound, found = self.shapes[ref] if ref in self.shapes else self._explain_shape(ref, entry), Problems()
        if unsound is None:
            with suppress(Reported):
                definition = self._load(ref, entry, entry.data, set(), found)
                self.problems.pass_on(found)
                return definition
            # A guess can have the right shape. It is then told of as any other, in place of what it led to.
            unsound = _salvage(self.catalogue, _shape_of(ref), entry.kind, ref.id, entry.data) if found.failed else None
        if unsound and unsound.problems:
            found = Problems()
            found.add(*unsound.problems)
            if unsound.data is not None:
                with suppress(Reported):
                    definition = self._load(ref, entry, unsound.data, unsound.lost, found)
                    if not unsound.lost:
                        # The load fails all the same, but those that use this one can now show their own errors.
                        self.problems.pass_on(found)
                        return definition
        self.problems.pass_on(found)
        raise Reported

    def _load(self, ref: Ref, entry: Entry, data: Map, lost: set[str | Place], problems: Problems) -> Definition:
        catalogue, outer = self.catalogue, self.catalogue.problems
        definition = (GAME_PARTS[ref.id] if ref.role == "game" else ROLES[ref.role])(entry.at)
        catalogue.problems = problems
        scope = Scope(catalogue, ref, data, lost)
        self.amounts[ref] = scope.amounts
        try:
            definition.load(ref.id, entry.kind, data, scope)
        finally:
            catalogue.problems = outer
        return definition
