"""Fixes for a name that does not exist here, when it is a usual guess at something that does."""

import re

from rulewright.language.guesses.table import BLANK, Definitions, our_name, pools_of, table
from rulewright.packs.tree import Map, Seq

_MEASURES = {"max": "max.", "maximum": "max.", "missing": "missing.", "lost": "missing.", "current": ""}
_HOOK = re.compile(r"(?:on|when|after|upon)_(\w+)")


def blanks_of(game: Definitions) -> dict[str, str]:
    """Those that the game alone fills in."""
    outcomes = ", ".join(f"`{event}`" for event in outcomes_of(game))
    return pools_of(game) | ({"$outcomes": outcomes} if outcomes else {})


def advice_on(what: str, word: str, game: Definitions) -> str:
    """From `advice` in guesses.yaml. `what` is the sort of name that was wanted."""
    blanks = blanks_of(game)
    for words, advice in table()["advice"].get(what, {}).items():
        if word.lower() in words.split() and all(blank[0] in blanks for blank in BLANK.finditer(advice)):
            return BLANK.sub(lambda blank: blanks[blank[0]], advice)
    return ""


def measured_stat(text: str, game: Definitions) -> tuple[str, str] | None:
    """For `max_life`, `life.max` or `missing_health`: how a path spells the measure, and the stat."""
    words = re.split(r"[._ ]", text.lower())
    for measure, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
        name = "_".join(rest)
        stat = name if name in game["stat"] else our_name(name, game["stat"], game)
        if measure in _MEASURES and stat and game["stat"][stat].data.get("is") == "pool":
            return _MEASURES[measure], stat
    return None


def outcomes_of(game: Definitions) -> list[str]:
    """The events that the ends of procedures are."""
    listed = {name: one.data.get("outcomes") for name, one in game.get("procedure", {}).items()}
    return [f"{name}.{outcome}" for name, each in listed.items() if isinstance(each, Seq) for outcome in each]


def procedure_behind(name: str, game: Definitions) -> tuple[str, str] | None:
    """The procedure of that name, or the one that is all that the ability does, and its one input that is a piece."""
    steps = game["ability"][name].data.get("do") if name in game["ability"] else None
    if isinstance(steps, Seq) and len(steps) == 1 and isinstance(step := steps[0], Map) and "outcomes" not in step:
        name = str(step.get("run"))
    inputs = game["procedure"][name].data.get("inputs") if name in game["procedure"] else None
    if not isinstance(inputs, Map):
        return None
    needed = {key: one for key, one in inputs.items() if isinstance(one, Map) and "default" not in one}
    return (name, next(iter(needed))) if [one.get("type") for one in needed.values()] == ["piece"] else None


def our_event(word: str, game: Definitions) -> str | None:
    """For `dies`, `on_damage` or `when_attacking`."""
    bare = found[1] if (found := _HOOK.fullmatch(word)) else word
    vital = pools_of(game).get("$vital")
    known = ["gained", "ended", "defeated", "defeats", "moves", "enters", f"loses.{vital}", f"gains.{vital}"]
    if event := bare if bare in known else our_name(word, known, game) or our_name(bare, known, game):
        return event
    return (used := ability_meant(bare, game)) and f"uses.{used}"


def ability_meant(word: str, game: Definitions) -> str | None:
    """An ability or a type, also in the plural; a type also with `ing`."""
    known, doing = [*game["ability_type"], *game["ability"]], word.removesuffix("ing")
    stems = (word, word.removesuffix("s"), *[doing] * (doing in game["ability_type"]))
    return next((stem for stem in stems if stem in known), None) or our_name(word, known, game)
