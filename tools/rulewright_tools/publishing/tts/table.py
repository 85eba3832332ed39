"""Lays a game out: the board in the middle, each team's things before its seat, and all else at the two ends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.api.play import Match, starting_cards
from rulewright.api.rules import Die, Zone, face_name
from rulewright_tools.book.document import Entry
from rulewright_tools.book.kit.tokens import TokenMaker
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.game_index import anchor_of
from rulewright_tools.book.writing.teaching.table_setting import TableSetting
from rulewright_tools.publishing.tts import objects
from rulewright_tools.publishing.tts.board import BoardSetter
from rulewright_tools.publishing.tts.objects import PLAIN_DICE, UPRIGHT, Card, Thing, bag, label, pile, placed, thing
from rulewright_tools.publishing.tts.pictures import Pictures

SEAT_COLOURS = ("Blue", "Red", "Green", "Purple", "Yellow", "Teal", "Orange", "Pink", "Brown", "White")
TABLE_WIDTH = 54
ROW_Z, HAND_Z = 15, 20.5
STEP = 3.4
END_SPOTS = [
    (side * (14.5 + STEP * column), 9 - 4.5 * row) for side in (1, -1) for column in range(4) for row in range(5)
]
MOST_DICE = 10


class Seat(NamedTuple):
    x: float
    side: int
    """-1 for the near side, and 1 for the far one."""
    width: float

    @property
    def turn(self) -> int:
        return 0 if self.side < 0 else 180

    def spots(self, count: int) -> list[float]:
        step = min(STEP, self.width / max(count, 1))
        return [self.x - self.side * step * (index - (count - 1) / 2) for index in range(count)]


class VirtualTable:
    def __init__(self, author: Author, match: Match, pictures: Pictures, cards: Sequence[Entry]) -> None:
        self.author, self.match, self.pictures, self.rules = author, match, pictures, author.game.rules
        self.entries = {card.anchor: card for card in cards}
        self.cards = pictures.cards(list(self.entries.values()))
        self.dealt = starting_cards(match.position, self.rules)
        self.tokens = TokenMaker(author)
        self.board = BoardSetter(author, match, pictures, self.tokens)
        self.to_shuffle: list[Thing] = []
        self.snap_points: list[tuple[float, float]] = []

    def lay_out(self, rulebook: Thing) -> list[Thing]:
        things = list(self.board.on_table()) if self.rules.has_board else []
        for team in range(1, self.match.position.teams + 1):
            things += self._team(team)
        shared = [zone for zone in self.rules.zones.values() if zone.of != "team"]
        if self.rules.has_board:
            spots = END_SPOTS[-len(shared) :] if shared else []
        else:
            spots = [(x, 0) for x in Seat(0, -1, 24).spots(len(shared))]
        for zone, (x, z) in zip(shared, spots, strict=False):
            things += self._zone(zone, 0, x, z, 0)
        things.append(placed(rulebook, -20, 6.5))
        free = [(x, z) for x, z in END_SPOTS if (x, z) not in spots and not (x < 0 and z > 0)]
        loose = [*self._counters(0), *self._supplies(), *self._dice(), *self._reference_cards(), *self._markers()]
        if len(loose) > len(free):
            loose[len(free) - 1 :] = [bag("Everything else", loose[len(free) - 1 :], self.author.front.colours.main)]
        return things + [placed(one, x, z) for one, (x, z) in zip(loose, free, strict=False)]

    def _team(self, team: int) -> Iterator[Thing]:
        teams = self.match.position.teams
        side, beside = (-1, (teams + 1) // 2) if team % 2 else (1, teams // 2)
        width = TABLE_WIDTH / beside
        seat = Seat(width * ((team - 1) // 2 + 0.5) - TABLE_WIDTH / 2, side, width - 1)
        if team <= len(SEAT_COLOURS):
            yield objects.hand(SEAT_COLOURS[team - 1], seat.x, side * HAND_Z, min(seat.width, 24), seat.turn)
        zones = [zone for zone in self.rules.zones.values() if zone.of == "team"]
        held = next((zone for zone in zones if zone.seen_by in ("owner", "allies") and not zone.built), None)
        if held:
            zones.remove(held)
            cards = self._cards_in(held, team)
            for card, x in zip(cards, seat._replace(width=min(seat.width, 22)).spots(len(cards)), strict=True):
                yield placed(objects.card(card), x, side * HAND_Z, posY=3, rotY=UPRIGHT - seat.turn)
        loose = [*self._own_cards(team), *self._counters(team)]
        spots = seat.spots(len(zones) + len(loose))
        for zone, x in zip(zones, spots, strict=False):
            yield from self._zone(zone, team, x, side * ROW_Z, seat.turn)
        for one, x in zip(loose, spots[len(zones) :], strict=True):
            yield placed(one, x, side * ROW_Z, rotY=seat.turn if one["Name"] == "Counter" else UPRIGHT - seat.turn)

    def _zone(self, zone: Zone, team: int, x: float, z: float, turn: int) -> Iterator[Thing]:
        self.snap_points.append((x, z))
        yield label(zone.name, x, z + (2.3 if turn else -2.3), turn)
        if cards := self._cards_in(zone, team):
            is_hidden = zone.seen_by != "everyone"
            deck = pile(zone.name, cards if is_hidden else cards[::-1])
            self.to_shuffle += [deck] * (zone.shuffled and len(cards) > 1)
            yield placed(deck, x, z, rotY=UPRIGHT - turn, rotZ=180 * is_hidden)

    def _cards_in(self, zone: Zone, team: int) -> list[Card]:
        return [self.cards[anchor_of(self.rules.cards[name])] for name in self.dealt[zone.id, team]]

    def _own_cards(self, team: int) -> Iterator[Thing]:
        """A pile for each sort of piece that it starts with: its class on top, then what that carries."""
        piles: dict[tuple[str, ...], None] = {}
        for piece in (one for one in self.match.pieces.values() if one.team == team):
            classes = [self.rules.pieces[name] for name in (piece.piece_class, *piece.cards)]
            abilities = [self.rules.abilities[name] for name in piece.abilities]
            own = [one for one in abilities if one.ref not in self.rules.every_piece.abilities]
            piles[tuple(map(anchor_of, (*classes, *own)))] = None
        for anchors in piles:
            yield pile(self.cards[anchors[0]].name, [self.cards[anchor] for anchor in reversed(anchors)])

    def _counters(self, team: int) -> Iterator[Thing]:
        for name, value in self.match.team_stats(team).items():
            stat = self.rules.stats[name]
            yield thing("Counter", stat.heading, Counter={"value": value})

    def _supplies(self) -> Iterator[Thing]:
        yield from self.board.supplies() if self.rules.has_board else ()
        for deck in self.rules.decks.values():
            cards = [
                self.cards[anchor_of(self.rules[card])] for card, count in deck.cards.items() for _ in range(count)
            ]
            yield pile(deck.name, cards)

    def _reference_cards(self) -> Iterator[Thing]:
        """One of every card, by kind: to look up, to build with, and for rules that create one."""
        by_kind: dict[str, list[Card]] = {}
        for anchor, card in self.cards.items():
            by_kind.setdefault(anchor.partition(".")[0], []).append(card)
        return (
            pile(f"{self.author.game_index.kind_plural(kind)}: one of each", cards) for kind, cards in by_kind.items()
        )

    def _markers(self) -> Iterator[Thing]:
        markers = [
            one for one in (*self.tokens.statuses(), *self.tokens.ground()) if one.team <= self.match.position.teams
        ]
        for marker, token in zip(markers, self.board.tiles([(one, "") for one in markers], 0.6), strict=True):
            yield bag(marker.name, [token], self.author.front.colours.team(marker.team), endless=True)

    def _dice(self) -> Iterator[Thing]:
        """A lone die lies on the table, and several alike are in a bag."""
        most, odd_range, stand_in = TableSetting(self.author.writer, self.match).plain_dice()
        # Anything else is rolled as digits.
        if most.keys() - set(PLAIN_DICE) or (odd_range and not stand_in):
            most[10] = max(most.get(10, 0), 2)
        colour = self.author.front.colours.accent
        for faces in (one for one in PLAIN_DICE if one in most):
            dice = [thing(f"Die_{faces}") for _ in range(min(most[faces], MOST_DICE))]
            yield from dice if len(dice) <= 2 else [bag(f"d{faces}", dice[:1], colour, endless=True)]
        for die in self.rules.dice.values():
            yield bag(die.name, [self._special(die)], colour, endless=True)

    def _special(self, die: Die) -> Thing:
        """One whose faces cannot be shared evenly over a cube is a numbered die, with a key."""
        if 6 % len(die.faces) == 0:
            faces = [self.tokens.face(die, face) for face in die.faces] * (6 // len(die.faces))
            return objects.pictured_die(die.name, "", self.pictures.die(faces))
        size = next((size for size in PLAIN_DICE if size >= len(die.faces)), None)
        key = [f"{number}: {face_name(face)}" for number, face in enumerate(die.faces, 1)]
        lead = ["Roll it once for each digit."] * (size is None)
        return thing(
            f"Die_{size or 10}", die.name, "\n".join([*lead, *key, *["Else roll again."] * (size != len(key))])
        )
