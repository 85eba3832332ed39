"""What each column of a designer's sheets is taken to be."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from rulewright.api.errors import RulewrightError, quoted, suggest
from rulewright_tools.sheets.cells import folded
from rulewright_tools.sheets.own.figures import Figure, figure_in, is_nothing
from rulewright_tools.sheets.own.listings import SECTION, Listing, key_of
from rulewright_tools.sheets.own.usual import bare, usual, usual_use

SCALES = {"x10": 10, "x100": 100, "x1000": 1000}
USES = ("name", "number", *SCALES, "faction", "tags", "text", "copies", "skip")
ONLY_ONE = {"faction": "tags", "copies": "text"}
"""The uses that one column at most can have, with what another such becomes."""
_MOST_PLACES = 3
_MOST_TAG_WORDS = 3
_TICKS = frozenset(("x", "y", "yes", "true", "✓", "✔", "ja", "oui", "sí"))
_CROSSES = frozenset(("n", "no", "false", "nein", "non"))


@dataclass(frozen=True)
class Column:
    header: str
    use: str
    """One of `USES`. The names of a sheet are under its own `name_header`."""
    part: str = ""
    """What the starter rules do with it."""
    stat: str = ""
    is_span: bool = False
    suffix: str = ""

    @property
    def is_stat(self) -> bool:
        return self.use == "number" or self.use in SCALES


@dataclass
class Sample:
    """All that the sheets hold under one header."""

    header: str
    texts: list[str]
    figures: list[Figure]

    @property
    def is_numbers(self) -> bool:
        """A sentence may start with a number too."""
        brief = sum(len(figure.rest.split()) < 3 or figure.rest.endswith((")", "ft.")) for figure in self.figures)
        return bool(self.texts) and 2 * brief >= len(self.texts)

    @property
    def places(self) -> int:
        return max((max(-int(figure.number.normalize().as_tuple().exponent), 0) for figure in self.figures), default=0)


def samples_of(listings: Iterable[Listing]) -> dict[str, Sample]:
    """By `key_of` their header."""
    samples: dict[str, Sample] = {}
    for listing in listings:
        for header in listing.field_headers:
            sample = samples.setdefault(key_of(header), Sample(header, [], []))
            texts = [text for line in listing.lines if not is_nothing(text := line.cells.get(header, ""))]
            sample.texts += texts
            sample.figures += filter(None, (figure_in(text, listing.grid.decimal_comma) for text in texts))
    return samples


def tags_in(text: str, header: str) -> list[str]:
    """A tick stands for its column's header."""
    if text.casefold() in _TICKS | _CROSSES:
        return [header] * (text.casefold() in _TICKS)
    return [tag for word in re.split(r"[,;|\n]", text) if folded(tag := word.strip())]


def checked_choices(given: Mapping[str, str], listings: Sequence[Listing]) -> dict[str, str]:
    """The user's corrections, by `key_of` their header."""
    headers = {key_of(header): header for listing in listings for header in listing.positions}
    for header, use in given.items():
        if key_of(header) not in headers:
            raise RulewrightError(f"There is no column {quoted(header)}. {suggest(header, headers.values())}")
        if use not in (known := (*USES, *usual()["parts"])):
            raise RulewrightError(f"A column cannot be {quoted(use)}. Write one of: {', '.join(known)}.")
    return {key_of(header): use for header, use in given.items()}


def likely_rows(listings: Sequence[Listing], samples: Mapping[str, Sample]) -> str:
    """`cards` or `pieces`."""
    signs, headers = usual()["cards"], [header for listing in listings for header in listing.positions]
    words = {word for text in (*headers, *(one.grid.title for one in listings)) for word in folded(text).split("_")}
    if any(column.part in signs["unless"] for column in read_columns(samples, "pieces", {}).values()):
        return "pieces"
    has_sign = any(bare(header) in signs["headers"] or usual_use(header) == "copies" for header in headers)
    return "cards" if has_sign or not words.isdisjoint(signs["words"]) else "pieces"


def read_columns(
    samples: Mapping[str, Sample], rows: str, choices: Mapping[str, str], *, with_parts: bool = True
) -> dict[str, Column]:
    """Their stats have no ids yet."""
    parts = usual()["starters"][rows]["parts"]
    columns: dict[str, Column] = {}
    for key, sample in samples.items():
        chosen = choices.get(key, "")
        if chosen in usual()["parts"] and chosen not in parts:
            raise RulewrightError(
                f"The starter rules for {rows} have no {quoted(chosen)}. They have: {', '.join(parts)}."
            )
        if chosen == "copies" and rows != "cards":
            raise RulewrightError("Only a list of cards has copies. Give `--rows cards`, or make the column `text`.")
        use = "number" if chosen in parts else chosen or _likely_use(sample, rows)
        column = Column(sample.header, "text" if use == "name" else use, chosen * (chosen in parts))
        if column.is_stat:
            suffix, count = (Counter(figure.suffix for figure in sample.figures).most_common(1) or [("", 0)])[0]
            is_span = any(figure.dice for figure in sample.figures) and all(one.number >= 0 for one in sample.figures)
            is_span = is_span and (not column.part or usual()["parts"][column.part].get("dice", False))
            column = replace(column, is_span=is_span, suffix=suffix * (2 * count > len(sample.figures)))
        columns[key] = column
    for use, otherwise in ONLY_ONE.items():
        rivals = sorted((key for key in columns if columns[key].use == use), key=lambda key: key not in choices)
        columns |= {key: replace(columns[key], use=otherwise) for key in rivals[1:]}
    section = key_of(SECTION)
    if section in columns and section not in choices and all(one.use != "faction" for one in columns.values()):
        columns[section] = replace(columns[section], use="faction")
    free = [key for key in columns if columns[key].is_stat and choices.get(key) != "number" and samples[key].figures]
    return _with_parts(columns, free, parts) if with_parts else columns


def _likely_use(sample: Sample, rows: str) -> str:
    named = usual_use(sample.header)
    if named == "skip" and not sample.is_numbers:
        return "skip"
    if sample.is_numbers:
        if named == "copies":
            return "copies" if rows == "cards" else "text"
        return "text" if named == "text" or sample.places > _MOST_PLACES or not folded(sample.header) else "number"
    tags = [tag for text in sample.texts for tag in tags_in(text, sample.header)]
    if (
        not tags
        or named == "text"
        or any(len(tag.split()) > _MOST_TAG_WORDS + 2 * (named == "faction") for tag in tags)
    ):
        return "text"
    if named == "faction":
        return "faction"
    # A tag is printed from its id, which keeps only letters and digits.
    is_plain = all(re.fullmatch(r"[^\W\d][\w -]*", tag) for tag in tags)
    is_repeated = 2 * len(set(map(folded, tags))) <= len(tags)
    return "tags" if is_plain and (is_repeated or named == "tags" or sample.header == SECTION) else "text"


def _with_parts(columns: dict[str, Column], free: list[str], parts: list[str]) -> dict[str, Column]:
    """A whole header is matched before the last word of one, as in Max Speed."""
    for by_last_word in (False, True):
        for name in (name for name in parts if all(column.part != name for column in columns.values())):
            part = usual()["parts"][name]
            fitting = (
                key
                for header, needs_plus in (
                    *((header, False) for header in part["headers"]),
                    *((header, True) for header in part.get("with_plus", ())),
                )
                for key in free
                if not (column := columns[key]).part
                and (bare(column.header).endswith(f"_{header}") if by_last_word else bare(column.header) == header)
                and (column.suffix.startswith("+") or not needs_plus)
                and (not column.is_span or part.get("dice") or "stat" not in part)
            )
            if key := next(fitting, None):
                columns[key] = replace(columns[key], part=name, is_span=columns[key].is_span and bool(part.get("dice")))
    return columns
