"""Grammar and marked-up text, with no knowledge of games."""

from rulewright.english import text
from rulewright.english.clauses import NewParagraph, Remark, Statement
from rulewright.english.layout import lay_out
from rulewright.english.marks import Attention
from rulewright.english.nouns import Noun
from rulewright.english.text import Item, Listing, Paragraph, Run, Text, plain, sentences, words
from rulewright.english.wording import (
    capitalised,
    conjugated,
    indefinite,
    looks_plural,
    plural_of,
    series,
    spoken,
    titled,
)

__all__ = [
    "Attention",
    "Item",
    "Listing",
    "NewParagraph",
    "Noun",
    "Paragraph",
    "Remark",
    "Run",
    "Statement",
    "Text",
    "capitalised",
    "conjugated",
    "indefinite",
    "lay_out",
    "looks_plural",
    "plain",
    "plural_of",
    "sentences",
    "series",
    "spoken",
    "text",
    "titled",
    "words",
]
