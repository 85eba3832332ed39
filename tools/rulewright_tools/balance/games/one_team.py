"""Gives a mod's changes to team 1 alone, by making a game that has two copies of whatever the mod changed."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.api.data import Map, Place, Seq, Value
from rulewright.api.packs import Content
from rulewright.api.play import Game, Placement, Position
from rulewright.api.rules import Ref
from rulewright_tools.balance.errors import LabError

_COPIED = ("piece", "ability", "status", "reach", "shape")
_OUT_OF_PLAY = ("army", "template", "chapter", "faction", "kind")
_GIVING = ("give", "starts_with", "while")
_LISTING = (("upkeep", "status"), ("act", "ability"))  # lists in the flow that can take a copy too
_FOR_READERS = ("name", "flavor", "notes", "details", "rulings", "text", "icon", "art", "letter")
SUFFIX = "_modded"


def for_one_team(plain: Game, modded: Game, before: Position, after: Position) -> tuple[Game, Position]:
    """`before` is how the plain game starts, and `after` how the modded one does."""
    _check_shared(plain, modded, before, after)
    changed = _changed(plain, modded)
    names = {ref: ref.id + SUFFIX for ref in changed}
    at_places: dict[Ref, dict[Place, dict[str, str]]] = {}
    for source, target, _, at in modded.rules.mentions:
        if target in names:
            at_places.setdefault(source, {}).setdefault(at, {})[target.id] = names[target]
    data, old = modded.content.to_data(), plain.content.to_data()["definitions"]
    for definition in modded.rules:
        ref, kind = definition.ref, definition.kind
        if ref in names or ref in at_places:
            tree = modded.content.definitions[kind][ref.id]
            renamed = _renamed(tree, at_places.get(ref, {}), ref.role not in _COPIED)
            assert isinstance(renamed, dict)
            if ref in names:
                renamed.pop("letter", None)
                data["definitions"][kind][names[ref]] = renamed | {"name": f"{definition.name} (modded)"}
                data["definitions"][kind][ref.id] = old[kind][ref.id]
            elif ref.role not in _OUT_OF_PLAY:
                data["definitions"][kind][ref.id] = renamed
    for definition in plain.rules:
        if definition.role in _COPIED and definition.ref not in modded.rules.order:
            data["definitions"].setdefault(definition.kind, {})[definition.id] = old[definition.kind][definition.id]
    # The position is already made, and an army might no longer add up to its total
    for definition in modded.rules:
        if definition.role in ("army", "template"):
            del data["definitions"][definition.kind][definition.id]
    data["definitions"]["game"].get("setup", {}).pop("template", None)
    own = (_refitted(piece, names) for piece in after.pieces if piece.team == 1)
    pieces = (*own, *(piece for piece in before.pieces if piece.team != 1))
    return Game(Content.from_data(data)), replace(after, pieces=pieces)


def _check_shared(plain: Game, modded: Game, before: Position, after: Position) -> None:
    """Endings, options and the abilities of teams take effect with nothing to name them."""
    endings = plain.rules.endings | modded.rules.endings
    for name in sorted(plain.rules.endings.keys() ^ modded.rules.endings.keys()):
        raise _shared(endings[name].name)
    of_teams = [{one.id: one for one in game.rules.team_abilities} for game in (plain, modded)]
    for name in sorted(of_teams[0].keys() ^ of_teams[1].keys()):
        raise _shared((of_teams[0] | of_teams[1])[name].name)
    for name, value in before.options.items():
        if after.options.get(name, value) != value:
            raise _shared(plain.rules.options[name].name)


def _shared(name: str) -> LabError:
    return LabError(f"the mod changes {name}, which all teams share, so it cannot apply to one team only")


def _changed(plain: Game, modded: Game) -> set[Ref]:
    """The definitions that play differently, with all that lead to them."""
    old, new = (game.content.to_data()["definitions"] for game in (plain, modded))

    def rules_in(data: Mapping[str, Mapping[str, Mapping[str, object]]], kind: str, name: str) -> object:
        return {key: value for key, value in data.get(kind, {}).get(name, {}).items() if key not in _FOR_READERS}

    shared = [one for one in modded.rules if one.role not in _OUT_OF_PLAY and one.ref in plain.rules.order]
    found = {one.ref for one in shared if rules_in(old, one.kind, one.id) != rules_in(new, one.kind, one.id)}
    waiting = sorted(found)
    while waiting:
        ref = waiting.pop()
        name = modded.rules[ref].name
        if ref.role not in _COPIED or modded.rules[ref] in modded.rules.team_abilities:
            raise _shared(name)
        for source, target, word, _ in modded.rules.mentions:
            if target != ref or source.role in _OUT_OF_PLAY or source not in plain.rules.order:
                continue
            if (word, ref.role) in _LISTING:
                continue
            if source.role not in _COPIED or (ref.role == "status" and word not in _GIVING):
                user = f"{modded.rules[source].kind}.{source.id}"
                raise LabError(f"the mod affects {name}, which {user} names for all teams, so it cannot apply to one")
            if source not in found:
                found.add(source)
                waiting.append(source)
    return found


def _renamed(value: Value, names: Mapping[Place, Mapping[str, str]], beside: bool) -> object:
    """With `beside`, a list keeps the old name as well."""

    def at(item: Value, place: Place) -> object:
        return names.get(place, {}).get(item, item) if isinstance(item, str) else _renamed(item, names, beside)

    if isinstance(value, Map):
        return {at(key, value.key_place(key)): at(item, value.place(key)) for key, item in value.items()}
    if isinstance(value, Seq):
        pairs = [(item, at(item, value.place(index))) for index, item in enumerate(value)]
        return [
            one
            for old, new in pairs
            for one in ([old, new] if beside and isinstance(old, str) and old != new else [new])
        ]
    return value


def _refitted(piece: Placement, names: Mapping[Ref, str]) -> Placement:
    def named(role: str, name: str) -> str:
        return names.get(Ref(role, name), name)

    return replace(
        piece,
        piece_class=named("piece", piece.piece_class),
        cards=tuple(named("piece", card) for card in piece.cards),
        lists={key: tuple(named("ability", name) for name in held) for key, held in piece.lists.items()},
        statuses=tuple(replace(held, status=named("status", held.status)) for held in piece.statuses),
    )
