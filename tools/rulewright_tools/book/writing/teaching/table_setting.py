"""What goes on the table for a first game: the components, and where they start."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rulewright.api.english import capitalised, indefinite, plural_of, series, titled
from rulewright.api.language import Rolling, StatOf
from rulewright.api.play import Match, PieceView, Placement
from rulewright.api.rules import Ability, Definition, Ref, Span, Stat
from rulewright_tools.book.document import Block, Bullets, Paragraph, Run, Runs, Table, joined
from rulewright_tools.book.drawing.board import TEAM_SHAPES
from rulewright_tools.book.writing.entries import EntryWriter
from rulewright_tools.book.writing.game_index import anchor_of, plural_name

MOST_ROWS = 12
MOST_CELLS_NAMED = 4
FEWEST_SHARING = 3
OTHERS_ARE_ZERO = "Their other stats are 0."
MOST_ABILITIES_NAMED = 4
USUAL_DICE = (4, 6, 8, 10, 12, 20, 100)


class PlainDice(NamedTuple):
    most: dict[int, int]
    """By their faces, the most that are rolled at once."""
    odd_range: Span | None
    """One of the ranges that no die gives."""
    stand_in: int | None
    """The faces of a die whose numbers cover all of those."""


class TableSetting:
    def __init__(self, writer: EntryWriter, match: Match) -> None:
        self.writer, self.game_index, self.rules, self.match = writer, writer.game_index, writer.rules, match
        self.pieces = [self._as_printed(piece) for piece in match.pieces.values() if piece.at]
        self.in_play = self.rules.reachable(self._roots())

    def _as_printed(self, piece: PieceView) -> PieceView:
        """Without what statuses and terrain do to it where it starts, since players add that themselves."""
        maxima = dict(piece.maxima)
        for stat in (self.rules.stats[name] for name in piece.maxima):
            if stat.allowance and not stat.also_counts:
                own = self.rules.pieces[piece.piece_class].stats.get(stat.id, stat.default)
                parts = (own, *(self.rules.pieces[card].stats.get(stat.id) for card in piece.cards))
                maxima[stat.id] = sum(one for one in parts if isinstance(one, int))
        return replace(piece, stats=piece.base, maxima=maxima)

    def _roots(self) -> Iterator[Ref]:
        yield from (self.rules.flow.ref, self.rules.every_piece.ref)
        yield from (ability.ref for ability in self.rules.team_abilities)
        for piece in self.pieces:
            yield from (Ref("piece", name) for name in (piece.piece_class, *piece.cards))
            yield from (Ref("ability", name) for name in piece.abilities)

    def components(self) -> list[Block]:
        lines = [*self._board(), *self._piece_counts(), *self._cards(), *self._dice(), *self._records()]
        if self.rules.cards or self.rules.terrains or len(self._playing("ability")) > MOST_ROWS:
            lines.append([Run("The printed cards and reference sheet. Each card has its own cost, stats and rules.")])
        return [Bullets([[Paragraph(line)] for line in lines])] if lines else []

    def roster(self, read: set[str]) -> list[Block]:
        """A row for each sort of piece, with its vital stat and those whose anchors are in `read`."""
        stats = [stat for stat in self.writer.stats.shown if self._is_worth_showing(stat, read)]
        stats = [stat for stat in stats if stat.is_ != "number" or not self._is_same_for_all(stat)]
        alike: dict[object, list[PieceView]] = {}
        for piece in self.pieces:
            shown = tuple((piece.stats if not one.allowance else piece.maxima).get(one.id) for one in stats)
            alike.setdefault((piece.piece_class, shown, piece.abilities), []).append(piece)
        own = {first.name: self._own_abilities(first) for first, *_ in alike.values()}
        if len(alike) < (1 if stats else 2) or len(alike) > MOST_ROWS:
            shared = self._shared(stats, read, f"Each {self.rules.words.piece[0]}")
            return [Paragraph([Run(note)]) for note in shared]
        sorts = {first.name: self._table_headings(first, read) for first, *_ in alike.values()}
        header = [
            [Run(capitalised(self.rules.words.piece[0]))],
            [Run("Starts on")],
            *([Run(stat.heading)] for stat in stats),
            *[[Run("Counts as")]] * any(sorts.values()),
            *[[Run("Can also use")]] * any(own.values()),
        ]
        rows = []
        for first, *others in alike.values():
            piece_class, cells = self.rules.pieces[first.piece_class], [self._place(one) for one in (first, *others)]
            name = self.game_index.link(piece_class)
            name.icon = self.game_index.icon(piece_class)
            where = ", ".join(cells) if len(cells) <= MOST_CELLS_NAMED else "As shown"
            values = [self._value(first, stat) for stat in stats]
            values += [[Run(sorts[first.name] or "–")]] * any(sorts.values())
            rows.append([[name], [Run(where)], *values, *[own[first.name] or [Run("–")]] * any(own.values())])
        unshown = [stat for stat in self.writer.stats.shown if stat not in stats and stat.is_ in ("number", "percent")]
        are_zero = unshown and not any(piece.stats.get(stat.id) for stat in unshown for piece in self.pieces)
        are_zero = (
            are_zero and not self._later() and not any(card.role == "piece" for card in self.rules.cards.values())
        )
        notes = [
            *self._common_abilities(),
            *self._shared(stats, read),
            *[OTHERS_ARE_ZERO] * bool(are_zero),
            *self._changed_by_traits(stats),
            *self._after_opening(stats),
        ]
        return [Table(header, rows, centred=True), *[Paragraph([Run(" ".join(notes))], "small")] * bool(notes)]

    def _place(self, piece: PieceView | Placement) -> str:
        space = self.rules.board.spaces.get(str(piece.at))
        return (space.name or titled(str(piece.at))) if space else str(piece.at)

    def _is_same_for_all(self, stat: Stat) -> bool:
        """Among so many classes that a column would be a waste."""
        has_many = len({piece.piece_class for piece in self.pieces}) >= FEWEST_SHARING
        return has_many and len({piece.stats.get(stat.id) for piece in self.pieces}) == 1

    def _table_headings(self, piece: PieceView, read: set[str]) -> str:
        """Its tags that the tables in `read` go by."""
        tables = (one for one in self.rules.tables.values() if anchor_of(one) in read)
        headings = {heading for table in tables for heading in (*table.rows, *table.columns)}
        return ", ".join(titled(tag) for tag in self.rules.pieces[piece.piece_class].tags if tag in headings)

    def _common_abilities(self) -> Iterator[str]:
        names = [self.rules[ref].name for ref in self.rules.every_piece.abilities]
        if 0 < len(names) <= MOST_ROWS:
            yield f"Every {self.rules.words.piece[0]} can use {series(names)}."

    def _shared(self, shown: Sequence[Stat], read: set[str], who: str = "Each") -> Iterator[str]:
        """Those that are the same for all, and so have no column."""
        each, levels = [], []
        for stat in self.rules.stats.values():
            values = {(piece.maxima if stat.allowance else piece.stats).get(stat.id) for piece in self.pieces}
            matters = stat.allowance or (not stat.is_name and self._is_worth_showing(stat, read))
            if matters and stat not in shown and len(values) == 1 and (most := values.pop()):
                if stat.is_ == "pool":
                    each.append(f"{most} {stat.unit(most)}")
                else:
                    levels.append(f"{stat.heading} {self._value(self.pieces[0], stat)[0].text}")
        if each or levels:
            yield f"{who} has {series([*each, *levels])}."

    def _changed_by_traits(self, shown: Sequence[Stat]) -> Iterator[str]:
        for status in self.rules.statuses.values():
            changed = [stat.heading for stat in shown if stat.id in status.modify]
            if changed and (classes := self.starting_with(status)):
                yield f"{status.name}, on the {series(classes)}, can change {series(changed)}."

    def _after_opening(self, shown: Sequence[Stat]) -> Iterator[str]:
        if any(stat.id in self._changed_by_opening for stat in shown):
            yield "The steps under “To begin” then change some of these numbers."

    @cached_property
    def _changed_by_opening(self) -> set[str]:
        game, position = self.game_index.game, self.match.position
        before, after = (game.start_from(replace(position, opening=opens), 0).pieces for opens in (False, True))
        pairs = [(before[name].stats, after[name].stats) for name in before.keys() & after.keys()]
        return {stat for old, new in pairs for stat in old.keys() | new.keys() if old.get(stat) != new.get(stat)}

    def wall_key(self) -> list[Run]:
        stops = "paths and lines of sight" if "sight" in self.writer.rulebook.usage.conventions else "paths"
        return [Run(f" Thick lines are walls, which stop {stops}.")] if self.match.board.drawing.wall_lines() else []

    def starting_values(self) -> list[Run]:
        """The teams' own stats, where they start above 0 or pay for something, and any head start."""
        team = self.rules.words.team[0]
        of_teams = [one for one in self.rules.stats.values() if one.of == "team"]
        paid = {name for one in self._playing("ability") if isinstance(one, Ability) for name in one.cost}
        stats = [one for one in of_teams if one.default] or [one for one in of_teams if one.id in paid]
        usual = self._held({one.id: one.default for one in stats[:MOST_ROWS]})
        own = self.match.position.team_stats
        others = series(f"{team} {one} starts with {self._held(own[one])}" for one in sorted(own) if one and own[one])
        said = ", except that ".join(filter(None, [usual and f"each {team} starts with {usual}", others]))
        return [Run(f"{capitalised(one)}. ") for one in (said, *self._head_starts()) if one]

    def _held(self, values: Mapping[str, object]) -> str:
        pairs = ((self.rules.stats[name], value) for name, value in values.items())
        return series(
            f"{value:,} {stat.unit(value)}" if value and isinstance(value, int) else f"no {stat.heading}"
            for stat, value in pairs
        )

    def _head_starts(self) -> Iterator[str]:
        """What the position gives single pieces, of the stats that have no column and are counted in none."""
        shown = {name for stat in self.writer.stats.shown for name in (stat.id, *stat.also_counts)}
        alike: dict[str, list[str]] = {}
        for placed in self.match.position.pieces:
            if placed.at and (own := {name: value for name, value in placed.stats.items() if name not in shown}):
                who = f"the {self.rules.pieces[placed.piece_class].name} on {self._place(placed)}"
                alike.setdefault(self._held(own), []).append(who)
        for held, pieces in alike.items():
            yield f"{series(pieces)} {'each start' if pieces[1:] else 'starts'} with {held}"

    def token_shapes(self) -> list[Run]:
        """How the diagrams tell the teams apart, unless the board has a side for each."""
        team, teams = self.rules.words.team[0], sorted({piece.team for piece in self.pieces})
        if self.match.board.has_sides or not 1 < len(teams) <= len(TEAM_SHAPES):
            return []
        shapes = (f"{team} {number}'s {TEAM_SHAPES[(number - 1) % len(TEAM_SHAPES)]}" for number in teams[1:])
        first = f"{capitalised(team)} {teams[0]}'s tokens are {TEAM_SHAPES[(teams[0] - 1) % len(TEAM_SHAPES)]}"
        return [Run(f"{series([first, *shapes])}.")]

    def scripted_order(self) -> list[Run]:
        """The cells of the pieces that a script plays, in the order in which they entered play."""
        scripted = self.rules.teams.scripted(self.match.position.teams)
        cells = [self._place(piece) for piece in self.pieces if piece.team in scripted]
        return [Run(f" At the start, that is {', '.join(cells)}.")] * (1 < len(cells) <= MOST_ROWS)

    def starting_with(self, status: Definition) -> list[str]:
        """The names of the classes on the table that start with it."""
        return self._first_holders.get(status.ref, [])

    @cached_property
    def _first_holders(self) -> dict[Ref, list[str]]:
        found: dict[Ref, list[str]] = {}
        for one in (self.rules.pieces[name] for name in dict.fromkeys(piece.piece_class for piece in self.pieces)):
            for status in dict.fromkeys(start.status for start in one.starts_with):
                found.setdefault(status, []).append(one.name)
        return found

    def named_by_stats(self, read: set[str]) -> list[Definition]:
        """The reaches that the pieces have, under the stats whose anchors are in `read`."""
        stats = [stat for stat in self.rules.stats.values() if stat.is_ == "reach" and anchor_of(stat) in read]
        return [self.rules.reaches[str(piece.stats[stat.id])] for stat in stats for piece in self.pieces]

    def _is_worth_showing(self, stat: Stat, read: set[str]) -> bool:
        has_any = any(piece.stats.get(stat.id) for piece in self.pieces)
        return has_any and (stat.vital or anchor_of(stat) in read)

    def _value(self, piece: PieceView, stat: Stat) -> Runs:
        value = piece.maxima.get(stat.id) if stat.allowance else piece.stats.get(stat.id)
        if isinstance(value, str):
            return [Run(self.rules[Ref(stat.is_, value)].name)]
        shown = self._span(piece, stat) if isinstance(value, tuple) else value
        return [Run("–" if shown is None else stat.describe_value(self.writer.rulebook.voice(), shown))]

    def _span(self, piece: PieceView, stat: Stat) -> Span:
        """As the class's card has it, unless something has changed it. Play does not tell d6+1 from 2–7."""
        span, written = piece.span(stat.id), self.rules.pieces[piece.piece_class].stats.get(stat.id, stat.default)
        return written if isinstance(written, Span) and written._replace(is_die=span.is_die) == span else span

    def _own_abilities(self, piece: PieceView) -> Runs:
        own = [self.rules.abilities[name] for name in piece.abilities]
        own = [ability for ability in own if ability.ref not in self.rules.every_piece.abilities]
        if len(own) <= MOST_ABILITIES_NAMED:
            return joined(map(self.game_index.link, own))
        return [Run(self.game_index.counted(Counter(ability.kind for ability in own)))]

    def _board(self) -> Iterator[Runs]:
        if self.rules.has_board:
            board, voice = self.match.board, self.writer.rulebook.voice()
            size = f"{len(board.cells)} {voice.cell.plural}"
            if len(board.cells) == board.size[0] * board.size[1] and not (board.has_sides or self.rules.board.spaces):
                size = f"{board.size[0]} × {board.size[1]} {voice.cell.plural}"
            yield [Run(f"1 {voice.board.singular} of {size}.")]

    def _piece_counts(self) -> Iterator[Runs]:
        voice, teams = self.writer.rulebook.voice(), sorted({piece.team for piece in self.pieces})
        counts = {team: Counter(one.piece_class for one in self.pieces if one.team == team) for team in teams}
        is_even = len(teams) == self.match.position.teams > 1 and all(
            one == counts[teams[0]] for one in counts.values()
        )
        for team in teams[: 1 if is_even else None]:
            whose = f"For each {voice.team.singular}" if is_even else f"For {self._name_of(team)}"
            classes = ((self.rules.pieces[name], count) for name, count in counts[team].items())
            listed = [f"{count} {one.name if count == 1 else plural_name(one)}" for one, count in classes]
            pieces = series(listed) if len(listed) <= MOST_ROWS else voice.piece.counted(str(counts[team].total()))
            yield [Run(f"{whose}: {pieces}.")]
        if later := self._later():
            names = series(plural_name(one) for one in later[:MOST_ROWS])
            yield [Run(f"Spare {names}{', and others' * (len(later) > MOST_ROWS)}, which enter play later.")]

    def _name_of(self, team: int) -> str:
        """One that a script plays alone goes by its side."""
        members = self.rules.teams.members(self.match.position.teams)
        sides = (side for key, side in self.rules.teams.sides.items() if side.script and [*members[key]] == [team])
        return next((f"the {side.name} side" for side in sides), f"{self.rules.words.team[0]} {team}")

    def _later(self) -> list[Definition]:
        return [one for one in self._playing("piece") if self._is_brought(one)]

    def _is_brought(self, piece: Definition) -> bool:
        sources = self.writer.rulebook.usage.users.get(piece.ref, ())
        return any(piece.ref in self.rules[one].all_facts().gives for one in sources if one in self.in_play)

    def _cards(self) -> Iterator[Runs]:
        for zone in self.rules.zones.values():
            if zone.cards or zone.built:
                count = f"{sum(zone.cards.values()):,} cards" if zone.cards else "Cards"
                whose = "the" if zone.of == "game" else f"each {self.rules.words.team[0]}'s"
                lists = [self.game_index.link(one) for one in self.rules.decks.values()][:MOST_CELLS_NAMED]
                is_chosen = bool(self.match.position.decks)  # the set-up names the lists
                ready = [Run(". Ready-made lists: "), *joined(lists)] if zone.built and lists and not is_chosen else []
                yield [Run(f"{count} for {whose} {zone.plural or zone.name}"), *ready, Run(".")]

    def plain_dice(self) -> PlainDice:
        """For all that the rules in play can roll, but for special dice."""
        rolls = [roll for ref in self.in_play for roll in self.rules[ref].all_facts().rolls if roll]
        spans = (stat for stat in self.rules.stats.values() if stat.is_ == "span")
        rolls += [self._span(piece, stat) for stat in spans for piece in self.pieces if stat.id in piece.stats]
        most: dict[int, int] = {}
        for roll in (one for one in rolls if one.is_die):
            most[roll.faces] = max(most.get(roll.faces, 0), roll.notation.number if roll.notation else roll.dice)
        ranges = sorted(roll for roll in rolls if not roll.is_die and roll.low < roll.high)
        odd = [roll for roll in ranges if roll.low != 1 or roll.high not in (*USUAL_DICE, *most)]
        most = {roll.high: 1 for roll in ranges if roll not in odd} | most
        at_hand = (*sorted(most), *USUAL_DICE[1:]) if odd else ()
        stand_in = next((faces for faces in at_hand if all(one.low > 0 and one.high <= faces for one in odd)), None)
        return PlainDice({stand_in: 1, **most} if stand_in else most, odd[-1] if odd else None, stand_in)

    def _dice(self) -> Iterator[Runs]:
        most, odd, stand_in = self.plain_dice()
        if most:
            dice = [f"{most[faces]} d{faces}" if most[faces] > 1 else indefinite(f"d{faces}") for faces in sorted(most)]
            advice = f" For a range such as {odd}, roll the d{stand_in} until it shows a number in that range."
            yield [Run(f"Dice: {series(dice)}.{advice * bool(stand_in)}")]
        if special := self._playing("die"):
            handfuls = (_dice_counted(die.name, self._handful(die)) for die in special[:MOST_ROWS])
            yield [Run(f"Special dice: {series(handfuls)}.")]
        if odd and not stand_in:
            yield [Run("A way to pick numbers at random.")]

    def _handful(self, die: Definition) -> int:
        """The most that a plain number, or a piece's stat as it starts, has anyone roll at once."""
        counts = [1]
        for roll in (one for ref in self.in_play for one in self.rules[ref].find(Rolling) if one.source is die):
            stats = [one.id for part in (roll.dice.find(StatOf) if roll.dice else ()) for one in part.candidates]
            values = (piece.stats.get(name) for name in stats for piece in self.pieces)
            counts += [one for one in (roll.dice and roll.dice.constant, *values) if isinstance(one, int)]
        return max(counts)

    def _records(self) -> Iterator[Runs]:
        writes = (write for ref in self.in_play for write in self.rules[ref].all_facts().writes)
        changed = {write.id for write in writes if write.part == "stat"}
        kept = [
            one
            for one in self.rules.stats.values()
            if one.of != "piece" or (not one.allowance and (one.is_ == "pool" or one.id in changed))
        ]
        is_yes_or_no = self.writer.rulebook.usage.is_yes_or_no
        names = [f"who is {one.name}" if is_yes_or_no(one.id) else one.heading for one in kept[:MOST_ROWS]]
        if names:
            names.sort(key=lambda name: name.startswith("who is "))
            names += ["others"] * (len(kept) > MOST_ROWS)
            yield [Run(f"Pencil and paper, to keep track of {series(names)}.")]
        if statuses := self._playing("status"):
            marked = f"{len(statuses)} statuses" if statuses[1:] else f"the {statuses[0].name} status"
            yield [Run(f"Markers for {marked}.")]

    def _playing(self, role: str) -> list[Definition]:
        refs = sorted((ref for ref in self.in_play if ref.role == role), key=self.rules.order.__getitem__)
        return [self.rules[ref] for ref in refs]


def _dice_counted(name: str, count: int) -> str:
    one = name if name.lower().rpartition(" ")[2] == "die" else f"{name.removesuffix(' Dice')} die"
    return f"{count} {plural_of(one) if count > 1 else one}"
