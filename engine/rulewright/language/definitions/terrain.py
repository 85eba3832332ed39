"""Terrain: what a cell is made of, and the rules for whoever stands there."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.board.maps import NO_CELL, PLAIN
from rulewright.english.clauses import Clause, Remark, Statement, for_each_or_when
from rulewright.english.nouns import Description, Referent, Trait
from rulewright.english.wording import figure, series
from rulewright.language.core.definition import Component
from rulewright.language.core.lookup import Definitions
from rulewright.language.core.lowering import TerrainCosts
from rulewright.language.core.names import Ref
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, TEXT, Reader, by_type, keyed, read_each, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.statuses import STANDING, Standing
from rulewright.language.vocabulary.groups import COLOUR
from rulewright.language.vocabulary.movement import DEAREST_STEP
from rulewright.language.vocabulary.reaches import Reach
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.piece_tests import tagged_pieces
from rulewright.machine.core import layout
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

_PRICE = whole(0, DEAREST_STEP)


def _way_of_moving(raw: RawValue, scope: Scope) -> Ref:
    reach = scope.definition(raw, "reach", Reach)
    if reach.path is None:
        scope.fail("wrong-type", raw.at, f"{quoted(reach.id)} is not a way of moving", "Give that reach a `path`.")
    if reach.path.counts_as or reach.path.ignores_terrain:
        why = f"counts as {quoted(reach.path.counts_as.id)}" if reach.path.counts_as else "ignores terrain"
        scope.fail("wrong-type", raw.at, f"{quoted(reach.id)} {why}, so this would never apply", "Delete it.")
    return reach.ref


def _read_cost(raw: RawValue, scope: Scope) -> int | Mapping[str, int]:
    if not isinstance(raw.value, Map):
        return _PRICE.read(raw, scope)
    return dict(
        read_each(raw.entries(), lambda one: (_way_of_moving(one.raw_key(), scope).id, _PRICE.read(one, scope)))
    )


def _read_special(raw: RawValue, scope: Scope) -> Mapping[Ref, Standing]:
    def read_one(entry: RawValue) -> tuple[Ref, Standing]:
        key, catalogue = entry.raw_key(), scope.catalogue
        if key.text in catalogue.ids("reach"):
            who = _way_of_moving(key, scope)
        elif key.text in catalogue.ids("piece") or key.text in catalogue.tags("piece"):
            who = Ref("piece" if key.text in catalogue.ids("piece") else "tag", key.text)
        else:
            known = [*catalogue.ids("reach"), *catalogue.ids("piece"), *catalogue.tags("piece")]
            scope.unknown(key, "way of moving, class or tag", known)
        rules = STANDING.read(entry, scope)
        for name in rules.modify if who.role == "reach" else ():
            if scope.catalogue.peek(Ref("stat", name), "is") == "reach":
                message = "a rule for one way of moving cannot change a reach"
                scope.fail("circular", rules.modify[name].at, message, "Name a class or a tag under `for`.")
        return who, rules

    return dict(read_each(raw.entries(), read_one))


class Terrain(Standing, Component):
    """What a cell is made of. Its rules hold for the piece that stands on it, which is `self`."""

    role = "terrain"

    letter: str = part(TEXT, "The one character that stands for it in a `map`.")
    colour: str = part(COLOUR, "Its colour on the board.", "")
    cost: int | Mapping[str, int] = part(
        Reader(by_type("object", keyed(_PRICE, "reach").schema, _PRICE.schema), _read_cost),
        "What a path pays to enter it: one number, or one for each way of moving that can enter it at all.",
        1,
    )
    impassable: bool = part(FLAG, "Nothing can enter it, except by a path that ignores terrain.", False)
    stops: bool = part(FLAG, "A path that enters it ends there.", False)
    blocks_sight: bool = part(FLAG, "Nothing is seen across it. It can be seen into, and out of.", False)
    cover: int = part(whole(), "The cover that it gives to a piece on it or behind it, as `cover_of` reads it.", 0)
    for_: Mapping[Ref, Standing] = part(
        Reader(keyed(STANDING).schema, _read_special), "Further rules, each for a way of moving, a class or a tag.", {}
    )

    def complete(self, data: Map, scope: Scope) -> None:
        at = data.place("letter")
        if len(self.letter) != 1 or self.letter.isspace() or self.letter in (PLAIN, NO_CELL):
            message = f"a terrain's letter is one character, other than `{PLAIN}` and `{NO_CELL}`"
            scope.fail("bad-map", at, message, "Write one such as `f`.")
        if (first := scope.catalogue.terrain_letters.get(self.letter, self.id)) != self.id:
            message = f"{quoted(self.letter)} is already the letter of {quoted(first)}"
            scope.fail("bad-map", at, message, "Pick another. Capitals count as different letters.")
        if self.impassable and "cost" in data:
            fix = "To let some pieces in, delete `impassable` and give a `cost` for just their ways of moving."
            scope.fail("misplaced", data.key_place("cost"), "impassable terrain has no cost", fix)
        if self.forbid and (self.forbid.entering or self.forbid.leaving):
            fix = "Use `impassable`, or `moving: true`."
            scope.fail("misplaced", self.forbid.at, "only an area can forbid entering or leaving", fix)
        for trigger in (one for _, rules in self.blocks for one in rules.triggers):
            if trigger.when.kind in ("gained", "ended"):
                fix = "Wait for `enters`, or for `moves` if the piece must end its move here."
                scope.fail("misplaced", trigger.at, f"terrain is never {trigger.when.kind}", fix)

    @property
    def blocks(self) -> list[tuple[Ref | None, Standing]]:
        """Its own rules, and those under `for` with whom they are for."""
        return [(None, self), *self.for_.items()]

    @property
    def standing(self) -> list[tuple[str, Standing]]:
        """Its blocks, each under a name that no status can have."""
        return [(f"terrain.{self.id}{f'.{who.id}' if who else ''}", rules) for who, rules in self.blocks]

    @property
    def costs(self) -> TerrainCosts:
        is_eventful = any(one.when.kind == "enters" for _, rules in self.blocks for one in rules.triggers)
        if isinstance(self.cost, int):
            return TerrainCosts({}, layout.NOTHING if self.impassable else self.cost, self.stops, is_eventful)
        return TerrainCosts(self.cost, layout.NOTHING, self.stops, is_eventful)

    def barred_ways(self, rules: Definitions) -> list[Ref]:
        ways = (one for one in rules.of(Reach).values() if one.is_own_way_of_moving)
        return [] if isinstance(self.cost, int) else [one.ref for one in ways if one.id not in self.cost]

    def bars_any(self, rules: Definitions) -> bool:
        return self.impassable or self.cost == {} or bool(self.barred_ways(rules))

    def describe(self, voice: Voice) -> list[Statement]:
        remarks = [
            self.describe_cost(voice),
            "a path that enters it ends there" * self.stops,
            "it blocks a line of sight that would cross it" * self.blocks_sight,
            f"it gives cover {figure(self.cover)}" * bool(self.cover),
        ]
        statements: list[Statement] = [Remark(text) for text in remarks if text]
        piece = voice.piece.singular
        for who, rules in self.blocks:
            voice.performer = voice.call(rules.self_, Referent(f"the {piece}", "self"))
            voice.you = Referent(f"{voice.performer.possessive} {voice.team.singular}")
            said = rules.describe_rules(voice, self.ref)
            if who and any(one is None and all_.modify.keys() & rules.modify.keys() for one, all_ in self.blocks):
                said[:1] = map(_further, said[:1])
            statements += for_each_or_when(_standing_here(who, voice), voice.performer, said, "here$|this terrain")
        return [*statements, *self.describe_values(voice)]

    def describe_cost(self, voice: Voice) -> str:
        if self.impassable or self.cost == {}:
            flying = any(one.path and one.path.ignores_terrain for one in voice.rules.of(Reach).values())
            return f"no {voice.piece.singular} can enter it{', unless it ignores terrain' * flying}"
        limits = {one.path.up_to for one in voice.rules.of(Reach).values() if one.path}
        if not limits and all(one.cost == 1 for one in voice.rules.of(Terrain).values()):
            return ""  # No rule counts what a move costs.
        pool = next((one for one in limits if isinstance(one, Stat) and len(limits) == 1), None)

        def price(cost: int) -> str:
            return voice.unit(pool.id).counted(figure(cost)) if pool else figure(cost)

        if isinstance(self.cost, int):
            return f"entering it costs {price(self.cost)}"
        each = [f"{price(cost)} by {voice.link(Ref('reach', way))}" for way, cost in self.cost.items()]
        barred = self.barred_ways(voice.rules)
        return (
            f"entering it costs {series(each, 'or')}"
            + f"; it cannot be entered by {voice.links(barred, 'or')}" * bool(barred)
        )


def _further(statement: Statement) -> Statement:
    """A bonus that comes on top of the one that every piece has."""
    if isinstance(statement, Clause) and statement.group == "bonus":
        return replace(statement, rest=f"a further {statement.rest}")
    return statement


def _standing_here(who: Ref | None, voice: Voice) -> Description:
    here = Trait.placed("here")
    if who is None:
        return Description(voice.piece, (here,))
    if who.role == "reach":
        return Description(voice.piece, (here, Trait.placed(f"that moves by {voice.link(who)}")))
    return Description(voice.noun(who) if who.role == "piece" else tagged_pieces((who.id,), voice), (here,))
