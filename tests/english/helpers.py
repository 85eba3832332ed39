"""A small game in which to try any word."""

import re
from functools import cache
from pathlib import Path
from textwrap import dedent

import rulewright
from rulewright.english.text import passages, plain, words
from rulewright.packs.content import load_content
from rulewright.packs.problems import Problems

PROVING_GROUND = Path(__file__).parent / "proving_ground"
LOOKS = {"name", "plural", "flavor", "notes", "rulings", "icon", "colour", "letter", "hotkey", "marker", "bot_value"}
LOOKS |= {"details", "suffix", "art"}
"""Keys that change how a game is shown, or how its bots judge, and no rule."""

BLEMISHES = {
    "an id": r"\b[a-z]+_[a-z]+\b|\b[a-z]{2,}\.[a-z]{2,}\b",
    "a piece of Python": r"\bNone\b(?! of)|\b(True|False)\b|[<>{}\[\]]",
    "a leftover mark": "[\ufdd0-\ufdef]",
    "bad spacing or punctuation": r"  | [,.:;)]|[,:;(][,.:;)]|\.\.|^ | $|[^.:]$",
    "a small first letter": r"^[a-z](?!\d)|\. [a-z](?!\d)",
    "a doubled word": r"\b([a-z]+) \1\b",
    "a double negative": r"\b(not|no|cannot|unless) (not|no)\b",
    "a zero term": r"\b(plus|minus|add|by|gains|regains|loses) 0\b|\b0 times\b|[+\u2212]0\b",
    "the wrong article": r"\b[Aa] [aeioAEIO][a-z]|\b[Aa]n [bcdfgjklmnpqrstvwyz]",
    "a plural after 1": r"(?<![\d,/\u2013])(?<!to )\b1 (steps|stacks|times|turns|rounds|squares)\b",
}


def blemishes(text):
    lines = [words(runs) for runs in passages(text) if runs]
    return [f"{fault}: {line}" for line in lines for fault, pattern in BLEMISHES.items() if re.search(pattern, line)]


@cache
def proving_ground():
    return rulewright.load(PROVING_GROUND)


def with_rules(text):
    """The proving ground, with one more file."""
    problems = Problems()
    content = load_content(PROVING_GROUND, [], problems, overlay={PROVING_GROUND / "trial.yaml": dedent(text)})
    return rulewright.Game(content, problems)


def trial(do="[]", extra=""):
    """A game that has an ability with these steps, and with a `target` and a `place` to use in them."""
    return with_rules(f"""
        abilities:
          trial:
            type: action
            choose:
              target: {{pieces: enemy}}
              place: {{cells: empty}}
              {extra}
            steps: {{effect: [{{gain: {{life: 1}}}}]}}
            do: {do}
        """)


def text_of(game, kind, name):
    return plain(game.rulebook.text(game.rules.by_kind[kind][name]))


def effect(steps):
    """The text of some steps, less what the trial ability says around them."""
    text = text_of(trial(steps), "abilities", "trial")
    return text.removeprefix("Target an enemy. Choose an empty tile. ").partition(
        " This ends the current step of your go"
    )[0]
