"""Names each piece that is summoned, without leaving compiled code."""

from threading import Lock
from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CLASS, END, LOADOUT, NOTHING
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened, zeros

MOST_SHARED: Final[i64] = 500  # labels, in names that later matches may use again
SPARE: Final[i64] = 32  # room for so many more pieces, so that most summonings lengthen nothing


class NameStock:
    """Every name that the matches of one opening have used. A name's label is its index here, and 0 is for no piece."""

    def __init__(self, stems: list[str], given: list[str]) -> None:
        """`stems` has one for each class, and `given` are the names of the pieces that are there from the start."""
        self.names: Final = ["", *given]
        self.stems: Final = stems
        self.given: Final = set(given)
        self.by_class: Final[list[list[int]]] = [[] for _ in stems]
        self.last_numbers: Final = zeros(len(stems))
        self.lock: Final = Lock()

    def label(self, piece_class: i64, earlier: i64) -> i64:
        """For a piece that is summoned after so many others of its class."""
        labels = self.by_class[piece_class]
        if earlier >= len(labels):
            with self.lock:
                while earlier >= len(labels):
                    self.last_numbers[piece_class] += 1
                    name = f"{self.stems[piece_class]}_{self.last_numbers[piece_class]}"
                    if name not in self.given:
                        self.names.append(name)
                        labels.append(len(self.names) - 1)
        return labels[earlier]


class PieceNames:
    """The label of each piece whose record is before `end`. It never changes, so clones of a match share it."""

    def __init__(self, stock: NameStock, stride: i64, shift: i64, end: i64, earlier: "PieceNames | None") -> None:
        self.stock: Final = stock
        self.stride: Final = stride
        self.shift: Final = shift  # makes a record's start an index, and keeps every record apart
        self.end: Final = end
        self.labels: vec[i64] = zeros(0) if earlier is None else earlier.labels[:]
        self.records: vec[i64] = zeros(0) if earlier is None else earlier.records[:]  # by label
        self.summoned: vec[i64] = zeros(len(stock.stems)) if earlier is None else earlier.summoned[:]  # by class
        self.next: PieceNames | None = None  # the last that was grown from it by one piece
        self.newest: i64 = NOTHING  # that piece's class, in such a one
        if end >> shift >= len(self.labels):
            self.labels = lengthened(self.labels, (end + SPARE * stride) >> shift)

    def label(self, record: i64) -> i64:
        return NOTHING if record == NOTHING else self.labels[record >> self.shift]

    def record(self, label: i64) -> i64:
        """0 if no piece of this match has the label."""
        if label >= len(self.records):
            return 0
        return NOTHING if label == NOTHING else self.records[label]

    def by_record(self) -> dict[int, str]:
        """In the order in which they entered play."""
        return {int(self.records[label]): self.stock.names[label] for label in self.labels if label}

    def grown(self, state: State) -> "PieceNames":
        """With a name for each piece that has been summoned since."""
        end = state.data[END]
        if end == self.end:
            return self
        is_one_piece = end == self.end + self.stride and state.get(self.end + LOADOUT) != NOTHING
        known = self.next
        if is_one_piece and known is not None and known.newest == state.get(self.end + CLASS):
            return known
        grown, record = PieceNames(self.stock, self.stride, self.shift, end, self), self.end
        while record < end:
            if state.get(record + LOADOUT) != NOTHING:
                piece_class = state.get(record + CLASS)
                grown.give(record, self.stock.label(piece_class, grown.summoned[piece_class]))
                grown.summoned[piece_class] += 1
            record += self.stride
        if is_one_piece and len(self.labels) <= MOST_SHARED:
            grown.newest, self.next = state.get(self.end + CLASS), grown
        return grown

    def give(self, record: i64, label: i64) -> None:
        if label >= len(self.records):
            self.records = lengthened(self.records, label + SPARE)
        self.labels[record >> self.shift] = label
        self.records[label] = record


def first_names(names: dict[int, str], stems: list[str], stride: int, end: int) -> PieceNames:
    """For the pieces that a match starts with, given by their records."""
    first = PieceNames(NameStock(stems, list(names.values())), stride, stride.bit_length() - 1, end, None)
    for label, record in enumerate([0, *names]):
        first.give(record, label)
    return first
