"""Articles, plurals, verb forms, lists and number words."""

import re
from collections.abc import Iterable
from fractions import Fraction

from rulewright.english.marks import literal, visible

_STARTS_WITH_A_VOWEL_SOUND = re.compile(
    r"[AEFHILMNORSX](?![a-z])[A-Z]?\b|8|1[18]\b|(?i:hour|hono|hones|heir)"
    r"|(?!UP?\b)(?i:(?!uni(?![mn])|u[bcfkrst][aeiou]|eu|ewe|one\b|once)[aeiou])"
)
_IRREGULAR_VERBS = {
    "do": ("does", "do"),
    "will": ("will",) * 2,
    "be": ("is", "are"),
    "have": ("has", "have"),
    "may": ("may",) * 2,
    "must": ("must",) * 2,
    "can": ("can",) * 2,
    "cannot": ("cannot",) * 2,
}
_IRREGULAR_ENDINGS = {
    "man": "men",
    "child": "children",
    "mouse": "mice",
    "wolf": "wolves",
    "elf": "elves",
    "dwarf": "dwarves",
    "thief": "thieves",
    "knife": "knives",
    "sheep": "sheep",
    "fish": "fish",
}
_IRREGULAR_NOUN = re.compile(
    f"(?<!hu)(?<!sha)(?<!talis)(?<!ro)(?<!ger)(?:{'|'.join(_IRREGULAR_ENDINGS)})$", re.IGNORECASE
)
_ADJECTIVES = frozenset(
    ("empty", "full", "safe", "ready", "clear", "dead", "even", "odd", "high", "low", "good", "bad")
)
_DETERMINERS = ("the ", "a ", "an ", "their ", "your ", "our ", "my ")
_GROUP = re.compile(
    "(team|side|army|faction|crew|party|clan|tribe|house|guild|fleet|force|band|squad|gang|nation|kingdom|empire|realm"
    "|colony|company|family|legion|host|horde|pack|hive|swarm|school|city|state|club)$"
)
_MANNER = re.compile(
    "free|main|quick|fast|slow|swift|basic|minor|major|bonus|standard|simple|complex|full|special|heavy|light"
)
_PARTICIPLES = {"won", "lost", "drawn", "broken", "beaten", "caught", "held", "slain"}
_STATES = {*_PARTICIPLES, "stuck", "frozen", "hidden", "spent", "shaken", "sunk", "done"}
_RUNS_ON = re.compile(r", | (?:and|or|that|plus|minus|each|until|since|than) ")
_SILENT_E = ("ouses", "auses", "fuses", "ruses", "muses", "aches")
_SMALL_WORDS = frozenset(("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_MULTIPLES = {
    Fraction(1, 2): "half",
    Fraction(1, 3): "a third of",
    Fraction(1, 4): "a quarter of",
    Fraction(1, 5): "a fifth of",
    Fraction(1, 6): "a sixth of",
    Fraction(1, 8): "an eighth of",
    Fraction(1, 10): "a tenth of",
    Fraction(2): "twice",
}


def indefinite(phrase: str) -> str:
    return f"{'an' if _STARTS_WITH_A_VOWEL_SOUND.match(visible(phrase)) else 'a'} {phrase}"


def rolled(dice: object) -> str:
    """What follows `roll`: `a d6`, but `2d6`."""
    return indefinite(str(dice)) if re.match(r"d\d", str(dice)) else str(dice)


def definite(phrase: str) -> str:
    return phrase if visible(phrase).lower().startswith(_DETERMINERS) else f"the {phrase}"


def relative(noun: str) -> str:
    """For what a game calls a team, which is a person unless it is plainly a group."""
    return "that" if _GROUP.search(noun.lower()) else "who"


def with_s(word: str) -> str:
    """A regular plural, or a verb in the third person."""
    if word.endswith(("s", "x", "z", "ch", "sh", "go", "hero")):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search("[^aeiou]y$", word) else f"{word}s"


def plural_of(noun: str) -> str:
    """A guess, for a name that gives none."""
    if re.search(r"\b[Dd]ie$", noun):
        return f"{noun[:-1]}ce"
    if found := _IRREGULAR_NOUN.search(noun):
        ending = _IRREGULAR_ENDINGS[found[0].lower()]
        return noun[: found.start()] + found[0][0] + ending[1:]
    return with_s(noun)


def looks_plural(name: str) -> bool:
    """A guess that passes `Crystals`, and not `Focus`, `Chaos`, `Tactics` or `Res`."""
    return re.search(r"[A-Za-z][a-z]{2,}(?<![aiosu])(?<!ic)s$", name) is not None


def without_s(plural: str) -> str:
    """A guess at the singular of a regular plural."""
    if re.search("(?:ss|us|x|ch|sh|hero)es$", plural, re.IGNORECASE) and not plural.lower().endswith(_SILENT_E):
        return plural[:-2]
    return f"{plural[:-3]}y" if re.search("(?<!zomb)ies$", plural, re.IGNORECASE) else plural.removesuffix("s")


def conjugated(verb: str, plural: bool) -> str:
    verb, space, rest = verb.partition(" ")
    return _IRREGULAR_VERBS.get(verb, (with_s(verb), verb))[plural] + space + rest


def is_participle(word: str) -> bool:
    return word.endswith("ed") or word in _PARTICIPLES


def is_state(name: str) -> bool:
    """Whether one can be said to be it: `Stunned` and `Frozen`, but not `Speed` or `Red`."""
    return re.fullmatch(r"\w{2,}[^e\W]ed", name) is not None or name.lower() in _STATES


def is_manner(name: str) -> bool:
    """Whether it could only say what sort of action something is, as `Free` does."""
    return _MANNER.fullmatch(name.lower()) is not None


def is_adjective(word: str) -> bool:
    return is_participle(word) or word in _ADJECTIVES or word.endswith(("ful", "less", "ous", "ible", "able"))


def series(phrases: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`. A comma comes before the last if an earlier phrase could be taken to run on into it."""
    *most, last = [*phrases] or [""]
    if not most:
        return last
    runs_on = any(_RUNS_ON.search(visible(phrase)) for phrase in most)
    return f"{', '.join(most)}{',' * runs_on} {conjunction} {last}"


def capitalised(word: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they were typed."""
    return word[:1].upper() + word[1:]


def titled(name: str) -> str:
    """An id, as a name: `Eye of the Storm`."""
    words = name.split("_")
    if len(words) > 1:
        words = [word.upper() if re.fullmatch("[b-df-hj-np-tv-xz]p", word) else word for word in words]  # `Most VP`
    inner = range(1, len(words) - 1)
    return " ".join(
        word if place in inner and word in _SMALL_WORDS else capitalised(word) for place, word in enumerate(words)
    )


def spoken(name: str) -> str:
    """An id, as words."""
    return literal(name).replace("_", " ")


def figure(number: int) -> str:
    return f"{number:,}".replace("-", "\N{MINUS SIGN}")


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return figure(number) + ("th" if number % 100 in (11, 12, 13) else ending)


def multiple(factor: Fraction, phrase: str) -> str:
    """`half its life`, `3/4 of its life`, `3 times its life`."""
    if factor not in _MULTIPLES and factor.numerator == 1 < factor.denominator:
        return f"{phrase} divided by {figure(factor.denominator)}"
    lead = _MULTIPLES.get(factor) or f"{factor} {'times' if factor.denominator == 1 else 'of'}"
    return f"{lead} {phrase}"


def scaled(factor: Fraction, total: str) -> str:
    """As `multiple`, for a sum, which would otherwise need brackets."""
    if factor in (2, Fraction(1, 2)):
        return f"{total}, {'doubled' if factor == 2 else 'halved'}"
    if factor.numerator == 1:
        return f"{total}, all divided by {figure(factor.denominator)}"
    return f"{total}, all multiplied by {factor}"


def is_countable(noun: str) -> bool:
    """A guess from its ending: one cannot have `a music` or `a cookery`."""
    return not noun.endswith(("ic", "ry", "cy", "ing", "craft", "ork", "ovement", "s"))
